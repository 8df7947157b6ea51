"""A job is the unit of layout and of the cache: a sheet, or some strips or cards, as one PDF."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from playaid.digest import digest
from playaid.errors import Problem, fault
from playaid.layout.jobs.job_content import (
    CardsContent,
    Content,
    EmblemsContent,
    ScreenContent,
    SheetContent,
    StripsContent,
)
from playaid.layout.page_data import to_json
from playaid.model.text.inline import icons_in
from playaid.model.text.language import ENGLISH, Language
from playaid.pdf.form_field import FormField
from playaid.pdf.spots import RowSpot
from playaid.positions import Place


class Styling(NamedTuple):
    """The accent, theme and language that a pack's jobs share, and the installation's digest."""

    accent: str
    theme: Path | None
    fingerprint: str
    language: Language = ENGLISH


def name_by_content(image: Path) -> str:
    """The name by which pages ask for a picture. It changes when the picture does."""
    try:
        return f"{digest(image.read_bytes())[:32]}/{image.name}"
    except OSError as error:
        raise fault(Place(str(image)), f"cannot read {image}: {error.strerror}") from None


@dataclass(frozen=True)
class Job:
    """Something to lay out. Jobs with the same key give the same pages, and compare equal."""

    key: str
    size: int = field(compare=False)  # of its content, as a guide to how long it takes
    content: Content = field(compare=False)
    styling: Styling = field(compare=False)
    images: dict[str, Path] = field(compare=False)  # named by their content
    icons: dict[str, str] = field(compare=False, default_factory=dict)  # those names, by icon

    @classmethod
    def of(cls, content: Content, styling: Styling, images: dict[str, Path] | None = None) -> "Job":
        source = to_json(content)
        shared = styling.accent, styling.fingerprint, styling.language.fingerprint
        key = digest(type(content).__name__, source, *shared)
        return cls(key, len(source), content, styling, images or {})

    def with_icons(self, pictures: dict[str, Path]) -> "Job":
        """The job with those of the pack's own icons that its text uses."""
        used = pictures.keys() & icons_in(to_json(self.content)) if pictures else ()
        icons = {name: name_by_content(pictures[name]) for name in sorted(used)}
        images = self.images | {image: pictures[name] for name, image in icons.items()}
        key = digest(self.key, to_json(icons)) if icons else self.key
        return replace(self, key=key, images=images, icons=icons)

    @property
    def is_cover(self) -> bool:
        return isinstance(self.content, SheetContent) and self.content.cover is not None

    @property
    def is_large(self) -> bool:
        """Whether it is a sheet, strips, a screen or cards, which take far the longest."""
        if isinstance(self.content, EmblemsContent):
            return len(self.content.emblems) > 9
        large = SheetContent | StripsContent | ScreenContent | CardsContent
        return isinstance(self.content, large) and not self.is_cover


@dataclass
class Rendered:
    """A job's PDF, and all that was found while laying it out."""

    pdf: bytes = b""
    pages: int = 0
    widths: list[float] = field(default_factory=list)  # of each stamp's text, mm
    heights: list[float] = field(default_factory=list)  # of each strip, mm
    missing: list[str] = field(default_factory=list)  # characters
    problems: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    placed: list[Problem] = field(default_factory=list)  # problems at lines of the theme's files
    runaway: bool = False  # a template was stopped, and would hold up every other job as long
    card_pages: list[int] = field(default_factory=list)  # how many each card takes
    fields: list[list[FormField]] = field(default_factory=list)  # each page's, if it is a form
    headings: list[tuple[int, str, int]] = field(default_factory=list)  # level, text, page from 0
    rows: list[RowSpot] = field(default_factory=list)  # those that show an item
