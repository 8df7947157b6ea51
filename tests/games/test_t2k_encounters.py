"""The mix of Twilight 2000's decks, and that no card contradicts itself.

The checks go by the printed words and not by our tags, so that a missing tag is found.
"""

import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

from playaid.compose.assembly import assemble
from playaid.layout.page_data import plain_data
from playaid.services.loading import open_pack
from tests.tools import rolled, run, words, write, write_pack

TERRAINS = ["road", "open", "woods", "hills", "swamp", "ruins"]
TERRITORIES = ["organized", "anarchy", "disputed", "insular", "devastated", "cantonment"]
WAYSIDE = {"Wreck", "Obstacle", "Weather", "Sign", "Find"}
HEAVY = {"Rapira-3", "120mm Mortar", "D-30 Howitzer"}
DECK = {"make": "deck", "rosters": False}


def scene(card):
    return card["group"] or card["animals"] or card["wayside"]


def cards_of(made):
    """Each card as rolled, with its printed words as `text`."""
    return [
        card | {"text": words(face)}
        for aid in made.document.aids
        if "cards" in made.rolled[aid.id]
        for card, face in zip(made.rolled[aid.id]["cards"], aid.parts[0]["cards"], strict=True)
    ]


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    """For each terrain, a pack of two decks and a group sheet."""
    made = {}
    for terrain, territory in zip(TERRAINS, TERRITORIES, strict=True):
        deck = DECK | {"count": 27, "terrain": terrain}
        aids = {"a": deck, "b": deck | {"territory": territory}}
        aids["s"] = {"make": "squad", "group": "refugees", "terrain": terrain}
        made[terrain] = rolled(
            tmp_path_factory.mktemp(terrain), game="t2k", seed=terrain, aids=aids
        )
    return made


@pytest.fixture(scope="module")
def cards(packs, tmp_path_factory):
    """Those, and more of the kinds that have most to contradict."""
    found = [card for made in packs.values() for card in cards_of(made)]
    for kind, count in {"Marauders": 24, "Patrol": 16, "Animals": 30}.items():
        folder = tmp_path_factory.mktemp(kind)
        tables = {f"{terrain}-encounters": {"rows": [kind]} for terrain in ("road", "swamp")}
        write(folder / "only.yaml", yaml.safe_dump({"tables": tables}))
        aids = {name: DECK | {"count": count, "terrain": name} for name in ("road", "swamp")}
        found += cards_of(rolled(folder, game="t2k", tables=["only.yaml"], aids=aids))
    return found


def saying(cards, pattern):
    found = [card for card in cards if re.search(pattern, card["text"])]
    assert found, pattern
    return found


@pytest.mark.parametrize("terrain", TERRAINS)
def test_about_half_of_all_rolls_meet_nobody(terrain):
    result = run("odds", f"t2k/{terrain}-encounters", "--json")
    odds = yaml.safe_load(result.stdout)["result"]
    twentieths = {
        name: 20 * int(c.split("/")[0]) // int(c.split("/")[1]) for name, c in odds.items()
    }
    assert odds.keys() >= WAYSIDE and 8 <= sum(twentieths[name] for name in WAYSIDE) <= 12
    assert sum(twentieths[name] for name in ("Hunters", "Stragglers", "Refugees")) <= 5


@pytest.mark.parametrize("terrain", TERRAINS)
def test_a_pack_repeats_no_situation_leader_or_disease(packs, terrain):
    met = [scene(card) for card in cards_of(packs[terrain])] + [packs[terrain].rolled["s"]["met"]]
    assert len({one["doing"] for one in met}) == 55
    groups = [one for one in met if "people" in one]
    assert len({group["people"][0]["name"] for group in groups}) == len(groups)
    assert all(
        n <= 2 for line, n in Counter(g["disease"] for g in groups).items() if line != "None"
    )


def test_every_wayside_card_has_a_figure_a_cost_and_an_offer(cards):
    found = [card for card in cards if card["result"] in WAYSIDE]
    assert {card["result"] for card in found} == WAYSIDE
    for card in found:
        one = card["wayside"]
        assert one["risk"] and one["worth"] and one["risk"] in card["text"]
        assert one["figures"] and all(re.match(r"\d+ \w", figure) for figure in one["figures"])


def test_nothing_heavy_or_wheeled_is_in_a_swamp(cards):
    for card in cards:
        if card["terrain"] == "Swamp" and card["group"]:
            assert not card["group"]["vehicle"] and not HEAVY & {*card["group"]["special"]}


def test_hidden_men_have_no_horses_and_ambushers_no_guns(cards):
    for card in saying(cards, "to spot while still"):
        assert "horse-drawn" not in card["text"]
        assert card["result"] != "Marauders" or not HEAVY & {*card["group"]["special"]}
    assert saying(cards, "horse-drawn")


def test_sleepers_have_half_their_observation(cards):
    for card in saying(cards, "Asleep in|Asleep under|Sleeping off"):
        assert f"Observe {card['group']['observation'] // 2} " in card["text"]


def test_animals_that_can_be_caught_or_that_follow_do_not_flee(cards):
    for card in saying(cards, "driven along|will catch one|gives milk|will trail|whoever lags"):
        assert card["animals"]["reaction"]["reaction"] != "Flight"
    assert all(card["range"] <= 80 for card in saying(cards, "Rats|Hares"))


def test_the_mood_suits_the_doing(cards):
    for card in saying(cards, "captives|Hanging a|ransom|dig up his|no witnesses|armbands"):
        assert card["group"]["mood"] not in ("Civil", "Friendly", "Welcoming")
    for card in saying(cards, "Will shoot first"):
        assert not re.search("sick of killing|spares anyone|toll|surrender|morphine", card["text"])


def test_one_is_not_they(cards):
    alone = [card for card in cards if scene(card).get("head_count") == 1]
    assert alone
    for card in alone:
        assert not re.search(r"\b([Tt]hey|[Tt]heir|them)\b", scene(card)["doing"])
        assert not re.search(r"\b(Hunters|Horses|cattle) [A-Z]+\d", card["text"])


def test_a_group_sheet_explains_what_its_dice_got_wrong(tmp_path):
    camp = "[marauders, any, plain, Burying boxes., 1, dry afoot deadly]"
    columns = "[group, terrain, stance, doing, weight, tags]"
    write(tmp_path / "one.yaml", f"tables: {{situations: {{columns: {columns}, rows: [{camp}]}}}}")
    sheet = {"make": "squad", "group": "marauders", "special": "D-30 Howitzer", "side": "US"}
    aids = {"wet": sheet | {"terrain": "swamp"}} | {f"s{n}": sheet for n in range(4)}
    made = rolled(tmp_path, game="t2k", tables=["one.yaml"], aids=aids)
    wet, *dry = map(words, made.document.aids)
    assert "island of firm ground" in wet and "(left on dry land)" in wet
    assert all("(left in camp)" in text for text in dry)
    mild = [text for text in dry if not re.search("Hostile|Threatening", text)]
    assert mild and all("so they want you to think" in text for text in mild)


def test_kinds_and_sides_differ_in_band(packs):
    bands = {}
    for made in packs.values():
        for card, face in zip(
            made.rolled["a"]["cards"], made.document.aids[0].parts[0]["cards"], strict=True
        ):
            side = card["group"] and card["group"]["side"]
            bands.setdefault(side or card["result"], set()).add(face["band"])
    kinds = ["Warsaw Pact", "US", "Marauders", "Refugees", "Village", "Animals", "Wreck"]
    assert len({band for kind in kinds for band in bands[kind]}) == len(kinds)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine.yaml", "tables: {situations: {extend: true, rows: ['Flying a kite, badly.']}}"),
        ("situations.csv", 'extend: true\n"Flying a kite, badly."\n'),
        ("situations.csv", "extend: true\nSituation\nFlying a kite, badly.\n"),
        ("situations.csv", "Extend;TRUE\r\nGroup;Doing\r\n;Flying a kite, badly.\r\n"),
    ],
)
def test_an_added_situation_can_be_a_plain_row(tmp_path, name, text):
    write(tmp_path / name, text)
    write(tmp_path / "only.yaml", "tables: {road-encounters: {rows: [Hunters]}}")
    aids = {"e": DECK | {"count": 18}}
    made = rolled(tmp_path, game="t2k", tables=[name, "only.yaml"], aids=aids)
    doings = [card["group"]["doing"] for card in made.rolled["e"]["cards"]]
    assert doings.count("Flying a kite, badly.") == 1 and "Situation" not in doings
    assert len(set(doings)) == 18


def test_added_rows_that_a_comma_has_split_are_refused(tmp_path):
    write(tmp_path / "situations.csv", "extend: true\nSinging, badly.\nFishing, too.\n")
    pack = write_pack(tmp_path, game="t2k", tables=["situations.csv"], aids={"e": DECK})
    assert "holds a comma in quotes" in run("check", pack).stderr


def test_a_plain_row_of_the_wayside_prints(tmp_path):
    write(tmp_path / "mine.yaml", "tables: {wayside: {rows: [A kite in a tree.]}}")
    aids = {"e": DECK | {"count": 1, "edit": {1: {"result": "Find"}}}}
    made = rolled(tmp_path, game="t2k", tables=["mine.yaml"], aids=aids)
    assert "A kite in a tree." in words(made.document.aids[0])


def test_without_leaves_out_one_kind_or_all_the_wayside(tmp_path):
    aids = {"a": DECK | {"without": ["wayside"]}, "b": DECK | {"without": ["Wreck", "sign"]}}
    made = rolled(tmp_path, game="t2k", aids=aids).rolled
    a, b = ({card["result"] for card in made[aid]["cards"]} & WAYSIDE for aid in "ab")
    assert not a and b and not b & {"Wreck", "Sign"}


def test_a_deck_kept_before_the_wayside_prints_whole():
    folder = Path(__file__).with_name("stored")
    made = assemble(open_pack(folder / "old-deck.pack.yaml"), seed="another")
    assert made.notes == []
    faces = {aid.id: plain_data(aid.parts) for aid in made.document.aids}
    kept = yaml.safe_load((folder / "old-deck.kept.yaml").read_bytes())["kept"]
    cards = [entry for entry in kept if entry["item"]]
    assert len(cards) == 9
    for entry in cards:
        deck, roster = faces[entry["aid"]]
        card, text = entry["fields"], words(deck["cards"][entry["item"] - 1])
        one = card["group"] or card["animals"]
        wanted = [one["doing"], f"Metres {card['range']} ", f" {one['head_count']} "]
        wanted += [one["disease"]] if one["disease"] != "None" else []
        if card["group"]:
            wanted += [one["title"], one["mood"], *one["traits"], *one["special"], one["vehicle"]]
            assert all(person["name"] in words(roster) for person in one["people"])
        else:
            wanted += [one["reaction"]["reaction"], one["habits"]["danger"], one["habits"]["use"]]
        assert [part for part in wanted if part and part not in text] == []
