"""User Install, switched on or off in the Developer Portal."""

import re

import pytest
from yarl import URL

from tests.process.commands import elf_bot
from tests.wire import BotProcess

SERVERS_ONLY = ([0], [0])  # a command's contexts, and its kinds of install
WITH_OWN_DM = ([0, 1], [0])
ANYWHERE = ([0, 1, 2], [0, 1])


def registered(fake):
    return {each["name"]: (each["contexts"], each["integration_types"]) for each in fake.commands}


def expected(games):
    return {
        **dict.fromkeys(("elf", "imp", "table", "elf-me", "help"), games),
        **dict.fromkeys(("elf-admin", "elf-night"), SERVERS_ONLY),
    }


def assert_advice(fake, said):
    links = [dict(URL(link).query) for link in re.findall(r"https://discord\.com/oauth2\S+", said)]
    client = {"client_id": str(fake.application_id)}
    invite, *others = links
    assert invite.items() >= {**client, "scope": "bot applications.commands"}.items()
    account = {**client, "scope": "applications.commands", "integration_type": "1"}
    assert others == ([account] if fake.user_installs else [])
    assert ("tick User Install" in said) is not fake.user_installs


@pytest.mark.slow
async def test_each_start_follows_the_switch_and_syncs_only_if_it_has_moved(fake, tmp_path):
    for is_on, syncs in [(False, 1), (True, 2), (True, 2), (False, 3)]:
        fake.user_installs = is_on

        async with BotProcess(fake, tmp_path) as bot:
            assert await bot.terminate() == 0

        assert registered(fake) == expected(ANYWHERE if is_on else WITH_OWN_DM)
        assert [request.method for request in fake.requests].count("PUT") == syncs


async def test_with_user_installs_the_games_go_anywhere_and_the_log_gives_the_link(fake, tmp_path):
    fake.user_installs = True

    async with BotProcess(fake, tmp_path) as bot:
        assert await bot.terminate() == 0

    assert registered(fake) == expected(ANYWHERE)
    assert_advice(fake, bot.log)


@pytest.mark.parametrize("is_on", [False, True])
async def test_the_doctor_gives_the_links_and_passes_either_way(fake, tmp_path, is_on):
    fake.user_installs = is_on

    code, said = await elf_bot(fake, tmp_path, "doctor")

    assert code == 0, said
    assert_advice(fake, said)
