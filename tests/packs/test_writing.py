import csv
import json

import pytest

from bot.games.imp.packs.cards import CARDS_A_PACK, Kind, PackCard
from bot.games.imp.packs.cells import LARGEST_CARD, as_json, card_from
from bot.games.imp.packs.families import PARAMETERS
from bot.games.imp.packs.files.findings import identity
from bot.games.imp.packs.files.reading import read_pack
from bot.games.imp.packs.files.writing import as_csv, as_pack
from tests.packs.helpers import accepted


def nasty_pack(seed):
    counts = dict.fromkeys(PARAMETERS, 4) | {"question": 90, "rule": 50, "voice-rule": 50}
    cards = (card for family, count in counts.items() for card in accepted(seed, family, count))
    return tuple({identity(card): card for card in cards}.values())


@pytest.mark.parametrize("seed", range(10))
def test_an_export_imports_back_unchanged_and_runs_no_formula(seed):
    cards = nasty_pack(seed)
    sheet = as_csv(cards)

    assert read_pack("a.csv", sheet) == cards
    assert read_pack("a.json", as_pack('"Ours"\ud800', cards)) == cards
    for delimiter in ",;\t":
        for row in csv.reader(sheet.decode("utf-8-sig").splitlines(), delimiter=delimiter):
            assert not [cell for cell in row if cell.lstrip().startswith(tuple("=+-@"))]


def test_the_largest_pack_imports_back():
    samples = "|".join("я" * 25 + letter for letter in "abcdefghijkl")
    cells = {"type": "question", "samples": samples}
    cards = tuple(card_from(cells | {"text": f"{n:я>79}"}) for n in range(CARDS_A_PACK))

    assert len(as_json(cards[0]).encode()) > LARGEST_CARD - 5
    assert read_pack("a", as_csv(cards)) == read_pack("a", as_pack("🎄" * 100, cards)) == cards


def test_what_the_files_hold():
    cards = [PackCard(Kind.VOICE_RULE, "=1;+2")]

    assert as_csv(cards) == (
        b"\xef\xbb\xbftype,text,season,samples,when,check,count,letters,words,who\r\n"
        b"voice-rule,'=1;'+2,,,answer,,,,,\r\n"
    )
    assert json.loads(as_pack("Ours", cards)) == {
        "format": 1,
        "name": "Ours",
        "cards": [{"type": "voice-rule", "text": "=1;+2", "when": "answer"}],
    }


@pytest.mark.parametrize(
    "text", ["1/2", "007", "TRUE", "falso", "50%", "1e5", "3 March", "5 pm", "$5", "1-2", "'007"]
)
def test_what_a_spreadsheet_would_convert_is_exported_as_text(text):
    cards = (PackCard(Kind.QUESTION, text, samples=(text,)),)

    _, row = csv.reader(as_csv(cards).decode("utf-8-sig").splitlines())

    assert row[1] == row[3] == f"'{text}"
    assert read_pack("a.csv", as_csv(cards)) == cards
