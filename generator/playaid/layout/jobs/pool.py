"""One queue of jobs for all the packs being built, and the processes that work it off.

One thread of this process lays pages out, and each further core gets a worker. A worker takes jobs
only once it is ready, so starting one never delays a build. Workers are spawned as plain child
processes: unlike those of `multiprocessing` they do not run the caller's script again, and they
end when their parent does, even in the middle of a job.
"""

import contextlib
import gc
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple, NoReturn

from playaid.layout.jobs import temp_folder
from playaid.layout.jobs.cache import Cache
from playaid.layout.jobs.job import Job, Rendered

_JOBS_PER_WORKER = 3  # fewer are done before a worker has started
_MOST_WORKERS = 8

Worker = subprocess.Popen[bytes]


class _Ticket(NamedTuple):
    job: Job
    done: queue.SimpleQueue[tuple[Job, Rendered | Exception]]


class WorkerPool:
    def __init__(self) -> None:
        self.workers: list[Worker] = []
        self._changed = threading.Condition()
        self._waiting: deque[_Ticket] = deque()
        self._only_here: deque[_Ticket] = deque()
        self._here = threading.Thread(target=self._work_here, daemon=True)
        temp_folder.before_removal(self._kill_workers)

    def run(self, jobs: list[Job]) -> Iterator[tuple[Job, Rendered]]:
        """Each job with its result, in the order in which they finish."""
        done: queue.SimpleQueue[tuple[Job, Rendered | Exception]] = queue.SimpleQueue()
        self._queue([_Ticket(job, done) for job in sorted(jobs, key=lambda j: -j.size)])
        try:
            for _ in jobs:
                job, result = done.get()
                if isinstance(result, Exception):
                    raise result
                yield job, result
        finally:
            with self._changed:
                self._waiting = deque(each for each in self._waiting if each.done is not done)
                self._only_here = deque(each for each in self._only_here if each.done is not done)

    def _queue(self, tickets: list[_Ticket]) -> None:
        with self._changed:
            line = self._waiting if _most_processes() > 1 else self._only_here
            # A lone job is a cover, which is all that its pack is waiting for.
            (line.extend if len(tickets) > 1 else line.extendleft)(tickets)
            large = sum(ticket.job.is_large for ticket in self._waiting)
            self.hire(len(self._waiting) - 1 if _asked_for() else large // _JOBS_PER_WORKER)
            if tickets and not self._here.is_alive():
                # The threads that feed the workers must not wait long for this one to make way.
                sys.setswitchinterval(0.001)
                self._here.start()
            self._changed.notify_all()

    def hire(self, count: int) -> None:
        """Starts workers until there are this many, or one for each further core."""
        temp_folder.remove_on_signals()
        with self._changed, contextlib.suppress(OSError):
            while len(self.workers) < min(count, _most_processes() - 1):
                self.workers.append(_start())
                threading.Thread(target=self._feed, args=self.workers[-1:], daemon=True).start()

    def _kill_workers(self) -> None:
        for worker in list(self.workers):
            worker.kill()
            with contextlib.suppress(subprocess.TimeoutExpired):
                worker.wait(2)

    def _next(self, here: bool) -> _Ticket:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or (here and self._only_here))
            return ((here and self._only_here) or self._waiting).popleft()

    def _work_here(self) -> None:
        while True:
            job, done = self._next(here=True)
            try:
                from playaid.layout.jobs.rendering import render

                done.put((job, render(job)))
            except Exception as error:
                done.put((job, error))

    def _feed(self, worker: Worker) -> None:
        ticket = None
        with contextlib.suppress(OSError, EOFError, ValueError, pickle.PickleError):
            ask(worker, None)  # it answers when it is ready
            while ticket := self._next(here=False):
                ticket.done.put((ticket.job, ask(worker, ticket.job)))
        with self._changed:
            self.workers.remove(worker)
            # What a worker failed at is done here, where its error can be reported.
            self._only_here.extend(filter(None, [ticket]))
            self._changed.notify_all()


_pool = WorkerPool()


def run(jobs: list[Job]) -> Iterator[tuple[Job, Rendered]]:
    return _pool.run(jobs)


def warm_up(cache: bool = True) -> None:
    """Starts a worker early, while packs are still being read, if a cold build is certain."""
    if not cache or not Cache().folder.exists():
        _pool.hire(1)


def _asked_for() -> int:
    asked = os.environ.get("PLAYAID_WORKERS", "")
    return max(1, int(asked)) if asked.isdecimal() else 0


def _most_processes() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return _asked_for() or min(cores or 1, _MOST_WORKERS)


def _start() -> Worker:
    ours = {
        "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
        "TMPDIR": str(temp_folder.folder()),
    }
    # -P keeps the current folder, which is the user's, off the import path.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, **ours},
    )


def ask(worker: Worker, job: Job | None) -> Rendered:
    assert worker.stdin and worker.stdout
    pickle.dump(job, worker.stdin)
    worker.stdin.flush()
    answer: Rendered = pickle.load(worker.stdout)
    return answer


def _serve() -> None:
    gc.disable()
    from playaid.layout.jobs.rendering import render
    from playaid.layout.layout_engine import load_weasyprint

    answers = sys.stdout.buffer
    sys.stdout = sys.stderr
    load_weasyprint()
    gc.freeze()
    gc.enable()
    jobs: queue.SimpleQueue[Job | None] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[jobs], daemon=True).start()
    try:
        while True:
            job = jobs.get()
            pickle.dump(render(job) if job else Rendered(), answers)
            answers.flush()
    finally:
        _leave()


def _listen(jobs: queue.SimpleQueue[Job | None]) -> None:
    """The pipe closes however the parent ends."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        _leave()


def _leave() -> NoReturn:
    temp_folder.remove()
    os._exit(0)


if __name__ == "__main__":
    _serve()
