"""Runs one job in this process."""

import gc
import json
import threading

from generator.printing import metrics
from generator.printing.cards import CardFitter, print_back
from generator.printing.engine import Engine, engine_for
from generator.printing.errors import EndlessLayoutError, RunawayTemplateError
from generator.printing.jobs import Data, Job, Kind, Rendered, stacked
from generator.printing.margin_lines import fits, margin_line
from generator.printing.paper import STAMP_HEIGHT
from generator.printing.sheets import SheetFitter

# Pango's font maps are not safe to share between threads.
_ONE_AT_A_TIME = threading.Lock()
_SMALL_JOB = 300_000  # characters of source


def render(job: Job) -> Rendered:
    with _ONE_AT_A_TIME:
        # Layout makes millions of objects that nearly all live until the job ends: looking for
        # garbage among them meanwhile takes a fifth of the time.
        pause = gc.isenabled() and len(job.source) < _SMALL_JOB
        if pause:
            gc.disable()
        try:
            return _render(job)
        finally:
            if pause:
                gc.collect(0)
                gc.enable()


def _render(job: Job) -> Rendered:
    engine, data = engine_for(job.look), json.loads(job.source)
    with engine.working_on(job) as result:
        try:
            _print(engine, job.kind, data)
        except EndlessLayoutError:
            try:
                _print(engine, job.kind, _in_one_column(data))
            except EndlessLayoutError:
                result.problems.append(
                    "a table here cannot be split between pages; shorten its cells"
                )
        except Exception as error:
            # A theme's template can fail in any way, or leave out what fitting looks for.
            if not engine.dress or not (engine.dress.theme.templates or engine.dress.css):
                raise
            result.placed.append(engine.dress.template_problem(error))
            result.runaway = isinstance(error, RunawayTemplateError)
    return result


def _print(engine: Engine, kind: Kind, data: Data) -> None:
    if kind == "cards":
        CardFitter(engine, data).print()
    elif kind == "back":
        print_back(engine, data)
    elif kind == "calibration":
        engine.write(engine.lay_out("calibration.html", data))
    elif kind == "stamps":
        _print_stamps(engine, data)
    else:
        SheetFitter(engine, data).print()


def _in_one_column(data: Data) -> Data:
    """Tables side by side are what the engine fails to split between pages."""
    for face in data.get("cards") or [data["face"]]:
        face["blocks"] = stacked(face["blocks"])
    return {**data, "columns": 1}


def _print_stamps(engine: Engine, data: Data) -> None:
    page = {"width": data["width"], "height": STAMP_HEIGHT}
    page |= dict.fromkeys(("top", "side", "bottom", "bleed"), 0)
    if data["style"] == "margin":
        metrics.measure_with(metrics.OUR_WIDTHS)  # margins keep our typeface under any theme
        data["lines"] = [margin_line(name, notes, data["width"]) for name, *notes in data["lines"]]
        engine.result.remarks += [
            f"The margin of the cards is too short for this, so keep it with them: {line}"
            for line in data["lines"]
            if not fits(line, data["width"])
        ]
    pages = engine.lay_out("stamps.html", {**data, "page": page})
    lines = [page.areas[f"line-{index}"] for index, page in enumerate(pages)]
    engine.result.widths = [round(line.right - line.left, 3) for line in lines]
    engine.write(pages)
