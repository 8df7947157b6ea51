"""`image: PATH`: a picture from the pack's or the game's folder."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from pydantic import Field

from playaid.blocks.block import Block, Room, Stretching, UnknownHeightError
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.page_scope import PageScope
from playaid.model.source_text import NO_TEXT, Formula, Keyword, Template
from playaid.positions import place_of
from playaid.rules.formulas.templates import split


class ImageSpec(BlockKind, kind="image"):
    image: Keyword
    """The path of a picture in the pack's or the game's folder."""
    height: int = Field(0, ge=0, le=280)
    """Its height in mm."""
    alt: Template = NO_TEXT
    """What it shows, for screen readers in the digital edition."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        if not (name := scope.text(self.image)):
            return []
        pieces = split(self.image)
        # A path that came whole from a list of cards still knows its row.
        whole = pieces.words == ["", ""]
        typed = scope.value(Formula(pieces.placeholders[0])) if whole else self.image
        path = filler.file(name, place_of(typed, self.place))
        return [Image(path=str(path), height=self.height, alt=scope.text(self.alt))]


@dataclass(kw_only=True)
class Image(Block):
    kind = "image"
    exact_height = True

    path: str  # This is absolute. In a job, it is the name by which the page asks for the file.
    height: int = 0  # With 0, the picture keeps its own height, up to `tallest`.
    alt: str = ""

    tallest: int = 0
    # Once the file has been read, this is its height at the room's width.
    natural_height: float = 0

    def arranged(self, room: Room) -> list[Self]:
        tallest = round(room.height * (0.4 if room.card else 0.3))
        return [replace(self, height=min(self.height, round(room.height - 10)), tallest=tallest)]

    def estimated_height(self, room: Room) -> float:
        if not (self.height or self.natural_height):
            raise UnknownHeightError  # The height depends on the picture.
        return self.height or min(self.natural_height, self.tallest)

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return ()

    def stretching(self) -> Stretching:
        return Stretching.NONE
