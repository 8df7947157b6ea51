"""A pack's steps to undo and redo, which are kept in the folder's `.playaid` between runs."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from playaid.digest import digest
from playaid.errors import WrongCallError
from playaid.model.pack import kept_path
from playaid.services.finding_packs import is_hidden
from playaid.workbench.folder import Folder, StoredValue, content_of, replace_files

Files = dict[Path, bytes | None]  # None stands for no file
_MOST_STEPS = 200


class Step(BaseModel):
    """One change to undo or redo. Its files go by their paths from the workbench's folder."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    expects: dict[str, str]  # the digest that each file must have
    gives: dict[str, bytes | None]
    # If the pack had no problem before the change, the digests of the files that it read then.
    good_with: dict[str, str] | None = None
    took_back: int = 0  # the number of earlier changes, if this one went back past them


class WayBack(NamedTuple):
    """What it takes to have the last pack that had no problem."""

    files: Files
    changes: int


class _Stack:
    """Steps with the latest last. Each is also a numbered file, so adding one writes little."""

    def __init__(self, folder: Folder, name: str) -> None:
        self._folder, self._name = folder, name
        self.steps: dict[int, Step] = {}
        first = self._stored(0).path
        stems = [file.stem for file in first.parent.glob("*.json")] if first else []
        for number in sorted(int(stem) for stem in stems if stem.isdecimal()):
            if step := self._stored(number).read():
                self.steps[number] = step

    def _stored(self, number: int) -> StoredValue[Step | None]:
        return self._folder.stored(f"{self._name}/{number}", Step, None)

    @property
    def last(self) -> Step | None:
        return next(reversed(self.steps.values()), None)

    def push(self, step: Step) -> None:
        self._put(next(reversed(self.steps), 0) + 1, step)
        if len(self.steps) > _MOST_STEPS:
            self._put(next(iter(self.steps)), None)

    def pop(self) -> None:
        self._put(next(reversed(self.steps)), None)

    def _put(self, number: int, step: Step | None) -> None:
        if step:
            self.steps[number] = step
        else:
            del self.steps[number]
        with suppress(OSError):  # the change itself is saved, and can be undone in this run
            self._stored(number).write(step)


class UndoHistory:
    """Saves changes to one pack's files, and takes them back."""

    def __init__(self, folder: Folder, pack: Path) -> None:
        self._folder = folder
        # These go by their roles, so that the steps follow a pack that is renamed.
        self._own = {"<pack>": pack, "<kept>": kept_path(pack)}
        home = f"undo/{folder.identity(pack)[:32]}"
        self._stacks = {way: _Stack(folder, f"{home}/{way}") for way in ("undo", "redo")}

    def save(self, old: Files, new: Files, good_with: Iterable[Path] | None, amend: bool) -> None:
        """Write the files in `new` as one step to undo, if they are still as in `old`.

        `good_with` has the files that the pack reads, or is None if it has problems. With `amend`,
        the change becomes part of the last step.
        """
        step, undo = self._step(new, old), self._stacks["undo"]
        first = undo.last if amend else None
        if good_with is not None and not first:
            step.good_with = {self._name(file): _digest(content_of(file)) for file in good_with}
        replace_files(old, new)
        if first:
            undo.pop()
            both = {"expects": first.expects | step.expects, "gives": step.gives | first.gives}
            step = first.model_copy(update=both)
        self._add(step)

    def _add(self, step: Step) -> None:
        self._stacks["undo"].push(step)
        while self._stacks["redo"].last:
            self._stacks["redo"].pop()

    def can(self, way: str) -> bool:
        """Tell whether there is a step to `undo` or `redo` whose files nobody has changed since."""
        step = self._stacks[way].last
        return bool(step and self._fits(step.expects, {}))

    def undo_or_redo(self, way: str) -> None:
        step = self._stacks[way].last
        if not (step and self.can(way)):
            raise WrongCallError(f"There is nothing to {way} since the file was changed elsewhere.")
        opposite = self._give(self._files(step))
        opposite.good_with, opposite.took_back = step.good_with, step.took_back
        self._stacks[way].pop()
        self._stacks["redo" if way == "undo" else "undo"].push(opposite)

    def way_back(self) -> WayBack | None:
        """Return the way to the last pack that had no problem, unless an editor has come between.

        A pack that was gone back to, and proved not to fit its pages, is passed over.
        """
        files: Files = {}
        passing = 0
        for changes, step in enumerate(reversed(self._stacks["undo"].steps.values()), 1):
            if not self._fits(step.expects, files):
                break
            files |= self._files(step)
            if step.good_with is not None and not passing:
                return WayBack(files, changes) if self._fits(step.good_with, files) else None
            passing = max(passing - 1, step.took_back)
        return None

    def go_back(self) -> None:
        """Bring back the last pack that had no problem, as one more step to undo."""
        if not (way := self.way_back()):
            raise WrongCallError("The pack has changed since, so nothing was done.")
        step = self._give(way.files)
        step.took_back = way.changes
        self._add(step)

    def _give(self, files: Files) -> Step:
        """Write the files, and return the step that takes that back."""
        now = {path: content_of(path) for path in files}
        replace_files(now, files)
        return self._step(files, now)

    def _step(self, expects: Files, gives: Files) -> Step:
        return Step(
            expects={self._name(path): _digest(content) for path, content in expects.items()},
            gives={self._name(path): content for path, content in gives.items()},
        )

    def _files(self, step: Step) -> Files:
        return {self._path(name): step.gives.get(name) for name in step.expects}

    def _fits(self, digests: dict[str, str], changed: Files) -> bool:
        """Tell whether the files would have these digests once those in `changed` were written."""
        paths = {self._path(name): wanted for name, wanted in digests.items()}
        return all(
            self._may_change(path)
            and wanted == _digest(changed[path] if path in changed else content_of(path))
            for path, wanted in paths.items()
        )

    def _may_change(self, path: Path) -> bool:
        """Tell whether a stored step may name this file, as the folder may be someone else's."""
        home, file = self._folder.path, path.resolve()
        return file.is_relative_to(home) and (
            file.is_relative_to(home / ".playaid") or not is_hidden(file, home)
        )

    def _name(self, path: Path) -> str:
        roles = (role for role, own in self._own.items() if own == path)
        return next(roles, Path(os.path.relpath(path, self._folder.path)).as_posix())

    def _path(self, name: str) -> Path:
        return self._own.get(name) or self._folder.path / name


def _digest(content: bytes | None) -> str:
    return "" if content is None else digest(content)
