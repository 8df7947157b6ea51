"""Turns a document's sheets and decks into layout jobs."""

import copy
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from playaid.blocks.block import Block, of_kind
from playaid.blocks.design.boxes import design_of
from playaid.blocks.kinds.image import Image
from playaid.blocks.kinds.text import paragraphs
from playaid.compose.document import ComposedAid, Document
from playaid.compose.provenance import HOUSE_OR_RULING
from playaid.digest import digest
from playaid.errors import Problems, fault
from playaid.layout.job import Job, Styling, batches, name_by_content
from playaid.layout.job_content import (
    DIGITS,
    BacksContent,
    CardsContent,
    Content,
    DesignedSheetContent,
    SheetContent,
)
from playaid.layout.jobs.fingerprint import fingerprint
from playaid.layout.page_data import to_json
from playaid.messages import shown
from playaid.model.aids import Audience
from playaid.model.paper import paper_size
from playaid.model.text.inline import HOUSE, RULING, plain
from playaid.model.text.language import Language
from playaid.parts.card_part import Deck
from playaid.parts.face import Face, PlainBack
from playaid.parts.sheet_part import Sheet
from playaid.shipped import inside

# Small batches share out well and are quick to redo. Large ones embed the fonts less often. The
# size depends on the deck alone, so that a PDF depends on neither the cores nor the cache.
_SMALL_BATCH, _LARGE_BATCH, _LARGE_DECK = 10, 36, 108
# A foot with more characters prints once at the sheet's end, not in every footer.
_LONGEST_FOOT = 300
_LONGEST_IN_FOOTER = 80  # A title or a seed is cut to this many characters.

_NARROWEST_SHEET = 40  # mm between the margins

_BACKS_IN_A_JOB = 27


@dataclass
class Planner:
    """Makes the jobs of one document. Bleeds are in mm: `bleed` for sheets, `card_bleed` for cards.

    With `forms`, a fillable sheet leaves its values and ticks off its pages, for fields to show.
    """

    document: Document
    bleed: float = 0
    card_bleed: float = 0
    forms: bool = False
    covered: bool = False  # The referee's pages have a cover, which explains their marks.
    digital: bool = False  # The pages are for the edition that is read on screens.
    _images: dict[str, tuple[str, Path]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        document, settings = self.document, self.document.settings
        self.styling = Styling(
            document.accent,
            settings.theme,
            fingerprint(settings.theme),
            document.language,
            settings.quotes,
            settings.greyscale,
            self.digital,
        )
        paper = paper_size(self.document.settings.paper)
        self.paper, self.booklet_page = paper.size, paper.folded or paper.size
        self._wide = paper.wide

    def job(self, content: Content, images: dict[str, Path] | None = None) -> Job:
        return Job.of(content, self.styling, images).with_icons(self.document.icons)

    def digits(self) -> Job:
        """Return the job whose pages are the digits 0 to 9, of which page numbers are made."""
        return self.job(DIGITS)

    def sheet_job(self, aid: ComposedAid, sheet: Sheet, bound: bool = False) -> Job:
        """Return the job for the sheet's pages, without page numbers.

        `bound` is for a booklet's.
        """
        size = self.booklet_page if bound else self.paper
        [face], images = self.with_images(aid, [sheet.face])
        if design_of(face.blocks):
            size = size[::-1] if sheet.landscape else size
            fillable = sheet.fillable and self.forms
            return self.job(DesignedSheetContent(face, size, self.bleed, fillable), images)
        margin = sheet.margin or self.document.settings.margin
        if min(size) - 2 * margin < _NARROWEST_SHEET:
            most = (min(size) - _NARROWEST_SHEET) // 2
            raise fault(
                aid.place, f"the `margin` leaves no room on this paper; use {most:g} at most"
            )
        foot = face.foot
        if len(foot) > _LONGEST_FOOT:
            face, foot = replace(face, blocks=[*face.blocks, *paragraphs([foot], "note")]), ""
        notes = [*self.footer(sheet.audience, sheet.footer), foot.replace("\n", " ")]
        notes += self.legend(face, sheet.audience)
        content = SheetContent(
            face,
            size=size[::-1] if sheet.landscape or (self._wide and not bound) else size,
            footer=" · ".join(filter(None, notes)),
            bleed=self.bleed,
            columns=sheet.columns,
            pages=sheet.pages,
            fillable=sheet.fillable and self.forms,
            bound=bound,
            two_sided=sheet.two_sided,
            numbered=self.covered or not sheet.two_sided,  # The cover lists pages by number.
            own_margin=margin,
        )
        return self.job(content, images)

    def card_jobs(self, aid: ComposedAid, deck: Deck) -> list[Job]:
        """Return the jobs for a deck's fronts, each with a batch of cards. A page is one card."""
        jobs, usual = [], _LARGE_BATCH if len(deck.cards) > _LARGE_DECK else _SMALL_BATCH
        # Batches are cut by label or title, which an edit or a new roll is least likely to change.
        for batch in batches(deck.cards, usual, lambda c: digest(c.label or c.title), lambda _: 1):
            fronts = [replace(card, back=None) for card in batch]
            cards, images = self.with_images(aid, fronts)
            jobs.append(self.job(CardsContent(deck.size, cards, self.card_bleed), images))
        return jobs

    def footer(self, audience: Audience, own: str = "") -> list[str]:
        """Return a footer's parts. Players get neither the title nor the seed, which are secret.

        The author's footer, `own` or else the pack's, replaces those two but never the credit.
        """
        credit = one_line(self.document.credit)
        if own := own or self.document.settings.footer:
            return [own.replace("\n", " "), credit]
        if audience == "players":
            return [credit]
        return [*self.identity(), credit]

    def margin_lines(self, name: str, audience: Audience, *notes: list[str]) -> list[list[str]]:
        """Return the margin lines for a page that is cut up.

        The first is the footer. Then comes a line of `name` with each list of notes. Each line
        starts with the part that may be shortened, which is never the credit.
        """
        footer = self.footer(audience)
        footer = ["", *footer] if audience == "players" else footer
        return [footer, *([shortened(name), *each] for each in notes)]

    def legend(self, content: object, audience: Audience) -> list[str]:
        """Return notes that explain the content's marks. Only the referee's refer to the cover."""
        return legend(content, self.document.language, self.covered and audience == "referee")

    def identity(self) -> list[str]:
        """Return the pack's title and seed, which tell the referee which pack a page is from."""
        seed = self.document.language.say("seed", seed=shortened(self.document.seed))
        return [shortened(self.document.title), seed]

    def with_images(
        self, aid: ComposedAid, faces: list[Face]
    ) -> tuple[list[Face], dict[str, Path]]:
        """Return the faces with each image named by its content, and where to find those images."""
        if not any(_images(face) for face in faces):
            return list(faces), {}
        # The faces are copied one by one, as two may be the same object.
        faces, files, problems = [*map(_with_own_images, faces)], {}, Problems()
        for block in {id(block): block for face in faces for block in _images(face)}.values():
            with problems.gather():
                block.path, path = self.image(aid, block.path)
                files[block.path] = path
        problems.stop_if_any()
        return list(faces), files

    def image(self, aid: ComposedAid, name: str) -> tuple[str, Path]:
        """Return an image's name by content, and its file. Raise if a page may not read it."""
        if name not in self._images:
            path = inside(Path(name), self.document.folders)
            if path is None:
                raise fault(
                    aid.place,
                    f"the image {shown(Path(name).name)} is not a file in the pack's or the "
                    "game's folder; put it there",
                )
            self._images[name] = name_by_content(path), path
        return self._images[name]


def _images(face: Face) -> list[Image]:
    return of_kind(Image, face.blocks)


def _with_own_images(face: Face) -> Face:
    """Return a copy whose images may be renamed. Other blocks are slow to copy, so are shared."""

    def own(block: Block) -> Block:
        return copy.deepcopy(block) if of_kind(Image, [block]) else block

    return replace(face, blocks=[*map(own, face.blocks)])


def legend(content: object, language: Language, with_cover: bool = False) -> list[str]:
    """Return a note for each mark in the content. `with_cover` adds a pointer to the cover."""
    text, notes = to_json(content), []
    if HOUSE in text:
        meaning = language.say(
            "legend_house_or_ruling" if HOUSE_OR_RULING in text else "legend_house"
        )
        notes.append(f"{HOUSE} {meaning}")
    if RULING in text:
        notes.append(f"{RULING} {language.say('legend_ruling')}")
    if notes and with_cover:
        notes[-1] = language.say("legend_see_cover", legend=notes[-1])
    return notes


def one_line(text: str) -> str:
    """Return page text as plain words, without line breaks."""
    return " ".join(plain(text).split())


def shortened(text: str) -> str:
    """Return the text as one plain line, cut to a length that suits a footer."""
    words = one_line(text)
    return words if len(words) <= _LONGEST_IN_FOOTER else words[: _LONGEST_IN_FOOTER - 1] + "…"


class BackJobs(NamedTuple):
    """Holds the jobs for a deck's backs. Equal backs are laid out once, so each page differs."""

    jobs: list[Job]
    of_card: list[int]  # For each card, this is the index of its back among those pages.


def back_jobs(planner: Planner, aid: ComposedAid, deck: Deck) -> BackJobs:
    shared = PlainBack(picture=deck.back_picture) if deck.back_picture else PlainBack(deck.back)
    backs = [card.back or shared for card in deck.cards]
    keys = [to_json(back) for back in backs]
    different = dict(zip(keys, backs, strict=True))
    faces = {key: back for key, back in different.items() if isinstance(back, Face)}
    plain_backs = {key: back for key, back in different.items() if isinstance(back, PlainBack)}
    parts = [
        [*plain_backs.values()][start : start + _BACKS_IN_A_JOB]
        for start in range(0, len(plain_backs), _BACKS_IN_A_JOB)
    ]
    jobs = planner.card_jobs(aid, replace(deck, cards=[*faces.values()]))
    jobs += [_plain_job(planner, aid, deck, part) for part in parts]
    pages = {key: page for page, key in enumerate([*faces, *plain_backs])}
    return BackJobs(jobs, [pages[key] for key in keys])


def _plain_job(planner: Planner, aid: ComposedAid, deck: Deck, backs: list[PlainBack]) -> Job:
    found = {back.picture: planner.image(aid, back.picture) for back in backs if back.picture}
    named = [replace(b, picture=found[b.picture][0]) if b.picture else b for b in backs]
    return planner.job(BacksContent(deck.size, named, planner.card_bleed), dict(found.values()))
