"""Nobody at the table waits for the kernel to compile or for a long queue."""

from collections.abc import Iterator
from contextlib import contextmanager

from tutorial.bots.search import SearchBusyError, is_ready, search_slot, warm_up
from tutorial.table.state import TableError, TableRefusal


@contextmanager
def searching() -> Iterator[float]:
    """Yield the effort to search with, or raise `TableError`."""
    if not is_ready():
        warm_up()
        raise TableError(TableRefusal.WARMING_UP)
    try:
        with search_slot() as effort:
            yield effort
    except SearchBusyError:
        raise TableError(TableRefusal.BUSY) from None
