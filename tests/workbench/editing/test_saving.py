"""The pack file is the one truth."""

import re

import pytest

from playaid.compose.assembly import assemble
from playaid.services.loading import open_pack
from tests.tools import run, write

PACK = """\
# Für Jürgen, Björn und die übrigen Spieler: größere Gefechte später
title: Überfall an der Brücke
game: recon
aids:
  ford: {make: squad, size: 3, from: team.csv}
  deck: {make: deck, count: 6}
"""
TEAM = "Character;Owes;CUF\r\nAnn;2 beers;5\r\nBob;;\r\n"
ROSTER = ["aids", "ford", "from"]


@pytest.fixture(autouse=True)
def _pack(bench, folder):
    bench.write(PACK)
    (folder / "team.csv").write_bytes(TEAM.encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_keeps_its_encoding_and_line_ends(bench, encoding, line_end):
    text = PACK.replace("\n", line_end)
    bench.path.write_bytes(text.encode(encoding))
    bench.set(["title"], "Späher")
    assert bench.path.read_bytes() == re.sub("Über.*cke", "Späher", text).encode(encoding)


def test_a_letter_that_the_encoding_lacks_is_not_lost(bench):
    bench.path.write_bytes(PACK.encode("cp1252"))
    bench.set(["title"], "Quảng Trị")
    assert bench.path.read_text("utf-8-sig") == re.sub("Über.*cke", "Quảng Trị", PACK)


ANN = [[[0, "name"], "Ann"], [[0, "cuf"], "5"], [[0, "Owes"], "2 beers"]]


@pytest.mark.parametrize(
    ("theirs", "merged"),
    [
        ("Zed;;5\nAnn;2 beers;5\n", "Zed;;5\nAnn;2 beers;9\n"),
        ("Bob;;\nAnn;3 beers;5\n", "Bob;;\nAnn;3 beers;9\n"),
        ("Ann;;5\nAnn;2 beers;5\n", "Ann;;5\nAnn;2 beers;9\n"),
        ("Ann;2 beers;9\n", "Ann;2 beers;9\n"),
        ("Ann;2 beers;6\n", None),
        ("Bob;2 beers;5\n", None),
        ("Ann;;5\nAnn;wine;5\n", None),
    ],
)
def test_a_cell_is_saved_to_the_row_that_it_was_typed_in(bench, folder, theirs, merged):
    path = write(folder / "team.csv", "Character;Owes;CUF\n" + theirs)
    status = 200 if merged else 409
    bench.edit("set-cells", at=ROSTER, values=[[[0, "cuf"], "9"]], seen=ANN, status=status)
    assert path.read_text() == "Character;Owes;CUF\n" + (merged or theirs)


def test_a_row_is_removed_only_if_it_is_the_one_that_was_seen(bench, folder):
    bench.edit("remove-row", at=ROSTER, number=0, seen=ANN)
    bench.edit("remove-row", at=ROSTER, number=0, seen=ANN, status=409)
    assert (folder / "team.csv").read_text() == "Character;Owes;CUF\nBob;;\n"


def test_a_new_row_never_lands_on_another_and_is_added_once(bench, folder):
    for _ in range(2):
        values, seen = [[[1, "name"], "Cy"]], [[[1, "name"], ""]]
        bench.edit("set-cells", id="one", at=ROSTER, values=values, seen=seen)
    assert (folder / "team.csv").read_bytes() == TEAM.encode() + b"Cy;;\r\n"


@pytest.mark.parametrize(
    ("theirs", "merged"),
    [
        ("[Go, Look, Flee]", "[Go, Mine, Flee]"),
        ("[Look, Run]", None),
        ("[Wait, Go, Look, Run]", None),
    ],
)
def test_a_step_is_not_saved_into_a_list_that_has_moved(bench, theirs, merged):
    pack = "aids:\n  brief: {make: sheet, blocks: [{steps: STEPS}]}\n"
    bench.write(pack.replace("STEPS", theirs))
    steps = ["aids", "brief", "blocks", 0, "steps"]
    seen = [[[*steps, n], words] for n, words in enumerate(["Go", "Look", "Run"])]
    bench.set([*steps, 1], "Mine", seen=seen, insist=True, status=200 if merged else 409)
    assert bench.read() == pack.replace("STEPS", merged or theirs)


def test_a_value_does_not_bring_back_an_aid_that_has_gone(bench):
    bench.edit("move", aid="bridge", number=1, status=409)
    bench.set(["aids", "bridge", "size"], "4", status=409)
    assert bench.read() == PACK


def test_a_count_of_no_re_rolls_is_never_written(bench):
    bench.write(PACK.replace("count: 6", "count: 6, reroll: {0: 0, 3: 0}"))
    bench.edit("reroll", aid="deck", number=2)
    assert list(open_pack(bench.path).requested_aids[1].entry.reroll) == [2]


def test_undo_does_not_overwrite_an_editor(bench):
    bench.set(["title"], "Mine")
    bench.write(edited := bench.read() + "# from the editor\n")
    bench.edit("undo", status=409)
    bench.set(["title"], "Mine again")
    bench.edit("undo")
    bench.edit("undo", status=409)
    assert bench.read() == edited


def test_a_pasted_table_is_undone_and_redone_with_its_file(bench, folder):
    bench.edit("add-table", text="1-3 Rain\n4-6 Sun", make="table-sheet")
    bench.edit("undo")
    assert bench.read() == PACK
    assert not (folder / "my-table.yaml").exists()
    bench.edit("redo")
    bench.edit("add-table", text="Contacts (d6)\n1-3 Fog\n4-6 Hail", make="")
    assert open_pack(bench.path).game.own_tables == ["my-table", "contacts-2"]


def test_a_table_with_mistakes_is_not_added(bench):
    for text in ("1-2 Rain\n4-6 Sun", "1-3 Rain\n4-6 $(nothing)"):
        bench.edit("add-table", text=text, make="table-sheet", status=409)
    assert bench.read() == PACK


def test_a_roster_keeps_its_own_headers_columns_and_separator(bench, folder):
    values = [[[1, "cuf"], "7"], [[2, "name"], "Cy; Jr"], [[2, "role"], "Scout"]]
    bench.edit("set-cells", at=ROSTER, values=values)
    assert (folder / "team.csv").read_bytes() == (
        b'Character;Owes;CUF;role\r\nAnn;2 beers;5;\r\nBob;;7;\r\n"Cy; Jr";;;Scout\r\n'
    )
    assert bench.read() == PACK


def test_a_roster_with_more_than_rows_is_copied_and_not_rewritten(bench, folder):
    text = write(folder / "team.csv", "Our team\n\nname,cuf\nAnn,5\nBob,6\n").read_text()
    bench.edit("set-cells", at=ROSTER, values=[[[0, "cuf"], "9"]], status=409)
    bench.edit("copy-rows", at=ROSTER)
    bench.edit("set-cells", at=ROSTER, values=[[[0, "cuf"], "9"]])
    assert (folder / "team.csv").read_text() == text
    roster = open_pack(bench.path).requested_aids[0].inputs["roster"]
    assert [(row["name"], row["cuf"]) for row in roster] == [("Ann", 9), ("Bob", 6)]


def test_the_preview_follows_a_file_that_the_pack_reads(bench, folder):
    before = re.findall(r'src="(.*?)"', bench.get("/preview").text)
    write(folder / "team.csv", TEAM.replace("Ann", "Anna"))
    cover, fight, cards = re.findall(r'src="(.*?)"', bench.get("/preview").text)
    assert [cover, cards] == before[::2]
    assert fight != before[1]
    assert bench.client.get(fight.replace("&amp;", "&")).data.startswith(b"\x89PNG")


def test_each_re_roll_changes_one_card_alone(bench):
    def cards():
        return assemble(open_pack(bench.path), only=["deck"]).rolled["deck"]["contacts"]

    for number in (5, 2, 5, 5, 2):
        before = cards()
        bench.edit("reroll", aid="deck", number=number)
        pairs = enumerate(zip(before, cards(), strict=True), 1)
        assert [n for n, (old, new) in pairs if old != new] == [number]
    assert re.search(r"reroll: \{5: \d+, 2: \d+\}", bench.read())


def test_a_shorter_deck_sets_aside_the_re_rolls_of_its_lost_cards(bench):
    bench.write(text := PACK.replace("count: 6", "count: 6, reroll: {6: 1, 2: 1}"))
    bench.set(["aids", "deck", "count"], "4")
    assert "count: 4, reroll: {6: 1, 2: 1}}" in bench.read()
    assert "no item 6, so this re-roll is set aside" in bench.words("/preview")
    bench.edit("undo")
    assert bench.read() == text


def test_new_players_replace_the_old_in_every_aid(bench):
    bench.write(PACK + "  team: {make: record-sheet, from: team.csv}\n")
    bench.edit("drop", at=ROSTER, upload=("Ours.csv", b"name,cuf\nZed,3\n"))
    assert bench.read().count("from: ours.csv") == 2


def test_a_pack_with_boxes_edits_and_kept_items_opens_and_keeps_them(bench):
    bench.write(
        """
        game: recon
        aids:
          foes: {make: squad, edit: {2: {name: Old Tư}}}
          spells:
            make: cards
            from: [{name: Zap, type: Fire}]
            front: {name: {text: $(name), box: [5, 5, 42, 8]}}
            back: {kind: {text: $(type), box: [5, 35, 53, 15]}}
        """
    )
    assert run("keep", bench.path, "foes", 1).exit_code == 0
    before = bench.read()
    page = bench.get(aid="spells")
    assert page.status_code == 200
    assert "Kept as it is" in page.text  # boxes are not offered as the words of a back
    bench.set(["aids", "foes", "size"], "5")
    assert bench.read().replace(", size: 5", "") == before
