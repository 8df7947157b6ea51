"""Cut and fold lines of any shape, and drawings that are cropped to such a shape."""

from collections.abc import Iterable

from playaid.parts.shapes import Line
from playaid.pdf.drawing import MM

# Greys of black ink alone. At home a cut must show on dark art as on white paper.
_CUT, _DIE_CUT, _FOLD = "0.55 G 0.35 w", "0 G 0.5 w", "0.3 G 0.5 w [3 2.5] 0 d"


def path(line: Line, height: float) -> str:
    """The PDF instructions that trace it on a page of this height in mm."""
    first, *rest = (f"{x * MM:.2f} {(height - y) * MM:.2f}" for x, y in line.points)
    if line.curved:
        rest = [" ".join(rest[at : at + 3]) for at in range(0, len(rest), 3)]
    steps = (f"{points} {'c' if line.curved else 'l'}" for points in rest)
    return " ".join([f"{first} m", *steps, *["h"] * line.closed])


def cuts_and_folds(cuts: list[Line], folds: list[Line], height: float, die: bool = False) -> str:
    """Cuts are solid and folds dashed. `die` is for a page that has nothing else on it."""

    def stroked(style: str, lines: Iterable[Line]) -> str:
        return f"q {style} {' '.join(f'{path(line, height)} S' for line in lines)} Q"

    # White between the dashes shows a fold on dark art.
    under = [] if die else [("1 G 0.5 w", folds)]
    styled = [(_DIE_CUT if die else _CUT, cuts), *under, (_FOLD, folds)]
    return "\n".join(stroked(style, lines) for style, lines in styled if lines)


def cropped(instructions: str, outline: Line, height: float) -> str:
    return f"q {path(outline, height)} W n {instructions} Q"
