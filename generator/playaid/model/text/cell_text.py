"""The text of a spreadsheet's cell, and numbers that their sheet shows in a format."""

import re
from collections.abc import Sequence

from playaid.model.text.inline import clean, plain
from playaid.positions import Place, Text, place_of

# Text pasted from the web is full of spaces that never break. Within a number they are meant.
_ODD_SPACE = re.compile(r"\t|(?<!\d)\xa0|\xa0(?!\d)")
JOINS_LEFT, JOINS_ABOVE = "<", "^"  # A cell of only this sign is merged with that neighbour.
_RATIO = re.compile(r"0?(\d+):0?([1-9]|1[0-2])(?::00)?(?: ?[AP]M)?")
_TIME = re.compile(r"\d+:\d\d(?::00)?(?: ?[AP]M)?")


class StyledCell(Text):
    """A cell that its file may set in bold, italic or raised type. Only a chart prints that."""

    __slots__ = ("styled",)
    styled: str  # page text


class FormattedNumber(StyledCell):
    """A workbook's number: its whole value as the text, and how the sheet shows it."""

    __slots__ = ("display",)
    display: str


class JoinedLeft(Text):
    """A cell that is merged with the one to its left. It is empty, unless a table has filled it."""

    __slots__ = ()


class JoinedAbove(Text):
    """A cell that is merged with the one above it, and repeats its text."""

    __slots__ = ()


class JoinedNumber(FormattedNumber, JoinedAbove):
    """A workbook's number that is merged with the cell above it."""

    __slots__ = ()


class JoinedRolls(Text):
    """The rolls of neighbouring rows that have the same results, as one range."""

    __slots__ = ("each",)
    each: list[str]


def joined_rolls(span: str, before: Text, added: str) -> JoinedRolls:
    """Return the key `span`, which remembers that its rows were `before` and then `added`."""
    key = JoinedRolls(span, before.place)
    key.each = [*rolls_as_typed(before), added]
    return key


def rolls_as_typed(key: str) -> list[str]:
    """Return the key of each row that was typed for this one."""
    return key.each if isinstance(key, JoinedRolls) else [key]


def repeated_below(text: Text, place: Place) -> Text:
    """Return the copy of a merged cell for one of its lower rows."""
    if not isinstance(text, FormattedNumber):
        return JoinedAbove(text, place)
    number = JoinedNumber(text, place)
    number.display, number.styled = text.display, text.styled
    return number


def join_sign(text: str) -> str:
    """Return `<` or `^` for a cell that is merged with a neighbour, however its file says so."""
    if isinstance(text, JoinedLeft | JoinedAbove):
        return JOINS_LEFT if isinstance(text, JoinedLeft) else JOINS_ABOVE
    return text if text in (JOINS_LEFT, JOINS_ABOVE) else ""


def with_ratios(heads: Sequence[str]) -> list[str]:
    """Return a row of heads with `3:02` as the odds `3:2`, which a spreadsheet took for a time.

    Nothing changes if any of them could only be a time, such as `6:00` or `7:30`.
    """
    times = [head for head in heads if _TIME.fullmatch(head)]
    if not all(map(_RATIO.fullmatch, times)):
        return list(heads)
    return [Text(_RATIO.sub(r"\1:\2", h), place_of(h)) if h in times else h for h in heads]


def formatted_number(value: str, display: str, place: Place) -> FormattedNumber:
    """Return a cell that holds `value` and is shown as `display`."""
    text = FormattedNumber(value, place)
    text.display = text.styled = display
    return text


def styled_cell(text: Text, page: str) -> Text:
    """Return the cell, which remembers `page` as its text with its file's emphasis."""
    if plain(page) == page:
        return text
    styled = text if isinstance(text, StyledCell) else StyledCell(text, text.place)
    styled.styled = page
    return styled


def as_styled(text: str) -> str:
    """Return a cell's page text as its file shows it."""
    return text.styled if isinstance(text, StyledCell) else text


def as_displayed(text: str) -> str:
    """Return a cell's text as its sheet shows it, such as `$4.50` in place of `4.5`."""
    return cell(text.display, text.place) if isinstance(text, FormattedNumber) else text


def cell(text: str, place: Place) -> Text:
    """Return a cell's text without outer spaces or invisible characters."""
    is_plain = text.isascii() and text.isprintable()
    return Text(text.strip() if is_plain else _ODD_SPACE.sub(" ", clean(text)).strip(), place)
