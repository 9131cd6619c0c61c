"""A learner is a random id; everything else hangs on it."""

from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, String, bindparam, delete, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from tutorial.store.base import Base, now
from tutorial.store.database import upsert
from tutorial.store.rooms import give_up_seats

# `seen_at` only decides who is idle, so it is not worth a write on every move.
_SEEN_PRECISION = timedelta(days=1)


class Learner(Base):
    __tablename__ = "learners"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    created_at: Mapped[datetime] = mapped_column(default=now)
    seen_at: Mapped[datetime] = mapped_column(default=now, index=True)


# Every post asks this, so it is built once and on the plain table.
_learners = Base.metadata.tables["learners"]
_SEEN_AT = select(_learners.c.seen_at).where(_learners.c.id == bindparam("learner"))


def seen_lately(session: Session, learner_id: str) -> bool:
    seen_at = session.connection().scalar(_SEEN_AT, {"learner": learner_id})
    return seen_at is not None and now() - seen_at < _SEEN_PRECISION


def record_visit(session: Session, learner_id: str) -> None:
    """Create the learner, or note that they are still here."""
    new = upsert(session, Learner).values(id=learner_id)
    session.execute(new.on_conflict_do_update(index_elements=[Learner.id], set_={"seen_at": now()}))


def delete_learner(session: Session, learner_id: str | None) -> None:
    delete_learners(session, Learner.id == learner_id)


def delete_learners(session: Session, *conditions: ColumnElement[bool]) -> int:
    """With all that they own, and nothing that is also someone else's. Returns how many."""
    leaving = session.scalars(select(Learner.id).where(*conditions).with_for_update()).all()
    give_up_seats(session, leaving)
    session.execute(delete(Learner).where(Learner.id.in_(leaving)))
    return len(leaving)
