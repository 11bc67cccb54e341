"""Weird Little Elf's practice: the real table, panel and forms, under a line of coaching.

The value of each custom id is the role being practised, and then the learner's choices so far.
"""

from dataclasses import replace

from discord import ButtonStyle, ui

from bot.games.imp.screens import forms, role, table
from bot.games.imp.screens.story import ImpTable
from bot.locales import Words
from bot.screens import parts, practice
from bot.screens.custom_id import CustomId
from bot.screens.parts import Form, Screen, button
from bot.screens.text import escape
from rules.imp.views import Stage, View

ROLES = ("imp", "elf", "santa")
TYPED_PLACE = 1  # among the message's kept texts
_BEFORE_TYPED = "\N{NO-BREAK SPACE}"
_VOTES = {"1": "obeyed", "0": "broken"}


def lesson(view: ImpTable, at: CustomId, typed: str | None, words: Words) -> Screen:
    """`typed` is the learner's answer or remark, which no custom id has room for."""
    part = at.value.partition(".")[0]
    view = replace(view, in_play=replace(view.play, number=ROLES.index(part) + 1))
    game = view.play
    if game.stage is Stage.OPENING:
        return _round_over(view, at, part, words)

    def reroute(real: CustomId) -> CustomId | None:
        if real.action == ("imp.act" if _is_to_act(game) else "imp.answer"):
            return CustomId("imp.practice-form", at.table, value=at.value)
        if real.action == "imp.name" and not _is_to_act(game):
            return CustomId("imp.practice", at.table, value=at.value)
        if real.action in ("imp.side", "imp.point-at"):
            return choosing(real.value)
        return choosing(_VOTES[real.value]) if real.action == "imp.vote" else None

    def choosing(choice: str) -> CustomId:
        return CustomId("imp.practice", at.table, value=f"{at.value}.{choice}")

    # The receipt's Reword does what the table's Answer does, and no two ids may be the same.
    *texts, buttons = table.table(view, words)
    shown = [*texts, None if game.secrets.draft else buttons]
    coaching = words(f"imp-coach-{_topic(game, part)}")
    # A practice has no clock to end the moment for rewording.
    go_on = button(words("imp-button-go-on"), choosing("lock"), ButtonStyle.success)
    own = [go_on] if game.secrets.draft else []
    screen = practice.screen(coaching, shown, role.panel(view, words), reroute, *own)
    if typed:
        kept = f"{parts.SMALL_MARK}{words('imp-you-wrote')}{_BEFORE_TYPED}{escape(typed)}"
        screen.add_item(ui.TextDisplay(kept, id=parts.KEPT_ID + TYPED_PLACE))
    return screen


def typed_in(kept: str | None) -> str | None:
    """What `lesson` kept at the foot of its message."""
    return kept and kept.partition(_BEFORE_TYPED)[2]


def lesson_form(view: ImpTable, at: CustomId, typed: str | None, words: Words) -> Form:
    """The real form of the step at hand."""
    if view.play.stage is Stage.POINTING:
        form = forms.point_form(view, words)
    elif view.play.stage is Stage.DRAFTING:
        form = forms.answer_form(view, words, typed)
    elif _is_to_act(view.play):
        form = forms.remark_form(view, words, typed)
    elif view.play.stage is Stage.ACCUSING:
        form = forms.accuse_form(view, words)
    else:
        form = forms.ballot_form(view, words)
    form.custom_id = str(CustomId("imp.practice", at.table, value=at.value))
    return form


def _is_to_act(game: View) -> bool:
    """Santa tries a remark before accusing."""
    seat = game.secrets.seat
    has_acted = any(done.seat == seat for done in game.chatter)
    return game.stage is Stage.ACCUSING and seat == game.santa and not has_acted


def _topic(game: View, part: str) -> str:
    match game.stage:
        case Stage.POINTING:
            return f"point-{part}"
        case Stage.DRAFTING:
            return "lock" if game.secrets.draft else f"answer-{part}"
        case Stage.CHOOSING:
            return "ask"
        case Stage.ACCUSING:
            return "act" if _is_to_act(game) else f"accuse-{part}"
        case _:
            return "vote"


def _round_over(view: ImpTable, at: CustomId, part: str, words: Words) -> Screen:
    if part == ROLES[-1]:
        onward = practice.closing_buttons(view.game, CustomId("imp.practice"), words)
    else:
        following = ROLES[ROLES.index(part) + 1]
        custom_id = CustomId("imp.practice", at.table, value=following)
        onward = [button(words(f"imp-button-be-{following}"), custom_id, ButtonStyle.success)]
    coaching = words(f"imp-coach-over-{part}")
    return practice.screen(coaching, [table.record(view, words)], None, lambda _: None, *onward)
