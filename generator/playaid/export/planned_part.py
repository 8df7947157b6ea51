"""A part as it is planned for a home printer: its jobs, and how their pages go on paper."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from playaid.compose.document import ComposedAid, Settings
from playaid.layout.jobs.job import Job, Rendered
from playaid.model.aids import Audience
from playaid.model.rolls.ranges import named_pages

if TYPE_CHECKING:  # it loads the PDF library, which a pack that is cached whole does without
    from playaid.export.home_merging import HomeMerger

Results = dict[Job, Rendered]


class PageNumbers(NamedTuple):
    """The pages of a pack that hold parts of one class, from 1."""

    pages: list[int]
    backs: list[int]  # those of them that are backs
    cut: list[int]  # those of them that are cut up


@dataclass
class PlannedPart:
    """Prints the pages of its jobs as they are. A subclass places them on pages of its own."""

    aid: ComposedAid
    audience: Audience
    title: str  # its own: the aid's may be a secret
    faces: list[Job]
    alone: bool  # it shares no leaf with another part
    cut: bool = False  # nothing may be printed behind it but its own backs
    number: int = 0  # which of its aid's parts it is
    bound: bool = False  # its pages are a booklet's

    @property
    def jobs(self) -> list[Job]:
        return self.faces

    @property
    def drawings(self) -> list[Job]:
        """Jobs whose pages it will place as drawings, which may be read before it has pages."""
        return []

    @property
    def has_backs(self) -> bool:
        """Whether each of its pages has a page of backs."""
        return False

    @property
    def facts(self) -> object:
        """What decides its pages besides its jobs and the pack's settings, for the cache's key."""
        return None

    def pages(self, results: Results) -> int:
        """How many it fills, not counting their backs."""
        return sum(results[job].pages for job in self.faces)

    def add_side(self, merger: "HomeMerger", nth: int, back: bool) -> None:
        """Adds its nth page, from 0, or with `back` the page of backs for that."""
        merger.add_laid_out_page(self, nth)

    @classmethod
    def advice(cls, numbers: PageNumbers, settings: Settings) -> list[str]:
        """What to do with the pages once they are printed."""
        return [f"Cut out the counters on {named_pages(numbers.cut)}."] if numbers.cut else []
