"""Scheduling a night, and getting to its time. SimCord's clock starts on Thursday 2026-01-01."""

from asyncio import CancelledError
from datetime import datetime

from discord import Permissions
from simcord.backend.models import Overwrite

from bot.nights.schedule.model import SIGN_UP
from tests.support.players import press

FRIDAY = datetime.fromisoformat("2026-01-02 20:00+01:00").timestamp()
WEEK = 7 * 24 * 3600


async def schedule(room, owner, **options):
    """Unless told otherwise, every Friday at 20:00 in Madrid. Returns the reply."""
    usual = {"day": "friday", "time": "8pm", "zone": "madrid", "repeat": "weekly"}
    await room.slash(owner, "elf-admin schedule", **usual | options)
    return room.private(owner)[-1]


async def manage(room, owner):
    await room.slash(owner, "elf-admin nights")
    return room.private(owner)[-1]


async def change(room, owner, what, **values):
    form = await press(room, owner, f"schedule.ask-{what}", on=await manage(room, owner))
    await room.submit(owner, form, **values)
    return room.private(owner)[-1]


async def cancel(room, owner, action="schedule.cancel"):
    await press(room, owner, "schedule.ask-cancel", on=await manage(room, owner))
    await press(room, owner, action, on=room.private(owner)[-1])


async def next_night(room, person):
    await room.slash(person, "elf-night next")
    return room.private(person)[-1]


async def ask_for_a_reminder(room, person):
    await press(room, person, "schedule.remind", on=await next_night(room, person))


async def come_back_at(room, moment):
    """The bot is down until then, which is quicker to simulate than days of heartbeats."""
    await room.simulation.restart(down_for=max(0, moment - room.simulation.clock.now()))
    await room.wait(6)


async def until_sign_up(room, start=FRIDAY):
    """The bot is up when it falls due."""
    await come_back_at(room, start - SIGN_UP - 60)
    await room.wait(55)


def events(room):
    return list(room.env.backend.guilds[room.guild.id].scheduled_events.values())


def let_the_bot(room, **permissions):
    """On the whole server."""
    backend, role = room.env.backend, room.guild.me.top_role
    may = role.permissions
    may.update(**permissions)
    backend.edit_role(room.guild.id, role.id, {"permissions": may.value})


async def deny(room, target, **permissions):
    overwrite = Overwrite(target_id=target.id, type=1, deny=Permissions(**permissions).value)
    room.env.backend.set_overwrite(room.channel.id, overwrite)
    await room.env.settle()


async def rows(room, table):
    return await room.simulation.bot.database.read(table.select())


def crash_in(monkeypatch, owner, name, when=lambda *_, **__: True):
    """The next such call never happens, and its task ends as in a killed process."""
    real = getattr(owner, name)

    async def dying(*args, **kwargs):
        if not when(*args, **kwargs):
            return await real(*args, **kwargs)
        monkeypatch.setattr(owner, name, real)
        crashes.append(name)
        raise CancelledError

    crashes = []
    monkeypatch.setattr(owner, name, dying)
    return crashes
