"""Builds the form for a sheet's or a screen's blocks from the classes that declare their keys."""

import copy
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Literal, get_args, get_origin

from pydantic import BeforeValidator
from pydantic.fields import FieldInfo

from playaid.blocks.kinds.grid import GridSpec
from playaid.blocks.kinds.map import MapBlockSpec
from playaid.blocks.kinds.table import TableBlockSpec
from playaid.errors import WrongCallError
from playaid.maps.model.spec import MapSpec, is_typed_map
from playaid.model.block_spec import BlockSpec, IconLine, Line
from playaid.model.inputs import Input
from playaid.model.pack import COMPOSED
from playaid.model.source_text import Template
from playaid.model.validation import Model
from playaid.model.values import find_name, fold, titled
from playaid.workbench.editing.aid_edits import SCREEN, layouts_of, table_to_print
from playaid.workbench.editing.pack_draft import (
    Address,
    PackDraft,
    as_list,
    free_name,
    get,
)
from playaid.workbench.forms.bound_form import (
    BoundForm,
    Button,
    FormPart,
    Section,
    Slot,
)
from playaid.workbench.forms.chart_cells import new_pairs
from playaid.workbench.forms.flow_form import FlowForm
from playaid.workbench.forms.form_controls import FormControl
from playaid.workbench.forms.grid_form import GridForm
from playaid.workbench.forms.model_fields import (
    ModelFields,
    keys_of,
    label_of,
    plain_type,
)
from playaid.workbench.key_labels import (
    BLOCK_TITLES,
    FIRST_KEYS,
    ITEMS,
    PAIR_NOUNS,
    STARTERS,
    UNSHOWN,
    Label,
)

_MAP_CHANGES = Input.model_construct(type="map-changes")
Split = tuple[list[FormPart], list[FormPart]]  # what is shown at once, and what is under “More”


class BlockForms:
    """Makes the controls and nested sections for a part's keys, by the type of each key."""

    def __init__(self, form: BoundForm) -> None:
        self.form, self.fields = form, ModelFields(form)

    def keys(self, model: type[Model], keys: Iterable[str], slot: Slot) -> Split:
        """Return the form's parts for these keys of `model`, whose mapping is in `slot`."""
        first: list[FormPart] = []
        more: list[FormPart] = []
        for key in keys:
            special = self._special_key(model, key, slot)
            own = self._key(model, key, slot) if special is None else (special, [])
            first += own[0]
            more += own[1]
        return first, more

    def _model(self, model: type[Model], slot: Slot) -> Split:
        slot = long_form(model, slot)
        kind = getattr(model, "kind", "")
        first = FIRST_KEYS.get(model.__name__, ("heading", kind) if kind else ())
        rest = [key for key in keys_of(model) if key not in (*first, *UNSHOWN)]
        rest = [key for key in rest if get(slot.value, key) or self._can_work(kind, key, slot)]
        (items, inner), others = self.keys(model, first, slot), self.keys(model, rest, slot)
        return items, [*inner, *others[0], *others[1]]

    def _can_work(self, kind: str, key: str, block: Slot) -> bool:
        """Tell whether a key can do anything for a block of this kind, where that block lies."""
        on_a_sheet = fold(self.form.draft.make_of(block.address[1])) == COMPOSED
        return kind != "break" and (key != "span" or (on_a_sheet and len(block.address) == 4))

    def _special_key(self, model: type[Model], key: str, block: Slot) -> list[FormPart] | None:
        """Return the parts for a key that has several forms, or None if it is not one."""
        if model is MapBlockSpec and key in ("changes", "handout"):
            return self._of_map(key, block)
        if model is GridSpec and key in ("grid", "sheet"):
            return GridForm(self.fields, self.items, block).parts(key)
        return self._chances(model, block) if model is TableBlockSpec and key == "chances" else None

    def _of_map(self, key: str, block: Slot) -> list[FormPart]:
        """Return the controls for a key that only a map typed in a sheet can have."""
        slot = block.at(key)
        if key == "handout":
            return [*self.fields.handout(slot, label_of(MapBlockSpec, key))]
        link = self.form.controls.of(slot.address, key, _MAP_CHANGES, slot.value)
        return [link] if is_typed_map(get(block.value, "map")) else []

    def _key(self, model: type[Model], key: str, holder: Slot) -> Split:
        field, label = keys_of(model)[key], label_of(model, key)
        kind, slot = plain_type(field.annotation), holder.at(key)
        inner = plain_type(get_args(kind)[-1]) if get_args(kind) else None
        if key == "include" or (kind is MapSpec and not is_typed_map(slot.value)):
            return [], []
        if isinstance(kind, type) and issubclass(kind, Model):
            return self._model(kind, slot)
        if key == "flow":
            section = FlowForm(self.fields, self.items, slot).section()
        elif get_origin(kind) is dict:
            section = self._pairs(inner, _as_model_reads(field, slot), holder)
        elif get_origin(kind) is not list or (_is_a_word(inner) and key != "tables"):
            return [self.fields.of(model, key, holder)], []
        elif inner is BlockSpec:
            section = self.blocks(slot)
        elif key == "tables":
            section = self._tables(_as_model_reads(field, slot))
        else:
            section = self._list(inner, _as_model_reads(field, slot))
        if key != getattr(model, "kind", ""):
            section.title, section.about = label if inner is BlockSpec else (label.title, "")
        return [section] * bool(section.items or section.adders), []

    def blocks(self, slot: Slot) -> Section:
        """Return the section for a list of blocks, with a button that adds one."""

        def block(one: Slot, name: str) -> Section:
            kind = _kind_of(one.value)
            split = self._model(BlockSpec.kinds[kind], one) if kind else ([], [])
            return _with_more(one, BLOCK_TITLES.get(kind, titled(kind)), split)

        def add(starter: str) -> None:
            present = as_list(slot.value) or _usual_blocks(self.form.draft, slot.address)
            slot.put([*present, _new_block(self.form.draft, starter)])

        section = self.items(slot, "Block", block)
        adder = self.form.button(slot, "add", "Add the block", "Add the block", add)
        section.adders = [adder._replace(choices={k: one.title for k, one in STARTERS.items()})]
        return section

    def items(
        self, slot: Slot, noun: str, make: Callable[[Slot, str], Section], new: Any = None
    ) -> Section:
        """Return a section whose items can be moved and removed. `make` builds each item's section.

        If `new` is given, the section has a button that appends a copy of it.
        """
        items, section = as_list(slot.value), Section(slot.address, "list")
        for number in range(len(items)):
            made = make(slot.at(number), f"{noun} {number + 1}")
            made.tools = self._tools(slot, number, f"{noun.lower()} {number + 1}")
            section.items.append(made)

        def add(_: str) -> None:
            fresh = copy.deepcopy(new)
            if name := get(fresh, "name"):
                fresh["name"] = free_name(name, [str(get(item, "name")) for item in items])
            slot.put([*items, fresh])

        if new is not None:
            section.adders = [self._adder(slot, noun, add)]
        return section

    def _adder(self, slot: Slot, noun: str, add: Callable[[str], None]) -> Button:
        return self.form.button(slot, "add", f"+ {noun}", f"Add a {noun.lower()}", add)

    def _tools(self, slot: Slot, number: int, name: str) -> list[Button]:
        items = as_list(slot.value)
        others = [*items[:number], *items[number + 1 :]]

        def move(to: int) -> Callable[[str], None]:
            return lambda _: slot.put([*others[:to], items[number], *others[to:]])

        def remove(_: str) -> None:
            slot.put(others or _emptied_list(self.form.draft, slot.address))

        one = slot.at(number)
        up = self.form.button(one, "up", "↑", f"Move {name} up", move(max(number - 1, 0)))
        down = self.form.button(one, "down", "↓", f"Move {name} down", move(number + 1))
        tools = [up] * (number > 0) + [down] * (number < len(others))
        return [*tools, self.form.button(one, "remove", "×", f"Remove {name}", remove)]

    def _list(self, inner: Any, slot: Slot) -> Section:
        noun, new = ITEMS.get(slot.address[-1], ("Item", None))

        def item(one: Slot, name: str) -> Section:
            if inner is Line:
                return Section(one.address, "line", items=[self.fields.line(one, name)])
            if get_origin(inner) is list:
                return Section(one.address, "block", name, [self.blocks(one)])
            return _with_more(one, name, self._model(inner, one))

        return self.items(slot, noun, item, new)

    def _tables(self, slot: Slot) -> Section:
        def item(one: Slot, name: str) -> Section:
            declared = Input.model_construct(type="table", title=name, required=True)
            return Section(one.address, "line", items=[self.form.control(one, declared)])

        def add(_: str) -> None:
            draft, blocks = self.form.draft, (*slot.address[:2], "blocks")
            usual = [] if get(draft.data, *blocks) else _usual_blocks(draft, blocks)
            slot.put([*as_list(slot.value), table_to_print(draft, needs_dice=False)])
            if usual:
                draft.put(blocks, usual)

        return replace(self.items(slot, "Table", item), adders=[self._adder(slot, "Table", add)])

    def _chances(self, model: type[Model], block: Slot) -> list[FormPart]:
        """Return the tick box for each row's chance, or the list of rows of results' chances."""
        slot, parts = block.at("chances"), list[FormPart]()
        if not isinstance(slot.value, dict):
            parts.append(self.fields.of(model, "chances", block))
        table = self.form.draft.game.tables.find(str(get(block.value, "table")))
        if not parts or (table and table.rolled and table.spec.columns):
            listed = replace(slot, put=lambda new: slot.put(new or None))
            parts.append(replace(self._pairs(list[str], listed, block), title="Rows of chances"))
        return parts

    def _pairs(self, inner: Any, slot: Slot, holder: Slot) -> Section:
        """Return a section that shows a mapping as a list of pairs.

        When a grid's columns are moved or removed, their cells go with them.
        """
        pairs = list(slot.value.items()) if isinstance(slot.value, dict) else []
        is_columns = slot.address[-1] == "columns"
        noun = PAIR_NOUNS.get(slot.address[-1], "Row")

        def put(new: list[tuple[str, Any]] | None) -> None:
            if len({key for key, _ in new or []}) < len(new or []):
                raise WrongCallError("Two of these would have the same words; change one.")
            mapping = {key: "" if value is None else value for key, value in new or []}
            order = _old_positions(pairs, new or []) if is_columns else None
            if order is None or not isinstance(rows := get(holder.value, "grid"), list):
                slot.put(mapping)
                return
            rows = [_in_order(row, order) for row in rows]
            holder.put({**holder.value, "columns": mapping, "grid": rows})

        def item(one: Slot, name: str) -> Section:
            key, value = one.value
            label = Slot((*one.address, "key"), key, lambda new: one.put((new, value)))
            items: list[FormPart] = [self.fields.words(label, Label(f"{name}, label"))]
            if not is_columns:
                words = Slot((*one.address, "value"), value, lambda new: one.put((key, new)))
                items += self._values(inner, words, name)
            return Section(one.address, "line", items=items)

        section = self.items(Slot(slot.address, pairs, put), noun, item)
        new = new_pairs(self.form.draft, holder.value, slot.address[-1])
        is_typed = isinstance(get(holder.value, "grid"), list)
        if new and (not is_columns or not get(holder.value, "grid") or (pairs and is_typed)):
            section.adders = [self._adder(slot, noun, lambda _: put([*pairs, *new.items()]))]
        return section

    def _values(self, inner: Any, slot: Slot, pair: str) -> list[FormControl]:
        """Return the controls for the value of a pair: one, or else one for each of its keys."""
        name = f"{pair}, words"
        if get_origin(inner) is list:
            return [self.fields.several(slot, Label(name), ", ")]
        if inner is Template or issubclass(inner, Line | IconLine):
            return [self.fields.line(slot, name)]
        if not (keys := FIRST_KEYS.get(inner.__name__)):
            return [self.form.control(slot, Input.model_construct(type="text", title=name))]
        controls = [self.fields.of(inner, key, long_form(inner, slot)) for key in keys]
        for one in controls:
            if one.kind == "text" and not one.short:
                one.kind = "long-text"
            elif one.kind == "flag":
                one.choices = {"false": f"Not {one.label.lower()}", "true": one.label}
            one.hint, one.label = one.label, f"{pair}, {one.label.lower()}"
        return controls


def _is_a_word(kind: Any) -> bool:
    return kind is str or get_origin(kind) is Literal


def _kind_of(block: Any) -> str:
    """Return the kind of a block, or "" if it is not a valid one."""
    if not isinstance(block, dict):
        return ""
    given = {find_name(key, BlockSpec.all_keys()) or key: value for key, value in block.items()}
    try:
        return BlockSpec.kind_of(given) or ""
    except ValueError:
        return ""


def _with_more(slot: Slot, title: str, split: Split) -> Section:
    first, more = split
    rest = [Section(slot.address, "more", "More", more)] if more else []
    return Section(slot.address, "block", title, [*first, *rest])


def long_form(model: type[Model], slot: Slot) -> Slot:
    """Return `slot` with its value as a mapping, even if the pack has it as one bare value.

    It is written back as a bare value until it gets a second key.
    """
    if isinstance(slot.value, dict):
        return slot
    long = model.from_shorthand(slot.value)
    long = long if isinstance(long, dict) else {}

    def put(new: dict[str, Any] | None) -> None:
        short = new and len(new) == 1 and new.keys() == long.keys() and model is not MapSpec
        slot.put(next(iter(new.values())) if new and short else new)

    return Slot(slot.address, long, put)


def _as_model_reads(field: FieldInfo, slot: Slot) -> Slot:
    """Return `slot` with its value as the model reads it, whichever shorthand the pack uses."""
    value = slot.value
    for rule in field.metadata if value else []:
        if isinstance(rule, BeforeValidator):
            read: Any = rule.func
            value = read(value)
    return slot.holding(value)


def _old_positions(old: list[tuple[str, Any]], new: list[tuple[str, Any]]) -> list[int] | None:
    """Return each column's old position, or None unless they were only moved or removed."""
    places = {key: n for n, (key, _) in enumerate(old)}
    return [places[key] for key, _ in new] if new and all(k in places for k, _ in new) else None


def _in_order(row: Any, order: list[int]) -> Any:
    if isinstance(row, dict):
        return {**row, "cells": _in_order(get(row, "cells"), order)}
    return [get(row, n) or "" for n in order]


def _new_block(draft: PackDraft, starter: str) -> dict[str, Any]:
    block = copy.deepcopy(STARTERS[starter].block)
    return block | {"table": table_to_print(draft)} if "table" in block else block


def _usual_blocks(draft: PackDraft, address: Address) -> list[dict[str, Any]]:
    """Return what a screen prints while it has no blocks, so that adding one keeps those."""
    entry = get(draft.data, *address[:2])
    if list(address[2:]) != ["blocks"] or SCREEN not in layouts_of(draft.aid(address[1])):
        return []
    if get(entry, "tables"):
        return []
    if draft.game.blocks.find(SCREEN):
        return [{"include": SCREEN}]
    return [{"table": name, "chances": "false"} for name in draft.game.own_tables]


def _emptied_list(draft: PackDraft, address: Address) -> list[Any] | None:
    """Return what replaces a list that has been emptied. None gives a screen its usual blocks."""
    if len(address) > 3:
        return []
    if address[0] == "aids" and fold(draft.make_of(address[1])) == COMPOSED:
        raise WrongCallError("A sheet needs one block at least; add another first.")
    return None
