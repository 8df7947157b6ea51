"""Booklets are folded here as paper is, from the real PDF."""

import json
import re
from typing import NamedTuple

import pdfplumber
import pikepdf
import pypdfium2
import pytest
from PIL import Image

from tests.export.exported import cards, exported, sheet
from tests.layout.pdfs import MM, bookmarks
from tests.tools import page_texts, run, write, write_pack

CHAPTERS = 5
PROSE = "The tide comes in over the salt flats faster than a horse can trot. " * 9
ADVENTURE = "---\ntags: salt\n---\n# Salt\n\n" + "".join(
    f"## Chapter{n}\n\n{PROSE}\n\n### Room{n}\n\n" + f"{PROSE}\n\n" * 7 for n in range(CHAPTERS)
)
AIDS = {
    "story": sheet({"markdown": "salt.md"}, title="Salt"),
    "loot": cards(2),
    "letter": sheet({"text": "Dear Ann"}, title="Letter", handout=True, audience="players"),
    "log": sheet({"entries": {"Keeper": "Łucja"}}, title="Log", fillable=True),
    "wide": sheet({"entries": {"Pilot": "Tư"}}, title="Wide", fillable=True, landscape=True),
    "rules": sheet({"text": "Roll high."}, title="Rules", audience="players"),
}


class Page(NamedTuple):
    text: str
    number: str  # at the foot of its outer edge
    side: int  # of the PDF, from 1


def build(folder, *arguments, aids=AIDS, **settings):
    write(folder / "salt.md", ADVENTURE)
    pack = write_pack(folder, seed="tern", aids=aids, print={"booklet": True, **settings})
    result = run("build", pack, "-o", folder / "out", *arguments)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def folded(path, flip):
    """The pages met in reading the landscape leaves, once printed, stacked and folded.

    A leaf is read by turning it like a page. If the printer flipped it about its long edge, its
    back then shows upside down.
    """
    with pikepdf.open(path) as pdf:
        count = sum(page.mediabox[2] > page.mediabox[3] for page in pdf.pages)
        for back in pdf.pages[1:count:2]:
            back.rotate(180 * (flip == "long-edge"), relative=True)
        pdf.save(turned := path.with_suffix(".turned"))

    def half(side, right):
        page = document.pages[side]
        left, width = page.width / 2 * right, page.width / 2
        assert page.rotation == 0
        outer = left + width - 18 * MM if right else left
        corner = page.crop((outer, page.height - 11 * MM, outer + 18 * MM, page.height))
        text = page.crop((left, 0, left + width, page.height)).extract_text()
        return Page(text, corner.extract_text(), side + 1)

    with pdfplumber.open(turned) as document:
        fronts = range(0, count, 2)
        inwards = [page for at in fronts for page in (half(at, True), half(at + 1, False))]
        return inwards + [
            p for at in reversed(fronts) for p in (half(at + 1, True), half(at, False))
        ]


def page_of(pages, words):
    """The number of the one page after the cover that has the words."""
    [number] = [n for n, page in enumerate(pages[1:], 2) if words.upper() in page.text.upper()]
    return number


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("booklet")
    said = build(folder)
    return folder / "out", folded(folder / "out/test.pdf", "short-edge"), said


@pytest.mark.parametrize(
    ("sides", "flip"),
    [("long-edge", "long-edge"), ("short-edge", "short-edge"), ("one", "short-edge")],
)
def test_the_folded_pages_are_in_order(tmp_path, sides, flip):
    aids = {f"s{n}": sheet({"text": f"Marker{n}."}) for n in range(1, 10)}
    said = build(tmp_path, aids=aids, sides=sides, cover=False, paper="letter")
    pages = folded(tmp_path / "out/test.pdf", flip)
    assert [re.findall(r"Marker(\d)", page.text) for page in pages] == [
        *map(list, "123456789"),
        [],
        [],
        [],
    ]
    assert [page.number for page in pages] == [*"123456789", "", "", ""]
    with pdfplumber.open(tmp_path / "out/test.pdf") as pdf:
        assert [(round(p.width), round(p.height)) for p in pdf.pages] == [(792, 612)] * 6
    assert ("odd pages" in said) == (sides == "one")


def test_every_word_is_there_at_full_size(built):
    out, pages, _ = built
    assert len(pages) % 4 == 0
    assert sum(page.text.count("trot.") for page in pages) == ADVENTURE.count("trot.")
    assert not any("tags" in page.text for page in pages)
    with pdfplumber.open(out / "test.pdf") as pdf:
        assert (pdf.pages[0].width / MM, pdf.pages[0].height / MM) == pytest.approx((297, 210))
        assert min(c["size"] for page in pdf.pages for c in page.chars if c["upright"]) > 6.95


def test_cards_and_handouts_follow_on_their_own_leaves(built):
    out, pages, said = built
    front, back, letter = page_texts(out / "test.pdf")[len(pages) // 2 :]
    assert "Item001" in front and back == "LOOT LOOT" and "Dear Ann" in letter
    assert "flipping on the short edge" in said and "staple" in said
    assert "short edge" in pages[0].text and "staple" in pages[0].text
    assert re.search(rf"Letter .*{len(pages) + 3}\n", pages[0].text)


def test_contents_and_bookmarks_have_the_headings(built):
    out, pages, _ = built
    marks = bookmarks((out / "test.pdf").read_bytes())
    for heading in [f"{kind}{n}" for kind in ("Chapter", "Room") for n in range(CHAPTERS)]:
        number = page_of(pages, heading)
        assert re.search(rf"{heading} {number}\b", pages[0].text)
        assert (heading, pages[number - 1].side) in marks
    assert [title for title, _ in marks].count("Salt") == 1


def test_headings_are_listed_without_a_booklet(tmp_path):
    build(tmp_path, aids={"story": AIDS["story"]}, booklet=False)
    cover, *texts = page_texts(tmp_path / "out/test.pdf")
    [number] = [n for n, text in enumerate(texts, 2) if "CHAPTER4" in text]
    assert f"Chapter4 {number}" in cover
    assert ("Chapter4", number) in bookmarks((tmp_path / "out/test.pdf").read_bytes())


@pytest.mark.parametrize(("label", "value"), [("KEEPER", "Łucja"), ("PILOT", "Tư")])
def test_fields_move_with_their_pages(built, label, value):
    path = built[0] / "test.pdf"
    [side] = [n for n, text in enumerate(page_texts(path)) if label in text]
    words = pypdfium2.PdfDocument(path)[side].get_textpage()
    start, _ = words.search(label, match_case=True).get_next()
    left, bottom, right, top = words.get_charbox(start)
    with pikepdf.open(path) as pdf:
        [field] = [each for each in pdf.pages[side].Annots if each.get("/V") == value]
        x0, y0, x1, y1 = map(float, field.Rect)
        assert pdf.pages[side].obj == field.P
        if label == "KEEPER":  # the line runs on to the right of its label
            assert y0 < (top + bottom) / 2 < y1 and 0 < x0 - right < 25 * MM
        else:  # and on a page that lies on its side, upwards
            assert x0 < (left + right) / 2 < x1 and 0 < y0 - top < 25 * MM and field.MK.R == 90


def test_the_players_have_a_booklet_of_their_own(built):
    path = built[0] / "test-players.pdf"
    assert ["Roll high." in page.text for page in folded(path, "short-edge")] == [1, 0, 0, 0]
    texts = " ".join(page_texts(path))
    assert "Dear Ann" in texts and "tern" not in texts and "tide" not in texts


def test_only_makes_a_booklet_of_the_chosen_aids(tmp_path):
    build(tmp_path, "--only", "log", "--only", "rules")
    pages = folded(tmp_path / "out/test-only.pdf", "short-edge")
    assert [page.number for page in pages] == ["1", "2", "", ""]
    assert "KEEPER" in pages[0].text and "Roll high." in pages[1].text


def test_a_diff_names_only_the_aid_that_changed(built, tmp_path):
    build(tmp_path, aids=AIDS | {"rules": {**AIDS["rules"], "blocks": [{"text": "Roll low."}]}})
    result = run("diff", built[0], tmp_path / "out", "-o", tmp_path / "report")
    assert "rules" in result.stdout and "story" not in result.stdout
    assert json.loads((tmp_path / "out/test.json").read_bytes())["pages"]["story"][0] == 2


def test_the_press_gets_single_pages_in_order(tmp_path):
    write(tmp_path / "salt.md", ADVENTURE)
    out = exported(tmp_path, "press", AIDS, seed="tern", print={"booklet": True})
    assert sorted(path.name for path in out.glob("*.pdf")) == [
        "booklet.pdf",
        "letter.pdf",
        "loot.pdf",
    ]
    texts = page_texts(out / "booklet.pdf")
    whole = " ".join(texts[1:])
    places = [
        whole.index(words) for words in ("CHAPTER0", "CHAPTER4", "KEEPER", "PILOT", "Roll high")
    ]
    assert places == sorted(places) and len(texts) % 4 == 0
    assert "Chapter4" in texts[0] and "staple" not in texts[0] and "tern" not in " ".join(texts)
    with pikepdf.open(out / "booklet.pdf") as pdf:
        for page in pdf.pages:
            for box, size in ((page.trimbox, (148, 210)), (page.mediabox, (154.35, 216.35))):
                area = pikepdf.Rectangle(box)
                assert (area.width / MM, area.height / MM) == pytest.approx(size, abs=0.01)


def test_a5_paper_is_refused(tmp_path):
    pack = write_pack(tmp_path, aids={"a": sheet()}, print={"booklet": True, "paper": "a5"})
    assert (
        "for A5 pages, write `print: {paper: a4}`"
        in run("build", pack, "-o", tmp_path / "out").stderr
    )


def test_cards_alone_make_no_booklet(tmp_path):
    assert "no booklet" in build(tmp_path, aids={"loot": cards(1)})
    assert "staple" not in page_texts(tmp_path / "out/test.pdf")[0]


def test_a_markdown_file_may_have_pictures_and_any_encoding(tmp_path):
    (tmp_path / "text").mkdir()
    Image.new("RGB", (60, 40), "navy").save(tmp_path / "text/a map.png")
    text = "Café $(dear)\r\n\r\n![Map](a%20map.png)\r\n\r\nAfter."
    (tmp_path / "text/My notes.md").write_bytes(text.encode("utf-16"))
    build(tmp_path, aids={"a": sheet({"markdown": "text/My notes.md"})}, booklet=False, cover=False)
    with pdfplumber.open(tmp_path / "out/test.pdf") as pdf:
        assert (
            "Café $(dear)\nAfter." in pdf.pages[0].extract_text() and len(pdf.pages[0].images) == 1
        )
    write(tmp_path / "text/My notes.md", "One\n\nSee ![Map](a%20map.png) here.")
    assert "My notes.md:3" in run("check", tmp_path / "test.pack.yaml").stderr


@pytest.mark.parametrize(
    ("opening", "prints"),
    [
        ("Warning: ford\n\nThe bridge is out.\n", True),
        ("Warning: ford\n", True),
        ("tags:\n  - ford\n\n# A comment\ndate made: 1 May", False),
    ],
)
def test_text_between_two_rules_is_not_taken_for_front_matter(tmp_path, opening, prints):
    write(tmp_path / "notes.md", f"---\n{opening}\n---\n\nGo round.")
    build(tmp_path, aids={"a": sheet({"markdown": "notes.md"})}, booklet=False, cover=False)
    [text] = page_texts(tmp_path / "out/test.pdf")
    assert "Go round." in text and ("ford" in text) == prints
