"""Does the past slow the present? Two bots, alike but for the finished games that they store."""

import asyncio
import sqlite3
import statistics
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path

from benchmarks.load.figures import Report, ms
from benchmarks.load.subject import Subject, running
from bot.storage.engine.database import Database

FEW = 1000
SERVER = 1 << 60
TABLES, SLICES = 100, 5
PLAYERS_A_SERVER, OTHER_SERVERS, MONTHS = 40, 900, 24
EVENTS_A_GAME = 4

# Copies of one real game. Every tenth is on the server that is measured, among the same players.
_FILL = (
    """CREATE TEMP TABLE past AS
    WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < :games)
    SELECT id, iif(id % 10 = 0, :guild, id % :servers + 1) AS guild,
        unixepoch('now', '-' || (id / 10 % :months) || ' months') AS at FROM n""",
    """INSERT INTO tables (id, guild_id, channel_id, game, version, format, snapshot, closed_at,
        retired) SELECT id, guild, guild, 'elf', 1, 1, '{}', unixepoch(), true FROM past""",
    """INSERT INTO events SELECT id, version, position, user_id, audience, kind, body
    FROM past CROSS JOIN sample_events""",
    """INSERT INTO scores SELECT id, (id / 10 + seat) % :players + 1, statistic, guild, 'elf',
        amount, false, at FROM past CROSS JOIN sample_scores""",
    """INSERT INTO totals SELECT guild_id, game, strftime('%Y%m', scored_at, 'unixepoch'), false,
        user_id, statistic, sum(amount) FROM scores GROUP BY 1, 3, 5, 6""",
    """INSERT INTO totals SELECT guild_id, game, 0, false, user_id, statistic, sum(amount)
    FROM totals GROUP BY 1, 5, 6""",
    """INSERT INTO members SELECT DISTINCT guild_id, user_id, 'Elf' || user_id FROM totals""",
)


async def store_games(played: Path, folder: Path, many: int) -> None:
    for name, games in (("few", FEW), ("many", many)) if many else ():
        database = Database(path := folder / name / "elf.db")
        await database.open()
        await database.close()
        await asyncio.to_thread(_fill, path, played, games)


async def few_and_many(folder: Path, many: int, report: Report) -> None:
    async with (
        running(folder / "few", TABLES, SERVER) as few,
        running(folder / "many", TABLES, SERVER) as lots,
    ):
        for subject in (few, lots):
            subject.crowd.play(TABLES)
            await subject.crowd.gate.flat_out(1000)

        async def compare(what: str, measure: Callable[[Subject], Awaitable[list[float]]]) -> None:
            times: list[list[float]] = [[], []]
            for _ in range(SLICES):
                for taken, subject in zip(times, (few, lots), strict=True):
                    taken += await measure(subject)
            short, long = map(statistics.median, times)
            detail = f"Median {ms(long)} with {many:,} games stored, {ms(short)} with {FEW:,}"
            report.hold(f"{what} with a long past", long / short, 1.5, "x", detail)

        await compare("a move", lambda subject: subject.crowd.gate.at_rate(100, 100))
        await compare("a scoreboard", _scoreboards)
        await compare("start-up", _start_up)


async def _scoreboards(subject: Subject) -> list[float]:
    room = subject.crowd.rooms[0]
    reader = room.guild.add_member("Reader")
    pages = [
        await reader.slash(room.channel, "elf scores", period=period)
        for period in ("all", "month") * 5
    ]
    assert all("Elf" in str(page.original["components"]) for page in pages)
    return [page.latency for page in pages]


async def _start_up(subject: Subject) -> list[float]:
    """From the command line to the first answer."""
    await subject.process.terminate()
    began, room = time.monotonic(), subject.crowd.rooms[0]
    await subject.process.start()
    assert (await room.host.slash(room.channel, "elf rules")).answered
    return [time.monotonic() - began]


def _fill(path: Path, played: Path, games: int) -> None:
    values = {
        "games": games,
        "guild": SERVER,
        "servers": OTHER_SERVERS,
        "players": PLAYERS_A_SERVER,
        "months": MONTHS,
    }
    with closing(sqlite3.connect(path)) as database:
        database.executescript(f"""
            PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -2000000;
            ATTACH '{played}' AS played;
            CREATE TEMP TABLE sample AS SELECT min(table_id) AS id FROM played.scores
                WHERE game = 'elf' AND NOT with_computers;
            CREATE TEMP TABLE sample_events AS SELECT * FROM played.events
                WHERE table_id IN sample LIMIT {EVENTS_A_GAME};
            CREATE TEMP TABLE sample_scores AS
                SELECT dense_rank() OVER (ORDER BY user_id) AS seat, statistic, amount
                FROM played.scores WHERE table_id IN sample;
            DETACH played;""")
        with database:
            for statement in _FILL:
                database.execute(statement, values)
