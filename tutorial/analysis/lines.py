"""A place in a deal with open hands: so many steps along its play, and then perhaps a branch."""

from dataclasses import dataclass, replace
from functools import cached_property

from tutorial.bots.search.analysis import same_action
from tutorial.spades import Action, Deal, Seat


@dataclass(frozen=True)
class Line:
    deal: Deal
    step: int
    branch: tuple[Action, ...] = ()

    @cached_property
    def position(self) -> Deal:
        """Raises `IllegalActionError` if the branch cannot be played."""
        return self.deal.rewound(self.step).apply(*self.branch)

    @property
    def played_next(self) -> Action | None:
        """What the deal itself went on with."""
        return None if self.branch else next(iter(self.deal.actions[self.step :]), None)

    def after(self, action: Action) -> "Line":
        """Past the end of its play, the deal itself grows. Raises `IllegalActionError`."""
        reached = self.position.apply(action)
        if self.played_next is not None and same_action(action, self.played_next):
            return replace(self, step=self.step + 1)
        if self.step == len(self.deal.actions):
            return Line(reached, len(reached.actions))
        return replace(self, branch=(*self.branch, action))

    def back(self) -> "Line":
        return replace(self, branch=self.branch[:-1]) if self.branch else self.at(self.step - 1)

    def at(self, step: int) -> "Line":
        return Line(self.deal, min(max(step, 0), len(self.deal.actions)))

    def trick_back(self) -> "Line":
        return self.at(max((step for step in self._leads if step < self.step + bool(self.branch)), default=0))

    def trick_on(self) -> "Line":
        return self.at(
            min((step for step in self._leads if step > self.step), default=len(self.deal.actions))
        )

    @property
    def _leads(self) -> range:
        steps = len(self.deal.actions)
        return range(steps - len(self.deal.cards_played), steps + 1, len(Seat))
