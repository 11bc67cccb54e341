"""/elf, and Elf's buttons."""

from functools import partial

import discord
from discord import app_commands

from bot.cogs.base import on
from bot.cogs.command_names import choices, command_group, say
from bot.cogs.game import PACES, GameCog
from bot.delivery import pages
from bot.delivery.click import Click
from bot.games.elf import practice
from bot.games.elf.screens import forms, hand, replay, talk
from bot.tables import play
from rules.elf import moves
from rules.elf.cards import Card
from rules.elf.game import ELF


class ElfCog(GameCog):
    game = ELF
    group = command_group(ELF.name, anywhere=True)

    @group.command(description=say("command-elf-start"))
    @app_commands.describe(
        jokers=say("elf-about-jokers"),
        third_card=say("elf-about-third"),
        skipping=say("elf-about-skipping"),
    )
    @app_commands.choices(
        jokers=[app_commands.Choice(name=str(n), value=n) for n in moves.EXTRA_JOKERS]
    )
    @app_commands.choices(
        third_card=choices({value: f"elf-choice-third-{value}" for value in ("usual", "any")})
    )
    @app_commands.describe(pace=say("pace-about"))
    @app_commands.choices(pace=PACES)
    async def start(
        self,
        interaction: discord.Interaction,
        jokers: int | None = None,
        third_card: str | None = None,
        skipping: bool | None = None,
        pace: str | None = None,
    ) -> None:
        any_third = third_card and third_card == "any"
        await self.open_lobby(
            interaction, ELF, pace, jokers=jokers, third_card_any=any_third, skipping=skipping
        )

    @on("elf.practice")
    async def practise(self, click: Click) -> None:
        await practice.show(click)

    @on("elf.card")
    async def choose_card(self, click: Click) -> None:
        place, _, more = click.custom_id.value.partition(".")
        page = partial(hand.claiming, place=int(place), every_claim=bool(more))
        await self.open_page(click, page, partial(play.may, kind=moves.Give))

    @on("elf.claim")
    async def claim(self, click: Click) -> None:
        # The button names a place in the hand, since a custom id may hold no secret.
        if update := await self.check(click, partial(play.may, kind=moves.Give)):
            await self.play(click, hand.given(update.own, click.custom_id.value))

    @on("elf.offer")
    async def offer(self, click: Click) -> None:
        await self.open_form(click, forms.offer_form, partial(play.may, kind=moves.Give))

    @on("elf.give")
    async def give(self, click: Click) -> None:
        card = Card(int(click.values["card"].partition(".")[0]))
        said = click.values.get("claim")
        claim = None if said is None else card if said == hand.TRUTH else Card(int(said))
        await self.play(click, moves.Give(card, claim))

    @on("elf.take")
    async def take(self, click: Click) -> None:
        first = click.custom_id.value == "1"
        await self.play(click, moves.TakeFirst() if first else moves.TakeSecond())

    @on("elf.ask")
    async def ask_again(self, click: Click) -> None:
        await self.play(click, moves.AskAgain())

    @on("elf.skip")
    async def skip(self, click: Click) -> None:
        await self.open_form(click, forms.skip_form, partial(play.may, kind=moves.AskToSkip))

    @on("elf.skip-to")
    async def skip_to(self, click: Click) -> None:
        await self.play(click, moves.AskToSkip(int(click.values["seat"])))

    @on("elf.consent")
    async def consent(self, click: Click) -> None:
        await self.play(click, moves.AnswerSkip(agree=click.custom_id.value == "1"))

    @on("elf.talk")
    async def choose_what_to_say(self, click: Click) -> None:
        if update := await self.check(click, play.as_player):
            page = partial(talk.page, verb=click.custom_id.value)
            lasts = pages.unchanged(update.own, talk.turn)
            await self.updates.show_page(click, update.own, page, lasts)

    @on("elf.have")
    async def have(self, click: Click) -> None:
        await self.play(click, moves.SayHave(_said(click)))

    @on("elf.need")
    async def need(self, click: Click) -> None:
        await self.play(click, moves.SayNeed(_said(click)))

    @on("elf.notebook")
    async def notebook(self, click: Click) -> None:
        if update := await self.check(click, play.as_player):
            await self.updates.show_note(click, update.own, replay.notebook, pages.always)

    @on("elf.call")
    async def call(self, click: Click) -> None:
        await self.play(click, moves.VoteToCall(wanted=click.custom_id.value == "1"))


def _said(click: Click) -> Card | None:
    said = click.custom_id.value or click.choice  # earlier versions posted a menu
    return None if said == talk.NOTHING else Card(int(said))
