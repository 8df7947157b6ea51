"""Builds the form for a grid's rows: its cells, or else the file that has them."""

from dataclasses import replace
from functools import partial

from playaid.files.read.chart_files import chart_titles
from playaid.workbench.drops.dropped_lists import has_chart
from playaid.workbench.editing.pack_draft import as_list, free_name, get, with_value
from playaid.workbench.editing.pasted_rows import pasted_cells
from playaid.workbench.editing.rows import SPREADSHEETS
from playaid.workbench.forms.bound_form import FormPart, Section, Slot, plain_choice
from playaid.workbench.forms.chart_cells import cells_of, chart_file
from playaid.workbench.forms.flow_form import ListMaker
from playaid.workbench.forms.model_fields import ModelFields, TypedWords


class GridForm:
    """Shows the rows of the grid in `block`."""

    def __init__(self, fields: ModelFields, make_list: ListMaker, block: Slot) -> None:
        self.fields, self.form, self.make_list, self.block = fields, fields.form, make_list, block
        self.slot, self.columns = block.at("grid"), dict(get(block.value, "columns") or {})

    def parts(self, key: str) -> list[FormPart]:
        """Return the parts for the key `grid` or `sheet`."""
        if key == "sheet":
            return self._sheet()
        return [self._file()] if isinstance(self.slot.value, str) else [self._rows()]

    def _file(self) -> FormPart:
        def put(file: str) -> None:
            titles = chart_titles(self.form.draft.home / file) if file in files else []
            block = with_value(self.block.value, ["sheet"], titles[0] if titles[1:] else None)
            self.block.put(with_value(block, ["grid"], file))

        found = self.form.controls.files(SPREADSHEETS)
        files = {name: name for name in found if has_chart(self.form.draft.home / name)}
        return plain_choice(self.form, replace(self.slot, put=put), "File", files)

    def _sheet(self) -> list[FormPart]:
        slot, path = self.block.at("sheet"), chart_file(self.form.draft, self.block.value)
        sheets = {title: title for title in (chart_titles(path) if path else ())}
        if len(sheets) < 2 and not slot.value:
            return []
        blank = {} if len(sheets) > 1 else {"": "The only one"}
        return [plain_choice(self.form, slot, "Sheet", blank | sheets)]

    def _rows(self) -> Section:
        rows = as_list(self.slot.value)
        width = max([len(self.columns), 1, *(len(cells_of(row)) for row in rows)])
        heads = [get([*self.columns], n) or f"column {n + 1}" for n in range(width)]

        def row(one: Slot, name: str) -> Section:
            cells = one.at("cells") if isinstance(one.value, dict) else one
            cells = cells.holding([get(cells_of(one.value), n) or "" for n in range(width)])
            section = Section(one.address, "line")
            for column, head in enumerate(heads):
                section.items.append(cell := self.fields.line(cells.at(column), f"{name}, {head}"))
                cell.hint = head
                self.form.on_paste(cell, partial(self._paste, one.address[-1], column))
            return section

        def add(_: str) -> None:
            self.slot.put([*rows, [""] * width])

        adder = self.form.button(self.slot, "add", "+ Row", "Add a row", add)
        about = "You can paste cells from a spreadsheet"
        section = self.make_list(self.slot, "Row", row)
        return replace(section, title="Rows", adders=[adder], about=about)

    def _paste(self, top: int, left: int, text: str) -> None:
        """Spread a spreadsheet's cells over the grid, which gains the rows and columns they need.

        A first line that repeats the grid's heads is taken as heads.
        """
        rows, columns, lines = [*as_list(self.slot.value)], self.columns, pasted_cells(text)
        heads, words = [*columns][left:], TypedWords("", self.fields.scope)
        if heads and lines[1:] and lines[0][: len(heads)] == heads:
            columns |= {head: {} for head in lines.pop(0) if head and head not in columns}
        for number, line in enumerate(lines, top):
            rows += [[]] * (number == len(rows))
            cells = [cell or "" for cell in cells_of(rows[number])]
            cells += [""] * (left - len(cells))
            cells[left : left + len(line)] = map(words.stored, line)
            is_long = isinstance(rows[number], dict)
            rows[number] = with_value(rows[number], ["cells"], cells) if is_long else cells
            while 0 < len(columns) < len(cells):
                columns[free_name(f"Column {len(columns) + 1}", columns)] = {}
        block = with_value(self.block.value, ["grid"], rows)
        self.block.put(with_value(block, ["columns"], columns or None))
