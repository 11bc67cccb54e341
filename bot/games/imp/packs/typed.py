"""What an owner typed, made plain enough to keep, to compare or to quote back."""

import re
import unicodedata

from bot.games.imp.packs.cards import PackError
from rules.clusters import clusters
from rules.text import fold, tidy

LONGEST_CELL = 2000
LONGEST_QUOTE = 40
# UTF-8 that was read as Windows-1252 or Mac Roman and saved again, or a character already lost.
_GARBLED = re.compile(
    "Ã[\x80-\x9f\xa1-\xba\xbc\u2018‰“šŸ]|Â[\xa0¿¡«°£]|â€|ðŸ|ï»¿|√[©°≠≥∫±]|\u201aÄ|\ufffd"
)
_SPREADSHEET_ERROR = re.compile(r"#[¡¿]?(NAME|NOMBRE|REF|VALUE|VALOR|DIV/0|NUM|ERROR)[!?]|#N/[AD]")


def settled(text: str) -> str:
    """Tidy, and so unchanged when it is exported and read again."""
    return tidy(text)


def pared(cell: str) -> str:
    """With no format character but the emoji joiner, and two marks at most on a letter."""
    kept, marks = [" "], 0
    for char in unicodedata.normalize("NFC", cell.replace("\u034f", " ")):
        kind = unicodedata.category(char)
        marks = marks + 1 if kind in ("Mn", "Me") else 0
        is_spare_mark = marks > 2 or (marks and kept[-1] in " \u200d")
        if not is_spare_mark and (kind != "Cf" or char == "\u200d"):
            kept.append(char)
    return "".join(kept[1:])


def quote(text: str) -> str:
    text = settled(text[:LONGEST_CELL])
    if len(text) <= LONGEST_QUOTE:
        return text
    return f"{settled(''.join(clusters(text[:LONGEST_QUOTE])[:-1]))}…"


def loose(name: str) -> str:
    """Without case, accents, spaces, hyphens, underscores, apostrophes or a final stop."""
    return re.sub(r"[\s_'\u2019\u2010-\u2014-]", "", fold(tidy(name))).rstrip(".:")


def items(cell: str, separators: str) -> list[str]:
    """A line break separates too, as that is how a list is typed into a cell or a form."""
    return [item for part in re.split(rf"[{separators}\r\n]", cell) if (item := settled(part))]


def check_length(cell: str, row: int | None = None) -> None:
    if len(cell) > LONGEST_CELL:
        raise PackError("pack-long-cell", row, quoted=quote(cell), most=LONGEST_CELL)


def check_intact(cell: str) -> None:
    check_length(cell)
    text = settled(cell)
    if _GARBLED.search(cell) or _GARBLED.search(text):
        raise PackError("pack-garbled", quoted=quote(text))
    if _SPREADSHEET_ERROR.fullmatch(text):
        raise PackError("pack-formula")
