"""Where a lobby can open, and where its role is pinged."""

import discord
import pytest
from simcord.builders import ChannelHandle

from bot.installs import PERMISSIONS

PUBLIC_THREAD, PRIVATE_THREAD = 11, 12


@pytest.fixture
async def role(room, owner):
    """Also leaves the bot with only the permissions that its invite link asks for."""
    backend = room.env.backend
    guild = backend.guilds[room.guild.id]
    for role_id in guild.members[backend.bot_user.id].role_ids:
        backend.edit_role(guild.id, role_id, {"permissions": PERMISSIONS.value})
    role = room.guild.create_role("Players", mentionable=True)
    await room.change_settings(owner, "tables", role=[role])
    return role


async def enter_thread(room, kind=PUBLIC_THREAD):
    thread = room.env.backend.create_thread(room.channel.id, "ours", room.host.id, type=kind)
    room.env.backend.add_thread_member(thread.id, room.host.id)
    room.channel = ChannelHandle(room.env, room.guild, thread)
    await room.env.settle()
    return thread


def mentions(room, who):
    """The path and text of each request that mentions them."""
    sent = (r for r in room.env.http_requests if isinstance(r.json, dict))
    return [(r.path, r.json["content"]) for r in sent if who in (r.json.get("content") or "")]


def has_lobby(room):
    return any("Join" in message.buttons for message in room.messages())


@pytest.mark.parametrize("kind", ["voice", "stage"])
async def test_a_voice_chat_needs_connect(room, role, kind):
    room.channel = getattr(room.guild, f"create_{kind}_channel")("hall")
    everyone = room.env.backend.guilds[room.guild.id].roles[room.guild.id]
    everyone.permissions &= ~discord.Permissions.connect.flag

    await room.slash(room.host, "elf start")
    assert "I need **Connect**" in room.told(room.host)
    assert not has_lobby(room)

    everyone.permissions |= discord.Permissions.connect.flag
    await room.slash(room.host, "elf start")
    assert has_lobby(room)


async def test_a_private_thread_needs_the_bot_in_it_and_pings_no_role(room, role):
    thread, bot = await enter_thread(room, PRIVATE_THREAD), room.env.backend.bot_user.id

    await room.slash(room.host, "elf start")
    assert f"Mention <@{bot}>" in room.told(room.host)
    assert not has_lobby(room)

    room.env.backend.add_thread_member(thread.id, bot)
    await room.slash(room.host, "elf start")
    assert has_lobby(room)
    assert not mentions(room, f"<@&{role.id}>")


async def test_a_role_is_pinged_in_the_parent_of_a_thread_that_players_made(room, role):
    parent, thread = room.channel, await enter_thread(room)

    await room.slash(room.host, "elf start")

    ((path, text),) = mentions(room, f"<@&{role.id}>")
    assert (path, f"<#{thread.id}>" in text) == (f"/channels/{parent.id}/messages", True)


async def test_a_games_own_thread_has_the_host_and_its_parent_the_role(room, owner, role):
    await room.change_settings(owner, "tables", threads=True, role=[role])

    await room.slash(room.host, "elf start")

    (thread,) = [c for c in room.env.backend.channels.values() if c.is_thread]
    ((role_path, text),) = mentions(room, f"<@&{role.id}>")
    ((host_path, _),) = mentions(room, f"<@{room.host.id}>")
    assert host_path == f"/channels/{thread.id}/messages"
    assert (role_path, f"<#{thread.id}>" in text) == (f"/channels/{room.channel.id}/messages", True)


@pytest.mark.parametrize("parent", ["forum", "closed to the bot"])
async def test_no_ping_is_tried_where_the_parent_takes_none(room, role, parent):
    games = room.channel
    if parent == "forum":
        room.channel = room.guild.create_forum_channel("forum")
    else:
        denied = {room.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
        room.channel = room.guild.create_text_channel("quiet", overwrites=denied)
    await enter_thread(room)

    await room.slash(room.host, "elf start")
    assert has_lobby(room)
    assert not mentions(room, f"<@&{role.id}>")

    room.channel = games
    await room.slash(room.host, "elf start")
    assert len(mentions(room, f"<@&{role.id}>")) == 1


async def test_a_refused_role_ping_costs_the_lobby_nothing(room, role):
    room.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)

    await room.slash(room.host, "elf start")
    await room.tap(room.people[1], "Join")

    assert len(mentions(room, f"<@&{role.id}>")) == 1
    assert room.people[1].name in room.table.text
    assert not room.private(room.host)
