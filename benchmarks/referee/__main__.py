"""Measures the referee on files of labelled answers, and fails on a missed target."""

import sys
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path

from benchmarks.referee.labelled import FILES, Labelled, finding_on, read

MOST_CONVICTED, MOST_PASSED = 0.01, 0.05


def verdict(answer: Labelled) -> str:
    finding = finding_on(answer.language, answer.rule, answer.text)
    return "obeyed" if finding.obeyed else "broken" if finding.certain else "unsure"


def report(name: str, answers: list[Labelled], *, listing: bool = False) -> bool:
    """Whether both targets are met."""
    verdicts = [(answer, verdict(answer)) for answer in answers]
    counts = Counter((answer.honest, found) for answer, found in verdicts)
    honest = sum(answer.honest for answer in answers)

    def share(label: str, is_honest: bool, found: str, target: float | None = None) -> bool:
        count, total = counts[is_honest, found], honest if is_honest else len(answers) - honest
        part = count / max(total, 1)
        met = target is None or part < target
        note = f"  target under {target:.0%}: {'met' if met else 'MISSED'}" if target else ""
        print(f"  {label:41}{count:4} of {total:<5}{part:6.1%}{note}")
        return met

    print(f"{name}: {len(answers)} answers")
    met = [
        share("honest answers convicted with certainty", True, "broken", MOST_CONVICTED),
        share("breaches passed as obeyed", False, "obeyed", MOST_PASSED),
        share("honest answers left to the table", True, "unsure"),
        share("breaches left to the table", False, "unsure"),
    ]
    for answer, found in verdicts if listing else ():
        if found != (label := "obeyed" if answer.honest else "broken"):
            print(
                f"    {label}, found {found}", answer.language, answer.rule, answer.text, sep="\t"
            )
    return all(met)


def main(arguments: list[str] | None = None) -> int:
    parser = ArgumentParser(prog="python -m benchmarks.referee", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=FILES, help="default: its own")
    parser.add_argument("--list", action="store_true", help="print where label and verdict differ")
    options = parser.parse_args(arguments)
    try:
        sets = [(path.name, read(path)) for path in options.files]
    except (OSError, ValueError) as error:
        parser.error(str(error))
    if not all(answers for _, answers in sets):
        parser.error("a file has no answers")
    met = [report(name, answers, listing=options.list) for name, answers in sets]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
