"""Names each place to fill in by the words around it, for tooltips and screen readers.

A label uses only the words of its own block, so it is the same however its sheet is laid out.
"""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

_MOST_LETTERS = 60  # of a row's name, or of the words before a box in running text
_HOLDERS = {"p", "li", "dd", "td", "div", "h1", "h2"}
_NOT_NAMES = {"box", "caption", "icon", "sub"}


class FieldLabels:
    """Labels the fields of one document."""

    def __init__(self, root: Element) -> None:
        self._parents = {child: parent for parent in root.iter() for child in parent}

    def of(self, field: Element) -> str:
        """Return a label such as `Rifle, Rounds 3`, or "" if there are no words near the field."""
        if "entry" in classes_of(field):
            return _name(next(iter(field), field))
        holder = next((each for each in self._around(field) if self._holds_words(each)), field)
        if holder.tag == "td":
            names = self._of_cell(holder)
        elif holder.tag == "dd":
            siblings = list(self._parents[holder])
            names = [_name(siblings[siblings.index(holder) - 1]), _beside(holder, field)]
        else:
            names = [holder.get("data-label") or _beside(holder, field)]
        label = ", ".join(dict.fromkeys(filter(None, names)))
        label = f"{label or self._heading_over(holder)} {self._which(field, holder)}"
        return "".join(filter(str.isprintable, label)).strip()

    def _heading_over(self, holder: Element) -> str:
        """Return the heading that stands straight above the holder's block, if one does."""
        block = next((each for each in self._around(holder) if "block" in classes_of(each)), holder)
        siblings = list(self._parents.get(block, [block]))
        before = siblings[: siblings.index(block)][-1:]
        return next((_name(each) for each in before if each.tag == "h2"), "")

    def _around(self, element: Element | None) -> Iterator[Element]:
        while element is not None:
            yield element
            element = self._parents.get(element)

    def _holds_words(self, element: Element) -> bool:
        """Return whether the element is a cell, a line of text or a whole block."""
        is_wrapper = element.tag == "div" and not classes_of(element) - {"rule", "first-rule"}
        return element.tag in _HOLDERS and not is_wrapper

    def _of_cell(self, cell: Element) -> list[str]:
        """Return the name of a cell's row, the head of its column, and its own words."""
        row = self._parents[cell]
        names = [_name(each) for each in row if each is not cell and each.tag == "td"]
        # A number alone, as in a column headed #, is followed by the name that it numbers.
        end = next((at for at, name in enumerate(names) if any(map(str.isalpha, name))), 0)
        return [" ".join(filter(None, names[: end + 1])), cell.get("data-head", ""), _name(cell)]

    def _which(self, field: Element, holder: Element) -> str:
        """Return a box's own words, or else its number among the holder's boxes."""
        boxes = [each for each in holder.iter() if "box" in classes_of(each)]
        if field not in boxes:
            return ""
        parent = self._parents[field]
        own = words_of(parent if "captioned" in classes_of(parent) else field)
        return own or (str(boxes.index(field) + 1) if boxes[1:] and not _in_text(field) else "")


def classes_of(element: Element) -> set[str]:
    return set(element.get("class", "").split())


def words_of(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())


def _in_text(field: Element) -> bool:
    return bool(classes_of(field) & {"inline", "blank"})


def _pieces(element: Element, field: Element | None = None) -> Iterator[str]:
    """Yield the element's words, with NUL in place of `field`."""
    yield element.text or ""
    for child in element:
        if child is field:
            yield "\0"
        elif not classes_of(child) & _NOT_NAMES:
            yield from _pieces(child, field)
        yield child.tail or ""


def _name(element: Element) -> str:
    return " ".join("".join(_pieces(element)).split())[:_MOST_LETTERS]


def _beside(holder: Element, field: Element) -> str:
    """Return the words before a field in running text, or those after it if it comes first."""
    before, _, after = (
        " ".join(s.split()) for s in "".join(_pieces(holder, field)).partition("\0")
    )
    before = before.rpartition(". ")[2]  # its own sentence
    if len(before) > _MOST_LETTERS:
        before = before[-_MOST_LETTERS:].partition(" ")[2]
    return before.rstrip(":") or after[:_MOST_LETTERS]
