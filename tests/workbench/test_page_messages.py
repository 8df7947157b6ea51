"""The page words a problem in its own terms, and its buttons mend the pack."""

import html
import io
import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from playaid.mends import Message, UseName
from playaid.messages import shown
from playaid.workbench.page_messages import as_html, as_text
from tests.tools import write
from tests.workbench.browsing import click, drop, open_pack_page, saved

PLAIN = "print: {cover: false}\n"
GROUND = "ground: [w.h, .sw, ...]"
LISTS = {
    "gear.csv": "Name,Cost,Num\nRope,1,2\nLamp,2,3\n",
    "foes.csv": "Foe,Combat,Hand to hand,Tactical,Esprit,Stamina\nImp,9,9,9,9,9\n",
    "ranked.csv": "Rank,Name\n1,Rope\n2,Lamp\n",
    "team.csv": "name,cuff,Hobby\nAnn,5,Chess\n",
    "roster.xml": "<?xml version='1.0'?>\n<roster><unit/></roster>\n",
    "odd.yaml": "tables:\n  a: {rows: {1-7: A, 8-14: B}}\n  b: {rows: {Colt: US, Sten: UK}}\n"
    "  c: {roll: d6, rows: {1-4: A, 5-9: B}}\n  d: {roll: d6}\n  e: {rows: {1-6: [A, B]}}\n",
    "steps.yaml": "records:\n  r:\n    steps: {a: 2d6 + 1, b: {repeat: {hp: 1}}, c: {roll: 1d6 + x}}",
}


def aid(keys, more=""):
    return f"{more}aids:\n  one: {{{keys}}}\n"


def on_a_map(keys):
    return aid(f"make: sheet, blocks: [{{map: {{{GROUND}, {keys}}}}}]")


@pytest.fixture(autouse=True)
def lists(folder):
    for name, text in LISTS.items():
        write(folder / name, text)


def words_of(page):
    """All that a reader meets: the text, and the tooltips."""
    tooltips = re.findall(r' title="([^"]*)"', page)
    text = re.sub(r"<(textarea|samp)\b.*?</\1>|<[^>]*>", "", page, flags=re.S)
    return html.unescape(" ".join(" ".join([text, *tooltips]).split()))


def buttons(bench):
    found = re.findall(r"""class="mend" data-do='(.*?)'>(.*?)<""", bench.get("/preview").text)
    return {html.unescape(words): json.loads(edit) for edit, words in found}


MENDS = [
    # A suggested name: as a value, as a key, in a list, and within a text.
    (aid("make: crads, from: [Rope]"), "Use “cards”", "crads", "cards"),
    (aid("make: cards, titel: Kit, from: [Rope]"), "Use “title”", "titel", "title"),
    ("titel: Kit  # ours\n" + aid("make: cards, from: [Rope]"), "Use “title”", "titel", "title"),
    (aid("make: cards, from: gaer.csv, omit: Num"), "Use “gear.csv”", "gaer", "gear"),
    (aid("make: cards, from: gear.csv, omit: [Num, Cots]"), "Use “Cost”", "Cots", "Cost"),
    (aid("make: sheet, icon: swrod, blocks: [text: Hi]"), "Use “sword”", "swrod", "sword"),
    (aid("make: sheet, blocks: [{text: A $(uper('b')) c}]"), "Use “upper”", "uper", "upper"),
    # A key to remove.
    (aid("make: cards, zzz: 1, from: [Rope]"), "Remove “zzz”", " zzz: 1,", ""),
    (on_a_map("places: {Mill: {at: 0101, looks: woods}}"), "Remove “looks”", ", looks: woods", ""),
    # A key to set: beside the problem, in its aid, at the pack's top, and for a note on a list.
    (on_a_map("places: {Mill: {at: 0101, looks: woods}}"), "Tick “Hidden from the players”",
     "woods}", "woods, hidden: true}"),
    ("aids:\n  box: {make: box}\n  a: {make: cards, from: [A]}\n  b: {make: cards, from: [B]}\n",
     "Put “Cards” under “Deck”", "make: box", "make: box, deck: a"),
    (aid("make: sheet, blocks: [text: Hi]", "print: {paper: a5, booklet: true}\n"),
     "Put “a4” under “Paper”", "a5", "a4"),
    (aid("make: cards, from: gear.csv"), "Use “Num” as “Copies”",
     "gear.csv", "gear.csv, columns: {Num: copies}"),
    (aid("make: record-sheet", "game: corps\nplayers: foes.csv\n"), "Use “Foe” as “Name”",
     " foes.csv", "\n  file: foes.csv\n  columns:\n    Foe: name"),
]  # fmt: skip


def test_no_button_renames_a_column_of_the_cast_which_has_no_key_for_that(bench):
    bench.write(PLAIN + aid("make: cards, from: [A]", "options: {cast: foes.csv}\n"))
    assert [*buttons(bench)] == ["Leave “foes.csv” out of the pack"]


@pytest.mark.parametrize(("pack", "button", "old", "new"), MENDS, ids=[one[1] for one in MENDS])
def test_a_button_mends_its_problem_and_can_be_undone(bench, pack, button, old, new):
    pack = pack if "print:" in pack else PLAIN + pack
    bench.write(pack)
    bench.edit(**buttons(bench)[button])
    assert bench.read() == pack.replace(old, new)
    after = bench.words("/preview")
    assert "to mend" not in after and "Passed over" not in after
    bench.edit("undo")
    assert bench.read() == pack


def test_a_button_does_nothing_once_its_part_of_the_pack_has_changed(bench):
    bench.write(aid("make: sheet, blocks: [{text: A, zzz: 1}, {text: B, zzz: 1, when: yes}]"))
    edit = buttons(bench)["Remove “zzz”"]
    bench.write(moved := aid("make: sheet, blocks: [{text: B, zzz: 1}, {text: A, zzz: 1}]"))
    assert "has changed since" in bench.edit(**edit, status=409).text
    assert bench.read() == moved


@pytest.mark.parametrize(
    "pack",
    [
        aid("make: cards, title: Kit, titel: Gear, from: [Rope]"),
        aid("make: squad, from: team.csv", "game: recon\n"),
    ],
    ids=["the suggested key is there", "the name is in another file"],
)
def test_no_button_loses_a_value_or_changes_the_wrong_file(bench, pack):
    bench.write(pack)
    assert "did you mean" in bench.words("/preview")
    assert not [words for words in buttons(bench) if words.startswith("Use")]


def test_an_option_is_given_with_the_control_that_the_page_names(bench):
    def pasted(text, roll):
        data = {"text": text, "roll": roll}
        return words_of(bench.client.post("/pack/pasted?file=night.pack.yaml", data=data).text)

    bench.write(aid("make: cards, from: [Rope]"))
    guns, listed = "Gun\tMade in\nColt\tUS\nSten\tUK\n", "Weight\tFind\n3\tRope\n1\tLamp\n"
    assert "type none under “Dice”" in pasted(guns, "")
    assert "To mend" not in pasted(guns, "none")
    assert "empty “Dice”" in pasted(listed, "2d6")
    assert "To mend" not in pasted(listed, "")


BROKEN = [
    "aids: [",
    "title: Nothing\n",
    "aids: [cards]\n",
    "aids: {one: cards}\n",
    "format: x\n" + aid("make: cards"),
    *(
        aid("make: cards, from: [Rope]", f"{top}\n")
        for top in (
            "game: rekon", "print: a4", "print: {paper: a9, sides: both, offset: 3}",
            "print: {theme: none}", "tables: {a: b}", "tables: [odd.yaml]", "tables: [steps.yaml]",
            "tables: [ranked.csv, roster.xml, gone.yaml]", "icons: [a]", "icons: art",
            "language: klingon", "words: {zzz: a}", "options: {zzz: 1}", "options: [a]",
            "layouts: {a: [b]}", "layouts: {a: {b: {text: Hi}}}",
        )
    ),
    *map(aid, [
        "make: zzz", "make: cards", "make: box", "make: screen", "make: sheet", "make: tokens, from: x.csv",
        *(
            f"make: cards, from: gear.csv, {keys}"
            for keys in (
                "reroll: x", "reroll: {0: 1, 2: 0}", "reroll: {9: 1}", "edit: 3", "edit: {a: b}",
                "edit: {1: b}", "edit: {1: {zzz: b}}", "columns: [[a]]", "columns: [Zzz]",
                "card: huge", "sheet: Two", "audience: all", "front: zzz",
            )
        ),
        "make: cards, from: [[a, b]]", "make: cards, from: roster.xml", "make: cards, from: x.csv",
        "make: cards, from: [{name: A, image: gone.png}]",
        *(
            f"make: sheet, blocks: [{block}]"
            for block in (
                "zzz: 1", "steps: {a: b}", "fields: [a]", "image: gone.png", "table: zzz",
                "markdown: '![a](b.png)'", "text: $(2d6)", "text: $(d6)", "text: $(1 +)",
                "{text: A, when: $(x)}", "roster: x", "odds: zzz", "map: {ground: w}",
                "map: {size: 3x3, roll: [[a]]}", "map: {size: 99x99}",
            )
        ),
        "make: sheet, icon: qqqqqq, blocks: [text: Hi]",
        f"make: sheet, audience: referee, blocks: [{{map: {{{GROUND}}}, handout: true}}]",
        f"make: sheet, blocks: [{{map: {{{GROUND}}}, handout: [a]}}]",
    ]),
    *map(on_a_map, [
        "places: {Mill: {at: 0101, by: track}}", "roads: [0101]", "hedges: roll",
        "labels: {Wood: ''}", "symbols: {woods: qqqqqq}",
    ]),
    *(
        aid(keys, "game: recon\n")
        for keys in (
            "make: squad, size: 0", "make: squad, from: team.csv", "make: squad, from: ranked.csv",
            "make: deck, table: zzz", "make: tokens, squad: zzz",
        )
    ),
]  # fmt: skip
# A backtick, a flag, a command, braces or brackets round values, a list's dash, or `key:` as a name.
FOR_AN_EDITOR = re.compile(r"`|(?<![\w-])--?[a-z]|playaid (?:list|new|build|next)|\{\w+:|\[\w+,")
YAML_AS_A_NAME = re.compile(r"<code>(?:- )?[\w-]+:(?: [^<]*)?</code>")


@pytest.mark.parametrize("pack", BROKEN, ids=range(len(BROKEN)))
def test_no_problem_is_shown_with_yaml_a_backtick_or_a_flag(bench, pack):
    bench.write(pack)
    preview = bench.get("/preview").text
    assert re.search("to mend|Passed over", preview), pack
    download = bench.get("/pdf")
    for page in (
        preview,
        bench.get(aid="one").text,
        "" if download.status_code == 200 else download.text,
    ):
        assert not FOR_AN_EDITOR.search(words_of(page)), words_of(page)
        assert not YAML_AS_A_NAME.findall(page)


def test_a_user_s_own_text_stays_as_typed():
    typed = "<b>Ka`ar</b> `--roll none`"
    message = Message(f"no card called {shown(typed)}", UseName(typed, "Kaar"))
    assert as_text(message) == f"No card called “{typed}”; did you mean “Kaar”?"
    assert f"<code>{html.escape(typed)}</code>" in as_html(message)


def test_mends_are_made_on_the_page(page, folder):
    Image.new("RGB", (8, 8), "teal").save(picture := io.BytesIO(), "PNG")
    pack = PLAIN + aid("make: sheet, titel: Orders, blocks: [image: ford.png]")
    path = open_pack_page(page, folder, pack)
    expect(page.locator("#problems")).to_contain_text("Unknown key titel; did you mean title?")
    click(page, "button", "Use “title”")
    assert path.read_text() == pack.replace("titel", "title")
    expect(page.locator("#problems")).to_contain_text("ford.png; drop it on this page")
    drop(page, "ford.png", picture.getvalue())
    expect(page.locator("#problems")).to_be_hidden()
    saved(page)
