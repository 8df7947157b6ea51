"""The mends that any problem has: to put its field back, to empty it, or to remove what holds it.

Each leaves the pack nearer to what it was, or smaller, so pressing them cannot go on for ever.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playaid.messages import shown
from playaid.model.pack import kept_path
from playaid.workbench.editing.edit_request import Edit
from playaid.workbench.editing.mending import MendButton, mend_button
from playaid.workbench.editing.pack_draft import as_list, get
from playaid.workbench.editing.problem_places import PackPlaces, PlacedProblem
from playaid.workbench.key_labels import ITEMS

_NOUNS = {"blocks": "block", "players": "block", "tables": "table"}


def last_resorts(places: PackPlaces, placed: PlacedProblem) -> Iterator[MendButton]:
    """Yield the buttons for a problem that need no knowledge of what is wrong."""
    for words, edit in _edits(places, placed):
        yield mend_button(words, edit, places.data)


def _edits(places: PackPlaces, placed: PlacedProblem) -> Iterator[tuple[str, Edit]]:
    address, draft = placed.address, places.draft
    value, was = get(places.data, *address), _earlier(places, address)
    if placed.problem.file == str(kept_path(draft.opened.path)):
        yield "release what is kept there", Edit(do="release-at", number=placed.problem.line)
        return
    if placed.label and was and isinstance(was, str) and was != value:
        words = places.in_own_words(f"put “{placed.label}” back to {shown(was)}", placed)
        yield words, Edit(do="mend", at=address, text=was)
    elif placed.label and value is not None and address[-1] != "make":
        yield _removal(places, placed, address), Edit(do="mend", at=address)
    elif items := [n for n, step in enumerate(address) if isinstance(step, int)]:
        holder = address[: items[-1] + 1]
        yield _removal(places, placed, holder), Edit(do="mend", at=holder)
    elif placed.aid and len(draft.aids) > 1:
        title = draft.title_of(placed.aid)
        yield f"remove “{title}” from the pack", Edit(do="remove", aid=placed.aid)


def _earlier(places: PackPlaces, address: list[Any]) -> Any:
    """Return the field's value in the last good pack, unless a list on the way has changed size."""
    for depth, step in enumerate(address):
        if isinstance(step, int):
            lists = (get(data, *address[:depth]) for data in (places.data, places.last_good))
            if len({len(as_list(items)) for items in lists}) > 1:
                return None
    return get(places.last_good, *address)


def _removal(places: PackPlaces, placed: PlacedProblem, address: list[Any]) -> str:
    """Return the words on the button that removes the value at `address`."""
    value = get(places.data, *address)
    if (
        value
        and isinstance(value, str)
        and (name := Path(value).name) == Path(placed.problem.file).name
    ):
        return f"leave {shown(name)} out of the {'aid' if placed.aid else 'pack'}"
    if address[2:3] == ["edit"]:
        return f"take back the edit of “{placed.label}”"
    if not isinstance(address[-1], int):
        verb = "untick" if value == "true" else "empty" if isinstance(value, str) else "remove"
        return f"{verb} “{placed.label}”"
    noun = ITEMS[key][0].lower() if (key := address[-2]) in ITEMS else _NOUNS.get(key, "row")
    return f"remove {shown(value) if value and isinstance(value, str) else f'this {noun}'}"
