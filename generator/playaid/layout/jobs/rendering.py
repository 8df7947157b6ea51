"""Runs one job in this process."""

import gc
import threading
from dataclasses import replace

from playaid.blocks.block import stacked
from playaid.blocks.kinds.text import paragraphs
from playaid.layout.fitting.card_fitting import CardFitter
from playaid.layout.fitting.emblem_fitting import EmblemFitter
from playaid.layout.fitting.plain_backs import print_backs
from playaid.layout.fitting.screen_fitting import ScreenFitter
from playaid.layout.fitting.sheet_fitting import SheetFitter
from playaid.layout.fitting.stamps import print_stamps
from playaid.layout.jobs.fingerprint import fingerprint
from playaid.layout.jobs.job import Job, Rendered, Styling
from playaid.layout.jobs.job_content import (
    BacksContent,
    CardsContent,
    Content,
    EmblemsContent,
    ScreenContent,
    SheetContent,
    StampsContent,
    StripsContent,
    TemplateContent,
)
from playaid.layout.layout_engine import LayoutEngine, engine_for
from playaid.layout.layout_errors import EndlessLayoutError, RunawayTemplateError
from playaid.layout.strips.printing import print_strips
from playaid.model.game_file import ACCENT
from playaid.parts.face import Face

# Pango's font maps are not safe to share between threads.
_ONE_AT_A_TIME = threading.Lock()


def render(job: Job) -> Rendered:
    """Lays the job out. This changes the process (see `pool`), so others call `pool.run`."""
    with _ONE_AT_A_TIME:
        result = _render(job)
        # The job's boxes are garbage by now, and would otherwise stay for many jobs more.
        gc.collect(1)
        return result


def rehearse() -> None:
    """Lays out a card and drops it, which loads the fonts and templates that most jobs need."""
    card = Face("", "Title", "", paragraphs(["Some words"], "plain"), "")
    with _ONE_AT_A_TIME:
        _render(Job.of(CardsContent((60, 90), [card], 0), Styling(ACCENT, None, fingerprint(None))))


def _render(job: Job) -> Rendered:
    """Lays the job out, in one column if need be. A theme's failure becomes a problem."""
    engine = engine_for(job.styling)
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
        case StripsContent():
            print_strips(engine, content)
        case ScreenContent():
            ScreenFitter(engine, content).print()
        case BacksContent():
            print_backs(engine, content)
        case EmblemsContent():
            EmblemFitter(engine, content).print()
        case StampsContent():
            print_stamps(engine, content)
        case TemplateContent():
            engine.write(engine.lay_out(content.template, content.data))


def _in_one_column(content: Content) -> Content:
    """The content with nothing side by side, which WeasyPrint may fail to split between pages."""

    def ungrouped(face: Face) -> Face:
        return replace(face, blocks=stacked(face.blocks))

    if isinstance(content, CardsContent):
        return replace(content, cards=[*map(ungrouped, content.cards)])
    if isinstance(content, SheetContent):
        return replace(content, face=ungrouped(content.face), columns=1)
    return content
