"""Flows bands of known height into columns and pages."""

from collections.abc import Sequence
from typing import NamedTuple

from playaid.layout.fitting.sheet_planning import THIN

_PAGES_THAT_GIVE = 3  # to a last page that would be nearly empty
_MOST_GIVEN = 16  # percent of each


class Measured(NamedTuple):
    """A band's lengths, in mm."""

    margin: float  # above it, unless it is at the top of a column
    height: float
    head: float  # of what is repeated above it at the top of a column


class Position(NamedTuple):
    """Where a band goes: `top` is in mm from the top of its column."""

    band: int
    column: int
    top: float
    starts_column: bool


Page = list[Position]


def flow(bands: Sequence[Measured], columns: int, first: float, later: float) -> list[Page] | None:
    """Each page's bands. `first` and `later` are the columns' heights. None if one is taller."""
    rooms: list[float] = []
    pages: list[Page] = []
    while (start := _end(pages)) < len(bands):
        rooms.append(later if pages else first)
        if not (page := _fill(bands, start, columns, rooms[-1])):
            return None
        pages.append(page)
    if len(pages) > 1:
        pages = _with_fuller_last(bands, pages, columns, rooms)
    start, shares = pages[-1][0].band, range(10, 100, 2) if columns > 1 else ()
    # The last page's columns are the least height that still holds them all.
    evened = (_fill(bands, start, columns, rooms[-1] * share / 100) for share in shares)
    return [*pages[:-1], next((p for p in evened if _end([p]) == len(bands)), pages[-1])]


def depth(bands: Sequence[Measured], page: Page) -> float:
    """The height of the page's tallest column."""
    return max(at.top + bands[at.band].height for at in page)


def _end(pages: list[Page]) -> int:
    """The first band that is not on the pages."""
    return pages[-1][-1].band + 1 if pages and pages[-1] else 0


def _fill(bands: Sequence[Measured], at: int, columns: int, room: float) -> Page:
    """One page, from the band `at`."""
    page: Page = []
    for column in range(columns):
        start, used = at, 0.0
        while at < len(bands):
            top = bands[at].head if at == start else used + bands[at].margin
            if (used := top + bands[at].height) > room:
                break
            page.append(Position(at, column, top, at == start))
            at += 1
    return page


def _with_fuller_last(
    bands: Sequence[Measured], pages: list[Page], columns: int, rooms: list[float]
) -> list[Page]:
    """If the last page is nearly empty, those just before it end a little short."""
    kept = max(0, len(pages) - 1 - _PAGES_THAT_GIVE)
    for given in range(1, _MOST_GIVEN + 1):
        if sum(bands[at.band].height for at in pages[-1]) >= THIN * columns * rooms[-1]:
            break
        shorter = pages[:kept]
        for room in [*(room * (1 - given / 100) for room in rooms[kept:-1]), rooms[-1]]:
            shorter.append(_fill(bands, _end(shorter), columns, room))
        if not all(shorter) or _end(shorter) < len(bands):
            break
        pages = shorter
    return pages
