"""Nobody at the table waits for the kernel to compile, for a long queue, or for the same search twice."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache

from tutorial.bots import Level
from tutorial.bots.search import Analysis, Players, SearchBusyError, is_ready, search_slot, warm_up
from tutorial.coach.hints import analysis_of
from tutorial.spades import Rules, Seat, View
from tutorial.spades.notation import view_text
from tutorial.table.state import Player, TableError, TableRefusal

# A position is wanted for the length of one turn, so this serves as many tables at once.
_POSITIONS_KEPT = 256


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


def shared_analysis(view: View, seed: int, effort: float, players: Players) -> Analysis:
    """One search for a turn's bid chances, hint and verdict, so they agree even if the load changes."""
    return _analysis(_SearchKey(view.rules, view_text(view), seed, tuple(players.items()), view, effort))


def player_analysis(player: Player, effort: float) -> Analysis:
    return shared_analysis(player.view, player.seed, effort, player.table.setup.players)


@dataclass(frozen=True)
class _SearchKey:
    rules: Rules
    text: str
    seed: int
    players: tuple[tuple[Seat, Level], ...]
    view: View = field(compare=False)
    effort: float = field(compare=False)


@lru_cache(maxsize=_POSITIONS_KEPT)
def _analysis(key: _SearchKey) -> Analysis:
    return analysis_of(key.view, key.seed, key.effort, players=dict(key.players))
