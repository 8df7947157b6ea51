"""Stored packs must roll the same on every machine, Python and release."""

import hashlib

from playaid.model.rolls.dice import parse_dice
from playaid.rules.rollers import RollPath, Seeded
from tests.tools import rolled


def dice_for(seed, path, count, sides):
    """The documented scheme, worked out apart from the code."""
    noise = hashlib.shake_256(f"{seed}\0{path}".encode()).digest(8 * count)
    return [int(noise[8 * n : 8 * n + 8].hex(), 16) % sides + 1 for n in range(count)]


def test_a_roll_is_the_hash_of_its_seed_and_path():
    ((total, _),) = Seeded("Quảng Trị").roll(parse_dice("4d6kh3+1"), RollPath("a/b"))
    assert total == sum(sorted(dice_for("Quảng Trị", "a/b", 4, 6))[1:]) + 1


def test_a_figures_path_is_made_of_its_aid_and_steps(tmp_path):
    made = rolled(tmp_path, game="recon", seed="pin", aids={"ford": {"make": "squad", "reroll": 2}})
    agilities = [man["agility"] for man in made.rolled["ford"]["sides"][0]["figures"]]
    paths = [f"ford~2/sides/1/_unit/_men/{n}/agility/$0" for n in range(1, 10)]
    assert agilities == [sum(dice_for("pin", path, 4, 20)) + 16 for path in paths]
