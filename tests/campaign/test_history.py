"""Rows that earlier sessions drew, and rows that later revisions add."""

from collections import Counter

import pytest
import yaml

from playaid.compose.assembly import assemble
from playaid.services.loading import open_pack
from tests.tools import run, write, write_pack

OLD, NEW = [f"Old scene {n}" for n in range(1, 9)], ["New scene 1", "New scene 2"]


def start(folder, aids, **keys):
    scenes = {"rows": OLD, "revisions": {2: NEW}}
    write(folder / "scenes.yaml", yaml.safe_dump({"tables": {"scenes": scenes}}))
    return write_pack(folder, "week1", tables=["scenes.yaml"], aids=aids, **keys)


def weeks(first, count):
    """Yield what each week rolls, making the next only when it is asked for."""
    for week in range(1, count + 1):
        pack = first.with_name(f"week{week}.pack.yaml")
        if week > 1:
            result = run("next", pack.with_name(f"week{week - 1}.pack.yaml"), f"week{week}")
            assert result.exit_code == 0, result.stderr
        yield assemble(open_pack(pack)).rolled


def cards(count, **keys):
    return {"make": "rolled-cards", "count": count, "repeats": False} | keys


def results(aid):
    return [roll["result"] for roll in aid["rolls"]]


def test_unused_rows_come_first_and_then_those_drawn_longest_ago(tmp_path):
    last = dict.fromkeys(OLD + NEW, 0)
    for week, rolled in enumerate(weeks(start(tmp_path, {"a": cards(3)}, revision=2), 7), 1):
        drawn = results(rolled["a"])
        assert len(set(drawn)) == 3
        assert sorted(last[row] for row in drawn) == sorted(last.values())[:3]
        last |= dict.fromkeys(drawn, week)


def test_a_pack_has_the_rows_of_its_revision_only(tmp_path):
    one, two = weeks(start(tmp_path, {"a": cards(8)}), 2)
    assert sorted(results(one["a"])) == OLD
    assert set(NEW) < set(results(two["a"]))
    write(tmp_path / "scenes.yaml", yaml.safe_dump({"tables": {"scenes": {"rows": OLD}}}))
    assert assemble(open_pack(tmp_path / "week1.pack.yaml")).rolled == one


def test_an_aid_with_its_own_seed_rolls_as_in_its_first_session(tmp_path):
    aids = {"a": cards(2), "same": cards(4, seed="fixed")}
    one, two, three = weeks(start(tmp_path, aids), 3)
    assert one["same"] == two["same"] == three["same"]
    assert not {*results(one["same"]), *results(one["a"])} & {*results(two["a"])}


def test_a_row_is_known_after_the_table_is_sorted_and_a_reroll_avoids_it_too(tmp_path):
    one, _ = weeks(start(tmp_path, {"a": cards(4)}), 2)
    scenes = {"rows": OLD[::-1], "revisions": {2: NEW}}
    write(tmp_path / "scenes.yaml", yaml.safe_dump({"tables": {"scenes": scenes}}))
    second = tmp_path / "week2.pack.yaml"
    write(second, second.read_text() + "    reroll: {1: 1}\n")
    assert not {*results(one["a"])} & {*results(assemble(open_pack(second)).rolled["a"])}


def test_rows_that_share_their_longest_cell_are_told_apart(tmp_path):
    rows = [[name, "Asleep in a ruined mill"] for name in ("Imp", "Elf", "Orc", "Rat")]
    first = start(tmp_path, {"a": cards(1)})
    scenes = {"columns": ["who", "doing"], "rows": rows}
    write(tmp_path / "scenes.yaml", yaml.safe_dump({"tables": {"scenes": scenes}}))
    assert len({results(week["a"])[0]["who"] for week in weeks(first, 4)}) == 4


@pytest.mark.parametrize("make", ["deck", "rolled-cards"])
def test_a_deck_of_any_table_with_even_chances_brings_new_rows(tmp_path, make):
    first = start(tmp_path, {"a": {"make": make, "count": 3}}, revision=2)
    one, two, three = (
        [
            one.get("result") or one["encounter"]
            for one in aid["a"].get("rolls") or aid["a"]["cards"]
        ]
        for aid in weeks(first, 3)
    )
    assert len({*one, *two, *three}) == len({*one}) + 6


def test_a_corps_mission_has_new_orders_each_week(tmp_path):
    first = write_pack(tmp_path, "week1", game="corps", aids={"a": {"make": "mission"}})
    assert len({words for week in weeks(first, 4) for words in week["a"]["orders"].values()}) == 8


@pytest.mark.parametrize(
    ("game", "cards", "scene"),
    [
        ("recon", "contacts", lambda card: card["situation"]),
        ("rapid-fire", "contacts", lambda card: card["situation"]),
        ("fimp", "arrivals", lambda card: card["situation"]),
        ("corps", "cards", lambda card: card["situation"] or {"doing": card["obstacle"]["about"]}),
        ("t2k", "cards", lambda card: card["group"] or card["wayside"] or card["animals"]),
    ],
)
def test_a_games_deck_repeats_no_situation_in_four_weeks(tmp_path, game, cards, scene):
    first = write_pack(tmp_path, "week1", game=game, aids={"deck": {"make": "deck"}})
    seen = Counter(scene(card)["doing"] for week in weeks(first, 4) for card in week["deck"][cards])
    assert (seen.total(), max(seen.values())) == (72, 1)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"revision": 3}, "this game's tables have no revision 3"),
        ({"history": "lost.history.yaml"}, "no file called `lost.history.yaml`"),
    ],
)
def test_a_wrong_key_is_refused_at_its_line(tmp_path, keys, message):
    result = run("check", start(tmp_path, {"a": cards(1)}, **keys))
    assert result.exit_code == 1 and message in result.stderr
    assert "week1.pack.yaml:" in result.stderr


def test_a_table_with_dice_takes_no_revisions(tmp_path):
    table = "tables:\n  sky: {roll: d2, rows: [Rain, Sun], revisions: {2: [Fog]}}"
    result = run("check", write(tmp_path / "sky.yaml", table))
    assert result.exit_code == 1 and "`revisions` adds a list of rows" in result.stderr
