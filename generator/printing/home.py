"""A pack as one PDF for a home printer, and its players' pages as another."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from itertools import groupby
from typing import TYPE_CHECKING

from generator.packs.document import Document
from generator.printing.advice import how_to_print
from generator.printing.cache import Cache
from generator.printing.cover_page import cover_job
from generator.printing.jobs import Job, digest
from generator.printing.page_data import to_json
from generator.printing.paging import Side, aid_pages, paginate
from generator.printing.paper import DUPLEX
from generator.printing.planning import Part, Planner
from generator.printing.shop import Shop
from generator.reading.problems import fault
from generator.rules.marks import plain

if TYPE_CHECKING:
    from generator.printing.binding import Bookmark


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    players_pdf: bytes | None  # None when no part is for players
    pages: dict[str, tuple[int, int]]  # aid id -> first and last page, from 1
    page_hashes: list[str]  # of each page's content, whatever its number
    advice: list[str]  # how to print it, and remarks


def print_pack(
    document: Document, *, cache: bool = True, progress: Callable[[int, int], None] | None = None
) -> Printed:
    """`progress` is told how many of the jobs that were not cached are done, and their number."""
    planner, store = Planner(document, forms=True), Cache(cache)
    parts = planner.parts()
    if not parts and not document.cover:
        raise fault(document.place, "there is nothing to print; add an aid with some content")
    key = _pack_key(planner, parts)
    if found := store.get(key):
        facts, (pdf, players_pdf) = found
        pages = {aid: (first, last) for aid, (first, last) in facts["pages"].items()}
        return Printed(pdf, players_pdf or None, pages, facts["page_hashes"], facts["advice"])
    printed = _print(planner, parts, Shop(store, progress))
    facts = asdict(printed)
    store.put(key, facts, [facts.pop("pdf"), facts.pop("players_pdf") or b""])
    store.trim()
    return printed


def _pack_key(planner: Planner, parts: list[Part]) -> str:
    document, settings = planner.document, planner.document.settings
    facts = [
        [document.title, document.seed, document.game, document.credit, document.accent],
        [
            settings.paper,
            settings.sides,
            settings.offset,
            document.cover and asdict(document.cover),
        ],
        [[aid.id, aid.title, aid.kind, aid.label] for aid in document.aids],
        [[part.audience for part in aid.parts] for aid in document.aids],
        [[part.aid.id, part.audience, part.title, part.alone, part.cut] for part in parts],
        [[job.key for job in part.jobs] for part in parts],
    ]
    return digest("pack", planner.look.fingerprint, to_json(facts))


def _print(planner: Planner, parts: list[Part], shop: Shop) -> Printed:
    document, digits = planner.document, planner.digits()
    shop.do(
        [*((job, part.aid.place) for part in parts for job in part.jobs), (digits, document.place)]
    )
    if any(result.placed for result in shop.results.values()):
        shop.stop_if_faulty()
    cover, before, sides = _paginate(planner, parts, shop)
    shop.stop_if_faulty()

    from generator.printing.binding import Binder, Bookmark

    binder = Binder(shop.results, digits, document.settings)
    if cover:
        binder.add_pages(cover)
    for side in sides:
        binder.add(side)
    bookmarks = [Bookmark("Contents", 0, [])] * bool(cover) + _bookmarks(sides, before)
    return Printed(
        binder.finish(plain(document.title), bookmarks),
        _players_pdf(planner, [part for part in parts if part.audience == "players"], shop),
        aid_pages(sides, before),
        binder.hashes,
        [*how_to_print(document.settings, sides, before), *shop.remarks],
    )


def _paginate(
    planner: Planner, parts: list[Part], shop: Shop
) -> tuple[Job | None, int, list[Side]]:
    """The cover, its length and the pages after it. The cover lists pages that follow its own."""
    document = planner.document
    duplex = document.settings.sides in DUPLEX
    if document.cover is None:
        return None, 0, paginate(parts, shop.results, 0, duplex)
    before = 1
    while True:
        sides = paginate(parts, shop.results, before, duplex)
        cover = cover_job(planner, document.cover, aid_pages(sides, before))
        shop.do([(cover, document.place)])
        length = shop.results[cover].pages
        if length <= before:
            return cover, length, [Side(None)] * (before - length) + sides
        before = length


def _starts(sides: list[Side], before: int) -> list[tuple[Part, int]]:
    return [
        (side.part, page)
        for page, side in enumerate(sides, before)
        if side.part and side.nth == 0 and not side.back
    ]


def _bookmarks(sides: list[Side], before: int) -> list["Bookmark"]:
    from generator.printing.binding import Bookmark

    bookmarks = []
    for _, group in groupby(_starts(sides, before), key=lambda start: start[0].aid.id):
        starts = list(group)
        aid, first = starts[0][0].aid, starts[0][1]
        children = [Bookmark(part.title, page, []) for part, page in starts if len(starts) > 1]
        bookmarks.append(Bookmark(plain(aid.title) or aid.id, first, children))
    return bookmarks


def _players_pdf(planner: Planner, parts: list[Part], shop: Shop) -> bytes | None:
    """Bound afresh from the players' own jobs, so that nothing of the referee's can come along."""
    from generator.printing.binding import Binder, Bookmark

    if not parts:
        return None
    settings = planner.document.settings
    binder = Binder(shop.results, planner.digits(), settings)
    sides = paginate(parts, shop.results, 0, settings.sides in DUPLEX)
    for side in sides:
        binder.add(side)
    bookmarks = [Bookmark(part.title, page, []) for part, page in _starts(sides, 0)]
    return binder.finish("Players’ pages", bookmarks)
