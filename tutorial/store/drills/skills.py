"""A learner's rating, evidence and best scores in each kind of drill."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import RowMapping, bindparam, select, update
from sqlalchemy.orm import Session

from tutorial.drills.misconceptions import Misconception
from tutorial.drills.question import Kind
from tutorial.drills.skill import Evidence, Skill
from tutorial.store.database import upsert
from tutorial.store.drills.models import SKILLS, SkillRow

STREAK = "streak"
AUTO = "auto"

_IS_OWN = SKILLS.c.learner_id == bindparam("learner")
_IS_OF_KIND = SKILLS.c.kind == bindparam("of_kind")
_ALL = select(SKILLS).where(_IS_OWN)
_ONE = _ALL.where(_IS_OF_KIND)
_HOLD = _ONE.with_for_update()
_SAVE = update(SKILLS).where(_IS_OWN, _IS_OF_KIND)


class Mastery(NamedTuple):
    """`bests` has the most right answers in a streak, a round at `AUTO` and a round at each fixed level."""

    skill: Skill
    bests: Mapping[str, int]

    @property
    def best_round(self) -> int | None:
        return max((best for name, best in self.bests.items() if name != STREAK), default=None)


_NEWCOMER = Mastery(Skill(), {})


def mastery(session: Session, learner_id: str | None, kind: Kind) -> Mastery:
    return _read(session.execute(_ONE, {"learner": learner_id, "of_kind": kind.value}).mappings().first())


def masteries(session: Session, learner_id: str | None) -> dict[Kind, Mastery]:
    rows = {row["kind"]: row for row in session.execute(_ALL, {"learner": learner_id}).mappings()}
    return {kind: _read(rows.get(kind)) for kind in Kind}


def hold_mastery(session: Session, learner_id: str, kind: Kind) -> Mastery:
    """The mastery to change, which nobody else can until the transaction ends."""
    if row := session.execute(_HOLD, {"learner": learner_id, "of_kind": kind.value}).mappings().first():
        return _read(row)
    new = {"learner_id": learner_id, "kind": kind.value, **_columns(_NEWCOMER)}
    session.execute(upsert(session, SkillRow).on_conflict_do_nothing(), new)
    return hold_mastery(session, learner_id, kind)


def save_mastery(session: Session, learner_id: str, kind: Kind, changed: Mastery) -> None:
    session.execute(_SAVE, {"learner": learner_id, "of_kind": kind.value, **_columns(changed)})


def _read(row: RowMapping | None) -> Mastery:
    if row is None:
        return _NEWCOMER
    evidence = {Misconception(name): Evidence(**counts) for name, counts in row["evidence"].items()}
    return Mastery(Skill(row["rating"], row["answered"], row["answered_right"], evidence), row["bests"])


def _columns(mastery: Mastery) -> dict[str, object]:
    skill, bests = mastery
    return {
        "rating": skill.rating,
        "answered": skill.answered,
        "answered_right": skill.right,
        "evidence": {name.value: evidence._asdict() for name, evidence in skill.evidence.items()},
        "bests": bests,
    }
