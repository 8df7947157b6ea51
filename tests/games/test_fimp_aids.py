"""FIMP's forces, cards and sheets."""

import pytest

from tests.tools import (
    marked,
    over_seeds,
    page_texts,
    printed,
    rolled,
    run,
    words,
    write,
    write_pack,
)

AIDS = ["squad", "deck", "record-sheet", "reference-sheet", "reference-cards"]
AIDS += ["leader-cards", "counters"]
WIDEST = {"dice-per-leader": 3, "senior-dice": 2, "authority-check": True}


def side(folder, options=None, **keys):
    aids = {"force": {"make": "squad", **keys}}
    return rolled(folder, game="fimp", options=options or {}, aids=aids).rolled["force"]["side"]


def refusal(folder, **aids):
    result = run("check", write_pack(folder, game="fimp", aids=aids))
    assert result.exit_code == 1
    return result.stderr


def test_the_articles_forces(tmp_path):
    taliban = side(tmp_path, unit="taliban-ambush")
    assert taliban["pool"] == [6] * 4
    assert [(u["figures"], u["state"], u["orders_from"]) for u in taliban["units"]] == [
        (3, "clear", ["T1"]),
        (4, "clear", ["T2"]),
        (2, "suppressed", ["T2"]),
    ]
    us = side(tmp_path, unit="us-squad")
    assert (us["pool"], len(us["units"]), us["figures"]) == ([8, 8], 2, 9)


def test_the_players_pages_do_not_give_away_the_enemys_dice(tmp_path):
    aids = {
        "us": {"make": "squad", "unit": "us-squad", "audience": "players"},
        "foe": {"make": "squad", "unit": "taliban-cells", "quality": "Elite"},
        "turns": {"make": "record-sheet", "sides": ["us", "foe"]},
    }
    pages, _ = printed(tmp_path, game="fimp", aids=aids)
    assert "6d12" in pages[-1]
    assert "d12" not in " ".join(page_texts(tmp_path / "out/test-players.pdf")).lower()


def test_a_platoon_leader_orders_every_unit_and_a_squad_leader_his_own(tmp_path):
    platoon = side(tmp_path, unit="reinforced-platoon")
    assert platoon["pool"] == [6] * 2 + [8] * 10 + [10] * 2
    assert [len(man["units"]) for man in platoon["leaders"]] == [13, 2, 2, 2, 2, 2, 2]


def test_only_leaders_of_leaders_get_senior_dice(tmp_path):
    leaders = side(tmp_path, {"dice-per-leader": 3, "senior-dice": 1})["leaders"]
    assert [man["allowance"] for man in leaders] == [4, 3, 3, 3, 3]


def test_size_quality_and_fixes(tmp_path):
    fixes = [{"number": 2, "name": "Sgt. Ruiz", "quality": "elite"}]
    force = side(tmp_path, size=1, quality="untrained", attach=["engineers"], leaders=fixes)
    assert [man["die"] for man in force["leaders"]] == [6, 12, 6, 6]
    assert force["leaders"][1]["leader"] == "Sgt. Ruiz"


def test_compositions_hold_over_many_seeds(tmp_path):
    aids = {"group": {"make": "squad", "unit": "taliban-group", "cards": False}}
    strengths = set()
    for squad in over_seeds(tmp_path, "fimp", 200, aids):
        group = squad["side"]
        assert group["pool"] == [6] * 6 + [8] * 2
        assert len({man["leader"] for man in group["leaders"]}) == 4
        assert len(group["units"]) == 6
        for unit in group["units"]:
            assert sum(int(kind.split()[0]) for kind in unit["arms"].split(",")) == unit["figures"]
            assert unit["orders_from"][-1] == "T1"
        strengths.add(group["figures"])
    assert strengths == set(range(17, 23))


def test_a_roster_as_people_type_it(tmp_path):
    write(
        tmp_path / "force.csv",
        """
        Unit;Reports to;Leader;Role;Dice;TQ;Men
        Alpha;1st squad;Cpl. Low;;;;4
        HQ;;Lt. Top;;;veteran;2
        1st Squad;lt. top;;;;Trained;
        2nd Squad;HQ;Cpl. Stand-in;team leader;;;
        Alpha;2nd Squad;;;;;4
        Scouts;HQ;Sgt. Far;;yes;ELITE;2
        Strays;;;;;;3
        """,
    )
    force = side(tmp_path, **{"from": "force.csv"})
    assert force["pool"] == [8, 8, 10, 10, 12, 12]
    assert all(man["leader"] for man in force["leaders"])
    assert {u["unit"]: (u["die"], u["orders_from"]) for u in force["units"]} == {
        "Alpha (R2)": (8, ["R2", "R1"]),
        "HQ": (10, ["R1"]),
        "Alpha (R1)": (10, ["R1"]),
        "Scouts": (12, ["R3", "R1"]),
        "Strays": (8, []),
    }


def test_a_small_teams_leader_gives_dice_only_among_irregulars(tmp_path):
    rows = [{"unit": "Top", "leader": "A"}, {"unit": "Team", "under": "Top", "leader": "B"}]
    assert side(tmp_path, **{"from": rows})["pool"] == [8] * 2
    assert side(tmp_path, irregular=True, **{"from": rows})["pool"] == [6] * 4


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"from": [{"unit": "A", "under": "B"}]}, "no other row has that"),
        ({"from": [{"unit": "A"}, {"unit": "A"}, {"unit": "B", "under": "A"}]}, "several rows"),
        ({"from": [{"unit": "A", "under": "B"}, {"unit": "B", "under": "A"}]}, "in a circle"),
        ({"from": [{"figures": 3}]}, "neither a `unit` nor a `leader`"),
        ({"from": [{"unit": "A"}], "size": 2}, "remove `size`"),
        ({"leaders": [{"number": 6, "name": "X"}]}, "from 1 to 5"),
        ({"make": "record-sheet", "sides": ["a"]}, "two forces"),
        ({"make": "record-sheet", "holder": "a"}, "one of the two `sides`"),
    ],
)
def test_keys_that_cannot_be_met_are_refused(tmp_path, keys, message):
    assert message in refusal(tmp_path, a={"make": "squad"}, b={"make": "squad", **keys})


def test_no_situation_or_leader_comes_twice_in_54_cards(tmp_path):
    for deck in over_seeds(tmp_path, "fimp", 10, {"d": {"make": "deck", "count": 54}}):
        cells = deck["arrivals"]
        assert len({cell["leader"] for cell in cells}) == 54
        assert len({cell["situation"]["doing"] for cell in cells}) == 54


def test_every_card_fits_one_face(tmp_path):
    aids = {
        "deck": {"make": "deck", "count": 63},  # every row of the table, on full sheets
        "force": {"make": "squad", "unit": "reinforced-platoon", "cards": False},
        "group": {"make": "squad", "unit": "taliban-group", "cards": False},
        "leaders": {"make": "leader-cards", "sides": ["force", "group"], "blanks": 7},
        "rules": {"make": "reference-cards", "sets": 2},
    }
    only = [word for aid in ("deck", "leaders", "rules") for word in ("--only", aid)]
    pack = write_pack(tmp_path, game="fimp", options=WIDEST, aids=aids)
    assert run("build", pack, "-o", tmp_path, *only).exit_code == 0
    pages = page_texts(tmp_path / "test-only.pdf")
    assert [page.count("Spent this turn") for page in pages] == [9] * 9 + [0]
    assert pages[-1].count("COMMAND DICE") == 8


def test_the_sheets_take_a_page_each_on_letter(tmp_path):
    aids = {
        "force": {"make": "squad", "unit": "reinforced-platoon", "cards": False},
        "group": {"make": "squad", "unit": "taliban-group", "cards": False},
        "turns": {"make": "record-sheet", "sides": ["force", "group"]},
        "rules": {"make": "reference-sheet"},
        "markers": {"make": "counters"},
    }
    settings = {"paper": "letter", "cover": False}
    pages, _ = printed(tmp_path, game="fimp", print=settings, aids=aids)
    assert len(pages) == 5
    assert "2d10 + 10d8 + 2d6" in pages[0]
    assert all(word in pages[4] for word in ("Initiative", "Overwatch", "Pinned", "Suppressed"))


@pytest.mark.parametrize(
    ("options", "gone", "come", "aids"),
    [
        ({"dice-per-leader": 3}, "puts 2 dice", "puts 3 dice", {"squad", "deck", "leader-cards"}),
        ({"senior-dice": 1}, None, "beneath him puts in 3", {"squad"}),
        (
            {"command-radius": 18},
            "12 inches",
            "18 inches",
            {"squad", "deck", "leader-cards", "record-sheet"},
        ),
        ({"irregular-command": "any-unit"}, "only his own", "any unit on his", {"squad", "deck"}),
        ({"authority-check": True}, None, "Authority check", {"squad", "deck"}),
    ],
)
def test_every_option_changes_its_pages(tmp_path, options, gone, come, aids):
    def pages(chosen):
        entries = {aid: {"make": aid} for aid in AIDS}
        entries["squad"]["unit"] = "taliban-group"
        made = rolled(tmp_path, game="fimp", options=chosen, aids=entries).document.aids
        return dict(zip(AIDS, made, strict=True))

    before, after = pages({}), pages(options)
    changed = {aid for aid in AIDS if before[aid].parts != after[aid].parts}
    assert changed == aids | {"reference-sheet", "reference-cards"}
    old, new = words(before["reference-sheet"]), words(after["reference-sheet"])
    assert come in new
    assert come not in old
    assert not gone or (gone in old and gone not in new)


def test_a_referees_tables_replace_the_house_ones_and_lose_the_mark(tmp_path):
    write(
        tmp_path / "mine.yaml",
        """
        tables:
          arrivals: {rows: [They come by boat.]}
          qualities: {rows: {Untrained: 8, Trained: 8, Veteran: 10, Elite: 12}}
        """,
    )
    aids = {"deck": {"make": "deck", "count": 1}}
    house = rolled(tmp_path, game="fimp", aids=aids)
    made = rolled(tmp_path, game="fimp", tables=["mine.yaml"], aids=aids)
    mine = words(made.document.aids[0])
    assert "Rolls 2d8" in mine
    assert "They come by boat. " in mine
    assert marked(house) - marked(made) == {"arrivals", "qualities"}


def test_a_wide_chain_of_command_is_drawn_in_tiers_and_loses_nobody(tmp_path):
    aids = {"cells": {"make": "squad", "unit": "taliban-cells", "size": 7}}
    blocks = rolled(tmp_path, game="fimp", aids=aids).document.aids[0].parts[0]["face"]["blocks"]
    (tree,) = [block for block in blocks if block["kind"] == "tree"]
    tiers = [[child["text"].split()[0] for child in root["children"]] for root in tree["roots"]]
    assert tiers == [["T1", "T2", "T3", "T4"], ["T5", "T6", "T7"]]


@pytest.mark.parametrize(
    ("ours", "theirs", "letters"),
    [
        ({"unit": "us-squad"}, {"unit": "taliban-ambush"}, ("U", "T")),
        ({"unit": "us-squad"}, {"unit": "us-platoon"}, ("U", "UB")),
        ({"name": "2nd Platoon"}, {"name": "équipe"}, ("L", "É")),
    ],
)
def test_two_sides_differ_in_letter_and_shade_on_every_aid(tmp_path, ours, theirs, letters):
    aids = {
        "ours": {"make": "squad", **ours},
        "theirs": {"make": "squad", **theirs},
        "counters": {"make": "counters", "sides": ["ours", "theirs"], "audience": "referee"},
    }
    *forces, counters = rolled(tmp_path, game="fimp", aids=aids).document.aids
    squares = counters.parts[0]["face"]["blocks"][1]["counters"]
    for force, letter, style in zip(forces, letters, ("tint", "solid"), strict=True):
        band, _, tree = force.parts[0]["face"]["blocks"][:3]
        card = force.parts[1]["cards"][0]
        assert tree["roots"][0]["text"].startswith((f"{letter}1 ", "Taliban"))
        assert card["label"] == f"{letter}1"
        assert {band["band"], tree["style"], card["band"]} == {style}
        assert [one["style"] for one in squares if one["text"] == f"{letter}1"] == [style]


def test_the_odds_grids_name_both_axes(tmp_path):
    aids = {
        "us": {"make": "squad", "unit": "us-squad", "cards": False},
        "foe": {"make": "squad", "unit": "taliban-ambush", "cards": False},
        "turns": {"make": "record-sheet", "sides": ["us", "foe"]},
        "rules": {"make": "reference-sheet"},
    }
    *_, turns, rules = printed(tmp_path, game="fimp", aids=aids)[0]
    assert (turns.count("T SPENDS →"), turns.count("U SPENDS ↓")) == (2, 2)
    assert all(axis in rules for axis in ("RIVAL →", "HOLDER ↓"))
