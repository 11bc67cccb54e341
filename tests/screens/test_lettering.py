"""Players' text in the pictures' font."""

from random import Random

import pytest

from bot.screens.pictures.lettering import GLYPHS, font, quotable, wrapped

PIECES = [*"aW ,.!é…“", "  ", "Мир", "🎅", "👩‍👩‍👧", "❤️", "🇮🇳", "1️⃣", "李", "राम", "שלום", "Ｓ", "→"]
PIECES += [
    "\u0301",
    "\u200d",
    "\u202e",
    "\0",
    "\n",
    "𝓪",
    "ツ",
    "♥",
    "🅰",
    "\U000e0100",
    "\U0001fae9",
]


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        *((text, text) for text in ("¿Qué? 5 a.m.", "Мир… и чай", ":)", "*M&Ms*")),
        ("Gravy 😂😂", "Gravy…"),
        ("I love my 🐶!", "I love my…!"),
        ("🎄 Gravy! Twice. 👩‍👩‍👧 Sorry", "Gravy! Twice. Sorry"),
        *((text, "") for text in ("I ❤️ cheese", "🍆 in a 🎁", "🔥🔥 4", "Ask 李 明 again")),
        ("Ｓｏｕｐ 𝓽𝓲𝓶𝓮", "Soup time"),
        *((text, "") for text in ("🎅🎁", "नमस्ते", "ok 圣诞快乐", "שלום!", "")),
    ],
    ids=ascii,
)
def test_a_quotation_is_true_or_is_not_drawn(text, quoted):
    assert quotable(text) == quoted


def test_a_quotation_never_needs_a_glyph_that_the_font_lacks():
    chance = Random(0)
    texts = ["".join(chance.choices(PIECES, k=chance.randrange(12))) for _ in range(1000)]

    used = {ord(char) for text in texts for char in quotable("Some soup " + text)}

    assert ord("М") in used
    assert all(any(first <= code <= last for first, last in GLYPHS) for code in used)


def test_lines_break_between_words():
    room = font(30).getlength("seven very damp")

    assert wrapped("seven very damp socks", 30, room, 3) == ["seven very damp", "socks"]


@pytest.mark.parametrize("seed", range(20))
def test_wrapped_text_fits_and_loses_nothing_unmarked(seed):
    chance = Random(seed)
    text = " ".join(chance.choice("iWé") * chance.choice([1, 4, 30]) for _ in range(seed + 1))

    lines = wrapped(text, 36, 500, 4)

    assert len(lines) <= 4
    assert max(map(font(36).getlength, lines)) <= 500
    kept, whole = ("".join(each).replace(" ", "") for each in (lines, text))
    assert kept == whole or (kept.endswith("…") and whole.startswith(kept[:-1]))
