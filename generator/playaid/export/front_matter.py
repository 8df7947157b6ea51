"""Puts the cover before a pack's pages. Its contents depend on its own length."""

from playaid.export.cover import cover_job
from playaid.export.paging import Pagination, paginate
from playaid.export.planned_part import PlannedPart
from playaid.layout.jobs.planner import Planner
from playaid.layout.jobs.pool import Meanwhile
from playaid.layout.jobs.runner import JobRunner


def paginate_with_cover(
    planner: Planner,
    parts: list[PlannedPart],
    runner: JobRunner,
    published: bool = False,
    meanwhile: Meanwhile = None,
) -> Pagination:
    """The parts must be laid out already. The cover, if the pack has one, is redone if it grows."""
    document, results = planner.document, runner.results
    mode = document.settings.sides
    if document.cover is None:
        return paginate(parts, results, 0, mode)
    before = 1
    while True:
        pages = paginate(parts, results, before, mode)
        cover = cover_job(planner, document.cover, pages, results, published)
        runner.do([(cover, document.place)], meanwhile)
        if results[cover].pages <= before:
            return pages._replace(cover=cover)
        before = results[cover].pages
