"""A finished deal step by step, and a seat's decisions in it, judged on what the seat knew then."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from tutorial.bots.search import EXPERTS, Players
from tutorial.coach.verdicts import Grade, Verdict, assess, is_graded
from tutorial.spades import Action, Card, Deal, Seat, Trick, View
from tutorial.spades.notation import Json

COSTLIEST = 3


@dataclass(frozen=True)
class Reviewed:
    index: int  # into the deal's actions
    verdict: Verdict

    def to_json(self) -> Json:
        return {"index": self.index, **self.verdict.to_json()}

    @staticmethod
    def from_json(data: Json) -> "Reviewed":
        return Reviewed(data["index"], Verdict.from_json(data))


@dataclass(frozen=True)
class Assistance:
    """Which of a person's moves in one deal were not theirs alone."""

    aided: frozenset[int] = frozenset()  # into the deal's actions
    held_back: tuple[Reviewed, ...] = ()  # each first choice that drew a warning

    def choosing(self, index: int, has_help: bool, warning: Verdict | None) -> "Assistance":
        """After a warning the first choice stands for the turn, whatever help follows."""
        if any(each.index == index for each in self.held_back):
            return self
        held_back = (*self.held_back, Reviewed(index, warning)) if warning else self.held_back
        return Assistance(self.aided | {index} if has_help else self.aided, held_back)

    def taking_back(self, kept: int, made: int) -> "Assistance":
        """Whoever plays these turns again has seen what came after them."""
        held_back = tuple(each for each in self.held_back if each.index <= kept)
        settled = {each.index for each in held_back}
        return Assistance(self.aided | {*range(kept, made + 1)} - settled, held_back)

    def to_json(self) -> Json:
        return {"aided": sorted(self.aided), "held_back": [each.to_json() for each in self.held_back]}

    @staticmethod
    def from_json(data: Json) -> "Assistance":
        return Assistance(frozenset(data["aided"]), tuple(map(Reviewed.from_json, data["held_back"])))


UNASSISTED = Assistance()


def review(
    deal: Deal,
    seat: Seat,
    seed_at: Callable[[Deal], int],
    effort: float = 1.0,
    skip: Collection[int] = (),
    players: Players = EXPERTS,
) -> tuple[Reviewed, ...]:
    """`seed_at` gives the seed of each position, so that the review agrees with the hints given there."""
    return tuple(
        Reviewed(index, assess(view, action, seed_at(before), effort, players=players))
        for index, (before, action) in enumerate(deal.history())
        if before.turn is seat and index not in skip and is_graded(view := before.view(), action)
    )


def costliest(decisions: Iterable[Reviewed]) -> tuple[Reviewed, ...]:
    errors = [each for each in decisions if each.verdict.grade is not Grade.GOOD]
    return tuple(sorted(errors, key=lambda each: -each.verdict.loss)[:COSTLIEST])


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
    def stops(self) -> list[int]:
        """Where stepping by tricks halts: the deal, the end of the bidding, and each full trick."""
        return [0, self.trick_ends[0] - len(Seat), *self.trick_ends]

    @property
    def neighbours(self) -> dict[str, int]:
        """Where each button leads. At either end of the deal, some lead nowhere but here."""
        return {
            "back-trick": max((stop for stop in self.stops if stop < self.number), default=self.number),
            "back": max(0, self.number - 1),
            "on": min(self.number + 1, self.stops[-1]),
            "on-trick": min((stop for stop in self.stops if stop > self.number), default=self.number),
        }
