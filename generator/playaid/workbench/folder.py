"""The one folder that the workbench reads and writes, and how its files are saved."""

import os
from collections.abc import Collection
from pathlib import Path

from playaid.atomic import locked, write_atomically
from playaid.errors import WrongCallError
from playaid.files.importers.drafts import slug
from playaid.files.read.game_loader import GAME_FILE, built_in_games
from playaid.layout.themes.resources import inside
from playaid.model.pack import PACK_ENDINGS
from playaid.model.values import numbered_names
from playaid.services.finding_packs import is_hidden, packs_in
from playaid.services.pack_files import is_free, is_taken
from playaid.services.pack_history import PackHistory

_NEAR = ("*", "*/*")  # a whole home folder would take minutes to search


class Folder:
    """The workbench's folder, and the packs, games and other files inside it."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.history = PackHistory(self.path)

    def holds(self, file: Path) -> bool:
        return inside(file, [self.path]) is not None

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.path).as_posix()

    def packs(self) -> list[Path]:
        return [p for pattern in _NEAR for p in packs_in(self.path, pattern) if self.holds(p)]

    def games(self) -> dict[str, Path]:
        """The built-in games by id, then the folder's own as `./NAME`."""
        markers = [self.path / GAME_FILE, *sorted(self.path.glob(f"*/{GAME_FILE}"))]
        own = [m.parent for m in markers if self.holds(m) and not is_hidden(m, self.path)]
        return built_in_games() | {f"./{self.name_of(game)}": game for game in own}

    def files(self, home: Path, suffixes: Collection[str]) -> list[str]:
        """As a pack in `home` would name them."""
        found = (path for pattern in _NEAR for path in sorted(home.glob(pattern)))
        return [
            path.relative_to(home).as_posix()
            for path in found
            if path.suffix.lower() in suffixes and self.holds(path) and not is_hidden(path, home)
        ]


def free_path(home: Path, words: str, ending: str, taken: Collection[Path] = ()) -> Path:
    """A new file in `home`. Only the letters and digits of `words` reach its name."""
    paths = (home / f"{stem}{ending}" for stem in numbered_names(slug(words)[:50] or "new"))
    free = (path for path in paths if is_free(path, taken) and path.name != GAME_FILE)
    return next(path for path in free if not (ending in PACK_ENDINGS and is_taken(path)))


def content_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def replace_files(old: dict[Path, bytes | None], new: dict[Path, bytes | None]) -> None:
    """Writes nothing unless every file is still as in `old`. None is no file."""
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
            path.unlink()
            continue
        mode = path.stat().st_mode if path.exists() else None
        write_atomically(path.resolve(), content)
        if mode:
            path.chmod(mode)
