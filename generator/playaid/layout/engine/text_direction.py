"""Makes Hebrew, Arabic and other right-to-left text run from right to left.

WeasyPrint orders the letters within one run of text, but it neither finds a paragraph's direction
nor orders the runs: it only reverses the children of an element marked `dir="rtl"`. So each
paragraph is given its direction, and its runs are nested by their Unicode embedding levels.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

# This takes a paragraph and whether it runs right to left, and returns the embedding level of each
# character.
Levels = Callable[[str, bool], list[int]]

_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_DIRECTIONS = {"L": "ltr", "R": "rtl", "AL": "rtl"}
_DICE = re.compile(r"(?<![A-Za-z])[dD](?=[\d%])")  # The letter in 2d6 belongs to no language.
_SEPARATORS = re.compile("[\r\u2028\u2029]")  # Pango would end its line at these.
_OBJECT = "\ufffc"  # This stands for an icon or a box, which has no direction of its own.
_EMPHASIS = frozenset({"b", "i", "strong", "em", "code", "span"})
_ROWS = ("thead", "tbody", "tr")  # These take the direction of their table.
_SVG = "{http://www.w3.org/2000/svg}svg"
_INLINE = _EMPHASIS | {"img", "br", _SVG}
# Blocks with these classes and tags are mirrored whole.
_MIRRORED = frozenset({"grid", "figures", "ruled-figures", "fields", "badged", "band", "ol", "ul"})


class _Character(NamedTuple):
    """Holds one character with the tags round it, or an element that counts as one character."""

    text: str
    tags: tuple[str, ...]
    element: Element | None = None


def has_right_to_left(html: str) -> bool:
    return _RIGHT_TO_LEFT.search(html) is not None


def set_directions(element: Element, levels: Levels, in_rtl: bool = False) -> None:
    """Set the direction of the element and all within it.

    A table or list that is mostly right-to-left text is mirrored.
    """
    if element.tag in ("head", _SVG) or not isinstance(element.tag, str):
        return
    if not has_right_to_left("".join(element.itertext())):
        if in_rtl and element.tag in _ROWS:
            for child in element:
                set_directions(child, levels, in_rtl)
        elif in_rtl:
            element.set("dir", "ltr")
        return
    if _MIRRORED.intersection([element.tag, *element.get("class", "").split()]) and _mostly_rtl(
        element
    ):
        element.set("dir", "rtl")
    characters = list(_characters(element))
    text = "".join(each.text for each in characters)
    if has_right_to_left(text):
        _rebuild(element, characters, levels)
    elif in_rtl and text.strip(f"\n {_OBJECT}"):
        element.set("dir", "ltr")
    for child in (each.element for each in characters if each.element is not None):
        set_directions(child, levels, element.get("dir", "rtl" * in_rtl) == "rtl")


def _direction(text: str) -> str:
    """Return the direction of the text's first letter, or "" if it has no letter."""
    kinds = map(unicodedata.bidirectional, _DICE.sub("", text))
    return next((_DIRECTIONS[kind] for kind in kinds if kind in _DIRECTIONS), "")


def _mostly_rtl(element: Element) -> bool:
    """Return whether most of the element's letters run right to left.

    A table's heads are not counted, as playaid supplies some of them.
    """
    body = element.find("tbody")
    text = _DICE.sub("", "".join((element if body is None else body).itertext()))
    counts = Counter(_DIRECTIONS.get(unicodedata.bidirectional(each)) for each in text)
    return counts["rtl"] > counts["ltr"]


def _characters(element: Element, tags: tuple[str, ...] = ()) -> Iterator[_Character]:
    """Yield the element's content by character. A line break or a block counts as a newline."""
    yield from _letters(element.text, tags)
    for child in element:
        if child.tag in _EMPHASIS and not child.attrib:
            yield from _characters(child, tags if child.tag == "span" else (*tags, child.tag))
        else:
            inline = child.tag in _INLINE and child.tag != "br"
            yield _Character(_OBJECT if inline else "\n", tags, child)
        yield from _letters(child.tail, tags)


def _letters(text: str | None, tags: tuple[str, ...]) -> list[_Character]:
    return [_Character(letter, tags) for letter in (text or "").replace("\n", " ")]


def _rebuild(element: Element, characters: list[_Character], levels: Levels) -> None:
    """Refill the element with its characters, nested by direction.

    A line whose first letter runs the other way becomes a block of its own.
    """
    main = _direction("".join(each.text for each in characters)) or "rtl"
    element.set("dir", main)
    element.text, element[:] = None, []
    for is_break, group in groupby(characters, lambda each: each.text == "\n"):
        line, home = list(group), element
        if is_break:
            _append(element, line)
            continue
        text = "".join(each.text for each in line)
        if (direction := _direction(text) or main) != main:
            home = SubElement(element, "span", {"class": "other-way", "dir": direction})
        base = int(direction == "rtl")
        _nest(home, list(zip(levels(text, bool(base)), line, strict=True)), base)


def _nest(parent: Element, run: list[tuple[int, _Character]], level: int) -> None:
    """Adds the run, with each stretch of a higher level in a span of the opposite direction."""
    for deeper, group in groupby(run, lambda each: each[0] > level):
        if deeper:
            span = SubElement(parent, "span", dir="ltr" if level % 2 else "rtl")
            _nest(span, list(group), level + 1)
        else:
            _append(parent, [character for _, character in group])


def _append(parent: Element, characters: list[_Character]) -> None:
    for tags, group in groupby(characters, lambda each: each.tags):
        home = parent
        for tag in tags:
            home = SubElement(home, tag)
        for character in group:
            if character.element is not None:
                character.element.tail = None
                home.append(character.element)
            elif len(home):
                home[-1].tail = (home[-1].tail or "") + character.text
            else:
                home.text = (home.text or "") + character.text


def pango_levels(bindings: Any, font_map: Any, text: str, rtl: bool) -> list[int]:
    """Return Pango's embedding level for each character, through WeasyPrint's `bindings`."""
    ffi, pango, release = bindings.ffi, bindings.pango, bindings.gobject.g_object_unref
    context = ffi.gc(pango.pango_font_map_create_context(font_map), release)
    base = pango.PANGO_DIRECTION_RTL if rtl else pango.PANGO_DIRECTION_LTR
    pango.pango_context_set_base_dir(context, base)
    layout = ffi.gc(pango.pango_layout_new(context), release)
    pango.pango_layout_set_auto_dir(layout, False)
    pango.pango_layout_set_text(layout, _SEPARATORS.sub(" ", text).encode(), -1)
    runs, run = [], pango.pango_layout_get_line_readonly(layout, 0).runs
    while run != ffi.NULL:
        item, run = run.data.item, run.next
        # The bindings read the level together with the three bytes that follow it.
        runs.append((item.offset, item.num_chars, item.analysis.level & 0xFF))
    return [level for _, length, level in sorted(runs) for _ in range(length)]
