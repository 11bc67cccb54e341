"""Tells how old a schema is, and brings it up to date."""

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from bot.storage.errors import StorageError


class NewerDatabase(StorageError):
    def __init__(self) -> None:
        super().__init__("it was written by a newer version of elf-bot")


def revisions() -> list[str]:
    """Oldest first."""
    scripts = ScriptDirectory.from_config(_config()).walk_revisions()
    return [script.revision for script in scripts][::-1]


def revision_of(connection: sa.Connection) -> str | None:
    """None for a new database."""
    return known(MigrationContext.configure(connection).get_current_revision())


def known(revision: str | None) -> str | None:
    if revision and revision not in revisions():
        raise NewerDatabase
    return revision


def migrate(connection: sa.Connection, revision: str = "head") -> None:
    command.upgrade(_config(connection), revision)


def _config(connection: sa.Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "migrations:")
    return config
