"""Finds a time zone by its name, its city or its country."""

import re
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel.core import get_global

from bot.locales import catalog, languages
from bot.nights.schedule.reading import locale, plain, time_of_day

UTC = "UTC"
_RULES_YEAR = int(version("tzdata")[:4]) + 1  # the first in which all of its latest rules apply
_DIRECTIONS = {"North", "South", "East", "West", "Central", "Mountain", "Continental", "General"}
# What the libraries lack. Most two-letter ones are states, listed since a country has the
# same code: with both meanings known, the owner is asked which.
NICKNAMES = {
    "America/New_York": (
        "new york city, nyc, ny, georgia, de, ga, in, ky, ma, md, me, nc, pa, sc, va"
    ),
    "America/Chicago": "al, ar, il, mn, mo, ms, ne, sd, tn",
    "America/Denver": "co, id",
    "America/Phoenix": "az",
    "America/Los_Angeles": "san francisco, california, ca, la",
    "America/Mexico_City": "cdmx, centro, cordoba, merida, nl",
    "America/Mazatlan": "pacifico, la paz",
    "America/Argentina/Buenos_Aires": "cordoba, la rioja",
    "Europe/London": "england, scotland, wales",
    "Europe/Madrid": "barcelona, peninsular, cordoba, merida, la rioja",
    "Atlantic/Canary": "islas canarias",
    "Asia/Kolkata": "delhi, new delhi, mumbai",
    "Australia/Adelaide": "sa",
    UTC: "gmt, etc utc",
}
COUNTRY_NICKNAMES = {
    "US": "usa, u s, u s a, eeuu, ee uu, eua",
    "GB": "uk, u k, britain, great britain",
}
# Whoever types "EST" or "CET" means these clocks, not a place that keeps that time all year.
BEST_KNOWN = ("America/New_York", "America/Los_Angeles", "Europe/Paris")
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
# Named before the smaller places of the same country, which the data does not rank.
LARGE = (
    *("America/Phoenix", "America/Toronto", "America/Vancouver", "America/Sao_Paulo"),
    *("Australia/Brisbane", "Australia/Adelaide", "Australia/Perth", "Australia/Darwin"),
    *("Europe/Lisbon", "Europe/Kyiv", "Europe/Moscow"),
)


def find(typed: str) -> list[str]:
    """The zones that it names in full. Of those whose clocks agree all year, only the first."""
    text = _bare(typed)
    by_time = [zone for zone in _zones() if text in _time_names(zone)]
    by_time = [zone for zone in by_time if zone in BEST_KNOWN] or by_time
    by_place = [zone for zone in _zones() if text in _place_names(zone)]
    different: dict[tuple[timedelta | None, ...], str] = {}
    for zone in sorted(by_place + by_time, key=lambda zone: zone not in COMMON + LARGE):
        different.setdefault(tuple(day.utcoffset() for day in _year(zone)), zone)
    return list(different.values())


def suggest(typed: str) -> list[str]:
    """For a text still being typed: what it names, then the places with a word that begins so."""
    if not (text := _bare(typed)):
        return list(COMMON)
    begun = (z for z in _zones() if any(f" {text}" in f" {name}" for name in _place_names(z)))
    return list(dict.fromkeys([*find(typed), *begun]))


def follows_a_time(typed: str) -> bool:
    """As in "8pm EST" or "20:00 UTC+2"."""
    words = plain(typed).split()
    for cut in range(1, len(words)):
        rest = " ".join(filter(str.isalpha, words[cut:]))
        is_time = isinstance(time_of_day(" ".join(words[:cut])), time)
        if is_time and rest not in ("am", "pm") and find(rest):  # two countries' codes
            return True
    return False


def city(zone: str, language: str) -> str:
    translated = locale(language).time_zones.get(zone, {}).get("city")
    return str(translated or zone.rpartition("/")[2].replace("_", " "))


def answer(zone: str, language: str) -> str:
    """What to type for it: its city, or its country if another city has the same name."""
    name = city(zone, language)
    return name if len(find(name)) == 1 else _country(zone, language)


def label(zone: str, language: str) -> str:
    return ", ".join(filter(None, [city(zone, language), _country(zone, language)]))


def _country(zone: str, language: str) -> str:
    return str(locale(language).territories.get(_zones().get(zone, ("", ""))[0], ""))


def _bare(name: str) -> str:
    """Without words such as "time" and "hora de", unless it has no others."""
    words = plain(name).split()
    return " ".join([word for word in words if word not in _filler()] or words)


@cache
def _filler() -> set[str]:
    return {w for each in languages() for w in plain(catalog(each)("schedule-zone-filler")).split()}


@cache
def _zones() -> dict[str, tuple[str, str]]:
    """Each zone's country code and the regions that it covers. Well-known zones come first."""
    table = files("tzdata").joinpath("zoneinfo", "zone.tab").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    zones = {zone: (code, "".join(regions)) for code, _, zone, *regions in rows} | {UTC: ("", "")}
    major = set(get_global("windows_zone_mapping").values())
    ranked = (*COMMON, *LARGE, *sorted(zones, key=lambda zone: zone not in major))
    return {zone: zones[zone] for zone in ranked}


@cache
def _place_names(zone: str) -> set[str]:
    code, regions = _zones()[zone]
    names = [zone, code, *NICKNAMES.get(zone, "").split(",")]
    names += COUNTRY_NICKNAMES.get(code, "").split(",")
    names += [way(zone, language) for way in (city, _country, label) for language in languages()]
    listed = re.split("[,;] ", regions.replace(" (most areas)", ""))
    names += [region for region in listed if re.fullmatch("[A-Z][a-z][A-Za-z ]+", region)]
    return set(map(_bare, names)) - {""}


@cache
def _time_names(zone: str) -> set[str]:
    """Such as "PST", "Pacific Time", "US/Pacific" and "Calcutta"."""
    if zone.startswith("Antarctica"):
        return set()
    aliases = [old for old, new in get_global("zone_aliases").items() if new == zone]
    names = [*aliases, *{alias.rpartition("/")[2] for alias in aliases} - _DIRECTIONS]
    names += [day.tzname() or "" for day in _year(zone, every=182)]
    for language in languages():
        lengths = locale(language).meta_zones.get(get_global("meta_zones").get(zone), {})
        names += [name for length in lengths.values() for name in length.values()]
    return {bare for name in names if not (bare := _bare(name)).isdigit()} - {""}


def _year(zone: str, every: int = 1) -> Iterator[datetime]:
    first = datetime(_RULES_YEAR, 1, 1, 12, tzinfo=ZoneInfo(zone))
    return (first + timedelta(days) for days in range(0, 365, every))
