"""The text of a spreadsheet's cell, and numbers that their sheet shows in a format."""

import re

from playaid.model.text.inline import clean
from playaid.positions import Place, Text

# Text pasted from the web is full of spaces that never break. Within a number they are meant.
_ODD_SPACE = re.compile(r"\t|(?<!\d)\xa0|\xa0(?!\d)")


class FormattedNumber(Text):
    """A workbook's number: its whole value as the text, and how the sheet shows it."""

    __slots__ = ("display",)
    display: str


def formatted_number(value: str, display: str, place: Place) -> FormattedNumber:
    """Return a cell that holds `value` and is shown as `display`."""
    text = FormattedNumber(value, place)
    text.display = display
    return text


def as_displayed(text: str) -> str:
    """Return a cell's text as its sheet shows it, such as `$4.50` in place of `4.5`."""
    return cell(text.display, text.place) if isinstance(text, FormattedNumber) else text


def cell(text: str, place: Place) -> Text:
    """Return a cell's text without outer spaces or invisible characters."""
    is_plain = text.isascii() and text.isprintable()
    return Text(text.strip() if is_plain else _ODD_SPACE.sub(" ", clean(text)).strip(), place)
