"""The page of a player's panel on which they tell the table what they need, or have."""

from collections import Counter

from bot.games.elf.screens import cards
from bot.games.elf.screens.cards import ElfTable
from bot.locales import Words
from bot.screens import parts
from bot.screens.parts import Screen, any_time, button, lines, row
from rules.elf.cards import Card, claims

NOTHING = "nothing"


def page(view: ElfTable, words: Words, verb: str) -> Screen:
    game, mine, action = view.play, view.play.secrets, f"elf.{verb}"
    said = game.talk[mine.seat].need if verb == "need" else game.talk[mine.seat].have
    held = Counter(mine.hand)
    del held[Card.JOKER]  # so that it comes last even for its holder
    buttons = [
        cards.button(card, any_time(view, action, card.value), words)
        for card in sorted(claims(game.players), key=lambda card: -held[card])
        if card is not said
    ]
    if said is not None:
        buttons.append(button(words("elf-button-nothing"), any_time(view, action, NOTHING)))
    return parts.screen(
        lines(words("elf-hand", cards=cards.spread(mine.hand, words)), words(f"elf-pick-{verb}")),
        *parts.rows(buttons),
        # Last, where the button that led here was, so that a double tap says nothing.
        row(button(words("button-back"), any_time(view, "game.panel"))),
        accent=None,
    )


def turn(view: ElfTable) -> object:
    """When this changes the page makes way for the hand, which has news or a card to give."""
    return view.play.secrets.hand, view.play.secrets.offerable
