"""Elf's public table: the seats, the offer, and the buttons that answer it."""

from discord import ButtonStyle

from bot.games.elf.screens import cards
from bot.games.elf.screens.cards import ElfTable
from bot.locales import Words
from bot.screens import emoji, parts
from bot.screens.names import Names
from bot.screens.parts import Part, answering, any_time, button, lines, row, small
from bot.tables.types import Computer
from rules.elf.views import Stage, View
from rules.game import Seat

CHARACTERS, LINES = 6, 4


def table(view: ElfTable, words: Words) -> list[Part | str | None]:
    game, names = view.play, Names.of(view, words)
    return [
        lines(
            words("elf-heading", lap=game.lap),
            small(removed(game, words)),
            *(_seat(game, seat, names, words) for seat in range(game.players)),
            *map(small, _asides(view, names, words)),
            _offers(game, names, words),
            _question(game, names, words) + parts.due(view, words),
        ),
        row(*answers) if (answers := _answers(view, words)) else None,
        row(
            button(words("elf-button-hand"), any_time(view, "game.panel")),
            parts.more_button(view, words),
            *[button(words("elf-button-call"), any_time(view, "elf.call", 1))] * game.may_call,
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


def _seat(game: View, seat: Seat, names: Names, words: Words) -> str:
    role = "awaited" if seat in game.awaited else "other"
    name = words(f"elf-seat-{role}", name=names.in_full(seat))
    return f"{name} {' · '.join(cards.talk(game.talk[seat], words))}".rstrip()


def _asides(view: ElfTable, names: Names, words: Words) -> list[str | None]:
    """One small thing at a time, since a phone has room for no more."""
    game = view.play
    if game.claims:
        return [_patter(view, names, words)]
    if game.news:
        return [cards.news(game.news[-1], names, words)]
    return [words("elf-goal", jokers=game.jokers)]


def _offers(game: View, names: Names, words: Words) -> str | None:
    if game.stage is not Stage.CHOOSING:
        return None
    first, *second = (cards.one(claim, words) for claim in game.claims)
    return words(
        f"elf-offers-{len(game.claims)}",
        giver=names[game.giver],
        back=emoji.text("card_back", "\N{FLOWER PLAYING CARDS}"),
        first=first,
        second="".join(second),
    )


def _question(game: View, names: Names, words: Words) -> str:
    pair = {"giver": names[game.giver], "receiver": names[game.receiver]}
    if game.skip_to is not None:
        waiting = names.all_of(game.awaited)
        return words("elf-prompt-skip", **pair, further=names[game.skip_to], awaited=waiting)
    if game.stage is Stage.CHOOSING:
        return words(f"elf-prompt-choose-{len(game.claims)}", **pair)
    return words(f"elf-prompt-give-{len(game.claims) + 1}", **pair)


def _patter(view: ElfTable, names: Names, words: Words) -> str | None:
    """A character's line over an offer. Drawn from the public view, it can be no tell."""
    game = view.play
    giver = view.players[game.giver]
    if game.stage is not Stage.CHOOSING or not isinstance(giver, Computer):
        return None
    if giver.number > CHARACTERS:
        return None
    line = words(f"elf-patter-{giver.number}", line=(game.lap + len(game.claims)) % LINES)
    return words("elf-patter", name=names[game.giver], line=line)


def _answers(view: ElfTable, words: Words) -> list[Part]:
    def answer(label: str, action: str, value: object, style: ButtonStyle) -> Part:
        return button(words(f"elf-button-{label}"), answering(view, action, value), style)

    go, other, stop = ButtonStyle.success, ButtonStyle.primary, ButtonStyle.danger
    match view.play.stage, len(view.play.claims):
        case Stage.CONSENTING, _:
            return [answer("allow", "elf.consent", 1, go), answer("refuse", "elf.consent", 0, stop)]
        case Stage.CHOOSING, 1:
            return [answer("take", "elf.take", 1, go), answer("ask", "elf.ask", "", other)]
        case Stage.CHOOSING, _:
            takes = [answer(f"take-{place}", "elf.take", place, go) for place in (1, 2)]
            return [*takes, answer("third", "elf.ask", "", other)]
        case _:
            return []
