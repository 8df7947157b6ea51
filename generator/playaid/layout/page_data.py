"""Defines the data that templates are given.

They see only lists and mappings, so a theme can call none of our code.
"""

import json
from dataclasses import dataclass, field
from math import ceil
from typing import Any

from playaid.blocks.block import Block, Room
from playaid.parts.face import Face
from playaid.typography import measures
from playaid.typography.measures import SMALLEST
from playaid.typography.metrics import extent, size_to_fit

_SMALL_CARD = 35  # A card whose shorter side is under this many mm is small.
CARD_MARGIN = 3.4  # A card keeps its words this many mm from the cut, just inside the safe zone.
_FOOTER_LINE = 3  # mm


@dataclass
class PageFrame:
    """Holds a page's size and margins, in mm."""

    width: float
    height: float
    top: float = 0
    side: float = 0
    bottom: float = 0
    bleed: float = 0
    small: bool = field(init=False)  # The page is a card with no room for frames and wide spacing.

    def __post_init__(self) -> None:
        self.small = min(self.width, self.height) < _SMALL_CARD

    @property
    def inner_width(self) -> float:
        return self.width - 2 * self.side

    @property
    def inner_height(self) -> float:
        return self.height - self.top - self.bottom


def footer_height(footer: str, width: float) -> float:
    """Return the height in mm of a footer, wrapped to `width`."""
    return _FOOTER_LINE * max(1, ceil(extent(footer, SMALLEST).most * 1.03 / width))


@dataclass
class PageData:
    """Holds what every template is given. A subclass adds the fields for one template."""

    page: PageFrame


@dataclass(frozen=True)
class ThemeData:
    """Holds what templates see as `theme`. Each picture is an address, or ""."""

    logo: str
    back: str
    back_title: bool  # The deck's title is printed over the picture on the back.
    restyled: bool  # Its CSS changes the widths of text in ways that we do not estimate.
    accent: str = ""  # This is empty if the theme keeps the game's accent.
    only_colours: bool = False  # The theme leaves all text where it would be without a theme.


@dataclass
class TypeData:
    """Holds the type sizes that fitting has chosen, in pt, and the CSS class of their spacing."""

    size: float
    small: float
    spacing: str
    row: float  # A ruled row of one line is this tall, and its label is centred in that.

    @classmethod
    def of(cls, room: Room) -> "TypeData":
        type_, spacing = room.type, room.spacing
        row = round(type_.size * (spacing.leading + 2 * spacing.pad), 2)
        return cls(type_.size, type_.small, type_.spacing, row)


@dataclass
class ArrangedFace(Face):
    """Holds a face whose blocks are arranged, with the sizes of its title and badge."""

    title_size: float
    label_size: float
    label_width: float
    id: str
    # These are a card's last writing lines, which are set apart from its blocks.
    closing: list[Block]
    band_size: float = 0  # A card's band and icon are measured in ems of this size.


def arrange_face(
    face: Face, blocks: list[Block], room: Room, largest_title: float, face_id: str = ""
) -> ArrangedFace:
    """Chooses the sizes of a face's title and badge. A long one shrinks before it wraps."""
    label = extent(face.label, 1, 800).most
    if room.card:
        padding = 2 * measures.CARD_BADGE_INSET
        label_size = size_to_fit(label, room.width * 0.25, min(9, room.type.size + 0.5), SMALLEST)
        label_width = min(label * label_size + padding, room.width * 0.45)
    else:
        label_size = size_to_fit(label, room.width * 0.17, largest_title * 0.56, 9)
        label_width = min(max(label * label_size + 5.5, 11), room.width * 0.35)
    left = room.width - (label_width + (2 if room.card else 4.5) if label else 0.5)
    if face.icon and not room.card:
        left -= measures.MASTHEAD_ICON_WIDTH
    title = extent(face.title, 1, 800)
    size = size_to_fit(title.most, left, largest_title, round(largest_title * 0.72))
    size = size_to_fit(title.least, left, size, size * 0.8)
    words = face.kicker, face.title, face.label
    return ArrangedFace(
        *words,
        blocks,
        face.foot,
        size,
        label_size,
        round(label_width, 2),
        face_id,
        [],
        icon=face.icon,
        band=face.band,
    )


def to_json(data: object) -> str:
    """Return the data as JSON. Dataclasses become mappings, and each block gains its `kind`."""
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False, default=_fields)


def plain_data(data: object) -> Any:
    """Return the data as nothing but lists, mappings, text and numbers."""
    return json.loads(to_json(data))


def _fields(data: object) -> dict[str, object]:
    return {"kind": data.kind, **vars(data)} if isinstance(data, Block) else vars(data)
