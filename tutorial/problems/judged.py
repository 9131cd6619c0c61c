"""A bid or an early card, too deep to prove. It is graded on the move, never on how the cards then fall."""

from dataclasses import dataclass

from tutorial.bots.search import Analysis, analyse
from tutorial.problems.problem import Puzzle
from tutorial.spades import Action, Deal, View

LONG_SEARCH = 12.0
# A right move is within so many points of the best. A wrong one is at least so many behind.
CLOSE, WIDE = 2.5, 6.0


@dataclass(frozen=True, eq=False)
class JudgedMove(Puzzle):
    right: tuple[Action, ...]

    def replied(self, deal: Deal) -> Deal:
        return deal

    def is_over(self, deal: Deal) -> bool:
        return len(deal.actions) > len(self.start.actions)

    def is_solved(self, deal: Deal) -> bool:
        return deal.actions[-1] in self.right

    def right_moves(self, deal: Deal) -> tuple[Action, ...]:
        return self.right


def long_search(view: View, seed: int = 0) -> Analysis:
    return analyse(view, seed, LONG_SEARCH)


def clearly_right(analysis: Analysis, gap: float = WIDE) -> tuple[Action, ...]:
    """The best moves, if every other is `gap` points behind them all even allowing for noise. Else none."""
    right = [option for option in analysis.options if option.loss <= CLOSE]
    wrong = analysis.options[len(right) :]
    is_clear = wrong and all(option.loss - 2 * option.noise >= right[-1].loss + gap for option in wrong)
    return tuple(option.action for option in right) if is_clear else ()
