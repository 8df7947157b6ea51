"""Describes a form field and sets its value in lines, without loading the PDF library."""

from typing import NamedTuple

from playaid.typography.fonts import can_be_typed, typing_font
from playaid.typography.measures import SMALLEST

INSET = 2  # pt, as viewers leave when a field is edited
LEADING = 1.2
MULTILINE, RADIO = 1 << 12, 1 << 15  # the flags of such fields in a PDF


class FormField(NamedTuple):
    """A place that can be filled in on screen, in pt from the page's bottom left corner."""

    # "tick", "choice", "lines", or how one line of text is aligned: "left", "centre" or "right"
    kind: str
    left: float
    bottom: float
    right: float
    top: float
    size: float = 10.0  # of its type
    value: str = ""  # any, for a ticked box or a chosen option
    label: str = ""
    unique: bool = False  # words that are nowhere else on the page
    feed: int = 0  # its key among its aid's feeds
    name: str = ""  # unique in its PDF
    option: str = ""  # The options of one choice follow one another, and share a label.
    rules: int = 0  # how many writing lines a field of several lines has

    @property
    def area(self) -> tuple[float, float]:
        """Return its width and height."""
        return round(self.right - self.left, 1), round(self.top - self.bottom, 1)


class Setting(NamedTuple):
    """Holds a field's value as it is drawn."""

    size: float
    lines: list[str]
    fits: bool


def ems(text: str) -> float:
    """Return the width of text in the fields' typeface."""
    font = typing_font()
    return sum(font.widths[font.glyphs[letter]] for letter in text) / 1000


def holds(field: FormField) -> bool:
    """Return whether the field can show all of its value."""
    lines = field.value.split("\n") if field.kind == "lines" else [field.value]
    return all(map(can_be_typed, lines)) and setting(field).fits


def setting(field: FormField) -> Setting:
    """Return the field's value in the largest type, up to its own size, in which it fits."""
    width, height = field.area
    if field.kind != "lines":
        fits = (width - INSET) / ems(field.value) if field.value else field.size
        size = round(min(field.size, max(SMALLEST, fits)), 1)
        return Setting(size, [field.value], fits >= min(field.size, SMALLEST))
    size = field.size
    while True:
        room = (width - 2 * INSET) / size
        lines = [line for typed in field.value.split("\n") for line in _wrapped(typed, room)]
        is_whole = len(lines) * size * LEADING <= height and max(map(ems, lines)) <= room
        if is_whole or size <= SMALLEST:
            return Setting(size, lines, is_whole)
        size = max(SMALLEST, size - 0.5)


def _wrapped(text: str, width: float) -> list[str]:
    """Break text into lines of at most `width` ems. A wider word has a line to itself."""
    lines = [""]
    for word in text.split():
        if lines[-1] and ems(f"{lines[-1]} {word}") > width:
            lines.append(word)
        else:
            lines[-1] = f"{lines[-1]} {word}".lstrip()
    return lines
