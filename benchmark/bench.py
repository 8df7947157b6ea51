"""Runs commands in a scratch folder, and prints a row of the table for each case."""

import os
import statistics
import sys
import tempfile
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from benchmark.inputs import card_rows, write_rows
from benchmark.measure import Measured, measure

ROOT = Path(__file__).parent.parent
PLAYAID = str(Path(sys.executable).with_name("playaid"))
RUNS = int(os.environ.get("RUNS", 3))
HEAD = "| Case | Wall time | Processor | Peak memory | Share |\n|---|--:|--:|--:|--:|"


class Bench:
    def __init__(self, scratch: Path) -> None:
        self.scratch = self.folder = scratch
        self.environment = dict(os.environ)

    def new_folder(self) -> Path:
        """Moves to an empty folder, in which the commands that follow run."""
        self.folder = Path(tempfile.mkdtemp(dir=self.scratch))
        return self.folder

    def write(self, name: str, text: str) -> None:
        (self.folder / name).write_text(text, encoding="utf-8")

    def empty_cache(self) -> None:
        self.environment["PLAYAID_CACHE"] = f"{tempfile.mkdtemp(dir=self.scratch)}/cache"

    def warm(self, *arguments: str) -> Measured:
        """Runs playaid with the cache that the last command left."""
        return measure([PLAYAID, *arguments], self.folder, self.environment)

    def cold(self, *arguments: str) -> Measured:
        self.empty_cache()
        return self.warm(*arguments)

    def row(
        self, case: str, run: Callable[[], Measured], beside: float = 0, runs: int = RUNS
    ) -> float:
        """Prints the median of some runs, and its share of `beside`. Returns its seconds."""
        found = [run() for _ in range(runs)]
        median = Measured(
            statistics.median(one.seconds for one in found),
            statistics.median(one.processor_seconds for one in found),
            max(one.megabytes for one in found),
        )
        print_row(case, median, beside)
        return median.seconds

    def time_yardstick(self, count: int, note: str = "") -> float:
        """Prints and returns the time that plain WeasyPrint takes over this many cards."""
        write_rows(self.scratch / "plain.csv", card_rows(count))
        script = str(ROOT / "benchmark/yardstick.py")
        command = [sys.executable, "-P", script, "plain.csv", "plain.pdf"]
        return self.row(
            f"Plain WeasyPrint, {count} cards{note}",
            lambda: measure(command, self.scratch, self.environment),
        )

    @cached_property
    def yardstick(self) -> float:
        return self.time_yardstick(540, " (the yardstick)")


def print_row(case: str, found: Measured, beside: float = 0) -> None:
    share = f"{found.seconds / beside:.2f}" if beside else ""
    figures = f"{found.seconds:.2f} s | {found.processor_seconds:.1f} s | {found.megabytes:.0f} MB"
    print(f"| {case} | {figures} | {share} |", flush=True)
