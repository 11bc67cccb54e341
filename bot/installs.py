"""The two ways to install the app: on a server, and on one person's account."""

from typing import Any

import discord
from discord.app_commands import AppCommandContext, AppInstallationType

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
    create_events=True,
)
_NEEDS_USER_INSTALL = {
    "integration_types": AppInstallationType.USER,
    "contexts": AppCommandContext.PRIVATE_CHANNEL,
}


def server_advice(application_id: int) -> str:
    link = discord.utils.oauth_url(application_id, permissions=PERMISSIONS)
    return f"Invite the bot to a server: {link}"


def account_advice(application_id: int, *, user_install: bool) -> str:
    """One line for the host: the link that adds the app to an account, or how to get one."""
    if not user_install:
        return (
            "To play in group chats and on servers without the bot, tick User Install "
            "on the Developer Portal's Installation page, and restart the bot."
        )
    link = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    link += f"&integration_type={AppInstallationType.USER}"
    return f"Add it to your account, to play in any chat: {link}"


def without_user_install(command: dict[str, Any]) -> dict[str, Any]:
    """Discord refuses a command that names a kind of install which is off in the portal."""
    return command | {
        field: [each for each in command[field] if each != unwanted]
        for field, unwanted in _NEEDS_USER_INSTALL.items()
        if command.get(field)
    }
