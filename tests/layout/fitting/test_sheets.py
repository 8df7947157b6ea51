import re
from collections import Counter
from itertools import pairwise

import pytest

from playaid.errors import PlayaidError
from playaid.positions import Place
from tests.layout import documents as d
from tests.layout import showcase
from tests.layout.pdfs import MM, pages, printed, rules_across, texts, word


def rows(count):
    return d.grid(["Name", "Kit"], [d.row(f"name{at}", f"kit{at}") for at in range(count)])


def paragraphs(count):
    return d.text(*(f"line{at}" for at in range(count)))


@pytest.mark.parametrize(
    ("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4)), ("a5", (148, 210))]
)
def test_every_block_is_legible_and_clear_of_the_edge(paper, size):
    for page in pages(printed(showcase.showcase(paper=paper)).pdf):
        assert sorted((page.width / MM, page.height / MM)) == pytest.approx(size, abs=0.01)
        for char in page.chars:
            assert char["size"] > 6.95 or not char["upright"]
            gaps = char["x0"], char["top"], page.width - char["x1"], page.height - char["bottom"]
            assert min(gaps) >= 5 * MM


def test_a_long_grid_repeats_its_header_and_splits_no_row():
    grid = d.grid(
        ["Name", "Kit"], [d.row(d.cell(f"top{n}", sub=f"sub{n}"), "x") for n in range(70)]
    )
    found = texts(printed(d.one_sheet(grid)).pdf)
    assert len(found) == 3
    assert all("NAME KIT" in page for page in found)
    assert all(re.findall(r"top(\d+)", page) == re.findall(r"sub(\d+)", page) for page in found)
    assert re.findall(r"top(\d+)", " ".join(found)) == [str(n) for n in range(70)]
    assert "Sheet, continued" in found[1]


@pytest.mark.parametrize("before", range(41, 47))
def test_a_heading_stays_with_what_follows(before):
    pdf = printed(d.one_sheet(paragraphs(before), d.heading("Stranded"), rows(30))).pdf
    [page] = [page for page in texts(pdf) if "STRANDED" in page]
    assert "name0" in page


def test_a_small_overrun_is_pulled_back():
    assert len(texts(printed(d.one_sheet(rows(42))).pdf)) == 1


@pytest.mark.parametrize("after", [[], [d.text("The end")]])
def test_notes_fill_the_page_with_lines_to_write_on(after):
    [page] = pages(printed(d.one_sheet(paragraphs(10), d.notes(), *after)).pdf)
    lines = [y for y in rules_across(page) if y > word(page, "NOTES")["bottom"] / MM]
    assert min(below - above for above, below in pairwise(lines)) >= 7
    assert lines[-1] > 297 - 12 - 8.5 - 7 * len(after)


def test_notes_never_cause_a_page_and_go_when_no_line_fits():
    seen = set()
    for count in range(40, 47):
        without = texts(printed(d.one_sheet(paragraphs(count))).pdf)
        [page] = pages(printed(d.one_sheet(paragraphs(count), d.notes())).pdf)
        assert len(without) == 1
        last = word(page, f"line{count - 1}")["bottom"] / MM
        seen.add(has_notes := "NOTES" in page.extract_text())
        assert has_notes == (len([y for y in rules_across(page) if y > last]) >= 2)
    assert seen == {True, False}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_closing_notes_stay_wherever_their_last_line_falls(paper):
    # Lines and list items differ in height, so these sheets move the notes in small steps. In
    # some, a line overhangs the foot of the page by a hair.
    sheets = [
        d.sheet(d.face("Sheet", paragraphs(lines), d.items("list", *["item"] * items), d.notes()))
        for lines in range(5, 9)
        for items in range(5, 9)
    ]
    for page in pages(printed(d.document(d.aid("only", *sheets), paper=paper)).pdf):
        assert "NOTES" in page.extract_text()
        assert rules_across(page)[-1] > page.height / MM - 12 - 8.5


def test_bars_shorten_before_words_wrap():
    words = "Onshore gale, so roll the tide twice"
    grid = d.grid(["Result", "Chance"], [d.row(words, d.cell("12.5%", bar=0.125))])
    [page] = pages(printed(d.one_sheet(grid, paragraphs(9), columns=3, landscape=True)).pdf)
    assert word(page, "Onshore")["top"] == word(page, "twice")["top"]


def test_spare_rows_fill_the_page_and_leave_room_for_what_follows():
    log = d.grid(["Day"], [d.row("first")], d.row(d.cell(write=True)))
    [page] = pages(printed(d.one_sheet(log, d.text("Signed"))).pdf)
    lines = [y for y in rules_across(page) if y > word(page, "first")["bottom"] / MM]
    assert min(below - above for above, below in pairwise(lines)) >= 7
    assert 297 - 12 - 8.5 < word(page, "Signed")["bottom"] / MM < 297 - 11


def test_notes_beside_a_grid_reach_the_foot_of_the_page():
    [page] = pages(printed(d.one_sheet(d.group([rows(5)], [d.notes()]))).pdf)
    assert rules_across(page, 80)[-1] > 297 - 12 - 8.5


def test_boxes_are_square_big_enough_and_wrap_inside_the_margins():
    [page] = pages(printed(d.one_sheet(d.track("Wounds", [d.box()] * 80))).pdf)
    boxes = {
        (round(each["x0"]), round(each["top"]), each["x1"])
        for each in page.rects
        if 4 <= each["width"] / MM < 5 and each["height"] == pytest.approx(each["width"], abs=0.01)
    }
    assert len(boxes) == 80
    assert max(right for _, _, right in boxes) / MM <= 198


def test_boxes_in_a_narrow_cell_wrap_in_fives():
    grid = d.grid(["Hits", "Who"], [d.row(d.cell(boxes=[d.box()] * 10), "Quartermaster")])
    [page] = pages(printed(d.one_sheet(grid, columns=3)).pdf)
    boxes = {
        (round(each["top"]), round(each["x0"]))
        for each in page.rects
        if 4 <= each["width"] / MM < 5 and each["height"] == pytest.approx(each["width"], abs=0.01)
    }
    assert list(Counter(top for top, _ in boxes).values()) == [5, 5]


def test_short_words_share_a_line_on_a_counter():
    [page] = pages(printed(d.one_sheet(d.counters(20, ("Shot at", "", 1, "tint")))).pdf)
    assert word(page, "Shot")["top"] == word(page, "at")["top"]


def test_bars_are_as_long_as_their_chances():
    grid = d.grid(["Chance"], [d.row(d.cell("x", bar=part)) for part in (0.2, 0.6)])
    [page] = pages(printed(d.one_sheet(grid)).pdf)
    short, long = sorted({each["width"] for each in page.rects if 2 < each["height"] / MM < 3})
    assert long / short == pytest.approx(3, abs=0.01)


def test_counters_have_their_size_and_number():
    [page] = pages(printed(d.one_sheet(d.counters(20, ("Pinned", "", 13, "tint")))).pdf)
    found = [each for each in page.extract_words() if each["text"] == "Pinned"]
    assert len(found) == 13
    assert (found[1]["x0"] - found[0]["x0"]) / MM == pytest.approx(20, abs=0.05)
    assert (found[-1]["top"] - found[0]["top"]) / MM == pytest.approx(20, abs=0.05)


def test_a_tree_spreads_its_branches_under_the_root():
    branches = [d.node(name, "", d.node(name.lower())) for name in ("Left", "Mid", "Right")]
    [page] = pages(printed(d.one_sheet(d.tree(d.node("Root", "", *branches)))).pdf)
    root, left, right, leaf = (word(page, each) for each in ("Root", "Left", "Right", "left"))
    assert root["top"] < left["top"] == right["top"] < leaf["top"]
    assert left["x0"] < leaf["x0"] < root["x0"] < right["x0"]


def test_a_grid_too_wide_for_the_paper_becomes_two_and_breaks_no_word():
    cells = [f"Grenadier{at}" for at in range(16)]
    grid = d.grid([f"H{at}" for at in range(16)], [d.row(*cells)])
    [page] = texts(printed(d.one_sheet(grid, paper="a5")).pdf)
    assert set(cells) <= set(page.split())


def test_columns_stand_side_by_side_on_a_landscape_page():
    blocks = [block for name in "ABC" for block in (d.heading(f"Part{name}"), paragraphs(8))]
    [page] = pages(printed(d.one_sheet(*blocks, columns=3, landscape=True)).pdf)
    heads = [word(page, f"PART{name}") for name in "ABC"]
    assert page.width > page.height
    assert len({round(head["top"]) for head in heads}) == 1
    assert all(right["x0"] - left["x0"] > 80 * MM for left, right in pairwise(heads))


@pytest.mark.parametrize(("columns", "count"), [(1, 64), (2, 125)])
def test_a_page_limit_shrinks_the_type(columns, count):
    [page] = pages(printed(d.one_sheet(rows(count), pages=1, columns=columns)).pdf)
    assert 6.95 < word(page, f"name{count - 1}")["size"] < 9.5


def test_columns_run_on_over_pages_in_reading_order():
    steps = d.items("steps", *(f"step{at}" for at in range(1, 61)))
    prose = d.markdown("\n\n".join(f"para{at}" for at in range(60)))
    found = texts(printed(d.one_sheet(rows(100), steps, prose, columns=2)).pdf)
    assert len(found) == 3
    whole = " ".join(found)
    assert re.findall(r"name(\d+)", whole) == [str(at) for at in range(100)]
    assert re.findall(r"para(\d+)", whole) == [str(at) for at in range(60)]
    assert re.findall(r"(\d+) ?step(\d+)", whole) == [(str(at), str(at)) for at in range(1, 61)]


def test_a_sheet_that_cannot_fit_says_by_how_much():
    with pytest.raises(PlayaidError) as caught:
        printed(d.one_sheet(rows(110), pages=1))
    [problem] = caught.value.problems
    assert problem.place == Place("pack.yaml", 1, 3)
    over = re.search(r"does not fit on 1 page even at 7 pt: it is (\d+) mm", problem.message)
    # 110 rows of about 4 mm, a title and two headers, less the 273 mm of a page.
    assert 170 < int(over[1]) < 210


def test_a_one_page_sheet_may_take_two_on_a5():
    result = printed(d.one_sheet(rows(60), pages=1, paper="a5"))
    assert len(texts(result.pdf)) == 2
    assert "takes 2 pages" in result.advice[-1]


def test_a_grid_that_shrinks_to_fit_keeps_its_heads_whole():
    heads = [f"Recruit{letter}" for letter in "ABCDEFGHIJKLMN"]
    [page] = pages(printed(d.one_sheet(d.grid(heads, [d.row(*range(len(heads)))]))).pdf)
    words = [each["text"] for each in page.extract_words(x_tolerance=1.5)]
    assert [each for each in words if each.startswith("RECRUIT")] == [h.upper() for h in heads]
