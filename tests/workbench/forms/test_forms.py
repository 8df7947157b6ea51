"""Any game gets its forms from its own declarations."""

import html
import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest

from playaid.compose.assembly import assemble
from playaid.files.read.game_loader import built_in_games, sample_pack
from playaid.model.people import WHO
from playaid.services.loading import open_game, open_pack
from tests.tools import write

GAME = """
    game: {title: Boats}
    options:
      tide: [ebb, flood]
    tables:
      hulls: {columns: [name], rows: {cog: [Round cog], knarr: [Sea knarr]}}
    aids:
      fleet:
        inputs:
          ships: 1-9
          hull: {keys_of: hulls}
          armed: {type: flag, default: true}
          story: long-text
          winds: {choices: [north, south], many: true}
          foe: {aid: fleet}
          chart: table
          banner: image
          odd: any
          boats:
            columns: {name: text, oars: {range: 2-8, many: true}, crew: {columns: {name: text}}}
        parts: [{blocks: [{text: $(ships)}]}]
"""
PACK = """
    game: boats
    aids:
      ours: {make: fleet, odd: {a: [07]}}
      theirs: {make: fleet}
"""


@pytest.fixture
def boats(bench, folder):
    write(folder / "boats/game.yaml", GAME)
    bench.write(PACK)
    return bench


def test_each_kind_of_input_has_its_control(boats, folder):
    write(folder / "flag.svg", "<svg/>")
    page = html.unescape(boats.get(aid="ours").text)
    for key, control in {
        '"ships"': 'type="number"  min="1" max="9"',
        '"hull"': '"knarr" >Sea knarr',
        '"armed"': 'type="checkbox" checked',
        '"story"': "</textarea>",
        '"winds",0': '"south" >South',
        '"foe"': '"theirs" >Theirs',
        '"chart"': '"hulls" >Hulls',
        '"banner"': '"flag.svg"',
        '"odd"': "readonly",
    }.items():
        assert control in page.split(f'data-at="["aids","ours",{key}]"')[1].split("<small")[0]


def test_lists_and_rows_within_rows_are_saved_and_the_rest_kept(boats):
    at = ["aids", "ours", "boats"]
    for number, wind in ((0, "south"), (1, "north"), (2, "south"), (1, "")):
        boats.set(["aids", "ours", "winds", number], wind)
    boats.edit("set-cells", at=at, values=[[[0, "name"], "Gull"], [[0, "oars", 0], "4"]])
    boats.edit("set-cells", at=[*at, 0, "crew"], values=[[[0, "name"], "Ulf"]])
    assert 'value="Ulf"' in boats.get(rows=json.dumps([*at, 0, "crew"])).text
    inputs = open_pack(boats.path).requested_aids[0].inputs
    assert inputs["winds"] == ("south", "south")
    crew = ({"name": "Ulf", WHO: "Ulf"},)
    assert inputs["boats"] == ({"name": "Gull", "oars": (4,), "crew": crew, WHO: "Gull"},)
    assert "odd: {a: [07]}" in boats.read()


def test_a_wrong_value_is_shown_at_its_field(boats):
    boats.set(["aids", "ours", "ships"], "12")
    assert "Ships Ships needs a whole number from 1 to 9, not 12" in boats.words(aid="ours")
    assert boats.get("/pdf").status_code == 409


def test_a_card_keeps_its_title_first(boats):
    at = ["aids", "cards", "from"]
    boats.edit("add", make="cards")
    boats.edit("add-column", at=at, name="Cost")
    boats.edit("set-cells", at=at, values=[[[1, "Cost"], "07"], [[1, "title"], "Rope"]])
    card = open_pack(boats.path).requested_aids[-1].inputs["cards"][1]
    assert (card["title"], card["figures"]) == ("Rope", {"Cost": "07"})


def test_the_first_page_survives_broken_games_and_packs(boats, folder):
    write(folder / "half/game.yaml", "game: [")
    write(folder / "half/half.pack.yaml", "- [")
    page = boats.client.get("/").text
    assert all(words in page for words in ("Boats", "Half", "night.pack.yaml", "Recon"))
    assert boats.client.post("/start", data={"game": "./half"}).status_code == 409
    assert boats.client.post("/start", data={"game": "./boats"}).status_code == 200


@pytest.mark.parametrize("text", ["", "- a", "aids: 3", "aids: {a: 3}", "game: [x]\naids: {a: {}}"])
def test_a_pack_of_any_shape_shows_its_problems(bench, text):
    bench.write(text)
    assert bench.get(aid="a").status_code == 200
    assert "to mend" in bench.words("/preview")


@pytest.mark.parametrize("game", built_in_games())
def test_a_sample_is_copied_whole_and_all_its_forms_open(bench, folder, game):
    write(folder / "team.csv", "someone else's")
    started = bench.client.post("/start", data={"game": game, "sample": "1"}).json["go"]
    copy = open_pack(folder / parse_qs(urlsplit(started).query)["file"][0], folder)
    sample = open_pack(sample_pack(built_in_games()[game]))
    assert assemble(copy).rolled == assemble(sample).rolled
    assert (folder / "team.csv").read_text() == "someone else's"
    seen, waiting = set(), [started]
    while waiting:
        page = bench.client.get(html.unescape(waiting.pop()))
        assert page.status_code == 200
        assert "aria-invalid" not in page.text
        assert 'class="problems">' not in page.text
        links = set(re.findall(r'data-view href="(.*?)"', page.text)) - seen
        seen |= links
        waiting += links
    assert len(seen) > len(sample.requested_aids)


def test_the_players_reach_the_aids_that_name_their_sheet(bench):
    bench.write("game: corps\naids: {foe: {make: squad}, us: {make: record-sheet, from: [Ann]}}")
    bench.edit("share-rows", at=["aids", "us", "from"])
    bench.edit("add", make="deck")
    assert bench.read().count("team: us") == 2


@pytest.mark.parametrize("game", built_in_games())
def test_every_rule_opens_with_odds(bench, game):
    for name in open_game(built_in_games()[game]).rules:
        page = bench.client.get("/rules", query_string={"game": game, "name": name}).text
        assert 'class="percent"' in page or name.startswith("_"), name


def test_the_words_of_a_sheet_say_where_they_stand(bench):
    bench.write("""
        aids:
          brief:
            make: sheet
            blocks:
              - {columns: {Side: {}, Aim: {}}, grid: [[Red, Hold], [Blue, Cross]]}
              - {steps: [Set up, Play]}
    """)
    labels = re.findall('<textarea[^>]*aria-label="(.*?)"', bench.get(aid="brief").text)
    cells = ["Row 1, Side", "Row 1, Aim", "Row 2, Side", "Row 2, Aim"]
    assert labels[:6] == [*cells, "Step 1", "Step 2"]


def test_items_to_re_roll_go_by_their_printed_names(bench):
    bench.write("""
        game: rapid-fire
        aids:
          force: {make: squad}
    """)
    assert "1 · Platoon HQ" in bench.words(aid="force")


def test_the_first_page_names_the_game_of_a_pack_in_its_folder(boats, folder):
    write(folder / "boats/raid.pack.yaml", PACK.replace("game: boats", "game: ."))
    page = boats.client.get("/").text
    assert re.search(r"boats / </span>raid</b>\s*<small>[^<]*Boats</small>", page)
    assert re.search(r">night</b>\s*<small>[^<]*Boats</small>", page)


@pytest.mark.parametrize("cast", ["", "cast.csv", "[{name: Khôi}]"])
def test_an_option_that_takes_rows_is_set_by_its_file(bench, folder, cast):
    write(folder / "own/game.yaml", "options: {cast: {columns: {name: text}}}")
    write(folder / "cast.csv", "name\nKhôi\n")
    bench.write(
        f"game: own\noptions:\n  cast: {cast}\naids: {{deck: {{make: cards, from: [Ace]}}}}\n"
    )
    assert "Options of the rules Cast" in bench.words()
    bench.set(["title"], "Tuesday")
    assert f"cast: {cast}" in bench.read()


def test_an_evening_is_rolled_has_a_form_and_is_followed_by_another(bench, folder):
    assert "New evening of Recon" in bench.client.get("/").text
    address = bench.client.post("/start", data={"game": "recon", "evening": "1"}).json["go"]
    page = bench.client.get(f"{address}&aid=brief")
    assert page.status_code == 200 and "Situation" in page.text
    following = address.replace("?", "/next?")
    assert 'name="evening"' in bench.client.get(following).text
    bench.client.post(following, data={"name": "two", "evening": "on"})
    assert "earlier:" in (folder / "two.pack.yaml").read_text(encoding="utf-8")
