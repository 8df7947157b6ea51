"""Records what is typed into a list's file, and makes those changes again in a newer file.

A dropped spreadsheet is copied into the folder, and typing changes the copy. The user's original
knows nothing of that, so dropping it again would otherwise undo all that was typed.
"""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from playaid.files.read.lists.row_changes import cells_of
from playaid.files.read.lists.selection import headers_of, listed
from playaid.model.source_text import texts_within
from playaid.model.values import find_name
from playaid.services.pack_files import named_file
from playaid.workbench.editing.pack_draft import get
from playaid.workbench.editing.rows import Rows
from playaid.workbench.editing.titled_rows import (
    Cells,
    TitledRow,
    match_rows,
    title_header,
    titled_rows,
)
from playaid.workbench.folder import Folder, StoredValue, content_of, read_pack_data, replace_files

_MOST_NAMED = 8


class RowChange(NamedTuple):
    """A row before and after it was typed in. It has no `was` if added, and no `now` if removed."""

    was: Cells | None
    now: Cells | None


def _record(folder: Folder, file: Path) -> StoredValue[list[RowChange]]:
    name = folder.name_of(file.resolve())
    return folder.stored(f"typed/{name}", list[RowChange], [])


def record_typing(rows: Rows, file: Path, before: list[TitledRow]) -> None:
    """Add the changes from `before` to `rows` to the record of what was typed into `file`.

    `rows` may be in a copy of `file` by now, in which case the copy takes over the record.
    """
    after = titled_rows(rows)
    matches = match_rows(before, after, typed=True)
    changes = _record(rows.draft.opened.folder, file).read()
    for position, row in enumerate(before):
        now = after[matches[position]].cells if position in matches else None
        if now != row.cells:
            _add(changes, RowChange(row.cells, now), title_header(rows), before)
    added = sorted(set(range(len(after))) - set(matches.values()))
    changes += [RowChange(None, after[position].cells) for position in added]
    rows.draft.write_stored(
        _record(rows.draft.opened.folder, rows.path), [c for c in changes if c.was != c.now]
    )


def copy_records(folder: Folder, pack: Path, copy: Path) -> None:
    """Give each list of a pack's new `copy` the record of the list that it was copied from."""
    old, new = (texts_within(get(read_pack_data(p), "aids"), keys=False) for p in (pack, copy))
    for names in zip(old, new, strict=False):
        if names[0] != names[1] and folder.holds(original := named_file(pack, names[0])):
            record = _record(folder, named_file(copy, names[1]))
            if record.path and (content := record.content(_record(folder, original).read())):
                replace_files({record.path: content_of(record.path)}, {record.path: content})


def _add(changes: list[RowChange], change: RowChange, title: str, rows: list[TitledRow]) -> None:
    """Join `change` to any earlier change of the same row, so that each row has one."""
    held = change.was or {}
    is_unique = [row.title for row in rows].count(held.get(title, "")) == 1
    for position, (was, now) in enumerate(changes):
        if now is not None and (now == held or (is_unique and now.get(title) == held.get(title))):
            first = None if was is None else _untyped(held, RowChange(was, now))
            changes[position] = RowChange(first, change.now)
            return
    changes.append(change)


def _untyped(row: Cells, change: RowChange) -> Cells:
    """Return `row` with `change` taken back, except in cells that an editor has changed since."""
    was, now = change.was or {}, change.now or {}
    typed = {h: was.get(h, "") for h in was | now if row.get(h, "") == now.get(h, "")}
    return {header: text for header, text in (row | typed).items() if text}


@dataclass
class Merge:
    """What the typed changes come to in a newer list."""

    changed: dict[int, Cells | None] = field(default_factory=dict)  # by position; None removes it
    added: list[Cells] = field(default_factory=list)
    carried: list[str] = field(default_factory=list)  # the titles of all those rows
    overridden: list[str] = field(default_factory=list)  # and of rows whose typing is not carried


def plan_merge(earlier: Rows, newer: Rows) -> Merge:
    """Work out how to repeat in `newer` what was typed into `earlier`.

    Where both have changed one cell, the newer list wins.
    """
    merge, header = Merge(), title_header(earlier)
    changes = _history(earlier, header)
    theirs, headers = titled_rows(newer), [str(name) for name in headers_of(newer.rows)]
    first = [_titled(change.was or change.now or {}, header) for change in changes]
    typed = [_titled(change.now or change.was or {}, header) for change in changes]
    matches = _match_either(first, typed, theirs)
    for number, change in enumerate(changes):
        if change.was == change.now:
            continue
        was, now = (_under(headers, cells) for cells in change)
        position = matches.get(number)
        row = None if position is None else theirs[position].cells
        merged, is_whole = _merged_row(was, now, row)
        if merged != row:
            merge.carried.append(typed[number].title)
            if position is not None:
                merge.changed[position] = merged
            elif merged:
                merge.added.append(merged)
        if not is_whole:
            merge.overridden.append(typed[number].title)
    return merge


def _match_either(
    first: list[TitledRow], typed: list[TitledRow], theirs: list[TitledRow]
) -> dict[int, int]:
    """Look for each row as it first was, and then as typed: the newer list may agree."""
    matches = match_rows(first, theirs, typed=False)
    missed = sorted(set(range(len(first))) - set(matches))
    rest = sorted(set(range(len(theirs))) - set(matches.values()))
    again = match_rows([typed[n] for n in missed], [theirs[n] for n in rest], typed=False)
    return matches | {missed[old]: rest[new] for old, new in again.items()}


def _titled(cells: Cells, header: str) -> TitledRow:
    return TitledRow(cells.get(header, ""), cells)


def _under(headers: list[str], cells: Cells | None) -> Cells | None:
    """Spell the headers of `cells` as `headers` does."""
    return cells and {find_name(header, headers) or header: text for header, text in cells.items()}


def _history(rows: Rows, header: str) -> list[RowChange]:
    """Return each row of the file with what it was before any typing, and then the removed rows."""
    recorded = _record(rows.draft.opened.folder, rows.path).read() if rows.csv else []
    present, typed = titled_rows(rows), [change for change in recorded if change.now]
    matches = match_rows([_titled(change.now or {}, header) for change in typed], present, False)
    history = [RowChange(row.cells, row.cells) for row in present]
    for number, position in matches.items():
        change, now = typed[number], present[position].cells
        history[position] = RowChange(_untyped(now, change) if change.was else None, now)
    return [*history, *(change for change in recorded if change.was and not change.now)]


def _merged_row(
    was: Cells | None, now: Cells | None, theirs: Cells | None
) -> tuple[Cells | None, bool]:
    """Return `theirs` with the change from `was` to `now`, and whether all of it could be made."""
    if theirs is None:
        return (None, not now) if was else (now, True)
    if now is None:
        is_same = all(theirs.get(header) == text for header, text in (was or {}).items())
        return (None if is_same else theirs), is_same
    was, merged, is_whole = was or {}, dict(theirs), True
    for header in (h for h in was | now if was.get(h) != now.get(h)):
        if theirs.get(header) in (was.get(header), now.get(header)):
            merged[header] = now.get(header, "")
        else:
            is_whole = False
    return {header: text for header, text in merged.items() if text}, is_whole


def apply_merge(merge: Merge, rows: Rows) -> None:
    """Make the changes in the file of `rows`, and record them for the file after that."""
    changes = [RowChange(cells_of(rows.rows[n]), cells) for n, cells in merge.changed.items()]
    for position, cells in sorted(merge.changed.items(), reverse=True):
        row = rows.rows[position]
        if cells is None:
            del rows.rows[position]
        else:
            held = cells_of(row)
            row.update({h: cells.get(h, "") for h in held | cells if held.get(h) != cells.get(h)})
    rows.rows += map(dict, merge.added)
    rows.store()
    changes += [RowChange(None, cells) for cells in merge.added]
    rows.draft.write_stored(_record(rows.draft.opened.folder, rows.path), changes)
    rows.draft.tell(f"What you changed here in {listed(merge.carried, _MOST_NAMED)} still holds.")


def tell_overridden(earlier: Rows, titles: list[str]) -> None:
    if titles:
        earlier.draft.tell(
            f"The new file overrides what you changed here in {listed(titles, _MOST_NAMED)}; "
            f"“{earlier.file}” still has that."
        )
