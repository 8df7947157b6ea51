"""Lets the sheets' fields be filled in on the workbench's page instead of in a PDF."""

from collections.abc import Mapping
from pathlib import Path

from playaid.blocks.feed_register import Feed
from playaid.compose.assembly import Assembled
from playaid.compose.carried_lists import CarriedAid
from playaid.errors import WrongCallError
from playaid.model.text.inline import clean
from playaid.pdf.form_reader import SavedField, SavedForm

_ON_THE_PAGE = Path("the form on this page")  # what messages call it, in place of a file


def fed_fields(made: Assembled) -> dict[str, tuple[CarriedAid, Feed]]:
    """Return each field that feeds next week's pack, by its name in the PDF."""
    namer = made.document.field_namer
    return {
        namer.prefix() + namer.of_feed(key, feed): (aid, feed)
        for aid in made.carried
        for key, feed in aid.feeds.items()
    }


def typed_form(made: Assembled, values: Mapping[str, str]) -> SavedForm:
    """Return the form that a PDF with these values would give. A ticked box's value is `x`."""
    feeds = {name: feed for name, (_, feed) in fed_fields(made).items()}
    if not values.keys() <= feeds.keys():
        raise WrongCallError("The pack has changed since this form was made; reload the page.")
    fields = [
        SavedField(name, feed.tooltip, 1, bool(feed.box), _tidied(values[name]), feed.printed)
        for name, feed in feeds.items()
        if name in values
    ]
    return SavedForm(_ON_THE_PAGE, fields, [])


def _tidied(text: str) -> str:
    return clean(" ".join(text.split()))
