"""The houses and the patch of ground that are rolled round a place."""

import pytest

from playaid.errors import PlayaidError
from tests.maps.maps_for_tests import land_of, terrains

TABLE = "size: 48x36 in\nroads: [0/19 48/19]\nrivers: [21/0 21/36]\nplaces: [%s]"


def cells_of(land, name):
    return [(x, y) for y, row in enumerate(terrains(land)) for x, t in enumerate(row) if t == name]


@pytest.mark.parametrize("seed", range(4))
def test_a_village_lies_along_its_road_and_out_of_the_river(seed):
    houses = cells_of(land_of(TABLE % "{name: Ash, at: 25/19, houses: 8}", seed), "building")
    assert len(houses) == 8
    assert {y for _, y in houses} == {8, 10}
    assert all(x != 10 and abs(x - 12) <= 6 for x, _ in houses)
    assert not any((x + 1, y) in houses for x, y in houses)


def test_a_place_stands_amid_its_patch():
    hills = cells_of(land_of(TABLE % "{name: Knoll, at: 9/9, amid: hills}"), "hills")
    assert (4, 4) in hills and len(hills) >= 9
    assert all(max(abs(x - 4), abs(y - 4)) <= 2 for x, y in hills)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("places: [{name: Ash, at: C3, houses: 2}]", "room for 0 of the houses"),
        (TABLE % "{name: Den, at: 9/9, amid: woods, hidden: true}", "give it away"),
    ],
)
def test_surroundings_that_cannot_be_are_refused(text, message):
    with pytest.raises(PlayaidError, match=message):
        land_of(text)
