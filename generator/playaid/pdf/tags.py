"""Describes a page's structure for screen readers, without loading the PDF library."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any


@dataclass
class Tag:
    """An element of a page, such as a heading or a cell. `kind` is the PDF standard's name."""

    kind: str
    # A number stands for the piece of the page's content that is marked with it.
    kids: list["Tag | int"] = field(default_factory=list)
    # A heading's, a link's or a whole page's words, or a figure's alt text.
    words: str = ""
    columns: int = 1  # A cell spans this many.
    rows: int = 1
    scope: str = ""  # A header cell heads a "Column" or a "Row".
    target: str = ""  # A link leads to this address, `#heading` or page number.
    # A link covers this rectangle, and a heading lies there, in pt from the bottom left corner.
    area: list[float] = field(default_factory=list)
    nth_field: int = 0  # A `Form` stands for this one of the page's fields.

    @property
    def level(self) -> int:
        """Return a heading's level, or 0 for any other element."""
        return int(self.kind[1:]) if self.kind[1:].isdigit() else 0

    def walk(self) -> Iterator["Tag"]:
        """Yield this element and all within it, in reading order."""
        yield self
        for kid in self.kids:
            if isinstance(kid, Tag):
                yield from kid.walk()

    def as_json(self) -> str:
        return json.dumps(self, default=_own_values)

    @classmethod
    def from_json(cls, text: str) -> "Tag":
        tag: Tag = json.loads(text, object_hook=lambda keys: cls(**keys))
        return tag


_USUAL = vars(Tag(""))


def _own_values(tag: Tag) -> dict[str, Any]:
    return {key: value for key, value in vars(tag).items() if value != _USUAL[key]}
