"""Fits a line to the margin of a sheet of cards, where it cannot wrap."""

from generator.printing.metrics import SMALLEST, extent


def margin_line(name: str, notes: list[str], width: float) -> str:
    """The name gives way to the notes, which are the seed, the credit or the legend."""
    shorter = (name[:length].rstrip() + "…" for length in range(len(name) - 1, 0, -1))
    for head in (name, *shorter, ""):
        line = " · ".join(filter(None, [head, *notes]))
        if fits(line, width):
            break
    return line


def fits(line: str, width: float) -> bool:
    return extent(line, SMALLEST).most <= width
