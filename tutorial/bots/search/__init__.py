"""The expert's search and the exact solver. Importing this loads neither numba nor NumPy."""

from tutorial.bots.search.analysis import Analysis, Loss, Prospect
from tutorial.bots.search.api import MAX_SOLVED_TRICKS, analyse, expert_move, solve
from tutorial.bots.search.chances import win_chance
from tutorial.bots.search.goals import Goal, make_contract, make_with_bags, score_difference, set_contract
from tutorial.bots.search.loading import is_ready, wait_until_ready, warm_up
from tutorial.bots.search.slots import SearchBusyError, search_slot

__all__ = [
    "MAX_SOLVED_TRICKS",
    "Analysis",
    "Goal",
    "Loss",
    "Prospect",
    "SearchBusyError",
    "analyse",
    "expert_move",
    "is_ready",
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
