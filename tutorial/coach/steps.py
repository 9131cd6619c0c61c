"""A finished deal, one action at a time."""

from dataclasses import dataclass
from functools import cached_property

from tutorial.spades import Action, Card, Deal, Seat, Trick, View


@dataclass(frozen=True)
class ReviewStep:
    """The table after the first `number` actions of a deal."""

    deal: Deal
    number: int

    @classmethod
    def nearest(cls, deal: Deal, number: int) -> "ReviewStep":
        return cls(deal, max(0, min(number, len(deal.actions))))

    @property
    def action(self) -> Action | None:
        """The action that led here."""
        return self.deal.actions[self.number - 1] if self.number else None

    @cached_property
    def before(self) -> Deal:
        return self.deal.rewound(max(0, self.number - 1))

    @cached_property
    def position(self) -> Deal:
        return self.before if self.action is None else self.before.apply(self.action)

    @property
    def view(self) -> View:
        """What the player knew when choosing the action."""
        return self.before.view()

    @property
    def seat(self) -> Seat:
        return self.before.turn

    @property
    def trick(self) -> Trick | None:
        """A full trick stays on the table until the next lead."""
        return self.position.tricks[-1] if self.position.tricks else None

    @cached_property
    def trick_ends(self) -> list[int]:
        """The step at which each trick is complete."""
        cards = [number for number, action in enumerate(self.deal.actions, 1) if isinstance(action, Card)]
        return cards[len(Seat) - 1 :: len(Seat)]

    @property
    def neighbours(self) -> dict[str, int]:
        """Where each button leads. At either end of the deal, some lead nowhere but here."""
        stops = [0, self.trick_ends[0] - len(Seat), *self.trick_ends]
        return {
            "back-trick": max((stop for stop in stops if stop < self.number), default=self.number),
            "back": max(0, self.number - 1),
            "on": min(self.number + 1, stops[-1]),
            "on-trick": min((stop for stop in stops if stop > self.number), default=self.number),
        }
