"""A map's `changes` alter what they name, and nothing else."""

import pytest

from playaid.errors import PlayaidError, Problems
from playaid.files.read.text.yaml_files import parse_yaml
from playaid.maps.model.spec import ChangesSpec
from playaid.maps.rolling.changes import with_changes
from playaid.maps.rolling.players_copy import players_copy
from playaid.maps.rolling.records import map_record, spec_of
from playaid.model.validation import validate
from playaid.positions import NOWHERE
from tests.maps.maps_for_tests import courses, land_of, no_game, terrains

ROLLED = """
    size: 12x8
    roll: {open: 3, woods: 2, hills: 1}
    rivers: roll
    roads: roll
    regions: [Barony]
    places: [Ashford, Oakley, {name: Den, hidden: true}]
    stops: [First, Second]
"""
TYPED = """
    size: 8x6
    roads: [0102 0802]
    tracks: [{through: 0302 Den, hidden: true}, 0602 Mill]
    places: {Den: {at: 0305, hidden: true}, Mill: 0605}
"""


def changed(land, text):
    changes = validate(ChangesSpec, parse_yaml(text, "map.yaml", Problems()), NOWHERE)
    return with_changes(land, spec_of(map_record(land), NOWHERE), changes, no_game())


@pytest.mark.parametrize("seed", range(8))
def test_painting_moves_nothing(seed):
    before = land_of(ROLLED, seed)
    after = changed(before, "paint: {water: 0304 0601-0602}")
    expected = terrains(before)
    expected[3][2] = expected[0][5] = expected[1][5] = "water"
    assert terrains(after) == expected
    for part in ("lines", "places", "regions", "stops", "route"):
        assert set(getattr(after, part)) == set(getattr(before, part))


def test_things_are_moved_added_and_removed_by_name():
    land = changed(land_of(TYPED), "{move: {mill: 0801}, remove: Den, places: {Tower: 0106}}")
    assert {place.name: place.at for place in land.places} == {"Mill": (7, 0), "Tower": (0, 5)}
    assert courses(land, "tracks")[1] == "0602 0603 0604 0605"


def test_the_players_copy_follows_what_is_hidden_and_shown():
    copy = players_copy(changed(land_of(TYPED), "{hide: Mill, show: Den}"))
    assert [place.name for place in copy.places] == ["Den"]
    assert courses(copy, "tracks") == ["0302 0303 0304 0305"]


def test_a_line_is_hidden_by_its_ends_and_erased_by_its_cells():
    assert not players_copy(changed(land_of(TYPED), "hide: road 0102-0802")).lines_of("roads")
    land = changed(land_of(TYPED), "{erase: {roads: 0302-0602}, draw: {roads: 0202 0204}}")
    assert courses(land, "roads") == ["0102 0202", "0702 0802", "0202 0203 0204"]
    assert len(land.lines_of("tracks")) == 2


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("hide: Mil", "nothing called"),
        ("{hide: Den, show: Den}", "both hidden and shown"),
        ("paint: {wods: 0101}", "no terrain called"),
        ("move: {Den: 0909}", "off the map"),
        ("draw: {roads: roll}", "rolls nothing"),
        ("draw: {rods: 0101 0102}", "rods"),
    ],
)
def test_a_change_that_cannot_be_made_is_refused(text, words):
    with pytest.raises(PlayaidError, match=words):
        changed(land_of(TYPED), text)
