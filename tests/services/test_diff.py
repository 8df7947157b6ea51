import re

from PIL import Image

from tests.tools import run, write, write_pack

AIDS = {"cards": {"make": "cards", "from": ["Rope"]}, "odds": {"make": "table-sheet"}}


def build(folder, name, wet, aids=AIDS):
    table = f"tables: {{sky: {{rows: {{1-{wet}: <b>Rain, {wet + 1}-6: Sun}}}}}}"
    write(folder / "t.yaml", table)
    pack = write_pack(folder, tables="t.yaml", aids=aids)
    assert run("build", pack, "-o", folder / name).exit_code == 0
    return folder / name


def test_nothing_changed(tmp_path):
    result = run("diff", build(tmp_path, "old", 2), build(tmp_path, "new", 2))
    assert (result.exit_code, result.stdout) == (0, "No changes.\n")


def test_names_the_aid_the_page_and_the_odds_that_moved(tmp_path):
    old, new = build(tmp_path, "old", 2), build(tmp_path, "new", 3)
    assert run("diff", old, new, "-o", tmp_path / "report").stdout.splitlines() == [
        "## test: changed",
        "",
        r"- sky, \<b>Rain, d6: 1-2 -> 1-3",
        "- sky, Sun, d6: 3-6 -> 4-6",
        "- **odds**: changed (page 3)",
        r"  - sky (result: \<b>Rain): 33% -> 50%",
        "  - sky (result: Sun): 67% -> 50%",
    ]
    page = (tmp_path / "report/index.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;Rain" in page and "<b>" not in page
    before, after = (Image.open(tmp_path / "report" / n) for n in re.findall('src="(.*?)"', page))
    assert before.size == after.size and before.tobytes() != after.tobytes()


def test_a_page_that_only_moved_has_not_changed(tmp_path):
    more = {
        "extra": {"make": "cards", "from": ["Map"]},
        "odds": AIDS["odds"],
        "cards": AIDS["cards"],
    }
    old, new = build(tmp_path, "old", 2), build(tmp_path, "new", 2, more)
    assert run("diff", old, new).stdout.splitlines()[2:] == [
        "- **(cover)**: changed (page 1)",
        "- **extra**: added (page 2)",
    ]
    assert "- **extra**: removed" in run("diff", new, old).stdout


def test_a_file_that_is_no_build(tmp_path):
    old = build(tmp_path, "old", 2)
    write(old / "test.json", "[1]")
    result = run("diff", old, old)
    assert result.exit_code == 1 and "test.json:1:1" in result.stderr


def errata(folder, old, new, tables=("", "")):
    """The lines under the aid `deck`, which is made of these rows or is this aid."""
    for name, deck, table in zip(("old", "new"), (old, new), tables, strict=True):
        aid = {"make": "cards", "from": deck} if isinstance(deck, list) else deck
        files = [write(folder / "t.yaml", table).name] if table else []
        pack = write_pack(folder, tables=files, print={"cover": False}, aids={"deck": aid})
        assert run("build", pack, "-o", folder / name).exit_code == 0
    lines = run("diff", folder / "old", folder / "new").stdout.splitlines()
    return [line.removeprefix("  - ") for line in lines if line.startswith("  - ")]


def test_names_the_card_and_the_field(tmp_path):
    lore = "It hunts by night in the high hills, and bites for {} damage when it has the help of its pack."
    old = [
        {"name": "Rat", "WIL": 1},
        {"name": "Wolf", "WIL": 8, "text": lore.format(2)},
        {"name": "Bat", "WIL": 2, "copies": 2},
        {"name": "Bore", "WIL": 5},
        {"name": "Elk", "WIL": 6},
    ]
    new = [
        {"name": "Elk", "WIL": 6},
        {"name": "Bear", "WIL": 7},
        {"name": "Wolf", "WIL": 9, "text": lore.format(3)},
        {"name": "Bat", "WIL": 2, "copies": 3, "Speed": "very fast"},
        {"name": "Boar", "WIL": 5},
    ]
    assert errata(tmp_path, old, new) == [
        "Bear: added",
        "Wolf: WIL 8 -> 9",
        'Wolf: text "... and bites for 2 damage when it ..." -> "... and bites for 3 damage when it ..."',
        'Bat: Speed (nothing) -> "very fast"',
        "Bat: copies 2 -> 3",
        "Bore: title Bore -> Boar",
        "Rat: removed",
    ]


def test_names_the_field_of_a_rolled_card(tmp_path):
    table = "tables: {beasts: {columns: [name, WIL], rows: [[Wolf, N]]}}"
    aid = {"make": "rolled-cards", "count": 1}
    tables = table.replace("N", "8"), table.replace("N", "9")
    assert errata(tmp_path, aid, aid, tables) == ["Wolf: WIL 8 -> 9"]


def test_names_a_printed_average(tmp_path):
    aid = {"make": "sheet", "blocks": [{"text": "$(decimal(average('wounds')))"}]}
    tables = [f"tables: {{wounds: {{roll: d2, rows: {{1: 1, 2: {most}}}}}}}" for most in (2, 4)]
    assert errata(tmp_path, aid, aid, tables) == ["average of wounds: 1.5 -> 2.5"]


def test_a_card_that_is_renamed_and_changed_is_still_that_card(tmp_path):
    shared = {"Type": "Beast of the hills", "Cost": 1}
    rat = {"name": "Rat", "text": "Gnaws through any rope.", **shared}
    old = [
        {"name": "Wolf", "text": "Bites for 2 when it has help.", **shared},
        {"name": "Elk", "text": "Charges.", **shared},
    ]
    new = [
        {"name": "Warg", "text": "Bites for 3 when it has help.", **shared},
        {"name": "Owl", "text": "Watches.", **shared},
    ]
    assert errata(tmp_path, [rat, *old], [rat, *new]) == [
        'Wolf: text "Bites for 2 when it has help." -> "Bites for 3 when it has help."',
        "Wolf: title Wolf -> Warg",
        "Owl: added",
        "Elk: removed",
    ]
