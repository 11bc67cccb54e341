"""The names of columns and of their values, in every language of the catalog."""

import re
from collections.abc import Mapping
from functools import cache

from bot.games.imp.packs.cards import Kind
from bot.games.imp.packs.typed import loose
from bot.locales import catalog, languages
from rules.imp.cards import When

QUESTION_COLUMNS = ("season", "samples")
CHECK_COLUMNS = ("count", "letters", "words", "who")
RULE_COLUMNS = ("when", "check", *CHECK_COLUMNS)
COLUMNS = ("type", "text", *QUESTION_COLUMNS, *RULE_COLUMNS)
NOTES = "notes"  # the owner's own column, which is not read
OTHER = "other"  # a column that is none of a pack's, such as a timestamp
VOICE = "voice"
LONGEST_TITLE = 200
CHRISTMAS, ALL_YEAR = "christmas", "all-year"

KINDS = tuple(kind.value for kind in Kind)
SEASONS = (CHRISTMAS, ALL_YEAR)
TIMES = tuple(when.value for when in When)
HEADERS = (*COLUMNS, *KINDS, NOTES, OTHER)


def meant(typed: str, among: tuple[str, ...]) -> str | None:
    return _synonyms(among).get(loose(typed))


def kind_in(title: str) -> Kind | None:
    """The type of card that one of its words names, as in "My questions"."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", title[:LONGEST_TITLE]))
    named = {meant(word, (*KINDS, VOICE)) for word in words}
    if Kind.QUESTION in named:
        return Kind.QUESTION
    if Kind.TEXT_RULE in named:
        return Kind.VOICE_RULE if VOICE in named else Kind.TEXT_RULE
    return None


@cache
def _synonyms(names: tuple[str, ...]) -> Mapping[str, str]:
    return {
        loose(synonym): name
        for language in languages()
        for name in names
        for synonym in (name, *catalog(language)(f"pack-names-{name}").split(","))
    }
