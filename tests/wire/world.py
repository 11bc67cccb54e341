"""What exists in the fake: the bot's application, guilds, channels and their messages."""

import asyncio
from enum import Enum, auto

from discord import Permissions

from tests.wire.clock import LONG_AGO, Expiring, snowflake, timestamp
from tests.wire.errors import Error, Refused
from tests.wire.gateway import Gateway
from tests.wire.installs import IN_OWN_DM, IN_PRIVATE_CHAT, IN_SERVER
from tests.wire.member import EVERYONE, Member, user_payload
from tests.wire.messages import EPHEMERAL

GUILD_TEXT, DM, VOICE, GROUP_DM, ANNOUNCEMENT, STAGE = 0, 1, 2, 3, 5, 13
ANNOUNCEMENT_THREAD, PUBLIC_THREAD, PRIVATE_THREAD = 10, 11, 12
ENTRY_POINT = 4
IN_ANY_DM = Permissions(attach_files=True, embed_links=True, mention_everyone=True)
FOR_REPLIES = IN_ANY_DM | Permissions(use_external_emojis=True)  # all that a reply can make use of


class Undocumented(Enum):
    """What is reported to work, though Discord does not promise it."""

    CHANNEL_EDIT_OF_A_REPLY = auto()
    FOLLOW_UP_AFTER_DELETION = auto()
    UPLOAD_BY_EDIT = auto()


class World:
    def __init__(self, record_requests):
        self.record_requests = record_requests
        self.token = "fake-token"
        self.application_id = snowflake()
        self.bot_user = user_payload(self.application_id, "elf-bot") | {"bot": True}
        self.user_installs = False  # the switch in the portal
        self.commands = []
        self.emoji = {}  # the application's, by name
        self.refuses = set()  # of Undocumented
        self.guilds = []  # those that have the bot
        self.channels = {}
        self.members = {}
        self.uploads = {}
        self.answer_seconds = 3
        self.recommended_shards = 1
        self.interactions = Expiring(seconds=15 * 60)
        self.nonces = Expiring(seconds=3 * 60)
        self.gateway = Gateway(self)
        self.on_message = lambda channel, message: None  # posted, edited or deleted
        self.on_request = lambda call: None
        self.on_interaction = lambda interaction: None
        self.on_response = lambda interaction: None

    def switch_on_activities(self):
        """As the portal does: it adds a command that no sync may leave out."""
        launch = {
            "id": str(snowflake()),
            "application_id": str(self.application_id),
            "version": str(snowflake()),
            "type": ENTRY_POINT,
            "name": "launch",
            "name_localizations": {"es-ES": "iniciar"},
            "description": "Launch an activity",
            "handler": 2,
            "integration_types": [0],
        }
        self.commands.append(launch)
        return launch

    def add_guild(self, name, shard=(0, 1), has_bot=True):
        guild, (wanted, count) = Guild(self, name), shard
        guild.id += (wanted - (guild.id >> 22)) % count << 22
        if has_bot:
            guild.add_bot()
        return guild

    def add_person(self, name):
        """Somebody who is in no server."""
        return Member(self, name)

    def add_private_chat(self, people, kind=GROUP_DM):
        return PrivateChat(self, people, kind)

    def own_dm(self, person):
        """The bot's DM with them."""
        person.dm_channel = person.dm_channel or Channel(self, person.name, recipient=person)
        return person.dm_channel

    def invite_bot(self, name, channel):
        """To a server that already has a channel of this name."""
        guild = Guild(self, name)
        guild.channels.append(Channel(self, channel, guild=guild))
        guild.bot_membership["joined_at"] = timestamp()
        guild.add_bot()
        return guild


class Guild:
    def __init__(self, world, name):
        self.world = world
        self.id = snowflake()
        self.name = name
        self.locale = "en-US"
        self.has_bot = False
        self.has_commands = False  # a server can add them without the bot
        self.channels = []
        self.threads = []
        self.members = []
        self.bot_membership = {
            "user": world.bot_user,
            "roles": [],
            "joined_at": LONG_AGO,
            "flags": 0,
        }

    def add_bot(self):
        self.has_bot = self.has_commands = True
        self.world.guilds.append(self)
        self.world.gateway.announce("GUILD_CREATE", self, self.payload())

    def add_channel(self, name, kind=GUILD_TEXT):
        channel = Channel(self.world, name, guild=self, kind=kind)
        self.channels.append(channel)
        self.world.gateway.announce("CHANNEL_CREATE", self, channel.payload())
        return channel

    def add_member(self, name, moderator=False):
        return self.admit(Member(self.world, name, moderator))

    def admit(self, person):
        self.members.append(person)
        person.guilds.append(self)
        return person

    def payload(self):
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(EVERYONE.value)}
        return {
            "id": str(self.id),
            "name": self.name,
            "preferred_locale": self.locale,
            "features": [],
            "roles": [everyone],
            "channels": [channel.payload() for channel in self.channels],
            "threads": [t.payload() for t in self.threads if t.admits_bot and not t.archived],
            # Without the privileged members intent, a bot is told only of itself.
            "members": [self.bot_membership],
            "member_count": len(self.members) + 1,
        }


class Channel:
    """A guild's channel, or the bot's DM with `recipient`."""

    def __init__(self, world, name, guild=None, recipient=None, kind=GUILD_TEXT):
        self.world = world
        self.kind = kind
        self.id = snowflake()
        self.name = name
        self.guild = guild
        self.recipient = recipient
        self.app_permissions = EVERYONE.value
        self._messages = {}
        self._sole_viewers = {}
        self.changed = (
            asyncio.Event()
        )  # set and replaced, whenever a message comes, goes or changes
        world.channels[self.id] = self

    @property
    def app_permissions(self):
        return self._app_permissions

    @app_permissions.setter
    def app_permissions(self, permissions):
        is_object = isinstance(permissions, Permissions)
        self._app_permissions = permissions.value if is_object else int(permissions)

    @property
    def context(self):
        return IN_SERVER if self.guild else IN_OWN_DM

    @property
    def is_outside(self):
        """Whether the bot is absent, and so has nothing there but interaction tokens."""
        return bool(self.guild) and not self.guild.has_bot

    def app_permissions_for(self, person):
        """What an interaction of theirs reports."""
        if self.guild is None:
            return FOR_REPLIES.value
        return person.permissions & FOR_REPLIES.value if self.is_outside else self.app_permissions

    def forces_private(self, person):
        """Discord documents this for Use External Apps. For sending, it is an assumption."""
        if self.guild is None or self.guild.has_commands:
            return False
        may = Permissions(person.permissions)
        may_send = may.send_messages_in_threads if isinstance(self, Thread) else may.send_messages
        return not (may.use_external_apps and may_send)

    @property
    def admits_bot(self):
        if self.is_outside:
            return False
        may = Permissions(self.app_permissions)
        return may.view_channel and (may.connect or self.kind not in (VOICE, STAGE))

    def add_thread(self, name, kind=PUBLIC_THREAD, by_bot=False):
        thread = Thread(self, name, kind, by_bot)
        self.guild.threads.append(thread)
        thread.announce("THREAD_CREATE", newly_created=True)
        return thread

    @property
    def threads(self):
        return [each for each in self.guild.threads if each.parent is self] if self.guild else []

    def messages(self, viewer=None):
        """The public messages and `viewer`'s ephemeral ones, oldest first."""
        return [message for message in self._messages.values() if self.shows(message, viewer)]

    def shows(self, message, viewer):
        return self._sole_viewers.get(message["id"], viewer) is viewer

    def find(self, message_id):
        return self._messages.get(message_id)

    def require(self, message_id):
        if message_id not in self._messages:
            raise Refused(Error.UNKNOWN_MESSAGE)
        return self._messages[message_id]

    def add(self, message, viewer=None):
        self._messages[message["id"]] = message
        if message["flags"] & EPHEMERAL:
            self._sole_viewers[message["id"]] = viewer
        self._announce("MESSAGE_CREATE", message, message)
        return message

    def replace(self, message):
        self._messages[message["id"]] = message
        self._announce("MESSAGE_UPDATE", message, message)
        return message

    def delete(self, message):
        del self._messages[message["id"]]
        self._sole_viewers.pop(message["id"], None)
        self._announce("MESSAGE_DELETE", message, {"id": message["id"], "channel_id": str(self.id)})

    def scroll(self, keeping):
        """Forget all but the latest messages, so that a long run does not slow down."""
        for message_id in list(self._messages)[:-keeping]:
            del self._messages[message_id]
            self._sole_viewers.pop(message_id, None)

    def payload(self):
        if self.guild is None:
            return {"id": str(self.id), "type": DM, "recipients": [self.recipient.user]}
        return {
            "id": str(self.id),
            "type": self.kind,
            "guild_id": str(self.guild.id),
            "name": self.name,
            "position": 0,
            "permission_overwrites": [],
        } | ({"bitrate": 64000, "user_limit": 0} if self.kind in (VOICE, STAGE) else {})

    def payload_for(self, person):
        return self.payload()

    def _announce(self, event, message, data):
        self.world.on_message(self, message)
        self.changed.set()
        self.changed = asyncio.Event()
        if not message["flags"] & EPHEMERAL and not self.is_outside:
            where = {"guild_id": str(self.guild.id)} if self.guild else {}
            self.world.gateway.announce(event, self.guild, data | where)


class PrivateChat(Channel):
    """A DM between two people, or a group DM. The bot is never in one."""

    context = IN_PRIVATE_CHAT
    is_outside = True

    def __init__(self, world, people, kind):
        if not (len(people) == 2 if kind == DM else 1 <= len(people) <= 10):
            raise ValueError("a DM holds two people, and a group up to ten")
        super().__init__(world, "Friends", kind=kind)
        self.people = list(people)

    def app_permissions_for(self, person):
        return IN_ANY_DM.value

    def payload(self):
        group = {"name": self.name, "icon": None, "owner_id": str(self.people[0].id)}
        return {"id": str(self.id), "type": self.kind} | (group if self.kind == GROUP_DM else {})

    def payload_for(self, person):
        if person not in self.people:
            raise ValueError(f"{person.name} is not in that chat")
        others = [each.user for each in self.people if each is not person]
        # Discord promises only a partial channel, so a group does not say who is in it.
        return self.payload() | ({"recipients": others} if self.kind == DM else {})


class Thread(Channel):
    """Its `app_permissions` are its parent's, even if it is private and the bot is not in it."""

    def __init__(self, parent, name, kind, by_bot):
        super().__init__(parent.world, name, parent.guild, kind=kind)
        self.parent = parent
        self.app_permissions = parent.app_permissions
        self.by_bot = self.has_bot = by_bot
        self.archived = self.locked = False
        self.created_at = timestamp()

    @property
    def admits_bot(self):
        is_moderator = Permissions(self.app_permissions).manage_threads
        return super().admits_bot and (self.kind != PRIVATE_THREAD or self.has_bot or is_moderator)

    def add_bot(self):
        self.has_bot = True
        self.announce("THREAD_CREATE")

    def change(self, *, archived=False, locked=False):
        self.archived, self.locked = archived, locked
        self.announce("THREAD_UPDATE")

    def remove(self):
        self.guild.threads.remove(self)
        del self.world.channels[self.id]
        self.announce("THREAD_DELETE")

    def announce(self, event, **more):
        if self.admits_bot:
            self.world.gateway.announce(event, self.guild, self.payload() | more)

    def payload(self):
        return super().payload() | {
            "parent_id": str(self.parent.id),
            "owner_id": str(self.world.application_id if self.by_bot else 1),
            "message_count": len(self._messages),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": timestamp(),
                "create_timestamp": self.created_at,
            },
        }
