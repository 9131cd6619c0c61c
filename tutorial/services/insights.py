"""A learner's play over all their matches. Deals are counted a few at a time, when the figures are wanted."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import Session

from tutorial.coach.insights import Habit, biggest_leaks, bot_standards
from tutorial.coach.tally import Tallied, Tally
from tutorial.services.judging import DEALS_AT_ONCE, judge_deal
from tutorial.spades import Deal
from tutorial.store import tallies
from tutorial.store.database import transaction
from tutorial.store.deal_reviews import deal_review
from tutorial.store.matches import SeatRow, finished_deal
from tutorial.store.tallies import Counted, SeatsDeal


class PlayRecord(NamedTuple):
    months: dict[date, Tally]
    runs: list[Tally]  # of the recent deals
    waiting: int  # deals that have yet to be counted or judged


def count_blanks(session: Session, learner_id: str | None) -> None:
    """The latest few, with such verdicts as they have. It takes no search, and never fails."""
    with suppress(OperationalError):
        _count(session, tallies.counted_only(session, Counted.NOTHING, learner_id, DEALS_AT_ONCE))


def play_record(session: Session, learner_id: str | None) -> PlayRecord:
    months = tallies.by_month(session, learner_id)
    runs = tallies.recent_runs(session, learner_id) if months else []
    return PlayRecord(months, runs, tallies.count_unfinished(session, learner_id))


def leaks_of(session: Session, learner_id: str | None) -> list[Habit]:
    if not tallies.counted_only(session, Counted.ALL, learner_id, 1):
        return []
    return biggest_leaks(tallies.recent_tally(session, learner_id), bot_standards())


def go_through_older(session: Session, learner_id: str | None) -> None:
    """The latest few deals that the figures lack. Raises `TableError`."""
    for counted in (Counted.RESULTS, Counted.NOTHING):
        if deals := tallies.counted_only(session, counted, learner_id, DEALS_AT_ONCE):
            return go_through(session, deals)
    return None


def go_through(session: Session, deals: list[SeatsDeal]) -> None:
    """Judge those that have no verdicts, and count them all. Raises `TableError`."""
    for _key, seat, deal in _loaded(session, deals):
        judge_deal(session, seat, deal)
    _count(session, deals)


def _count(session: Session, deals: list[SeatsDeal]) -> None:
    tallied: dict[SeatsDeal, Tallied] = {}
    for key, seat, deal in _loaded(session, deals):
        review = deal_review(session, seat, deal.number)
        tallied[key] = review.tallied(seat, deal, review.decisions)
    if tallied:
        with transaction(session):
            tallies.keep_tallies(session, tallied)


def _loaded(session: Session, deals: list[SeatsDeal]) -> Iterable[tuple[SeatsDeal, SeatRow, Deal]]:
    for key in deals:
        seat = session.get(SeatRow, (key.match_id, key.seat))
        if seat and (deal := finished_deal(session, seat.match, key.number)):
            yield key, seat, deal
