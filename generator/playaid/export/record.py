"""Writes a build's record: the JSON file of what was rolled and printed, which `diff` compares.

A record is the referee's, so it never lies among files that are for a press or for sale.
"""

import json
from fractions import Fraction

from playaid.compose.printed_cards import listed_cards, printed_cards
from playaid.compose.translated_texts import originals_by_translation, translated_texts
from playaid.compose.wording import aid_wording, as_text, cover_wording, table_rows
from playaid.export.interface import ExportRequest
from playaid.model import limits

RECORD = "record"  # the role of the file
COVER = "(cover)"  # stands for an aid's id


def record(request: ExportRequest, **more: object) -> bytes:
    """Return the record of what the pack says, with `more` keys for what was rolled or written."""
    made, game = request.assembled, request.pack.game
    averages = {aid: found for aid, found in made.averages.items() if found}
    asked = {str(requested.id): requested for requested in request.pack.requested_aids}
    cards, lists, wording = {}, {}, {}
    for aid in made.document.aids:
        values = made.rolls[aid.id].whole.own.value | asked[aid.id].inputs
        if listed := listed_cards(values, as_text):
            lists[aid.id] = listed
        elif printed := printed_cards(aid):
            cards[aid.id] = printed
        wording[aid.id] = vars(aid_wording(aid, asked[aid.id], game, bool(listed)))
    if made.document.cover:
        wording[COVER] = vars(cover_wording(made.document.cover))
    optional = {
        "output": request.pack.output,
        "edition": game.language.code * game.translation.is_second,
        "averages": averages,
        "cards": cards,
        "lists": lists,
        "translations": originals_by_translation(translated_texts(request.pack)),
    }
    data = {
        "format": limits.FORMAT,
        "title": made.document.title,
        **more,
        "odds": made.chances,
        **{key: value for key, value in optional.items() if value},
        "tables": table_rows(game),
        "wording": wording,
    }
    text = json.dumps(data, ensure_ascii=False, indent=1, default=_for_json)
    return text.encode(errors="replace") + b"\n"


def _for_json(value: object) -> str:
    """Write a value for JSON. A fraction is `1/6`, rounded if Python could not read it back."""
    return str(value.limit_denominator(10**1000) if isinstance(value, Fraction) else value)
