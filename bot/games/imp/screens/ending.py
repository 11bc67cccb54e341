"""The end of Weird Little Elf: the winner, and every round's Imp, rule and telltale answer."""

from dataclasses import replace

from bot.games.imp.screens import story
from bot.games.imp.screens.story import ImpTable
from bot.locales import Words
from bot.screens import parts
from bot.screens.names import Names
from bot.screens.parts import Part, lines, small
from bot.screens.text import escape, width
from rules.imp import recap
from rules.imp.cards import Question
from rules.imp.recap import PastRound

ROOM = 3200  # of a message's 4,000 characters; the rest is for what any ending may add


def ending(view: ImpTable, words: Words) -> list[Part | str | None]:
    game, names, rounds = view.play, Names.of(view, words), recap.read(view.log)
    winners = game.ended.winners if game.ended else ()
    result = (
        words("imp-winners", count=len(winners), winners=names.all_of(winners))
        if winners
        else words("imp-stopped" if game.ended and game.ended.stopped else "imp-short-handed")
    )
    holders = sorted((s for s, held in enumerate(game.cards) if held), key=lambda s: -game.cards[s])
    head = lines(
        words("imp-heading-over"),
        result,
        *(
            f"{words('imp-seat', name=names[s])} {words('imp-cards-held', count=game.cards[s])}"
            for s in holders[:15]
        ),
    )
    told = [_in_brief(played, names, words) for played in rounds]
    while width("\n\n".join([head, *told])) > ROOM:
        del told[0]
    earlier = (
        words("imp-rounds-hidden", count=len(rounds) - len(told))
        if len(told) < len(rounds)
        else None
    )
    return [head, parts.gap(), lines(small(earlier), "\n\n".join(told))]


def steps(view: ImpTable) -> int:
    return max(1, recap.count_rounds(view.log))


def replay(view: ImpTable, step: int, words: Words) -> str:
    if not (rounds := recap.read(view.log)):
        return words("imp-log-empty")
    played, names = rounds[step], Names.of(view, words)
    head = lines(words("imp-round", round=played.number), _question(played, words))
    foot = lines(*(story.reveal(imp, names, words) for imp in played.imps))
    answers = [
        words("imp-log-answer", name=names[answer.seat], answer=escape(answer.text))
        for answer in played.answers
        if answer.text
    ]
    accusations = [small(story.accusation(made, names, words)) for made in played.accusations]
    while width(lines(head, *answers, *accusations, foot)) > ROOM + 600:
        answers.remove(max(answers, key=width))
    return lines(head, *answers, *accusations, foot)


def _in_brief(played: PastRound, names: Names, words: Words) -> str:
    return lines(
        *(
            lines(
                words(
                    "imp-recap",
                    round=played.number,
                    name=names[imp.seat],
                    rule=escape(imp.rule.text),
                ),
                small(
                    " ".join(
                        filter(
                            None,
                            [
                                story.telltale(imp, names, words),
                                story.fate(replace(imp, votes=None), names, words),
                            ],
                        )
                    )
                ),
            )
            for imp in played.imps
        )
    )


def _question(played: PastRound, words: Words) -> str | None:
    if (asked := played.asked) is None:
        return None
    return story.side_of_card(asked.side, Question(asked.question, seasonal=asked.seasonal), words)
