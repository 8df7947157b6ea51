"""Keeps a folder's deleted packs, and the earlier names of those that were renamed."""

import json
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from playaid.atomic import write_atomically
from playaid.errors import WrongCallError
from playaid.model.pack import PACK_ENDINGS
from playaid.services.pack_files import free_pack_path, move_pack

_HOME = ".playaid"  # hidden, so that no command takes what is in it for a pack


class DeletedPack(NamedTuple):
    key: str  # the moment of its deletion, in nanoseconds, which names the folder that holds it
    file: Path  # where it lies
    home: Path  # where it lay

    @property
    def when(self) -> datetime:
        return datetime.fromtimestamp(int(self.key) / 10**9)


class PackHistory:
    """Deletes, brings back and renames the packs in one folder. It keeps its records there."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._bin = folder / _HOME / "deleted"
        self._renames_file = folder / _HOME / "renamed.json"

    def delete(self, pack: Path) -> None:
        """Move the pack to the bin. Its lists, tables and pictures stay, as others may use them."""
        binned = self._bin / str(time.time_ns()) / pack.relative_to(self.folder)
        move_pack(pack, self._inside(binned))

    def deleted(self) -> list[DeletedPack]:
        """Return the deleted packs, the latest first."""
        found = []
        for file in (f for ending in PACK_ENDINGS for f in self._bin.rglob(f"*{ending}")):
            key, *parts = file.relative_to(self._bin).parts
            if key.isdecimal() and self._holds(file.parent):
                found.append(DeletedPack(key, file, self.folder.joinpath(*parts)))
        return sorted(found, reverse=True)

    def bring_back(self, key: str) -> Path:
        """Restore a deleted pack and return its path, which gains a number if its name is taken."""
        pack = next((one for one in self.deleted() if one.key == key), None)
        if pack is None:
            raise WrongCallError("That pack has been brought back already.")
        move_pack(pack.file, path := self._inside(free_pack_path(pack.home)))
        with suppress(OSError):
            for emptied in pack.file.relative_to(self._bin).parents[:-1]:
                (self._bin / emptied).rmdir()
        return path

    def rename(self, pack: Path, new: Path) -> None:
        file = self._inside(self._renames_file)
        renames = {old: new if now == pack else now for old, now in self._renames().items()}
        move_pack(pack, new)
        names = {self._name(old): self._name(now) for old, now in (renames | {pack: new}).items()}
        write_atomically(file, json.dumps(names, indent=2).encode())

    def current_path(self, pack: Path) -> Path:
        """Return the present path of the pack that had this one."""
        return pack if pack.exists() else self._renames().get(pack, pack)

    def first_path(self, pack: Path) -> Path:
        """Return the path that the pack had before it was first renamed."""
        return next((old for old, now in self._renames().items() if now == pack), pack)

    def former_paths(self) -> list[Path]:
        """Return the paths of renamed and deleted packs.

        A new pack should take none of them, or a page that is still open would change it.
        """
        return [*self._renames(), *(pack.home for pack in self.deleted())]

    def _renames(self) -> dict[Path, Path]:
        with suppress(OSError, ValueError, TypeError, AttributeError):  # none yet, or damaged
            names = json.loads(self._renames_file.read_bytes())
            return {self.folder / old: self.folder / now for old, now in names.items()}
        return {}

    def _name(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()

    def _holds(self, path: Path) -> bool:
        return path.resolve().is_relative_to(self.folder)

    def _inside(self, path: Path) -> Path:
        if not self._holds(path):
            raise WrongCallError("A link leads out of the folder, so nothing was changed.")
        return path
