"""A change as the page asks for it, and the checks that it still fits the files.

An editor or another tab may have changed the files since the page showed them. So a change comes
with the texts that the page held around it when the typing began. It is saved only if its own value
is still the same, and its position in a list still means the same item.
"""

from collections.abc import Sequence, Sized
from pathlib import PurePosixPath
from typing import Any, Literal, NamedTuple, Protocol

from pydantic import BaseModel, NonNegativeInt

from playaid.errors import WrongCallError
from playaid.maps.model.terrain_map import LineKind
from playaid.messages import shown
from playaid.model.text.inline import clean
from playaid.workbench.editing.pack_draft import Address, PackDraft, get

_Address = list[NonNegativeInt | str]
Seen = dict[tuple[Any, ...], str]  # address: the text there


class Upload(NamedTuple):
    """A file that the page sent, under its bare name."""

    name: str
    content: bytes

    @classmethod
    def named(cls, name: str | None, content: bytes) -> "Upload":
        return cls(clean(PurePosixPath((name or "").replace("\\", "/")).name), content)

    @property
    def stem(self) -> str:
        return PurePosixPath(self.name).stem

    @property
    def ending(self) -> str:
        return PurePosixPath(self.name).suffix.lower()


class Stroke(BaseModel):
    """A click or a drag on a map, with the tool and its settings."""

    tool: Literal["paint", "place", "label", "move", "hide", "draw", "erase"] = "paint"
    cells: list[str] = []  # by name, in the order that they were touched
    terrain: str = ""
    line: LineKind | Literal["route"] = "roads"
    name: str = ""
    icon: str = ""
    hidden: bool = False


class Edit(BaseModel):
    """One change that the page asks for. Each action reads only the fields that it needs."""

    id: str = ""
    do: Literal[
        "set", "press", "upload", "drop", "add", "remove", "move", "reroll", "new-seed",
        "add-table", "set-cells", "paste-rows", "add-column", "remove-row", "copy-rows",
        "share-rows", "set-source", "clear-rows", "insert-row", "own-table", "undo", "redo",
        "keep", "release", "release-at", "mend", "rename-column", "go-back", "use-file",
        "stroke", "clear-changes", "restore-file",
    ]  # fmt: skip
    at: _Address = []
    values: list[tuple[_Address, str]] = []
    seen: list[tuple[_Address, str]] = []  # what the page held there and around it
    insist: bool = False  # do it even if the value was changed elsewhere, or other aids go too
    aid: str = ""
    make: str = ""
    number: int = 0  # an item's or a row's number, or how many places to move an aid
    name: str = ""
    text: str = ""
    roll: str = ""
    files: list[Upload] = []
    stroke: Stroke = Stroke()


def text_to_save(text: str) -> str | None:
    """Return a control's text as it is saved, or None if it is empty, which removes the value."""
    return clean(text).strip() or None


class CellTable(Protocol):
    """Rows whose cells can be read by position and column: a list, or a table."""

    @property
    def rows(self) -> Sized: ...

    def cell(self, number: int, column: str, *item: int) -> Any: ...


def seen_from(pairs: Sequence[tuple[Address, str]]) -> Seen:
    return {tuple(address): _text(text) for address, text in pairs}


def _text(value: Any) -> str:
    return clean(value).strip() if isinstance(value, str) else ""


def check_unchanged(now: Any, was: str | None, typed: str) -> None:
    """Refuse if a value is `now` neither what it `was` on the page nor what was `typed`."""
    if was is not None and _text(now) not in (was, _text(typed)):
        change = f"changed to {shown(now)}" if _text(now) else "emptied"
        raise WrongCallError(f"This was {change} elsewhere while you typed.")


def check_aid(draft: PackDraft, address: Address) -> None:
    if address[0] == "aids" and address[1] not in draft.aids:
        raise WrongCallError("That aid has been removed or renamed.")


def check_place(draft: PackDraft, address: Address, seen: Seen) -> None:
    """Refuse an address in an aid that has gone, or in a list whose items have moved."""
    check_aid(draft, address)
    if not any(isinstance(step, int) for step in address):
        return
    texts = set(seen.values()) - {""}
    for place, was in seen.items():
        now = get(draft.data, *place)
        if _text(now) != was and (now is None or _text(now) in texts):
            raise WrongCallError("The list that this is in was rearranged elsewhere.")


def find_row(rows: CellTable, seen: Seen, number: int) -> int:
    """Return the present position of the row that the page showed at `number` with `seen` in it.

    A row that the page showed empty is a new one, after the last.
    """
    cells = {place[1:]: text for place, text in seen.items()}

    def matching(wanted: Seen) -> list[int]:
        return [
            n
            for n in range(len(rows.rows))
            if all(_text(rows.cell(n, *place)) == text for place, text in wanted.items())
        ]

    if not cells or number in (same := matching(cells)):
        return min(number, len(rows.rows))
    if not any(cells.values()):
        return len(rows.rows)
    # With another of its cells changed, a row is known by its name.
    first, name = next(iter(cells.items()))
    for found in (same, matching({first: name}) if name else []):
        if len(found) == 1:
            return found[0]
    raise WrongCallError("Its row has been removed or changed elsewhere.")
