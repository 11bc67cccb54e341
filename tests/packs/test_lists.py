import json

import pytest

from bot.games.imp.packs.cards import Kind
from bot.games.imp.packs.files.reading import read_file, read_pack
from tests.packs.helpers import refusal
from tests.packs.shapes import QUESTIONS, A, B, C, as_workbook, files

FILES = [*files()]


def texts(text, filename="list.txt"):
    return [card.text for card in read_pack(filename, text.encode())]


def left_out(data):
    found = read_file("list", data if isinstance(data, bytes) else data.encode())
    return [(each.sheet or each.row, each.cause.removeprefix("pack-")) for each in found.left_out]


@pytest.mark.parametrize(
    ("filename", "data", "rules"), [f[1:] for f in FILES], ids=[" ".join(f[:2]) for f in FILES]
)
def test_every_shape_gives_the_same_cards(filename, data, rules):
    cards = read_pack(filename, data)

    assert [card.text for card in cards if card.kind is Kind.QUESTION] == QUESTIONS
    assert [card.text for card in cards if card.kind is Kind.TEXT_RULE] == rules
    assert len(cards) == len(QUESTIONS) + len(rules)


@pytest.mark.parametrize(
    "line",
    [
        *("1.5 metres of what?", "-5 degrees: what do you wear?", "10 - 3 equals what?"),
        *("12 angry what?", "2024: what happened?", "#1 fear?", "*Really* now, what?"),
        *("5:30 and you are where?", "A. A. Milne forgot what?", "'90s fashion: why?"),
        *("Name a bad superhero", "The worst house rule that you know", "Describe your week."),
        *("Quick question, what is for dinner?", "Question, who did it?", "Who, what, when?"),
        *('"Unclosed, but why?', "Tea | coffee | what?", "My secret talent is ___"),
    ],
)
@pytest.mark.parametrize("place", [0, 1, 3])
def test_a_question_that_looks_like_something_else_stays_whole(line, place):
    lines = [*QUESTIONS[:place], line, *QUESTIONS[place:]]

    assert texts("\n".join(lines)) == lines


@pytest.mark.parametrize(
    "lines",
    [
        ["If you flew, where to?", "If you swam, how far?", "Well, why?"],
        ["Worst pizza topping", "Bad pet", "A name for a boat"],
        ["Why?"],
    ],
)
def test_a_list_whose_lines_are_all_alike_is_taken_whole(lines):
    assert texts("\n".join(lines)) == lines


def test_the_bots_own_columns_keep_every_mark():
    assert texts("type,text\nquestion,1. Why?\nrule,# Rules") == ["1. Why?", "# Rules"]


def test_a_markdown_table_is_a_sheet():
    assert texts(f"| No. | Question |\n|---|:--|\n| 1 | {A} |\n| 2 | {C} |") == [A, C]


def test_a_subheading_may_name_voice_rules():
    cards = read_pack("a", f"No.,Question\n1,{A}\nVoice rules,\n2,Hum.".encode())

    assert [card.kind for card in cards] == [Kind.QUESTION, Kind.VOICE_RULE]


def test_every_row_that_is_left_out_is_named_in_one_pass():
    rows = [
        "Question,Topic",
        f"{A},a",
        f"{'x' * 101},a",
        f"{A},b",
        "Well, why?",
        '"Open,a',
        f"Who?,{'n' * 3000}",
    ]

    assert left_out("\n".join(rows)) == [
        *((3, "long-text"), (4, "card-twice"), (5, "stray-cell"), (6, "open-quote")),
    ]
    assert [card.text for card in read_file("a", "\n".join(rows).encode()).cards] == [A, "Who?"]


def test_a_heading_is_named_and_a_doubtful_one_can_still_be_a_card():
    found = read_file("a", f"# Party\n{A}\nPizza toppings\n{B}\n{C}".encode())

    assert [(each.row, each.card and each.card.text) for each in found.left_out] == [
        (1, None),
        (3, "Pizza toppings"),
    ]


def test_ignored_columns_are_named():
    sheet = f"No.,Question,Categroy,Author,Type\n1,{A},a,Ana,fun"
    objects = json.dumps([{"id": 1, "prompt": A}])

    assert [*read_file("a", sheet.encode()).ignored] == ["No.", "Categroy", "Author", "type"]
    assert [*read_file("a", objects.encode()).ignored] == ["id"]


def test_a_long_list_gives_its_first_cards_and_an_endless_one_is_refused():
    lines = [f"Why {number}?" for number in range(2001)]

    assert left_out("\n".join(lines[:302])) == [(301, "many-cards"), (302, "many-cards")]
    assert refusal(read_file, "a", "\n".join(lines).encode()) == ("many-cards", None)


def test_a_sheet_that_might_hold_anything_is_left_out():
    book = as_workbook(Sheet1=[[A]], Sheet2=[["Answer in a whisper."]])

    assert left_out(book) == [("Sheet2", "unclear-sheet")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name a pet,Name a boat\nHum a tune,Tell a joke", "no-header"),
        ("No.,Category\n1,house\n2,food", "no-header"),
        ('{"truth": ["Confess."], "dare": ["Sing."]}', "many-lists"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_cause(text, cause):
    assert refusal(read_file, "a", text.encode())[0] == cause


def test_rules_that_look_like_headings_stay_rules():
    rules = ["Only ask questions", "Say banana", "End your answer with ?", "Use three words"]

    cards = read_pack("a", "\n".join([A, "Secret rules", *rules]).encode())

    assert [card.text for card in cards if card.kind is Kind.TEXT_RULE] == rules


def test_a_question_added_to_an_export_needs_no_type():
    assert texts(f"type,text\nrule,Hum.\n,{A}") == ["Hum.", A]
