"""DMs and servers without the bot: what is offered there, and what is stored."""

from unittest.mock import patch

import pytest
from discord import Permissions

from bot.delivery.click import Click
from bot.delivery.dm_sender import NO_SHARED_SERVER
from bot.delivery.tokens import Token
from bot.games.imp.decks import decks
from bot.screens.text import unescape
from bot.shards import all_of
from bot.storage import schema
from bot.storage.queries.erasing import PLACE_DAYS, SERVER_DAYS, Eraser
from bot.tables.timing import DAY, HOUR, MINUTE
from bot.tables.types import Place
from tests.games.test_packs import only_our_cards
from tests.games.test_privacy import everything, export, forget, traces
from tests.support import elf_players, imp_players, lobby_players, places
from tests.support.players import press, press_in_private

SHARED = [Place.GROUP, Place.OTHER_SERVER]
PLAYERS = {"elf": elf_players, "imp": imp_players}


@pytest.fixture
def room_in(room_for, monkeypatch):
    async def room_in(place):
        room = await room_for(1 if place is Place.OWN_DM else 5)
        return places.disguise(room, place, monkeypatch)

    return room_in


async def played(room, game="imp"):
    await room.begin(game, people=4)
    await PLAYERS[game].play_out(room)
    return room


async def rows(room, table):
    return (await everything(room))[table]


def eraser(room):
    return Eraser(room.simulation.bot.database)


@pytest.mark.parametrize("game", PLAYERS)
@pytest.mark.parametrize("place", [*SHARED, Place.OWN_DM])
async def test_a_game_and_its_rematch_need_nothing_but_tokens(room_in, place, game):
    room = await played(await room_in(place), game)

    await lobby_players.rematch(room, room.host)

    assert lobby_players.is_lobby(room.table)
    assert bool(room.records) == (game == "imp")
    assert not any(record.controls for record in room.records)
    assert places.channel_requests(room) == []
    assert places.most_follow_ups(room) <= 5
    assert [row.guild_id for row in await rows(room, "servers")] in ([], [room.guild.id])


async def test_in_its_own_dm_the_bot_seats_computers_and_sends_no_role(room_in):
    room = await room_in(Place.OWN_DM)

    await room.slash(room.host, "imp start")

    assert room.table.buttons == ["Start", "More"]
    assert "You against computers" in room.table.text
    await played_on(room)
    assert room.dms(room.host) == []


@pytest.mark.parametrize("game", PLAYERS)
async def test_alone_with_computers_nobody_misses_a_move_by_walking_away(room_in, game):
    room = await room_in(Place.OWN_DM)
    await room.begin(game)

    await room.wait(HOUR + 30 * MINUTE)

    assert "Paused" in room.table.text
    assert room.pings == []
    assert "Time ran out" not in room.table.text
    await lobby_players.resume(room, room.host)
    assert not lobby_players.is_paused(room.table)
    assert lobby_players.absentees(room) == []
    await PLAYERS[game].play_out(room)


async def played_on(room):
    await lobby_players.start(room, room.host)
    await imp_players.play_out(room)


async def test_options_that_need_people_open_no_lobby_in_the_bots_own_dm(room_in):
    room = await room_in(Place.OWN_DM)

    await room.slash(room.host, "imp start", way="voice")

    assert "nobody else can join" in room.told(room.host)
    assert (room.messages(), await rows(room, "tables")) == ([], [])


@pytest.mark.parametrize("place", [*SHARED, Place.OWN_DM])
async def test_the_slow_pace_is_refused_and_not_offered(room_in, place):
    room = await room_in(place)

    await room.slash(room.host, "elf start", pace="slow")

    assert "The slow pace takes a server" in room.told(room.host)
    assert room.messages() == []
    await room.slash(room.host, "elf start")
    form = await lobby_players.under_more(room, room.host, "lobby.options")
    assert [*form.options("pace").values()] == ["quick", "relaxed"]


@pytest.mark.parametrize(
    ("place", "command", "why"),
    [
        (Place.GROUP, "imp suggest", "cards of its own"),
        (Place.OTHER_SERVER, "imp suggest", "cards of its own"),
        (Place.GROUP, "table report", "no moderators"),
        (Place.GROUP, "table takedown", "no moderators"),
        (Place.OTHER_SERVER, "table report", "cannot reach its moderators"),
        (Place.GROUP, "help", "take a server that has added me"),
    ],
)
async def test_what_takes_a_server_says_so(room_in, place, command, why):
    room = await room_in(place)

    await room.slash(room.host, command)

    assert why in room.told(room.host)


async def test_a_table_that_would_be_private_is_not_opened(room_in):
    room = await room_in(Place.OTHER_SERVER)
    room.restricted.add(room.host)

    await room.slash(room.host, "elf start")

    assert "Use External Apps" in room.told(room.host)
    assert (room.messages(), await rows(room, "tables")) == ([], [])


async def test_a_lobby_that_discord_makes_private_without_warning_is_closed(room_in):
    room, respond = await room_in(Place.OTHER_SERVER), Token._respond

    def privately(token, kind, screen, private, **query):
        return respond(token, kind, screen, private=True, **query)

    with patch.object(Token, "_respond", privately):
        await room.slash(room.host, "elf start")

    assert "Use External Apps" in room.told(room.host)
    assert room.messages() == []
    await room.slash(room.people[1], "imp start")
    assert lobby_players.is_lobby(room.table)


async def test_somebody_who_may_not_post_is_told_to_tap_the_table_after_a_restart(room_in):
    room = await room_in(Place.OTHER_SERVER)
    await room.begin("elf", people=4)
    room.restricted.add(giver := elf_players.awaited(room))
    page = await elf_players.pick_card(room, giver)
    await room.simulation.restart()

    await press(room, giver, "elf.claim", on=page)

    assert "Tap any button on the table" in room.told(giver)
    await press(room, giver, "table.more")
    assert room.table.offering("elf.take")
    assert not lobby_players.is_paused(room.table)


async def test_in_their_own_dm_somebody_can_always_change_to_the_other_game(room_in):
    room = await room_in(Place.OWN_DM)
    await room.begin("elf")

    await room.slash(room.host, "imp start")
    await press_in_private(room, room.host, "game.start-instead")

    assert "Weird Little Elf" in room.table.text
    assert await rows(room, "scores") == []


async def test_somebody_who_may_not_post_a_rematch_may_join_one(room_in):
    room = await played(await room_in(Place.OTHER_SERVER), "elf")
    ending, guest = room.table, room.people[1]
    room.restricted.add(guest)

    await room.tap(guest, "Rematch")
    assert "Use External Apps" in room.told(guest)
    await room.tap(room.host, "Rematch")
    await room.tap(guest, "Rematch", on=ending)

    assert guest.name in room.table.text
    assert lobby_players.is_lobby(room.table)


@pytest.mark.parametrize("place", SHARED)
async def test_a_table_speaks_the_language_of_whoever_opened_it(room_in, place):
    room = await room_in(place)
    room.locales[room.host] = "es-419"

    await room.seat("elf", people=2)

    assert "Unirse" in room.table.buttons
    assert "You have a seat" in room.told(room.people[1])


@pytest.mark.parametrize("place", SHARED)
async def test_a_guest_has_buttons_for_scores_and_for_their_data(room_in, place):
    room = await played(await room_in(place), "elf")
    guest = room.people[1]

    await press(room, guest, "game.details")
    details = room.private(guest)[-1]
    await room.tap(guest, "Scores", on=details)
    assert guest.name in room.told(guest)
    await room.tap(guest, "My data", on=details)
    menu = room.private(guest)[-1]
    for label, shown in [
        ("Privacy policy", f"{PLACE_DAYS} days after its last game"),
        ("Export", "Everything that I have stored"),
        ("DMs and language", "Direct messages"),
        ("My record", "With people"),
    ]:
        await room.tap(guest, label, on=menu)
        assert any(shown in message.text for message in room.private(guest))
    await room.tap(guest, "Forget me…", on=menu)
    await press_in_private(room, guest, "me.forget")

    assert await traces(room, guest) == set()


async def test_a_role_comes_by_dm_with_a_link_to_the_group(room_in):
    room = await room_in(Place.GROUP)

    await room.begin("imp", people=4)
    await imp_players.chant(room)

    dm = room.dms(imp_players.answerers(room)[0])[-1]
    assert dm.control("Go to the table")["url"].endswith(f"/@me/{room.channel.id}/{room.table.id}")
    assert "server" not in dm.text


async def test_somebody_whom_no_dm_can_reach_is_tried_once_and_not_each_round(room_in):
    room = await room_in(Place.GROUP)
    paths = [f"/channels/{person.user.dm_channel.id}/messages" for person in room.people[:4]]
    for path in paths:
        room.env.inject_error("POST", path, status=403, code=NO_SHARED_SERVER, times=100)

    await played(room)

    assert sorted(r.path for r in room.env.http_requests if r.path in paths) == sorted(paths)


async def test_the_packs_of_a_server_that_removed_the_bot_are_not_dealt(room, owner, monkeypatch):
    await only_our_cards(room, owner)
    monkeypatch.setattr("bot.delivery.click._place", lambda _: Place.OTHER_SERVER)
    monkeypatch.setattr(Click, "_may_post", True)

    await room.begin("imp", people=4)
    await imp_players.to_the_question(room)

    built_in = {card.red.text for card in decks()["questions"].values()}
    assert unescape(room.table.text.splitlines()[1].strip("*")) in built_in


async def test_each_place_has_its_own_scores_and_seen_cards(room_in):
    first, second = await room_in(Place.GROUP), await room_in(Place.GROUP)

    await played(first)

    await second.slash(second.host, "imp scores")
    assert "No game has been finished here" in second.told(second.host)
    for table in ("scores", "totals", "members", "discards", "places"):
        assert {row.guild_id for row in await rows(first, table)} == {-first.channel.id}


async def test_a_full_place_leaves_room_in_another(room_in):
    first, second = await room_in(Place.GROUP), await room_in(Place.GROUP)

    with patch("bot.tables.service.TABLES_A_SERVER", 1):
        await first.slash(first.host, "elf start")
        await second.slash(second.host, "elf start")

    assert lobby_players.is_lobby(second.table)


@pytest.mark.parametrize("count", [2, 3, 7])
async def test_a_dm_belongs_to_the_first_shard(room_in, count):
    room = await room_in(Place.GROUP)
    await room.slash(room.host, "elf start")
    store = room.simulation.bot.services.tables.store
    shards = [all_of(count).only(number) for number in range(count)]

    owners = [True] + [False] * (count - 1)
    assert [bool(await store.on_screen(each)) for each in shards] == owners
    assert [each.own(-room.channel.id) for each in shards] == owners


async def test_somebodys_own_dm_is_exported_and_forgotten_with_them(room_in):
    room = await played(await room_in(Place.OWN_DM))

    exported = await export(room, room.host)
    await forget(room, room.host)

    assert exported["places"]
    assert exported["discards"]
    assert await traces(room, room.host) == set()
    assert (await rows(room, "discards"), await rows(room, "places")) == ([], [])


async def test_an_own_dm_is_forgotten_even_in_the_middle_of_a_game(room_in):
    room = await room_in(Place.OWN_DM)
    await room.slash(room.host, "imp start")

    await forget(room, room.host)
    await played_on(room)
    await eraser(room).finish_forgetting(room.simulation.clock.now())

    assert await traces(room, room.host) == set()
    assert await rows(room, "discards") == []


@pytest.mark.parametrize("place", SHARED)
async def test_a_places_data_goes_long_after_its_last_game(room_in, place):
    room = await played(await room_in(place))
    ended = room.simulation.clock.now()

    await eraser(room).expire_places(ended - DAY)
    assert await rows(room, "scores")
    await room.simulation.restart(down_for=(PLACE_DAYS + 1) * DAY)
    await room.wait(601)

    left = {name for name, found in (await everything(room)).items() if found}
    assert left <= {"notes", "servers", "catches", "dm_channels"}
    assert {row.guild_id for row in await rows(room, "catches")} <= {0}


async def test_a_server_that_adds_the_bot_keeps_the_scores_from_before(room_in):
    room = await played(await room_in(Place.OTHER_SERVER), "elf")
    (place,) = await rows(room, "places")
    await room.simulation.bot.services.servers.add(place.guild_id)

    await eraser(room).expire_places(place.played_at + 1)

    assert await rows(room, "scores")
    assert await rows(room, "places") == []


@pytest.mark.parametrize("played_on", [True, False])
async def test_a_server_that_removed_the_bot_keeps_its_scores_if_people_play_on(room_in, played_on):
    room = await played(await room_in(Place.OTHER_SERVER), "elf")
    (place,), servers = await rows(room, "places"), room.simulation.bot.services.servers
    await servers.add(place.guild_id)
    await servers.mark(place.guild_id, place.played_at + (-1 if played_on else 1))

    await eraser(room).expire_servers(place.played_at + SERVER_DAYS * DAY)

    assert bool(await rows(room, "scores")) == played_on
    assert place.guild_id not in {row.guild_id for row in await rows(room, schema.servers.name)}


async def test_a_moderator_takes_a_text_down_and_is_told_what_stays(room_in):
    room = await room_in(Place.OTHER_SERVER)
    role = room.guild.create_role("Mods", permissions=Permissions(manage_messages=True))
    room.people.append(moderator := room.guild.add_member(room.env.create_user("M"), roles=[role]))
    await played(room)

    await room.slash(moderator, "table takedown")
    menu = room.private(moderator)[-1]
    (control,) = menu.offering("moderation.pick")
    await room.use(moderator, menu, control, control["options"][-1]["value"])
    await press_in_private(room, moderator, "moderation.take-down")

    assert "please delete that message" in room.told(moderator)
    assert places.channel_requests(room) == []
    assert len([message for message in room.messages() if message.controls]) == 1
