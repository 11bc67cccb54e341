"""Elf's public table. Every button keeps its place all game, and is greyed out when idle."""

from discord import ButtonStyle

from bot.games.elf.screens import cards
from bot.games.elf.screens.cards import ElfTable
from bot.locales import Words
from bot.screens import parts
from bot.screens.names import Names
from bot.screens.parts import Part, answering, any_time, button, lines, row, small
from bot.tables.types import Computer
from rules.elf.cards import claims
from rules.elf.views import Stage, View
from rules.game import Seat

NOTHING = "nothing"
CHARACTERS, LINES = 6, 4


def table(view: ElfTable, words: Words) -> list[Part | str | None]:
    game, names = view.play, Names.of(view, words)
    return [
        lines(
            words("elf-heading", lap=game.lap),
            small(words("elf-goal", jokers=game.jokers)),
            small(removed(game, words)),
            small(words("elf-may-call") if game.may_call else None),
        ),
        parts.gap(),
        lines(*(_seat(game, seat, names, words) for seat in range(game.players))),
        lines(*(small(cards.news(item, names, words)) for item in game.news)),
        row(_talk_menu(view, "need", words)),
        row(_talk_menu(view, "have", words)),
        parts.divider(),
        _prompt(view, names, words),
        _skip_buttons(view, words) if game.options.skipping else None,
        _answer_buttons(view, words),
        row(
            offer_button(view, words),
            button(words("elf-button-hand"), any_time(view, "game.panel")),
            parts.more_button(view, words),
        ),
    ]


def removed(game: View, words: Words) -> str | None:
    if not game.removed:
        return None
    rank = game.removed[0]
    return words(
        "elf-removed",
        count=len(game.removed),
        card=cards.name(rank, words),
        cards=cards.several(rank, words),
    )


def offer_button(view: ElfTable, words: Words) -> Part:
    live = view.play.stage is Stage.GIVING
    custom_id = answering(view, "elf.offer")
    return button(words("elf-button-offer"), custom_id, ButtonStyle.primary, live=live)


def _seat(game: View, seat: Seat, names: Names, words: Words) -> str:
    role = "awaited" if seat in game.awaited else "other"
    name = words(f"elf-seat-{role}", number=seat + 1, name=names.in_full(seat))
    return " ".join([name, *cards.talk(game.talk[seat], words)])


def _prompt(view: ElfTable, names: Names, words: Words) -> str:
    game = view.play
    pair = {"giver": names[game.giver], "receiver": names[game.receiver]}
    offers = [
        words("elf-offer", place=place, card=cards.one(claim, words), **pair)
        for place, claim in enumerate(game.claims, start=1)
    ]
    if game.skip_to is not None:
        waiting = names.all_of(game.awaited)
        asked = words("elf-prompt-skip", **pair, further=names[game.skip_to], awaited=waiting)
    elif game.stage is Stage.CHOOSING:
        asked = words(f"elf-prompt-choose-{len(offers)}", **pair)
    else:
        asked = words(f"elf-prompt-give-{len(offers) + 1}", **pair)
    return lines(*offers, _patter(view, names, words), asked, parts.deadline(view, words))


def _patter(view: ElfTable, names: Names, words: Words) -> str | None:
    """A character's line over an offer. Drawn from the public view, it can be no tell."""
    game = view.play
    giver = view.players[game.giver]
    if game.stage is not Stage.CHOOSING or not isinstance(giver, Computer):
        return None
    if giver.number > CHARACTERS:
        return None
    line = words(f"elf-patter-{giver.number}", line=(game.lap + len(game.claims)) % LINES)
    return small(words("elf-patter", name=names[game.giver], line=line))


def _answer_buttons(view: ElfTable, words: Words) -> Part:
    offered = len(view.play.claims) if view.play.stage is Stage.CHOOSING else 0
    takes = [
        button(
            words(f"elf-button-take-{place}"),
            answering(view, "elf.take", place),
            ButtonStyle.success,
            live=place <= offered,
        )
        for place in (1, 2)
    ]
    return row(
        *takes, button(words("elf-button-ask"), answering(view, "elf.ask"), live=offered > 0)
    )


def _skip_buttons(view: ElfTable, words: Words) -> Part:
    asking = view.play.stage is Stage.CONSENTING
    yes, no = (answering(view, "elf.consent", answer) for answer in (1, 0))
    return row(
        button(words("elf-button-skip"), answering(view, "elf.skip"), live=view.play.may_skip),
        button(words("elf-button-allow"), yes, ButtonStyle.success, live=asking),
        button(words("elf-button-refuse"), no, ButtonStyle.danger, live=asking),
    )


def _talk_menu(view: ElfTable, verb: str, words: Words) -> Part:
    choices = {
        str(card.value): words(f"elf-say-{verb}", card=cards.one(card, words))
        for card in claims(view.play.players)
    }
    choices[NOTHING] = words("elf-say-nothing")
    placeholder = words(f"elf-menu-{verb}")
    return parts.menu(any_time(view, f"elf.{verb}"), choices, placeholder=placeholder)
