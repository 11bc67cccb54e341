"""The picture at the end of Elf."""

from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image

from bot.games.elf.screens import picture
from bot.games.elf.screens.picture_layout import HEIGHT, WIDTH, layout
from bot.locales import catalog
from bot.screens.pictures.lettering import GLYPHS, drawable, fitted, font
from rules.elf.cards import PLAYERS
from rules.elf.facts import Ended, Ending
from rules.elf.recap import Journey
from tests.rules.elf.helpers import cards


def drawn(name="Ann", hand="2233"):
    hands = tuple(map(cards, (hand, "AAAA", "2244", "3344J")))
    ended = Ended(Ending.SET, hands, losers=(3,), finisher=1)
    return picture.draw([name, "Bo", "Cy", "Di"], ended, [Journey(3)], catalog())


def test_it_shows_each_name_and_hand():
    names = ("Søren", "Soren", "Мария", "Νίκος", "李")

    assert len({drawn(hand="2234"), *map(drawn, names)}) == len(names) + 1
    assert drawn("李") == drawn("Seat 1")


@pytest.mark.parametrize(
    ("name", "spelt"),
    [
        *((name, name) for name in ("Søren", "Łukasz", "Đặng", "O’Neil", "Мария", "Νίκος", "Ґєна")),
        *(("Ｓａｍ", "Sam"), ("🤖\xa0Holly", "Holly"), ("Ann🇬🇧❤️", "Ann"), ("Zoe\u0308", "Zoë")),
        *(("Li 李", ""), ("J🎄hn", ""), ("🅰nn", ""), ("राम (2)", "")),
    ],
    ids=ascii,
)
def test_a_name_is_spelt_whole_or_not_at_all(name, spelt):
    assert drawable([name]) == [spelt]


def test_nobody_is_given_another_players_name():
    assert drawable(["Ｓａｍ", "Sam"]) == ["", "Sam"]


def test_long_names_fit_and_can_be_told_apart():
    short = fitted(["Christopher Robin", "Christopher Wren", "Ann"], 34, 180)

    assert [name[:4] for name in short] == ["1 Ch", "2 Ch", "Ann"]
    assert max(map(font(34).getlength, short)) <= 180


def test_the_font_has_the_glyphs_that_names_may_use():
    def shape(code):
        return bytes(font(20).getmask(chr(code)))

    missing = shape(0xFFFF)

    assert shape(ord("李")) == missing
    assert not [c for first, last in GLYPHS for c in range(first, last + 1) if shape(c) == missing]


@pytest.mark.parametrize("players", PLAYERS)
def test_seats_go_clockwise_round_the_felt_and_nothing_overlaps(players):
    places = layout(players)
    boxes = [*places.seats, places.felt]
    angles = [places.angle(seat) for seat in range(players + 1)]

    assert len(places.seats) == players
    assert angles == sorted(set(angles))
    assert all(0 <= a < c <= WIDTH and 0 <= b < d <= HEIGHT for a, b, c, d in boxes)
    for one, other in combinations(boxes, 2):
        across, down = (min(one[n + 2], other[n + 2]) - max(one[n], other[n]) for n in (0, 1))
        assert min(across, down) <= 1, (one, other)  # but for rounding


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_the_released_way_to_draw_it_still_works():
    from bot.screens.elf.picture import draw

    png = draw(["Ann", "Bo"], [Journey(1)], ("lie", "truth"), "J")

    assert Image.open(BytesIO(png)).size == (WIDTH, HEIGHT)
