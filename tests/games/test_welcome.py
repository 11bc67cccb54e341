"""The welcome: on a new server, for /help, and when somebody mentions the bot."""

import pytest
from discord import PermissionOverwrite

from bot.delivery.welcomes import QUIET_SECONDS
from tests.support.rooms import NAMES, SimRoom

MUTED = PermissionOverwrite(send_messages=False, send_messages_in_threads=False)


def welcomes(room, channel=None):
    messages = room.messages(channel_id=(channel or room.channel).id)
    return [message for message in messages if message.offering("game.start")]


def posts(env):
    return [r for r in env.http_requests if r.method == "POST" and r.path.endswith("/messages")]


def muted_channel(room, name):
    return room.guild.create_text_channel(name, overwrites={room.guild.me: MUTED})


async def mention(room, person=None, channel=None, **how):
    bot = f"<@{room.simulation.bot.user.id}>"
    await (person or room.host).send(channel or room.channel, f"hi {bot}!", **how)


@pytest.fixture
async def new_room(simulation, room_for):
    return await room_for(2, simulation.env.create_guild("New"))


async def test_a_new_server_is_welcomed_once(new_room, simulation):
    backend = simulation.env.backend
    (welcome,) = welcomes(new_room)

    await simulation.restart()
    simulation.bot.dispatch("guild_join", simulation.bot.get_guild(new_room.guild.id))
    await simulation.env.settle()

    assert len(posts(simulation.env)) == len(backend.messages[new_room.channel.id]) == 1
    assert [control["custom_id"] for control in welcome.controls] == [
        "game.start:0::elf",
        "elf.practice:0::",
        "game.start:0::imp",
        "imp.practice:0::",
    ]


async def test_a_server_that_has_long_had_the_bot_is_not_welcomed(room, simulation):
    await simulation.restart()

    assert not posts(room.env)


@pytest.mark.parametrize(
    ("system", "expected"), [(None, "chat"), ("arrivals", "arrivals"), ("closed", "chat")]
)
async def test_the_welcome_goes_to_the_system_channel_or_the_first_for_chat(
    simulation, system, expected
):
    env = simulation.env
    guild = env.create_guild("New")
    read_only = {guild.default_role: MUTED, guild.me: PermissionOverwrite(send_messages=True)}
    guild.create_text_channel("closed", overwrites={guild.me: MUTED})
    guild.create_text_channel("rules", overwrites=read_only)
    guild.create_news_channel("news")
    guild.create_text_channel("chat")
    guild.create_text_channel("arrivals")
    if system:
        env.backend.edit_guild(guild.id, {"system_channel_id": guild.channels[system].id})

    await env.settle()

    assert [r.path for r in posts(env)] == [f"/channels/{guild.channels[expected].id}/messages"]


async def test_with_nowhere_to_write_nothing_is_tried(simulation):
    guild = simulation.env.create_guild("New")
    guild.create_text_channel("closed", overwrites={guild.me: MUTED})

    await simulation.env.settle()

    assert not posts(simulation.env)


async def test_a_refused_welcome_is_not_tried_again(simulation):
    env = simulation.env
    room = SimRoom(simulation, NAMES[:1], env.create_guild("New"))
    env.inject_error("POST", f"/channels/{room.channel.id}/messages", status=403, code=50013)
    await env.settle()

    await simulation.restart()

    assert (len(posts(env)), welcomes(room)) == (1, [])


async def test_the_welcome_is_in_the_servers_language(simulation, room_for):
    room = await room_for(1, simulation.env.create_guild("Nuevo", preferred_locale="es-ES"))

    assert welcomes(room)[0].buttons == ["Jugar", "Practicar"] * 2


@pytest.mark.parametrize("game", ["elf", "imp"])
async def test_its_buttons_open_a_lobby_and_a_private_practice_and_leave_it_be(new_room, game):
    room, (welcome,) = new_room, welcomes(new_room)

    await room.tap(room.people[1], f"{game}.practice:0::", on=welcome)
    await room.tap(room.host, f"game.start:0::{game}", on=welcome)
    await room.tap(room.people[1], f"game.start:0::{game}", on=welcome)

    practice, refusal = room.private(room.people[1])
    assert practice.addresses[0].action.startswith(f"{game}.practice")
    assert "already has a table" in refusal.text
    assert "ElfA (host)" in room.table.text
    assert [message.parts for message in room.messages()] == [welcome.parts, room.table.parts]


async def test_a_button_for_a_game_that_is_gone_says_so(new_room):
    await new_room._use(new_room.host, welcomes(new_room)[0], "game.start:0::dip", None)

    assert "no longer works" in new_room.told(new_room.host)


async def test_help_and_a_mention_show_the_same(new_room):
    await new_room.slash(new_room.host, "help")
    await mention(new_room)

    first, answer = welcomes(new_room)
    assert first.parts == answer.parts == new_room.private(new_room.host)[-1].parts


async def test_help_is_registered_in_spanish(simulation):
    (synced,) = [r.json for r in simulation.env.http_requests if r.method == "PUT"]

    (command,) = [command for command in synced if command["name"] == "help"]
    assert command["name_localizations"]["es-ES"] == "ayuda"
    assert "juegos" in command["description_localizations"]["es-ES"]


async def test_outside_the_game_channels_help_points_to_them_and_mentions_get_nothing(room, owner):
    parlour = room.guild.create_text_channel("parlour")
    await room.change_settings(owner, "tables", channels=[parlour])

    await room.slash(room.host, "help")
    await mention(room)
    await mention(room, channel=parlour)

    shown = room.private(room.host)[-1]
    assert (parlour.mention in shown.text, shown.buttons) == (True, ["Practise"] * 2)
    assert (len(welcomes(room)), len(welcomes(room, parlour))) == (0, 1)


async def test_mentions_are_answered_once_a_minute_for_a_channel_and_for_a_person(room):
    other = room.guild.create_text_channel("other")

    for person in room.people:
        await mention(room, person)
    await mention(room, room.host, other)
    assert len(posts(room.env)) == 1
    await mention(room, room.people[1], other)
    await room.wait(QUIET_SECONDS + 1)
    await mention(room)

    assert (len(welcomes(room)), len(welcomes(room, other))) == (2, 1)


async def test_what_is_not_said_to_the_bot_by_a_person_gets_no_answer(room):
    await room.seat("elf", 1)
    (lobby,) = room.channel.history()
    other_bot = room.guild.add_member(room.env.create_user("Other", bot=True))
    webhook = room.guild.create_webhook(room.channel)

    await room.host.send(room.channel, f"hi <@{room.people[1].id}> @everyone")
    await room.host.send(room.channel, "count me in", reply_to=lobby)
    await mention(room, other_bot)
    await webhook.send(f"<@{room.simulation.bot.user.id}>")

    assert not posts(room.env)


async def test_a_mention_in_a_reply_to_a_person_is_answered(room):
    question = await room.people[1].send(room.channel, "what can it do?")

    await mention(room, reply_to=question)

    assert len(welcomes(room)) == 1


async def test_a_mention_where_the_bot_may_not_write_costs_no_request(room):
    await mention(room, channel=muted_channel(room, "quiet"))

    assert not posts(room.env)


async def test_a_table_that_a_welcome_has_buried_comes_down_at_its_next_step(room):
    await room.seat("elf", 4)
    lobby = room.table
    await mention(room)

    await room.tap(room.host, "Start", on=lobby)

    assert room.table.offering("table.more")
    assert room.table.id > welcomes(room)[0].id
