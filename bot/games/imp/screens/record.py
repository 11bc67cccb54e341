"""What a finished round leaves in the channel: its question, answers, Imp and rule."""

from collections.abc import Iterator

from bot.games.imp.screens import story
from bot.games.imp.screens.story import ImpTable
from bot.locales import Words
from bot.screens.game import Records
from bot.screens.names import Names
from bot.screens.parts import MESSAGE_ROOM, Part, lines, small
from bot.screens.text import escape, width
from rules.imp import recap
from rules.imp.facts import Fate, Unmasked
from rules.imp.guessing import tally
from rules.imp.recap import PastRound

ANSWER_ROOMS = (story.WHOLE, 170, 120, 84, 40)  # clipped only if Discord would refuse the message


def count(view: ImpTable) -> int:
    """A round stays on the table until the next chant. One that is cut short leaves no record."""
    game = view.play
    is_played_out = game.ended and any(imp.fate is not Fate.AT_LARGE for imp in game.unmasked)
    return game.number if is_played_out else max(game.number - 1, 0)


def draw(view: ImpTable, played: PastRound, words: Words) -> list[Part | str | None]:
    names, asked = Names.of(view, words), played.asked
    santa = story.with_icon("santa", names[asked.santa]) if asked else None
    head = lines(
        small(story.dotted([words("imp-round", round=played.number), santa])),
        words("imp-question", question=escape(asked.question)) if asked else None,
    )
    # The log lacks the Imps of a game that was stopped in a dispute, but the view has them.
    imps = played.imps or view.play.unmasked
    foot = lines(*(_unmasked(imp, len(imps), names, words) for imp in imps))
    for room in ANSWER_ROOMS:
        text = lines(head, *_answers(played, names, words, room), foot)
        if width(text) <= MESSAGE_ROOM:
            break
    return [text]


def _answers(played: PastRound, names: Names, words: Words, room: int) -> Iterator[str]:
    """Of those given aloud, only who won the crown."""
    votes = tally(played.picks)
    for answer in played.answers:
        name = names[answer.seat]
        given = "" if answer.text == "" else story.given(answer.text, words, room)
        if answer.seat in votes.crowned:
            key = "imp-record-crowned" if given else "imp-record-crowned-aloud"
            yield words(key, name=name, answer=given, votes=votes.laughs[0][1])
        elif given:
            yield words("imp-answered", name=name, answer=given)


def _unmasked(imp: Unmasked, imps: int, names: Names, words: Words) -> str:
    unmasking = story.unmasking(imp, names, words, imps)
    if imp.fate is Fate.AT_LARGE:  # the game ended before their card was settled
        return unmasking
    taker = names[imp.seat if imp.catcher is None else imp.catcher]
    return lines(unmasking, small(words(f"imp-fate-{imp.fate}", name=taker)))


RECORDS = Records(count, recap.read, draw)
