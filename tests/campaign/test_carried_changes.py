"""Which edits go on to next week, and that a map stays the same country."""

import pytest
import yaml

from playaid.compose.assembly import assemble
from playaid.services.loading import open_pack
from tests.tools import run, write, write_pack

MOOR = """
game: {title: Moor}
aids:
  country:
    steps:
      land: {map: {size: 6x5, roll: {open: 3, forest: 2, hills: 2}}}
      weather: {roll: d1000}
    parts: [{blocks: [map: land, text: $(weather)]}]
"""


def weeks(folder, count=2, **keys):
    """Yield each week's aids as typed, what they roll, and what `next` said of the week before."""
    path, said = write_pack(folder, "week1", **keys), ""
    for week in range(2, count + 2):
        yield yaml.safe_load(path.read_text("utf-8"))["aids"], assemble(open_pack(path)), said
        result = run("next", path, f"week{week}")
        assert result.exit_code == 0, result.stderr
        path, said = folder / f"week{week}.pack.yaml", result.output


def test_the_edits_of_a_deck_stay_behind_but_for_a_kept_card(tmp_path):
    edit = {1: {"range": 111}, 2: {"range": 222}}
    played = weeks(tmp_path, game="recon", aids={"a": {"make": "deck", "count": 3, "edit": edit}})
    next(played)
    run("keep", tmp_path / "week1.pack.yaml", "a", 2)
    aids, made, said = next(played)
    assert aids["a"]["edit"] == {2: {"range": 222}}
    assert "the edit of item 1 is set aside" in said
    assert made.rolled["a"]["contacts"][0]["situation"]["range"] != 111


def test_the_edits_of_named_people_go_on(tmp_path):
    aid = {"make": "squad", "size": 3, "villain": "Khôi"}
    _, made, _ = next(weeks(tmp_path, game="recon", aids={"a": aid}))
    first = made.rolls["a"].items[1].own.value["name"]
    edit = {"Khoi": {"weapon": "Makarov"}, first: {"name": "Old Tư"}, 2: {"weapon": "Axe"}}
    _, (_, made, said) = weeks(tmp_path, game="recon", aids={"a": aid | {"edit": edit}})
    men = [item.own.value for item in made.rolls["a"].items.values()]
    assert (men[0]["name"], men[3]["weapon"], made.notes) == ("Old Tư", "Makarov", [])
    assert men[1]["weapon"] != "Axe" and "item 2 is set aside" in said


@pytest.mark.parametrize("again", [{}, {"reroll": 2}])
def test_a_map_on_a_sheet_is_the_same_country(tmp_path, again):
    blocks = [{"map": {"size": "6x5", "roll": {"open": 3, "forest": 2, "hills": 2}}}]
    played = weeks(tmp_path, 3, aids={"a": {"make": "sheet", "blocks": blocks, **again}})
    first, second, third = (made.rolled["a"] for _, made, _ in played)
    assert first == second == third


@pytest.mark.parametrize("again", [{}, {"reroll": 2}])
def test_a_games_map_stays_while_the_rest_of_its_aid_is_rolled_afresh(tmp_path, again):
    write(tmp_path / "moor/game.yaml", MOOR)
    played = weeks(tmp_path, 3, game="moor", aids={"a": {"make": "country", **again}})
    first, second, third = (made.rolled["a"] for _, made, _ in played)
    assert first["land"] == second["land"] == third["land"]
    assert len({week["weather"] for week in (first, second, third)}) == 3


@pytest.mark.parametrize("is_kept", [False, True])
def test_an_edited_leader_who_dies_leaves_his_place_to_another(campaign, is_kept):
    campaign.change("week1.pack.yaml", "reroll: 1", "edit: {1: {name: Sgt. Oak, nerve: 99}}")
    if is_kept:
        run("keep", campaign.pack, "gate", "Sgt. Oak")
    campaign.build()
    said = campaign.next(campaign.filled({"Sgt. Oak: dead 1": True}))
    assert "Sgt. Oak is dead, so another takes that place in `gate`" in said
    made = assemble(open_pack(campaign.folder / "week2.pack.yaml"))
    assert made.rolled["gate"]["foes"][0]["name"] in ("Ash", "Birch", "Cedar")
