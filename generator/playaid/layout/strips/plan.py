"""Gathers the strips of a set of sheets into jobs, and turns their results into the sheets."""

from collections.abc import Iterator
from contextvars import copy_context
from dataclasses import is_dataclass, replace
from itertools import count
from typing import Any, NamedTuple

from playaid.blocks.block import every_block
from playaid.digest import digest
from playaid.layout.fitting.sheet_planning import SheetPlanner
from playaid.layout.job import Job, Rendered, batches
from playaid.layout.job_content import Strip, StripsContent, StripStyle
from playaid.layout.page_data import to_json
from playaid.layout.strips.cutting import CutSheet, cut_long_sheet, cut_short_sheet
from playaid.layout.strips.pasting import Paster, StripSource
from playaid.layout.strips.sets import SheetSet
from playaid.layout.themes.loaded_theme import LoadedTheme
from playaid.typography import metrics

# These sizes are in characters of JSON, which is a guide to the work. Short jobs share out well and
# are quick to redo. Long ones embed the fonts less often.
_SHORT_JOB, _LONG_JOB, _LARGE_SET = 20_000, 60_000, 400_000


class StripPlan:
    """Cuts those of the set's sheets that can be cut. `jobs` also has the others, whole."""

    def __init__(self, sheets: SheetSet) -> None:
        # Cutting switches to the theme's font widths, so it runs in a context of its own.
        self._cut = copy_context().run(_cut, sheets)
        self._sources = _gather(list(self._cut.items()))
        whole = [job for job in sheets.sheets if job not in self._cut]
        self.jobs = [*whole, *dict.fromkeys(source.job for source in self._sources.values())]

    def paste(self, results: dict[Job, Rendered]) -> dict[Job, Rendered | None]:
        """Return each cut sheet's result, or None for one that must be laid out whole after all."""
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
        if planner.excess():
            continue  # It is reported when the sheet is laid out whole.
        alone = len(sheets.sheets) == 1
        if cut := cut_long_sheet(planner) if alone else cut_short_sheet(planner):
            found[job] = cut
    return found


class _Unique(NamedTuple):
    strip: Strip
    size: int
    digest: str


def _gather(sheets: list[tuple[Job, CutSheet]]) -> dict[int, StripSource]:
    """Gather the sheets' strips into jobs, and return each strip's source by its `id()`.

    Strips that look alike are laid out once. The sheets must share an aid and an audience.
    """
    by_style: dict[str, tuple[StripStyle, dict[str, _Unique]]] = {}
    uses: dict[int, tuple[str, list[int]]] = {}
    for _, sheet in sheets:
        style = to_json(sheet.style)
        _, found = by_style.setdefault(style, (sheet.style, {}))
        for strip in sheet.strips:
            if id(strip) not in uses:
                feeds: list[int] = []
                source = to_json(alike := _anonymous(strip, feeds))
                name = digest(style, source)
                found.setdefault(name, _Unique(alike, len(source), name))
                uses[id(strip)] = name, feeds
    pages: dict[str, tuple[Job, int]] = {}
    for shared_style, found in by_style.values():
        for run in _batches(list(found.values())):
            job = _job(shared_style, [each.strip for each in run], [job for job, _ in sheets])
            pages |= {each.digest: (job, at) for at, each in enumerate(run)}
    return {strip: StripSource(*pages[name], feeds) for strip, (name, feeds) in uses.items()}


def _anonymous(data: Any, feeds: list[int]) -> Any:
    """Return a copy without ids and feed keys, which differ between strips that look alike.

    Each key is added to `feeds`, and its place there, from 1, stands in for it.
    """
    if isinstance(data, list):
        return [_anonymous(each, feeds) for each in data]
    if not is_dataclass(data) or isinstance(data, type):
        return data
    copied = object.__new__(type(data))
    values = vars(copied)
    values.update(vars(data))
    for name, value in values.items():
        if name == "id":
            values[name] = ""
        elif name == "feed" and value:
            feeds.append(value)
            values[name] = len(feeds)
        elif value and not isinstance(value, str | int | float):
            values[name] = _anonymous(value, feeds)
    return copied


def _batches(strips: list[_Unique]) -> Iterator[list[_Unique]]:
    usual = _LONG_JOB if sum(each.size for each in strips) > _LARGE_SET else _SHORT_JOB
    return batches(strips, usual, lambda each: each.digest, lambda each: each.size)


def _job(style: StripStyle, strips: list[Strip], sheets: list[Job]) -> Job:
    ids = count()
    for block in every_block(block for strip in strips for block in strip.blocks):
        block.id = f"block-{next(ids)}"
    images = {name: path for sheet in sheets for name, path in sheet.images.items()}
    icons = {icon: name for sheet in sheets for icon, name in sheet.icons.items()}
    job = Job.of(StripsContent(style, strips), sheets[0].styling, images)
    return replace(job, key=digest(job.key, to_json(icons)), icons=icons)
