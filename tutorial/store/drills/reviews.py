"""The Review queue: questions that went wrong, kept as positions, each with the time it is due."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import case, func, select
from sqlalchemy.orm import Session

from tutorial.coach.chances import Stake
from tutorial.drills.catalog import question_from_json
from tutorial.drills.kinds.decision import MatchDecision
from tutorial.drills.question import Question
from tutorial.drills.repetition import Memory, after_mistake, after_review
from tutorial.drills.rounds import ROUND_LENGTH
from tutorial.spades import Action, View
from tutorial.store.base import now
from tutorial.store.database import upsert
from tutorial.store.drills.models import ReviewRow


class Queue(NamedTuple):
    due: int
    kept: int
    next_due_at: datetime | None

    @property
    def round_length(self) -> int:
        return min(self.due, ROUND_LENGTH)


def queue_decision(
    session: Session,
    learner_id: str,
    view: View,
    accepted: Sequence[Action],
    played: Action,
    lost: Sequence[Stake] = (),
) -> None:
    """Queue a bid, a card or the choice of blind nil from a match. `accepted` has the best action first."""
    stakes = {str(played): tuple(lost)} if lost else {}
    queue_mistake(
        session, learner_id, MatchDecision(view.rules, view, tuple(accepted), played, stakes=stakes)
    )


def queue_mistake(session: Session, learner_id: str, question: Question) -> None:
    """A question that is in the queue already keeps its place."""
    row = {"learner_id": learner_id, "fingerprint": question.fingerprint, "position": question.to_json()}
    session.execute(upsert(session, ReviewRow).on_conflict_do_nothing(), row | after_mistake(now())._asdict())


def reschedule(session: Session, learner_id: str, fingerprint: str, right: bool) -> None:
    if row := session.get(ReviewRow, (learner_id, fingerprint)):
        memory = Memory(*(getattr(row, name) for name in Memory._fields))
        for name, value in after_review(memory, right, now())._asdict().items():
            setattr(row, name, value)


def next_due(session: Session, learner_id: str, but: Collection[str]) -> tuple[str, Question] | None:
    """The question that has been due longest, with the fingerprint under which it is kept."""
    row = session.scalar(
        select(ReviewRow)
        .where(
            ReviewRow.learner_id == learner_id, ReviewRow.due_at <= now(), ReviewRow.fingerprint.not_in(but)
        )
        .order_by(ReviewRow.due_at)
        .limit(1)
    )
    return (row.fingerprint, question_from_json(row.position)) if row else None


def queue(session: Session, learner_id: str | None) -> Queue:
    due = func.count(case((ReviewRow.due_at <= now(), 1)))
    counts = select(due, func.count(), func.min(ReviewRow.due_at)).where(ReviewRow.learner_id == learner_id)
    return Queue(*session.execute(counts).one())
