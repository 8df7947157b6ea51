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
_PERCHANCE_LIST = re.compile(r"^[^\W\d][\w-]* *\n+(?:  |\t)[ \t]*[^\W\d]|^\w+\n+[ \t]+[\[{]", re.M)
_PERCHANCE_SIGN = re.compile(r"\S ?\^\d+(?:\.\d+)? *$|\A\s*output *$", re.MULTILINE)


def refuse_other_programs(text: str, file: str) -> None:
    """Raise an error if `text` is in the format of a program that playaid has no importer for."""
    for kind, sign in _SIGNS.items():
        if sign.search(text):
            raise unread_kind(kind, file)
    lists = len(_PERCHANCE_LIST.findall(text))
    has_rolls = re.search(r"^[^\w\n]*\d", text, re.MULTILINE)
    if (lists and _PERCHANCE_SIGN.search(text)) or (lists > 1 and not has_rolls):
        raise unread_kind("a Perchance generator", file)


def unread_kind(kind: str, file: str) -> PlayaidError:
    """Return the error for a file of a `kind` such as "a Roll20 table export"."""
    return fault(Place(file), f"this looks like {kind}, which playaid does not read", _RETYPE)


def unread_document(data: object, file: str) -> PlayaidError:
    """Return the error for JSON or YAML `data` that is in none of the formats that are read."""
    if isinstance(data, dict) and data and all(map(_is_list_of_words, data.values())):
        return unread_kind("a set of named lists, such as a Tracery grammar", file)
    kinds = "a playaid table file, a Foundry VTT roll table or a Datasworn oracle"
    return fault(Place(file), f"this is not {kinds}, so playaid does not read it", _RETYPE)


def _is_list_of_words(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)
