"""What lies over the preview's pictures: a link at each card and figure."""

from collections import defaultdict
from typing import NamedTuple

from playaid.parts.card_part import Deck
from playaid.parts.sheet_part import Sheet
from playaid.pdf.imposition import PaperArea
from playaid.workbench.preview.page_pictures import Preview, PreviewPage
from playaid.workbench.preview.printed_items import card_numbers


class ItemLink(NamedTuple):
    aid: str
    item: int
    name: str
    kept: bool
    style: str  # the CSS that places it


def item_links(preview: Preview) -> dict[int, list[ItemLink]]:
    """By the number of their page."""
    requests = {requested.id: requested for requested in preview.pack.requested_aids}
    aids = {aid.id: aid for aid in preview.made.document.aids}
    links = defaultdict(list)
    for spot in preview.printed.spots:
        part, requested, item = aids[spot.aid].parts[spot.part], requests[spot.aid], spot.item
        if isinstance(part, Deck):
            numbers = card_numbers(part, requested)
            item = numbers[spot.nth] if spot.nth < len(numbers) else 0  # else it is the deck's key
        elif isinstance(part, Sheet):
            item = item or part.item
        if name := preview.names[spot.aid].get(item):
            style = placed(spot.area, preview.pages[spot.page - 1])
            links[spot.page].append(ItemLink(spot.aid, item, name, item in requested.kept, style))
    return links


def placed(area: PaperArea, page: PreviewPage) -> str:
    """CSS that puts an element over this area of the page's picture."""
    wholes = (page.width, page.height) * 2
    sides = zip(area._fields, area, wholes, strict=True)
    return ";".join(f"{side}:{length / whole:.2%}" for side, length, whole in sides)
