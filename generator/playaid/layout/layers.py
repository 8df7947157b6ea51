"""Cards that are laid out on top of one another, on one page, and painted as a page each.

A page costs WeasyPrint about 2 ms before anything is on it, which is a third of a plain card. So a
template may put each card in a `layer`: a box at the page's top left corner with a transform that
changes nothing. WeasyPrint paints such a box in one go, and the transform shows where it starts.
The page is so tall that nothing breaks, which also tells by how much a card is too full.
"""

from dataclasses import dataclass, field
from typing import Any

from playaid.layout.text_geometry import layer_boxes

_SAVE, _RESTORE, _START = b"q", b"Q", b"1 0 0 1 0 0 cm"  # PDF instructions

Instructions = list[Any]


class _SharedPage:
    """The page that holds the layers. It is painted once, for the first layer that is asked for."""

    def __init__(self, page: Any) -> None:
        self._page = page
        self._painted: list[Instructions] = []

    def instructions(self, nth: int, stream: Any, scale: float) -> Instructions:
        if not self._painted:
            # On a stream of the document's, so that its fonts and pictures are embedded.
            start = len(stream.stream)
            self._page.paint(stream, scale)
            self._painted = _split(stream.stream[start:])
            del stream.stream[start:]
        return self._painted[nth]


@dataclass(eq=False)
class Layer:
    """Takes the place of one of WeasyPrint's pages, in one PDF. Lengths are in CSS pixels."""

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


def layers_of(page: Any, height: float) -> list[Layer]:
    """The layers on one of WeasyPrint's pages, as pages of this height."""
    shared, boxes = _SharedPage(page), layer_boxes(page)
    return [Layer(shared, at, box, page.width, height, page.bleed) for at, box in enumerate(boxes)]


def _split(instructions: Instructions) -> list[Instructions]:
    """What lies between each layer's transform and the instruction that undoes it."""
    layers, start, depth = [], 0, 0
    for at, instruction in enumerate(instructions):
        if not depth:
            start, depth = at + 1, int(instruction == _START)
        elif instruction == _SAVE:
            depth += 1
        elif instruction == _RESTORE and not (depth := depth - 1):
            layers.append(instructions[start:at])
    return layers
