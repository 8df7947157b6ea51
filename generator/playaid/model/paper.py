"""The paper sizes. The pack format, the commands' choices and the advice all come from this table.

The command line imports this module for `--help`, so it must import nothing slow.
"""

from typing import NamedTuple


class PaperSize(NamedTuple):
    """A paper's name in messages, and its width and height in mm when upright."""

    name: str
    size: tuple[float, float]
    folded: tuple[float, float] | None = None  # of a booklet's pages, if it can make one


PAPERS = {
    "a4": PaperSize("A4", (210, 297), (148, 210)),
    "letter": PaperSize("Letter", (215.9, 279.4), (139.7, 215.9)),
    "a5": PaperSize("A5", (148, 210)),
}
DEFAULT_PAPER = "a4"
