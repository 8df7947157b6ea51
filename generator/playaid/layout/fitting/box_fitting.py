"""Lays out designed cards, a page each. The text of each box shrinks until it fits that box."""

from dataclasses import dataclass, replace
from math import ceil

from playaid.blocks.block import Block, Room, arrange
from playaid.blocks.design.box_values import SAFE
from playaid.blocks.design.boxes import Design, DesignBox
from playaid.layout.fitting import stretching
from playaid.layout.fitting.box_styles import BoxClasses, BoxStyles
from playaid.layout.layout_engine import LayoutEngine, Page
from playaid.layout.lost_words import FROM_ANOTHER_CARD
from playaid.layout.page_data import PageBox, PageData
from playaid.layout.text_geometry import Areas, Rect, content_sizes
from playaid.messages import shown
from playaid.typography import measures
from playaid.typography.measures import PT, PX, SMALLEST
from playaid.typography.metrics import TypeSize, extent

_STEP = 0.5  # pt
_SLACK = 0.05  # mm
_KERNING = 0.96  # text may be this much narrower than our estimate of it


@dataclass
class DesignedCard:
    """One side of a card, on its way to fitting."""

    id: str
    name: str  # for messages
    design: Design

    @property
    def what(self) -> str:
        return f"the {'back of the ' * self.design.reverse}{self.design.noun} {self.name}"


@dataclass
class _DesignsData(PageData):
    """What designs.html is given."""

    designs: list[Design]
    probes: list[Block]
    styles: BoxStyles
    classes: dict[str, list[BoxClasses]]  # for each design's boxes, by its id
    safe: float = SAFE


class BoxFitter:
    """Gives each box of some cards the largest type, up to its own size, in which it fits."""

    def __init__(self, engine: LayoutEngine, size: tuple[float, float], bleed: float) -> None:
        self.engine = engine
        self.page = PageBox(*size, bleed=bleed)

    def pages(self, cards: list[DesignedCard]) -> dict[str, Page]:
        """By the card's id. Only cards with a box that is still too full are laid out again."""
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
        data = _DesignsData(self.page, designs, probes, styles, classes)
        return self.engine.lay_out("designs.html", data)

    def _at_first(self, card: DesignedCard) -> DesignedCard:
        """A copy to work on, which skips the sizes that clearly cannot fit."""
        estimated = not (self.engine.theme and self.engine.theme.restyled)
        boxes = [replace(box) for box in card.design.boxes]
        for box in boxes:
            while estimated and box.size > SMALLEST and _cannot_fit(box):
                box.size = _smaller(box.size)
        return replace(card, design=replace(card.design, id=card.id, boxes=boxes))

    def _goes_again(self, card: DesignedCard, page: Page, pages: list[Page]) -> bool:
        """Shrinks the boxes that are too full, or else gives writing lines their room."""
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
            box.size = _smaller(box.size)
        if full:
            return True
        areas = {name: area for each in pages for name, area in each.areas.items()} if spare else {}
        if [box for box, room, name in spare if _stretch(box, room, name, areas)]:
            return True
        return self._check(card, page)

    def _check(self, card: DesignedCard, page: Page) -> bool:
        """Reports text that is hidden or near the cut. True if the card must be laid out again."""
        assert page.expected_text
        if (loss := page.expected_text.loss([page.laid_out], card.id)) is FROM_ANOTHER_CARD:
            return True
        if loss:
            self.engine.result.problems.append(
                f"{card.what} loses words in the box {shown(loss.box)}: {shown(loss.words)} "
                f"{loss.cause}; move a box, or list the boxes in another order, as later ones lie "
                "on top"
            )
        sides = SAFE, SAFE, self.page.width - SAFE, self.page.height - SAFE
        safe = Rect(*(mm / PX for mm in sides))
        self.engine.result.remarks += [
            f"The box {shown(name)} has text outside the safe zone, {SAFE:.1f} mm inside the cut, "
            "where a press may trim it."
            for name in page.expected_text.boxes_outside(page.laid_out, safe)
        ]
        return False


def _smaller(size: float) -> float:
    """The next size to try. Large type takes larger steps."""
    return max(SMALLEST, ceil(min(size - _STEP, size * 0.95) / _STEP - 0.5) * _STEP)


def _cannot_fit(box: DesignBox) -> bool:
    """Whether its text is too much for it even if every line is full."""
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
        f"{SMALLEST:g} pt: {why}; shorten it, or make the box larger"
    )
