"""The end of Weird Little Elf: the result and its round, every round in brief, and the replay."""

from collections.abc import Iterator
from dataclasses import replace

from bot.games.imp.screens import story
from bot.games.imp.screens.best_of import best_of
from bot.games.imp.screens.height import first_to_fit
from bot.games.imp.screens.story import ImpTable
from bot.locales import Words
from bot.screens.names import Names
from bot.screens.parts import Part, lines, small
from bot.screens.text import escape, width
from bot.tables.types import Status
from rules.imp import recap
from rules.imp.facts import Fate, Unmasked
from rules.imp.moves import PLAYERS
from rules.imp.recap import PastRound
from rules.imp.titles import titles

ROOM = 3200  # of a message's 4,000 characters; the rest is for what any ending may add
# Of text on a phone, which leaves room for the buttons and for each player's own result.
PIXELS, PIXELS_WITH_PICTURE = 300, 170
PIXELS_OF_HEADER = 50  # past the smallest table, the bot's name may scroll out of view
PIXELS_OF_NOTICE = 50  # which says who stopped the game
PIXELS_OF_SERIES = 46


def ending(view: ImpTable, words: Words) -> list[Part | str | None]:
    """The result, the last round's reveal, which the table never got to show, and the picture."""
    if not (rounds := _rounds(view)):
        return [_result(view, words)]
    last, picture = rounds[-1], best_of(view, rounds, words)
    if picture is None:
        pixels = PIXELS + 100 * (len(last.imps) - 1)
    else:
        pixels = PIXELS_WITH_PICTURE + PIXELS_OF_HEADER * (len(view.players) > min(PLAYERS))
        pixels -= PIXELS_OF_NOTICE * (view.status is Status.STOPPED)
    pixels -= PIXELS_OF_SERIES * bool(view.series or (view.part_of and view.guessers))
    return [first_to_fit(_layouts(view, last, words), pixels), picture]


def details(view: ImpTable, words: Words) -> list[Part | str | None]:
    """The titles come last, which is where a phone opens a long message."""
    names, rounds = Names.of(view, words), _rounds(view)
    awards = lines(
        *(
            words(f"imp-award-{title.name}", names=names.all_of(title.holders), count=title.count)
            for title in titles(rounds)
        )
    )
    closing = lines(small(story.standings(view.play, names, words)), awards)
    told = [_in_brief(played, names, words) for played in rounds]
    while width("\n\n".join([*told, closing])) > ROOM:
        del told[0]
    hidden = len(rounds) - len(told)
    earlier = small(words("imp-rounds-hidden", count=hidden)) if hidden else None
    return [lines(earlier, "\n\n".join(told)), closing] if rounds else []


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
        *_side_guesses(played, names, words),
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


def _layouts(view: ImpTable, last: PastRound, words: Words) -> Iterator[str]:
    """Longest first. The crown and the rule may go, since the round's record shows them too."""
    names, result, count = Names.of(view, words), _result(view, words), len(last.imps)
    _, suspicions = _side_guesses(last, names, words)
    yield lines(result, _in_brief(last, names, words))
    yield lines(result, suspicions, *(_reveal(imp, last, names, words) for imp in last.imps))
    unmaskings = [story.unmasking(imp, names, words, count) for imp in last.imps]
    if count == 1 and last.accusations:
        yield lines(
            result, small(suspicions), *unmaskings, small(story.verdict(last.imps[0], words))
        )
    yield lines(result, small(suspicions), *unmaskings)
    yield lines(result, small(suspicions), *map(small, unmaskings))
    yield lines(_outcome(view, words), small(suspicions), *map(small, unmaskings))
    imps = [
        story.with_icon("imp", words("imp-was-imp", name=names[imp.seat], imps=count))
        for imp in last.imps
    ]
    yield lines(result, small(suspicions), *imps)
    yield lines(result, *imps)
    yield lines(_outcome(view, words), *imps)


def _outcome(view: ImpTable, words: Words) -> str:
    ended = view.play.ended
    if ended and ended.winners:
        winners = Names.of(view, words).all_of(ended.winners)
        key = "imp-winners-called" if ended.called else "imp-winners"
        return words(key, count=len(ended.winners), winners=winners)
    if ended and ended.called:
        return words("imp-no-leader")
    return words("imp-stopped" if ended and ended.stopped else "imp-short-handed")


def _result(view: ImpTable, words: Words) -> str:
    standings = story.standings(view.play, Names.of(view, words), words)
    return lines(_outcome(view, words), small(standings))


def _side_guesses(played: PastRound, names: Names, words: Words) -> tuple[str | None, str | None]:
    """The crown, and whom the table suspected."""
    tally, answers = played.tally, {answer.seat: answer.text for answer in played.answers}
    return (
        story.crown(tally, answers, names, words),
        story.suspicions(tally, played.imps, names, words),
    )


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
    return lines(
        small(title),
        *_side_guesses(played, names, words),
        *(_reveal(imp, played, names, words) for imp in played.imps),
    )


def _question(played: PastRound, words: Words) -> str | None:
    return words("imp-question", question=escape(played.asked.question)) if played.asked else None
