"""Figures, their targets, and the verdict."""

import math
import time
from collections.abc import Sequence


class Report:
    def __init__(self) -> None:
        self._began = time.monotonic()
        self.met: list[str] = []
        self.missed: list[str] = []

    def say(self, what: str, text: str) -> None:
        print(f"{self._minutes:4.1f} min  {what:<30} {text}", flush=True)

    def hold(self, what: str, value: float, most: float, unit: str, detail: str) -> None:
        shown = f"{value:.3g}{unit}"
        (self.met if value <= most else self.missed).append(f"{what} {shown}")
        verdict = "ok" if value <= most else "MISSED"
        self.say(what, f"{shown} (at most {most:g}{unit}: {verdict}). {detail}")

    def summary(self) -> str:
        met = f"{len(self.met)} of {len(self.met) + len(self.missed)} targets met"
        missed = f"; missed: {', '.join(self.missed)}" if self.missed else ""
        return f"{met} in {self._minutes:.1f} minutes{missed}"

    @property
    def _minutes(self) -> float:
        return (time.monotonic() - self._began) / 60


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def ms(seconds: float) -> str:
    return f"{1000 * seconds:.2f} ms"
