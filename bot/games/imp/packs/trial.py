"""An owner tries an answer, or some actions, against a rule's check at an example table."""

from collections.abc import Mapping
from dataclasses import replace

from discord import ui

from bot.games.imp.packs.cards import PackCard
from bot.games.imp.packs.check_wording import sentence
from bot.games.imp.packs.stock import as_rule
from bot.games.imp.screens.reasons import reason
from bot.locales import Words, catalog
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.screens.parts import Form, Part, field, lines, small
from bot.screens.text import escape
from rules.imp import deed_checks
from rules.imp.cards import Check, Gesture, Idiom, When
from rules.imp.conduct import Chatter, Conduct, Gestured, Remarked
from rules.imp.moves import GESTURES_A_ROUND, LONGEST_ANSWER, LONGEST_REMARK, REMARKS_A_ROUND
from rules.imp.referee import judge
from rules.text import tidy

CIRCLE = tuple(range(5))
SANTA, IMP = 0, 2
NOTHING = "none"
TURNS = [f"gesture-{number}" for number in range(1, GESTURES_A_ROUND + 1)]


def form(card: PackCard, custom_id: CustomId, words: Words) -> Form:
    assert card.check
    menus = _menus(card.check, words)
    if menus:
        fields = [
            field(label, parts.menu(name, choices, chosen=next(iter(choices))))
            for name, (label, choices) in menus.items()
        ]
    else:
        room = LONGEST_ANSWER if card.when is When.ANSWER else LONGEST_REMARK
        text = ui.TextInput[Form](custom_id="text", max_length=room)
        fields = [field(words("card-try-field-text", when=card.when.value), text)]
    if card.check.family == "borrow":
        asked = ui.TextInput[Form](
            custom_id="question", default=words("card-try-question"), max_length=100
        )
        fields.insert(0, field(words("packs-field-question"), asked))
    about = lines(sentence(card.check, card.when, words), _order(card.check, words))
    shown: list[Part | str] = [*fields] if len(fields) == len(TURNS) else [about, *fields]
    return parts.form(custom_id, words("card-try-title"), *shown)


def suits(card: PackCard, values: Mapping[str, str]) -> bool:
    """Whether it has a check, and these values, if there are any, are from the form for that."""
    if card.check is None:
        return False
    return not values or values.keys() >= set(_menus(card.check, catalog()) or ["text"])


def outcome(card: PackCard, values: Mapping[str, str], idiom: Idiom, words: Words) -> str:
    """What was tried, and the referee's verdict with its reason, as a table would read them."""
    assert card.check
    rule = as_rule(card)
    finding = judge(rule, replace(_conduct(values, words), idiom=idiom))
    assert finding
    found = "obeyed" if finding.obeyed else "broken" if finding.certain else "unsure"
    menus = _menus(card.check, words)
    chosen = [
        f"{label}: {choices[values[name]]}"
        for name, (label, choices) in menus.items()
        if values[name] != NOTHING or name not in TURNS[1:]
    ]
    typed = [escape(tidy(values[name])) for name in ("question", "text") if name in values]
    return lines(
        *(f"> {line}" for line in [*chosen, *typed] if line),
        " ".join(filter(None, [words(f"imp-verdict-{found}"), reason(finding, rule, words)])),
        small(words("card-try-unsure")) if found == "unsure" else None,
        _order(card.check, words),
    )


def _menus(check: Check, words: Words) -> dict[str, tuple[str, dict[str, str]]]:
    """The label and the choices of each, for a check about actions."""
    if check.family not in deed_checks.FAMILIES:
        return {}
    others = {str(seat): name for seat, name in _names(words).items() if seat != IMP}
    gestures = {NOTHING: words("card-try-no-gesture")} | {
        each.value: words("imp-gesture", gesture=each.value) for each in Gesture
    }
    menus = {
        "point_at": {"target": others},
        "remark_count": {"remarks": {str(n): str(n) for n in range(REMARKS_A_ROUND + 1)}},
        "copy_gesture": {"model": others, "theirs": gestures, "copy": gestures},
    }.get(check.family)
    if menus is None:
        return {
            name: (words("card-try-field-gesture", number=number), gestures)
            for number, name in enumerate(TURNS, start=1)
        }
    return {name: (words(f"card-try-field-{name}"), choices) for name, choices in menus.items()}


def _conduct(values: Mapping[str, str], words: Words) -> Conduct:
    text = tidy(values.get("text", ""))
    doers = {"theirs": int(values.get("model", SANTA))} | dict.fromkeys(["copy", *TURNS], IMP)
    chatter: list[Chatter] = [
        Gestured(seat, Gesture(values[name]))
        for name, seat in doers.items()
        if values.get(name, NOTHING) != NOTHING
    ]
    chatter += [Remarked(IMP, text)] * int(values.get("remarks", 1))
    return Conduct(
        seat=IMP,
        santa=SANTA,
        circle=CIRCLE,
        names=_names(words),
        question=tidy(values.get("question", "")),
        answer=text,
        pointed_at=int(values["target"]) if "target" in values else None,
        chatter=tuple(chatter),
    )


def _names(words: Words) -> dict[int, str]:
    return dict(zip(CIRCLE, words("card-try-players").split(", "), strict=True))


def _order(check: Check, words: Words) -> str | None:
    names = _names(words)
    order = words(
        "card-try-order", order=" → ".join(names.values()), santa=names[SANTA], imp=names[IMP]
    )
    return small(order) if check.who else None
