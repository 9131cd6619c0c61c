"""The figures of each seat's deals, blank for now, and which of its moves had help."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "tallies"
down_revision = "problems"

_LEAKS = "underbid overbid rash_nil missed_nil own_nil cover their_nil partners_trick bags lead follow ruff"
_RATED = "underbid overbid rash_nil cover partners_trick bags"
_PARTS = "bidding leads following nil_play endings"
_SUMS = (
    *("deals", "contracts", "contracts_made", "their_contracts", "sets", "bags"),
    *("number_bids", "tricks_bid", "tricks_taken"),
    *("nils", "nils_made", "partner_nils", "nils_covered", "their_nils", "nils_broken"),
    *("judged_deals", "tricks_underbid", "tricks_overbid"),
    *(f"{leak}_{figure}" for leak in _LEAKS.split() for figure in ("errors", "cost", "proof")),
    *(f"{leak}_{figure}" for leak in _RATED.split() for figure in ("chances", "slips", "costly")),
    *(f"{part}_{figure}" for part in _PARTS.split() for figure in ("decisions", "lost")),
    *("unaided_deals", "decisions", "quality", "decisions_squared", "quality_squared", "quality_decisions"),
)


def upgrade() -> None:
    op.add_column("deal_reviews", sa.Column("assistance", sa.JSON))
    op.create_table(
        "deal_tallies",
        sa.Column("match_id", sa.String(32), nullable=False),
        sa.Column("seat", sa.String(1), nullable=False),
        sa.Column("number", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("played_at", sa.DateTime, nullable=False),
        sa.Column("counted", sa.Integer, nullable=False, server_default="0"),
        sa.Column("lapses", sa.JSON),
        *_learners_sums("deal_tallies"),
        sa.PrimaryKeyConstraint("match_id", "seat", "number", name="pk_deal_tallies"),
        sa.ForeignKeyConstraint(
            ["match_id", "seat"],
            ["seats.match_id", "seats.seat"],
            name="fk_deal_tallies_match_id_seat",
            ondelete="CASCADE",
        ),
    )
    op.create_table(
        "month_tallies",
        sa.Column("month", sa.Date, nullable=False),
        *_learners_sums("month_tallies"),
        sa.PrimaryKeyConstraint("learner_id", "month", name="pk_month_tallies"),
    )
    op.execute(
        "INSERT INTO deal_tallies (match_id, seat, number, learner_id, played_at) "
        "SELECT seats.match_id, seats.seat, deals.number, seats.learner_id, matches.updated_at "
        "FROM seats JOIN matches ON matches.id = seats.match_id JOIN deals ON deals.match_id = matches.id "
        "WHERE seats.learner_id IS NOT NULL AND deals.finished"
    )
    for columns in (["learner_id", "played_at", "number"], ["learner_id", "counted", "played_at", "number"]):
        op.create_index(f"ix_deal_tallies_{'_'.join(columns)}", "deal_tallies", columns)


def _learners_sums(table: str) -> list[Any]:
    return [
        sa.Column("learner_id", sa.String(32), nullable=False),
        *(sa.Column(name, sa.Double, nullable=False, server_default="0") for name in _SUMS),
        sa.ForeignKeyConstraint(
            ["learner_id"], ["learners.id"], name=f"fk_{table}_learner_id", ondelete="CASCADE"
        ),
    ]
