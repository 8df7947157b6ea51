"""What every importer fills in: drafts of tables, and notes for the user."""

import re
from dataclasses import dataclass, field

from playaid.errors import Problems, fault
from playaid.files.importers.cell_tracker import CellTracker
from playaid.files.importers.headings import ParsedHeading
from playaid.mends import Mend, Message, framed
from playaid.messages import shown
from playaid.model.values import numbered_names
from playaid.positions import Place, Text

_MOST_ROWS = 25_000
_NO_ROLL = ParsedHeading("")


@dataclass
class TableDraft:
    """A table as found. Its rows are keyed by `keys`, or have `weights`, or even chances."""

    place: Place
    title: str = ""
    names: list[str] = field(default_factory=list)  # what it might be called, best first
    about: str = ""
    roll: Text | None = None
    modifier: str = ""
    upper_bounds: bool = False  # whether each key is only the highest roll of its row
    columns: list[Text] = field(default_factory=list)
    rows: list[list[Text]] = field(default_factory=list)
    keys: list[Text] = field(default_factory=list)
    weights: list[int] = field(default_factory=list)
    heading: Text | None = None  # where its dice were named
    context: list[Text] = field(default_factory=list)  # the text above it
    anchor: str = ""  # what links call it
    extends: bool = False  # whether its rows are added to the game's table of its name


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
        if rows > _MOST_ROWS:
            raise fault(Place(self.file), f"the file has over {_MOST_ROWS:,} rows; split it")

    def note(self, where: object, wrong: str, *mends: Mend) -> None:
        sheet = f"in the sheet {shown(self.sheet)}, " if self.sheet else ""
        self.problems.note(where, framed(sheet, Message(wrong, *mends)))

    def note_unused_cells(self) -> None:
        """Turns all that the tracker has collected into notes."""
        for where, message in self.tracker.close():
            self.note(where, message)


def slug(words: str) -> str:
    """A table's name. One that read as dice could never be referred to."""
    name = "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", words.lower())))[:80].strip("-")
    return f"{name}-table" if re.fullmatch(r"\d*d\d+([-x]\d+)?|\d+", name) else name


def unique_names(choices: list[list[str]]) -> list[str]:
    """For each table, the first of its choices that no other table has. Failing that, a number."""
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
