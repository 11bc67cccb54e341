import json
from datetime import timedelta

import discord
import pytest
import sqlalchemy as sa
from simcord.backend.models import Overwrite

from bot.delivery.reports import REPORT_SECONDS, REPORTS_A_PLAYER
from bot.storage import schema
from tests.games.test_votes import ask_to_remove, ask_to_stop
from tests.support import imp_players as imp
from tests.support import lobby_players

MARK = "taken down"


@pytest.fixture
async def moderator(room):
    role = room.guild.create_role("Mods", permissions=discord.Permissions(manage_messages=True))
    return room.guild.add_member(room.env.create_user("Mod"), roles=[role])


@pytest.fixture
async def answerers(room):
    return await to_the_question(room)


async def to_the_question(room):
    await room.begin("imp", 4)
    await imp.to_the_question(room)
    return imp.answerers(room)


async def deny(room, channel, who, permission):
    """As a moderator would, in the channel's settings."""
    denied = discord.Permissions(**{permission: True}).value
    room.env.backend.set_overwrite(channel.id, Overwrite(who.id, 1, 0, denied))
    await room.env.settle()


async def remark(room, person, text):
    await imp.act(room, person, text=text)


async def may_remark(room, person):
    return "text" in [field["custom_id"] for field in (await room.tap(person, "Act")).controls]


async def answer_all(room, people, text="Soup"):
    for person in people:
        await imp.draft(room, person, f"{text} for {person.name}")
    await imp.hear_answers(room)


def last(room, person):
    return room.private(person)[-1]


def offered(room, person):
    menus = last(room, person).offering("moderation.pick")
    return last(room, person).options(menus[0]["custom_id"]) if menus else {}


async def pick(room, person, text):
    key = next(key for label, key in offered(room, person).items() if label.endswith(text))
    on = last(room, person)
    await room.use(person, on, on.offering("moderation.pick")[0], key)


async def take_down(room, person, text):
    await room.slash(person, "table takedown")
    await pick(room, person, text)
    await room.tap(person, "Take it down", on=last(room, person))


async def report(room, person, text):
    await room.slash(person, "table report")
    await pick(room, person, text)
    await room.tap(person, "Report it", on=last(room, person))
    return room.told(person)


async def export(room, person):
    await room.slash(person, "elf-me export")
    return json.dumps(json.loads(room.downloads(person)["elf-bot.json"])["games"])


async def test_a_muted_player_publishes_nothing_and_is_not_waited_for(room, answerers):
    late, early, other = answerers
    forms = [await room.tap(late, "Act"), await room.tap(late, "Answer")]
    await imp.draft(room, early, "Toast")
    rewording = await room.tap(early, "Reword", on=last(room, early))
    for person in (late, early):
        await deny(room, room.channel, person, "send_messages")

    for form in forms:
        await room.submit(late, form, text="Rude words")
        assert "You may not send messages" in room.told(late)
    assert not await may_remark(room, late)
    assert await room.tap(late, "Answer") is None
    await room.submit(early, rewording, text="Rude draft")
    await answer_all(room, [other])

    assert "Rude" not in room.table.text
    assert f"**{late.name}** *said nothing*" in room.table.text
    assert "Guess" in room.table.buttons


async def test_in_a_thread_it_is_the_threads_permission_that_counts(room, owner):
    await room.change_settings(owner, "tables", threads=True)
    await room.slash(room.host, "imp start")
    parent, room.channel = room.channel, room.channel.threads[0]
    await lobby_players.join(room, guest := room.people[1])
    await lobby_players.add_computers(room, room.host)
    await lobby_players.start(room, room.host)
    while "Act" not in room.table.buttons:
        await imp.step(room, None)

    await deny(room, parent, guest, "send_messages")
    await remark(room, guest, "Allowed")
    await deny(room, parent, guest, "send_messages_in_threads")

    assert "Allowed" in room.table.text
    assert not await may_remark(room, guest)


async def test_a_timed_out_member_cannot_send_a_form_opened_before(room, answerers):
    form, until = await room.tap(answerers[0], "Act"), discord.utils.utcnow() + timedelta(1)
    room.env.backend.get_member(room.guild.id, answerers[0].id).timed_out_until = until.isoformat()

    await room.submit(answerers[0], form, text="Rude words")

    assert "Rude" not in room.table.text
    assert "You may not send messages" in room.told(answerers[0])


async def test_removing_a_player_withdraws_their_draft_and_hides_their_remarks(
    room, answerers, moderator
):
    troll, *others = answerers
    await remark(room, troll, "Rude remark")
    await imp.draft(room, troll, "Rude answer")

    await ask_to_remove(room, moderator, troll.name)
    await answer_all(room, others)

    assert "Rude" not in room.table.text
    assert "said nothing" in room.table.text


async def test_a_takedown_reaches_every_screen_of_a_game_in_play(room, answerers, moderator):
    troll, santa = answerers[0], imp.santa(room)
    await remark(room, troll, "Rude remark")
    await imp.draft(room, troll, "Rude answer")
    await room.tap(moderator, "More")
    await room.tap(moderator, "Take down…", on=last(room, moderator))
    assert list(offered(room, moderator)) == [f"{troll.name}: Rude remark"]  # never a draft
    await answer_all(room, answerers[1:])
    prompt = room.table.prompt
    await imp.under_more(room, reader := room.people[4], "imp.log")

    await take_down(room, moderator, "Rude remark")
    await take_down(room, moderator, "Rude answer")

    assert (room.table.text.count(MARK), room.table.prompt) == (2, prompt)
    assert room.told(reader).count(MARK) == 2
    await room.simulation.restart()
    await room.slash(santa, "table show")
    seen = [room.table.text, await export(room, santa)]
    await imp.under_more(room, santa, "imp.log")
    seen += [room.told(santa), str(room.table.payload)]
    seen.append(str((await room.tap(reader, "Guess")).payload))
    assert all("Soup" in screen and "Rude" not in screen for screen in seen)
    assert "Rude answer" in await export(room, troll)


async def test_a_finished_game_is_edited_and_not_scored_again(room, answerers, moderator):
    await answer_all(room, answerers, "Rude")
    (teller,) = await imp.imps(room)
    for person in room.people[:4]:
        await lobby_players.leave(room, person)
    quoted, ending = f"Rude for {teller.name}", room.table
    read = room.simulation.bot.database.read
    closing = sa.select(*schema.tables.c["closed_at", "retired"]).filter_by(id=ending.table_id)
    kept = [schema.scores.select(), schema.totals.select(), closing]
    before = [await read(query) for query in kept]
    await room.begin("imp", 4)
    await imp.chant(room)

    await room.slash(moderator, "table takedown")
    await room.tap(moderator, "Earlier game", on=last(room, moderator))
    await pick(room, moderator, quoted)
    await room.tap(moderator, "Take it down", on=last(room, moderator))

    edited = next(message for message in room.messages() if message.id == ending.id)
    assert MARK in edited.text
    assert "Rude" not in edited.text
    assert all(before)
    assert [await read(query) for query in kept] == before
    await room.tap(moderator, "Replay", on=edited)
    assert room.told(moderator).count("Rude for") == 2
    others = [person for person in room.people[:4] if person is not teller]
    assert not [person for person in others if quoted in await export(room, person)]


async def test_an_ending_that_cannot_be_edited_is_owned_up_to_and_edited_at_the_next_start(
    room, answerers, moderator
):
    await answer_all(room, answerers, "Rude")
    (teller,) = await imp.imps(room)
    await ask_to_stop(room, moderator)
    room.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50013)

    await take_down(room, moderator, f"Rude for {teller.name}")
    assert "could not edit" in room.told(moderator)
    await room.simulation.restart()

    assert MARK in room.table.text


async def test_asking_for_a_game_before_the_first_keeps_the_list(room, answerers, moderator):
    await remark(room, answerers[0], "Rude")
    await room.slash(moderator, "table takedown")
    listed = offered(room, moderator)

    await room.tap(moderator, "Earlier game", on=last(room, moderator))

    assert listed
    assert offered(room, moderator) == listed
    assert "No earlier game" in last(room, moderator).text
    assert not last(room, moderator).offering("moderation.earlier")


async def test_only_a_moderator_takes_down(room, answerers, moderator):
    await remark(room, answerers[0], "Rude remark")
    await room.slash(room.host, "table takedown")
    assert "Only a moderator" in room.told(room.host)
    await room.slash(moderator, "table takedown")
    await pick(room, moderator, "Rude remark")
    role = room.env.backend.get_member(room.guild.id, moderator.id).role_ids[-1]
    room.env.backend.remove_member_role(room.guild.id, moderator.id, role)

    await room.tap(moderator, "Take it down", on=last(room, moderator))

    assert "Only a moderator" in room.told(moderator)
    assert "Rude remark" in room.table.text


async def test_a_report_goes_once_to_the_owners_channel_and_mentions_nobody(room, answerers, owner):
    troll, first, second = answerers
    reports = room.guild.create_text_channel("reports")
    for number in range(REPORTS_A_PLAYER):
        await remark(room, troll, f"@everyone <@{owner.id}> {number}")
    await remark(room, second, "Another")
    assert "no channel for reports" in await report(room, first, "> 0")
    await room.change_settings(owner, "reports", reports=[reports])
    assert "⚠️" not in room.told(owner)

    for number in range(REPORTS_A_PLAYER):
        assert f"<#{reports.id}>" in await report(room, first, f"> {number}")
    assert "already been reported" in await report(room, second, "> 0")
    await room.slash(second, "table report")
    assert len(offered(room, second)) == REPORTS_A_PLAYER  # not their own
    assert "was not sent" in await report(room, first, "Another")

    sent = room.messages(channel_id=reports.id)
    assert len(sent) == REPORTS_A_PLAYER
    assert {first.name, troll.name} <= set(sent[0].find(r"Elf\w"))
    assert not [m for m in sent if m.payload["mentions"] or m.find("@everyone|<@\\d")]
    await room.slash(first, "table pause")
    await room.wait(REPORT_SECONDS + 1)
    assert "Your report went" in await report(room, first, "Another")


async def test_a_channel_that_the_bot_cannot_post_in_is_told_to_both(room, answerers, owner):
    reports = room.guild.create_text_channel("reports")
    await remark(room, answerers[0], "Rude remark")
    await room.change_settings(owner, "reports", reports=[reports])
    room.env.inject_error("POST", f"/channels/{reports.id}/messages", status=403, code=50013)
    assert "Tell a moderator" in await report(room, answerers[1], "Rude remark")

    await deny(room, reports, room.simulation.bot.user, "send_messages")
    await room.slash(owner, "elf-admin settings")

    assert "cannot post in the channel for reports" in room.told(owner)
    assert "nothing was sent" in await report(room, answerers[1], "Rude remark")


async def test_a_long_list_of_long_texts_is_paged_within_discords_limits(room_for):
    room = await room_for(9)
    await room.begin("imp")
    await imp.chant(room)
    for person in room.people:
        for number in range(3):
            await remark(room, person, "🎄" * 55 + str(number))
    await room.slash(owner := await room.add_owner(), "table report")
    first = last(room, owner).offering("moderation.pick")[0]["options"]

    await room.tap(owner, "Next", on=last(room, owner))

    second = last(room, owner).offering("moderation.pick")[0]["options"]
    assert len({option["value"] for option in first + second}) == 27
