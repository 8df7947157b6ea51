"""Strokes on a map, as the page sends them."""

import json
import re

import lxml.html
import pytest
import yaml

from tests.tools import page_texts, run

SHEET = """
    print: {cover: false}
    aids:
      valley:
        make: sheet
        blocks:
          - handout: true
            map: {size: 8x6, roads: [0102 0802], places: {Mill: 0605, Farm: 0204}}
"""
CRAWL = "game: t2k\nseed: a\nprint: {cover: false}\naids:\n  map: {make: map, rolled: 3, spares: 0}"
ON_SHEET, ON_CRAWL = ["aids", "valley", "blocks", 0, "changes"], ["aids", "map", "changes"]


def stroke(bench, tool, cells, at=ON_SHEET, status=200, **keys):
    bench.edit(
        "stroke", at=at, status=status, stroke={"tool": tool, "cells": cells.split(), **keys}
    )


def saved(bench, at=ON_SHEET):
    data = yaml.load(bench.read(), yaml.BaseLoader)
    for step in at[:-1]:
        data = data[step]
    return data.get(at[-1])


def cells(bench, at):
    page = lxml.html.fromstring(bench.get(map=json.dumps(at)).text)
    return {about[:4]: about.split(", ")[1:] for about in page.xpath("//@data-about")}


def printed(bench, **query):
    return " ".join(page_texts(bench.get("/pdf", **query).data))


def test_strokes_are_saved_briefly_and_undone_one_by_one(bench):
    bench.write(SHEET)
    start = bench.read()
    stroke(bench, "paint", "0101 0104", terrain="woods")
    stroke(bench, "paint", "0104", terrain="swamp")
    stroke(bench, "draw", "0302 0303 0304 0305", line="tracks")
    stroke(bench, "move", "0605 0706")
    stroke(bench, "erase", "0402 0502")
    assert saved(bench) == {
        "paint": {"woods": "0101-0103", "swamp": "0104"},
        "draw": {"tracks": ["0302 0305"]},
        "move": {"Mill": "0706"},
        "erase": {"roads": "0402 0502"},
    }
    for _ in range(5):
        bench.edit("undo")
    assert bench.read() == start


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("paint", "0606 0806"), ("erase", "0606 0806")),
        (("move", "0605 0101"), ("move", "0101 0605")),
        (("hide", "0605"), ("hide", "0605")),
        (("place", "0101"), ("erase", "0101")),
        (("draw", "0104 0106"), ("erase", "0105")),
    ],
)
def test_a_stroke_that_reverses_another_leaves_no_changes(bench, first, second):
    bench.write(SHEET)
    stroke(bench, *first, terrain="hills")
    assert saved(bench)
    stroke(bench, *second)
    assert saved(bench) is None


def test_the_players_copy_has_its_title_and_nothing_hidden(bench):
    bench.write(SHEET)
    stroke(bench, "hide", "0605")
    stroke(bench, "place", "0101", name="Lair", icon="cave", hidden=True)
    stroke(bench, "place", "0806", name="Tower")
    bench.set([*ON_SHEET[:-1], "handout", "title"], "What the miller drew")
    theirs = printed(bench, players=1)
    assert [name for name in ("Mill ", "Farm", "Lair", "Tower") if name in theirs] == [
        "Farm",
        "Tower",
    ]
    assert "What the miller drew" in theirs
    assert "Lair" in printed(bench)


def test_a_table_that_an_alias_prints_twice_changes_in_both(bench):
    bench.write("""
        aids:
          valley: {make: sheet, blocks: [map: &table {size: 48x36 in}]}
          theirs: {make: sheet, audience: players, blocks: [map: *table]}
    """)
    stroke(bench, "draw", "A1 B1 B2 C2 C3 D3 D4", line="hedges")
    theirs = saved(bench, ["aids", "theirs", *ON_SHEET[2:]])
    assert saved(bench) == theirs == {"draw": {"hedges": ["A1 D4"]}}


def test_a_kept_map_can_be_painted_and_a_renamed_place_stays_moved(bench):
    bench.write(SHEET.replace("size: 8x6", "size: 8x6, roll: {open: 1, woods: 1}"))
    stroke(bench, "move", "0605 0706")
    name = [*ON_SHEET[:-1], "map", "places", 0, "name"]
    bench.set(name, "Old mill", seen=[[name, "Mill"]])
    assert saved(bench) == {"move": {"Old mill": "0706"}}
    assert run("keep", bench.path, "valley").exit_code == 0
    stroke(bench, "paint", "0101", terrain="desert")
    assert "Desert" in printed(bench)


def test_what_is_typed_for_a_place_afterwards_is_not_overruled(bench):
    bench.write(SHEET)
    stroke(bench, "move", "0605 0706")
    stroke(bench, "hide", "0706")
    mill = [*ON_SHEET[:-1], "map", "places", 0]
    bench.set([*mill, "at"], "0101", seen=[[[*mill, "name"], "Mill"]])
    assert cells(bench, ON_SHEET)["0101"] == ["open", "Mill (hidden)"]
    bench.set([*mill, "hidden"], "true", seen=[[[*mill, "name"], "Mill"]])
    assert saved(bench) is None


def test_a_crawl_keeps_its_country_and_gives_its_route_to_the_journey(bench):
    bench.write(CRAWL)
    expected = cells(bench, ON_CRAWL)
    (first, moved), (second, removed), _ = [(at, c[1]) for at, c in expected.items() if c[1:]]
    stroke(bench, "paint", "0101", ON_CRAWL, terrain="ruins")
    stroke(bench, "move", f"{first} 0101", ON_CRAWL)
    stroke(bench, "erase", second, ON_CRAWL)
    stroke(bench, "place", "1208", ON_CRAWL, name="Silo")
    expected |= {"0101": ["ruins", moved], "1208": [expected["1208"][0], "Silo"]}
    expected |= {at: expected[at][:1] for at in (first, second)}
    assert cells(bench, ON_CRAWL) == expected
    text = printed(bench)
    assert re.search(rf"0101 \W*{moved.split()[0]}", text)
    assert "Silo" in text
    assert removed.removesuffix(" (hidden)") not in text

    bench.edit("add", make="journey")
    stroke(bench, "draw", "0101 0102 0103", ON_CRAWL, line="route")
    assert saved(bench, ["aids", "journey"]) == {
        "make": "journey",
        "map": "map",
        "route": "0101 0102 0103",
    }
    assert "no longer has" in bench.edit("reroll", aid="map").text
    assert saved(bench, ON_CRAWL).keys() == {"paint", "places"}
