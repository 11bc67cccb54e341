"""Who has the app, on a server or on their own account, and so which commands they see."""

from tests.wire.errors import Error, Refused

ON_SERVER, ON_ACCOUNT = 0, 1  # Discord's integration types
IN_SERVER, IN_OWN_DM, IN_PRIVATE_CHAT = 0, 1, 2  # and its contexts


def switched_on(world):
    return [ON_SERVER, ON_ACCOUNT] if world.user_installs else [ON_SERVER]


def check_allowed(world, command):
    if world.user_installs:
        return
    if ON_ACCOUNT in (command.get("integration_types") or ()):
        raise Refused(Error.INVALID_FORM, "this application does not support user installs")
    if IN_PRIVATE_CHAT in (command.get("contexts") or ()):
        raise Refused(Error.INVALID_FORM, "private channels need user installs")


def owners_of_command(command, person, channel):
    """Its `authorizing_integration_owners`: empty if the person does not see it there."""
    if channel.context not in (command.get("contexts") or [channel.context]):
        return {}
    owners = _server_owner(person, channel)
    if person.has_app and person.world.user_installs:
        owners[str(ON_ACCOUNT)] = str(person.id)
    supported = command.get("integration_types") or [ON_SERVER]
    return {kind: owner for kind, owner in owners.items() if int(kind) in supported}


def owners_of_message(message, person, channel):
    """Anybody can use its controls, on the strength of the install that led to it."""
    earlier = message.get("interaction_metadata", {}).get("authorizing_integration_owners", {})
    installer = {kind: owner for kind, owner in earlier.items() if int(kind) == ON_ACCOUNT}
    return _server_owner(person, channel) | installer


def _server_owner(person, channel):
    if channel.context == IN_SERVER and channel.guild.has_commands:
        return {str(ON_SERVER): str(channel.guild.id)}
    if channel.context == IN_OWN_DM and person.shares_a_server:
        return {str(ON_SERVER): "0"}
    return {}
