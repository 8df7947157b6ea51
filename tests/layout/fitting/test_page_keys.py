"""Panels, breaks, footers, papers and page references, read back from real PDFs."""

import pdfplumber
import pytest

from tests.layout.pdfs import MM
from tests.tools import page_texts, printed, run, write, write_pack

BARE = {"cover": False}


def sheet(*blocks, **keys):
    return {"make": "sheet", "blocks": list(blocks), **keys}


def words_of(folder, page=0):
    with pdfplumber.open(folder / "out/test.pdf") as pdf:
        found = pdf.pages[page].extract_words(extra_attrs=["non_stroking_color", "size"])
    return {word["text"]: word for word in found}


def test_widths_colours_margins_and_small_print(tmp_path):
    left = {"blocks": [{"heading": "Bar", "steps": ["Go"]}], "colour": "#800000"}
    right = {"heading": "Plain", "tiles": [{"title": "Hold", "text": "Stay", "icon": "shield"}]}
    panels = {"side_by_side": [[left], [right]], "widths": [3, 1]}
    more = {"modifiers": ["-2 Rain"]}, {"text": "Rights", "style": "legal"}
    printed(tmp_path, aids={"a": sheet(panels, *more, margin=20)}, print=BARE)
    words = words_of(tmp_path)
    assert words["PLAIN"]["x0"] / MM == pytest.approx(20 + (170 - 6) * 3 / 4 + 6, abs=0.2)
    assert set(words["BAR"]["non_stroking_color"]) == {1}
    assert words["Rights"]["size"] == pytest.approx(5.5, abs=0.01)
    assert words["1"]["x1"] / MM == pytest.approx(190, abs=0.3)  # the page number
    assert {"Hold", "Stay", "−2"} <= words.keys()
    with pdfplumber.open(tmp_path / "out/test.pdf") as pdf:
        step = next(char for char in pdf.pages[0].chars if char["text"] == "1")
    assert step["non_stroking_color"] == pytest.approx((128 / 255, 0, 0), abs=0.01)


def test_a_leaf_has_two_pages_for_everyone(tmp_path):
    blocks = {"text": 'A "b"'}, {"break": "page", "title": "Morale"}, {"text": "C"}
    aids = {"a": sheet(*blocks, two_sided=True, audience="players")}
    settings = BARE | {"sides": "long-edge", "footer": "Our line", "quotes": False}
    printed(tmp_path, aids=aids, print=settings)
    front, back = page_texts(tmp_path / "out/test-players.pdf", str)
    assert all(word in front for word in ('A "b"', "Our line", "Front"))
    assert all(word in back for word in ("Morale", "Our line", "Back")) and "continued" not in back


def test_markdown_breaks_and_notes(tmp_path):
    text = "Left\n\\column\nRight\n\\page\n{{note\nHeed {{pen this}}\n}}\n```\n\\page\n```\n"
    write(tmp_path / "brew.md", text)
    (_, second), _ = printed(tmp_path, aids={"a": sheet({"markdown": "brew.md"})}, print=BARE)
    assert words_of(tmp_path)["Right"]["x0"] / MM == pytest.approx(108, abs=0.2)
    assert "Heed this \\page" in second and "{" not in second


@pytest.mark.parametrize("booklet", [False, True])
def test_a_cited_page_is_right_in_each_pdf(tmp_path, booklet):
    rules = {"text": "See page $(page('Rally'))."}, {"break": "page"}, {"heading": "Rally", "text": "Roll"}  # fmt: skip
    aids = {"ref": sheet({"text": "On page $(page('rules'))."}), "rules": sheet(*rules, audience="players")}  # fmt: skip
    texts, _ = printed(tmp_path, aids=aids, print=BARE | {"booklet": booklet})
    assert "On page 2." in " ".join(texts) and "See page 3." in " ".join(texts)
    assert "See page 2." in " ".join(page_texts(tmp_path / "out/test-players.pdf"))


def test_the_referees_page_may_cite_a_heading_of_the_players(tmp_path):
    card = sheet({"heading": "Rally", "text": "Roll"}, audience="players")
    aids = {"ref": sheet({"text": "See page $(page('Rally'))."}), "card": card}
    texts, _ = printed(tmp_path, aids=aids, print=BARE)
    (theirs,) = page_texts(tmp_path / "out/test-players.pdf")
    assert "See page 2." in texts[0] and "RALLY Roll" in theirs


@pytest.mark.parametrize(
    ("target", "remark"),
    [("home", "page 3, but that page bears no number"), ("images", "page 2, but each file counts")],
)
def test_a_number_that_a_reader_could_not_find_is_remarked_on(tmp_path, target, remark):
    see = {"text": "See page $(page('Rally'))."}
    card = sheet(see, {"break": "page"}, {"heading": "Rally", "text": "Roll"}, two_sided=True)
    pack = write_pack(tmp_path, aids={"ref": sheet(see), "card": card}, print=BARE)
    said = run("build", pack, "--for", target, "-o", tmp_path / "out").output
    assert f"`ref` cites `Rally` as {remark}" in said and "`card` cites" not in said


def test_an_aid_printed_alone_cites_the_pages_of_the_whole_pack_as_it_is_now(tmp_path):
    rally = sheet({"heading": "Rally", "text": "Roll"})
    for breaks in (0, 1):
        between = sheet({"text": "A"}, *[{"break": "page"}, {"text": "B"}] * breaks)
        aids = {"ref": sheet({"text": "See page $(page('Rally'))."}), "mid": between, "end": rally}
        run("build", write_pack(tmp_path, aids=aids), "--only", "ref", "-o", tmp_path / "out")
        # The cover is page 1.
        assert f"See page {4 + breaks}." in page_texts(tmp_path / "out/test-only.pdf")[0]


def test_a_long_word_on_a_half_inch_counter_is_hyphenated(tmp_path):
    names = ["Suppressed", "Pinned"]
    tokens = {"make": "tokens", "size": "0.5in", "from": [{"name": name} for name in names]}
    aids = {"a": tokens, "b": sheet({"counters": [*names, "Disrupted"], "size": "0.5in"})}
    printed(tmp_path, aids=aids, print=BARE)
    assert {"Sup-", "pressed", "Pinned"} <= set(words_of(tmp_path, 0))
    assert {"Sup-", "pressed", "Pinned", "Dis-", "rupted"} <= set(words_of(tmp_path, 1))


def test_a_lone_headings_page_stands_under_its_aids_on_the_cover(tmp_path):
    write(tmp_path / "one.md", "# Weir\n\nWords.")
    printed(tmp_path, aids={"a": sheet({"markdown": "one.md"})})
    with pdfplumber.open(tmp_path / "out/test.pdf") as pdf:
        edges = [word["x1"] for word in pdf.pages[0].extract_words() if word["text"] == "2"]
    assert edges == [pytest.approx(edges[0], abs=0.5)] * 2


@pytest.mark.parametrize(
    ("aid", "paper", "message"),
    [
        (sheet({"text": "$(page('Nowhere'))"}), "a4", "`Nowhere` is on none of"),
        (sheet({"group": [{"break": "page"}]}), "a4", "a break works only among"),
        (sheet({"text": "A", "colour": "bleu"}), "a4", "`bleu` is not a colour"),
        (sheet({"text": "A", "class": "typed"}), "a4", "own styles use the class"),
        (sheet({"side_by_side": [[{"text": "A"}]], "widths": [1, 2]}), "a4", "a number for each"),
        (sheet({"text": "A"}, margin=50), "a6", "use 32 at most"),
        (sheet({"text": "A"}), "210x280", "is not a paper"),
    ],
)
def test_what_cannot_print_says_why(tmp_path, aid, paper, message):
    pack = write_pack(tmp_path, aids={"a": aid}, print=BARE | {"paper": paper})
    assert message in run("build", pack, "-o", tmp_path / "out").stderr
