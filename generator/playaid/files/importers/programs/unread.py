"""Recognises kinds of file that hold tables which playaid does not read, and refuses them by name.

Read as plain text, their commands and headings would become results.
"""

import re

from playaid.errors import PlayaidError, fault
from playaid.mends import Advice
from playaid.positions import Place

_RETYPE = Advice(
    "type each table into a spreadsheet, with a column headed `Result` and one headed `Weight`"
)
_SIGNS = {
    "a Roll20 table export": re.compile(r"^!import-table(?:-item)? +--", re.MULTILINE),
    "a Hex Describe file": re.compile(r"^;[^\s;][^;\n]*\n(?:(?:#.*)?\n)*+\d+,\S", re.MULTILINE),
    "an XML or HTML document": re.compile(r"\A\s*<(?:\?xml|!doctype|html)\b", re.IGNORECASE),
}


def refuse_other_programs(text: str, file: str) -> None:
    """Raise an error if `text` is in the format of a program that playaid has no importer for."""
    for kind, sign in _SIGNS.items():
        if sign.search(text):
            raise unread_kind(kind, file)


def unread_kind(kind: str, file: str) -> PlayaidError:
    """Return the error for a file of a `kind` such as "a Roll20 table export"."""
    return fault(Place(file), f"this looks like {kind}, which playaid does not read", _RETYPE)


def unread_document(file: str) -> PlayaidError:
    """Return the error for JSON or YAML that is in none of the formats that are read."""
    kinds = "a playaid table file, a Foundry VTT roll table, a Datasworn oracle or named lists"
    return fault(Place(file), f"this is not {kinds}, so playaid does not read it", _RETYPE)
