"""Accounts for every cell of a file: what no table uses is named in a note.

Cells are entered before any reading of them is tried, so a reader that overlooks one cannot
drop it in silence.
"""

from collections.abc import Iterable
from itertools import groupby

from playaid.errors import Problem
from playaid.messages import shown
from playaid.model.rolls.ranges import runs
from playaid.positions import Place, Text, place_of

_UNUSED = "which is in no table"
_MOST_QUOTED = 300  # characters in one note
_MOST_STRETCHES = 40
_MOST_NOTES = 10  # for one reason

_Line = list[Text]


class CellTracker:
    """Tracks which cells of one sheet, or lines of one text, the tables have used."""

    def __init__(self) -> None:
        self._entered: list[Text] = []
        self._used: set[tuple[Place, str]] = set()
        self._reasons: dict[tuple[Place, str], str] = {}
        self._remarks: dict[str, list[Text]] = {}

    def enter(self, cells: Iterable[Text]) -> None:
        """Records cells that must be used, or else be named in a note."""
        self._entered += filter(None, cells)

    def use(self, cells: Iterable[Text]) -> None:
        """Records that a table has used these cells."""
        self._used.update((cell.place, cell) for cell in cells)

    def skip(self, cells: Iterable[Text], why: str = _UNUSED) -> None:
        """Gives the reason, should no table use these cells."""
        for cell in filter(None, cells):
            self._entered.append(cell)
            self._reasons.setdefault((cell.place, cell), why)

    def remark(self, cell: Text, note: str) -> None:
        """A note that many cells may share. Its `{}` stands for them."""
        self._remarks.setdefault(note, []).append(cell)

    def close(self) -> list[Problem]:
        """The notes, each for a run of lines. The tracker then starts afresh."""
        for entry in dict.fromkeys((cell.place, cell) for cell in self._entered):
            if entry not in self._used:
                self.remark(entry[1], f"skipped {{}}, {self._reasons.get(entry, _UNUSED)}")
        used_lines = {place.line for place, cell in self._used if cell}
        notes = [
            Problem(group[0][0].place, note.replace("{}", _named(group), 1))
            for note, cells in self._remarks.items()
            for group in _groups(cells, used_lines)
        ]
        self._entered, self._used, self._reasons, self._remarks = [], set(), {}, {}
        return sorted(notes)


def _groups(cells: list[Text], used: set[int]) -> list[list[_Line]]:
    """Lines with nothing used between them make one note. So do all those past the first few."""
    lines: dict[int, _Line] = {}
    for cell in sorted(cells, key=place_of):
        lines.setdefault(cell.place.line, []).append(cell)
    every = sorted(used | lines.keys())
    stretches = [list(group) for passed, group in groupby(every, lines.__contains__) if passed]
    groups = [[lines[number] for number in stretch] for stretch in stretches]
    if len(groups) <= _MOST_NOTES:
        return groups
    return [*groups[:3], [line for group in groups[3:] for line in group]]


def _named(lines: list[_Line]) -> str:
    quoted = ", ".join(map(shown, dict.fromkeys(cell for line in lines for cell in line)))
    if len(quoted) > _MOST_QUOTED:
        count = sum(map(len, lines))
        quoted = f"{shown(lines[0][0])} and {count - 1:,} more, up to {shown(lines[-1][-1])}"
    if len(lines) == 1:
        return quoted
    stretches = runs(line[0].place.line for line in lines)
    if len(stretches) > _MOST_STRETCHES:
        ends = f"{stretches[0].low} to {stretches[-1].high}"
        return f"{quoted} ({len(lines):,} of lines {ends})"
    return f"{quoted} (lines {', '.join(map(str, stretches))})"
