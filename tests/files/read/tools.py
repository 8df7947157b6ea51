"""Reads a list as a pack does."""

from pathlib import Path

import pytest

from playaid.errors import PlayaidError
from playaid.services.loading import open_pack
from tests.tools import write

SAVED = Path(__file__).parent / "saved"


def opened(folder, source, keys="", make="cards", game=""):
    """The aid's inputs and the pack's notes. `keys` is YAML, such as `sheet: Crew`."""
    aid = f"{{make: {make}, from: {source}, {keys}}}"
    pack = open_pack(write(folder / "t.pack.yaml", f"game: {game}\naids:\n  a: {aid}\n"))
    return pack.requested_aids[0].inputs, [note.message for note in pack.notes]


def cards(folder, source, keys=""):
    inputs, notes = opened(folder, source, keys)
    return [(card["title"], card["text"], card["figures"]) for card in inputs["cards"]], notes


def refusal(*arguments, **keys):
    with pytest.raises(PlayaidError) as error:
        opened(*arguments, **keys)
    return str(error.value)
