from datetime import UTC, date, datetime, time

import pytest
from babel.dates import format_date

from bot.locales import languages
from bot.nights.schedule import reading, zones
from bot.nights.schedule.model import ScheduleRefusal, Timing

THURSDAY = date(2026, 1, 1)
NOON = datetime(2026, 1, 1, 12, tzinfo=UTC).timestamp()


def in_utc(timing):
    return f"{datetime.fromtimestamp(timing.starts_at, UTC):%m-%d %H:%M}"


def weeks(first, zone):
    timing = Timing(datetime.fromisoformat(first), zone, is_weekly=True)
    second = timing.a_week_later()
    return [in_utc(each) for each in (timing, second, second.a_week_later())]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((typed, "20:00") for typed in ("8pm", "8 PM", "8 p.m.", "20", "20:00", "20h", "2000")),
        *((typed, "20:30") for typed in ("20.30", "8:30pm", "20h30", "20,30", "830pm", "20:30 h")),
        *((typed, "12:00") for typed in ("noon", "12 Noon", "midday", "mediodía")),
        *((typed, "00:00") for typed in ("midnight", "medianoche")),
        ("12am", "00:00"),
        ("12pm", "12:00"),
        ("0:15", "00:15"),
        ("08:30", "08:30"),
        ("11:00", "11:00"),
    ],
)
def test_a_time_is_read(typed, meant):
    assert reading.time_of_day(typed) == time.fromisoformat(meant)


@pytest.mark.parametrize("typed", ["", "soon", "24:00", "20:60", "13pm", "0am", "20:3", "٢٠"])
def test_what_is_no_time_is_refused(typed):
    assert reading.time_of_day(typed) is ScheduleRefusal.BAD_TIME


@pytest.mark.parametrize("typed", ["8", "8:30", "10"])
def test_a_time_that_may_be_morning_or_evening_is_not_guessed(typed):
    assert reading.time_of_day(typed) is ScheduleRefusal.MORNING_OR_EVENING


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((t, "2026-01-02") for t in ("Friday", "fri", "fridays", "el viernes", "mañana")),
        *((t, "2026-01-01") for t in ("today", "Tonight", "hoy", "thurs")),
        *((t, "2026-12-24") for t in ("24 December", "Dec 24th", "24 de diciembre", "2026-12-24")),
        ("miercoles", "2026-01-07"),
        ("mar", "2026-01-06"),
        ("mar 3", "2026-03-03"),
        ("mar 3 feb", "2026-02-03"),
    ],
)
def test_a_day_is_read(typed, meant):
    assert reading.day(typed, THURSDAY) == date.fromisoformat(meant)


@pytest.mark.parametrize("typed", ["", "3/4", "30 feb", "may", "friday 9", "mon or fri", "0 may"])
def test_what_is_not_one_day_is_refused(typed):
    assert reading.day(typed, THURSDAY) is None


def test_a_date_that_has_passed_is_next_years():
    assert reading.day("2 jan", date(2026, 12, 30)) == date(2027, 1, 2)


@pytest.mark.parametrize("language", languages())
def test_every_date_and_zone_that_the_bot_writes_is_read_back(language):
    for day in (date(2026, month, 3) for month in range(1, 13)):
        for length in ("long", "full"):
            assert reading.day(format_date(day, length, language), THURSDAY) == day
    for zone in {zone for letter in "aeipu" for zone in zones.suggest(letter)}:
        assert zones.find(zones.label(zone, language)) == zones.find(zone) == [zone]


@pytest.mark.parametrize(
    ("day", "at", "zone", "meant"),
    [
        ("thursday", "12:05", "UTC", "01-01 12:05"),
        ("thursday", "12:04", "UTC", "01-08 12:04"),
        ("friday", "midnight", "UTC", "01-03 00:00"),
        ("tonight", "midnight", "UTC", "01-02 00:00"),
        ("today", "8pm", "Pacific/Auckland", "01-02 07:00"),  # where it is Friday already
    ],
)
def test_the_first_night_is_the_next_such_time_in_its_zone(day, at, zone, meant):
    assert in_utc(reading.timing(day, at, zone, NOON, is_weekly=True)) == meant


@pytest.mark.parametrize(
    ("day", "refusal"),
    [
        ("today", ScheduleRefusal.TOO_SOON),
        ("0001-01-01", ScheduleRefusal.TOO_SOON),
        ("9999-12-31", ScheduleRefusal.TOO_FAR),
    ],
)
def test_a_night_is_neither_past_nor_years_away(day, refusal):
    assert reading.timing(day, "12:04", "UTC", NOON, is_weekly=False) is refusal


def test_a_weekly_night_keeps_its_local_time_across_daylight_saving():
    assert weeks("2026-03-20 20:00", "Europe/Madrid") == [
        "03-20 19:00",
        "03-27 19:00",
        "04-03 18:00",
    ]
    assert weeks("2026-10-30 20:00", "America/New_York") == [
        "10-31 00:00",
        "11-07 01:00",
        "11-14 01:00",
    ]


def test_a_time_that_the_clocks_skip_is_later_on_that_day_only():
    # 01:30 UTC on the 29th is 03:30 in Madrid.
    assert weeks("2026-03-22 02:30", "Europe/Madrid") == [
        "03-22 01:30",
        "03-29 01:30",
        "04-05 00:30",
    ]


def test_a_time_that_the_clocks_repeat_is_the_first():
    assert weeks("2026-10-18 02:30", "Europe/Madrid") == [
        "10-18 00:30",
        "10-25 00:30",
        "11-01 01:30",
    ]


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("madrid", "Europe/Madrid"),
        ("Nueva York", "America/New_York"),
        ("EST", "America/New_York"),
        ("Japón", "Asia/Tokyo"),
        ("sao paulo", "America/Sao_Paulo"),
        *((t, "America/New_York") for t in ("NYC", "EDT", "Eastern", "US/Eastern")),
        *((t, "America/Los_Angeles") for t in ("Pacific Time", "PST", "San Francisco")),
        *((t, "Europe/London") for t in ("UK", "GB", "BST", "UK time", "British Summer Time")),
        *((t, "Asia/Kolkata") for t in ("Delhi", "India Standard Time", "Calcutta")),
        *((t, "Europe/Madrid") for t in ("Barcelona", "hora peninsular")),
        *((t, "Europe/Paris") for t in ("CET", "hora de Europa central", "FR")),
        *((t, "America/Mexico_City") for t in ("CDMX", "hora del centro")),
        *((t, "Australia/Sydney") for t in ("AEDT", "NSW", "Canberra")),
        ("Queensland", "Australia/Brisbane"),
        ("Arizona", "America/Phoenix"),
        ("Germany", "Europe/Berlin"),
        ("Argentina", "America/Argentina/Buenos_Aires"),
        ("utc", "UTC"),
    ],
)
def test_a_zone_is_found(typed, zone):
    assert zones.find(typed) == [zone]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("IST", "Kolkata, Jerusalem, Dublin"),
        ("CST", "Chicago, Mexico City, Shanghai, Havana"),
        ("MST", "Denver, Phoenix"),
        ("PT", "Los Angeles, Lisbon, Azores"),
        ("GMT", "UTC, London"),
        ("AEST", "Sydney, Brisbane"),
        ("LA", "Los Angeles, Vientiane"),
        ("IN", "New York, Kolkata"),
        ("Georgia", "New York, Tbilisi"),
        ("La Paz", "Bolivia, Mazatlán"),
        ("España", "Madrid, Canaries"),
        ("US", "New York, Chicago, Denver, Los Angeles, Phoenix, Anchorage, Adak, Honolulu"),
    ],
)
def test_a_name_for_different_clocks_finds_one_place_for_each(typed, offered):
    assert {zones.answer(zone, "en") for zone in zones.find(typed)} == set(offered.split(", "))


@pytest.mark.parametrize("typed", ["Istan", "buenos", "Lond", "time", "", "UTC+2", "../../etc"])
def test_the_start_of_a_name_or_an_offset_finds_nothing(typed):
    assert zones.find(typed) == []


@pytest.mark.parametrize("language", languages())
def test_every_country_is_known_and_each_answer_offered_for_it_is_accepted(language):
    for code in ("US", "GB", "IN", "ES", "MX", "AU", "CA", "BR", "RU", "BO", "AR", "CL", "PT"):
        found = zones.find(reading.locale(language).territories[code])
        assert found
        assert all(len(zones.find(zones.answer(zone, language))) == 1 for zone in found)


def test_what_is_named_in_full_is_suggested_before_what_only_begins_so():
    assert zones.suggest("US")[:2] == ["America/New_York", "America/Chicago"]
    assert zones.suggest("LA")[0] == "America/Los_Angeles"
    assert zones.suggest("ist")[0] == "Asia/Kolkata"
    assert zones.suggest("istan") == ["Europe/Istanbul"]


def test_a_zone_after_a_time_is_noticed():
    assert all(map(zones.follows_a_time, ["8pm EST", "8 p.m. Pacific Time", "20:00 UTC+2"]))
    assert not any(map(zones.follows_a_time, ["8 pm", "13 pm", "08:30 am", "20 h", "8pm sharp"]))
