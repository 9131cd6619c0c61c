"""The coach goes through a finished deal once, when its review or the Review queue is wanted."""

from contextlib import suppress

from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import Session

from tutorial.coach.reviews import costliest, review
from tutorial.spades import Deal, Pass
from tutorial.store.database import transaction
from tutorial.store.deal_reviews import begun_reviews, deal_review, keep_decisions
from tutorial.store.drills import reviews
from tutorial.store.matches import SeatRow, finished_deal
from tutorial.store.tallies import SeatsDeal, keep_tallies
from tutorial.table import TableError
from tutorial.table.searching import searching

# One request judges no more, so that it answers within a few seconds.
DEALS_AT_ONCE = 10


def judge_deal(session: Session, seat: SeatRow, deal: Deal) -> None:
    """Judge what was not judged in play, count the deal and queue its worst moves. Raises `TableError`."""
    kept = deal_review(session, seat, deal.number)
    if kept.verdicts is not None or not (learner_id := seat.learner_id):
        return
    known, setup = kept.judged_in_play, seat.match.setup
    skip = {*kept.timed_out, *(each.index for each in known)}
    with searching() as effort:
        rest = review(deal, seat.seat, setup.seed_at, effort, skip, setup.players)
    decisions = sorted([*known, *rest], key=lambda each: each.index)
    mistakes = [
        (deal.rewound(each.index).view(), each.verdict)
        for each in costliest(decisions)
        if not isinstance(each.verdict.action, Pass)
    ]
    tallied = kept.tallied(seat, deal, decisions)
    with transaction(session):
        if keep_decisions(session, seat, deal.number, decisions):
            keep_tallies(session, {SeatsDeal(seat.match_id, seat.letter, deal.number): tallied})
            for view, verdict in mistakes:
                lost = [risk.stake for risk in verdict.risks]
                reviews.queue_decision(session, learner_id, view, verdict.accepted, verdict.action, lost)


def catch_up(session: Session, learner_id: str | None, **only: object) -> None:
    """Judge the learner's latest deals that wait for it. It never fails: the rest go on waiting."""
    with suppress(TableError, OperationalError):
        for kept in begun_reviews(session, learner_id, DEALS_AT_ONCE, **only) if learner_id else ():
            if deal := finished_deal(session, kept.owner.match, kept.number):
                judge_deal(session, kept.owner, deal)


def review_queue(session: Session, learner_id: str | None) -> reviews.Queue:
    """The queue, with the mistakes of the learner's matches in it."""
    catch_up(session, learner_id)
    return reviews.queue(session, learner_id)
