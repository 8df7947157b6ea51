"""A pack with its game, its options, each aid's inputs and its kept items, all checked."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from pydantic import Field

from playaid.errors import Problem
from playaid.model.aids import Aid
from playaid.model.card_layouts import Boxes
from playaid.model.game import Game
from playaid.model.history import HISTORY_ENDING, History
from playaid.model.identities import Identity
from playaid.model.pack_file import AidEntry, PackFile
from playaid.model.paper import DEFAULT_PAPER
from playaid.model.progress import PROGRESS_KEYS, Progress
from playaid.model.text.inline import name_as_text
from playaid.model.text.translation import derived_title
from playaid.model.validation import Data, Model, Versioned, Words, validate
from playaid.model.values import Record, Value, fold
from playaid.positions import Place, Text

PACK_ENDINGS = (".pack.yaml", ".pack.yml")
KEPT_ENDING = ".kept.yaml"
OWN_ENDINGS = (*PACK_ENDINGS, KEPT_ENDING, HISTORY_ENDING)  # of a pack and the files made for it
COMPOSED = "sheet"  # the make whose blocks are written in the pack itself


class KeptIdentity(Model):
    """Whose a kept entry is, so that it stays with him when the aid's items change places."""

    id: Words = ""
    """His cell in the list's column `id`, if it has one."""
    name: Words = ""
    """As it is typed in the pack or its list."""
    cells: dict[Words, Words] = {}
    """The rest of his row, or of his group's."""
    at: Words = ""
    """Where in the aid he is rolled."""
    nth: int = 1
    twins: int = 1
    """How many rows are alike in every cell. He is the `nth` of them."""
    unlike: list[Words] = []
    """Others of the aid who could be taken for him."""

    @property
    def identity(self) -> Identity:
        cells = tuple(self.cells.items())
        return Identity(self.name, cells, self.at, self.nth, self.twins, self.id)


class KeptEntry(Model):
    """One item of an aid, or as item 0 what the aid rolled besides its items."""

    aid: Words
    item: int = Field(ge=0)
    who: KeptIdentity | None = None
    """It counts before `item`, which is the number that he had."""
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
    """One entry of the kept file, with its data converted to values."""

    place: Place
    item: int  # the number that it had
    who: Identity | None
    unlike: tuple[str, ...]  # the labels of those who are somebody else
    fields: Value
    later: dict[str, Value]
    row: Value
    rolls: dict[tuple[str | int, ...], Value]

    @property
    def key(self) -> Identity | int:
        """What tells this entry from the aid's others."""
        return self.who or self.item


@dataclass(frozen=True)
class AidRequest:
    """One aid that a pack asks for."""

    id: str
    entry: AidEntry
    aid: Aid
    inputs: Record
    kept: tuple[Kept, ...] = ()
    # The boxes of designed cards, by the index of the aid's part and then "front" or "back".
    designs: dict[tuple[int, str], Boxes] = field(default_factory=dict)
    takes_players: bool = False  # its party is the pack's `players`, which `entry` then holds too

    @cached_property
    def progress(self) -> Progress:
        """What has happened at the places of its map. Raises if those keys are mistyped."""
        typed = {key: data for key in PROGRESS_KEYS if (data := getattr(self.entry, fold(key)))}
        return validate(Progress, typed, self.entry.place)


@dataclass(frozen=True)
class Pack:
    path: Path
    spec: PackFile
    game: Game
    options: Record
    requested_aids: list[AidRequest]
    theme: Path | None
    files: list[Path]  # all that was read
    notes: list[Problem] = field(default_factory=list)  # what reading passed over or assumed
    profile: bytes | None = None  # the printer's ICC profile
    output: str = ""  # the one of its `outputs` for which it was read
    cover_art: Path | None = None
    history: History = field(default_factory=History)
    own_paper: str = DEFAULT_PAPER  # the one under `print`, whatever the output's is

    @property
    def name(self) -> str:
        return pack_name(self.path)

    @property
    def title(self) -> str:
        """The title as typed, or else made from the file's name. It prints as any translation."""
        untitled = derived_title(Text(name_as_text(self.name), Place(str(self.path))))
        return self.spec.title or self.game.translation.marked(untitled)

    @property
    def folders(self) -> list[Path]:
        """The folders from which its pages may take pictures and other files."""
        folders = filter(None, [self.path.parent, self.game.folder])
        return list(dict.fromkeys(folder.resolve() for folder in folders))

    @property
    def seed(self) -> str:
        return self.spec.seed or name_as_text(self.name)


def pack_name(path: Path) -> str:
    ending = next((end for end in PACK_ENDINGS if path.name.endswith(end)), path.suffix)
    return path.name.removesuffix(ending) or "pack"


def kept_path(pack: Path) -> Path:
    """Return the file that `playaid keep` writes for this pack."""
    return pack.with_name(pack_name(pack) + KEPT_ENDING)
