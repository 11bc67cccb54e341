"""Elf's guided game: one private message that explains each step as it comes."""

from string import ascii_letters

from discord import ButtonStyle

from bot.games.elf.screens import cards, ending, hand
from bot.locales import Words
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.screens.names import Names
from bot.screens.parts import Part, Screen, button, lines, row, small
from rules.elf.cards import Card
from rules.elf.moves import Give, Move, SayNeed, TakeFirst, TakeSecond
from rules.elf.views import Lesson, Stage


def parse(value: str) -> tuple[list[int], Card | None]:
    """A button's value: a letter for each choice so far, then any card picked but not yet named."""
    path, _, picked = value.partition(".")
    return [ascii_letters.index(letter) for letter in path], Card(int(picked)) if picked else None


def practice(lesson: Lesson, value: str, names: Names, words: Words) -> Screen:
    game, mine = lesson.view, lesson.view.secrets
    if game.ended:
        hands = (ending.shown_hand(game.ended, seat, names, words) for seat in range(game.players))
        why = (
            ending.result(game, game.ended, names, words)
            if game.ended.finisher is not None
            else words("elf-practice-time")
        )
        return parts.screen(
            lines(words("elf-heading-over"), why),
            parts.gap(),
            lines(*hands),
            parts.divider(),
            words("elf-practice-done"),
        )
    seats = (
        " ".join([names.in_full(s), *cards.talk(game.talk[s], words)]) for s in range(game.players)
    )
    coaching, buttons = _ask(lesson, value, names, words)
    return parts.screen(
        lines(words("elf-practice-heading", lap=game.lap), *seats),
        lines(*(small(cards.news(passed, names, words)) for passed in lesson.meanwhile)),
        parts.divider(),
        lines(
            hand.last_exchange(game, names, words),
            words("elf-hand", cards=cards.spread(mine.hand, words)),
        ),
        parts.gap(),
        coaching,
        row(*buttons),
    )


def _ask(lesson: Lesson, value: str, names: Names, words: Words) -> tuple[str, list[Part]]:
    game, path, (_, picked) = lesson.view, value.partition(".")[0], parse(value)
    pair = {"giver": names[game.giver], "receiver": names[game.receiver]}

    def to(label: str, value: str) -> Part:
        return button(label, CustomId("elf.practice", value=value), ButtonStyle.primary)

    def choose(label: str, move: Move) -> Part:
        return to(label, path + ascii_letters[lesson.choices.index(move)])

    if needs := [move for move in lesson.choices if isinstance(move, SayNeed)]:
        said = [
            choose(words("elf-say-need", card=cards.one(m.card, words)), m) for m in needs if m.card
        ]
        return words("elf-coach-need"), said
    if game.stage is Stage.CHOOSING:
        labels = {TakeFirst: "take-1", TakeSecond: "take-2"}
        answers = [
            choose(words(f"elf-button-{labels.get(type(m), 'ask')}"), m) for m in lesson.choices
        ]
        offers = [
            words("elf-offer", place=n, card=cards.one(claim, words), **pair)
            for n, claim in enumerate(game.claims, start=1)
        ]
        return lines(*offers, words(f"elf-coach-choose-{len(offers)}")), answers
    gives = [move for move in lesson.choices if isinstance(move, Give)]
    if game.giving_third:
        return words("elf-coach-third", **pair), [
            choose(cards.name(g.card, words), g) for g in gives
        ]
    if picked is not None and (named := [give for give in gives if give.card is picked]):
        claims = [
            choose(words("elf-form-claim", card=cards.one(g.claim, words)), g)
            for g in named
            if g.claim is not None
        ]
        return words(
            "elf-coach-claim", card=cards.one(picked, words), rank=picked.value, **pair
        ), claims
    held = dict.fromkeys(give.card for give in gives)
    coaching = "second" if game.claims else "joker" if Card.JOKER in held else "give"
    return words(f"elf-coach-{coaching}", **pair), [
        to(cards.name(c, words), f"{path}.{c.value}") for c in held
    ]
