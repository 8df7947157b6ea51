"""Shares jobs between this process and freshly started ones.

This process sets to work at once, and a worker takes jobs only once it is ready, so starting one
never delays a build. Workers are plain child processes: unlike those of `multiprocessing` they do
not run the caller's script again, and they end when their parent does.
"""

import contextlib
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Iterator
from typing import TypeVar

from generator.printing.cache import Cache
from generator.printing.jobs import Job, Look, Rendered

T = TypeVar("T")

_JOBS_PER_WORKER = 3  # fewer are done before a worker has started
_MOST_WORKERS = 8

Worker = subprocess.Popen[bytes]
_idle: deque[Worker] = deque(maxlen=_MOST_WORKERS)  # kept for the next pack

Done = queue.SimpleQueue[tuple[Job, Rendered | None]]


def _most_processes() -> int:
    asked = os.environ.get("PLAYAID_WORKERS", "")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, int(asked)) if asked.isdecimal() else min(cores or 1, _MOST_WORKERS)


def worker_count(jobs: list[Job]) -> int:
    """How many processes lay pages out, counting this one."""
    if os.environ.get("PLAYAID_WORKERS", "").isdecimal():
        return min(_most_processes(), len(jobs))
    large = sum(job.kind in ("sheet", "cards") for job in jobs)
    worthwhile = max(1 + large // _JOBS_PER_WORKER, min(large, 1 + len(_idle)))
    return min(_most_processes(), worthwhile)


def run(jobs: list[Job]) -> Iterator[tuple[Job, Rendered]]:
    """Each job with its result, in the order in which they finish."""
    if not jobs:
        return
    waiting = deque(sorted(jobs, key=lambda job: -len(job.source)))
    done: Done = queue.SimpleQueue()
    for _ in range(worker_count(jobs) - 1):
        threading.Thread(target=feed, args=(jobs[0].look, waiting, done), daemon=True).start()
    from generator.printing.rendering import render

    try:
        for _ in jobs:
            mine = _take(waiting) if done.empty() else None
            job, result = (mine, None) if mine else done.get()
            # A job that a worker failed at is done here, where its error can be reported.
            yield job, result or render(job)
    finally:
        waiting.clear()


def _take(waiting: deque[T]) -> T | None:
    try:
        return waiting.popleft()
    except IndexError:
        return None


def warm_up(cache: bool = True) -> None:
    """Starts a worker early, while packs are still being read, if a cold build is certain."""
    cold = not cache or not Cache().folder.exists()
    if cold and not _idle and _most_processes() > 1:
        with contextlib.suppress(OSError):
            _idle.append(_start())


def _start() -> Worker:
    # -P keeps the current folder, which is the user's, off the import path.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
    )


def feed(look: Look, waiting: deque[Job], done: Done) -> None:
    """Keeps one worker busy while jobs wait."""
    job = None
    try:
        with contextlib.suppress(OSError, EOFError, pickle.PickleError):
            worker = _take(_idle) or _start()
            _ask(worker, look)  # it answers when it is ready
            while job := _take(waiting):
                done.put((job, _ask(worker, job)))
            _idle.append(worker)
    finally:
        if job:
            done.put((job, None))


def _ask(worker: Worker, question: Look | Job) -> Rendered | None:
    assert worker.stdin and worker.stdout
    pickle.dump(question, worker.stdin)
    worker.stdin.flush()
    answer: Rendered | None = pickle.load(worker.stdout)
    return answer


def _serve() -> None:
    from generator.printing.engine import engine_for, load_weasyprint
    from generator.printing.rendering import render

    questions, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    load_weasyprint()
    with contextlib.suppress(EOFError):
        while True:
            question = pickle.load(questions)
            if isinstance(question, Look):
                engine_for(question)
            pickle.dump(render(question) if isinstance(question, Job) else None, answers)
            answers.flush()


if __name__ == "__main__":
    _serve()
