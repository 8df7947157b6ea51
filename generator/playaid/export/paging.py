"""Which part goes on which page, with blank sides where a leaf must not be shared."""

from collections.abc import Iterator
from typing import NamedTuple

from playaid.export.home_parts import PlannedPart
from playaid.layout.jobs.job import Job, Rendered
from playaid.model.pack_file import Sides
from playaid.pdf.imposition import DUPLEX, PAGES_A_LEAF


class Side(NamedTuple):
    """One page of the pack: a part's nth page or sheet of cards, or the back of that sheet."""

    part: PlannedPart | None  # None: blank
    nth: int = 0
    back: bool = False


BLANK = Side(None)


class Pagination(NamedTuple):
    """A pack's pages in reading order, numbered from 1."""

    before: int  # how many are kept for the cover
    sides: list[Side]  # those after it
    bound: int  # how many are a booklet's, with the cover and the padding; they come first
    cover: Job | None = None

    def numbered(self) -> Iterator[tuple[int, Side]]:
        return enumerate(self.sides, self.before + 1)

    def of_aids(self) -> dict[str, list[int]]:
        """The numbers of each aid's pages, by its id. Blank ones between them count too."""
        pages: dict[str, list[int]] = {}
        last = None
        for number, side in self.numbered():
            if side.part:
                own = pages.setdefault(side.part.aid.id, [])
                runs_on = own is last and (own[-1] > self.bound or number <= self.bound)
                own += range(own[-1] + 1 if runs_on else number, number + 1)
                last = own
        return pages


def paginate(
    parts: list[PlannedPart], results: dict[Job, Rendered], before: int, mode: Sides
) -> Pagination:
    """The pages that follow the `before` pages of the cover: any booklet's, and then the rest.

    In one-sided printing a deck's backs follow all its fronts, where they are easy to skip.
    """
    sides = [Side(part, nth) for part in parts if part.bound for nth in range(part.pages(results))]
    sides += [BLANK] * (-(before + len(sides)) % PAGES_A_LEAF if sides else 0)
    bound = before + len(sides) if sides else 0
    alone, duplex = False, mode in DUPLEX
    for part in (part for part in parts if not part.bound):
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
    return Pagination(before, sides, bound)
