"""The jobs that a set of sheets needs, and how their results become the sheets."""

from contextvars import copy_context

from playaid.layout.fitting.sheet_planning import SheetPlanner
from playaid.layout.jobs.job import Job, Rendered
from playaid.layout.strips.batching import batch
from playaid.layout.strips.cutting import CutSheet, cut_long_sheet, cut_short_sheet
from playaid.layout.strips.pasting import Paster
from playaid.layout.strips.sets import SheetSet
from playaid.layout.themes.loaded_theme import LoadedTheme
from playaid.typography import metrics


class StripPlan:
    """Cuts those of the set's sheets that can be cut. `jobs` also has the others, whole."""

    def __init__(self, sheets: SheetSet) -> None:
        # In a context of its own, as it measures with the theme's fonts.
        self._cut = copy_context().run(_cut, sheets)
        self._sources = batch(list(self._cut.items()))
        whole = [job for job in sheets.sheets if job not in self._cut]
        self.jobs = [*whole, *dict.fromkeys(source.job for source in self._sources.values())]

    def paste(self, results: dict[Job, Rendered]) -> dict[Job, Rendered | None]:
        """The result of each sheet that was cut, or None if it must be laid out whole after all."""
        paster = Paster(self._sources, results)
        return {job: paster.paste(sheet) for job, sheet in self._cut.items()}


def _cut(sheets: SheetSet) -> dict[Job, CutSheet]:
    styling = next(iter(sheets.sheets)).styling
    theme = LoadedTheme(styling.theme) if styling.theme else None
    if theme and theme.may_move_things:
        return {}
    metrics.measure_with(theme.widths() if theme else metrics.OUR_WIDTHS)
    found = {}
    for job, sheet in sheets.sheets.items():
        planner = SheetPlanner(sheet, has_logo=bool(theme and theme.theme.logo))
        alone = len(sheets.sheets) == 1
        if cut := cut_long_sheet(planner) if alone else cut_short_sheet(planner):
            found[job] = cut
    return found
