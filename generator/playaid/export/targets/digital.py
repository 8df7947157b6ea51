"""The `digital` target, which is one tagged PDF to sell and to read on screens.

It has the home edition's sheets, but nothing is imposed: each card is a page, and none is blank.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from playaid.compose.document import Document
from playaid.errors import fault
from playaid.export.home.cover import paginate_with_cover
from playaid.export.home.paging import Pagination
from playaid.export.home.printing import plan_parts
from playaid.export.interface import Export, ExportFile, ExportRequest
from playaid.export.plans.page_references import Target, with_page_numbers
from playaid.export.targets.pieces import PublishingPlanner
from playaid.layout.job import Job, name_by_content
from playaid.layout.job_content import TemplateContent
from playaid.layout.jobs.planner import Planner, one_line
from playaid.layout.jobs.runner import JobRunner
from playaid.layout.page_data import PageData, PageFrame
from playaid.messages import counted, shown

_ROLE = "digital"


def export(request: ExportRequest) -> Export:
    """Return the edition's one file."""
    from playaid.export.digital_merging import DigitalMerger  # late, as it loads the PDF library

    document, runner = _for_screens(request.assembled.document), request.runner
    if any(job.cites_pages for part in plan_parts(_planner(document), runner) for job in part.jobs):
        document = with_page_numbers(document, runner, _targets, linked=True)
    planner = _planner(document)
    art, digits = _cover_art(planner), planner.digits()
    pages = _laid_out(planner, runner, [digits, *filter(None, [art])])
    if not (pages.sides or pages.cover):
        raise fault(document.place, "there is nothing to print; add an aid with some content")
    runner.cache.trim()
    runner.stop_if_faulty()
    merger = DigitalMerger(runner.results, digits, document)
    pdf = merger.edition(runner.results[art] if art else None, pages)
    name = f"{request.pack_name}{'-only' * request.partial}-digital.pdf"
    file = ExportFile(name, pdf, counted(len(merger.pdf.pages), "page"), _ROLE)
    advice = [*_credit_advice(document), *map(_dead_link, dict.fromkeys(merger.dead_links))]
    return Export(request.out, [file], [*advice, *runner.remarks])


def _for_screens(document: Document) -> Document:
    """Return the document without the settings that serve a printer.

    A printer-friendly edition has no cover art, which would fill a page with ink.
    """
    settings = replace(document.settings, sides="one", booklet=False, bleed=0, offset=(0, 0))
    listing = document.listing._replace(cover_art=None) if settings.greyscale else document.listing
    return replace(document, settings=settings, listing=listing)


def _planner(document: Document) -> Planner:
    return PublishingPlanner(document, forms=True, covered=document.settings.cover, digital=True)


def _laid_out(planner: Planner, runner: JobRunner, others: Iterable[Job] = ()) -> Pagination:
    """Lay out every part, the `others` and the contents, and return the numbered pages."""
    parts = plan_parts(planner, runner)
    jobs = [(job, part.aid.place) for part in parts for job in part.jobs]
    runner.do([*jobs, *((job, planner.document.place) for job in others)])
    runner.stop_if_faulty()
    return paginate_with_cover(planner, parts, runner, published=True)


def _targets(document: Document, trial: JobRunner) -> Iterable[Target]:
    return _laid_out(_planner(document), trial).targets(trial.results)


@dataclass
class _CoverArtData(PageData):
    """Holds the data for cover-art.html."""

    picture: str
    alt: str


def _cover_art(planner: Planner) -> Job | None:
    """Return the job for the publisher's art, on a page of its own shape so that none is cut."""
    from PIL import Image, ImageOps

    document, (width, height) = planner.document, planner.paper
    if not (path := document.listing.cover_art):
        return None
    # A drawing keeps the paper's shape, and the layout reports a file that is no picture.
    with suppress(OSError, Image.DecompressionBombError), Image.open(path) as picture:
        upright = ImageOps.exif_transpose(picture) if picture.getexif() else picture
        height = round(width * upright.height / upright.width, 2)
    alt = document.listing.alt or f"{document.language.say('cover_art')}: {document.title}"
    data = _CoverArtData(PageFrame(width, height), name_by_content(path), one_line(alt))
    return planner.job(TemplateContent("cover-art.html", data), {data.picture: path})


def _credit_advice(document: Document) -> list[str]:
    """Ask for the credit to be printed elsewhere, if only cards print and there is no cover."""
    if document.cover or not document.credit or any(aid.sheets for aid in document.aids):
        return []
    return [f"Cards have no footer, so publish this with them: {one_line(document.credit)}"]


def _dead_link(target: str) -> str:
    return (
        f"The link to {shown(target)} leads nowhere, so it cannot be clicked. "
        "Give a web address, or `#` and a heading or an aid's id."
    )
