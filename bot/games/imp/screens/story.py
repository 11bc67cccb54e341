"""A round in words: answers, talk, accusations and the reveal."""

from bot.locales import Words
from bot.screens.names import Names
from bot.screens.parts import lines, small
from bot.screens.text import clip, escape
from bot.tables.views import TableView
from rules.game import Seat
from rules.imp.cards import Question, Side
from rules.imp.conduct import Gestured, Remarked
from rules.imp.deed_checks import Deed
from rules.imp.facts import Accusation, Fate, Unmasked
from rules.imp.moves import Options
from rules.imp.referee import Finding
from rules.imp.views import View

ImpTable = TableView[Options, View]


def question(game: View, words: Words) -> str | None:
    return side_of_card(game.side, game.question, words) if game.side and game.question else None


def side_of_card(side: Side, asked: Question, words: Words) -> str:
    """Red is Christmas on the bot's own cards. A server's may have either kind on either side."""
    usual = asked.seasonal in (None, side is Side.RED)
    return words(f"imp-question-{side}" + ("" if usual else "-any"), question=escape(asked.text))


def answer(game: View, seat: Seat, words: Words, room: int) -> str | None:
    """Quoted under its player's bold name, where it cannot pass for anybody else's line."""
    if seat not in game.answers:
        return None
    text = game.answers[seat]
    if not text:
        return small(words("imp-silent" if text is None else "imp-spoken"))
    return words("imp-quoted", text=escape(clip(text, room)))


def deed(done: Deed, names: Names, words: Words) -> str:
    name = names[done.seat]
    if isinstance(done, Remarked):
        return words("imp-remarked", name=name, remark=escape(done.text))
    if isinstance(done, Gestured):
        return words("imp-gestured", name=name, gesture=done.gesture.value)
    return words("imp-pointed", name=name, target=names[done.at])


def accusation(made: Accusation, names: Names, words: Words) -> str:
    key = "imp-accused-rightly" if made.right else "imp-accused-wrongly"
    return words(key, accuser=names[made.accuser], accused=names[made.accused])


def reveal(imp: Unmasked, names: Names, words: Words) -> str:
    obeyed = imp.finding is not None and imp.finding.obeyed
    verdict = words("imp-verdict-obeyed" if obeyed else "imp-verdict-broken")
    return lines(
        words("imp-unmasked", name=names[imp.seat], rule=escape(imp.rule.text)),
        telltale(imp, names, words) if obeyed else None,
        verdict if imp.finding else small(words("imp-verdict-judgement")),
        fate(imp, names, words),
    )


def telltale(imp: Unmasked, names: Names, words: Words) -> str | None:
    """Where the rule was carried out, or failing that, the Imp's answer."""
    finding = imp.finding
    if finding and finding.deeds:
        return " ".join(deed(done, names, words) for done in finding.deeds)
    text = _marked(finding) if finding and finding.text else escape(imp.answer or "")
    return words("imp-quoted", text=text) if text else None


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
    return f"{votes} {outcome}"
