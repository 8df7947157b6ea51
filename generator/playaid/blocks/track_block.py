"""`track: N`: a row of boxes to tick, perhaps after a label."""

from dataclasses import dataclass, replace
from typing import Self

from playaid.blocks.boxes import (
    Box,
    TrackSpec,
    box_row_height,
    boxes_extent,
    boxes_for,
    fed_boxes,
    run_of_boxes,
)
from playaid.blocks.filled import Block, Room
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.metrics import PT, extent
from playaid.blocks.page_scope import PageScope
from playaid.blocks.stylesheet import css_number


class TrackBlockSpec(BlockKind, kind="track"):
    track: TrackSpec

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        boxes = fed_boxes(self.track, scope)
        return [Track(text=scope.text(self.track.label), boxes=boxes)] if boxes else []


@dataclass(kw_only=True)
class Track(Block):
    kind = "track"

    text: str  # before the boxes
    boxes: list[Box]

    captions: bool = False
    drop: float = 0  # of the text, to the middle of boxes that have captions
    apart: bool = False  # boxes that would wrap start a line of their own, and so stay in columns
    run: float = 0  # the width at which they wrap
    words: float = 0  # the width given to the text, where it lines up with that of other tracks

    def arranged(self, room: Room) -> list[Self]:
        words = extent(self.text, room.type.size).most
        boxes = boxes_for(self.boxes, room, words + _after_words())
        line = room.type.size * PT * css_number(":root", "line-height")
        arranged = replace(
            self,
            boxes=boxes,
            captions=any(box.caption for box in boxes),
            drop=round(max(0, box_row_height(boxes) - line) / 2, 2),
            apart=words + _after_words() + boxes_extent(boxes).most > room.width,
            run=run_of_boxes(boxes, room.width),
        )
        return [arranged]

    @classmethod
    def align(cls, blocks: list[Self], room: Room) -> None:
        """Their boxes start in line, where there is room."""
        if len(tracks := [track for track in blocks if not track.apart]) < 2:
            return
        words = max(extent(track.text, room.type.size).most for track in tracks) + 0.5
        longest = max(boxes_extent(track.boxes).most for track in tracks)
        if words < min(room.width * 0.4, room.width - longest - _after_words()):
            for track in tracks:
                track.words = round(words, 1)


def _after_words() -> float:
    return css_number(".track .words", "margin-right") + 0.5
