"""Asking one player of Weird Little Elf for something. Each form repeats their role.

Only the buttons of release 98f04ce open the forms for pointing and voting.
"""

from collections.abc import Mapping

import discord
from discord import ui

from bot.games.imp.screens import role, story
from bot.games.imp.screens.controls import plain_answer
from bot.games.imp.screens.story import ImpTable
from bot.locales import Words
from bot.screens import notices, parts
from bot.screens.custom_id import CustomId
from bot.screens.names import Names
from bot.screens.parts import Form, Part, Screen, answering, any_time, field, lines, small
from bot.screens.text import width
from rules.imp.cards import Gesture
from rules.imp.deed_checks import Deed
from rules.imp.moves import LONGEST_ANSWER, LONGEST_REMARK
from rules.imp.views import Stage, View
from rules.text import tidy

LONGEST_TYPED = 300  # more than any limit, so that a long line is handed back and not cut off
MOST_RADIO_OPTIONS = 10
TALK_ROOM = 1200


def point_form(view: ImpTable, words: Words) -> Form:
    game, names = view.play, Names.of(view, words)
    mine = game.secrets
    others = {str(seat): names.label(seat) for seat in game.circle if seat != mine.seat}
    return parts.form(
        answering(view, "imp.point-at"),
        words("imp-point-title"),
        lines(role.in_full(game, words), _order(view, words), role.first_help(view, words)),
        field(words("imp-point-field"), one_of("seat", others, chosen=str(mine.pointed_at))),
    )


def answer_form(view: ImpTable, words: Words, typed: str | None = None) -> Form:
    helping = lines(_order(view, words), role.first_help(view, words))
    return answer_fields(answering(view, "imp.draft"), view.play, typed, words, helping)


def answer_fields(
    custom_id: CustomId, game: View, typed: str | None, words: Words, helping: str | None = None
) -> Form:
    mine = game.secrets
    is_repeat = game.stage is Stage.REDRAFTING and not mine.draft
    return parts.form(
        custom_id,
        words("imp-answer-title"),
        lines(role.in_full(game, words), helping),
        lines(story.question(game, words), words("imp-your-repeat") if is_repeat else None),
        field(
            words("imp-answer-field"),
            _text_input(typed or mine.draft or mine.repeated),
            words("imp-answer-about", longest=LONGEST_ANSWER),
        ),
    )


def remark_form(
    view: ImpTable,
    words: Words,
    typed: str | None = None,
    gesture: str | None = None,
    *,
    may_write: bool = True,
) -> Form:
    """A remark, a gesture or both: whichever this player has left."""
    game, mine = view.play, view.play.secrets
    remark = field(
        words("imp-remark-field"),
        _text_input(typed, required=False),
        words("imp-remark-about", longest=LONGEST_REMARK, left=mine.remarks_left),
    )
    options = [
        discord.SelectOption(
            label=words("imp-gesture", gesture=each.value),
            value=each.value,
            default=each.value == gesture,
        )
        for each in Gesture
    ]
    gestures = field(
        words("imp-gesture-field"),
        ui.Select(custom_id="gesture", options=options, required=False, min_values=0),
        words("imp-gesture-about", left=mine.gestures_left),
    )
    return parts.form(
        any_time(view, "imp.say"),
        words("imp-act-title"),
        lines(
            role.in_full(game, words),
            role.obeying(mine, words) if role.takes_acts(mine) else None,
            _order(view, words),
        ),
        remark if mine.remarks_left and may_write else None,
        gestures if mine.gestures_left else None,
        talk([*game.chatter], view, words),
    )


def accuse_form(view: ImpTable, words: Words, chosen: str | None = None) -> Form:
    """Each suspect with their answer, and under them whatever else they did."""
    game, names, mine = view.play, Names.of(view, words), view.play.secrets
    labels = {str(seat): names.label(seat) for seat in game.suspects}
    answers = {str(seat): plain_answer(game.answers.get(seat), words) for seat in game.suspects}
    done = [each for each in story.deeds(game.points, game.chatter) if each.seat in game.suspects]
    question = words("imp-accuse-field", imps=game.imps, caught=story.caught(game))
    return parts.form(
        answering(view, "imp.sure"),
        words("imp-accuse-title"),
        lines(
            small(role.in_brief(mine.role, words, game.imps) if mine.role else role.santa(words)),
            role.first_help(view, words),
            story.question(game, words),
        ),
        field(question, one_of("seat", labels, descriptions=answers, chosen=chosen)),
        talk(done, view, words),
    )


def ballot_form(view: ImpTable, words: Words) -> Form:
    game, names, mine = view.play, Names.of(view, words), view.play.secrets
    imp = next(imp for imp in game.unmasked if imp.seat == game.disputed)
    votes = {"1": words("imp-choice-obeyed"), "0": words("imp-choice-broken")}
    cast = None if mine.ballot is None else str(int(mine.ballot))
    # Whether a gesture was copied depends on the others' gestures too.
    copied = imp.rule.check is not None and imp.rule.check.family == "copy_gesture"
    return parts.form(
        answering(view, "imp.vote"),
        words("imp-ballot-title"),
        lines(
            small(story.question(game, words)),
            story.reveal(imp, names, words, story.deeds(game.points, game.chatter), game.imps),
            _order(view, words) if imp.rule.check and imp.rule.check.who else None,
            role.first_help(view, words),
        ),
        field(
            words("imp-ballot-field"),
            one_of("obeyed", votes, chosen=cast),
            words("imp-tie-about" if game.stage is Stage.TIED else "imp-ballot-about"),
        ),
        talk([*game.chatter], view, words) if copied else None,
    )


def handed_back(reason: str, typed: str, reopen: CustomId, words: Words) -> Screen:
    facts = {"length": len(tidy(typed)), "answer": LONGEST_ANSWER, "remark": LONGEST_REMARK}
    return notices.form_refused(words(reason, **facts), [typed], reopen, words)


def too_late(typed: str, words: Words) -> Screen:
    return parts.screen(words("imp-refused-late-answer"), parts.kept(tidy(typed)), accent=None)


def _order(view: ImpTable, words: Words) -> str | None:
    """Some rules and hints speak of the player listed before or after you."""
    names = Names.of(view, words)
    order = " → ".join(names[seat] for seat in view.play.circle)
    return None if view.options.voice else small(words("imp-order", order=order))


def talk(done: list[Deed], view: ImpTable, words: Words) -> str:
    names = Names.of(view, words)
    shown = [small(story.deed(each, names, words)) for each in done]
    while width(lines(*shown)) > TALK_ROOM:
        del shown[0]
    hidden = len(done) - len(shown)
    return lines(small(words("imp-earlier", count=hidden)) if hidden else None, *shown)


def one_of(
    name: str,
    labels: Mapping[str, str],
    *,
    descriptions: Mapping[str, str | None] | None = None,
    chosen: str | None = None,
    required: bool = True,
) -> Part:
    """Radio buttons, which show every choice at once, unless Discord allows too few."""
    about = descriptions or {}
    control: ui.RadioGroup[Form] | ui.Select[Form] = (
        ui.RadioGroup(custom_id=name, required=required)
        if 1 < len(labels) <= MOST_RADIO_OPTIONS
        else ui.Select(custom_id=name, required=required, min_values=int(required))
    )
    for value, label in labels.items():
        description = about.get(value) or None
        control.add_option(
            label=label, value=value, description=description, default=value == chosen
        )
    return control


def _text_input(text: str | None, *, required: bool = True) -> Part:
    return ui.TextInput(
        custom_id="text", default=text or None, max_length=LONGEST_TYPED, required=required
    )
