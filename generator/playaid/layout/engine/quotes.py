"""Turns straight quotes into a language's typographic ones, just before a page is laid out.

It works on the parsed HTML, where a quotation can be followed through emphasis, and where code and
the values of form fields can be left as typed. Inch and foot marks stay straight.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from playaid.model.text.language import Language

_INLINE = {"b", "i", "em", "strong", "s", "span", "code", "br", "img", "sup", "sub", "tspan"}
_AS_TYPED = {"code", "pre", "style"}
_PART_OF_A_WORD = {"", "die", "together", "icon"}  # Spans of other classes stand apart.
_QUOTE = re.compile("[\"']")
_OPENS = re.compile(r"""(?:^|(?<=[\s(\[{/–—¿¡“„«‘]))["']+(?=[^\s"')\],;:!?])(?!\.(?!\.))""")
_SHORTENED = re.compile(r"'(?:\d\ds\b|n'?(?!\w)|(?:em|tis|twas|til)\b)", re.IGNORECASE)
_APOSTROPHE = "’"


class _Slot(NamedTuple):
    """Is a text in the tree. One with no element is only there to be read."""

    text: str
    element: Element | None = None
    attribute: str = ""


def set_quotes(root: Element, language: Language) -> None:
    """Replace the straight quotes in all the tree's text."""
    marks = {
        '"': language.say("double_quotes", text="\n"),
        "'": language.say("single_quotes", text="\n"),
    }
    pairs = {sign: both.partition("\n")[::2] for sign, both in marks.items()}
    paragraph: list[_Slot] = []
    for slot in _slots(root):
        if slot:
            paragraph.append(slot)
            continue
        changes, start = _changes("".join(each.text for each in paragraph), pairs), 0
        for text, element, attribute in paragraph if changes else ():
            if element is not None:
                letters = (changes.get(at, letter) for at, letter in enumerate(text, start))
                setattr(element, attribute, "".join(letters))
            start += len(text)
        paragraph = []


def _slots(element: Element) -> Iterator[_Slot | None]:
    """Yield the element's texts in reading order, and None where a paragraph starts or ends."""
    tag, classes = str(element.tag).rpartition("}")[2], element.get("class", "")
    apart = tag == "br" or (tag == "span" and classes not in _PART_OF_A_WORD)
    edge = [_Slot(" ")] * apart if tag in _INLINE else [None]
    yield from edge
    if tag in _AS_TYPED or tag == "img" or "typed" in classes.split():
        yield _Slot("x")
    else:
        yield _Slot(element.text or "", element, "text")
        for child in element:
            yield from _slots(child)
            yield _Slot(child.tail or "", child, "tail")
    yield from edge


def _changes(text: str, pairs: dict[str, tuple[str, str]]) -> dict[int, str]:
    """Return what each straight quote of a paragraph prints as, by its index, if that differs."""
    if not (places := [found.start() for found in _QUOTE.finditer(text)]):
        return {}
    opening = {at for found in _OPENS.finditer(text) for at in range(*found.span())}
    changes: dict[int, str] = {}
    for sign, (opens, closes) in pairs.items():
        own = [at for at in places if text[at] == sign]
        if sign == "'":
            changes |= {at: _APOSTROPHE for at in own if not _is_a_measure(text, at)}
            own = [at for at in own if not _is_an_apostrophe(text, at, at in opening)]
        for start, ends in _quotations(own, opening):
            # A mark after a number is a measure, unless nothing else closes the quotation.
            after_words = [at for at in ends if not text[at - 1].isnumeric()]
            if start is None:
                changes |= {at: closes for at in ends if sign == '"' and text[at - 1] in ".,!?…"}
            elif ends:
                changes |= {start: opens, (after_words or ends)[0]: closes}
            elif sign == '"':
                changes[start] = opens
    return changes


def _quotations(places: list[int], opening: set[int]) -> list[tuple[int | None, list[int]]]:
    """Return each opening quote with the marks that follow it. The first has no opening."""
    found: list[tuple[int | None, list[int]]] = [(None, [])]
    for at in places:
        if at in opening:
            found.append((at, []))
        elif at:
            found[-1][1].append(at)
    return found


def _is_a_measure(text: str, at: int) -> bool:
    return text[at - 1 : at].isnumeric() and not text[at + 1 : at + 2].isalpha()


def _is_an_apostrophe(text: str, at: int, opens: bool) -> bool:
    if opens:
        return bool(_SHORTENED.match(text, at))
    return text[at + 1 : at + 2].isalnum()
