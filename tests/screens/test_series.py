"""The line that tells a series' score."""

from types import SimpleNamespace

import pytest

from bot.games.elf.screens import ElfScreens
from bot.locales import catalog, languages
from bot.screens import series
from bot.screens.text import unescape, width
from bot.tables.types import Computer, Person
from bot.tables.views import SeriesView, Standing


def told(players, losses, language="en"):
    standings = tuple(Standing(p, 9, lost) for p, lost in zip(players, losses, strict=True))
    view = SimpleNamespace(series=SeriesView(9, False, standings), language=language)
    texts = (show(view, ElfScreens(), catalog(language)) for show in (series.line, series.rest))
    return [text and text.replace("\N{NO-BREAK SPACE}", " ") for text in texts]


def people(*names):
    return [Person(user, name) for user, name in enumerate(names)]


def test_the_most_caught_come_first_and_the_uncaught_are_left_out():
    assert told([*people("Ana", "Ben"), Computer(1)], [1, 0, 2]) == [
        "-# 🃏 9 games. Caught: 🤖 Holly **×2** · Ana **×1**",
        None,
    ]


def test_it_says_so_when_all_who_were_caught_have_gone():
    assert told(people("Ana"), [0]) == ["-# 🃏 9 games. Caught: nobody here yet", None]


def test_those_who_do_not_fit_are_counted_and_listed_under_details():
    line, rest = told(people(*(f"Player{letter}" for letter in "ABCDEFGH")), range(1, 9))

    assert line.endswith("PlayerH **×8** · PlayerG **×7** · PlayerF **×6** · 5 more")
    assert rest.count("×") == 8


def test_a_name_cannot_forge_a_score_or_pass_for_another():
    line, _ = told(people("Al **×9**", "Bo", "bo"), [3, 2, 1])

    assert r"Al \*\*×9\*\* **×3**" in line
    assert "bo (2) **×1**" in unescape(line)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", ["W" * 32, "*" * 32, "🎄" * 32, "م" * 32])
def test_the_longest_names_leave_it_short(language, name):
    line, rest = told(people(*[name] * 40), [50] * 40, language)

    assert line.count("×") == 1
    assert width(rest.replace("**", "")) <= series.DETAILS_ROOM
