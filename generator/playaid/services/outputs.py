"""Puts finished files into a folder, all or none of them, and destroys nothing of the user's.

A file is replaced or removed only if its checksum shows it to be our own untouched output. Any
other file that is in the way is moved aside under a new name.
"""

import filecmp
import re
import secrets
import shutil
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from types import TracebackType
from typing import Self

from playaid.errors import PlayaidError, fault
from playaid.export.checksums import add_checksum, is_ours, parts_with_checksum
from playaid.mends import Advice, GiveOption
from playaid.messages import counted
from playaid.positions import NOWHERE, Place

_KEPT = re.compile(r"\.kept(-\d+)?$")
_MOST_NAMED = 5  # files moved aside that are reported one by one


def was_moved_aside(path: Path) -> bool:
    """Whether the file has a name that a build gives to a file that was in its way."""
    return bool(_KEPT.search(path.stem))


_ANOTHER_FOLDER = GiveOption("choose another folder", "out")


class OutputFolder:
    """Collects drafts, and puts them in place when its `with` block ends without an error.

    `inputs` are the files that the work read, which are never written over or removed. Afterwards
    `notes` says what was moved aside or removed.
    """

    def __init__(self, folder: Path, inputs: Iterable[Path] = ()) -> None:
        self.folder = folder
        self.notes: list[str] = []
        self._inputs = set(filter(None, map(_identity, inputs)))
        self._drafts = folder / f".{secrets.token_hex(8)}.part"
        self._new_folders: list[Path] = []
        self._roles: dict[str, str] = {}  # of the drafts, by name
        self._obsolete: dict[str, str] = {}

    def __enter__(self) -> Self:
        self._new_folders = [p for p in (self.folder, *self.folder.parents) if not p.exists()]
        return self

    def __exit__(
        self, kind: object, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        try:
            if error is None:
                self._put_in_place()
        except OSError as failure:
            raise _cannot_write(self.folder, failure) from None
        finally:
            shutil.rmtree(self._drafts, ignore_errors=True)
            for folder in self._new_folders:
                with suppress(OSError):
                    folder.rmdir()  # only if nothing came to be written there

    def add(self, name: str, content: bytes | Path, role: str | None = None) -> None:
        """Write a draft of a file, with a checksum that covers its `role` or else its name.

        `content` is the file's bytes, or the path of a PDF to copy.
        """
        self._refuse_input(self.folder / name)
        self._roles[name] = role or name
        try:
            # Not one of `tempfile`'s folders: on Windows their private permissions follow a file.
            self._drafts.mkdir(parents=True, exist_ok=True)
            draft = self._drafts / name
            if isinstance(content, Path):
                add_checksum(shutil.copyfile(content, draft), role or name)
            else:
                with draft.open("wb") as file:
                    file.writelines(parts_with_checksum(content, role or name))
        except OSError as error:
            raise _cannot_write(self.folder / name, error) from None

    def remove(self, name: str, role: str | None = None) -> None:
        """Clears away an out-of-date file, by moving it aside if it has been changed."""
        if _identity(self.folder / name) not in (None, *self._inputs):
            self._obsolete[name] = role or name

    def remove_the_rest(self) -> None:
        """Removes whatever else in the folder is untouched output, and leaves all other files."""
        for path in self.folder.glob("*"):
            if path.name not in self._roles and is_ours(path, path.name):
                self.remove(path.name)

    def _refuse_input(self, path: Path) -> None:
        """Raises if writing this file would replace something that the work read."""
        if _identity(path) in self._inputs:
            mends = Advice("rename this file"), _ANOTHER_FOLDER
            raise fault(Place(str(path)), "this input would be written over", *mends)

    def _put_in_place(self) -> None:
        """Move the drafts into the folder. If one cannot be moved, undo the moves made so far."""
        backups = self._drafts / ".backups"
        backups.mkdir(parents=True)
        undo: list[tuple[Path, Path | None]] = []  # a file, and where it goes back to
        moved: dict[Path, Path] = {}
        try:
            for name, role in (self._obsolete | self._roles).items():
                path, draft, backup = self.folder / name, self._drafts / name, backups / name
                if path.is_file() and not is_ours(path, role) and not _same(path, draft):
                    moved[path] = _kept_name(path)
                    path.replace(moved[path])
                    undo.append((moved[path], path))
                elif path.is_file():
                    # Copied and not moved, so that a reader always finds the old file or the new.
                    shutil.copyfile(path, backup)
                if name in self._roles:
                    draft.replace(path)
                else:
                    path.unlink(missing_ok=True)
                undo.append((backup, path) if backup.exists() else (path, None))
        except BaseException:
            _put_back(reversed(undo))
            raise
        self.notes += _moved_notes(moved)


def _identity(path: Path) -> tuple[int, int] | None:
    """Return a value that is the same for every path to one file, or None if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _same(path: Path, other: Path) -> bool:
    return other.is_file() and filecmp.cmp(path, other, shallow=False)


def _kept_name(path: Path) -> Path:
    """Return the name to which a file is moved aside.

    That is a free name, or the name of an identical copy, so that copies do not pile up.
    """
    endings = (f"-{number}" if number > 1 else "" for number in count(1))
    names = (path.with_name(f"{path.stem}.kept{ending}{path.suffix}") for ending in endings)
    return next(kept for kept in names if not kept.exists() or _same(path, kept))


def _put_back(moves: Iterable[tuple[Path, Path | None]]) -> None:
    """Undoes moves: each file goes back to its place, or is deleted if it had none."""
    for path, home in moves:
        with suppress(OSError):
            if home:
                path.replace(home)
            else:
                path.unlink()


def _moved_notes(moved: dict[Path, Path]) -> list[str]:
    why = "was changed, or not written by this version of playaid"
    notes = [f"{path} {why}, so it is kept as {kept.name}." for path, kept in moved.items()]
    if len(notes) > _MOST_NAMED:
        more = counted(len(notes) - _MOST_NAMED, "more file")
        notes[_MOST_NAMED:] = [f"So with {more}, each with `.kept` in its new name."]
    return notes


def _cannot_write(path: Path, error: OSError) -> PlayaidError:
    mends = Advice("close any program that has it open"), _ANOTHER_FOLDER
    return fault(NOWHERE, f"cannot write {error.filename2 or path}: {error.strerror}", *mends)
