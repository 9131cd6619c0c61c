"""The ways to play a round, and which question each asks next."""

from collections.abc import Collection, Iterator
from datetime import date
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from tutorial.drills.catalog import themes_of
from tutorial.drills.question import LEVELS, Kind, Question, Theme
from tutorial.drills.skill import Skill
from tutorial.drills.stock import Order
from tutorial.spades import Rules, Seat

ROUND_LENGTH = 10
MAX_STARS = 3
STREAK_STEP = 5
# Odd house rules can leave a theme with only a handful of positions.
MAX_REPEATS = 50

DAILY_SET = (
    (Kind.LEGAL_PLAYS, 2),
    (Kind.TRICK_WINNER, 2),
    (Kind.SCORING, 2),
    (Kind.MATCH_END, 2),
    (Kind.COUNTING, 2),
    (Kind.TRICK_WINNER, 3),
    (Kind.SCORING, 3),
    (Kind.BIDDING, 1),
    (Kind.NIL_PLAY, 2),
    (Kind.ENDGAMES, 2),
)
# Asked in place of a kind that the rules do not have.
DAILY_SPARE = (Kind.LEGAL_PLAYS, 3)


class Mode(StrEnum):
    PRACTICE = auto()
    STREAK = auto()
    DAILY = auto()
    REVIEW = auto()
    SHARED = auto()

    @property
    def is_rated(self) -> bool:
        """Only where nobody can have seen the question before."""
        return self in (Mode.PRACTICE, Mode.STREAK)


class Asked(NamedTuple):
    question: Question
    level: int | None = None


def stars(right: int, length: int = ROUND_LENGTH) -> int:
    """Finishing earns one, seven in ten earn two, and a clean round three."""
    return 1 + (10 * right >= 7 * length) + (right == length)


def streak_level(right: int) -> int:
    return min(LEVELS[-1], 1 + right // STREAK_STEP)


def fresh_question(
    kind: Kind,
    rules: Rules,
    seat: Seat,
    skill: Skill,
    level: int | None,
    seen: Collection[str],
    random: Random,
) -> Asked:
    """A rule question whose fingerprint is not in `seen`. With no `level`, the rating picks it."""
    plan = _plan(themes_of(kind, rules), skill, level, len(seen), random)
    for _ in range(MAX_REPEATS):
        theme, at_level = next(plan)
        question = theme.question(rules, seat, random, at_level)
        if question.fingerprint not in seen:
            break
    return Asked(question, at_level)


def _plan(
    themes: list[Theme], skill: Skill, chosen_level: int | None, asked: int, random: Random
) -> Iterator[tuple[Theme, int]]:
    """Check a suspected wrong rule on every other question, then try the untried ones, then anything."""
    level = chosen_level or skill.level
    at_level = [theme for theme in themes if level in theme.levels]
    # A learner who climbs quickly must still meet the traps of the levels below.
    within_reach = at_level if chosen_level else [theme for theme in themes if theme.levels[0] <= level]
    aimed = [(theme, skill.evidence.get(theme.trap)) for theme in within_reach if theme.trap]
    suspected = [theme for theme, evidence in aimed if evidence and evidence.is_suspected]
    untried = [theme for theme, evidence in aimed if not evidence]
    if pressing := (suspected if asked % 2 else None) or (untried if asked % 5 else None):
        theme = random.choice(pressing)
        yield theme, max(each for each in theme.levels if each <= level)
    while True:
        yield random.choice(at_level), level


def daily_orders(day: date, rules: Rules, seat: Seat) -> list[Order]:
    asked = ((kind, level) if kind.exists_under(rules) else DAILY_SPARE for kind, level in DAILY_SET)
    return [Order(kind, level, rules, seat, f"{day} {index}") for index, (kind, level) in enumerate(asked)]
