"""Asking a round's next question and recording its answer. Each happens once, however often it is sent."""

from dataclasses import dataclass, replace
from functools import cached_property

from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.orm import Session

from tutorial.drills.catalog import question_from_json
from tutorial.drills.question import Answer, GradedAnswer, Question
from tutorial.drills.rounds import Asked, Mode
from tutorial.store.base import now
from tutorial.store.drills import reviews, skills
from tutorial.store.drills.models import QUESTIONS, ROUNDS
from tutorial.store.drills.rounds import Round, was_asked_elsewhere
from tutorial.store.drills.skills import Mastery

_SCORE_COLUMNS = "length", "rating_before", "rating_after", "is_record"
_IS_QUESTION = QUESTIONS.c.round_id == bindparam("round"), QUESTIONS.c.number == bindparam("at")
_FIND = select(QUESTIONS).where(*_IS_QUESTION)
_ADD = insert(QUESTIONS)
_CHANGE = update(QUESTIONS).where(*_IS_QUESTION)
_CHANGE_ROUND = update(ROUNDS).where(ROUNDS.c.id == bindparam("round"))
# These two change a row only if it is as the request read it, so of two equal posts the second does nothing.
_ADVANCE_ROUND = _CHANGE_ROUND.where(ROUNDS.c.asked == bindparam("before")).returning(ROUNDS.c.id)
_ADVANCE_ANSWER = _CHANGE.where(QUESTIONS.c.answer == bindparam("before")).returning(QUESTIONS.c.number)


@dataclass(frozen=True)
class Posed:
    """A question of a round, with whatever has been answered."""

    round_id: str
    number: int
    question: Question
    level: int | None
    answer: Answer = ()
    is_right: bool | None = None
    rating_change: int | None = None

    @cached_property
    def current(self) -> Question:
        return self.question.at(self.answer)

    @property
    def is_answered(self) -> bool:
        return self.is_right is not None

    @property
    def place(self) -> str:
        """The question and how far its answer has got, for a form to send back."""
        return f"{self.number}.{len(self.answer)}"


def find_question(session: Session, round_id: str, number: int) -> Posed | None:
    row = session.execute(_FIND, {"round": round_id, "at": number}).first()
    if row is None:
        return None
    question, answer = question_from_json(row.position), tuple(row.answer.split())
    return Posed(round_id, number, question, row.level, answer, row.is_right, row.rating_change)


def pose(session: Session, round_: Round, asked: Asked, fingerprint: str) -> tuple[Round, Posed] | None:
    """Add the question that the round awaits. None if another request was quicker."""
    longer = replace(round_, asked=(*round_.asked, fingerprint))
    change = {"round": round_.id, "before": " ".join(round_.asked), "asked": " ".join(longer.asked)}
    if not session.scalar(_ADVANCE_ROUND, change):
        return None
    posed = Posed(round_.id, len(longer.asked), *asked)
    key = {"round_id": round_.id, "number": posed.number, "learner_id": round_.learner_id}
    session.execute(_ADD, {**key, "level": asked.level, "position": asked.question.to_json()})
    return longer, posed


def end_early(session: Session, round_: Round) -> None:
    """For a review whose other questions were answered in another tab."""
    change = {"round": round_.id, "before": " ".join(round_.asked), "length": len(round_.marks)}
    session.scalar(_ADVANCE_ROUND, change)


def record_answer(
    session: Session, round_: Round, posed: Posed, answer: Answer, verdict: GradedAnswer | None
) -> tuple[Round, Posed] | None:
    """With no verdict, more of the answer is to come. None if another request was quicker."""
    key = {"round": round_.id, "at": posed.number}
    change = {"before": " ".join(posed.answer), "answer": " ".join(answer)}
    outcome = {"is_right": verdict.right, "answered_at": now()} if verdict else {}
    if not session.scalar(_ADVANCE_ANSWER, {**key, **change, **outcome}):
        return None
    posed = replace(posed, answer=answer, is_right=verdict.right if verdict else None)
    if not verdict:
        return round_, posed

    round_ = replace(round_, marks=(*round_.marks, verdict.right))
    if round_.mode is Mode.STREAK and not verdict.right:
        round_ = replace(round_, length=len(round_.marks))
    if round_.mode is Mode.REVIEW:
        reviews.reschedule(session, round_.learner_id, round_.asked[-1], verdict.right)
    else:
        round_, posed = _update_mastery(session, round_, posed, verdict)
        if not verdict.right:
            reviews.queue_mistake(session, round_.learner_id, posed.question)
    if posed.rating_change:
        session.execute(_CHANGE, {**key, "rating_change": posed.rating_change})
    _save_score(session, round_)
    return round_, posed


def _update_mastery(
    session: Session, round_: Round, posed: Posed, verdict: GradedAnswer
) -> tuple[Round, Posed]:
    if not (kind := posed.question.kind):
        return round_, posed
    # A shared or daily question may be one that the learner has had, and one slip is evidence only once.
    if not round_.mode.is_rated and was_asked_elsewhere(session, round_):
        return round_, posed
    before, bests = skills.hold_mastery(session, round_.learner_id, kind)
    skill = before.observed(posed.question, verdict)
    if round_.mode.is_rated and posed.level:
        skill = skill.rated(posed.level, verdict.right)
        posed = replace(posed, rating_change=skill.rating - before.rating)
        round_ = replace(
            round_, rating_before=round_.rating_before or before.rating, rating_after=skill.rating
        )
        # A streak counts as it grows, and any other round when it is over.
        name = skills.STREAK if round_.mode is Mode.STREAK else str(round_.level or skills.AUTO)
        if (name == skills.STREAK or round_.is_over) and round_.right > bests.get(name, -1):
            round_ = replace(round_, is_record=name in bests)
            bests = {**bests, name: round_.right}
    skills.save_mastery(session, round_.learner_id, kind, Mastery(skill, bests))
    return round_, posed


def _save_score(session: Session, round_: Round) -> None:
    columns = {name: getattr(round_, name) for name in _SCORE_COLUMNS}
    marks = "".join(str(int(right)) for right in round_.marks)
    session.execute(_CHANGE_ROUND, {"round": round_.id, "marks": marks, **columns})
