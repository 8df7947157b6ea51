"""Chooses how to draw a flowchart in its room: in how many columns, and whether to fold it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from playaid.blocks.flows.drawing import Drawing, Step
from playaid.blocks.flows.graph import folds
from playaid.blocks.flows.placing import LANE, STUB, Placer, links_of
from playaid.typography.measures import Em
from playaid.typography.metrics import TypeSize

_MOST_COLUMNS, _MOST_PARTS = 5, 4
_NARROWEST_PART = Em(13)
_BETWEEN_PARTS = 4 * LANE
_EDGE = 0.3  # mm round the drawing, for the thickness of its lines
# These are costs, as the height that is worth adding to avoid each.
_CROSSING, _FOLD, _BEND = Em(8), Em(11), Em(0.5)
_WRAPPING = 0.7  # This share of the boxes' own heights counts again, so that words are not cramped.


class Fitted(NamedTuple):
    """Holds a drawing, its type, and the mm by which it is too wide and too tall for its room."""

    drawing: Drawing
    type: TypeSize
    too_wide: float
    too_tall: float
    cost: float

    @property
    def fits(self) -> bool:
        return not (self.too_wide or self.too_tall)


def fit(steps: Sequence[Step], width: float, height: float, sizes: Sequence[TypeSize]) -> Fitted:
    """Return the best drawing in the first of the sizes that fits, or else in the last."""
    for type_ in sizes:
        tried = _candidates(steps, width, height, type_)
        best = min(tried, key=lambda each: (each.too_wide, each.too_tall, each.cost))
        if best.fits:
            break
    return best


def _candidates(
    steps: Sequence[Step], width: float, height: float, type_: TypeSize
) -> Iterator[Fitted]:
    most_parts = min(_MOST_PARTS, int(width / _NARROWEST_PART.mm(type_.size)))
    for count in range(1, max(1, most_parts) + 1):
        parts = [_part(steps, rows) for rows in folds(len(steps), links_of(steps), count)]
        each = (width - 2 * _EDGE - _BETWEEN_PARTS * (count - 1)) / count
        for columns in range(1, _MOST_COLUMNS + 1) if parts else ():
            placers = [Placer(part, columns, each, type_) for part in parts]
            if all(max(placer.plan.columns) < columns - 1 for placer in placers):
                break  # The chart has no use for so many columns.
            drawing = _joined([placer.drawing() for placer in placers])
            cost = _cost(drawing, sum(placer.plan.crossings for placer in placers), count, type_)
            too_wide, too_tall = drawing.width - width, drawing.height - height
            yield Fitted(
                drawing, type_, max(0, round(too_wide, 2)), max(0, round(too_tall, 2)), cost
            )
            if drawing.width > width + 0.01:
                break


def _cost(drawing: Drawing, crossings: int, parts: int, type_: TypeSize) -> float:
    bends = sum(len(line) - 2 for line in drawing.lines)
    flaws = Em(_CROSSING * crossings + _FOLD * (parts - 1) + _BEND * bends)
    boxes = sum(box.area.height for box in drawing.boxes)
    return drawing.height + flaws.mm(type_.size) + _WRAPPING * boxes


def _part(steps: Sequence[Step], rows: range) -> list[Step]:
    """Return some of the steps as a chart of their own.

    A way out to the next part leads to a blank step at the end, which `_joined` takes away.
    """
    own = [steps[at].renumbered(lambda number: number - rows.start) for at in rows]
    return own if rows.stop == len(steps) else [*own, Step("do", "", "", [])]


def _joined(parts: list[Drawing]) -> Drawing:
    """Set the parts side by side, with a line from the foot of each to the head of the next."""
    whole, left, top = Drawing([], [], 0, 0), _EDGE, _EDGE + (STUB if parts[1:] else 0)
    for unmoved in parts:
        part = unmoved.moved(left, top)
        if whole.boxes:
            _lead_on(whole, part, left - _BETWEEN_PARTS / 2)
        whole.boxes += part.boxes
        whole.lines += part.lines
        whole.width, whole.height = left + part.width + _EDGE, max(whole.height, top + part.height)
        left += part.width + _BETWEEN_PARTS
    return replace(whole, height=whole.height + _EDGE)


def _lead_on(whole: Drawing, part: Drawing, between: float) -> None:
    """Remove the blank box that ends the drawing, and lead its line on to the next part."""
    blank, first = whole.boxes.pop().area, part.boxes[0].area
    line = next(line for line in whole.lines if blank.holds(line[-1]))
    if line[-1][1] > blank.top + 0.01:  # It came in at a side, so it turns down before that.
        line[-1] = blank.middle[0], line[-1][1]
        line.append((blank.middle[0], whole.height))
    line[-1] = line[-1][0], whole.height
    x = first.middle[0]
    line += [(between, whole.height), (between, _EDGE), (x, _EDGE), (x, first.top)]
