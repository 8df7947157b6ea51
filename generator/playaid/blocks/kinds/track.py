"""`track: N`: a row of boxes to tick, perhaps after a label."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from playaid.blocks.block import Block, Room, Stretching
from playaid.blocks.filling import BlockKind, Filler
from playaid.blocks.page_scope import PageScope
from playaid.blocks.tick_boxes import (
    TickBox,
    TrackSpec,
    box_row_height,
    boxes_extent,
    boxes_for,
    boxes_height,
    fed_boxes,
    run_of_boxes,
)
from playaid.typography import measures
from playaid.typography.measures import PT, SHEET_SPACING
from playaid.typography.metrics import extent

_AFTER_WORDS = measures.TRACK_LABEL_GAP + 0.5  # mm, with some to spare


class TrackBlockSpec(BlockKind, kind="track"):
    track: TrackSpec
    """Boxes to tick: how many, or their keys."""

    def fill_in(self, scope: PageScope, filler: Filler) -> list[Block]:
        boxes = fed_boxes(self.track, scope)
        return [Track(text=scope.text(self.track.label), boxes=boxes)] if boxes else []


@dataclass(kw_only=True)
class Track(Block):
    kind = "track"

    text: str  # This prints before the boxes.
    boxes: list[TickBox]

    captions: bool = False
    drop: float = 0  # The text moves down this far, to line up with boxes that have captions.
    apart: bool = False  # The boxes would wrap beside the text, so they start a line of their own.
    run: float = 0  # The boxes wrap at this width.
    # The text gets this width, so that the boxes line up with those of other tracks.
    words: float = 0

    def arranged(self, room: Room) -> list[Self]:
        words = extent(self.text, room.type.size).most
        boxes = boxes_for(self.boxes, room, words + _AFTER_WORDS)
        line = room.type.size * PT * SHEET_SPACING["usual"].leading
        arranged = replace(
            self,
            boxes=boxes,
            captions=any(box.caption for box in boxes),
            drop=round(max(0, box_row_height(boxes) - line) / 2, 2),
            apart=words + _AFTER_WORDS + boxes_extent(boxes).most > room.width,
            run=run_of_boxes(boxes, room.width),
        )
        return [arranged]

    def estimated_height(self, room: Room) -> float:
        if not self.apart:
            return boxes_height(self.boxes, self.width)
        words = room.text_height(self.text, room.type.size, self.width)
        return words + boxes_height(self.boxes, self.run)

    def labelled_words(self) -> Iterable[tuple[str, str]]:
        return [(self.text, f"{len(self.boxes)} boxes")]

    def stretching(self) -> Stretching:
        return Stretching.NONE

    @classmethod
    def align(cls, blocks: list[Self], room: Room) -> None:
        """Give neighbouring tracks' labels one width, if there is room, so their boxes line up."""
        if len(tracks := [track for track in blocks if not track.apart]) < 2:
            return
        words = max(extent(track.text, room.type.size).most for track in tracks) + 0.5
        longest = max(boxes_extent(track.boxes).most for track in tracks)
        if words < min(room.width * 0.4, room.width - longest - _AFTER_WORDS):
            for track in tracks:
                track.words = round(words, 1)
