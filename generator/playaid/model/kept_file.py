"""NAME.kept.yaml: what `playaid keep` wrote down for the pack NAME."""

from dataclasses import dataclass

from pydantic import Field

from playaid.model.validation import Data, Model, Versioned, Words
from playaid.model.values import Value
from playaid.positions import Place


class KeptEntry(Model):
    """One item of an aid, or as item 0 what the aid rolled besides its items."""

    aid: Words
    item: int = Field(ge=0)
    make: Words
    keys: dict[Words, Words] = {}
    """The aid's keys when this was kept."""
    fields: Data = None
    later: dict[Words, Data] = {}
    """The item's fields in each later step that rolls for it."""
    row: Data = None
    """The row of the pack's own list that the item was made from."""
    rolls: dict[Words, Data] = {}
    """For item 0: each roll, by the steps that lead to it."""


class KeptFile(Versioned):
    kept: list[KeptEntry] = []


@dataclass(frozen=True)
class Kept:
    """An entry, with its data as values."""

    place: Place
    fields: Value
    later: dict[str, Value]
    row: Value
    rolls: dict[tuple[str | int, ...], Value]
