import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from simcord.preview._markdown import markdown_tokens

from bot.locales import catalog
from bot.screens.names import NAME_ROOM, Names
from bot.screens.text import escape, unescape, width
from bot.tables.types import Computer, Person
from rules.text import tidy


def names(*players):
    players = [Person(n, p) if isinstance(p, str) else p for n, p in enumerate(players)]
    shown = Names(players, catalog())
    return [shown.label(seat) for seat in range(len(players))]


@pytest.mark.parametrize("blank", ["", " ", "\u3164", "\u200b\u200d", "\u2800\n", "\u0301", "🤖"])
def test_a_blank_name_is_given_one(blank):
    assert names(blank, blank) == ["Nameless", "Nameless (2)"]


@pytest.mark.parametrize("twin", ["Sam", "sam", "S a m", "Sam\u200b", "Sаm", "Ｓａｍ", "Sam."])
def test_names_that_look_alike_are_numbered(twin):
    assert names("Sam", twin)[1].endswith("(2)")


def test_nobody_can_borrow_a_namesakes_number():
    assert len(set(names("Sam", "Sam", "Sam (2)"))) == 3


def test_long_names_stay_distinct_when_shortened():
    assert len(set(names("x" * 31 + "a", "x" * 31 + "b"))) == 2


def test_nobody_passes_for_a_computer():
    assert names(Computer(1), "🤖 Holly", "Jingle (bot)") == [
        "🤖\u00a0Holly",
        "Holly (2)",
        "Jingle bot",
    ]


@pytest.mark.parametrize("name", ["*" * 32, "🎅" * 32, "@" * 32, "ש" * 32])
def test_a_name_fits_its_room_even_when_escaped(name):
    assert width(Names([Person(1, name)], catalog())[0]) <= NAME_ROOM


@pytest.mark.parametrize(
    "text",
    [
        *("**bold** _it_ __u__ ~~s~~ ||spoiler|| `code`", "# heading", "-# small", "> quote"),
        *("- list", "1. list", "@everyone <@1> <#1> <t:1:R> <:a:1>", "back\\slash\\"),
        *("[a](https://example.com) x [b](https://example.com)", "example.com/x", ":smile:"),
    ],
)
def test_escaped_text_renders_as_exactly_that_text(text):
    def leaves(token):
        children = token.get("children")
        return [leaf for child in children for leaf in leaves(child)] if children else [token]

    (paragraph,) = markdown_tokens(escape(text))

    assert {leaf["type"] for leaf in leaves(paragraph)} == {"text"}
    assert "".join(leaf["content"] for leaf in leaves(paragraph)).replace("\u200b", "") == text


@settings(derandomize=True, database=None)
@given(st.text() | st.text("\\*_@:.-1a <>ש\u200b"))
def test_any_text_comes_back_from_its_escaped_form(text):
    assert unescape(escape(tidy(text))) == tidy(text)
