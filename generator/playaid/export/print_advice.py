"""How to print a finished pack, in a few short sentences."""

from playaid.compose.document import Settings
from playaid.export.paging import Side
from playaid.model.paper import PAPERS
from playaid.model.ranges import named_pages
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
    cards, counters = [], []
    for number, side in enumerate(sides, before + 1):
        if side.part and side.part.imposition:
            cards.append(number)
        elif side.part and side.part.cut:
            counters.append(number)
    if cards:
        advice.append(f"Cut the cards on {named_pages(cards)} along the crop marks.")
    backs = [number for number, side in enumerate(sides, before + 1) if side.back]
    if backs and settings.sides == "one":
        advice.append(
            f"The cards' backs are on {named_pages(backs)}, in the same order: sleeve or glue "
            "each behind its front, or set `sides: long-edge` to print it there."
        )
    if cards and settings.sides == "fold":
        advice.append("Fold each card on its dashed line, print outwards, and glue it.")
    if counters:
        advice.append(f"Cut out the counters on {named_pages(counters)}.")
    if any(settings.offset) and settings.sides not in DUPLEX:
        advice.append("The `offset` moves backs only with `sides: long-edge` or `short-edge`.")
    if settings.sides in DUPLEX and any(side.part is None for side in sides):
        advice.append("Print the blank pages too: they give cards and handouts their own leaves.")
    return advice
