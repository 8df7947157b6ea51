"""Describes a form field without loading the PDF library."""

from typing import NamedTuple


class FormField(NamedTuple):
    """A place that can be filled in on screen, in pt from the page's bottom left corner."""

    kind: str  # "tick", or how text is aligned: "left", "centre" or "right"
    left: float
    bottom: float
    right: float
    top: float
    size: float = 10.0  # of its type
    value: str = ""  # any, for a ticked box
    label: str = ""
    unique: bool = False  # words that are nowhere else on the page
    feed: int = 0  # its key among its aid's feeds
    name: str = ""  # unique in its PDF
