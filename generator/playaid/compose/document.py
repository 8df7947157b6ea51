"""Defines the Document: a rolled pack with its blocks filled, which is all that layout is told.

Any `str` that reaches a page may hold line breaks and inline markup. An empty string, an empty list
or zero means that the thing is absent.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from playaid.blocks.feed_register import Feed
from playaid.compose.cover_facts import Cover as Cover
from playaid.compose.field_names import FieldNamer
from playaid.model.pack_file import Paper, Sides
from playaid.model.text.inline import plain
from playaid.model.text.language import ENGLISH, Language
from playaid.parts.card_part import Deck as Deck
from playaid.parts.face import Face as Face
from playaid.parts.face import PlainBack as PlainBack
from playaid.parts.part_kind import ComposedPart
from playaid.parts.sheet_part import Sheet as Sheet
from playaid.positions import Place


@dataclass(frozen=True)
class ComposedAid:
    id: str
    title: str
    kind: str  # what sort of aid it is, for the contents: "Fight sheet"
    label: str
    parts: list[ComposedPart]
    place: Place  # in the pack file, for problems that only show when it is laid out
    feeds: dict[int, Feed] = field(default_factory=dict)  # by the keys that its blocks hold
    left_out: list[ComposedPart] | None = None  # its other parts, if only chosen cards print
    is_titled: bool = True  # false if its title is only made from its id or its make

    @property
    def sheets(self) -> list[Sheet]:
        return [part for part in self.parts if isinstance(part, Sheet)]

    @property
    def decks(self) -> list[Deck]:
        return [part for part in self.parts if isinstance(part, Deck)]


@dataclass(frozen=True)
class Settings:
    paper: Paper = "a4"
    sides: Sides = "one"
    offset: tuple[float, float] = (0, 0)  # mm by which backs are moved right and down
    theme: Path | None = None  # its folder
    gap: float = 0  # mm of blank paper between cards, at home
    bleed: float = 0  # mm round each card, at home
    profile: bytes | None = None  # the printer's ICC profile, for a press
    cover: bool = False  # the pack has one, even where only some of its aids are being printed
    booklet: bool = False
    pictures_at: str = ""  # the web address of Tabletop Simulator's pictures
    greyscale: bool = False  # the pages save ink
    margin: float = 0  # mm round each sheet that sets none; 0 for the paper's usual
    footer: str = ""  # the author's, in place of the title and seed
    quotes: bool = True  # straight quotes print as typographic ones


class Listing(NamedTuple):
    """What the digital edition says of itself, and its cover."""

    author: str = ""
    subject: str = ""
    keywords: str = ""
    cover_art: Path | None = None
    alt: str = ""  # of the cover art


@dataclass(frozen=True)
class Document:
    title: str
    seed: str
    game: str  # its title, or empty
    credit: str  # short, for footers
    accent: str  # #rrggbb
    cover: Cover | None
    aids: list[ComposedAid]
    settings: Settings
    folders: list[Path]  # the pack's and the game's: images come from nowhere else
    place: Place
    field_namer: FieldNamer = field(default_factory=FieldNamer)
    icons: dict[str, Path] = field(default_factory=dict)  # the pack's own pictures, by name
    language: Language = ENGLISH
    listing: Listing = field(default_factory=Listing)
    # If this is only some of a pack's aids, this composes all of them.
    whole: "Callable[[], Document] | None" = field(default=None, compare=False)

    @property
    def published_title(self) -> str:
        """The title for a product's files, which is empty if it would give the seed away."""
        title, seed = plain(self.title).casefold(), self.seed.casefold()
        same = re.sub(r"[\W_]", "", title) == re.sub(r"[\W_]", "", seed)
        return "" if same or re.search(rf"(?<!\w){re.escape(seed)}(?!\w)", title) else self.title
