"""The tables of the drills."""

from datetime import date, datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, Index, String, Text
from sqlalchemy.orm import Mapped, mapped_column

from tutorial.store.base import Base, LearnerKey, now


class RoundRow(Base):
    __tablename__ = "drill_rounds"
    __table_args__ = (Index(None, "learner_id", "kind", "started_at"),)

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    learner_id: Mapped[LearnerKey]
    mode: Mapped[str] = mapped_column(String(16))
    kind: Mapped[str | None] = mapped_column(String(16))
    level: Mapped[int | None]  # None lets the rating pick
    topic: Mapped[str | None] = mapped_column(String(16))
    rules: Mapped[dict[str, Any]] = mapped_column(JSON)
    day: Mapped[date | None]  # of a daily set
    length: Mapped[int | None]  # None for a streak that goes on
    asked: Mapped[str] = mapped_column(Text, default="")  # the questions' fingerprints, with spaces between
    marks: Mapped[str] = mapped_column(Text, default="")  # 1 for each right answer and 0 for each wrong one
    rating_before: Mapped[int | None]
    rating_after: Mapped[int | None]
    is_record: Mapped[bool] = mapped_column(default=False)
    started_at: Mapped[datetime] = mapped_column(default=now)


def _hide_open_question(row: dict[str, Any]) -> dict[str, Any]:
    """A position may hold its accepted answers, and a download must not give them away."""
    return row if row["is_right"] is not None else {**row, "position": None}


class QuestionRow(Base):
    __tablename__ = "drill_questions"
    __table_args__ = (Index(None, "learner_id"), {"info": {"mask": _hide_open_question}})

    round_id: Mapped[str] = mapped_column(
        String(32), ForeignKey("drill_rounds.id", ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)
    learner_id: Mapped[LearnerKey]
    level: Mapped[int | None]
    position: Mapped[dict[str, Any]] = mapped_column(JSON)
    answer: Mapped[str] = mapped_column(Text, default="")  # with spaces between; an endgame's grows
    is_right: Mapped[bool | None]  # None until the answer is complete
    rating_change: Mapped[int | None]
    answered_at: Mapped[datetime | None]


class SkillRow(Base):
    """Kept up at each answer, so that no page has to read a learner's whole history."""

    __tablename__ = "drill_skills"

    learner_id: Mapped[LearnerKey] = mapped_column(primary_key=True)
    kind: Mapped[str] = mapped_column(String(16), primary_key=True)
    rating: Mapped[int]
    answered: Mapped[int]
    answered_right: Mapped[int]
    evidence: Mapped[dict[str, dict[str, int]]] = mapped_column(JSON)
    bests: Mapped[dict[str, int]] = mapped_column(JSON)  # by "streak", "auto" or a level


class ReviewRow(Base):
    __tablename__ = "review_items"
    __table_args__ = (Index(None, "learner_id", "due_at"),)

    learner_id: Mapped[LearnerKey] = mapped_column(primary_key=True)
    fingerprint: Mapped[str] = mapped_column(String(16), primary_key=True)
    position: Mapped[dict[str, Any]] = mapped_column(JSON)
    state: Mapped[int]
    step: Mapped[int | None]
    stability: Mapped[float | None]
    difficulty: Mapped[float | None]
    reviewed_at: Mapped[datetime]
    due_at: Mapped[datetime]


# Each question and answer goes through these, where plain statements take half the time of mapped objects.
ROUNDS = Base.metadata.tables[RoundRow.__tablename__]
QUESTIONS = Base.metadata.tables[QuestionRow.__tablename__]
SKILLS = Base.metadata.tables[SkillRow.__tablename__]
