"""Asking one player of Weird Little Elf for something: a form, a choice or a confirmation."""

from discord import ButtonStyle, ui

from bot.games.imp.screens import role, story
from bot.games.imp.screens.story import ImpTable
from bot.locales import Words
from bot.screens import notices, parts
from bot.screens.custom_id import CustomId
from bot.screens.names import Names
from bot.screens.parts import Form, Screen, answering, any_time, button, field, lines, menu, row
from bot.screens.text import clip, escape, width
from rules.game import Seat
from rules.imp.moves import LONGEST_ANSWER, LONGEST_REMARK
from rules.imp.views import View
from rules.text import tidy

LONGEST_TYPED = 300  # more than any limit, so that a long line is handed back and not cut off
LOG_LINES = 20


def point_form(view: ImpTable, words: Words) -> Form:
    game, names = view.play, Names.of(view, words)
    mine = game.secrets
    others = {str(seat): names.label(seat) for seat in game.circle if seat != mine.seat}
    order = " → ".join(names[seat] for seat in game.circle)
    return parts.form(
        answering(view, "imp.point-at"),
        words("imp-point-title"),
        lines(_role(view, words), parts.small(words("imp-order", order=order))),
        field(words("imp-point-field"), menu("seat", others, chosen=str(mine.pointed_at))),
    )


def answer_form(view: ImpTable, words: Words, typed: str | None = None) -> Form:
    custom_id = answering(view, "imp.draft")
    return answer_fields(custom_id, view.play, typed, words, role.first_help(view, words))


def answer_fields(
    custom_id: CustomId, game: View, typed: str | None, words: Words, helping: str | None = None
) -> Form:
    mine = game.secrets
    return parts.form(
        custom_id,
        words("imp-answer-title"),
        lines(
            story.question(game, words),
            role.describe(mine.role, words) if mine.role else None,
            helping,
        ),
        field(
            words("imp-answer-field"),
            _text_input(typed or mine.draft),
            words("imp-answer-about", longest=LONGEST_ANSWER),
        ),
    )


def remark_form(view: ImpTable, words: Words, typed: str | None = None) -> Form:
    about = words("imp-remark-about", longest=LONGEST_REMARK, left=view.play.secrets.remarks_left)
    return parts.form(
        any_time(view, "imp.say"),
        words("imp-remark-title"),
        _role(view, words),
        field(words("imp-remark-field"), _text_input(typed), about),
    )


def handed_back(reason: str, typed: str, reopen: CustomId, words: Words) -> Screen:
    facts = {"length": len(tidy(typed)), "answer": LONGEST_ANSWER, "remark": LONGEST_REMARK}
    return notices.form_refused(words(reason, **facts), [typed], reopen, words)


def suspects(view: ImpTable, words: Words) -> Screen:
    game, names = view.play, Names.of(view, words)
    choices = {
        str(seat): ": ".join(filter(None, [names.label(seat), clip(game.answers[seat] or "", 60)]))
        for seat in game.suspects
    }
    chooser = menu(answering(view, "imp.suspect"), choices, placeholder=words("imp-menu-suspect"))
    return parts.screen(lines(words("imp-whom"), role.first_help(view, words)), row(chooser))


def confirm_accusation(view: ImpTable, seat: Seat, words: Words) -> Screen:
    return parts.screen(
        lines(
            words("imp-sure", name=Names.of(view, words)[seat]),
            story.answer(view.play, seat, words, 3 * LONGEST_ANSWER),
        ),
        row(
            button(words("button-back"), answering(view, "imp.accuse")),
            button(words("imp-button-sure"), answering(view, "imp.sure", seat), ButtonStyle.danger),
        ),
    )


def log(view: ImpTable, page: int, words: Words) -> Screen:
    """Every answer, remark and gesture of the round, uncut, a page at a time."""
    game, names = view.play, Names.of(view, words)
    entries = [story.deed(done, names, words) for done in game.chatter]
    entries += [
        words("imp-log-answer", name=names[seat], answer=escape(text))
        for seat, text in game.answers.items()
        if text
    ]
    pages: list[list[str]] = [[]]
    for entry in entries:
        if len(pages[-1]) == LOG_LINES or width(lines(*pages[-1], entry)) > 3000:
            pages.append([])
        pages[-1].append(entry)
    page = min(max(page, 0), len(pages) - 1)
    turns = [
        button(words(label), any_time(view, "imp.log", to), live=0 <= to < len(pages))
        for label, to in (("button-back", page - 1), ("button-next", page + 1))
    ]
    return parts.screen(
        lines(words("imp-log-heading"), *pages[page] or [words("imp-log-empty")]),
        row(*turns) if len(pages) > 1 else None,
    )


def _role(view: ImpTable, words: Words) -> str | None:
    mine = view.play.secrets.role
    return lines(role.describe(mine, words) if mine else None, role.first_help(view, words))


def _text_input(text: str | None) -> parts.Part:
    return ui.TextInput(custom_id="text", default=text, max_length=LONGEST_TYPED)
