"""What the search expects of an action, and what one action risks beside another."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Any, NamedTuple

from tutorial.bots.search import Prospect


class Chances(NamedTuple):
    """A chance is None where there is no such contract or no such nil still standing."""

    win: float
    points: float
    make: float | None
    set: float | None
    nil: float | None
    partner_nil: float | None
    their_nil: float | None
    bags: float

    @classmethod
    def of(cls, option: Prospect) -> "Chances":
        return cls(*(getattr(option, name) for name in cls._fields))


class Stake(StrEnum):
    CONTRACT = auto()
    OWN_NIL = auto()
    PARTNERS_NIL = auto()
    THEIR_NIL = auto()
    SET = auto()
    BAGS = auto()
    BAG_PENALTY = auto()
    THEIR_BAGS = auto()
    OVERTRICKS = auto()  # where an extra trick scores more than it costs
    LOW_BID = auto()
    RASH_NIL = auto()
    MISSED_NIL = auto()
    POINTS = auto()
    MATCH = auto()


NEED_TRICKS = (Stake.CONTRACT, Stake.SET, Stake.OVERTRICKS)
SHUN_TRICKS = (Stake.OWN_NIL, Stake.BAGS, Stake.BAG_PENALTY, Stake.THEIR_BAGS)


class Risk(NamedTuple):
    """A figure with the better action, and the same figure with the one played."""

    stake: Stake
    better: float
    played: float

    def to_json(self) -> list[Any]:
        return [self.stake.value, self.better, self.played]

    @classmethod
    def from_json(cls, data: list[Any]) -> "Risk":
        stake, better, played = data
        return cls(Stake(stake), better, played)


def stake_in_deal(risks: Sequence[Risk]) -> Stake:
    """The first stake, or the one through which the match is at stake."""
    return next((risk.stake for risk in risks if risk.stake is not Stake.MATCH), Stake.MATCH)
