"""Twilight 2000 from week to week, through filled PDFs."""

import shutil

import pytest

from playaid.compose.assembly import assemble
from playaid.files.read.game_loader import built_in_games
from playaid.services.loading import open_pack
from tests.games.evenings import play, ticks
from tests.tools import run, words, write_pack

GROMOV = "“Major” Yuri Gromov"


def test_the_sample_goes_on_for_three_sessions(tmp_path):
    for name in ("t2k.pack.yaml", "party.csv"):
        shutil.copy(built_in_games()["t2k"] / name, tmp_path)
    one = assemble(open_pack(tmp_path / "t2k.pack.yaml")).rolled
    bands = [card["group"]["people"] for card in one["trip"]["cards"] if card["group"]]
    hunter, other = max(bands, key=len)[:2]
    evening = ticks("Ewa Sadowska", "fatigue", 2) | ticks("Spc. Lamar Tibbs", "dead", 1)
    evening |= {
        "Lt. Dana Whitlock: fatigue 1": False,
        "SSgt. Ruben Ochoa: wounds": "Left arm",
        "2½t truck: fuel": "10 km",
        "Food: amount": "15 kg",
        "New: stores 1 item": "Yeast",
        "New: stores 1 amount": "1 jar",
        "New: log 1 what": "Crossed the Warta",
        f"{GROMOV}: wounds": "Lost a tooth",
        f"{hunter['name']}: wounds": "Leg, returns",
        f"{other['name']}: wounds": "Dead, returns",
    }
    week2, _ = play(tmp_path / "t2k.pack.yaml", "week2", evening)

    people = f"[{{name: {other['name']}}}, {{name: {hunter['name']}}}]"
    camp = f"  camp: {{make: squad, group: refugees, people: {people}}}\n"
    week2.write_text(week2.read_text(encoding="utf-8") + camp, encoding="utf-8")
    made = assemble(open_pack(week2))
    two, pages = made.rolled, {aid.id: words(aid) for aid in made.document.aids}
    party = [pc["character"] for pc in two["party"]["party"]]
    assert [pc["fatigue"] for pc in party] == [0, 1, 2, 2]
    assert two["trip"]["first_day"] == two["party"]["first_day"] == 4
    for wanted in ("Left arm", "truck 10 km", "Food 15 kg", "Yeast 1 jar", "Crossed the Warta"):
        assert wanted in pages["party"]
    assert "The fallen: Spc. Lamar Tibbs" in pages["party"] and pages["party"].count("Tibbs") == 1
    assert "Lost a tooth" in pages["bridge"]
    back = two["camp"]["met"]["people"][1]
    assert (back["grade"], back["weapon"]) == (hunter["grade"], hunter["weapon"])
    assert " Leg " in pages["camp"] and "People 5 " in pages["camp"]
    assert f"Dead: {other['name']}." in pages["camp"] and pages["camp"].count(other["name"]) == 1

    week3, _ = play(week2, "week3", ticks(GROMOV, "dead", 1))
    bridge = words(assemble(open_pack(week3)).document.aids[3])
    assert f"Dead: {GROMOV}." in bridge and bridge.count(GROMOV) == 1 and "People 4 " in bridge


@pytest.mark.parametrize(
    ("others", "weeks"),
    [
        ({}, [2, 3]),
        ({"party": {"make": "record-sheet"}}, [2, 3]),
        ({"log": {"make": "day-log", "days": 7}, "party": {"make": "record-sheet"}}, [2, 3]),
        (
            {"log": {"make": "day-log"}, "more": {"make": "day-log", "first-day": 2, "days": 3}},
            [1, 2],
        ),
    ],
)
@pytest.mark.parametrize("keys", [{}, {"week": 1}])
def test_the_week_moves_on_and_kalisz_becomes_a_cantonment(tmp_path, keys, others, weeks):
    aids = {"road": {"make": "deck", "count": 1, **keys}, "ford": {"make": "squad", **keys}}
    pack = write_pack(tmp_path, game="t2k", aids=aids | others)
    for session, week in enumerate(weeks, 2):
        pack, _ = play(pack, f"session{session}")
        made = assemble(open_pack(pack)).rolled
        expected = (week, "Disputed" if week <= 2 else "Cantonment")
        assert [(made[aid]["week"], made[aid]["territory"]) for aid in aids] == [expected] * 2


def test_a_kept_card_takes_its_wounds_and_a_name_changed_by_hand(tmp_path):
    aids = {"road": {"make": "deck", "count": 1, "edit": {1: {"result": "Refugees"}}}}
    week1 = write_pack(tmp_path, game="t2k", aids=aids)
    group = assemble(open_pack(week1)).rolled["road"]["cards"][0]["group"]
    first, second, third = (person["name"] for person in group["people"][:3])
    assert run("keep", week1, "road", 1).exit_code == 0
    week2, _ = play(week1, "week2", {f"{first}: wounds": "Leg", f"{second}: wounds": "dead"})
    kept = tmp_path / "week2.kept.yaml"
    text = kept.read_text(encoding="utf-8")
    assert text.count(f" name: {third}") == 1
    kept.write_text(text.replace(f" name: {third}", " name: Zosia"), encoding="utf-8")
    pages = words(assemble(open_pack(week2)).document.aids[0])
    assert all(wanted in pages for wanted in ("People 5 ", " Leg ", "Zosia", f"Dead: {second}."))


def test_wounds_from_two_fights_are_both_carried(tmp_path):
    cast = [{"name": "Misha", "wounds": "old scar"}, {"name": "Olek"}]
    people = [{"name": "Misha"}, {"name": "Olek"}]
    aids = {
        aid: {"make": "squad", "group": "refugees", "people": people} for aid in ("ford", "mill")
    }
    aids["road"] = {"make": "deck", "count": 1, "edit": {1: {"result": "Refugees"}}}
    week1 = write_pack(tmp_path, game="t2k", options={"cast": cast}, aids=aids)
    evening = {
        ("Misha: wounds", 1): "old scar, shot in arm",
        ("Misha: wounds", 2): "old scar; burnt leg",
        ("Olek: wounds", 1): "Dead",
        ("Olek: wounds", 2): "grazed",
    }
    week2, _ = play(week1, "week2", evening)
    misha, olek = open_pack(week2).options["cast"]
    assert (misha["wounds"], misha["dead"]) == ("old scar, shot in arm, burnt leg", False)
    assert (olek["wounds"], olek["dead"]) == ("Dead, grazed", True)


def test_the_dead_of_a_group_get_no_token(tmp_path):
    aids = {"gang": {"make": "squad", "group": "stragglers", "leader": "Old Misha"}}
    aids["men"] = {"make": "tokens", "squad": "gang"}

    def tokens(dead):
        cast = {"cast": [{"name": "Old Misha", "dead": dead}]}
        pack = open_pack(write_pack(tmp_path, game="t2k", options=cast, aids=aids))
        return words(assemble(pack).document.aids[1])

    assert "Misha" in tokens(dead=False) and "Misha" not in tokens(dead=True)
