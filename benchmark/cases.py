"""What is timed. Each case starts in an empty folder, and prints one row or several."""

import itertools
import os
from collections.abc import Callable
from functools import partial

from benchmark import inputs
from benchmark.bench import ROOT, Bench, print_row
from benchmark.features import forecast_fights, time_features
from benchmark.inputs import CARDS, Row, card_rows
from benchmark.measure import Measured
from benchmark.workbench import time_workbench

SEEDS = os.environ.get("SEEDS", "ash birch cedar elm fir hazel larch oak").split()
# Makes WeasyPrint do as it does where the library is not installed.
NO_SUBSET = """
import cffi
dlopen = cffi.FFI.dlopen
def without(self, name, *flags):
    return dlopen(self, "absent" if "subset" in name else name, *flags)
cffi.FFI.dlopen = without
"""

CASES: dict[str, Callable[[Bench], None]] = {}


def case(run: Callable[[Bench], None]) -> Callable[[Bench], None]:
    CASES[run.__name__] = run
    return run


def _write_cards(bench: Bench, rows: list[Row], keys: str = "") -> Callable[[], Measured]:
    """Writes a pack of these cards, and returns its cold build."""
    inputs.write_rows(bench.folder / "cards.csv", rows)
    bench.write("cards.pack.yaml", CARDS + keys)
    return partial(bench.cold, "build")


@case
def encounters(bench: Bench) -> None:
    cold, rerolled = [], []
    for number, seed in enumerate(SEEDS):
        bench.write("deck.pack.yaml", inputs.encounter_deck(54, seed))
        cold.append(bench.cold("build"))
        bench.write("deck.pack.yaml", inputs.encounter_deck(54, seed, rerolled=1 + 7 * number % 54))
        rerolled.append(bench.warm("build"))
    for name, found in (("t2k deck of 54, with rosters", cold), ("One card re-rolled", rerolled)):
        for which, pick in (("best", min), ("worst", max)):
            print_row(f"{name}, {which} of {len(SEEDS)} seeds", pick(found), bench.yardstick)


@case
def encounters_540(bench: Bench) -> None:
    bench.write("deck.pack.yaml", inputs.encounter_deck(540, SEEDS[0]))
    bench.row("t2k deck of 540", partial(bench.cold, "build"), bench.yardstick, runs=1)


@case
def bestiary(bench: Bench) -> None:
    inputs.write_bestiary(bench.folder, 3_000)
    deck = "{make: deck, count: 54, also: {Feet: 2d6*10}}"
    bench.write("d.pack.yaml", f"bestiary: monsters.json\ntables: [met.csv]\naids: {{d: {deck}}}")
    bench.row("A deck of 54 from 3,000 monsters", partial(bench.cold, "build"), bench.yardstick)


@case
def workbench(bench: Bench) -> None:
    time_workbench(bench)


@case
def cards(bench: Bench) -> None:
    rows, edits = card_rows(540), itertools.count()

    def edited() -> Measured:
        rows[270]["title"] = f"Edit {next(edits)}"
        _write_cards(bench, rows)
        return bench.warm("build")

    bench.row("540 plain cards", _write_cards(bench, rows), bench.yardstick)
    bench.row("One card edited", edited, bench.yardstick)
    bench.row("Nothing changed", partial(bench.warm, "build"), bench.yardstick)
    grey = _write_cards(bench, rows, "\nprint: {theme: greyscale}")
    bench.row("540 plain cards, greyscale", grey, bench.yardstick)
    long = _write_cards(bench, card_rows(540, long_figures=True))
    bench.row("540 plain cards, long figures", long, bench.yardstick)


@case
def few_and_many(bench: Bench) -> None:
    plain = bench.time_yardstick(54)
    bench.row("54 plain cards (share of that)", _write_cards(bench, card_rows(54)), plain)
    bench.row("5,400 plain cards", _write_cards(bench, card_rows(5400)), bench.yardstick, runs=1)


@case
def wordy(bench: Bench) -> None:
    build = _write_cards(bench, card_rows(540, words=250))
    bench.row("540 cards of 250 words", build, bench.yardstick, runs=1)


@case
def pictures(bench: Bench) -> None:
    rows = inputs.with_pictures(bench.folder, card_rows(540))
    bench.row("540 cards with a picture each", _write_cards(bench, rows), bench.yardstick)
    bench.row("540 designed cards", _write_cards(bench, rows, inputs.DESIGN), bench.yardstick)
    press = partial(bench.cold, "build", "--for", "press")
    bench.row("Those, for a press", press, bench.yardstick, runs=1)


@case
def records(bench: Bench) -> None:
    inputs.write_rows(bench.folder / "team.csv", inputs.characters(60))
    bench.write("team.pack.yaml", "game: recon\naids: {team: {make: record-sheet, from: team.csv}}")
    bench.row("60 record sheets", partial(bench.cold, "build"), bench.yardstick)


@case
def tables(bench: Bench) -> None:
    bench.write("long.pack.yaml", "tables: [long.yaml]\naids: {long: {make: table-sheet}}")
    bench.write("long.yaml", inputs.long_table(1_000))
    short = bench.row("A table of 1,000 rows", partial(bench.cold, "build"))
    bench.write("long.yaml", inputs.long_table(10_000))
    bench.row("Of 10,000 rows (share of that)", partial(bench.cold, "build"), short, runs=1)
    bench.row("Its `odds`", partial(bench.cold, "odds", "long", "--tables", "long.yaml"))


@case
def chart_card(bench: Bench) -> None:
    pack = str(ROOT / "examples/charts/chart-card.pack.yaml")
    build = partial(bench.cold, "build", pack, "-o", "card")
    bench.row("The two-sided chart card", build, bench.yardstick)


@case
def samples(bench: Bench) -> None:
    bench.row("The Recon sample", partial(bench.cold, "build", "recon"), bench.yardstick)
    bench.row("Again, nothing changed", partial(bench.warm, "build", "recon"), bench.yardstick)
    every = partial(bench.cold, "build", str(ROOT / "tables"))
    bench.row("All five samples", every, bench.yardstick)


@case
def forecast(bench: Bench) -> None:
    bench.row("A forecast of 1,000 fights", partial(forecast_fights, bench, 1_000), bench.yardstick)


@case
def maps(bench: Bench) -> None:
    for places in (100, 400):
        bench.write("map.pack.yaml", inputs.rolled_map(places))
        name = f"A 50 x 50 map with {places} places and rolled roads"
        bench.row(name, partial(bench.cold, "build"), bench.yardstick)


@case
def commands(bench: Bench) -> None:
    for call in ("--help", "roll t2k/special-weapon"):
        bench.row(f"`playaid {call}`", partial(bench.cold, *call.split()), bench.yardstick)
    check = partial(bench.cold, "check", str(ROOT / "tables"))
    bench.row("`playaid check tables`", check, bench.yardstick)


@case
def features(bench: Bench) -> None:
    time_features(bench)


@case
def no_subset(bench: Bench) -> None:
    bench.write("sitecustomize.py", NO_SUBSET)
    usual = bench.environment
    bench.environment = usual | {"PYTHONPATH": str(bench.folder)}
    plain = bench.time_yardstick(540, ", without harfbuzz-subset")
    bench.row("540 plain cards (share of that)", _write_cards(bench, card_rows(540)), plain)
    bench.environment = usual
