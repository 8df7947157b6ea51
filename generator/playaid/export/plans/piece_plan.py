"""Describes a piece, which is one thing to order from a printer, before and after layout."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from playaid.compose.document import ComposedAid
from playaid.errors import Problem
from playaid.export.interface import ExportFile, PictureFolder
from playaid.export.plans.planned_part import Results, pages_of
from playaid.layout.job import Job, Rendered
from playaid.layout.jobs.planner import one_line
from playaid.pdf.imposition import Size


class Card(NamedTuple):
    """One card of a piece."""

    number: int  # in its deck, even if only some are exported
    name: str
    back: int  # which of the piece's different backs it has, from 0


@dataclass(frozen=True)
class Piece:
    """One thing to order from a printer, laid out: a deck, or pages such as one aid's sheets."""

    aid: ComposedAid
    name: str  # of its files, without their extensions
    title: str
    pdfs: list[bytes]  # their pages are the cards' fronts, or the sheets' pages
    pages: int
    size: Size  # of a card after cutting, in mm; nothing for sheets
    backs: list[bytes]  # each of their pages is a different back; none for sheets
    images: dict[str, Path]
    legend: list[str]  # what † and ‡ mean on its cards
    cards: list[Card]  # none for sheets
    advice: list[str] = field(default_factory=list)
    has_page_bleed: bool = True

    def index_files(self, folder: PictureFolder, names: list[str]) -> Iterable[ExportFile]:
        """Return any files that describe the pages' pictures, which have these `names`."""
        return ()


@dataclass
class PiecePlan:
    """A piece before layout. This base class takes its jobs' pages as they are."""

    aid: ComposedAid
    name: str  # of its files, without their extensions
    title: str
    faces: list[Job]

    @property
    def jobs(self) -> list[Job]:
        return self.faces

    def problems(self, results: Results) -> Iterable[Problem]:
        """Return the faults that show only after layout, and matter only in a product."""
        return ()

    def piece(self, results: Results, digits: Rendered) -> Piece:
        """Return the laid-out piece, with page numbers if it has several pages."""
        piece = self.plain_piece(results)
        if piece.pages < 2:
            return piece
        return replace(piece, pdfs=[_numbered(self.faces, results, digits)])

    def plain_piece(self, results: Results) -> Piece:
        """Return a piece with the pages of `faces`, and no numbers, backs or cards."""
        return Piece(
            self.aid,
            self.name,
            self.title,
            pdfs=[results[job].pdf for job in self.faces],
            pages=sum(results[job].pages for job in self.faces),
            size=(0, 0),
            backs=[],
            images={name: path for job in self.jobs for name, path in job.images.items()},
            legend=[],
            cards=[],
        )


def published_title(aid: ComposedAid, public: list[str]) -> str:
    """Return the first title in `public`, or else the aid's own, which may be a secret."""
    return one_line(public[0] if public else aid.title)


def _numbered(jobs: list[Job], results: Results, digits: Rendered) -> bytes:
    """Merge the pages into one PDF, each with its number at the end of its footer."""
    from playaid.pdf.merging import Merger

    merger = Merger(digits.pdf, digits.widths)
    for job, page in pages_of(jobs, results):
        merger.add_page(results[job].pdf, page, margin=job.number_margin)
    return merger.finish("", [])
