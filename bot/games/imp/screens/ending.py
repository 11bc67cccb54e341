"""The end of Weird Little Elf: the result and its round, every round in brief, and the replay."""

from dataclasses import replace

from bot.games.imp.screens import story
from bot.games.imp.screens.height import first_to_fit
from bot.games.imp.screens.story import ImpTable
from bot.locales import Words
from bot.screens.names import Names
from bot.screens.parts import Part, lines, small
from bot.screens.text import escape, width
from rules.imp import recap
from rules.imp.facts import Fate, Unmasked
from rules.imp.recap import PastRound

ROOM = 3200  # of a message's 4,000 characters; the rest is for what any ending may add
PIXELS = 300  # of text, which leaves room on a phone for each player's own result


def ending(view: ImpTable, words: Words) -> list[Part | str | None]:
    """The result, and the reveal of the last round, which the table never got to show."""
    names, result = Names.of(view, words), _result(view, words)
    if not (rounds := _rounds(view)):
        return [result]
    last = rounds[-1]
    reveals = lines(*(_reveal(imp, last, names, words) for imp in last.imps))
    unmaskings = lines(*(story.unmasking(imp, names, words, len(last.imps)) for imp in last.imps))
    layouts = [lines(result, _in_brief(last, names, words)), lines(result, reveals)]
    # Two whole reveals could push the result off the top. Details has the rest of them.
    layouts += [lines(result, unmaskings)] if len(last.imps) > 1 else []
    return [first_to_fit(layouts, PIXELS + 100 * (len(last.imps) - 1))]


def details(view: ImpTable, words: Words) -> list[Part | str | None]:
    names, rounds = Names.of(view, words), _rounds(view)
    told = [_in_brief(played, names, words) for played in rounds]
    while width("\n\n".join(told)) > ROOM:
        del told[0]
    hidden = len(rounds) - len(told)
    earlier = small(words("imp-rounds-hidden", count=hidden)) if hidden else None
    return [lines(earlier, "\n\n".join(told))] if rounds else []


def steps(view: ImpTable) -> int:
    """Each round, and then the result."""
    return recap.count_rounds(view.log) + 1


def replay(view: ImpTable, step: int, words: Words) -> str:
    rounds = _rounds(view)
    if step >= len(rounds):
        return _result(view, words)
    played, names = rounds[step], Names.of(view, words)
    santa = story.with_icon("santa", names[played.asked.santa]) if played.asked else None
    head = lines(
        story.dotted([words("imp-heading", round=played.number), santa]), _question(played, words)
    )
    foot = lines(
        *(small(story.accusation(made, names, words)) for made in played.accusations),
        *(_reveal(imp, played, names, words) for imp in played.imps),
    )
    answers = [
        words("imp-answered", name=names[answer.seat], answer=story.given(answer.text, words))
        for answer in played.answers
        if answer.text != ""
    ]
    while answers and width(lines(head, *answers, foot)) > ROOM + 600:
        answers.remove(max(answers, key=width))
    return lines(head, *answers, foot)


def _result(view: ImpTable, words: Words) -> str:
    game, names = view.play, Names.of(view, words)
    if game.ended and (winners := game.ended.winners):
        result = words("imp-winners", count=len(winners), winners=names.all_of(winners))
    else:
        result = words("imp-stopped" if game.ended and game.ended.stopped else "imp-short-handed")
    return lines(result, small(story.standings(game, names, words)))


def _rounds(view: ImpTable) -> list[PastRound]:
    """The log lacks the Imps of a round that was cut short in a dispute, but the view has them."""
    rounds = recap.read(view.log)
    if rounds and not rounds[-1].imps:
        rounds[-1] = replace(rounds[-1], imps=[*view.play.unmasked])
    return rounds


def _reveal(imp: Unmasked, played: PastRound, names: Names, words: Words) -> str:
    if imp.fate is Fate.AT_LARGE and not played.accusations:  # cut short, so there is no verdict
        unmasking = story.unmasking(imp, names, words, len(played.imps))
        return lines(unmasking, story.given(imp.answer, words) if imp.answer else None)
    done = story.deeds(played.points, played.chatter)
    return story.reveal(imp, names, words, done, len(played.imps))


def _in_brief(played: PastRound, names: Names, words: Words) -> str:
    title = story.dotted([words("imp-round", round=played.number), _question(played, words)])
    return lines(small(title), *(_reveal(imp, played, names, words) for imp in played.imps))


def _question(played: PastRound, words: Words) -> str | None:
    return words("imp-question", question=escape(played.asked.question)) if played.asked else None
