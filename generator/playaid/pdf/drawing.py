"""PDF drawing instructions for what is added after layout: placed faces and cut marks."""

from playaid.pdf.imposition import EDGE, STAMP_HEIGHT, Imposition, PaperArea, Placement, Size

MM = 72 / 25.4  # pt
_TURNS = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}
_MARK_GAP, _MARK_LENGTH = 0.6, 4.0
# Greys of black ink alone: the crop marks, and the faint lines between cards.
_MARK_STYLE, _CUT_STYLE, _FOLD_STYLE = "0 G 0.35 w", "0.82 G 0.2 w", "0.55 G 0.3 w [2 2] 0 d"

_Line = tuple[float, float, float, float]


def place(name: str, size: Size, placement: Placement, paper: Size) -> str:
    """The instructions that draw the form `name`, of this size, centred at the placement."""
    cos, sin = _TURNS[placement.turn]
    x = placement.x - (cos * size[0] - sin * size[1]) / 2
    y = paper[1] - placement.y - (sin * size[0] + cos * size[1]) / 2
    return f"q {cos} {sin} {-sin} {cos} {x * MM:.3f} {y * MM:.3f} cm {name} Do Q"


def clipped(instructions: str, area: PaperArea | None, paper: Size) -> str:
    """The instructions, held to the area if there is one."""
    if area is None:
        return instructions
    box = area.left, paper[1] - area.top - area.height, area.width, area.height
    return f"q {' '.join(f'{length * MM:.3f}' for length in box)} re W n {instructions} Q"


def cut_marks(sheet: Imposition, cards: int) -> str:
    """Crop marks in the margins, guides at each card, and the creases of folded ones.

    A card's guide is a faint line round it. With a bleed, which is there so that a cut may miss,
    it is marks at the corners.
    """
    width, height = sheet.cell
    cuts: list[_Line] = []
    folds: list[_Line] = []
    boxes: list[_Line] = []
    for x, y in map(sheet.centre, range(cards)):
        x0, y0, x1, y1 = x - width / 2, y - height / 2, x + width / 2, y + height / 2
        boxes.append((x0, y0, x1, y1))
        if not sheet.bleed:
            cuts += [(x0, y0, x1, y0), (x0, y1, x1, y1), (x0, y0, x0, y1), (x1, y0, x1, y1)]
        if sheet.fold:
            folds.append((x, y0, x, y1) if sheet.folds_upright else (x0, y, x1, y))
    marks = _crop_marks(sheet, boxes)
    if sheet.bleed:
        reach = sheet.bleed, sheet.bleed
        marks += [mark for box in boxes for mark in _ticks(box, [box], reach, sheet.bleed / 2)]
    styled = ((_CUT_STYLE, cuts), (_FOLD_STYLE, folds), (_MARK_STYLE, marks))
    return "\n".join(_stroke(style, lines, sheet.paper[1]) for style, lines in styled if lines)


def _crop_marks(sheet: Imposition, boxes: list[_Line]) -> list[_Line]:
    """They stop short of the paper's edge, and of the footer on the two sides that carry it."""
    footer, most = STAMP_HEIGHT + 0.4, _MARK_LENGTH + sheet.bleed
    reach = (
        min(most, sheet.left - EDGE - footer * sheet.footer_up_the_side),
        min(most, sheet.top - EDGE - footer * (not sheet.footer_up_the_side)),
    )
    block = sheet.left, sheet.top, max(box[2] for box in boxes), boxes[-1][3]
    return _ticks(block, boxes, reach, max(_MARK_GAP, sheet.bleed / 2))


def _ticks(around: _Line, boxes: list[_Line], reach: Size, clear: float) -> list[_Line]:
    """Lines that point at each box's edges, from `clear` to `reach` outside the box `around`."""
    (left, top, right, bottom), (far_x, far_y) = around, reach
    near_x, near_y = (clear if far >= 2 * clear else far / 4 for far in reach)
    marks: list[_Line] = []
    for x in (edge for box in boxes for edge in box[::2]):
        marks += [(x, top - near_y, x, top - far_y), (x, bottom + near_y, x, bottom + far_y)]
    for y in (edge for box in boxes for edge in box[1::2]):
        marks += [(left - near_x, y, left - far_x, y), (right + near_x, y, right + far_x, y)]
    return marks


def _stroke(style: str, lines: list[_Line], height: float) -> str:
    paths = dict.fromkeys(
        f"{x0 * MM:.2f} {(height - y0) * MM:.2f} m {x1 * MM:.2f} {(height - y1) * MM:.2f} l S"
        for x0, y0, x1, y1 in lines
    )
    return f"q {style} {' '.join(paths)} Q"
