from fractions import Fraction
from itertools import product

import pytest

from playaid.errors import PlayaidError
from tests.tools import marked, odds, over_seeds, printed, rolled, words, write

TEAM = [
    {"name": "Sgt. Smith", "cuf": 5, "agility": 60, "firefights": 7},
    {"name": "Blank"},
]
MAKES = ("squad", "deck", "record-sheet", "reference-sheet", "reference-cards")
# The grades that the article allows each kind of troops, their NCOs and their elite included.
GRADES = {
    "vc-militia": {1, 3, 5},
    "main-force-vc": {3, 5, 7},
    "nva-squad": {5, 7},
    "sappers": {5, 7, 9},
    "us-recruits": {1, 7},
    "us-line-squad": {1, 3, 5, 7},
    "recon-team": {7, 9},
    "sog-team": {7, 9},
}


def one(folder, seed="s", options=None, **aid):
    return rolled(folder, game="recon", seed=seed, options=options, aids={"a": aid})


def grid_of(made):
    return next(b for b in made.document.aids[0].parts[0]["face"]["blocks"] if b["kind"] == "grid")


def test_three_ways_to_roll_cuf():
    for method, values in (
        ("no-ten", range(1, 10)),
        ("d10", range(1, 11)),
        ("elite", range(4, 10)),
    ):
        expected = {str(value): Fraction(1, len(values)) for value in values}
        assert odds("recon/cuf", method=method) == {"cuf": expected}


def test_shock_and_improvement():
    assert odds("recon/shock", cuf=5)["recovers"]["true"] == Fraction(1, 2)
    assert odds("recon/shock", cuf=10) == {"recovers": {"true": 1}}
    assert odds("recon/improve", cuf=7)["improves"]["true"] == Fraction(3, 10)
    assert odds("recon/improve", cuf=9, improvement="automatic") == {"improves": {"true": 1}}
    assert odds("recon/improve", cuf=10, improvement="automatic") == {"improves": {"false": 1}}


@pytest.mark.parametrize("gap", range(7))
def test_plus_d6_agrees_with_brute_force(gap):
    wins = sum(a > b + gap for a, b in product(range(6), repeat=2))
    found = odds("recon/acts-first", cuf=1, rival_cuf=1 + gap, initiative="plus-d6")["outcome"]
    assert found.get("first", 0) == Fraction(wins, 36)


def test_sgt_smith_is_shocked_from_his_fifth_wound_and_passes_on_five_or_less(tmp_path):
    for wounds in range(1, 8):
        found = odds("recon/wound", cuf=5, wounds=wounds)
        assert found["shocked"] == {"true" if wounds >= 5 else "false": 1}
        assert found["acts"]["true"] == (Fraction(1, 2) if wounds >= 5 else 1)
    aid = {"make": "squad", "size": 1, "from": TEAM[:1]}
    smith = next(row for row in grid_of(one(tmp_path, **aid))["rows"] if row["shaded"])
    styles = [box["style"] for cell in smith["cells"] for box in cell["boxes"]]
    assert styles == ["plain"] * 4 + ["heavy"] + ["dotted"] * 3 + ["round"] + ["plain"] * 3
    pages, _ = printed(tmp_path, game="recon", aids={"a": aid})
    assert "≤ 5 50%" in pages[1].split("Sgt. Smith")[1]


def test_units_keep_to_their_grades_act_in_order_and_repeat_no_name(tmp_path):
    aids = {"a": {"make": "squad", "units": list(GRADES), "from": TEAM}}
    seen = {unit: [] for unit in GRADES}
    for fight in over_seeds(tmp_path, "recon", 60, aids):
        for unit, side in zip(GRADES, fight["sides"], strict=True):
            seen[unit] += [man["cuf"] for man in side["figures"]]
        keys = [(man["cuf"], man["agility"], man["roll_off"]) for man in fight["order"]]
        assert keys == sorted(keys, reverse=True)
        assert [man["tied"] for man in fight["order"]] == [keys.count(key) > 1 for key in keys]
        assert len({man["name"] for man in fight["order"]}) == len(keys)
    assert {unit: set(ratings) for unit, ratings in seen.items()} == GRADES
    for unit, commonest in (
        ("vc-militia", 1),
        ("nva-squad", 5),
        ("recon-team", 7),
        ("sog-team", 9),
    ):
        assert max(GRADES[unit], key=seen[unit].count) == commonest


def test_rolled_npcs_are_never_ten_and_elite_ones_at_least_five(tmp_path):
    units = [{"unit": "vc-militia", "size": 150}, {"unit": "sappers", "size": 150}]
    sides = one(tmp_path, options={"npc-cuf": "rolled"}, make="squad", units=units).rolled["a"][
        "sides"
    ]
    militia, sappers = ({man["cuf"] for man in side["figures"]} for side in sides)
    assert (militia, sappers) == (set(range(1, 10)), set(range(5, 10)))


def test_a_referee_can_fix_a_figure_and_add_a_villain(tmp_path):
    plain = one(tmp_path, make="squad", size=4).rolled["a"]["sides"][0]["figures"]
    fixes = [{"number": 3, "name": "Old Tư", "cuf": 2, "agility": 140}]
    made = one(tmp_path, make="squad", size=4, figures=fixes, villain="Col. No").rolled["a"]
    figures = made["sides"][0]["figures"]
    assert figures[:2] == plain[:2] and figures[3] == plain[3]
    assert figures[2] | {"number": 3} == plain[2] | fixes[0]
    assert (made["order"][0]["name"], made["order"][0]["cuf"]) == ("Col. No", 10)
    with pytest.raises(PlayaidError, match=r"test.pack.yaml:.* from 1 to 4"):
        one(tmp_path, make="squad", size=4, figures=[{"number": 5}])


def test_a_blank_rating_is_the_same_next_week_and_on_every_sheet(tmp_path):
    record = one(tmp_path, "week-1", **{"make": "record-sheet", "from": TEAM}).rolled["a"]
    fight = one(tmp_path, "week-2", **{"make": "squad", "from": TEAM[::-1]}).rolled["a"]
    first = record["characters"][1]["character"]
    second = next(man for man in fight["order"] if man["name"] == "Blank")
    assert (first["cuf"], first["agility"]) == (second["cuf"], second["agility"])


@pytest.mark.parametrize(("firefights", "ticked"), [(0, 0), (7, 7), (10, 10), (13, 3)])
def test_a_record_carries_its_tally(tmp_path, firefights, ticked):
    made = one(tmp_path, **{"make": "record-sheet", "from": [TEAM[0] | {"firefights": firefights}]})
    assert str(made.document.aids[0].parts).count("'ticked': True") == ticked


def test_unhealed_wounds_lower_the_count_only_with_the_option(tmp_path):
    aid = {"make": "squad", "size": 1, "from": [TEAM[0] | {"wounds": 2, "damage": 39}]}
    for penalty, count in (("none", 5), ("per-wound", 3), ("per-damage", 2)):
        order = one(tmp_path, options={"wound-penalty": penalty}, **aid).rolled["a"]["order"]
        assert next(man["now"] for man in order if man["player"]) == count


def test_the_damage_penalty_reaches_every_aid(tmp_path):
    options = {"wound-penalty": "per-damage", "penalty-affects": "order-and-shock"}
    team = {"from": [TEAM[0] | {"damage": 139}]}
    fight = grid_of(one(tmp_path, options=options, make="squad", size=1, **team))
    assert "139" in words(next(row for row in fight["rows"] if row["shaded"]))
    record = one(tmp_path, options=options, make="record-sheet", **team)
    assert "whose number reaches your current CUF" in words(record.document.aids[0])
    card = one(tmp_path, options=options, make="deck", count=1)
    assert "−1 CUF per 10 damage" in words(card.document.aids[0])


@pytest.mark.parametrize(
    ("base", "change"),
    [
        ({}, {"player-cuf": "d10"}),
        ({}, {"player-cuf": "elite"}),
        ({}, {"npc-cuf": "rolled"}),
        ({}, {"initiative": "plus-d6"}),
        ({}, {"wound-penalty": "per-wound"}),
        ({}, {"wound-penalty": "per-damage"}),
        ({"wound-penalty": "per-wound"}, {"wounds-per-point": 2}),
        ({"wound-penalty": "per-damage"}, {"damage-per-point": 5}),
        ({"wound-penalty": "per-wound"}, {"penalty-affects": "order-and-shock"}),
        ({"wound-penalty": "per-damage"}, {"penalty-affects": "order-and-shock"}),
        ({}, {"improvement": "automatic"}),
        ({}, {"firefights": 5}),
        ({}, {"bravery": False}),
    ],
)
def test_every_option_changes_the_reference_sheet_and_the_cover(tmp_path, base, change):
    aids = {make: {"make": make} for make in MAKES}
    before, after = (
        rolled(tmp_path, game="recon", options=options, aids=aids).document
        for options in (base, base | change)
    )
    assert words(before.aids[3]) != words(after.aids[3])
    assert before.cover.options != after.cover.options


def test_plain_tables_replace_ours_and_lose_the_mark(tmp_path):
    write(tmp_path / "own.yaml", "tables: {agility: {rows: [55]}, contacts: {rows: [Fishing.]}}")
    aids = {"a": {"make": "deck", "count": 2}}
    made = rolled(tmp_path, game="recon", tables=["own.yaml"], aids=aids)
    text = words(made.document.aids[0])
    assert "Fishing." in text and not {"agility", "contacts"} & marked(made)
    assert {man["agility"] for c in made.rolled["a"]["contacts"] for man in c["figures"]} == {55}


def test_every_contact_fits_one_card(tmp_path):
    aids = {"deck": {"make": "deck", "count": 54}}
    options = {"initiative": "plus-d6", "wound-penalty": "per-wound"}
    pages, record = printed(tmp_path, game="recon", options=options, aids=aids)
    assert record["pages"] == {"deck": [2, 7]}
    contacts = record["aids"]["deck"]["contacts"]
    assert len({contact["situation"]["doing"] for contact in contacts}) == 54
    assert all(c["situation"]["doing"] in pages[1 + n // 9] for n, c in enumerate(contacts))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("initiative", ["countdown", "plus-d6"])
@pytest.mark.parametrize("penalty", ["none", "per-wound", "per-damage"])
def test_a_fight_and_a_long_log_each_keep_to_a_page(tmp_path, paper, initiative, penalty):
    team = [TEAM[0] | {"wounds": 2, "damage": 23}]
    log = [{"name": "Sgt. Smith", "where": f"Hill {300 + n}"} for n in range(20)]
    pages, _ = printed(
        tmp_path,
        game="recon",
        options={"initiative": initiative, "wound-penalty": penalty},
        print={"paper": paper, "cover": False},
        aids={
            "a": {"make": "squad", "villain": True, "from": team},
            "b": {"make": "record-sheet", "from": team, "log": log},
        },
    )
    fight, record = pages
    assert "OUT DEAD" in fight and "2 wounds, 23 damage" in fight
    assert ("DMG" if initiative == "plus-d6" else "DAMAGE") in fight
    assert "Hill 319" in record and "Hill 314" in record and "THE LAST 6 OF 20" in record


def test_the_dead_leave_the_order_and_change_nobody_else(tmp_path):
    alive = one(tmp_path, **{"make": "squad", "from": TEAM}).rolled["a"]["order"]
    team = {"from": [TEAM[0] | {"dead": "yes"}, TEAM[1]]}
    made = one(tmp_path, make="squad", **team)
    assert [(man["name"], man["roll_off"]) for man in made.rolled["a"]["order"]] == [
        (man["name"], man["roll_off"]) for man in alive if man["name"] != "Sgt. Smith"
    ]
    assert "The dead: Sgt. Smith" in words(made.document.aids[0])
    for make in ("record-sheet", "reference-cards"):
        text = words(one(tmp_path, make=make, **team).document.aids[0])
        assert "Blank" in text and "Smith" not in text
    wiped_out = one(tmp_path, **{"make": "record-sheet", "from": team["from"][:1]})
    assert "To start, roll" in words(wiped_out.document.aids[0])


def test_log_lines_of_nobody_on_the_roster_are_named(tmp_path):
    log = [{"name": "Cpl. Smith", "where": "Hill 312"}]
    made = one(tmp_path, **{"make": "record-sheet", "from": TEAM[:1], "log": log})
    assert "Cpl. Smith" in " ".join(note.message for note in made.notes)


def test_everyone_has_one_initiative_card(tmp_path):
    fight = {"make": "squad", "size": 3, "from": TEAM}
    aids = {"a": fight, "b": fight, "c": {"make": "initiative-cards", "fights": ["a", "b"]}}
    pages, record = printed(tmp_path, game="recon", aids=aids)
    names = {man["name"] for aid in "ab" for man in record["aids"][aid]["order"]}
    assert [pages[-1].count(name) for name in names] == [1] * 8


def test_tally_cards_have_the_rosters_names_and_shock_boxes(tmp_path):
    made = one(tmp_path, **{"make": "reference-cards", "from": TEAM, "tallies": 1})
    smith, blank, spare = made.document.aids[0].parts[0]["cards"][5:]
    assert [words(card["title"]) for card in (smith, blank, spare)] == [
        "Sgt. Smith",
        "Blank",
        "Wound tally",
    ]
    assert repr(smith).split("'heavy'")[0].count("'style': 'plain', 'ticked'") == 4


def plain_boxes_before_shock(data):
    return repr(data).split("'heavy'")[0].count("'style': 'plain', 'ticked'")


def test_an_edited_cuf_moves_a_man_and_his_shock_box(tmp_path):
    edit = {3: {"name": "Old Tư", "cuf": 9}}
    rows = grid_of(one(tmp_path, make="squad", unit="vc-militia", edit=edit))["rows"]
    assert "Old Tư" in words(rows[0]) and plain_boxes_before_shock(rows[0]) == 8

    edit = {1: {"leader": {"cuf": 1}, "unit": "sappers", "size": 4, "led": True}}
    card = one(tmp_path, make="deck", count=1, edit=edit).rolled["a"]["contacts"][0]
    assert card["figures"][-1]["name"] == card["leader"]["name"]
    assert card["figures"][-1]["cuf"] == 1

    record = one(tmp_path, **{"make": "record-sheet", "from": TEAM[:1], "edit": {1: {"cuf": 2}}})
    assert plain_boxes_before_shock(record.document.aids[0].parts) == 1


def test_the_numbers_on_the_sheet_are_those_for_edit(tmp_path):
    units = [{"unit": "sappers", "size": 2, "villain": True}, {"unit": "sog-team", "size": 2}]
    edit = {number: {"name": f"Item {number}."} for number in range(1, 7)}
    made = one(tmp_path, make="squad", units=units, enemies=["Bob"], edit=edit)
    for number, place in enumerate(["A1", "A2", "B1", "B2", "C1", "A3"], 1):
        assert f"Item {number}. #{number} · {place}" in words(grid_of(made))


def test_figures_reach_the_villain_and_edit_wins_over_them(tmp_path):
    fixes = [{"number": 3, "cuf": 8, "weapon": "Cane"}, {"name": "Second"}]
    keys = {"size": 2, "villain": "Col. No", "figures": fixes, "edit": {3: {"cuf": 4}}}
    _, second, villain = one(tmp_path, make="squad", **keys).rolled["a"]["sides"][0]["figures"]
    assert second["name"] == "Second"
    assert (villain["name"], villain["weapon"], villain["cuf"]) == ("Col. No", "Cane", 4)


def test_own_enemies_have_only_their_blanks_rolled(tmp_path):
    sheet = """
    Name,Qty,Type,Attack,Damage,CUF,Grade,Agility,Unit,Notes
    Guard dog,2,,Bite,2,3,,0,us-line-squad,Barks first
    Old Tư,,,,,,Elite,,,
    ,,Machine gunner,,,,,,us-line-squad,
    ,,Farmer,,,,,,vc-militia,
    """
    write(tmp_path / "foes.csv", sheet)
    made = one(tmp_path, make="squad", enemies="foes.csv")
    (side,) = made.rolled["a"]["sides"]
    *dogs, old, gunner, farmer = side["figures"]
    assert [(d["name"], d["role"], d["weapon"], d["cuf"], d["agility"]) for d in dogs] == [
        (f"Guard dog {n}", "", "Bite 2", 3, 0) for n in (1, 2)
    ]
    assert (old["name"], old["cuf"]) == ("Old Tư", 9) and old["weapon"] in ("AK-47", "SKS")
    assert gunner["name"].startswith("Sp4 ") and gunner["weapon"] == "M60"
    assert (farmer["name"], farmer["weapon"]) == ("Farmer", "")
    assert farmer["cuf"] in GRADES["vc-militia"] and 20 <= farmer["agility"] <= 96
    assert words(made.document.aids[0]).count("Barks first") == 1
