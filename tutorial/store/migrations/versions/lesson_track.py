"""The track on which a lesson was last answered."""

import sqlalchemy as sa
from alembic import op

revision = "lesson_track"
down_revision = "seats"


def upgrade() -> None:
    op.add_column("lesson_progress", sa.Column("track", sa.String(100), nullable=True))
