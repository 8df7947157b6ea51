"""Twilight 2000's encounter cards and group sheets."""

import re
from collections import Counter

import pytest

from tests.tools import marked, over_seeds, printed, rolled, run, words, write, write_pack

UNIT = {"SMG": 1, "sniper rifle": 1, "assault rifle": 7, "automatic rifle": 1}
GUNS = ["assault rifle", "sporting rifle", "sniper rifle", "automatic rifle", "shotgun"]
# Weapons, sidearms and special weapons, as the article has them.
KIT = {
    "Military unit": (UNIT, 2, 1),
    "Patrol": (UNIT, 2, 1),
    "Large unit": ({weapon: 3 * n for weapon, n in UNIT.items()}, 6, 3),
    "Military convoy": ({"SMG": 1, "assault rifle": 8}, 0, 1),
    "Stragglers": ({"SMG": 1, "assault rifle": 2}, 1, 0),
    "Marauders": ({"SMG": 1, "assault rifle": 3, "automatic rifle": 1}, 0, 1),
    "Merchants": (dict.fromkeys(GUNS, 1), 3, 0),
}
GRADES = {
    "Military unit": {"Elite": 1, "Veteran": 3, "Experienced": 4, "Novice": 2},
    "Military convoy": {"Veteran": 1, "Experienced": 3, "Novice": 5},
}
OBSERVATION = {"Elite": 16, "Veteran": 14, "Experienced": 12, "Novice": 8}
MILITARY = {"Military unit", "Patrol", "Large unit", "Military convoy"}


def deck(folder, tables=(), **keys):
    aids = {"e": {"make": "deck", **keys}}
    return rolled(folder, game="t2k", tables=list(tables), aids=aids)


def groups(pack):
    return [card["group"] for card in pack.rolled["e"]["cards"] if card["group"]]


@pytest.fixture(scope="module")
def met(tmp_path_factory):
    """The groups of 100 small decks, each with its own seed."""
    aids = {"e": {"make": "deck", "count": 3, "rosters": False, "without": ["Wayside"]}}
    decks = over_seeds(tmp_path_factory.mktemp("decks"), "t2k", 100, aids)
    return [card["group"] for deck in decks for card in deck["cards"] if card["group"]]


def of_kind(met, kind):
    found = [group for group in met if group["kind"] == kind]
    assert found
    return found


def tally(group, field):
    return Counter(person[field] for person in group["people"])


def test_fixed_compositions_are_exact(met):
    for kind in KIT.keys() - {"Large unit"}:
        for group in of_kind(met, kind):
            found = (tally(group, "weapon"), tally(group, "pistol")[True], len(group["special"]))
            assert found == KIT[kind]
            assert kind not in GRADES or tally(group, "grade") == GRADES[kind]


def test_refugees_have_a_shotgun_or_a_sporting_rifle(met):
    rest = Counter({"pistol": 1, "knife": 1, "spear": 1, "club": 2})
    kits = [tally(group, "weapon") for group in of_kind(met, "Refugees")]
    assert all(kit.total() == 6 and kit >= rest for kit in kits)
    assert {gun for kit in kits for gun in kit - rest} == {"shotgun", "sporting rifle"}
    assert not any(group["special"] or group["vehicle"] for group in of_kind(met, "Refugees"))


def test_hunters_divide_their_guns(met):
    for group in of_kind(met, "Hunters"):
        kit, (half, odd) = tally(group, "weapon"), divmod(len(group["people"]), 2)
        assert (kit["shotgun"], kit["sporting rifle"], kit["assault rifle"]) == (half, half, odd)


def test_the_best_grade_leads_and_gives_the_observation(met):
    for group in met:
        values = [OBSERVATION[person["grade"]] for person in group["people"]]
        assert group["observation"] == max(values) == values[0]


def test_only_military_groups_have_a_side_and_names_to_suit(met):
    origins = {"US": {"American"}, "Warsaw Pact": {"Soviet", "Polish"}}
    for group in met:
        assert bool(group["side"]) == (group["kind"] in MILITARY)
        assert not group["side"] or group["origin"] in origins[group["side"]]


@pytest.mark.parametrize(
    ("keys", "sides"),
    [
        ({"territory": "cantonment", "dominant": "US"}, {"US"}),
        ({"territory": "insular", "nearest": "German Army"}, {"German Army"}),
        ({"territory": "anarchy"}, {"Marauders"}),
        ({"territory": "terrorized", "marauders": False}, {"Warsaw Pact"}),
        ({"territory": "devastated"}, {None}),
        ({"week": 9, "presence": [{"side": "US"}]}, {"US"}),
        ({"presence": [{"side": "US"}, {"side": "Polish Army"}]}, {"US", "Polish Army"}),
    ],
)
def test_territory_decides_the_side(tmp_path, keys, sides):
    others = ["Marauders", "Refugees", "Stragglers", "Animals", "Hunters", "Village", "Merchants"]
    pack = deck(tmp_path, count=12, without=[*others, "Wayside"], rosters=False, **keys)
    assert {group["side"] for group in groups(pack)} == sides


def test_each_card_fits_one_face_and_agrees_with_its_roster(tmp_path):
    aids = {"e": {"make": "deck", "count": 18, "territory": "organized", "dominant": "US"}}
    pages, record = printed(tmp_path, game="t2k", print={"cover": False}, aids=aids)
    faces, rosters = " ".join(pages[:2]), " ".join(pages[2:])
    assert faces.count("Organized · Day") == 18 and "Day" not in rosters
    entries = dict(re.findall(r"(E\d\d)(.*?)(?=E\d\d|$)", rosters))
    for number, card in enumerate(record["aids"]["e"]["cards"], 1):
        tag, people = f"E{number:02}", (card["group"] or {"people": []})["people"]
        assert (f"Roster {tag}" in faces) == (tag in entries) == bool(people)
        for person in people:
            assert f"{person['name']} {person['grade'][:3]}" in entries[tag]
        assert not people or people[0]["name"] in faces


def test_the_rosters_have_a_title_when_the_pack_gives_none(tmp_path):
    made = deck(tmp_path, count=9, without=["Animals"]).document.aids[0]
    assert made.title == made.parts[-1]["face"]["title"] == "Encounters"


def test_those_who_want_a_toll_or_help_do_not_shoot_on_sight(tmp_path):
    write(
        tmp_path / "toll.yaml",
        """
        tables:
          road-encounters: {rows: [Marauders]}
          situations: {columns: [doing, stance], rows: [[Toll., dealing], [Lurking., plain]]}
        """,
    )
    met = groups(deck(tmp_path, ["toll.yaml"], count=80, territory="insular", rosters=False))
    assert {g["doing"] for g in met if g["sentiment"]["mood"] == "Hostile"} == {"Lurking."}


@pytest.mark.parametrize(("vehicle", "how"), [("UAZ-469", "horse-drawn"), ("5t truck", "towed")])
def test_only_a_big_vehicle_tows_a_howitzer(tmp_path, vehicle, how):
    aids = {
        "s": {"make": "squad", "special": "D-30 Howitzer", "vehicle": vehicle, "doing": "Resting."}
    }
    made = rolled(tmp_path, game="t2k", aids=aids)
    assert f"D-30 Howitzer ({how})" in words(made.document.aids[0])


def test_plain_tables_replace_ours_and_lose_the_mark(tmp_path):
    write(
        tmp_path / "book.yaml",
        """
        tables:
          road-encounters: {rows: {1-2: convoy, 3: Animal, 4: Village, 5-6: Abandoned camp}}
          sentiment: {rows: {1-3: Sullen, 4-6: Cheerful}}
          personality: {rows: [Brave, Vain, Sly]}
          situations: {rows: [Waiting.]}
          animals: {rows: [Foxes]}
          animal-reaction: {rows: [Bolts]}
          crises: {rows: [Flood]}
        """,
    )
    made = deck(tmp_path, ["book.yaml"], count=30, territory="organized")
    theirs, replaced = words(made.document.aids[-1]), {"sentiment", "personality", "situations"}
    assert replaced <= marked(deck(tmp_path)) and not replaced & marked(made)
    for word in ["Sullen", "Vain", "Foxes", "Bolts", "Flood", "Abandoned camp", "8 assault rifles"]:
        assert word in theirs


def squad(folder, **keys):
    return rolled(folder, game="t2k", aids={"s": {"make": "squad", **keys}}).rolled["s"]["met"]


def test_a_large_unit_is_several_sections(tmp_path):
    group = squad(tmp_path, group="large-unit")
    found = (tally(group, "weapon"), tally(group, "pistol")[True], len(group["special"]))
    assert found == KIT["Large unit"]


def test_a_referee_sets_size_people_and_the_books_percentage(tmp_path):
    people = [{"number": 2, "name": "Misha", "weapon": "Assault Rifle", "grade": "elite"}]
    percent = [{"group": "marauders", "percent": 64}]
    group = squad(tmp_path, group="marauders", size=8, people=people, observation=percent)
    assert tally(group, "weapon") == {"SMG": 1, "assault rifle": 7}
    assert (group["people"][1]["name"], group["people"][1]["grade"]) == ("Misha", "Elite")
    assert group["observation"] == 12


@pytest.mark.parametrize(
    ("aid", "message"),
    [
        ({"make": "deck", "week": 3}, "cantonment"),
        ({"make": "deck", "without": ["Vilage"]}, "never met"),
        ({"make": "squad", "group": "military-convoy", "terrain": "swamp"}, "cannot cross swamp"),
        ({"make": "squad", "people": [{"number": 11}]}, "from 1 to 10"),
        ({"make": "day-log", "dawn": 6, "dusk": 5}, "24-hour clock"),
    ],
)
def test_inputs_that_clash_are_refused(tmp_path, aid, message):
    result = run("check", write_pack(tmp_path, game="t2k", aids={"it": aid}))
    assert result.exit_code == 1 and message in " ".join(result.stderr.split())


def test_one_of_each_sections_riflemen_has_its_special_weapon(met):
    for group in met:
        gunners = [person for person in group["people"] if person["carries"]]
        assert [person["carries"] for person in gunners] == group["special"]
        assert all(man["weapon"] == "assault rifle" and not man["leads"] for man in gunners)


def test_a_card_and_its_roster_follow_an_edit(tmp_path):
    edit = {"result": "Marauders", "leader": "Old Tư", "special": "PK MG", "head_count": 3}
    edit |= {"mood": "Welcoming", "people.2.grade": "elite", "knows": "The ford is mined."}
    pack = deck(tmp_path, count=1, edit={1: edit | {"camouflaged": True}})
    card, roster = map(words, pack.document.aids[0].parts)
    for wanted in ("People 3", "Observe 16", "Old Tư", "Welcoming. Will help", "ford is mined"):
        assert wanted in card
    assert "1 SMG, 1 automatic rifle, 1 assault rifle, PK MG" in card
    assert "Old Tư" in roster and "PK MG, assault rifle" in roster and "Wounds" in roster
    assert len(groups(pack)[0]["people"]) == 3


def test_a_crowded_card_leaves_our_rumour_out(tmp_path):
    pack = deck(tmp_path, count=1, edit={1: {"result": "Village"}})
    assert groups(pack)[0]["knows"] not in words(pack.document.aids[0])


def test_a_groups_people_are_numbered_as_on_the_sheet(tmp_path):
    before = squad(tmp_path)["people"]
    after = squad(tmp_path, edit={2: {"name": "Misha"}}, reroll={3: 1})["people"]
    assert after[1] == before[1] | {"name": "Misha"} and after[2]["name"] != before[2]["name"]
    assert after[3:] == before[3:]
