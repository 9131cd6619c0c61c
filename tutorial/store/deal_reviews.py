"""What a seat keeps of a finished deal: the coach's verdicts, and its link if it has been shared."""

from collections.abc import Sequence

from sqlalchemy import JSON, ForeignKeyConstraint, String, insert, select
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from tutorial.coach.reviews import Assistance, Reviewed
from tutorial.coach.tally import Tallied, tally_deal
from tutorial.spades import Deal
from tutorial.spades.notation import Json
from tutorial.store.base import Base
from tutorial.store.database import upsert
from tutorial.store.matches import MatchRow, SeatRow
from tutorial.store.tokens import is_token, new_token
from tutorial.table import Table


class DealReview(Base):
    __tablename__ = "deal_reviews"
    __table_args__ = (
        ForeignKeyConstraint(["match_id", "seat"], ["seats.match_id", "seats.seat"], ondelete="CASCADE"),
    )

    match_id: Mapped[str] = mapped_column(String(32), primary_key=True)
    seat: Mapped[str] = mapped_column(String(1), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    # What the table handed over, until the coach has been through the rest of the deal and set `verdicts`.
    begun: Mapped[Json | None] = mapped_column(JSON(none_as_null=True))
    verdicts: Mapped[list[Json] | None] = mapped_column(JSON(none_as_null=True))
    assistance: Mapped[Json | None] = mapped_column(JSON(none_as_null=True))
    share_token: Mapped[str | None] = mapped_column(String(32), unique=True)

    owner: Mapped[SeatRow] = relationship(viewonly=True)

    @property
    def decisions(self) -> list[Reviewed] | None:
        return None if self.verdicts is None else list(map(Reviewed.from_json, self.verdicts))

    @property
    def judged_in_play(self) -> list[Reviewed]:
        return list(map(Reviewed.from_json, self.begun["verdicts"])) if self.begun else []

    @property
    def timed_out(self) -> list[int]:
        """The actions that the clock or a stand-in made, which are nobody's decisions."""
        return self.begun["timed_out"] if self.begun else []

    def tallied(self, seat: SeatRow, deal: Deal, decisions: Sequence[Reviewed] | None) -> Tallied:
        """An older deal does not say which moves had help or were the clock's, so any of them may have."""
        if self.assistance:
            return tally_deal(deal, seat.seat, decisions, Assistance.from_json(self.assistance))
        in_doubt = range(len(deal.actions)) if seat.help["helped"] or seat.match.clock else ()
        return tally_deal(deal, seat.seat, decisions, Assistance(frozenset(in_doubt)))


def deal_review(session: Session, seat: SeatRow, number: int) -> DealReview:
    """The stored row, or a blank one."""
    key = _key(seat, number)
    return session.get(DealReview, key) or DealReview(**key)


def match_decisions(session: Session, seat: SeatRow) -> dict[int, list[Reviewed]]:
    """By deal, for the deals that the coach has been through."""
    rows = session.scalars(select(DealReview).filter_by(match_id=seat.match_id, seat=seat.letter))
    return {row.number: decisions for row in rows if (decisions := row.decisions) is not None}


def begin_reviews(session: Session, match_id: str, table: Table) -> None:
    """One for each person, with the move that ends a deal."""
    for seat, person in table.people.items():
        begun = {
            "verdicts": [each.to_json() for each in person.help.verdicts],
            "timed_out": sorted(person.help.timed_out),
        }
        row = {"match_id": match_id, "seat": seat.value, "number": table.deal.number}
        assistance = person.help.assistance.to_json()
        session.execute(insert(DealReview).values(**row, begun=begun, assistance=assistance))


def begun_reviews(session: Session, learner_id: str, most: int, **only: object) -> Sequence[DealReview]:
    """Those that wait for the coach, latest first. `only` filters by column."""
    waiting = select(DealReview).filter_by(**only).where(DealReview.begun.is_not(None))
    own = waiting.join(SeatRow).join(SeatRow.match).where(SeatRow.learner_id == learner_id)
    latest = own.order_by(MatchRow.updated_at.desc(), DealReview.number.desc()).limit(most)
    return session.scalars(latest).all()


def keep_decisions(session: Session, seat: SeatRow, number: int, decisions: Sequence[Reviewed]) -> bool:
    """False if the deal has its verdicts already; they never change."""
    verdicts = [each.to_json() for each in decisions]
    return _set_once(session, _key(seat, number), "verdicts", verdicts, begun=None)


def share_deal(session: Session, seat: SeatRow, number: int) -> None:
    _set_once(session, _key(seat, number), "share_token", new_token())


def unshare_deal(session: Session, seat: SeatRow, number: int) -> None:
    deal_review(session, seat, number).share_token = None


def shared_deal(session: Session, token: str) -> DealReview | None:
    return session.scalar(select(DealReview).filter_by(share_token=token)) if is_token(token) else None


def _key(seat: SeatRow, number: int) -> Json:
    return {"match_id": seat.match_id, "seat": seat.letter, "number": number}


def _set_once(session: Session, key: Json, column: str, value: object, **also: object) -> bool:
    new = upsert(session, DealReview).values({**key, column: value})
    once = new.on_conflict_do_update(
        index_elements=list(key),
        set_={column: new.excluded[column], **also},
        where=DealReview.__table__.c[column].is_(None),
    )
    return session.scalar(once.returning(DealReview.number)) is not None
