"""The websocket: identify, heartbeat, resume, and events by shard and intent.

Frames are text, which clients read whatever compression they asked for.
"""

import asyncio
import json
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web
from discord import Intents

from tests.wire.clock import snowflake

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
CLOSE_AND_RESUME, CLOSE_BAD_TOKEN = 4000, 4004
REPLAY_LIMIT = 5000
REPEATABLE = ("INTERACTION_CREATE", "MESSAGE_CREATE", "MESSAGE_UPDATE", "MESSAGE_DELETE")


class Connection:
    """One socket. Frames queue, so that announcing an event never waits and keeps the order."""

    def __init__(self, socket):
        self.socket = socket
        self.frames = asyncio.Queue()

    def send(self, op, data=None):
        self.frames.put_nowait(json.dumps({"op": op, "d": data}))

    async def write_forever(self, may_send):
        with suppress(ConnectionError):
            while True:
                frame = await self.frames.get()
                await may_send.wait()
                await self.socket.send_str(frame)


class Session:
    """One identify. It outlives its connection, keeping recent events for a resume."""

    def __init__(self, connection, identify):
        self.id = str(snowflake())
        self.connection = connection
        self.shard = identify.get("shard") or [0, 1]
        self.intents = Intents._from_value(identify.get("intents", 0))
        self.sequence = 0
        self.recent = deque(maxlen=REPLAY_LIMIT)

    def owns(self, guild):
        shard_id, shard_count = self.shard
        return shard_id == ((guild.id >> 22) % shard_count if guild else 0)

    def subscribes_to(self, event, guild):
        if event.startswith("MESSAGE_"):
            return self.intents.guild_messages if guild else self.intents.dm_messages
        return event == "INTERACTION_CREATE" or self.intents.guilds

    def dispatch(self, event, data):
        self.sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.recent.append(frame)
        if self.connection:
            self.connection.frames.put_nowait(frame)

    def frames_after(self, sequence):
        """What the client missed, or None if some of it is forgotten."""
        missed = self.sequence - sequence
        if not 0 <= missed <= len(self.recent):
            return None
        return list(self.recent)[len(self.recent) - missed :]

    def frames_up_to(self, sequence, count):
        """The last events that the client did get, bar those of the handshake."""
        delivered = list(self.recent)[: len(self.recent) - (self.sequence - sequence)]
        last = delivered[max(0, len(delivered) - count) :]
        return [frame for frame in last if json.loads(frame)["t"] in REPEATABLE]


class Gateway:
    def __init__(self, world):
        self.world = world
        self.url = None
        self.identifies = 0
        self.resumes = 0
        self.may_resume = asyncio.Event()  # clear it to make an outage last
        self.may_resume.set()
        self.may_send = asyncio.Event()  # clear it, and the sockets go silent without closing
        self.may_send.set()
        self._repeat = 0
        self._sessions = {}
        self._connections = set()

    @property
    def is_connected(self):
        return any(session.connection for session in self._sessions.values())

    def announce(self, event, guild, data):
        if guild and not guild.has_bot and event != "INTERACTION_CREATE":
            return
        is_chat = guild and "author" in data and not data["author"].get("bot")
        for session in self._sessions.values():
            if session.owns(guild) and session.subscribes_to(event, guild):
                hide_text = is_chat and not session.intents.message_content
                session.dispatch(event, data | {"content": ""} if hide_text else data)

    async def disconnect(self, repeat=0):
        """Close every socket. Clients can resume, and then get `repeat` old events again."""
        self._repeat = repeat
        for session in self._sessions.values():
            session.connection = None
        for connection in list(self._connections):
            await connection.socket.close(code=CLOSE_AND_RESUME)

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        connection = Connection(socket)
        self._connections.add(connection)
        writer = asyncio.create_task(connection.write_forever(self.may_send))
        connection.send(HELLO, {"heartbeat_interval": 41250})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(connection, json.loads(frame.data))
        finally:
            writer.cancel()
            self._connections.discard(connection)
            for session in self._sessions.values():
                if session.connection is connection:
                    session.connection = None
        return socket

    async def _receive(self, connection, frame):
        op, data = frame["op"], frame.get("d")
        if op == HEARTBEAT:
            connection.send(ACK)
        elif op in (IDENTIFY, RESUME) and data["token"].removeprefix("Bot ") != self.world.token:
            await connection.socket.close(code=CLOSE_BAD_TOKEN)
        elif op == IDENTIFY:
            self._identify(connection, data)
        elif op == RESUME:
            await self.may_resume.wait()
            self._resume(connection, data)

    def _identify(self, connection, data):
        session = Session(connection, data)
        # A restarted bot never resumes, so stop gathering events for the one that it replaces.
        self._sessions = {
            old.id: old
            for old in self._sessions.values()
            if old.connection or old.shard != session.shard
        }
        self._sessions[session.id] = session
        guilds = [guild for guild in self.world.guilds if session.owns(guild)]
        ready = {
            "v": 10,
            "user": self.world.bot_user,
            "application": {"id": str(self.world.application_id), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": session.shard,
        }
        session.dispatch("READY", ready)
        if session.intents.guilds:
            for guild in guilds:
                session.dispatch("GUILD_CREATE", guild.payload() | {"unavailable": False})
        self.identifies += 1

    def _resume(self, connection, data):
        session = self._sessions.get(data["session_id"])
        missed = session and session.frames_after(data["seq"] or 0)
        if missed is None:
            connection.send(INVALID_SESSION, False)
            return
        session.connection = connection
        for frame in session.frames_up_to(data["seq"] or 0, self._repeat) + missed:
            connection.frames.put_nowait(frame)
        session.dispatch("RESUMED", {})
        self.resumes += 1
