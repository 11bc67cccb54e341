"""Sends players' reports to a server's moderators: each text once, and a few for each player."""

from enum import StrEnum

import discord
from cachetools import TTLCache

from bot.clock import Clock
from bot.delivery import channels
from bot.delivery.faults import best_effort
from bot.delivery.tokens import NO_MENTIONS

REPORTS_A_PLAYER, REPORT_SECONDS = 3, 10 * 60
REMEMBERED, TEXT_SECONDS = 2000, 24 * 60 * 60


class Result(StrEnum):
    """Each value is the key of a message in the catalog."""

    SENT = "report-sent"
    ALREADY_SENT = "report-already-sent"
    TOO_MANY = "report-too-many"
    FAILED = "report-failed"
    NO_CHANNEL = "report-no-channel"


def can_post(guild: discord.Guild | None, channel_id: int) -> bool:
    """True also when the bot has not been told enough about the server to know."""
    if guild is None or guild.unavailable or guild.me is None:
        return True
    channel = guild.get_channel(channel_id)
    may = channel.permissions_for(guild.me) if channel else discord.Permissions.none()
    return may.view_channel and may.send_messages


class Reports:
    def __init__(self, clock: Clock) -> None:
        self._counts: TTLCache[tuple[int, int], int] = TTLCache(
            REMEMBERED, REPORT_SECONDS, clock.now
        )
        self._sent: TTLCache[str, None] = TTLCache(REMEMBERED, TEXT_SECONDS, clock.now)

    async def send(
        self, interaction: discord.Interaction, channel_id: int | None, about: str, report: str
    ) -> Result:
        """`about` is the same for every report of one text."""
        if channel_id is None:
            return Result.NO_CHANNEL
        if (about := f"{channel_id}/{about}") in self._sent:
            return Result.ALREADY_SENT
        if not can_post(interaction.guild, channel_id):
            return Result.FAILED
        player = (interaction.guild_id or 0, interaction.user.id)
        if (count := self._counts.get(player, 0)) >= REPORTS_A_PLAYER:
            return Result.TOO_MANY
        self._counts[player] = count + 1  # even if it fails: Discord counts refused requests
        async with best_effort("send a report"):
            # The nonce makes one message of two reports that are sent at the same moment.
            await interaction.client.get_partial_messageable(channel_id).send(
                report, nonce=channels.nonce(about), allowed_mentions=NO_MENTIONS
            )
            self._sent[about] = None
            return Result.SENT
        return Result.FAILED
