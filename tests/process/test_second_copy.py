"""A second copy of the bot, started by mistake, hears every click and races to answer it."""

import asyncio
from contextlib import suppress

import discord
import pytest
from discord.http import Route

from bot.delivery.tokens import NO_MENTIONS, EditHandle, Token
from bot.screens import parts
from tests.process.commands import PASSES, PLAYED, query
from tests.support import elf_players as players
from tests.support.players import Missing, press
from tests.support.rooms import NAMES, WireRoom
from tests.support.shown import TEXT, Shown
from tests.wire import BotProcess, until
from tests.wire.interactions import (
    COMPONENT,
    DEFER_UPDATE,
    MODAL,
    REPLY,
    THINK,
    UPDATE,
    Interaction,
)
from tests.wire.messages import EPHEMERAL

LAYOUT = discord.MessageFlags(components_v2=True).value
THEIRS = {"components": [{"type": TEXT, "content": "Theirs"}], "flags": LAYOUT}
OTHER_ANSWERS = {
    "private reply": (REPLY, THEIRS | {"flags": LAYOUT | EPHEMERAL}),
    "public reply": (REPLY, THEIRS),
    "thinking": (THINK, {"flags": EPHEMERAL}),
    "acknowledgement": (DEFER_UPDATE, {}),
    "update": (UPDATE, THEIRS),
    "form": (MODAL, {"custom_id": "form", "title": "Theirs", "components": []}),
}
OWN_ANSWERS = {
    "thinking": lambda token: token.acknowledge(thinking=True),
    "acknowledgement": lambda token: token.acknowledge(thinking=False),
    "update": lambda token: token.respond_by_editing(parts.note("Ours")),
}
SAME_ORIGINAL = ({"thinking"}, {"acknowledgement", "update"})


@pytest.fixture
async def client(fake, monkeypatch):
    monkeypatch.setattr(Route, "BASE", fake.env["DISCORD_API_URL"])
    async with discord.Client(
        intents=discord.Intents(guilds=True), allowed_mentions=NO_MENTIONS
    ) as client:
        await client.login(fake.token)
        yield client


@pytest.mark.parametrize("theirs", OTHER_ANSWERS)
@pytest.mark.parametrize("ours", OWN_ANSWERS)
async def test_a_second_answer_edits_only_the_message_that_it_meant(fake, client, ours, theirs):
    room, fake.answer_seconds = WireRoom(fake, NAMES[:1]), 60
    posted = await client.get_partial_messageable(room.channel.id).send(view=parts.note("A table"))
    click = Interaction(COMPONENT, room.host, room.channel, {}, room.channel.find(str(posted.id)))
    sending = asyncio.create_task(click.send({}))
    await until(lambda: click.sent_at)
    click.respond(*OTHER_ANSWERS[theirs])
    await sending
    token = Token(client, click.id, click.token, clicked=posted.id)

    with pytest.raises(discord.HTTPException, match="40060"):
        await OWN_ANSWERS[ours](token)
    with suppress(discord.HTTPException):
        await EditHandle(token, posted.id, is_original=True).edit(parts.note("Ours"))

    edited = [message for message in room.messages(room.host) if "Ours" in message.text]
    is_same = any({ours, theirs} <= group for group in SAME_ORIGINAL)
    assert [message.is_private for message in edited] == [ours == "thinking"] * is_same


@pytest.mark.slow
async def test_the_table_is_not_drawn_in_the_other_copys_private_reply(fake, tmp_path):
    room, fake.answer_seconds = WireRoom(fake, NAMES[:4]), 60
    async with BotProcess(fake, tmp_path) as bot:
        await room.begin("elf")
        giver = players.awaited(room)
        claims = await players.pick_card(room, giver)
        await bot.kill()  # so that the next tap's token is the only one for the table
        await bot.start()

        clicks = []
        fake.on_interaction = clicks.append
        fake.on_request = lambda _: (
            clicks and not clicks[0].answered and clicks[0].respond(*OTHER_ANSWERS["private reply"])
        )
        await press(room, giver, "game.panel")
        await until(lambda: clicks[0].refusals)
        await room.use(giver, claims, claims.offering("elf.claim")[0])

        await until(lambda: room.table.offering("elf.take"))
        assert Shown(clicks[0].original).text == "Theirs"


@pytest.mark.slow
async def test_each_move_counts_once_and_the_game_ends_when_the_copy_stops(fake, tmp_path):
    room, database, taken = WireRoom(fake, NAMES[:4]), tmp_path / "elf.db", set()
    async with BotProcess(fake, tmp_path) as first, BotProcess(fake, tmp_path) as second:
        await room.begin("elf")
        outdated = None
        async with asyncio.timeout(120):
            while len(taken) < 5 and not room.is_over:
                table = room.table
                if table.offering("elf.take"):
                    await room.tap(players.awaited(room), "Take it", on=table)
                    taken.add(table.prompt)
                    outdated = table
                elif players.is_giving(table):
                    with suppress(Missing):
                        await players.offer(room, players.awaited(room))
                # One copy's edit can overtake the other's, until a refused tap redraws the table.
                if outdated and room.table.parts == table.parts:
                    await room.tap(room.host, "Take it", on=outdated)
                    await room.wait(1)
                await room.wait()
        await until(lambda: query(database, PASSES) >= [(len(taken),)])
        await second.terminate()
        await first.terminate()
        assert query(database, PASSES) == [(len(taken),)]

        await first.start()
        await players.play_out(room)

    assert query(database, PLAYED) == [(4,)]
    assert query(database, "PRAGMA integrity_check") == [("ok",)]
    assert "Traceback" not in first.log + second.log
