"""The evenings of every game that has them, and Recon's against its own map and sheets."""

import re

import pypdfium2
import pytest
import yaml

from playaid.compose.assembly import assemble
from playaid.files.read.game_loader import built_in_games
from playaid.services.evenings import first_evening, game_with_evening
from playaid.services.loading import open_pack
from tests.form_filling import fill, tooltips
from tests.tools import run, write

GAMES = [name for name, folder in built_in_games().items() if (folder / "evening").is_dir()]


def evenings(name, folder, seeds):
    """Yields the text and the path of an evening for each seed, taking the theatres in turn."""
    game = game_with_evening(built_in_games()[name], {}, folder)
    theatre = game.evening.inputs.get("theatre")
    choices = [{"theatre": one} for one in theatre.kind.domain(game)] if theatre else [{}]
    for seed in range(max(seeds, len(choices))):
        text = first_evening(game, folder, str(seed), choices[seed % len(choices)], {})
        yield text, write(folder / f"{seed}.pack.yaml", text)


def brief_in(path):
    aids = yaml.safe_load(path.read_text(encoding="utf-8"))["aids"].values()
    return next(aid for aid in aids if aid["make"] == "brief")


def pages_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


@pytest.mark.parametrize("game", GAMES)
def test_each_theatre_gives_a_whole_evening_in_plain_words(game, tmp_path):
    for text, path in evenings(game, tmp_path, 4):
        assert not re.search(r"\$\(|\{\w+\}", text)
        brief = brief_in(path)
        assert all(brief[key] for key in ("situation", "goal", "opponent", "wants", "house"))
        assert len(brief["endings"]) > 1 and brief["clock"]
        assemble(open_pack(path))


def test_evenings_started_in_one_folder_repeat_no_situation(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "broken.pack.yaml", "evening: [")
    for number in range(10):
        assert run("new", "corps", f"e{number}").exit_code == 0
    packs = [yaml.safe_load(path.read_bytes()) for path in tmp_path.glob("e*.pack.yaml")]
    assert len({str(pack["evening"]["drawn"]["missions"]) for pack in packs}) == 10


@pytest.mark.parametrize("game", GAMES)
def test_four_linked_weeks_repeat_no_situation_and_keep_to_14_pages(game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("new", game, "1", "--seed", "linked").exit_code == 0
    for week in (1, 2, 3):
        assert run("next", week, week + 1, "--evening").exit_code == 0
    briefs = [brief_in(tmp_path / f"{week}.pack.yaml") for week in (1, 2, 3, 4)]
    assert len({brief["situation"] for brief in briefs}) == 4
    assert len({brief["opponent"] for brief in briefs}) == 4
    assert len(briefs[-1]["earlier"]) == 3
    assert run("build", "4.pack.yaml", "-o", ".", "--reprint").exit_code == 0
    assert len(pages_of(tmp_path / "4.pdf")) <= 14


def test_recons_brief_agrees_with_its_map_and_its_sheets(tmp_path):
    ground = {"Rice mill": "p", "Charcoal kilns": "j", "Lookout tree": "h", "Landing zone": "g"}
    for text, path in evenings("recon", tmp_path, 12):
        aids, brief = yaml.safe_load(text)["aids"], brief_in(path)
        places = {place["name"]: place for place in brief["map"]["places"]}
        cells = {name: (ord(p["at"][0]) - 65, int(p["at"][1:]) - 1) for name, p in places.items()}
        for name in ground.keys() & places.keys():
            assert brief["map"]["ground"].split()[cells[name][1]][cells[name][0]] == ground[name]
        for scene, following in zip(brief["scenes"], brief["scenes"][1:], strict=False):
            (x, y), (to_x, to_y) = cells[scene["name"]], cells[following["name"]]
            bearing = scene["leads"].split(following["name"].lower())[1]
            holds = {"north": to_y < y, "south": to_y > y, "west": to_x < x, "east": to_x > x}
            assert {holds[word] for word in holds if word in bearing} == {True}
        fights = [scene for scene in brief["scenes"] if "see" in scene]
        assert len(fights) in (2, 3)
        for scene in fights:
            assert places[scene["name"]]["badge"] == scene["see"]
            assert f"{aids[scene['see'].lower()]['size']} strong" in scene["facts"]
        assert aids[fights[-1]["see"].lower()]["villain"] == brief["opponent"]
        assert brief["clock"][-1]["at"] in brief["goal"]


def test_recons_opponent_comes_back_wounded_and_the_players_learn_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("new", "recon", "one", "--seed", "played")
    assert run("build", "one", "-o", ".").exit_code == 0
    foe, pdf = brief_in(tmp_path / "one.pack.yaml")["opponent"], tmp_path / "one.pdf"
    (escape,) = [tip for tip in tooltips(pdf) if "gets away" in tip]
    filled = fill(pdf, tmp_path / "filled.pdf", {escape: True, f"{foe}: wounds 1": True})
    # An ordinary next week writes the tick into the pack, for a later `--evening` to find.
    assert run("next", "one", "same", "--from", filled).exit_code == 0
    endings = brief_in(tmp_path / "same.pack.yaml")["endings"]
    assert ["ticked" in ending for ending in endings] == [False, False, True, False]
    assert run("next", "one", "two", "--from", filled, "--evening").exit_code == 0
    assert run("build", "two", "-o", ".").exit_code == 0

    brief, pages = brief_in(tmp_path / "two.pack.yaml"), pages_of(tmp_path / "two.pdf")
    assert len(pages) <= 14 and brief["opponent"] == foe
    assert "GRUDGE" in pages[1] and "HOW IT ENDS" in pages[1]
    assert any(foe in page and "Unhealed: 1 wound" in page for page in pages)
    assert any("The story so far" in page and "At large: 1 wound" in page for page in pages)
    theirs = " ".join(pages_of(tmp_path / "two-players.pdf"))
    assert "Landing zone" in theirs
    assert [word for word in [foe, *(s["name"] for s in brief["scenes"])] if word in theirs] == []


def test_every_place_of_recons_evening_has_known_slots_an_icon_and_its_own_name(tmp_path):
    game = game_with_evening(built_in_games()["recon"], {}, tmp_path)
    slots = {"foe", "him", "base", "hamlet", "road", "river", "post", "deadline"}
    slots |= {"american", "surname", "local", "clue", "next"}
    rows = [row.value for name in ("missions", "waypoints") for row in game.tables[name].rows]
    assert {
        slot for row in rows for slot in re.findall(r"\{(\w+)\}", repr(list(row.values())))
    } == slots
    assert len({row["id"] for row in rows}) == len({row["place"] for row in rows}) == len(rows)
    icons = [row[key] for row in rows for key in ("icon", "landmark_icon") if key in row]
    assert {icon for icon in icons if not game.markup.icon(icon)} <= {"village", "cave"}
