"""Lists with a heading for each entry, from Word, rpg-cards or several files, chosen and sorted."""

import pytest

from playaid.compose.assembly import assemble
from playaid.services.loading import open_pack
from tests.files.read.tools import SAVED, cards, opened, refusal
from tests.tools import write, write_pack

SPELLS = 'Name,Level,School\nWard,3rd,Warding\nBolt,10,Fire\nAsh,3,"Fire, Air"\nSpark,Cantrip,Fire\nDim,1/2,Air\n'


def saved(folder, name):
    (folder / name).write_bytes((SAVED / name).read_bytes())
    return name


def titles(folder, source, keys=""):
    return " ".join(card[0] for card in cards(folder, source, keys)[0])


def test_a_heading_for_each_entry(tmp_path):
    assert cards(tmp_path, saved(tmp_path, "md-bestiary.md"))[0] == [
        ("Reed Stalker", "It waits where the path dips.", {"Armour": "12", "Hits": "9"}),
        ("Peat Hound", "It follows lanterns.", {"Armour": "11", "Hits": "6"}),
    ]


def test_entries_need_no_figures(tmp_path):
    write(tmp_path / "a.md", "# Omens\n\n## Fog\nMove less.\n\n## Toll\nPay.\n")
    assert cards(tmp_path, "a.md")[0] == [("Fog", "Move less.", {}), ("Toll", "Pay.", {})]


def test_a_statblock_note(tmp_path):
    figures = {"ac": "13", "hp": "11", "actions": "Lash. One target is pulled in."}
    assert cards(tmp_path, saved(tmp_path, "statblock-fence.md"))[0] == [
        ("Gutter Eel", "", figures)
    ]


def test_rpg_cards(tmp_path):
    first, second = cards(tmp_path, saved(tmp_path, "rpg-cards.json"))[0]
    assert first == second and (first[0], first[2]) == ("Salt Ward", {"Range": "10 ft"})
    assert "Minor charm" in first[1] and "rule" not in first[1] and "|" not in first[1]


def test_a_word_table(tmp_path):
    name = saved(tmp_path, "docx.docx")
    assert titles(tmp_path, name, "columns: {Stall: title}") == "Eels Ribbons Forged relics"


def test_several_files_are_one_list(tmp_path):
    (tmp_path / "all").mkdir()
    write(tmp_path / "all/b.csv", "Name\nAxe\n")
    write(tmp_path / "all/a.yaml", "- name: Oil\n")
    assert titles(tmp_path, "all") == "Oil Axe"
    assert titles(tmp_path, "[all/b.csv, all/a.yaml]") == "Axe Oil"


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("only: [dim, Ward]", "Dim Ward"),
        ("only: {Level: 3 or less}", "Ward Ash Dim"),
        ("only: {Level: [Cantrip, 1-3]}", "Ward Ash Spark"),
        ("only: {Level: 3+, School: fire}", "Bolt Ash"),
        ("sort: [Level, Name]", "Spark Dim Ash Ward Bolt"),
        ("sort: [Level descending, Name], omit: [Level]", "Bolt Ash Ward Dim Spark"),
        ("sort: Rank, columns: {Level: Rank}, only: {School: Air}", "Dim Ash"),
    ],
)
def test_rows_are_chosen_and_sorted(tmp_path, keys, expected):
    assert titles(tmp_path, write(tmp_path / "a.csv", SPELLS).name, keys) == expected


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("only: [Wart]", "did you mean `Ward`?"),
        ("only: {School: Fir}", "did you mean `Fire`?"),
        ("only: {Level: over 10}", "no row is left"),
        ("sort: Levle", "did you mean `Level`?"),
    ],
)
def test_a_choice_that_finds_nothing_is_refused(tmp_path, keys, expected):
    assert expected in refusal(tmp_path, write(tmp_path / "a.csv", SPELLS).name, keys)


@pytest.mark.parametrize(
    ("source", "keys", "expected"),
    [("a.csv", "sort: name", "go with a list of cards"), ("[a.csv, a.csv]", "", "one file")],
)
def test_a_roster_keeps_the_rows_of_its_one_file(tmp_path, source, keys, expected):
    write(tmp_path / "a.csv", "Name\nZed\nAnn\n")
    assert expected in refusal(tmp_path, source, keys, "record-sheet", "recon")


def test_a_sentence_after_a_bold_label_is_a_trait(tmp_path):
    write(tmp_path / "a.md", "# Bear\n**HD** 7\n- **Hug:** It squeezes hard.\n")
    figures = {"HD": "7", "Traits": "Hug: It squeezes hard."}
    assert cards(tmp_path, "a.md")[0] == [("Bear", "", figures)]


def test_a_tokens_size_may_be_a_creatures(tmp_path):
    aid = {"make": "tokens", "from": saved(tmp_path, "token-size-words.csv")}
    (part,) = assemble(open_pack(write_pack(tmp_path, aids={"t": aid}))).document.aids[0].parts
    widths = [token.shape.size[0] for token in part.tokens for _ in range(token.copies)]
    assert widths == pytest.approx([50.8, *[25.4] * 4])


def test_a_count_may_be_dice(tmp_path):
    write(tmp_path / "a.csv", "Name,Copies\nAxe,1d2+2\nOil,1\n")
    found = titles(tmp_path, "a.csv")
    assert (
        found in ("Axe Axe Axe Oil", "Axe Axe Axe Axe Oil") and titles(tmp_path, "a.csv") == found
    )
    assert opened(tmp_path, "a.csv", "count: 1d2+6", "tokens")[0]["numbered"] in (7, 8)
