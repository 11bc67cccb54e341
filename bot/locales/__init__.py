"""The message catalog: every word that a player reads, in Fluent files, a folder a language."""

from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

MESSAGES_REMEMBERED = 1024


class Words:
    def __init__(self, language: str) -> None:
        # Fluent's isolation marks would break Discord's markdown, mentions and timestamps.
        self._bundle = FluentBundle([language], use_isolating=False)
        for path in files(__package__).joinpath(language).iterdir():
            self._bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
        self._remembered = lru_cache(MESSAGES_REMEMBERED)(self._format)

    def __call__(self, key: str, /, **values: str | int) -> str:
        """Pass ids and timestamps as strings: numbers are formatted for the language."""
        return self._remembered(key, **values)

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
def catalog(language: str = "en") -> Words:
    return Words(language)
