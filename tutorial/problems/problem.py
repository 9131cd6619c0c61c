"""The one mechanism: the learner moves, the other seats reply, until the problem is over."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from tutorial.spades import Action, Deal, IllegalActionError, Refusal, Seat


class Attempt(NamedTuple):
    """A try so far. `deals` has the deal before each of the learner's moves, and then as it stands."""

    deals: tuple[Deal, ...]
    moves: tuple[Action, ...] = ()
    refusal: Refusal | None = None  # of the move after these

    @property
    def deal(self) -> Deal:
        return self.deals[-1]


class Slip(NamedTuple):
    """The move that gave the goal away, in the layout that beat it."""

    deal: Deal
    move: Action
    right: tuple[Action, ...]


class Debrief(NamedTuple):
    attempt: Attempt
    slip: Slip | None  # None if the try succeeded
    line: Deal  # played rightly to the end: the try itself, or from its slip on


@dataclass(frozen=True, eq=False)
class Problem(ABC):
    """The same moves always reach the same position, so a try is stored as the learner's moves alone."""

    start: Deal
    seat: Seat

    @abstractmethod
    def replied(self, deal: Deal) -> Deal:
        """The defence: the deal once it is over, or the learner is asked again."""

    def is_over(self, deal: Deal) -> bool:
        return deal.score is not None

    def after(self, deal: Deal, move: Action) -> Deal:
        """Raises `IllegalActionError`."""
        return self.replied(deal.apply(move))

    def attempt(self, moves: Iterable[Action] = (), so_far: Attempt | None = None) -> Attempt:
        """Stops at the first move that cannot be made."""
        deals, made, _ = so_far or Attempt((self.start,))
        for move in moves:
            if self.is_over(deals[-1]):
                return Attempt(deals, made, Refusal.WRONG_MOMENT)
            try:
                deals, made = (*deals, self.after(deals[-1], move)), (*made, move)
            except IllegalActionError as error:
                return Attempt(deals, made, error.reason)
        return Attempt(deals, made)


@dataclass(frozen=True, eq=False)
class Puzzle(Problem):
    """A problem with right answers."""

    @abstractmethod
    def right_moves(self, deal: Deal) -> tuple[Action, ...]:
        """Every move that keeps the goal, the most natural first."""

    @abstractmethod
    def is_solved(self, deal: Deal) -> bool:
        """Of a deal that is over."""

    def right_line(self, deal: Deal) -> Attempt:
        """Right play to the end, from a deal in which the goal can still be reached."""
        line = Attempt((deal,))
        while not self.is_over(line.deal):
            line = self.attempt(self.right_moves(line.deal)[:1], line)
        return line

    def debrief(self, finished: Attempt) -> Debrief:
        if self.is_solved(finished.deal):
            return Debrief(finished, None, finished.deal)
        slip = self._slip(finished)
        return Debrief(finished, slip, self.right_line(slip.deal).deal)

    def _slip(self, failed: Attempt) -> Slip:
        """The defence never lets go, so the slip is the last move at which a right one existed."""
        for deal, move in reversed(list(zip(failed.deals, failed.moves, strict=False))):
            if right := self.right_moves(deal):
                return Slip(failed.deal.rewound(len(deal.actions)), move, right)
        raise ValueError("the problem has no solution")
