"""A file for each way in which people keep their tables."""

import pytest

from playaid.errors import Problems
from playaid.files.importers import import_file, read_table_file
from tests import tools
from tests.files.importers.odds import FILES, messages, odds, write

KINDS = FILES / "kinds"


def even(*results):
    return dict.fromkeys(results, f"1/{len(results)}")


ONE_TABLE = {
    "dice-spaced.csv": {"Rout": "5/12", "Hold": "1/2", "Charge": "1/12"},
    "dice-spaced-small.csv": even("Port", "None", "Starboard"),
    # Of the 1,296 throws of 4d6, the best three make 9 or less in 227 and 15 or more in 300.
    "dice-in-words.md": {"Thin": "227/1296", "Fair": "769/1296", "Rich": "25/108"},
    "digit-dice.md": {"Still air": "1/2", "A red moon": "1/4", "Bells under water": "1/4"},
    "roll-column.csv": {
        "1 | Mud crab | 1d4": "7/10",
        "2 | Reed stalker | 1d2": "1/5",
        "3 | Fen wight | 1": "2/25",
        "4 | Old Gullet | 1": "1/50",
    },
    "four-pairs.md": even(
        "Wren", "Otter", "Patience", "Farthing", "Old Meg", "Skylark", "Thistle", "Good Intent"
    ),
    "brew-split.md": even("Jam", "Coal", "Mice", "Cider", "A trunk", "A tunnel"),
    "brew-span.md": even("Drovers | Glad", "Drovers | Sour", "Nobody at all | ", "Reeve | Busy"),
    "brew-html.md": even("Sorrel", "Tansy"),
    "sub-list.md": even(
        "Quiet: Nothing stirs.",
        "Wear: Something runs out. Roll a d6. 1-3: Lamp oil; 4-6: Rope",
        "Tracks: Fresh ones.",
        "Company: Someone comes.",
    ),
    "beyond-dice.md": {"Small": "7/12", "Large": "5/12"},
    "open-beyond-dice.md": {"Small": "7/12", "Large": "5/12"},
    "ruleset.json": {"A lantern": "3/4", "Marsh gas": "1/4"},
}
SEVERAL_TABLES = {
    "grouped-weights.csv": {
        "salt-flats": {"Dust hares": "3/5", "A lost surveyor": "2/5"},
        "pine-ridge": {"Charcoal burners": "1/4", "Elk": "3/4"},
    },
    "places-no-header.csv": {
        "places-no-header": {"Herons": "3/5", "Tinkers": "3/10", "Fog bank": "1/10"},
        "places-no-header-2": {"Tinkers": "1/5", "Wild pigs": "4/5"},
        "places-no-header-3": {"Herons": "1/20", "Wild pigs": "7/20", "Fog bank": "3/5"},
    },
    "obsidian-link.md": {
        "visitor": even("$(trade) with $(pet)", "Nobody"),
        "trade": even("A cooper", "A glazier"),
        "pet": even("a ferret", "a jackdaw"),
    },
    "colon-weights.txt": {
        "cargo": {"Wool": "1/2", "Salt": "1/3", "Clocks": "1/6"},
        "boat": even("A barge of $(cargo)", "A punt"),
    },
}


@pytest.mark.parametrize("name", ONE_TABLE)
def test_a_file_of_one_table(name):
    assert list(odds(KINDS / name).values()) == [ONE_TABLE[name]]


@pytest.mark.parametrize("name", SEVERAL_TABLES)
def test_a_file_of_several_tables(name):
    assert odds(KINDS / name) == SEVERAL_TABLES[name]


@pytest.mark.parametrize(
    ("name", "roll", "words"),
    [
        ("upper-bounds.csv", "", "may be only the upper bounds"),
        ("upper-bounds.csv", "3d6", "may be only the upper bounds"),
        ("two-dice-header.md", "d10", "gap: 9-10 is missing"),
    ],
)
def test_a_refusal_names_its_one_cause(name, roll, words):
    (message,) = messages(KINDS / name, roll)
    assert words in message


@pytest.mark.parametrize(
    ("name", "chances"),
    [("dice-exploding.csv", ["1/2", "1/3", "1/6"]), ("dice-counted.md", ["8/27", "4/9", "7/27"])],
)
def test_a_header_may_have_exploding_or_counted_dice(name, chances):
    found = tools.odds(name.partition(".")[0], "--tables", KINDS / name)["result"]
    assert list(map(str, found.values())) == chances


def test_of_two_dice_the_one_that_fits_is_taken_and_named():
    assert import_file(KINDS / "two-dice-header.md").notes == [
        "two-dice-header: 8 rows on d8",
        "line 3: read `d4/d8` as d8, which alone fits the rows",
    ]


def test_a_description_is_not_the_title():
    (table,) = read_table_file(KINDS / "title-lost.txt", Problems())["tables"].values()
    assert (table["title"], table["about"]) == ("Gate guards", "Who stands at the gate tonight")


@pytest.mark.parametrize("name", ["t.txt", "t.md"])
@pytest.mark.parametrize(
    "text",
    [
        (KINDS / "subtitle.txt").read_text(),
        "What the tide left\nRoll at each dawn\n1-4 Weed\n5-6 A cask\n",
        "## What the tide left\n### Roll at each dawn\n|d6|Result|\n|-|-|\n|1-4|Weed|\n|5-6|A cask|",
    ],
)
def test_a_subtitle_is_not_the_title(tmp_path, name, text):
    (table,) = read_table_file(write(tmp_path, name, text), Problems())["tables"].values()
    assert (table["title"], table["about"]) == ("What the tide left", "Roll at each dawn")


def test_a_guessed_encoding_is_named():
    assert "this file is not Unicode" in import_file(KINDS / "short-windows.csv").notes[-1]


@pytest.mark.parametrize(
    "path", [*sorted(KINDS.iterdir()), FILES / "notes.md"], ids=lambda p: p.name
)
def test_a_file_used_directly_leaves_the_notes_that_import_prints(path):
    problems = Problems()
    read_table_file(path, problems)
    printed = [note for note in import_file(path).notes if note.startswith("line ")]
    assert [f"line {note.place.line}: {note.message}" for note in problems.notes] == printed


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_a_workbook_saved_by_libreoffice(kind):
    """It has formulas, merged cells, percentages, prices and a hidden sheet."""
    path = FILES / "libreoffice" / f"salt-road.{kind}"
    tables = odds(path)
    assert tables == {
        "morale": ONE_TABLE["dice-spaced.csv"],
        "dunes": {"Hares": "3/5", "A carter": "2/5"},
        "wells": {"Pilgrims": "1/4", "Goats": "3/4"},
        "wares": even("Salt | $2.50", "Dates | $4.00", "Rope | $12.00", "Tin | $30.00"),
    }
    notes = "\n".join(import_file(path).notes)
    for skipped in ("the sheet `Drafts`", "`Tables for the salt road`", "`Roll at each halt.`"):
        assert skipped in notes
