"""Lays out one side of a screen, in the largest type at which its blocks fit their panels."""

from functools import cache
from itertools import accumulate
from math import inf
from typing import NamedTuple

from playaid.blocks.block import arrange, every_block, first_excess
from playaid.blocks.kinds.notes import Notes
from playaid.layout.engine.layout_engine import LayoutEngine, Page
from playaid.layout.fitting.columns import Run, RunColumn
from playaid.layout.fitting.screen_measuring import (
    FEW_LINES,
    ColumnData,
    PanelData,
    PanelSetting,
    RunData,
    ScreenData,
    ScreenMeasurer,
)
from playaid.layout.job_content import ScreenContent
from playaid.mends import Advice, Message, SetKey
from playaid.messages import shown
from playaid.model.text.inline import plain
from playaid.typography.measures import PT, SHEET_SPACING
from playaid.typography.metrics import TypeSize, extent, size_to_fit

_LARGEST, _LARGEST_FOR_PLAYERS = 20, 26  # pt. Players read their side from across the table.
_MOST_APART = 4  # One panel's type may be this many pt larger than another's.
# Spare room may add this many mm above a section, and above and below a row.
_MOST_GAP, _MOST_PAD = 3.5, 0.9
_TITLE = 96  # pt, at most

# Ending a column inside a section costs as much as leaving this share of a column empty.
_BROKEN_SECTION = 0.6


class _Panel(NamedTuple):
    setting: PanelSetting
    columns: list[RunColumn]


class ScreenFitter:
    """Finds the one size that fills the panels, and then lets each panel's type grow by itself."""

    def __init__(self, engine: LayoutEngine, screen: ScreenContent) -> None:
        self.engine, self.screen = engine, screen
        self.measurer = ScreenMeasurer(engine, screen)
        self.page, self.floor = self.measurer.page, self.measurer.floor
        # The players' rules are on the two ends, which face along the table.
        ends = [0, screen.panels - 1] if screen.face.blocks else []
        self.with_blocks = ends if screen.for_players else [*range(screen.panels)]
        self.largest = _LARGEST_FOR_PLAYERS if screen.for_players else _LARGEST

    def print(self) -> None:
        """Write a page for each panel into the job's result, from its reader's left."""
        panels = self._shared(True) or self._shared(False) if self.with_blocks else []
        if self.with_blocks and not panels:
            self.engine.result.problems.append(self._why_not())
            return
        ends = list(accumulate(sum(map(len, panel.columns)) for panel in panels))
        panels = [*map(self._grown, panels, map(slice, [0, *ends], ends))]
        pages = self._lay_out(panels, filled=True)
        if self._overflows(pages):
            pages = self._lay_out(panels, filled=False)
        if self._overflows(pages):
            mend = "shorten its title, or put less on it"
            self.engine.result.problems.append(f"the screen runs over its panels; {mend}")
        else:
            self.engine.report_lost_words(pages, "the screen")
        self.engine.write(pages)

    def _overflows(self, pages: list[Page]) -> bool:
        runs = (area for page in pages for name, area in page.areas.items() if "run-" in name)
        lowest = max((area.bottom for area in runs), default=0)
        return len(pages) > self.screen.panels or lowest > self.page.height - self.page.bottom + 0.5

    def _shared(self, whole_sections: bool) -> list[_Panel]:
        """Share the blocks among the panels, in the largest type that fits.

        A binary search finds the size, and fewer columns win a tie. The result is empty if no size
        fits.
        """
        sizes = [TypeSize(self.floor, "tight"), *map(TypeSize, range(self.floor, self.largest + 1))]
        best: list[_Panel] = []
        fits = -1
        for count in range(1, 4 if self.page.width > self.page.height else 3):
            fails = len(sizes)
            while fits + 1 < fails:
                # More columns seldom allow larger type, so try only the next size up at first.
                untried = best and best[0].setting.columns < count
                at = fits + 1 if untried else (fits + fails) // 2
                setting, wanted = PanelSetting(sizes[at], count), count * len(self.with_blocks)
                if columns := self._balanced(setting, slice(None), wanted, whole_sections):
                    starts = range(0, wanted, count)
                    best, fits = [_Panel(setting, columns[n : n + count]) for n in starts], at
                else:
                    fails = at
        return best

    def _balanced(
        self, setting: PanelSetting, part: slice, count: int, whole: bool
    ) -> list[RunColumn]:
        runs, room = self.measurer.measured(setting)[part], self.measurer.room(setting)
        return _balance(runs, count, room.height, whole)

    def _grown(self, panel: _Panel, part: slice) -> _Panel:
        """Return the panel in the largest type at which its `part` of the runs still fits."""
        size, count = int(panel.setting.type.size), panel.setting.columns
        for larger in range(size + 1, min(size + _MOST_APART, self.largest) + 1):
            setting = PanelSetting(TypeSize(larger), count)
            if not (columns := self._balanced(setting, part, count, whole=True)):
                break
            panel = _Panel(setting, columns)
        return panel

    def _filled(self, column: RunColumn, setting: PanelSetting, name: str) -> ColumnData:
        """Return the column with its spare room given to rows and gaps, and then to notes."""
        room, made = self.measurer.room(setting), _as_it_is(column)
        spare = room.height - sum(run.height for run in column) - 1
        blocks = every_block(block for run in column for block in run.blocks)
        rows = sum(block.length + block.header_rows for block in blocks)
        gaps = sum(run.blocks[0].keeps_with_next for run in column[1:])
        if (most := 2 * _MOST_PAD * rows + _MOST_GAP * gaps) and spare > 0:
            share = min(1, spare / most)
            made.pad, made.gap = round(_MOST_PAD * share, 2), round(_MOST_GAP * share, 2)
        heading = 4 * room.type.size * PT
        lines = int((spare - most - heading) / (SHEET_SPACING["usual"].line + 0.2))
        if lines >= FEW_LINES and not self.screen.for_players:
            words = self.engine.language.say("notes")
            notes = Notes(heading=words, count=lines, id=name, width=round(room.width, 2))
            made.runs.append(RunData([notes]))
        return made

    def _lay_out(self, fitted: list[_Panel], filled: bool) -> list[Page]:
        count, for_players = self.screen.panels, self.screen.for_players
        panels = [PanelData(count - at if for_players else at + 1) for at in range(count)]
        for at, (setting, columns) in zip(self.with_blocks, fitted, strict=True):
            if any(columns) or not for_players:
                made = [
                    self._filled(each, setting, f"notes-{at}-{nth}") if filled else _as_it_is(each)
                    for nth, each in enumerate(columns)
                ]
                panels[at].blocks = self.measurer.blocks_data(setting, made)
        pictured = [panel for panel in panels if not panel.blocks]
        for shift, panel in enumerate(pictured):
            panel.art_shift = shift
        if for_players and self.screen.face.title:
            panels[(count - 1) // 2].title_size = self._title_size()
        data = ScreenData(self.page, self.screen, panels, len(pictured))
        return self.engine.lay_out("screen.html", data)

    def _title_size(self) -> float:
        """Return the size at which the title takes two or three lines without breaking a word."""
        title, width = extent(self.screen.face.title, 1, 800), min(self.screen.size) * 0.78
        return size_to_fit(max(title.least, title.most / 2.2), width, _TITLE, self.floor)

    def _why_not(self) -> str:
        """Return a message that says why the blocks do not fit, and what to do about it."""
        screen, setting = self.screen, PanelSetting(TypeSize(self.floor, "tight"), 1)
        side = "the players' side of the screen" if screen.for_players else "the screen"
        even = f"even at {self.floor} pt, the least that reads at arm's length"
        if excess := first_excess(arrange(screen.face.blocks, self.measurer.room(setting), "")):
            return f"on {side}, {excess}"
        runs, height = self.measurer.measured(setting), self.measurer.room(setting).height
        tallest, landscape = max(runs, key=lambda run: run.height), screen.size[0] > screen.size[1]
        if tallest.height == inf:
            # If words were lost in measuring, every run has infinite height, so any may be at
            # fault.
            unknown = len(runs) > 1 and all(run.height == inf for run in runs)
            name = "a block" if unknown else _name(tallest)
            turn = [] if landscape else [SetKey(("landscape",), "true")]
            wrong = f"{name} is too wide for {side} {even}"
            return Message(wrong, Advice("show fewer columns"), *turn)
        if tallest.height > height:
            turn = [SetKey(("landscape",), "false")] if landscape else []
            wrong = f"{_name(tallest)} is taller than a panel of {side} {even}"
            return Message(wrong, Advice("leave it out, or make two of it"), *turn)
        fewer = Advice(
            "give fewer `players` blocks"
            if screen.for_players
            else "name fewer `tables` or `blocks`"
        )
        more = [SetKey(("panels",), "4")] if screen.panels == 3 and not screen.for_players else []
        wrong = f"{side} does not fit on {len(self.with_blocks)} panels {even}"
        return Message(wrong, *more, fewer)


def _as_it_is(column: RunColumn) -> ColumnData:
    return ColumnData([RunData(run.blocks, run.height) for run in column])


def _name(run: Run) -> str:
    heading = run.blocks[0].heading_text
    return shown(plain(heading)) if heading else "a block"


def _balance(runs: list[Run], count: int, room: float, whole_sections: bool) -> list[RunColumn]:
    """Share the runs among `count` columns no taller than `room`, as evenly as possible.

    The runs stay in order and none is split. With `whole_sections` a column ends only before a
    heading, or in a section that is too long for the others to match. If the runs are too few, the
    last columns are empty. If they do not fit, the result is empty.
    """
    if any(run.height > room for run in runs):
        return []
    tops = [0.0, *accumulate(run.height for run in runs)]
    headings = [at for at, run in enumerate(runs) if at == 0 or run.blocks[0].keeps_with_next]
    breaks = dict.fromkeys([*headings, len(runs)], 0.0)
    for start, end in zip(headings, [*headings[1:], len(runs)], strict=True):
        if not whole_sections or tops[end] - tops[start] > 1.25 * tops[-1] / count:
            breaks |= dict.fromkeys(range(start + 1, end), _BROKEN_SECTION**2)

    @cache
    def best(start: int, left: int) -> tuple[float, tuple[int, ...]]:
        """Return the least cost of `left` columns for the runs from `start`, and their ends."""
        if start == len(runs) or not left:
            return (left if start == len(runs) else inf), (start,) * left
        choices: list[tuple[float, tuple[int, ...]]] = [(inf, ())]
        for end, penalty in breaks.items():
            if end > start and (spare := 1 - (tops[end] - tops[start]) / room) >= 0:
                cost, ends = best(end, left - 1)
                choices.append((cost + spare**2 + penalty, (end, *ends)))
        return min(choices)

    cost, ends = best(0, count)
    return [] if cost == inf else [runs[a:b] for a, b in zip((0, *ends), ends, strict=False)]
