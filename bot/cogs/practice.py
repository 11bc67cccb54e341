"""The guided games. They keep nothing: a button holds the choices so far, and they are replayed."""

import hmac
import secrets
from dataclasses import replace

from bot.cogs.base import TableCog, on
from bot.decks import decks
from bot.delivery.click import Click
from bot.screens.address import Address
from bot.screens.elf import practice as elf_screens
from bot.screens.imp import forms
from bot.screens.imp import practice as imp_screens
from bot.screens.names import Names
from bot.screens.text import unescape
from bot.tables.terms import Computer, Person
from rules.elf import practice as elf
from rules.game import Refusal
from rules.imp import moves
from rules.imp import practice as imp
from rules.imp.cards import Side
from rules.imp.views import View

SEATS = 4


class Practice(TableCog):
    @on("elf.practice")
    async def elf(self, click: Click) -> None:
        chosen, _ = elf_screens.parse(value := click.address.value)
        await click.rewhisper(
            elf_screens.practice(elf.lesson(chosen), value, _names(click), click.words)
        )

    @on("imp.practice")
    async def imp(self, click: Click) -> None:
        at = (
            click.address
            if click.address.table
            else Address("imp.practice", click.request.id, value="imp")
        )
        typed = click.values.get("text", kept(click))
        game = await self._imp_lesson(click, at, typed)
        if isinstance(game, Refusal):
            reopen = replace(at, action="imp.practice-form")
            await click.rewhisper(forms.handed_back(game.value, typed or "", reopen, click.words))
        else:
            await click.rewhisper(imp_screens.practice(game, at, _names(click), click.words))

    @on("imp.practice-form")
    async def imp_form(self, click: Click) -> None:
        if not isinstance(game := await self._imp_lesson(click, click.address, None), Refusal):
            await click.open_form(imp_screens.form(game, click.address, kept(click), click.words))

    async def _imp_lesson(self, click: Click, at: Address, typed: str | None) -> View | Refusal:
        part, *choices = at.value.split(".")
        made: list[moves.Move] = []
        if part == "santa":
            made += [moves.Ask(Side(side)) for side in choices[:1]]
            made += [moves.Accuse(int(seat)) for seat in choices[1:]]
        elif choices:
            made.append(moves.Point(int(choices[0])))
            made += [] if typed is None else [moves.Draft(typed)]
            made += [moves.LockIn()] if choices[1:] else []
        names = tuple(_names(click).label(seat) for seat in range(SEATS))
        return imp.lesson(
            await self._seed(at.table), decks(), names, made, as_santa=part == "santa"
        )

    async def _seed(self, lesson: int) -> int:
        """Keyed, so that the number in a button does not tell who the Imp is."""
        key = await self.services.notes.keep("practice-key", secrets.token_hex())
        return int.from_bytes(hmac.digest(key.encode(), str(lesson).encode(), "sha256"))


def _names(click: Click) -> Names:
    learner = Person(click.user, click.request.name)
    return Names([learner, *map(Computer, range(1, SEATS))], click.words)


def kept(click: Click) -> str | None:
    """What was typed before, if the message that was clicked has kept it."""
    return unescape(click.text_of(forms.TYPED_ID)) or None
