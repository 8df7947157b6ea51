"""How Recon and The Corps read at a glance: bands, marks and sketches."""

import pytest

from tests.tools import marked, page_texts, printed, rolled, run


def faces(folder, game, **keys):
    made = rolled(folder, game=game, aids={"a": {"make": "deck", "count": 6, **keys}})
    return made.document.aids[0].parts[0]["cards"]


@pytest.mark.parametrize(
    ("game", "keys", "band"),
    [
        ("recon", {"units": ["nva-squad", "sappers"]}, "solid"),
        ("recon", {"units": ["vc-militia", "main-force-vc"]}, "split"),
        ("recon", {"units": ["us-line-squad", "sog-team"]}, "double"),
        ("corps", {"kind": "enemies", "units": ["patrol", "commandos"]}, "solid"),
        ("corps", {"kind": "enemies", "units": ["militia", "smugglers"]}, "striped"),
        ("corps", {"kind": "obstacles"}, "tint"),
    ],
)
def test_a_band_shows_the_side(tmp_path, game, keys, band):
    assert {card["band"] for card in faces(tmp_path, game, **keys)} == {band}


def test_every_obstacle_has_an_icon_of_its_own(tmp_path):
    cards = faces(tmp_path, "corps", kind="obstacles", count=24)
    assert len({card["icon"] for card in cards}) == 24


def test_a_fight_sheet_marks_the_rulings_that_it_is_played_by(tmp_path):
    used = marked(rolled(tmp_path, game="recon", aids={"a": {"make": "squad"}}))
    assert {"shock_wound", "shock_pass", "shock_tally", "roll_off", "tally", "grade_mix"} <= used


def test_a_mission_sketch_puts_each_leg_on_its_own_ground(tmp_path):
    names = ["Mangroves", "Cliff", "Cane field"]
    edit = {number: {"name": name} for number, name in enumerate(names, 1)}
    aid = {"make": "mission", "legs": 3, "edit": edit}
    own = {"make": "mission", "legs": 0, "route": [{"name": "Cliff", "level": "Hard"}]}
    (*_, sketched, typed), _ = printed(tmp_path, game="corps", aids={"a": aid, "b": own})
    assert all(ground in sketched for ground in ("Swamp", "Mountains", "Field", "North"))
    assert "Cliff" in typed and "North" not in typed


@pytest.mark.parametrize(
    ("game", "known", "secrets"),
    [
        ("recon", "Landing zone", ["Kilns", "Ford", "Bunker", "KILNS"]),
        ("corps", "Old quarry", ["Goat trail", "Wire", "MAST"]),
    ],
)
def test_the_players_sketch_keeps_the_secrets(tmp_path, game, known, secrets):
    assert run("build", game, "--only", "sketch", "-o", tmp_path).exit_code == 0
    [players] = tmp_path.glob("*-players.pdf")
    [referee] = {*tmp_path.glob("*.pdf")} - {players}
    theirs, his = " ".join(page_texts(players)), " ".join(page_texts(referee))
    assert known in theirs
    assert all(secret in his and secret not in theirs for secret in secrets)
