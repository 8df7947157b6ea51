"""Runs a command, and takes its time and memory from outside."""

import ctypes
import os
import resource
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

_ADOPT_ORPHANS = 36  # Linux's PR_SET_CHILD_SUBREAPER


class Measured(NamedTuple):
    seconds: float
    processor_seconds: float  # of all its processes
    megabytes: float  # the peak of its largest process


def measure(command: list[str], folder: Path, environment: dict[str, str]) -> Measured:
    if sys.platform == "linux":
        # Workers end just after their parent. As their next of kin we are told what they used.
        ctypes.CDLL(None).prctl(_ADOPT_ORPHANS, 1, 0, 0, 0)
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if process.returncode:
        raise SystemExit(f"failed: {' '.join(command)}")
    usages = [usage, *_usages_of_workers()]
    peak = max(one.ru_maxrss for one in usages) * (1 if sys.platform == "darwin" else 1024)
    return Measured(seconds, sum(one.ru_utime + one.ru_stime for one in usages), peak / 1e6)


def _usages_of_workers() -> list[resource.struct_rusage]:
    usages = []
    try:
        while True:
            usages.append(os.wait4(-1, 0)[2])
    except ChildProcessError:
        return usages
