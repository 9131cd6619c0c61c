"""What the analysis board asks of the coach, the solver and the bots. Nothing is stored."""

from typing import NamedTuple

from tutorial.analysis.snapshots import Reconstruction, Snapshot, reconstruct
from tutorial.bots import Level
from tutorial.bots.search import MAX_SOLVED_TRICKS, Analysis, score_difference, search_slot, solve
from tutorial.coach.hints import Hint, analysis_of, hint_from
from tutorial.coach.verdicts import Verdict, every_verdict
from tutorial.spades import Action, Card, Deal, Pass, Phase, Seat, View
from tutorial.table.retry import Replay
from tutorial.table.searching import searching, shared_analysis
from tutorial.table.state import Setup

# One seed, so that an address gives everyone the same answer.
_SEED = 0
# As at a table with friends, people are taken to play as the lessons teach.
_PLAYERS = dict.fromkeys(Seat, Level.CLUB)


class Opinion(NamedTuple):
    analysis: Analysis
    hint: Hint
    verdicts: tuple[Verdict, ...]


def opinion_on(view: View, played: Action | None = None) -> Opinion:
    """Of the seat in turn. A pass that was `played` is weighed too. Raises `TableError`."""
    with searching() as effort:
        if isinstance(played, Pass):
            analysis = analysis_of(view, _SEED, effort, played, players=_PLAYERS)
        else:
            analysis = shared_analysis(view, _SEED, effort, _PLAYERS)
    hint = hint_from(analysis)
    return Opinion(analysis, hint, every_verdict(analysis, hint.action))


def exact_results(deal: Deal) -> dict[Card, int]:
    """By how much each card's team wins the deal. Empty beyond the solver's reach. Raises `TableError`."""
    if deal.phase is not Phase.PLAYING or deal.tricks_left > MAX_SOLVED_TRICKS:
        return {}
    with searching():
        return {card: round(margin) for card, margin in solve(deal, score_difference).items()}


def filled_in(snapshot: Snapshot, guess: int) -> Reconstruction:
    """It waits in the queue like any search, but needs no kernel."""
    with search_slot():
        return reconstruct(snapshot, guess)


def against_bots(start: Deal) -> Replay:
    """The learner takes the seat whose turn it is."""
    bots = {seat: level for seat, level in _PLAYERS.items() if seat is not start.turn}
    return Replay(start, start.turn, Setup(rules=start.rules, bots=bots, seed=_SEED), start)
