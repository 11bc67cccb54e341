"""Faces that are typed, such as :) and xD. Their parts are neither words nor punctuation."""

import re
from functools import lru_cache

_SMILEY = re.compile(
    "|".join(
        (
            r"(?<!\S)<?a?:[a-z]\w+:(?:\d+>)?(?!\w)",  # :skull:, as Discord spells an emoji
            r">?[:;=]['\u2019]?-?(?:\)+|(?:\(+|[\[\]/\\|*])(?![\w/(\"'\u201c¿¡]))",  # :) ;-( :'(
            r"(?<![\w)])>?[:;=]['\u2019]?-?(?i:([bcdopsvx3])\1*)(?!\w)",  # :D :ppp
            r"(?<=[^\W\d])[:;]-?[DPpOv3](?!\S)(?! \w)",  # the same, hard against the last word
            r"(?<!\S)(?:[()]'?-?[:;=](?!\S)|D:$)",  # (: D:
            r"(?<![\w'-])(?:[xX][dD]+|</?3+)(?![\w'-])",
            r"(?<!\w)(?:[-^;*>TtoO0uUxX]_+[-^;*<TtoO0uUxX]|[oO]\.[oO]|T[.-]T|u\.u)(?!\w|\.\w)",
            r"\^[-.w]?\^|;-;|-\.-|>\.<|\._\.",
            r"¯\\*_?\(ツ\)_?/¯|\( ?\u0361° ?\u035cʖ ?\u0361°\)",
        )
    )
)


@lru_cache(maxsize=1024)
def smileys(text: str) -> tuple[tuple[int, int], ...]:
    return tuple(found.span() for found in _SMILEY.finditer(text))


def without_smileys(text: str) -> str:
    """With spaces for them, so that positions hold."""
    for start, end in smileys(text):
        text = text[:start] + " " * (end - start) + text[end:]
    return text
