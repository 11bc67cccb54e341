"""What a run comes to."""

from collections import Counter


def games(run):
    """Those that were begun and came to an end. A lobby that closed is not one."""
    outcomes = run.inspector.outcomes
    return sum(n for (_, status), n in outcomes.items() if status in ("finished", "stopped"))


def passed(run):
    reached = games(run) >= run.plan.games and run.havoc.kills >= run.plan.kills
    return reached and not run.inspector.breaches


def progress(run):
    return (
        f"{run.played} games, {len(run.nights)} nights, {run.havoc.kills} kills, "
        f"{run.inspector.answers.count} interactions, {len(run.inspector.breaches)} breaches"
    )


def details(run):
    inspector, latencies = run.inspector, sorted(run.inspector.answers.latencies) or [0]
    faults = Counter({fault.name.lower(): n for fault, n in run.fake.faults.injected.items()})
    outside = Counter({" ".join(kind): n for kind, n in inspector.games_outside.items()})
    return (
        f"faults: {_listed(faults)}; {run.fake.limits.refusals} requests over a rate limit, "
        f"{run.fake.limits.follow_ups_refused} of them follow-ups; "
        f"{len(inspector.deleted)} tables deleted\n"
        f"over a rate limit: {_listed(run.fake.limits.refused_routes)}\n"
        f"nights: {_listed(inspector.nights)}, with {inspector.night_tables} tables\n"
        f"outside a server: {_listed(outside)}; "
        f"{len(inspector.clocks.found_stopped)} found out of reach with the clock stopped\n"
        f"mishaps: {_listed(run.havoc.mishaps)}\n"
        f"checked: {inspector.turns.missed} missed turns, "
        f"{inspector.moves.confirmed} acknowledged moves, "
        f"{inspector.screens_compared} screens at rest\n"
        f"answered in: median {latencies[len(latencies) // 2]:.2f} s, "
        f"99% {latencies[len(latencies) * 99 // 100]:.2f} s; "
        f"the bot was away for {run.havoc.downtime:.0f} s"
    )


def line(run):
    inspector, answers = run.inspector, run.inspector.answers
    outcomes = Counter({" ".join(outcome): n for outcome, n in inspector.outcomes.items()})
    return (
        f"{'PASS' if passed(run) else 'FAIL'} seed {run.plan.seed}: "
        f"{games(run)} games ({_listed(outcomes)}), {run.havoc.kills} kills, "
        f"{run.havoc.cuts} disconnects, {answers.count} interactions "
        f"({answers.excused.total()} excused: {_listed(answers.excused)}), "
        f"{run.fake.faults.injected.total()} faults, {len(inspector.breaches)} breaches, "
        f"{run.seconds / 60:.1f} minutes"
    )


def _listed(counter):
    return ", ".join(f"{count} {name}" for name, count in sorted(counter.items())) or "none"
