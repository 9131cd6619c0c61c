"""Tries at the problems, and the topic of a round."""

import sqlalchemy as sa
from alembic import op

revision = "problems"
down_revision = "friends"


def upgrade() -> None:
    op.create_table(
        "problem_tries",
        sa.Column("learner_id", sa.String(32), nullable=False),
        sa.Column("problem", sa.String(100), nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("is_solved", sa.Boolean, nullable=False),
        sa.Column("first_try", sa.Boolean, nullable=True),
        sa.Column("played_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("learner_id", "problem", name="pk_problem_tries"),
        sa.ForeignKeyConstraint(
            ["learner_id"], ["learners.id"], name="fk_problem_tries_learner_id", ondelete="CASCADE"
        ),
    )
    op.add_column("drill_rounds", sa.Column("topic", sa.String(16), nullable=True))
