"""What the search expects of an action, and what one action risks beside another."""

from enum import StrEnum, auto
from typing import NamedTuple

from tutorial.bots.search import Prospect
from tutorial.spades import BAG_LIMIT, Action, View
from tutorial.spades.scoring import BAG_PENALTY, NIL_VALUE, POINTS_PER_TRICK

# Smaller differences are not worth a sentence.
NOTABLE_CHANCE = 0.04
NOTABLE_BAGS = 0.3
NOTABLE_POINTS = 3
MOST_RISKS = 2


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
    RASH_NIL = auto()
    MISSED_NIL = auto()
    POINTS = auto()
    MATCH = auto()


class Risk(NamedTuple):
    """A figure with the better action, and the same figure with the one played."""

    stake: Stake
    better: float
    played: float


def risks(view: View, action: Action, played: Chances, better: Chances) -> tuple[Risk, ...]:
    """Where the played action does worse, the costliest first. There is always at least one."""
    if played.nil is not None and better.nil is None:
        return (Risk(Stake.RASH_NIL, 0, played.nil),)
    if better.nil is not None and played.nil is None:
        return (Risk(Stake.MISSED_NIL, better.nil, 0),)
    team = view.seat.team
    contract = view.contract(team) + (action if isinstance(action, int) else 0)
    # Each stake with the points between winning and losing it.
    stakes = (
        (Stake.CONTRACT, better.make, played.make, 2 * POINTS_PER_TRICK * contract),
        (Stake.SET, better.set, played.set, 2 * POINTS_PER_TRICK * view.contract(team.other)),
        (Stake.OWN_NIL, better.nil, played.nil, 2 * NIL_VALUE),
        (Stake.PARTNERS_NIL, better.partner_nil, played.partner_nil, 2 * NIL_VALUE),
        (Stake.THEIR_NIL, better.their_nil, played.their_nil, -2 * NIL_VALUE),
        (Stake.BAGS, better.bags, played.bags, -BAG_PENALTY / BAG_LIMIT),
    )
    costs = {
        Risk(stake, good, bad): (good - bad) * swing
        for stake, good, bad, swing in stakes
        if good is not None
        and bad is not None
        and abs(good - bad) >= (NOTABLE_BAGS if stake is Stake.BAGS else NOTABLE_CHANCE)
    }
    found = sorted((risk for risk in costs if costs[risk] > 0), key=costs.__getitem__, reverse=True)
    if not found and better.points - played.points >= NOTABLE_POINTS:
        return (Risk(Stake.POINTS, better.points, played.points),)
    return tuple(found[:MOST_RISKS]) or (Risk(Stake.MATCH, better.win, played.win),)
