"""Prints a pack for the preview, draws its pages, and places a link over each card and figure."""

import io
import threading
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from playaid.compose.assembly import Assembled
from playaid.digest import digest
from playaid.export.home.printing import Printed
from playaid.model.pack import Pack
from playaid.parts.card_part import Deck
from playaid.parts.sheet_part import Sheet
from playaid.pdf.drawing import MM
from playaid.pdf.imposition import PaperArea
from playaid.pdf.pdfium import PdfiumFile
from playaid.services.building import BuildOptions, print_home
from playaid.workbench.preview.printed_items import card_numbers, item_names

PAGE_PIXELS = 1240
MERGING_LOCK = threading.Lock()  # pikepdf cannot be shared by threads


@dataclass(frozen=True)
class PreviewPage:
    """One page of the preview, with the aid that it belongs to."""

    number: int
    key: str  # the same for as long as the page looks the same
    width: float  # mm
    height: float
    aid: str


@dataclass(frozen=True)
class Preview:
    """The pack as it was last printed without a problem."""

    printed: Printed
    pages: list[PreviewPage]
    data: Any  # its YAML
    pack: Pack
    made: Assembled
    stamp: str

    @cached_property
    def names(self) -> dict[str, dict[int, str]]:
        """The names of the items that print, by aid and then by number."""
        both = zip(self.made.document.aids, self.pack.requested_aids, strict=True)
        return {aid.id: item_names(aid, requested) for aid, requested in both}


def print_pack(pack: Pack, made: Assembled) -> Printed:
    with MERGING_LOCK:
        return print_home(pack, made, BuildOptions())


def pages_of(printed: Printed) -> list[PreviewPage]:
    with PdfiumFile(printed.pdf) as pdf:
        sizes = pdf.page_sizes()
    keys, aids = [str(number) for number in range(1, len(sizes) + 1)], [""] * len(sizes)
    # A side of a booklet shows two pages.
    for number, (content, (aid, at)) in enumerate(
        zip(printed.page_hashes, printed.places, strict=True)
    ):
        keys[at - 1], aids[at - 1] = digest(keys[at - 1], content, str(number)), aids[at - 1] or aid
    return [
        PreviewPage(number, key, width / MM, height / MM, aid)
        for number, (key, (width, height), aid) in enumerate(zip(keys, sizes, aids, strict=True), 1)
    ]


def picture(pdf_bytes: bytes, number: int, width: int) -> bytes:
    """Return page `number` of a PDF as a PNG that is `width` pixels across."""
    out = io.BytesIO()
    with PdfiumFile(pdf_bytes, forms=True) as pdf:
        page_width, _ = pdf.page_sizes()[number - 1]
        pdf.picture(number - 1, width / page_width).save(out, "PNG", compress_level=1)
    return out.getvalue()


class ItemLink(NamedTuple):
    aid: str
    item: int
    name: str
    kept: bool
    style: str  # the CSS that places it


def item_links(preview: Preview) -> dict[int, list[ItemLink]]:
    """Return a link for each card and figure, by the number of its page."""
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
            is_kept = item in preview.made.rolls[spot.aid].changes.kept
            links[spot.page].append(ItemLink(spot.aid, item, name, is_kept, style))
    return links


def placed(area: PaperArea, page: PreviewPage) -> str:
    """Return the CSS that puts an element over this area of the page's picture."""
    wholes = (page.width, page.height) * 2
    sides = zip(area._fields, area, wholes, strict=True)
    return ";".join(f"{side}:{length / whole:.2%}" for side, length, whole in sides)
