"""The expert's search and the exact solver. Importing this loads neither numba nor NumPy."""

from collections.abc import Iterable

from tutorial.bots.levels import EXPERTS, Players
from tutorial.bots.search.analysis import Analysis, Course, Line, Loss, Prospect
from tutorial.bots.search.chances import win_chance
from tutorial.bots.search.goals import Goal, make_contract, make_with_bags, score_difference, set_contract
from tutorial.bots.search.loading import is_ready, wait_until_ready, warm_up
from tutorial.bots.search.slots import SearchBusyError, is_searching, search_slot
from tutorial.bots.situation import Situation
from tutorial.spades import Action, Card, Deal, Hands, IllegalActionError, Phase, Refusal, Team, View

__all__ = [
    "EXPERTS",
    "MAX_SOLVED_TRICKS",
    "Analysis",
    "Course",
    "Goal",
    "Line",
    "Loss",
    "Players",
    "Prospect",
    "SearchBusyError",
    "analyse",
    "expert_move",
    "is_ready",
    "is_searching",
    "likely_layouts",
    "make_contract",
    "make_with_bags",
    "score_difference",
    "search_slot",
    "set_contract",
    "solve",
    "wait_until_ready",
    "warm_up",
    "win_chance",
]

MAX_SOLVED_TRICKS = 7
# The bot searches longer than the coach, which needs some of its time to explain.
EXPERTS_EFFORT = 1.6


def analyse(
    view: View,
    seed: int,
    effort: float = 1.0,
    include: Iterable[Action] = (),
    players: Players = EXPERTS,
    *,
    to_explain: bool = False,
) -> Analysis:
    """Value every action open to the seat. Of the passes, only likely ones and `include` are valued.

    `effort` scales the number of deals. The same arguments always give the same analysis.
    The other seats bid and play as `players` says, and this one as an expert.
    `to_explain` spends some deals on `include` and the runner-up, to learn why these lose,
    and notes the course of the play.
    """
    if view.phase is Phase.OVER or view.turn is not view.seat:
        raise IllegalActionError(Refusal.WRONG_MOMENT)
    wait_until_ready()
    from tutorial.bots.search import simulation

    return simulation.analyse(view, seed, effort, include, players, to_explain)


def expert_move(view: View, seed: int, conventional: Action, effort: float = 1.0) -> Action:
    """The expert's action, given the one that sound convention would take."""
    if len(view.legal_bids) == 1 or (view.legal_cards and not Situation(view).has_choice):
        return conventional
    return analyse(view, seed, EXPERTS_EFFORT * effort, [conventional]).choice(conventional)


def likely_layouts(view: View, seed: int, number: int) -> list[Hands]:
    """What the four seats may hold now, given the bids and the cards that the seat has seen."""
    wait_until_ready()
    from tutorial.bots.search.worlds import Worlds

    return Worlds(view, seed).layouts(view, number)


def solve(deal: Deal, goal: Goal, team: Team | None = None) -> dict[Card, float]:
    """For each legal card, the goal's value for `team` when all four play perfectly with open cards.

    `team`, by default the one to play, wants the value high, and the other team wants it low.
    """
    if deal.phase is not Phase.PLAYING:
        raise IllegalActionError(Refusal.WRONG_MOMENT)
    if deal.tricks_left > MAX_SOLVED_TRICKS:
        raise ValueError(f"at most {MAX_SOLVED_TRICKS} tricks can be solved, not {deal.tricks_left}")
    wait_until_ready()
    from tutorial.bots.search import solver

    return solver.solve(deal, goal, team or deal.turn.team)
