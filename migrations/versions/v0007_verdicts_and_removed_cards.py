"""What became of a suggestion, and the removed cards that can still be put back."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("suggestions", sa.Column("language", sa.Text))
    op.add_column("suggestions", sa.Column("approved", sa.Boolean))
    op.add_column("suggestions", sa.Column("settled_at", sa.Double))
    op.create_table(
        "removed_cards",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("pack_id", sa.BigInteger, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("card", sa.Text, nullable=False),
        sa.Column("removed_at", sa.Double, nullable=False),
    )
