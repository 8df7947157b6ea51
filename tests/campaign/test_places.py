"""A map's places from week to week, and the pages that need not be printed again."""

import pytest

from playaid.compose.assembly import assemble
from playaid.maps.rolling.players_copy import players_copy
from playaid.services.loading import open_pack
from tests.form_filling import fill, tooltips
from tests.tools import page_texts, run, write, write_pack

SECRETS = ["Kilns", "Bunker", "Ford"]
PLACES = ["Hamlet", *SECRETS]
LAND = {
    "size": "8x6",
    "roll": {"open": 2, "jungle": 1},
    "roads": "roll",
    "places": [{"name": name, "hidden": name in SECRETS} for name in PLACES],
}
# What the referee does each week: ticks or clears a box, or writes who holds a place.
PLAY = [
    {("Kilns", "found"): True, ("Hamlet", "visited"): True, ("Hamlet", "held-by"): "Militia, 2"},
    {},
    {("Bunker", "cleared"): True, ("Kilns", "found"): False, ("Hamlet", "held-by"): ""},
]


def sheet(land=LAND, **keys):
    return {"make": "sheet", "blocks": [{"map": land, "handout": "The valley"}]} | keys


def maps_of(pack):
    """The referee's map and the players' copy."""
    parts = assemble(open_pack(pack)).document.aids[0].parts
    return [part.face.blocks[0].land for part in parts]


def build(pack, *arguments):
    result = run("build", pack, "-o", pack.parent / "out", *arguments)
    assert result.exit_code == 0, result.stderr
    return pack.parent / "out" / pack.name.replace(".pack.yaml", ".pdf")


def test_four_weeks_of_recon_keep_to_what_was_ticked(tmp_path):
    aids = {"land": sheet(), "rules": {"make": "reference-sheet", "title": "The rule"}}
    pack = write_pack(tmp_path, "week1", game="recon", aids=aids)
    state, handed_out, first = {}, None, maps_of(pack)[0]
    for week, entries in enumerate([*PLAY, {}], 1):
        pdf = build(pack)
        cover, *pages = page_texts(pdf)
        known = {place for (place, what), value in state.items() if value and what != "held-by"}
        referees, players = maps_of(pack)
        assert {place.name for place in players.places} == {"Hamlet", *known}
        assert [p.at for p in referees.places] == [p.at for p in first.places]
        assert referees.ground == first.ground
        copies = [page for page in pages if "The valley" in page]
        assert len(copies) == (known - {"Hamlet"} != handed_out)
        for copy in copies:
            assert [name for name in SECRETS if name in copy] == [n for n in SECRETS if n in known]
            assert "Militia" not in copy
        handed_out = known - {"Hamlet"}
        assert any("The rule" in page for page in pages) == (week == 1)
        assert ("The rule. To print everything" in cover) == (week > 1)
        assert "Ford: found 1" in tooltips(pdf) and "Hamlet: found 1" not in tooltips(pdf)
        progress = open_pack(pack).requested_aids[0].progress
        for place in PLACES:
            ticks = [state.get((place, what), False) for what in ("found", "visited", "cleared")]
            assert progress.of(place) == (*ticks, state.get((place, "held-by"), ""))

        values = {f"{p}: {w}" + " 1" * (w != "held-by"): v for (p, w), v in entries.items()}
        filled = fill(pdf, tmp_path / f"filled{week}.pdf", values)
        assert run("next", pack, f"week{week + 1}", "--from", filled).exit_code == 0
        pack, state = tmp_path / f"week{week + 1}.pack.yaml", state | entries
    assert any("The rule" in page for page in page_texts(build(pack, "--reprint"))[1:])


def test_a_found_place_shows_with_its_own_track_and_no_other(tmp_path):
    land = {
        "size": "8x6",
        "roads": ["0103 0803"],
        "tracks": [{"through": way, "hidden": True} for way in ("0203 Camp", "0603 Cave")],
        "places": {"Camp": {"at": "0206", "hidden": True}, "Cave": {"at": "0606", "hidden": True}},
    }
    referees, players = maps_of(write_pack(tmp_path, aids={"a": sheet(land, found="camp")}))
    assert [place.name for place in players.places] == ["Camp"]
    assert players.cells_with("tracks") == {(1, row) for row in range(2, 6)}
    assert players_copy(referees).places == players.places


def test_a_cleared_place_is_ticked_on_the_referees_copy_alone(tmp_path):
    land = {"grid": "none", "places": {"Camp": {"at": "0202", "icon": "camp", "badge": "C01"}}}
    copies = maps_of(write_pack(tmp_path, aids={"a": sheet(land, cleared="Camp")}))
    drawn = [(copy.places[0].icon, copy.places[0].badge) for copy in copies]
    assert drawn == [("check-bold", ""), ("tent", "")]


def test_namesakes_are_found_one_by_one(tmp_path):
    land = {"places": [{"name": "Cache", "at": at, "hidden": True} for at in ("0202", "0505")]}
    _, players = maps_of(write_pack(tmp_path, aids={"a": sheet(land, found=["Cache 0505"])}))
    assert [place.at for place in players.places] == [(4, 4)]


def test_another_aid_with_the_same_map_shows_what_was_found(tmp_path):
    land = {"places": {"Camp": {"at": "0202", "hidden": True}}}
    theirs = {"make": "sheet", "audience": "players", "blocks": [{"map": land}]}
    pack = write_pack(tmp_path, aids={"theirs": theirs, "ours": sheet(land, visited=["Camp"])})
    assert [place.name for place in maps_of(pack)[0].places] == ["Camp"]


@pytest.mark.parametrize(
    ("aid", "message"),
    [
        (sheet(found=["Kiln"]), "no place called `Kiln`; did you mean `Kilns`?"),
        ({"make": "tokens", "cleared": "Kilns"}, "this aid has no map with named places"),
        (
            sheet({"regions": [{"name": "Bog", "cells": "0101", "hidden": True}]}, cleared="Bog"),
            "`Bog` is no place, so it can only be `found`",
        ),
    ],
)
def test_a_name_that_means_nothing_is_refused(tmp_path, aid, message):
    result = run("check", write_pack(tmp_path, aids={"a": aid}))
    assert result.exit_code == 1 and message in result.stderr


def test_only_changed_cards_print_again_and_a_form_always_does(tmp_path):
    write(tmp_path / "spells.csv", "Name,Text\nSpark,A small flame\nChill,A cold touch\n")
    aids = {
        "spells": {"make": "cards", "from": "spells.csv"},
        "rules": {"make": "sheet", "blocks": [{"text": "Roll under your skill"}]},
        "clock": {"make": "sheet", "blocks": [{"heading": "Torches", "track": 6}]},
    }
    pack = write_pack(tmp_path, "week1", print={"cover": False}, aids=aids)
    assert run("next", pack, "week2").exit_code == 0
    write(tmp_path / "spells.csv", "Name,Text\nSpark,A small flame\nChill,A freezing touch\n")
    result = run("build", tmp_path / "week2.pack.yaml", "-o", tmp_path)
    printed = " ".join(page_texts(tmp_path / "week2.pdf"))
    assert "freezing" in printed and "torches" in printed.lower()
    assert "small flame" not in printed and "Roll under" not in printed
    assert "left out unless you add --reprint: Spells (1 card) · Rules." in result.stdout
