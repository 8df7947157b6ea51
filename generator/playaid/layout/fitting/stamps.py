"""Lays out what is stamped on finished pages: digits, and the lines in the margins of cards."""

from dataclasses import dataclass

from playaid.layout.jobs.job_content import StampsContent
from playaid.layout.layout_engine import LayoutEngine
from playaid.layout.page_data import PageBox, PageData
from playaid.pdf.imposition import STAMP_HEIGHT
from playaid.typography.measures import SMALLEST
from playaid.typography.metrics import OUR_WIDTHS, extent, measure_with


@dataclass
class _StampsData(PageData):
    """What stamps.html is given."""

    style: str
    lines: list[str]


def print_stamps(engine: LayoutEngine, stamps: StampsContent) -> None:
    """Lays out each line on a small page of its own, and records the width of its text."""
    measure_with(OUR_WIDTHS)  # stamps keep our typeface under any theme
    lines = [_one_line(name, notes, stamps.width) for name, *notes in stamps.lines]
    engine.result.remarks += [
        f"The margin of the cards is too short for this, so keep it with them: {line}"
        for line in lines
        if not _fits(line, stamps.width)
    ]
    data = _StampsData(PageBox(stamps.width, STAMP_HEIGHT), stamps.style, lines)
    pages = engine.lay_out("stamps.html", data)
    areas = [page.areas[f"line-{index}"] for index, page in enumerate(pages)]
    engine.result.widths = [round(area.right - area.left, 3) for area in areas]
    engine.write(pages)


def _one_line(name: str, notes: list[str], width: float) -> str:
    """Joins the name and the notes, and shortens the name until the line fits the width."""
    shorter = (name[:length].rstrip() + "…" for length in range(len(name) - 1, 0, -1))
    for head in (name, *shorter, ""):
        line = " · ".join(filter(None, [head, *notes]))
        if _fits(line, width):
            break
    return line


def _fits(line: str, width: float) -> bool:
    return extent(line, SMALLEST).most <= width
