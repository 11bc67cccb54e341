"""Each invariant can fail: a real game passes it, and then the evidence is tampered with."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.tables.model import Series, SeriesGame
from bot.tables.types import Status
from tests.chaos import summary
from tests.chaos.inspector import Inspector
from tests.chaos.invariants import endings, log, scores, secrets
from tests.chaos.invariants.answers import Answers, Outage
from tests.chaos.records import Records, table
from tests.chaos.run import Plan
from tests.support import elf_players, imp_players
from tests.support.shown import Shown
from tests.wire import until
from tests.wire.faults import Fault
from tests.wire.interactions import UPDATE
from tests.wire.messages import composed
from tests.wire.process import CHECKOUT


@pytest.fixture
def inspector(fake, records):
    inspector = Inspector(fake, records, say=lambda line: None)
    fake.on_message, fake.on_response = inspector.on_message, inspector.on_response
    return inspector


async def settled(inspector):
    await until(lambda: not inspector.lagging(inspector.records.rows()[0]), 30)
    assert inspector.breaches == []
    return inspector.records.rows()[0]


def tamper(records, sql):
    with closing(sqlite3.connect(records.path)) as connection, connection:
        connection.execute(sql)


def leaks(room, records, text):
    shown = room.table.payload
    leaky = shown | {"components": [*shown["components"], {"type": 10, "content": text}]}
    return list(secrets.in_public(Shown(leaky), records))


@pytest.mark.parametrize(
    ("facts", "outage", "breach", "excuse"),
    [
        ({"answers": 1, "answered": True}, None, None, None),
        ({}, None, "never answered", None),
        ({"answers": 1, "refusals": ["Unknown interaction"]}, None, "refused", None),
        ({"answers": 2, "answered": True}, (1, 2), "2 times", None),
        ({"answers": 2, "answered": True, "faults": [Fault.RATE_LIMIT]}, None, "2 times", None),
        ({"answers": 2, "answered": True, "faults": [Fault.ERROR_AFTER]}, None, None, None),
        ({"faults": [Fault.DROP_BEFORE]}, None, None, "fault"),
        ({}, (2.9, 5), None, "kill"),
        ({}, (3.1, 5), "never answered", None),
        ({}, (-2, -0.1), "never answered", None),
    ],
)
def test_an_interaction_is_answered_once_or_excused(facts, outage, breach, excuse):
    unanswered = {"answers": 0, "answered": False, "faults": [], "refusals": [], "latency": 0}
    where = {"sent_at": 0, "custom_id": "go", "channel": SimpleNamespace(id=1)}
    answers = Answers()
    answers.outages += [Outage("kill", *outage)] if outage else []
    answers.expect(SimpleNamespace(**unanswered | where | facts))

    found = list(answers.breaches(older_than=0))

    assert [breach in line for line in found] == ([True] if breach else [])
    assert list(answers.excused) == ([excuse] if excuse else [])


@pytest.mark.slow
async def test_a_lost_move_is_found(fake, room, bot, records, inspector):
    clicks = []
    await room.begin("elf")
    await settled(inspector)
    fake.on_interaction = clicks.append
    await elf_players.offer(room, elf_players.awaited(room))
    await settled(inspector)
    await bot.kill()

    undone = "json_set(snapshot, '$.prompt', 1, '$.handled', json('[]'))"
    tamper(records, f"UPDATE tables SET version = version - 1, snapshot = {undone}")

    assert "not stored" in next(inspector.moves.on_response(clicks[-1]))
    assert "not stored" in next(inspector.moves.on_screen(Shown(room.table.payload)))
    assert "fell from" in next(inspector.moves.after_kill())


@pytest.mark.slow
async def test_a_refusal_that_discord_rejects_is_not_a_lost_move(fake, room, records, inspector):
    await room.begin("imp")
    await settled(inspector)
    santa, shown = imp_players.addressed(room), room.table
    chant = shown.offering("imp.chant")[0]["custom_id"]
    held = fake.faults.trap(Fault.OVERTAKEN, "POST /interactions")
    fake.faults.trap(Fault.REJECTED, "POST /interactions")
    first = asyncio.create_task(santa.click(shown.payload, chant))
    await until(lambda: held.sprung)

    second = await santa.click(shown.payload, chant)
    held.released.set()
    await first

    assert second.response_type == UPDATE
    await settled(inspector)


@pytest.mark.slow
async def test_an_old_or_missing_screen_and_an_open_table_are_found(room, bot, records, inspector):
    await room.slash(room.host, "elf start")
    old = room.table.payload
    await room.tap(room.people[1], "Join")
    row = await settled(inspector)
    await bot.kill()

    room.channel.replace(old)
    assert "does not show" in inspector.lagging(row)[0]
    room.channel.delete(old)
    inspector.deleted.add(old["id"])
    assert "no message" in inspector.lagging(row)[0]
    assert "still lobby" in next(endings.breaches([table(row)]))


@pytest.mark.slow
async def test_a_shown_hand_and_wrong_scores_are_found(room, records, inspector):
    await room.begin("elf")
    await settled(inspector)
    waiting = next(person for person in room.people if person is not elf_players.awaited(room))
    await elf_players.hand(room, waiting)
    hand = next(line for line in room.told(waiting).splitlines() if "Your hand" in line)
    assert "private words: **Your hand**" in leaks(room, records, hand)
    assert "a hand" in leaks(room, records, hand.replace("Your hand", ""))[0]
    assert list(secrets.in_log(hand))
    assert list(secrets.in_log(repr(table(records.rows()[0]).state.hands)))

    await elf_players.play_out(room)
    finished, rows = table(await settled(inspector)), records.scores()

    assert not list(scores.breaches([finished], rows))
    for tables, wrong in [
        ([finished], rows[1:]),
        ([finished], [*rows, rows[0]]),
        ([replace(finished, scores=finished.scores * 2)], rows * 2),
        ([replace(finished, scores=())], []),
        ([replace(finished, status=Status.STOPPED)], rows),
        ([], rows),
    ]:
        assert list(scores.breaches(tables, wrong))


def test_the_lies_of_somebody_who_left_begin_no_series(tmp_path):
    """They stay on the scoreboard, though the game is nobody's result."""
    records = Records(tmp_path / "elf.db")
    ended = SimpleNamespace(series=Series((SeriesGame(1, (), (3,)),), ended_at=0))
    tamper(records, "CREATE TABLE scores (table_id, user_id, statistic)")

    tamper(records, "INSERT INTO scores VALUES (1, 2, 'lies')")
    assert records.tally(ended).games == ()
    tamper(records, "INSERT INTO scores VALUES (1, 2, 'played')")
    assert records.tally(ended).games == (1,)
    records.close()


@pytest.mark.slow
async def test_a_rule_a_draft_or_a_token_in_public_is_found(fake, room, records, inspector):
    await room.begin("imp")
    await settled(inspector)
    await room.tap(imp_players.addressed(room), "Chant")
    (rule,) = table(await settled(inspector)).state.round.imps.values()

    for secret in (rule.text, secrets.marked_draft(1), "token-123"):
        assert leaks(room, records, secret)
        assert list(secrets.in_log(secret))
    room.channel.add(composed(room.channel, fake.bot_user, {"content": rule.text}))
    assert [line.partition(":")[0] for line in inspector.breaches] == ["secrets"]


def test_the_private_words_are_still_the_bots():
    catalogs = "".join(path.read_text() for path in CHECKOUT.glob("bot/locales/en/*.ftl"))

    assert [words for words in secrets.PRIVATE if words not in catalogs] == []


@pytest.mark.parametrize(
    ("line", "is_breach"),
    [
        ("2026-01-01 12:00:00,000 WARNING bot: Could not send a DM", False),
        ("2026-01-01 12:00:00,000 ERROR bot: Failed", True),
        ("Traceback (most recent call last):", True),
    ],
)
def test_trouble_in_the_log_is_found(line, is_breach):
    assert bool(list(log.breaches(f"A line before\n{line}\n"))) == is_breach


@pytest.mark.parametrize(
    ("games", "kills", "breaches", "passed"),
    [(2, 1, [], True), (1, 1, [], False), (2, 0, [], False), (2, 1, ["log: ERROR"], False)],
)
def test_a_run_passes_only_in_full(games, kills, breaches, passed):
    outcomes = {("elf", "finished"): games, ("elf", "closed"): 5}
    run = SimpleNamespace(
        plan=Plan(games=2, kills=1, seed=0),
        havoc=SimpleNamespace(kills=kills),
        inspector=SimpleNamespace(outcomes=outcomes, breaches=breaches),
    )

    assert summary.passed(run) == passed
