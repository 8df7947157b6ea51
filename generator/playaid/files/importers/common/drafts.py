"""The state of an import: the drafts of its tables, their names, and the notes for the user."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from playaid.errors import Problem, Problems, fault
from playaid.mends import Mend, Message, framed
from playaid.messages import shown
from playaid.model.rolls.ranges import runs
from playaid.model.values import numbered_names
from playaid.positions import Place, Text, place_of

_MOST_ROWS = 25_000
_UNUSED = "which is in no table"
_MOST_QUOTED = 300  # characters in one note
_MOST_STRETCHES = 40
_MOST_NOTES = 10  # for one reason

_Line = list[Text]


class ParsedHeading(NamedTuple):
    """The parts of a heading. `Weather (2d6 + season)` has words, dice and a modifier.

    Dice that we cannot roll stay as typed, so that the message which refuses them can quote them.
    """

    words: str
    dice: str = ""
    modifier: str = ""
    others: tuple[str, ...] = ()  # other dice that it may mean, as in `d4/d8`
    upper_bounds: bool = False  # whether each row gives only its highest roll


_NO_ROLL = ParsedHeading("")


@dataclass
class TableDraft:
    """A table as found, before it is checked.

    Its rows have `keys`, `weights` or `chances`, or else even chances.
    """

    place: Place
    title: str = ""
    names: list[str] = field(default_factory=list)  # what it might be called, best first
    about: str = ""
    roll: Text | None = None
    modifier: str = ""
    upper_bounds: bool = False  # whether each key is only the highest roll of its row
    columns: list[Text] = field(default_factory=list)
    heads: dict[Text, list[Text]] = field(default_factory=dict)  # over columns that are spanned
    rows: list[list[Text]] = field(default_factory=list)
    keys: list[Text] = field(default_factory=list)
    weights: list[int] = field(default_factory=list)
    chances: list[Text] = field(default_factory=list)  # where each row is tested alone
    heading: Text | None = None  # where its dice were named
    context: list[Text] = field(default_factory=list)  # the text above it
    anchor: str = ""  # what links call it
    extends: bool = False  # whether its rows are added to the game's table of its name


class CellTracker:
    """Tracks which cells of a sheet, or lines of a text, the tables have used.

    Cells are entered before any reading is tried, so that one which every table overlooks is named
    in a note and is never dropped in silence.
    """

    def __init__(self) -> None:
        self._entered: list[Text] = []
        self._used: set[tuple[Place, str]] = set()
        self._reasons: dict[tuple[Place, str], str] = {}
        self._remarks: dict[str, list[Text]] = {}

    def enter(self, cells: Iterable[Text]) -> None:
        """Record cells that must be used, or else be named in a note."""
        self._entered += filter(None, cells)

    def use(self, cells: Iterable[Text]) -> None:
        """Record that a table has used these cells."""
        self._used.update((cell.place, cell) for cell in cells)

    def skip(self, cells: Iterable[Text], why: str = _UNUSED) -> None:
        """Record `why` these cells were skipped, to be noted if no table uses them."""
        for cell in filter(None, cells):
            self._entered.append(cell)
            self._reasons.setdefault((cell.place, cell), why)

    def remark(self, cell: Text, note: str) -> None:
        """Add `cell` to a note that many cells may share. The note's `{}` stands for the cells."""
        self._remarks.setdefault(note, []).append(cell)

    def close(self) -> list[Problem]:
        """Return the notes, one for each reason and run of lines, and forget all cells."""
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
    """Group `cells` by line, and the lines into one group for each note.

    A line in `used` ends a group. If that makes many groups, all but the first few are joined.
    """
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
    """Return the words by which a note names these cells, with their line numbers."""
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


@dataclass
class ImportJob:
    """The import of one file: what the user asked for, and what has been noted so far."""

    file: str
    stem: str
    problems: Problems
    given: ParsedHeading = _NO_ROLL  # what the user gave as `--roll`
    several: bool = False  # whether the file holds more than one table
    tracker: CellTracker = field(default_factory=CellTracker)
    sheet: str = ""  # the one being read, where there are several
    needs: tuple[str, ...] = ()
    converted: bool = False  # false for one of our own files
    unrolled: list[Text] = field(default_factory=list)  # the first cell of each skipped table
    could_look_up: bool = False  # whether a skipped table could be read as one that is looked up
    separator: str = ""  # what ends a cell in the grid that is being read
    names: set[str] = field(default_factory=set)  # of all tables so far
    further_tables: dict[str, TableDraft] = field(default_factory=dict)  # made for rows to roll on

    @property
    def roll(self) -> str:
        """The dice that the user gave, if any."""
        return self.given.dice

    @property
    def looked_up(self) -> bool:
        return self.roll.lower() == "none"

    @property
    def tests_each_row(self) -> bool:
        return self.roll.lower() == "each"

    def name_tables(self, choices: list[list[str]]) -> list[str]:
        """Return a name for each of the file's own tables, from its list of possible names."""
        names = unique_names(choices)
        self.names.update(names)
        return names

    def add_table(self, words: str, draft: TableDraft) -> str:
        """Add a table that the file only implies, such as a choice in a cell. Return its name."""
        for name in numbered_names(slug(words)):
            known = self.further_tables.get(name)
            if known and draft.rows and known.rows == draft.rows:
                break
            if name not in self.names:
                self.names.add(name)
                self.further_tables[name] = draft
                break
        return name

    def check_rows(self, rows: int) -> None:
        """Refuse a file that has more `rows` than can be read in good time."""
        if rows > _MOST_ROWS:
            raise fault(Place(self.file), f"the file has over {_MOST_ROWS:,} rows; split it")

    def note(self, where: object, wrong: str, *mends: Mend) -> None:
        """Add a note for the user. It names the sheet that is being read, if there are several."""
        sheet = f"in the sheet {shown(self.sheet)}, " if self.sheet else ""
        self.problems.note(where, framed(sheet, Message(wrong, *mends)))

    def note_unused_cells(self) -> None:
        """Turn all that the tracker has collected into notes."""
        for where, message in self.tracker.close():
            self.note(where, message)


def sheet_skipped_in(note: Problem) -> str:
    """Return the sheet whose cells the note says were skipped, or "" for any other note."""
    found = re.match(r"in the sheet `(.+?)`, skipped ", note.message)
    return found[1] if found else ""


def slug(words: str) -> str:
    """Return `words` as a name in lower case with hyphens.

    One that looks like dice gets `-table` added, as `$(d6)` could never mean the table.
    """
    name = "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", words.lower())))[:80].strip("-")
    return f"{name}-table" if re.fullmatch(r"\d*d\d+([-x]\d+)?|\d+", name) else name


def unique_names(choices: list[list[str]]) -> list[str]:
    """Return a different name for each table, from its list of choices.

    A table takes the first of its two best choices that no other wants, or else a numbered name.
    """
    slugs = [[name for name in map(slug, names) if name] or ["table"] for names in choices]
    wanted: dict[str, int] = {}
    for names in slugs:
        for name in set(names):
            wanted[name] = wanted.get(name, 0) + 1
    taken: dict[str, int] = {}
    for names in slugs:
        alone = [name for name in names[:2] if wanted[name] == 1]
        name = base = (alone or names)[0]
        while name in taken:
            taken[base] += 1
            name = f"{base}-{taken[base]}"
        taken[name] = 1
    return list(taken)
