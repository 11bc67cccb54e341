"""Where games are played without the bot: DMs, and servers that have not added it."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "places",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("user_id", sa.BigInteger),
        sa.Column("played_at", sa.Double, nullable=False),
    )
    op.create_index("places_by_user", "places", ["user_id"])
