"""The text of a file, in whichever encoding it was saved."""

import codecs
import re

from bot.games.imp.packs.cards import PackError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# How Cyrillic, Greek, Mac and DOS text looks when it is read as Windows-1252.
_ANOTHER_CODE_PAGE = re.compile("[À-ÿ]{4,}|(?<=[a-z])[À-ÞŽ‡¤¢\u201a]")
_FENCE = re.compile(r"\A```\w*|```(?=\s*\Z)")
_NOT_A_SHEET = re.compile(r"\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table)", re.IGNORECASE)


def decoded(data: bytes) -> str:
    """What cannot be read becomes U+FFFD, which is refused once its row is known."""
    text = _text(data).lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text or _NOT_A_SHEET.match(text):
        raise PackError("pack-other-format")
    # Text copied from a chat keeps its code fence. A blank line in its place keeps the row numbers.
    return _FENCE.sub("", text) if text.startswith("```") else text


def _text(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    for encoding, high_bytes in (("utf-16-le", data[1:16:2]), ("utf-16-be", data[0:16:2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return data.decode(encoding, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return _ANOTHER_CODE_PAGE.sub("\ufffd", data.decode("cp1252", "replace"))
