"""Who is sent DMs, how they know, and the policy."""

from dataclasses import replace

import pytest

from bot.delivery import dm_sender
from bot.locales import catalog, languages
from bot.screens import me
from bot.settings import Settings
from bot.storage.queries.preferences import Preferences
from tests.games.test_privacy import choose
from tests.support import elf_players, imp_players, nights
from tests.support.lobby_players import volunteer
from tests.support.rooms import SimRoom


async def turn_dms_off(room, person):
    await room.slash(person, "elf-me notify")
    off = catalog()("me-menu-dms-off")
    await room.pick(person, "me.dms:0::", off, on=room.private(person)[-1])


@pytest.mark.parametrize(("game", "says_so"), [("imp", True), ("elf", False)])
async def test_a_lobby_says_if_joining_brings_dms(room, game, says_so):
    await room.seat(game, 1)

    assert ("secret role comes by DM" in room.table.text) == says_so


async def test_a_dm_names_its_channel_and_none_goes_to_whoever_turned_them_off(room):
    await room.seat("imp", 4)
    await volunteer(room, room.host)
    here, elsewhere, willing = room.people[1:4]
    await turn_dms_off(room, here)
    await Preferences(room.simulation.bot.database).change(elsewhere.id, dms=False)  # on a shard
    await room.tap(room.host, "Start")
    await imp_players.to_the_question(room)
    await room.wait(100)  # until the reminders

    assert [len(room.dms(person)) for person in (here, elsewhere)] == [0, 0]
    assert [f"<#{room.channel.id}>" in dm.text for dm in room.dms(willing)][:1] == [True]
    await imp_players.read_role(room, here)
    assert "You are" in room.told(here)


async def test_a_reminder_by_dm_becomes_a_ping_with_dms_off(room):
    await room.begin("elf", people=4)
    await choose(room, late := elf_players.awaited(room), "Send me a DM")
    await turn_dms_off(room, late)

    await room.wait(41)

    assert (sum("your move" in ping for ping in room.pings), room.dms(late)) == (1, [])
    await room.slash(late, "elf-me forget")
    assert "they will be on again" in room.told(late)


async def test_the_policy_is_shown_with_or_without_the_hosts_link(room):
    await room.slash(room.host, "elf-me privacy")
    assert "deleted 30 days after it ends" in room.told(room.host)
    assert "http" not in room.told(room.host)

    cog = room.simulation.bot.get_cog("MeCog")
    cog.services = replace(cog.services, privacy_url="https://example.org/privacy/")
    await room.slash(room.host, "elf-me privacy")
    assert room.told(room.host).endswith("<https://example.org/privacy/>")


@pytest.mark.parametrize("language", languages())
def test_the_policy_fits_whole_with_the_longest_link(language):
    url = Settings(privacy_url="https://example.org/".ljust(500, "x")).privacy_url
    policy = catalog(language)(
        "me-privacy", game_days=30, place_days=180, server_days=30, verdict_days=30
    )

    shown = [getattr(p, "content", "") for p in me.privacy(url, catalog(language)).walk_children()]

    assert policy in shown
    assert url in shown[-1]


@pytest.mark.parametrize("url", ["example.org", "https://a b", "https://a/" + "x" * 500])
def test_a_bad_link_is_refused(url):
    with pytest.raises(ValueError, match="must be an https:// link"):
        Settings(privacy_url=url)


async def test_a_crowds_first_dms_wait_their_turn_and_hold_up_no_other_table(room):
    crowd = SimRoom(room.simulation, [f"Guest{number:02}" for number in range(32)], room.guild)
    await nights.begin(crowd, game="imp")
    for table in nights.tables(crowd):
        await imp_players.chant(table)

    await room.begin("imp", 5)
    await imp_players.chant(room)

    def reached(people):
        return sum(bool(room.dms(person)) for person in people)

    assert reached(room.people) == 4  # all but Santa
    assert reached(crowd.people) < 16
    await room.wait(16)
    assert sorted(len(room.dms(person)) for person in crowd.people) == [0] * 4 + [1] * 28


async def test_somebody_waiting_for_their_first_dm_has_one_place_in_the_queue(room_for):
    first = await room_for(4)
    second = first.inside(first.guild.create_text_channel("more-games"))
    sender = first.simulation.bot.services.updates.dm_sender
    sender._openings = dm_sender._Turns(sender._clock, at_once=0, a_second=1)
    for room in (first, second):
        await room.seat("imp")
        await volunteer(room, room.host)
        await room.tap(room.host, "Start")
    for room in (first, second):
        await imp_players.chant(room)

    await first.wait(5)

    opened = [r for r in first.env.http_requests if r.path == "/users/@me/channels"]
    assert len(opened) == 3
    assert [len(first.dms(person)) for person in first.people] == [0, 2, 2, 2]
