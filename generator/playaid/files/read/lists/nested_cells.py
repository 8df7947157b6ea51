"""Turns the lists and records inside a row of JSON or YAML into paragraphs for a card."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from playaid.model.text.inline import clean
from playaid.model.values import find_name, fold

ID_COLUMNS = ("id", "index", "key", "slug")
PROSE_COLUMNS = ("text", "desc", "description", "effect", "entries")
_LINK = re.compile(r"(https?://|www\.)\S+|(/[a-z][\w.-]*)(/[\w.%-]+)+/?")
_SENTENCE_ENDS = '.!?"”'
_WORD = re.compile(r"[^\W\d_]+|\d+")
_HTML = re.compile(r"\s*<p>.*</p>\s*", re.DOTALL)
_TAG = re.compile(r"</?[a-z][^<>]*+>")
_BREAK = re.compile(r"</(?:p|li)>|<br ?/?>")
_LEAD_IN = re.compile(r"\s*<p>(?:<(?:em|i)>)?<(?:strong|b)>(.{1,100}?)</(?:strong|b)>")


class Paragraph(NamedTuple):
    """One paragraph of a card's text, made from a nested cell."""

    name: str  # what it starts with, such as `Bite.`; often empty
    text: str


def is_link(cell: object) -> bool:
    """Tell whether a cell is a web address, whole or starting from its site's root."""
    return isinstance(cell, str) and bool(_LINK.fullmatch(cell))


def is_slug(cell: object, name: object) -> bool:
    """Tell whether a cell only spells `name` again as an id, as `giant-rat` does."""
    if not isinstance(cell, str) or not isinstance(name, str):
        return False
    return "".join(_words(cell)) == "".join(_words(name))


def label(key: str) -> str:
    """Return a key as it prints, with spaces for underscores."""
    return key.replace("_", " ").strip() or key


def is_prose(text: str) -> bool:
    """Tell whether `text` reads as sentences, and not as a short value."""
    return "\n" in text or len(text) > 120 or (text.count(" ") > 5 and text[-1] in _SENTENCE_ENDS)


class Flattener:
    """Turns nested cells into paragraphs. It sees the whole list, to treat all cards alike."""

    def __init__(self, cells: Iterable[Any], least_seen: int = 3) -> None:
        """A plain field that repeats its prose is dropped only if `least_seen` records have it."""
        self.links: dict[str, None] = {}  # the fields that were passed over, in order
        self.repeats: dict[str, None] = {}
        self._redundant = _redundant_fields(cells, least_seen)

    def paragraphs(self, header: str, cell: Any) -> list[Paragraph]:
        """Return the paragraphs that a cell under `header` prints as."""
        if isinstance(cell, str):
            return list(_from_html(cell)) if _HTML.fullmatch(cell) else [Paragraph("", cell)]
        items = cell if isinstance(cell, list) else [cell]
        if any(_prose_key(item) for item in items):
            return [self._paragraph(item) for item in items if item]
        texts = cell.values() if isinstance(cell, dict) else []
        if any(isinstance(text, str) and is_prose(text) for text in texts):
            return [Paragraph(f"{label(k)}.", self._line(v)) for k, v in cell.items() if v]
        return [Paragraph("", self._line(cell, header))]

    def _paragraph(self, item: Any) -> Paragraph:
        """Return the paragraph for a record such as `{name: Bite, desc: ..., uses: 3}`."""
        if not (prose := _prose_key(item)):
            return Paragraph("", self._line(item))
        fields = self._printable(item)
        text = self._line(fields.pop(prose, None))
        name = self._line(fields.pop(_name_key(fields), None))
        for key in [key for key in fields if key in self._redundant and _repeats(item, key)]:
            self.repeats[key] = None
            del fields[key]
        if rest := self._labelled(fields):
            return Paragraph(name, f"({rest}). {text}")
        return Paragraph(name if name.endswith((".", ":")) or not name else f"{name}.", text)

    def _line(self, data: Any, under: str = "") -> str:
        """Return any value as one line. `under` is the key that holds it."""
        if isinstance(data, list):
            return _joined([self._line(item, under) for item in data])
        if not isinstance(data, dict):
            return data or ""
        fields = self._printable(data)
        name = self._line(fields.pop(_name_key(fields), None))
        value = self._line(fields.pop(find_name("value", fields) or "", None))
        nested = [inner for inner in fields.values() if isinstance(inner, dict)]
        if value and not name and len(nested) == 1 == len(fields) and _name_key(nested[0]):
            return f"{self._line(nested[0])} {value}"  # such as `Tracking 5`
        head, rest = f"{name} {value}".strip(), self._labelled(fields, under)
        return f"{head} ({rest})" if head and rest else head or rest

    def _labelled(self, fields: Mapping[str, Any], under: str = "") -> str:
        """Return fields as one line, each after its label.

        Under `damage`, the field `damage_dice` is labelled `dice`. The field `type` needs no label.
        """
        parts = []
        for key, inner in fields.items():
            if words := self._line(inner, key):
                name = label(key).removeprefix(f"{label(under)} ")
                colon = ":" * (not isinstance(inner, str) or name[-1:].isdigit())
                parts.append(words if fold(name) == "type" else f"{name}{colon} {words}")
        return _joined(parts)

    def _printable(self, record: Mapping[str, Any]) -> dict[str, Any]:
        """Return a record without its web addresses and ids, and remember those for a note."""
        fields = _without_links(record)
        self.links.update(dict.fromkeys(key for key in record if key not in fields))
        return fields


def _without_links(record: Mapping[str, Any]) -> dict[str, Any]:
    """Return a record without its web addresses, and without the ids that go with them."""
    name = record.get(_name_key(record))
    refers = name and any(map(is_link, record.values()))
    return {
        key: value
        for key, value in record.items()
        if not is_link(value) and not (fold(key) in ID_COLUMNS and (refers or is_slug(value, name)))
    }


def _joined(parts: list[str]) -> str:
    parts = [part for part in parts if part]
    if any(is_prose(part) and part[-1] in _SENTENCE_ENDS for part in parts):
        return "\n".join(parts)
    return ("; " if any(", " in part for part in parts) else ", ").join(parts)


def _name_key(record: Mapping[str, Any]) -> str:
    return next((key for key in record if fold(key) in ("name", "title")), "")


def _prose_key(item: Any) -> str:
    keys = item if isinstance(item, dict) else ()
    return next((key for key in keys if fold(key) in PROSE_COLUMNS and item[key]), "")


def _redundant_fields(cells: Iterable[Any], least_seen: int) -> set[str]:
    """Return the keys of the fields that mostly repeat what the prose beside them says."""
    seen, repeated, nested = Counter[str](), Counter[str](), set()
    for cell in cells:
        for item in cell if isinstance(cell, list) else [cell]:
            if prose := _prose_key(item):
                for key in item.keys() - {prose, _name_key(item)}:
                    seen[key] += 1
                    repeated[key] += _repeats(item, key)
                    if not isinstance(item[key], str):
                        nested.add(key)
    # A lone number may be in the prose by chance.
    often = {key for key, count in seen.items() if count >= least_seen or key in nested}
    return {key for key in often if repeated[key] * 3 >= seen[key] * 2}


def _repeats(record: Mapping[str, Any], key: str) -> bool:
    """Tell whether the field `key` only repeats what the record's prose says."""
    value = record[key]
    if isinstance(value, str) and value in record:  # it only points to another field
        return True
    prose = {word for leaf in _leaves(record[_prose_key(record)]) for word in _words(leaf)}
    # A field may abbreviate a word, give its singular, or hold 0 for nothing.
    prose |= {stem for w in prose if w.isalpha() for stem in (w[:3], w.removesuffix("s"))} | {"0"}
    # The first word says what the field is about.
    leaves = sorted(_leaves(value), key=str.isdigit)
    found = [prose.issuperset(_words(leaf)) for leaf in leaves]
    return all(found[:1]) or sum(found) * 2 > len(found)


def _leaves(data: Any) -> Iterator[str]:
    """Yield every text within nested data, except web addresses and ids."""
    if isinstance(data, str):
        yield data
    for inner in _without_links(data).values() if isinstance(data, dict) else ():
        yield from _leaves(inner)
    for inner in data if isinstance(data, list) else ():
        yield from _leaves(inner)


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def _from_html(markup: str) -> Iterator[Paragraph]:
    """Yield the paragraphs of a cell that is wholly `<p>` elements, as web sites export prose."""

    def plain(part: str) -> str:
        return " ".join(clean(html.unescape(_TAG.sub("", part))).split())

    for part in _BREAK.split(markup):
        lead_in = _LEAD_IN.match(part)
        name, text = (lead_in[1], part[lead_in.end() :]) if lead_in else ("", part)
        if plain(part):
            yield Paragraph(plain(name), plain(text))
