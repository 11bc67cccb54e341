"""Released screens of Weird Little Elf that the bot no longer shows. Their controls still work."""

from discord import ButtonStyle

from bot.games.imp.screens import forms, story
from bot.games.imp.screens.practice import lesson
from bot.games.imp.screens.story import ImpTable
from bot.locales import Words
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.screens.names import Names
from bot.screens.parts import Form, Screen, answering, button, row
from bot.screens.practice import LEARNER, table_view
from bot.screens.text import clip
from bot.tables.types import Person
from rules.game import Seat
from rules.imp.game import IMP
from rules.imp.views import View


def suspects(view: ImpTable, words: Words) -> Screen:
    game, names = view.play, Names.of(view, words)
    choices = {
        str(seat): ": ".join(filter(None, [names.label(seat), clip(game.answers[seat] or "", 60)]))
        for seat in game.suspects
    }
    question = words("imp-accuse-field", imps=game.imps, caught=story.caught(game))
    return parts.screen(question, row(parts.menu(answering(view, "imp.suspect"), choices)))


def confirm_accusation(view: ImpTable, seat: Seat, words: Words) -> Screen:
    answer = story.answer(view.play, seat, words, story.WHOLE) or ""
    sure = button(words("imp-button-accuse"), answering(view, "imp.sure", seat), ButtonStyle.danger)
    name = Names.of(view, words)[seat]
    return parts.screen(words("imp-answered", name=name, answer=answer), row(sure))


def practice(game: View, at: CustomId, names: Names, words: Words) -> Screen:
    view = table_view(IMP, game, Person(0, names.label(LEARNER)), len(game.circle), words)
    return lesson(view, at, game.secrets.draft, words)


def form(game: View, at: CustomId, typed: str | None, words: Words) -> Form:
    custom_id = CustomId("imp.practice", at.table, value=at.value)
    return forms.answer_fields(custom_id, game, typed, words)
