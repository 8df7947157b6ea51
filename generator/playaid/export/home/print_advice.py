"""Tells the user how to print a finished pack, in a few short sentences."""

from playaid.compose.document import Settings
from playaid.export.home.paging import Pagination
from playaid.export.plans.planned_part import PageNumbers, PlannedPart
from playaid.model.paper import paper_size
from playaid.model.rolls.ranges import named_pages
from playaid.model.text.language import ENGLISH, Language
from playaid.pdf.imposition import DUPLEX, PAGES_A_LEAF

_SIDES = {
    "one": "on one side",
    "fold": "on one side",
    "long-edge": "on both sides, flipping on the long edge",
    "short-edge": "on both sides, flipping on the short edge",
}


def printer_settings(settings: Settings, all_two_sided: bool = False) -> str:
    """Return the sentence that says which paper, scale and sides to print on."""
    paper = paper_size(settings.paper).name
    by_leaf = all_two_sided and settings.sides not in DUPLEX
    sides = "on both sides" if by_leaf else _SIDES[settings.sides]
    return f"Print on {paper} at 100% (actual size, not fit to page), {sides}."


def how_to_print(settings: Settings, pages: Pagination) -> list[str]:
    """Return the printer's settings, and what to do with the pages to cut or fold."""
    all_two_sided = not pages.before and all(s.part and s.part.two_sided for s in pages.sides)
    advice = [printer_settings(settings, all_two_sided)]
    if pages.bound:
        advice += _booklet_advice(settings, pages)
    elif settings.booklet:
        advice.append("There is no booklet, as all of this is to be cut up or handed over.")
    by_class: dict[type[PlannedPart], PageNumbers] = {}
    # A print dialog counts the PDF's pages, and each of those holds two of a booklet's.
    for number, side in ((n - pages.bound // 2, side) for n, side in pages.numbered()):
        if side.part and not side.part.bound:
            numbers = by_class.setdefault(type(side.part), PageNumbers([], [], []))
            numbers.pages.append(number)
            numbers.backs.extend([number] * side.back)
            numbers.cut.extend([number] * side.part.cut)
    advice += [line for cls, numbers in by_class.items() for line in cls.advice(numbers, settings)]
    backs = (n for n, side in pages.numbered() if side.part and side.part.two_sided and side.nth)
    if settings.sides not in DUPLEX:
        advice += [f"Print page {back} on the back of page {back - 1}." for back in backs]
    if any(settings.offset) and settings.sides not in DUPLEX:
        advice.append("The `offset` moves backs only where `sides` is `long-edge` or `short-edge`.")
    if settings.sides in DUPLEX and any(
        n > pages.bound and not side.part for n, side in pages.numbered()
    ):
        advice.append("Print the blank pages too: they give cards and handouts their own leaves.")
    return advice


def how_to_bind(settings: Settings, bound: int, language: Language) -> list[str]:
    """Return how to print a booklet of `bound` pages, and how to fold it."""
    flips = {
        "long-edge": language.say("booklet_long_edge"),
        "short-edge": language.say("booklet_short_edge"),
    }
    printing = flips.get(settings.sides) or language.say("booklet_by_hand", last=bound // 2)
    return [printing, language.say("booklet_fold", count=bound // PAGES_A_LEAF)]


def _booklet_advice(settings: Settings, pages: Pagination) -> list[str]:
    printing, folding = how_to_bind(settings, pages.bound, ENGLISH)
    sides = [*range(1, pages.bound // 2 + 1)]
    advice = [f"The booklet is {named_pages(sides)} of the PDF. {folding}"]
    if settings.sides not in DUPLEX:
        fronts, backs = named_pages(sides[::2]), named_pages(sides[1::2])
        advice = [f"The booklet has two sides. {printing} That is {fronts}, then {backs}.", folding]
    if pages.before + len(pages.sides) > pages.bound:
        advice.append(
            f"The pages numbered from {pages.bound + 1} are full sheets, which start at page "
            f"{pages.bound // 2 + 1} of the PDF. All pages that are named here are the PDF's."
        )
    return advice
