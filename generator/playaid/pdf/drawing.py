"""PDF drawing instructions for what is added after layout: placed faces and cut marks."""

from playaid.pdf.imposition import EDGE, STAMP_HEIGHT, Imposition, Placement, Size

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


def cut_marks(sheet: Imposition, cards: int) -> str:
    """Crop marks in the margins, a faint line round each card, and the creases of folded ones."""
    (width, height), left, top = sheet.cell, sheet.left, sheet.top
    rows, columns = -(-cards // sheet.across), min(cards, sheet.across)
    right, bottom = left + columns * width, top + rows * height
    # The marks stop short of the footer, on the two sides that carry it.
    footer = STAMP_HEIGHT + 0.4
    reach_x = min(_MARK_LENGTH, left - EDGE - footer * sheet.footer_up_the_side)
    reach_y = min(_MARK_LENGTH, top - EDGE - footer * (not sheet.footer_up_the_side))
    gap_x, gap_y = min(_MARK_GAP, reach_x / 4), min(_MARK_GAP, reach_y / 4)
    marks: list[_Line] = []
    for x in (left + column * width for column in range(columns + 1)):
        marks += [(x, top - gap_y, x, top - reach_y), (x, bottom + gap_y, x, bottom + reach_y)]
    for y in (top + row * height for row in range(rows + 1)):
        marks += [(left - gap_x, y, left - reach_x, y), (right + gap_x, y, right + reach_x, y)]
    cuts: list[_Line] = []
    folds: list[_Line] = []
    for x, y in map(sheet.centre, range(cards)):
        x0, y0, x1, y1 = x - width / 2, y - height / 2, x + width / 2, y + height / 2
        cuts += [(x0, y0, x1, y0), (x0, y1, x1, y1), (x0, y0, x0, y1), (x1, y0, x1, y1)]
        if sheet.fold:
            folds.append((x, y0, x, y1) if sheet.folds_upright else (x0, y, x1, y))
    styled = ((_CUT_STYLE, cuts), (_FOLD_STYLE, folds), (_MARK_STYLE, marks))
    return "\n".join(_stroke(style, lines, sheet.paper[1]) for style, lines in styled if lines)


def _stroke(style: str, lines: list[_Line], height: float) -> str:
    paths = dict.fromkeys(
        f"{x0 * MM:.2f} {(height - y0) * MM:.2f} m {x1 * MM:.2f} {(height - y1) * MM:.2f} l S"
        for x0, y0, x1, y1 in lines
    )
    return f"q {style} {' '.join(paths)} Q"
