"""Three levels of computer player behind one interface, which sees only a seat's view."""

from tutorial.bots import beginner, club
from tutorial.bots.levels import Level
from tutorial.bots.search import expert_move
from tutorial.spades import Action, IllegalActionError, Phase, Refusal, View

__all__ = ["Level", "choose"]


def choose(level: Level, view: View, seed: int, effort: float = 1.0) -> Action:
    """The level's action for the seat whose turn it is. Only the expert uses `effort`."""
    if view.turn is not view.seat or view.phase is Phase.OVER:
        raise IllegalActionError(Refusal.WRONG_MOMENT)
    if level is Level.BEGINNER:
        return beginner.choose(view, seed)
    conventional = club.choose(view)
    return expert_move(view, seed, conventional, effort) if level is Level.EXPERT else conventional
