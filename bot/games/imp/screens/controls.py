"""The controls that make a move without a form: pointing, accusing and voting."""

from discord import ButtonStyle, SelectOption, ui

from bot.games.imp.screens import story
from bot.games.imp.screens.story import ImpTable, dotted
from bot.locales import Words
from bot.screens.names import Names
from bot.screens.parts import Part, answering, button, row
from bot.screens.text import clip, width
from rules.game import Seat
from rules.imp.conduct import Gestured
from rules.imp.views import View

OPTION_ROOM = 100
NAMES_A_ROW = 3  # and of this many characters, which is what fits a phone
NAME_ROOM = 10


def pointing(view: ImpTable, words: Words) -> list[Part]:
    """A button for each other player. They stay, so that a slip can be put right."""
    game, names = view.play, Names.of(view, words)
    labels = {seat: names.label(seat) for seat in game.circle if seat != game.secrets.seat}
    short = {seat: _fitted(label, NAME_ROOM) for seat, label in labels.items()}
    clipped = [*short.values()]
    buttons = [
        button(
            short[seat] if clipped.count(short[seat]) == 1 else label,
            answering(view, "imp.point-at", seat),
            ButtonStyle.success if seat == game.secrets.pointed_at else ButtonStyle.secondary,
        )
        for seat, label in labels.items()
    ]
    return [row(*buttons[at : at + NAMES_A_ROW]) for at in range(0, len(buttons), NAMES_A_ROW)]


def accusing(view: ImpTable, words: Words) -> Part:
    """Each suspect with their answer, and whatever else they did."""
    game, names = view.play, Names.of(view, words)
    options = [
        SelectOption(
            label=_fitted(dotted([names.label(seat), *_deeds(game, seat, names, words)])),
            value=str(seat),
            description=plain_answer(game.answers.get(seat), words) or None,
        )
        for seat in game.suspects
    ]
    asked = words("imp-menu-accuse", name=names.label(game.turn or 0))
    custom_id = str(answering(view, "imp.name"))
    return row(ui.Select(custom_id=custom_id, options=options, placeholder=asked))


def voting(view: ImpTable, words: Words) -> list[Part]:
    return [
        button(words(f"imp-choice-{name}"), answering(view, "imp.vote", value), style)
        for name, value, style in (
            ("obeyed", 1, ButtonStyle.success),
            ("broken", 0, ButtonStyle.danger),
        )
    ]


def plain_answer(text: str | None, words: Words) -> str:
    """An option shows no markdown, so nothing is escaped."""
    return words("imp-choice-silent") if text is None else _fitted(text)


def _deeds(game: View, seat: Seat, names: Names, words: Words) -> list[str]:
    theirs = [done for done in game.chatter if done.seat == seat]
    pointed = [game.points[seat]] if seat in game.points else []
    return [
        *(words("imp-points-at", target=names.label(target)) for target in pointed),
        *(
            story.gesture(done, words)
            if isinstance(done, Gestured)
            else words("imp-quoted-remark", text=done.text)
            for done in theirs
        ),
    ]


def _fitted(text: str, room: int = OPTION_ROOM) -> str:
    return text if width(text) <= room else clip(text, room)
