"""Finds where a pack's cards, sheets and rosters' rows lie in its PDF for a home printer."""

from collections.abc import Iterator

from playaid.compose.document import Settings
from playaid.export.home.paging import Pagination
from playaid.export.kinds.card_kind import ImposedDeck
from playaid.export.plans.planned_part import PlannedPart, Results
from playaid.layout.job_content import CardsContent, SheetContent
from playaid.model.paper import paper_size
from playaid.pdf.booklet import page_placement, pdf_pages
from playaid.pdf.spots import Spot


def spots_of(pages: Pagination, results: Results, settings: Settings) -> list[Spot]:
    """Return every spot in reading order, with each page of a sheet before its rows."""
    in_pdf = pdf_pages(pages.bound, pages.before + len(pages.sides))
    paper = paper_size(settings.paper).size
    spots: list[Spot] = []
    for number, (part, nth, back) in pages.numbered():
        page = in_pdf[number - 1]
        if isinstance(part, ImposedDeck) and not back:
            spots += _cards(part, nth, page, results)
        elif part and (on_sheet := [*_sheet(part, nth, page, results)]):
            size = on_sheet[0].width, on_sheet[0].height
            if number <= pages.bound:
                placement = page_placement(number, page, size, paper, settings.sides)
                on_sheet = [spot.moved(size, placement) for spot in on_sheet]
            spots += on_sheet
    return spots


def _cards(deck: ImposedDeck, nth: int, page: int, results: Results) -> Iterator[Spot]:
    """Yield a spot for each card on a deck's nth page, including continuation cards."""
    counts = (count for job in deck.faces for count in results[job].card_pages)
    cards = [card for card, count in enumerate(counts) for _ in range(count)]
    content, capacity = deck.faces[0].content, deck.imposition.capacity
    assert isinstance(content, CardsContent)
    for at, card in enumerate(cards[nth * capacity : (nth + 1) * capacity]):
        x, y, turn = deck.imposition.front(at)
        yield Spot(deck.aid.id, deck.number, card, 0, page, x, y, *content.size, turn)


def _sheet(part: PlannedPart, nth: int, page: int, results: Results) -> Iterator[Spot]:
    """Yield a spot for a sheet's nth page and one for each of its rows, if the part is a sheet."""
    if len(part.faces) != 1 or not isinstance(content := part.faces[0].content, SheetContent):
        return
    width, height = content.size
    whole = Spot(part.aid.id, part.number, nth, 0, page, width / 2, height / 2, width, height)
    yield whole
    for row in (row for row in results[part.faces[0]].rows if row.page == nth):
        x, y = row.left + row.width / 2, row.top + row.height / 2
        yield whole._replace(item=row.item, x=x, y=y, width=row.width, height=row.height)
