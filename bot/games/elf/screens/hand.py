"""What one player of Elf sees in private: their hand, and the forms for giving."""

import discord
from discord import ui

from bot.games.elf.screens import cards
from bot.games.elf.screens.cards import ElfTable
from bot.games.elf.screens.table import offer_button
from bot.locales import Words
from bot.screens import parts
from bot.screens.names import Names
from bot.screens.parts import Form, Screen, answering, any_time, button, field, lines, menu, small
from rules.elf.cards import Card, claims
from rules.elf.facts import Moved, Passed
from rules.elf.views import Secrets, View

TRUTH = "truth"


def panel(view: ElfTable, words: Words) -> Screen:
    game, mine, names = view.play, view.play.secrets, Names.of(view, words)
    buttons = [offer_button(view, words)] if mine.offerable else []
    if mine.exchanges:
        buttons.append(button(words("elf-button-notebook"), any_time(view, "elf.notebook")))
    if game.may_call:
        label = words("elf-button-play-on" if mine.calling else "elf-button-call")
        buttons.append(button(label, any_time(view, "elf.call", int(not mine.calling))))
    return parts.screen(
        lines(
            last_exchange(game, names, words),
            words("elf-hand", cards=cards.spread(mine.hand, words)),
            small(_advice(game, mine, words) if view.first_game or mine.ready else None),
            small(words("elf-calling") if mine.calling else None),
        ),
        parts.row(*buttons) if buttons else None,
    )


def offer_form(view: ElfTable, words: Words) -> Form:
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
            _got(mine.last_got, names, words) if mine.last_got else None,
            *down,
            words("elf-form-to", receiver=names[game.receiver]),
            words("elf-form-needs", needs=" · ".join(needs)) if needs else None,
            small(words("elf-help-offer") if view.first_game else None),
        ),
        field(words("elf-form-card"), hand, None if game.giving_third else words("elf-form-then")),
        None if game.giving_third else claim,
    )


def skip_form(view: ElfTable, words: Words) -> Form:
    game, names = view.play, Names.of(view, words)
    further = {
        str(seat): " · ".join([names.label(seat), *cards.talk(game.talk[seat], words)])
        for seat in game.clockwise_from(game.giver)[1:]
    }
    return parts.form(
        answering(view, "elf.skip-to"),
        words("elf-skip-title"),
        words("elf-hand", cards=cards.spread(game.secrets.hand, words)),
        small(words("elf-help-skip") if view.first_game else None),
        field(words("elf-skip-field"), menu("seat", further), words("elf-skip-about")),
    )


def last_exchange(game: View, names: Names, words: Words) -> str | None:
    mine = game.secrets
    if mine.seat == game.giver:
        return _got(mine.last_got, names, words) if mine.last_got else words("elf-you-start")
    if gave := mine.last_gave:
        receiver = names[gave.passed.receiver]
        return words("elf-you-gave", card=cards.one(gave.card, words), receiver=receiver)
    return None


def _got(moved: Moved, names: Names, words: Words) -> str:
    passed: Passed = moved.passed
    facts = {"card": cards.one(moved.card, words), "giver": names[passed.giver]}
    if passed.claim is None:
        return words("elf-you-got-third", **facts)
    if passed.claim is moved.card:
        return words("elf-you-got", **facts)
    return words("elf-you-got-a-lie", **facts, claim=cards.one(passed.claim, words))


def _advice(game: View, mine: Secrets, words: Words) -> str:
    if mine.ready:
        return words("elf-advice-ready")
    if Card.JOKER in mine.hand:
        return words("elf-advice-joker")
    return words("elf-advice-collect" if game.talk[mine.seat].need else "elf-advice-talk")


def _who_needs(game: View, card: Card, names: Names, words: Words) -> str | None:
    asking = (seat for seat in game.clockwise_from(game.giver) if game.talk[seat].need is card)
    return next((words("elf-form-wanted", name=names.label(seat)) for seat in asking), None)
