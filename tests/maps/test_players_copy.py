"""What the players' copy of a map leaves out, and what it must keep."""

import pytest

from playaid.maps.rolling.players_copy import players_copy
from tests.maps.maps_for_tests import courses, land_of, terrains

PLACES = "grid: squares\nsize: 7x7\nplaces: {Ash: B2, Elm: F2, Den: {at: D5, hidden: true}}\n"


@pytest.mark.parametrize(
    ("lines", "roads", "tracks"),
    [
        ("roads: Ash Elm\ntracks: D2 Den", ["B2 C2 D2 E2 F2"], []),
        ("tracks: Ash D2 Den", [], []),
        ("tracks: Elm Ash B5 Den", [], ["F2 E2 D2 C2 B2"]),
        ("tracks: [Ash B5 Den, Elm F5 Den]", [], []),
        ("tracks: [Ash D2, D2 Den]", [], []),
        ("tracks: [Ash D2 Den, Elm D2]", [], ["B2 C2 D2", "F2 E2 D2"]),
        ("roads: A2 Ash D2 Den", ["A2 B2"], []),
        ("roads: A5 G5", ["A5 B5 C5 D5 E5 F5 G5"], []),
        ("roads: [A5 Den, Den G5]", ["A5 B5 C5 D5", "D5 E5 F5 G5"], []),
        ("roads: Ash B1\ntracks: B1 D1 Den", ["B2 B1"], []),
        ("tracks: {through: Ash Elm, hidden: true}", [], []),
    ],
)
def test_ways_that_lead_only_to_a_hidden_place_go(lines, roads, tracks):
    copy = players_copy(land_of(PLACES + lines))
    assert (courses(copy, "roads"), courses(copy, "tracks")) == (roads, tracks)


@pytest.mark.parametrize(
    ("middle", "keys", "seen"),
    [
        ("v", "", "woods"),
        ("k", "", "woods"),
        ("s", "", "swamp"),
        ("b", "", "building"),
        ("s", ", looks: hills", "hills"),
    ],
)
def test_terrain_that_would_give_a_place_away(middle, keys, seen):
    land = land_of(
        f"letters: {{k: lair}}\nground: [www, w{middle}w, ...]\nplaces: {{Den: {{at: 0202, hidden: true{keys}}}}}"
    )
    assert terrains(players_copy(land))[1] == ["woods", seen, "woods"]


def test_a_town_stays_round_what_hides_in_it():
    land = land_of("ground: [.t., .t., ...]\nplaces: {Sniper: {at: 0202, hidden: true}}")
    assert terrains(players_copy(land)) == terrains(land)


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("route: Ash Elm", True),
        ("route: Ash Den Elm", False),
        ("roads: A5 G5\nroute: A5 G5", True),
        ("tracks: {through: Ash Elm, hidden: true}\nroute: Ash Elm", False),
        ("stops: [{at: Ash}, {at: Den}, {at: Elm}]", False),
    ],
)
def test_a_route_shows_unless_it_would_tell(keys, shown):
    copy = players_copy(land_of(PLACES + keys))
    assert bool(copy.route) == shown
    assert (3, 4) not in copy.cells_of(copy.stops)
