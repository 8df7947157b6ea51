"""Applies a pack's choice of a list's columns, and defines the rows that all lists are read as."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any

from playaid.errors import Problems, fault
from playaid.files.read.lists.row_choice import chosen_rows, sorted_rows
from playaid.mends import Mend, RemoveKey, SetKey
from playaid.messages import shown, suggestion
from playaid.model.pack_file import RowKeys
from playaid.model.values import fold
from playaid.positions import NOWHERE, Map, Place, place_of

ListRow = dict[str, Any]  # by header: text, None, or from YAML and JSON a list or a mapping
_MOST_NAMED = 40


@dataclass(frozen=True)
class Selection:
    """An aid's `sheet`, `header`, `columns`, `omit`, `only`, `sort`, `show` and `pictures`."""

    sheet: str = ""
    picked: tuple[str, ...] = ()  # empty if every column is kept
    renamed: Mapping[str, str] = field(default_factory=dict)
    omitted: tuple[str, ...] = ()
    sheets_in_pack: frozenset[str] = frozenset()  # folded; and each workbook that is read whole
    pictures: Mapping[str, str] = field(default_factory=dict)  # by the card's title
    header: tuple[str, ...] = ()  # the columns' names, for a file that has no header
    only: Any = ()  # the names of rows, or what each of some columns must hold
    sort: tuple[str, ...] = ()
    show: tuple[str, ...] = ()  # the user's own columns that are to print
    place: Place = field(default=NOWHERE, compare=False)  # where the pack gives the rows

    @classmethod
    def of(cls, keys: RowKeys, sheets_in_pack: frozenset[str] = frozenset()) -> "Selection":
        """Return the selection that an aid's keys make. Refuse a column that is named twice."""
        items = keys.columns if isinstance(keys.columns, list) else [keys.columns]
        renamed = {old: item[old] for item in items if isinstance(item, dict) for old in item}
        listed = [name for item in items for name in (item if isinstance(item, dict) else [item])]
        seen = set()
        for name in [*listed, *keys.omit]:
            if squeezed(name) in seen:
                raise fault(name, f"{shown(name)} is named twice in `columns` and `omit`; keep one")
            seen.add(squeezed(name))
        picked = listed if isinstance(keys.columns, list) else []
        picked = [*picked, *(name for name in keys.show if picked and not _among(name, picked))]
        columns = tuple(picked), renamed, tuple(keys.omit)
        rest = tuple(keys.header), keys.only, tuple(keys.sort), tuple(keys.show)
        return cls(keys.sheet, *columns, sheets_in_pack, keys.pictures, *rest)

    @property
    def headers(self) -> list[str]:
        """All the headers that the pack names."""
        return [*self.header, *self.picked, *self.renamed, *self.omitted]

    def keeps(self, header: str) -> bool:
        """Tell whether the aid uses the column under this header."""
        if self.picked:
            return _among(header, self.picked)
        return not _among(header, self.omitted)

    def asks_for(self, column: str) -> bool:
        """Tell whether the pack picked this column, or renamed one to it."""
        return _among(column, self.picked) or self.gave_name(column)

    def gave_name(self, column: str) -> bool:
        """Tell whether the pack renamed some column to this."""
        return column in self.renamed.values()

    def apply(self, rows: list[ListRow], problems: Problems) -> list[ListRow]:
        """Return the rows that the pack chooses, in its order and with its columns."""
        if rows and (self.only or self.sort):
            column = partial(self._header_called, headers_of(rows))
            rows = chosen_rows(rows, self.only, column, problems) if self.only else rows
            rows = sorted_rows(rows, self.sort, column)
        return self._with_columns(rows, problems)

    def _header_called(self, headers: list[str], name: str) -> str:
        """Return the header that `name` means, by the file's name for it or by the pack's."""
        old = [old for old, new in self.renamed.items() if _among(name, [new])]
        if found := [header for header in headers if _among(header, old or [name])]:
            return found[0]
        raise fault(name, f"no column called {shown(name)}", suggestion(name, headers))

    def _with_columns(self, rows: list[ListRow], problems: Problems) -> list[ListRow]:
        """Return the rows with their columns picked, renamed and ordered as the pack says."""
        if not self.headers or not rows:
            return rows
        found = headers_of(rows)
        for name in self.headers:
            if not _among(name, found):
                raise fault(name, f"no column called {shown(name)}", suggestion(name, found))
        new_names = {squeezed(old): new for old, new in self.renamed.items()}
        names = {h: new_names.get(squeezed(h), h) for h in found if self.keeps(h)}
        self._check(names)
        unlisted = (h for h in found if h not in names and not _among(h, self.omitted))
        note_columns(rows, unlisted, "which `columns` does not list", problems)
        order = {squeezed(name): n for n, name in enumerate(self.picked)}
        position = {header: order.get(squeezed(header), 0) for header in names}
        kept = (sorted((h for h in row if h in names), key=position.__getitem__) for row in rows)
        return [
            make_row({names[h]: row[h] for h in headers}, row)
            for row, headers in zip(rows, kept, strict=True)
        ]

    def renaming(self, header: str, name: str, when: str) -> Mend:
        """Return the mend that renames a column, which the pack may have renamed already."""
        original = next((old for old, new in self.renamed.items() if new == header), header)
        return SetKey(("columns", original), name, at=self.place, when=when)

    def refuse_header(self, why: str) -> None:
        """Refuse the key `header`, if the pack has it, for rows that name their own columns."""
        if self.header:
            wrong = f"`header` names the columns of a file that has no header, and {why}"
            raise fault(self.header[0], wrong, RemoveKey("header"))

    def _check(self, names: Mapping[str, str]) -> None:
        if not names:
            raise fault(self.omitted[0], "this leaves out every column; keep one at least")
        for new in self.renamed.values():
            if len({squeezed(old) for old, name in names.items() if name == new}) > 1:
                raise fault(new, f"two columns would be called {shown(new)}; rename or omit one")


EVERYTHING = Selection()


@lru_cache(maxsize=4096)
def squeezed(header: str) -> str:
    """Return a header in the form for comparing, in which `Fire fights` equals `firefights`."""
    return fold(header).replace("_", "")


def _among(header: str, names: Iterable[str]) -> bool:
    return squeezed(header) in map(squeezed, names)


def make_row(cells: Any, where: object) -> Map:
    """Return a row of these cells that has the position of `where`."""
    row = Map(cells)
    row.place = where if isinstance(where, Place) else place_of(where)
    return row


def headers_of(rows: Iterable[ListRow]) -> list[str]:
    """Return the headers of all the rows, in order. In YAML each row has its own."""
    return list(dict.fromkeys(header for row in rows for header in row))


def listed(things: Iterable[object], most: int = _MOST_NAMED) -> str:
    """Return a user's words for a message, as in "`a`, `b` and 3 more"."""
    words = [shown(thing) for thing in things]
    if len(words) > most:
        words[most:] = [f"{len(words) - most:,} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def note_columns(
    rows: list[ListRow], headers: Iterable[str], why: str, problems: Problems, *mends: Mend
) -> None:
    """Note that these columns were passed over and why, unless they are empty."""
    if unused := list(headers):
        filled = {header for row in rows for header, cell in row.items() if cell}
        if named := [header for header in unused if header in filled]:
            kind = "column" if len(named) == 1 else "columns"
            where = place_of(named[0], place_of(rows[0]))
            problems.note(where, f"passed over the {kind} {listed(named)}, {why}", *mends)
