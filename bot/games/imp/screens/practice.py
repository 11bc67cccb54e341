"""Weird Little Elf's guided game: one private message that explains each step as it comes."""

from discord import ButtonStyle

from bot.games.imp.screens import forms, role, story
from bot.locales import Words
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.screens.names import Names
from bot.screens.parts import Form, Part, Screen, button, lines, row, small
from rules.imp.cards import Side
from rules.imp.moves import LONGEST_ANSWER
from rules.imp.views import Stage, View


def practice(game: View, at: CustomId, names: Names, words: Words) -> Screen:
    """`at.value` is the learner's choices so far; each button adds one, or starts as Santa."""
    mine = game.secrets

    def choice(label: str, choice: object, action: str = at.action) -> Part:
        custom_id = CustomId(action, at.table, value=f"{at.value}.{choice}")
        return button(label, custom_id, ButtonStyle.primary)

    body: list[Part | str | None]
    if game.stage is Stage.POINTING and mine.role:
        others = [choice(names.label(seat), seat) for seat in game.circle if seat != mine.seat]
        coaching = words("imp-coach-point", santa=names[game.santa])
        body = [role.describe(mine.role, words), parts.gap(), coaching, row(*others)]
    elif game.stage is Stage.DRAFTING and mine.role:
        edit = button(
            words("button-edit" if mine.draft else "imp-button-answer"),
            CustomId("imp.practice-form", at.table, value=at.value),
            ButtonStyle.primary,
        )
        body = [lines(story.question(game, words), role.describe(mine.role, words)), parts.gap()]
        if mine.draft:
            body += [
                words("imp-coach-receipt"),
                parts.kept(mine.draft),
                role.obeying(mine, words),
                row(edit, choice(words("imp-button-lock"), "lock")),
            ]
        else:
            body += [words("imp-coach-answer"), row(edit)]
    elif mine.card:
        questions = (story.side_of_card(s, mine.card.side(s), words) for s in Side)
        body = [
            words("imp-coach-ask"),
            lines(*questions),
            row(*(choice(words(f"imp-button-{s}"), s) for s in Side)),
        ]
    elif game.stage is Stage.ACCUSING:
        suspects = [choice(names.label(seat), seat) for seat in game.suspects]
        body = [
            _answers(game, names, words),
            parts.divider(),
            words("imp-coach-accuse"),
            row(*suspects),
        ]
    else:
        was_santa = game.santa == mine.seat
        onward = button(
            words("imp-button-be-santa"),
            CustomId(at.action, at.table, value="santa"),
            ButtonStyle.success,
        )
        body = [
            _answers(game, names, words),
            parts.divider(),
            lines(
                *(small(story.accusation(made, names, words)) for made in game.accusations),
                *(story.reveal(imp, names, words) for imp in game.unmasked),
            ),
            parts.gap(),
            words("imp-practice-done" if was_santa else "imp-coach-reckoning"),
            None if was_santa else row(onward),
        ]
    return parts.screen(words("imp-practice-heading"), *body)


def form(game: View, at: CustomId, typed: str | None, words: Words) -> Form:
    return forms.answer_fields(
        CustomId("imp.practice", at.table, value=at.value), game, typed, words
    )


def _answers(game: View, names: Names, words: Words) -> str:
    answers = (
        lines(
            words("imp-seat", name=names[seat]), story.answer(game, seat, words, 3 * LONGEST_ANSWER)
        )
        for seat in game.answers
    )
    return lines(story.question(game, words), *answers)
