"""Spare room goes to larger type, rows and boxes, and only what is left to notes."""

import pytest

from playaid.layout.engine.layout_engine import LayoutEngine
from playaid.layout.fitting.sheet_planning import SheetPlanner
from playaid.layout.jobs import rendering
from playaid.layout.jobs.planner import Planner
from playaid.model.text.inline import symbol
from playaid.typography.metrics import TypeSize
from tests.layout import documents as d
from tests.layout.pdfs import MM, pages, printed, word

PROSE = "The ferry leaves at dawn, and takes no horses unless the river is low. " * 3


def roster(count, boxes=4):
    rows = [d.row(f"name{at}", d.cell(boxes=[d.box()] * boxes)) for at in range(count)]
    return d.grid(["Name", "Hits"], rows)


def box_sides(page):
    squares = (each for each in page.rects if abs(each["width"] - each["height"]) < 0.01)
    return max(each["width"] for each in squares) / MM


def job_of(*blocks, **changes):
    document = d.one_sheet(*blocks, **changes)
    [aid] = document.aids
    return Planner(document).sheet_job(aid, aid.parts[0])


@pytest.mark.parametrize("count", [20, 23, 26])
def test_notes_get_no_more_than_a_quarter_of_a_half_full_page(count):
    [page] = pages(printed(d.one_sheet(roster(count), d.notes())).pdf)
    assert 0.72 < word(page, "NOTES")["top"] / page.height < 0.9
    assert box_sides(page) > 5 or count == 26


def test_growth_has_a_limit_and_leaves_the_title_alone():
    [page] = pages(printed(d.one_sheet(roster(2), d.notes())).pdf)
    assert word(page, "name0")["size"] == pytest.approx(11.5, abs=0.01)
    assert word(page, "Sheet")["size"] == pytest.approx(25, abs=0.01)


def test_boxes_that_fill_their_row_do_not_grow_and_wrap():
    [page] = pages(printed(d.one_sheet(roster(3, boxes=33), d.text("Beside"))).pdf)
    assert box_sides(page) == pytest.approx(4.2, abs=0.01)
    assert word(page, "Beside")["size"] - word(page, "name0")["size"] <= 1.01


def test_a_page_and_a_half_grows_into_its_second_page():
    found = pages(printed(d.one_sheet(roster(62), d.notes())).pdf)
    assert len(found) == 2
    assert word(found[1], "NOTES")["top"] / found[1].height > 0.6


@pytest.mark.parametrize(
    ("blocks", "changes"),
    [
        ([roster(12), d.text(PROSE), d.notes()], {}),
        ([roster(40)], {}),
        ([roster(30), d.text(PROSE), roster(20)], {"columns": 2}),
        ([d.grid(["Day"], [d.row("first")], d.row(d.cell(write=True))), d.notes()], {}),
    ],
    ids=["grown", "pulled back", "columns", "spare rows"],
)
def test_a_sheet_is_laid_out_once(blocks, changes, monkeypatch):
    layouts, lay_out = [], LayoutEngine.lay_out
    monkeypatch.setattr(LayoutEngine, "lay_out", lambda *a: layouts.append(a) or lay_out(*a))
    assert rendering.render(job_of(*blocks, **changes)).pages == 1
    assert len(layouts) == 1


def test_estimates_agree_with_the_page():
    labelled = {"Ferry": PROSE, "Toll": "Two coins"}
    blocks = [
        *(d.pairs(kind, {"Range": 40, "Crew": 3}) for kind in ("figures", "entries")),
        *(d.heading("Crossing"), d.text(PROSE, PROSE), d.text(PROSE, style="callout")),
        d.group([d.pairs("fields", labelled)], [d.items("steps", PROSE, "Pay")]),
        *(d.track("Turns", [d.box()] * 50), d.markdown(f"## Fords\n\n{PROSE}"), roster(6)),
        *(d.tree(d.node("Root", "sub", d.node("Left"), d.node("Right"))), d.notes(lines=3)),
        d.text("End"),
    ]
    job = job_of(*blocks)
    planner, usual = SheetPlanner(job.content, has_logo=False), TypeSize(9.5)
    [page] = pages(rendering.render(job).pdf)
    assert word(page, "End")["size"] == pytest.approx(9.5, abs=0.01)
    used = (word(page, "End")["bottom"] / MM - planner.page.top) / planner.page.inner_height
    assert planner.length(usual) == pytest.approx(used, abs=0.03)


def test_a_column_makes_room_for_a_badge():
    grid = d.grid(["Card"], [d.row(symbol("badge", "E07"))])
    [page] = pages(printed(d.one_sheet(grid)).pdf)
    assert word(page, "E07")
