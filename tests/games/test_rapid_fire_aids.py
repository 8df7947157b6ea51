"""Rapid Fire's forces, contacts and pages."""

import pytest

from tests.tools import marked, over_seeds, printed, rolled, run, words, write, write_pack

SIZES = {"hq": [4], "rifle": [5, 6, 7], "gun": [4, 5], "mortar": [3], "machine-gun": [4]}
ARMIES = ["chindits", "us-rangers", "partisans", "german-infantry", "japanese-infantry"]


def make(folder, aid, **keys):
    return rolled(folder, game="rapid-fire", aids={"it": aid}, **keys)


def teams_of(made):
    return made.rolled["it"]["force"]["teams"]


def text_of(made):
    return words(made.document.aids[0])


def arms_of(team):
    return {arm["item"]: arm["count"] for arm in team["arms"]}


def test_a_platoon_keeps_its_organisation_over_many_seeds(tmp_path):
    order = ["hq", "rifle", "gun", "rifle", "gun", "rifle", "mortar", "machine-gun"]
    for squad in over_seeds(tmp_path, "rapid-fire", 200, {"it": {"make": "squad"}}):
        teams = squad["force"]["teams"]
        assert [team["type"] for team in teams] == order
        assert len({team["leader"] for team in teams}) == 8
        for team in teams:
            assert team["figures"] in SIZES[team["type"]]
            assert sum(arms_of(team).values()) == team["figures"]
            assert arms_of(team).get("Bren crew", 0) == 2 * (team["type"] == "gun")


@pytest.mark.parametrize(("quality", "good"), [("militia", 1), ("regular", 2), ("elite", 3)])
def test_a_card_shades_only_good_results_and_keeps_minus_for_morale(tmp_path, quality, good):
    team = {"name": "Able", "quality": quality, "figures": 5}
    made = make(tmp_path, {"make": "squad", "from": [team], "commander": "false"})
    text, faces = text_of(made), "· " * (5 - good) + "1 off " * good
    assert f"Per marker KILLED 1 off {faces}Officer 1 on · · · 1 off 2 off" in text
    assert text.count("−") == text.count("Morale test: −1 per marker over figures left") == 1
    assert "Suppressed" in text
    (card,) = made.document.aids[0].parts[0]["cards"]
    (dice,) = [block for block in card["blocks"] if block["kind"] == "grid"]
    shaded = [[cell["shaded"] for cell in row["cells"][1:]] for row in dice["rows"]]
    assert shaded == [[False] * (6 - good) + [True] * good, [False] * 4 + [True] * 2]


def test_a_team_of_any_size_takes_one_card(tmp_path):
    teams = [{"type": "machine-gun", "figures": figures} for figures in range(4, 31)]
    force = {"make": "squad", "unit": "german-infantry", "size": 27, "teams": teams}
    aids = {"it": {**force, "commander": "false"}}
    pages, _ = printed(tmp_path, game="rapid-fire", aids=aids, print={"cover": False})
    assert [page.count("Morale test") for page in pages] == [9] * 3
    assert "14 FIGURES" in pages[1]


def test_blank_ratings_hang_on_the_name_and_agree_on_card_and_roster(tmp_path):
    write(tmp_path / "ours.csv", "Team,Quality\n" + "".join(f"Team {n},\n" for n in range(12)))
    cards = make(tmp_path, {"make": "squad", "from": "ours.csv"}, seed="one")
    sheet = make(tmp_path, {"make": "record-sheet", "from": "ours.csv"}, seed="two")
    assert teams_of(cards) == sheet.rolled["it"]["teams"]
    assert len({team["figures"] for team in teams_of(cards)}) > 1


def test_a_roster_follows_its_force_and_keeps_it_from_the_players(tmp_path):
    aids = {"it": {"make": "squad"}, "roster": {"make": "record-sheet", "force": "it"}}
    pages, record = printed(tmp_path, game="rapid-fire", aids=aids, print={"cover": False})
    assert len(pages) == 2
    for team in record["aids"]["it"]["force"]["teams"]:
        assert all(team["leader"] in page for page in pages)
    assert not (tmp_path / "out/test-players.pdf").exists()


def test_fixing_one_team_leaves_the_others(tmp_path):
    fix = {"number": 2, "figures": 9, "weapon": "Pike", "support": "Lewis", "crew": 2}
    plain = teams_of(make(tmp_path, {"make": "squad"}))
    fixed = teams_of(make(tmp_path, {"make": "squad", "teams": [fix]}))
    assert arms_of(fixed[1]) == {"Pike": 7, "Lewis crew": 2}
    assert fixed[2:] == plain[2:]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"size": 2, "teams": [{"number": 3}]}, "from 1 to 2"),
        ({"size": 2, "from": [{"name": "Able"}]}, "or `from`, and not both; remove `size`"),
        ({"teams": [{"type": "gun", "figures": 2, "crew": 3}]}, "`crew` of 3"),
    ],
)
def test_keys_that_clash_are_explained(tmp_path, keys, message):
    pack = write_pack(tmp_path, game="rapid-fire", aids={"it": {"make": "squad", **keys}})
    result = run("check", pack)
    assert result.exit_code == 1
    assert message in result.stderr


@pytest.mark.parametrize("unit", ARMIES)
def test_54_contacts_repeat_no_situation_or_leader(tmp_path, unit):
    made = make(tmp_path, {"make": "deck", "count": 54, "unit": unit}, seed=unit)
    contacts = made.rolled["it"]["contacts"]
    assert len({contact["situation"]["doing"] for contact in contacts}) == 54
    assert len({contact["team"]["leader"].split(" ", 1)[1] for contact in contacts}) == 54


def test_every_card_fits_one_face(tmp_path):
    """All 56 contacts with the longest weapon names; a card that ran on would start a new sheet."""
    aids = {
        "deck": {"make": "deck", "count": 63, "unit": "german-infantry"},
        "force": {"make": "squad", "teams": [{"type": "gun", "figures": 12}]},
        "cards": {"make": "reference-cards"},
    }
    pages, _ = printed(tmp_path, game="rapid-fire", aids=aids, print={"cover": False})
    assert len(pages) == 7 + 1 + 1
    assert [page.count("Morale test") for page in pages[:8]] == [9] * 7 + [8]


@pytest.mark.parametrize("aid", ["reference-sheet", "reference-cards"])
@pytest.mark.parametrize(
    ("options", "gone", "shown"),
    [
        ({"fumbles": "anywhere"}, "In forest or jungle,", "In any terrain,"),
        ({"fumble-markers": "per-attack"}, "each natural", "an attack with any natural"),
    ],
)
def test_each_option_changes_its_pages(tmp_path, aid, options, gone, shown):
    usual = text_of(make(tmp_path, {"make": aid}))
    varied = text_of(make(tmp_path, {"make": aid}, options=options))
    assert gone in usual
    assert gone not in varied
    assert shown in varied


def test_plain_tables_replace_house_ones_and_lose_the_mark(tmp_path):
    write(
        tmp_path / "mine.yaml",
        """
        tables:
          contacts: {rows: [Mending a bicycle.]}
          quality-mix: {rows: [elite]}
          japanese-names: {rows: [Sato Ken]}
        """,
    )
    deck = {"make": "deck", "count": 1}
    usual, made = make(tmp_path, deck), make(tmp_path, deck, tables=["mine.yaml"])
    mine = text_of(made)
    assert all(part in mine for part in ["Mending a bicycle.", "Alert · Elite", "Cpl. Sato Ken"])
    assert marked(usual) - marked(made) == {"contacts", "quality_mix", "japanese_names"}
    assert "teams" in marked(made) and mine.count("†") == 1  # team sizes are still ours


def test_a_larger_die_gets_its_own_columns(tmp_path):
    write(tmp_path / "mine.yaml", "tables: {commander-die: {roll: d8, rows: {1-7: 0, 8: -4}}}")
    text = text_of(make(tmp_path, {"make": "reference-sheet"}, tables=["mine.yaml"]))
    assert "Officer 1 on · · · 1 off 2 off Commander · · · · · · · 4 off" in text
