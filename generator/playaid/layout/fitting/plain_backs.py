"""Lays out the backs of cards that have no boxes, a page each, with type as large as fits."""

from collections.abc import Iterator
from dataclasses import dataclass

from playaid.layout.jobs.job_content import BacksContent
from playaid.layout.layout_engine import LayoutEngine, Page, lost_text
from playaid.layout.page_data import PageBox, PageData
from playaid.messages import shown
from playaid.model.text.inline import plain
from playaid.parts.face import PlainBack
from playaid.pdf.imposition import BLEED
from playaid.typography import measures
from playaid.typography.measures import SMALLEST
from playaid.typography.metrics import extent, size_to_fit

_MARGIN = 4.5  # mm, to the frame
_SAFE = 3.4  # mm, to the words of a card that is too small for a frame
_IN_FRAME = 4  # mm, on each side of a title
_SHRINK = 0.92


@dataclass
class _BackData(PageData):
    """What the templates of backs are given."""

    title: str
    title_size: float  # of the paragraphs too
    paragraphs: list[str]
    picture: str
    own: bool  # the words are one card's, so a theme's picture does not replace them
    # A picture always has it, so a back is the same at home and at a press.
    art_bleed: float = BLEED


def print_backs(engine: LayoutEngine, run: BacksContent) -> None:
    margin = _SAFE if PageBox(*run.size).small else _MARGIN
    page = PageBox(*run.size, top=margin, side=margin, bottom=margin, bleed=run.bleed)
    engine.write([_fitted(engine, back, page) for back in run.backs])


def _fitted(engine: LayoutEngine, back: PlainBack, page: PageBox) -> Page:
    """The back in the largest type that fits. If none does, the job has a problem."""
    template = (
        "back-picture.html" if back.picture else "back-text.html" if back.text else "back.html"
    )
    paragraphs = [each.strip() for each in back.text.split("\n\n") if each.strip()]
    for size in _smaller_from(_largest_type(back, page)):
        data = _BackData(page, back.title, size, paragraphs, back.picture, back.own)
        pages = engine.lay_out(template, data)
        too_long = len(pages) > 1 or pages[0].areas["back"].bottom > page.height - page.bottom + 0.3
        loss = lost_text(pages[:1])
        if not (too_long or loss):
            return pages[0]
    words = f"the back {shown(plain(back.text or back.title))}" if back.own else "the cards' back"
    if too_long:
        what = "text" if back.text else "title"
        engine.result.problems.append(f"the {what} on {words} is too long; shorten it")
    elif loss:
        engine.report(loss, words)
    return pages[0]


def _largest_type(back: PlainBack, page: PageBox) -> float:
    """In pt. It grows with a card that is larger than a tarot card."""
    scale = max(1, min(page.width, page.height) / 90)
    if back.text:
        return round(10 * scale, 1)
    title = extent(back.title, 1, 800, measures.BACK_TRACKING)
    room = page.inner_width - (0.5 if page.small else 2 * _IN_FRAME)
    largest = min(20 * scale, room * (0.8 if page.small else 0.4))
    return size_to_fit(max(title.least, title.most / 2.5), room, max(largest, SMALLEST), SMALLEST)


def _smaller_from(size: float) -> Iterator[float]:
    while size > SMALLEST:
        yield size
        size = round(size * _SHRINK, 1)
    yield SMALLEST
