"""Chooses the sheets that are made of strips, in sets that share them."""

from collections import defaultdict
from typing import NamedTuple

from playaid.blocks.block import Stretching, every_block
from playaid.digest import digest
from playaid.layout.job import Job
from playaid.layout.job_content import SheetContent
from playaid.positions import Place

_MANY_ROWS = 90  # A sheet with fewer rows is not worth arranging to learn whether it is long.
_FEWEST_ALIKE = 6
# Strips pay sooner for these sheets, which are otherwise laid out twice.
_FEWEST_WITH_SPARE_ROWS = 3
_MOST_ALIKE = 100  # A change to one sheet makes its whole set be pasted again.


class SheetSet(NamedTuple):
    """Holds sheets that may share strips: either one long sheet, or short ones of one aid."""

    sheets: dict[Job, SheetContent]

    def keys(self) -> dict[Job, str]:
        """Return each sheet's cache key. It covers the whole set, whose fonts the sheet shares."""
        whole = digest(*(job.key for job in self.sheets))
        return {job: digest(job.key, whole) for job in self.sheets}


def sheet_sets(jobs: list[tuple[Job, Place]]) -> list[SheetSet]:
    """Return the sets among a build's jobs. They depend on neither the cache nor other aids."""
    sets = []
    alike: dict[tuple[Place, str], dict[Job, SheetContent]] = defaultdict(dict)
    for job, place in jobs:
        if not isinstance(sheet := job.content, SheetContent) or sheet.cover or job.styling.digital:
            continue
        if sheet.two_sided or any(block.ends or block.spans for block in sheet.face.blocks):
            continue  # Strips only flow through plain columns.
        if not sheet.pages and sum(b.length for b in every_block(sheet.face.blocks)) > _MANY_ROWS:
            sets.append(SheetSet({job: sheet}))
        else:
            # The footer keeps the players' sheets apart from the referee's.
            alike[place, sheet.footer][job] = sheet
    for found in (list(each.items()) for each in alike.values()):
        runs = (found[at : at + _MOST_ALIKE] for at in range(0, len(found), _MOST_ALIKE))
        sets += [SheetSet(dict(run)) for run in runs if len(run) >= _fewest(run[0][1])]
    return sets


def _fewest(sheet: SheetContent) -> int:
    """Return how many sheets like this one it takes for strips to be quicker."""
    ways = (block.stretching() for block in every_block(sheet.face.blocks))
    return _FEWEST_WITH_SPARE_ROWS if Stretching.ROWS in ways else _FEWEST_ALIKE
