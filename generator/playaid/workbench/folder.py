"""The one folder that the workbench reads and writes: its packs, its files and its own records."""

import os
import re
import secrets
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from playaid.atomic import locked, write_atomically
from playaid.digest import digest
from playaid.errors import PlayaidError, Problems, WrongCallError
from playaid.files.importers.common.drafts import slug
from playaid.files.read.game_loader import GAME_FILE, built_in_games
from playaid.files.read.text.yaml_files import read_yaml
from playaid.model.pack import PACK_ENDINGS
from playaid.model.source_text import texts_within
from playaid.model.values import numbered_names
from playaid.services.finding_packs import is_hidden, packs_in
from playaid.services.pack_files import is_free, is_taken, named_file
from playaid.services.pack_history import PackHistory
from playaid.shipped import inside

_NEAR = ("*", "*/*")  # a whole home folder would take minutes to search
_COPY_NUMBER = re.compile(r" ?\(\d\d?\)$")
_Value = TypeVar("_Value")
_adapter = cache(TypeAdapter)


@dataclass(frozen=True)
class StoredValue(Generic[_Value]):
    """Something that the workbench remembers between runs, as JSON in the folder's `.playaid`."""

    path: Path | None  # None where a link would lead it out of the folder
    kind: Any  # the value's type
    default: _Value

    def read(self, content: bytes | None = None) -> _Value:
        """Return the value in `content` or else in the file, or the default if there is none."""
        with suppress(OSError, ValueError):
            content = content or (self.path.read_bytes() if self.path else b"")
            value: _Value = _adapter(self.kind).validate_json(content)
            return value
        return self.default

    def content(self, value: _Value) -> bytes | None:
        """Return the file's content for `value`. An empty value needs no file."""
        return _adapter(self.kind).dump_json(value) if value else None

    def write(self, value: _Value) -> None:
        if self.path:
            _write_files({self.path: self.content(value)})


class Folder:
    """The folder that is being served. Packs, games and files are looked for one level down too."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.history = PackHistory(self.path)

    def holds(self, file: Path) -> bool:
        """Tell whether `file` lies inside this folder once links are followed."""
        return inside(file, [self.path]) is not None

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.path).as_posix()

    def packs(self) -> list[Path]:
        return [p for pattern in _NEAR for p in packs_in(self.path, pattern) if self.holds(p)]

    def other_readers(self, file: Path, pack: Path) -> list[Path]:
        """Return the packs besides `pack` that name `file`."""
        return [
            other
            for other in self.packs()
            if other != pack and file.resolve() in named_files(other, read_pack_data(other))
        ]

    def stored(self, name: str, kind: Any, default: _Value) -> StoredValue[_Value]:
        path = self.path / ".playaid" / f"{name}.json"
        return StoredValue(
            path if path.resolve().is_relative_to(self.path) else None, kind, default
        )

    def identity(self, pack: Path) -> str:
        """Return the key under which a pack's ticks and unsaved text are kept.

        It stays with the pack when that is renamed or brought back. Another pack that takes the
        old name gets another key.
        """
        known = self._identities().read().get(self.name_of(pack))
        return known or digest(str(self.history.first_path(pack)))

    def find(self, name: str, identity: str = "") -> Path:
        """Return the path of the pack that had this name, and this identity if one is given."""
        moved = (now for now, its in self._identities().read().items() if its == identity)
        return self.history.current_path(self.path / next(moved, name))

    def rename(self, pack: Path, new: Path) -> None:
        identity = self.identity(pack)
        self.history.rename(pack, new)
        self._pass_on(identity, self.name_of(pack), self.name_of(new))

    def delete(self, pack: Path) -> None:
        identity = self.identity(pack)
        self.history.delete(pack)
        self._pass_on(identity, self.name_of(pack), self.history.deleted()[0].key)

    def bring_back(self, key: str) -> None:
        path = self.history.bring_back(key)
        if identity := self._identities().read().get(key):
            self._pass_on(identity, key, self.name_of(path))

    def _identities(self) -> StoredValue[dict[str, str]]:
        return self.stored("identities", dict[str, str], {})

    def _pass_on(self, identity: str, old_name: str, new_name: str) -> None:
        stored, moved = self._identities(), {old_name: secrets.token_hex(16), new_name: identity}
        if stored.path:
            with locked(stored.path):
                stored.write(stored.read() | moved)

    def games(self) -> dict[str, Path]:
        """Return the games' folders: the built-in ones by id, then the user's own as `./NAME`."""
        markers = [self.path / GAME_FILE, *sorted(self.path.glob(f"*/{GAME_FILE}"))]
        own = [m.parent for m in markers if self.holds(m) and not is_hidden(m, self.path)]
        return built_in_games() | {f"./{self.name_of(game)}": game for game in own}

    def files(self, home: Path, suffixes: Collection[str]) -> list[str]:
        """Return the files with one of `suffixes` in or just below `home`, as paths from there."""
        found = (path for pattern in _NEAR for path in sorted(home.glob(pattern)))
        return [
            path.relative_to(home).as_posix()
            for path in found
            if path.suffix.lower() in suffixes and self.holds(path) and not is_hidden(path, home)
        ]


def read_pack_data(pack: Path) -> Any:
    """Return the pack's YAML as data, or None if it cannot be read."""
    with suppress(PlayaidError):
        return read_yaml(pack, Problems())
    return None


def named_files(pack: Path, data: Any) -> dict[Path, set[str]]:
    """Return the files that the texts in a pack's data may name, each with those texts."""
    files: dict[Path, set[str]] = {}
    for text in texts_within(data, keys=False):
        with suppress(OSError, ValueError):  # most texts name no file
            if (file := named_file(pack, text)).suffix:
                files.setdefault(file.resolve(), set()).add(text)
    return files


def without_copy_number(stem: str) -> str:
    """Take off the `(2)` that a browser or this folder gives to a second file of one name."""
    return _COPY_NUMBER.sub("", stem)


def file_key(stem: str) -> str:
    """Return what all the versions of a file have in common: `foes` for `Foes (2)`."""
    return slug(without_copy_number(stem))[:50] or "new"


def _stems(words: str, ending: str) -> Iterator[str]:
    """Yield the stems to try for a new file, in order.

    A list or a picture is numbered as `foes (2)`, because `level-2` may be a different one.
    """
    stem = file_key(words)
    if ending.endswith((".yaml", ".yml")):
        return numbered_names(stem)
    return (f"{stem} ({number})" if number > 1 else stem for number in count(1))


def free_path(home: Path, words: str, ending: str, taken: Collection[Path] = ()) -> Path:
    """Return an unused path in `home`, named with only the letters and digits of `words`."""
    paths = (home / f"{stem}{ending}" for stem in _stems(words, ending))
    free = (path for path in paths if is_free(path, taken) and path.name != GAME_FILE)
    return next(path for path in free if not (ending in PACK_ENDINGS and is_taken(path)))


def content_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def replace_files(old: dict[Path, bytes | None], new: dict[Path, bytes | None]) -> None:
    """Write the files in `new`, but only if each file in `old` still has that content.

    None stands for no file: in `new` it deletes one.
    """
    with locked(*old, *new):
        _check_files(old)
        _write_files(new)


def _check_files(old: dict[Path, bytes | None]) -> None:
    for path, content in old.items():
        if content_of(path) != content:
            raise WrongCallError(f"{path.name} was changed elsewhere, so it is left as it is.")
        if content is not None and not os.access(path, os.W_OK):
            raise WrongCallError(f"{path.name} is read-only, so it is left as it is.")


def _write_files(new: dict[Path, bytes | None]) -> None:
    for path, content in new.items():
        if content is None:
            path.unlink(missing_ok=True)
            continue
        mode = path.stat().st_mode if path.exists() else None
        write_atomically(path.resolve(), content)
        if mode:
            path.chmod(mode)


def statuses(paths: Iterable[Path]) -> bytes:
    """Return bytes that differ once any of these files has changed."""
    found = []
    for path in paths:
        with suppress(OSError, ValueError):
            status = path.stat()
            found.append((str(path), status.st_ino, status.st_mtime_ns, status.st_size))
    return ascii(found).encode()
