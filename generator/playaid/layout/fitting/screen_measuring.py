"""Measures the room on a screen's panels, and the height of each block in a size of type.

Blocks are set as on a small sheet and then enlarged, so that boxes, rules and captions all grow
with the text, and under any theme.
"""

from dataclasses import dataclass, field, replace
from functools import cache
from math import ceil, inf
from typing import NamedTuple

from playaid.blocks.block import (
    Block,
    Room,
    Stretching,
    arrange,
    every_block,
    first_excess,
    of_kind,
)
from playaid.blocks.grids.printed_grid import Grid
from playaid.blocks.kinds.group import gutter_between_columns, one_column
from playaid.layout.engine.layout_engine import LayoutEngine, lost_text
from playaid.layout.fitting.columns import Run, runs
from playaid.layout.job_content import ScreenContent
from playaid.layout.page_data import PageData, PageFrame, TypeData, footer_height
from playaid.pdf.imposition import SHEET_FOOTER, is_small_paper
from playaid.typography import measures
from playaid.typography.metrics import TypeSize

# These are the smallest sizes in pt that read at arm's length, and on a screen half the size.
_FLOOR, _SMALL_PAPER_FLOOR = 11, 9
FEW_LINES = 4  # Notes on a screen have at least this many lines.
# Blocks are set at this many pt and then enlarged. Labels are set at 7 pt, so none ends up under 9.
_SET = 8.5
_MARGIN, _SMALL_PAPER_MARGIN, _FOOT = 11, 7, 15  # mm
_MOST_REDUCED = 0.7
_USUAL_PADDING = 0.8  # A table with fewer mm of padding beside its cells is short of room.


class PanelSetting(NamedTuple):
    """Holds a panel's printed type size and its number of columns."""

    type: TypeSize
    columns: int

    @property
    def zoom(self) -> float:
        return self.type.size / _SET


@dataclass
class RunData:
    """Holds blocks that stay together. Any set wider than their column are scaled down to it."""

    blocks: list[Block]
    height: float = 0  # mm, after any scaling down


@dataclass
class ColumnData:
    runs: list[RunData]
    gap: float = 0  # mm added above each section but the first
    pad: float = 0  # mm added above and below each row


@dataclass
class BlocksData:
    """Holds the blocks of one panel. `width` and `gutter` are the columns', before the `zoom`."""

    columns: list[ColumnData]
    type: TypeData
    zoom: float
    width: float
    gutter: float
    pad: float  # em, above and below each row


@dataclass
class PanelData:
    number: int  # Panels are numbered from the referee's left, on both sides.
    # Without blocks, the panel shows the title, the emblem or art.
    blocks: BlocksData | None = None
    title_size: float = 0  # This is 0 unless the panel shows the title.
    art_shift: int = 0  # This many panels of the art lie to its left.


@dataclass
class ScreenData(PageData):
    """Holds the data for screen.html."""

    screen: ScreenContent
    panels: list[PanelData] = field(default_factory=list)
    art_panels: int = 0
    under_footer: float = SHEET_FOOTER


class ScreenMeasurer:
    def __init__(self, engine: LayoutEngine, screen: ScreenContent) -> None:
        self.engine, self.screen = engine, screen
        small = is_small_paper(screen.size)
        self.floor = _SMALL_PAPER_FLOOR if small else _FLOOR
        margin = _SMALL_PAPER_MARGIN if small else _MARGIN
        for_footer = screen.size[0] - 2 * margin - measures.PAGE_NUMBER_ROOM
        bottom = _FOOT + footer_height(screen.footer, for_footer)
        self.page = PageFrame(*screen.size, margin, margin, bottom, screen.bleed)
        self.runs = runs(screen.face.blocks)
        self.measured = cache(self._measure)

    def room(self, setting: PanelSetting) -> Room:
        """Return the room in one column, before it is enlarged."""
        height = self.page.inner_height - measures.PANEL_HEAD_HEIGHT
        type_ = setting.type._replace(size=_SET)
        room = Room(self.page.inner_width / setting.zoom, height / setting.zoom, type_)
        return one_column(room._replace(enlarged=True), setting.columns)

    def blocks_data(self, setting: PanelSetting, columns: list[ColumnData]) -> BlocksData:
        room = self.room(setting)
        type_, pad = TypeData.of(room), room.spacing.pad
        zoom, width = round(setting.zoom, 4), round(room.width, 2)
        return BlocksData(columns, type_, zoom, width, gutter_between_columns(room), pad)

    def _measure(self, setting: PanelSetting) -> list[Run]:
        """Return each run of blocks, arranged and measured. One too wide has infinite height."""
        arranged = [self._narrow_enough(run, setting, at) for at, run in enumerate(self.runs)]
        blocks = replace(self.blocks_data(setting, [ColumnData([*map(RunData, arranged)])]), zoom=1)
        tall = replace(self.page, height=self.page.height * (10 + len(arranged)))
        data = ScreenData(tall, self.screen, [PanelData(1, blocks)])
        pages = self.engine.lay_out("screen.html", data)
        if len(pages) > 1 or lost_text(pages):
            return [Run(run, inf) for run in self.runs]
        heights = (pages[0].areas[f"run-1-1-{at}"].height for at in range(len(arranged)))
        return [
            Run(made, height) if made else Run(given, inf)
            for given, made, height in zip(self.runs, arranged, heights, strict=True)
        ]

    def _narrow_enough(self, run: list[Block], setting: PanelSetting, at: int) -> list[Block]:
        """Arrange a run in the largest type, up to the setting's, at which it is narrow enough.

        A wide table thus stays smaller, and the rest of its panel may still grow.
        """
        size = int(setting.type.size)
        sizes = range(size, max(self.floor, ceil(size * _MOST_REDUCED)) - 1, -1)
        settings = (setting._replace(type=setting.type._replace(size=each)) for each in sizes)
        return next(filter(None, (self._arranged(run, each, at) for each in settings)), [])

    def _arranged(self, run: list[Block], setting: PanelSetting, at: int) -> list[Block]:
        """Arrange a run for a column. Return nothing if a table in it would be cramped."""
        room = self.room(setting)
        blocks = arrange(run, room, f"block-{at}")
        if first_excess(blocks):
            return []
        # A table that suits a full-size screen may have to shrink or be halved for a small one.
        last_resort = (setting.type.size, setting.columns) == (_SMALL_PAPER_FLOOR, 1)
        if not last_resort and _is_cramped(run, blocks, room, setting.type.size > self.floor):
            return []
        for block in every_block(blocks):
            if block.stretching() is Stretching.LINES:
                block.count = FEW_LINES
        return blocks


def _is_cramped(run: list[Block], blocks: list[Block], room: Room, may_shrink: bool) -> bool:
    grids = of_kind(Grid, blocks)
    if len(grids) > len(of_kind(Grid, run)):
        return True
    for grid in grids:
        if grid.size < _SET or grid.least_width(room) > grid.width:
            return True
        # Boxes are hard to count once they wrap, unless they do so in fives.
        cells = [cell for row in grid.rows for cell in row.cells if len(cell.boxes) > 1]
        ragged = cells and not max(cells, key=lambda cell: len(cell.boxes)).run
        if ragged and grid.side < _USUAL_PADDING and may_shrink:
            return True
    return False
