"""`edit`, in a game that has nothing written for it."""

import pytest

from playaid.errors import PlayaidError
from tests.compose.watch_game import watch
from tests.tools import page_texts, run, write, write_pack


def guards(folder, **keys):
    return watch(folder, {"make": "patrol", **keys})


def failure(folder, aid):
    with pytest.raises(PlayaidError) as caught:
        watch(folder, aid)
    return caught.value.problems[0]


def test_an_edit_sets_its_field_and_what_depends_on_it_and_nothing_else(tmp_path):
    before = guards(tmp_path)["guards"]
    after = guards(tmp_path, edit={2: {"name": "Old Tư", "level": 20}})["guards"]
    assert after[1] == before[1] | {"name": "Old Tư", "level": 20, "hits": 40 + before[1]["luck"]}
    assert after[:1] + after[2:] == before[:1] + before[2:]


def test_the_order_follows_an_edit(tmp_path):
    patrol = guards(tmp_path, edit={4: {"level": 20}, 1: {"level": 0}})
    names = [guard["name"] for guard in patrol["guards"]]
    assert [patrol["order"][end]["name"] for end in (0, -1)] == [names[3], names[0]]


@pytest.mark.parametrize("typed", ["Halberd", "halberd"])
def test_a_field_that_holds_a_row_takes_another_row(tmp_path, typed):
    guard = guards(tmp_path, edit={1: {"arms": typed}})["guards"][0]
    assert (guard["arms"], guard["hardest"]) == ({"weapon": "Halberd", "damage": 9}, 18)


def test_a_copied_field_changes_where_it_was_copied_from(tmp_path):
    guard = guards(tmp_path, edit={1: {"damage": 50}})["guards"][0]
    assert (guard["damage"], guard["hardest"]) == (50, 100)


def test_an_edit_wins_over_one_of_what_it_depends_on_in_either_order(tmp_path):
    for fields in ({"hits": 3, "level": 20}, {"level": 20, "hits": 3}):
        guard = guards(tmp_path, edit={1: fields})["guards"][0]
        assert (guard["level"], guard["hits"]) == (20, 3)


def test_an_edit_applies_to_the_re_rolled_item(tmp_path):
    again = guards(tmp_path, reroll={2: 1})["guards"][1]
    edited = guards(tmp_path, reroll={2: 1}, edit={2: {"name": "Ann"}})["guards"][1]
    assert edited == again | {"name": "Ann"}


def test_a_field_from_a_later_step_over_the_items_is_the_items_too(tmp_path):
    purses = guards(tmp_path, edit={3: {"coins": 77}})["purses"]
    assert (purses[2]["coins"], purses[2]["pence"]) == (77, 924)


def test_item_0_is_the_aid(tmp_path):
    patrol = guards(tmp_path, edit={0: {"password": "Swordfish"}})
    assert patrol["reply"] == "SWORDFISH"
    assert patrol["guards"] == guards(tmp_path)["guards"]


def test_a_sorted_list_is_edited_as_it_printed_and_then_sorted_again(tmp_path):
    before = watch(tmp_path, {"make": "posts"})["posts"][0]["men"]
    edit = {1: {"men": {3: {"level": 30, "luck": 0}, 1: {"level": 0}}}}
    after = watch(tmp_path, {"make": "posts", "edit": edit})["posts"][0]["men"]
    assert [man["name"] for man in after] == [man["name"] for man in reversed(before)]
    assert after[0]["hits"] == 60


def test_an_edit_may_name_a_field_that_another_brings_into_being(tmp_path):
    edit = {1: {"breed": "Poodle", "has_dog": "yes"}, 2: {"has_dog": "no"}}
    first, second = watch(tmp_path, {"make": "posts", "edit": edit})["posts"]
    assert (first["dog"]["breed"], second["dog"]) == ("Poodle", None)


def test_the_items_of_a_record_are_found_without_being_declared(tmp_path):
    gate = watch(tmp_path, {"make": "gate", "edit": {2: {"level": 20}}})
    assert gate["shift"]["men"][1]["level"] == 20


def test_a_steps_edits_take_rows_and_a_packs_edit_wins(tmp_path):
    rows = [{"name": "Ann"}, {"number": 4, "name": "Bob", "level": 12}]
    men = guards(tmp_path, known=rows, edit={4: {"name": "Cy"}})["guards"]
    assert [men[0]["name"], men[3]["name"], men[3]["hits"] - men[3]["luck"]] == ["Ann", "Cy", 24]
    assert men[0]["level"] == guards(tmp_path)["guards"][0]["level"]


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (
            {1: {"levle": 3}},
            "item 1 has no field `levle`; did you mean `level`? It has name, level",
        ),
        ({1: {"zzz": 3}}, "choose from name, level, luck, hits, arms"),
        ({1: {"luck": "lots"}}, "`luck` needs a whole number, not `lots`"),
        ({1: {"level": 99}}, "`level` needs a whole number from 0 to 30"),
        ({1: {"arms": "Wand"}}, "choose from Spear, Sword, Halberd"),
        ({1: {"arms": {"reach": 2}}}, "`arms` has no `reach`; choose from weapon, damage"),
        ({1: {"luck": None}}, "`luck` cannot be blank"),
        ({"name": "Ann"}, "`name` needs fields with their values"),
        ({1: "Ann"}, "item 1 needs fields with their values"),
    ],
)
def test_a_wrong_edit_gets_its_position_and_the_choices(tmp_path, edit, words):
    problem = failure(tmp_path, {"make": "patrol", "edit": edit})
    assert words in problem.message
    assert problem.file.endswith("test.pack.yaml")
    assert problem.line >= 5


def test_a_value_that_a_later_step_cannot_take_is_blamed_on_the_edit(tmp_path):
    problem = failure(tmp_path, {"make": "gate", "edit": {0: {"key": "Wand"}}})
    assert problem.message.startswith("`key` cannot be `Wand`: ")
    assert "key: Wand" in (tmp_path / "test.pack.yaml").read_text().splitlines()[problem.line - 1]


def test_a_value_that_a_page_cannot_take_is_blamed_on_the_edit_too(tmp_path):
    problem = failure(tmp_path, {"make": "posts", "edit": {1: {"cry": "Hey", "lock": "Wand"}}})
    assert "`lock` cannot take this value: table `locks` has no row `Wand`" in problem.message
    assert "lock: Wand" in (tmp_path / "test.pack.yaml").read_text().splitlines()[problem.line - 1]


def test_rows_under_edits_need_different_numbers(tmp_path):
    rows = [{"name": "Ann"}, {"number": 1, "name": "Bob"}]
    problem = failure(tmp_path, {"make": "patrol", "known": rows})
    assert "a different number from 1 to 4" in problem.message


def test_an_edit_prints_as_typed_on_a_rolled_card_and_a_listed_one(tmp_path):
    write(tmp_path / "t.yaml", "tables: {loot: {rows: [1, Rope, Lamp]}}")
    write(tmp_path / "c.csv", "Name,Hit points,Qty\nRat,2,2\nBat,,1\n")
    aids = {
        "loot": {"make": "rolled-cards", "count": 2, "edit": {2: {"result": "**A $(d6) crown**"}}},
        "pests": {
            "make": "cards",
            "from": "c.csv",
            "edit": {2: {"name": "King rat"}, 3: {"hit_points": 77}},
        },
    }
    pack = write_pack(tmp_path, tables=["t.yaml"], print={"cover": False}, aids=aids)
    assert run("build", pack, "-o", tmp_path).exit_code == 0
    text = " ".join(page_texts(tmp_path / "test.pdf"))
    assert "A $(d6) crown NOTES" in text
    assert (text.count("Rat"), text.count("King rat"), text.count("77")) == (1, 1, 1)


def test_list_names_the_fields_of_a_games_aid_and_the_items_of_a_packs(tmp_path):
    first = guards(tmp_path)["guards"][0]
    of_game = run("list", tmp_path / "watch", "patrol").stdout
    assert all(f"\n  {name} " in of_game for name in ("level", "weapon", "coins", "password"))
    of_pack = run("list", tmp_path / "test.pack.yaml", "a").stdout
    assert f"name: {first['name']}" in of_pack.split("\n  1 ")[1].split("\n  2 ")[0]
