"""The paper sizes. The pack format, the commands' choices and the advice all come from here.

The command line imports this module for `--help`, so it must import nothing slow.
"""

from typing import NamedTuple

from playaid.model.units import UNITS, lengths_in_mm

_SHORTEST, _LONGEST = 70, 1200  # mm, of a side of any paper
_NARROWEST_BOOKLET = 120  # mm, of its pages


class PaperSize(NamedTuple):
    """A paper's name in messages, and its width and height in mm when upright."""

    name: str
    size: tuple[float, float]
    wide: bool = False  # Its size was typed with the long side first, so sheets are landscape.

    @property
    def folded(self) -> tuple[float, float] | None:
        """Return the size of a booklet's pages, or None if this paper cannot make one."""
        width, height = self.size
        # The A sizes are rounded down to whole millimetres.
        half = height // 2 if self.name.startswith("A") else height / 2
        return (half, width) if _NARROWEST_BOOKLET <= half < width else None


PAPERS = {
    "a4": PaperSize("A4", (210, 297)),
    "letter": PaperSize("Letter", (215.9, 279.4)),
    "a3": PaperSize("A3", (297, 420)),
    "a5": PaperSize("A5", (148, 210)),
    "a6": PaperSize("A6", (105, 148)),
    "legal": PaperSize("Legal", (215.9, 355.6)),
    "tabloid": PaperSize("Tabloid", (279.4, 431.8)),
}
DEFAULT_PAPER = "a4"
PAPER_CHOICES = f"{', '.join(PAPERS)}, or a size such as 210x280mm or 6x9in"


def paper_name(typed: object) -> str:
    """Return a paper's name or size in its usual spelling. Raise a ValueError if it is neither."""
    name = "".join(str(typed).lower().split())
    if name in PAPERS:
        return name
    lengths = lengths_in_mm(name)
    if len(lengths) != 2 or not name.endswith(tuple(UNITS)):
        from playaid.mends import Advice, Message, UseName
        from playaid.messages import shown, suggestion

        near = suggestion(str(typed), PAPERS)
        mend = near if isinstance(near, UseName) else Advice(f"choose from {PAPER_CHOICES}")
        raise ValueError(Message(f"{shown(typed)} is not a paper", mend))
    if min(lengths) < _SHORTEST or max(lengths) > _LONGEST:
        raise ValueError(f"a paper's sides must be from {_SHORTEST} to {_LONGEST} mm")
    return name


def paper_size(name: str) -> PaperSize:
    """Return the paper of a name that `paper_name` has passed."""
    if name in PAPERS:
        return PAPERS[name]
    width, height = lengths_in_mm(name)
    return PaperSize(f"{name} paper", (min(width, height), max(width, height)), width > height)
