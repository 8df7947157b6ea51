"""Finds the words that templates set and that the finished pages do not show.

A theme's CSS can put text anywhere, and the layout engine silently drops what it has no room for.
So the text is recorded before layout, and looked for on the pages afterwards.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from playaid.layout.engine.geometry import Area, PageGeometry, TextRun, page_geometry
from playaid.messages import shown

_CARD = re.compile(r"card-\d+")
_REPEATS = "again"  # This class is for a repeated title, which may be cut short.
_GUIDE = "guide"  # This class is for the guides that a proof draws over a card.
# Text in these classes may be missing. It is only measured, or fills leftover room.
_OPTIONAL = frozenset({"probe", "closing", "notes", "footer", _GUIDE, _REPEATS})
_SIMPLIFY = "give its table fewer columns, or its tree fewer levels"
# These paths find elements that can grow wider than their face under our own styles, and designed
# boxes, which can hide one another.
_WIDENING = (
    ".//*[@class='block markdown']//table",
    ".//*[@class='about markdown']//table",
    ".//*[@class='design']",
    ".//*[@class='block columns']",
    "./" + "/*[@class='twig']" * 3,
)
_SLACK = 1.0  # px
_SMALLEST_VISIBLE = 2.0  # px. Smaller type counts as invisible.


_Hidden = Iterator[tuple[TextRun, str]]  # Each run comes with what happened to it.


class LostText(NamedTuple):
    """Describes words that cannot be read on the page. `cause` is such as "is cut off"."""

    words: str  # These are the first words that are lost.
    cause: str
    box: str = ""  # On a designed card, this names the box that holds them.

    def explained(self, what: str, themed: bool) -> str:
        """Return the message for the user. `what` names the card or sheet."""
        mend = "give it more room in the theme, or shorten it" if themed else _SIMPLIFY
        return f"{what} loses words even in smaller type: {shown(self.words)} {self.cause}; {mend}"

    def explained_for_box(self, what: str) -> str:
        """Return the message for words that another box of a designed card hides."""
        return (
            f"{what} loses words in the box {shown(self.box)}: {shown(self.words)} {self.cause}; "
            "move a box, or list the boxes in another order, as later ones lie on top"
        )


# Cards are laid out together, so a box that is fixed or too long can show on another card. A card
# with this result must be laid out again.
FROM_ANOTHER_CARD = LostText("", "belongs to another card")


class _Origin(NamedTuple):
    """Says where in the document an element belongs."""

    card: str  # The element is in or after the card with this id, if any.
    classes: frozenset[str]  # The element lies within these classes of _OPTIONAL.
    box: str = ""  # The element lies within this box of a designed card.


class ExpectedText:
    """Records the text that a document's pages should show, except what has `display: none`."""

    def __init__(self, root: Element) -> None:
        self._origins: dict[Element | None, _Origin] = {}
        self._set: dict[str, dict[Element, list[str]]] = defaultdict(lambda: defaultdict(list))
        self._trace(root, _Origin("", frozenset()))
        self._geometry = lru_cache(maxsize=1)(page_geometry)

    def record(self, root_box: Any) -> None:
        """Takes the text from the boxes that are about to be laid out."""
        for box in root_box.descendants():
            origin = self._origins.get(box.element)
            if type(box).__name__ == "TextBox" and origin and not origin.classes:
                # Generated numbers may count pages, and so change in layout.
                text = re.sub(r"\d", "", box.text) if "::" in box.element_tag else box.text
                self._set[origin.card][box.element] += text.split()

    def loss(self, pages: Sequence[Any], card: str | None = None) -> LostText | None:
        """Return the first words missing from the pages: those of `card`, or else of any part."""
        geometry = [replace(self._geometry(page)) for page in pages]
        runs = [run for page in geometry for run in page.runs]
        if card and any(self._origin(run).card not in (card, "") for run in runs):
            return FROM_ANOTHER_CARD
        for page in geometry:
            page.runs = [
                run
                for run in page.runs
                if run.visible and not {_GUIDE, _REPEATS} & self._origin(run).classes
            ]
            for check in (_cut_off, _overprinted, _covered):
                if found := next(check(page), None):
                    run, cause = found
                    return LostText(run.text, cause, self._origin(run).box)
        return next(self._left_out(runs, [card] if card else list(self._set)), None)

    def boxes_outside(self, page: Any, area: Area) -> list[str]:
        """Return the names of a designed card's boxes that have text outside this area."""
        runs = [run for run in self._geometry(page).runs if not area.holds(run.extent, 0.1)]
        return [*dict.fromkeys(filter(None, (self._origin(run).box for run in runs)))]

    def _origin(self, run: TextRun) -> _Origin:
        return self._origins.get(run.element, _Origin("", frozenset()))

    def _trace(self, element: Element, origin: _Origin) -> str:
        """Records the origin of the element and all within it. Returns the last card's id."""
        card, classes, box = origin
        if _CARD.fullmatch(element.get("id", "")):
            card = element.attrib["id"]
        classes |= _OPTIONAL.intersection(element.get("class", "").split())
        self._origins[element] = origin = _Origin(card, classes, element.get("data-box", box))
        for child in element:
            card = self._trace(child, origin._replace(card=card))
        return card

    def _left_out(self, runs: list[TextRun], cards: list[str]) -> Iterator[LostText]:
        """Yield the words that are on no page.

        Letters are counted, as layout may break or repeat words.
        """
        found: dict[Element | None, Counter[str]] = defaultdict(Counter)
        for run in runs:
            found[run.element].update(run.text)
        for element, words in (each for card in cards for each in self._set[card].items()):
            letters = found[element]
            for at, word in enumerate(words):
                letters.subtract(word)
                if any(letters[each] < 0 and unicodedata.category(each) != "Cf" for each in word):
                    yield LostText(" ".join(words[at:]), "is left out", self._origins[element].box)


def may_widen(root: Element) -> bool:
    """Return whether the document has boxes, or a table or a tree that could outgrow its page.

    Without a theme nothing else can lose words, so other documents are spared the check.
    """
    return any(root.find(path) is not None for path in _WIDENING)


def _cut_off(page: PageGeometry) -> _Hidden:
    """Return text that is clipped, off the page or too small to see."""
    for run in page.runs:
        if run.size < _SMALLEST_VISIBLE:
            yield run, "is too small to see"
        elif not run.window.holds(run.extent, _SLACK):
            yield run, "is cut off"


def _overprinted(page: PageGeometry) -> _Hidden:
    """Return text that is printed over other text."""
    above: list[TextRun] = []
    for run in sorted((run for run in page.runs if run.level), key=lambda run: run.core.top):
        above = [other for other in above if other.core.bottom > run.core.top]
        for other in above:
            small = min(run, other, key=lambda each: each.size)
            if _hides(run.core.overlap(other.core), small) and not _is_ornament(run, other):
                yield run, f"is printed over {shown(other.text)}"
        above.append(run)


def _is_ornament(one: TextRun, other: TextRun) -> bool:
    """Return whether one run is the other's shadow, or a watermark behind it."""
    ratio = max(one.size, other.size) / min(one.size, other.size)
    return one.text == other.text or ratio >= (4 if one.shade == other.shade else 2)


def _covered(page: PageGeometry) -> _Hidden:
    """Return text under a solid background or picture that is painted after it."""
    for area in page.opaque:
        for run in page.runs:
            if area.order > run.order and _hides(area.extent.overlap(run.core), run):
                yield run, "is covered up"


def _hides(part: Area, run: TextRun) -> bool:
    """Return whether `part` is large enough to hide half of a small letter of the run."""
    sides = part.right - part.left, part.bottom - part.top
    return min(sides) > 0.2 * run.size and max(sides) > 0.5 * run.size
