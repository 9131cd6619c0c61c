"""A learner's latest try at each problem, and how the earlier ones went."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import PrimaryKeyConstraint, String, Text, select, update
from sqlalchemy.orm import Mapped, Session, mapped_column

from tutorial.store.base import Base, LearnerKey, now
from tutorial.store.database import upsert


class ProblemRow(Base):
    __tablename__ = "problem_tries"
    __table_args__ = (PrimaryKeyConstraint("learner_id", "problem"),)

    learner_id: Mapped[LearnerKey]
    problem: Mapped[str] = mapped_column(String(100))
    revision: Mapped[int]
    moves: Mapped[str] = mapped_column(Text)  # the learner's own, with spaces between
    hints: Mapped[int]
    is_solved: Mapped[bool]
    first_try: Mapped[bool | None]  # whether it was solved at once with no hint; None until a try ends
    played_at: Mapped[datetime]


class Tries(NamedTuple):
    revision: int = 0
    moves: str = ""
    hints: int = 0
    is_solved: bool = False
    first_try: bool | None = None


def tries_of(session: Session, learner_id: str | None, problem: str | None = None) -> dict[str, Tries]:
    """By problem, for all of them or for one."""
    if not learner_id:
        return {}
    query = select(ProblemRow.problem, *(getattr(ProblemRow, name) for name in Tries._fields))
    rows = session.execute(
        query.filter_by(learner_id=learner_id, **({"problem": problem} if problem else {}))
    )
    return {name: Tries(*values) for name, *values in rows}


def save_tries(session: Session, learner_id: str, problem: str, tries: Tries) -> bool:
    """Raises the revision. False if another request has done so since `tries` was read."""
    key = {"learner_id": learner_id, "problem": problem}
    blank = upsert(session, ProblemRow).values(**key, **Tries()._asdict(), played_at=now())
    session.execute(blank.on_conflict_do_nothing())
    unchanged = update(ProblemRow).filter_by(**key, revision=tries.revision)
    values = tries._replace(revision=tries.revision + 1)._asdict()
    return (
        session.scalar(unchanged.values(**values, played_at=now()).returning(ProblemRow.revision)) is not None
    )
