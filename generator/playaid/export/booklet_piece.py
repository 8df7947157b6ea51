"""A pack's booklet for a publisher: single pages in reading order, which a press imposes itself."""

from dataclasses import replace

from playaid.export.front_matter import paginate_with_cover
from playaid.export.home_merging import HomeMerger
from playaid.export.paging import paginate
from playaid.export.piece_plan import Piece, PiecePlan
from playaid.export.planned_part import PlannedPart
from playaid.layout.jobs.planner import Planner, one_line
from playaid.layout.jobs.runner import JobRunner
from playaid.pdf.booklet import make_pages_alike


def booklet_piece(
    planner: Planner, parts: list[PlannedPart], runner: JobRunner, name: str
) -> Piece:
    """`parts` are those that are bound, laid out already."""
    document = planner.document
    if any(part.audience == "referee" for part in parts):
        pages = paginate_with_cover(planner, parts, runner, published=True)
        title = document.title
    else:  # The cover and the pack's title are the referee's.
        pages, title = paginate(parts, runner.results, 0, "one"), parts[0].title
    runner.stop_if_faulty()
    merger = HomeMerger(runner.results, planner.digits(), document)
    merger.add_all(pages)
    make_pages_alike(merger.pdf, planner.booklet_page, planner.bleed)
    jobs = [job for part in parts for job in part.jobs]
    piece = PiecePlan(parts[0].aid, name, one_line(title), jobs).plain_piece(runner.results)
    return replace(piece, pdfs=[merger.finish("", [])], pages=pages.bound)
