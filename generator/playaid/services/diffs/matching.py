"""Pairs the rows, columns, sentences or cards of a new version with those of an old one."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence, Set
from typing import TypeVar

_MOST_TRIED = 250_000  # pairs of rows or sentences that are compared for likeness

T = TypeVar("T")


class Matching:
    """Pairs each new thing with the old one that it was. Things are known by their indexes."""

    def __init__(self, old: int, new: int) -> None:
        self.gone, self.added = dict.fromkeys(range(old)), dict.fromkeys(range(new))
        self.earlier: dict[int, int] = {}

    def _pair(self, was: int, now: int) -> None:
        self.earlier[now] = was
        del self.gone[was], self.added[now]

    def by_key(self, old: Sequence[Hashable], new: Sequence[Hashable]) -> None:
        """Pair those that are left and have equal keys, in order. An empty key matches nothing."""
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for at in self.gone:
            waiting[old[at]].append(at)
        for at in list(self.added):
            if new[at] and waiting[new[at]]:
                self._pair(waiting[new[at]].popleft(), at)

    def by_likeness(
        self, old: Sequence[T], new: Sequence[T], parts: Callable[[T], Set[Hashable]]
    ) -> None:
        """Pair those that are left and share half of their parts, the most alike first."""
        if len(self.gone) * len(self.added) > _MOST_TRIED:
            return
        before = {at: parts(old[at]) for at in self.gone}
        after = {at: parts(new[at]) for at in self.added}
        alike = [
            (-shared / (len(one) + len(other)), was, now)
            for was, one in before.items()
            for now, other in after.items()
            if (shared := len(one & other)) and 4 * shared >= len(one) + len(other)
        ]
        for _, was, now in sorted(alike):
            if was in self.gone and now in self.added:
                self._pair(was, now)


def words_in(texts: Iterable[str]) -> set[str]:
    """Return the different words of the texts, in lower case."""
    return set(re.findall(r"\w+", " ".join(texts).casefold()))


def matched(
    old: Sequence[Sequence[str]],
    new: Sequence[Sequence[str]],
    *keys: Callable[[Sequence[str]], Hashable],
) -> Matching:
    """Pair rows of texts by each of the keys in turn."""
    matching = Matching(len(old), len(new))
    for key in keys:
        matching.by_key([*map(key, old)], [*map(key, new)])
    return matching
