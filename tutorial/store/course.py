"""A learner's way through the course: the answers of each lesson's latest go, and its best score."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from sqlalchemy import JSON, PrimaryKeyConstraint, String, delete, select, update
from sqlalchemy.orm import Mapped, Session, mapped_column

from tutorial.store.base import Base, LearnerKey, now
from tutorial.store.database import upsert


class LessonProgress(Base):
    __tablename__ = "lesson_progress"
    __table_args__ = (PrimaryKeyConstraint("learner_id", "lesson"),)

    learner_id: Mapped[LearnerKey]
    lesson: Mapped[str] = mapped_column(String(100))
    best: Mapped[int | None]  # right answers; None until the lesson has been finished once
    answered_at: Mapped[datetime]
    track: Mapped[str | None] = mapped_column(String(100))  # the one that the latest answer was given on


class LessonAnswer(Base):
    __tablename__ = "lesson_answers"
    __table_args__ = (PrimaryKeyConstraint("learner_id", "lesson", "question"),)

    learner_id: Mapped[LearnerKey]
    lesson: Mapped[str] = mapped_column(String(100))
    question: Mapped[str] = mapped_column(String(100))
    rules: Mapped[dict[str, Any]] = mapped_column(JSON)
    answer: Mapped[list[str]] = mapped_column(JSON)
    is_right: Mapped[bool]


def progress_of(session: Session, learner_id: str) -> list[LessonProgress]:
    """The lesson answered last comes first."""
    query = select(LessonProgress).filter_by(learner_id=learner_id)
    return list(session.scalars(query.order_by(LessonProgress.answered_at.desc())))


def answers_in(session: Session, learner_id: str, lesson: str) -> dict[str, LessonAnswer]:
    rows = session.scalars(select(LessonAnswer).filter_by(learner_id=learner_id, lesson=lesson))
    return {row.question: row for row in rows}


def record_answer(session: Session, answer: LessonAnswer, questions: Collection[str], track: str) -> bool:
    """Keep the answer, unless its question has one already. `questions` are all of the lesson's."""
    key = {"learner_id": answer.learner_id, "lesson": answer.lesson}
    # Writing this row first also makes a second post of the same learner wait for this one.
    latest = {"answered_at": now(), "track": track}
    touch = upsert(session, LessonProgress).values(**key, **latest)
    session.execute(touch.on_conflict_do_update(index_elements=list(key), set_=latest))
    answers = answers_in(session, answer.learner_id, answer.lesson)
    if answer.question in answers:
        return False
    session.add(answer)
    answers[answer.question] = answer
    if answers.keys() >= set(questions):
        right = sum(answers[question].is_right for question in questions)
        is_better = LessonProgress.best.is_(None) | (LessonProgress.best < right)
        session.execute(update(LessonProgress).filter_by(**key).where(is_better).values(best=right))
    return True


def clear_answers(session: Session, learner_id: str, lesson: str) -> None:
    """Make room for another go. The best score stays."""
    session.execute(delete(LessonAnswer).filter_by(learner_id=learner_id, lesson=lesson))
