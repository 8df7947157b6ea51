"""Lays many cards out on top of one another on one page, and paints each as its own page.

A page costs WeasyPrint about 2 ms before anything is on it, which is a third of a plain card. So a
template may put each card in a `layer`: a box at the page's top left corner with a transform that
changes nothing. WeasyPrint paints such a box in one go, and the transform shows where it starts.
The page is so tall that nothing breaks, which also tells by how much a card is too full.
"""

from dataclasses import dataclass, field
from typing import Any

from playaid.layout.engine.geometry import overlaid_boxes

_SAVE, _RESTORE, _START = b"q", b"Q", b"1 0 0 1 0 0 cm"  # These are PDF instructions.

Instructions = list[Any]


class _SharedPage:
    """Paints the page that holds the cards once, and hands out each card's instructions."""

    def __init__(self, page: Any) -> None:
        self._page = page
        self._painted: list[Instructions] = []

    def instructions(self, nth: int, stream: Any, scale: float) -> Instructions:
        if not self._painted:
            # Painting on the document's own stream makes it embed the fonts and pictures.
            start = len(stream.stream)
            self._page.paint(stream, scale)
            self._painted = _split(stream.stream[start:])
            del stream.stream[start:]
        return self._painted[nth]


@dataclass(eq=False)
class OverlaidCard:
    """Stands in for one of WeasyPrint's pages, within one PDF. Lengths are in CSS pixels."""

    shared: _SharedPage
    nth: int
    box: Any
    width: float
    height: float
    bleed: dict[str, float]
    anchors: dict[str, Any] = field(default_factory=dict)
    bookmarks: list[Any] = field(default_factory=list)
    links: list[Any] = field(default_factory=list)
    forms: dict[Any, Any] = field(default_factory=dict)

    def paint(self, stream: Any, scale: float = 1) -> None:
        own = self.shared.instructions(self.nth, stream, scale)
        stream.stream += [_SAVE, f"{scale} 0 0 {scale} 0 0 cm".encode(), *own, _RESTORE]


def overlaid_cards(page: Any, height: float) -> list[OverlaidCard]:
    """Return the cards that lie on one of WeasyPrint's pages, each as a page of this height."""
    shared, boxes = _SharedPage(page), overlaid_boxes(page)
    return [
        OverlaidCard(shared, at, box, page.width, height, page.bleed)
        for at, box in enumerate(boxes)
    ]


def _split(instructions: Instructions) -> list[Instructions]:
    """Return each card's instructions, from its transform to the restore that undoes it."""
    cards, start, depth = [], 0, 0
    for at, instruction in enumerate(instructions):
        if not depth:
            start, depth = at + 1, int(instruction == _START)
        elif instruction == _SAVE:
            depth += 1
        elif instruction == _RESTORE and not (depth := depth - 1):
            cards.append(instructions[start:at])
    return cards
