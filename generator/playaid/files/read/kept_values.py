"""Values as a kept file spells them, both ways, so that what is read back prints the same."""

import re
from fractions import Fraction

import yaml

from playaid.model.tables import Table
from playaid.model.text import inline
from playaid.model.text.markup import ICON_NAME, marked
from playaid.model.values import Record, Value, is_flag, to_value
from playaid.positions import NOWHERE, MarkedText, Place, Text, place_of
from playaid.rules.formulas.operations import Chance

_FRACTION = re.compile(r"(chance )?(-?[0-9]{1,400}/[1-9][0-9]{0,400})")
_NOTHING = ("", "~", "null", "Null", "NULL")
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
_LONGEST_IN_A_LINE = 70  # letters of a list or record that is written between brackets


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


def yaml_text(value: Value) -> str:
    return yaml.serialize(_node(value), Dumper=_Serializer, allow_unicode=True, width=100)


class _Serializer(yaml.BaseDumper):
    """Knows no types, so it quotes only what it is told to, or what YAML's syntax needs."""

    def expect_block_sequence(self) -> None:
        self.increase_indent(flow=False, indentless=False)
        self.state = self.expect_first_block_sequence_item


def _node(value: Value) -> yaml.Node:
    if isinstance(value, dict):
        pairs = [(_scalar(str(name)), _node(part)) for name, part in value.items()]
        short = _is_short([node for pair in pairs for node in pair])
        return yaml.MappingNode(_Serializer.DEFAULT_MAPPING_TAG, pairs, flow_style=short)
    if isinstance(value, tuple | list):
        nodes = [_node(part) for part in value]
        return yaml.SequenceNode(
            _Serializer.DEFAULT_SEQUENCE_TAG, nodes, flow_style=_is_short(nodes)
        )
    if value is None or is_flag(value):
        return _scalar("null" if value is None else "true" if value else "false")
    if isinstance(value, Fraction):
        return _scalar(
            "chance " * isinstance(value, Chance) + f"{value.numerator}/{value.denominator}"
        )
    if isinstance(value, int):
        return _scalar(str(value))
    if isinstance(value, MarkedText):
        text = _spelled_cell(value)
    else:
        text = _spelled(str(value.name if isinstance(value, Table) else value))
    mistakable = text in _NOTHING or _FRACTION.fullmatch(text) or to_value(text) is not text
    return _scalar(text, "'" if mistakable else None)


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


def _scalar(text: str, style: str | None = None) -> yaml.ScalarNode:
    return yaml.ScalarNode(_Serializer.DEFAULT_SCALAR_TAG, text, style=style)


def _is_short(nodes: list[yaml.Node]) -> bool:
    scalars = all(isinstance(node, yaml.ScalarNode) for node in nodes)
    return scalars and sum(len(node.value) + 2 for node in nodes) <= _LONGEST_IN_A_LINE
