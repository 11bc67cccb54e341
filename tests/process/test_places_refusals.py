"""What Discord refuses or hides outside a server, and what the real process does about it."""

import pytest

from bot.locales import catalog
from tests.process.outside import PatientRoom, play, players_of, serving, stored
from tests.support import elf_players, imp_players, lobby_players
from tests.support.players import press
from tests.support.rooms import NAMES
from tests.support.wording import said
from tests.wire.faults import Fault

pytestmark = pytest.mark.slow

NO_SHARED_SERVER = 50278
words = catalog()


def hidden_tables(room, person):
    """What was meant for everybody, and Discord showed to this person alone."""
    public = ("lobby.join", "table.more", "table.rematch")
    return [
        m.text for m in room.private(person) if m.is_placeholder or any(map(m.offering, public))
    ]


async def test_a_player_without_external_apps_plays_but_posts_nothing(fake, tmp_path):
    room = PatientRoom(fake, NAMES[:4], place="other-server")
    guests, hidden = room.people[1:], []
    for guest in guests:  # so most rounds begin with a tap that cannot post
        guest.deny("use_external_apps")
    fake.on_message = lambda *_: hidden.extend(t for g in guests for t in hidden_tables(room, g))
    async with serving(fake, tmp_path):
        await room.begin("imp")
        await play(players_of("imp", room))
        await room.shows(lambda: len(room.records) >= 2)
        ending = room.table

        await lobby_players.rematch(room, guests[0])
        await room.tells(guests[0], words("refused-forced-private"))
        assert stored(tmp_path, "SELECT count(*) FROM tables") == [(1,)]

        await lobby_players.rematch(room, room.host)
        await room.shows(lambda: lobby_players.is_lobby(room.table))
        await press(room, guests[0], "table.rematch", on=ending)
        await room.shows(lambda: guests[0].name in room.table.text)

    assert not hidden


@pytest.mark.parametrize("permission", ["use_external_apps", "send_messages"])
async def test_an_opener_whose_replies_are_private_gets_no_lobby(fake, tmp_path, permission):
    room = PatientRoom(fake, NAMES[:2], place="other-server")
    room.host.deny(permission)
    (friend := room.people[1]).install_app()
    async with serving(fake, tmp_path):
        await room.slash(room.host, "elf start")

        await room.tells(room.host, words("refused-forced-private"))
        assert not room.messages() + stored(tmp_path, "SELECT id FROM tables")

        await room.slash(friend, "elf start")
        await room.shows(lambda: room.tables)
        await lobby_players.join(room, room.host)
        await room.shows(lambda: room.host.name in room.table.text)


async def test_a_deleted_table_comes_back_with_the_next_move(fake, tmp_path):
    room = PatientRoom(fake, NAMES[:4], place="other-server")
    moderator = room.guild.add_member("Moderator", moderator=True)
    async with serving(fake, tmp_path):
        await room.begin("elf")
        giver = await room.shows(lambda: elf_players.awaited(room))
        page, table = await elf_players.pick_card(room, giver), room.table
        await moderator.delete(table.payload)

        await giver.click(page.payload, page.offering("elf.claim")[0]["custom_id"])

        await room.shows(lambda: room.tables and room.table.offering("elf.take"))
        assert [each.table_id for each in room.tables] == [table.table_id]
        await play(players_of("elf", room), prompts=3)


async def test_after_a_restart_a_panel_brings_the_table_and_a_tap_removes_the_old(fake, tmp_path):
    room = PatientRoom(fake, NAMES[:4], place="group")
    async with serving(fake, tmp_path) as bot:
        await room.begin("elf")
        giver = await room.shows(lambda: elf_players.awaited(room))
        page, old = await elf_players.pick_card(room, giver), room.table
        await bot.kill()
        await bot.start()

        await giver.click(page.payload, page.offering("elf.claim")[0]["custom_id"])

        await room.shows(lambda: room.table.id != old.id and room.table.offering("elf.take"))
        await room.shows(lambda: not lobby_players.is_paused(room.table))
        await press(room, room.host, "table.more", on=old)
        await room.shows(lambda: len(room.tables) == 1)
        assert room.table.offering("elf.take")


async def test_a_clean_stop_leaves_the_table_saying_that_a_tap_resumes_it(fake, tmp_path):
    room = PatientRoom(fake, NAMES[:4], place="group")
    async with serving(fake, tmp_path) as bot:
        await room.begin("elf")
        giver = await room.shows(lambda: elf_players.awaited(room))

        assert await bot.terminate() == 0

        assert said(room.table, "table-held-quiet", "when")
        await bot.start()
        await lobby_players.resume(room, room.people[1])
        await room.shows(lambda: not lobby_players.is_paused(room.table))
        assert (len(room.tables), elf_players.awaited(room)) == (1, giver)


async def test_an_edit_that_automod_refuses_does_not_leave_the_table_behind(fake, tmp_path):
    room = PatientRoom(fake, NAMES[:4], place="other-server")
    async with serving(fake, tmp_path):
        await room.begin("elf")
        giver = await room.shows(lambda: elf_players.awaited(room))
        page, traps = await elf_players.pick_card(room, giver), []

        def refuse_the_first_table(call):
            if call.method == "PATCH" and "elf.take:" in str(call.body) and not traps:
                traps.append(fake.faults.trap(Fault.REJECTED, "PATCH /webhooks/"))

        fake.on_request = refuse_the_first_table
        await giver.click(page.payload, page.offering("elf.claim")[0]["custom_id"])

        await room.shows(lambda: room.table.offering("elf.take"))
        assert traps[0].sprung


async def test_a_server_with_the_bot_keeps_its_channels_however_it_is_installed(fake, tmp_path):
    room, fake.user_installs = PatientRoom(fake, NAMES[:4]), True
    allowed, room.channel = room.channel, room.guild.add_channel("general")
    owner = room.guild.add_member("Owner", moderator=True)
    room.host.install_app()
    room.host.deny("use_external_apps")
    async with serving(fake, tmp_path):
        await room.slash(owner, "elf-admin settings")
        settings = await room.shows(lambda: room.private(owner))
        form = await press(room, owner, "admin.change", "tables", on=settings[-1])
        await room.submit(owner, form, channels=[allowed.id])
        await room.tells(owner, f"<#{allowed.id}>")
        for command in fake.commands:  # as if the server had switched its own copies off
            command["integration_types"] = [1]

        await room.slash(room.host, "elf start")

        await room.tells(room.host, f"<#{allowed.id}>")
        assert not room.messages()
        await room.inside(allowed).begin("elf")


async def test_a_role_that_cannot_go_by_dm_is_under_my_role(fake, tmp_path):
    room = PatientRoom(fake, NAMES[:4], place="group")
    home, reached = fake.add_guild("Home"), room.people[2:]
    for person in reached:  # two of each, since one may be Santa
        home.admit(person)
    async with serving(fake, tmp_path):
        await room.begin("imp")
        await room.shows(lambda: room.table.offering("imp.chant"))
        await imp_players.chant(room)
        await room.shows(lambda: room.table.offering("imp.pointing"))
        await room.shows(lambda: fake.rest.refusals[NO_SHARED_SERVER])

        roles = []
        for person in imp_players.answerers(room):
            await imp_players.read_role(room, person)
            await room.tells(person, "**You are ")
            roles += [imp_players.panel(room, person).find(r"You are (an Elf|the Imp)")]

        assert sorted(roles) == [["an Elf"], ["an Elf"], ["the Imp"]]
        await room.shows(lambda: any(person.dms for person in reached))
