"""Fills an export's folder all at once, or leaves it as it was.

A hidden list beside the folder records what we wrote, with checksums. Only a file on that list, and
unchanged since, is ever removed.
"""

import hashlib
import json
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from generator.printing.atomic import write_atomically


class File(NamedTuple):
    name: str
    content: bytes
    what: str = ""  # for the build's report


def fill(folder: Path, files: Iterable[File], tidy: bool) -> dict[str, str]:
    """Returns what each new file is. `files` may raise at any point; one is held at a time."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    earlier, written, sums = _listed(folder), {}, {}
    with tempfile.TemporaryDirectory(".part", ".", folder.parent) as drafts:
        for file in files:
            Path(drafts, file.name).write_bytes(file.content)
            written[file.name], sums[file.name] = file.what, _checksum(file.content)
        folder.mkdir(exist_ok=True)
        stale = [path for path in folder.iterdir() if path.name not in sums and _is(path, earlier)]
        kept = {} if tidy else {path.name: earlier[path.name] for path in stale}
        _swap(folder, Path(drafts), list(sums), stale if tidy else [])
    write_atomically(_list(folder), json.dumps(kept | sums, indent=0, sort_keys=True).encode())
    return written


def _swap(folder: Path, drafts: Path, names: list[str], stale: list[Path]) -> None:
    """If one file cannot be replaced, as when a viewer has it open, the others are put back."""
    aside = drafts / ".earlier"
    aside.mkdir()
    old = [*stale, *(folder / name for name in names if (folder / name).is_file())]
    moves = [(path, aside / str(nth)) for nth, path in enumerate(old)]
    moves += [(drafts / name, folder / name) for name in names]
    done = []
    try:
        for source, target in moves:
            if source.exists():  # where case is ignored, a stale file may also be a replaced one
                source.replace(target)
                done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.replace(source)
        raise


def _list(folder: Path) -> Path:
    return folder.with_name(f".{folder.name}.files")


def _listed(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads(_list(folder).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _is(path: Path, listed: dict[str, str]) -> bool:
    known = path.name in listed and path.is_file()
    return known and _checksum(path.read_bytes()) == listed[path.name]


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
