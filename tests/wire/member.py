"""A person, and what they can do. What Discord's client would not let them do raises."""

from discord import Permissions

from tests.support.payloads import BUTTON, walk_components
from tests.wire import inputs, installs, messages
from tests.wire.clock import snowflake, timestamp
from tests.wire.interactions import COMMAND, COMPONENT, MODAL_SUBMIT, Interaction

REPLY = 19
EVERYONE = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    read_message_history=True,
    embed_links=True,
    attach_files=True,
    connect=True,
    create_public_threads=True,
    use_application_commands=True,
    use_external_apps=True,
)
MODERATOR = EVERYONE | Permissions(
    manage_guild=True, manage_channels=True, manage_messages=True, manage_threads=True
)


def user_payload(user_id, name):
    return {
        "id": str(user_id),
        "username": name,
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
    }


class Member:
    def __init__(self, world, name, moderator=False):
        self.world = world
        self.guilds = []
        self.id = snowflake()
        self.name = name
        self.user = user_payload(self.id, name)
        self.permissions = (MODERATOR if moderator else EVERYONE).value
        self.locale = "en-US"
        self.has_app = False  # on their own account
        self.dms_open = True
        self.dm_channel = None
        self._joined_at = timestamp()
        world.members[self.id] = self

    @property
    def shares_a_server(self):
        return any(guild.has_bot for guild in self.guilds)

    @property
    def dms(self):
        return self.dm_channel.messages(self) if self.dm_channel else []

    def install_app(self):
        if not self.world.user_installs:
            raise ValueError("user installs are switched off")
        self.has_app = True

    def deny(self, *permissions):
        denied = Permissions(**dict.fromkeys(permissions, True))
        self.permissions &= ~denied.value

    def payload(self):
        return {
            "user": self.user,
            "roles": [],
            "joined_at": self._joined_at,
            "flags": 0,
            "permissions": str(self.permissions),
        }

    async def say(self, channel, text, reply_to=None):
        message = messages.composed(channel, self.user, {"content": text})
        if f"<@{self.world.application_id}>" in text:
            message["mentions"] = [self.world.bot_user]
        if reply_to:
            mentions = [*message["mentions"], reply_to["author"]]
            message |= {"type": REPLY, "referenced_message": reply_to, "mentions": mentions}
        return channel.add(message)

    async def delete(self, message):
        channel = self.world.channels[int(message["channel_id"])]
        if message["author"] != self.user and not Permissions(self.permissions).manage_messages:
            raise ValueError(f"{self.name} may not delete other people's messages")
        channel.delete(message)

    async def slash(self, channel, command, /, **options):
        synced = inputs.command_named(self.world.commands, command)
        if not (owners := installs.owners_of_command(synced, self, channel)):
            raise ValueError(f"{self.name} does not see /{command} in {channel.name}")
        data = inputs.command_data(synced, command, options, in_server=bool(channel.guild))
        return await Interaction(COMMAND, self, channel, owners).send(data)

    async def click(self, message, custom_id):
        return await self._use(message, custom_id, values=None)

    async def select(self, message, custom_id, values):
        return await self._use(message, custom_id, inputs.as_strings(values))

    async def submit(self, opener, values=None):
        if opener.modal is None:
            raise ValueError(f"no modal was opened: the response type was {opener.response_type}")
        data = inputs.modal_data(opener.modal, values or {})
        submission = Interaction(MODAL_SUBMIT, self, opener.channel, opener.owners, opener.source)
        return await submission.send(data)

    async def _use(self, message, custom_id, values):
        channel = self.world.channels[int(message["channel_id"])]
        if not channel.shows(message, self):
            raise ValueError(f"{self.name} cannot see that message")
        component = _usable_component(message, custom_id)
        if (component["type"] == BUTTON) != (values is None):
            raise ValueError(f"{custom_id!r}: buttons are clicked, and selects selected")
        data = {"custom_id": custom_id, "component_type": component["type"], "id": component["id"]}
        if values is not None:
            data["values"] = values
        owners = installs.owners_of_message(message, self, channel)
        return await Interaction(COMPONENT, self, channel, owners, message).send(data)


def _usable_component(message, custom_id):
    usable = {
        component["custom_id"]: component
        for component in walk_components(message["components"])
        if "custom_id" in component and not component.get("disabled")
    }
    if custom_id not in usable:
        raise ValueError(f"{custom_id!r} is missing or disabled; the message offers {list(usable)}")
    return usable[custom_id]
