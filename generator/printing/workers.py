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

from generator.printing.jobs import Job, Look, Rendered

T = TypeVar("T")

_JOBS_PER_WORKER = 3  # fewer are done before a worker has started
_MOST_WORKERS = 8

Worker = subprocess.Popen[bytes]
_idle: deque[Worker] = deque(maxlen=_MOST_WORKERS)  # kept for the next pack

Done = queue.SimpleQueue[tuple[Job, Rendered | None]]


def worker_count(jobs: list[Job]) -> int:
    """How many processes lay pages out, counting this one."""
    asked = os.environ.get("PLAYAID_WORKERS", "")
    if asked.isdecimal():
        return max(1, min(int(asked), len(jobs)))
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    large = sum(job.kind in ("sheet", "cards") for job in jobs)
    return max(
        1,
        min(
            cores or 1,
            _MOST_WORKERS,
            max(1 + large // _JOBS_PER_WORKER, min(large, 1 + len(_idle))),
        ),
    )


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


def _start(look: Look) -> Worker:
    # -P keeps the current folder, which is the user's, off the import path.
    worker = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
    )
    _ask(worker, look)
    return worker


def feed(look: Look, waiting: deque[Job], done: Done) -> None:
    """Keeps one worker busy while jobs wait."""
    job = None
    try:
        with contextlib.suppress(OSError, EOFError, pickle.PickleError):
            worker = _take(_idle) or _start(look)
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
    from generator.printing.engine import engine_for
    from generator.printing.rendering import render

    questions, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    engine_for(pickle.load(questions))
    answer = None
    with contextlib.suppress(EOFError):
        while True:
            pickle.dump(answer, answers)
            answers.flush()
            answer = render(pickle.load(questions))


if __name__ == "__main__":
    _serve()
