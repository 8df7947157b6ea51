"""Runs a child process that lays out jobs, which it is sent as pickles through a pipe.

This module holds both ends: `Worker` for the parent, and the loop that the child runs.
"""

import contextlib
import gc
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NoReturn

from playaid.layout import temp_folder
from playaid.layout.jobs.fingerprint import fingerprint
from playaid.starting import starting_up

if TYPE_CHECKING:
    from playaid.layout.job import Job, Rendered

    # A message is a job and the folder that its relative paths start from. A text is the
    # fingerprint to rehearse with, and None only asks for an answer.
    _Message = tuple[Job, Path] | str | None


class WorkerDiedError(Exception):
    """The child process ended before it answered."""


class Worker:
    """Starts a child process, and sends it one job at a time.

    With `rehearse` the child loads fonts and templates for as long as no job has come.
    """

    def __init__(self, rehearse: bool = False) -> None:
        self._rehearses = rehearse
        folder = temp_folder.folder()
        paths = [*filter(None, sys.path), str(Path(__file__).parents[3])]
        import_path = os.pathsep.join(str(Path(path).absolute()) for path in paths)
        # -P keeps the current folder off the import path.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=folder.parent,  # Windows cannot delete a folder that a process is in
            env={**os.environ, "PYTHONPATH": import_path, "TMPDIR": str(folder)},
        )

    @property
    def is_running(self) -> bool:
        return self.process.poll() is None

    def wait_until_ready(self) -> None:
        """Returns once the child has imported the layout engine."""
        self._send(fingerprint(None) if self._rehearses else None)

    def render(self, job: "Job", folder: Path) -> "Rendered | Exception":
        """Return the job's result, or the error that it raised. Paths are relative to `folder`."""
        return self._send((job, folder))

    def kill(self) -> None:
        self.process.kill()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(2)

    def _send(self, message: "_Message") -> "Rendered | Exception":
        assert self.process.stdin and self.process.stdout
        try:
            pickle.dump(message, self.process.stdin)
            self.process.stdin.flush()
            answer: Rendered | Exception = pickle.load(self.process.stdout)
        except (OSError, EOFError, ValueError, pickle.PickleError):
            self.kill()
            with contextlib.suppress(OSError):
                self.process.stdout.close()
                self.process.stdin.close()
            raise WorkerDiedError from None
        return answer


def prepare_for_layout() -> None:
    """Sets up a process of our own, a worker or a command, from its main thread."""
    temp_folder.remove_on_signals()
    # Pillow warns at half of its limit on pixels, which is a phone's photo. The limit still raises.
    warnings.filterwarnings("ignore", r"Image size \(\d+ pixels\) exceeds limit")


def _serve() -> None:
    """Run the child's loop, which answers each message until the parent's pipe closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides what Ctrl+C ends.
    prepare_for_layout()
    temp_folder.use_inside(Path(os.environ["TMPDIR"]))
    gc.set_threshold(250_000)  # Layout makes millions of objects, and little garbage.
    pipe = _take_stdin()
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    messages: queue.SimpleQueue[_Message] = queue.SimpleQueue()
    try:
        with starting_up():
            _import_layout()
        threading.Thread(target=_read_messages, args=[pipe, messages], daemon=True).start()
        while True:
            pickle.dump(_answer(message := messages.get()), answers)
            answers.flush()
            if isinstance(message, str):
                _rehearse_while(messages.empty, message)
    finally:
        _exit()


def _take_stdin() -> BinaryIO:
    """Return the parent's pipe under a new descriptor, and leave the null device as stdin.

    On Windows, any use of a pipe waits for a read that is in progress. Some DLLs examine stdin as
    they load, so a late import would hang for as long as `_read_messages` was waiting there.
    """
    pipe = os.fdopen(os.dup(0), "rb")
    null = os.open(os.devnull, os.O_RDONLY)
    os.dup2(null, 0)
    os.close(null)
    return pipe


def _import_layout() -> None:
    import playaid.layout.jobs.rendering  # noqa: F401
    from playaid.errors import PlayaidError
    from playaid.layout.engine.loading import load_weasyprint

    # The first job raises the error again, for the parent to see.
    with contextlib.suppress(PlayaidError):
        load_weasyprint()


def _rehearse_while(is_idle: Callable[[], bool], fingerprint: str) -> None:
    from playaid.layout.jobs.rendering import rehearse

    # Whatever goes wrong here goes wrong again in the first job, for the parent to see.
    with contextlib.suppress(Exception), starting_up():
        for _ in rehearse(fingerprint):
            if not is_idle():
                break


def _answer(message: "_Message") -> "Rendered | Exception":
    """Return the job's result, or its error in a form that can be sent to the parent."""
    import traceback

    from playaid.errors import PlayaidError
    from playaid.layout.job import Rendered
    from playaid.layout.jobs.rendering import render

    try:
        if isinstance(message, tuple):
            job, folder = message
            with contextlib.chdir(folder):
                return render(job)
        return Rendered()
    except (PlayaidError, OSError) as error:
        return error
    except Exception:  # A traceback cannot be pickled, so it is sent as text.
        return RuntimeError(f"layout failed in a worker process:\n{traceback.format_exc()}")


def _read_messages(pipe: BinaryIO, messages: "queue.SimpleQueue[_Message]") -> None:
    """Queue the parent's messages. This runs in a thread, to notice a dead parent mid-job."""
    try:
        while True:
            messages.put(pickle.load(pipe))
    finally:
        _exit()


def _exit() -> NoReturn:
    temp_folder.remove()
    os._exit(0)


if __name__ == "__main__":
    _serve()
