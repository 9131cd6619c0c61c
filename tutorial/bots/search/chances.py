"""The chance to win a match from its score, under any rules. It needs no kernel."""

from functools import lru_cache
from typing import NamedTuple

from tutorial.bots.search.kernel.odds import Terms, estimate
from tutorial.spades import Rules, Team, Totals, match_result
from tutorial.spades.rules import PLAIN
from tutorial.spades.totals import TRAILING_MARGIN

NO_FLOOR = -1_000_000


class Shape(NamedTuple):
    """The constants of the estimate. The first few are the plain game's `Terms`."""

    spread: float
    pace: float
    last_stretch: float
    bag_pace: float
    bag_spread: float
    bag_horizon: float
    floor_weight: float
    comeback: float  # with the exchange, at the plain value of a blind nil
    unaided: float  # the share of that which is left with no exchange
    blind_swing: float  # the spread grows by this share of the comeback
    nil_swing: float  # the spread grows by this power of a nil's value
    # By how much an option multiplies the spread and the pace.
    no_nil_spread: float
    no_nil_pace: float
    mirror_spread: float
    mirror_pace: float
    whiz_spread: float
    whiz_pace: float
    suicide_spread: float
    suicide_pace: float
    ten_for_200_spread: float
    ten_for_200_pace: float


# Fitted to self-play by `python -m tutorial.bots.search.training fit`.
SHAPE = Shape(
    spread=48.0,
    pace=72.6,
    last_stretch=1.02,
    bag_pace=1.06,
    bag_spread=0.615,
    bag_horizon=4.26,
    floor_weight=0.537,
    comeback=0.3,
    unaided=0.3,
    blind_swing=0.3,
    nil_swing=0.4,
    no_nil_spread=0.8,
    no_nil_pace=0.8,
    mirror_spread=1.0,
    mirror_pace=0.5,
    whiz_spread=1.0,
    whiz_pace=0.7,
    suicide_spread=1.5,
    suicide_pace=0.5,
    ten_for_200_spread=1.1,
    ten_for_200_pace=1.1,
)


@lru_cache(maxsize=64)
def terms(rules: Rules, shape: Shape = SHAPE) -> Terms:
    rules = rules.in_effect
    comeback = _comeback(rules, shape)
    spread = shape.spread * (1 + shape.blind_swing * comeback)
    spread *= max(rules.nil_value / PLAIN.nil_value, 0.5) ** shape.nil_swing
    pace = shape.pace
    for option in (rules.bidding if rules.nil else "no_nil", *["ten_for_200"] * rules.ten_for_200):
        spread *= getattr(shape, f"{option}_spread", 1)
        pace *= getattr(shape, f"{option}_pace", 1)
    return Terms(
        target=rules.target + rules.must_pass,
        floor=NO_FLOOR if rules.floor is None else rules.floor - rules.must_pass,
        bag_limit=len(rules.bag_counts),
        bag_penalty=rules.bag_penalty if rules.bag_limit else 0,
        blind_from=TRAILING_MARGIN if rules.blind_nil == "trailing" else 0,
        comeback=comeback,
        spread=spread,
        pace=pace,
        last_stretch=shape.last_stretch,
        bag_pace=shape.bag_pace,
        bag_spread=shape.bag_spread,
        bag_horizon=shape.bag_horizon * len(rules.bag_counts) / len(PLAIN.bag_counts),
        floor_weight=shape.floor_weight,
    )


def _comeback(rules: Rules, shape: Shape) -> float:
    """From 0 towards 1. A blind nil that is worth no more than an open one brings nobody back."""
    if rules.blind_nil == "never":
        return 0.0
    premium = max(rules.blind_nil_value - rules.nil_value, 0) / (PLAIN.blind_nil_value - PLAIN.nil_value)
    odds = shape.comeback * premium * (shape.unaided if rules.exchange == "never" else 1)
    return odds / (1 + odds)


def win_chance(rules: Rules, totals: Totals, deal_number: int, team: Team) -> float:
    """The team's chance against equal players, with these totals after that many deals. A draw is half."""
    if result := match_result(rules, totals, deal_number):
        return 0.5 if result.winner is None else float(result.winner is team)
    ours, theirs = totals[team], totals[team.other]
    points, bags = (ours.points, theirs.points), (ours.bags, theirs.bags)
    return estimate(terms(rules), points, bags, rules.deal_limit - deal_number)[0]
