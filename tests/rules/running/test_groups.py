"""A table's words become a group of the bestiary's monsters."""

import random
import re

import pytest

from playaid.model.bestiary import Bestiary, HitPoints, Monster
from playaid.positions import NOWHERE
from playaid.rules.running.groups import count_of, near_name, read_group
from playaid.services.loading import open_pack
from tests.tools import page_texts, run, write

NAMES = (
    "Goblin;Goblin Boss;Cave Wolf;Miner's Ghost;Rock Worm;Orc;Ox;Thief;Lizard Man;Man-at-arms;"
    "Bear, Polar;Harpy;Bandits;Dragon;Cyclops;Two-Headed Dog;Fungus"
)
BESTIARY = Bestiary(
    Monster(name, NOWHERE, HitPoints(), "0 (2d6)" * (name == "Harpy"), None)
    for name in NAMES.split(";")
)


def members(group):
    return "; ".join(
        f"{getattr(m.number, 'text', m.number)} {m.monster.name}" for m in group.members
    )


@pytest.mark.parametrize(
    ("text", "expected", "rest"),
    [
        ("1d4+1 cave wolves", "1d4+1 Cave Wolf", ""),
        ("2 Miner’s Ghosts and a Rock Worm", "2 Miner's Ghost; 1 Rock Worm", ""),
        ("Goblin (2d4)", "2d4 Goblin", ""),
        ("2-8 ORCS", "2d4 Orc", ""),
        ("A pair of oxen", "2 Ox", ""),
        ("three thieves, 2 lizard men & 4 men-at-arms", "3 Thief; 2 Lizard Man; 4 Man-at-arms", ""),
        ("3 goblins arguing over a boot", "3 Goblin", "arguing over a boot"),
        ("d6 goblins led by a goblin boss", "d6 Goblin; 1 Goblin Boss", ""),
        ("Goblins x3, 2x orc", "3 Goblin; 2 Orc", ""),
        ("**Goblins**: 1d6", "1d6 Goblin", ""),
        ("a polar bear", "1 Bear, Polar", ""),
        ("Harpies", "2d6 Harpy", ""),
        ("a harpy", "1 Harpy", ""),
        ("the harpy", "1 Harpy", ""),
        ("the harpies", "2d6 Harpy", ""),
        ("one bandit", "1 Bandits", ""),
        ("2 cyclopes and 1d3 fungi", "2 Cyclops; 1d3 Fungus", ""),
        ("a two-headed dog", "1 Two-Headed Dog", ""),
        ("a band of 2d6 x 10 orcs", "2d6 x 10 Orc", "a band of"),
        ("3 orcs with 20 gp; the orcs are drunk", "3 Orc", "with 20 gp; the orcs are drunk"),
        ("Rockfall", "", "Rockfall"),
        ("Goblin tracks", "", "Goblin tracks"),
        ("2 dead orcs", "", "2 dead orcs"),
        ("A dragon's shadow", "", "A dragon's shadow"),
    ],
)
def test_words_are_read_as_a_group(text, expected, rest):
    group = read_group(text, BESTIARY)
    assert (members(group), group.rest) == (expected, rest)
    assert not group.doubts


@pytest.mark.parametrize(
    ("text", "expected", "doubt"),
    [
        ("2 frost goblins", "2 Goblin", "`2 frost goblins` is read as `Goblin`"),
        ("2 orc archers", "2 Orc", "`2 orc archers` is read as `Orc`"),
        ("Orc graffiti", "", "taken for a mention"),
        ("an orc and 3 goblns", "1 Orc", "did you mean `Goblin`?"),
        ("an orc and a warg", "1 Orc", "`a warg` is no monster"),
        ("a pack of cave wolves", "1 Cave Wolf", "no number"),
        ("2 orcs or 1 ox", "2 Orc; 1 Ox", "both sides"),
    ],
)
def test_nothing_is_guessed_in_silence(text, expected, doubt):
    group = read_group(text, BESTIARY)
    assert members(group) == expected and doubt in " ".join(group.doubts)


@pytest.mark.parametrize(
    ("typed", "dice"),
    [("1-6", "1d6"), ("2-5", "1d4+1"), ("2–12", "2d6"), ("3 to 18", "3d6"), ("10-100", "10d10")],
)
def test_a_range_is_its_usual_dice(typed, dice):
    assert count_of(typed).text == dice


GAME = """
aids:
  fight:
    steps:
      row: {roll: fen}
      met: {group: row}
    parts:
      - layout: sheet
        blocks:
          - text: "$(met.text) / $(join([f'{f.name}={f.hit_points}' for f in met.figures], ' '))"
          - text: "Armour $(monster(met.kinds[1].name).armour)"
"""


def pack_with(folder, rows, aid="{make: tokens}", game=""):
    write(folder / "b.csv", "Name,HD,AC\nBog imp,1-1,7\nCave wolf,2,6\n")
    write(folder / "fen.yaml", f"tables:\n  fen:\n    {rows}\n")
    text = f"game: {game}\nbestiary: b.csv\ntables: [fen.yaml]\naids: {{a: {aid}}}"
    return write(folder / "t.pack.yaml", text)


def test_check_lists_each_row_that_found_nothing(tmp_path):
    rows = ["$(1d4) bog imps", "a cave wolf", "Rockfall", "2 bog inps", "3 wolves"]
    pack = open_pack(pack_with(tmp_path, "rows:" + "".join(f"\n    - {row}" for row in rows)))
    assert [(n.line, n.message) for n in pack.notes if n.file.endswith("fen.yaml")] == [
        (6, "`Rockfall` names no monster, so it is an event"),
        (7, "`2 bog inps` names no monster, so it is an event; did you mean `Bog imp`?"),
        (8, "`3 wolves` names no monster, so it is an event; did you mean `Cave wolf`?"),
    ]


@pytest.mark.parametrize(
    "rows", ["rows: [1d1+29 bog imps]", "{columns: [Number, Who], rows: [[1d1+29, bog imps]]}"]
)
def test_an_aid_rolls_the_number_and_each_ones_hit_points(tmp_path, rows):
    (tmp_path / "g").mkdir()
    write(tmp_path / "g/game.yaml", GAME)
    pack = pack_with(tmp_path, rows, "{make: fight}", "./g")
    result = run("build", pack, "-o", tmp_path / "out")
    assert result.exit_code == 0, result.stderr
    printed = " ".join(page_texts(tmp_path / "out/t.pdf"))
    points = [int(n) for n in re.findall(r"Bog imp \d+=(\d+)", printed)]
    assert "30 bog imps" in printed and "Armour 7" in printed
    assert len(points) == 30 and {*points} <= {*range(1, 8)} and len({*points}) > 3


def test_any_words_give_a_group_or_an_event():
    pieces = "a|2|2d4|0|2-8|8-2|x3|(|)|,|and|or|orcs|goblin|ox|s|dragon's|pair of|dead|é|’|_|%|½|İ"
    chance = random.Random(1)
    for _ in range(1500):
        text = chance.choice(["", " "]).join(chance.choices(pieces.split("|"), k=5))
        group = read_group(text, BESTIARY)
        assert group.members or group.rest == text
        assert near_name(text, BESTIARY) in (None, *NAMES.split(";"))


@pytest.mark.parametrize(
    ("text", "near"), [("3 lizards", "Lizard Man"), ("Rock slide", None), ("Goblin tracks", None)]
)
def test_an_event_suggests_only_a_monster_that_it_may_mean(text, near):
    assert near_name(text, BESTIARY) == near
