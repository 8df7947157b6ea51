"""Which part goes on which page, with blank sides where a leaf must not be shared."""

from typing import NamedTuple

from playaid.export.home_parts import PlannedPart
from playaid.layout.jobs.job import Job, Rendered
from playaid.model.pack_file import Sides
from playaid.pdf.imposition import DUPLEX


class Side(NamedTuple):
    """One page of the pack: a part's nth page or sheet of cards, or the back of that sheet."""

    part: PlannedPart | None  # None: blank
    nth: int = 0
    back: bool = False


BLANK = Side(None)


def paginate(
    parts: list[PlannedPart], results: dict[Job, Rendered], before: int, mode: Sides
) -> list[Side]:
    """The pages that follow the `before` pages of the cover.

    In one-sided printing a deck's backs follow all its fronts, where they are easy to skip.
    """
    sides: list[Side] = []
    alone, duplex = False, mode in DUPLEX
    for part in parts:
        pages = range(part.pages(results))
        for nth in pages:
            fresh_leaf = part.cut or (nth == 0 and (alone or part.alone))
            if duplex and fresh_leaf and (before + len(sides)) % 2:
                sides.append(BLANK)
            sides.append(Side(part, nth))
            if duplex and part.has_backs:
                sides.append(Side(part, nth, back=True))
        if not duplex and part.has_backs:
            sides += [Side(part, nth, back=True) for nth in pages]
        alone = part.alone
    return sides


def aid_pages(sides: list[Side], before: int) -> dict[str, tuple[int, int]]:
    """The first and last page of each aid, from 1, after `before` pages of cover."""
    pages: dict[str, tuple[int, int]] = {}
    for number, side in enumerate(sides, before + 1):
        if side.part:
            first, _ = pages.get(side.part.aid.id, (number, number))
            pages[side.part.aid.id] = first, number
    return pages
