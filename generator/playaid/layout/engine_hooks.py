"""Changes to how WeasyPrint works, each for the length of one layout, where it has no setting."""

import contextlib
import itertools
import logging
import os
from collections.abc import Iterator
from typing import Any

from playaid.layout.layout_errors import EndlessLayoutError
from playaid.layout.lost_words import ExpectedText


@contextlib.contextmanager
def at_most_pages(limit: int) -> Iterator[None]:
    """Raises EndlessLayoutError after `limit` pages, which it counts in WeasyPrint's log.

    WeasyPrint can start the same table cell afresh on page after page, for ever.
    """
    pages = itertools.count()

    def count(record: logging.LogRecord) -> bool:
        if " - Page " in str(record.msg) and next(pages) > limit:
            raise EndlessLayoutError
        return False

    logger = logging.getLogger("weasyprint.progress")
    logger.setLevel(logging.INFO)
    logger.addFilter(count)
    try:
        yield
    finally:
        logger.removeFilter(count)


@contextlib.contextmanager
def recording_text(weasyprint: Any, expected_text: ExpectedText | None) -> Iterator[None]:
    """Records the document's text just before layout, by patching a function of WeasyPrint's.

    It offers no other way to see its boxes between styling and layout, and so to tell words that a
    theme hides on purpose from those that are dropped.
    """
    if expected_text is None:
        yield
        return
    module = weasyprint.document
    lay_out = module.layout_document

    def record_and_lay_out(html: Any, root_box: Any, context: Any) -> Any:
        expected_text.record(root_box)
        return lay_out(html, root_box, context)

    with _replacing(module, "layout_document", record_and_lay_out):
        yield


@contextlib.contextmanager
def backgrounds_to_the_edge(weasyprint: Any) -> Iterator[None]:
    """Make a page's background span the whole paper and its bleed.

    CSS sizes a background to the area inside the margins and repeats it outside, which leaves
    seams. So the margins are moved out to the bleed while WeasyPrint places backgrounds.
    """
    place = weasyprint.layout.layout_backgrounds

    def place_without_margins(page: Any, get_image: Any) -> None:
        sides = {f"margin_{side}": -length for side, length in page.bleed.items()}
        kept = {name: getattr(page, name) for name in ("width", "height", *sides)}
        *_, width, height = page.bleed_area
        page.width += width - page.border_width()
        page.height += height - page.border_height()
        vars(page).update(sides)
        place(page, get_image)
        vars(page).update(kept)

    with _replacing(weasyprint.layout, "layout_backgrounds", place_without_margins):
        yield


@contextlib.contextmanager
def _replacing(module: Any, name: str, function: object) -> Iterator[None]:
    original = getattr(module, name)
    setattr(module, name, function)
    try:
        yield
    finally:
        setattr(module, name, original)


@contextlib.contextmanager
def fixed_clock() -> Iterator[None]:
    """Fixes the date that fontTools writes into font subsets, so that builds are repeatable."""
    before = os.environ.get("SOURCE_DATE_EPOCH")
    os.environ["SOURCE_DATE_EPOCH"] = "0"
    try:
        yield
    finally:
        if before is None:
            del os.environ["SOURCE_DATE_EPOCH"]
        else:
            os.environ["SOURCE_DATE_EPOCH"] = before
