"""The form for a side guess."""

from bot.games.imp.screens import forms, story
from bot.games.imp.screens.controls import plain_answer
from bot.games.imp.screens.story import ImpTable
from bot.locales import Words
from bot.screens import parts
from bot.screens.names import Names
from bot.screens.parts import Form, any_time, field, lines, small


def guess_form(view: ImpTable, words: Words, chosen: str | None = None) -> Form:
    """The same for an Elf, an Imp and a spectator. Nobody is offered their own seat."""
    game, names = view.play, Names.of(view, words)
    before = game.mine.pick if game.mine else None
    others = {str(s): text for s, text in game.answers.items() if s != view.seat}
    labels = {seat: names.label(int(seat)) for seat in others}
    answers = {seat: plain_answer(text, words) for seat, text in others.items()}
    suspects = {seat: name for seat, name in labels.items() if int(seat) in game.suspects}
    jokes = {seat: answers[seat] or labels[seat] for seat in others if others[seat] is not None}
    done = story.deeds(game.points, game.chatter)
    suspect = forms.one_of(
        "seat", suspects, descriptions=answers, chosen=chosen or str(before and before.suspect)
    )
    funniest = forms.one_of(
        "funniest",
        jokes,
        descriptions=None if game.options.voice else labels,
        chosen=str(before and before.funniest),
        required=False,
    )
    return parts.form(
        any_time(view, "imp.guessed", game.number),
        words("imp-guess-title"),
        lines(story.question(game, words), small(words("imp-guess-about"))),
        forms.talk([each for each in done if each.seat in game.suspects], view, words),
        field(words("imp-accuse-field", imps=game.imps, caught=story.caught(game)), suspect),
        field(words("imp-guess-funniest"), funniest) if jokes else None,
    )
