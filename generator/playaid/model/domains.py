"""The values that a declared input allows, and typed text turned into one of them."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from playaid.errors import fault
from playaid.loaders.grids.cell_grid import as_displayed
from playaid.messages import shown, suggestion
from playaid.model.game import Game
from playaid.model.inputs import Input
from playaid.model.ranges import OPEN, RollRange, parse_spans
from playaid.model.values import Value, find_name, fold, to_value

BLANKS = ("", "-", "–", "—")
_VALUE = re.compile(r"\$\(values\.(\w+)\)")
_NUMBER = re.compile(r"([+\-]?[0-9]{1,15})(?:[.,]00?)?(?: ?%)?")
_FLAGS = dict.fromkeys(["true", "yes", "y", "on", "x", "1"], True)
_FLAGS |= dict.fromkeys(["false", "no", "n", "off", "0"], False)
_TYPE_WORDS = {
    "flag": "true or false",
    "cards": "rows or a file",
    "table": "a table's name",
    "number": "a whole number",
    "long-text": "text",
    "image": "a picture's path",
    "any": "anything",
}


def span_of(declared: Input, game: Game) -> RollRange:
    text = _VALUE.sub(lambda found: str(game.values.need(found[1], declared)), declared.range)
    spans = parse_spans(text) or []
    if len(spans) != 1 or spans[0].low > spans[0].high:
        raise fault(declared, f"{shown(declared.range)} is not a range; write it like 1-12")
    return spans[0]


def choices_of(declared: Input, game: Game) -> list[str]:
    """The names to choose from; none for other kinds of input."""
    if declared.keys_of:
        return [row.key for row in game.tables.need(declared.keys_of).rows]
    return list(game.tables if declared.type == "table" else declared.choices or [])


def domain_of(declared: Input, game: Game) -> Sequence[Value] | None:
    """Every allowed value, or None if they cannot be listed."""
    if declared.range:
        low, high = span_of(declared, game)
        return None if OPEN in (-low, high) else range(low, high + 1)
    if declared.type == "flag":
        return [False, True]
    return [to_value(choice) for choice in choices_of(declared, game)] or None


def describe(declared: Input, game: Game) -> str:
    return _describe_one(declared, game) + (", or a list of such" if declared.many else "")


def _describe_one(declared: Input, game: Game) -> str:
    if declared.range:
        return str(span_of(declared, game))
    if declared.columns:
        return "rows or a file of " + ", ".join(declared.columns)
    if declared.choices or declared.keys_of:
        return ", ".join(choices_of(declared, game))
    if declared.aid:
        return f"the id of a {declared.aid} in the pack"
    return _TYPE_WORDS.get(declared.type, declared.type)


def read_scalar(name: str, declared: Input, text: Value, game: Game, where: object) -> Value:
    if declared.takes_anything:
        value = to_value(text)
        return as_displayed(value) if isinstance(value, str) else value
    if not isinstance(text, str):
        mend = "if it has a colon or brackets in it, put it in quotes"
        raise fault(where, f"`{name}` needs one value ({describe(declared, game)}); {mend}")
    if declared.range or declared.type == "number":
        return _number(name, declared, text, game, where)
    if declared.type == "flag":
        if (word := fold(whole_number(text) or text)) not in _FLAGS:
            raise fault(where, f"`{name}` needs true or false, not {shown(text)}")
        return _FLAGS[word]
    # In a game that was read only in part, the table may be among what was left out.
    if declared.choices or declared.keys_of or (declared.type == "table" and game.whole):
        choices = choices_of(declared, game)
        spellings = filter(None, [text, as_displayed(text), whole_number(text)])
        if (choice := next(filter(None, (find_name(s, choices) for s in spellings)), None)) is None:
            raise fault(where, f"unknown {name} {shown(text)}; {suggestion(text, choices)}")
        return to_value(choice)
    return as_displayed(text)


def whole_number(text: str) -> str | None:
    """The digits of `8`, `8.00` or `8%`."""
    found = _NUMBER.fullmatch(normalize("NFKC", text).strip().replace("−", "-"))
    return found[1] if found else None


def _number(name: str, declared: Input, text: str, game: Game, where: object) -> int:
    digits = whole_number(text)
    low, high = span_of(declared, game) if declared.range else (-OPEN, OPEN)
    if not digits or not low <= int(digits) <= high:
        allowed = f" from {low:,} to {high:,}" if high < OPEN else ""
        allowed = allowed or (f" of {low} or more" if low > -OPEN else "")
        raise fault(where, f"`{name}` needs a whole number{allowed}, not {shown(text)}")
    return int(digits)
