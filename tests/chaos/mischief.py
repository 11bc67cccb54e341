"""What people do besides playing."""

import asyncio
import time
from functools import partial

from discord import Permissions

from tests.support import lobby_players
from tests.support.shown import Shown

COMMANDS = ["show"] * 4 + ["join", "join", "leave", "pause", "resume", "kick", "stop"]
COMMANDS += ["report", "takedown"]
STORM_SECONDS = 20


async def make(party, table):
    if party.here():
        tricks = TRICKS | IN_A_SERVER if party.moderator else TRICKS
        (trick,) = party.chance.choices(list(tricks), tricks.values())
        await trick(party, party.chance.choice(party.here()), table)


async def click_anything(party, person, table):
    screen = party.chance.choice([table, *party.panels(person)[:1]])
    if controls := _allowed(screen):
        control = party.chance.choice(controls)
        await _follow_through(party, person, await party.click(person, screen, control))


async def click_late(party, person, table):
    await click_anything(party, person, party.chance.choice(party.old_screens))


async def click_twice(party, person, table):
    await _rush(party, [person, person], table)


async def click_at_once(party, person, table):
    await _rush(party, party.here()[:5], table)


async def command(party, person, table):
    name = party.chance.choice(COMMANDS)
    if name != "join" and party.chance.random() < 0.1:  # seated, they would never make a move
        person = party.moderator or person
    await _follow_through(party, person, await party.slash(person, f"table {name}"))


async def agree(party, person, table):
    await party.each(party.here(), partial(lobby_players.agree, party))


async def chat(party, person, table):
    for _ in range(party.chance.randint(1, 6)):
        await person.say(party.channel, "ho ho ho")


async def delete_the_table(party, person, table):
    if party.channel.find(table.payload["id"]):
        party.run.inspector.deleted.add(table.payload["id"])
        party.deletions += 1
        await party.moderator.delete(table.payload)


async def delete_every_table(party, person, table):
    """As an over-eager moderation bot would."""
    inspector, until = party.run.inspector, time.monotonic() + STORM_SECONDS
    while time.monotonic() < until and (row := party.run.records.open_in(party.channel)):
        if message := party.channel.find(str(row["message_id"])):
            await delete_the_table(party, person, Shown(message))
            inspector.report("manners", inspector.manners.on_deletion(row["id"]))
        await asyncio.sleep(0.2)


async def get_muted(party, person, table):
    """For a few seconds, perhaps with a form already open."""

    def unmute():
        person.permissions |= Permissions(send_messages=True, send_messages_in_threads=True).value

    person.deny("send_messages", "send_messages_in_threads")
    asyncio.get_running_loop().call_later(3, unmute)


async def take_down(party, person, table):
    used = await party.slash(party.moderator, "table takedown")
    for action in ("moderation.pick", "moderation.take-down"):
        reply = Shown(used.original) if used.original else None
        if reply and (controls := reply.offering(action)):
            used = await party.click(party.moderator, reply, controls[0])


async def walk_away(party, person, table):
    if not party.back_at:
        party.back_at[person] = time.monotonic() + party.chance.uniform(10, 180)


async def _rush(party, people, table):
    if table.controls:
        control = party.chance.choice(table.controls)
        used = await asyncio.gather(*(party.click(person, table, control) for person in people))
        await asyncio.gather(*(_follow_through(party, each.member, each) for each in used))


async def _follow_through(party, person, interaction):
    """Fill in the form that opened, or perhaps tap something on the reply."""
    if interaction.modal:
        await asyncio.sleep(party.chance.choice([0, 0, 2]))
        if interaction.modal:
            await party.submit(person, Shown(interaction.modal, interaction))
    elif interaction.original and party.chance.random() < 0.5:
        reply = Shown(interaction.original)
        if reply.is_private and (controls := _allowed(reply)):
            used = await party.click(person, reply, party.chance.choice(controls))
            await _follow_through(party, person, used)


def _allowed(screen):
    """Being forgotten would erase the games and scores that the run must check."""
    return [each for each in screen.controls if not each["custom_id"].startswith("me.forget:")]


TRICKS = {
    click_anything: 25,
    click_late: 15,
    click_twice: 15,
    click_at_once: 8,
    command: 12,
    agree: 6,
    chat: 14,
    walk_away: 1,
}
IN_A_SERVER = {delete_the_table: 4, delete_every_table: 0.1, get_muted: 3, take_down: 2}
