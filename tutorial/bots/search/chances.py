"""The chance to win a match from its score, under any rules. It needs no kernel."""

from functools import lru_cache
from typing import NamedTuple

from tutorial.bots.search.kernel.odds import Terms, estimate
from tutorial.spades import Rules, Team, Totals, match_result
from tutorial.spades.rules import PLAIN

NO_FLOOR = -1_000_000
# A fit would make this larger, and leave a team that is well ahead with little reason to score.
COMEBACK = 0.6


class Shape(NamedTuple):
    """The constants of the estimate. The first few are the plain game's `Terms`."""

    spread: float
    pace: float
    last_stretch: float
    bag_pace: float
    bag_spread: float
    bag_horizon: float
    floor_weight: float
    short_lead: float
    nil_swing: float  # the spread grows by this power of a nil's value
    # By how much an option multiplies the spread and the pace.
    blind_nil_spread: float
    blind_nil_pace: float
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
    pace=66.0,
    last_stretch=1.02,
    bag_pace=0.964,
    bag_spread=0.559,
    bag_horizon=6.09,
    floor_weight=0.584,
    short_lead=43.1,
    nil_swing=0.331,
    blind_nil_spread=1.88,
    blind_nil_pace=0.374,
    no_nil_spread=0.9,
    no_nil_pace=0.8,
    mirror_spread=1.29,
    mirror_pace=0.187,
    whiz_spread=1.6,
    whiz_pace=0.831,
    suicide_spread=3.43,
    suicide_pace=3.9,
    ten_for_200_spread=1.1,
    ten_for_200_pace=0.738,
)


@lru_cache(maxsize=64)
def terms(rules: Rules, shape: Shape = SHAPE) -> Terms:
    rules = rules.in_effect
    blind_nil = _blind_nil_strength(rules)
    spread = shape.spread * max(rules.nil_value / PLAIN.nil_value, 0.5) ** shape.nil_swing
    pace = shape.pace
    game = rules.bidding if rules.nil else "no_nil"
    for option, power in {game: 1, "ten_for_200": rules.ten_for_200, "blind_nil": blind_nil}.items():
        spread *= getattr(shape, f"{option}_spread", 1) ** power
        pace *= getattr(shape, f"{option}_pace", 1) ** power
    return Terms(
        target=rules.target + rules.must_pass,
        floor=NO_FLOOR if rules.floor is None else rules.floor - rules.must_pass,
        bag_limit=len(rules.bag_counts),
        bag_penalty=rules.bag_penalty if rules.bag_limit else 0,
        comeback=COMEBACK * blind_nil * ("trailing" in (rules.blind_nil, rules.exchange)),
        short_lead=shape.short_lead,
        spread=spread,
        pace=pace,
        last_stretch=shape.last_stretch,
        bag_pace=shape.bag_pace,
        bag_spread=shape.bag_spread,
        bag_horizon=shape.bag_horizon * len(rules.bag_counts) / len(PLAIN.bag_counts),
        floor_weight=shape.floor_weight,
    )


def _blind_nil_strength(rules: Rules) -> float:
    """From 0 to 1. With no exchange, or worth no more than an open nil, it hardly changes a match."""
    if rules.blind_nil == "never" or rules.exchange == "never":
        return 0.0
    premium = (rules.blind_nil_value - rules.nil_value) / (PLAIN.blind_nil_value - PLAIN.nil_value)
    return min(max(premium, 0.0), 1.0)


def win_chance(rules: Rules, totals: Totals, deal_number: int, team: Team) -> float:
    """The team's chance against equal players, with these totals after that many deals. A draw is half."""
    if result := match_result(rules, totals, deal_number):
        return 0.5 if result.winner is None else float(result.winner is team)
    ours, theirs = totals[team], totals[team.other]
    points, bags = (ours.points, theirs.points), (ours.bags, theirs.bags)
    return estimate(terms(rules), points, bags, rules.deal_limit - deal_number)[0]
