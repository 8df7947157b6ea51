"""Turns a document's sheets and decks into layout jobs."""

import copy
from dataclasses import dataclass, field, replace
from pathlib import Path

from playaid.blocks.block import Block, of_kind
from playaid.blocks.kinds.image import Image
from playaid.blocks.kinds.text import paragraphs
from playaid.compose.document import ComposedAid, Document
from playaid.compose.provenance import HOUSE_OR_RULING
from playaid.digest import digest
from playaid.errors import Problems, fault
from playaid.layout.jobs.fingerprint import fingerprint
from playaid.layout.jobs.job import Job, Styling, name_by_content
from playaid.layout.jobs.job_content import (
    DIGITS,
    CardsContent,
    Content,
    SheetContent,
)
from playaid.layout.jobs.runs import runs
from playaid.layout.page_data import to_json
from playaid.layout.themes.resources import inside
from playaid.messages import shown
from playaid.model.aids import Audience
from playaid.model.paper import PAPERS
from playaid.model.text.inline import HOUSE, RULING, plain
from playaid.model.text.language import Language
from playaid.parts.card_part import Deck
from playaid.parts.face import Face
from playaid.parts.sheet_part import Sheet

# Short runs share out well and are quick to redo; long ones embed the fonts less often. The length
# depends on the deck alone, so that a PDF depends on neither the cores nor the cache.
_SHORT_RUN, _LONG_RUN, _LARGE_DECK = 10, 36, 108
_LONGEST_FOOT = 300  # characters; a longer one ends the sheet in place of joining every footer
_LONGEST_IN_FOOTER = 80  # characters of a title or a seed


@dataclass
class Planner:
    """Makes the jobs of one document. Bleeds are in mm: `bleed` for sheets, `card_bleed` for cards.

    With `forms`, a fillable sheet leaves its values and ticks off its pages, for fields to show.
    """

    document: Document
    bleed: float = 0
    card_bleed: float = 0
    forms: bool = False
    covered: bool = False  # the referee's pages go behind a cover, which explains their marks
    _images: dict[str, tuple[str, Path]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        theme = self.document.settings.theme
        self.styling = Styling(
            self.document.accent, theme, fingerprint(theme), self.document.language
        )
        paper = PAPERS[self.document.settings.paper]
        self.paper, self.booklet_page = paper.size, paper.folded or paper.size

    def job(self, content: Content, images: dict[str, Path] | None = None) -> Job:
        return Job.of(content, self.styling, images).with_icons(self.document.icons)

    def digits(self) -> Job:
        """The job whose pages are the digits 0 to 9, of which page numbers are made."""
        return self.job(DIGITS)

    def sheet_job(self, aid: ComposedAid, sheet: Sheet, bound: bool = False) -> Job:
        """The job for the sheet's pages, without page numbers. `bound` is for a booklet's."""
        size = self.booklet_page if bound else self.paper
        [face], images = self.with_images(aid, [sheet.face])
        foot = face.foot
        if len(foot) > _LONGEST_FOOT:
            face, foot = replace(face, blocks=[*face.blocks, *paragraphs([foot], "note")]), ""
        notes = [*self.footer(sheet.audience), foot.replace("\n", " ")]
        notes += self.legend(face, sheet.audience)
        content = SheetContent(
            face,
            size=size[::-1] if sheet.landscape else size,
            footer=" · ".join(filter(None, notes)),
            bleed=self.bleed,
            columns=sheet.columns,
            pages=sheet.pages,
            fillable=sheet.fillable and self.forms,
            bound=bound,
        )
        return self.job(content, images)

    def card_jobs(self, aid: ComposedAid, deck: Deck) -> list[Job]:
        """The jobs for a deck's fronts, a run of cards each. Every page is one card."""
        jobs, usual = [], _LONG_RUN if len(deck.cards) > _LARGE_DECK else _SHORT_RUN
        # By what an edit or a new roll is least likely to change.
        for run in runs(deck.cards, usual, lambda c: digest(c.label or c.title), lambda _: 1):
            fronts = [replace(card, back=None) for card in run]
            cards, images = self.with_images(aid, fronts)
            jobs.append(self.job(CardsContent(deck.size, cards, self.card_bleed), images))
        return jobs

    def footer(self, audience: Audience) -> list[str]:
        """The parts of a footer. The players' has only the credit: title and seed are secret."""
        credit = one_line(self.document.credit)
        if audience == "players":
            return [credit]
        return [*self.identity(), credit]

    def margin_lines(self, name: str, audience: Audience, *notes: list[str]) -> list[list[str]]:
        """For a page that is cut up: its footer, and a line of `name` with each list of notes.

        Each starts with what may be cut short, which is never the credit.
        """
        footer = self.footer(audience)
        footer = ["", *footer] if audience == "players" else footer
        return [footer, *([shortened(name), *each] for each in notes)]

    def legend(self, content: object, audience: Audience) -> list[str]:
        """What the marks in the content mean. The players have no cover to be sent to."""
        return legend(content, self.document.language, self.covered and audience == "referee")

    def identity(self) -> list[str]:
        """The pack's title and seed, which tell the referee which pack a page is from."""
        seed = self.document.language.say("seed", seed=shortened(self.document.seed))
        return [shortened(self.document.title), seed]

    def with_images(
        self, aid: ComposedAid, faces: list[Face]
    ) -> tuple[list[Face], dict[str, Path]]:
        """The faces with each image named by its content, and where to find those images."""
        if not any(_images(face) for face in faces):
            return list(faces), {}
        # One by one, as two faces may be the same object.
        faces, files, problems = [*map(_with_own_images, faces)], {}, Problems()
        for block in {id(block): block for face in faces for block in _images(face)}.values():
            with problems.gather():
                block.path, path = self.image(aid, block.path)
                files[block.path] = path
        problems.stop_if_any()
        return list(faces), files

    def image(self, aid: ComposedAid, name: str) -> tuple[str, Path]:
        """An image's name by its content, and its file. Raises if a page may not read it."""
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
    """A copy whose images may be renamed. It shares the other blocks, which are slow to copy."""

    def own(block: Block) -> Block:
        return copy.deepcopy(block) if of_kind(Image, [block]) else block

    return replace(face, blocks=[*map(own, face.blocks)])


def legend(content: object, language: Language, with_cover: bool = False) -> list[str]:
    """A note for each mark that is there. `with_cover` sends the reader to the cover for more."""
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
    """Page text as plain words, without line breaks."""
    return " ".join(plain(text).split())


def shortened(text: str) -> str:
    """The text as one plain line, cut to a length that suits a footer."""
    words = one_line(text)
    return words if len(words) <= _LONGEST_IN_FOOTER else words[: _LONGEST_IN_FOOTER - 1] + "…"
