"""/elf-admin check."""

from bot.cogs.owners import OwnersCog


class CheckCog(OwnersCog):
    pass
