"""The names of form fields, which say whose they are and give nothing away.

A viewer may drop all else that a PDF says of itself, but it keeps these. The players see them, so
they are hashes, each with the pack's title in it: that is no more for players than the seed is.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

from playaid.digest import digest

_ON_A_PAGE = "p"  # starts the name of a field that feeds nothing
_NAME = re.compile(r"([0-9a-f]{8})(?:~([0-9a-f]{8}))?-([0-9a-z-]+)")


class FieldName(NamedTuple):
    """A name in its parts."""

    rolled: str  # the pack's fingerprint with the seed that was rolled
    written: str  # its fingerprint with the pack's own seed, which `--seed` may have replaced
    field: str

    @classmethod
    def read(cls, name: str) -> "FieldName | None":
        found = _NAME.fullmatch(name)
        return cls(found[1], found[2] or found[1], found[3]) if found else None

    @property
    def feeds(self) -> bool:
        return not self.field.startswith(_ON_A_PAGE)


@dataclass(frozen=True)
class FieldNamer:
    """Names the fields of one build of one pack."""

    game: str = ""
    title: str = ""
    own_seed: str = ""
    seed: str = ""

    def fingerprint(self, seed: str) -> str:
        return digest(self.game, self.title, seed)[:8]

    def prefix(self) -> str:
        fingerprints = dict.fromkeys(map(self.fingerprint, (self.seed, self.own_seed)))
        return "~".join(fingerprints) + "-"

    def of_feed(self, key: int) -> str:
        return digest(self.title, str(key))[:12]

    def of_page(self, aid_id: str, part: int, page: int) -> str:
        """What the other fields of a page start with, wherever in a PDF the page falls."""
        return f"{_ON_A_PAGE}{digest(self.title, aid_id, str(part), str(page))[:10]}-"
