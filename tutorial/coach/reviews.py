"""A seat's decisions in a deal, each judged on what the seat could know at the time."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from tutorial.coach.verdicts import Grade, Verdict, assess, is_graded
from tutorial.spades import Deal, Seat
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


def review(
    deal: Deal, seat: Seat, seed_at: Callable[[Deal], int], effort: float = 1.0, skip: Collection[int] = ()
) -> tuple[Reviewed, ...]:
    """`seed_at` gives the seed of each position, so that the review agrees with the hints given there."""
    return tuple(
        Reviewed(index, assess(view, action, seed_at(before), effort))
        for index, (before, action) in enumerate(deal.history())
        if before.turn is seat and index not in skip and is_graded(view := before.view(), action)
    )


def costliest(decisions: Iterable[Reviewed]) -> tuple[Reviewed, ...]:
    errors = [each for each in decisions if each.verdict.grade is not Grade.GOOD]
    return tuple(sorted(errors, key=lambda each: -each.verdict.loss)[:COSTLIEST])
