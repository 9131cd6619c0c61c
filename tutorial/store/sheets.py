"""Score sheets. Each is one row, so that a correction changes all of it or none."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Index, String, delete, select, update
from sqlalchemy.orm import Mapped, Session, mapped_column

from tutorial.scoresheet.sheet import Sheet
from tutorial.store.base import Base, LearnerKey, now
from tutorial.store.tokens import is_token, new_token


class SavedSheet(Base):
    __tablename__ = "score_sheets"
    __table_args__ = (Index(None, "learner_id", "created_at"),)

    id: Mapped[str] = mapped_column(String(32), primary_key=True, default=new_token)
    learner_id: Mapped[LearnerKey]
    follow_token: Mapped[str] = mapped_column(String(32), unique=True, default=new_token)
    revision: Mapped[int] = mapped_column(default=0)
    content: Mapped[dict[str, Any]] = mapped_column(JSON)
    created_at: Mapped[datetime] = mapped_column(default=now)

    @property
    def sheet(self) -> Sheet:
        return Sheet.from_json(self.content)


def own_sheet(session: Session, learner_id: str | None, sheet_id: str) -> SavedSheet | None:
    saved = session.get(SavedSheet, sheet_id) if is_token(sheet_id) else None
    return saved if saved and saved.learner_id == learner_id else None


def followed_sheet(session: Session, token: str) -> SavedSheet | None:
    if not is_token(token):
        return None
    return session.scalar(select(SavedSheet).where(SavedSheet.follow_token == token))


def newest_sheets(
    session: Session, learner_id: str | None, count: int, skip: int = 0
) -> Sequence[SavedSheet]:
    own = select(SavedSheet).where(SavedSheet.learner_id == learner_id)
    return session.scalars(own.order_by(SavedSheet.created_at.desc()).offset(skip).limit(count)).all()


def revise_sheet(session: Session, sheet_id: str, revision: int, content: dict[str, Any]) -> None:
    """Replace the content, unless the sheet has changed since that revision."""
    unchanged = update(SavedSheet).where(SavedSheet.id == sheet_id, SavedSheet.revision == revision)
    session.execute(unchanged.values(content=content, revision=revision + 1))


def renew_follow_token(session: Session, sheet_id: str) -> None:
    session.execute(update(SavedSheet).where(SavedSheet.id == sheet_id).values(follow_token=new_token()))


def delete_sheet(session: Session, learner_id: str | None, sheet_id: str) -> bool:
    """False if it is not the learner's to delete. A sheet that is gone already counts as deleted."""
    if not is_token(sheet_id):
        return False
    session.execute(delete(SavedSheet).filter_by(id=sheet_id, learner_id=learner_id))
    return session.scalar(select(SavedSheet.id).filter_by(id=sheet_id)) is None
