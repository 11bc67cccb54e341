import csv
import io
import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from bot.games.imp.packs.cards import Kind, PackCard, PackError
from bot.games.imp.packs.files.reading import LARGEST_FILE, read_pack
from bot.games.imp.packs.files.writing import as_pack
from rules.imp.cards import Check, When
from tests.packs.helpers import refusal

SAMPLE = (Path(__file__).parents[2] / "docs" / "sample-pack.csv").read_bytes()
ROWS = list(csv.reader(SAMPLE.decode("utf-8-sig").splitlines()))
CARDS = read_pack("sample-pack.csv", SAMPLE)


def saved(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def read(text):
    return [(card.kind, card.text) for card in read_pack("pack.csv", text.encode())]


def pack(*cards, version=1):
    return json.dumps({"format": version, "name": "Ours", "cards": cards})


def test_the_sample_imports():
    assert len(CARDS) == 10
    assert CARDS[1].samples == ("Last year's piñata", "A sad lemon", "Someone's keys")
    assert CARDS[6] == PackCard(
        Kind.TEXT_RULE,
        "Wink, and later yawn.",
        when=When.ROUND,
        check=Check("gesture_sequence", words=("wink", "yawn")),
    )


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_as_people_save_it_imports_the_same(delimiter, encoding):
    header, *cards = ([*reversed(row), ""] for row in ROWS)
    rows = [["Questions"], ["By Ana, Bo; 2024"], [], [h.upper() for h in header], [""] * 11, *cards]

    assert read_pack("pack.xlsx", saved(rows, delimiter).encode(encoding)) == CARDS


@pytest.mark.parametrize(
    "text",
    [
        "Our party\nQuestions\nWhy, oh why; why?",
        'Preguntas\nPregunta\n"Why, oh why; why?"',
        'Questions\nquestion,notes\n"Why, oh why; why?",by Ana',
        'sep=;\rTipo;Texto;Cuándo\rpregunta;"Why, oh why; why?"\rtipo;texto;cuándo',
        '```csv\nType:, Text:\nQuestion., "Why, oh why; why?"\n```\n',
    ],
)
def test_a_homely_sheet_is_understood(text):
    assert read(text) == [(Kind.QUESTION, "Why, oh why; why?")]


def test_lists_may_stand_side_by_side():
    assert read("question,rule\nWhy?,Rhyme.\n,Hum.") == [
        (Kind.QUESTION, "Why?"),
        (Kind.TEXT_RULE, "Rhyme."),
        (Kind.TEXT_RULE, "Hum."),
    ]


def test_json_may_use_numbers_and_lists():
    cells = {"rule": "Pets.", "check": "smuggle", "count": 2, "words": ["cat", "dog"], "who": None}

    [card] = read_pack("pack.txt", pack(cells).encode())

    assert card.check == Check("smuggle", 2, words=("cat", "dog"))


FAULTY = [
    ("", "no-cards", None),
    ("type,text\n", "no-cards", None),
    ("type,text,Texto", "column-twice", 1),
    ("question,text", "column-twice", 1),
    ("type,text\nquestion,Well, why?", "stray-cell", 2),
    ('type,text\nrule,"Two\nlines"\n\nhint,Hum.', "bad-type", 4),
    ("sep=;\ntype;text\nhint;Hum.", "bad-type", 2),
    ('type,text\nrule,"Hum.\nrule,Sing.', "open-quote", 2),
    ("question,Why?\ntype,text\nvoice-rule,Hum.", "above-header", 1),
    ("question,rule,when\nWhy?,Hum.,round", "two-cards", 2),
    ("type,question\nrule,Hum.", "other-type", 2),
    ("question\nWhy?\nWho?\nWHY?", "card-twice", 4),
    ("question\nÂ¿QuÃ©?", "garbled", 2),
    ("question\n" + "\n".join(map(str, range(301))), "many-cards", 302),
    ("question\n" + "x" * 200_000, "long-cell", 2),
    ("type,text\n" + "x," * 31, "many-columns", 2),
    ("x" * (LARGEST_FILE + 1), "large-file", None),
    ("<html><table>", "other-format", None),
    ('{"format": 1,', "broken-json", None),
    ("[" * 100_000, "not-a-pack", None),
    ('{"format": 1, "cards": [], "cards": []}', "not-a-pack", None),
    ('{"format": 1, "cards": [{"rule": "A", "rule": "B"}]}', "column-twice", 1),
    (pack(version=2), "newer-format", None),
    (pack({"rule": "Hum."}, ["Why?"]), "not-a-card", 2),
    (pack({"rule": True}), "not-text", 1),
]


@pytest.mark.parametrize(("text", "cause", "row"), FAULTY, ids=[cause for _, cause, _ in FAULTY])
def test_a_faulty_file_is_refused_at_its_row(text, cause, row):
    assert refusal(read_pack, "pack", text.encode()) == (cause, row)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Почему?", "cp1251"), ("¿Qué?", "mac-roman"), ("¿Qué?", "cp850"), ("Ça fête?", "mac-roman")],
)
def test_another_code_page_is_not_misread(text, encoding):
    assert refusal(read_pack, "a.csv", f"question\n{text}".encode(encoding)) == ("garbled", 2)


@pytest.mark.parametrize("text", ["¿Sííííí?", "Poblacht na hÉireann?", "Jäääär?"])
def test_unicode_is_not_suspected_of_another_code_page(text):
    assert read(f"question\n{text}") == [(Kind.QUESTION, text)]


def test_another_code_page_does_no_harm_in_a_note():
    [card] = read_pack("a.csv", "question,notes\nWhy?,fête".encode("mac-roman"))

    assert card.text == "Why?"


def test_damaged_utf_8_is_not_read_as_windows_1252():
    data = "question\nMoże?\n".encode("utf-8-sig") + "Olé?".encode("cp1252")

    assert refusal(read_pack, "a.csv", data) == ("garbled", 2)


def test_a_picture_is_no_text():
    assert refusal(read_pack, "a.csv", b"\xff\xd8\xff\xe0\0\x10JFIF\0") == ("other-format", None)


@pytest.mark.parametrize("data", [SAMPLE, as_pack("Ours", CARDS)], ids=["csv", "json"])
def test_damage_raises_nothing_but_a_refusal(data):
    chance = Random(1)
    for _ in range(300):
        at = chance.randrange(len(data))
        with suppress(PackError):
            assert read_pack(
                "a", data[:at] + chance.randbytes(2) + data[at + chance.randrange(9) :]
            )


def test_openpyxl_waits_for_a_workbook():
    code = "import sys, bot.packs.reading; sys.exit('openpyxl' in sys.modules)"

    assert (
        subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 0
    )
