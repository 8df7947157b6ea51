"""What tells the kinds and sides of Rapid Fire and FIMP apart, and their samples' tables."""

from pathlib import Path

import pytest

from playaid.compose.assembly import assemble
from playaid.services.loading import open_pack
from tests.tools import marked, rolled, words, write

TABLES = Path(__file__).parents[2] / "tables"


def cards_of(aid):
    return [card for part in aid.parts for card in part.get("cards", ())]


def token_styles(aid):
    return list(dict.fromkeys(token["front"]["style"] for token in aid.parts[0]["tokens"]))


@pytest.mark.parametrize(
    ("game", "units", "bands", "styles"),
    [
        ("rapid-fire", ["volkssturm", "partisans"], ["solid", "split"], ["solid", "tint"]),
        ("rapid-fire", ["chindits", "home-guard"], ["split", "solid"], ["tint", "solid"]),
        ("fimp", ["us-squad", "taliban-ambush"], ["tint", "solid"], ["tint", "solid"]),
    ],
)
def test_a_side_has_one_shade_on_cards_and_tokens(tmp_path, game, units, bands, styles):
    aids = {unit: {"make": "squad", "unit": unit} for unit in units} | {"t": {"make": "tokens"}}
    *forces, tokens = rolled(tmp_path, game=game, aids=aids).document.aids
    assert [{card["band"] for card in cards_of(force)} for force in forces] == [{b} for b in bands]
    assert token_styles(tokens) == styles


def test_two_forces_of_one_shade_still_have_different_tokens(tmp_path):
    units = ["chindits", "us-rangers", "japanese-rear"]
    aids = {unit: {"make": "squad", "unit": unit, "size": 1} for unit in units}
    made = rolled(tmp_path, game="rapid-fire", aids=aids | {"t": {"make": "tokens"}})
    assert len(token_styles(made.document.aids[-1])) == 3


@pytest.mark.parametrize(("game", "kinds"), [("rapid-fire", 9), ("fimp", 8)])
def test_each_kind_in_a_deck_has_an_icon_of_its_own(tmp_path, game, kinds):
    made = rolled(tmp_path, game=game, aids={"d": {"make": "deck", "count": 60}})
    looks = {(words(card["title"]), card["icon"]) for card in cards_of(made.document.aids[0])}
    assert len(looks) == len({icon for _, icon in looks}) == kinds


def test_a_referees_own_team_and_stance_get_the_plain_look(tmp_path):
    write(
        tmp_path / "mine.yaml",
        """
        tables:
          teams: {extend: true, rows: {sniper: {name: Sniper}}}
          stances: {extend: true, rows: {Fleeing: Run.}}
          contacts: {rows: [[Up a tree., sniper, Fleeing]]}
        """,
    )
    aids = {"d": {"make": "deck", "count": 1}}
    made = rolled(tmp_path, game="rapid-fire", tables=["mine.yaml"], aids=aids)
    (card,) = cards_of(made.document.aids[0])
    assert card["icon"] and card["band"] == "double"


def test_a_typed_team_marks_only_what_it_left_blank(tmp_path):
    def marks(**row):
        team = {"name": "Able", "quality": "elite", "leader": "Sgt. Roe", "weapon": "Sten", **row}
        aids = {"a": {"make": "squad", "unit": "chindits", "commander": "false", "from": [team]}}
        return marked(rolled(tmp_path, game="rapid-fire", aids=aids))

    assert marks() - marks(figures=5) == {"teams"}
    assert not marks(figures=5) & {"quality_mix", "armies", "british_names", "organisation"}


@pytest.mark.parametrize(
    ("game", "known", "secrets"),
    [
        ("rapid-fire", "Pagoda Hill", ["J01 to J04", "J05 to J08", "Contact 1"]),
        ("fimp", "Truck on the culvert", ["Orchard cell", "Canal cell"]),
    ],
)
def test_the_players_table_has_none_of_the_enemys_positions(game, known, secrets):
    brief, orders, *_ = assemble(open_pack(TABLES / game / f"{game}.pack.yaml")).document.aids
    referees, players = (
        repr([block for block in aid.parts[0].face.blocks if block.kind == "map"])
        for aid in (brief, orders)
    )
    assert known in referees and known in players
    assert all(secret in referees and secret not in players for secret in secrets)
