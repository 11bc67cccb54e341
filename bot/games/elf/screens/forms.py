"""Elf's forms."""

import discord
from discord import ui

from bot.games.elf.screens import cards
from bot.games.elf.screens.cards import ElfTable
from bot.games.elf.screens.hand import TRUTH, last_exchange
from bot.locales import Words
from bot.screens import parts
from bot.screens.names import Names
from bot.screens.parts import Form, answering, field, lines, menu, small
from rules.elf.cards import Card, claims
from rules.elf.views import View


def offer_form(view: ElfTable, words: Words) -> Form:
    """Only the Offer button of a message from an earlier version opens it."""
    game, mine, names = view.play, view.play.secrets, Names.of(view, words)
    down = [
        words("elf-form-down", card=cards.one(card, words), claim=cards.one(claim, words))
        for card, claim in zip(mine.offered, game.claims, strict=True)
    ]
    needs = [
        words("elf-form-need", name=names[seat], card=cards.name(need, words))
        for seat in game.clockwise_from(mine.seat)
        if (need := game.talk[seat].need) is not None
    ]
    hand: ui.RadioGroup[Form] = ui.RadioGroup(
        custom_id="card",
        options=[
            discord.RadioGroupOption(
                label=cards.name(card, words),
                value=f"{card.value}.{place}",
                description=_who_needs(game, card, names, words),
            )
            for place, card in enumerate(mine.offerable)
        ],
    )
    sayable = {TRUTH: words("elf-form-truth")} | {
        str(card.value): words("elf-form-claim", card=cards.one(card, words))
        for card in claims(game.players)
    }
    claim = field(
        words("elf-form-say"), menu("claim", sayable, chosen=TRUTH), words("elf-form-lie")
    )
    return parts.form(
        answering(view, "elf.give"),
        words(f"elf-form-title-{len(game.claims) + 1}"),
        lines(
            last_exchange(game, names, words),
            *down,
            words("elf-form-to", receiver=names[game.receiver]),
            words("elf-form-needs", needs=" · ".join(needs)) if needs else None,
        ),
        field(words("elf-form-card"), hand, None if game.giving_third else words("elf-form-then")),
        None if game.giving_third else claim,
    )


def skip_form(view: ElfTable, words: Words) -> Form:
    game, names = view.play, Names.of(view, words)
    further = {
        str(seat): " · ".join([names.label(seat), *cards.talk(game.talk[seat], words, cards.name)])
        for seat in game.clockwise_from(game.giver)[1:]
    }
    return parts.form(
        answering(view, "elf.skip-to"),
        words("elf-skip-title"),
        words("elf-hand", cards=cards.spread(game.secrets.hand, words)),
        small(words("elf-help-skip") if view.first_game else None),
        field(words("elf-skip-field"), menu("seat", further), words("elf-skip-about")),
    )


def _who_needs(game: View, card: Card, names: Names, words: Words) -> str | None:
    asking = (seat for seat in game.clockwise_from(game.giver) if game.talk[seat].need is card)
    return next((words("elf-form-wanted", name=names.label(seat)) for seat in asking), None)
