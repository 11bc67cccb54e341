"""/elf-night, and the buttons that everybody at a night has."""

from typing import Any

import discord
from discord import app_commands

from bot import games
from bot.cogs import new_lobby
from bot.cogs.base import on
from bot.cogs.command_names import choices, command_group, say
from bot.delivery import channels, places
from bot.delivery.click import Click
from bot.locales import catalog
from bot.nights import course, entries, export, venue
from bot.nights.base_cog import NightsCog
from bot.nights.model import (
    FEWEST_MINUTES,
    MOST_GAMES,
    MOST_MINUTES,
    USUAL_GAMES,
    Night,
    NightRefusal,
    Plan,
)
from bot.nights.screens import pings, private
from bot.screens import notices, parts
from bot.screens.parts import Screen
from bot.tables.types import Pace

IN_TURN = "all"
GAME_CHOICES = choices({IN_TURN: "night-choice-all", **{n: f"{n}-title" for n in games.NAMES}})
PACE_CHOICES = choices({pace.value: f"pace-{pace}" for pace in (Pace.QUICK, Pace.RELAXED)})


class NightCog(NightsCog):
    night = command_group("elf-night")

    async def cog_load(self) -> None:
        self.services.reservations.append(self._reservation)
        self.services.exports["nights"] = self._export

    @night.command(name="start", description=say("command-elf-night-start"))
    @app_commands.describe(
        game=say("night-about-game"),
        games=say("night-about-games"),
        pace=say("night-about-pace"),
        minutes=say("night-about-minutes"),
    )
    @app_commands.choices(game=GAME_CHOICES, pace=PACE_CHOICES)
    async def start_command(
        self,
        interaction: discord.Interaction,
        game: str = IN_TURN,
        games: app_commands.Range[int, 1, MOST_GAMES] = USUAL_GAMES,
        pace: str = Pace.QUICK.value,
        minutes: app_commands.Range[int, FEWEST_MINUTES, MOST_MINUTES] | None = None,
    ) -> None:
        names = tuple(name for name in self.nights.contests if game in (name, IN_TURN))
        async with self.services.handling(interaction) as click:
            await self._open(click, Plan(names, games, Pace(pace), minutes))

    @night.command(name="show", description=say("command-elf-night-show"))
    async def show_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.show)

    @night.command(name="join", description=say("command-elf-night-join"))
    async def join_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.join)

    @night.command(name="leave", description=say("command-elf-night-leave"))
    async def leave_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.leave)

    @on("night.again")
    async def again(self, click: Click) -> None:
        """A second tap, or somebody else's, joins the night that the first has opened."""
        if old := await self.find(click):
            await self._open(click, old.plan, joins=True)

    @on("night.join")
    async def join(self, click: Click) -> None:
        click.expect_private_reply()
        if night := await self.apply(click, entries.join):
            await self.show_mine(click, night)
            await self._remove_second_board(click, night)

    @on("night.leave")
    async def leave(self, click: Click) -> None:
        if not (night := await self.find(click)):
            return
        if _is_at_a_table(night, click.user) and not click.custom_id.value:
            await self.reply(click, private.confirm_leaving(night, click.words))
        elif night := await self.apply(click, entries.leave):
            await self.show_mine(click, night)

    @on("night.mine")
    async def mine(self, click: Click) -> None:
        if night := await self.find(click):
            await self.show_mine(click, night)
            await self._remove_second_board(click, night)

    @on("night.standings")
    async def standings(self, click: Click) -> None:
        if night := await self.find(click):
            number = int(click.custom_id.value or 0) or None
            await self.reply(click, private.page(night, click.user, number, click.words))

    @on("night.rules")
    async def rules(self, click: Click) -> None:
        if night := await self.find(click):
            await self.reply(click, private.rules(night, click.words))

    @on("night.show")
    async def show(self, click: Click) -> None:
        """The board comes down, unless it would bury a table or could not be seen from here."""
        if not (night := await self.find(click)):
            return
        if click.channel != night.channel or await self.tables.store.open_in(night.channel):
            await self.show_mine(click, night)
        else:
            await self.nights.change(night.id, course.move_board)

    async def _open(self, click: Click, plan: Plan, *, joins: bool = False) -> None:
        services, words = self.services, click.words
        settings = await services.servers.settings(click.guild)
        if not await self._may_open(click, plan):
            return
        language = click.server_language(settings)
        night = await self.nights.open(click.guild, click.channel, language, plan, click.request)
        if not isinstance(night, Night):
            other = await self.nights.look(await self.nights.store.open_in(click.channel))
            if joins and other and (joined := await self._join(click, other)):
                await self.show_mine(click, joined)
            else:
                await self.reply(click, private.refusal(night, other, words))
            return
        if not click.interaction.app_permissions.attach_files:
            needs = notices.permission_names(["attach_files"], words)
            await self.reply(click, parts.note(words("night-no-picture", permissions=needs)))
        if role := places.without_the_deleted(settings, click.interaction.guild).role:
            text = pings.sign_up_is_open(role, catalog(language))
            await self.updates.pings.ping_role(night.channel, role, text)

    async def _join(self, click: Click, night: Night) -> Night | None:
        joined = await self.nights.change(
            night.id, lambda night, now: entries.join(night, click.request, now)
        )
        return joined if isinstance(joined, Night) else None

    async def _may_open(self, click: Click, plan: Plan) -> bool:
        interaction, words = click.interaction, click.words
        settings = await self.services.servers.settings(click.guild)
        obstacle = venue.obstacle(interaction.channel, interaction.app_permissions, words)
        if not plan.games:
            obstacle = words("refused-unknown")
        elif not (obstacle or click.may_write):
            obstacle = words("night-refused-muted")
        if obstacle:
            await self.reply(click, parts.note(obstacle))
            return False
        return await new_lobby.is_fit_for_games(self.services, click, settings)

    async def _reservation(self, click: Click) -> Screen | None:
        """A night needs its channel and its threads for its own tables."""
        parent = getattr(click.interaction.channel, "parent_id", None)
        night = await self.nights.look(await self.nights.store.open_in(parent or click.channel))
        if night and click.channel in (night.channel, *night.threads.values()):
            return private.refusal(NightRefusal.CHANNEL_BUSY, night, click.words)
        return None

    async def _export(self, rows: dict[str, list[dict[str, Any]]], user: int) -> list[Any]:
        nights = [await self.nights.look(row["night_id"]) for row in rows["night_players"]]
        return [export.part_played(night, user) for night in nights if night]

    async def _remove_second_board(self, click: Click, night: Night) -> None:
        """A crash between posting a board and saving it can leave one behind."""
        clicked, board = click.message_id, night.board
        is_on_a_board = clicked and not click.on_private and not click.custom_id.value
        if (
            clicked
            and is_on_a_board
            and not board.must_move
            and board.message not in (None, clicked)
        ):
            channel = click.interaction.client.get_partial_messageable(click.channel)
            await channels.delete(channel, clicked, None, self.services.clock)


def _is_at_a_table(night: Night, user: int) -> bool:
    entrant = night.entrant(user)
    if entrant is None or entrant.number in night.out:
        return False
    return night.unfinished_match_of(entrant.number) is not None
