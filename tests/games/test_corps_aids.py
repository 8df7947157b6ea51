"""What The Corps' aids roll and print."""

from collections import Counter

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

AIDS = ["squad", "deck", "record-sheet", "reference-sheet", "reference-cards", "mission"]


def rolls(folder, seeds, **aid):
    return over_seeds(folder, "corps", seeds, {"a": aid})


def page(folder, aid, **keys):
    return words(rolled(folder, game="corps", aids={"a": aid}, **keys).document.aids[0])


def team(folder, rows, seed="one"):
    aids = {"a": {"make": "record-sheet", "from": rows}}
    return rolled(folder, game="corps", seed=seed, aids=aids).rolled["a"]["team"]


def test_a_patrol_keeps_its_arms_and_grades(tmp_path):
    seen = set()
    for squad in rolls(tmp_path, 200, make="squad"):
        leader, *men = figures = [enemy["figure"] for enemy in squad["enemies"]]
        assert Counter(man["weapon"] for man in figures) == {"SMG": 1, "Machine gun": 1, "Rifle": 4}
        assert len({man["name"] for man in figures}) == 6
        assert 9 <= leader["combat"] <= 11
        seen |= {(man["combat"], man["stamina"]) for man in men}
    assert seen == {(combat, stamina) for combat in (7, 8, 9) for stamina in (6, 7, 8)}


def test_rolled_characters_keep_to_the_dice_and_their_bonuses(tmp_path):
    sheets = rolls(tmp_path, 20, make="record-sheet", rolled=True, count=12)
    everyone = [pc for sheet in sheets for pc in sheet["team"]]
    assert all(len({pc["role"] for pc in sheet["team"]}) == 12 for sheet in sheets)
    assert {pc["esprit"] for pc in everyone} == {*range(7, 13)}
    for skill in ("combat", "hand_to_hand", "tactical"):
        assert {pc[skill] - pc["bonus"][skill] for pc in everyone} == {*range(7, 13)}
        assert {pc["bonus"][skill] for pc in everyone} == {0, 1, 2}
    assert {pc["stamina"] - pc["bonus"]["stamina"] for pc in everyone} <= {*range(14, 25)}


def test_a_roster_is_the_same_under_any_seed_and_takes_its_bonuses(tmp_path):
    write(tmp_path / "team.csv", "Name;Espirit;Combat\nHammer;9;10\nNail;;\n")
    hammer, nail = team(tmp_path, "team.csv")
    assert (hammer["esprit"], hammer["combat"]) == (9, 10)
    assert team(tmp_path, "team.csv", seed="two") == [hammer, nail]
    (sniper,) = team(tmp_path, [{"name": "Nail", "role": "sniper"}])
    assert (sniper["combat"], sniper["esprit"]) == (nail["combat"] + 2, nail["esprit"])
    (own,) = team(tmp_path, [{"name": "Nail", "role": "Sniper", "stamina_bonus": 1}])
    assert (own["combat"], own["stamina"]) == (nail["combat"], nail["stamina"] + 1)


@pytest.mark.parametrize(
    ("aid", "message"),
    [
        ({"make": "record-sheet", "from": [{"name": "Al", "esprit_bonus": 1}]}, "Esprit never"),
        ({"make": "record-sheet", "from": [{"name": "Al", "esprit": 13}]}, "12 or less"),
        ({"make": "record-sheet", "from": [{"name": "Al", "combat_bonus": 3}]}, "from 0 to 2"),
        ({"make": "squad", "size": 3, "figures": [{"number": 4}]}, "from 1 to 3"),
        ({"make": "mission", "route": [{"name": "Ford"}]}, "either a `level` or"),
    ],
)
def test_inputs_that_clash_are_refused(tmp_path, aid, message):
    result = run("check", write_pack(tmp_path, game="corps", aids={"a": aid}))
    assert result.exit_code == 1
    assert message in result.stderr


def test_a_record_gives_the_chance_at_each_esprit_and_the_warning(tmp_path):
    text = page(tmp_path, {"make": "record-sheet", "from": [{"name": "Al", "esprit": 9}]})
    assert "Passes 83% 72% 58% 42% 28% 17% 8% 3% 0%" in text
    assert "A failed check doubles the bad result" in text


def test_a_fight_sheet_has_the_rounds_and_the_odds_for_this_team(tmp_path):
    hammer = {"name": "Hammer", "combat": 10, "hand_to_hand": 11}
    fight = {"make": "squad", "size": 1, "figures": [{"combat": 8, "hand_to_hand": 11}]}
    aids = {"a": fight | {"team": "b"}, "b": {"make": "record-sheet", "from": [hammer]}}
    text = words(rolled(tmp_path, game="corps", aids=aids).document.aids[0])
    assert "Shooting 66% 10% 24% Hand to hand 44% 11% 44%" in text
    places = [text.index(name) for name in ("Long range", "Engagement", "Overrun", "Hand to hand")]
    assert places == sorted(places)


def test_nothing_comes_twice_in_54_cards(tmp_path):
    for deck in rolls(tmp_path, 8, make="deck", count=54):
        enemies = [card for card in deck["cards"] if card["enemy"]]
        assert len({card["situation"]["doing"] for card in enemies}) == 36
        assert len({card["enemy"]["figures"][0]["name"] for card in enemies}) == 36
        assert len({card["obstacle"]["name"] for card in deck["cards"] if card["obstacle"]}) == 18


def test_every_card_fits_one_face(tmp_path):
    aids = {
        "foes": {"make": "deck", "kind": "enemies", "count": 45},
        "ground": {"make": "deck", "kind": "obstacles", "count": 27},
        "rules": {"make": "reference-cards"},
    }
    pages, _ = printed(tmp_path, game="corps", aids=aids, print={"cover": False})
    assert len(pages) == 9
    assert [text.count("top row") for text in pages[:5]] == [9] * 5


@pytest.mark.parametrize("make", [aid for aid in AIDS if aid != "squad"])
def test_pages_show_only_the_chosen_tactical_test(tmp_path, make):
    opposed = page(tmp_path, {"make": make})
    flat = page(tmp_path, {"make": make}, options={"tactical-test": "flat"})
    assert "2d6 + difficulty" in opposed
    assert "reach the target" not in opposed
    assert "reach the target" in flat
    assert "2d6 + difficulty" not in flat


def test_a_referees_tables_replace_ours_and_drop_the_mark(tmp_path):
    write(
        tmp_path / "mine.yaml",
        """
        tables:
          encounters: {rows: [Mending a net.]}
          obstacles: {rows: [A locked gate.]}
          weapons: {extend: true, rows: {Rifle: 1d6+2, Crossbow: 4}}
          difficulties: {rows: {Easy: 3, Tricky: 5, Hard: 7, Severe: 9}}
        """,
    )
    deck = {"make": "deck", "count": 3}
    assert "difficulties" in marked(rolled(tmp_path, game="corps", aids={"a": deck}))
    text = page(tmp_path, deck, tables=["mine.yaml"])
    for wanted in ("Mending a net. ", "A locked gate. ", "Rifle 1d6+2", "Difficulty 5"):
        assert wanted in text
    squad = {"make": "squad", "figures": [{"weapon": "crossbow"}]}
    assert "crossbow 4" in page(tmp_path, squad, tables=["mine.yaml"])


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_sample_prints_and_the_players_get_no_secrets(tmp_path, paper):
    result = run("build", "corps", "-o", tmp_path, "--paper", paper)
    assert result.exit_code == 0, result.stderr
    pages = page_texts(tmp_path / "corps.pdf")
    assert len(pages) == 13
    assert "2.7%" in pages[0]
    assert "Voss" in " ".join(pages)
    assert "Voss" not in " ".join(page_texts(tmp_path / "corps-players.pdf"))
