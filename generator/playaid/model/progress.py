"""What play has done to the places of a map, as an aid's keys say it."""

from typing import NamedTuple

from playaid.model.validation import Model, Several, Words
from playaid.model.values import find_name

FOUND, VISITED, CLEARED, HELD_BY = PROGRESS_KEYS = "found", "visited", "cleared", "held-by"


class PlaceState(NamedTuple):
    """What has happened at one place."""

    found: bool = False
    visited: bool = False
    cleared: bool = False
    held_by: str = ""

    @property
    def is_known(self) -> bool:
        """Whether the players know of the place, as they do of any that they have been to."""
        return self.found or self.visited or self.cleared


class Progress(Model):
    """The keys of `AidEntry` that have these names."""

    found: Several = []
    visited: Several = []
    cleared: Several = []
    held_by: dict[Words, Words] = {}

    @property
    def names(self) -> list[str]:
        """Every place that is named, as it was typed."""
        return [*self.found, *self.visited, *self.cleared, *self.held_by]

    def of(self, name: str) -> PlaceState:
        found, visited, cleared = (
            bool(find_name(name, names)) for names in (self.found, self.visited, self.cleared)
        )
        holder = self.held_by.get(find_name(name, self.held_by) or "", "")
        return PlaceState(found, visited, cleared, holder)
