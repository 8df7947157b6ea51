"""Draws the changed cards and sheets on the pages in view, long before the whole PDF is ready.

Each is laid out alone and shown over its place in the last preview. These are only pictures:
problems and downloads always come from the whole PDF.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from playaid.compose.document import ComposedAid, Document
from playaid.digest import digest
from playaid.errors import PlayaidError
from playaid.export.kinds import kind_of
from playaid.layout.job import Job
from playaid.layout.jobs.cache import Cache
from playaid.layout.jobs.planner import Planner
from playaid.layout.jobs.runner import JobRunner
from playaid.parts.card_part import Deck
from playaid.parts.sheet_part import Sheet
from playaid.pdf.spots import Spot
from playaid.workbench.preview import page_pictures
from playaid.workbench.preview.page_pictures import Preview

# With more than these, the whole PDF is not far behind.
_MOST_CARDS, _MOST_SHEET_PAGES = 9, 2


class Patch(NamedTuple):
    """A new picture of the card or sheet that lies at `spot`."""

    spot: Spot
    is_card: bool
    key: str
    png: bytes


class _Changed(NamedTuple):
    spot: Spot
    aid: ComposedAid
    part: Deck | Sheet  # a deck has just the one card


def patches(preview: Preview, document: Document, pages: Collection[int]) -> list[Patch]:
    """Return patches that make these pages of `preview` look as `document` will.

    If any cards have changed, only those are drawn, as sheets take longer.
    """
    changed = [*_changed(preview, document, pages)]
    cards = [each for each in changed if isinstance(each.part, Deck)]
    chosen = cards[:_MOST_CARDS] or changed[:_MOST_SHEET_PAGES]
    with suppress(PlayaidError):
        return [*_drawn(chosen, preview, document)] if chosen else []
    return []


def _changed(preview: Preview, document: Document, pages: Collection[int]) -> Iterator[_Changed]:
    old, spots = preview.made.document, preview.printed.spots
    before, aids = {aid.id: aid for aid in old.aids}, {aid.id: aid for aid in document.aids}
    long = {(spot.aid, spot.part) for spot in spots if spot.nth == _MOST_SHEET_PAGES}
    seen = set()  # a card that runs on to another has two spots
    for spot in spots if old.settings == document.settings else ():
        aid, face = aids.get(spot.aid), (spot.aid, spot.part, spot.nth)
        if spot.item or spot.page not in pages or face in seen or not aid:
            continue
        seen.add(face)
        match before[spot.aid].parts[spot.part], aid.parts[spot.part :]:
            case Deck() as was, [Deck() as now, *_] if was.size == now.size:
                card = now.cards[spot.nth : spot.nth + 1]
                if card and card != [was.cards[spot.nth]]:
                    yield _Changed(spot, aid, replace(now, cards=card))
            case Sheet() as was, [Sheet() as now, *_] if was.landscape == now.landscape:
                if (spot.aid, spot.part) not in long and was != now:
                    yield _Changed(spot, aid, now)


def _drawn(changed: list[_Changed], preview: Preview, document: Document) -> Iterator[Patch]:
    # With no form fields, a sheet has their values on its page.
    planner, runner = Planner(document, covered=document.settings.cover), JobRunner(Cache())
    jobs = [_job(each, planner, runner) for each in changed]
    runner.do([(job, document.place) for job in jobs])
    runner.stop_if_faulty()
    for (spot, _, part), job in zip(changed, jobs, strict=True):
        is_card, result = isinstance(part, Deck), runner.results[job]
        number = 1 if is_card else spot.nth + 1
        share = spot.width / preview.pages[spot.page - 1].width
        if number <= result.pages:
            width = round(page_pictures.PAGE_PIXELS * share)
            png = page_pictures.picture(result.pdf, number, width)
            yield Patch(spot, is_card, digest(png), png)


def _job(changed: _Changed, planner: Planner, runner: JobRunner) -> Job:
    _, aid, part = changed
    if isinstance(part, Deck):
        return planner.card_jobs(aid, part)[0]
    return kind_of(part)(planner, aid, runner).for_home(part).faces[0]
