"""Tables, their logs and the scoreboard."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("rematch_of", sa.BigInteger),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
        sa.Column("due_at", sa.Double),
        sa.Column("closed_at", sa.Double),
        sa.Column("message_id", sa.BigInteger),
        sa.Column("ping_id", sa.BigInteger),
        sa.Column("retired", sa.Boolean, nullable=False, server_default=sa.false()),
    )
    for name, column, where, unique in (
        ("one_table_a_channel", "channel_id", "closed_at IS NULL", True),
        ("one_rematch_a_table", "rematch_of", "rematch_of IS NOT NULL", True),
        ("tables_due", "due_at", "due_at IS NOT NULL", False),
        ("tables_on_screen", "guild_id", "retired = false", False),
    ):
        only = sa.text(where)
        op.create_index(
            name, "tables", [column], unique=unique, sqlite_where=only, postgresql_where=only
        )
    op.create_table(
        "events",
        sa.Column("table_id", sa.BigInteger, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger),
        sa.Column("audience", sa.Text),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "scores",
        sa.Column("table_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("statistic", sa.Text, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("amount", sa.Integer, nullable=False),
        sa.Column("with_computers", sa.Boolean, nullable=False),
        sa.Column("scored_at", sa.Double, nullable=False),
    )
    op.create_index("scores_of_a_server", "scores", ["guild_id", "game", "user_id"])
    op.create_table(
        "members",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_table(
        "notes",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
