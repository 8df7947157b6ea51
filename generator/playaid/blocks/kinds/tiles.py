"""`tiles: [...]` prints rows of tiles, each with an icon, a title and one line."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import ceil
from typing import Self

from pydantic import Field

from playaid.blocks.block import Block, Room, Stretching
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.page_scope import PageScope
from playaid.model.block_spec import IconLine
from playaid.model.source_text import Template
from playaid.typography import measures
from playaid.typography.metrics import extent

_WIDEST = 45  # A tile's words wrap rather than take more than this many mm.
_MOST_ACROSS = 8


class TileSpec(IconLine):
    """A tile. Its `text` is a quiet line under its title."""

    title: Template
    """Its name, in bold."""

    @classmethod
    def from_shorthand(cls, data: object) -> object:
        return {"title": data} if isinstance(data, str) else data


class TilesSpec(BlockKind, kind="tiles"):
    tiles: list[TileSpec]
    """Tiles of an icon, a title and one line, which read across and then down."""
    across: int = Field(0, ge=0, le=_MOST_ACROSS)
    """How many tiles stand side by side. By default, as many as fit in even rows."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        tiles = [
            Tile(at.icon(spec.icon), at.text(spec.title), at.text(spec.text))
            for spec, at in scope.each(self.tiles)
        ]
        return [Tiles(rows=[tiles], across=self.across)] if tiles else []


@dataclass
class Tile:
    icon: str  # This is the page text of an icon.
    title: str
    text: str


@dataclass(kw_only=True)
class Tiles(Block):
    kind = "tiles"

    rows: list[list[Tile]]  # Until the block is arranged, one row holds every tile.
    across: int = 0

    @property
    def _tiles(self) -> list[Tile]:
        return [tile for row in self.rows for tile in row]

    def arranged(self, room: Room) -> list[Self]:
        tiles = self._tiles
        if self.across:
            across = max(1, min(self.across, int(room.width / self.least_width(room))))
        else:
            lines = (extent(tile.text, room.type.small).most for tile in tiles)
            titles = (extent(tile.title, room.type.size, 600).most for tile in tiles)
            wanted = min(max(*lines, *titles), _WIDEST) + self._beside_words(room)
            fitting = max(1, min(int(room.width / wanted), _MOST_ACROSS))
            across = ceil(len(tiles) / ceil(len(tiles) / fitting))
        rows = [tiles[at : at + across] for at in range(0, len(tiles), across)]
        return [replace(self, rows=rows, across=across)]

    def _beside_words(self, room: Room) -> float:
        """Return the width that a tile's icon and padding take."""
        has_icons = any(tile.icon for tile in self._tiles)
        return room.mm(measures.TILE_ICON_ROOM) * has_icons + room.mm(measures.TILE_PADDING)

    def least_width(self, room: Room) -> float:
        words = " ".join(f"{tile.title} {tile.text}" for tile in self._tiles)
        return extent(words, room.type.size, 600).least + self._beside_words(room)

    def estimated_height(self, room: Room) -> float:
        width = max(1, self.width / self.across - self._beside_words(room))

        def height(tile: Tile) -> float:
            title = room.text_height(tile.title, room.type.size, width, 600)
            words = title + room.text_height(tile.text, room.type.small, width)
            return max(words, room.mm(measures.TILE_ICON_SIZE) * bool(tile.icon))

        return sum(max(map(height, row)) + 2 * room.mm(measures.TILE_PADDING) for row in self.rows)

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return [(tile.title, tile.text) for tile in self._tiles]

    def stretching(self) -> Stretching:
        return Stretching.NONE

    def shape(self) -> object:
        return self.across

    @property
    def length(self) -> int:
        return len(self.rows)

    def sliced(self, part: slice) -> Self:
        return replace(self, rows=self.rows[part])
