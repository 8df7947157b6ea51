"""A progress bar for each pack being built, in a terminal only."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Report = Callable[[int, int], None]


class ProgressBars:
    """The bars of one run. They show nothing when the output is not a terminal."""

    def __init__(self) -> None:
        self._display = None
        if sys.stdout.isatty():
            from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

            name = TextColumn("{task.description}", markup=False)
            self._display = Progress(name, BarColumn(), TaskProgressColumn(), transient=True)

    @contextmanager
    def shown(self) -> Iterator[None]:
        """Keeps the bars on screen for the length of a `with` block."""
        if self._display:
            self._display.start()
        try:
            yield
        finally:
            if self._display:
                self._display.stop()

    @contextmanager
    def bar(self, label: str) -> Iterator[Report | None]:
        """Adds a bar, and yields the function that moves it, or None if none is shown."""
        if not (display := self._display):
            yield None
            return
        task = display.add_task(label, total=None)
        try:
            yield lambda done, total: display.update(task, completed=done, total=total)
        finally:
            display.remove_task(task)
