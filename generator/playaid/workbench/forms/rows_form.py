"""Builds the form that shows a list, such as the players, as a small spreadsheet."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from playaid.model.inputs import COMMON_COLUMNS, Input
from playaid.model.pack import pack_name
from playaid.model.text.cell_text import as_displayed
from playaid.model.values import Record, Value, fold, is_flag
from playaid.workbench.drops.dropped_lists import headers_in
from playaid.workbench.editing.pack_draft import Address, get
from playaid.workbench.editing.rows import SPREADSHEETS, Rows, takes_players
from playaid.workbench.forms.bound_form import BoundForm, mark_sections
from playaid.workbench.forms.card_form import sheet_control
from playaid.workbench.forms.form_controls import MOST_ROWS, FormControl, FormControls
from playaid.workbench.key_labels import in_words, input_label


@dataclass
class RowsForm:
    """The cells of one list, and the controls for where it is kept."""

    id: str  # the id of its aid; an option has none
    rows: Rows
    at: str  # its address in the pack, as JSON
    title: str
    heads: list[str]
    lines: list[list[FormControl]]
    whole: bool  # false if there are more rows than are shown
    rolled: bool  # some blank cells show what was rolled for them
    source: FormControl
    sheet: FormControl | None
    sharing: list[str]  # the titles of the other aids that read the same file
    other_packs: list[str]  # the names of the other packs that read it
    lacking: list[str]  # the titles of the aids that could take these players and lack them
    problems: list[str]  # those in the list that no cell shows


def rows_form(form: BoundForm, address: Address) -> RowsForm:
    rows, controls, title_of = Rows(form.draft, address), form.controls, form.draft.title_of
    columns = {name: one for name, one in rows.columns().items() if not _is_internal(rows, name)}
    count = min(len(rows.rows) + rows.editable, MOST_ROWS)
    lines = [_line(controls, rows, columns, number) for number in range(count)]
    lacking = [*rows.others_without(), *(other for other, _ in rows.unlinked())]
    lacking = lacking if takes_players(rows.declared) else []
    origin = address if rows.outer else rows.source.address
    source = FormControl(list(address), "Kept in", kind="choice", value=rows.file)
    others = (f for f in controls.files(SPREADSHEETS) if f != rows.file and _can_hold(rows, f))
    files = [*filter(None, [rows.file]), *others]
    source.choices = {"": "The pack itself"} | {file: file for file in files}
    return RowsForm(
        id=rows.aid_id,
        rows=rows,
        at=json.dumps(address),
        title=input_label(address[-1], rows.declared, form.draft.game),
        heads=[_head(rows, name, one) for name, one in columns.items()],
        lines=lines,
        whole=len(rows.rows) < MOST_ROWS,
        rolled=takes_players(rows.declared) and _show_rolled(rows, lines),
        source=source,
        sheet=None if rows.outer else sheet_control(form, rows),
        sharing=[title_of(o) for o in rows.others_with()] if rows.file else [],
        other_packs=_other_packs(rows),
        lacking=[title_of(o) for o in lacking] if rows.rows else [],
        problems=mark_sections(
            [cell for cells in lines for cell in cells],
            (one for one in controls.problems if one.lies_in(address) or one.lies_in(origin)),
        ),
    )


def _can_hold(rows: Rows, file: str) -> bool:
    """Tell by its headers whether a file has a list of this kind.

    Nearly any list has names, so those alone will do only for people.
    """
    declared = rows.declared

    def fits(headers: list[str]) -> bool:
        known = {name for name in declared.columns if rows.headers_for(name, headers)}
        needed = {name for name, column in declared.columns.items() if column.required}
        if not declared.columns or (declared.people and declared.other_columns):
            return True
        telling = [*declared.columns][0 if declared.people else 1 :] or declared.columns
        return needed <= known and not known.isdisjoint(telling)

    return any(map(fits, headers_in(rows.draft.home / file).values()))


def _is_internal(rows: Rows, column: str) -> bool:
    """Tell whether a column of the cast is only for playaid's own use."""
    return rows.declared.people == "cast" and column in COMMON_COLUMNS["cast"]


def _line(
    controls: FormControls, rows: Rows, columns: dict[str, Input], number: int
) -> list[FormControl]:
    cells = []
    for name, declared in columns.items():
        cell = controls.of([number, name], name, declared, as_displayed(rows.cell(number, name)))
        cell.problem = cell.problem or controls.problem_in([*rows.address, number, name])
        if cell.kind == "rows" and get(rows.rows, number):
            cell.address = [*rows.address, number, name]
            cell.value = summary(Rows(rows.draft, cell.address))
        cells.append(cell)
    return cells


def _head(rows: Rows, name: str, declared: Input) -> str:
    name = name if name in rows.declared.columns else rows.name_of(name)
    return declared.title or in_words(name, rows.draft.game)


def _other_packs(rows: Rows) -> list[str]:
    opened = rows.draft.opened
    return (
        [*map(pack_name, opened.folder.other_readers(rows.path, opened.path))] if rows.csv else []
    )


def summary(rows: Rows) -> str:
    """Return a list in one line: the number of rows, and the first few names."""
    title = rows.title_column()
    firsts = [rows.cell(number, title) for number in range(len(rows.rows))]
    names = [first for first in firsts if first and isinstance(first, str)]
    count = f"{len(rows.rows)} row{'s' * (len(rows.rows) != 1)}"
    return ": ".join(filter(None, [count, ", ".join(names[:6])])) if rows.rows else rows.file


def _show_rolled(rows: Rows, lines: list[list[FormControl]]) -> bool:
    """Show what was rolled for each player's blank ratings as those cells' hints.

    Return whether there were any. A player's rolled record is found by name.
    """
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
    """Yield the records in `value` in the order they were made, so a rating precedes its wounds."""
    if isinstance(value, Record | tuple) and id(value) not in seen:
        seen.add(id(value))
        for part in value.values() if isinstance(value, Record) else value:
            yield from _records(part, seen)
        if isinstance(value, Record):
            yield value
