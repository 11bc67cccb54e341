"""/elf-admin schedule and /elf-admin nights: an owner schedules, changes and cancels nights."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

import discord
from babel.dates import format_date, get_day_names
from discord import app_commands
from discord.ext import commands

from bot.cogs import new_lobby
from bot.cogs.base import on
from bot.cogs.command_names import choices, say
from bot.cogs.owners import OwnersCog, admin_group
from bot.delivery import places
from bot.delivery.click import Click
from bot.locales import Words
from bot.nights import venue
from bot.nights.cog import GAME_CHOICES, PACE_CHOICES
from bot.nights.model import FEWEST_MINUTES, MOST_GAMES, MOST_MINUTES, USUAL_GAMES, Plan
from bot.nights.schedule import messages, model, obstacles, reading, screens, zones
from bot.nights.schedule.cog import clicked
from bot.nights.schedule.model import Schedule, ScheduleRefusal, Timing
from bot.nights.schedule.scheduler import Scheduler
from bot.nights.schedule.screens import AUTOMATIC, IN_TURN, ONCE, TYPED_ROOM, WEEKLY
from bot.nights.schedule.service import Attempt
from bot.screens import notices, parts
from bot.screens.parts import Screen
from bot.services import Services
from bot.tables.types import Pace

MOST_CHOICES = 25
REPEAT_CHOICES = choices({each: f"schedule-choice-{each}" for each in (WEEKLY, ONCE)})

Choices = list[app_commands.Choice[str]]


class ScheduleAdminCog(OwnersCog):
    admin = admin_group()

    def __init__(self, services: Services, scheduler: Scheduler) -> None:
        super().__init__(services)
        self._scheduler = scheduler
        self._schedules = scheduler.schedules
        self._games = list(scheduler.nights.contests)

    @admin.command(name="schedule", description=say("command-elf-admin-schedule"))
    @app_commands.describe(
        day=say("schedule-about-day"),
        time=say("schedule-about-time"),
        zone=say("schedule-about-zone"),
        repeat=say("schedule-about-repeat"),
        game=say("night-about-game"),
        games=say("night-about-games"),
        pace=say("night-about-pace"),
        minutes=say("night-about-minutes"),
    )
    @app_commands.choices(repeat=REPEAT_CHOICES, game=GAME_CHOICES, pace=PACE_CHOICES)
    async def schedule_command(
        self,
        interaction: discord.Interaction,
        day: app_commands.Range[str, 1, TYPED_ROOM],
        time: app_commands.Range[str, 1, TYPED_ROOM],
        zone: app_commands.Range[str, 1, TYPED_ROOM],
        repeat: str,
        game: str = IN_TURN,
        games: app_commands.Range[int, 1, MOST_GAMES] = USUAL_GAMES,
        pace: str = Pace.QUICK.value,
        minutes: app_commands.Range[int, FEWEST_MINUTES, MOST_MINUTES] | None = None,
    ) -> None:
        typed = {"day": day, "time": time, "zone": zone, "repeat": repeat}
        plan = Plan(self._named(game), games, Pace(pace), minutes)
        await self.run(interaction, partial(self._add, typed=typed, plan=plan))

    @schedule_command.autocomplete("day")
    async def suggest_days(self, interaction: discord.Interaction, typed: str) -> Choices:
        words = await self._words(interaction)
        locale = reading.locale(words.language)
        weekdays = [name.capitalize() for name in get_day_names("wide", locale=locale).values()]
        names = [*weekdays, words("schedule-today"), words("schedule-tomorrow")]
        found = {name: name for name in names if reading.plain(typed) in reading.plain(name)}
        today = datetime.fromtimestamp(self.services.clock.now(), UTC).date()
        if not found and (date := reading.day(typed, today)):
            # What was typed is kept, since the day may be another in the zone that comes next.
            found = {format_date(date, "full", locale): typed[:TYPED_ROOM]}
        return [app_commands.Choice(name=name, value=value) for name, value in found.items()]

    @schedule_command.autocomplete("zone")
    async def suggest_zones(self, interaction: discord.Interaction, typed: str) -> Choices:
        language, found = (await self._words(interaction)).language, zones.suggest(typed)
        upcoming = await self._schedules.upcoming(interaction.guild_id or 0)
        used = [each.timing.zone for each in upcoming if each.timing.zone in found or not typed]
        return [
            app_commands.Choice(name=zones.label(zone, language), value=zone)
            for zone in list(dict.fromkeys(used + found))[:MOST_CHOICES]
        ]

    @admin.command(name="nights", description=say("command-elf-admin-nights"))
    async def nights_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.manage)

    @on("schedule.manage")
    async def manage(self, click: Click) -> None:
        await self._show(click, clicked(click))

    @on("schedule.ask-when")
    async def ask_when(self, click: Click) -> None:
        if schedule := await self._find(click):
            earlier = {name: click.kept(place) for place, name in enumerate(screens.TYPED)}
            earlier["repeat"] = click.custom_id.value
            await click.open_form(screens.when_form(schedule, earlier, click.words))

    @on("schedule.when")
    async def change_when(self, click: Click) -> None:
        if isinstance(timing := self._timing(click.values, click.words), Timing):
            await self._edit(click, partial(model.moved, timing=timing))
        else:
            await self._reply(
                click, screens.refused_when(clicked(click), click.values, timing, click.words)
            )

    @on("schedule.ask-games")
    async def ask_games(self, click: Click) -> None:
        if schedule := await self._find(click):
            await click.open_form(screens.games_form(schedule, self._games, click.words))

    @on("schedule.games")
    async def change_games(self, click: Click) -> None:
        chosen = click.values
        minutes = None if chosen["minutes"] == AUTOMATIC else int(chosen["minutes"])
        plan = Plan(
            self._named(chosen["game"]), int(chosen["games"]), Pace(chosen["pace"]), minutes
        )
        await self._edit(click, lambda old, _: replace(old, plan=plan))

    @on("schedule.ask-cancel")
    async def ask_cancel(self, click: Click) -> None:
        if schedule := await self._find(click):
            await self._reply(click, screens.confirm_cancelling(schedule, click.words))

    @on("schedule.cancel")
    async def cancel(self, click: Click) -> None:
        await self._edit(click, model.cancelled)

    @on("schedule.skip")
    async def skip(self, click: Click) -> None:
        def skipping(schedule: Schedule, now: float) -> Schedule | ScheduleRefusal:
            is_meant = schedule.timing.local.toordinal() == click.custom_id.prompt
            return model.skipped(schedule, now) if is_meant else ScheduleRefusal.MOVED_ON

        await self._edit(click, skipping, "schedule-week-off")

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for schedule in await self._schedules.upcoming(channel.guild.id):
            self._scheduler.wake(schedule.id)

    async def _add(self, click: Click, typed: Mapping[str, str], plan: Plan) -> None:
        interaction, words = click.interaction, click.words
        obstacle = venue.obstacle(interaction.channel, interaction.app_permissions, words)
        if obstacle or not plan.games:
            return await self._reply(click, parts.note(obstacle or words("refused-unknown")))
        settings = await self.services.servers.settings(click.guild)
        if not await new_lobby.is_fit_for_games(self.services, click, settings):
            return None
        if not isinstance(timing := self._timing(typed, words), Timing):
            return await self._reply(click, parts.note(timing))
        new = Schedule(interaction.id, click.guild, click.channel, plan, timing, interaction.id)
        if not isinstance(added := await self._schedules.add(new), Schedule):
            return await self._reply(click, parts.note(screens.refusal(added, words)))
        self._scheduler.wake(added.id)
        return await self._show(click, added.id, words("schedule-added"))

    async def _edit(self, click: Click, attempt: Attempt, done: str = "schedule-changed") -> None:
        outcome = await self._schedules.edit(click.guild, clicked(click), attempt)
        if not isinstance(outcome, Schedule):
            await self._refuse(click, outcome)
            return
        self._scheduler.wake(outcome.id)
        if outcome.is_over:
            await self._reply(
                click, screens.with_way_back(click.words("schedule-cancelled"), 0, click.words)
            )
        else:
            await self._show(click, outcome.id, click.words(done))

    async def _refuse(self, click: Click, reason: ScheduleRefusal) -> None:
        text = screens.refusal(reason, click.words)
        await self._reply(click, screens.with_way_back(text, clicked(click), click.words))

    async def _find(self, click: Click) -> Schedule | None:
        """With None, the click has had its answer."""
        for schedule in await self._schedules.upcoming(click.guild):
            if schedule.id == clicked(click):
                return schedule
        await self._refuse(click, ScheduleRefusal.GONE)
        return None

    async def _show(self, click: Click, wanted: int, news: str | None = None) -> None:
        """That schedule, or else the soonest."""
        upcoming = await self._schedules.upcoming(click.guild)
        shown = min(upcoming, key=lambda each: each.id != wanted, default=None)
        screen = screens.for_owner(
            shown,
            upcoming,
            click.words,
            news=news,
            warnings=await self._warnings(click, shown) if shown else (),
            askers=len(await self._schedules.store.askers(shown.id)) if shown else 0,
        )
        await self._reply(click, screen)

    async def _warnings(self, click: Click, schedule: Schedule) -> list[str]:
        """The most pressing first."""
        guild, words, found = click.interaction.client.get_guild(click.guild), click.words, []
        if guild is None or guild.unavailable:
            return []
        settings = await self.services.servers.settings(click.guild)
        if trouble := obstacles.trouble(guild, schedule.channel, settings) or schedule.trouble:
            missing = obstacles.missing_permissions(guild, schedule.channel)
            if missing or trouble is not model.Trouble.PERMISSIONS:
                found.append(messages.cause(trouble, schedule.channel, missing, words))
        if schedule.missed:
            found.append(
                messages.skipped(schedule.missed.starts_at, schedule.missed.trouble, words)
            )
        if not places.may_create_events(guild):
            needs = notices.permission_names(["create_events"], words)
            found.append(words("schedule-no-event", permissions=needs))
        elif not schedule.wants_event:
            found.append(words("schedule-event-lost"))
        return found

    def _timing(self, typed: Mapping[str, str], words: Words) -> Timing | str:
        """Or else what is wrong with it."""
        if len(found := zones.find(typed["zone"])) != 1:
            return screens.unclear_zone(found, words)
        if zones.follows_a_time(typed["time"]):
            return words("schedule-refused-zone-in-time")
        now, is_weekly = self.services.clock.now(), typed["repeat"] == WEEKLY
        timing = reading.timing(typed["day"], typed["time"], found[0], now, is_weekly=is_weekly)
        return timing if isinstance(timing, Timing) else screens.refusal(timing, words)

    def _named(self, game: str) -> tuple[str, ...]:
        return tuple(name for name in self._games if game in (name, IN_TURN))

    async def _words(self, interaction: discord.Interaction) -> Words:
        await self.services.choose_words(click := Click(interaction))
        return click.words

    async def _reply(self, click: Click, screen: Screen) -> None:
        await self.updates.panels.note(click, screen, in_place=True)
