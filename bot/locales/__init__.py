"""The message catalog: every word that a player reads, in Fluent files, a folder a language."""

import sys
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from fluent.runtime import FluentBundle, FluentResource, resolver

MESSAGES_REMEMBERED = 1024

# Fluent fails a message whose value is longer than this, to guard against hostile catalogs.
resolver.MAX_PART_LENGTH = sys.maxsize


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        # Fluent's isolation marks would break Discord's markdown, mentions and timestamps.
        self._bundle = FluentBundle([language], use_isolating=False)
        self.read(files(__name__))
        self._remembered = lru_cache(MESSAGES_REMEMBERED)(self._format)

    def __call__(self, key: str, /, **values: str | int) -> str:
        """Pass ids and timestamps as strings: numbers are formatted for the language."""
        return self._remembered(key, **values)

    def read(self, folder: Traversable) -> None:
        """Add a folder's messages. A file that is not translated yet is read in English."""
        for english in folder.joinpath("en").iterdir():
            own = folder.joinpath(self.language, english.name)
            text = (own if own.is_file() else english).read_text(encoding="utf-8")
            self._bundle.add_resource(FluentResource(text))

    def _format(self, key: str, /, **values: str | int) -> str:
        pattern = self._bundle.get_message(key).value
        if pattern is None:
            raise LookupError(key)
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"{key}: {errors[0]}")
        return str(text)

    def all_of(self, items: list[str]) -> str:
        *others, last = items
        return self("and", others=", ".join(others), last=last) if others else last


@cache
def languages() -> tuple[str, ...]:
    folders = files(__package__).iterdir()
    return tuple(sorted(f.name for f in folders if f.joinpath("table.ftl").is_file()))


def spoken(*locales: object) -> str | None:
    """The first of these that the bot speaks, be it `es` for Discord's `es-419`."""
    wanted = (name for each in map(str, locales) for name in (each, each.partition("-")[0]))
    return next((name for name in wanted if name in languages()), None)


@lru_cache(maxsize=64)
def catalog(language: str | None = "en") -> Words:
    return _catalog(spoken(language) or "en")


def add_folder(folder: Traversable) -> None:
    """For a game that is kept outside this package. Its folder is laid out as this one is."""
    for language in languages():
        catalog(language).read(folder)


_catalog = cache(Words)
