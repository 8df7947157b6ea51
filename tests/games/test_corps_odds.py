"""The Corps' exact odds, against the article's figures and against counting every throw."""

import random
import shutil
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from playaid.model.values import Record
from playaid.rules.context import Call
from playaid.rules.rollers import RollPath, Seeded
from playaid.rules.rule_engine import RuleEngine
from playaid.services.finding_packs import game_folder
from playaid.services.loading import open_pack
from tests.tools import odds, rolled, words, write_pack

WAYS = Counter(a + b for a in range(1, 7) for b in range(1, 7))


def throws(figures):
    """Every way that these figures' 2d6 can fall, with its chance."""
    for totals in product(WAYS, repeat=figures):
        ways = 1
        for total in totals:
            ways *= WAYS[total]
        yield totals, Fraction(ways, 36**figures)


def outcome(ours, theirs):
    return "win" if max(ours) > max(theirs) else "tie" if max(ours) == max(theirs) else "lose"


def counted(skills, enemy_skills, judge=outcome):
    found = Counter()
    for dice, chance in throws(len(skills) + len(enemy_skills)):
        totals = [die + skill for die, skill in zip(dice, skills + enemy_skills, strict=True)]
        found[judge(totals[: len(skills)], totals[len(skills) :])] += chance
    return dict(found)


def hits_one_by_one(ours, theirs):
    """The ruling as a referee would apply it: (winner's total, loser's total) for each hit."""
    if max(ours) == max(theirs):
        return []
    winners, losers = (ours, theirs) if max(ours) > max(theirs) else (theirs, ours)
    unhit, hits = list(losers), []
    for total in sorted(winners, reverse=True):
        if fresh := [other for other in unhit if other < total]:
            unhit.remove(max(fresh))
        if beaten := fresh or [other for other in losers if other < total]:
            hits.append((total, max(beaten)))
    return hits


def open_engine(folder, **options):
    keys = {"game": "corps", "options": options, "aids": {"a": {"make": "squad"}}}
    pack = open_pack(write_pack(folder, **keys))
    return RuleEngine(pack.game, pack.options)


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    return open_engine(tmp_path_factory.mktemp("corps"))


def exact(engine, rule, result="outcome", **inputs):
    found = Counter()
    for results, chance in engine.odds(Call(rule, Record(inputs))):
        found[results[result]] += chance
    return dict(found)


def test_combat_10_beats_combat_8():
    assert odds("corps/duel", skill=10, enemy_skill=8)["outcome"]["win"] == Fraction(287, 432)


@pytest.mark.parametrize(
    ("esprit", "passes"), [(9, Fraction(5, 6)), (12, 1), (2, Fraction(1, 36)), (1, 0), (0, 0)]
)
def test_esprit_checks_roll_at_or_under(esprit, passes):
    assert odds("corps/esprit", esprit=esprit)["passes"].get("true", 0) == passes


def test_the_mountain_trail_opposed_and_flat(engine, tmp_path):
    trail = {"tactical": 10, "difficulty": 16}
    assert exact(engine, "tactical", **trail)["win"] == Fraction(35, 1296)
    flat = exact(open_engine(tmp_path, tactical_test="flat"), "tactical", **trail)
    assert flat == {"win": Fraction(13, 18), "lose": Fraction(5, 18)}


@pytest.mark.parametrize(
    ("rating", "low", "high"),
    [("combat", 9, 14), ("hand-to-hand", 9, 14), ("tactical", 9, 14), ("stamina", 16, 26)],
)
def test_a_bonus_may_pass_the_dice_but_never_goes_to_esprit(engine, rating, low, high):
    assert set(exact(engine, "rating", "score", rating=rating, bonus=2)) == {*range(low, high + 1)}
    assert set(exact(engine, "rating", "score", rating="esprit", bonus=2)) == {*range(7, 13)}


@pytest.mark.parametrize("seed", range(8))
def test_opposed_odds_agree_with_counting(engine, seed):
    pick = random.Random(seed).randint
    skill, enemy, size = pick(5, 14), pick(5, 16), pick(1, 2)
    enemies = pick(1, 4 - size)
    duel = counted([skill], [enemy])
    assert exact(engine, "duel", skill=skill, enemy_skill=enemy) == duel
    assert exact(engine, "tactical", tactical=skill, difficulty=enemy) == duel
    foes = {"skill": skill, "enemies": enemies, "enemy_skill": enemy}
    assert exact(engine, "group", size=size, **foes) == counted([skill] * size, [enemy] * enemies)

    def taken(ours, theirs):
        return len(hits_one_by_one(ours, theirs)) if outcome(ours, theirs) == "lose" else 0

    assert exact(engine, "outnumbered", "hits", **foes) == counted(
        [skill], [enemy] * enemies, taken
    )
    ours, theirs = [pick(7, 14) for _ in range(size)], [pick(6, 12) for _ in range(enemies)]
    mixed = exact(engine, "mixed-group", skills=tuple(ours), enemy_skills=tuple(theirs))
    assert mixed == counted(ours, theirs)


def test_ten_against_ten_is_exact():
    def best_at_most(total):
        return Fraction(sum(ways for roll, ways in WAYS.items() if roll <= total), 36) ** 10

    win = sum((best_at_most(n) - best_at_most(n - 1)) * best_at_most(n + 1) for n in WAYS)
    found = odds("corps/group", size=10, skill=10, enemies=10, enemy_skill=8)
    assert found["outcome"]["win"] == win


def test_a_second_chance_agrees_with_counting(engine):
    passes, loses_again = Fraction(30, 36), Fraction(15, 36)  # 9 or less; then 6 or less
    found = exact(engine, "second-chance", "suffered", skill=10, against=17, esprit=9, harm=5)
    assert found == {10: 1 - passes, 5: passes * loses_again, 0: passes * (1 - loses_again)}


def test_hits_fall_as_the_ruling_says(engine):
    exchange = engine.game.rollable("exchange")
    for seed in range(400):
        pick = random.Random(seed).randint
        sides = {
            side: tuple(pick(7, 12) for _ in range(pick(1, 7)))
            for side in ("skills", "enemy_skills")
        }
        fight = engine.roll(exchange, sides, Seeded(str(seed)), RollPath())
        assert fight["outcome"] == outcome(fight["ours"], fight["theirs"])
        hits = [(hit["by"], hit["target"]) for hit in fight["hits"]]
        assert hits == hits_one_by_one(fight["ours"], fight["theirs"])


def test_one_changed_value_reaches_the_rolls_and_the_page(tmp_path):
    game = shutil.copytree(game_folder("corps"), tmp_path / "mine") / "game.yaml"
    text = game.read_text(encoding="utf-8").replace("esprit_dice: 1d6+6", "esprit_dice: 1d3+2")
    game.write_text(text, encoding="utf-8")
    aids = {"team": {"make": "record-sheet", "rolled": True, "count": 40}}
    made = rolled(tmp_path, game="mine", aids=aids | {"rules": {"make": "reference-sheet"}})
    assert {pc["esprit"] for pc in made.rolled["team"]["team"]} == {3, 4, 5}
    assert "Esprit de Corps 1d3+2" in words(made.document.aids[1])
