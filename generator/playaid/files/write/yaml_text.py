"""Writes values as the YAML that a person would type. All YAML that playaid saves is made here.

Text is written so that our reader gives back the same text: `7` and `true` stay bare, and are read
as a number and a flag, unless they are a `Text` that is `quoted`. A library's emitter would quote
by its own types, and would not let each kind of file choose what goes on one line.
"""

import json
import re
import textwrap
from collections.abc import Callable, Iterator, Mapping

import yaml

from playaid.model.values import fold, to_value
from playaid.positions import Text, place_of, with_null_words

Keys = tuple[str | int, ...]  # the keys and indexes that lead to a value
OneLineRule = Callable[[Keys, object], bool]  # whether a list or mapping is written in brackets

_PLAIN = re.compile(r"(?:\w|[$(+]|-\w|\.\.?/)(?:[^\s:#]| (?=\S)|:(?=\S))*")
_SPECIAL_IN_BRACKETS = re.compile(r"[,:?\[\]{}]")
_RESOLVER = yaml.resolver.Resolver()
_LONGEST_KEY = 200  # YAML wants a `?` before a long key
_LONGEST_SHORT = 70  # letters
_PAGE_WIDTH = 110  # letters on a line of a pack


class Commented(Text):
    """A key with the lines of comment that stand above it, each from its `#`."""

    __slots__ = ("comments",)
    comments: list[str]


def commented(key: str, comments: list[str]) -> Commented:
    """Return `key` marked so that these lines of comment are written above it."""
    marked = Commented(key, place_of(key))
    marked.comments = comments
    return marked


def one_line(value: object) -> str:
    """Return `value` as YAML on one line, which may stand within brackets."""
    if isinstance(value, dict):
        return "{" + ", ".join(one_line_entry(*entry) for entry in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(one_line, value)) + "]"
    return _scalar(value, in_brackets=True)


def one_line_entry(key: str, value: object) -> str:
    """Return `key: value` on one line, which may stand within braces."""
    name = _key(key, in_brackets=True)
    return f"{'? ' if len(name) > _LONGEST_KEY else ''}{name}: {one_line(value)}"


def block(value: object, on_one_line: OneLineRule, literal: bool = False) -> str:
    """Return a list or mapping as indented lines of YAML, with no line end after the last.

    The rule `on_one_line` picks the lists and mappings within it that go in brackets. With
    `literal`, text of several lines is written on lines of its own, after `|-`.
    """
    return "\n".join(_lines(value, (), on_one_line, literal))


def always(keys: Keys, value: object) -> bool:
    """Put every list and mapping on one line."""
    return True


def if_short(keys: Keys, value: object) -> bool:
    """Put a list or mapping on one line if it is short and holds no other."""
    parts = [*value, *value.values()] if isinstance(value, dict) else value
    if not isinstance(parts, list | tuple) or any(map(_is_collection, parts)):
        return False
    return sum(len(str(part)) + 2 for part in parts) <= _LONGEST_SHORT


def as_in_packs(keys: Keys, value: object) -> bool:
    """Follow the manual's packs: a line for each row, and plain lists and counts in brackets."""
    if isinstance(keys[-1], int):
        return True
    if isinstance(value, dict):
        return all(key.isdecimal() for key in value)
    return isinstance(value, list) and not any(isinstance(item, dict) for item in value)


def table_file_text(tables: Mapping[str, Mapping[str, object]]) -> str:
    """Return the text of a table file, with a line for each row and a gap between the tables."""

    def is_within_rows(keys: Keys, value: object) -> bool:
        return len(keys) > 2 or (len(keys) == 2 and not _holds_rows(str(keys[1])))

    texts = []
    for name, table in tables.items():
        typed = {k: _rows_as_typed(part) if _holds_rows(k) else part for k, part in table.items()}
        texts.append(_indented(block({name: typed}, is_within_rows)))
    return "tables:\n" + "\n\n".join(texts) + "\n"


def pack_text(pack: Mapping[str, object]) -> str:
    """Return a whole pack as a person would lay it out, with a gap between its aids.

    What fits on a line is written on one, and long text is folded.
    """

    def fits(keys: Keys, value: object) -> bool:
        is_bare = not isinstance(value, dict) or not any(isinstance(k, Commented) for k in value)
        line = f"{'  ' * len(keys)}{keys[-1]}: {one_line(value)}"
        return keys != ("aids",) and is_bare and len(line) <= _PAGE_WIDTH and "\\n" not in line

    text = ""
    for key, part in pack.items():
        entries = [{key: part}]
        if key == "aids" and isinstance(part, dict):
            entries = [{key: dict([aid])} for aid in part.items()]
        first, *others = ("\n".join(_lines(one, (), fits, True, _PAGE_WIDTH)) for one in entries)
        is_section = bool(text) and (isinstance(key, Commented) or key == "aids")
        aids = (other.partition("aids:\n")[2] for other in others)
        text += "\n" * is_section + "\n\n".join([first, *aids]) + "\n"
    return text


def keeping_types(value: object) -> object:
    """Return `value` with any text that looks like a number or a flag marked to be quoted."""
    if isinstance(value, dict):
        return {key: keeping_types(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [keeping_types(part) for part in value]
    is_mistakable = isinstance(value, str) and not isinstance(to_value(value), str)
    return Text(str(value), quoted=True) if is_mistakable else value


def _holds_rows(key: str) -> bool:
    return fold(key) in ("rows", "weights", "bag")


def _rows_as_typed(rows: object) -> object:
    """Return a table's rows with each `null` as the word that was typed, which is what prints."""
    rows = with_null_words(rows)
    if isinstance(rows, dict):
        return {key: with_null_words(row) for key, row in rows.items()}
    return list(map(with_null_words, rows)) if isinstance(rows, list) else rows


def _is_collection(value: object) -> bool:
    return isinstance(value, dict | list | tuple)


def _lines(
    value: object, keys: Keys, on_one_line: OneLineRule, literal: bool, width: int = 0
) -> Iterator[str]:
    """Yield the entries of a list or mapping. With a `width`, longer text is folded to it."""
    assert isinstance(value, dict | list | tuple)
    is_mapping = isinstance(value, dict)
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        start = _start_of_entry(key) if is_mapping else "-"
        room = width - 2 * len(keys) - 2
        yield from key.comments if isinstance(key, Commented) else ()
        if _is_collection(part) and part and not on_one_line((*keys, key), part):
            below = _indented("\n".join(_lines(part, (*keys, key), on_one_line, literal, width)))
            yield f"{start}\n{below}" if is_mapping else start + below[1:]
        elif _is_collection(part):
            yield f"{start} {one_line(part)}"
        elif literal and _suits_literal(part):
            yield f"{start} |-\n{_indented(str(part))}"
        elif width and _suits_folding(part, room - len(start)):
            folded = textwrap.fill(str(part), room, break_long_words=False, break_on_hyphens=False)
            yield f"{start} >-\n{_indented(folded)}"
        else:
            yield f"{start} {_scalar(part)}"


def _start_of_entry(key: object) -> str:
    name = _key(key)
    return f"? {name}\n:" if len(name) > _LONGEST_KEY else f"{name}:"


def _indented(text: str) -> str:
    return "\n".join(line and f"  {line}" for line in text.split("\n"))


def _suits_literal(value: object) -> bool:
    if not isinstance(value, str) or "\n" not in value:
        return False
    return value == value.strip() and value.replace("\n", "").isprintable()


def _suits_folding(value: object, room: int) -> bool:
    """Whether `value` is text that needs more `room`, and that folding would give back whole."""
    if not isinstance(value, str) or len(value) <= room:
        return False
    return value.isprintable() and value == " ".join(value.split())


def _key(key: object, in_brackets: bool = False) -> str:
    """Return a key, with quotes only where it needs them: those of a JSON file are not kept."""
    is_word = isinstance(key, str) and isinstance(to_value(Text(key)), str)
    return _scalar(Text(str(key)) if is_word else key, in_brackets)


def _scalar(value: object, in_brackets: bool = False) -> str:
    """Return a single value, in quotes wherever any reader of YAML would take it for another."""
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    if not isinstance(value, str) or not isinstance(to_value(value), str):
        return str(value)
    was_quoted = isinstance(value, Text) and value.quoted
    return value if not was_quoted and _can_be_plain(value, in_brackets) else _quoted(value)


def _can_be_plain(text: str, in_brackets: bool) -> bool:
    # Our reader takes an open bracket before a comma for text that the comma has cut short.
    is_balanced = text.count("(") == text.count(")") and text.rfind("(") <= text.rfind(")")
    if not (is_balanced and text.isprintable() and _PLAIN.fullmatch(text)):
        return False
    if in_brackets and _SPECIAL_IN_BRACKETS.search(text):
        return False
    tag = _RESOLVER.resolve(yaml.ScalarNode, str(text), (True, False))  # type: ignore[no-untyped-call]
    return bool(tag == _RESOLVER.DEFAULT_SCALAR_TAG)


def _quoted(text: str) -> str:
    """Return `text` in double quotes, with escapes for what YAML or our reader would change."""
    quoted = json.dumps(text, ensure_ascii=False)
    unsafe = "[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]|(?<=:)\xa0|(?<=: )\xa0"
    return re.sub(unsafe, lambda found: f"\\u{ord(found[0]):04x}", quoted)
