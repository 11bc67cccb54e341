"""/imp, and the buttons of Weird Little Elf."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot.cogs.base import on
from bot.cogs.command_names import choices, command_group, say
from bot.cogs.game import PACES, GameCog
from bot.delivery.click import Click
from bot.delivery.pages import unchanged
from bot.games.imp import practice
from bot.games.imp.packs import card_writing
from bot.games.imp.screens import forms
from bot.games.imp.screens.guess_form import guess_form
from bot.games.imp.screens.log import log
from bot.games.imp.screens.options import WAYS
from bot.games.imp.screens.story import ImpTable
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.storage.errors import StorageError
from bot.tables import guesses, moderation, play
from bot.tables.model import Change, Operation, Request, Table
from bot.tables.types import Status, TableRefusal
from bot.tables.views import Refused, Update
from rules.game import PUBLIC, Refusal, TurnRefusal
from rules.imp import moves
from rules.imp.cards import Gesture, Side
from rules.imp.game import IMP
from rules.imp.moves import ImpRefusal
from rules.imp.views import Stage

REWORDABLE = (ImpRefusal.EMPTY, ImpRefusal.LONG_ANSWER, ImpRefusal.LONG_REMARK, ImpRefusal.REPEATED)


def _may(kind: type, otherwise: Refusal = TurnRefusal.NOT_YOUR_MOVE) -> Operation:
    return partial(play.may, kind=kind, otherwise=otherwise)


def _may_act(table: Table, request: Request, now: float) -> Change | Refusal:
    """Refuses only somebody who can make neither a remark nor a gesture."""
    gesturing = play.may(table, request, now, moves.MakeGesture)
    if isinstance(gesturing, Change):
        return gesturing
    return play.may(table, request, now, moves.Remark, ImpRefusal.NO_ACTS_LEFT)


def _may_write_answer(table: Table, request: Request, now: float) -> Change | Refusal:
    """Somebody who has answered already is given the time to reword it."""
    rewording = play.make(table, request, now, moves.Reword())
    return rewording if isinstance(rewording, Change) else _may(moves.Submit)(table, request, now)


def _may_guess(table: Table, request: Request, now: float) -> Change | Refusal:
    if table.status is not Status.PLAYING or table.seat_of(request.user) is not None:
        return play.may(table, request, now, moves.Guess, ImpRefusal.TOO_LATE_TO_GUESS)
    return Change(table) if _is_accusing(table) else ImpRefusal.TOO_LATE_TO_GUESS


def _is_accusing(table: Table) -> bool:
    return table.game.view(table.state, PUBLIC).stage is Stage.ACCUSING


def _guess(table: Table, request: Request, now: float, made: moves.Guess) -> Change | Refusal:
    if table.seat_of(request.user) is not None:
        return play.make(table, request, now, made)
    if made.round != table.game.chapter(table.state):
        return ImpRefusal.TOO_LATE_TO_GUESS
    return guesses.guess(table, request, now, made.suspect, made.funniest)


def _is_chatting(view: ImpTable) -> bool:
    return view.play.chatting


class ImpCog(GameCog):
    game = IMP
    group = command_group(IMP.name, anywhere=True)

    @group.command(description=say("command-imp-start"))
    @app_commands.describe(way=say("imp-about-way"), two_imps=say("imp-about-two"))
    @app_commands.choices(way=choices({way: f"imp-way-{way}" for way in WAYS}))
    @app_commands.describe(rules=say("imp-about-rules"))
    @app_commands.choices(
        rules=choices({kind.value: f"imp-rules-{kind}" for kind in moves.Subtlety})
    )
    @app_commands.describe(themes=say("imp-about-themes"))
    @app_commands.choices(
        themes=choices({each.value: f"imp-themes-{each}" for each in moves.Themes})
    )
    @app_commands.describe(pace=say("pace-about"))
    @app_commands.choices(pace=PACES)
    async def start(
        self,
        interaction: discord.Interaction,
        way: str | None = None,
        two_imps: bool | None = None,
        pace: str | None = None,
        rules: str | None = None,
        themes: str | None = None,
    ) -> None:
        voice, subtlety = way and way == "voice", rules and moves.Subtlety(rules)
        await self.open_lobby(
            interaction,
            IMP,
            pace,
            voice=voice,
            two_imps=two_imps,
            rules=subtlety,
            themes=themes and moves.Themes(themes),
        )

    @group.command(description=say("command-imp-suggest"))
    async def suggest(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, partial(card_writing.invite, self.services))

    @on("imp.practice")
    async def practise(self, click: Click) -> None:
        await practice.show(click, self.services.key_values)

    @on("imp.practice-form")
    async def practice_form(self, click: Click) -> None:
        await practice.open_form(click, self.services.key_values)

    @on("imp.chant")
    async def chant(self, click: Click) -> None:
        await self.play(click, moves.Chant())

    @on("imp.pointing")
    async def show_targets(self, click: Click) -> None:
        await self.show_panel(click, _may(moves.Point))

    @on("imp.point-at")
    async def point_at(self, click: Click) -> None:
        await self.play(click, moves.Point(int(click.custom_id.value or click.values["seat"])))

    @on("imp.ask")
    async def read_card(self, click: Click) -> None:
        await self.show_panel(click, _may(moves.Ask))

    @on("imp.side")
    async def side(self, click: Click) -> None:
        await self.play(click, moves.Ask(Side(click.custom_id.value)))

    @on("imp.answer")
    async def answer(self, click: Click) -> None:
        if await self._may_answer(click):
            form = partial(forms.answer_form, typed=click.kept_text)
            await self.open_form(click, form, _may_write_answer)

    @on("imp.draft")
    async def draft(self, click: Click) -> None:
        if await self._may_answer(click):
            text, reopen = click.values["text"], replace(click.custom_id, action="imp.answer")
            await self._play_typed(click, [moves.Submit(text)], text, reopen)

    @on("imp.lock")
    async def lock_in(self, click: Click) -> None:
        if await self._may_answer(click):
            await self.play(click, moves.LockIn())

    @on("imp.answered")
    async def answered(self, click: Click) -> None:
        await self.play(click, moves.SayAloud())

    @on("imp.act")
    async def open_act_form(self, click: Click) -> None:
        form = partial(
            forms.remark_form,
            typed=click.kept_text,
            gesture=click.custom_id.value,
            may_write=click.may_write,
        )
        await self.open_form(click, form, _may_act)

    @on("imp.say")
    async def say_remark(self, click: Click) -> None:
        text, gesture = click.values.get("text", ""), click.values.get("gesture", "")
        made: list[moves.Move] = [moves.Remark(text)] if text or not gesture else []
        made += [moves.MakeGesture(Gesture(gesture))] if gesture else []
        reopen = replace(click.custom_id, action="imp.act", value=gesture)
        await self._play_typed(click, made, text, reopen)

    @on("imp.log")
    async def log(self, click: Click) -> None:
        if update := await self.check(click, play.look):
            page = int(click.custom_id.value)
            await self.updates.show_note(
                click,
                update.own,
                lambda view, words: log(view, page, words),
                unchanged(update.own, lambda view: view.play.number),
                in_place=True,
            )

    @on("imp.name")
    async def name_suspect(self, click: Click) -> None:
        """From the accuser it is an accusation, and from anyone else the start of a side guess."""
        view = await self.tables.look(click.custom_id.table, click.user)
        if view and view.prompt == click.request.prompt and view.seat not in view.awaited:
            await self.open_form(click, partial(guess_form, chosen=click.choice), _may_guess)
        else:
            await self.play(click, moves.Accuse(int(click.choice)))

    @on("imp.guess")
    async def open_guess_form(self, click: Click) -> None:
        """The accuser's guess is their accusation."""
        view = await self.tables.look(click.custom_id.table, click.user)
        if view and view.seat in view.awaited:
            await self.open_form(
                click, forms.accuse_form, _may(moves.Accuse, ImpRefusal.TOO_LATE_TO_GUESS)
            )
        else:
            await self.open_form(click, guess_form, _may_guess)

    @on("imp.guessed")
    async def guess(self, click: Click) -> None:
        funniest = click.values.get("funniest")
        made = moves.Guess(
            int(click.custom_id.value),
            int(click.values["seat"]),
            int(funniest) if funniest else None,
        )
        outcome = await self.ask(click, partial(_guess, made=made))
        receipt = None
        if isinstance(outcome, Update) and outcome.own.seat is None:  # a spectator has no panel
            late = int(made.suspect not in outcome.own.suspects)
            receipt = parts.note(click.words("imp-guess-noted", late=late))
        await self.updates.answer(click, outcome, receipt)

    @on("imp.sure")
    async def sure(self, click: Click) -> None:
        await self.play(click, moves.Accuse(int(click.custom_id.value or click.values["seat"])))

    @on("imp.dispute")
    async def dispute(self, click: Click) -> None:
        if not (update := await self.check(click, play.as_player)):
            return
        if update.public.play.stage is Stage.OBJECTING:
            await self.play(click, moves.Object())
        else:  # as release 98f04ce labelled the ballot
            await self.ballot(click)

    @on("imp.vote")
    async def vote(self, click: Click) -> None:
        choice = click.custom_id.value or click.values["obeyed"]
        await self.play(click, moves.Vote(obeyed=choice == "1"))

    # Only earlier releases posted the rest.

    @on("imp.point")
    async def point(self, click: Click) -> None:
        await self.open_form(click, forms.point_form, _may(moves.Point))

    @on("imp.accuse")
    async def accuse(self, click: Click) -> None:
        await self.open_form(click, forms.accuse_form, _may(moves.Accuse))

    @on("imp.ballot")
    async def ballot(self, click: Click) -> None:
        await self.open_form(click, forms.ballot_form, _may(moves.Vote, ImpRefusal.ELVES_ONLY))

    @on("imp.remark")
    async def remark(self, click: Click) -> None:
        await self.open_act_form(click)

    @on("imp.gesture")
    async def gesture(self, click: Click) -> None:
        await self.play(click, moves.MakeGesture(Gesture(click.choice)))

    @on("imp.suspect")
    async def suspect(self, click: Click) -> None:
        form = partial(forms.accuse_form, chosen=click.choice)
        await self.open_form(click, form, _may(moves.Accuse))

    async def _may_answer(self, click: Click) -> bool:
        """Someone who may not write here says nothing, so that the table need not wait for them."""
        if not click.may_write:
            outcome = await self.ask(click, partial(moderation.keep_silent, kind=moves.Submit))
            await self.updates.answer(click, outcome, parts.note(click.words("imp-muted")))
        return click.may_write

    async def _play_typed(
        self, click: Click, made: Sequence[moves.Move], typed: str, reopen: CustomId
    ) -> None:
        """What was typed is handed back if it is refused, with a button that reopens its form."""
        try:
            outcome = await self.ask(click, partial(play.make_all, moves=made))
        except StorageError:
            unsaved = forms.handed_back("refused-storage", typed, reopen, click.words)
            return await self.updates.panels.note(click, unsaved)
        is_draft = isinstance(made[0], moves.Submit)
        if is_draft and isinstance(outcome, Refused) and outcome.reason is TableRefusal.MOVED_ON:
            return await self.updates.panels.note(click, forms.too_late(typed, click.words))
        if not (isinstance(outcome, Refused) and outcome.reason in REWORDABLE and outcome.own):
            # An answer's receipt has Reword, so it must come even if the last panel was dismissed.
            return await self.updates.answer(click, outcome, with_panel=is_draft)
        refusal = forms.handed_back(outcome.reason.value, typed, reopen, click.words)
        lasts = None if is_draft else _is_chatting
        return await self.updates.show_note(click, outcome.own, lambda *_: refusal, lasts)
