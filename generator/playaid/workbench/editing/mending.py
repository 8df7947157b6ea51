"""Turns a problem's mends into edits of the pack, and makes those edits."""

import re
from collections.abc import Iterator
from pathlib import PureWindowsPath
from typing import Any, NamedTuple

from playaid.digest import digest
from playaid.errors import Problem, WrongCallError
from playaid.mends import RemoveKey, SetKey, SupplyFile, UseName
from playaid.model.values import find_name
from playaid.positions import Place, place_of
from playaid.workbench.editing.edit_request import Edit
from playaid.workbench.editing.pack_draft import PackDraft, get, with_value
from playaid.workbench.page_messages import button_wording

_Address = list[Any]


class MendButton(NamedTuple):
    """A button on the page, and the edit that it sends."""

    words: str
    edit: dict[str, Any]


class _Node(NamedTuple):
    """A value in the pack's data."""

    address: _Address
    value: Any
    key_place: Place  # of the key that it is under; nowhere for an item of a list


class PackPlaces:
    """Finds what lies at a position in a pack's file."""

    def __init__(self, data: Any) -> None:
        self._data = data
        self._nodes: dict[Place, list[_Node]] = {}
        for node in _walk(data, [], set()):
            for place in {place_of(node.value), node.key_place} - {Place()}:
                self._nodes.setdefault(place, []).append(node)

    def address_at(self, place: Place) -> _Address:
        """Return the address of the innermost value at `place`; empty if the pack has none."""
        return self._nodes[place][-1].address if place in self._nodes else []

    def buttons(self, problem: Problem) -> list[MendButton]:
        """Return a button for each of the problem's mends that is a change to this pack."""
        buttons = []
        for mend in problem.mends:
            if isinstance(mend, UseName | SetKey | RemoveKey) and (
                edit := self._edit(mend, problem.place)
            ):
                edit.seen = [(edit.at, _fingerprint(self._data, edit.at))]
                buttons.append(
                    MendButton(button_wording(mend), edit.model_dump(exclude_unset=True))
                )
        return buttons

    def _edit(self, mend: UseName | SetKey | RemoveKey, place: Place) -> Edit | None:
        if isinstance(mend, UseName):
            return next(self.uses_of_name(mend, place), None)
        is_top = isinstance(mend, SetKey) and mend.top
        holder = [] if is_top else self._mapping_at(mend.at if mend.at.file else place)
        if holder is None:
            return None
        if isinstance(mend, RemoveKey):
            key = find_name(mend.key, get(self._data, *holder))
            return None if key is None else Edit(do="mend", at=[*holder, key])
        # A list or a word on the way to the key would be lost.
        on_the_way = (get(self._data, *holder, *mend.keys[:n]) for n in range(len(mend.keys)))
        if all(value is None or isinstance(value, dict) for value in on_the_way):
            return Edit(do="mend", at=[*holder, *mend.keys], text=mend.value)
        return None

    def uses_of_name(self, mend: UseName, place: Place) -> Iterator[Edit]:
        """Yield an edit for a key at `place` that is the typed word, or a text that has it once."""
        word = re.compile(rf"(?<!\w){re.escape(mend.typed)}(?!\w)")
        for address, value, key_place in self._nodes.get(place, []):
            if key_place == place and address[-1] == mend.typed:
                if find_name(mend.name, get(self._data, *address[:-1])) is None:
                    yield Edit(do="mend", at=address, name=mend.name)
            elif isinstance(value, str) and len(around := word.split(value)) == 2:
                yield Edit(do="mend", at=address, text=mend.name.join(around))

    def _mapping_at(self, place: Place) -> _Address | None:
        """Return the address of the mapping that starts at `place`, or holds the word there.

        An aid's id stands for the aid, as that is where problems with all of it are placed.
        """
        nodes = self._nodes.get(place, [])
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
        raise WrongCallError("That part of the pack has changed since, so nothing was done.")
    if not edit.name:
        draft.put(edit.at, edit.text or None)
        return
    renamed = {edit.name if old == key else old: value for old, value in siblings.items()}
    draft.data = with_value(draft.data, holder, renamed)


def use_for_missing(draft: PackDraft, dropped: str, saved: str) -> bool:
    """Name the file `saved` wherever the pack lacks one called `dropped`. Return whether it did."""
    places, used = PackPlaces(draft.data), False
    for problem in draft.state.problems:
        for mend in problem.mends:
            if isinstance(mend, SupplyFile) and _file_name(mend.name) == _file_name(dropped):
                for edit in places.uses_of_name(UseName(mend.name, saved), problem.place):
                    draft.put(edit.at, edit.text)
                    used = True
    return used


def _file_name(path: str) -> str:
    return PureWindowsPath(path).name.casefold()  # which takes either kind of slash


def _fingerprint(data: Any, address: _Address) -> str:
    """Return a digest of the value at `address`, and within a list of that whole list."""
    steps = next((n for n, step in enumerate(address) if isinstance(step, int)), len(address))
    return digest(repr(get(data, *address[:steps])))[:16]


def _walk(value: Any, address: _Address, seen: set[int]) -> Iterator[_Node]:
    """Yield each value, outermost first. What a YAML alias repeats is entered once."""
    yield _Node(address, value, place_of(address[-1]) if address else Place())
    if isinstance(value, dict | list) and id(value) not in seen:
        seen.add(id(value))
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _walk(inner, [*address, step], seen)
