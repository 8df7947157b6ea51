"""Turns a problem's own mends into edits of the pack, and makes those edits."""

import re
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from playaid.digest import digest
from playaid.errors import WrongCallError
from playaid.files.read.text.text_files import read_bytes
from playaid.mends import Mend, RemoveKey, RenameColumn, SetKey, SupplyFile, UseName
from playaid.model.input_types import PICTURES
from playaid.model.values import find_name
from playaid.positions import Place, place_of
from playaid.services.pack_files import named_file
from playaid.workbench.editing.edit_request import Edit
from playaid.workbench.editing.own_tables import is_csv
from playaid.workbench.editing.pack_draft import PackDraft, get, with_value
from playaid.workbench.editing.problem_places import Node, PackPlaces, PlacedProblem
from playaid.workbench.editing.table_grids import CsvGrid
from playaid.workbench.page_messages import as_text, button_wording

_CHANGED = "That part of the pack has changed since, so nothing was done."


class MendButton(NamedTuple):
    """A button on the page, and the edit that it sends."""

    words: str
    edit: dict[str, Any]


def mend_button(words: str, edit: Edit, data: Any) -> MendButton:
    """Return a button whose edit is refused once its part of the pack's `data` has changed."""
    if edit.do == "mend":
        edit.seen = [(edit.at, _fingerprint(data, edit.at))]
    return MendButton(as_text(words), edit.model_dump(exclude_unset=True))


def own_buttons(places: PackPlaces, placed: PlacedProblem) -> Iterator[MendButton]:
    """Yield a button for each of the problem's mends that the page can make."""
    for mend in placed.problem.mends:
        mend = _in_the_folder(places.draft, mend) or mend
        if edit := _edit(places, mend, placed):
            words = places.in_own_words(button_wording(mend), placed)
            yield mend_button(words, edit, places.data)


def _in_the_folder(draft: PackDraft, mend: Mend) -> UseName | None:
    """For a missing picture, return the mend that names one so called elsewhere in the folder."""
    if not isinstance(mend, SupplyFile):
        return None
    files = draft.opened.folder.files(draft.home, PICTURES)
    alike = (file for file in files if file_name(file) == file_name(mend.name))
    return next((UseName(mend.name, file) for file in alike if file != mend.name), None)


def _edit(places: PackPlaces, mend: Mend, placed: PlacedProblem) -> Edit | None:
    place = placed.problem.place
    if isinstance(mend, UseName):
        return next(_uses_of_name(places, mend, placed), None)
    if isinstance(mend, RenameColumn) and placed.address and is_csv(Path(place.file)):
        cell = {"number": place.column, "name": mend.typed, "text": mend.name}
        return Edit.model_validate({"do": "rename-column", "at": placed.address, **cell})
    if not isinstance(mend, SetKey | RemoveKey):
        return None
    is_bare_file = not placed.aid and isinstance(get(places.data, *placed.address), str)
    if isinstance(mend, SetKey) and mend.keys[0] == "columns" and is_bare_file:
        edit = Edit(do="mend", at=[*placed.address, *mend.keys], text=mend.value)
        return None if placed.lies_in(["options"]) else edit  # an option takes only a file's name
    is_top = isinstance(mend, SetKey) and mend.top
    holder = [] if is_top else _mapping_at(places, mend.at if mend.at.file else place)
    if holder is None:
        return None
    if isinstance(mend, RemoveKey):
        key = find_name(mend.key, get(places.data, *holder))
        return None if key is None else Edit(do="mend", at=[*holder, key])
    # A list or a word on the way to the key would be lost.
    on_the_way = (get(places.data, *holder, *mend.keys[:n]) for n in range(len(mend.keys)))
    if all(value is None or isinstance(value, dict) for value in on_the_way):
        return Edit(do="mend", at=[*holder, *mend.keys], text=mend.value)
    return None


def _uses_of_name(places: PackPlaces, mend: UseName, placed: PlacedProblem) -> Iterator[Edit]:
    """Yield an edit for a key at the problem that is the typed word, or a text that has it once."""
    place = placed.problem.place
    nodes = places.nodes.get(place, [])
    field = Node(placed.address, get(places.data, *placed.address), Place())
    for address, value, key_place in [*nodes, field] if nodes else []:
        if key_place == place and address[-1] == mend.typed:
            if find_name(mend.name, get(places.data, *address[:-1])) is None:
                yield Edit(do="mend", at=address, name=mend.name)
        elif isinstance(value, str) and len(around := split_at(mend.typed, value)) == 2:
            yield Edit(do="mend", at=address, text=mend.name.join(around))


def split_at(word: str, text: str) -> list[str]:
    """Return the pieces of `text` between its uses of `word` as a whole word."""
    return re.split(rf"(?<!\w){re.escape(word)}(?!\w)", text, flags=re.IGNORECASE)


def _mapping_at(places: PackPlaces, place: Place) -> list[Any] | None:
    """Return the address of the mapping that starts at `place`, or holds the word there.

    An aid's id stands for the aid, as that is where problems with all of it are placed.
    """
    nodes = places.nodes.get(place, [])
    for address, value, key_place in reversed(nodes):
        is_aid = len(address) == 2 and find_name("aids", address[:1]) and key_place == place
        if isinstance(value, dict) and (is_aid or place_of(value) == place):
            return list(address)
    for node in nodes[:1]:
        keys = [n for n, step in enumerate(node.address) if not isinstance(step, int)]
        return node.address[: keys[-1]] if keys else None
    return None


def apply_mend(draft: PackDraft, edit: Edit) -> None:
    """Rename the key at `edit.at` to `edit.name`, or else set it to `edit.text` or remove it."""
    *holder, key = edit.at
    siblings = get(draft.data, *holder)
    is_taken = edit.name and find_name(edit.name, siblings or ())
    if is_taken or edit.seen != [(edit.at, _fingerprint(draft.data, edit.at))]:
        raise WrongCallError(_CHANGED)
    if holder[-1:] == ["columns"] and isinstance(file := get(draft.data, *holder[:-1]), str):
        draft.put(holder[:-1], {"file": file})  # outside an aid, a list's keys go with its file
    if not edit.name:
        draft.put(edit.at, edit.text or None)
        return
    renamed = {edit.name if old == key else old: value for old, value in siblings.items()}
    draft.data = with_value(draft.data, holder, renamed)


def _rename_column(draft: PackDraft, edit: Edit) -> None:
    """Give `edit.text` to the header `edit.name`, column `edit.number` of the file at `edit.at`."""
    path = named_file(draft.opened.path, str(get(draft.data, *edit.at)))
    if not (draft.opened.folder.holds(path) and is_csv(path)):
        raise WrongCallError(_CHANGED)
    grid, column = CsvGrid(content := read_bytes(path)), edit.number - 1
    rows = (n for n in range(len(grid.rows)) if grid.cell(n, str(column)).strip() == edit.name)
    if (header := next(rows, None)) is None:
        raise WrongCallError(_CHANGED)
    grid.put(header, column, edit.text)
    draft.change_list(path, content, grid.content())


def use_for_missing(draft: PackDraft, dropped: str, saved: str) -> bool:
    """Name the file `saved` wherever the pack lacks one called `dropped`. Return whether it did."""
    places, used = PackPlaces(draft), False
    for placed in places.placed(draft.state.problems):
        for mend in placed.problem.mends:
            if isinstance(mend, SupplyFile) and file_name(mend.name) == file_name(dropped):
                for edit in _uses_of_name(places, UseName(mend.name, saved), placed):
                    draft.put(edit.at, edit.text)
                    used = True
    return used


def file_name(path: str) -> str:
    return PureWindowsPath(path).name.casefold()  # which takes either kind of slash


def _fingerprint(data: Any, address: list[Any]) -> str:
    """Return a digest of the value at `address`, and within a list of that whole list."""
    steps = next((n for n, step in enumerate(address) if isinstance(step, int)), len(address))
    return digest(repr(get(data, *address[:steps])))[:16]


ACTIONS = {"mend": apply_mend, "rename-column": _rename_column}
