"""What the players' copy of a map leaves out, and what it must keep."""

from random import Random

import pypdfium2
import pytest
import yaml

from playaid.compose.assembly import assemble
from playaid.maps.rolling.players_copy import players_copy
from playaid.maps.rolling.reading import read_map
from playaid.maps.rolling.records import map_record, spec_of, spec_with
from playaid.model.values import Record
from playaid.positions import NOWHERE
from playaid.services.loading import open_pack
from playaid.shipped import shipped
from tests.maps.maps_for_tests import courses, land_of, no_game, terrains
from tests.tools import page_texts, printed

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


def passed_on(land):
    """Return the map as a block gets it from a step: written as a record, and read again."""
    return read_map(spec_of(map_record(land), NOWHERE), no_game())


def route_of(land):
    return " ".join(map(land.grid.name, land.route))


@pytest.mark.parametrize(
    ("keys", "seen"),
    [
        ("route: Ash Elm", "B2 F2"),
        ("route: Ash Den Elm", "B2 F2"),
        ("route: Ash D5 Elm", "B2 F2"),
        ("route: Ash Den", ""),
        ("roads: A5 G5\nroute: A5 G5", "A5 G5"),
        ("roads: A5 G5\nroute: A5 Den", ""),
        ("roads: A5 G5\nroute: B5 C5 D5 E5", "B5 C5 D5 E5"),
        ("roads: A5 G5\nroute: B5 C5 D5", ""),
        ("route: C3 C4 D5 E4 E3", "C3 E3"),
        ("route: C5 D5 E5", "C5 D5 E5"),
        ("route: Ash B6 C6 Den", ""),
        ("route: Ash Elm G6 Den", "B2 F2"),
        ("route: Ash B6 Den F6 Elm", "B2 F2"),
        ("route: Ash B7 Elm\nstops: [{at: B7, hidden: true}]", "B2 F2"),
        ("route: A1 G1\nstops: [Noon, {hidden: true}]", "A1 G1"),
        ("roads: A5 G5\nroute: A1 A5 Den G5 G1", "A1 A5 G5 G1"),
        ("tracks: {through: Ash Elm, hidden: true}\nroute: Ash Elm", "B2 F2"),
        ("tracks: {through: Ash Elm, hidden: true}\nroute: B2 C2 D2 E2 F2", ""),
        ("stops: [{at: Ash}, {at: Den}, {at: Elm}]", "B2 F2"),
        ("route: Ash Elm\nstops: [{at: Ash}, {at: Elm, hidden: true}]", "B2 F2"),
        ("route: Ash Elm\nplayers_route: Ash B6", "B2 B6"),
        ("route: Ash Elm\nplayers_route: none", ""),
        ("route: Ash Elm\nplayers_route: Ash D5", ""),
    ],
)
def test_the_players_route_does_not_point_at_what_is_hidden(keys, seen):
    land = land_of(PLACES + keys)
    for copy in (players_copy(land), players_copy(passed_on(land))):
        assert route_of(copy) == seen
        assert (3, 4) not in copy.cells_of(copy.stops)


@pytest.mark.parametrize("secret", ["{at: Den}", "{at: D5}", "Den", "{at: E5, hidden: true}"])
def test_a_hidden_stop_on_a_road_leaves_no_disc_and_no_gap(secret):
    stops = f"[{{at: A5}}, {{at: B5, label: X}}, {secret}, {{at: G5}}]"
    land = land_of(f"{PLACES}roads: A5 G5\nstops: {stops}")
    assert [stop.badge for stop in land.stops] == ["1", "X", "3", "4"]
    seen = [(stop.badge, stop.at) for stop in players_copy(passed_on(land)).stops]
    assert seen == [("1", (0, 4)), ("X", (1, 4)), ("3", (6, 4))]


def test_a_stop_that_only_chances_on_a_hidden_place_stays():
    land = land_of(PLACES + "route: A5 G5\nstops: [Noon, Night]")
    assert [stop.at for stop in players_copy(passed_on(land)).stops] == [(3, 4), (6, 4)]


def test_hidden_stops_keep_their_order_among_the_others():
    stops = "[A, B, {hidden: true}, {hidden: true}, {hidden: true}, C]"
    land = land_of(f"grid: squares\nsize: 13x2\nroute: A1 M1\nstops: {stops}")
    assert [stop.at[0] for stop in land.stops] == [4, 8, 9, 10, 11, 12]


def test_a_map_that_was_kept_with_no_players_route_hides_its_hidden_stops():
    stops = "[{at: B2, label: 1}, {at: B6, label: 2, hidden: true}, {at: F2, label: 3}]"
    copy = players_copy(land_of(f"{PLACES}route: B2 B6 F2\nstops: {stops}"))
    assert (route_of(copy), [stop.badge for stop in copy.stops]) == ("B2 F2", ["1", "2"])


def test_a_new_route_replaces_the_players_too():
    spec = spec_of(Record(size="3x3", route="0101 0103", players_route="0101 0102"), NOWHERE)
    land = read_map(spec_with(spec, {"route": "0301 0302"}, str), no_game())
    assert route_of(players_copy(land)) == "0301 0302"


def test_the_players_of_the_recon_sample_do_not_see_the_way_to_the_bunker():
    made = assemble(open_pack(shipped("tables") / "recon/recon.pack.yaml"))
    (sketch,) = [aid for aid in made.document.aids if aid.id == "sketch"]
    referees, players = (part.face.blocks[0].land for part in sketch.parts)
    assert (len(referees.route), players.route, players.stops) == (8, (), ())


GRIDS = [
    {"size": "9x7"},
    {"size": "7x9", "shifted": "odd-rows"},
    {"size": "9x7", "grid": "squares"},
    {"size": "9x7", "grid": "none"},
    {"size": "36x28 in", "scale": "4 in"},
]


def twin_maps(seed):
    """Return the keys of a random map, and those of the same map with secrets strewn among them."""
    dice = Random(seed)

    def cell():
        return f"{dice.choice('ABCDEFG')}{dice.randint(1, 7)}"

    def some(*choices):
        return [choice for choice in choices if dice.random() < 0.6]

    def hidden(**keys):
        return keys | {"hidden": True}

    towns = ["Ash", "Birch", "Cedar"]
    known = {
        "places": [{"name": "Ash", "at": "A1"}, "Birch", {"name": "Cedar", "by": "track"}],
        "rivers": some("roll", {"name": "Wye", "through": "A3 G4"}),
        "hedges": some("B1 B4"),
        "tracks": [],
        "labels": some({"name": "Heath", "at": cell()}),
        "regions": some("East", {"name": "West", "cells": "A1-B3"}),
        "zones": some({"name": "Ours", "edge": "north", "depth": 4, "side": "Blue"}),
        "marks": [],
        "route": dice.choice([[], towns, towns[::2]]),
        "stops": some(
            "Noon", {"at": "Birch"}, {"name": "Dusk", "label": "D"}, "Night", {"at": "Ash"}
        ),
    }
    secrets = {
        "places": [hidden(name="Den", at=cell(), icon="cave"), hidden(name="Pit", by="road")],
        "rivers": some(hidden(through="roll"), hidden(name="Styx", through="G1 A7")),
        "hedges": some(hidden(through="C1 C5")),
        "tracks": some(hidden(name="Deer path", through="A1 G7")),
        "labels": some(hidden(name="Mines", at=cell()), {"name": "Smoke", "at": "Den"}),
        "regions": some(hidden(name="Wolves"), {"name": "Haunt", "at": "Den", "share": 5}),
        "zones": some(
            hidden(name="Ambush", cells=cell(), side="Red"), {"name": "Trap", "cells": "Pit"}
        ),
        "marks": some({"name": "Check", "cells": cell()}),
        "route": some("Den", "Pit") if known["route"] else [],
        "stops": some(
            {"at": "Den"}, {"at": "Pit"}, "Den", hidden(), hidden(name="Cache", at=cell())
        ),
    }
    with_secrets = {key: list(entries) for key, entries in known.items()}
    for key, entries in secrets.items():
        for entry in entries:
            with_secrets[key].insert(dice.randint(0, len(with_secrets[key])), entry)
    ground = GRIDS[seed % 5] | {"roll": {"open": 3, "woods": 2, "swamp": 1}, "roads": "roll"}
    return ground | known, ground | with_secrets


@pytest.mark.parametrize("seed", range(40))
def test_the_players_map_is_the_same_with_and_without_secrets(seed):
    known, secret = (land_of(yaml.safe_dump(keys), seed) for keys in twin_maps(seed))
    assert players_copy(secret) == players_copy(known)
    assert players_copy(passed_on(secret)) == players_copy(passed_on(known))
    # Nor do the players lack anything.
    copy = players_copy(known)
    assert (copy.stops, copy.places, {*copy.lines}) == (known.stops, known.places, {*known.lines})
    assert copy.route == known.route or len({*known.route}) == 1


def test_the_players_pdf_is_the_same_with_and_without_secrets(tmp_path):
    def players_pdf(folder, twin, title):
        aids = {
            f"m{seed}": {
                "make": "sheet",
                "title": title,
                "blocks": [{"map": twin_maps(seed)[twin], "handout": True}],
            }
            for seed in (0, 4)
        }
        pages, _ = printed(folder, title=title, seed="s", aids=aids, print={"cover": False})
        file = folder / "out/test-players.pdf"
        with pypdfium2.PdfDocument(file) as pdf:
            pictures = [bytes(page.render(scale=1.5).buffer) for page in pdf]
            bookmarks = [mark.get_title() for mark in pdf.get_toc()]
            about = pdf.get_metadata_dict()["Title"]
        return " ".join(pages), (page_texts(file), bookmarks, about, pictures)

    _, known = players_pdf(tmp_path / "known", 0, "A walk")
    referees, secret = players_pdf(tmp_path / "secret", 1, "Road to the ambush")
    assert "Den" in referees and "Road to the ambush" in referees
    assert "Birch" in known[0][0] and known[1] == ["Map", "Map"]
    assert secret == known
