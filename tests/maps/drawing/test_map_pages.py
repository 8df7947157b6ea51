"""Maps on paper. The examples are those of the manual."""

import re
from itertools import combinations
from pathlib import Path

import pdfplumber
import pytest
import yaml

from playaid.model.text.icon_font import glyphs
from tests.tools import page_texts, printed, rolled, run, write, write_pack

MANUAL = (Path(__file__).parents[3] / "docs/maps.md").read_text(encoding="utf-8")
*SHEETS, GAME = (
    yaml.load(text, yaml.BaseLoader) for text in re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
)
NAMES = [
    "Złoczew",
    "Bến Tre",
    "<b>Tom & Co</b>",
    "$(1 + 1)",
    "The very long name of a small farm",
    "Mill",
]
CROWDED = {
    "size": "30x24",
    "roll": {"open": 2, "woods": 1},
    "roads": "roll",
    "places": dict(zip(NAMES, ["0101", "0102", "0201", "0202", "3024", "3023"], strict=True)),
}
SKETCH = {
    "grid": "none",
    "scale": "500 m",
    "roll": {"open": 1, "jungle": 1},
    "stops": ["Ford", "Cache"],
}
MM = 72 / 25.4


def sheet(land, **keys):
    return {"make": "sheet", "blocks": [{"map": land}], **keys}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("maps")
    aids = {name: aid for example in SHEETS[:3] for name, aid in example["aids"].items()}
    aids |= {"crowded": sheet(CROWDED), "sketch": sheet(SKETCH, columns=2)}
    printed(folder, aids=aids, print={"cover": False})
    return folder / "out"


@pytest.fixture(scope="module")
def pages(built):
    names = ["valley", "handout", "table", "rolled", "crowded", "sketch"]
    with pdfplumber.open(built / "test.pdf") as pdf:
        yield dict(zip(names, pdf.pages, strict=True))


def word(page, text):
    (found,) = [one for one in page.extract_words() if one["text"] == text]
    return found


def icons(page, name):
    return [one for one in page.chars if one["text"] == glyphs()[name]]


def test_type_is_legible_and_apart_and_on_the_paper(pages):
    for page in pages.values():
        assert min(char["size"] for char in page.chars) > 6.95
        found = page.extract_words(extra_attrs=["fontname", "size"])
        assert all(one["x0"] > 5 * MM and one["x1"] < page.width - 5 * MM for one in found)
        for a, b in combinations(found, 2):
            wide = min(a["x1"], b["x1"]) - max(a["x0"], b["x0"])
            high = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
            assert wide < 1.5 or high < 2.5, (a, b)


def test_every_hex_has_its_number_and_no_road_strikes_one(pages):
    page = pages["valley"]
    numbers = [one for one in page.extract_words() if re.fullmatch(r"\d{4}", one["text"])]
    assert sorted(one["text"] for one in numbers) == [
        f"{x:02}{y:02}" for x in range(1, 9) for y in range(1, 6)
    ]
    points = [
        point
        for curve in page.curves
        if curve["linewidth"] > 0.4 and not curve["fill"]
        for point in curve["pts"]
    ]
    assert len(points) > 100
    for one in numbers:
        assert not any(
            one["x0"] < x < one["x1"] and one["top"] + 1 < y < one["bottom"] - 1 for x, y in points
        )


def test_terrain_has_symbols_and_a_key(pages, built):
    assert len(icons(pages["valley"], "pine-tree")) == 9 + 1
    assert len(icons(pages["valley"], "grass")) == 3 + 1
    text = page_texts(built / "test.pdf")[0]
    assert all(
        part in text for part in ["Woods", "Swamp", "River", "Track", "1 hex = 10 km", "North"]
    )


def test_the_players_copy_has_nothing_hidden(built, pages):
    (text,) = page_texts(built / "test-players.pdf")
    assert "Glinki" in text
    assert [
        part for part in ["Camp", "Track", "Hidden", "Kalisz", glyphs()["tent"]] if part in text
    ] == []
    assert not any(
        curve["dash"] and curve["dash"][0]
        for curve in pages["handout"].curves + pages["handout"].lines
    )
    assert icons(pages["valley"], "tent")


def test_a_table_is_drawn_to_its_rulers(pages):
    page = pages["table"]

    def ruler(text, side):
        found = [one for one in page.extract_words() if one["text"] == text]
        return min(found, key=lambda one: one[side])

    def middle(one):
        return complex(one["x0"] + one["x1"], one["top"] + one["bottom"]) / 2

    west, east = (middle(ruler(text, "top")).real for text in ("6", "42"))
    north, south = (middle(ruler(text, "x0")).imag for text in ("6", "30"))
    inch = (east - west) / 36
    assert (south - north) / 24 == pytest.approx(inch, rel=0.01)
    flag = middle(*icons(page, "flag-variant"))
    assert (flag - complex(west, north)) / inch + 6 + 6j == pytest.approx(20 + 20j, abs=0.5)
    assert middle(word(page, "Defenders")).imag < north + 2 * inch
    assert middle(word(page, "Attackers")).imag > south


def test_names_stay_text_and_a_large_map_is_numbered_along_its_edges(built, pages):
    text = page_texts(built / "test.pdf")[4]
    assert [name for name in NAMES if not all(part in text for part in name.split())] == []
    assert "0505" not in text
    assert word(pages["crowded"], "30")["top"] < word(pages["crowded"], "Złoczew")["top"]


def test_a_sketch_fits_its_column(pages):
    page = pages["sketch"]
    assert word(page, "Ford")["x0"] < word(page, "Cache")["x0"] < page.width / 2
    assert word(page, "North")["x1"] < page.width / 2


def test_a_map_goes_to_press(tmp_path):
    pack = write_pack(
        tmp_path, aids={"it": sheet(SKETCH | {"zones": {"Red": "A1-C3"}})}, print={"cover": False}
    )
    result = run("build", pack, "--for", "press", "-o", tmp_path / "out")
    assert result.exit_code == 0, result.stderr
    (file,) = (tmp_path / "out").rglob("*.pdf")
    with pdfplumber.open(file) as pdf:
        assert not pdf.pages[0].images  # as there would be, had anything been flattened
        assert {
            len(curve["non_stroking_color"]) for curve in pdf.pages[0].curves if curve["fill"]
        } == {4}


@pytest.mark.parametrize(
    ("land", "message"),
    [
        ({"size": "99x99"}, "under 3 mm across"),
        ({"size": "2x2", "labels": {"Unbroken" * 12: "0101"}}, "no room on this map for `Unbroken"),
    ],
)
def test_what_cannot_be_drawn_is_refused(tmp_path, land, message):
    result = run(
        "build",
        write_pack(tmp_path, aids={"it": sheet(land)}, print={"cover": False}),
        "-o",
        tmp_path / "out",
    )
    assert result.exit_code == 1
    assert re.search(rf"test\.pack\.yaml:5:\d+: .*{message}", result.stderr)


def test_a_game_prints_one_map_for_both(tmp_path):
    write(
        tmp_path / "crawl/game.yaml",
        yaml.safe_dump({"game": {"title": "Crawl"}} | GAME, sort_keys=False),
    )
    (tmp_path / "land.csv").write_text("w,,h,h\n,s,,\n,,,w\nw,w,,w\n")
    aids = {"a": {"make": "crawl"}, "b": {"make": "crawl", "ground": "land.csv"}}
    made = rolled(tmp_path, game="crawl", aids=aids)
    assert made.rolled["b"]["land"]["ground"][1] == "open, swamp, open, open"
    referee, players = (part["face"]["blocks"][0]["land"] for part in made.document.aids[0].parts)
    assert referee["lines"] == players["lines"]
    assert [referee["route"][0], referee["route"][-1]] == [
        place["at"] for place in players["places"]
    ]
    ones = [check for check in made.rolled["a"]["checks"] if check["die"] == 1]
    assert (len(referee["marks"][0]["cells"]), players["marks"]) == (len(ones), [])


def test_a_game_has_symbols_of_its_own_and_asks_for_routes(tmp_path):
    write(
        tmp_path / "trek/game.yaml",
        """
        game: {title: Trek}
        values:
          map_symbols:
            lava: {letter: l, icon: fire, cost: 50}
            woods: {title: Taiga}
        aids:
          trek:
            steps:
              land: {map: {grid: squares, ground: [.l., .l., .w.], tracks: A1 A2, regions: {East: C1-C3}}}
              way: map_route(land, ['A1', 'C1'])
            parts: [blocks: [map: land]]
        """,
    )
    made = rolled(tmp_path, game="trek", aids={"it": {"make": "trek"}})
    way = [(cell["at"], cell["by"], cell["region"]) for cell in made.rolled["it"]["way"]]
    assert way == [
        ("A1", "", ""),
        ("A2", "track", ""),
        ("B3", "", ""),
        ("C2", "", "East"),
        ("C1", "", "East"),
    ]
    key = made.document.aids[0].parts[0]["face"]["blocks"][0]["words"]["terrains"]
    assert key == {"open": "Open", "lava": "Lava", "woods": "Taiga"}


def test_a_designed_card_for_the_players_hides_what_is_hidden(tmp_path):
    places = {"Mill": "0101", "Den": {"at": "0303", "hidden": True}}
    front = {
        "land": {"box": [5, 5, 53, 75], "blocks": [{"map": {"size": "4x4", "places": places}}]}
    }
    aid = {"make": "cards", "from": ["One"], "front": front, "audience": "players"}
    (text,), _ = printed(tmp_path, aids={"it": aid}, print={"cover": False})
    assert ("Mill" in text, "Den" in text) == (True, False)


@pytest.mark.parametrize("handout", [["The valley"], {"title": "The valley"}])
def test_a_handout_takes_only_a_title(tmp_path, handout):
    aid = {"make": "sheet", "blocks": [{"map": {"size": "3x3"}, "handout": handout}]}
    result = run("check", write_pack(tmp_path, aids={"it": aid}))
    assert result.exit_code == 1
    assert re.search(r"test\.pack\.yaml:\d+:\d+: `handout` takes `true`, or a title", result.stderr)
