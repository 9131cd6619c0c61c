"""A row of figures for each person's seat and finished deal, and the sums of those rows by month.

Both can be made again from the deals and their reviews.
"""

from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, timedelta
from enum import IntEnum
from typing import Any, NamedTuple

from sqlalchemy import (
    JSON,
    Column,
    ColumnElement,
    Date,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    FromClause,
    Index,
    Integer,
    String,
    Table,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.orm import Session

from tutorial.coach.leaks import Leak
from tutorial.coach.tally import SUMS, Lapse, Tallied, Tally
from tutorial.spades import Seat
from tutorial.store.base import Base, UtcDateTime, now
from tutorial.store.learners import Learner
from tutorial.store.matches import DealRow, MatchRow, SeatRow

# Leaks and strength are about how a person plays now, so they come from this many of the latest deals.
RECENT_DEALS = 100
DEALS_IN_A_RUN = 10


class Counted(IntEnum):
    NOTHING = 0
    RESULTS = 1
    ALL = 2  # with the coach's verdicts


def _sum_columns() -> list[Column[Any]]:
    return [Column(name, Double, nullable=False, server_default="0") for name in SUMS]


DEAL_TALLIES = Table(
    "deal_tallies",
    Base.metadata,
    Column("match_id", String(32), primary_key=True),
    Column("seat", String(1), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("learner_id", String(32), ForeignKey(Learner.id, ondelete="CASCADE"), nullable=False),
    Column("played_at", UtcDateTime, nullable=False),
    Column("counted", Integer, nullable=False, server_default="0"),
    Column("lapses", JSON),
    *_sum_columns(),
    ForeignKeyConstraint(["match_id", "seat"], ["seats.match_id", "seats.seat"], ondelete="CASCADE"),
    Index(None, "learner_id", "played_at", "number"),
    Index(None, "learner_id", "counted", "played_at", "number"),
)
# So that the figures of thousands of deals cost no more to read than those of fifty.
MONTH_TALLIES = Table(
    "month_tallies",
    Base.metadata,
    Column("learner_id", String(32), ForeignKey(Learner.id, ondelete="CASCADE"), primary_key=True),
    Column("month", Date, primary_key=True),
    *_sum_columns(),
)


class SeatsDeal(NamedTuple):
    match_id: str
    seat: str
    number: int


def _sums(rows: FromClause) -> list[ColumnElement[float]]:
    return [func.coalesce(func.sum(rows.c[name]), 0.0).label(name) for name in SUMS]


# With so many columns, building a statement takes longer than running it.
_deals = DEAL_TALLIES.c
_KEY = _deals.match_id, _deals.seat, _deals.number
_IS_OWN = _deals.learner_id == bindparam("learner")
_LATEST_FIRST = _deals.played_at.desc(), _deals.number.desc()
_recent = select(DEAL_TALLIES).where(_IS_OWN).order_by(*_LATEST_FIRST).limit(RECENT_DEALS).subquery()
_place = func.row_number().over(order_by=(_recent.c.played_at.desc(), _recent.c.number.desc()))
_in_runs = select(_recent, ((_place - 1) // DEALS_IN_A_RUN).label("run")).subquery()
_RECENT = select(*_sums(_recent))
_RUNS = select(*_sums(_in_runs)).group_by(_in_runs.c.run).order_by(_in_runs.c.run.desc())
_LAPSES = {
    leak: select(_recent.c.match_id, _recent.c.number, _recent.c.lapses)
    .where(_recent.c[f"{leak}_cost"] > 0)
    .order_by(_recent.c[f"{leak}_cost"].desc())
    .limit(bindparam("most"))
    for leak in Leak
}
_MONTH = select(*_sums(DEAL_TALLIES)).where(
    _IS_OWN, _deals.played_at >= bindparam("start"), _deals.played_at < bindparam("end")
)
_MONTHS = select(MONTH_TALLIES).where(MONTH_TALLIES.c.learner_id == bindparam("learner")).order_by("month")
_IS_DEAL = [column == bindparam(f"of_{column.name}") for column in _KEY]
_KEEP = (
    update(DEAL_TALLIES)
    .where(*_IS_DEAL, _deals.counted < bindparam("to_count"))
    .returning(_deals.learner_id, _deals.played_at)
)


def begin_tallies(session: Session, match_id: str, seats: Iterable[Seat], number: int) -> None:
    """Blank rows, with the move that ends a deal. They are counted when someone wants them."""
    for seat in seats:
        learner = select(SeatRow.learner_id).filter_by(match_id=match_id, letter=seat.value)
        row = {"match_id": match_id, "seat": seat.value, "number": number, "played_at": now()}
        session.execute(insert(DEAL_TALLIES).values(**row, learner_id=learner.scalar_subquery()))


def blank_all(session: Session) -> None:
    """Have every finished deal counted again. A row that is missing takes the date of its match."""
    session.execute(update(DEAL_TALLIES).values(counted=Counted.NOTHING.value))
    key = SeatRow.match_id, SeatRow.letter, DealRow.number
    has_row = exists().where(*(own == other for own, other in zip(_KEY, key, strict=True)))
    missing = (
        select(*key, SeatRow.learner_id, MatchRow.updated_at)
        .join(SeatRow.match)
        .join(DealRow, DealRow.match_id == MatchRow.id)
        .where(SeatRow.learner_id.is_not(None), DealRow.finished, ~has_row)
    )
    session.execute(insert(DEAL_TALLIES).from_select([*_KEY, _deals.learner_id, _deals.played_at], missing))


def keep_tallies(session: Session, tallied: dict[SeatsDeal, Tallied]) -> None:
    """A row that has been counted as fully already stays as it is."""
    months: set[tuple[str, date]] = set()
    for deal, (tally, lapses) in tallied.items():
        counted = (Counted.ALL if tally["judged_deals"] else Counted.RESULTS).value
        values = {
            **tally,
            "counted": counted,
            "lapses": {leak: each.to_json() for leak, each in lapses.items()},
        }
        wanted = {f"of_{name}": value for name, value in deal._asdict().items()} | {"to_count": counted}
        if row := session.execute(_KEEP, values | wanted).first():
            months.add((row.learner_id, _month_of(row.played_at)))
    for learner_id, month in sorted(months):
        _sum_month(session, learner_id, month)


def sum_months(session: Session, learner_id: str) -> None:
    """After rows have come from another learner."""
    moments = session.scalars(select(_deals.played_at).where(_IS_OWN), {"learner": learner_id})
    for month in set(map(_month_of, moments)):
        _sum_month(session, learner_id, month)


def counted_only(session: Session, counted: Counted, learner_id: str | None, most: int) -> list[SeatsDeal]:
    """The learner's latest deals that have got this far."""
    rows = select(*_KEY).where(_IS_OWN, _deals.counted == counted.value).order_by(*_LATEST_FIRST).limit(most)
    return [SeatsDeal(*row) for row in session.execute(rows, {"learner": learner_id})]


def everyones_unfinished(session: Session) -> Sequence[SeatsDeal]:
    return [
        SeatsDeal(*row) for row in session.execute(select(*_KEY).where(_deals.counted < Counted.ALL.value))
    ]


def count_unfinished(session: Session, learner_id: str | None) -> int:
    rows = select(func.count()).where(_IS_OWN, _deals.counted < Counted.ALL.value)
    return session.scalar(rows, {"learner": learner_id}) or 0


def by_month(session: Session, learner_id: str | None) -> dict[date, Tally]:
    rows = session.execute(_MONTHS, {"learner": learner_id})
    return {month: dict(zip(SUMS, sums, strict=True)) for _learner, month, *sums in rows}


def recent_tally(session: Session, learner_id: str | None) -> Tally:
    return dict(zip(SUMS, session.execute(_RECENT, {"learner": learner_id}).one(), strict=True))


def recent_runs(session: Session, learner_id: str | None) -> list[Tally]:
    """The recent deals, a few at a time, the oldest first."""
    return [dict(zip(SUMS, row, strict=True)) for row in session.execute(_RUNS, {"learner": learner_id})]


def recent_lapses(
    session: Session, learner_id: str | None, leak: Leak, most: int
) -> list[tuple[str, int, Lapse]]:
    """From the deals in which the leak cost most, each with its match and its number."""
    rows = session.execute(_LAPSES[leak], {"learner": learner_id, "most": most})
    return [(match_id, number, Lapse.from_json(lapses[leak])) for match_id, number, lapses in rows]


def _month_of(moment: datetime) -> date:
    return moment.date().replace(day=1)


def _sum_month(session: Session, learner_id: str, month: date) -> None:
    # Two requests that count different deals must each see the other's.
    session.execute(select(Learner.id).filter_by(id=learner_id).with_for_update(key_share=True))
    start = datetime(month.year, month.month, 1, tzinfo=UTC)
    span = {"start": start, "end": (start + timedelta(days=31)).replace(day=1)}
    sums = session.execute(_MONTH, {"learner": learner_id, **span}).mappings().one()
    key = {"learner_id": learner_id, "month": month}
    session.execute(delete(MONTH_TALLIES).filter_by(**key))
    session.execute(insert(MONTH_TALLIES), {**key, **sums})
