"""`playaid keep`, and what a kept file survives."""

from pathlib import Path

import pytest

from playaid.compose.assembly import assemble
from playaid.layout.page_data import plain_data
from playaid.services.loading import open_pack
from tests.compose.watch_game import assembled, watch
from tests.tools import rolled, run, write, write_pack

STORED = Path(__file__).parent / "stored"
PATROL = {"make": "patrol"}
OTHER_NAMES = "[Ivy, Jon, Kit, Lou, Moe, Nat, Oda, Pim]"


def keep(folder, *numbers):
    result = run("keep", folder / "test.pack.yaml", "a", *numbers)
    assert result.exit_code == 0, result.stderr
    return folder / "test.kept.yaml"


def change(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def pages(made):
    return made.document.aids[0].parts


def notes(folder):
    return run("check", folder / "test.pack.yaml").output


@pytest.mark.parametrize(
    ("aid", "keys"),
    [({}, {"seed": "next"}), ({"reroll": 1}, {}), ({}, {"names": OTHER_NAMES})],
)
def test_a_kept_item_survives_and_the_others_roll(tmp_path, aid, keys):
    before = watch(tmp_path, PATROL)
    keep(tmp_path, 2)
    assert watch(tmp_path, PATROL) == before
    after = watch(tmp_path, PATROL | aid, **keys)
    assert (after["guards"][1], after["purses"][1]) == (before["guards"][1], before["purses"][1])
    assert after["guards"][0] != before["guards"][0]


@pytest.mark.parametrize("make", ["patrol", "posts", "gate"])
def test_a_whole_aid_prints_the_same_under_any_seed(tmp_path, make):
    before = assembled(tmp_path, {"make": make})
    keep(tmp_path)
    for seed in "xyz":
        after = assembled(tmp_path, {"make": make}, names=OTHER_NAMES, seed=seed)
        assert (pages(after), after.rolled, after.notes) == (pages(before), before.rolled, [])


@pytest.mark.parametrize("game", ["recon", "corps", "rapid-fire", "fimp", "t2k"])
@pytest.mark.parametrize("make", ["squad", "deck"])
def test_every_game_keeps_its_aids(tmp_path, game, make):
    aids = {"a": {"make": make}}
    before = rolled(tmp_path, game=game, aids=aids)
    keep(tmp_path)
    after = rolled(tmp_path, game=game, seed="another", aids=aids)
    assert (pages(after), after.notes) == (pages(before), before.notes)


def test_no_other_item_draws_what_a_kept_one_has(tmp_path):
    watch(tmp_path, PATROL | {"size": 8})
    keep(tmp_path, 2, 7)
    for seed in range(10):
        guards = watch(tmp_path, PATROL | {"size": 8}, seed=f"s{seed}")["guards"]
        assert len({guard["name"] for guard in guards}) == 8


def test_a_person_can_change_the_file_and_keeping_more_leaves_their_words(tmp_path):
    name = watch(tmp_path, PATROL)["guards"][1]["name"]
    file = keep(tmp_path, 2)
    change(file, f"name: {name}", "name: Old Tư  # the one with the scar")
    keep(tmp_path, 1, 2)
    assert "# the one with the scar" in file.read_text(encoding="utf-8")
    assert watch(tmp_path, PATROL, seed="next")["guards"][1]["name"] == "Old Tư"
    assert file.read_text(encoding="utf-8").count("item: 2") == 1


def test_a_number_that_a_person_puts_in_quotes_is_still_a_number(tmp_path):
    level = watch(tmp_path, PATROL)["guards"][0]["level"]
    change(keep(tmp_path, 1), f"level: {level}", "level: '25'")
    assert watch(tmp_path, PATROL)["order"][0]["level"] == 25


def test_a_kept_value_that_the_game_cannot_take_is_reported_in_the_kept_file(tmp_path):
    watch(tmp_path, {"make": "posts"})
    change(keep(tmp_path, 2), "lock: Iron", "lock: Wand")
    assert "test.kept.yaml:6:3: this entry does not fit the game" in notes(tmp_path)


def test_what_depends_on_an_edit_of_a_kept_item_follows_it(tmp_path):
    before = watch(tmp_path, PATROL)["guards"][1]
    keep(tmp_path, 2)
    edited = PATROL | {"edit": {2: {"level": 20}}}
    wanted = before | {"level": 20, "hits": 40 + before["luck"]}
    assert watch(tmp_path, edited, seed="next")["guards"][1] == wanted
    keep(tmp_path, 2)
    assert watch(tmp_path, PATROL, seed="later")["guards"][1] == wanted


def test_a_kept_item_follows_its_row_in_the_roster(tmp_path):
    aid = {"make": "recruits", "from": [{"name": "Ann", "rank": 1}]}
    luck = watch(tmp_path, aid)["men"][0]["luck"]
    keep(tmp_path)
    aid["from"] = [{"name": "Anne", "rank": 3}]
    assert watch(tmp_path, aid, seed="next")["men"] == [{"name": "Anne", "luck": luck, "pay": 30}]


def test_a_kept_card_outlives_its_row_and_an_added_situation(tmp_path):
    aids = {"a": {"make": "deck"}}
    before = rolled(tmp_path, game="t2k", aids=aids).rolled["a"]["cards"]
    keep(tmp_path)
    write(
        tmp_path / "mine.yaml",
        """
        tables:
          situations:
            extend: true
            rows: [{group: any, terrain: any, stance: plain, doing: Mending a kite.}]
        """,
    )
    assert (
        rolled(tmp_path, game="t2k", tables=["mine.yaml"], aids=aids).rolled["a"]["cards"] == before
    )


def test_the_build_says_what_of_the_kept_file_has_no_effect(tmp_path):
    watch(tmp_path, PATROL)
    change(keep(tmp_path, 1, 4), "luck:", "lcuk:")
    watch(tmp_path, PATROL | {"size": 3, "reroll": {1: 1}})
    for words in (
        "item 4 does not print, as the aid has 3 items",
        "item 1 is kept, so `reroll` leaves it",
        "passed over `lcuk`",
        "`size` of `a` changed after this was kept",
    ):
        assert words in notes(tmp_path)
    watch(tmp_path, {"make": "gate"})
    assert "the pack has no patrol called `a`" in notes(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "words"), [(["a", 9], "has 4 items, and no item 9"), (["b"], "has no aid `b`")]
)
def test_a_wrong_call_writes_nothing(tmp_path, arguments, words):
    watch(tmp_path, PATROL)
    result = run("keep", tmp_path / "test.pack.yaml", *arguments)
    assert (result.exit_code, words in result.stderr) == (2, True)
    assert not (tmp_path / "test.kept.yaml").exists()


def test_text_that_looks_like_something_else_comes_back_as_text(tmp_path):
    rows = ["07", "12", "1/2", "null", "true", "+1", "a: b #c", "- x", "Łódź\n\nsecond", " 'q' "]
    write_pack(tmp_path, name="odd", tables={"odd": {"rows": rows}})
    (tmp_path / "odd.pack.yaml").rename(tmp_path / "odd.yaml")
    aids = {"a": {"make": "rolled-cards", "count": len(rows), "repeats": False}}
    path = write_pack(tmp_path, tables=["odd.yaml"], aids=aids)
    before = assemble(open_pack(path))
    keep(tmp_path)
    after = assemble(open_pack(path), seed="next")
    assert after.rolled == before.rolled
    assert plain_data(pages(after)) == plain_data(pages(before))


@pytest.mark.parametrize("path", sorted(STORED.glob("*.pack.yaml")), ids=lambda path: path.name)
def test_a_kept_file_of_format_1_still_holds_under_any_seed(path):
    """These files stay as they were written. Renaming a game's step needs a migration of them."""
    one, other = (assemble(open_pack(path), seed=seed) for seed in ("one", "other"))
    assert [aid.parts for aid in one.document.aids] == [aid.parts for aid in other.document.aids]
    assert one.notes == []
