"""Prints the table of docs/speed.md. For some cases only: python -m benchmark 540 samples"""

import itertools
import os
import platform
import statistics
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmark.cards import write_illustrated, write_rows
from benchmark.measure import Measured, measure

ROOT = Path(__file__).parent.parent
PLAYAID = str(Path(sys.executable).with_name("playaid"))
RUNS = int(os.environ.get("RUNS", 3))
# Makes WeasyPrint do as it does where the library is not installed.
NO_SUBSET = """
import cffi
dlopen = cffi.FFI.dlopen
def without(self, name, *flags):
    return dlopen(self, "absent" if "subset" in name else name, *flags)
cffi.FFI.dlopen = without
"""


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder, self.fresh = folder, itertools.count()
        self.environment = dict(os.environ)
        (folder / "cards.pack.yaml").write_text("aids: {cards: {make: cards, from: cards.csv}}\n")

    def playaid(self, *arguments: str, cold: bool = True) -> Measured:
        if cold:
            self.environment["PLAYAID_CACHE"] = str(self.folder / f"cache-{next(self.fresh)}")
        return measure([PLAYAID, *arguments], self.folder, self.environment)

    def yardstick(self) -> Measured:
        script = str(ROOT / "benchmark/yardstick.py")
        command = [sys.executable, "-P", script, "cards.csv", "plain.pdf"]
        return measure(command, self.folder, self.environment)

    def row(
        self, case: str, run: Callable[[], Measured], beside: float = 0, runs: int = RUNS
    ) -> float:
        found = [run() for _ in range(runs)]
        seconds = statistics.median(one.seconds for one in found)
        share = f"{seconds / beside:.2f}" if beside else ""
        megabytes = max(one.megabytes for one in found)
        print(f"| {case} | {seconds:.2f} s | {megabytes:.0f} MB | {share} |", flush=True)
        return seconds

    def cards(self, count: int, note: str = "") -> tuple[float, float]:
        write_rows(self.folder / "cards.csv", count)
        plain = self.row(f"Yardstick, {count} cards{note}", self.yardstick)
        return plain, self.row(f"{count} cards, cold{note}", lambda: self.playaid("build"), plain)

    def edited(self) -> Measured:
        write_rows(self.folder / "cards.csv", 540, edit=f"-{next(self.fresh)}")
        return self.playaid("build", cold=False)

    def case_54(self) -> None:
        self.cards(54)

    def case_540(self) -> None:
        plain, self.cold_540 = self.cards(540)
        self.row("540 cards, one edited", self.edited, plain)
        self.row("540 cards, nothing changed", lambda: self.playaid("build", cold=False), plain)

    def case_5400(self) -> None:
        write_rows(self.folder / "cards.csv", 5400)
        beside = getattr(self, "cold_540", 0)
        self.row("5,400 cards, cold (against 540)", lambda: self.playaid("build"), beside, runs=1)

    def case_designed(self) -> None:
        for name in ("plain", "designed"):
            write_illustrated(self.folder / name, 540, designed=name == "designed")
        plain = self.row("540 plain cards with pictures", lambda: self.playaid("build", "plain"))
        build = ("build", "designed")
        self.row("540 designed cards (against plain)", lambda: self.playaid(*build), plain)
        press = (*build, "--for", "press")
        self.row("540 designed cards, for a press", lambda: self.playaid(*press), runs=1)

    def case_samples(self) -> None:
        self.row("The Recon sample, cold", lambda: self.playaid("build", "recon"))
        self.row("All five samples, cold", lambda: self.playaid("build", str(ROOT / "tables")))

    def case_commands(self) -> None:
        for call in ("--help", "roll recon/cuf", "roll t2k/special-weapon"):
            self.row(f"`playaid {call}`", lambda call=call: self.playaid(*call.split()))
        self.row("`playaid check tables`", lambda: self.playaid("check", str(ROOT / "tables")))

    def case_tables(self) -> None:
        for count in (1_000, 10_000):
            rows = "".join(f"      - Thing {n}, with $(1d4) parts\n" for n in range(count))
            (self.folder / "long.yaml").write_text(f"tables:\n  long:\n    rows:\n{rows}")
            odds = ("odds", "long", "--tables", "long.yaml")
            self.row(f"`odds` of a {count:,}-row table", lambda odds=odds: self.playaid(*odds))

    def case_plain_fonts(self) -> None:
        (self.folder / "sitecustomize.py").write_text(NO_SUBSET)
        self.environment["PYTHONPATH"] = str(self.folder)
        self.cards(540, ", no harfbuzz-subset")
        del self.environment["PYTHONPATH"]


def main() -> None:
    cases = [name.removeprefix("case_") for name in vars(Bench) if name.startswith("case_")]
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| Case | Wall time | Peak memory | Against the yardstick |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        for case in sys.argv[1:] or cases:
            getattr(bench, f"case_{case}")()


if __name__ == "__main__":
    main()
