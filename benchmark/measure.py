"""Runs a command, and takes its wall time and memory from outside."""

import ctypes
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

_ADOPT_ORPHANS = 36  # Linux's PR_SET_CHILD_SUBREAPER


class Measured(NamedTuple):
    seconds: float
    megabytes: float  # the peak of its largest process


def measure(command: list[str], folder: Path, environment: dict[str, str]) -> Measured:
    if sys.platform == "linux":
        # Workers end just after their parent. As their next of kin we are told their peaks too.
        ctypes.CDLL(None).prctl(_ADOPT_ORPHANS, 1, 0, 0, 0)
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if process.returncode:
        raise SystemExit(f"failed: {' '.join(command)}")
    peak = max([usage.ru_maxrss, *_peaks_of_workers()])
    return Measured(seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6)


def _peaks_of_workers() -> list[int]:
    peaks = []
    try:
        while True:
            peaks.append(os.wait4(-1, 0)[2].ru_maxrss)
    except ChildProcessError:
        return peaks
