"""Running totals for the scoreboard, from the scores so far."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "totals",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("month", sa.Integer, primary_key=True),
        sa.Column("with_computers", sa.Boolean, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("statistic", sa.Text, primary_key=True),
        sa.Column("amount", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    if op.get_bind().dialect.name != "sqlite":  # nothing else has held an older schema
        return
    for month in ("0", "CAST(strftime('%Y%m', scored_at, 'unixepoch') AS INTEGER)"):
        op.execute(
            f"INSERT INTO totals SELECT guild_id, game, {month}, with_computers, user_id,"
            " statistic, sum(amount) FROM scores GROUP BY 1, 2, 3, 4, 5, 6"
        )
