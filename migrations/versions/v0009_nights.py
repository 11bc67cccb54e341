"""Game nights, their players and their champions."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "nights",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
        sa.Column("closed_at", sa.Double),
        sa.Column("retired", sa.Boolean, nullable=False),
    )
    _index_nights("one_night_a_channel", "channel_id", "closed_at IS NULL", unique=True)
    _index_nights("nights_on_screen", "guild_id", "retired = false")
    _index_nights("nights_closed", "closed_at", "closed_at IS NOT NULL")
    op.create_table(
        "night_players",
        sa.Column("night_id", sa.BigInteger, sa.ForeignKey("nights.id"), primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("language", sa.Text),
    )
    op.create_index("night_players_by_user", "night_players", ["user_id"])
    op.create_table(
        "champions",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("night_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("players", sa.Integer, nullable=False),
        sa.Column("won_at", sa.Double, nullable=False),
    )
    op.create_index("champions_by_user", "champions", ["user_id"])


def _index_nights(name: str, column: str, where: str, *, unique: bool = False) -> None:
    only = sa.text(where)
    op.create_index(
        name, "nights", [column], unique=unique, sqlite_where=only, postgresql_where=only
    )
