"""A change, as the page asks for it."""

from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from pydantic import BaseModel, NonNegativeInt

from playaid.model.text.inline import clean

_Address = list[NonNegativeInt | str]


class Upload(NamedTuple):
    """A file that the page sent. Its name has no folders."""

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


class Edit(BaseModel):
    """One change: what to do, where, and with what."""

    id: str = ""
    do: Literal[
        "set", "press", "upload", "drop", "add", "remove", "move", "reroll", "new-seed",
        "add-table", "set-cells", "paste-rows", "add-column", "remove-row", "copy-rows",
        "share-rows", "set-source", "clear-rows", "insert-row", "own-table", "undo", "redo",
        "keep", "release", "mend",
    ]  # fmt: skip
    at: _Address = []
    values: list[tuple[_Address, str]] = []
    seen: list[tuple[_Address, str]] = []  # what the page held there and around it
    insist: bool = False  # even over another's change to the value, or if other aids go too
    aid: str = ""
    make: str = ""
    number: int = 0  # of an item or a row, or of places to move
    name: str = ""
    text: str = ""
    roll: str = ""
    files: list[Upload] = []


def typed(text: str) -> str | None:
    """A control's text as it is saved. None takes the value out."""
    return clean(text).strip() or None
