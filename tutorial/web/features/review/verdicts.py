"""Has the coach go through a finished deal once, and keeps what it found."""

from contextlib import suppress

from sqlalchemy.exc import OperationalError

from tutorial.coach import costliest, review
from tutorial.spades import Pass
from tutorial.store.deal_reviews import deal_review, keep_decisions
from tutorial.store.drills.reviews import queue_decision
from tutorial.table import LEARNER, Table, TableError
from tutorial.table.searching import searching
from tutorial.web.core.db import db, writing
from tutorial.web.core.visitor import ensure_learner


def record_deal(match_id: str, table: Table) -> None:
    """For the table, when a deal ends. It never fails the move: the review offers to do what is left."""
    with suppress(TableError, OperationalError):
        analyse(match_id, table)


def analyse(match_id: str, table: Table) -> None:
    deal = table.deal
    if deal_review(db(), match_id, deal.number).verdicts is not None:
        return
    with searching() as effort:
        decisions = review(deal, LEARNER, table.seed_at, effort)
    mistakes = [
        (deal.rewound(each.index).view(), each.verdict)
        for each in costliest(decisions)
        if not isinstance(each.verdict.action, Pass)
    ]
    learner = ensure_learner()
    with writing() as store:
        if keep_decisions(store, match_id, deal.number, decisions):
            for view, verdict in mistakes:
                queue_decision(store, learner, view, verdict.accepted, verdict.action)
