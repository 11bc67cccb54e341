"""The commands that a release registered are still there, with their options."""

import json
import lzma
from pathlib import Path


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
