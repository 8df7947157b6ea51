"""The mends that any problem has: to put its field back, to empty it, or to remove what holds it.

Each leaves the pack nearer to what it was, or smaller, so pressing them cannot go on for ever.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playaid.errors import WrongCallError
from playaid.messages import shown
from playaid.model.pack import kept_path
from playaid.services.pack_files import named_file
from playaid.workbench.editing.edit_request import Edit
from playaid.workbench.editing.mending import MendButton, mend_button
from playaid.workbench.editing.pack_draft import PackDraft, as_list, get, with_value
from playaid.workbench.editing.problem_places import PackPlaces, PlacedProblem
from playaid.workbench.folder import content_of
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
    file = named_file(draft.opened.path, str(value))
    if file == Path(placed.problem.file) and _earlier_content(draft, file):
        yield f"put {shown(file.name)} back as it was", Edit(do="restore-file", at=address)
    if placed.label and _can_put_back(places, address, was):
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


def _can_put_back(places: PackPlaces, address: list[Any], was: Any) -> bool:
    """Tell whether a field has an earlier text to go back to.

    An empty field goes back only if that gives the last good pack. Otherwise it may have been
    emptied to be rid of a problem with another cause, which would return.
    """
    value, opened = get(places.data, *address), places.draft.opened
    if not (was and isinstance(was, str) and was != value):
        return False
    if value is not None:
        return True
    way = opened.history.way_back()
    others = way.files.keys() - {opened.path} if way else ()
    is_only_change = with_value(places.data, address, was) == places.last_good
    return is_only_change and not any(_earlier_content(places.draft, file) for file in others)


def _earlier_content(draft: PackDraft, file: Path) -> bytes | None:
    """Return what a file held in the last good pack, or None if it is new or the same."""
    way = draft.opened.history.way_back()
    content = way.files.get(file) if way else None
    return content if content and content != content_of(file) else None


def _restore_file(draft: PackDraft, edit: Edit) -> None:
    """Give the file that is named at `edit.at` the content that it had in the last good pack."""
    file = named_file(draft.opened.path, str(get(draft.data, *edit.at)))
    if not (content := _earlier_content(draft, file)):
        raise WrongCallError("That file has changed since, so nothing was done.")
    draft.old[file], draft.new[file] = content_of(file), content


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


ACTIONS = {"restore-file": _restore_file}
