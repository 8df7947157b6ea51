"""Checks what a user gave for declared inputs, and turns it into values."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, cast

from playaid.errors import Problem, Problems, fault
from playaid.files.read.grids.cell_grid import summarised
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
from playaid.files.read.map_files import read_map_input
from playaid.maps.model.spec import ChangesSpec
from playaid.mends import Advice, Message
from playaid.messages import for_unknown_key, shown
from playaid.model import limits
from playaid.model.aids import Aid
from playaid.model.game import Game
from playaid.model.input_types import BLANKS, CardsInput, MapChangesInput, MapInput, NumberInput
from playaid.model.inputs import Input
from playaid.model.people import OWN
from playaid.model.recipes import Recipe
from playaid.model.rolls.dice import DiceError, parse_dice
from playaid.model.validation import validate
from playaid.model.values import Record, Value, as_users, find_name
from playaid.positions import Place, Text, place_of
from playaid.rules.rollers import RollPath, Seeded

# Turns a path as typed in a pack into a file, or refuses it.
Locate = Callable[[str], Path]


def _no_files(name: str) -> Path:
    raise fault(name, f"only a pack can name a file such as {shown(name)}; type the rows here")


@dataclass
class InputBinder:
    """Checks what was given against declared inputs, and adds each mistake to `problems`."""

    game: Game
    problems: Problems
    locate: Locate = _no_files
    for_defaults: bool = False  # the values are the game's defaults, not the user's input
    seed: str = ""  # for a count that is given as dice

    def bind(
        self,
        declared: Mapping[str, Input],
        given: Mapping[str, Any],
        where: Place,
        other_keys: Iterable[str] = (),
    ) -> Record:
        """Return each input's value, or else its default, under its name in formulas.

        `other_keys` are the keys that may be suggested for an unknown one, besides the inputs.
        """
        typed = {}
        for key, data in given.items():
            if (name := find_name(key, declared)) is None:
                mends = for_unknown_key(key, [*declared, *other_keys])
                self.problems.add(
                    place_of(key, where), f"unknown key {shown(key)}", *mends, key=key
                )
            elif name in typed:
                self.problems.add(place_of(key, where), f"`{name}` is given twice; keep one")
            else:
                typed[name] = data
        bound = Record()
        for name, one in declared.items():
            bound[one.name_in_formulas(name)] = None
            start = len(self.problems)
            with self.problems.gather(key=name):
                bound[one.name_in_formulas(name)] = self._one(name, one, typed.get(name), where)
            for at, (place, message) in enumerate(self.problems[start:], start):
                self.problems[at] = Problem(place, Message(message, key=name))
        return bound

    def options(self, given: Mapping[str, Any], where: Place) -> Record:
        """Return a value for each of the game's options. With no default, take its first choice."""
        chosen = self.bind(self.game.options, given, where)
        for name, option in self.game.options.items():
            if chosen[key := option.name_in_formulas(name)] is None and option.default is None:
                with self.problems.gather():
                    chosen[key] = next(iter(option.kind.domain(self.game) or []), None)
        return chosen

    def _one(self, name: str, declared: Input, data: Any, where: Place) -> Value:
        where = place_of(data, where)
        if data is None or data == "" or (not declared.kind.is_prose and data in BLANKS):
            if declared.required:
                raise fault(where, f"`{name}` is missing here; fill it in")
            if declared.default is None:
                return () if declared.many or declared.takes_rows else None
            # A game's defaults may not name files.
            plain = declared.model_copy(update={"default": None})
            binder = InputBinder(self.game, self.problems, for_defaults=True)
            return binder._one(name, plain, declared.default, where)
        if declared.columns:
            return self._roster(name, declared, RowSource.of(data), where)
        if declared.takes_rows:
            return self._cards(declared, RowSource.of(data), where)
        if declared.many:
            return tuple(self._each(name, declared, data, where))
        return self._scalar(name, declared, data, where)

    def _each(self, name: str, declared: Input, data: Any, where: Place) -> Iterable[Value]:
        if isinstance(data, str) and not declared.kind.is_prose:
            data = [Text(word.strip(), where) for word in data.strip("[]").split(",")]
        for item in data if isinstance(data, list) else [data]:
            with self.problems.gather():
                yield self._scalar(name, declared, item, place_of(item, where))

    def _scalar(self, name: str, declared: Input, data: Any, where: Place) -> Value:
        if isinstance(declared.kind, MapInput):
            data = read_map_input(data, self.locate, self.problems)
        if isinstance(declared.kind, MapChangesInput):
            validate(ChangesSpec, data, where)
        if name == "count" and isinstance(declared.kind, NumberInput):
            data = self._rolled(data, name)
        value = declared.kind.read(name, data, self.game, where)
        if declared.kind.is_reference:
            return Text(value, where)
        return value if self.for_defaults else as_users(value)

    def _rolled(self, count: Any, name: object) -> Any:
        """Return a count that is given as dice as their total, and any other as it is."""
        try:
            dice = parse_dice(count) if self.seed and isinstance(count, str) else None
        except DiceError as error:
            raise fault(count, str(error)) from None
        if not dice:
            return count
        ((total, _),) = Seeded(self.seed).roll(dice, RollPath().below(name))
        return Text(str(max(0, total)), place_of(count))

    def _with_copies_rolled(self, row: ListRow) -> ListRow:
        if not (header := find_name("copies", row)):
            return row
        copies = self._rolled(row[header], next(iter(row.values())))
        return row if copies is row[header] else make_row(row | {header: copies}, row)

    def with_other_columns(self, declared: Input, data: Any) -> Input:
        """Return the declaration of a list with the columns that `data` has besides."""
        source, rows = RowSource.of(data), []
        unheard = Problems()  # binding the list reads it again, and reports then
        with unheard.gather():
            if _is_file(source, declared.columns):
                names = [source.data] if isinstance(source.data, str) else source.data
                paths = list_files(names, self.locate, unheard)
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
        prepared = partial(with_translations, translation=self.game.translation)
        if _is_file(source, columns):
            paths = list_files(
                [data] if isinstance(data, str) else data, self.locate, self.problems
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
        binder = replace(self, problems=Problems())
        bound = [
            replace(binder, seed=self.seed and f"{self.seed}/{name}/{n}").bind(
                columns, row, place_of(row, where)
            )
            for n, row in enumerate(rows)
        ]
        self.problems += _by_column(binder.problems, columns, len(rows))
        self.problems.notes += binder.problems.notes
        # Other rows typed in a pack, such as changes to a rolled squad, are sparse on purpose.
        if name == "from" or _is_file(source, columns):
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
    omit = Advice("list it under `omit`", when="if this column means something else")
    for key, problems in alike.items():
        is_optional = key in columns and not columns[key].required
        yield from summarised(problems, rows, *[omit] * is_optional)


def _is_file(source: RowSource, columns: Mapping[str, Input] | None) -> bool:
    if names_files(source.data):
        return True
    return isinstance(source.data, str) and names_file(source.data, columns)


def bind_defaults(game: Game, problems: Problems) -> None:
    """Check the default of each input that the game declares, and store its value in the game."""
    owners: list[Recipe | Aid] = [*game.rules.values(), *game.records.values(), *game.aids.values()]
    waiting: list[Mapping[str, Input]] = [game.options, *(owner.inputs for owner in owners)]
    while waiting:
        for name, declared in waiting.pop().items():
            waiting.append(declared.columns)
            if declared.default is not None:
                bound = InputBinder(game, problems).bind({name: declared}, {}, declared.place)
                (game.defaults[id(declared)],) = bound.values()
    for aid in game.aids.values():
        if aid.options:
            InputBinder(game, problems).bind(game.options, aid.options, aid.place)
