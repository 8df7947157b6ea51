"""Writes PDF instructions for what is added after layout: placed faces, and lines to cut."""

from collections.abc import Iterable

from playaid.model.units import INCH
from playaid.parts.shapes import Line
from playaid.pdf.imposition import EDGE, STAMP_HEIGHT, Imposition, PaperArea, Placement, Size

MM = 72 / INCH  # pt
_TURNS = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}
_MARK_GAP, _MARK_LENGTH = 0.6, 4.0
# Greys of black ink alone: the crop marks, and the faint lines between cards.
_MARK_STYLE, _CUT_STYLE, _FOLD_STYLE = "0 G 0.35 w", "0.82 G 0.2 w", "0.55 G 0.3 w [2 2] 0 d"

_Segment = tuple[float, float, float, float]
# For pieces of any shape. At home a cut must show on dark art as on white paper.
_OUTLINE_STYLE, _DIE_STYLE, _CREASE_STYLE = "0.55 G 0.35 w", "0 G 0.5 w", "0.3 G 0.5 w [3 2.5] 0 d"


def place(name: str, size: Size, placement: Placement, paper: Size) -> str:
    """Return the instructions that draw the form `name`, of this size, centred at the placement."""
    cos, sin = _TURNS[placement.turn]
    x = placement.x - (cos * size[0] - sin * size[1]) / 2
    y = paper[1] - placement.y - (sin * size[0] + cos * size[1]) / 2
    return f"q {cos} {sin} {-sin} {cos} {x * MM:.3f} {y * MM:.3f} cm {name} Do Q"


def clipped(instructions: str, area: PaperArea | None, paper: Size) -> str:
    """Return the instructions, clipped to the area if there is one."""
    if area is None:
        return instructions
    box = area.left, paper[1] - area.top - area.height, area.width, area.height
    return f"q {' '.join(f'{length * MM:.3f}' for length in box)} re W n {instructions} Q"


def cutting_guides(sheet: Imposition, cards: int) -> str:
    """Return the instructions for a page of cards' crop marks, cutting guides and creases.

    A card's guide is a faint line round it. With a bleed, which is there so that a cut may miss, it
    is short lines at the corners.
    """
    width, height = sheet.cell
    cuts: list[_Segment] = []
    folds: list[_Segment] = []
    boxes: list[_Segment] = []
    for x, y in map(sheet.centre, range(cards)):
        x0, y0, x1, y1 = x - width / 2, y - height / 2, x + width / 2, y + height / 2
        boxes.append((x0, y0, x1, y1))
        if not sheet.bleed:
            cuts += [(x0, y0, x1, y0), (x0, y1, x1, y1), (x0, y0, x0, y1), (x1, y0, x1, y1)]
        if sheet.fold:
            folds.append((x, y0, x, y1) if sheet.folds_upright else (x0, y, x1, y))
    ticks = _crop_marks(sheet, boxes)
    if sheet.bleed:
        reach = sheet.bleed, sheet.bleed
        ticks += [tick for box in boxes for tick in _ticks(box, [box], reach, sheet.bleed / 2)]
    styled = ((_CUT_STYLE, cuts), (_FOLD_STYLE, folds), (_MARK_STYLE, ticks))
    return "\n".join(_stroke(style, lines, sheet.paper[1]) for style, lines in styled if lines)


def _crop_marks(sheet: Imposition, boxes: list[_Segment]) -> list[_Segment]:
    """Return the crop marks round all the cards. They stop short of the edge and the footer."""
    footer, most = STAMP_HEIGHT + 0.4, _MARK_LENGTH + sheet.bleed
    reach = (
        min(most, sheet.left - EDGE - footer * sheet.footer_up_the_side),
        min(most, sheet.top - EDGE - footer * (not sheet.footer_up_the_side)),
    )
    block = sheet.left, sheet.top, max(box[2] for box in boxes), boxes[-1][3]
    return _ticks(block, boxes, reach, max(_MARK_GAP, sheet.bleed / 2))


def _ticks(around: _Segment, boxes: list[_Segment], reach: Size, clear: float) -> list[_Segment]:
    """Return lines that point at each box's edges, from `clear` to `reach` outside `around`."""
    (left, top, right, bottom), (far_x, far_y) = around, reach
    near_x, near_y = (clear if far >= 2 * clear else far / 4 for far in reach)
    ticks: list[_Segment] = []
    for x in (edge for box in boxes for edge in box[::2]):
        ticks += [(x, top - near_y, x, top - far_y), (x, bottom + near_y, x, bottom + far_y)]
    for y in (edge for box in boxes for edge in box[1::2]):
        ticks += [(left - near_x, y, left - far_x, y), (right + near_x, y, right + far_x, y)]
    return ticks


def _stroke(style: str, lines: list[_Segment], height: float) -> str:
    paths = dict.fromkeys(
        f"{x0 * MM:.2f} {(height - y0) * MM:.2f} m {x1 * MM:.2f} {(height - y1) * MM:.2f} l S"
        for x0, y0, x1, y1 in lines
    )
    return f"q {style} {' '.join(paths)} Q"


def _path(line: Line, height: float) -> str:
    """Return the PDF instructions that trace the line on a page of this height in mm."""
    first, *rest = (f"{x * MM:.2f} {(height - y) * MM:.2f}" for x, y in line.points)
    if line.curved:
        rest = [" ".join(rest[at : at + 3]) for at in range(0, len(rest), 3)]
    steps = (f"{points} {'c' if line.curved else 'l'}" for points in rest)
    return " ".join([f"{first} m", *steps, *["h"] * line.closed])


def cuts_and_folds(cuts: list[Line], folds: list[Line], height: float, die: bool = False) -> str:
    """Return instructions for solid cuts and dashed folds. A `die` page has no art under them."""

    def stroked(style: str, lines: Iterable[Line]) -> str:
        return f"q {style} {' '.join(f'{_path(line, height)} S' for line in lines)} Q"

    # White between the dashes shows a fold on dark art.
    under = [] if die else [("1 G 0.5 w", folds)]
    styled = [(_DIE_STYLE if die else _OUTLINE_STYLE, cuts), *under, (_CREASE_STYLE, folds)]
    return "\n".join(stroked(style, lines) for style, lines in styled if lines)


def cropped(instructions: str, outline: Line, height: float) -> str:
    """Return the instructions, clipped to the outline on a page of this height in mm."""
    return f"q {_path(outline, height)} W n {instructions} Q"
