"""Whether a player wants DMs."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column(
        "preferences", sa.Column("dms", sa.Boolean, nullable=False, server_default=sa.true())
    )
