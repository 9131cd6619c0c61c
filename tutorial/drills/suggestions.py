"""What to practise next."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from tutorial.drills.catalog import themes_of
from tutorial.drills.misconceptions import Misconception
from tutorial.drills.question import Kind
from tutorial.drills.rounds import ROUND_LENGTH
from tutorial.drills.skill import Evidence, Skill
from tutorial.spades import Rules


class Why(Enum):
    RECURRING = auto()
    UNTRIED = auto()
    WEAKEST = auto()


class Suggestion(NamedTuple):
    kind: Kind
    why: Why
    misconception: Misconception | None = None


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


def suggest(skills: Mapping[Kind, Skill], rules: Rules) -> Suggestion:
    """Mend what recurs, then take the drills in order, leaving none at its first level, then the weakest."""
    for kind, misconception, evidence in findings(skills, rules):
        if evidence.recurs:
            return Suggestion(kind, Why.RECURRING, misconception)
    kinds = [kind for kind in Kind if kind.exists_under(rules)]
    for kind in kinds:
        if skills[kind].answered < ROUND_LENGTH:
            return Suggestion(kind, Why.UNTRIED)
        if skills[kind].level == 1:
            break
    tried = [kind for kind in kinds if skills[kind].answered]
    return Suggestion(min(tried, key=lambda kind: skills[kind].rating), Why.WEAKEST)
