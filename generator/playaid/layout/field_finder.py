"""Finds the places on a laid-out page that can be filled in on screen.

They are known by their classes, so a sheet needs no extra markup and a theme's templates work too.
"""

from collections.abc import Iterator
from itertools import chain
from xml.etree.ElementTree import Element

from playaid.blocks.metrics import PT
from playaid.blocks.notes_block import least_line_pitch
from playaid.layout.stretching import Areas
from playaid.pdf.form_field import FormField

_FIELD_CLASSES = {"box", "rule", "blank", "entry", "write"}
_ALIGNMENTS = {"left", "centre", "right"}  # each cell of a grid has one
_NARROWEST = 3.7  # mm


class FieldFinder:
    """Gives an id to each element that may be a field, and after layout reads where each lies."""

    def __init__(self, root: Element, entry_size: float) -> None:
        """`entry_size` is that of the type on an entry's line."""
        self._size = round(entry_size, 1)
        self._elements = [each for each in root.iter() if _may_be_field(each)]
        entries = [each for each in self._elements if "entry" in _classes(each)]
        for number, element in enumerate([*self._elements, *chain.from_iterable(entries)]):
            element.set("id", element.get("id") or f"blank-{number}")
        self._shown = " ".join(" ".join(_visible_words(root)).split())

    def on_page(self, areas: Areas, height: float) -> list[FormField]:
        """The fields of one page, in reading order. `height` is the page's, in mm."""
        found = (self._field(e, areas) for e in self._elements if e.attrib["id"] in areas)
        return [
            field._replace(
                left=round(field.left / PT, 2),
                right=round(field.right / PT, 2),
                bottom=round((height - field.bottom) / PT, 2),
                top=round((height - field.top) / PT, 2),
            )
            for field in found
            if field
        ]

    def _field(self, element: Element, areas: Areas) -> FormField | None:
        """The element's field, in mm from the top left corner, or None if it has no room."""
        classes, (left, top, right, bottom) = _classes(element), areas[element.attrib["id"]]
        if "box" in classes:
            if "large" in classes and "ticked" not in classes:
                return FormField("centre", left, bottom, right, top, size=12)
            return FormField("tick", left, bottom, right, top, value="Yes" * ("ticked" in classes))
        if "rule" in classes:
            return FormField("left", left, top, right, top - least_line_pitch())
        if "blank" in classes:
            size = round((bottom - top) / PT - 0.5, 1)
            return FormField("left", left, bottom + 0.25, right, top - 0.5, size)
        if "entry" in classes:
            return self._entry(element, areas)
        if "boxes" in classes or "".join(element.itertext()).strip() or right - left < _NARROWEST:
            return None
        return FormField(next(iter(classes & _ALIGNMENTS), "left"), left, bottom, right, top)

    def _entry(self, entry: Element, areas: Areas) -> FormField | None:
        """The field of a labelled line: what is left of the line beside its label."""
        left, top, right, bottom = areas[entry.attrib["id"]]
        value = ""
        for part in entry:
            if "typed" in _classes(part):
                value = " ".join("".join(part.itertext()).split())
            elif "".join(part.itertext()).strip() and (area := areas.get(part.attrib["id"])):
                left = max(left, area.right + 1)
        if not value and right - left < _NARROWEST:
            return None
        label = "".join(next(iter(entry), entry).itertext())
        unique = any(map(str.isalpha, value)) and value not in self._shown
        top = max(top, bottom - self._size * 1.3 * PT)
        return FormField("left", left, bottom, right, top, self._size, value, label, unique)


def _may_be_field(element: Element) -> bool:
    classes = _classes(element)
    empty_cell = (
        element.tag == "td" and classes & _ALIGNMENTS and not (element.text or len(element))
    )
    return bool(classes & _FIELD_CLASSES or empty_cell)


def _classes(element: Element) -> set[str]:
    return set(element.get("class", "").split())


def _visible_words(element: Element) -> Iterator[str]:
    """The element's text, without the values that only form fields show."""
    if "typed" not in _classes(element):
        yield element.text or ""
        for child in element:
            yield from _visible_words(child)
            yield child.tail or ""
