"""What the sums of a player's deals say: their figures, their strength and their biggest leaks."""

import json
from collections.abc import Mapping
from functools import cache
from math import exp, log, sqrt
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from tutorial.bots import Level
from tutorial.coach.leaks import Leak, Part
from tutorial.coach.tally import Tally

# The sums of each bot's own deals, which `python -m benchmarks.insights --write` makes.
Standards = Mapping[Level, Tally]
STANDARDS_FILE = Path(__file__).with_name("standards.json")

FEWEST_CASES = 5
FEWEST_DECISIONS = 40
# The scale of strength is fixed by where these two bots stand on it.
BEGINNERS_STRENGTH, EXPERTS_STRENGTH, TOP_STRENGTH = 40, 90, 100
ERRORS_OF_95_PERCENT = 2.0
RECURRING_ERRORS = 2
LEAKS_NAMED = 3
# A leak costs this many points a deal.
LEAST_COST = 0.2
# Its errors have more proof than this many sure ones and this many experts give,
SURE_ERRORS, EXPERTS_PROOF = 2, 2
# or its slips recur, and are this many times likelier with a habit than without.
LEAST_ODDS = 10
# A habit takes one of these shares of its chances, and this share of its slips cost something.
HABIT_RATES, COSTLY_SHARE = (0.25, 0.5, 0.9), 0.75
# Anyone slips now and then, also where the expert never does.
STRAY_RATE = 0.02
_CERTAIN = 100.0  # a logarithm of odds, past which they could overflow


class Figure(NamedTuple):
    """One sum divided by another."""

    total: str
    cases: str

    def of(self, tally: Tally) -> float | None:
        """None while there are too few cases to tell."""
        return tally[self.total] / tally[self.cases] if tally[self.cases] >= FEWEST_CASES else None


RATES = {
    "contracts": Figure("contracts_made", "contracts"),
    "sets": Figure("sets", "their_contracts"),
    "nils": Figure("nils_made", "nils"),
    "covered": Figure("nils_covered", "partner_nils"),
    "broken": Figure("nils_broken", "their_nils"),
}
AVERAGES = {
    "bid": Figure("tricks_bid", "number_bids"),
    "taken": Figure("tricks_taken", "number_bids"),
    "bags": Figure("bags", "deals"),
}
LOSSES = {part.value: Figure(f"{part}_lost", f"{part}_decisions") for part in Part}
FIGURES = RATES | AVERAGES | LOSSES


class Strength(NamedTuple):
    """`low` and `high` bound it with a confidence of about 95%."""

    value: int
    low: int
    high: int


class Habit(NamedTuple):
    """All of a player's errors and slips of one kind."""

    leak: Leak
    errors: int
    cost: float  # in points a deal
    tricks: float  # by which a bid is too low or too high, on average over all deals
    slips: int = 0
    chances: int = 0  # none unless the leak is rated


@cache
def bot_standards() -> Standards:
    return {Level(level): tally for level, tally in json.loads(STANDARDS_FILE.read_text()).items()}


def strength_of(tally: Tally, standards: Standards) -> Strength | None:
    """From the mean quality of unaided decisions. Those of a deal hang together, so it is one sample."""
    deals, count = tally["unaided_deals"], tally["decisions"]
    if deals < FEWEST_CASES or count < FEWEST_DECISIONS:
        return None
    mean = _quality(tally)
    squares = (
        tally["quality_squared"]
        - 2 * mean * tally["quality_decisions"]
        + mean**2 * tally["decisions_squared"]
    )
    margin = ERRORS_OF_95_PERCENT * sqrt(max(0.0, squares) * deals / (deals - 1)) / count
    beginner, expert = (_quality(standards[level]) for level in (Level.BEGINNER, Level.EXPERT))

    def on_scale(quality: float) -> int:
        share = (quality - beginner) / (expert - beginner)
        value = BEGINNERS_STRENGTH + share * (EXPERTS_STRENGTH - BEGINNERS_STRENGTH)
        return round(min(max(value, 0), TOP_STRENGTH))

    return Strength(on_scale(mean), on_scale(mean - margin), on_scale(mean + margin))


def habits(tally: Tally) -> list[Habit]:
    """Each kind of error that the player has made, the costliest first."""
    return [habit for habit in _by_cost(tally) if habit.errors]


def biggest_leaks(tally: Tally, standards: Standards) -> list[Habit]:
    """The habits that clearly cost the player more than they cost the expert."""
    deals, expert = tally["judged_deals"], standards[Level.EXPERT]

    def is_leak(habit: Habit) -> bool:
        proof = f"{habit.leak}_proof"
        by_chance = EXPERTS_PROOF * deals * expert[proof] / expert["judged_deals"]
        is_frequent = (
            habit.slips >= RECURRING_ERRORS and _odds_of_habit(habit.leak, tally, expert) >= LEAST_ODDS
        )
        return habit.cost >= LEAST_COST and (is_frequent or tally[proof] > SURE_ERRORS + by_chance)

    return list(filter(is_leak, _by_cost(tally)))[:LEAKS_NAMED] if deals >= FEWEST_CASES else []


def _by_cost(tally: Tally) -> list[Habit]:
    deals = tally["judged_deals"]
    found = (
        Habit(
            leak,
            round(tally[f"{leak}_errors"]),
            cost / deals,
            tally.get(f"tricks_{leak}", 0) / deals,
            round(tally.get(f"{leak}_slips", 0)),
            round(tally.get(f"{leak}_chances", 0)),
        )
        for leak in Leak
        if (cost := tally[f"{leak}_cost"])
    )
    return sorted(found, key=lambda habit: -habit.cost)


def _odds_of_habit(leak: Leak, tally: Tally, expert: Tally) -> float:
    """A likelihood ratio. With independent chances, it reaches N for under one in N who lack the habit."""
    seen, experts = _outcomes(leak, tally), _outcomes(leak, expert)
    costly, free = (count / sum(experts) + STRAY_RATE for count in experts[:2])

    def odds(rate: float) -> float:
        rest = 1 - rate
        ratios = rest + rate * COSTLY_SHARE / costly, rest + rate * (1 - COSTLY_SHARE) / free, rest
        return exp(min(sum(count * log(ratio) for count, ratio in zip(seen, ratios, strict=True)), _CERTAIN))

    return fmean(map(odds, HABIT_RATES))


def _outcomes(leak: Leak, tally: Tally) -> tuple[float, float, float]:
    """The chances that ended in a costly slip, in a free one, and in none."""
    chances, slips, costly = (tally[f"{leak}_{figure}"] for figure in ("chances", "slips", "costly"))
    return costly, slips - costly, chances - slips


def _quality(tally: Tally) -> float:
    return tally["quality"] / tally["decisions"]
