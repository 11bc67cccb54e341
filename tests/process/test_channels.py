"""The real process in each kind of channel, with only the permissions that it asks for."""

import asyncio
from contextlib import aclosing
from dataclasses import replace

import pytest
from discord import Permissions

from bot.installs import PERMISSIONS
from bot.storage.engine.database import Database
from bot.storage.queries.servers import Servers
from tests.process.commands import elf_bot
from tests.support.rooms import WireRoom
from tests.wire import BotProcess, until, world


def new_room(fake, kind=world.GUILD_TEXT, may=PERMISSIONS):
    room = WireRoom(fake, [])
    room.people = [room.guild.add_member("Owner", moderator=True)]
    room.channel = room.guild.add_channel("hall", kind)
    room.channel.app_permissions = may
    return room


async def checked(room):
    def is_done():
        told = room.private(room.host)
        return len(told) == 1 and "###" in told[0].text and "Still trying" not in told[0].text

    await room.slash(room.host, "elf-admin check")
    await until(is_done, 30)
    return room.told(room.host)


def forbidden(fake):
    return [request.path for request in fake.requests if request.status == 403]


async def test_it_keeps_an_entry_point_and_checks_channels(fake, tmp_path):
    launch = fake.switch_on_activities()
    news = new_room(fake, world.ANNOUNCEMENT, PERMISSIONS | Permissions(read_message_history=True))
    refusing = new_room(fake)
    limited = new_room(fake, may=Permissions(view_channel=True, send_messages=True))
    async with BotProcess(fake, tmp_path):
        assert launch["id"] in [command["id"] for command in fake.commands]

        report = await checked(news)
        (thread,) = news.guild.threads
        assert report.count("✅") == 10
        assert f"<#{thread.id}> is left, archived" in report
        assert (thread.archived, thread.messages(), news.messages()) == (True, [], [])

        report = await checked(limited)
        assert "Allow me **Attach Files**" in report
        assert "Allow me **Create Public Threads** and **Send Messages in Threads**" in report
        assert not forbidden(fake)

        fake.refuses, refusing.host.dms_open = set(world.Undocumented), False
        report = await checked(refusing)
        assert "Games work here, with limits" in report
        assert (report.count("I have a fallback"), report.count("✅")) == (3, 6)
        assert "Allow **Direct Messages**" in report
        assert [message.text for message in refusing.messages()] == ["Channel check"]
        assert "I started a thread is left" in report
    assert not fake.unknown_routes


@pytest.mark.slow
async def test_the_doctor_ignores_an_entry_point(fake, tmp_path):
    fake.switch_on_activities()
    async with BotProcess(fake, tmp_path):
        code, said = await elf_bot(fake, tmp_path, "doctor")

    assert (code, "are registered" in said) == (0, True), said


@pytest.mark.slow
async def test_a_thread_that_the_bot_cannot_post_in_gets_no_lobby_but_a_server_without_it_does(
    fake, tmp_path
):
    async def start_in(channel):
        room.channel = channel
        await room.slash(room.host, "elf start")
        return room.messages(room.host)[-1].text

    room, stranger = new_room(fake), new_room(fake)
    fake.guilds.remove(stranger.guild)
    parent = room.channel
    private = parent.add_thread("private", world.PRIVATE_THREAD)
    locked, archived = parent.add_thread("locked"), parent.add_thread("archived")
    async with BotProcess(fake, tmp_path):
        await asyncio.sleep(4)  # discord.py is ready two seconds after the last server arrives
        locked.change(locked=True)
        archived.change(archived=True)

        assert "This thread is locked" in await start_in(locked)
        assert "not in this private thread" in await start_in(private)
        await stranger.slash(stranger.host, "elf start")
        assert "Join" in stranger.table.buttons
        owner = stranger.guild.add_member("Owner", moderator=True)
        await stranger.slash(owner, "elf-admin settings")
        assert "Only my commands were added" in stranger.told(owner)
        assert not forbidden(fake)

        private.add_bot()
        private.has_bot = False
        assert "not in this private thread" in await start_in(private)
        private.add_bot()
        for thread in (private, archived):
            await start_in(thread)
            assert "Join" in room.table.buttons


@pytest.mark.slow
async def test_a_game_gets_its_thread_in_an_announcement_channel(fake, tmp_path):
    room = new_room(fake, world.ANNOUNCEMENT)
    async with aclosing(Database(tmp_path / "elf.db")) as database:
        await database.open()
        await Servers(database).change(room.guild.id, lambda s: replace(s, threads=True, role=7))
    async with BotProcess(fake, tmp_path):
        await room.slash(room.host, "elf start")
        await until(lambda: room.pings, 30)

    (thread,) = room.guild.threads
    assert room.pings == [f"<@&7> a table of 🃏 Elf is open in <#{thread.id}>!"]
    room.channel = thread
    assert "Join" in room.table.buttons
