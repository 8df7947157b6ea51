"""Defines what every export target is given and returns. A target writes nothing itself."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from playaid.compose.assembly import Assembled
from playaid.layout.jobs.runner import JobRunner
from playaid.model.pack import Pack


@dataclass(frozen=True)
class ExportRequest:
    """A rolled pack, and the choices that matter for its files."""

    target: str
    pack: Pack
    assembled: Assembled
    pack_name: str
    aid_ids: list[str]  # all of the pack's, even those that are not being built
    partial: bool  # only some aids are being built, as with `--only`
    out: Path  # the output folder
    runner: JobRunner  # lays pages out, or takes them from the cache

    @property
    def own_folder(self) -> Path:
        """The folder of a target that keeps its files apart from other packs' and targets'."""
        return self.out / f"{self.pack_name}-{self.target}"


class PictureFolder(NamedTuple):
    """Where the game will find a saved object's pictures."""

    path: Path
    web: str = ""  # the address to which they will be uploaded, if they are not to stay at `path`

    def address(self, name: str) -> str:
        """Return a picture's URL. The game's own saves escape nothing in that of a local file."""
        if self.web:
            return f"{self.web.rstrip('/')}/{quote(name)}"
        return f"file:///{(self.path / name).resolve().as_posix().removeprefix('/')}"


class ExportFile(NamedTuple):
    """A finished file."""

    name: str
    content: bytes | Path  # a PDF that may be large waits in a file, until the next is asked for
    what: str = ""  # describes it in the build's report
    role: str | None = None  # what its checksum covers in place of its name


class StaleFile(NamedTuple):
    """A file of an earlier build that must not stay beside the new ones."""

    name: str
    role: str
    note: str = ""  # tells the user why it went


@dataclass
class Export:
    """The files to write into a folder, and what to tell the user about them."""

    folder: Path
    files: Iterable[ExportFile]  # a generator keeps only one in memory at a time
    advice: list[str]
    stale: list[StaleFile] = field(default_factory=list)
    owns_folder: bool = False  # a whole build removes the rest of our earlier output from it
    counted_as: str = ""  # a noun, for a report that counts the files and does not list them
