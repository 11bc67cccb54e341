"""The one place where the bytes of a file become text."""

from math import inf

from charset_normalizer import CharsetMatch, from_bytes

_MARKED = ["utf_16", "utf_32"]  # tried only on a file that starts with their mark
_UNMARKED = ["utf_16_le", "utf_16_be"]
# Latin-1 takes the five bytes that Windows-1252 lacks, so that a refusal can still name its row.
CODE_PAGES = ["cp1252", "latin_1"]


def decode(data: bytes) -> tuple[str, str]:
    """The text and the name of its encoding. Raises UnicodeError for what is no text."""
    readings = from_bytes(
        data,
        # Any file of even length may pass for UTF-16, which in truth has zero bytes.
        cp_isolation=_MARKED + (_UNMARKED if b"\0" in data[:8] else ["utf_8", *CODE_PAGES]),
        threshold=inf,  # or emoji, symbols and tokens count as noise
        preemptive_behaviour=False,  # "charset=" in a card or an address says nothing of the file
    )
    if not readings:
        raise UnicodeError
    best = max(readings, key=_preference)
    return str(best), best.encoding


def _preference(reading: CharsetMatch) -> tuple[int, bool, bool]:
    """In short files, the library's own ranking may put "Ã©" above "é", or swap UTF-16's bytes."""
    in_ascii = len(str(reading).encode("ascii", "ignore"))
    return in_ascii, reading.encoding == "utf_8", reading.encoding == "cp1252"
