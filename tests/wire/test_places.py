"""The fake outside a server, as a real discord.py client finds it."""

import discord
import pytest
from discord import ChannelType, Permissions

from tests.support.rooms import NAMES, OUTSIDE, WireRoom
from tests.wire import until
from tests.wire.faults import Fault
from tests.wire.test_fake import act, channel, client, fake, form, refused, screen, texts

__all__ = ["act", "channel", "client", "fake"]

ABSENT = ("dm", "group", "other-server")
IN_A_DM = Permissions(attach_files=True, embed_links=True, mention_everyone=True)


async def sync(client, integration_types=(0, 1), contexts=(0, 1, 2)):
    command = {"name": "play", "description": "Play", "type": 1}
    command |= {"integration_types": list(integration_types), "contexts": list(contexts)}
    await client.http.bulk_upsert_global_commands(client.application_id, [command])


@pytest.fixture
def opened(fake, client, act):
    async def opened(place):
        """A room whose host has used a command, and the interaction that the bot has answered."""
        room = WireRoom(fake, NAMES[:3], place=place)
        fake.user_installs = True
        await sync(client)
        interaction, outcome = await act(room.host.slash(room.channel, "play"))
        await interaction.response.send_message(view=screen("Table"))
        await outcome
        return room, interaction

    return opened


async def test_user_installs_are_off_until_they_are_switched_on(fake, client):
    assert (await client.application_info()).user_integration_config is None
    with refused(50035):
        await sync(client, contexts=[0])
    with refused(50035):
        await sync(client, integration_types=[0])
    with pytest.raises(ValueError, match="switched off"):
        fake.add_person("Ada").install_app()
    await sync(client, integration_types=[0], contexts=[0, 1])

    fake.user_installs = True

    assert (await client.application_info()).user_integration_config is not None
    await sync(client)


@pytest.mark.parametrize(
    ("place", "context", "kind", "permissions"),
    [
        ("own-dm", [1], ChannelType.private, IN_A_DM | Permissions(external_emojis=True)),
        ("dm", [2], ChannelType.private, IN_A_DM),
        ("group", [2], ChannelType.group, IN_A_DM),
        ("other-server", [0], ChannelType.text, Permissions(attach_files=True, embed_links=True)),
    ],
)
async def test_a_command_says_where_it_was_used(opened, client, place, context, kind, permissions):
    room, interaction = await opened(place)

    assert interaction.context.to_array() == context
    assert (interaction.channel.type, interaction.app_permissions) == (kind, permissions)
    assert (interaction.is_user_integration(), interaction.is_guild_integration()) == (True, False)
    in_server = place == "other-server"
    assert isinstance(interaction.user, discord.Member) == in_server
    assert (interaction.guild_locale is not None) == in_server
    assert interaction.guild_id == (room.guild.id if in_server else None)
    assert client.get_guild(interaction.guild_id) is None


@pytest.mark.parametrize("place", ABSENT)
async def test_only_the_installer_has_commands_but_anybody_can_tap(opened, act, place):
    room, _ = await opened(place)
    guest = room.people[1]
    with pytest.raises(ValueError, match="does not see"):
        await guest.slash(room.channel, "play")

    tap, outcome = await act(guest.click(room.table.payload, "go"))
    await tap.response.send_modal(form())
    submission, submitted = await act(guest.submit(await outcome, {"card": "A"}))
    await submission.response.edit_message(view=screen("Joined"))

    assert tap.user.id == guest.id
    assert (await outcome).owners == (await submitted).owners == {"1": str(room.host.id)}
    assert texts(room.channel.messages()) == ["Joined"]


@pytest.mark.parametrize(
    ("declared", "seen_in"),
    [
        ({"contexts": [0]}, {"server", "other-server"}),
        ({"contexts": [1, 2]}, {"own-dm", "dm", "group"}),
        ({"integration_types": [0]}, {"server", "own-dm"}),
    ],
)
async def test_a_command_is_only_where_it_says(fake, client, declared, seen_in):
    home = WireRoom(fake, NAMES[:2])
    rooms = [home, *(WireRoom(fake, home.people, place=place) for place in OUTSIDE)]
    await sync(client, **declared)
    fake.answer_seconds = 0

    for room in rooms:
        if room.place in seen_in:
            assert (await room.host.slash(room.channel, "play")).owners
        else:
            with pytest.raises(ValueError, match="does not see"):
                await room.host.slash(room.channel, "play")


@pytest.mark.parametrize("place", ABSENT)
async def test_the_bot_can_neither_use_nor_hear_a_channel_that_it_is_not_in(
    fake, opened, client, channel, place
):
    heard = []
    for session in fake.gateway._sessions.values():
        session.intents.dm_messages = True

    @client.event
    async def on_message(message):
        heard.append(message.content)

    room, interaction = await opened(place)
    assert not fake.outside_requests
    there = client.get_partial_messageable(room.channel.id)
    table = there.get_partial_message(room.table.id)
    for request in (there.send("Hello"), table.edit(content="Hello"), table.delete()):
        with refused(50001):
            await request
    await interaction.edit_original_response(view=screen("Edited"))
    await room.host.say(room.channel, "Unheard")
    await client.get_partial_messageable(channel.id).send("Heard")

    assert await until(lambda: heard) == ["Heard"]
    assert [method for method, _ in fake.outside_requests] == ["POST", "PATCH", "DELETE"]
    assert len(room.channel_requests) == 3
    assert texts(room.channel.messages()) == ["Edited", "Unheard"]


@pytest.mark.parametrize("place", OUTSIDE)
async def test_the_sixth_follow_up_is_refused(opened, place):
    _, interaction = await opened(place)
    for _ in range(5):
        await (await interaction.followup.send("More", ephemeral=True, wait=True)).delete()

    with refused(40094):
        await interaction.followup.send("More")
    await interaction.edit_original_response(view=screen("Edited"))


async def test_a_server_with_the_bot_has_neither_the_cap_nor_forced_privacy(opened, act):
    room, _ = await opened("server")
    room.host.install_app()
    room.host.deny("use_external_apps")

    interaction, outcome = await act(room.host.slash(room.channel, "play"))
    await interaction.response.send_message("Hello")
    for _ in range(6):
        await interaction.followup.send("More")

    assert (await outcome).owners == {"0": str(room.guild.id), "1": str(room.host.id)}
    assert texts(room.channel.messages()) == ["Table", "Hello", *["More"] * 6]


@pytest.mark.parametrize("permission", ["use_external_apps", "send_messages"])
async def test_replies_are_forced_private(opened, act, permission):
    room, _ = await opened("other-server")
    guest = room.people[1]
    guest.deny(permission)

    tap, _ = await act(guest.click(room.table.payload, "go"))
    receipt = await tap.response.send_message("Reply")
    await tap.followup.send("Follow-up")

    assert receipt.is_ephemeral()
    assert texts(room.channel.messages()) == ["Table"]
    assert texts(room.channel.messages(guest)) == ["Table", "Reply", "Follow-up"]


async def test_a_dm_needs_a_shared_server(opened, client, channel):
    room, _ = await opened("other-server")
    dm = await client.create_dm(discord.Object(room.host.id))
    with refused(50278):
        await dm.send("Your role")

    channel.guild.admit(room.host)
    await dm.send("Your role")

    assert texts(room.host.dms) == ["Your role"]


async def test_automod_can_refuse_an_edit(fake, opened):
    room, interaction = await opened("other-server")
    fake.faults.trap(Fault.REJECTED, "PATCH /webhooks/")

    with refused(200000):
        await interaction.edit_original_response(view=screen("Rude"))
    assert texts(room.channel.messages()) == ["Table"]


async def test_a_dm_is_on_shard_0_and_any_server_on_its_own(fake, client):
    rooms = [WireRoom(fake, NAMES[:2], shard=(1, 2), place=place) for place in OUTSIDE]
    await sync(client)
    fake.answer_seconds = 0
    (session,) = fake.gateway._sessions.values()

    async def reaches(room, shard):
        session.shard, before = [shard, 2], session.sequence
        await room.host.slash(room.channel, "play")
        return session.sequence > before

    shards = {room.place: [n for n in (0, 1) if await reaches(room, n)] for room in rooms}
    assert shards == {"own-dm": [0], "dm": [0], "group": [0], "other-server": [1]}
