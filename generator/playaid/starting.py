"""Shortens the start of a process of our own."""

import contextlib
import gc
from collections.abc import Iterator


@contextlib.contextmanager
def starting_up() -> Iterator[None]:
    """Exempt all objects made in the `with` block from garbage collection, to speed up imports."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
