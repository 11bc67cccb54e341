"""What is left of an answer when it is compared with another (W7)."""

import re
import unicodedata

_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?!\d)")
_DECIMAL_COMMA = re.compile(r"(?<![\d,])(\d+)[,\u066b](?=\d+(?!,?\d))")
_MEANINGFUL = re.compile(
    "|".join(
        (
            r"(?<=\d)[-.:/*^](?=\d)",  # 1.5, 2:30, 1/2
            r"(?<![\w.-])[-.](?=\d)",  # -5, .5
            r"(?<=\d) ?%|(?<=\b[a-g])#",  # 50%, C#
            r"[:;=]'?-?[()\[\]/\\|*](?![\w/])",  # :) ;-(
            r"(?<!\w)(?:[:;=]-?[bcdopsvx3](?!\w)|[d()]-?[:;]$)",  # :D D:
            r"(?<!\w)[-^;*>ot0]_+[-^;*<ot0](?!\w)|\^[-.]?\^",  # T_T ^^
        )
    )
)
_DECORATION = "~|\u0640"  # the last only stretches an Arabic word
_TAGS = re.compile("[\U000e0020-\U000e007f]")  # they tell the flag of Wales from Scotland's
_SAME_SIGN = str.maketrans("\u2044\u2212\u066a", "/-%")


def essence(plain: str) -> str:
    """The letters, figures and symbols of folded text, and the punctuation that means something."""
    plain = "".join(str(unicodedata.decimal(char, char)) for char in plain.translate(_SAME_SIGN))
    plain = _THOUSANDS.sub(lambda number: number[0].replace(number[1], ""), plain)
    plain = _DECIMAL_COMMA.sub(r"\1.", plain)
    meant = {place for found in _MEANINGFUL.finditer(plain) for place in range(*found.span())}
    kept = (char for place, char in enumerate(plain) if place in meant or _counts(char))
    return "".join(kept).replace(" ", "")


def is_only_signs(plain: str) -> bool:
    """With no letter, figure or picture, all of the punctuation is the answer."""
    kinds = map(unicodedata.category, filter(_counts, plain))
    return all(kind in ("Sm", "Sc") or kind[0] == "M" for kind in kinds)


def _counts(char: str) -> bool:
    kind = unicodedata.category(char)
    # An unassigned character may be an emoji that is newer than this Python.
    is_content = kind[0] in "LNM" or kind in ("Sm", "Sc", "So", "Cn") or bool(_TAGS.match(char))
    return is_content and char not in _DECORATION
