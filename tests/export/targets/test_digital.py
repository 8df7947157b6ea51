"""The digital edition is one tagged PDF with links, read here as a viewer would read it."""

from pathlib import Path

import page
import pdfplumber
import pikepdf
import pypdfium2
import pytest

from tests.export.exported import cards, export, picture, sheet
from tests.tools import run, write

ROOT = Path(__file__).parents[3]
SHIPPED = [
    *ROOT.glob("tables/*/*.pack.yaml"),
    *ROOT.glob("examples/*/*.pack.yaml"),
    *ROOT.glob("tests/games/any_game/*/week1.pack.yaml"),
]
RULES = """\
### Moving

See [Fighting](#fighting), [our *shop*](https://example.com/a_b), https://example.org/faq. and
[the old rules](old.doc). Look at [the birds](birds.md) or [write][us].

1. Declare
2. Move
   - on foot

![A ford under willows](ford.png)

[us]: mailto:fens@example.com

[Note]: kept
"""
CHART = [["Ground", "Cost", "<"], ["^", "Foot", "Horse"], ["Woods", "2", "4"], ["Road", "1", "<"]]
FLOW = {
    "horse": {"ask": "Horse against foot?", "answers": {"Yes": "square", "No": "column"}},
    "square": {"do": "Form square", "then": "column"},
    "column": "Find the column",
}
FRONT = {
    "art": {"image": "ford.png", "alt": "$(name) in the reeds", "box": [5, 20, 50, 30]},
    "name": {"text": "$(name)", "box": [5, 5, 50, 10]},
}
AIDS = {
    "rules": sheet(
        {"markdown": "rules.md"},
        {"text": "Lose a :heart: as on page $(page('Fighting'))."},
        {"map": {"ground": "w w\nw w"}, "height": 50},
    ),
    "charts": sheet(
        {"grid": CHART, "heads": 2, "heading": "Fighting", "aside": "On foot", "colour": "navy"},
        {"side_by_side": [[{"flow": FLOW}], [{"track": {"boxes": 2, "label": "Wounds"}}]]},
        title="Charts",
        fillable=True,
    ),
    "loot": cards(2, move=3, fight=4) | {"title": "Loot"},
    "birds": {
        "make": "cards",
        "title": "Birds",
        "from": [{"name": "Heron"}, {"name": "Crane"}],
        "front": FRONT,
        "back": {"words": {"text": "Behind $(name)", "box": "safe"}},
    },
}


def built(folder, aids, **keys):
    result = export(folder, "digital", aids, **keys)
    assert result.exit_code == 0, result.stderr
    return folder / "out/test-digital.pdf", result.output


def faults(path):
    return [each.message for each in page.validate_pdf(path, profile="ua1").failures]


def read_aloud(path, at):
    """The kind and words of each tag at the top of a page's tree. A field's are its tooltip."""
    with pdfplumber.open(path) as document:
        letters = document.pages[at].chars

    def words(tag):
        if isinstance(tag, int):
            return "".join(letter["text"] for letter in letters if letter["mcid"] == tag)
        return (
            str(tag.Obj.get("/TU", ""))
            if "/Obj" in tag
            else str(tag.get("/Alt", "")) or said(tag.K)
        )

    def said(tags):
        return " ".join(" ".join(map(words, tags)).split())

    with pikepdf.open(path) as pdf:
        return [(str(tag.S)[1:], words(tag)) for tag in pdf.Root.StructTreeRoot.K.K[at].K]


@pytest.fixture(scope="module")
def edition(tmp_path_factory):
    folder = tmp_path_factory.mktemp("digital")
    write(folder / "rules.md", RULES)
    path, report = built(
        folder,
        AIDS,
        title="The Fens",
        seed="marigold",
        author="Lantern & Tide",
        subject="Skirmishes in a marsh",
        keywords=["wargame", "marsh"],
        cover_art={"image": picture(folder / "ford.png", "RGB", "teal", (60, 90)), "alt": "Dusk"},
        print={"sides": "long-edge", "booklet": True},
    )
    with pikepdf.open(path) as pdf, pypdfium2.PdfDocument(path) as viewed:
        texts = [" ".join(each.get_textpage().get_text_range().split()) for each in viewed]
        yield path, report, pdf, texts


def elements(parent, kind):
    kids = parent.K if isinstance(parent.K, pikepdf.Array) else [parent.K]
    for kid in (each for each in kids if isinstance(each, pikepdf.Dictionary) and "/S" in each):
        yield from [kid] * (f"/{kind}" == kid.S)
        yield from elements(kid, kind)


def links(pdf, at):
    pages = [each.obj.objgen for each in pdf.pages]
    return {
        str(link.Contents): str(link.A.URI) if "/A" in link else pages.index(link.Dest[0].objgen)
        for link in pdf.pages[at].Annots
    }


def test_it_passes_a_validator(edition):
    assert faults(edition[0]) == []


@pytest.mark.parametrize(
    "pack", sorted(SHIPPED), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_every_shipped_pack_passes_a_validator_and_copies_as_words(tmp_path, pack):
    result = run("build", pack, "--for", "digital", "-o", tmp_path)
    assert result.exit_code == 0, result.stderr
    [path] = tmp_path.glob("*-digital.pdf")
    assert faults(path) == []
    assert "`alt`" not in result.output and "leads nowhere" not in result.output
    with pypdfium2.PdfDocument(path) as viewed:
        text = "".join(each.get_textpage().get_text_range() for each in viewed)
    assert max(text) < "\U000f0000"  # The icon font's own characters start here.
    assert "referee’s pack" not in text and "· seed" not in text


def test_a_page_is_read_in_order_with_each_aside_after_its_heading(edition):
    assert [kind for kind, _ in read_aloud(edition[0], 1)] == ["H1", "P", "H2", "TOC"]
    tags = read_aloud(edition[0], 3)
    start = tags.index(("H2", "FIGHTING"))
    assert tags[start + 1] == ("P", "On foot")
    assert [kind for kind, _ in tags[start + 2 :]] == ["Table", "Figure", "P"]
    assert ("H1", "Charts") in tags[:start]


def test_a_designed_sheets_fields_follow_their_labels(tmp_path):
    front = {
        "game": {"text": "The Fens", "box": [10, 10, 90, 15], "size": 24},
        "name": {"field": "line", "label": "Name", "box": [10, 30, 70, 11]},
        "side": {"field": "choice", "choices": ["Eel", "Otter"], "box": [10, 50, 70, 10]},
    }
    aids = {"hero": {"make": "sheet", "front": front}}
    assert read_aloud(built(tmp_path, aids, print={"cover": False})[0], 0) == [
        *[("H1", "The Fens"), ("P", "NAME"), ("Form", "Name")],
        *[("Form", "Side Eel"), ("P", "Eel"), ("Form", "Side Otter"), ("P", "Otter")],
    ]


def test_a_cards_picture_and_icons_are_read_as_their_meanings(tmp_path):
    row = {
        "name": "Heron",
        "image": picture(tmp_path / "a.png", "RGB", "teal"),
        "Alt text": "Reeds",
    }
    front = {
        "facts": {"blocks": [{"fields": {"Mood": {"text": "Calm", "icon": "eye"}}}], "box": "safe"}
    }
    aids = {
        "plain": {"make": "cards", "from": [row]},
        "designed": {"make": "cards", "from": [{"name": "Crane"}], "front": front},
    }
    path, _ = built(tmp_path, aids, print={"cover": False})
    assert read_aloud(path, 0) == [("H1", "Heron"), ("Figure", "Reeds")]
    assert read_aloud(path, 1) == [("L", "Mood Calm")]


def test_a_second_build_elsewhere_has_the_same_bytes(tmp_path):
    aids = {"a": sheet({"markdown": "[b](#b)"}, {"track": 2}, fillable=True), "b": cards(1)}
    first, _ = built(tmp_path / "one", aids)
    assert export(tmp_path / "two", "digital", aids, "--no-cache").exit_code == 0
    assert first.read_bytes() == (tmp_path / "two/out" / first.name).read_bytes()


def test_each_card_is_a_page_with_its_own_back_next_and_none_is_blank(edition):
    _, _, pdf, texts = edition
    assert texts[4].startswith("Item001")
    assert texts[6:] == ["Heron", "Behind Heron", "Crane", "Behind Crane"]
    assert [float(each) for each in pdf.pages[4].mediabox] == pytest.approx([0, 0, 180, 252])


def test_it_has_the_publishers_facts_and_no_seed(edition):
    _, _, pdf, texts = edition
    assert [str(pdf.docinfo[key]) for key in ("/Title", "/Author", "/Subject", "/Keywords")] == [
        "The Fens",
        "Lantern & Tide",
        "Skirmishes in a marsh",
        "wargame, marsh",
    ]
    assert not [text for text in texts if "marigold" in text or "referee’s pack" in text]
    assert texts[1].startswith("The Fens Lantern & Tide")
    assert not pdf.attachments and "marigold" not in str(pdf.open_metadata())


def test_pages_are_labelled_by_their_printed_numbers_and_bookmarked(edition):
    path, _, pdf, texts = edition
    assert [each.label for each in pdf.pages[:4]] == ["Cover", "1", "2", "3"]
    assert texts[3].endswith("3")
    with pypdfium2.PdfDocument(path) as viewed:
        marks = [(m.level, m.get_title(), m.get_dest().get_index()) for m in viewed.get_toc()]
    assert marks == [
        *[(0, "Cover", 0), (0, "Contents", 1), (0, "Orders", 2), (1, "Moving", 2)],
        *[(0, "Charts", 3), (1, "Fighting", 3), (0, "Loot", 4), (1, "Item001", 4)],
        *[(1, "Item002", 5), (0, "Birds", 6), (1, "Heron", 6), (1, "Crane", 8)],
    ]


def test_the_contents_page_numbers_and_markdown_links_lead_somewhere(edition):
    _, report, pdf, texts = edition
    assert sorted(links(pdf, 1).values()) == [2, 2, 3, 4, 6]
    assert links(pdf, 2) == {
        "Fighting": 3,
        "our shop": "https://example.com/a_b",
        "https://example.org/faq": "https://example.org/faq",
        "the birds": 6,
        "write": "mailto:fens@example.com",
        "3": 3,
    }
    assert "old.doc" in report
    assert "example.com" not in texts[2] and "[Note]: kept" in texts[2]


def test_pictures_maps_and_flowcharts_have_alt_text(edition):
    assert [str(each.Alt) for each in elements(edition[2].Root.StructTreeRoot, "Figure")] == [
        "Dusk",
        "A ford under willows",
        "Map: Woods",
        "Flowchart. (1) Horse against foot? Yes → (2), No → (3). (2) Form square → (3). "
        "(3) Find the column.",
        "Heron in the reeds",
        "Crane in the reeds",
    ]


def test_only_a_chart_is_a_table_and_its_heads_have_scopes(edition):
    [table] = elements(edition[2].Root.StructTreeRoot, "Table")
    heads = [(str(th.A.Scope), th.A.ColSpan, th.A.RowSpan) for th in elements(table, "TH")]
    assert heads == [
        *[("/Column", 1, 2), ("/Column", 2, 1), ("/Column", 1, 1), ("/Column", 1, 1)],
        *[("/Row", 1, 1), ("/Row", 1, 1)],
    ]


def test_lists_nest_and_icons_copy_as_words(edition):
    _, _, pdf, texts = edition
    outer = next(elements(pdf.Root.StructTreeRoot, "L"))
    assert [len([*elements(item, "L")]) for item in outer.K] == [0, 1]
    assert "Lose a heart as on page 3." in texts[2]


def test_forms_still_fill(edition):
    ticks = [each for each in edition[2].Root.AcroForm.Fields if each.FT == "/Btn"]
    assert [str(each.TU) for each in ticks] == ["Wounds 1", "Wounds 2"]


def test_a_theme_that_fades_words_and_a_grey_edition_keep_their_tags(tmp_path):
    write(tmp_path / "look/theme.css", ".text { opacity: .6; background: pink }")
    settings = {"theme": "look", "greyscale": True, "cover": False}
    art = picture(tmp_path / "art.png", "RGB", "black")
    path, report = built(tmp_path, {"a": sheet()}, print=settings, cover_art=art)
    assert faults(path) == []
    assert "(1 page)" in report  # The cover art would only cost ink.


def test_cover_art_that_is_missing_is_named(tmp_path):
    result = export(tmp_path, "digital", {"a": sheet()}, cover_art="nowhere.png")
    assert result.exit_code == 1
    assert "nowhere.png" in result.stderr
