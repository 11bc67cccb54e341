"""Finding the catalog's messages on a screen, in whichever language it is."""

import re
from functools import cache

from bot.locales import catalog, languages


def said(screen, key, *blanks, **values):
    """Each time that the screen has this message: what fills its first blank, or else all of it."""
    patterns = _patterns(key, blanks, **values)
    return [found for pattern in patterns for found in pattern.findall(screen.text)]


@cache
def _patterns(key, blanks, **values):
    # The first blank is captured. It stops at markdown, so that a name comes out bare.
    fillers = {name: "BLANK" if place else "WANTED" for place, name in enumerate(blanks)}
    texts = {re.escape(catalog(language)(key, **fillers, **values)) for language in languages()}
    return [
        re.compile(text.replace("WANTED", r"([^\s*`][^\n*`]*)").replace("BLANK", ".*"))
        for text in sorted(texts)
    ]
