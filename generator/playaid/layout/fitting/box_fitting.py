"""Lays out the designed sides of cards and sheets. The text of each box shrinks until it fits."""

from dataclasses import dataclass, field, replace
from math import ceil
from typing import NamedTuple

from playaid.blocks.block import Block, Room, arrange
from playaid.blocks.design.boxes import Design, DesignBox
from playaid.blocks.design.marks import FieldMarks, marks_of
from playaid.layout.engine.geometry import Area, Areas, content_sizes
from playaid.layout.engine.layout_engine import LayoutEngine, Page, areas_on, lost_text
from playaid.layout.engine.lost_words import FROM_ANOTHER_CARD
from playaid.layout.fitting import stretching
from playaid.layout.fitting.type_sizes import smaller_box_size
from playaid.layout.page_data import PageData, PageFrame
from playaid.messages import shown
from playaid.model.units import SAFE_ZONE
from playaid.typography import measures
from playaid.typography.measures import CARD_SPACING, PT, PX, SMALLEST
from playaid.typography.metrics import TypeSize, extent

_SLACK = 0.05  # mm
_KERNING = 0.96  # Text may be as narrow as this share of its estimated width.

# Content is set this many mm above the page and then moved into its box, because anything past the
# foot of a page would be carried over to the next card. Moving it also aligns it without a slow
# table.
_ABOVE = 2000
_ACROSS = {"left": 0, "right": 100}

Declarations = dict[str, object]  # A declaration with no value is left out.


class BoxClasses(NamedTuple):
    """Holds the CSS classes of a box's elements. One that the box does not need is empty."""

    shape: str
    content: str
    guide: str


@dataclass
class BoxStyles:
    """Collects the CSS that places and paints one document's boxes.

    Each different style becomes one class. A run of cards repeats a few styles, and WeasyPrint
    would spend a seventh of its time parsing them again for every element.
    """

    classes: dict[str, str] = field(default_factory=dict)  # The keys are CSS declarations.
    fonts: dict[str, str] = field(default_factory=dict)  # This has each font family's file.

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


@dataclass
class DesignedCard:
    """Holds one side of a designed card while it is being fitted."""

    id: str
    name: str  # Messages call the card by this.
    design: Design

    @property
    def what(self) -> str:
        return f"the {'back of the ' * self.design.reverse}{self.design.noun} {self.name}"


@dataclass
class _DesignsData(PageData):
    """Holds the data for designs.html."""

    designs: list[Design]
    probes: list[Block]
    styles: BoxStyles
    # This has the classes of each design's boxes, by the design's id.
    classes: dict[str, list[BoxClasses]]
    # This has the marks of each design's fields, by the design's id.
    marks: dict[str, list[FieldMarks]]
    safe: float = SAFE_ZONE


class BoxFitter:
    """Gives each box of some cards the largest type, up to its own size, in which it fits."""

    def __init__(self, engine: LayoutEngine, size: tuple[float, float], bleed: float) -> None:
        self.engine = engine
        self.page = PageFrame(*size, bleed=bleed)

    def pages(self, cards: list[DesignedCard]) -> dict[str, Page]:
        """Return each card's page by its id. Only cards with an overfull box are laid out again."""
        waiting = [self._at_first(card) for card in cards]
        done: dict[str, Page] = {}
        while waiting:
            pages = self._lay_out([_arranged(card.design) for card in waiting])
            done |= {card.id: page for card, page in zip(waiting, pages, strict=False)}
            waiting = [card for card in waiting if self._goes_again(card, done[card.id], pages)]
        return done

    def _lay_out(self, designs: list[Design]) -> list[Page]:
        probes = stretching.probes([block for design in designs for block in design.inner()])
        styles = BoxStyles()
        classes = {d.id: [styles.of(box, d.proof) for box in d.boxes] for d in designs}
        data = _DesignsData(
            self.page, designs, probes, styles, classes, {d.id: marks_of(d) for d in designs}
        )
        return self.engine.lay_out("designs.html", data)

    def _at_first(self, card: DesignedCard) -> DesignedCard:
        """Return a copy of the card, with each box shrunk past sizes that clearly cannot fit."""
        estimated = not (self.engine.theme and self.engine.theme.restyled)
        boxes = [replace(box) for box in card.design.boxes]
        for box in boxes:
            while estimated and box.size > SMALLEST and _cannot_fit(box):
                box.size = smaller_box_size(box.size)
        return replace(card, design=replace(card.design, id=card.id, boxes=boxes))

    def _goes_again(self, card: DesignedCard, page: Page, pages: list[Page]) -> bool:
        """Adjust a card after a layout, and return whether it must be laid out again.

        Overfull boxes shrink. If there are none, writing lines take up any spare room.
        """
        sizes = content_sizes(page.laid_out)
        full, spare = [], []
        for at, box in enumerate(card.design.boxes):
            if box.text or box.icon or box.blocks:
                width, height = (px * PX for px in sizes[f"{card.id}-{at}"])
                wide, room = width > box.inside.width + _SLACK, box.inside.height - height
                if wide or room < -_SLACK:
                    full.append((box, wide, -room))
                elif box.blocks and not box.stretched:
                    spare.append((box, room, f"{card.id}-{at}"))
        if hopeless := [each for each in full if each[0].size <= SMALLEST]:
            self.engine.result.problems += [_too_full(card, *each) for each in hopeless]
            return False
        for box, *_ in full:
            box.size = smaller_box_size(box.size)
        if full:
            return True
        areas = areas_on(pages) if spare else {}
        if [box for box, room, name in spare if _stretch(box, room, name, areas)]:
            return True
        return self._check(card, page)

    def _check(self, card: DesignedCard, page: Page) -> bool:
        """Report text that is hidden or near the cut. Return whether to lay the card out again."""
        assert page.expected_text
        if (loss := lost_text([page], card.id)) is FROM_ANOTHER_CARD:
            return True
        if loss:
            self.engine.result.problems.append(loss.explained_for_box(card.what))
        sides = SAFE_ZONE, SAFE_ZONE, self.page.width - SAFE_ZONE, self.page.height - SAFE_ZONE
        safe = Area(*(mm / PX for mm in sides))
        self.engine.result.remarks += [
            f"The box {shown(name)} has text outside the safe zone, {SAFE_ZONE:.1f} mm inside "
            "the cut, where a press may trim it."
            for name in page.expected_text.boxes_outside(page.laid_out, safe)
        ]
        return False


def _cannot_fit(box: DesignBox) -> bool:
    """Return whether the box's text would overflow it even if every line were full."""
    if not box.text or box.font:
        return False
    capitals = measures.DESIGN_TRACKING if box.capitals else None
    scale = box.size * (_KERNING * 0.9 if box.italic else _KERNING) / box.inside.width
    widths = [extent(line, 1, box.weight, capitals) for line in box.text.split("\n") if line]
    lines = sum(ceil(width.most * scale) for width in widths)
    return lines * box.size * PT * measures.DESIGN_LEADING > box.inside.height + _SLACK


def _arranged(design: Design) -> Design:
    boxes = [
        replace(box, blocks=_blocks(box, f"{design.id}-{at}")) if box.blocks else box
        for at, box in enumerate(design.boxes)
    ]
    return replace(design, boxes=boxes)


def _blocks(box: DesignBox, name: str) -> list[Block]:
    if box.stretched:
        return box.blocks
    return arrange(box.blocks, Room(*box.inside[2:], TypeSize(box.size, "tight"), card=True), name)


def _stretch(box: DesignBox, room: float, name: str, areas: Areas) -> bool:
    """Gives the spare room to any writing lines and blank rows. Tells whether they took some."""
    blocks = _blocks(box, name)
    stretching.stretch(blocks, room, areas)
    if stretching.is_stretched(blocks):
        box.blocks, box.stretched = blocks, True
    return box.stretched


def _too_full(card: DesignedCard, box: DesignBox, wide: bool, excess: float) -> str:
    why = "a word is wider than the box" if wide else f"it is {excess:.1f} mm too tall"
    return (
        f"the text of the box {shown(box.name)} on {card.what} does not fit even at "
        f"{box.size:g} pt: {why}; shorten it, or make the box larger"
    )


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
