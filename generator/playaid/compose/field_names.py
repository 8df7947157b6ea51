"""Names form fields so that each tells which pack it belongs to and reveals nothing else.

A viewer may drop a PDF's metadata, but it keeps the names of fields. The players can see them, so
they are hashes. The pack's title goes into each hash, since it is as secret as the seed.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

from playaid.blocks.feed_register import Feed
from playaid.digest import digest

_ON_A_PAGE = "p"  # starts the name of a field that feeds nothing
_NAME = re.compile(r"([0-9a-f]{8})(?:~([0-9a-f]{8}))?-([0-9a-z-]+)")


class FieldName(NamedTuple):
    """The name of a form field, split into its parts."""

    rolled: str  # the pack's fingerprint with the seed that was rolled
    written: str  # its fingerprint with the pack's own seed, which `--seed` may have replaced
    field: str

    @classmethod
    def read(cls, name: str) -> "FieldName | None":
        """Split a field's name. Return None if playaid did not make it."""
        found = _NAME.fullmatch(name)
        return cls(found[1], found[2] or found[1], found[3]) if found else None

    @property
    def feeds(self) -> bool:
        """Whether `playaid next` carries this field's value into a list."""
        return not self.field.startswith(_ON_A_PAGE)


@dataclass(frozen=True)
class FieldNamer:
    """Names the fields of one build of one pack."""

    game: str = ""
    title: str = ""
    own_seed: str = ""
    seed: str = ""

    def fingerprint(self, seed: str) -> str:
        """Return a short hash that identifies this pack as rolled with `seed`."""
        return digest(self.game, self.title, seed)[:8]

    def prefix(self) -> str:
        """Return the text that starts the name of every field in this build."""
        fingerprints = dict.fromkeys(map(self.fingerprint, (self.seed, self.own_seed)))
        return "~".join(fingerprints) + "-"

    def of_key(self, key: object) -> str:
        """Return the part of a field's name that stands for one of its feed's keys."""
        return digest(self.title, str(key))[:12]

    def of_feed(self, key: int, feed: Feed) -> str:
        """Return the rest of the name of the field that has this feed."""
        return f"{self.of_key(key)}-{self.of_key(feed.trace)}"

    def of_page(self, aid_id: str, part: int, page: int) -> str:
        """Return the start of the names of a page's other fields, wherever in a PDF it falls."""
        return f"{_ON_A_PAGE}{digest(self.title, aid_id, str(part), str(page))[:10]}-"
