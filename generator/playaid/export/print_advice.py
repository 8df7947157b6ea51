"""How to print a finished pack, in a few short sentences."""

from playaid.compose.document import Settings
from playaid.export.paging import Side
from playaid.export.planned_part import PageNumbers, PlannedPart
from playaid.model.paper import PAPERS
from playaid.pdf.imposition import DUPLEX

_SIDES = {
    "one": "on one side",
    "fold": "on one side",
    "long-edge": "on both sides, flipping on the long edge",
    "short-edge": "on both sides, flipping on the short edge",
}


def how_to_print(settings: Settings, sides: list[Side], before: int) -> list[str]:
    """The printer's settings and the pages to cut. `before` is the cover's number of pages."""
    paper = PAPERS[settings.paper].name
    advice = [f"Print on {paper} at 100% (actual size, not fit to page), {_SIDES[settings.sides]}."]
    by_class: dict[type[PlannedPart], PageNumbers] = {}
    for number, side in enumerate(sides, before + 1):
        if side.part:
            numbers = by_class.setdefault(type(side.part), PageNumbers([], [], []))
            numbers.pages.append(number)
            numbers.backs.extend([number] * side.back)
            numbers.cut.extend([number] * side.part.cut)
    advice += [line for cls, numbers in by_class.items() for line in cls.advice(numbers, settings)]
    if any(settings.offset) and settings.sides not in DUPLEX:
        advice.append("The `offset` moves backs only with `sides: long-edge` or `short-edge`.")
    if settings.sides in DUPLEX and any(side.part is None for side in sides):
        advice.append("Print the blank pages too: they give cards and handouts their own leaves.")
    return advice
