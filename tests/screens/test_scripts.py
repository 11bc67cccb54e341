"""Names and clipped lines in any script."""

import pytest

from bot.screens.text import clip, escape, unescape, width
from tests.rules.test_scripts import FAMILY, WALES
from tests.screens.test_names import names


@pytest.mark.parametrize(
    "different",
    [("राम", "रमा", "रोमा"), ("கலா", "கால்"), ("かき", "かぎ"), ("ปู", "ปี"), ("Hùng", "Hưng")],
    ids=ascii,
)
def test_different_names_are_not_numbered(different):
    assert names(*different) == list(different)


@pytest.mark.parametrize(
    "twins",
    [
        *(("राम", "राम\u200c"), ("Sam", "Sam\u093c"), ("Jose", "José"), ("José", "JOSÉ\ufe0f")),
        *(("علي", "عَلِي"), ("علي", "عـلی"), ("が", "か\u3099"), ("❤", "❤\ufe0f")),
    ],
    ids=ascii,
)
def test_names_that_pass_for_each_other_are_numbered(twins):
    assert names(*twins)[1].endswith("(2)")


@pytest.mark.parametrize("blank", ["\U0001d159", "\ufffc", "\u200c", "\U000e0080", "🤖\ufe0f"])
def test_no_name_is_blank(blank):
    assert names(blank) == ["Nameless"]


@pytest.mark.parametrize("one", [WALES, FAMILY, "🇬🇧", "👍🏽", "क्षि", "ကို့", "น้ำ", "שָׁ"], ids=ascii)
def test_a_line_is_clipped_between_whole_characters(one):
    for room in range(3, 40):
        clipped = clip(one * 50, room)

        assert clipped.replace(one, "") == "…"
        assert width(escape(clipped)) <= room < width(escape(one + clipped))


@pytest.mark.parametrize("text", ["#\ufe0f\u20e3", "ខ្ញុំ\u200bស្រឡាញ់"], ids=ascii)
def test_escaping_leaves_alone_what_is_no_markup(text):
    assert escape(text) == unescape(text) == text
