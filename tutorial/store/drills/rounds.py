"""Starting a round, finding it again, and the rounds that a learner has played."""

import hashlib
from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import RowMapping, bindparam, select
from sqlalchemy.orm import Session

from tutorial.drills.question import Kind
from tutorial.drills.rounds import ROUND_LENGTH, Mode, stars
from tutorial.spades import Rules
from tutorial.store.database import upsert
from tutorial.store.drills.models import ROUNDS, RoundRow
from tutorial.store.tokens import is_token, new_token

ROUNDS_CHARTED = 60

_BY_ID = select(ROUNDS).where(ROUNDS.c.id == bindparam("id"), ROUNDS.c.learner_id == bindparam("learner"))


@dataclass(frozen=True)
class Round:
    """A row of `RoundRow`, read as the values that it stands for."""

    id: str
    learner_id: str
    mode: Mode
    kind: Kind | None
    level: int | None
    topic: str | None
    rules: Rules
    day: date | None
    length: int | None
    asked: tuple[str, ...]
    marks: tuple[bool, ...]
    rating_before: int | None
    rating_after: int | None
    is_record: bool
    started_at: datetime

    @classmethod
    def from_row(cls, row: RowMapping) -> "Round":
        return cls(
            **{
                **row,
                "mode": Mode(row["mode"]),
                "kind": row["kind"] and Kind(row["kind"]),
                "rules": Rules.from_json(row["rules"]),
                "asked": tuple(row["asked"].split()),
                "marks": tuple(mark == "1" for mark in row["marks"]),
            }
        )

    @property
    def right(self) -> int:
        return sum(self.marks)

    @property
    def is_over(self) -> bool:
        return len(self.marks) == self.length

    @property
    def awaits_question(self) -> bool:
        return not self.is_over and len(self.asked) == len(self.marks)

    @property
    def stars(self) -> int:
        return stars(self.right, len(self.marks))


def find_round(session: Session, learner_id: str | None, round_id: str) -> Round | None:
    if not (learner_id and is_token(round_id)):
        return None
    row = session.execute(_BY_ID, {"id": round_id, "learner": learner_id}).mappings().first()
    return Round.from_row(row) if row else None


def unfinished_round(session: Session, learner_id: str | None, kind: Kind) -> Round | None:
    """The learner's last round of this kind, if it can go on."""
    found = _latest(session, learner_id, kind=kind.value)
    return found if found and not found.is_over else None


def start_drill(
    session: Session,
    learner_id: str,
    rules: Rules,
    kind: Kind,
    mode: Mode,
    level: int | None,
    topic: str | None = None,
) -> Round:
    """Asking again for the round that is open returns to it, so a double tap starts one."""
    found = unfinished_round(session, learner_id, kind)
    if found and (found.mode, found.level, found.topic, found.rules) == (mode, level, topic, rules):
        return found
    length = None if mode is Mode.STREAK else ROUND_LENGTH
    return _start(
        session,
        new_token(),
        learner_id,
        rules,
        mode=mode.value,
        length=length,
        kind=kind.value,
        level=level,
        topic=topic,
    )


def start_review(session: Session, learner_id: str, rules: Rules, length: int) -> Round:
    return _start(session, new_token(), learner_id, rules, mode=Mode.REVIEW.value, length=length)


def start_daily(session: Session, learner_id: str, rules: Rules, day: date) -> Round:
    """A learner has one round a day, which keeps the rules that it began with."""
    return find_daily(session, learner_id, day) or _start(
        session,
        _only_id(learner_id, day),
        learner_id,
        rules,
        mode=Mode.DAILY.value,
        length=ROUND_LENGTH,
        day=day,
    )


def find_daily(session: Session, learner_id: str | None, day: date) -> Round | None:
    return _latest(session, learner_id, kind=None, day=day)


def start_shared(session: Session, learner_id: str, rules: Rules, fingerprint: str) -> Round:
    """A learner has one round for each shared question, so only the first answer counts."""
    return _start(
        session, _only_id(learner_id, fingerprint), learner_id, rules, mode=Mode.SHARED.value, length=1
    )


def rating_history(session: Session, learner_id: str | None, kind: Kind) -> list[tuple[datetime, int]]:
    """The rating before the first of the latest rounds, and after each of them."""
    rounds = session.execute(
        select(RoundRow.started_at, RoundRow.rating_before, RoundRow.rating_after)
        .filter_by(learner_id=learner_id, kind=kind.value)
        .where(RoundRow.rating_after.is_not(None))
        .order_by(RoundRow.started_at.desc())
        .limit(ROUNDS_CHARTED)
    ).all()[::-1]
    first = [(row.started_at, row.rating_before) for row in rounds[:1]]
    return first + [(row.started_at, row.rating_after) for row in rounds]


def was_asked_elsewhere(session: Session, round_: Round) -> bool:
    """Whether the learner has met the round's latest question in another round."""
    others = select(ROUNDS.c.id).where(ROUNDS.c.learner_id == round_.learner_id, ROUNDS.c.id != round_.id)
    return session.scalar(others.where(ROUNDS.c.asked.contains(round_.asked[-1])).limit(1)) is not None


def _latest(session: Session, learner_id: str | None, **columns: object) -> Round | None:
    if not learner_id:
        return None
    own = select(ROUNDS).filter_by(learner_id=learner_id, **columns)
    row = session.execute(own.order_by(ROUNDS.c.started_at.desc()).limit(1)).mappings().first()
    return Round.from_row(row) if row else None


def _only_id(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def _start(session: Session, round_id: str, learner_id: str, rules: Rules, **columns: object) -> Round:
    row = {"id": round_id, "learner_id": learner_id, "rules": rules.to_json(), **columns}
    session.execute(upsert(session, RoundRow).on_conflict_do_nothing(), row)
    return Round.from_row(session.execute(_BY_ID, {"id": round_id, "learner": learner_id}).mappings().one())
