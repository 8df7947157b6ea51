"""Describes a part as planned for a home printer: its jobs, and how their pages go on paper."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from playaid.compose.document import ComposedAid, Settings
from playaid.layout.job import Job, Rendered
from playaid.model.aids import Audience
from playaid.model.rolls.ranges import named_pages

if TYPE_CHECKING:  # it loads the PDF library, which a pack that is cached whole does without
    from playaid.export.plans.home_merging import HomeMerger

Results = dict[Job, Rendered]
_BOOKMARKED_LEVELS = 4


def pages_of(jobs: list[Job], results: Results) -> list[tuple[Job, int]]:
    """Return each page of the jobs as its job and its index there."""
    return [(job, page) for job in jobs for page in range(results[job].pages)]


class PageNumbers(NamedTuple):
    """The numbers of the pages, from 1, that hold the parts of one class."""

    pages: list[int]
    backs: list[int]  # those of them that are backs
    cut: list[int]  # those of them that are cut up


@dataclass
class PlannedPart:
    """A part whose jobs' pages print as they are. A subclass places them on pages of its own."""

    aid: ComposedAid
    audience: Audience
    title: str  # its own: the aid's may be a secret
    faces: list[Job]
    alone: bool  # it shares no leaf with another part
    cut: bool = False  # nothing may be printed behind it but its own backs
    number: int = 0  # which of its aid's parts it is
    bound: bool = False  # its pages are a booklet's
    two_sided: bool = False  # its pages are the front and back of one leaf

    @property
    def jobs(self) -> list[Job]:
        return self.faces

    @property
    def drawings(self) -> list[Job]:
        """The jobs whose pages it places as drawings, which the merger can read in advance."""
        return []

    @property
    def has_backs(self) -> bool:
        """Whether each of its pages has a page of backs."""
        return False

    @property
    def facts(self) -> object:
        """Anything besides its jobs and the settings that decides its pages, for the cache key."""
        return None

    def pages(self, results: Results) -> int:
        """Return how many pages it fills, not counting pages of backs."""
        return sum(results[job].pages for job in self.faces)

    def bookmarked_levels(self, nth: int, results: Results) -> int:
        """Return how many levels of the headings on its nth page the digital edition bookmarks."""
        return _BOOKMARKED_LEVELS

    def add_side(self, merger: "HomeMerger", nth: int, back: bool) -> None:
        """Add its nth page, from 0, to the merger; or with `back`, that page's backs."""
        merger.add_laid_out_page(self.aid, self.number, self.faces, nth)

    @classmethod
    def advice(cls, numbers: PageNumbers, settings: Settings) -> list[str]:
        """Tell the user what to do with these pages once they are printed."""
        return [f"Cut out the counters on {named_pages(numbers.cut)}."] if numbers.cut else []
