import pytest

from tests.chaos import mishaps, summary
from tests.chaos.run import Plan, Run

pytestmark = pytest.mark.slow


async def test_a_short_chaos_run_breaches_nothing(tmp_path):
    brief = tuple((mishap, 6) for mishap in mishaps.EACH_ONCE)
    run = Run(Plan(games=10, kills=3, seed=1, nights=2, large=False, mishaps=brief), tmp_path)

    await run.play()

    assert run.inspector.breaches == []
    assert summary.passed(run), summary.line(run)
    assert {("elf", "finished"), ("imp", "finished")} <= run.inspector.outcomes.keys()
    assert run.inspector.moves.confirmed > 0
    assert run.inspector.nights.total() >= 2
    assert run.inspector.night_tables >= 3
    outside = run.inspector.games_outside
    assert {place for place, _, _ in outside} == {"own-dm", "group", "other-server"}
    assert {game for _, game, status in outside if status == "finished"} == {"elf", "imp"}
    assert run.inspector.clocks.found_stopped
    assert run.fake.faults.injected
