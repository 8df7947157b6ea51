"""Lays out the backs of cards that have no boxes, a page each, with type as large as fits."""

from dataclasses import dataclass

from playaid.layout.engine.layout_engine import LayoutEngine, Page, lost_text
from playaid.layout.fitting.type_sizes import back_sizes
from playaid.layout.job_content import BacksContent
from playaid.layout.page_data import CARD_MARGIN, PageData, PageFrame
from playaid.messages import shown
from playaid.model.text.inline import plain
from playaid.model.units import BLEED
from playaid.parts.face import PlainBack
from playaid.typography import measures
from playaid.typography.measures import SMALLEST
from playaid.typography.metrics import extent, size_to_fit

_MARGIN = 4.5  # mm from the cut to the frame
_IN_FRAME = 4  # mm, on each side of a title


@dataclass
class _BackData(PageData):
    """Holds the data for the templates of backs."""

    title: str
    title_size: float  # The paragraphs have this size too.
    paragraphs: list[str]
    picture: str
    own: bool  # The words belong to one card, so a theme's picture does not replace them.
    # A picture always includes the bleed, so a back is cropped alike at home and at a press.
    art_bleed: float = BLEED


def print_backs(engine: LayoutEngine, run: BacksContent) -> None:
    margin = CARD_MARGIN if PageFrame(*run.size).small else _MARGIN
    page = PageFrame(*run.size, top=margin, side=margin, bottom=margin, bleed=run.bleed)
    engine.write([_fitted(engine, back, page) for back in run.backs])


def _fitted(engine: LayoutEngine, back: PlainBack, page: PageFrame) -> Page:
    """Return the back's page in the largest type that fits. Report a problem if none does."""
    template = (
        "back-picture.html" if back.picture else "back-text.html" if back.text else "back.html"
    )
    paragraphs = [each.strip() for each in back.text.split("\n\n") if each.strip()]
    for size in back_sizes(_largest_type(back, page)):
        data = _BackData(page, back.title, size, paragraphs, back.picture, back.own)
        pages = engine.lay_out(template, data)
        too_long = len(pages) > 1 or pages[0].areas["back"].bottom > page.height - page.bottom + 0.3
        if not (too_long or lost_text(pages)):
            return pages[0]
    words = f"the back {shown(plain(back.text or back.title))}" if back.own else "the cards' back"
    if too_long:
        what = "text" if back.text else "title"
        engine.result.problems.append(f"the {what} on {words} is too long; shorten it")
    else:
        engine.report_lost_words(pages, words)
    return pages[0]


def _largest_type(back: PlainBack, page: PageFrame) -> float:
    """Return the first type size to try, in pt. It grows on cards larger than tarot cards."""
    scale = max(1, min(page.width, page.height) / 90)
    if back.text:
        return round(10 * scale, 1)
    title = extent(back.title, 1, 800, measures.BACK_TRACKING)
    room = page.inner_width - (0.5 if page.small else 2 * _IN_FRAME)
    largest = min(20 * scale, room * (0.8 if page.small else 0.4))
    return size_to_fit(max(title.least, title.most / 2.5), room, max(largest, SMALLEST), SMALLEST)
