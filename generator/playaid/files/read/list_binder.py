"""Checks a roster or a list of cards that a user gave for an input, typed or in files."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, cast

from playaid.errors import Problem, Problems, fault
from playaid.files.read.grids.cell_grid import summarised
from playaid.files.read.input_binder import InputBinder
from playaid.files.read.lists.card_lists import CARD_COLUMNS, CardList
from playaid.files.read.lists.listings import refuse_sheet
from playaid.files.read.lists.rosters import (
    identify,
    names_file,
    note_blank_ratings,
    note_nulls,
    read_rows,
    rows_for,
    with_other_columns,
    with_own_cells,
)
from playaid.files.read.lists.row_changes import edited_rows, with_pictures, with_translations
from playaid.files.read.lists.row_files import list_files, names_files, typed_rows
from playaid.files.read.lists.row_sources import RowSource
from playaid.files.read.lists.selection import ListRow, headers_of, make_row
from playaid.mends import EditorAdvice
from playaid.model import limits
from playaid.model.input_types import CardsInput
from playaid.model.inputs import Input
from playaid.model.people import OWN
from playaid.model.values import Record, find_name
from playaid.positions import Place, place_of


class ListBinder:
    """Binds the inputs that take rows, on behalf of an `InputBinder`."""

    def __init__(self, binder: InputBinder) -> None:
        self.binder, self.problems = binder, binder.problems

    def bind(self, name: str, declared: Input, data: Any, where: Place) -> tuple[Record, ...]:
        """Return a record for each row of `data`."""
        if declared.columns:
            return self._roster(name, declared, RowSource.of(data), where)
        return self._cards(declared, RowSource.of(data), where)

    def _with_copies_rolled(self, row: ListRow) -> ListRow:
        if not (header := find_name("copies", row)):
            return row
        copies = self.binder.rolled(row[header], next(iter(row.values())))
        return row if copies is row[header] else make_row(row | {header: copies}, row)

    def with_other_columns(self, declared: Input, data: Any) -> Input:
        """Return the declaration of a list with the columns that `data` has besides."""
        source, rows = RowSource.of(data), []
        unheard = Problems()  # binding the list reads it again, and reports then
        with unheard.gather():
            if _is_file(source, declared.columns):
                names = [source.data] if isinstance(source.data, str) else source.data
                paths = list_files(names, self.binder.locate, unheard)
                rows = rows_for(paths, source.place, declared, source.selection, unheard)
            else:
                rows = typed_rows(source.data, declared.columns, source.place)
            rows = source.selection.apply(rows, unheard)
        return with_other_columns(declared, headers_of(rows))

    def _rows(self, source: RowSource, declared: Input | None) -> list[ListRow]:
        columns = declared.columns if declared else None
        if source.selection.show and not (declared and declared.takes_show):
            raise fault(source.selection.show[0], "`show` goes with a party or a force; remove it")
        data, selection = source.data, source.selection
        prepared = partial(with_translations, translation=self.binder.game.translation)
        if _is_file(source, columns):
            paths = list_files(
                [data] if isinstance(data, str) else data, self.binder.locate, self.problems
            )
            rows = read_rows(
                paths, source.place, declared, CARD_COLUMNS, self.problems, selection, prepared
            )
        else:
            refuse_sheet(selection, "these rows are typed in the pack")
            selection.refuse_header("these rows are typed in the pack")
            typed = typed_rows(data, columns, source.place)
            note_nulls(typed, columns or {}, self.problems)
            rows = selection.apply(prepared(typed), self.problems)
            if declared and (declared.people == "party" or selection.show):
                rows = with_own_cells(rows, declared, selection, self.problems, typed=True)
        if len(rows) > limits.ITEMS:
            raise fault(data, f"there are over {limits.ITEMS:,} rows here; split them over packs")
        return rows

    def _roster(
        self, name: str, declared: Input, source: RowSource, where: Place
    ) -> tuple[Record, ...]:
        for title in source.selection.pictures:
            raise fault(title, "`pictures` goes with a list of cards; remove it")
        # Next week's roster is written row for row, so its rows must be those of one file.
        for word in [*source.selection.only, *source.selection.sort]:
            wrong = "`only` and `sort` go with a list of cards or a bestiary"
            raise fault(word, f"{wrong}; choose and order a roster's rows in its file")
        if names_files(source.data):
            raise fault(where, "a roster is one file; name one, with no brackets round it")
        rows, columns = self._rows(source, declared), declared.columns
        own = [row.pop(OWN, {}) for row in rows]
        binder = replace(self.binder, problems=Problems())
        bound = [
            replace(binder, seed=self.binder.seed and f"{self.binder.seed}/{name}/{n}").bind(
                columns, row, place_of(row, where)
            )
            for n, row in enumerate(rows)
        ]
        self.problems.extend(_by_column(binder.problems, columns, len(rows)))
        self.problems.notes += binder.problems.notes
        # Other rows typed in a pack, such as changes to a rolled squad, are sparse on purpose.
        # A game's default rows are not the pack's to fill in, and it may not even use them.
        if not self.binder.for_defaults and (name == "from" or _is_file(source, columns)):
            note_blank_ratings(rows, bound, columns, self.problems)
        identify(bound, own, declared, source.selection)
        return tuple(bound)

    def _cards(self, declared: Input, source: RowSource, where: Place) -> tuple[Record, ...]:
        rows, typed = self._rows(source, None), not _is_file(source, None)
        rows = [self._with_copies_rolled(row) for row in rows]
        own = cast(CardsInput, declared.kind).own_columns
        if source.selection.pictures:
            plain = CardList(rows, source.selection, Problems(), typed, (), own)
            rows = with_pictures(plain, self.problems)
        unedited = rows
        if source.edits:
            # This first reading's notes are dropped, as the second gives them again.
            rows = edited_rows(
                CardList(rows, source.selection, Problems(), typed, (), own),
                source.edits,
                self.problems,
            )
        cards = CardList(
            rows, source.selection, self.problems, typed, source.designed, own, unedited
        ).cards()
        if not cards and not self.problems:
            raise fault(where, "there are no cards here; add a row for each under the header")
        return cards


def _by_column(found: Problems, columns: Mapping[str, Input], rows: int) -> Iterator[Problem]:
    """Yield the problems of a roster's cells, with one for any column that is wrong throughout."""
    alike: dict[str, list[Problem]] = {}
    for problem in found:
        alike.setdefault(problem.key or problem.message, []).append(problem)
    omit = EditorAdvice("list it under `omit`", when="if this column means something else")
    for key, problems in alike.items():
        is_optional = key in columns and not columns[key].required
        yield from summarised(problems, rows, *[omit] * is_optional)


def _is_file(source: RowSource, columns: Mapping[str, Input] | None) -> bool:
    if names_files(source.data):
        return True
    return isinstance(source.data, str) and names_file(source.data, columns)
