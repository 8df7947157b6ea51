"""Every other feature, small and at ten times the size: each a pack or a file, and a command."""

import sys
from collections.abc import Callable
from functools import partial

from benchmark import inputs
from benchmark.bench import Bench
from benchmark.measure import Measured, measure

# The name of each pack, its small size, and its text for a size.
_PACKS: list[tuple[str, int, Callable[[int], str]]] = [
    ("figures of a Recon squad", 15, lambda n: _aid("recon", f"squad, size: {n}")),
    ("Recon contacts", 9, lambda n: _aid("recon", f"deck, count: {n}")),
    ("Corps cards, with odds", 9, lambda n: _aid("corps", f"deck, count: {n}")),
    ("FIMP cards", 9, lambda n: _aid("fimp", f"deck, count: {n}")),
    ("Rapid Fire teams", 9, lambda n: _aid("rapid-fire", f"squad, size: {n}")),
    ("hexes of a map", 48, lambda n: _aid("t2k", f"map, size: {_hexes(n)}")),
    ("km of a journey", 40, lambda n: _aid("t2k", f"journey, legs: [{{km: {n}, terrain: open}}]")),
    ("tokens", 40, lambda n: _aid("recon", f"tokens, count: {n}")),
    ("chapters of a booklet", 4, lambda n: _booklet(n)),
    ("tables of a screen", 3, lambda n: _screen(n)),
    ("cards with their box", 9, lambda n: _aid("t2k", f"deck, count: {n}") + "  b: {make: box}"),
    ("charts", 4, inputs.charts),
]
_OUTPUTS = """
outputs:
  a4: {paper: a4}
  letter: {paper: letter}
  screen: {for: digital}
"""
_BY_API = "import playaid; playaid.load_pack('p.pack.yaml').build('api')"
_FIREFIGHT = "size=3 combat=10 stamina=19 esprit=9 enemies=6 enemy_combat=9 enemy_stamina=8"


def time_features(bench: Bench) -> None:
    for name, size, text in _PACKS:
        _twice(bench, name, size, partial(_build, bench, text))
    for target in ("press", "images", "tts", "digital"):
        _twice(bench, f"cards for {target}", 9, partial(_export, bench, target))
    for name, size, run in (
        ("cards of any game's deck", 9, _any_deck),
        ("cards in three outputs, `--all`", 9, _all_outputs),
        ("characters, `new`", 4, _new),
        ("characters, `next --evening`", 4, _next_evening),
        ("cards, by the API", 9, _by_api),
        ("cards, `diff`", 18, _diff),
        ("cards, `keep`", 18, _keep),
        ("characters, `next`", 6, _next),
        ("rows, `import`", 1_000, _import),
        ("rows, `check`", 1_000, _check),
        ("dice, `odds`", 10, lambda bench, n: bench.cold("odds", f"{n}d10")),
        ("rolls", 300, lambda bench, n: bench.cold("roll", "t2k/special-weapon", "-n", str(n))),
        ("plays, `forecast`", 100, forecast_fights),
    ):
        _twice(bench, name, size, partial(run, bench))


def _twice(bench: Bench, name: str, size: int, run: Callable[[int], Measured]) -> None:
    for count in (size, 10 * size):
        bench.new_folder()
        bench.row(f"{count:,} {name}", partial(run, count), bench.yardstick, runs=1)


def _aid(game: str, keys: str) -> str:
    return f"game: {game}\nseed: ash\naids:\n  a: {{make: {keys}}}\n"


def _hexes(count: int) -> str:
    rows = round((count * 3 / 4) ** 0.5)
    return f"{round(count / rows)}x{rows}"


def _booklet(chapters: int) -> str:
    texts = (row["text"] for row in inputs.card_rows(chapters, words=300))
    blocks = "".join(f"      - {{heading: Part {n}, text: {t}}}\n" for n, t in enumerate(texts))
    return f"print: {{booklet: true}}\naids:\n  a:\n    make: sheet\n    blocks:\n{blocks}"


def _screen(tables: int) -> str:
    blocks = (f"{{heading: Part {n}, list: [North, South, East]}}" for n in range(tables))
    return f"aids:\n  a: {{make: screen, blocks: [{', '.join(blocks)}]}}"


def _write_deck(bench: Bench, count: int) -> None:
    bench.write("p.pack.yaml", _aid("recon", f"deck, count: {count}"))


def _build(bench: Bench, text: Callable[[int], str], size: int) -> Measured:
    bench.write("p.pack.yaml", text(size))
    return bench.cold("build")


def _export(bench: Bench, target: str, count: int) -> Measured:
    inputs.write_rows(bench.folder / "cards.csv", inputs.card_rows(count))
    bench.write("p.pack.yaml", inputs.CARDS)
    return bench.cold("build", "--for", target)


def _any_deck(bench: Bench, count: int) -> Measured:
    inputs.write_bestiary(bench.folder, 100)
    deck = f"aids: {{d: {{make: deck, count: {count}}}}}"
    bench.write("p.pack.yaml", f"seed: ash\nbestiary: monsters.json\ntables: [met.csv]\n{deck}")
    return bench.cold("build")


def _all_outputs(bench: Bench, count: int) -> Measured:
    inputs.write_rows(bench.folder / "cards.csv", inputs.card_rows(count))
    bench.write("p.pack.yaml", inputs.CARDS + _OUTPUTS)
    return bench.cold("build", "--all")


def _new(bench: Bench, count: int) -> Measured:
    inputs.write_rows(bench.folder / "team.csv", inputs.characters(count))
    return bench.cold("new", "recon", "week-1", "players=team.csv", "--seed", "ash")


def _next_evening(bench: Bench, count: int) -> Measured:
    _new(bench, count)
    return bench.cold("next", "week-1.pack.yaml", "week-2", "--evening")


def _by_api(bench: Bench, count: int) -> Measured:
    _write_deck(bench, count)
    bench.empty_cache()
    return measure([sys.executable, "-P", "-c", _BY_API], bench.folder, bench.environment)


def _diff(bench: Bench, count: int) -> Measured:
    """With every ninth card changed."""
    bench.write("p.pack.yaml", inputs.CARDS)
    rows = inputs.card_rows(count)
    for folder in ("old", "new"):
        inputs.write_rows(bench.folder / "cards.csv", rows)
        bench.cold("build", "-o", folder)
        rows[::9] = [row | {"Move": 99} for row in rows[::9]]
    return bench.cold("diff", "old", "new", "-o", "report")


def _keep(bench: Bench, count: int) -> Measured:
    _write_deck(bench, count)
    return bench.cold("keep", "p.pack.yaml", "a")


def _next(bench: Bench, count: int) -> Measured:
    inputs.write_rows(bench.folder / "team.csv", inputs.characters(count))
    bench.write("p.pack.yaml", _aid("recon", "record-sheet, from: team.csv"))
    return bench.cold("next", "p.pack.yaml", "week-2")


def _import(bench: Bench, count: int) -> Measured:
    rows = ({"Weight": row.pop("Cost")} | row for row in inputs.card_rows(count))
    inputs.write_rows(bench.folder / "t.csv", rows)
    return bench.cold("import", "t.csv")


def _check(bench: Bench, count: int) -> Measured:
    bench.write("long.yaml", inputs.long_table(count))
    return bench.cold("check", "long.yaml")


def forecast_fights(bench: Bench, plays: int) -> Measured:
    return bench.cold("forecast", "corps/firefight", *_FIREFIGHT.split(), "--plays", str(plays))
