"""Finding the catalog's messages on a screen, in whichever language it is."""

import re
from functools import cache

from bot.locales import catalog, languages


def said(screen, key, *blanks):
    """Each time that the screen has this message: what fills its first blank, or else all of it."""
    return [found for pattern in _patterns(key, blanks) for found in pattern.findall(screen.text)]


@cache
def _patterns(key, blanks):
    # The first blank is captured. It stops at markdown, so that a name comes out bare.
    fillers = {name: "BLANK" if place else "WANTED" for place, name in enumerate(blanks)}
    texts = {re.escape(catalog(language)(key, **fillers)) for language in languages()}
    return [
        re.compile(text.replace("WANTED", r"([^\s*`][^\n*`]*)").replace("BLANK", ".*"))
        for text in sorted(texts)
    ]
