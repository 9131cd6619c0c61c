"""Looking back on the finished deals of a match, from one seat, and sharing one of them."""

from typing import NamedTuple

from sqlalchemy.orm import Session

from tutorial.coach.reviews import Reviewed
from tutorial.spades import Deal, Seat
from tutorial.store import deal_reviews
from tutorial.store.database import transaction
from tutorial.store.matches import SeatRow, finished_deal


class PlayedDeal(NamedTuple):
    owner: SeatRow
    deal: Deal
    decisions: list[Reviewed] | None  # none until the coach has been through the deal
    share_token: str | None

    @property
    def seat(self) -> Seat:
        return self.owner.seat


def played_deal(session: Session, owner: SeatRow, number: int) -> PlayedDeal | None:
    """None unless the deal is over, because a review shows every hand."""
    deal = finished_deal(session, owner.match, number)
    if not deal:
        return None
    kept = deal_reviews.deal_review(session, owner, number)
    return PlayedDeal(owner, deal, kept.decisions, kept.share_token)


def shared_deal(session: Session, token: str) -> PlayedDeal | None:
    """The deal from the seat of whoever shared it, without the coach's verdicts."""
    kept = deal_reviews.shared_deal(session, token)
    if not kept:
        return None
    owner = kept.owner
    deal = finished_deal(session, owner.match, kept.number)
    return PlayedDeal(owner, deal, None, token) if deal else None


def share(session: Session, played: PlayedDeal) -> None:
    with transaction(session):
        deal_reviews.share_deal(session, played.owner, played.deal.number)


def unshare(session: Session, played: PlayedDeal) -> None:
    with transaction(session):
        deal_reviews.unshare_deal(session, played.owner, played.deal.number)
