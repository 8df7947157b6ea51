"""A table's YAML, and the checked `Table` that is made from it and rolled on."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Annotated, Any

from pydantic import Field

from playaid.errors import Problems, fault
from playaid.mends import Advice, Example, GiveOption, Mend, SetKey
from playaid.messages import shown, suggestion
from playaid.model import limits
from playaid.model.rolls import coverage
from playaid.model.rolls.coverage import RowRange
from playaid.model.rolls.dice import Dice, DiceError, parse_dice, require_dice
from playaid.model.rolls.ranges import RollRange, looks_like_date, parse_spans
from playaid.model.text.cell_text import JoinedLeft
from playaid.model.validation import Data, Model, Source, Words
from playaid.model.values import Record, TypedFlag, Value, find_name, fold, titled, to_cell
from playaid.positions import Place, Text, place_of, with_null_words

_LIKE_A_RANGE = re.compile(r"\d+(?: ?[-–] ?| \w+ )\d+")
CERTAIN = 360_360_000  # the weight of a row that is tested alone and always comes up
_CHANCE = re.compile(r"(\d{1,3}(?:[.,]\d{1,2})?) ?(?:%|(?:/|[ -]in[ -]) ?([1-9]\d{0,3}))")
FIRST_REVISION = 1
Revision = Annotated[int, Field(ge=FIRST_REVISION, le=999)]


def _share(chance: str) -> int | None:
    """Return a chance such as `40%` or `1 in 6` as a part of CERTAIN, or None if it is not one."""
    if not (found := _CHANCE.fullmatch(chance)):
        return None
    share = Fraction(found[1].replace(",", ".")) / int(found[2] or 100) * CERTAIN
    return int(share) if share <= CERTAIN and share.denominator == 1 else None


class TableSpec(Model):
    """Rows keyed by roll or by name, or listed with even chances."""

    title: Words = ""
    """The title that prints over the table."""
    about: Words = ""
    """A note that prints under the table."""
    source: Source = "rule"
    """Where the table comes from. Pages mark a ruling with ‡ and house content with †."""
    roll: Words = ""
    """The dice. By default, the one ordinary die that fits the rows. Write `none` for a table that
    is only looked up, or whose keys only look like rolls, such as 30-06."""
    modifier: Words = ""
    """`true`, or a note of what is added to the roll. Rows may then lie beyond the dice, and a roll
    past either end takes the end row."""
    columns: list[Words] = []
    """Names for a row's values. A row is then a list, or a mapping by column."""
    heads: dict[Words, list[Words]] = {}
    """For each column named here, the heads that print over it, from the top down. Neighbours share
    the upper ones. A spreadsheet's merged heads give these."""
    defaults: dict[Words, Data] = {}
    """For each column named here, the value in rows that leave it out."""
    weight: Words = ""
    """The column that says how likely each listed or named row is."""
    minor: bool = False
    """Whether its rows are details, which are not worth drawing again when another aid's re-roll
    comes by the same one."""
    rows: Data = None
    """A mapping from rolls or names to results, or a list of equally likely results. With `roll`, a
    list has one result for each total."""
    revisions: dict[Revision, Data] = {}
    """Further listed rows, under the number of the revision that added them. Only a pack with that
    `revision` or a later one has them, so stored packs roll as they did."""
    weights: dict[Words, int] = {}
    """In place of rows: each result, and how likely it is."""
    bag: dict[Words, int] = {}
    """In place of rows: each thing, and how many there are to draw. An empty bag is refilled."""
    chances: dict[Words, Words] = {}
    """In place of rows: each result with a chance, such as 40% or 1 in 6, that is tested alone."""

    @property
    def weighted(self) -> dict[str, int]:
        return self.weights or self.bag or {r: _share(c) or 0 for r, c in self.chances.items()}

    @property
    def modified(self) -> bool:
        return fold(self.modifier) not in ("", "false", "no")


@dataclass(frozen=True)
class TableRow:
    """One row: its key, its result and where it was typed."""

    key: str  # as typed; a listed row has its number
    value: Value  # a Record where the table has columns
    place: Place
    weight: int = 1  # where there are no dice
    revision: int = FIRST_REVISION
    joined: tuple[str, ...] = ()  # In a spreadsheet, these columns were merged with the one before.


@dataclass(frozen=True, eq=False)
class Table:
    """A checked table, which can be rolled on or looked up."""

    name: str
    spec: TableSpec
    rows: list[TableRow]
    dice: Dice | None = None
    claims: list[RowRange] = field(default_factory=list)  # sorted; only for rows keyed by number
    names: dict[str, int] = field(default_factory=dict)  # folded; only for rows keyed by name

    @property
    def title(self) -> str:
        return self.spec.title or titled(self.name)

    @property
    def rolled(self) -> bool:
        """Whether the table can be rolled on, and not only looked up."""
        return bool(self.dice or self.spec.weight or not (self.claims or self.names))

    def is_added(self, row: TableRow) -> bool:
        """Return whether the row comes from a file that extends the table."""
        return row.place.file != place_of(self.spec).file

    def at_revision(self, revision: int) -> "Table":
        """Return the table without the rows of later revisions. The others keep their indexes."""
        if not self.rows or self.rows[-1].revision <= revision:
            return self
        return replace(self, rows=[row for row in self.rows if row.revision <= revision])

    def row_at(self, total: int) -> int:
        """Return the index of the row for a roll. A roll past either end gives the end row."""
        after = bisect_right(self.claims, total, key=lambda row_range: row_range.span.low)
        return self.claims[max(after - 1, 0)].row


def make_table(name: str, spec: TableSpec, problems: Problems) -> Table:
    """Make a table and check it, apart from other tables.

    It can be rolled on only if no problem was added.
    """
    entries = _entries(name, spec, problems)
    _check_columns(spec, problems)
    if wrong := [chance for chance in spec.chances.values() if _share(chance) is None]:
        mend = "write one of up to 100%, like `40%` or `1 in 6`"
        problems.add(wrong[0], f"{shown(wrong[0])} is not a chance; {mend}")
        return Table(name, spec, [])
    rows = [_row(spec, key, cells, problems) for key, cells in entries]
    rows += _revised_rows(spec, len(rows), problems)
    if spec.weighted:
        rows = [replace(r, weight=w) for r, w in zip(rows, spec.weighted.values(), strict=True)]
    if not spec.columns and any(type(row.value) is int for row in rows):
        # Beside numbers, `true` is a word and does not count as 1.
        rows = [replace(r, value=str(r.value)) if type(r.value) is TypedFlag else r for r in rows]
    if not rows:
        return Table(name, spec, rows)
    if _keyed_by_roll(spec, rows):
        return _ranged(name, spec, rows, problems)
    if min(row.weight for row in rows) < 0 or not any(row.weight for row in rows):
        problems.add(name, "weights must be 0 or more, and one at least must be above 0")
    return (
        _named(name, spec, rows, problems)
        if isinstance(spec.rows, dict)
        else Table(name, spec, rows)
    )


def _entries(name: str, spec: TableSpec, problems: Problems) -> list[tuple[str, Any]]:
    """Return each row's key and cells, however the rows were written."""
    ways = [key for key in ("chances", "bag", "weights") if getattr(spec, key)]
    if ways and (spec.rows or spec.columns or spec.roll or ways[1:]):
        key = ways[0]
        problems.add(name, f"`{key}` stands in place of `rows`, `columns` and `roll`; keep one way")
    rows = list(spec.weighted) or with_null_words(spec.rows)
    if isinstance(rows, dict) and rows:
        return list(rows.items())
    if isinstance(rows, list) and rows:
        fallback = place_of(rows, spec.place)
        numbered = zip(listed_row_numbers(_totals(spec.roll), len(rows)), rows, strict=True)
        return [(Text(str(n), place_of(row, fallback)), row) for n, row in numbered]
    problems.add(name, f"table {shown(name)} has no rows; add `rows`", Example("1-3: Rain"))
    return []


def _revised_rows(spec: TableSpec, before: int, problems: Problems) -> list[TableRow]:
    """Return the rows under `revisions`, oldest first and numbered on from the `before` others."""
    rows: list[TableRow] = []
    for revision, listed in sorted(spec.revisions.items()):
        if spec.roll or not (isinstance(spec.rows, list) and isinstance(listed, list)):
            where = place_of(listed, spec.place)
            problems.add(where, "`revisions` adds a list of rows to a list with no `roll`")
            continue
        for cells in with_null_words(listed):
            key = Text(str(before + len(rows) + 1), place_of(cells, place_of(listed)))
            rows.append(replace(_row(spec, key, cells, problems), revision=revision))
    return rows


def listed_row_numbers(totals: Sequence[int], count: int) -> Sequence[int]:
    """Return the keys of `count` listed rows: the totals of their dice if there is one for each
    row, or else 1 to `count`.
    """
    return totals if len(totals) == count else range(1, count + 1)


def _totals(roll: str) -> Sequence[int]:
    with suppress(DiceError):
        if dice := parse_dice(roll):
            return dice.totals()
    return ()


def _check_columns(spec: TableSpec, problems: Problems) -> None:
    seen = set()
    for column in spec.columns:
        if fold(column) in seen:
            problems.add(column, f"there are two columns called {shown(column)}; rename one")
        seen.add(fold(column))
    for column in [*spec.defaults, *spec.heads, *filter(None, [spec.weight])]:
        if column not in spec.columns:
            problems.add(column, f"no column {shown(column)}", suggestion(column, spec.columns))


def _row(spec: TableSpec, key: str, cells: Any, problems: Problems) -> TableRow:
    place = place_of(key, spec.place)
    if cells is None or (isinstance(cells, str) and not cells.strip()):
        problems.add(place, f"row {shown(key)} has an empty result; write one, such as `Nothing`")
        return TableRow(key, "", place)
    if not spec.columns:
        if not isinstance(cells, str):
            problems.add(
                place,
                f"row {shown(key)} has several values; name them with `columns`, or, if it is "
                "text with a colon or brackets in it, put it in quotes",
            )
        return TableRow(key, to_cell(cells), place)
    record = _record(spec, place, cells, problems)
    weight = record.get(spec.weight, 1)
    if not isinstance(weight, int):
        problems.add(place, f"the weight {shown(weight)} must be a whole number")
        weight = 1
    typed = zip(spec.columns, cells if isinstance(cells, list) else (), strict=False)
    joined = tuple(column for column, cell in typed if isinstance(cell, JoinedLeft))
    return TableRow(key, record, place, weight, joined=joined)


def _record(spec: TableSpec, place: Place, cells: Any, problems: Problems) -> Record:
    given, cells = dict(spec.defaults), with_null_words(cells)
    if isinstance(cells, dict):
        for key, cell in cells.items():
            if (column := find_name(key, spec.columns)) is None:
                problems.add(key, f"no column {shown(key)}", suggestion(key, spec.columns))
            given[column or key] = cell
    else:
        cells = cells if isinstance(cells, list) else [cells]
        given.update(zip(spec.columns, cells, strict=False))
        if len(cells) > len(spec.columns):
            problems.add(
                place,
                f"this row has {len(cells)} values for {len(spec.columns)} columns; "
                "put text that holds a comma in quotes",
            )
    if missing := [column for column in spec.columns if column not in given]:
        problems.add(place, f'this row lacks {shown(missing[0])}; add it, or "" for nothing')
    return Record({column: to_cell(given.get(column)) for column in spec.columns})


def _keyed_by_roll(spec: TableSpec, rows: list[TableRow]) -> bool:
    """Return whether the rows' keys are rolls, and not names."""
    if spec.roll and fold(spec.roll) != "none":
        return True
    if not isinstance(spec.rows, dict):
        return False
    # Rolls that were taken for names would quietly get even chances.
    if not spec.roll and any(_LIKE_A_RANGE.fullmatch(row.key) for row in rows):
        return True
    return _mostly_numbered(rows)


def _mostly_numbered(rows: list[TableRow]) -> bool:
    numbered = sum(bool(parse_spans(row.key) or looks_like_date(row.key)) for row in rows)
    return numbered * 2 > len(rows)


def _named(name: str, spec: TableSpec, rows: list[TableRow], problems: Problems) -> Table:
    names: dict[str, int] = {}
    for index, row in enumerate(rows):
        if names.setdefault(fold(row.key), index) != index:
            problems.add(row.place, f"there are two rows called {shown(row.key)}; rename one")
    if spec.columns:
        rows = [replace(r, value=Record({"key": r.key} | _cells(r))) for r in rows]
    return Table(name, spec, rows, names=names)


def _cells(row: TableRow) -> dict[str, Value]:
    return row.value if isinstance(row.value, dict) else {}


def _ranged(name: str, spec: TableSpec, rows: list[TableRow], problems: Problems) -> Table:
    """Make a table that is keyed by roll, and report gaps, overlaps and unreachable rows."""
    before = len(problems)
    row_ranges = _row_ranges(spec, rows, problems)
    all_read = len(problems) == before
    if spec.weight:
        problems.add(spec.weight, "rows keyed by roll take their chances from it; remove `weight`")
    if not row_ranges:
        return Table(name, spec, rows)
    coverage.check_overlaps(row_ranges, problems)
    dice = None
    if not all_read and not spec.roll:
        return Table(name, spec, rows, dice, row_ranges)
    with problems.gather():
        dice = _dice(name, spec, row_ranges)
        if dice and all_read:
            coverage.check_not_bounds(row_ranges, dice.totals())
        if dice and not spec.modified:
            coverage.check_reach(row_ranges, dice, problems)
        if all_read:
            coverage.check_gaps(row_ranges, dice, spec.modified, problems)
    return Table(name, spec, rows, dice, row_ranges)


def _row_ranges(spec: TableSpec, rows: list[TableRow], problems: Problems) -> list[RowRange]:
    for row in rows:
        spans = parse_spans(row.key)
        if spans is None and looks_like_date(row.key):
            problems.add(row.place, f"{shown(row.key)} is not a roll: {coverage.TURNED_TO_DATE}")
        elif spans is None:
            mends: list[Mend] = [Advice("write it like `3`, `2-5`, `4 or less` or `10+`")]
            if not spec.roll and not _mostly_numbered(rows):
                mends.append(SetKey(("roll",), "none", when="if the rows are keyed by name"))
            problems.add(row.place, f"{shown(row.key)} is not a roll", *mends)
    row_ranges = coverage.row_ranges_of([row.key for row in rows])
    for row_range in row_ranges:
        if row_range.span.low > row_range.span.high:
            mended = RollRange(row_range.span.high, row_range.span.low)
            problems.add(row_range.key, f"{shown(row_range.key)} runs backwards; write `{mended}`")
    return sorted(
        row_range for row_range in row_ranges if row_range.span.low <= row_range.span.high
    )


def _dice(name: str, spec: TableSpec, row_ranges: list[RowRange]) -> Dice | None:
    """Return the dice that `roll` names, or else the one ordinary die that fits the rows."""
    if fold(spec.roll) == "none":
        return None
    if not spec.roll:
        fitting = coverage.ordinary_dice(row_ranges)
        if len(fitting) == 1:
            return fitting[0]
        if not fitting and 0 < row_ranges[-1].span.high <= limits.SIDES:
            coverage.check_not_bounds(row_ranges, range(1, row_ranges[-1].span.high + 1))
        could_be = " or ".join(dice.text for dice in fitting[:4])
        cause = f"could be rolled on {could_be}" if fitting else "fits no ordinary die"
        raise fault(
            name,
            f"table {shown(name)} {cause}",
            Advice("say which dice"),
            Example("roll: 2d6"),
            SetKey(("roll",), "none", when="if it is only looked up"),
            Advice("write the dice above the rolls", when="in a spreadsheet or notes"),
            GiveOption("import", "roll"),
        )
    try:
        return coverage.as_read(require_dice(spec.roll), row_ranges)
    except DiceError as error:
        raise fault(spec.roll, str(error)) from None
