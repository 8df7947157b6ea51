"""Reads the kept file beside a pack, and spells values so that they read back the same."""

import re
from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path

from playaid.errors import Problems
from playaid.files.read.text.yaml_files import read_yaml
from playaid.messages import shown
from playaid.model.pack import Kept, KeptEntry, KeptFile
from playaid.model.pack_file import AidEntry
from playaid.model.tables import Table
from playaid.model.text import inline
from playaid.model.text.markup import ICON_NAME, marked
from playaid.model.validation import validate
from playaid.model.values import Record, Value, find_name, fold, is_flag, to_value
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


def read_kept_file(path: Path, problems: Problems) -> list[KeptEntry]:
    """Return the entries of a kept file. An empty file has none."""
    data = read_yaml(path, problems)
    return validate(KeptFile, data, Place(str(path))).kept if data else []


def kept_by_aid(
    entries: list[KeptEntry], aids: Mapping[str, AidEntry], problems: Problems
) -> dict[str, tuple[Kept, ...]]:
    """Return each aid's kept items, and note any that do not fit the pack."""
    kept: dict[str, dict[object, Kept]] = {}
    noted: dict[tuple[str, str], KeptEntry] = {}
    for entry in entries:
        aid_id = find_name(entry.aid, aids)
        if aid_id is None or fold(aids[aid_id].make) != fold(entry.make):
            why = f"the pack has no {entry.make} called {shown(entry.aid)}, so what is kept of it"
            noted.setdefault((entry.aid, f"{why} does not print"), entry)
            continue
        one = as_values(entry)
        if one.key in kept.setdefault(aid_id, {}):
            problems.add(entry, f"item {entry.item} of {shown(aid_id)} is kept twice; delete one")
        kept[aid_id][one.key] = one
        now, then = simple_keys(aids[aid_id]), entry.keys
        if changed := [key for key in now | then if fold(now.get(key)) != fold(then.get(key))]:
            why = f"{', '.join(map(shown, changed))} of {shown(aid_id)} changed after this was kept"
            noted.setdefault((aid_id, f"{why}; what is kept stays as it was"), entry)
    for (_, message), entry in noted.items():
        problems.note(entry, message)
    return {aid_id: tuple(items.values()) for aid_id, items in kept.items()}


def simple_keys(entry: AidEntry) -> dict[str, str]:
    """Return the aid's inputs that are one word or number, as typed, except files' names."""
    words = {fold(key): data for key, data in entry.given.items() if isinstance(data, str)}
    return {key: data for key, data in words.items() if not Path(data).suffix[1:].isalnum()}


def as_values(entry: KeptEntry) -> Kept:
    """Return an entry with its data converted to values."""
    return Kept(
        entry.place,
        entry.item,
        entry.who.identity if entry.who else None,
        tuple(entry.who.unlike if entry.who else ()),
        read_value(entry.fields),
        {name: read_value(data) for name, data in entry.later.items()},
        read_value(entry.row),
        {
            tuple(int(part) if part.isdecimal() else part for part in steps.split(".")): read_value(
                data
            )
            for steps, data in entry.rolls.items()
        },
    )


def read_value(data: object) -> Value:
    """Return the value that a kept file's YAML spells."""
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
    """Return text with its spelled-out inline markup, such as `⟦bold⟧`, restored."""
    for code, name in _NAMED.items():
        text = text.replace(name, code)
    text = _SPELLED_PROVENANCE.sub(lambda found: inline.named(_SIGNS[found[1]], found[2]), text)
    text = _SPELLED_SYMBOL.sub(rf"{inline.SYMBOL}\1{inline.SYMBOL}", text)
    return marked(
        Text(_TYPED_MARKUP.sub(r"\1", text), place), _TYPED_MARKUP.sub(_markup_code, text)
    )


def _markup_code(spelled: re.Match[str]) -> str:
    emphasis = (code for code, name in _TYPED.items() if name == spelled[0])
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
    """Spell a cell as it was typed if that reads back the same, and otherwise as it prints."""
    text = re.sub(r"⟦icon:([^⟧]*)⟧", r"⟦:\1:⟧", _spelled(cell.page))
    for code, name in _TYPED.items():
        text = text.replace(_NAMED[code], name)
    return text if _read_text(text, NOWHERE) == cell else _spelled(cell.page)


def _spelled(text: str) -> str:
    """Return page text with its control characters spelled out, as in `⟦bold⟧`."""
    text = inline.PROVENANCE.sub(lambda found: f"⟦{found[1][-1]}{found[2] or ''}⟧", text)
    text = _SYMBOL.sub(r"⟦\1⟧", text)
    for code, name in _NAMED.items():
        text = text.replace(code, name)
    return text
