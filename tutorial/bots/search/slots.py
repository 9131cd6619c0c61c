"""A bound on searches that run at once: under load they shrink, then queue, and at last are refused."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

LEAST_EFFORT = 0.25
LONGEST_QUEUE = 64


class SearchBusyError(RuntimeError):
    """Too many searches are waiting already."""


class Slots:
    def __init__(self, running: int, waiting: int) -> None:
        self._running, self._most = running, running + waiting
        self._turns = threading.Semaphore(running)
        self._counting = threading.Lock()
        self._present = 0

    def is_in_use(self) -> bool:
        return self._present > 0

    @contextmanager
    def take(self) -> Iterator[float]:
        """Wait for a turn, and yield the effort to search with: the longer the queue, the less."""
        with self._counting:
            if self._present >= self._most:
                raise SearchBusyError
            self._present += 1
        try:
            with self._turns:
                yield max(min(self._running / self._present, 1.0), LEAST_EFFORT)
        finally:
            with self._counting:
                self._present -= 1


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


_SLOTS = Slots(_cores(), LONGEST_QUEUE)
search_slot, is_searching = _SLOTS.take, _SLOTS.is_in_use
