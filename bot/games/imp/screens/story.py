"""A round in words: answers, talk, accusations and the reveal."""

from collections.abc import Iterable, Mapping, Sequence

from bot.games.imp.screens.reasons import reason
from bot.games.imp.screens.why import why
from bot.locales import Words
from bot.screens import emoji
from bot.screens.names import Names
from bot.screens.parts import lines, small
from bot.screens.text import clip, escape
from bot.tables.views import TableView
from rules.game import Seat
from rules.imp import deed_checks
from rules.imp.cards import Question, Rule, Side, When
from rules.imp.conduct import Chatter, Gestured, Remarked
from rules.imp.deed_checks import Deed, Pointed
from rules.imp.facts import Accusation, Fate, Unmasked
from rules.imp.guessing import Tally
from rules.imp.moves import Options
from rules.imp.referee import Finding
from rules.imp.views import View

ImpTable = TableView[Options, View]

PLAIN_ICONS = {"santa": "🎅", "elf": "🧝", "imp": "😈"}
WHOLE = 1000  # room for any answer, even escaped


def with_icon(role: str, text: str) -> str:
    return f"{emoji.text(role, PLAIN_ICONS[role])} {text}"


def dotted(texts: Iterable[str | None]) -> str:
    return " · ".join(filter(None, texts))


def question(game: View, words: Words) -> str | None:
    return words("imp-question", question=escape(game.question.text)) if game.question else None


def side_of_card(side: Side, asked: Question, words: Words) -> str:
    """Red is Christmas on the bot's own cards. A server's may have either kind on either side."""
    usual = asked.seasonal in (None, side is Side.RED)
    return words(f"imp-question-{side}" + ("" if usual else "-any"), question=escape(asked.text))


def answer(game: View, seat: Seat, words: Words, room: int) -> str | None:
    """Quoted and escaped, so that it cannot pass for anybody else's line."""
    return given(game.answers[seat], words, room) if seat in game.answers else None


def given(text: str | None, words: Words, room: int = WHOLE) -> str:
    if not text:
        return words("imp-silent" if text is None else "imp-spoken")
    return words("imp-quoted", text=escape(clip(text, room)))


def deeds(points: Mapping[Seat, Seat], chatter: Sequence[Chatter]) -> list[Deed]:
    return [*map(Pointed, points, points.values()), *chatter]


def deed(done: Deed, names: Names, words: Words) -> str:
    name = names[done.seat]
    if isinstance(done, Remarked):
        return words("imp-remarked", name=name, remark=escape(done.text))
    if isinstance(done, Gestured):
        return words("imp-gestured", name=name, gesture=done.gesture.value)
    return words("imp-pointed", name=name, target=names[done.at])


def gesture(done: Gestured, words: Words) -> str:
    return words("imp-gesture", gesture=done.gesture.value)


def accusation(made: Accusation, names: Names, words: Words) -> str:
    key = "imp-accused-rightly" if made.right else "imp-accused-wrongly"
    return words(key, accuser=names[made.accuser], accused=names[made.accused])


def accusations(made: Iterable[Accusation], names: Names, words: Words) -> str:
    """In small print, each with the computer's reason for it."""
    told = ((accusation(each, names, words), why(each, names, words)) for each in made)
    return lines(*(small(line) for both in told for line in both))


def caught(game: View) -> int:
    return sum(made.right for made in game.accusations)


def standings(game: View, names: Names, words: Words) -> str | None:
    holders = sorted((s for s, held in enumerate(game.cards) if held), key=lambda s: -game.cards[s])
    held = [words("imp-holder", name=names[s], count=game.cards[s]) for s in holders[:15]]
    return words("imp-standings", holders=dotted(held)) if held else None


def suspicions(tally: Tally, imps: Sequence[Unmasked], names: Names, words: Words) -> str | None:
    """How many suspected each Imp, and the Elf who was suspected more, if there was one."""
    if not tally.suspicions:
        return None
    counts = dict(tally.suspicions)
    seats = dict.fromkeys([tally.suspicions[0][0], *(imp.seat for imp in imps)])
    return dotted(
        words("imp-suspected", name=names[seat], count=counts.get(seat, 0), first=int(not place))
        for place, seat in enumerate(seats)
    )


def crown(
    tally: Tally, answers: Mapping[Seat, str | None], names: Names, words: Words
) -> str | None:
    """The answer is quoted only if it has the crown to itself."""
    if not (crowned := tally.crowned):
        return None
    text = answers.get(crowned[0]) if len(crowned) == 1 else None
    quoted = given(text, words) if text else ""
    votes = tally.laughs[0][1]
    return words("imp-crowned", names=names.all_of(crowned), answer=quoted, votes=votes)


def reveal(
    imp: Unmasked, names: Names, words: Words, done: Sequence[Deed] = (), imps: int = 1
) -> str:
    """`done` is what everyone did in that round."""
    return lines(
        unmasking(imp, names, words, imps),
        telltale(imp, names, words, done),
        small(verdict(imp, words)),
        fate(imp, names, words),
    )


def settled(imp: Unmasked, names: Names, words: Words, imps: int) -> str:
    return lines(unmasking(imp, names, words, imps), fate(imp, names, words))


def unmasking(imp: Unmasked, names: Names, words: Words, imps: int) -> str:
    text = words("imp-unmasked", name=names[imp.seat], rule=escape(imp.rule.text), imps=imps)
    return with_icon("imp", text)


def verdict(imp: Unmasked, words: Words) -> str | None:
    """None for a rule of judgement."""
    if imp.finding is None:
        return None
    found = "obeyed" if imp.finding.obeyed else "broken" if imp.finding.certain else "unsure"
    return with_reason(words(f"imp-verdict-{found}"), imp.finding, imp.rule, words)


def with_reason(text: str, finding: Finding, rule: Rule, words: Words) -> str:
    return " ".join(filter(None, [text, reason(finding, rule, words)]))


def is_about_pointing(rule: Rule) -> bool:
    return rule.check is not None and rule.check.family == deed_checks.point_at.__name__


def telltale(imp: Unmasked, names: Names, words: Words, done: Sequence[Deed] = ()) -> str | None:
    """What the Imp did that the rule is about, with the words that obeyed it marked."""
    finding, kinds = imp.finding, _deeds_concerned(imp.rule)
    if finding and finding.text:  # the one answer or remark that carried it out
        key = "imp-quoted" if imp.rule.when is When.ANSWER else "imp-quoted-remark"
        return words(key, text=_marked(finding))
    answered = None if imp.answer == "" else given(imp.answer, words)
    if not kinds:
        return answered
    theirs = [each for each in done if each.seat == imp.seat and isinstance(each, kinds)]
    shown = dotted(
        _own_deed(each, names, words) for each in theirs or (finding.deeds if finding else ())
    )
    if finding:
        return shown or words(f"imp-none-{kinds[0].__name__.lower()}")
    # No referee says where to look. Answers given aloud leave nothing to show.
    return lines(answered, shown or words("imp-none-remarked")) if answered else None


def _deeds_concerned(rule: Rule) -> tuple[type[Deed], ...]:
    if is_about_pointing(rule):
        return (Pointed,)
    if rule.check and "gesture" in rule.check.family:
        return (Gestured,)
    if rule.when is When.ANSWER:
        return ()
    return (Remarked,) if rule.check else (Remarked, Gestured)


def _own_deed(done: Deed, names: Names, words: Words) -> str:
    if isinstance(done, Remarked):
        return words("imp-quoted-remark", text=escape(done.text))
    if isinstance(done, Gestured):
        return gesture(done, words)
    return words("imp-points-at", target=names[done.at])


def _marked(finding: Finding) -> str:
    text, marked, position = finding.text or "", "", 0
    for start, end in finding.spans:
        marked += f"{escape(text[position:start])}__**{escape(text[start:end])}**__"
        position = end
    return marked + escape(text[position:])


def fate(imp: Unmasked, names: Names, words: Words) -> str | None:
    if imp.fate is Fate.AT_LARGE:
        return None
    taker = names[imp.seat if imp.catcher is None else imp.catcher]
    outcome = words(f"imp-fate-{imp.fate}", name=taker)
    if imp.votes is None:
        return outcome
    yes, no = imp.votes
    votes = words("imp-votes", obeyed=yes, broken=no) if yes or no else words("imp-no-votes")
    return lines(small(votes), outcome)
