"""What to practise next."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from tutorial.coach.insights import Habit
from tutorial.coach.leaks import Leak
from tutorial.drills.catalog import themes_of, topics_of
from tutorial.drills.misconceptions import Misconception
from tutorial.drills.question import Kind
from tutorial.drills.rounds import ROUND_LENGTH
from tutorial.drills.skill import Evidence, Skill
from tutorial.spades import Rules


class Why(Enum):
    RECURRING = auto()
    LEAK = auto()
    UNTRIED = auto()
    WEAKEST = auto()


class Suggestion(NamedTuple):
    kind: Kind
    why: Why
    misconception: Misconception | None = None
    habit: Habit | None = None
    level: int | None = None
    topic: str | None = None


# The drill for each leak, with the level or the topic that keeps to it. Any other is a matter of tricks.
_PRACTICE: dict[Leak, tuple[Kind, int | None, str | None]] = {
    Leak.UNDERBID: (Kind.BIDDING, None, None),
    Leak.OVERBID: (Kind.BIDDING, None, None),
    Leak.RASH_NIL: (Kind.BIDDING, 2, None),
    Leak.MISSED_NIL: (Kind.BIDDING, 2, None),
    Leak.OWN_NIL: (Kind.NIL_PLAY, 1, None),
    Leak.COVER: (Kind.NIL_PLAY, 2, None),
    Leak.THEIR_NIL: (Kind.NIL_PLAY, 3, None),
    Leak.BAGS: (Kind.BEST_PLAY, None, "bags"),
}


class Finding(NamedTuple):
    kind: Kind
    misconception: Misconception
    evidence: Evidence


def findings(skills: Mapping[Kind, Skill], rules: Rules) -> list[Finding]:
    """The wrong rules that recur or once did, and can matter under these rules, the most frequent first."""
    found = [
        Finding(kind, misconception, evidence)
        for kind, skill in skills.items()
        for misconception, evidence in skill.evidence.items()
        if (evidence.recurs or evidence.is_mended)
        and any(theme.trap is misconception for theme in themes_of(kind, rules))
    ]
    return sorted(found, key=lambda finding: -finding.evidence.shown)


def practice_for(habit: Habit, rules: Rules) -> Suggestion | None:
    """None if these rules have no drill for it."""
    kind, level, topic = _PRACTICE.get(habit.leak, (Kind.BEST_PLAY, None, "tricks"))
    if topic and topic not in topics_of(kind, rules):
        kind, topic = Kind.ENDGAMES, None
    return Suggestion(kind, Why.LEAK, None, habit, level, topic) if kind.exists_under(rules) else None


def suggest(skills: Mapping[Kind, Skill], rules: Rules, leaks: Sequence[Habit] = ()) -> Suggestion:
    """Mend a wrong rule, then a leak; then take the drills in order, past level 1; then the weakest."""
    for kind, misconception, evidence in findings(skills, rules):
        if evidence.recurs:
            return Suggestion(kind, Why.RECURRING, misconception)
    for habit in leaks:
        if practice := practice_for(habit, rules):
            return practice
    kinds = [kind for kind in Kind if kind.exists_under(rules)]
    for kind in kinds:
        if skills[kind].answered < ROUND_LENGTH:
            return Suggestion(kind, Why.UNTRIED)
        if skills[kind].level == 1:
            break
    tried = [kind for kind in kinds if skills[kind].answered]
    return Suggestion(min(tried, key=lambda kind: skills[kind].rating), Why.WEAKEST)
