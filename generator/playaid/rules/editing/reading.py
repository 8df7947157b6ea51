"""Reads what was typed for a field as the kind of value that the field holds."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from playaid.errors import PlayaidError, fault
from playaid.mends import Advice
from playaid.messages import shown, suggestion
from playaid.model.game import Game
from playaid.model.inputs import Input
from playaid.model.tables import Table, TableRow
from playaid.model.values import Record, Signed, TypedFlag, Value, as_users, fold, is_flag, to_value
from playaid.positions import Place, Text
from playaid.rules.editing.addresses import Field, fields_in
from playaid.rules.editing.finding import WHOLE, Source, name_of
from playaid.rules.formulas.operations import show
from playaid.rules.running.interpreter import behaviour_of

_FLAG, _NUMBER = Input.model_construct(type="flag"), Input.model_construct(type="number")
_CHANCE = re.compile(r"([0-9]{1,9}(?:\.[0-9]{1,9})?)(?: ?(%)|/([1-9][0-9]{0,9}))?")


@dataclass
class FieldReader:
    game: Game
    expand: Callable[[Value], Value]  # makes the inline rolls of a table's row

    def read(self, field: Field, source: Source, data: Value, place: Place) -> Value:
        """Convert `data` to the field's kind of value, or else raise an error at `place`."""
        value = self._read(field, source, data, place)
        return value if isinstance(value, Record) else as_users(value)

    def _read(self, field: Field, source: Source, data: Value, place: Place) -> Value:
        name, old = name_of(field), field.value
        if isinstance(old, tuple):
            return self._list(field, source, data, place)
        if data is None or data == "":
            if not isinstance(old, str | None):
                raise fault(place, f"`{name}` cannot be blank; give it a value")
            return ""
        if not isinstance(data, str):
            mend = "if it has a colon or brackets in it, put it in quotes"
            raise fault(place, f"`{name}` needs one value; {mend}")
        if isinstance(old, Record):
            return self._row(field, data, place)
        if source.declared and not source.declared.takes_anything and not source.declared.aid:
            return source.declared.kind.read(name, data, self.game, place)
        if declared := self._declared(name, old):
            return self._by_any(declared, name, data, place)
        return self._like(name, old, source, data, place)

    def _list(self, field: Field, source: Source, data: Value, place: Place) -> Value:
        """Read the data as the members of a list, each of the same kind as its first."""
        name, first = name_of(field), next(iter(field.value), None)
        if isinstance(first, Record):
            inner = next(fields_in(Field((), first)), Field(("name",), None)).name
            mend = f"name one of its {len(field.value)} and a field, as in `{name}.1.{inner}`"
            raise fault(place, f"`{name}` is a list; {mend}")
        members = data if isinstance(data, list) else [data] if data else []
        if first is None and not all(isinstance(one, str) for one in members):
            return to_value(members)
        return tuple(self.read(field._replace(value=first), source, one, place) for one in members)

    def _declared(self, name: str, old: Value) -> list[Input]:
        """Return the game's inputs of this name that accept the old value. They give the limits."""
        return [
            one
            for aid in self.game.aids.values()
            for key, one in _declarations(aid.inputs)
            if fold(key) == fold(name) and one.kind.is_rating and not one.many
            if old is None or one.kind.bound(self.game)(old)
        ]

    def _by_any(self, declared: list[Input], name: str, text: str, place: Place) -> Value:
        """Read the text as the first of these inputs that accepts it."""
        errors = []
        for one in declared:
            try:
                return one.kind.read(name, text, self.game, place)
            except PlayaidError as error:
                errors.append(error)
        raise errors[0]

    def _like(self, name: str, old: Value, source: Source, text: str, place: Place) -> Value:
        """Read the text as a value of the same type as `old`, for a field that nothing declares."""
        if is_flag(old):
            flag = _FLAG.kind.read(name, text, self.game, place)
            return TypedFlag(flag) if isinstance(old, TypedFlag) else flag
        if isinstance(old, Fraction):
            if not (found := _CHANCE.fullmatch(text)):
                raise fault(place, f"`{name}` needs a fraction or a percentage, not {shown(text)}")
            return type(old)(Fraction(found[1]) / (100 if found[2] else int(found[3] or 1)))
        if isinstance(old, Table):
            return self.game.tables.need(text, place)
        if any(isinstance(cell, str) and fold(cell) == fold(text) for cell in self._cells(source)):
            return next(cell for cell in self._cells(source) if fold(cell) == fold(text))
        cells = [*self._cells(source), *self._column(name, old)]
        if isinstance(old, int) and not any(_is_words(cell) for cell in cells):
            number = _NUMBER.kind.read(name, text, self.game, place)
            return Signed(f"{number:+}") if isinstance(old, Signed) else number
        only_text = isinstance(old, str) and not any(isinstance(cell, int) for cell in cells)
        return Text(text, place) if only_text else to_value(text)

    def _cells(self, source: Source) -> list[Value]:
        """Return the results of the table that the field is rolled on, if that is known."""
        table = source.step and behaviour_of(source.step).table(self.game)
        return [row.value for row in table.rows] if table else []

    def _column(self, name: str, old: Value) -> Iterator[Value]:
        """Yield the cells of the tables that a field of this name is likely to come from."""
        for table in self.game.tables.values():
            if name == WHOLE and any(row.value == old for row in table.rows):
                yield from (row.value for row in table.rows)
            if name in table.spec.columns:
                yield from (row.value.get(name) for row in table.rows)

    def _row(self, field: Field, text: str, place: Place) -> Value:
        """Find the row that `text` names, by key or first cell, for a field that holds a row."""
        rows = {
            name: row
            for table in self.game.tables.values()
            if table.spec.columns and {*table.spec.columns, "key"} == {*field.value, "key"}
            for row in table.rows
            for name in row_names(row)
        }
        for name, row in rows.items():
            if fold(name) == fold(text):
                return self.expand(row.value)
        fields = ", ".join(dict.fromkeys(inner.name for inner in fields_in(field)))
        if not rows:
            raise fault(place, f"`{name_of(field)}` has fields of its own; set one of {fields}")
        mends = suggestion(text, rows), Advice(f"set one of its fields: {fields}")
        raise fault(place, f"no row for `{name_of(field)}` is called {shown(text)}", *mends)


def _is_words(cell: Value) -> bool:
    """Whether the cell is text that no roll will turn into a number."""
    return isinstance(cell, str) and bool(cell) and not re.fullmatch(r"\$\([^()]*\)", cell)


def row_names(row: TableRow) -> list[str]:
    """Return the names by which an edit can choose this row: its key and its first cell."""
    cells = row.value
    first = next((cell for name, cell in cells.items() if name != "key"), None)
    return [name for name in (cells.get("key"), show(first)) if isinstance(name, str) and name]


def _declarations(inputs: Mapping[str, Input]) -> Iterator[tuple[str, Input]]:
    for key, one in inputs.items():
        yield key, one
        yield from _declarations(one.columns)
