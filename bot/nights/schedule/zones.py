"""Finds a time zone by its name, its city or its country."""

from functools import cache
from importlib.resources import files

from bot.locales import languages
from bot.nights.schedule.reading import locale, plain

UTC = "UTC"
# Whoever types "EST" in July means New York's clocks, not a fixed offset.
SHORT_NAMES = {
    "America/New_York": ("et", "est", "edt", "eastern"),
    "America/Chicago": ("ct", "cst", "cdt", "central"),
    "America/Denver": ("mt", "mst", "mdt", "mountain"),
    "America/Los_Angeles": ("pt", "pst", "pdt", "pacific"),
    "America/Mexico_City": ("cdmx", "cst"),
    "America/Phoenix": ("mst",),
    "Europe/London": ("uk", "gmt", "bst"),
    "Europe/Paris": ("cet", "cest"),
    "Australia/Sydney": ("aest", "aedt"),
    UTC: ("gmt",),
}
# Offered before anything is typed, and first among those that match.
COMMON = (
    "America/New_York",
    "America/Chicago",
    "America/Denver",
    "America/Los_Angeles",
    "Europe/London",
    "Europe/Madrid",
    "Europe/Berlin",
    "America/Mexico_City",
    "America/Bogota",
    "America/Argentina/Buenos_Aires",
    "Asia/Kolkata",
    "Australia/Sydney",
    UTC,
)


def find(typed: str) -> list[str]:
    """The zones that it may mean. Those it names in full are never mixed with looser matches."""
    text, names = plain(typed), _names()
    exact = [zone for zone in names if text in names[zone]]
    return exact or suggest(typed)


def suggest(typed: str) -> list[str]:
    """For a text that is still being typed: the zones with a word that begins so."""
    text, names = plain(typed), _names()
    if not text:
        return list(COMMON)
    found = [zone for zone in names if any(f" {text}" in f" {name}" for name in names[zone])]
    return sorted(found, key=lambda zone: text not in names[zone])


def city(zone: str, language: str) -> str:
    translated = locale(language).time_zones.get(zone, {}).get("city")
    return str(translated or zone.rpartition("/")[2].replace("_", " "))


def label(zone: str, language: str) -> str:
    return ", ".join(filter(None, [city(zone, language), _country(zone, language)]))


def _country(zone: str, language: str) -> str:
    return str(locale(language).territories.get(_countries().get(zone, ""), ""))


@cache
def _countries() -> dict[str, str]:
    """Each zone that is a place, with its country's code."""
    table = files("tzdata").joinpath("zoneinfo", "zone.tab").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    return {zone: country for country, _, zone, *_ in rows}


@cache
def _names() -> dict[str, tuple[str, ...]]:
    def names(zone: str) -> set[str]:
        ways = (city, _country, label)
        written = (way(zone, language) for way in ways for language in languages())
        return {*map(plain, (zone, *written)), *SHORT_NAMES.get(zone, ())} - {""}

    return {zone: tuple(names(zone)) for zone in (*COMMON, *_countries())}
