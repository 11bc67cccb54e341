"""The guided game. It stores nothing: a button holds the choices so far, which are replayed."""

import hmac
import secrets
from dataclasses import replace

from bot.delivery.click import Click
from bot.games.imp.decks import decks
from bot.games.imp.screens import forms
from bot.games.imp.screens import practice as screens
from bot.screens.custom_id import CustomId
from bot.screens.names import Names
from bot.storage.queries.key_values import KeyValues
from rules.game import Refusal
from rules.imp import moves, practice
from rules.imp.cards import Side
from rules.imp.views import View

SEATS = 4


async def show(click: Click, key_values: KeyValues) -> None:
    first = CustomId("imp.practice", click.request.id, value="imp")
    at = click.custom_id if click.custom_id.table else first
    typed = click.values.get("text", click.kept_text)
    game = await _lesson(click, key_values, at, typed)
    if isinstance(game, Refusal):
        reopen = replace(at, action="imp.practice-form")
        await click.show_private(forms.handed_back(game.value, typed or "", reopen, click.words))
    else:
        await click.show_private(screens.practice(game, at, _names(click), click.words))


async def open_form(click: Click, key_values: KeyValues) -> None:
    if not isinstance(game := await _lesson(click, key_values, click.custom_id, None), Refusal):
        await click.open_form(screens.form(game, click.custom_id, click.kept_text, click.words))


async def _lesson(
    click: Click, key_values: KeyValues, at: CustomId, typed: str | None
) -> View | Refusal:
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
    key = await key_values.keep("practice-key", secrets.token_hex())
    seed = int.from_bytes(hmac.digest(key.encode(), str(at.table).encode(), "sha256"))
    names = tuple(map(_names(click).label, range(SEATS)))
    return practice.lesson(seed, decks(click.words.language), names, made, as_santa=part == "santa")


def _names(click: Click) -> Names:
    return Names.for_practice(click.request.person, SEATS, click.words)
