"""One step off the path, the page still has a way on."""

import json

import lxml.html
import pytest
import yaml
from playwright.sync_api import expect

from tests.tools import write
from tests.workbench.browsing import click, drop, enter, field, open_pack_page, saved
from tests.workbench.conftest import Bench
from tests.workbench.dropped_files import BRIEFING, RED, dropped, picture

PLAIN = "print: {cover: false}\n"
SQUAD = PLAIN + "game: recon\naids:\n  foes: {make: squad, size: 3}\n"
JOURNEY = f"""{PLAIN}game: t2k
aids:
  land: {{make: map, size: 5x4, rolled: 1, places: [{{name: Mill Farm}}, {{name: Dubno}}]}}
  trip: {{make: journey, map: land, route: [Mill Farm, Dubno], stops: [{{at: Dubno, halt: 1}}]}}
"""
CUF = ["aids", "foes", "edit", "2", "cuf"]


def parsed(response):
    return lxml.html.fromstring(response.text)


def problems(bench):
    return [" ".join(p.text_content().split()) for p in parsed(bench.get()).xpath("//section/p")]


def press(bench, words, route=""):
    edits = parsed(bench.get(route)).xpath(f"//button[starts-with(., '{words}')]/@data-do")
    bench.edit(**json.loads(edits[0]))


def marked(bench):
    """Follow the first problem's link, and return the addresses of the fields that are marked."""
    page = parsed(bench.client.get(parsed(bench.get()).xpath("//section//a/@href")[0]))
    return [*map(json.loads, page.xpath("//*[@aria-invalid]/@data-at"))]


def offered(bench, aid, *key):
    at = json.dumps(["aids", aid, *key], separators=(",", ":"))
    return parsed(bench.get(aid=aid)).xpath(f"//select[@data-at='{at}']/option/@value")


def aids(bench):
    return yaml.load(bench.read(), yaml.BaseLoader)["aids"]


def places(bench, folder):
    opened = bench.client.application.config["OPEN_PACKS"][bench.path]
    return {
        one["name"]: one["at"]
        for one in opened.last_rolled("land").rolled.whole.own.value["land"]["places"]
    }


def test_a_choice_that_the_aid_refuses_is_marked_and_has_a_blank(bench):
    bench.write(JOURNEY)
    bench.set(territory := ["aids", "trip", "territory"], "Disputed")
    assert marked(bench) == [territory]
    assert "" in offered(bench, "trip", "territory")
    [problem, _way_back] = problems(bench)
    assert "give Territory and Dominant there" in problem
    press(bench, "Empty “Territory”")
    assert bench.read() == JOURNEY


def test_a_wrong_edit_is_mended_after_a_restart(bench, folder):
    bench.write(SQUAD)
    bench.set(CUF, "7")
    bench.set(CUF, "11")
    bench = Bench(folder)
    assert len(parsed(bench.get(aid="foes")).xpath("//select[@id='item']/option")) == 3
    assert marked(bench) == [CUF]
    assert "These pages leave out what has a problem. 1 page" in bench.words("/preview")
    press(bench, "Put “CUF” back to “7”")
    assert aids(bench)["foes"]["edit"] == {"2": {"cuf": "7"}}


def test_undo_and_redo_outlast_a_restart_and_a_new_name(bench, folder):
    bench.write(text := "title: Night\nseed: a\n" + BRIEFING)
    dropped(bench, {"gear.csv": b"Name\nRope\n"})
    with_deck = bench.read()
    Bench(folder).edit("undo")
    assert (bench.read(), (folder / "gear.csv").exists()) == (text, False)
    bench = Bench(folder)
    bench.client.post("/packs/rename?file=night.pack.yaml", data={"name": "day"})
    bench.path = folder / "day.pack.yaml"
    bench.edit("redo")
    assert (bench.read(), (folder / "gear.csv").read_bytes()) == (with_deck, b"Name\nRope\n")


@pytest.mark.parametrize("name", ["../outside.txt", ".git/config"])
def test_a_stored_step_cannot_write_elsewhere(bench, folder, name):
    bench.write(BRIEFING)
    bench.set(["title"], "Night")
    [step] = folder.glob(".playaid/undo/*/undo/*.json")
    step.write_text(json.dumps({"expects": {name: ""}, "gives": {name: "aGk="}}))
    Bench(folder).edit("undo", status=409)
    assert not (folder / name).exists()


def test_going_back_is_one_step_to_undo_and_never_passes_an_editor_s_change(bench):
    bench.write(SQUAD)
    bench.set(["aids", "foes", "size"], "0")
    bench.set(["title"], "Typed meanwhile")
    broken = bench.read()
    press(bench, "Go back to the last good pack, 2 changes ago")
    assert bench.read() == SQUAD
    bench.edit("undo")
    assert bench.read() == broken
    bench.write(broken + "# from an editor\n")
    assert "Go back" not in bench.words()
    press(bench, "Empty “Size”")
    assert not problems(bench)


def test_an_edit_of_a_figure_that_has_gone_waits_and_can_be_removed(bench):
    bench.write(SQUAD)
    bench.set(["aids", "foes", "edit", "3", "name"], "Bao")
    bench.set(["aids", "foes", "size"], "2")
    assert not problems(bench)
    press(bench, "Remove", "/preview")
    assert "edit" not in aids(bench)["foes"]


def test_a_route_follows_a_place_that_is_renamed_removed_or_rolled_again(bench, folder):
    bench.write(JOURNEY)
    rows, name = ["aids", "land", "places"], [1, "name"]
    bench.edit("set-cells", at=rows, values=[[name, "Old Brno"]], seen=[[name, "Dubno"]])
    assert bench.read() == JOURNEY.replace("Dubno", "Old Brno")
    [cell] = [at for place, at in places(bench, folder).items() if place == "Old Brno"]
    bench.edit("remove-row", at=rows, number=1)
    trip = aids(bench)["trip"]
    assert (trip["route"], trip["stops"][0]["at"]) == (["Mill Farm", cell], cell)
    bench.edit("undo")
    bench.edit("undo")
    assert bench.read() == JOURNEY
    rolled, cell = [*places(bench, folder).items()][-1]
    bench.set(["aids", "trip", "route", 2], rolled)
    assert "where that was" in bench.edit("reroll", aid="land").text
    assert aids(bench)["trip"]["route"] == ["Mill Farm", "Dubno", cell]
    assert not problems(bench)


def test_a_sheet_s_road_follows_its_places(bench):
    land = "{ground: [w.h, .sw, ...], places: [{name: Mill, at: '0101'}], roads: [Mill 0303]}"
    bench.write(f"aids:\n  land: {{make: sheet, blocks: [map: {land}]}}\n")
    place = ["aids", "land", "blocks", 0, "map", "places", 0]
    bench.set([*place, "name"], "Old Mill", seen=[[[*place, "name"], "Mill"]])
    assert aids(bench)["land"]["blocks"][0]["map"]["roads"] == ["Old Mill 0303"]
    bench.edit("press", at=place, make="remove", text="name")
    assert aids(bench)["land"]["blocks"][0]["map"]["roads"] == ["0101 0303"]


def test_a_group_follows_its_column_and_an_earlier_mistake_follows_nothing(bench):
    grid = "{columns: {Who: {}, What: {}}, grid: [[a, b]], groups: {Both: [Who, What]}}"
    bench.write(
        f"aids:\n  a: {{make: sheet, blocks: [{grid}]}}\n  b: {{make: tokens, icon: '2'}}\n"
    )
    column, count = ["aids", "a", "blocks", 0, "columns", 0, "key"], ["aids", "b", "count"]
    bench.set(column, "Name", seen=[[column, "Who"]])
    assert aids(bench)["a"]["blocks"][0]["groups"] == {"Both": ["Name", "What"]}
    bench.set(count, "2")
    bench.set(count, "3", seen=[[count, "2"]])
    assert aids(bench)["b"]["icon"] == "2"


def test_the_second_of_two_like_columns_is_renamed(bench, folder):
    bench.write(SQUAD)
    dropped(
        bench, {"team.csv": b"Name;Notes;CUF;Notes\r\nAnn;a;5;b\r\n"}, at=["aids", "foes", "from"]
    )
    press(bench, "Call the second “Notes 2”")
    assert (folder / "team.csv").read_bytes() == b"Name;Notes;CUF;Notes 2\r\nAnn;a;5;b\r\n"
    assert not problems(bench)


def test_a_table_that_is_added_to_a_game_s_screen_fits(bench):
    bench.write(PLAIN + "game: recon\naids: {gm: {make: screen}}")
    bench.edit("press", at=["aids", "gm", "tables"], make="add")
    assert "to mend" not in bench.words("/preview")


def test_a_kept_file_that_cannot_be_read_is_released(bench, folder):
    bench.write(SQUAD)
    for number in (1, 2):
        bench.edit("keep", aid="foes", number=number)
    [kept] = folder.glob("*kept*")
    write(kept, "cuff:".join(kept.read_text().rsplit("item:", 1)))
    press(bench, "Release")
    assert not problems(bench)
    assert [entry["item"] for entry in yaml.safe_load(kept.read_text())["kept"]] == [1]


def test_a_week_that_was_deleted_is_made_again_under_the_offered_name(bench, folder):
    write(folder / "team.csv", "Name,Player\nAnn,Al\n")
    bench.write("game: recon\naids:\n  team: {make: record-sheet, from: team.csv}\n")

    def next_week():
        [name] = parsed(bench.get("/next")).xpath("//input[@name='name']/@value")
        made = bench.client.post("/pack/next?file=night.pack.yaml", data={"name": name})
        assert made.status_code == 200, made.text
        return name

    name = next_week()
    bench.client.post("/packs/delete", query_string={"file": f"{name}.pack.yaml"})
    assert next_week() == name
    bench.path = folder / f"{name}.pack.yaml"
    assert not problems(bench)
    assert "Ann" in bench.words(aid="team")


def test_a_list_offers_only_the_aids_that_can_work(bench):
    decks = "  a: {make: cards, from: [A]}\n  b: {make: cards, from: [B]}\n"
    bench.write(f"{BRIEFING}{decks}  box: {{make: box, deck: a}}\n")
    assert offered(bench, "box", "deck", 0) == ["", "a", "b"]
    assert offered(bench, "box", "deck", 1) == ["", "b"]


def test_a_missing_picture_is_found_in_the_folder(bench):
    bench.write("aids:\n  kit: {make: cards, from: [Rope]}\n")
    dropped(bench, {"back.png": picture(RED)})
    bench.set(["aids", "kit", "back"], "back.png")
    press(bench, "Use “pictures/back.png”")
    assert not problems(bench)


def test_on_a_phone_a_problem_stays_in_view_and_its_mend_brings_back_the_downloads(page, folder):
    page.set_viewport_size({"width": 390, "height": 700})
    open_pack_page(page, folder, PLAIN + "aids:\n  tok: {make: tokens, count: 2}\n", "&aid=tok")
    enter(page, "Count", "0")
    expect(page.locator("#problems")).to_be_in_viewport(ratio=1)
    expect(field(page, "Count")).to_have_attribute("aria-invalid", "true")
    click(page, "button", "Put “Count” back to “2”")
    expect(page.locator("#referee-pdf")).to_have_attribute("aria-disabled", "false")
    # The blank list of pictures does not take the one that the backs lack.
    enter(page, "Words or picture on the backs", "back.png")
    drop(page, "back.png", picture(RED))
    expect(page.locator("#problems")).to_be_hidden()
    saved(page)


def break_a_list_by_its_content(bench, folder):
    file = write(folder / "gear.csv", "Name,Copies\nRope,2\n")
    bench.write(BRIEFING + "  kit: {make: cards, from: gear.csv}\n")
    bench.edit("set-cells", at=["aids", "kit", "from"], values=[[[0, "Copies"], "many"]])
    assert "many" in problems(bench)[0]
    return file


def test_a_list_that_is_broken_by_its_content_is_put_back(bench, folder):
    file = break_a_list_by_its_content(bench, folder)
    press(bench, "Put “gear.csv” back as it was")
    assert (problems(bench), file.read_text()) == ([], "Name,Copies\nRope,2\n")
    bench.edit("undo")
    assert "many" in file.read_text()


def test_a_broken_list_that_was_left_out_is_not_offered_again(bench, folder):
    break_a_list_by_its_content(bench, folder)
    press(bench, "Leave “gear.csv” out")
    assert "gear.csv" not in problems(bench)[0]
    press(bench, "Remove “Kit”")
    assert not problems(bench)


def test_a_field_that_was_emptied_by_mistake_is_put_back(bench, folder):
    write(folder / "gear.csv", "Name\nRope\n")
    bench.write(BRIEFING + "  kit: {make: cards, from: gear.csv}\n")
    bench.set(["aids", "kit", "from"], "")
    press(bench, "Put “")
    assert (problems(bench), aids(bench)["kit"]["from"]) == ([], "gear.csv")


def test_aids_with_one_title_can_be_told_apart(bench):
    deck = "{make: cards, title: Loot, from: [Rope]}"
    bench.write(f"aids:\n  a: {deck}\n  b: {deck}\n  box: {{make: box, deck: b}}\n")
    page = parsed(bench.get(aid="box"))
    assert page.xpath("//nav//li/a/b/text()")[:2] == ["Loot", "Loot (2)"]
    assert page.xpath("//option[@selected and @value='b']/text()") == ["Loot (2)"]
