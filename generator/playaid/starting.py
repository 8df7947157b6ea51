"""Shortens the start of a process of our own."""

import contextlib
import gc
from collections.abc import Iterator


def collect_seldom() -> None:
    """Look for garbage seldom, as reading and layout make many objects and little garbage."""
    gc.set_threshold(250_000, 2, 10)


@contextlib.contextmanager
def starting_up() -> Iterator[None]:
    """Exempt all objects made in the `with` block from garbage collection, to speed up imports."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
