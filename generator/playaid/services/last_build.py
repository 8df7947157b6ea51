"""Remembers what a command read and wrote, to tell at once that running it again changes nothing.

This module imports nothing that is slow, as it is asked before anything else is loaded.
"""

import hashlib
import os
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from playaid.digest import digest
from playaid.layout.jobs.cache import Cache
from playaid.layout.jobs.fingerprint import fingerprint
from playaid.shipped import shipped

_CLOCK_TICK = 20_000_000  # ns by which a file's time may lag behind the clock


class LastBuild:
    """The last run of one `build` command in this folder.

    Files that were read or written are compared by their content. So that a file which was looked
    for in vain is noticed when it comes, the files near them are compared by name, size and time.
    """

    def __init__(self, targets: Sequence[str], choices: object, cache: Cache) -> None:
        packs = sorted(str(path) for one in targets for path in Path(one).glob("**/*.pack.y*"))
        self._key = digest(str(Path.cwd()), repr((targets, choices)), *packs)
        self._cache, self._began = cache, time.time_ns() - _CLOCK_TICK

    def report(self) -> list[str] | None:
        """Return the lines that the last run printed, or None if anything has changed since."""
        if (entry := self._cache.get(self._key)) is None:
            return None
        facts = entry.facts
        is_same = (
            all(_content(Path(name)) == content for name, content in facts["files"].items())
            and _listing(map(Path, facts["folders"]), facts["written"]) == facts["listing"]
            and _program() == facts["program"]
        )
        return facts["report"] if is_same else None

    def remember(self, report: list[str], read: list[Path], written: list[Path], out: Path) -> None:
        """Store this run, unless a file changed while it went on."""
        if not self._cache.enabled:
            return
        homes = {path.absolute().parent for path in read}
        folders = homes.union(*(filter(Path.is_dir, home.glob("[!.]*")) for home in homes))
        folders = folders - ({out.absolute()} - homes) | {Path.cwd()}
        names = [str(path.absolute()) for path in written]
        files = {str(path): _content(path) for path in [*read, *written]}
        listing = _listing(folders, names)
        if all(changed < self._began for _, changed in listing.values()):
            facts = {"files": files, "folders": [*map(str, folders)], "written": names}
            facts |= {"listing": listing, "program": _program(), "report": report}
            self._cache.put(self._key, facts, [])


def _program() -> str:
    """Return a digest of playaid itself, with its templates and its games."""
    return fingerprint(shipped("tables"))


def _content(path: Path) -> str:
    """Return a digest of the file, or nothing if it cannot be read."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""


def _listing(folders: Iterable[Path], left_out: list[str]) -> dict[str, list[int]]:
    """Return the size of each file in the folders and when it last changed, or 0s for a folder."""
    found = {}
    for folder in folders:
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in (entry for entry in entries if not entry.name.startswith(".")):
                found[entry.path] = [0, 0]
                if entry.is_file():
                    status = entry.stat()
                    found[entry.path] = [status.st_size, status.st_mtime_ns]
    for name in left_out:
        found.pop(name, None)
    return found
