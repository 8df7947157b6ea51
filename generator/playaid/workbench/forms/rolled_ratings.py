"""What was rolled for the blank cells of the players' rows."""

from collections.abc import Iterator

from playaid.model.values import Record, Value, fold, is_flag
from playaid.workbench.editing.rows import Rows
from playaid.workbench.forms.form_controls import FormControl


def show_rolled(rows: Rows, lines: list[list[FormControl]]) -> bool:
    """Puts them in the cells' hints. A character is known by name. Gives whether there are any."""
    good = rows.draft.opened.last_rolled(rows.address[1])
    if not (good and "name" in rows.declared.columns):
        return False
    values = good.rolled.whole.own.value
    steps = tuple(value for name, value in values.items() if name not in good.requested.inputs)
    named: dict[str, list[Record]] = {}
    for record in _records(steps, set()):
        if isinstance(name := record.get("name"), str) and name:
            named.setdefault(fold(name), []).append(record)
    found = False
    for number, cells in enumerate(lines[: len(rows.rows)]):
        records = named.get(fold(str(rows.cell(number, "name"))), [])
        for cell in (cell for cell in cells if cell.kind == "number" and not cell.hint):
            ratings = (record.get(fold(cell.address[-1])) for record in records)
            rating = next((n for n in ratings if isinstance(n, int) and not is_flag(n)), None)
            if rating is not None and not cell.value:
                cell.hint, found = str(rating), True
    return found


def _records(value: Value, seen: set[int]) -> Iterator[Record]:
    """In the order of their making, so a rating comes before what wounds make of it."""
    if isinstance(value, Record | tuple) and id(value) not in seen:
        seen.add(id(value))
        for part in value.values() if isinstance(value, Record) else value:
            yield from _records(part, seen)
        if isinstance(value, Record):
            yield value
