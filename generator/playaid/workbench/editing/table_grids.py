"""Presents one table as a grid of text cells, and writes changes back into its file."""

import csv
import io
import re
from abc import ABC, abstractmethod
from typing import Any

from playaid.errors import PlayaidError, WrongCallError
from playaid.files.read.grids.csv_text import find_separator
from playaid.files.read.text.text_files import decoded
from playaid.files.write.csv_files import inert
from playaid.files.write.encoding import encoded
from playaid.files.write.rewriting import read, rewrite
from playaid.files.write.yaml_text import one_line
from playaid.messages import shown
from playaid.model.rolls.ranges import parse_spans
from playaid.model.values import fold, titled
from playaid.positions import place_of, with_null_words
from playaid.workbench.editing.pack_draft import as_list, get, with_value

_NO_KEY = re.compile(r"\?+")  # stands for a roll or a name that has not been typed yet


class TableGrid(ABC):
    """A table's cells, as the page shows and changes them. The page names a column by number."""

    heads: list[str]
    hints: list[str]  # by column: what an empty cell stands for
    rows: list[list[str]]
    lines: list[int]  # by row: where it starts in the file
    can_insert = True

    def cell(self, number: int, column: str, *item: int) -> str:
        cells = self.rows[number] if number < len(self.rows) else []
        return next(iter(cells[int(column) :]), "")

    @abstractmethod
    def put(self, number: int, column: int, text: str) -> None:
        """Set one cell. A row number just past the last adds a row."""

    @abstractmethod
    def insert(self, number: int) -> None:
        """Insert an empty row at position `number`."""

    @abstractmethod
    def remove(self, number: int) -> None: ...

    @abstractmethod
    def content(self) -> bytes:
        """Return the file's new content, in which all that was not typed in is unchanged."""


class CsvGrid(TableGrid):
    """The grid of a CSV file. It has every line, since the header says which dice to roll."""

    def __init__(self, content: bytes) -> None:
        self._content, text = content, decoded(content)
        self._separator = find_separator(text) or ","
        source = io.StringIO(text).readlines()
        reader = csv.reader(source, delimiter=self._separator)
        self.rows, self.lines, start = [], [], 0
        self._texts: list[str] = []  # of the rows, so that those not typed in stay as they are
        for cells in reader:
            self.rows.append(cells)
            self.lines.append(len(self.rows))
            self._texts.append("".join(source[start : reader.line_num]).removesuffix("\n"))
            start = reader.line_num
        width = max(map(len, self.rows), default=1)
        self.heads = [f"Column {number + 1}" for number in range(width)]
        self.hints = [""] * width

    def cell(self, number: int, column: str, *item: int) -> str:
        text = super().cell(number, column)
        return text[1:] if text.startswith("'") and inert(text[1:]) == text else text

    def put(self, number: int, column: int, text: str) -> None:
        if number == len(self.rows):
            self.insert(number)
        cells = self.rows[number]
        cells += [""] * (column + 1 - len(cells))
        cells[column] = inert(text)
        out = io.StringIO()
        csv.writer(out, delimiter=self._separator, lineterminator="\n").writerow(cells)
        self._texts[number] = out.getvalue().removesuffix("\n")

    def insert(self, number: int) -> None:
        self.rows.insert(number, [""] * len(self.heads))
        self._texts.insert(number, self._separator * (len(self.heads) - 1))

    def remove(self, number: int) -> None:
        del self.rows[number], self._texts[number]

    def content(self) -> bytes:
        return encoded("".join(f"{text}\n" for text in self._texts), self._content)


class YamlGrid(TableGrid):
    """The grid of one table in a table file: each row's roll or name, if any, then its results."""

    def __init__(self, content: bytes, data: Any, name: str) -> None:
        self._content, self._data, self._address = content, data, ("tables", name)
        spec = get(data, *self._address)
        self._kind = next((key for key in ("weights", "bag") if get(spec, key)), "rows")
        rows = with_null_words(get(spec, self._kind))
        self._keyed = self.can_insert = isinstance(rows, dict)
        self._keys: list[str] = list(rows) if self._keyed else []
        self._values: list[Any] = list(rows.values()) if self._keyed else list(as_list(rows))
        self._columns = [str(column) for column in as_list(get(spec, "columns"))]
        self._defaults = [get(spec, "defaults", column) for column in self._columns]
        self.lines = [place_of(first).line for first in self._keys or self._values]
        self.heads = self._heads()
        self.hints = [""] * self._keyed + (list(map(_as_text, self._defaults)) or [""])
        self.rows = [self._cells(number) for number in range(len(self._values))]

    def _heads(self) -> list[str]:
        if self._kind != "rows":
            return ["Result", "Count" if self._kind == "bag" else "Weight"]
        first = "Roll" if any(map(parse_spans, self._keys)) else "Known as"
        return [first] * self._keyed + (list(map(titled, self._columns)) or ["Result"])

    def _cells(self, number: int) -> list[str]:
        keys = ["" if _NO_KEY.fullmatch(key) else key for key in self._keys[number : number + 1]]
        value = with_null_words(self._values[number])
        if not self._columns:
            return [*keys, _as_text(value)]
        places = self._columns if isinstance(value, dict) else range(len(self._columns))
        return [*keys, *(_as_text(get(value, place)) for place in places)]

    def setting(self, key: str) -> Any:
        return get(self._data, *self._address, key)

    def set(self, key: str, value: Any) -> None:
        self._data = with_value(self._data, [*self._address, key], value)

    def put(self, number: int, column: int, text: str) -> None:
        if number == len(self.rows):
            self.insert(number)
        if self._keyed and not column:
            self._rename(number, text)
        else:
            self._values[number] = self._with(self._values[number], column - self._keyed, text)
        self.rows[number] = self._cells(number)

    def _rename(self, number: int, key: str) -> None:
        if key and fold(key) in map(fold, self._keys[:number] + self._keys[number + 1 :]):
            raise WrongCallError(f"Another row has {shown(key)} already; change that one first.")
        self._keys[number] = key or self._blank_key()

    def _blank_key(self) -> str:
        return "?" * (1 + max((len(k) for k in self._keys if _NO_KEY.fullmatch(k)), default=0))

    def _with(self, row: Any, column: int, text: str) -> Any:
        """Return `row` with one cell changed. An emptied cell gets its column's default."""
        if not self._columns:
            return text if self._kind == "rows" else text or "0"
        default = self._defaults[column]
        cell = _read_list(text) if self._holds_lists(column) else text
        if isinstance(row, dict):
            kept = cell if text or default is None else None
            return with_value(row, [self._columns[column]], kept)
        cells = list(as_list(with_null_words(row)))
        cells += ["" if one is None else one for one in self._defaults[len(cells) : column + 1]]
        cells[column] = cell if text or default is None else default
        return cells

    def _holds_lists(self, column: int) -> bool:
        name = self._columns[column]
        cells = (get(row, name if isinstance(row, dict) else column) for row in self._values)
        return any(isinstance(cell, list | dict) for cell in [*cells, self._defaults[column]])

    def insert(self, number: int) -> None:
        needed = [at for at, default in enumerate(self._defaults, 1) if default is None]
        cells = ["" if one is None else one for one in self._defaults[: max(needed, default=1)]]
        self._values.insert(number, cells or ("" if self._kind == "rows" else "1"))
        if self._keyed:
            self._keys.insert(number, self._blank_key())
        self.rows.insert(number, self._cells(number))

    def remove(self, number: int) -> None:
        if len(self.rows) == 1:
            raise WrongCallError("A table needs one row at least.")
        del self.rows[number], self._values[number], self._keys[number : number + 1]

    def content(self) -> bytes:
        rows = dict(zip(self._keys, self._values, strict=True)) if self._keyed else self._values
        self.set(self._kind, rows)
        return encoded(rewrite(decoded(self._content), self._data), self._content)


def _as_text(cell: Any) -> str:
    return one_line(cell) if isinstance(cell, list | dict) else cell or ""


def _read_list(text: str) -> Any:
    """Read a cell of a column that holds lists: only text in brackets is YAML."""
    try:
        return read(f"cell: {text}")["cell"] if text.startswith(("[", "{")) else text
    except PlayaidError:
        raise WrongCallError("This list cannot be read; check its brackets and commas.") from None
