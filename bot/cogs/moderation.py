"""Taking down and reporting what players wrote."""

from bot.cogs.base import TableCog


class ModerationCog(TableCog):
    pass
