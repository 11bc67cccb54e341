"""Brings a schema up to date."""

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from bot.storage.errors import StorageError


def migrate(connection: sa.Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "migrations:")
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise StorageError("it was written by a newer version of elf-bot") from error
