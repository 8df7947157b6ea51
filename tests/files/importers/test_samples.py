import pytest

from playaid.errors import Problems
from playaid.files.importers import import_file, import_text, read_table_file
from tests.files.importers.odds import FILES, messages, odds, write

QUARTERS = dict.fromkeys(["3 days of rations", "Wire, barbed", "1d4 flares", "No"], "1/4")
LORRY = "A burnt-out lorry with its load still aboard"
READINGS = {
    "percentile.csv": {
        "percentile": {"Straßenkarte": "2/5", "Zündkerzen; gebraucht": "1/2", "Funkgerät": "1/10"}
    },
    "no-header.csv": {"no-header": QUARTERS},
    "by-terrain.csv": {
        "road": {"Patrol": "2/3", "Refugees": "1/3"},
        "woods": {"Patrol": "1/6", "Hunters": "1/2", "Refugees": "1/3"},
    },
    "weights.csv": {"weights": {"Mud": "5/8", "Fog": "1/4", "Sniper": "1/8"}},
    "notes.md": {
        "boats": {"Raft": "1/3", "Barge": "1/2", "Armed tug": "1/6"},
        "mood": {"Hostile": "5/18", "Wary": "4/9", "Friendly": "5/18"},
    },
    "pasted.txt": {"pasted": {LORRY: "1/3", "A shrine": "1/2", "A minefield sign": "1/6"}},
    "foundry.json": {"radio": {"Static": "3/4", "$(1d4) voices": "1/4"}},
}


@pytest.mark.parametrize("name", READINGS)
def test_each_kind_of_file_gives_its_odds(name):
    assert odds(FILES / name) == READINGS[name]


@pytest.mark.parametrize("name", [name for name in READINGS if name != "percentile.csv"])
def test_pasted_text_needs_no_file_name_to_say_its_kind(name):
    text = (FILES / name).read_text(encoding="utf-8").replace("\n", "\r\n")
    assert import_text(text, name.partition(".")[0]).yaml == import_file(FILES / name).yaml


def test_mistakes_are_reported_at_the_lines_of_the_original():
    overlap, gap, unreachable = messages(FILES / "broken.txt")
    assert overlap.startswith("3: overlap: 3 is covered twice")
    assert gap.startswith("4: gap: 7 is missing")
    assert unreachable.startswith("5: row `11` is unreachable")
    assert "11: Rebuilt" in import_file(FILES / "broken.txt").yaml


def test_ranges_that_became_dates_are_named_and_not_guessed():
    found = messages(FILES / "dates.csv")
    assert [message[:11] for message in found] == ["2: `02-Jan`", "3: `05-Mar`"]
    assert all("turned into a date" in message for message in found)


def test_notes_give_the_die_and_what_was_skipped():
    boats, mood, ferry, prose = import_file(FILES / "notes.md").notes
    assert (boats, mood) == ("boats: 3 rows on d66", "mood: 3 rows on 2d6")
    assert "`Ferry`, `Toll`, `North`, `2 litres` (lines 1, 5, 7), which has no column" in ferry
    assert prose.startswith("line 3: skipped `Some prose, and a table that is not rolled:`")


def test_our_own_files_pass_through(tmp_path):
    path = write(tmp_path, "mine.yaml", "tables:\n  a:\n    rows: [Roll twice]\n    typo: 1\n")
    data = {"tables": {"a": {"rows": ["Roll twice"], "typo": "1"}}}
    assert read_table_file(path, Problems()) == data
    assert "needs no import" in messages(path)[0]
