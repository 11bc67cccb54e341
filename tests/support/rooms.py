"""A channel with people in it, who use nothing but commands and clicks."""

import asyncio
import re
from contextlib import suppress
from copy import copy, deepcopy
from unittest.mock import patch

from discord import Permissions
from simcord import ChannelHandle
from simcord.actors import _component_interaction
from simcord.backend.serializers import message_payload

from tests.support import lobby_players
from tests.support.shown import BUTTON, MENU, Shown
from tests.wire.clock import LONG_AGO
from tests.wire.waiting import until
from tests.wire.world import DM, GROUP_DM

NAMES = [f"Elf{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY"]
OUTSIDE = ("own-dm", "dm", "group", "other-server")  # a WireRoom's places, besides "server"
# These are answered with a panel, and the table's edit may come after that.
NEW_PROMPT_FOLLOWS = ("elf.claim:", "elf.take:", "elf.ask:", "imp.side:")
TABLE_FOLLOWS = ("lobby.join:", "lobby.start:", "imp.point-at:", *NEW_PROMPT_FOLLOWS)


class Room:
    """What the simulator's rooms and the wire fake's have in common."""

    panel_pauses = ()  # in seconds, between looks for a panel that has not come
    edit_seconds = 0  # how late the table's edit may be

    @property
    def host(self):
        return self.people[0]

    @property
    def table(self):
        return [m for m in self.messages() if m.parts and not m.is_board][-1]

    @property
    def records(self):
        """What finished rounds have left."""
        return [m for m in self.messages() if m.is_record]

    @property
    def table_id(self):
        return self.table.table_id

    @property
    def is_over(self):
        return lobby_players.is_over(self.table)

    @property
    def pings(self):
        return [m.text for m in self.messages() if m.text.startswith("<@")]

    def inside(self, thread):
        room = copy(self)
        room.channel = thread
        return room

    def private(self, person):
        return [message for message in self.messages(person) if message.is_private]

    def told(self, person):
        return self.private(person)[-1].text

    def person(self, name):
        return next((person for person in self.people if person.name == name), None)

    def here(self):
        return self.people

    async def each(self, people, move):
        for person in people:
            await move(person)

    async def was_outdated(self, parts):
        if not self.edit_seconds:
            return False
        with suppress(TimeoutError):
            return await until(lambda: self.table.parts != parts, self.edit_seconds)
        return False

    async def panel(self, person, action):
        def latest():
            return next((m for m in self.private(person)[::-1][:2] if m.offering(action)), None)

        for pause in self.panel_pauses:
            if found := latest():
                return found
            await self.wait(pause)
        return latest()

    async def use(self, person, on, control, value=None):
        values = None if control["type"] == BUTTON else [value]
        return await self._use(person, on, control["custom_id"], values)

    async def tap(self, person, label, on=None):
        """Returns the form that opens, if one does. `on` may be an outdated copy."""
        on = on or self.table
        button = on.control(label)
        assert not button.get("disabled"), f"{label} is greyed out on:\n{on.text}"
        return await self._use(person, on, button["custom_id"], None)

    async def pick(self, person, menu, option, on=None):
        on = on or self.table
        await self._use(person, on, on.control(menu)["custom_id"], [on.options(menu)[option]])

    async def seat(self, game, people=None, **options):
        await self.slash(self.host, f"{game} start", **options)
        for person in self.people[1:people]:
            await lobby_players.join(self, person)

    async def begin(self, game, people=None, **options):
        await self.seat(game, people, **options)
        await lobby_players.add_computers(self, self.host)
        await lobby_players.start(self, self.host)


def old_guild(env, name, **settings):
    """A server that added the bot long ago, and so gets no welcome."""
    with patch.object(env.backend, "now_iso", return_value=LONG_AGO):
        return env.create_guild(name, **settings)


class SimRoom(Room):
    def __init__(self, simulation, names, guild=None):
        self.simulation = simulation
        self.env = env = simulation.env
        self.guild = guild or old_guild(env, "Workshop")
        self.channel = self.guild.create_text_channel("games")
        self.people = [self.guild.add_member(env.create_user(name)) for name in names]

    def messages(self, viewer=None, channel_id=None):
        backend = self.env.backend
        stored = backend.messages.get(channel_id or self.channel.id, {}).values()
        return [
            Shown(deepcopy(message_payload(backend, message)), message)
            for message in stored
            if message.visible_to(viewer.id if viewer else None)
        ]

    @property
    def threads(self):
        channels = self.env.backend.channels.values()
        return [
            ChannelHandle(self.env, self.guild, each)
            for each in channels
            if each.is_thread and each.parent_id == self.channel.id
        ]

    async def add_owner(self):
        role = self.guild.create_role("Owners", permissions=Permissions(manage_guild=True))
        owner = self.guild.add_member(self.env.create_user("Owner"), roles=[role])
        await self.env.settle()
        return owner

    async def change_settings(self, owner, topic, **values):
        await self.slash(owner, "elf-admin settings")
        form = await self.tap(owner, f"admin.change:0::{topic}", on=self.private(owner)[-1])
        await self.submit(owner, form, **values)

    def downloads(self, person):
        files = self.private(person)[-1].payload["attachments"]
        return {file["filename"]: self.env.backend.cdn.get(file["url"]) for file in files}

    def dms(self, person):
        channel_id = self.env.backend.dm_channels.get(person.id)
        return self.messages(person, channel_id) if channel_id else []

    async def slash(self, person, command, **options):
        result = await person.slash(self.channel, command, **options)
        assert result.acknowledged
        return Shown(result.modal, result) if result.modal else None

    async def submit(self, person, form, **values):
        filled = {
            name: [value] if form.control(name)["type"] == MENU else value
            for name, value in (form.defaults() | values).items()
        }
        assert (await person.submit_modal(form.handle, filled)).acknowledged

    async def wait(self, seconds=3.1):
        await self.env.advance_time(seconds)

    async def _use(self, person, on, custom_id, values):
        # Below SimCord's `click`, which cannot press a button that has since been redrawn.
        data = {"custom_id": custom_id, "component_type": BUTTON if values is None else MENU}
        data |= {} if values is None else {"values": values}
        result = await _component_interaction(person, on.handle, data)
        assert result.acknowledged
        return Shown(result.modal, result) if result.modal else None


def _changed_by(custom_id, table):
    """What only this move's edit changes. A restart's redraw or a late "I need" is not that."""
    if custom_id.startswith(NEW_PROMPT_FOLLOWS):
        return table.prompt
    return re.sub(r"<t:\d+:R>", "", table.text), table.addresses


class WireRoom(Room):
    """Outside a server it switches user installs on, so make it before the bot starts.

    There only the host has the app, and nobody new shares a server with the bot. The bot's own DM
    takes the first of `names`, and a DM the first two. A name may be a person from another room.
    """

    panel_pauses = (0.05, 0.2, 1)
    edit_seconds = 20
    table_follows = TABLE_FOLLOWS

    def __init__(self, fake, names, shard=(0, 1), place="server"):
        self.fake, self.place, self.guild = fake, place, None
        names = names[: {"own-dm": 1, "dm": 2}.get(place)]
        self.people = [fake.add_person(each) if isinstance(each, str) else each for each in names]
        match place:
            case "server" | "other-server":
                self.guild = fake.add_guild("Workshop", shard, has_bot=place == "server")
                self.channel = self.guild.add_channel("games")
                for person in self.people:
                    self.guild.admit(person)
            case "dm" | "group":
                self.channel = fake.add_private_chat(self.people, DM if place == "dm" else GROUP_DM)
            case "own-dm":
                self.channel = fake.own_dm(self.host)
            case _:
                raise ValueError(f"{place!r} is not a server, nor one of {OUTSIDE}")
        if place in OUTSIDE:
            fake.user_installs = True
            self.host.install_app()

    @property
    def channel_requests(self):
        """Those made to this channel with the bot's token."""
        here = f"/channels/{self.channel.id}/"
        return [request for request in self.fake.requests if f"{request.path}/".startswith(here)]

    def messages(self, viewer=None):
        return [Shown(message) for message in self.channel.messages(viewer)]

    @property
    def threads(self):
        return self.channel.threads

    def dms(self, person):
        return [Shown(message) for message in person.dms]

    async def slash(self, person, command, **options):
        assert (await person.slash(self.channel, command, **options)).answered

    async def submit(self, person, form, **values):
        assert (await person.submit(form.handle, values)).answered

    async def wait(self, seconds=0.1):
        await asyncio.sleep(seconds)

    async def _use(self, person, on, custom_id, values):
        before = custom_id.startswith(self.table_follows) and _changed_by(custom_id, self.table)
        if values is None:
            interaction = await person.click(on.payload, custom_id)
        else:
            interaction = await person.select(on.payload, custom_id, values)
        assert interaction.answered
        if custom_id.startswith(self.table_follows):
            with suppress(TimeoutError):  # the move was refused, or the test has broken something
                await until(lambda: _changed_by(custom_id, self.table) != before, 5)
        with suppress(TimeoutError):
            await until(lambda: not any(m.is_placeholder for m in self.messages()[-1:]), 5)
        return Shown(interaction.modal, interaction) if interaction.modal else None
