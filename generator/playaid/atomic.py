"""Replaces files whole or not at all, and keeps two writers from undoing each other's change."""

import os
import secrets
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

_THREADS = threading.RLock()
_held: set[Path] = set()  # the folders locked by the thread that holds `_THREADS`


def write_atomically(path: Path, *parts: bytes) -> None:
    """Write the parts to `path`. Readers see all of them or the old content, even after a crash."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("wb") as file:
            file.writelines(parts)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def locked(*files: Path) -> Iterator[None]:
    """Make other threads and playaid processes wait while these files are read and rewritten.

    The lock is on their folders, which are made if need be, because a rewritten file is a new
    file. The system releases it if this process is killed, and nothing is left on the disk.
    """
    with _THREADS, ExitStack() as stack:
        for folder in sorted({file.resolve().parent for file in files} - _held):
            folder.mkdir(parents=True, exist_ok=True)
            stack.callback(os.close, _lock(folder))
            _held.add(folder)
            stack.callback(_held.remove, folder)
        yield


def _lock(folder: Path) -> int:
    """Wait for the folder's lock, and return a descriptor that holds it until it is closed."""
    if sys.platform == "win32":
        # Windows cannot lock a folder, but it deletes a temporary file when its owner ends.
        return _create_when_free(folder / ".playaid.lock", os.O_TEMPORARY)
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
    except BaseException:
        os.close(descriptor)
        raise
    return descriptor


def _create_when_free(path: Path, flags: int, seconds: float = 20) -> int:
    """Create a file as soon as no other has its name, and return its descriptor."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            return os.open(path, os.O_CREAT | os.O_EXCL | os.O_RDWR | flags)
        except (FileExistsError, PermissionError):  # the second, while it is being deleted
            if time.monotonic() > deadline:
                raise
            time.sleep(0.02)
