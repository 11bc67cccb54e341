"""Servers' settings and packs, players' preferences, and who is named at which table."""

import re

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "servers",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("settings", sa.Text, nullable=False),
        sa.Column("left_at", sa.Double),
    )
    op.create_table(
        "packs",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("id", sa.BigInteger, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("enabled", sa.Boolean, nullable=False),
        sa.Column("cards", sa.Text, nullable=False),
    )
    op.create_table(
        "suggestions",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False),
        sa.Column("card", sa.Text, nullable=False),
    )
    op.create_table(
        "catches",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("card", sa.Text, primary_key=True),
        sa.Column("dealt", sa.Integer, nullable=False),
        sa.Column("caught", sa.Integer, nullable=False),
    )
    op.create_table(
        "preferences",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("language", sa.Text),
        sa.Column("nudge", sa.Text, nullable=False),
    )
    op.create_table(
        "participants",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("table_id", sa.BigInteger, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("forget", sa.Boolean, nullable=False),
    )
    op.create_index("participants_of_a_table", "participants", ["table_id"])
    op.create_index("members_by_user", "members", ["user_id"])
    for name, table, column, where in (
        ("participants_to_forget", "participants", "table_id", sa.text("forget = true")),
        ("tables_closed", "tables", "closed_at", sa.text("closed_at IS NOT NULL")),
    ):
        op.create_index(name, table, [column], sqlite_where=where, postgresql_where=where)

    op.execute(
        "INSERT INTO servers (guild_id, settings) SELECT DISTINCT guild_id, '{}' FROM tables"
    )
    connection = op.get_bind()
    joining = sa.text("INSERT INTO participants VALUES (:user, :table, false)")
    for table_id, snapshot in connection.execute(sa.text("SELECT id, snapshot FROM tables")):
        if rows := [{"user": user, "table": table_id} for user in _named(snapshot)]:
            connection.execute(joining, rows)


def _named(snapshot: str) -> set[int]:
    """By pattern, since a damaged snapshot may name people too."""
    lists = re.findall(r'"(?:user|host)":(\d+)|"banned":\[([\d,]+)', snapshot)
    return {int(user) for one, many in lists for user in (one or many).split(",") if user}
