"""The guided game. It stores nothing: a button holds the choices so far, which are replayed."""

import hmac
import secrets
from collections.abc import Iterator, Mapping
from dataclasses import replace

from bot.delivery.click import Click
from bot.games.imp.decks import decks
from bot.games.imp.screens import forms
from bot.games.imp.screens import practice as screens
from bot.games.imp.screens.story import ImpTable
from bot.screens.custom_id import CustomId
from bot.screens.names import Names
from bot.screens.practice import table_view
from bot.storage.queries.key_values import KeyValues
from rules.game import Refusal
from rules.imp import moves, practice
from rules.imp.cards import Gesture, Side
from rules.imp.game import IMP

SEATS = 4


async def show(click: Click, key_values: KeyValues) -> None:
    first = CustomId("imp.practice", click.request.id, value=screens.ROLES[0])
    before = click.custom_id if click.custom_id.table else first
    accused = click.lists.get(str(before), [])  # from the menu of suspects
    at = replace(before, value=".".join([before.value, *accused, *_submitted(click.values)]))
    typed = click.values.get("text", _kept(click))
    view = await _lesson(click, key_values, at, typed)
    if isinstance(view, Refusal):
        reopen = replace(before, action="imp.practice-form")
        await click.show_private(forms.handed_back(view.value, typed or "", reopen, click.words))
    else:
        await click.show_private(screens.lesson(view, at, typed, click.words))


async def open_form(click: Click, key_values: KeyValues) -> None:
    at, written = click.custom_id, screens.typed_in(click.kept(screens.TYPED_PLACE))
    if not isinstance(view := await _lesson(click, key_values, at, written), Refusal):
        await click.open_form(screens.lesson_form(view, at, _kept(click), click.words))


def _kept(click: Click) -> str | None:
    """From a refusal that handed it back, or from the step before."""
    return click.kept_text or screens.typed_in(click.kept(screens.TYPED_PLACE))


def _submitted(values: Mapping[str, str]) -> Iterator[str]:
    """The choices that a form adds."""
    if "seat" in values:
        yield values["seat"]
    if "obeyed" in values:
        yield "obeyed" if values["obeyed"] == "1" else "broken"
    if "gesture" in values:
        yield from ["remark"] if values.get("text") or not values["gesture"] else []
        yield from filter(None, [values["gesture"]])


def _moves(part: str, choices: list[str], typed: str | None) -> Iterator[moves.Move]:
    if part != "santa" and choices:
        yield moves.Point(int(choices[0]))
        yield from [] if typed is None else [moves.Submit(typed)]
        choices = choices[1:]
    for choice in choices:
        match choice:
            case "red" | "blue":
                yield moves.Ask(Side(choice))
            case "lock":
                yield moves.LockIn()
            case "remark":
                yield moves.Remark(typed or "")
            case "obeyed" | "broken":
                yield moves.Vote(obeyed=choice == "obeyed")
            case _ if choice.isdigit():
                yield moves.Accuse(int(choice))
            case _:
                yield moves.MakeGesture(Gesture(choice))


async def _lesson(
    click: Click, key_values: KeyValues, at: CustomId, typed: str | None
) -> ImpTable | Refusal:
    part, *choices = at.value.split(".")
    # Keyed, so that the number in a button does not tell who the Imp is.
    key = await key_values.keep("practice-key", secrets.token_hex())
    deal = f"{at.table}.elf" if part == "elf" else str(at.table)  # or it is the Imp's cards again
    seed = int.from_bytes(hmac.digest(key.encode(), deal.encode(), "sha256"))
    learner, words = click.request.person, click.words
    game = practice.lesson(
        seed,
        decks(words.language),
        tuple(map(Names.for_practice(learner, SEATS, words).label, range(SEATS))),
        [*_moves(part, choices, typed)],
        as_santa=part == "santa",
        as_elf=part == "elf",
    )
    return game if isinstance(game, Refusal) else table_view(IMP, game, learner, SEATS, words)
