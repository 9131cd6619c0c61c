"""Looking back on the finished deals of a match, from one seat, and sharing one of them."""

from typing import NamedTuple

from sqlalchemy.orm import Session

from tutorial.bots.search import Analysis
from tutorial.coach.hints import analysis_of
from tutorial.coach.reviews import COSTLIEST, Reviewed, costliest
from tutorial.services.judging import DEALS_AT_ONCE, judge_deal
from tutorial.spades import Action, Deal, Pass, Seat, Totals
from tutorial.store import deal_reviews
from tutorial.store.database import transaction
from tutorial.store.matches import SeatRow, finished_deal, running_totals
from tutorial.table.retry import Replay
from tutorial.table.searching import searching, shared_analysis

# A deal's review charts no more, so that it costs the same however long the match has run.
DEALS_CHARTED = 25


class PlayedMatch(NamedTuple):
    totals: dict[int, Totals]  # by the number of deals played; empty until one is over
    costliest: list[tuple[Deal, Reviewed]]
    unjudged: list[int]


class PlayedDeal(NamedTuple):
    owner: SeatRow
    deal: Deal
    decisions: list[Reviewed] | None  # none until the coach has been through the deal
    share_token: str | None

    @property
    def seat(self) -> Seat:
        return self.owner.seat

    @property
    def is_live_with_friends(self) -> bool:
        return self.owner.match.room is not None and not self.owner.match.outcome

    def replay(self, actions_kept: int = 0) -> Replay:
        return Replay(self.deal.rewound(actions_kept), self.seat, self.owner.match.setup, self.deal)

    def analysis_at(self, position: Deal, action: Action) -> Analysis:
        """The search behind a hint at that position, with the action in it. Raises `TableError`."""
        setup = self.owner.match.setup
        view, seed = position.view(), setup.seed_at(position)
        with searching() as effort:
            if isinstance(action, Pass):
                return analysis_of(view, seed, effort, action, players=setup.players)
            return shared_analysis(view, seed, effort, setup.players)


def played_match(session: Session, owner: SeatRow) -> PlayedMatch:
    """It replays only the latest deal, and those of the costliest decisions."""
    match, latest = owner.match, owner.match.deal_number
    last = finished_deal(session, match, latest) or finished_deal(session, match, latest - 1)
    if not last:
        return PlayedMatch({}, [], [])
    judged = deal_reviews.match_decisions(session, owner)
    errors = [(number, each) for number in sorted(judged) for each in costliest(judged[number])]
    worst = sorted(errors, key=lambda error: -error[1].verdict.loss)[:COSTLIEST]
    return PlayedMatch(
        running_totals(session, match, last, last.number),
        [(deal, each) for number, each in worst if (deal := finished_deal(session, match, number))],
        [number for number in range(1, last.number + 1) if number not in judged],
    )


def judge_match(session: Session, owner: SeatRow) -> None:
    """The first few deals that the coach has not been through. Raises `TableError`."""
    for number in played_match(session, owner).unjudged[:DEALS_AT_ONCE]:
        if deal := finished_deal(session, owner.match, number):
            judge_deal(session, owner, deal)


def recent_totals(session: Session, played: PlayedDeal) -> dict[int, Totals]:
    return running_totals(session, played.owner.match, played.deal, DEALS_CHARTED)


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
