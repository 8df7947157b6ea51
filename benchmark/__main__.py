"""Prints the table of docs/speed.md. For some cases only: python -m benchmark cards samples"""

import os
import platform
import sys
import tempfile
from pathlib import Path

from benchmark.bench import HEAD, Bench
from benchmark.cases import CASES


def main(names: list[str]) -> None:
    if unknown := set(names) - set(CASES):
        raise SystemExit(f"no case {', '.join(unknown)}; choose from {', '.join(CASES)}")
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print(HEAD)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        for name in names or CASES:
            bench.new_folder()
            CASES[name](bench)


if __name__ == "__main__":
    main(sys.argv[1:])
