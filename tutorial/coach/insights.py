"""What the sums of a player's deals say: their figures, their strength and their biggest leaks."""

import json
from collections.abc import Mapping
from functools import cache
from math import sqrt
from pathlib import Path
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
# A leak costs this many points a deal, and has more proof than one sure error and this many experts give.
LEAST_COST, EXPERTS_PROOF = 0.5, 2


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
    """All of a player's errors of one kind."""

    leak: Leak
    errors: int
    cost: float  # in points a deal
    tricks: float  # by which a bid is too low or too high, on average over all deals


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
    deals = tally["judged_deals"]
    found = (
        Habit(leak, round(errors), tally[f"{leak}_cost"] / deals, tally.get(f"tricks_{leak}", 0) / deals)
        for leak in Leak
        if (errors := tally[f"{leak}_errors"])
    )
    return sorted(found, key=lambda habit: -habit.cost)


def biggest_leaks(tally: Tally, standards: Standards) -> list[Habit]:
    """The habits that clearly cost the player more than they cost the expert."""
    deals, expert = tally["judged_deals"], standards[Level.EXPERT]

    def is_leak(habit: Habit) -> bool:
        proof = f"{habit.leak}_proof"
        by_chance = EXPERTS_PROOF * deals * expert[proof] / expert["judged_deals"]
        return habit.cost >= LEAST_COST and tally[proof] > 1 + by_chance

    return list(filter(is_leak, habits(tally)))[:LEAKS_NAMED] if deals >= FEWEST_CASES else []


def _quality(tally: Tally) -> float:
    return tally["quality"] / tally["decisions"]
