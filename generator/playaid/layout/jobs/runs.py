"""Cuts a long list into the runs that jobs lay out."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def runs(
    items: Iterable[T], usual: int, digest: Callable[[T], str], size: Callable[[T], int]
) -> Iterator[list[T]]:
    """Runs whose sizes add up to about `usual`.

    Each item's own digest says whether a run ends with it, with a chance by its size. So an item
    that is changed, added or removed does not shift the runs after its own.
    """
    run: list[T] = []
    total = 0
    for each in items:
        run.append(each)
        total += size(each)
        may_end = int(digest(each)[:8], 16) % (usual // 2) < size(each)
        if (may_end and total > usual // 2) or total > 2 * usual:
            yield run
            run, total = [], 0
    if run:
        yield run
