"""The chance to win a match from its score. This is plain Python, which the kernel compiles as it is."""

from math import exp, sqrt, tanh
from typing import NamedTuple

FLOOR_REACH = 70  # points: the danger of the floor fades over about one missed contract


class Terms(NamedTuple):
    """What the chance depends on besides the score. The kernel's table has the same fields."""

    target: int  # the nearest scores, above and below, that end a match
    floor: int
    bag_limit: int  # 1 where bags are not kept, so that they are always 0
    bag_penalty: int
    comeback: float  # the share of a long lead that the other team's blind nils take back
    short_lead: float  # the points up to which a lead is too short for that
    spread: float  # the lead that is worth one unit of log-odds with one deal to go
    pace: float  # the points that the leader gains in a deal
    last_stretch: float  # the deals still to play on the very edge of the target
    bag_pace: float  # the bags that a team gathers in a deal
    bag_spread: float  # how unevenly it gathers them
    bag_horizon: float  # with this many deals to go, bags are half way to costing a flat share each
    floor_weight: float  # the log-odds that a team loses by standing right at the floor


def estimate(
    terms: Terms, points: tuple[int, int], bags: tuple[int, int], deals_left: int
) -> tuple[float, float]:
    """The first team's chance in a match that goes on, and the points to one more unit of log-odds."""
    deals = min(max(terms.target - max(points), 0) / terms.pace + terms.last_stretch, deals_left)
    scale = terms.spread * sqrt(deals)
    far_off = deals**2 / (deals**2 + terms.bag_horizon**2)
    lead = log_odds = 0.0
    for team in range(2):
        surplus = bags[team] + terms.bag_pace * deals - (terms.bag_limit - 0.5)
        next_penalty = 0.5 + 0.5 * tanh(surplus / (2 * terms.bag_spread * sqrt(deals)))
        penalties = far_off * bags[team] / terms.bag_limit + (1 - far_off) * next_penalty
        floor_risk = terms.floor_weight * exp(-min(max(points[team] - terms.floor, 0) / FLOOR_REACH, 50.0))
        lead += (1 - 2 * team) * (points[team] - terms.bag_penalty * penalties)
        log_odds -= (1 - 2 * team) * floor_risk
    length = tanh(lead / terms.short_lead) if terms.comeback else 0.0
    log_odds += (lead - terms.comeback * (lead - terms.short_lead * length)) / scale
    return 0.5 + 0.5 * tanh(log_odds / 2), scale / (1 - terms.comeback * length**2)
