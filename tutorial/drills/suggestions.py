"""What to practise next."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from tutorial.drills.misconceptions import Misconception
from tutorial.drills.question import Kind
from tutorial.drills.rounds import ROUND_LENGTH
from tutorial.drills.skill import Evidence, Skill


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


def findings(skills: Mapping[Kind, Skill]) -> list[Finding]:
    """The wrong rules that recur or once did, the most frequent first."""
    found = [
        Finding(kind, misconception, evidence)
        for kind, skill in skills.items()
        for misconception, evidence in skill.evidence.items()
        if evidence.recurs or evidence.is_mended
    ]
    return sorted(found, key=lambda finding: -finding.evidence.shown)


def suggest(skills: Mapping[Kind, Skill]) -> Suggestion:
    """Mend what recurs, then take the drills in order, leaving none at its first level, then the weakest."""
    for kind, misconception, evidence in findings(skills):
        if evidence.recurs:
            return Suggestion(kind, Why.RECURRING, misconception)
    for kind in Kind:
        if skills[kind].answered < ROUND_LENGTH:
            return Suggestion(kind, Why.UNTRIED)
        if skills[kind].level == 1:
            break
    tried = [kind for kind in Kind if skills[kind].answered]
    return Suggestion(min(tried, key=lambda kind: skills[kind].rating), Why.WEAKEST)
