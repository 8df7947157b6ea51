"""Adds, changes and removes a pack's own tables. A table's address is `["table", NAME]`."""

import csv
import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playaid.errors import Problems, WrongCallError
from playaid.files.importers.common.drafts import slug
from playaid.files.read.text.text_files import decoded, read_bytes
from playaid.files.read.text.yaml_files import read_yaml
from playaid.files.write.encoding import encoded
from playaid.files.write.rewriting import rewrite
from playaid.files.write.yaml_text import table_file_text
from playaid.model.pack import COMPOSED
from playaid.model.source_text import texts_within
from playaid.model.values import find_name, fold
from playaid.positions import place_of
from playaid.services.pack_files import place_for_tables
from playaid.workbench.editing import own_tables
from playaid.workbench.editing.aid_edits import append_aid, remove_aid
from playaid.workbench.editing.edit_request import (
    Edit,
    check_unchanged,
    find_row,
    seen_from,
    text_to_save,
)
from playaid.workbench.editing.own_tables import OwnTable, add_table_file, need_table
from playaid.workbench.editing.pack_draft import PackDraft, as_list, get, with_value
from playaid.workbench.editing.pasted_tables import PastedTables
from playaid.workbench.editing.table_grids import TableGrid, YamlGrid

TABLE = "table"
SETTINGS = {"title": "Title", "roll": "Dice", "about": "Note under it"}


def action_for(edit: Edit) -> Callable[[PackDraft, Edit], None] | None:
    """Return the function that makes this edit, or None if the edit is not to a table."""
    address = edit.at or (edit.values[0][0] if edit.values else [])
    return _ACTIONS[edit.do] if address[:1] == [TABLE] else None


@contextmanager
def _typing_in(draft: PackDraft, name: object) -> Iterator[TableGrid]:
    table = need_table(draft, name)
    if not (table.is_csv or table.is_yaml):
        raise WrongCallError("Choose “Edit a copy” first.")
    yield (grid := table.grid())
    own_tables.save_file(draft, table, grid.content())


def _set(draft: PackDraft, edit: Edit) -> None:
    address, text = edit.values[0]
    with _typing_in(draft, address[1]) as grid:
        if not isinstance(grid, YamlGrid) or (key := str(address[2])) not in SETTINGS:
            raise WrongCallError("This table has no such field any more.")
        if not edit.insist:
            check_unchanged(grid.setting(key), seen_from(edit.seen).get(tuple(address)), text)
        grid.set(key, text_to_save(text))


def _set_cells(draft: PackDraft, edit: Edit) -> None:
    seen = seen_from(edit.seen)
    with _typing_in(draft, edit.at[1]) as grid:
        for (row, column), text in edit.values:
            number = find_row(grid, seen, int(row))
            if not edit.insist:
                check_unchanged(grid.cell(number, str(column)), seen.get((row, column)), text)
            if text_to_save(text) or number < len(grid.rows):
                grid.put(number, int(column), text_to_save(text) or "")


def _paste_rows(draft: PackDraft, edit: Edit) -> None:
    lines = [cells for cells in csv.reader(io.StringIO(edit.text), delimiter="\t") if any(cells)]
    with _typing_in(draft, edit.at[1]) as grid:
        first = find_row(grid, seen_from(edit.seen), edit.number)
        for number, cells in enumerate(lines, first):
            if any(cells[len(grid.heads) - int(edit.name) :]):
                raise WrongCallError("These rows run past the last column; paste further left.")
            for column, text in zip(range(int(edit.name), len(grid.heads)), cells, strict=False):
                grid.put(number, column, text_to_save(text) or "")


def _insert_row(draft: PackDraft, edit: Edit) -> None:
    with _typing_in(draft, edit.at[1]) as grid:
        grid.insert(min(edit.number, len(grid.rows)))


def _remove_row(draft: PackDraft, edit: Edit) -> None:
    with _typing_in(draft, edit.at[1]) as grid:
        if (number := find_row(grid, seen_from(edit.seen), edit.number)) < len(grid.rows):
            grid.remove(number)


def _copy_rows(draft: PackDraft, edit: Edit) -> None:
    table = need_table(draft, edit.at[1])
    own_tables.use_copy(draft, table, ".yaml", own_tables.as_table_file(table)[0].encode())
    draft.tell(f"The pack reads this copy. Changes to {table.file} no longer reach it.")


def games_table(draft: PackDraft, name: str) -> dict[str, Any] | None:
    """Return the YAML of the game's table of this name, whether or not the pack replaces it."""
    declared = draft.game.tables.name_of(name)
    if declared is None or any(declared is own for own in draft.game.own_tables):
        return None
    spec = get(read_yaml(Path(place_of(declared).file), Problems()), "tables", declared)
    return spec if isinstance(spec, dict) else None


def own_copy(draft: PackDraft, name: str) -> dict[str, Any]:
    """Return the YAML of a game's table, with the rows of the pack's revision in one list."""
    if not (spec := games_table(draft, name)):
        raise WrongCallError("The game has no such table.")
    table = draft.game.tables.need(name)
    own = {key: value for key, value in spec.items() if fold(key) not in ("source", "revisions")}
    in_use = {row.revision for row in table.rows}
    for revision in sorted(in_use & table.spec.revisions.keys()):
        rows = [*get(own, "rows"), *get(spec, "revisions", str(revision))]
        own = with_value(own, ["rows"], rows)
    return own


def add_table(draft: PackDraft, edit: Edit) -> str | None:
    """Save a pasted table as a new file, add an aid of `edit.make` for it, and return its id."""
    pasted = PastedTables(edit.text, edit.name, edit.roll, draft.state)
    if not pasted.ready:
        raise WrongCallError("Mend the table's mistakes before you add it.")
    names = [table.name for table in pasted.tables]
    stem = slug(edit.name) if len(names) > 1 and slug(edit.name) else names[0]
    add_table_file(draft, draft.add_file(stem, ".yaml", pasted.yaml.encode()))
    if edit.make == COMPOSED:
        return append_aid(draft, stem, {"make": COMPOSED, "blocks": [{"table": n} for n in names]})
    added = None
    for key, declared in draft.game.aids.need(edit.make).inputs.items() if edit.make else []:
        if declared.type == "table":
            for name, value in [(stem, names)] if declared.many else zip(names, names, strict=True):
                added = append_aid(draft, name, {"make": edit.make, key: value})
    return added


def _use_own(draft: PackDraft, edit: Edit) -> None:
    """Copy one of the game's tables into a file of the pack's, which then replaces it."""
    name = str(edit.at[1])
    if find_name(name, own_tables.own_tables(draft)):
        return
    spec = own_copy(draft, name)
    path = place_for_tables(Path(f"{fold(name).strip('_')}.yaml"), draft.opened.path)
    draft.old[path], draft.new[path] = None, table_file_text({name: spec}).encode()
    add_table_file(draft, path.relative_to(draft.home).as_posix())


def _remove(draft: PackDraft, edit: Edit) -> None:
    table = need_table(draft, edit.at[1])
    _name_in_aids(draft, table)
    if not games_table(draft, table.name):
        _take_out_of_aids(draft, table, edit)
        _check_unused(draft, table)
    if table.is_alone:
        draft.put(["tables", table.number], None)
        draft.tell(f"The table is out of the pack. Its file, {table.file}, is still there.")
    elif table.is_yaml:
        content = read_bytes(table.path)
        text = rewrite(decoded(content), with_value(table.data, ["tables", table.name], None))
        own_tables.save_file(draft, table, encoded(text, content))
    else:
        text, data = own_tables.as_table_file(table)
        text = rewrite(text, with_value(data, ["tables", table.name], None))
        own_tables.use_copy(draft, table, ".yaml", text.encode())
        draft.tell(f"The pack reads a copy of the other tables in {table.file}.")


def _name_in_aids(draft: PackDraft, table: OwnTable) -> None:
    """Write the table's name in each aid that would turn to other tables once it has gone."""
    defaults = own_tables.default_tables(draft)
    for aid_id, (key, many) in own_tables.aids_on_default(draft).items():
        if (defaults if many else defaults[:1]) == [table.name]:
            draft.put(["aids", aid_id, key], [table.name] if many else table.name)


def _take_out_of_aids(draft: PackDraft, table: OwnTable, edit: Edit) -> None:
    """Take the table's name out of each aid, and remove an aid that prints nothing else."""
    for aid_id in draft.aids:
        for key in own_tables.table_keys(draft, aid_id):
            names = as_list(get(draft.data, "aids", aid_id, key))
            rest = [name for name in names if fold(name) != fold(table.name)]
            if rest and rest != names:
                draft.put(["aids", aid_id, key], rest)
            elif rest != names and len(draft.aids) > 1:
                draft.tell(f"“{draft.title_of(aid_id)}” printed nothing but this table.")
                remove_aid(draft, aid_id, edit)


def _check_unused(draft: PackDraft, table: OwnTable) -> None:
    users = [
        f"the aid “{draft.title_of(aid_id)}”"
        for aid_id, entry in draft.aids.items()
        if _rolls_on(entry, table.name) or _prints(entry, table.name)
    ]
    users += [
        f"the table “{other.title}”"
        for other in own_tables.own_tables(draft).values()
        if other.name != table.name and _rolls_on(get(other.data, "tables", other.name), table.name)
    ]
    if users:
        raise WrongCallError(f"This table is used by {' and '.join(users)}; change that first.")


def _rolls_on(data: Any, name: str) -> bool:
    texts = map(fold, texts_within(data, keys=False))
    return any(f"$({fold(name)}{end}" in text for text in texts for end in ").")


def _prints(data: Any, name: str) -> bool:
    """Tell whether an aid's entry, or any block within it, names the table."""
    if find_name(name, map(str, [*as_list(get(data, "table")), *as_list(get(data, "tables"))])):
        return True
    parts = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return any(_prints(part, name) for part in parts)


_ACTIONS = {
    "set": _set,
    "set-cells": _set_cells,
    "paste-rows": _paste_rows,
    "insert-row": _insert_row,
    "remove-row": _remove_row,
    "copy-rows": _copy_rows,
    "own-table": _use_own,
    "remove": _remove,
}
