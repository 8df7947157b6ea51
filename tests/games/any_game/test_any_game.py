"""The deck, the fight sheet and the record of any game, on three unlike games."""

import csv
import json
import re
import shutil
from pathlib import Path

import pdfplumber
import pytest
import yaml

from tests.form_filling import tooltips
from tests.games.evenings import play, ticks
from tests.tools import page_texts, rolled, run, words, write, write_pack

GAMES = Path(__file__).parent


def copy_of(game, folder):
    shutil.copytree(GAMES / game, folder, dirs_exist_ok=True)
    return folder / "week1.pack.yaml"


class Built:
    def __init__(self, pack):
        result = run("build", pack, "-o", pack.parent)
        assert result.exit_code == 0, result.stderr
        self.pack, self.pdf = pack, pack.with_name(pack.name.replace(".pack.yaml", ".pdf"))
        self.data = json.loads(self.pdf.with_suffix(".json").read_bytes())
        self.pages = [" ".join(page.split()) for page in page_texts(self.pdf)]

    def text(self, aid):
        first, *_, last = self.data["pages"][aid] * 2
        return " ".join(self.pages[first - 1 : last])

    def figures(self, aid):
        fights = self.data["aids"][aid]["fights"]
        return {one["name"]: one for fight in fights for one in fight["figures"]}


@pytest.fixture(scope="module")
def d20(tmp_path_factory):
    return Built(copy_of("d20", tmp_path_factory.mktemp("d20")))


@pytest.fixture
def foundry(tmp_path):
    """Rolls one aid with the d20 game's files."""
    copy_of("d20", tmp_path)
    files = {"bestiary": "monsters.json", "tables": ["foundry.md", "loot.csv"]}
    return lambda seed="one", **aid: rolled(tmp_path, **files, seed=seed, aids={"it": aid})


def figures_of(made):
    return {one["name"]: one for fight in made.rolled["it"]["fights"] for one in fight["figures"]}


def rows_of(pack, *keys):
    name = yaml.safe_load(pack.read_bytes())
    for key in keys:
        name = name[key]
    with (pack.parent / name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("game", ["d20", "old-school", "dice-pool"])
def test_each_pack_has_ten_lines_at_most(game):
    assert len((GAMES / game / "week1.pack.yaml").read_text().splitlines()) <= 10


def test_cards_have_rolled_numbers_and_hit_points(foundry):
    cards = foundry(make="deck", count=60, also={"Feet": "2d6*10"}).rolled["it"]["cards"]
    raking = [card["met"] for card in cards if "raking" in card["encounter"]]
    assert 1 < len({len(met["figures"]) for met in raking}) <= 7
    for met in raking:
        assert 2 <= len(met["figures"]) <= 8
        assert met["title"] == f"{len(met['figures'])} soot goblins"
        assert all(2 <= one["hit_points"] <= 12 for one in met["figures"])
    assert {card["beside"]["Feet"] for card in cards} <= {*range(20, 121, 10)}


def test_a_long_stat_block_has_its_attacks_on_the_card_and_the_rest_once_on_a_sheet(d20):
    first = d20.data["pages"]["foundry"][0]
    cards, deck = d20.pages[first - 1], d20.text("foundry")
    assert cards.count("A kiln dragon") > 1
    assert "+12 to hit, reach 10 ft., 18 (2d10 + 7) piercing" in cards
    assert "DC 18 Dexterity, 49 (14d6) fire" in cards
    assert "molten glass" not in cards
    assert deck.count("breathes molten glass") == 1
    assert "A crucible tips over" in cards
    assert "2d6 fire damage" in cards


def test_a_fight_is_in_order_of_initiative_with_each_stat_block_once(d20):
    page = d20.text("kiln")
    turns = re.findall(r"(-?\d+) (Soot Goblin \d|Kiln Dragon|Ysolde|Pim)\b", page)
    assert len(turns) == 6
    assert [int(turn) for turn, _ in turns] == sorted((int(n) for n, _ in turns), reverse=True)
    assert page.count("Chimney Born") == page.count("Glaze Breath") == 1
    assert f"XP {3 * 50 + 13000}" in page


def test_small_totals_have_boxes_and_large_ones_a_running_total(d20):
    fields = tooltips(d20.pdf)
    boxes = [tip for tip in fields if tip.startswith("Soot Goblin 1: hp-lost")]
    assert len(boxes) == d20.figures("kiln")["Soot Goblin 1"]["hp"]
    assert [tip for tip in fields if tip.startswith("Kiln Dragon: hp")] == ["Kiln Dragon: hp-lost"]
    assert "Soot Goblin 1: dead 1" in fields


def test_a_record_has_a_field_for_each_of_the_partys_columns(d20):
    heads = ["Player", "Class", "Level", "Armor Class", "Max HP", "STR", "DEX", "CON", "Equipment"]
    assert {f"Pim: {head}" for head in heads} <= {*tooltips(d20.pdf)}


def test_a_huge_monsters_token_is_three_inches_wide(d20):
    with pdfplumber.open(d20.pdf) as pdf:
        curves = pdf.pages[d20.data["pages"]["tokens"][0] - 1].curves
    widths = {round(curve["width"] / 72) for curve in curves if curve["width"] > 60}
    assert widths == {1, 3}


def test_next_week_has_the_harm_the_deaths_and_the_bestiary(d20):
    fields = {"Soot Goblin 1: dead 1": True, "Kiln Dragon: hp-lost": "75", "Pim: Level": "6"}
    fields |= {"Ysolde: hp-lost": "12", "Soot Goblin 2: conditions": "Blind"}
    pack, _ = play(d20.pack, "week2", fields | ticks("Soot Goblin 2", "hp-lost", 1))
    week2 = Built(pack)
    before, after = d20.figures("kiln"), week2.figures("kiln")
    assert after["Kiln Dragon"]["hp"] == before["Kiln Dragon"]["hp"]
    assert f"{before['Kiln Dragon']['hp'] - 75} left" in week2.text("kiln")
    assert f"{44 - 12} left" in week2.text("kiln")
    assert (after["Soot Goblin 2"]["hp_lost"], after["Soot Goblin 2"]["conditions"]) == (1, "Blind")
    assert "Soot Goblin 1: dead 1" not in tooltips(week2.pdf)
    assert [row["Level"] for row in rows_of(pack, "players")] == ["5", "6"]
    assert week2.data["aids"]["foundry"]["cards"] != d20.data["aids"]["foundry"]["cards"]


def test_rooms_share_a_page_and_their_dead_stay_in_their_own_room(tmp_path):
    week1 = Built(copy_of("old-school", tmp_path))
    page = week1.pages[week1.data["pages"]["hill"][0] - 1].lower()
    assert all(room in page for room in ("pump house", "drying loft", "barrel store", "great pan"))
    assert "140 sp in the fourth barrel" in page
    assert 5 <= week1.figures("hill")["Pan Ogre"]["hp"] <= 33
    pack, _ = play(week1.pack, "week2", {"Brine Rat 1: dead 1 (2)": True, "Odo: dead 1": True})
    week2 = Built(pack)
    fights = week2.data["aids"]["hill"]["fights"]
    dead = [(at["room"], one["name"]) for at in fights for one in at["figures"] if one["dead"]]
    assert dead == [("Barrel store", "Brine Rat 1")]
    assert "Odo" not in week2.text("hill") + week2.text("party")


def test_a_named_enemy_returns_in_another_fight_and_his_kind_does_not_share_his_fate(tmp_path):
    pack = copy_of("dice-pool", tmp_path)
    keys = yaml.safe_load(pack.read_bytes())
    keys["aids"] = {"gang": keys["aids"]["gang"] | {"edit": {"Dock tough 2": {"name": "Big Jo"}}}}
    write_pack(tmp_path, "week1", **keys)
    fields = ticks("Big Jo", "hp-lost", 3) | {"Customs drone: dead 1": True}
    keys = yaml.safe_load(play(pack, "week2", fields)[0].read_bytes())
    keys["aids"] = {"it": {"make": "squad", "enemies": "Big Jo, 2 dock toughs and a customs drone"}}
    figures = figures_of(rolled(tmp_path, **keys))
    assert {name: (one["kind"], one["hp_lost"], one["dead"]) for name, one in figures.items()} == {
        "Big Jo": ("Dock tough", 3, False),
        "Dock tough 1": ("Dock tough", 0, False),
        "Dock tough 2": ("Dock tough", 0, False),
        "Customs drone": ("Customs drone", 0, False),
    }


def test_one_figure_can_be_rerolled_or_edited_alone(foundry):
    fight = {"make": "squad", "enemies": "2 kiln dragons and a slag wolf"}
    before = figures_of(foundry(**fight))
    edit = {"Slag Wolf": {"hp": 3}}
    after = figures_of(foundry(**fight, reroll={"Kiln Dragon 2": 1}, edit=edit))
    assert after["Kiln Dragon 1"] == before["Kiln Dragon 1"]
    assert after["Kiln Dragon 2"]["hp"] != before["Kiln Dragon 2"]["hp"]
    assert after["Slag Wolf"]["hp"] == 3


def test_a_figure_of_an_edited_room_can_be_edited_by_name(foundry):
    rooms = [{"name": "Hall", "enemies": "2 soot goblins"}]
    edit = {"Hall": {"enemies": "2 slag wolves"}, "Hall/Slag Wolf 2": {"hp": 99}}
    figures = figures_of(foundry(make="squad", rooms=rooms, edit=edit))
    assert [*figures] == ["Slag Wolf 1", "Slag Wolf 2"]
    assert figures["Slag Wolf 2"]["hp"] == 99


def test_a_card_can_be_given_other_monsters(foundry):
    made = foundry(make="deck", count=2, edit={2: {"encounter": "7 slag wolves"}})
    assert made.rolled["it"]["cards"][1]["met"]["kinds"] == [{"name": "Slag Wolf", "count": 7}]


@pytest.mark.parametrize("make", ["deck", "squad"])
def test_what_is_kept_prints_the_same_under_another_seed(foundry, tmp_path, make):
    aid = {"make": make, "table": "foundry", "count": 3, "also": {"Treasure": "loot"}}
    before = words(foundry(**aid).document.aids[0])
    assert words(foundry("two", **aid).document.aids[0]) != before
    foundry(**aid)
    assert run("keep", tmp_path / "test.pack.yaml", "it").exit_code == 0
    assert words(foundry("two", **aid).document.aids[0]) == before


def test_a_player_fights_with_his_present_hit_points(foundry):
    party = [{"Name": "Al", "Max HP": 30, "HP": 27}, {"Name": "Bo", "Max HP": 25}]
    fight = {"make": "squad", "enemies": {"slag wolves": 2}, "from": party}
    page = words(foundry(**fight).document.aids[0])
    assert re.search(r"Al Player 27\b", page) and re.search(r"Bo Player 25\b", page)
    assert "Slag Wolf 2" in page


def checked(folder, aid):
    copy_of("d20", folder)
    write(folder / "odd.txt", "1 2 soot goblins\n2 3 slag wolfs\n3 2 sot goblins\n4 Rockfall")
    text = f"bestiary: monsters.json\ntables: [odd.txt]\naids:\n  it: {aid}"
    result = run("check", write(folder / "odd.pack.yaml", text))
    return result.exit_code, " ".join((result.stdout + result.stderr).split())


def test_check_lists_each_row_that_found_nothing(tmp_path):
    code, said = checked(tmp_path, "{make: deck}")
    assert code == 0
    assert re.search(r"odd.txt:3:\d+: `2 sot goblins` names no monster.*`Soot Goblin`", said)
    assert re.search(r"odd.txt:4:\d+: `Rockfall` names no monster", said)


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ("enemies: 2 sot goblins", "`Soot Goblin`"),
        ("enemies: 2 soot goblins and a kiln dargon", "`Kiln Dragon`"),
        ("enemies: 2 soot goblins and 3 owlbears", "owlbears"),
        ("enemies: a slag wolf, initiative: d20 + Dexx", "`Dexx`"),
        ("enemies: a slag wolf, also: {Treasure: lot}", "`lot`"),
        ("enemies: a slag wolf, table: odd", "only one of them"),
    ],
)
def test_a_mistyped_fight_is_refused_at_its_line(tmp_path, keys, named):
    code, said = checked(tmp_path, f"{{make: squad, {keys}}}")
    assert code == 1
    assert re.search(rf"odd.pack.yaml:4:\d+: .*{named}", said)


def test_new_without_a_game_writes_a_pack_that_builds_and_overwrites_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    own = write(tmp_path / "monsters.csv", "Name\nMine")
    assert run("new", "--blank").exit_code == 0
    assert own.read_text().split() == ["Name", "Mine"]
    assert [*Built(tmp_path / "my-game.pack.yaml").data["pages"]] == ["fen", "weir", "party"]


def test_a_dragon_and_two_other_kinds_share_one_card(tmp_path):
    pack = copy_of("d20", tmp_path)
    met = "a kiln dragon, 4 soot goblins and 2 slag wolves arguing over the last of the coal"
    write(tmp_path / "foundry.md", f"|d1|Who|\n|-|-|\n|1|{met}|\n")
    keys = yaml.safe_load(pack.read_bytes())
    keys["aids"] = {"it": keys["aids"]["foundry"] | {"count": 1}}
    built = Built(write(pack, yaml.safe_dump(keys)))
    (card,), text = built.data["aids"]["it"]["cards"], built.pages[1]
    assert "Continued" not in text and text.count("Bite.") == 2 and "Poker." in text
    points = [str(one["hit_points"]) for one in card["met"]["figures"]]
    assert len(points) == 7 and set(points) <= set(text.split())


@pytest.mark.parametrize(
    "aid",
    [
        "{make: deck, edit: {1: {encounter: 2 slag wolfes and a kiln dargon}}}",
        "{make: squad, count: 2, edit: {2: {enemies: a kiln dargon}}}",
    ],
)
def test_a_near_match_in_an_edit_gets_a_note_at_its_line(tmp_path, aid):
    code, said = checked(tmp_path, aid)
    assert code == 0
    assert re.search(r"odd.pack.yaml:4:\d+: [^:]*dargon[^:]*did you mean `Kiln Dragon`", said)


def test_a_fight_with_nobody_to_meet_is_told_all_three_ways(tmp_path):
    result = run("check", write_pack(tmp_path, aids={"it": {"make": "squad"}}))
    assert result.exit_code == 1
    assert re.search(r"test.pack.yaml:.*`enemies`.*`rooms`.*`tables`\s*$", result.stderr)


def test_an_empty_room_and_a_short_event_print_among_the_fights(tmp_path):
    copy_of("d20", tmp_path)
    write(tmp_path / "quiet.txt", "1 Rockfall\n2 Rockfall\n")
    rooms = [{"name": "Hall", "enemies": "a slag wolf"}, {"name": "Pantry"}]
    aids = {"a": {"make": "squad", "count": 2}, "b": {"make": "squad", "rooms": rooms}}
    built = Built(write_pack(tmp_path, bestiary="monsters.json", tables=["quiet.txt"], aids=aids))
    assert built.text("a").count("ROCKFALL") == 2 and "PANTRY" in built.text("b")


MARSH = """\
Ghoul: AC 6 [13], HD 2* (9hp), Att 2 × claw (1d3 + paralysis), 1 × bite (1d3 + paralysis), \
THAC0 18 [+1], MV 90' (30'), ML 9, XP 25, NA 1d6 (2d8)
Rat: AC 7 [12], HD ½ (2hp), Att 1 × bite (1d3), THAC0 19 [0], MV 120' (40'), ML 8, XP 5, \
NA 3d6 (3d10)
"""


@pytest.fixture
def marsh(tmp_path):
    """Builds one aid with a bestiary of old-school lines."""
    write(tmp_path / "marsh.md", MARSH)
    write(tmp_path / "met.csv", "d2,Met\n1,The ghoul and 9 rats\n2,The ghoul and 8 rats\n")
    write(tmp_path / "loot.csv", "d2,Loot\n1,1d6 × 100 gp\n2,1d6 × 100 sp\n")
    files = {"bestiary": "marsh.md", "tables": ["met.csv", "loot.csv"], "seed": "one"}
    return lambda **aid: Built(write_pack(tmp_path, "week1", **files, aids={"it": aid}))


def test_no_figure_of_a_stat_block_is_broken_over_two_lines(marsh):
    lines = "\n".join(page_texts(marsh(make="squad", enemies="2 ghouls and 12 rats").pdf))
    lines = lines.replace("\u00a0", " ")
    assert all(figure in lines for figure in ("120' (40')", "90' (30')", "3d6 (3d10)"))
    assert lines.count("7 [12]") == 12 + 1


def test_a_full_card_has_every_attack_its_treasure_rolled_and_its_words_once(marsh):
    also = {"Treasure": "loot", "Trap": "loot", "Feet": "2d6"}
    deck = marsh(make="deck", table="met", count=1, also=also)
    card = deck.pages[deck.data["pages"]["it"][0] - 1]
    assert "2 × claw (1d3 + paralysis), 1 × bite (1d3 + paralysis)" in card
    assert card.count("ghoul and") == card.count("The ghoul and") == 1
    beside = deck.data["aids"]["it"]["cards"][0]["beside"]
    assert re.fullmatch("[1-6]00 [gs]p", beside["Treasure"])
    assert beside["Trap"].startswith("1d6")


def test_a_figure_that_is_renamed_or_changed_shows_its_kind(marsh):
    edit = {"Rat 1": {"name": "Nib"}, "Rat 2": {"kind": "Ghoul"}}
    fight = marsh(make="squad", enemies="3 rats", initiative="d6", edit=edit)
    figures = fight.figures("it")
    assert [one["kind"] for one in figures.values()] == ["Rat", "Ghoul", "Rat"]
    assert 1 <= figures["Rat 2"]["initiative"] <= 6
    sheet = fight.text("it").partition("XP")[0]
    assert (sheet.count("Rat"), sheet.count("Ghoul")) == (3, 1)


def test_harm_stays_through_a_new_name_a_new_key_and_a_move_to_another_aid(marsh, tmp_path):
    rooms = [{"key": 1, "name": "Pit", "enemies": "3 ghouls"}]
    week1 = marsh(make="squad", rooms=rooms, edit={"Pit/Ghoul 1": {"name": "Nib"}})
    pack, _ = play(week1.pack, "week2", {"Nib: hp-lost 1": True, "Ghoul 2: dead 1": True})
    keys = yaml.safe_load(pack.read_bytes())
    keys["aids"]["it"]["rooms"][0]["key"] = 7
    assert figures_of(rolled(tmp_path, **keys))["Ghoul 2"]["dead"]
    keys["aids"] = {"it": {"make": "squad", "enemies": "Nib", "edit": {"Nib": {"name": "Old Nib"}}}}
    assert figures_of(rolled(tmp_path, **keys))["Old Nib"]["hp_lost"] == 1


def test_a_named_enemy_of_a_typed_fight_stays_among_its_dead(marsh):
    week1 = marsh(make="squad", enemies="a ghoul and 2 rats", edit={"Ghoul": {"name": "Nib"}})
    pack, said = play(week1.pack, "week2", {"Nib: dead 1": True})
    assert "another takes" not in said
    assert "Dead: Nib" in Built(pack).text("it")


OGRE = """\
## Moss Ogre
*Large giant (of the fens), chaotic evil*

**Armor Class** 11
**Hit Points** 59 (7d10 + 21)

### Actions
***Multiattack.*** The ogre makes two club attacks{}.
"""


def test_a_card_says_how_many_attacks_and_a_sheet_has_the_type_once_and_tells_namesakes_apart(
    tmp_path,
):
    write(tmp_path / "ogre.md", OGRE.format(", and then it roars at the sky" * 30))
    write(tmp_path / "met.csv", "d2,Met\n1,A moss ogre\n2,2 moss ogres\n")
    players = [{"Name": "José", "Player": "Alma"}, {"Name": "José", "Player": "Boris"}]
    aids = {"deck": {"make": "deck", "count": 1}, "fight": {"make": "squad"}}
    files = {"bestiary": "ogre.md", "tables": ["met.csv"], "players": players}
    made = Built(write_pack(tmp_path, "week1", **files, aids=aids))
    assert "Multiattack. two club attacks…" in made.text("deck")
    assert made.text("fight").count("chaotic evil") == 1
    assert all(f"Player · {one['Player']}" in made.text("fight") for one in players)


def test_a_figure_with_a_members_name_is_of_the_members_kind(foundry, tmp_path):
    cast = [{"name": "Rex", "kind": "Slag Wolf", "hp": 11}]
    fight = {"make": "squad", "enemies": "2 soot goblins", "edit": {1: {"name": "Rex"}}}
    made = rolled(tmp_path, bestiary="monsters.json", options={"cast": cast}, aids={"it": fight})
    rex, other = figures_of(made).values()
    assert (rex["kind"], rex["hp"], other["kind"]) == ("Slag Wolf", 11, "Soot Goblin")
    assert rex["initiative"] is not None
