"""Runs one job in this process: through its fitter, or directly if it needs no fitting."""

import gc
import threading
from collections.abc import Iterator
from dataclasses import dataclass, replace

from playaid.blocks.block import stacked
from playaid.blocks.kinds.entries import value_size
from playaid.blocks.kinds.text import paragraphs
from playaid.layout.engine.hooks import EndlessLayoutError
from playaid.layout.engine.layout_engine import LayoutEngine, engine_for, lost_text
from playaid.layout.fitting.card_fitting import CardFitter
from playaid.layout.fitting.designed_sheets import print_designed_sheet
from playaid.layout.fitting.emblem_fitting import EmblemFitter
from playaid.layout.fitting.plain_backs import print_backs
from playaid.layout.fitting.screen_fitting import ScreenFitter
from playaid.layout.fitting.sheet_fitting import SheetFitter
from playaid.layout.job import Job, Rendered, RunawayTemplateError, Styling
from playaid.layout.job_content import (
    BacksContent,
    CardsContent,
    Content,
    DesignedSheetContent,
    EmblemsContent,
    ScreenContent,
    SheetContent,
    StampsContent,
    Strip,
    StripsContent,
    TemplateContent,
)
from playaid.layout.page_data import PageData, PageFrame, TypeData
from playaid.layout.themes.resources import template_names
from playaid.model.game_file import ACCENT
from playaid.parts.face import Face
from playaid.pdf.imposition import STAMP_HEIGHT
from playaid.typography.measures import SMALLEST
from playaid.typography.metrics import OUR_WIDTHS, extent, measure_with

# Pango's font maps are not safe to share between threads.
_ONE_AT_A_TIME = threading.Lock()

_OVERHANG = 3  # Outlines and icons may reach this many mm beyond their strip.


def render(job: Job) -> Rendered:
    """Lays the job out. This changes the process (see `pool`), so others call `pool.run`."""
    with _ONE_AT_A_TIME:
        gc.collect(1)  # If this fell due within the job, it would count the job's boxes as lasting.
        result = _render(job)
        # The job's boxes are garbage by now, and would otherwise stay for many jobs more.
        gc.collect(1)
        return result


def rehearse(fingerprint: str) -> Iterator[None]:
    """Loads the fonts and templates that jobs need, in short steps between which it yields."""
    card = Face("", "Title", "", paragraphs(["Some words"], "plain"), "")
    _render(Job.of(CardsContent((60, 90), [card], 0), Styling(ACCENT, None, fingerprint)))
    for name in template_names():
        yield
        engine_for(None, fingerprint).templates.load(name)


def _render(job: Job) -> Rendered:
    """Lays the job out, in one column if need be. A theme's failure becomes a problem."""
    engine = engine_for(job.styling.theme, job.styling.fingerprint)
    with engine.working_on(job) as result:
        try:
            _print(engine, job.content)
        except EndlessLayoutError:
            try:
                _print(engine, _in_one_column(job.content))
            except EndlessLayoutError:
                result.problems.append(
                    "a table here cannot be split between pages; shorten its cells"
                )
        except Exception as error:
            # A theme's template can fail in any way, or leave out what fitting looks for.
            if not engine.loaded_theme or not (
                engine.loaded_theme.theme.templates or engine.loaded_theme.css
            ):
                raise
            result.placed.append(engine.loaded_theme.template_problem(error))
            result.runaway = isinstance(error, RunawayTemplateError)
    return result


def _print(engine: LayoutEngine, content: Content) -> None:
    match content:
        case CardsContent():
            CardFitter(engine, content).print()
        case SheetContent():
            SheetFitter(engine, content).print()
        case DesignedSheetContent():
            print_designed_sheet(engine, content)
        case StripsContent():
            _print_strips(engine, content)
        case ScreenContent():
            ScreenFitter(engine, content).print()
        case BacksContent():
            print_backs(engine, content)
        case EmblemsContent():
            EmblemFitter(engine, content).print()
        case StampsContent():
            _print_stamps(engine, content)
        case TemplateContent():
            engine.write(engine.lay_out(content.template, content.data))


def _in_one_column(content: Content) -> Content:
    """Return the content with nothing side by side, as WeasyPrint may fail to split that."""

    def ungrouped(face: Face) -> Face:
        return replace(face, blocks=stacked(face.blocks))

    if isinstance(content, CardsContent):
        return replace(content, cards=[*map(ungrouped, content.cards)])
    if isinstance(content, SheetContent):
        return replace(content, face=ungrouped(content.face), columns=1)
    return content


@dataclass
class _StampsData(PageData):
    """Holds the data for stamps.html."""

    style: str
    lines: list[str]


def _print_stamps(engine: LayoutEngine, stamps: StampsContent) -> None:
    """Lays out each line on a small page of its own, and records the width of its text."""
    measure_with(OUR_WIDTHS)  # Stamps keep our typeface under any theme.
    lines = [_one_line(name, notes, stamps.width) for name, *notes in stamps.lines]
    engine.result.remarks += [
        f"The margin of the cards is too short for this, so keep it with them: {line}"
        for line in lines
        if not _fits(line, stamps.width)
    ]
    data = _StampsData(PageFrame(stamps.width, STAMP_HEIGHT), stamps.style, lines)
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


@dataclass
class _StripsData(PageData):
    """Holds the data for strips.html."""

    type: TypeData
    form: bool
    bound: bool
    strips: list[Strip]


def _print_strips(engine: LayoutEngine, content: StripsContent) -> None:
    """Lay the strips out, a page each, and record their heights.

    Write nothing if a strip is too tall or loses words. Its sheet is then laid out whole.
    """
    style, strips = content.style, content.strips
    page = PageFrame(style.page.inner_width, style.page.inner_height, bleed=_OVERHANG)
    data = _StripsData(page, style.type, style.form, style.bound, strips)
    pages = engine.lay_out("strips.html", data, value_size(style.type.size) if style.form else 0)
    if len(pages) == len(strips) and not lost_text(pages):
        engine.result.heights = [page.areas[f"end-{at}"].top for at, page in enumerate(pages)]
        engine.write(pages)
