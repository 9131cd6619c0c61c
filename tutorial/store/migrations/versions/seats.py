"""A match has four seats, which hold a person's help and reviews, and a deal is stored as its text."""

from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "seats"
down_revision = "deal_reviews"

_LEARNERS_SEAT = "S"  # in every match so far


def upgrade() -> None:
    _seat_the_occupants()
    _write_deals_as_text()
    op.add_column("deal_reviews", sa.Column("begun", sa.JSON))
    op.add_column("deal_reviews", sa.Column("seat", sa.String(1)))
    op.execute(f"UPDATE deal_reviews SET seat = '{_LEARNERS_SEAT}'")
    with op.batch_alter_table("deal_reviews") as reviews:
        reviews.alter_column("seat", nullable=False)
        reviews.drop_constraint("pk_deal_reviews", type_="primary")
        reviews.drop_constraint("fk_deal_reviews_match_id", type_="foreignkey")
        reviews.create_primary_key("pk_deal_reviews", ["match_id", "seat", "number"])
        key = ["match_id", "seat"]
        reviews.create_foreign_key("fk_deal_reviews_match_id_seat", "seats", key, key, ondelete="CASCADE")


def _seat_the_occupants() -> None:
    seats = op.create_table(
        "seats",
        sa.Column("match_id", sa.String(32), nullable=False),
        sa.Column("seat", sa.String(1), nullable=False),
        sa.Column("bot", sa.String(16)),
        sa.Column("learner_id", sa.String(32)),
        sa.Column("stake_paid", sa.Integer),
        sa.Column("help", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("match_id", "seat", name="pk_seats"),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_seats_match_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["learner_id"], ["learners.id"], name="fk_seats_learner_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_seats_learner_id", "seats", ["learner_id"])
    for matches in _batches(_reflected("matches")):
        op.bulk_insert(seats, [seat for match in matches for seat in _occupants(match)])
    with op.batch_alter_table("matches") as table:
        for column in ("bots", "guidance", "stake_paid", "helped", "coaching"):
            table.drop_column(column)


def _occupants(match: sa.Row[Any]) -> Iterator[dict[str, Any]]:
    empty = {"match_id": match.id, "bot": None, "learner_id": None, "stake_paid": None}
    yield from (empty | {"seat": seat, "bot": level, "help": {}} for seat, level in match.bots.items())
    yield empty | {
        "seat": _LEARNERS_SEAT,
        "learner_id": match.learner_id,
        "stake_paid": match.stake_paid,
        "help": {
            "guidance": match.guidance,
            "helped": match.helped,
            "verdicts": [],
            "timed_out": [],
            **match.coaching,
        },
    }


def _write_deals_as_text() -> None:
    op.add_column("deals", sa.Column("text", sa.Text))
    deals = _reflected("deals")
    one = deals.update().filter_by(match_id=sa.bindparam("match"), number=sa.bindparam("deal"))
    for rows in _batches(deals):
        texts = [{"match": row.match_id, "deal": row.number, "text": _deal_text(row)} for row in rows]
        op.get_bind().execute(one, texts)
    with op.batch_alter_table("deals") as table:
        table.alter_column("text", nullable=False)
        for column in ("dealer", "hands", "actions"):
            table.drop_column(column)


def _deal_text(row: sa.Row[Any]) -> str:
    """Written out here, so that no later change to the engine can alter this migration."""
    hands = "_".join(
        ".".join("".join(card[1] for card in row.hands[seat].split() if card[0] == suit) for suit in "SHDC")
        for seat in "NESW"
    )
    totals = "_".join("{points}.{bags}".format(**row.before[team]) for team in ("NS", "EW"))
    return "~".join([hands, ".".join(row.actions.split()) or "-", row.dealer, totals, str(row.number)])


def _reflected(name: str) -> sa.Table:
    return sa.Table(name, sa.MetaData(), autoload_with=op.get_bind())


def _batches(table: sa.Table) -> Iterator[Sequence[sa.Row[Any]]]:
    key = table.primary_key.columns
    query = first = sa.select(table).order_by(*key).limit(1000)
    while rows := op.get_bind().execute(query).all():
        yield rows
        query = first.where(sa.tuple_(*key) > tuple(getattr(rows[-1], column.name) for column in key))
