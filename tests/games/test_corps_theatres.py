"""The Corps' option `theatre`, and its evenings against their own maps and sheets."""

import re

import pytest
import yaml

from playaid.compose.assembly import assemble
from playaid.errors import PlayaidError
from playaid.files.read.game_loader import built_in_games
from playaid.services.loading import open_pack
from tests.games.test_new_evenings import brief_in, evenings
from tests.tools import write_pack

NAMES = yaml.safe_load((built_in_games()["corps"] / "names.yaml").read_bytes())["tables"]
AIDS = {"deck": {"make": "deck", "count": 45}, "route": {"make": "mission", "legs": 10}}


def rolled(folder, theatre, **keys):
    pack = write_pack(folder, game="corps", options={"theatre": theatre}, aids=AIDS, **keys)
    return assemble(open_pack(pack)).rolled


@pytest.mark.parametrize(
    ("theatre", "family", "own", "foreign"),
    [
        ("jungle", "local", "leeches|parrots|mango", "sleet|camel|snow"),
        ("desert", "desert", "camel|scorpions|dune", "sleet|cane|mangroves|river|snow"),
        ("arctic", "arctic", "snow|skis", "cane|mangroves|bananas|camel"),
    ],
)
def test_names_cards_and_legs_follow_the_theatre(tmp_path, theatre, family, own, foreign):
    rolls = rolled(tmp_path, theatre)
    cards = rolls["deck"]["cards"]
    local = [c for c in cards if c["enemy"] and c["situation"]["unit"] != "mercenaries"]
    surnames = {man["name"].split()[-1] for card in local for man in card["enemy"]["figures"]}
    assert surnames and surnames <= {*NAMES[f"{family}-family"]["rows"]}
    met = str([card["obstacle"] or card["situation"] for card in cards] + rolls["route"]["stages"])
    assert re.search(own, met, re.IGNORECASE)
    assert not re.search(rf"\b({foreign})", met, re.IGNORECASE)


def test_a_referees_own_table_is_used_in_any_theatre(tmp_path):
    tables = {"obstacles": {"columns": ["about"], "rows": [["Sleet on the river."]]}}
    (tmp_path / "own.yaml").write_text(yaml.safe_dump({"tables": tables}), encoding="utf-8")
    stages = rolled(tmp_path, "desert", tables=["own.yaml"])["route"]["stages"]
    assert {leg["about"] for leg in stages} == {"Sleet on the river."}


def test_an_unknown_theatre_is_refused_with_the_games_own(tmp_path):
    with pytest.raises(PlayaidError, match="jungle"):
        rolled(tmp_path, "moon")


def test_an_evenings_brief_agrees_with_its_map_and_its_sheets(tmp_path):
    for text, path in evenings("corps", tmp_path, 12):
        aids, brief = yaml.safe_load(text)["aids"], brief_in(path)
        land = brief["map"]
        at = {place["name"]: place["at"] for place in land["places"]}
        pairs = zip(aids["route"]["route"], brief["scenes"], strict=True)
        assert [at[one["name"]] for pair in pairs for one in pair] == land["route"][1:-1]
        for name in at.keys() & {"Cable ferry", "Waterfall", "River ice"}:
            assert any(at[name] in river.split() for river in land["rivers"])
        fights = {scene["see"]: scene for scene in brief["scenes"] if "see" in scene}
        assert [aids[see.lower()]["title"] for see in fights] == [
            s["name"] for s in fights.values()
        ]
        assert f"{aids['clash']['size']} strong" in fights["CLASH"]["facts"]
        assert aids["main"]["figures"][0]["name"] == brief["opponent"]
        assert brief["clock"][-3]["at"] in brief["goal"]
