"""A match belongs to the people in its seats, not to whoever started it, and may have a waiting room."""

import sqlalchemy as sa
from alembic import op

revision = "friends"
down_revision = "lesson_track"


def upgrade() -> None:
    op.drop_index("ix_matches_learner_id_updated_at", "matches")
    op.add_column("matches", sa.Column("last_move", sa.Integer))
    op.execute("UPDATE matches SET last_move = revision")
    with op.batch_alter_table("matches") as matches:
        matches.alter_column("last_move", nullable=False)
        matches.drop_constraint("fk_matches_learner_id", type_="foreignkey")
        matches.drop_column("learner_id")
        matches.add_column(sa.Column("room", sa.JSON))
        matches.add_column(sa.Column("invitation", sa.String(32)))
        matches.add_column(sa.Column("rematch_id", sa.String(32)))
        matches.create_unique_constraint("uq_matches_invitation", ["invitation"])
    op.add_column("seats", sa.Column("nickname", sa.Text, nullable=False, server_default=""))
    for name in ("arrival", "missed"):
        op.add_column("seats", sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    for name in ("is_away", "is_ready"):
        op.add_column("seats", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
