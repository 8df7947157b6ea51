"""Watches packs' files, and tells which packs to build again after each save."""

from collections.abc import Iterator
from pathlib import Path

import watchfiles

from playaid.errors import Problems
from playaid.services.loading import read_pack

_SOURCE_ENDINGS = (
    *(".yaml", ".yml", ".css", ".html", ".j2", ".ttf", ".otf"),
    *(".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp"),
)


class Watcher:
    """Watches the folders of the packs' files, since many editors save by replacing a file."""

    def __init__(self, packs: list[Path]) -> None:
        self.files = {pack: {pack.resolve()} for pack in packs}
        self.folders = {pack: {pack.resolve().parent} for pack in packs}

    def also_watch(self, pack: Path, files: list[Path]) -> None:
        self.files[pack].update(file.resolve() for file in files)

    def rounds(self) -> Iterator[list[Path]]:
        """Yield all the packs once, and after that the packs that each save affects."""
        due = list(self.files)
        self._find_files(due)
        while True:
            watched = self._watched()
            # The first, empty answer says that watching has begun, so no save falls in between.
            for changes in watchfiles.watch(
                *watched,
                recursive=False,
                yield_on_timeout=True,
                rust_timeout=200,
                watch_filter=None,
            ):
                changed = {Path(path).resolve() for _, path in changes}
                # A new folder may have come with its files already in it.
                new = self._watched() - watched
                changed |= {file for folder in new for file in folder.glob("*")}
                due = [pack for pack in self.files if pack in due or self._affected(pack, changed)]
                self._find_files(due)
                if self._watched() != watched:
                    break
                if due:
                    yield due
                    due = []

    def _find_files(self, packs: list[Path]) -> None:
        """Note the files that the packs read. A broken pack counts, as saving one may mend it."""
        for path in packs:
            problems = Problems()
            with problems.gather():
                pack = read_pack(path, problems)
                self.also_watch(path, pack.files)
                for folder in filter(None, [pack.theme, pack.game.folder]):
                    self.folders[path].update(inner.resolve() for inner in folder.glob("**/"))

    def _watched(self) -> set[Path]:
        parents = {file.parent for files in self.files.values() for file in files}
        return {folder for folder in parents.union(*self.folders.values()) if folder.is_dir()}

    def _affected(self, pack: Path, changed: set[Path]) -> bool:
        """Whether a changed file is one that the pack read, or a new one that it may want."""
        return any(
            path in self.files[pack]
            or (
                path.parent in self.folders[pack]
                and path.suffix.lower() in _SOURCE_ENDINGS
                and not path.name.startswith(".")
                and not any(path == other.resolve() for other in self.files)
            )
            for path in changed
        )
