"""A new evening, its next week and its cast, all through the workbench's pages."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest
from lxml import html

from playaid.services.loading import open_pack
from tests.tools import write

FIGHT = """
    game: recon
    players: [{name: Ann, cuf: 5, agility: 50, wounds: 1, damage: 4}]
    options: {cast: cast.csv}
    aids:
      ford: {make: squad, unit: sappers, size: 1, title: The ford}
      team: {make: record-sheet, title: The team}
"""
CAST = "name,cuf,wounds,dead\nKhoi,9,2,\nBinh,4,0,true\n"
CAST_AT = ["options", "cast"]


def words(element):
    return " ".join(" ".join(element.itertext()).split())


def page_of(bench, route="", **query):
    return html.fromstring(bench.get(route, **query).text)


def start(bench, **form):
    go = bench.client.post("/start", data={"evening": "1", **form}).json["go"]
    bench.path = bench.path.with_name(parse_qs(urlsplit(go).query)["file"][0])
    return open_pack(bench.path)


def post_next(bench, route, form):
    query = {"file": bench.path.name}
    answer = bench.client.post(f"/pack/next{route}", query, data={"name": "two", **form})
    assert answer.status_code == 200, answer.text
    return answer


def planned(bench, form):
    return [*map(words, html.fromstring(post_next(bench, "/plan", form).text).xpath("//p"))]


def row_of(page, sheet, name):
    return page.xpath(f"//details[summary='{sheet}']/div[@aria-label='{name}']")[0]


def field_of(row, label):
    return row.xpath(f".//input[@aria-label='{label}']/@name")[0]


@pytest.fixture
def fight(bench, folder):
    write(folder / "cast.csv", CAST)
    bench.write(FIGHT)
    return bench


def test_a_theatre_is_chosen_by_its_name(bench):
    choices = html.fromstring(bench.client.get("/evening-choices?game=recon").text)
    [key] = choices.xpath("//option[.='The Central Highlands']/@value")
    pack = start(bench, game="recon", **{choices.xpath("//select/@name")[0]: key})
    assert pack.spec.evening.inputs == {"theatre": "highlands"}


def test_an_evening_for_any_game_is_followed_from_its_ticked_ending(bench, folder):
    write(folder / "party.csv", "Mine")
    title = start(bench).spec.title
    assert (folder / "party.csv").read_text() == "Mine"
    untold = " ".join(planned(bench, {"evening": "on"}))
    assert untold.startswith("No ending is ticked")
    assert not any(sign in untold for sign in ("`", "--", "ticked: true"))

    ending = page_of(bench, "/next").xpath("//*[@aria-label='How the evening ended']/label")[1]
    form = {"evening": "on", ending.xpath("input/@name")[0]: "x"}
    assert planned(bench, form)[0].startswith(f"Last week ended: {ending.findtext('.//b')}.")
    post_next(bench, "", form)
    bench.path = folder / "two.pack.yaml"
    assert f"The story so far 1 row: {title}" in bench.words(view="campaign")


def test_fields_have_the_papers_labels_and_say_which_add_up(fight):
    page = page_of(fight, "/next")
    on_the_fight, on_the_record = (
        [*map(words, row_of(page, sheet, "Ann").xpath(".//small"))]
        for sheet in ("The ford", "The team")
    )
    assert on_the_fight == ["Wounds ticks add up", "Damage is added", "Dead", "Tally ticks add up"]
    assert "Wounds and shock, this fight ticks add up" in on_the_record
    assert {"Unhealed wounds new total", "Damage new total"} < {*on_the_record}


def test_what_will_change_leads_with_what_happened(fight):
    ann = row_of(page_of(fight, "/next"), "The ford", "Ann")
    form = {field_of(ann, "Damage"): "3", field_of(ann, "Dead"): "x"}
    assert planned(fight, form)[0] == "Ann Dead. Damage up from 4 to 7."
    assert "the number for this sheet alone" in planned(fight, {field_of(ann, "Damage"): "x"})[0]


def test_the_cast_is_changed_in_its_file_and_a_mistake_leads_back_to_it(fight, folder):
    assert "2 rows: Khoi, Binh" in fight.words(view="campaign")
    fight.edit("set-cells", at=CAST_AT, values=[[[0, "wounds"], "0"], [[2, "name"], "Lan"]])
    cast = open_pack(fight.path).options["cast"]
    assert [(one["name"], one["wounds"]) for one in cast] == [("Khoi", 0), ("Binh", 0), ("Lan", 0)]
    fight.edit("set-cells", at=CAST_AT, values=[[[0, "cuf"], "99"]])
    links = page_of(fight).xpath("//*[@id='problems']//a/@href")
    assert json.loads(parse_qs(urlsplit(links[0]).query)["rows"][0]) == CAST_AT


def test_a_cast_is_typed_where_there_was_none(bench):
    bench.write("game: recon\naids: {cast: {make: squad, size: 1}}")
    bench.edit("set-cells", at=CAST_AT, values=[[[0, "name"], "Lan"]])
    assert [one["name"] for one in open_pack(bench.path).options["cast"]] == ["Lan"]


@pytest.mark.parametrize("view", [{}, {"item": 1}])
def test_a_living_member_is_chosen_as_an_enemy(fight, view):
    [button] = page_of(fight, aid="ford", **view).xpath("//p[contains(@class, 'cast')]/button")
    assert button.text == "Khoi"
    fight.edit(**json.loads(button.get("data-do")))
    page = page_of(fight, "/next")
    assert row_of(page, "The ford", "Khoi") is not None
    wound = field_of(row_of(page, "The ford", "Khoi"), "Wounds 1")
    assert planned(fight, {wound: "x"})[0].startswith("Khoi Wounds up from 2 to 3.")
