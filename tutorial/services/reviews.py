"""Looking back on the finished deals of a match, from one seat, and sharing one of them."""

from typing import NamedTuple

from sqlalchemy.orm import Session

from tutorial.coach import Reviewed
from tutorial.spades import Deal, Seat
from tutorial.store import deal_reviews
from tutorial.store.database import transaction
from tutorial.store.matches import MatchRow, finished_deal
from tutorial.table import Setup


class PlayedDeal(NamedTuple):
    match: MatchRow
    seat: Seat
    deal: Deal
    decisions: list[Reviewed] | None  # none until the coach has been through the deal
    share_token: str | None


def reviewers_seat(setup: Setup) -> Seat:
    return next(seat for seat in Seat if seat not in setup.bots)


def played_deal(session: Session, match: MatchRow, seat: Seat, number: int) -> PlayedDeal | None:
    """None unless the deal is over, because a review shows every hand."""
    deal = finished_deal(session, match, number)
    if not deal:
        return None
    kept = deal_reviews.deal_review(session, match.id, number)
    return PlayedDeal(match, seat, deal, kept.decisions, kept.share_token)


def shared_deal(session: Session, token: str) -> PlayedDeal | None:
    """The deal from the seat of whoever shared it, without the coach's verdicts."""
    kept = deal_reviews.shared_deal(session, token)
    if not kept:
        return None
    match = session.get_one(MatchRow, kept.match_id)
    deal = finished_deal(session, match, kept.number)
    return PlayedDeal(match, reviewers_seat(match.setup), deal, None, token) if deal else None


def share(session: Session, played: PlayedDeal) -> None:
    with transaction(session):
        deal_reviews.share_deal(session, played.match.id, played.deal.number)


def unshare(session: Session, played: PlayedDeal) -> None:
    with transaction(session):
        deal_reviews.unshare_deal(session, played.match.id, played.deal.number)
