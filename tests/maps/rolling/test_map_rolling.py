"""Rolled maps, over many seeds and every kind of grid."""

from collections import Counter
from itertools import pairwise

import pytest

from playaid.errors import PlayaidError
from playaid.maps.rolling.players_copy import players_copy
from playaid.maps.rolling.records import map_record
from tests.maps.maps_for_tests import land_of
from tests.tools import rolled, run, write

WEIGHTS = {"open": 9, "woods": 5, "hills": 3, "swamp": 2, "water": 1}
GRIDS = ["size: 12x10", "size: 8x15\nshifted: odd-rows", "size: 15x8\ngrid: squares"]
OPENLY = f"roll: {WEIGHTS}\nrivers: [roll, roll]\nroads: roll\nregions: [East, West]\n"
PLACES = "Ash, Birch, Cedar, {name: Elm, by: track}, {name: Fir, region: East}"


def rolled_map(seed, places=PLACES):
    return land_of(f"{GRIDS[seed % 3]}\n{OPENLY}places: [{places}]", seed)


@pytest.fixture(scope="module")
def maps():
    return [rolled_map(seed) for seed in range(24)]


def reached(start, onward):
    found, waiting = {start}, [start]
    while waiting:
        fresh = set(onward(waiting.pop())) - found
        found |= fresh
        waiting += fresh
    return found


def test_shares_follow_the_weights(maps):
    for land in maps:
        counts = Counter(land.terrain(cell).name for cell in land.grid.cells)
        assert counts == {name: weight * 6 for name, weight in WEIGHTS.items()}


def test_terrain_comes_in_patches(maps):
    by_chance = sum((weight / 20) ** 2 for weight in WEIGHTS.values())
    for land in maps:
        pairs = [(a, b) for a in land.grid.cells for b in land.grid.neighbours(a)]
        alike = sum(land.terrain(a) == land.terrain(b) for a, b in pairs) / len(pairs)
        assert alike > 1.8 * by_chance


def test_roads_join_all_places(maps):
    for land in maps:
        steps = {
            step for line in land.lines_of("roads", "tracks") for step in pairwise(line.through)
        }
        assert all(b in land.grid.neighbours(a, diagonal=True) for a, b in steps)
        steps |= {(b, a) for a, b in steps}
        network = reached(
            land.places[0].at, lambda at, steps=steps: (b for a, b in steps if a == at)
        )
        assert {place.at for place in land.places} <= network


def test_roads_prefer_easy_ground(maps):
    under = Counter(land.terrain(cell).name for land in maps for cell in land.cells_with("roads"))
    assert under["open"] / under.total() > 0.55  # it is 45% of the map
    assert under["swamp"] / under.total() < 0.05  # 10%
    assert under["water"] / under.total() < 0.01  # 5%


def test_rivers_come_from_somewhere_and_go_somewhere(maps):
    for land in maps:
        first, second = (line.through for line in land.lines_of("rivers"))
        assert all(map(land.grid.on_edge, (first[0], first[-1], second[0])))
        assert second[-1] in first or land.terrain(second[-1]).is_water
    under = Counter(land.terrain(cell).name for land in maps for cell in land.cells_with("rivers"))
    assert under["hills"] / under.total() < 0.07  # they are 15% of the map


def test_regions_are_whole_and_apart(maps):
    for land in maps:
        east, west = (set(region.cells) for region in land.regions)
        assert not east & west
        assert land.places[-1].at in east
        near = land.grid.neighbours
        assert (
            reached(min(east), lambda at, east=east, near=near: east.intersection(near(at))) == east
        )


def test_hidden_places_change_nothing_that_the_players_see(maps):
    for seed, land in enumerate(maps[:12]):
        secret = rolled_map(
            seed, "{name: Den, hidden: true}, " + PLACES + ", {name: Pit, hidden: true, by: road}"
        )
        assert map_record(players_copy(secret)) == map_record(land)


def test_a_further_place_moves_nothing_but_roads(maps):
    more = rolled_map(0, PLACES + ", Yew")
    assert (more.ground, more.places[:-1]) == (maps[0].ground, maps[0].places)


@pytest.mark.parametrize("size", ["2x2", "2x9", "3x3"])
def test_the_smallest_maps_roll(size):
    for seed in range(5):
        land = land_of(f"size: {size}\n{OPENLY}places: [Ash]\nstops: [A, B]", seed)
        assert land.places[0].at in land.cells_with("roads")


def sheet(**keys):
    land = {"size": "6x6", "roll": "land", "places": ["Ash"], "roads": "roll"}
    return {"it": {"make": "sheet", "blocks": [{"map": land}], **keys}}


@pytest.fixture
def table(tmp_path):
    rows = "{2-4: Dense forest, 5-9: Plains, 10-11: Forest, 12: Lava}"
    return write(tmp_path / "land.yaml", f"tables: {{land: {{roll: 2d6, rows: {rows}}}}}").name


def test_a_table_gives_its_chances_and_each_terrain_an_icon_of_its_own(tmp_path, table):
    made = rolled(tmp_path, tables=[table], aids=sheet())
    land = made.rolled["it"]["map_1"]
    counts = Counter(", ".join(land["ground"]).split(", "))
    assert counts == {"dense forest": 6, "open": 24, "woods": 5, "lava": 1}
    drawn = made.document.aids[0].parts[0]["face"]["blocks"][0]["land"]["terrains"]
    assert len({terrain["icon"] for terrain in drawn}) == 4


def test_a_map_is_seeded_rerolled_edited_and_kept(tmp_path, table):
    def land(seed="a", **keys):
        return rolled(tmp_path, seed=seed, tables=[table], aids=sheet(**keys)).rolled["it"]["map_1"]

    first = land()
    assert first["ground"] not in (land("b")["ground"], land(reroll=1)["ground"])
    assert land(edit={0: {"map_1.places.1.name": "Oak"}})["places"][0]["name"] == "Oak"
    assert land() == first
    assert run("keep", tmp_path / "test.pack.yaml", "it").exit_code == 0
    assert land("b") == first


def test_too_many_places_to_roll_are_refused():
    places = ", ".join(f"P{n}" for n in range(1001))
    with pytest.raises(PlayaidError, match="1,001 places, which is over 1,000"):
        land_of(f"size: 50x50\nroads: roll\nplaces: [{places}]", 1)
