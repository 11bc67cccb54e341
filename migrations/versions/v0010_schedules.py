"""Scheduled nights, their reminders, and the champion's role."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "schedules",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
    )
    op.create_index("schedules_of_a_server", "schedules", ["guild_id"])
    op.create_table(
        "reminders",
        sa.Column("schedule_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
    )
    op.create_index("reminders_by_user", "reminders", ["user_id"])
    op.create_table(
        "reminders_owed",
        sa.Column("schedule_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("by_dm", sa.Boolean, nullable=False),
        sa.Column("tried_at", sa.Double),
    )
    op.create_table(
        "champion_roles",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("role_id", sa.BigInteger, nullable=False),
        sa.Column("settled_at", sa.Double, nullable=False),
    )
    op.create_table(
        "role_holders",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("role_id", sa.BigInteger, primary_key=True),
    )
