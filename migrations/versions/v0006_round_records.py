"""The messages that finished rounds leave in the channel."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("tables", sa.Column("rounds_above", sa.Integer))
    op.create_table(
        "round_records",
        sa.Column("table_id", sa.BigInteger, primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("message_id", sa.BigInteger, nullable=False),
        sa.Column("digest", sa.Text),
        sa.Column("changes", sa.Integer, nullable=False),
        sa.Column("erased", sa.Boolean, nullable=False),
    )
    owed = sa.text("changes > 0")
    op.create_index(
        "round_records_owed",
        "round_records",
        ["guild_id"],
        sqlite_where=owed,
        postgresql_where=owed,
    )
