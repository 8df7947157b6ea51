"""Values as a kept file spells them, both ways, so that what is read back prints the same."""

import re
from fractions import Fraction

from playaid.model.tables import Table
from playaid.model.text import inline
from playaid.model.text.markup import ICON_NAME, marked
from playaid.model.values import Record, Value, is_flag, to_value
from playaid.positions import NOWHERE, MarkedText, Place, Text, place_of
from playaid.rules.formulas.operations import Chance

_FRACTION = re.compile(r"(chance )?(-?[0-9]{1,400}/[1-9][0-9]{0,400})")
# Page text carries emphasis and symbols as control characters, which no file may hold.
_NAMED = {inline.BOLD: "⟦bold⟧", inline.ITALIC: "⟦italic⟧"}
_SIGNS = {"†": inline.HOUSE, "‡": inline.RULING}
_SPELLED_PROVENANCE = re.compile(r"⟦([†‡])(\w*)⟧")
_SYMBOL = re.compile(f"{inline.SYMBOL}([^{inline.SYMBOL}]*){inline.SYMBOL}")
_SPELLED_SYMBOL = re.compile(
    r"⟦((?:die|line):[0-9]{1,3}|quiet:[^⟦⟧]*"
    f"|icon:{ICON_NAME}|box:(?:{'|'.join(inline.BOX_STYLES)})|suit:(?:{'|'.join(inline.SUITS)}))⟧"
)
# A cell's markup is spelled as it was typed, in brackets, as formulas still see the typed text.
_TYPED = {inline.BOLD: "⟦**⟧", inline.ITALIC: "⟦*⟧"}
_TYPED_MARKUP = re.compile(rf"⟦(\*\*?|:{ICON_NAME}:)⟧")


def read_value(data: object) -> Value:
    if isinstance(data, dict):
        return Record({key: read_value(part) for key, part in data.items()})
    if isinstance(data, list):
        return tuple(map(read_value, data))
    if isinstance(data, Text) and not data.quoted and (found := _FRACTION.fullmatch(data)):
        return (Chance if found[1] else Fraction)(found[2])
    if not isinstance(value := to_value(data), str) or "⟦" not in value:
        return value
    return _read_text(value, place_of(data))


def _read_text(text: str, place: Place) -> str:
    for mark, name in _NAMED.items():
        text = text.replace(name, mark)
    text = _SPELLED_PROVENANCE.sub(lambda found: inline.named(_SIGNS[found[1]], found[2]), text)
    text = _SPELLED_SYMBOL.sub(rf"{inline.SYMBOL}\1{inline.SYMBOL}", text)
    return marked(Text(_TYPED_MARKUP.sub(r"\1", text), place), _TYPED_MARKUP.sub(_mark, text))


def _mark(spelled: re.Match[str]) -> str:
    emphasis = (mark for mark, name in _TYPED.items() if name == spelled[0])
    return next(emphasis, inline.symbol("icon", spelled[1].strip(":")))


def spelled_value(value: Value) -> object:
    """Return `value` as the plain data that a kept file holds, which `read_value` reads back."""
    if isinstance(value, dict):
        return {str(name): spelled_value(part) for name, part in value.items()}
    if isinstance(value, tuple | list):
        return [spelled_value(part) for part in value]
    if value is None or is_flag(value):
        return None if value is None else bool(value)
    if isinstance(value, Fraction):
        return "chance " * isinstance(value, Chance) + f"{value.numerator}/{value.denominator}"
    if isinstance(value, int):
        return value
    if isinstance(value, MarkedText):
        text = _spelled_cell(value)
    else:
        text = _spelled(str(value.name if isinstance(value, Table) else value))
    return Text(text, quoted=bool(_FRACTION.fullmatch(text)) or to_value(text) is not text)


def _spelled_cell(cell: MarkedText) -> str:
    """As it was typed if that reads back the same, and otherwise as it prints."""
    text = re.sub(r"⟦icon:([^⟧]*)⟧", r"⟦:\1:⟧", _spelled(cell.page))
    for mark, name in _TYPED.items():
        text = text.replace(_NAMED[mark], name)
    return text if _read_text(text, NOWHERE) == cell else _spelled(cell.page)


def _spelled(text: str) -> str:
    text = inline.PROVENANCE.sub(lambda found: f"⟦{found[1][-1]}{found[2] or ''}⟧", text)
    text = _SYMBOL.sub(r"⟦\1⟧", text)
    for mark, name in _NAMED.items():
        text = text.replace(mark, name)
    return text
