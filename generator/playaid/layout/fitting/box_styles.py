"""The CSS that places and paints the boxes of designed cards.

Each different style is one class, as a run of cards repeats a few and WeasyPrint would parse them
again for every element: a seventh of its time.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from playaid.blocks.design.boxes import DesignBox
from playaid.typography.measures import CARD_SPACING

# mm. Content is set this far above the page and moved into its box, since what passes the foot of
# a page would be carried over to the next card. That also aligns it without a slow table.
_ABOVE = 2000
_ACROSS = {"left": 0, "right": 100}

Declarations = dict[str, object]  # those with no value are left out


class BoxClasses(NamedTuple):
    """The classes of a box's elements. One that it does not need is empty."""

    shape: str
    content: str
    guide: str


@dataclass
class BoxStyles:
    """The styles of one document."""

    classes: dict[str, str] = field(default_factory=dict)  # by their declarations
    fonts: dict[str, str] = field(default_factory=dict)  # each family's file

    def of(self, box: DesignBox, proof: bool) -> BoxClasses:
        painted, filled = box.picture or box.fill or box.border, box.text or box.icon or box.blocks
        return BoxClasses(
            self._class(_outline(box) | _paint(box)) if painted else "",
            self._class(_placing(box) | self._type(box)) if filled else "",
            self._class(_outline(box)) if proof else "",
        )

    def _class(self, declarations: Declarations) -> str:
        css = "; ".join(f"{name}: {value}" for name, value in declarations.items() if value)
        return self.classes.setdefault(css, f"box-style-{len(self.classes)}")

    def _type(self, box: DesignBox) -> Declarations:
        family = ""
        if box.font:
            # Its path starts with a digest of the file, so a family never means two fonts.
            self.fonts[family := f"Playaid{box.font.path[:12]}"] = box.font.path
        tight = CARD_SPACING["tight"]
        return {
            "font-size": f"{box.size}pt",
            "font-family": family and f"{family}, var(--typeface)",
            "font-weight": box.weight != 400 and box.weight,
            "font-style": box.italic and "italic",
            "text-align": box.align,
            "color": box.colour,
            "--row": box.blocks and f"{box.size * (tight.leading + 2 * tight.pad):.2f}pt",
        }


def _outline(box: DesignBox) -> Declarations:
    x, y, *_ = box.outline
    sides = zip(("left", "top", "width", "height"), box.outline, strict=True)
    return {name: f"{mm:.3f}mm" for name, mm in sides} | {
        "transform": box.rotate and f"rotate({box.rotate}deg)",
        "transform-origin": box.rotate and f"{box.centre[0] - x:.3f}mm {box.centre[1] - y:.3f}mm",
    }


def _paint(box: DesignBox) -> Declarations:
    return {
        "background-color": box.fill,
        "border": box.border and f"{box.border}mm solid {box.border_colour or box.colour}",
        "border-radius": box.corners and f"{box.corners}mm",
        "object-fit": box.picture and box.fit,
        "object-position": box.picture and f"{_ACROSS.get(box.align, 50)}% {box.valign:.0%}",
    }


def _placing(box: DesignBox) -> Declarations:
    x, y, width, height = box.inside
    y += box.valign * height
    moves = _move(x, y + _ABOVE)
    if box.rotate:
        across, down = box.centre
        moves = (
            f"{_move(across, down + _ABOVE)} rotate({box.rotate}deg) {_move(x - across, y - down)}"
        )
    if box.valign:
        moves += f" translateY({-box.valign:.0%})"
    return {"top": f"-{_ABOVE}mm", "width": f"{width:.3f}mm", "transform": moves}


def _move(x: float, y: float) -> str:
    return f"translate({x:.3f}mm, {y:.3f}mm)"
