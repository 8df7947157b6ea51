"""Finds the places on a laid-out page that can be filled in on screen, and the rows of items.

Fields are recognised by their CSS classes, so a theme's templates work too. Attributes are needed
only to say which column a field feeds, and which item a row shows.
"""

from collections.abc import Iterator
from typing import Any, TypeVar
from xml.etree.ElementTree import Element

from playaid.blocks.kinds.notes import LEAST_LINE_PITCH
from playaid.layout.engine.field_labels import FieldLabels, classes_of, words_of
from playaid.layout.engine.geometry import Area, element_areas
from playaid.pdf.form_field import FormField
from playaid.pdf.spots import RowSpot
from playaid.typography.measures import PT, PX

N = TypeVar("N", int, float)
_Areas = dict[Element, Area]

_FIELD_CLASSES = {"box", "rule", "blank", "entry", "write"}
_ALIGNMENTS = {"left", "centre", "right"}  # Each cell of a grid has one of these classes.
_NARROWEST = 3.7  # mm


class FieldFinder:
    """Picks out the elements that may be fields, and after layout reads where each lies."""

    def __init__(self, root: Element, entry_size: float) -> None:
        """Collect the possible fields. `entry_size` is the type size on an entry's line."""
        self._size = round(entry_size, 1)
        self._elements = [each for each in root.iter() if _may_be_field(each)]
        self._root, self._shown = root, ""
        self._labels = FieldLabels(root)

    def on_page(self, page: Any) -> dict[Element, FormField]:
        """Return the fields of one of WeasyPrint's pages by their elements, in reading order."""
        areas = element_areas(page)
        self._shown = " ".join(" ".join(_visible_words(self._root, areas)).split())
        height = page.height * PX
        found = ((each, self._field(each, areas)) for each in self._elements if each in areas)
        return {
            element: field._replace(
                left=round(field.left / PT, 2),
                right=round(field.right / PT, 2),
                bottom=round((height - field.bottom) / PT, 2),
                top=round((height - field.top) / PT, 2),
                feed=_number(element, "data-feed", int),
                label=self._labels.of(element),
            )
            for element, field in found
            if field
        }

    def _field(self, element: Element, areas: _Areas) -> FormField | None:
        """Return the element's field, in mm from the top left corner, or None if it has no room."""
        classes, (left, top, right, bottom) = classes_of(element), areas[element]
        if "box" in classes:
            if not {"large", "total"}.isdisjoint(classes) and "ticked" not in classes:
                return FormField("centre", left, bottom, right, top, size=12)
            return FormField("tick", left, bottom, right, top, value="Yes" * ("ticked" in classes))
        if "rule" in classes:
            return FormField("left", left, top, right, top - LEAST_LINE_PITCH)
        if "blank" in classes:
            size = round((bottom - top) / PT - 0.5, 1)
            return FormField("left", left, bottom + 0.25, right, top - 0.5, size)
        if "entry" in classes:
            return self._entry(element, areas)
        align = next(iter(classes & _ALIGNMENTS), "left")
        if "data-size" in element.attrib:
            return self._cell(element, areas, align)
        if "boxes" in classes or "".join(element.itertext()).strip() or right - left < _NARROWEST:
            return None
        return FormField(align, left, bottom, right, top)

    def _cell(self, cell: Element, areas: _Areas, align: str) -> FormField:
        """Return the field of a cell that feeds a column. It covers all above any second line."""
        left, top, right, bottom = areas[cell]
        value = ""
        for part in cell:
            if "typed" in classes_of(part):
                value = words_of(part)
            elif area := areas.get(part):
                bottom = area.top
        size = _number(cell, "data-size", float)
        return FormField(align, left, bottom, right, top, size, value, unique=self._unique(value))

    def _unique(self, value: str) -> bool:
        return any(map(str.isalpha, value)) and value not in self._shown

    def _entry(self, entry: Element, areas: _Areas) -> FormField | None:
        """Return the field of a labelled line. It covers the part of the line beside the label."""
        left, top, right, bottom = areas[entry]
        value = ""
        for part in entry:
            if "typed" in classes_of(part):
                value = words_of(part)
            elif "".join(part.itertext()).strip() and (area := areas.get(part)):
                left = max(left, area.right + 1)
        if not value and right - left < _NARROWEST:
            return None
        top = max(top, bottom - self._size * 1.3 * PT)
        return FormField(
            "left", left, bottom, right, top, self._size, value, unique=self._unique(value)
        )


def item_rows(page: Any, number: int) -> list[RowSpot]:
    """Return where each row that shows an item lies on page `number` of a job."""
    areas = element_areas(page)
    return [
        RowSpot(item, number, *(round(mm, 1) for mm in (left, top, right - left, bottom - top)))
        for element, (left, top, right, bottom) in areas.items()
        if (item := _number(element, "data-item", int))
    ]


def _may_be_field(element: Element) -> bool:
    classes = classes_of(element)
    empty_cell = (
        element.tag == "td" and classes & _ALIGNMENTS and not (element.text or len(element))
    )
    return bool(classes & _FIELD_CLASSES or empty_cell)


def _number(element: Element, attribute: str, kind: type[N]) -> N:
    """Return an attribute as a number, or 0 if it is missing or a theme has spoilt it."""
    try:
        return kind(element.get(attribute, "0"))
    except ValueError:
        return kind(0)


def _visible_words(element: Element, areas: _Areas) -> Iterator[str]:
    """Return the element's text on one page, without the values that only form fields show."""
    if element in areas and "typed" not in classes_of(element):
        yield element.text or ""
        for child in element:
            yield from _visible_words(child, areas)
            yield child.tail or ""
