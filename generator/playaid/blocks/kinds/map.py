"""`map: MAP`: hexes, a wargame table or a sketch, with its key."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Self

from pydantic import Field

from playaid.blocks.block import Block, Room, Stretching
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.page_scope import PageScope
from playaid.errors import fault
from playaid.maps.drawing.canvas import Picture
from playaid.maps.drawing.key_words import KeyWords, key_words, with_page_text
from playaid.maps.model.spec import ChangesSpec, MapSource
from playaid.maps.model.terrain_map import TerrainMap
from playaid.maps.rolling.records import spec_with
from playaid.model.source_text import NO_TEXT, Formula, Template
from playaid.model.validation import Words
from playaid.positions import NOWHERE, Place

# A face's head and the map's heading may need this much of the face's height.
_SHEET_HEAD, _CARD_HEAD = 38, 24  # mm
_CHECKLIST = "_map-checklist"  # the list of blocks, which sets the places in two columns
_CHECKLIST_HEAD, _CHECKLIST_ROW = 10, 7  # mm


class MapBlockSpec(BlockKind, kind="map"):
    map: MapSource
    """A map's keys, or a formula that gives a map."""
    with_: dict[Words, Formula] = Field({}, alias="with")
    """Keys of the map, each replaced by a formula's value."""
    changes: ChangesSpec | None = None
    """On a pack's own sheet: changes by hand, which are made after the map is rolled."""
    height: int = Field(0, ge=0, le=1000)
    """The most that it may take with any checklist, in mm."""
    handout: Template = NO_TEXT
    """On a pack's own sheet: `true` or a title, for a further sheet with the players' copy."""
    checklist: bool | None = None
    """Whether the referee's copy lists its places, with boxes that `playaid next` reads. By default
    it does if it has a `handout` or is on a `fillable` sheet, unless it is a wargame table."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        from playaid.maps.progress import place_rows, states_in, with_progress
        from playaid.maps.rolling.players_copy import players_copy
        from playaid.maps.rolling.reading import read_map

        if self.handout:
            mend = "give the aid a part for the players, with the same block"
            raise fault(self.handout, f"`handout` goes with a map typed in a `sheet` aid; {mend}")
        if self.changes:
            mend = "give them to a `map` step"
            raise fault(self.changes, f"`changes` go with a map typed in a `sheet` aid; {mend}")
        if isinstance(self.map, Formula) and not scope.value(self.map) and not self.with_:
            return []
        game = scope.engine.game
        land = read_map(spec_with(self.map, self.with_, scope.value), game)
        scope.engine.spend(len(land.ground))
        state_of = states_in(scope.engine)
        is_listed = (
            bool(scope.feeds) and not land.is_table if self.checklist is None else self.checklist
        )
        places = place_rows(land, state_of) if is_listed and not scope.for_players else ()
        land = with_progress(land, state_of, scope.for_players)
        land = with_page_text(players_copy(land) if scope.for_players else land)
        words, accent = key_words(land, game.language, scope.text), game.info.accent
        alt = f"{scope.say('map_title')}: {_described(land, words)}"
        block = MapBlock(
            land=land, words=words, accent=accent, alt=alt, tallest=self.height, at=self.place
        )
        if not places:
            return [block]
        block.below = _CHECKLIST_HEAD + _CHECKLIST_ROW * ceil(len(places) / 2)
        return [block, *filler.blocks(game.blocks.need(_CHECKLIST), scope.plus(places=places))]


def _described(land: TerrainMap, words: KeyWords) -> str:
    """Return what the map's key lists, then its places and its scale."""
    features = [*words.terrains.values(), *words.lines.values()]
    lists = features, [place.name for place in land.places], [words.scale]
    return ". ".join(filter(None, (", ".join(filter(None, each)) for each in lists)))


@dataclass(kw_only=True)
class MapBlock(Block):
    kind = "map"

    land: TerrainMap | None  # This becomes None once the map is drawn.
    words: KeyWords
    accent: str  # The colour is passed in, as a drawing cannot read the page's styles.
    alt: str = ""
    tallest: float = 0
    below: float = 0  # The checklist needs this height. It gets it, up to a third of the map's.
    at: Place = NOWHERE  # A map that cannot be drawn is reported here.

    picture: Picture = field(default_factory=Picture)

    def arranged(self, room: Room) -> list[Self]:
        if self.land is None:
            return [self]
        from playaid.maps.drawing.picture import draw

        left = room.height - (_CARD_HEAD if room.card else _SHEET_HEAD)
        left = min(self.tallest or left, left)
        space = complex(room.width, left - (self.below if self.below < left / 3 else 0))
        return [replace(self, land=None, picture=draw(self.land, self.words, space, self.at))]

    def estimated_height(self, room: Room) -> float:
        return self.picture.height

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return [("map", place.name) for place in self.land.places] if self.land else []

    def stretching(self) -> Stretching:
        return Stretching.NONE
