"""Keeps one queue of jobs for all packs being built, and the processes that lay them out.

Layout changes the process that it runs in: WeasyPrint sets Pillow's globals, and we set its loggers
and an environment variable. So jobs run only in workers, unless a command offers its own process
with `use_this_process`. A worker takes jobs once it is ready, so starting one delays nothing.

No library's pool will do. Those of `multiprocessing` and `concurrent.futures` run the caller's
script again in each worker, unless they fork, and their workers and loky's outlive a killed parent.

A command imports this module first, to start a worker early, so it must import nothing slow.
"""

import contextlib
import os
import queue
import sys
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from playaid.layout import temp_folder
from playaid.layout.jobs.worker import Worker, WorkerDiedError, prepare_for_layout

if TYPE_CHECKING:
    from playaid.layout.job import Job, Rendered

    _Results = queue.SimpleQueue[tuple[Job, Rendered | Exception]]

_JOBS_PER_WORKER = 3  # Fewer jobs than this finish before another worker has started.
_FEW_JOBS = 2  # A worker finishes this many before this process could import the layout engine.
_MUCH_WORK = 60_000  # Jobs whose sizes add up to more take longer than that, and much memory.
_MOST_PROCESSES = 8


class _Task(NamedTuple):
    """Holds a job in the queue."""

    job: "Job"
    folder: Path  # This is the caller's current folder.
    results: "_Results"  # The caller waits on this queue.
    retried: bool = False  # A worker has died while running the job.


class WorkerPool:
    """Shares jobs out among worker processes and, with `in_process`, a thread of this one."""

    def __init__(self) -> None:
        self.in_process = False
        self.workers: list[Worker] = []
        self._changed = threading.Condition()
        self._waiting: deque[_Task] = deque()
        self._local_only: deque[_Task] = deque()  # Workers never take these tasks.
        self._helps = False  # This process takes jobs even though it has workers.
        self._idle = 0  # This many workers are waiting for a task.
        self._local_thread = threading.Thread(target=self._run_locally, daemon=True)
        temp_folder.before_removal(self._kill_workers)

    def run(self, batches: Iterable[list["Job"]]) -> Iterator[tuple["Job", "Rendered"]]:
        """Yields each job with its result, in the order in which they finish.

        A batch is being laid out while the next is still being made.
        """
        results: _Results = queue.SimpleQueue()
        count = 0
        try:
            for jobs in filter(None, batches):
                largest_first = sorted(jobs, key=lambda job: -job.size)
                self._submit([_Task(job, Path.cwd(), results) for job in largest_first])
                count += len(jobs)
            for _ in range(count):
                job, result = results.get()
                if isinstance(result, Exception):
                    raise result
                yield job, result
        finally:
            with self._changed:
                self._waiting = deque(t for t in self._waiting if t.results is not results)
                self._local_only = deque(t for t in self._local_only if t.results is not results)

    def grow(self, processes: int, rehearse: bool = False) -> None:
        """Starts workers until this many processes lay out pages, or one for each core."""
        with self._changed:
            with contextlib.suppress(OSError):
                while len(self.workers) + self.in_process < min(processes, _most_processes()):
                    self.workers.append(worker := Worker(rehearse))
                    threading.Thread(target=self._run_in, args=[worker], daemon=True).start()
            self._fail_if_no_process()

    def _submit(self, tasks: list[_Task]) -> None:
        with self._changed:
            alone = self.in_process and _most_processes() == 1
            line = self._local_only if alone else self._waiting
            # A lone job is a cover, which is all that its pack is waiting for.
            (line.extend if len(tasks) > 1 else line.extendleft)(tasks)
            large = sum(task.job.is_large for task in self._waiting)
            self.grow(len(self._waiting) if _asked_for() else 1 + large // _JOBS_PER_WORKER)
            work = sum(task.job.size for task in self._waiting)
            self._helps |= large > _FEW_JOBS or (large > 1 and work > _MUCH_WORK)
            if self.in_process and not self._local_thread.is_alive():
                self._local_thread.start()
            self._changed.notify_all()

    def _take(self, local: bool) -> _Task:
        """Waits for the next task. This process leaves to idle workers all that they can take."""

        def line() -> deque[_Task]:
            needed = (self._helps or not self.workers) and len(self._waiting) > self._idle
            if local and (self._local_only or not needed):
                return self._local_only
            return self._waiting

        with self._changed:
            self._idle += not local
            tasks = self._changed.wait_for(line)
            # This process holds the whole pack too, so it leaves the largest jobs to the workers.
            light = (each for each in tasks if not local or each.job.size < _MUCH_WORK)
            tasks.remove(task := next(light, tasks[0]))
            self._idle -= not local
            return task

    def _run_locally(self) -> None:
        while True:
            task = self._take(local=True)
            try:
                from playaid.layout.jobs.rendering import render

                task.results.put((task.job, render(task.job)))
            except Exception as error:
                task.results.put((task.job, error))

    def _run_in(self, worker: Worker) -> None:
        """Passes tasks to one worker, until it dies."""
        task, was_running = None, False
        with contextlib.suppress(WorkerDiedError):
            worker.wait_until_ready()
            while True:
                task = self._take(local=False)
                was_running = worker.is_running
                task.results.put((task.job, worker.render(task.job, task.folder)))
        with self._changed:
            self.workers.remove(worker)
            if task:
                self._retry(task, may_be_the_cause=was_running)
            self._fail_if_no_process()
            self._changed.notify_all()

    def _retry(self, task: _Task, may_be_the_cause: bool) -> None:
        """Queues a dead worker's task again, unless it is the second worker to die on it."""
        if self.in_process:
            self._local_only.append(task)
            return
        if task.retried and may_be_the_cause:
            _fail(task, "stopped in the middle of a page, perhaps for lack of memory")
        else:
            self._waiting.appendleft(task._replace(retried=task.retried or may_be_the_cause))
        if self._waiting:
            self.grow(len(self.workers) + 1)

    def _fail_if_no_process(self) -> None:
        while self._waiting and not (self.workers or self.in_process):
            _fail(self._waiting.popleft(), f"could not be started with {sys.executable}")

    def _kill_workers(self) -> None:
        for worker in list(self.workers):
            worker.kill()


# The key is a process id, because a forked child has its parent's pool but none of its threads.
_pools: dict[int, WorkerPool] = {}
_pools_lock = threading.Lock()


def shared_pool() -> WorkerPool:
    """Return this process's one pool."""
    with _pools_lock:
        if os.getpid() not in _pools:
            _pools[os.getpid()] = WorkerPool()
        return _pools[os.getpid()]


def run(batches: Iterable[list["Job"]]) -> Iterator[tuple["Job", "Rendered"]]:
    """Lays the jobs out, and yields each with its result in the order in which they finish."""
    return shared_pool().run(batches)


def use_this_process() -> None:
    """Lets this process lay out pages too, which saves starting a worker for a small build.

    This changes settings of the whole process, so only a command may call it.
    """
    prepare_for_layout()
    # The threads that pass tasks to the workers must not wait long for the one that lays out.
    sys.setswitchinterval(0.001)
    shared_pool().in_process = True


def warm_up() -> None:
    """Starts a worker on a spare core, which gets ready while packs are still being read."""
    shared_pool().grow(2, rehearse=True)


def _fail(task: _Task, what_happened: str) -> None:
    from playaid.errors import fault
    from playaid.positions import NOWHERE

    task.results.put((task.job, fault(NOWHERE, f"the process that lays out pages {what_happened}")))


def _asked_for() -> int:
    """Return the number of processes that the user has set, or 0."""
    asked = os.environ.get("PLAYAID_WORKERS", "")
    return max(1, int(asked)) if asked.isdecimal() else 0


def _most_processes() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return _asked_for() or min(cores or 1, _MOST_PROCESSES)
