"""Chooses the sheets that are made of strips, in sets that share them."""

from collections import defaultdict
from typing import NamedTuple

from playaid.blocks.block import Stretching, every_block
from playaid.digest import digest
from playaid.layout.jobs.job import Job
from playaid.layout.jobs.job_content import SheetContent
from playaid.positions import Place

_MANY_ROWS = 90  # with fewer, a sheet is not worth arranging to learn if it is long
_FEWEST_ALIKE = 6
_FEWEST_WITH_SPARE_ROWS = 3  # strips pay sooner for these, as a whole one is laid out twice
_MOST_ALIKE = 100  # a change to one sheet has all of its set pasted up again


class SheetSet(NamedTuple):
    """Sheets that may share strips: one that may be long, or short ones of one aid."""

    sheets: dict[Job, SheetContent]

    def keys(self) -> dict[Job, str]:
        """In the cache. A sheet's bytes depend on its set, with which it shares its fonts."""
        whole = digest(*(job.key for job in self.sheets))
        return {job: digest(job.key, whole) for job in self.sheets}


def sheet_sets(jobs: list[tuple[Job, Place]]) -> list[SheetSet]:
    """The sets among a build's jobs. They depend on neither the cache nor the other aids."""
    sets = []
    alike: dict[tuple[Place, str], dict[Job, SheetContent]] = defaultdict(dict)
    for job, place in jobs:
        if not isinstance(sheet := job.content, SheetContent) or sheet.cover:
            continue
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
    """How many sheets like this one it takes for strips to be quicker."""
    ways = (block.stretching() for block in every_block(sheet.face.blocks))
    return _FEWEST_WITH_SPARE_ROWS if Stretching.ROWS in ways else _FEWEST_ALIKE
