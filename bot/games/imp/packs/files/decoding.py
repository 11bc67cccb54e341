"""The text of an uploaded file, without what is no part of a pack."""

import re

from bot import encoding
from bot.games.imp.packs.cards import PackError

# How Cyrillic, Greek, Mac and DOS text looks when it is read as Windows-1252.
_ANOTHER_CODE_PAGE = re.compile("[À-ÿ]{4,}|(?<=[a-z])[À-ÞŽ‡¤¢\u201a]|[\x80-\x9f]")
_FENCE = re.compile(r"\A```\w*|```(?=\s*\Z)")
_NOT_A_SHEET = re.compile(r"\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table)", re.IGNORECASE)


def decoded(data: bytes) -> str:
    """What looks misread becomes U+FFFD, which is refused once its row is known."""
    try:
        text, name = encoding.decode(data)
    except UnicodeError:
        raise PackError("pack-other-format") from None
    if name in encoding.CODE_PAGES:  # in Unicode, "Sííííí" and "hÉireann" are as they were typed
        text = _without_misread(text)
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text or _NOT_A_SHEET.match(text):
        raise PackError("pack-other-format")
    # Text copied from a chat keeps its code fence. A blank line in its place keeps the row numbers.
    return _FENCE.sub("", text) if text.startswith("```") else text


def _without_misread(text: str) -> str:
    if text.startswith("ï»¿"):  # UTF-8's mark on a damaged file, so no accent can be trusted
        return re.sub(r"[^\0-\x7f]+", "\ufffd", text.removeprefix("ï»¿"))
    return _ANOTHER_CODE_PAGE.sub("\ufffd", text)
