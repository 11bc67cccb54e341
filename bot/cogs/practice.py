"""The guided games. They keep nothing: a button holds the choices so far, which are replayed."""

import hmac
import secrets
from dataclasses import replace

from bot.decks import decks
from bot.delivery.click import Click
from bot.screens.address import Address
from bot.screens.elf import practice as elf_screens
from bot.screens.imp import forms
from bot.screens.imp import practice as imp_screens
from bot.screens.names import Names
from bot.storage.notes import Notes
from bot.tables.terms import Computer, Person
from rules.elf import practice as elf_rules
from rules.game import Refusal
from rules.imp import moves
from rules.imp import practice as imp_rules
from rules.imp.cards import Side
from rules.imp.views import View

SEATS = 4


async def elf(click: Click) -> None:
    value = click.address.value
    lesson = elf_rules.lesson(elf_screens.parse(value)[0])
    await click.rewhisper(elf_screens.practice(lesson, value, _names(click), click.words))


async def imp(click: Click, notes: Notes) -> None:
    first = Address("imp.practice", click.request.id, value="imp")
    at = click.address if click.address.table else first
    typed = click.values.get("text", click.kept_text)
    game = await _imp_lesson(click, notes, at, typed)
    if isinstance(game, Refusal):
        reopen = replace(at, action="imp.practice-form")
        await click.rewhisper(forms.handed_back(game.value, typed or "", reopen, click.words))
    else:
        await click.rewhisper(imp_screens.practice(game, at, _names(click), click.words))


async def imp_form(click: Click, notes: Notes) -> None:
    if not isinstance(game := await _imp_lesson(click, notes, click.address, None), Refusal):
        await click.open_form(imp_screens.form(game, click.address, click.kept_text, click.words))


async def _imp_lesson(click: Click, notes: Notes, at: Address, typed: str | None) -> View | Refusal:
    part, *choices = at.value.split(".")
    made: list[moves.Move] = []
    if part == "santa":
        made += [moves.Ask(Side(side)) for side in choices[:1]]
        made += [moves.Accuse(int(seat)) for seat in choices[1:]]
    elif choices:
        made.append(moves.Point(int(choices[0])))
        made += [] if typed is None else [moves.Draft(typed)]
        made += [moves.LockIn()] if choices[1:] else []
    # Keyed, so that the number in a button does not tell who the Imp is.
    key = await notes.keep("practice-key", secrets.token_hex())
    seed = int.from_bytes(hmac.digest(key.encode(), str(at.table).encode(), "sha256"))
    names = tuple(map(_names(click).label, range(SEATS)))
    return imp_rules.lesson(
        seed, decks(click.words.language), names, made, as_santa=part == "santa"
    )


def _names(click: Click) -> Names:
    learner = Person(click.user, click.request.name)
    return Names([learner, *map(Computer, range(1, SEATS))], click.words)
