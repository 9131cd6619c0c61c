"""Decisions have a new measure of quality, so every deal is counted again."""

from alembic import op

revision = "recount"
down_revision = "tallies"

_QUALITY = "unaided_deals decisions quality decisions_squared quality_squared quality_decisions"


def upgrade() -> None:
    blank = ", ".join(f"{name} = 0" for name in _QUALITY.split())
    op.execute(f"UPDATE deal_tallies SET counted = 0, {blank}")
    op.execute(f"UPDATE month_tallies SET {blank}")
