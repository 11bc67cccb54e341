import asyncio
import json
import re
from pathlib import Path

import pytest
import sqlalchemy as sa

from bot.storage import schema
from bot.storage.queries import erasing
from bot.tables.timing import DAY
from tests.support import elf_players, imp_players

POLICY = (Path(__file__).parents[2] / "docs/privacy.md").read_text(encoding="utf-8")


async def everything(room):
    read = room.simulation.bot.database.read
    return {table.name: await read(table.select()) for table in schema.metadata.sorted_tables}


async def traces(room, person):
    marks = (str(person.id), person.name)
    return {
        name
        for name, rows in (await everything(room)).items()
        if any(mark in repr([*map(tuple, rows)]) for mark in marks)
    }


async def choose(room, person, label):
    await room.slash(person, "elf-me notify")
    await room.pick(person, "me.nudge:0::", label, on=room.private(person)[-1])


async def forget(room, person):
    await room.slash(person, "elf-me forget")
    await room.tap(person, "Erase everything", on=room.private(person)[-1])


async def export(room, person):
    await room.slash(person, "elf-me export")
    return json.loads(room.downloads(person)["elf-bot.json"])


async def board(room, game):
    await room.slash(room.people[4], f"{game} scores")
    return dict(re.findall(r"\*\*(Elf\w)\*\* (.*\n.*)", room.told(room.people[4])))


@pytest.fixture
async def regular(room):
    """A player who has left a mark in every table that can hold one."""
    person = room.people[1]
    await room.begin("imp", people=4)
    await imp_players.play_out(room)
    await choose(room, person, "Send me a DM")
    await room.slash(person, "imp suggest")
    form = await room.tap(person, "New question", on=room.private(person)[-1])
    await room.submit(person, form, text="Why me?")
    return person


def test_the_policy_names_every_table_and_column_and_the_days():
    rows = re.findall(r"^\| `(\w+)` \| ([^|]+) \|", POLICY, re.MULTILINE)

    stated = {table: re.findall(r"`(\w+)`", columns) for table, columns in rows}

    assert stated == {t.name: [c.name for c in t.c] for t in schema.metadata.sorted_tables}
    assert f"{erasing.GAME_DAYS} days after its table closes" in POLICY
    assert f"{erasing.SERVER_DAYS} days after the bot is removed" in POLICY


async def test_an_export_has_every_row_about_the_player_and_nobody_elses_id(room, regular):
    exported = await export(room, regular)

    holders = await traces(room, regular)
    assert {name for name in holders if not exported.get(name)} == {"tables", "events"}
    (game,) = exported["games"]
    answers = {event["text"] for event in game["events"] if event["kind"] == "Answer"}
    assert (game["names"], answers) == (["ElfB"], {"Whatever ElfB likes"})
    assert not any(
        str(other.id) in json.dumps(exported) for other in room.people if other is not regular
    )


async def test_an_export_in_mid_game_tells_no_secret(room):
    await room.begin("imp", people=4)
    await imp_players.to_the_question(room)
    santa, (imp,) = imp_players.santa(room), await imp_players.imps(room)
    await imp_players.draft(room, imp, "A secret draft")
    rule = (await export(room, imp))["games"][0]["view"]["mine"]["role"]["rule"]["text"]

    for person in {santa, *imp_players.answerers(room)} - {imp}:
        exported = json.dumps(await export(room, person), ensure_ascii=False)
        assert json.dumps(rule, ensure_ascii=False) not in exported
        assert "A secret draft" not in exported


async def test_forgetting_leaves_no_trace_and_other_scores_as_they_were(room, regular):
    before = await board(room, "imp")
    personal = {t.name for t in schema.metadata.sorted_tables if "user_id" in t.c} - {"letters"}
    of_nights = {"night_players", "champions", "role_holders", "reminders", "reminders_owed"}
    assert await traces(room, regular) == personal - of_nights - {"places"} | {"tables"}

    await forget(room, regular)

    assert "nothing stored about you" in room.told(regular)
    assert await traces(room, regular) == set()
    assert await board(room, "imp") == {k: v for k, v in before.items() if k != regular.name}
    await room.tap(room.host, "Replay")
    assert "asked to be forgotten" in room.told(room.host)


@pytest.mark.sqlite
async def test_what_is_forgotten_does_not_linger_in_the_file(room, regular, simulation):
    await forget(room, regular)

    await simulation.bot.database.read(sa.text("PRAGMA wal_checkpoint(TRUNCATE)"))

    assert b"ElfB" not in await asyncio.to_thread(simulation.bot.database.path.read_bytes)


async def test_a_game_in_progress_goes_on_and_is_erased_when_it_ends(room):
    await room.begin("elf", people=4)
    await forget(room, person := room.people[1])
    assert "part of just now (1)" in room.told(person)
    await elf_players.play_out(room)
    await room.begin("elf", people=4)  # played after asking, so it is kept
    await elf_players.play_out(room)

    await room.wait(601)

    played = {
        name: re.search(r"of (\d)", line)[1] for name, line in (await board(room, "elf")).items()
    }
    assert played == {"ElfA": "2", "ElfB": "1", "ElfC": "2", "ElfD": "2"}
    rows = await everything(room)
    assert {event.table_id for event in rows["events"]} == {int(room.table_id)}
    assert sum("ElfB" in table.snapshot for table in rows["tables"]) == 1


async def test_a_spectator_who_guessed_is_forgotten_too(room):
    await room.begin("elf", people=4)
    await room.tap(watcher := room.people[4], "More")
    menu = room.private(watcher)[-1]
    guess = f"table.guess:{room.table_id}::"
    await room.pick(watcher, guess, "ElfA", on=menu)
    await elf_players.play_out(room)
    assert await traces(room, watcher) == {"tables", "participants"}

    await forget(room, watcher)

    assert await traces(room, watcher) == set()
    await room.tap(room.host, "Replay")
    assert "Step 1 of" in room.told(room.host)


@pytest.mark.parametrize(
    ("label", "pinged", "written_to"),
    [("Ping me in the channel", 1, 0), ("Send me a DM", 0, 1), ("Do not remind me", 0, 0)],
)
async def test_a_reminder_comes_as_chosen(room, simulation, label, pinged, written_to):
    await room.begin("elf", people=4)
    await choose(room, late := elf_players.awaited(room), label)
    await simulation.restart()

    await room.wait(41)

    assert (sum("your move" in ping for ping in room.pings), len(room.dms(late))) == (
        pinged,
        written_to,
    )


async def test_old_games_expire_and_their_scores_stay(room, regular, simulation):
    before = await board(room, "imp")
    for days, kept in ((erasing.GAME_DAYS - 1, True), (1, False)):
        await simulation.restart(down_for=days * DAY)
        await room.wait(601)

        rows = await everything(room)
        assert [bool(rows[name]) for name in ("tables", "events", "participants")] == [kept] * 3
    assert await board(room, "imp") == before
    await room.tap(room.host, "Replay")
    assert "no longer stored" in room.told(room.host)


@pytest.mark.parametrize("removed", ["online", "offline", "and invited back"])
async def test_a_servers_data_goes_some_time_after_the_bot(
    room, regular, owner, simulation, removed
):
    await room.slash(owner, "elf-admin upload", file=("ours.csv", b"question\nWhy?"))
    guilds, guild_id = room.env.backend.guilds, room.guild.id
    if removed != "offline":
        room.env.backend.emit("GUILD_DELETE", {"id": str(guild_id)})
        await room.env.settle()
    if removed != "and invited back":
        del guilds[guild_id]
    await simulation.restart()

    for days, kept in ((erasing.SERVER_DAYS - 1, True), (1, removed == "and invited back")):
        await simulation.restart(down_for=days * DAY)
        await room.wait(601)
        assert (str(guild_id) in repr(await everything(room))) == kept
