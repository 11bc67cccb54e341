"""The names of columns and of their values, in every language of the catalog."""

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
CHRISTMAS, ALL_YEAR = "christmas", "all-year"

KINDS = tuple(kind.value for kind in Kind)
SEASONS = (CHRISTMAS, ALL_YEAR)
TIMES = tuple(when.value for when in When)
HEADERS = (*COLUMNS, *KINDS, NOTES)


def meant(typed: str, among: tuple[str, ...]) -> str | None:
    return _synonyms(among).get(loose(typed))


@cache
def _synonyms(names: tuple[str, ...]) -> Mapping[str, str]:
    return {
        loose(synonym): name
        for language in languages()
        for name in names
        for synonym in (name, *catalog(language)(f"pack-names-{name}").split(","))
    }
