"""Commands' names and descriptions, in every language of the catalog."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Place

from bot.locales import catalog, spoken

NAMES = (Place.command_name, Place.parameter_name)


def say(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(catalog()(key), key=key)


def choices(labels: dict[str, str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=say(key), value=value) for value, key in labels.items()]


def command_group(
    name: str, needing: discord.Permissions | None = None, *, anywhere: bool = False
) -> app_commands.Group:
    """For servers that have the bot. `anywhere` adds its DM, and wherever a user install goes."""
    return app_commands.Group(
        name=name,
        description=say(f"command-{name}"),
        default_permissions=needing,
        allowed_contexts=app_commands.AppCommandContext(
            guild=True, dm_channel=anywhere, private_channel=anywhere
        ),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=anywhere),
    )


class Translator(app_commands.Translator):
    """Groups keep their names, so that people who read different languages can tell each other."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if (language := spoken(locale)) in (None, "en"):
            return None
        key = f"command-name-{string}" if context.location in NAMES else string.extras.get("key")
        return catalog(language)(key.replace("_", "-")) if key else None
