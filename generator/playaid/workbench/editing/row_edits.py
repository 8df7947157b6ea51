"""Carries out the changes to rows that the page can ask for."""

from collections.abc import Callable
from typing import Any

from playaid.errors import WrongCallError
from playaid.files.read.lists.row_changes import cells_of
from playaid.files.read.lists.selection import headers_of
from playaid.model.values import find_name
from playaid.workbench.editing.card_choices import changing_list, choices_of, decks_in, follow_cards
from playaid.workbench.editing.edit_request import (
    Edit,
    check_unchanged,
    find_row,
    seen_from,
    text_to_save,
)
from playaid.workbench.editing.pack_draft import PackDraft, as_list
from playaid.workbench.editing.pasted_rows import paste
from playaid.workbench.editing.rows import Rows, lists_in
from playaid.workbench.editing.titled_rows import titled_rows
from playaid.workbench.editing.typed_changes import record_typing


def _typing(change: Callable[[Rows, Edit], None]) -> Callable[[PackDraft, Edit], None]:
    """Make an action of `change`, which records it and moves pictures and edits along."""

    def action(draft: PackDraft, edit: Edit) -> None:
        rows = Rows(draft, edit.at)
        decks = [(deck, choices_of(deck)) for deck in _decks_of(rows)]
        file, before = (rows.path, titled_rows(rows)) if rows.csv else (None, [])
        change(rows, edit)
        if file:
            record_typing(rows, file, before)
        for deck, earlier in decks:
            follow_cards(deck, earlier, typed=True)

    return action


def _decks_of(rows: Rows) -> list[Rows]:
    """Return the lists of cards that change when these rows do."""
    if rows.declared.columns:
        return []
    same = (deck for deck in decks_in(rows.draft, but=rows.address[1]) if deck.value == rows.value)
    return [rows, *(deck for deck in same if rows.file or deck.value is rows.value)]


@_typing
def _set_cells(rows: Rows, edit: Edit) -> None:
    seen = seen_from(edit.seen)
    for (shown_at, name, *place), text in edit.values:
        number, column = find_row(rows, seen, int(shown_at)), str(name)
        if not edit.insist:
            now = rows.cell(number, column, *map(int, place))
            check_unchanged(now, seen.get((shown_at, column, *place)), text)
        value: Any = text_to_save(text)
        if place:  # one of a cell's many values
            items = list(as_list(rows.cell(number, column)))
            items[int(place[0]) : int(place[0]) + 1] = as_list(value)
            value = items or None
        rows.put(number, column, value)
    rows.store()


@_typing
def _paste_rows(rows: Rows, edit: Edit) -> None:
    same = rows.others_with()
    paste(
        rows,
        find_row(rows, seen_from(edit.seen), edit.number),
        edit.name,
        edit.text,
    )
    if rows.file or not (unknown := rows.unknown_columns()):
        rows.store()
    elif rows.fit_a_file() and not rows.outer:
        rows.draft.tell(f"To keep them, the rows are in {move_to_new_file(rows, same)}.")
    else:
        raise WrongCallError(f"These rows cannot hold the columns {', '.join(unknown)}.")


def _add_column(draft: PackDraft, edit: Edit) -> None:
    rows = Rows(draft, edit.at)
    if (name := text_to_save(edit.name)) and not find_name(name, rows.columns()):
        rows.put(0, name, "")
        rows.store()


@_typing
def _remove_row(rows: Rows, edit: Edit) -> None:
    number = find_row(rows, seen_from(edit.seen), edit.number)
    del rows.rows[number : number + 1]
    rows.store()


def _set_source(draft: PackDraft, edit: Edit) -> None:
    """Take the rows from another file, or with no file move them into the pack."""
    for address, file in edit.values:
        rows = Rows(draft, address)
        if file:
            with changing_list(rows):
                rows.move_to(file)
                choose_sheet(rows.read_again(), rows)
        elif rows.file:
            pictures = {key: value for key, value in rows.source.keys.items() if key == "pictures"}
            rows.become(rows.for_pack() or None, pictures)


def choose_sheet(rows: Rows, earlier: Rows) -> None:
    """Choose the sheet that is most like the earlier rows, where the aid's own will not do.

    That is so if it holds no list, or if the earlier rows were a CSV copy of one sheet.
    """
    was_copy = bool(earlier.csv) and len(rows.sheets()) > 1
    if not was_copy and (rows.rows or rows.declared.columns):
        return
    headers = set(headers_of(earlier.rows))
    cells = {cell for row in earlier.rows for cell in cells_of(row).items()}

    def likeness(sheet: str) -> tuple[int, int, int]:
        same = sum(cell in cells for row in lists[sheet] for cell in cells_of(row).items())
        return same, len(headers.intersection(headers_of(lists[sheet]))), len(lists[sheet])

    if lists := lists_in(rows.path, every_sheet=was_copy):
        sheet = max(lists, key=likeness)
        if sheet or rows.selection.sheet:
            rows.draft.tell("Check under “Sheet” that the rows come from the right one.")
        keys = rows.source.without_sheet() | ({"sheet": sheet} if sheet else {})
        rows.source.become(rows.file, keys)


def _clear_rows(draft: PackDraft, edit: Edit) -> None:
    Rows(draft, edit.at).give_way_to(None, {})


def _copy_rows(draft: PackDraft, edit: Edit) -> None:
    """Copy the rows out of a file that the page cannot write, for every aid that reads it."""
    rows = Rows(draft, edit.at)
    if rows.editable or not rows.rows:
        return
    if rows.fit_a_file():
        move_to_new_file(rows, rows.others_with())
        return
    for one in [rows, *(Rows(draft, ["aids", o, edit.at[2]]) for o in rows.others_with())]:
        one.become(one.for_pack(), {})


def _share_rows(draft: PackDraft, edit: Edit) -> None:
    """Give the rows to the other aids that take them, through a CSV file if they fit one."""
    rows = Rows(draft, edit.at)
    for other, key in rows.unlinked():
        draft.put(["aids", other, key], rows.address[1])
    value, others = rows.value, rows.others_without()
    if others and not rows.file and rows.fit_a_file():
        value = move_to_new_file(rows, rows.others_with())
    for other in others:
        Rows(draft, ["aids", other, rows.address[2]]).give_way_to(value, rows.source.keys)


def move_to_new_file(rows: Rows, along: list[str]) -> str:
    """Move the rows to a new file, for the aids `along` too. Each keeps its column choices."""
    file = rows.new_file()
    for source in [rows.source, *map(rows.source_of, along)]:
        source.become(file, source.without_sheet())
    return file


ACTIONS = {
    "set-cells": _set_cells,
    "paste-rows": _paste_rows,
    "add-column": _add_column,
    "remove-row": _remove_row,
    "set-source": _set_source,
    "clear-rows": _clear_rows,
    "copy-rows": _copy_rows,
    "share-rows": _share_rows,
}
