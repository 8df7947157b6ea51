"""A bestiary in each of its usual forms gives the same kind of monster."""

import json

import pytest

from playaid.errors import PlayaidError
from playaid.files.read.bestiary.loader import read_hit_points
from playaid.services.loading import open_pack
from tests.files.read.tools import SAVED
from tests.tools import write

D20_NOTE = """\
# Fen beasts

## Bog Imp
*Small fiend, chaotic evil*
___
- **Armor Class** 13 (hide)
- **Hit Points** 9 (2d6 + 2)
- **Speed** 30 ft., swim 20 ft.

|STR|DEX|CON|INT|WIS|CHA|
|:-:|:-:|:-:|:-:|:-:|:-:|
|8 (-1)|15 (+2)|12 (+1)|9 (-1)|10 (+0)|8 (-1)|

**Challenge** 1/4 (50 XP)

***Mud Walk.*** It ignores
deep mud.

### Actions
***Claw.*** *Melee Weapon Attack:* +4 to hit. *Hit:* 5 (1d6 + 2) slashing damage.

### Reactions
**Duck.** It sinks.

## Peat Troll
**AC** 15
**HP** 40
"""
CLAW = "Melee Weapon Attack: +4 to hit. Hit: 5 (1d6 + 2) slashing damage."
ACTIONS = [{"name": "Claw", "desc": CLAW, "attack_bonus": 4}]
SCORES = {"strength": 8, "dexterity": 15, "constitution": 12}
COMMON = {"name": "Bog Imp", "size": "Small", "hit_points": 9, "challenge_rating": 0.25} | SCORES
DATABASE = COMMON | {
    "index": "bog-imp",
    "armor_class": [{"type": "armor", "value": 13, "armor": [{"name": "hide", "url": "/api/a/b"}]}],
    "hit_dice": "2d6",
    "hit_points_roll": "2d6+2",
    "speed": {"walk": "30 ft.", "hover": True},
    "actions": ACTIONS,
    "url": "/api/monsters/bog-imp",
}
OPEN5E = COMMON | {"armor_class": 13, "hit_dice": "2d6", "reactions": None, "actions": ACTIONS}
GIST = {
    "name": "Bog Imp",
    "meta": "Small fiend, chaotic evil",
    "Armor Class": "13 (hide)",
    "Hit Points": "9 (2d6 + 2)",
    "DEX": "15",
    "DEX_mod": "(+2)",
    "Challenge": "1/4 (50 XP)",
    "Actions": f"<p><em><strong>Claw.</strong></em> {CLAW} </p>",
}
FENCE = f"""```statblock
layout: Basic
size: Small
ac: 13
hp: 9
hit_dice: 2d6
stats: [8, 15, 12, 9, 10, 8]
actions:
  - {{name: Claw, desc: "{CLAW}"}}
```"""


def opened(folder, bestiary):
    text = f"bestiary: {bestiary}\naids: {{a: {{make: tokens}}}}"
    pack = open_pack(write(folder / "t.pack.yaml", text))
    return pack.game.bestiary, [str(note) for note in pack.notes]


def only_monster(folder, name, text):
    (monster,) = opened(folder, write(folder / name, text).name)[0].monsters
    return monster


def ends(dice):
    return dice and (dice.totals()[0], dice.totals()[-1])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", D20_NOTE),
        ("a.md", "\n".join(f"> {line}" for line in D20_NOTE.split("\n"))),
        ("a.json", json.dumps([DATABASE], indent=1)),
        ("a.json", json.dumps(DATABASE)),
        ("a.json", json.dumps({"count": 1, "next": None, "results": [OPEN5E]})),
        ("a.json", json.dumps([GIST])),
        ("Bog Imp.md", FENCE),
    ],
    ids=range(7),
)
def test_a_d20_stat_block_is_read_in_every_form(tmp_path, name, text):
    imp = opened(tmp_path, write(tmp_path / name, text).name)[0].find("bog imps")
    assert (ends(imp.hit_points.dice), imp.hit_points.fixed) == ((4, 14), 9)
    block = imp.block
    assert block.armour in ("13", "13 (hide)")
    assert (block.initiative, block.size, block.stat_line[0].label) == (2, "Small", "AC")
    assert [(attack.name, attack.text) for attack in block.attacks] == [("Claw.", CLAW)]
    assert "/api" not in str(block)


def test_traits_and_reactions_are_kept_apart_from_attacks(tmp_path):
    bestiary, _ = opened(tmp_path, write(tmp_path / "a.md", D20_NOTE).name)
    assert [monster.name for monster in bestiary.monsters] == ["Bog Imp", "Peat Troll"]
    assert bestiary.monsters[0].block.passages == (
        ("Traits", "Mud Walk.", "It ignores deep mud."),
        ("Reactions", "Duck.", "It sinks."),
    )


LINE = (
    "AC 6 [13], HD 3+1** (14hp), Att 2 × claw (1d4, grab), bite (1d6), MV 60' (20'), ML 7, NA 2d4"
)


@pytest.mark.parametrize(
    "text",
    [
        f"## Ghast\nIt reeks.\n\n{LINE}\n",
        f"**Ghast:** {LINE}\n",
        f"# Barrows\n- Ghast: {LINE.replace(', HD', '; HD')}.\n",
        "## Ghast\n**AC** 6 [13], **HD** 3+1** (14hp), **Att** 2 × claw (1d4, grab), bite (1d6), "
        "**MV** 60' (20'), **ML** 7, **NA** 2d4\n",
    ],
    ids=range(4),
)
def test_an_old_school_line_is_read(tmp_path, text):
    ghast = only_monster(tmp_path, "a.md", text)
    assert (ghast.name, ends(ghast.hit_points.dice), ghast.appearing) == ("Ghast", (4, 25), "2d4")
    assert ghast.block.stat_line[:2] == (("AC", "6 [13]"), ("HD", "3+1** (14hp)"))
    assert [attack.text for attack in ghast.block.attacks] == ["2 × claw (1d4, grab), bite (1d6)"]


def test_values_may_stand_before_their_labels(tmp_path):
    hag = only_monster(tmp_path, "a.md", "# Hag\n4 HP, 1 Armor, 8 STR, 14 WIL, sickle (d6)\n")
    assert (hag.hit_points.fixed, hag.block.armour) == (4, "1")
    assert hag.block.attacks[0].text == "sickle (d6)"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        *[("3+1", (4, 25)), ("1-1", (0, 7)), ("1/2", (1, 4)), ("½*", (1, 4)), ("3**", (3, 24))],
        *[("2 (9hp)", (2, 16)), ("1d4", (1, 4)), ("2d10 + 3", (5, 23)), ("3*+2", (5, 26))],
        *[("0.5", (1, 4)), ("2.0", (2, 16)), ("1.5", None)],
        *[("5-12", None), ("3 to 7", None), ("varies", None), ("1hp", None)],
    ],
)
def test_hit_dice(typed, expected):
    assert ends(read_hit_points("", typed, 8).dice) == expected


@pytest.mark.parametrize("word", ["Hits", "Wounds", "Stamina", "Stress", "Health"])
def test_a_game_may_have_no_hit_dice(tmp_path, word):
    thug = only_monster(tmp_path, "a.csv", f"Foe,Skill,{word},Weapon\nThug,7,3,Cosh\n")
    assert (thug.hit_points, thug.block.hit_label) == ((None, 3), word)
    assert thug.block.stat_line == ((word, "3"), ("Skill", "7"))


def test_the_note_says_what_was_taken_and_the_pack_may_choose(tmp_path):
    write(tmp_path / "a.csv", "Name,HD,Grit,AC,Ward\nOrc,2,5,6,1\n")
    _, (note,) = opened(tmp_path, "a.csv")
    assert "name from `Name`; hit dice from `HD`; armour from `AC`" in note
    (orc,) = opened(tmp_path, "{file: a.csv, hit_die: d6}")[0].monsters
    assert ends(orc.hit_points.dice) == (2, 12)
    chosen = "{file: a.csv, hit_points: grit, hit_dice: none, armour: Ward, stat_line: [Ward]}"
    (orc,) = opened(tmp_path, chosen)[0].monsters
    assert (orc.hit_points, orc.block.stat_line) == ((None, 5), (("Ward", "1"),))


def test_a_folder_and_a_later_file_are_one_bestiary(tmp_path):
    (tmp_path / "vault/deep").mkdir(parents=True)
    write(tmp_path / "vault/deep/eel.md", (SAVED / "statblock-fence.md").read_text())
    write(tmp_path / "vault/Mite.md", "---\nac: 9\nhp: 1\n---\n")
    write(tmp_path / "vault/index.md", "# Index\n\nSee [[eel]].\n\n## More\n")
    write(tmp_path / "mine.csv", "Name,HP\nMite,2\n")
    bestiary, notes = opened(tmp_path, "[vault, mine.csv]")
    assert {m.name: m.hit_points.fixed for m in bestiary.monsters} == {"Gutter Eel": 11, "Mite": 2}
    assert "`index.md`" in str(notes) and "more than one entry for `Mite`" in str(notes)


@pytest.mark.parametrize(
    ("name", "text", "keys", "expected"),
    [
        ("a.csv", "Name,HP\nOrc,4\nImp,2d\n", "", r"a.csv:3.*`2d` is not dice"),
        ("a.csv", "Name,HP\nOrc,4\n,3\n", "", r"a.csv:3.*no name"),
        ("a.json", '[{"name": "A"},\n{"name": "B", "hp": "d8+"}]', "", r"a.json:2.*not dice"),
        ("a.json", '[{"name": "A"},\n{"name": "B]', "", r"a.json:2"),
        ("a.md", "Hm\n\n```statblock\nname: A\nhp: [\n```", "", r"a.md:[56]"),
        ("a.csv", "Name,Grit\nOrc,4\n", "hit_points: Grot", r"pack.yaml:1.*did you mean `Grit`"),
        ("a.csv", "Name,HD\nOrc,4\n", "hit_die: 2d6", r"pack.yaml:1.*not one die"),
        ("a.docx", "PK\x03\x04", "", r"a.docx.*cannot read this as a Word document"),
    ],
)
def test_bad_input_gets_one_error_with_its_line(tmp_path, name, text, keys, expected):
    with pytest.raises(PlayaidError, match=expected) as error:
        opened(tmp_path, f"{{file: {write(tmp_path / name, text).name}, {keys}}}")
    assert len(error.value.problems) == 1
