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

    module.layout_document = record_and_lay_out
    try:
        yield
    finally:
        module.layout_document = lay_out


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
