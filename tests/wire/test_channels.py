"""The fake's kinds of channel, against a real discord.py client."""

import discord
import pytest
from discord.http import Route

from tests.wire import FakeDiscord, world
from tests.wire.limits import NEW_DMS
from tests.wire.member import EVERYONE


@pytest.fixture
async def fake(monkeypatch):
    async with FakeDiscord() as fake:
        monkeypatch.setattr(Route, "BASE", fake.env["DISCORD_API_URL"])
        yield fake


@pytest.fixture
def guild(fake):
    return fake.add_guild("Grove")


@pytest.fixture
async def client(fake):
    async with discord.Client(
        intents=discord.Intents.none(), allowed_mentions=discord.AllowedMentions.none()
    ) as client:
        await client.login(fake.token)
        yield client


def send(client, channel):
    return client.get_partial_messageable(channel.id).send("Ho")


def start_thread(client, channel, kind):
    return client.http.start_thread_without_message(
        channel.id, name="Elf", auto_archive_duration=60, type=kind
    )


async def test_a_voice_chat_needs_connect(client, guild):
    voice = guild.add_channel("hall", world.VOICE)
    await send(client, voice)
    voice.app_permissions = EVERYONE & ~discord.Permissions(connect=True)

    with pytest.raises(discord.Forbidden, match="50001"):
        await send(client, voice)


async def test_a_private_thread_needs_the_bot_in_it(client, guild):
    thread = guild.add_channel("games").add_thread("ours", world.PRIVATE_THREAD)

    with pytest.raises(discord.Forbidden, match="50001"):
        await send(client, thread)
    thread.add_bot()
    await send(client, thread)


async def test_an_archived_thread_refuses_edits_and_reopens_unless_locked(client, guild):
    thread = guild.add_channel("games").add_thread("old")
    message = await send(client, thread)
    thread.change(archived=True)

    with pytest.raises(discord.HTTPException, match="50083"):
        await message.edit(content="Ho ho")
    await send(client, thread)
    assert not thread.archived
    thread.change(archived=True, locked=True)
    with pytest.raises(discord.Forbidden, match="160005"):
        await send(client, thread)


async def test_an_announcement_channel_has_its_own_kind_of_thread(client, guild):
    news = guild.add_channel("news", world.ANNOUNCEMENT)

    with pytest.raises(discord.HTTPException, match="50024"):
        await start_thread(client, news, world.PUBLIC_THREAD)
    await start_thread(client, news, world.ANNOUNCEMENT_THREAD)


async def test_the_bot_may_archive_only_its_own_thread_and_delete_none(client, guild):
    channel = guild.add_channel("games")
    own, other = channel.add_thread("own", by_bot=True), channel.add_thread("other")

    await client.http.edit_channel(own.id, archived=True)
    with pytest.raises(discord.Forbidden):
        await client.http.edit_channel(other.id, archived=True)
    with pytest.raises(discord.Forbidden):
        await client.http.delete_channel(own.id)
    assert (own.archived, other.archived) == (True, False)


async def test_a_new_thread_is_announced_and_listed_until_it_is_archived(fake, client, guild):
    channel = guild.add_channel("games")

    made = await start_thread(client, channel, world.PUBLIC_THREAD)

    (notice,), (listed,) = channel.messages(), guild.payload()["threads"]
    assert (notice["type"], notice["message_reference"]["channel_id"]) == (18, made["id"])
    assert (listed["id"], listed["owner_id"]) == (made["id"], str(fake.application_id))
    await client.http.edit_channel(made["id"], archived=True)
    assert guild.payload()["threads"] == []
    with pytest.raises(discord.HTTPException, match="50083"):
        await client.http.edit_channel(made["id"], archived=True)


async def test_dm_channels_cannot_be_opened_too_fast(fake, client, guild):
    fake.limits.enforced = True
    *first, last = (discord.Object(guild.add_member("Elf").id) for _ in range(NEW_DMS[0] + 1))
    for person in first:
        await client.create_dm(person)

    with pytest.raises(discord.HTTPException, match="40003"):
        await client.create_dm(last)
