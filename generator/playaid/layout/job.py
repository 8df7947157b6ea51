"""Defines a job and its result.

A job is the unit of layout and of the cache. It turns a sheet, or some strips or cards, into one
PDF.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from playaid.digest import digest
from playaid.errors import Problem, fault
from playaid.layout.job_content import (
    CardsContent,
    Content,
    DesignedSheetContent,
    EmblemsContent,
    ScreenContent,
    SheetContent,
    StripsContent,
)
from playaid.layout.page_data import to_json
from playaid.model.text.inline import cites_pages, icons_in
from playaid.model.text.language import ENGLISH, Language
from playaid.pdf.form_field import FormField
from playaid.pdf.spots import RowSpot
from playaid.positions import Place

T = TypeVar("T")


class RunawayTemplateError(Exception):
    """A theme's template has used up its allowance of time or memory."""


class Styling(NamedTuple):
    """Holds the accent, theme, language and installation digest that a pack's jobs share."""

    accent: str
    theme: Path | None
    fingerprint: str
    language: Language = ENGLISH
    quotes: bool = True  # Straight quotes print as typographic ones.
    greyscale: bool = False  # The pages save ink.
    digital: bool = False  # The pages are tagged, and have links.


def name_by_content(image: Path) -> str:
    """Return the name by which pages ask for a picture. It changes when the picture does."""
    try:
        return f"{digest(image.read_bytes())[:32]}/{image.name}"
    except OSError as error:
        raise fault(Place(str(image)), f"cannot read {image}: {error.strerror}") from None


@dataclass(frozen=True)
class Job:
    """Holds something to lay out. Jobs with the same key give the same pages, and are equal."""

    key: str
    # The length of the content's JSON is a guide to how long the job takes.
    size: int = field(compare=False)
    content: Content = field(compare=False)
    styling: Styling = field(compare=False)
    images: dict[str, Path] = field(compare=False)  # The keys come from `name_by_content`.
    # This maps each icon to its key in `images`.
    icons: dict[str, str] = field(compare=False, default_factory=dict)
    cites_pages: bool = field(compare=False, default=False)  # It awaits a page number.

    @classmethod
    def of(cls, content: Content, styling: Styling, images: dict[str, Path] | None = None) -> "Job":
        source = to_json(content)
        shared = styling.accent, styling.fingerprint, styling.language.fingerprint
        switches = styling.quotes, styling.greyscale, styling.digital
        key = digest(type(content).__name__, source, *shared, str(switches))
        return cls(
            key, len(source), content, styling, images or {}, cites_pages=cites_pages(source)
        )

    def with_icons(self, pictures: dict[str, Path]) -> "Job":
        """Return the job with the pictures of the pack's own icons that its text uses."""
        used = pictures.keys() & icons_in(to_json(self.content)) if pictures else ()
        icons = {name: name_by_content(pictures[name]) for name in sorted(used)}
        images = self.images | {image: pictures[name] for name, image in icons.items()}
        key = digest(self.key, to_json(icons)) if icons else self.key
        return replace(self, key=key, images=images, icons=icons)

    @property
    def is_cover(self) -> bool:
        return isinstance(self.content, SheetContent) and self.content.cover is not None

    @property
    def number_margin(self) -> float | None:
        """Return how many mm from the edge its page numbers end: 0 for the usual, None for none."""
        if not isinstance(self.content, SheetContent):
            return None if isinstance(self.content, DesignedSheetContent) else 0
        return self.content.margin if self.content.numbered else None

    @property
    def is_large(self) -> bool:
        """Return whether the job is slow: a sheet, strips, a screen, cards or many emblems."""
        if isinstance(self.content, EmblemsContent):
            return len(self.content.emblems) > 9
        large = SheetContent | DesignedSheetContent | StripsContent | ScreenContent | CardsContent
        return isinstance(self.content, large) and not self.is_cover


@dataclass
class Rendered:
    """Holds a job's PDF, and all that was found while laying it out."""

    pdf: bytes = b""
    pages: int = 0
    widths: list[float] = field(default_factory=list)  # Each stamp's text is this many mm wide.
    heights: list[float] = field(default_factory=list)  # Each strip is this many mm tall.
    missing: list[str] = field(default_factory=list)  # No font has these characters.
    problems: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    # These problems are at lines of the theme's files.
    placed: list[Problem] = field(default_factory=list)
    runaway: bool = False  # A template was stopped, and would delay every other job as long.
    card_pages: list[int] = field(default_factory=list)  # Each card takes this many pages.
    fields: list[list[FormField]] = field(default_factory=list)  # A form has a list for each page.
    # Each is a level, a text and a page index.
    headings: list[tuple[int, str, int]] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)  # A digital page has its `Tag` as JSON.
    rows: list[RowSpot] = field(default_factory=list)  # These rows show an item of an aid.


def batches(
    items: Iterable[T], usual: int, digest: Callable[[T], str], size: Callable[[T], int]
) -> Iterator[list[T]]:
    """Cut the items into batches whose sizes add up to about `usual`.

    Each item's own digest decides whether a batch ends with it, with a chance in proportion to its
    size. So changing, adding or removing an item does not shift the later batches.
    """
    batch: list[T] = []
    total = 0
    for each in items:
        batch.append(each)
        total += size(each)
        may_end = int(digest(each)[:8], 16) % (usual // 2) < size(each)
        if (may_end and total > usual // 2) or total > 2 * usual:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
