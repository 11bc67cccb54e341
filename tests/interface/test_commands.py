"""The commands that a release registered, and the buttons that it posted, still have handlers."""

import json
import lzma
from pathlib import Path

from bot.cogs.base import TableCog


def flattened(commands, parent=""):
    for command in commands:
        name = f"{parent}{command['name']}"
        kept = ("type", "required", "default_member_permissions")
        yield name, *(command.get(key) for key in kept)
        yield from ((name, choice["value"]) for choice in command.get("choices", ()))
        yield from flattened(command.get("options", ()), f"{name} ")


async def test_every_released_command_option_and_choice_is_registered(simulation):
    record = Path(__file__).with_name("98f04ce-commands.json.xz")
    released = {*flattened(json.loads(lzma.decompress(record.read_bytes())))}
    (synced,) = [r.json for r in simulation.env.http_requests if r.method == "PUT"]

    assert len(released) > 50
    assert released <= {*flattened(synced)}


async def test_every_action_of_a_released_button_has_a_handler(simulation):
    released = Path(__file__).with_name("98f04ce-actions.txt").read_text().split()
    cogs = [cog for cog in simulation.bot.cogs.values() if isinstance(cog, TableCog)]

    assert len(released) > 50
    assert set(released) <= {action for cog in cogs for action in cog.routes()}
