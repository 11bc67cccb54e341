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


def server_invite(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def without_user_install(command: dict[str, Any]) -> dict[str, Any]:
    """Discord refuses a command that names a kind of install which is off in the portal."""
    return command | {
        field: [each for each in command[field] if each != unwanted]
        for field, unwanted in _NEEDS_USER_INSTALL.items()
        if command.get(field)
    }
