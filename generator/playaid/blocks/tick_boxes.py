"""Fills and measures rows of tick boxes, which stand alone or in the cells of a grid."""

from collections.abc import Set
from dataclasses import dataclass, replace
from itertools import accumulate
from math import ceil
from typing import Any, NamedTuple

from pydantic import Field

from playaid.blocks.block import Room
from playaid.blocks.feed_register import Target
from playaid.blocks.feeds import FeedSpec
from playaid.blocks.page_check import ChecksItself, PageCheck
from playaid.blocks.page_scope import PageScope
from playaid.errors import fault
from playaid.mends import Advice, Example
from playaid.model.source_text import NO_TEXT, Formula, Keyword, SourceText, Template
from playaid.model.text import inline
from playaid.model.text.inline import plain
from playaid.model.validation import SCALAR_SCHEMA
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.operations import number
from playaid.rules.formulas.text_functions import one_of as drawable
from playaid.rules.running.dependencies import names_in
from playaid.typography import measures
from playaid.typography.measures import SMALLEST
from playaid.typography.metrics import Extent, extent

_MOST_BOXES = 400


class _Size(NamedTuple):
    side: float  # mm
    gap: float  # mm of space to the right of the box
    type: float  # pt, for any text inside the box
    height: float = 0  # mm, if it is not square


_USUAL = _Size(measures.TICK_SIZE, measures.TICK_GAP, SMALLEST)
_GROWN = _Size(measures.GROWN_TICK_SIZE, measures.GROWN_TICK_GAP, measures.GROWN_TICK_TYPE)
_LARGE = _Size(measures.LARGE_TICK_SIZE, measures.LARGE_TICK_GAP, measures.LARGE_TICK_TYPE)
_TOTAL = _Size(
    measures.TOTAL_BOX_WIDTH, measures.LARGE_TICK_GAP, SMALLEST, measures.TOTAL_BOX_HEIGHT
)
_WRITTEN_IN = {"large": _LARGE, "total": _TOTAL}


class TrackSpec(ChecksItself):
    """Boxes to tick. In `style`, `text` and `caption`, `box` counts from 1."""

    shorthand = SCALAR_SCHEMA

    boxes: Formula
    """How many boxes there are."""
    label: Template = NO_TEXT
    """Words before the boxes."""
    style: Keyword = Keyword("plain")
    """The style of each box: plain, heavy, dotted, round or large; or total, which has room beside
    its text to count down in."""
    ticked: Formula = Formula("0")
    """How many boxes are ticked."""
    text: Template = NO_TEXT
    """The words in each box. Here and in the style and caption, `box` counts from 1."""
    caption: Template = NO_TEXT
    """The words under each box."""
    every: int = Field(0, ge=0)
    """Sets the boxes in groups of so many, which are easy to count."""
    feeds: FeedSpec | None = None
    """The cell of next week's roster that the ticks fill."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"boxes": data} if isinstance(data, str) else data

    def check(self, check: PageCheck, known: Set[str]) -> None:
        check.keys(self, known | {"box"})

    def names_read(self) -> set[str]:
        texts = (text for text in vars(self).values() if isinstance(text, SourceText))
        return set[str]().union(*map(names_in, texts))


@dataclass
class TickBox:
    """Holds one box to tick. A `large` one has room for a die, a marker or a written number."""

    style: str  # one of inline.BOX_STYLES
    ticked: bool = False
    text: str = ""  # This prints inside the box.
    caption: str = ""  # This prints under the box.
    feed: int = 0  # This is the box's key among the aid's feeds.
    ends_group: bool = False  # A wider gap follows the box.

    width: float = 0  # This is set only if the box has text or a slot.
    slot: float = 0  # The box and its caption are centred in this width.
    numbered: bool = False  # The caption is narrow enough to need no slot.
    grown: bool = False  # The box is enlarged, because its sheet has room to spare.


def fill_boxes(track: TrackSpec | None, scope: PageScope) -> list[TickBox]:
    if track is None:
        return []
    count, ticked = scope.count(track.boxes), scope.checked(track.ticked, lambda n: number(n or 0))
    if count > _MOST_BOXES:
        raise fault(track.boxes, f"a track holds {_MOST_BOXES} boxes at most, not {count}")
    boxes = [_box(track, scope.plus(box=n), n <= ticked) for n in range(1, count + 1)]
    for box in boxes[track.every - 1 : -1 : track.every] if track.every else ():
        box.ends_group = True
    return boxes


def fed_boxes(track: TrackSpec | None, scope: PageScope) -> list[TickBox]:
    """Return the track's boxes, connected to the column that its `feeds` names, if any."""
    boxes, spec = fill_boxes(track, scope), track.feeds if track else None
    return with_feeds(boxes, spec.target(scope), scope, spec) if spec and boxes else boxes


def with_feeds(
    boxes: list[TickBox], target: Target | None, scope: PageScope, spec: FeedSpec | None = None
) -> list[TickBox]:
    """Return copies of the boxes, each registered as a feed of `target`."""
    if not (target and scope.feeds):
        return boxes
    control = scope.feeds.declared(target).kind.control
    if not (spec and spec.set) and control not in ("number", "flag"):
        mends = Advice("say what a tick means"), Example("feeds: {to: unit.state, set: pinned}")
        raise fault(spec, f"`{target.column}` is neither a number nor a flag", *mends)
    fed = []
    for nth, box in enumerate(boxes, 1):
        if box.style in _WRITTEN_IN:
            raise fault(spec, f"a `{box.style}` box is for writing in, so it cannot feed a column")
        sets = plain(scope.plus(box=nth).text(spec.set)) if spec else ""
        adds = 0 if sets or control == "flag" else (spec and spec.add) or 1
        key = scope.feeds.add_box(target, box.ticked, adds, sets or "yes" * (not adds))
        fed.append(replace(box, feed=key))
    return fed


def _box(track: TrackSpec, scope: PageScope, ticked: bool) -> TickBox:
    try:
        style = drawable(scope.text(track.style), (*inline.BOX_STYLES, "total"))
    except FormulaError as error:
        raise placed(error, track.style) from None
    return TickBox(style, ticked, scope.text(track.text), scope.text(track.caption))


def size_boxes(boxes: list[TickBox]) -> list[TickBox]:
    """Return the boxes with their widths set.

    If any has a caption, they get slots as wide as the captions, so that they line up.
    """
    if not any(box.caption for box in boxes):
        return [replace(box, width=_box_width(box)) if box.text else box for box in boxes]
    captions = [extent(box.caption, SMALLEST) for box in boxes]
    if max(each.most for each in captions) < measures.HEAVY_TICK_INSIDE and not any(
        box.text or box.style == "large" or "\n" in box.caption for box in boxes
    ):
        return [replace(box, numbered=True) for box in boxes]
    widest = min(24, max(max(each.least, min(each.most, 14)) for each in captions) + 0.4)
    # A lone caption, such as a threshold's, widens its own box and no other.
    even = sum(bool(box.caption) for box in boxes) * 2 > len(boxes)
    return [
        replace(box, width=width, slot=round(max(width, widest if even or box.caption else 0), 2))
        for box, width in zip(boxes, map(_box_width, boxes), strict=True)
    ]


def grown_boxes(boxes: list[TickBox]) -> list[TickBox]:
    """Return the boxes, enlarged and sized. Their container needs the CSS class `grown`."""
    return size_boxes([replace(box, grown=True) for box in boxes])


def boxes_for(boxes: list[TickBox], room: Room, beside: float) -> list[TickBox]:
    """Size a track's boxes.

    Enlarge them if the room is spacious and they still fit on one line with `beside` mm of text.
    """
    if room.is_spacious and boxes_extent(grown := grown_boxes(boxes)).most + beside <= room.width:
        return grown
    return size_boxes(boxes)


def _size(box: TickBox) -> _Size:
    return _WRITTEN_IN.get(box.style) or (_GROWN if box.grown else _USUAL)


def _box_width(box: TickBox) -> float:
    if not box.text:
        return _size(box).side
    frame = 1.4 if box.style == "heavy" else 1.0
    words = extent(box.text, _size(box).type, 600).most
    return max(_size(box).side, round(words + frame, 1))


def _pitch(box: TickBox) -> float:
    """Return the distance in mm from the box's left edge to that of the next box."""
    if box.slot:
        return box.slot + measures.TICK_GAP
    return _box_width(box) + (measures.TICK_GROUP_GAP if box.ends_group else _size(box).gap)


def box_row_height(boxes: list[TickBox]) -> float:
    """Return the height in mm of one line of boxes, with margins but without captions."""
    return max(size.height or size.side for size in map(_size, boxes)) + 2 * measures.TICK_MARGIN


def boxes_height(boxes: list[TickBox], width: float) -> float:
    """Return the height in mm of the boxes and their captions, wrapped to `width`."""
    lines = ceil(len(boxes) / max(1, int(len(boxes) * (width + 0.1) / boxes_extent(boxes).most)))
    caption = measures.CAPTION_HEIGHT * any(box.caption for box in boxes)
    return lines * (box_row_height(boxes) + caption)


def boxes_extent(boxes: list[TickBox]) -> Extent:
    pitches = [_pitch(box) for box in boxes]
    return Extent(max(sum(pitches[:3]), *pitches, 0), sum(pitches))


def run_of_boxes(boxes: list[TickBox], room: float) -> float:
    """Return a width at which a long track wraps after a multiple of five boxes.

    That makes them easy to count. Return `room` if there is no need or no space for it.
    """
    ends = [*accumulate(map(_pitch, boxes), initial=0.0)]
    fives = [end for end in ends[10::5] if end <= room]
    is_even = len({_pitch(replace(box, ends_group=False)) for box in boxes}) == 1
    return round(fives[-1] + 0.5, 1) if is_even and fives and ends[-1] > room else room
