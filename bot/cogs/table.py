"""/table and the More button, for whichever game is in the channel."""

from functools import partial

import discord

from bot.cogs import new_lobby
from bot.cogs.base import TableCog, on
from bot.cogs.command_names import command_group, say
from bot.delivery import pages
from bot.delivery.click import Click
from bot.locales import Words
from bot.screens import moderation, parts, table_controls
from bot.screens.parts import Screen
from bot.tables import guesses, hurrying, pausing, play, seats, votes
from bot.tables.model import Operation
from bot.tables.types import TableRefusal
from bot.tables.views import AnyView, Outcome, Refused, Update


class TableCommands(TableCog):
    table = command_group("table", anywhere=True)

    @table.command(name="show", description=say("command-table-show"))
    async def show_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.show)

    @table.command(name="join", description=say("command-table-join"))
    async def join_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.sit)

    @table.command(name="leave", description=say("command-table-leave"))
    async def leave_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, partial(self._leave, operation=seats.leave_unless_solo))

    @table.command(name="pause", description=say("command-table-pause"))
    async def pause_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.pause)

    @table.command(name="resume", description=say("command-table-resume"))
    async def resume_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.resume)

    @table.command(name="kick", description=say("command-table-kick"))
    async def kick_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.ask_kick)

    @table.command(name="stop", description=say("command-table-stop"))
    async def stop_command(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.ask_stop)

    @on("table.show")
    async def show(self, click: Click) -> None:
        update = await self.check(click, play.look)
        if update and await new_lobby.may_post(self.services, click):
            await self.updates.table_messages.repost(update.public, click)
            if click.custom_id.value:  # which answers the offer to end it
                await self.updates.panels.dismiss(click)

    @on("table.more")
    async def more(self, click: Click) -> None:
        click.expect_private_reply()
        moderator = click.request.moderator

        def draw(view: AnyView, words: Words) -> Screen:
            has_texts = self.services.games[view.game].has_texts
            buttons = moderation.buttons(view, words, moderator=moderator) if has_texts else None
            return table_controls.more(view, words, buttons, self.services.screens[view.game])

        if update := await self.check(click, play.look):
            await self.updates.show_note(click, update.own, draw, pages.always)

    @on("table.sit")
    async def sit(self, click: Click) -> None:
        await self.act(click, seats.sit)

    @on("table.take")
    async def take_over(self, click: Click) -> None:
        await self.act(click, partial(seats.sit, seat=int(click.choice)))

    @on("table.guess")
    async def guess(self, click: Click) -> None:
        await self._act_and_say(
            click, partial(guesses.guess, seat=int(click.choice)), "done-guessed"
        )

    @on("table.move-on")
    async def move_on(self, click: Click) -> None:
        """If somebody is still owed time, the host is told when the game will move on."""
        outcome, reply = await self.ask(click, hurrying.move_on), None
        if isinstance(outcome, Update) and outcome.public.prompt == click.request.prompt:
            view = outcome.public
            when = parts.countdown(view.deadline or 0)
            reply = parts.note(click.words("done-moving-on", when=when, paused=int(view.paused)))
        await self.updates.answer(click, outcome, reply)

    @on("table.more-time")
    async def more_time(self, click: Click) -> None:
        await self.act(click, hurrying.more_time)

    @on("table.leave")
    async def leave(self, click: Click) -> None:
        await self._leave(click, seats.leave_if_game_goes_on)

    @on("table.leave-and-end")
    async def leave_and_end(self, click: Click) -> None:
        await self._leave(click, seats.leave)

    @on("table.pause")
    async def pause(self, click: Click) -> None:
        await self._act_and_say(click, pausing.pause, "done-paused")

    @on("table.resume")
    async def resume(self, click: Click) -> None:
        if click.message_id and not click.on_private:  # the table shows that it worked
            await self.act(click, pausing.resume)
        else:
            await self._act_and_say(click, pausing.resume, "done-resumed")

    @on("table.ask-stop")
    async def ask_stop(self, click: Click) -> None:
        outcome = await self.ask(click, votes.may_stop)
        if await self._asked_to_confirm(click, outcome):
            return
        if update := await self.updates.accepted(click, outcome):
            await self._confirm(click, update.own, table_controls.confirm_stop)

    @on("table.stop")
    async def stop(self, click: Click) -> None:
        await self._vote(click, votes.propose, None)

    @on("table.keep")
    async def keep(self, click: Click) -> None:
        if update := await self.check(click, play.look):
            kept = parts.note(click.words("done-kept"))
            await self.updates.show_note(click, update.own, lambda *_: kept, in_place=True)

    @on("table.ask-kick")
    async def ask_kick(self, click: Click) -> None:
        await self.open_form(click, table_controls.kick_form, votes.may_remove)

    @on("table.kick")
    async def kick(self, click: Click) -> None:
        await self._vote(click, votes.propose, int(click.values["user"]))

    @on("table.agree")
    async def agree(self, click: Click) -> None:
        await self._vote(click, votes.agree, int(click.custom_id.value or 0) or None)

    @on("table.rematch")
    async def rematch(self, click: Click) -> None:
        await new_lobby.open_rematch(self.services, click, click.custom_id.table)

    async def _act_and_say(self, click: Click, operation: Operation, done: str) -> None:
        outcome = await self.ask(click, operation)
        await self.updates.answer(click, outcome, parts.note(click.words(done)))

    async def _leave(self, click: Click, operation: Operation) -> None:
        outcome = await self.ask(click, operation)
        if not await self._asked_to_confirm(click, outcome):
            done = "done-left-closed" if _has_closed(outcome) else "done-left"
            await self.updates.answer(click, outcome, parts.note(click.words(done)))

    async def _asked_to_confirm(self, click: Click, outcome: Outcome) -> bool:
        """The last person at a table is told what going would cost, and asked again."""
        match outcome:
            case Refused(TableRefusal.LAST_PERSON, own=view) if view:
                await self._confirm(click, view, table_controls.confirm_leaving)
                return True
        return False

    async def _confirm(self, click: Click, view: AnyView, question: pages.Draw) -> None:
        await self.updates.show_note(click, view, question, pages.always, in_place=True)

    async def _vote(self, click: Click, vote: votes.Vote, target: int | None) -> None:
        outcome = await self.ask(click, lambda table, who, now: vote(table, who, now, target))
        if not await self._asked_to_confirm(click, outcome):
            done = "done-stopped" if _has_closed(outcome) else "done-voted"
            await self.updates.answer(click, outcome, parts.note(click.words(done)))


def _has_closed(outcome: Outcome) -> bool:
    return isinstance(outcome, Update) and not outcome.public.status.is_open
