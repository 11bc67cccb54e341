import re
from contextlib import nullcontext
from unittest.mock import patch

import pytest

from bot.cogs.admin import AdminCog
from bot.games.imp.decks import decks
from bot.games.imp.packs.card_cog import CardCog
from bot.games.imp.packs.cog import PacksCog
from bot.screens.text import unescape
from tests.support import elf_players, imp_players
from tests.support.lobby_players import stand_up


def threads(room):
    return [c for c in room.env.backend.channels.values() if c.is_thread]


async def test_every_owners_button_checks_manage_server_again(room, owner, simulation):
    await room.slash(owner, "elf-admin settings")
    panel = room.private(owner)[-1]
    room.env.backend.get_guild(room.guild.id).members[owner.id].role_ids.clear()
    actions = [
        a for cog in (AdminCog, PacksCog, CardCog) for a in cog(simulation.bot.services).routes()
    ]

    for action in actions:
        panel.control("Card packs")["custom_id"] = f"{action}:0::0.1"
        assert await room.tap(owner, "Card packs", on=panel) is None
        assert "**Manage Server**" in room.told(owner), action

    assert len(actions) > 15


async def test_the_command_checks_it_even_when_a_server_opens_it_to_all(room):
    for command in room.env.backend.commands[None].values():
        command["default_member_permissions"] = None

    await room.slash(room.host, "elf-admin settings")

    assert "**Manage Server**" in room.told(room.host)


async def test_defaults_fill_in_what_the_command_leaves_out(room, owner, simulation):
    await room.change_settings(owner, "elf", jokers="3", skipping=True, level="hard")
    await room.change_settings(owner, "tables", pace="quick")
    await simulation.restart()

    await room.slash(room.host, "elf start", skipping=False)
    await room.tap(room.host, "Add computers")

    options = (await simulation.bot.services.tables.look(room.table_id)).options
    assert (options.jokers, options.skipping) == (3, False)
    assert "Quick pace · Hard computers · 3 Jokers" in room.table.text


async def test_games_and_rematches_keep_to_the_allowed_channels(room, owner):
    await room.begin("elf", people=4)
    await elf_players.play_out(room)
    parlour = room.guild.create_text_channel("parlour")
    await room.change_settings(owner, "tables", channels=[parlour])

    await room.slash(room.host, "imp start")
    await room.tap(room.people[1], "Rematch")

    for person in room.people[:2]:
        assert f"played in <#{parlour.id}>" in room.told(person)
    room.channel = parlour
    await room.slash(room.host, "imp start")
    assert "Join" in room.table.buttons


async def test_each_game_gets_a_thread_which_counts_as_its_channel(room, owner):
    await room.change_settings(owner, "tables", threads=True, channels=[room.channel])

    for host in room.people[:2]:
        await room.slash(host, "elf start")

    first, second = threads(room)
    assert (first.name, [m for m in room.messages() if m.parts]) == ("🃏 Elf · ElfA", [])
    assert f"<#{second.id}>" in room.told(room.people[1])
    table, call = room.messages(channel_id=first.id)
    assert call.text.startswith(f"<@{room.host.id}>")
    await room.tap(room.people[2], "Join", on=table)
    assert "ElfC" in room.messages(channel_id=first.id)[0].text


async def test_a_thread_that_cannot_be_opened_leaves_the_game_in_the_channel(room, owner):
    await room.change_settings(owner, "tables", threads=True)
    room.env.inject_error("POST", "/channels/*/threads", status=403, code=50013)

    await room.slash(room.host, "elf start")

    assert "Join" in room.table.buttons
    assert "could not open a thread" in room.told(room.host)


async def test_the_role_is_pinged_for_a_lobby_but_cannot_be_pestered(room, owner):
    role = room.guild.create_role("Players", mentionable=True)
    await room.change_settings(owner, "tables", role=[role])

    for wait in (0, 60, 600):
        await room.wait(wait)
        await room.slash(room.host, "elf start")
        await stand_up(room, room.host)

    sent = [r.json for r in room.env.http_requests if "is open!" in str(r.json)]
    assert [[*map(int, body["allowed_mentions"]["roles"])] for body in sent] == [[role.id]] * 2


async def test_without_seasonal_questions_both_sides_are_for_all_year(room, owner):
    await room.change_settings(owner, "speech", seasonal=False)
    await room.begin("imp", people=4)
    await imp_players.chant(room)
    await imp_players.point(room)

    asked = re.search(r"🔴 \*\*(.+)\*\*", room.told(imp_players.santa(room)))[1]

    assert unescape(asked) in {card.blue.text for card in decks()["questions"].values()}


@pytest.mark.parametrize(("answer", "left"), [("Back", 4), ("Yes, erase", 0)])
async def test_a_reset_asks_first_and_spares_other_servers(room, owner, room_for, answer, left):
    rooms = [room, await room_for(4)]
    for each in rooms:
        await each.begin("elf", people=4)
        await elf_players.play_out(each)

    await room.slash(owner, "elf-admin settings")
    await room.tap(owner, "Reset the scoreboard…", on=room.private(owner)[-1])
    await room.tap(owner, answer, on=room.private(owner)[-1])

    for each in rooms:
        await each.slash(each.host, "elf scores")
    assert [each.told(each.host).count("-# won") for each in rooms] == [left, 4]


@pytest.mark.parametrize("offline", [False, True])
async def test_with_its_allowed_channel_deleted_a_server_plays_anywhere(
    room, owner, simulation, offline
):
    gone = room.guild.create_text_channel("gone")
    await room.change_settings(owner, "tables", channels=[gone])
    with patch.object(room.env.backend, "emit") if offline else nullcontext():
        room.env.backend.delete_channel(gone.id)
    await (simulation.restart() if offline else room.env.settle())

    await room.slash(room.host, "imp start")
    await room.slash(room.people[4], "help")
    await room.slash(owner, "elf-admin settings")

    assert "Join" in room.table.buttons
    assert str(gone.id) not in room.told(room.people[4]) + room.told(owner)
    assert re.search("channel has been deleted.*In any channel", room.told(owner), re.DOTALL)
    await room.change_settings(owner, "tables", channels=[room.channel])
    assert "deleted" not in room.told(owner)


async def test_the_allowed_channels_that_are_left_still_hold(room, owner):
    gone, parlour = map(room.guild.create_text_channel, ("gone", "parlour"))
    await room.change_settings(owner, "tables", channels=[gone, parlour])
    room.env.backend.delete_channel(gone.id)
    await room.env.settle()

    await room.slash(room.host, "imp start")

    assert f"played in <#{parlour.id}>." in room.told(room.host)


async def test_the_form_starts_from_the_channels_that_still_exist(room, owner):
    gone = room.guild.create_text_channel("gone")
    await room.change_settings(owner, "tables", channels=[room.channel, gone])
    room.env.backend.delete_channel(gone.id)
    await room.env.settle()

    form = await room.tap(owner, "admin.change:0::tables", on=room.private(owner)[-1])

    assert [int(each["id"]) for each in form.control("channels")["default_values"]] == [
        room.channel.id
    ]
