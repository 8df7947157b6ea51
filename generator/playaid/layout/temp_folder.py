"""Manages this process's temporary folder, and removes it however the process is ended.

The layout engine needs its fonts as files, and leaves their removal to the garbage collector.
Workers make their folders inside their parent's, so either can clear up after the other.
"""

import atexit
import contextlib
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path

_LOCK_TIMEOUT = 5  # seconds

in_use = threading.RLock()  # A process that is ending waits for the thread that holds this.
_folders: list[Path] = []  # This holds the one folder, once it is needed.
_parents: list[Path] = []  # In a worker, this holds the folder of the process that started it.
_before_removal: list[Callable[[], None]] = []


def folder() -> Path:
    """Return this process's folder, which is made when it is first asked for."""
    with in_use:
        if not _folders:
            # The path is recorded before the folder is made, as a signal may come at any moment.
            _folders.append(Path(tempfile.gettempdir(), f"playaid-{os.urandom(8).hex()}"))
            atexit.register(remove)
        # The system may clear the folder away under a long-running program, so make it again.
        for path in (*_parents, _folders[0]):
            path.mkdir(mode=0o700, exist_ok=True)
        return _folders[0]


def new_folder() -> Path:
    """Return a new, empty folder inside `folder()`."""
    with in_use:
        return Path(tempfile.mkdtemp(dir=folder()))


def before_removal(stop: Callable[[], None]) -> None:
    """Registers a function that stops something from writing in the folder."""
    _before_removal.append(stop)


def use_inside(parent: Path) -> None:
    """Keeps all of a worker's temporary files, its libraries' too, in a folder inside `parent`.

    The last worker to end then finds `parent` empty and removes it, which a killed parent cannot.
    """
    _parents.append(parent)
    tempfile.tempdir = str(parent)  # Otherwise `tempfile` would write a test file there.
    tempfile.tempdir = os.environ["TMPDIR"] = str(folder())


def remove() -> None:
    """Removes the folder as the process ends. It keeps the lock, so no thread makes it again."""
    in_use.acquire(timeout=_LOCK_TIMEOUT)
    for stop in _before_removal:
        stop()
    # A font may arrive while the folder is being emptied.
    for path in _folders * 3:
        shutil.rmtree(path, ignore_errors=True)
    for path in _parents:
        with contextlib.suppress(OSError):
            path.rmdir()


def remove_on_signals() -> None:
    """Make SIGTERM and SIGHUP remove the folder too, as they skip `atexit`.

    This works from the main thread only, and leaves alone a signal that is already handled or
    ignored.
    """
    for number in signal.valid_signals():
        if getattr(number, "name", "") in ("SIGTERM", "SIGHUP"):
            with contextlib.suppress(ValueError):
                if signal.getsignal(number) == signal.SIG_DFL:
                    signal.signal(number, _end)


def _end(number: int, _: object) -> None:
    remove()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
    os._exit(128 + number)  # A container's first process ignores the signal.
