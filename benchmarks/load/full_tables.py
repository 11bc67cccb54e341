"""Does ordinary play at the largest tables stay within Discord's rate limits?"""

import asyncio
from pathlib import Path

from benchmarks.load.figures import Report
from benchmarks.load.gate import Gate
from benchmarks.load.subject import running

SIZES = {"elf": 13, "imp": 15}
TABLES, CLICKS = 4, 150  # at each
CLICKS_A_SECOND = 3  # at each table, which is a lively one


async def measure(folder: Path, database: str | None, report: Report) -> None:
    async with running(folder, TABLES, database=database, limits=True) as bot:
        crowd, limits = bot.crowd, bot.crowd.fake.limits
        for room in crowd.rooms:
            room.gate = Gate()
        crowd.play(TABLES, sizes=SIZES)
        await asyncio.gather(*(room.gate.at_rate(CLICKS, CLICKS_A_SECOND) for room in crowd.rooms))
        detail = f"In {await bot.moves()} moves. {dict(limits.refused_routes) or ''}"
        report.hold("429s at full tables", limits.refusals, 0, "", detail)
