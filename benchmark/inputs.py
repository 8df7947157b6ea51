"""The files that the cases build. Each is the same from one run to the next."""

import csv
import itertools
import json
import random
import shutil
from collections.abc import Iterable
from pathlib import Path

from PIL import Image

FIGURES = ("Move", "Attack", "Defence", "Range", "Morale", "Cost")
_WORDS = """hold the ridge until dawn then fall back across river under smoke and cover flank with
two guns while scouts mark every crossing for supply column that follows behind"""
EXAMPLE = Path(__file__).parent.parent / "examples/publisher"
TYPES = ("Find", "Peril", "Guide")
CARDS = "aids:\n  cards:\n    make: cards\n    from: cards.csv"
DESIGN = """
    front:
      art: {image: $(image), box: full}
      frame: {image: "frames/$(type).png", box: full}
      title: {text: $(title), box: [6, 4.6, 40, 8], size: 13, style: heavy, colour: white}
      cost: {text: $(cost), box: [49, 4, 10, 10], size: 16, fill: white, corners: round}
      figures: {text: "$(move) $(attack) $(defence) $(range) $(morale)", box: [7, 61, 50, 5]}
      text: {text: $(text), box: [7, 67, 50, 15]}
    back:
      art: {image: "backs/$(type).jpg", box: full}
"""

Row = dict[str, str | int]


def prose(dice: random.Random, words: int) -> str:
    return " ".join(dice.choices(_WORDS.split(), k=words)).capitalize() + "."


def card_rows(count: int, words: int = 20, long_figures: bool = False) -> list[Row]:
    """A title, six figures and some text for each card. No two are alike."""
    dice = random.Random(1)
    rows: list[Row] = []
    for number in range(1, count + 1):
        text = prose(dice, words)
        figures: Row = {name: dice.randint(1, 20) for name in FIGURES}
        if long_figures:
            figures = {name: f"{value} in rough going" for name, value in figures.items()}
        rows.append({"title": f"Company {number}", **figures, "text": text})
    return rows


def write_rows(path: Path, rows: Iterable[Row]) -> None:
    first, *rest = rows
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(first))
        writer.writeheader()
        writer.writerows([first, *rest])


def write_bestiary(folder: Path, count: int) -> None:
    """Write monsters.json in the shape of the 5e data, and met.csv, a d20 table that names some."""
    dice, words = random.Random(1), sorted({*_WORDS.split()})
    names = [f"{a} {b} {c}beast".title() for a, b, c in itertools.permutations(words[:16], 3)]
    monsters = [_monster(name, dice) for name in names[:count]]
    (folder / "monsters.json").write_text(json.dumps(monsters), encoding="utf-8")
    met = enumerate(dice.sample(names[:count], 20), 1)
    write_rows(folder / "met.csv", ({"d20": n, "Encounter": f"1d6 {name}s"} for n, name in met))


def _monster(name: str, dice: random.Random) -> dict[str, object]:
    level = dice.randint(1, 12)
    attack = f"Melee Weapon Attack: +{level} to hit, reach 5 ft., one target. Hit: 7 (2d6) damage."
    scores = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
    return {
        "name": name,
        "size": "Medium",
        "armor_class": [{"type": "natural", "value": 10 + level // 2}],
        "hit_points": 11 * level,
        "hit_points_roll": f"{2 * level}d8+{2 * level}",
        "speed": {"walk": "30 ft."},
        **{score: dice.randint(3, 18) for score in scores},
        "challenge_rating": level,
        "xp": 100 * level,
        "special_abilities": [{"name": "Wary", "desc": prose(dice, 5 * level)}],
        "actions": [{"name": weapon, "desc": attack} for weapon in ("Bite", "Claw")],
    }


def with_pictures(folder: Path, rows: list[Row]) -> list[Row]:
    """The rows with a type and a picture each: the example's art, no two cropped alike."""
    for name in ("frames", "backs"):
        shutil.copytree(EXAMPLE / name, folder / name, dirs_exist_ok=True)
    (folder / "art").mkdir(exist_ok=True)
    sources = sorted((EXAMPLE / "art").iterdir())
    for number in range(len(rows)):
        inset, source = divmod(number, len(sources))
        with Image.open(sources[source]) as picture:
            box = (inset, inset, picture.width, picture.height)
            picture.resize(picture.size, box=box).save(folder / f"art/{number}.jpg", quality=85)
    return [row | {"type": TYPES[n % 3], "image": f"art/{n}.jpg"} for n, row in enumerate(rows)]


def long_table(count: int) -> str:
    """A tables file with one table, `long`, whose rows are of mixed lengths."""
    dice = random.Random(2)
    rows = (
        f"Thing {n}, with $(1d4) parts. {prose(dice, dice.randint(1, 9))}" for n in range(count)
    )
    return "tables:\n  long:\n    rows:\n" + "".join(f"      - {row}\n" for row in rows)


def characters(count: int) -> list[Row]:
    """A Recon roster. Every third character's ratings are left to be rolled."""
    dice = random.Random(3)
    return [
        {
            "name": f"Pfc. {dice.choice(_WORDS.split()).title()} {number}",
            "role": dice.choice(["Point", "Radio", "Medic", "Grenadier"]),
            "weapon": dice.choice(["M16", "CAR-15", "Shotgun"]),
            "cuf": dice.randint(3, 9) if number % 3 else "",
            "agility": dice.randint(30, 95) if number % 3 else "",
            "firefights": dice.randint(0, 9),
        }
        for number in range(1, count + 1)
    ]


def encounter_deck(count: int, seed: str, rerolled: int = 0) -> str:
    """A Twilight 2000 pack of one deck with rosters, in which card `rerolled` is rolled again."""
    reroll = f", reroll: {{{rerolled}: 1}}" if rerolled else ""
    return f"game: t2k\nseed: {seed}\naids:\n  road: {{make: deck, count: {count}{reroll}}}\n"


def rolled_map(places: int) -> str:
    """A pack of one 50 x 50 map on A1, whose ground, roads and places' cells are all rolled."""
    listed = ", ".join(f"{{name: P{number}, icon: village}}" for number in range(places))
    keys = f"size: 50x50, roll: {{open: 8, woods: 5, hills: 3}}, roads: roll, places: [{listed}]"
    sheet = f"{{make: sheet, blocks: [{{map: {{{keys}}}}}]}}"
    return f"seed: ash\nprint: {{paper: 594x841mm}}\naids: {{land: {sheet}}}\n"


def charts(count: int) -> str:
    """A pack of one sheet of charts, each with a spanning head and eight rows."""
    dice, blocks = random.Random(4), []
    for number in range(1, count + 1):
        rows = [[f"Ground {row}", *map(str, dice.choices(range(1, 7), k=3))] for row in range(8)]
        grid = [["Terrain", "Cost", "<", "<"], ["^", "Foot", "Horse", "Guns"], *rows]
        blocks.append({"heading": f"Chart {number}", "heads": 2, "grid": grid})
    return f"aids:\n  charts: {json.dumps({'make': 'sheet', 'blocks': blocks})}\n"
