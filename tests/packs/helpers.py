"""Refusals as values, and cards from careless cells."""

from random import Random

import pytest

from bot.games.imp.packs.cards import PackError
from bot.games.imp.packs.cells import card_from
from bot.games.imp.packs.families import PARAMETERS
from bot.games.imp.packs.files.findings import identity
from bot.locales import catalog, languages
from rules.imp.cards import Gesture
from rules.imp.conduct import WHO

NASTY = [
    *"=+-@;,'\"|\\\t\r\n #{}?!.…’«ñÉßİﬁ한я字٣0１＝\0\xa0\u200b\u200d\u0301\ufeff\u2028\ud800🎄",
    *("=1+1", ";=", "; -", ';"=', "'=", "{}", "{name}", "sep=;", "```", "_x000D_", "question"),
    *("text", "cat", "the", "ing", "a", "e", "👨‍🔬", "Ã", "©"),
]


def refusal(function, *arguments):
    """The key and the row, once the message has been said in every language."""
    with pytest.raises(PackError) as raised:
        function(*arguments)
    for language in languages():
        assert raised.value.say(catalog(language))
    assert len(raised.value.values.get("quoted", "")) <= 40
    return raised.value.key.removeprefix("pack-"), raised.value.row


def nasty(chance, most=8):
    return "".join(chance.choices(NASTY, k=chance.randint(1, most)))


def careless_cells(chance, family):
    if family in ("question", "rule", "voice-rule"):
        samples = "|".join(nasty(chance, 4) for _ in range(chance.randrange(5)))
        season = chance.choice(["", "christmas"])
        extra = {"samples": samples, "season": season} if family == "question" else {}
        return {"type": family, "text": nasty(chance), **extra}
    listed = chance.choices([*Gesture] if "gesture" in family else NASTY, k=chance.randint(1, 6))
    values = {
        "count": str(chance.randrange(22)),
        "letters": nasty(chance, 2),
        "words": "|".join(listed),
        "who": chance.choice(WHO),
    }
    given = {name: values[name] for name in PARAMETERS[family] if chance.random() < 0.9}
    when = chance.choice(["", "answer", "round"])
    return {"type": "rule", "text": nasty(chance), "when": when, "check": family, **given}


def accepted(seed, family, count):
    chance, cards = Random(f"{seed} {family}"), {}
    while len(cards) < count:
        try:
            card = card_from(careless_cells(chance, family))
        except PackError:
            continue
        cards[identity(card)] = card
    return [*cards.values()]
