"""The functions that make page text."""

import math
import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

from playaid.mends import Message
from playaid.messages import shown, suggestion
from playaid.model.text import inline
from playaid.model.text.markup import made_from
from playaid.model.values import Record, Value, column_letters, fold
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.list_functions import counts
from playaid.rules.formulas.operations import joined, listed, member, number, percent, show, whole

_TIE = "\u00a0"  # keeps a count on the line of what it counts
_MOST_PLACES = 20
_LONGEST_LINE = 280  # mm
_LONGEST_METER = 12
_SLOT = re.compile(r"\{([^\W\d]\w*)\}")


def _join(items: Value, between: Value = ", ", last: Value = None) -> str:
    shown_items = [item for item in listed(items) if show(item)]
    if last is None or len(shown_items) < 2:
        return joined(map(show, shown_items), show(between))
    *others, final = shown_items
    return joined([joined(map(show, others), show(between)), show(final)], show(last))


def _plural(count: Value, one: Value, many: Value = None) -> str:
    word = show(one) if number(count) == 1 else show(many) or joined([show(one), "s"], "")
    return _counted(count, word)


def _counted(count: Value, thing: Value) -> str:
    return made_from(lambda words: f"{show(count)}{_TIE}{words}", show(thing))


def _tally(items: Value) -> str:
    return _join(tuple(_counted(row["count"], row["item"]) for row in counts(items)))


def _ordinal(n: Value) -> str:
    endings = {} if whole(n) % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{whole(n)}{endings.get(whole(n) % 10, 'th')}"


def _letter(n: Value) -> str:
    """Return the letter for a number from 1: A to Z, and then AA."""
    if whole(n) < 1:
        raise FormulaError(f"letters count from 1, so there is none for {n}")
    return column_letters(whole(n) - 1)


def _signed(n: Value) -> str:
    return ("+" if number(n) > 0 else "−" if n else "") + show(abs(n))


def decimal(n: Value, places: Value = 1) -> str:
    """Write a number to so many decimal places, rounded half up."""
    scale = 10 ** _places(places)
    rounded = Decimal(f"{math.floor(number(n) * scale + Fraction(1, 2))}e-{_places(places)}")
    return f"{rounded:.{_places(places)}f}"


def _places(places: Value) -> int:
    return _between(places, 0, _MOST_PLACES, "digits")


def _between(value: Value, low: int, high: int, what: str) -> int:
    if not low <= whole(value) <= high:
        raise FormulaError(f"this takes from {low} to {high} {what}, not {value}")
    return whole(value)


def _of_text(change: Callable[[str], str]) -> Callable[[Value], str]:
    """Return a function that applies `change` to a value's text, and leaves an empty one empty."""
    return lambda value: made_from(change, show(value)) if show(value) else ""


def _wrapped(code: str) -> Callable[[Value], str]:
    # The code is a toggle, so one inside would turn the emphasis off.
    return _of_text(lambda text: code + text.replace(code, "") + code)


def one_of(word: Value, known: tuple[str, ...]) -> str:
    if fold(show(word)) not in known:
        raise FormulaError(Message(f"{shown(show(word))} cannot be drawn", suggestion(word, known)))
    return fold(show(word))


def _die(*faces: Value) -> str:
    flat = [face for value in faces for face in (value if isinstance(value, tuple) else [value])]
    return "".join(inline.symbol("die", show(face)) for face in flat)


def _meter(filled: Value, length: Value = 5) -> str:
    cells = _between(length, 1, _LONGEST_METER, "cells")
    return inline.symbol("meter", f"{_between(filled, 0, cells, 'filled cells')}/{cells}")


def _recase(change: Callable[[str], str], first_only: bool = False) -> Callable[[Value], str]:
    return _of_text(lambda text: inline.with_words_changed(text, change, first_only))


def _fill(value: Value, names: Value) -> Value:
    """Put the fields of `names` into the `{name}` slots of a text, or of every text within."""
    if isinstance(value, Record):
        return Record((key, _fill(part, names)) for key, part in value.items())
    if isinstance(value, tuple):
        return tuple(_fill(part, names) for part in value)

    def words(slot: re.Match[str]) -> str:
        text = show(member(names, slot[1]))
        return text[:1].upper() + text[1:] if slot[1][0].isupper() else text

    return _SLOT.sub(words, value) if isinstance(value, str) and "{" in value else value


TEXT_FUNCTIONS: dict[str, Callable[..., Value]] = {
    "badge": _of_text(lambda text: inline.symbol("badge", text)),
    "bold": _wrapped(inline.BOLD),
    "box": lambda style="plain": inline.symbol("box", one_of(style, inline.BOX_STYLES)),
    "capital": _recase(lambda words: words[:1].upper() + words[1:], first_only=True),
    "decimal": decimal,
    "die": _die,
    "fill": _fill,
    "fraction": lambda n: str(Fraction(number(n))),
    "italic": _wrapped(inline.ITALIC),
    "join": _join,
    "letter": _letter,
    "line": lambda mm=20: inline.symbol("line", _between(mm, 1, _LONGEST_LINE, "mm")),
    "meter": _meter,
    "words": lambda text: tuple(show(text).split()),
    "lower": _recase(str.lower),
    "ordinal": _ordinal,
    "pad": lambda n, digits=2: f"{whole(n):0{_places(digits)}}",
    "percent": lambda n, places=0: percent(number(n), _places(places)),
    "plural": _plural,
    "quiet": _of_text(lambda text: inline.symbol("quiet", text)),
    "signed": _signed,
    "suit": lambda name: inline.symbol("suit", one_of(name, inline.SUITS)),
    "tally": _tally,
    "to_text": show,
    "upper": _recase(str.upper),
}
