import io
import struct
import tracemalloc
from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from bot.games.imp.packs.files.reading import read_pack
from tests.packs.helpers import refusal
from tests.packs.test_reading import CARDS, ROWS


def book_of(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zip_of(name, content):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def refused(data):
    return refusal(read_pack, "pack.xlsx", data)


def test_a_workbook_imports_the_same_as_its_csv():
    typed = ([float(cell) if cell.isdigit() else cell for cell in row] for row in ROWS)
    book = book_of(["Party", date(2024, 12, 1), "=1+1"], [], *typed)
    book.create_sheet("Empty", 0)

    assert read_pack("pack.csv", saved(book)) == CARDS


def test_a_merged_cell_counts_for_all_its_rows():
    book = book_of(["question", "season"], ["A?", "christmas"], ["B?"], ["C?"], ["D?"])
    book.active.merge_cells("B2:B4")

    assert [card.seasonal for card in read_pack("a", saved(book))] == [True, True, True, False]


@pytest.mark.parametrize(
    ("value", "cause"),
    [("=A1", "formula"), (date(2024, 1, 2), "converted"), (0.5, "converted"), (True, "converted")],
)
def test_a_cell_that_is_not_what_was_typed_is_refused(value, cause):
    assert refused(saved(book_of(["question", "samples"], [], ["Why?", value]))) == (cause, 3)


def test_a_second_sheet_is_not_dropped():
    book = book_of(["question"], ["Why?"])
    book.create_sheet("More").append(["Who?"])

    assert [card.text for card in read_pack("a", saved(book))] == ["Why?", "Who?"]
    book["More"].sheet_state = "hidden"
    assert refused(saved(book)) == ("hidden-sheet", None)


def test_a_huge_sparse_sheet_is_refused():
    book = book_of(["question"], ["Why?"])
    book.active["XFD1048576"] = "Who?"

    assert refused(saved(book)) == ("large-workbook", None)


@pytest.mark.parametrize(("stated", "cause"), [(30 << 20, "large"), (100, "broken")])
def test_a_zip_bomb_is_not_inflated(stated, cause):
    size = 30 << 20
    bomb = zip_of("xl/workbook.xml", bytes(size))
    bomb = bomb.replace(struct.pack("<I", size), struct.pack("<I", stated))
    refused(bomb)  # the imports are not part of the cost

    tracemalloc.start()
    found = refused(bomb)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    assert found == (f"{cause}-workbook", None)
    assert peak < 1 << 20


def test_other_formats_and_damage_are_named():
    assert refused(zip_of("content.xml", "<office/>")) == ("other-format", None)
    assert refused(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1") == ("other-format", None)
    assert refused(zip_of("xl/workbook.xml", "<a/>" * 100_001)) == ("large-workbook", None)
    assert refused(saved(book_of(["question"]))[:-40]) == ("broken-workbook", None)
