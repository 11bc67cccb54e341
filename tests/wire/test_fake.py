"""A real discord.py client against the fake. Each test plays both the member and the bot."""

import asyncio
import io
from contextlib import contextmanager

import discord
import pytest
import yarl
from discord import app_commands, ui
from discord.gateway import DiscordWebSocket
from discord.http import Route

from tests.wire import FakeDiscord, until


@pytest.fixture
async def fake(monkeypatch):
    async with FakeDiscord() as fake:
        monkeypatch.setattr(Route, "BASE", fake.env["DISCORD_API_URL"])
        gateway = yarl.URL(fake.env["DISCORD_GATEWAY_URL"])
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        yield fake


@pytest.fixture
def channel(fake):
    return fake.add_guild("Grove").add_channel("games")


@pytest.fixture
def ada(channel):
    return channel.guild.add_member("Ada")


@pytest.fixture
async def client(fake, channel):
    client = discord.Client(
        intents=discord.Intents(guilds=True, guild_messages=True),
        allowed_mentions=discord.AllowedMentions.none(),
        guild_ready_timeout=0.05,
    )
    tree = app_commands.CommandTree(client)
    elf = app_commands.Group(name="elf", description="Play")

    @elf.command(description="Open a lobby")
    async def start(interaction, seats: int = 4, rival: discord.Member | None = None): ...

    tree.add_command(elf)
    async with client:
        await client.login(fake.env["DISCORD_TOKEN"])
        await tree.sync()
        running = asyncio.create_task(client.connect())
        await fake.connected()
        await until(client.is_ready)
        yield client
    await running


@pytest.fixture
def room(client, channel):
    """The channel, as the bot sees it."""
    return client.get_channel(channel.id)


@pytest.fixture
async def table(room, channel):
    await room.send(view=screen("Table"))
    return channel.messages()[0]


@pytest.fixture
def act(client):
    async def act(verb):
        """Start a member's action. Returns the bot's interaction and the member's outcome."""
        arrival = client.wait_for("interaction", timeout=5)
        outcome = asyncio.create_task(verb)
        return await arrival, outcome

    return act


def screen(text, custom_id="go"):
    view = ui.LayoutView()
    view.add_item(ui.TextDisplay(text))
    view.add_item(ui.ActionRow(ui.Button(label="Go", custom_id=custom_id)))
    seats = [discord.SelectOption(label=seat) for seat in "12"]
    view.add_item(ui.ActionRow(ui.Select(custom_id="seat", options=seats)))
    view.stop()
    return view


def form():
    cards = [discord.RadioGroupOption(label=card) for card in "AJ"]
    claims = [discord.SelectOption(label="truth", default=True), discord.SelectOption(label="lie")]
    modal = ui.Modal(title="Offer", custom_id="offer").add_item(ui.TextDisplay("Pick"))
    for field in (
        ui.RadioGroup(custom_id="card", options=cards),
        ui.Select(custom_id="claim", options=claims),
        ui.Checkbox(custom_id="wink"),
        ui.TextInput(custom_id="remark", default="hi"),
    ):
        modal.add_item(ui.Label(text="Field", component=field))
    return modal


def texts(messages):
    return [message["content"] or message["components"][0]["content"] for message in messages]


@contextmanager
def refused(code):
    with pytest.raises(discord.HTTPException) as caught:
        yield
    assert caught.value.code == code


async def test_a_command_carries_its_options_and_its_setting(fake, channel, ada, act):
    mod = channel.guild.add_member("Mod", moderator=True)
    mod.locale = "es-ES"
    channel.app_permissions = discord.Permissions(view_channel=True)

    interaction, outcome = await act(mod.slash(channel, "elf start", seats=5, rival=ada))
    await interaction.response.send_message("Hello")

    assert (interaction.namespace.seats, interaction.namespace.rival.id) == (5, ada.id)
    assert interaction.permissions.manage_guild
    assert not interaction.app_permissions.send_messages
    assert interaction.locale is discord.Locale.spain_spanish
    assert abs((discord.utils.utcnow() - interaction.created_at).total_seconds()) < 3
    assert (await outcome).response_type == 4
    assert texts(channel.messages()) == ["Hello"]
    assert [command["name"] for command in fake.commands] == ["elf"]


async def test_an_ephemeral_follow_up_is_private_and_needs_the_token(
    channel, room, ada, table, act
):
    interaction, outcome = await act(ada.select(table, "seat", ["2"]))
    await interaction.response.edit_message(view=screen("Moved"))
    hand = await interaction.followup.send("Hand", ephemeral=True)
    await hand.edit(content="New hand")

    assert interaction.data["values"] == ["2"]
    assert texts((await outcome).followups) == ["Hand"]
    assert texts(channel.messages(ada)) == ["Moved", "New hand"]
    assert texts(channel.messages(channel.guild.add_member("Bo"))) == ["Moved"]
    with refused(10008):
        await room.get_partial_message(hand.id).delete()
    await hand.delete()
    assert texts(channel.messages(ada)) == ["Moved"]


async def test_after_a_deferred_update_the_original_is_the_clicked_message(
    channel, ada, table, act
):
    interaction, _ = await act(ada.click(table, "go"))
    await interaction.response.defer(ephemeral=True)
    await interaction.edit_original_response(view=screen("Leaked hand"))

    assert texts(channel.messages()) == ["Leaked hand"]


async def test_the_first_follow_up_completes_the_thinking_message(channel, ada, act):
    interaction, _ = await act(ada.slash(channel, "elf start"))
    await interaction.response.defer(ephemeral=True, thinking=True)
    await interaction.followup.send(view=screen("First"))
    await interaction.followup.send("Second")

    assert texts(channel.messages(ada)) == ["First", "Second"]
    assert texts(channel.messages()) == ["Second"]


async def test_a_second_answer_is_refused_and_counted(client, ada, table, act):
    interaction, outcome = await act(ada.click(table, "go"))
    twin = discord.InteractionResponse(interaction)
    await interaction.response.defer()

    with refused(40060):
        await twin.defer()
    assert (await outcome).answers == 2


async def test_a_late_answer_is_refused(fake, ada, table, act):
    fake.answer_seconds = 0.05
    interaction, outcome = await act(ada.click(table, "go"))

    assert not (await outcome).answered
    with refused(10062):
        await interaction.response.defer()


async def test_a_token_works_only_between_the_answer_and_its_expiry(fake, ada, table, act):
    interaction, _ = await act(ada.click(table, "go"))
    with refused(10015):
        await interaction.followup.send("Early")
    await interaction.response.defer()

    fake.interactions.seconds = 0
    with refused(50027):
        await interaction.followup.send("Late")


async def test_a_stale_click_comes_with_the_current_message(ada, table, act):
    interaction, _ = await act(ada.click(table, "go"))
    await interaction.response.edit_message(view=screen("Next", custom_id="next"))

    interaction, _ = await act(ada.click(table, "go"))
    await interaction.response.defer()

    assert interaction.data["custom_id"] == "go"
    assert interaction.message.components[0].content == "Next"


async def test_a_modal_is_submitted_with_its_defaults(channel, ada, table, act):
    modal = form()
    interaction, opener = await act(ada.click(table, "go"))
    await interaction.response.send_modal(modal)
    with pytest.raises(ValueError, match="'card' is required"):
        await ada.submit(await opener, {})

    interaction, _ = await act(ada.submit(await opener, {"card": "J"}))
    await modal.wait()

    card, claim, wink, remark = (label.component for label in modal.children[1:])
    assert (card.value, claim.values, wink.value, remark.value) == ("J", ["truth"], False, "hi")
    with refused(50035):
        await interaction.response.send_modal(form())
    await interaction.response.edit_message(view=screen("Offered"))
    assert texts(channel.messages()) == ["Offered"]


async def test_a_file_is_kept(fake, channel, ada, act):
    interaction, outcome = await act(ada.slash(channel, "elf start"))
    await interaction.response.send_message(file=discord.File(io.BytesIO(b"{}"), "me.json"))

    (attachment,) = (await outcome).original["attachments"]
    assert fake.uploads[attachment["id"]] == b"{}"


async def test_a_dm_is_sent_once_per_nonce_and_only_while_dms_are_open(client, ada):
    dm = await client.create_dm(discord.Object(ada.id))
    first, again = await dm.send("Your move", nonce="7"), await dm.send("Your move", nonce="7")

    assert first.id == again.id
    assert texts(ada.dms) == ["Your move"]
    ada.dms_open = False
    with refused(50007):
        await dm.send("Hello?")


async def test_only_allowed_mentions_ping(room, ada):
    quiet = await room.send(f"<@{ada.id}>")
    loud = await room.send(f"<@{ada.id}>", allowed_mentions=discord.AllowedMentions(users=[ada]))

    assert quiet.mentions == []
    assert [user.id for user in loud.mentions] == [ada.id]


async def test_channel_requests_fail_as_discords_do(fake, client, channel, room, table):
    message = room.get_partial_message(int(table["id"]))
    with refused(50035):
        await room.send("x" * 2001)
    with refused(50035):
        await message.edit(content="No way back to plain")
    with refused(10003):
        await client.get_partial_messageable(1).send("Hello")
    await message.delete()
    with refused(10008):
        await message.edit(content="Gone")
    channel.app_permissions = discord.Permissions(view_channel=True)
    with refused(50013):
        await room.send("Hello")
    with pytest.raises(discord.NotFound):
        await client.fetch_user(1)

    assert fake.unknown_routes == [("GET", "/users/1")]
    assert fake.requests[-1] == ("GET", "/users/1", None, 404)


async def test_chat_and_its_deletion_are_announced_without_the_text(client, channel, ada):
    created = client.wait_for("message", timeout=5)
    deleted = client.wait_for("raw_message_delete", timeout=5)

    channel.delete(await ada.say(channel, "Hello"))

    message = await created
    assert (message.author.id, message.content) == (ada.id, "")
    assert (await deleted).message_id == message.id


async def test_a_new_guild_is_announced(fake, client):
    channel = fake.add_guild("Glade").add_channel("more-games")

    assert (await until(lambda: client.get_channel(channel.id))).guild.name == "Glade"


async def test_a_resume_replays_what_was_missed(fake, client, channel, ada):
    heard = client.wait_for("message", timeout=5)

    disconnecting = asyncio.create_task(fake.gateway.disconnect())
    await asyncio.sleep(0)
    assert not fake.gateway.is_connected
    said = await ada.say(channel, "Anyone?")
    await disconnecting

    assert (await heard).id == int(said["id"])
    assert (fake.gateway.identifies, fake.gateway.resumes) == (1, 1)


async def test_heartbeats_are_acknowledged(client):
    await until(lambda: client.latency < float("inf"))
