"""Builds the form for one card or figure, which re-rolls, keeps and edits it."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from playaid.compose.rolling.item_rolls import NumberedItem
from playaid.errors import PlayaidError
from playaid.model.game import Game
from playaid.model.identities import Identity, counted_off, match
from playaid.model.pack import AidRequest
from playaid.model.pack_file import item_key
from playaid.model.people import CAST
from playaid.model.text.cell_text import as_displayed
from playaid.model.text.inline import plain
from playaid.model.values import Record, Value, find_name, fold, is_flag
from playaid.positions import NOWHERE
from playaid.rules.editing import finding
from playaid.rules.editing.addresses import Field, fields_in
from playaid.rules.editing.items import FieldEdit, Item, typed_edits
from playaid.rules.editing.reading import row_names
from playaid.rules.formulas.operations import show
from playaid.rules.running.interpreter import behaviour_of
from playaid.workbench.editing.card_choices import cells_of_card, key_of_card
from playaid.workbench.editing.pack_draft import Address, PackDraft, get
from playaid.workbench.editing.rows import TEXT, Rows
from playaid.workbench.forms.form_controls import ONE_LINE, FormControl, FormControls
from playaid.workbench.key_labels import in_words
from playaid.workbench.open_pack import OpenPack
from playaid.workbench.preview.printed_items import item_names

_HALF_A_LINE = 22  # letters that a short field shows
_YES_NO = {"true": "Yes", "false": "No"}
_MORE = "More fields"


class ItemField(NamedTuple):
    control: FormControl
    group: str  # the heading that it is folded under, if any
    rolled: str | None  # what it held before its edit; None if it has none


class _Found(NamedTuple):
    """A field of an item, with the names by which `edit` refers to it."""

    stage: Item
    field: Field
    names: tuple[str, ...]
    group: str


def _item_fields(
    item: NumberedItem | None, aid: Record, address: Address, typed: Any, controls: FormControls
) -> list[ItemField]:
    """Return a control for each field of `item`.

    `aid` has the aid's own values, and `typed` is the item's `edit`, which lies at `address`. An
    edit of an unknown field gets a control too, so that it can be taken out.
    """
    game, edits = controls.game, dict(_typed_places(typed))
    found = [*_fields(item, game)] if item else []
    fields = []
    for one in found:
        place = next((at for at, edit in edits.items() if _sets_field(edit, one, game)), None)
        place = place or (".".join(one.names),)
        control = _control([*address, *place], edits.pop(place, None), controls)
        fields.append(_field(one, control, aid, game))
    for place, edit in edits.items():
        fields.append(ItemField(_control([*address, *place], edit, controls), "", ""))
    return fields


def _control(address: Address, edit: FieldEdit | None, controls: FormControls) -> FormControl:
    return controls.of(address, address[-1], TEXT, edit and edit.data)


def _typed_places(typed: Any, outer: tuple[str, ...] = ()) -> Iterator[tuple[Any, FieldEdit]]:
    """Yield each edit in a nested mapping, with the keys that lead to it."""
    for key, data in typed.items() if isinstance(typed, dict) else ():
        if isinstance(data, dict):
            yield from _typed_places(data, (*outer, key))
        else:
            yield (*outer, key), typed_edits({key: data}, outer)[0]


def _sets_field(edit: FieldEdit, one: _Found, game: Game) -> bool:
    """Tell whether `edit` sets the field `one`."""
    if edit.names == one.names:
        return True
    if fold(edit.names[-1]) != fold(one.names[-1]):
        return False
    return one.field.address in _addresses(finding.fields_of(one.stage, game), edit.names)


def _addresses(fields: list[list[Field]], names: tuple[str, ...]) -> list[object]:
    """Return the addresses of the fields that an edit of these names would set."""
    with suppress(PlayaidError):
        return [field.address for field in finding.find(fields, FieldEdit(names, "", NOWHERE))]
    return []


def _fields(item: NumberedItem, game: Game) -> Iterator[_Found]:
    taken: set[tuple[str, ...]] = set()
    for stage in item.stages:
        fields = finding.fields_of(stage, game)
        for field in (field for some in fields for field in some):
            names = _shortest_names(field, fields)
            if names and names not in taken:
                taken.add(names)
                is_own = field in fields[0] or not any(map(_is_single, fields[0]))
                yield from _members(_Found(stage, field, names, "" if is_own else _MORE), game)


def _shortest_names(field: Field, fields: list[list[Field]]) -> tuple[str, ...]:
    """Return the fewest names that single out `field`, or none if another field hides it."""
    whole = tuple(str(part) for part in field.address if not str(part).startswith("_"))
    choices = [whole[-length:] for length in range(1, len(whole) + 1)] or [(finding.WHOLE,)]
    reaching = (names for names in choices if _addresses(fields, names)[:1] == [field.address])
    return next(reaching, ())


def _members(one: _Found, game: Game) -> Iterator[_Found]:
    """Yield a field itself, or for a list a field for each value and a group for each record."""
    address, value = one.field
    if _is_single(one.field) or _table_rows(one, game):
        yield one
    for number, member in enumerate(value, 1) if isinstance(value, tuple) else ():
        whole = Field((*address, number), member)
        if _is_single(whole):
            yield one._replace(field=whole, names=(*one.names, str(number)))
        fields = [*fields_in(whole)]
        name = next((_shown(f.value) for f in fields if f.name == "name"), "")
        group = " · ".join(filter(None, [f"{in_words(one.names[-1], game)} {number}", name]))
        for field in fields:
            if len(field.address) == len(address) + 2 and _is_single(field):
                yield _Found(one.stage, field, (*one.names, str(number), field.name), group)


def _is_single(field: Field) -> bool:
    return isinstance(field.value, str | int | Fraction | None) and field.name != "key"


def _table_rows(one: _Found, game: Game) -> list[str]:
    """Return the names of a table's rows if the field holds one of those rows, or else nothing."""
    step = finding.source_of(one.stage, one.field.address, game).step
    table = step and isinstance(one.field.value, Record) and behaviour_of(step).table(game)
    rows = table.rows if table and table.spec.columns else []
    return [plain(names[-1]) for row in rows if (names := row_names(row))]


def _field(one: _Found, control: FormControl, aid: Record, game: Game) -> ItemField:
    """Fill in the control for a field, and choose its group.

    Fields that are blank, yes or no, or were given and not rolled go under “More fields”.
    """
    value, is_edited = one.field.value, bool(control.value)
    rolled = one.stage.replaced.get(one.field.address, value)
    in_list = any(isinstance(part, int) for part in one.field.address[:-1])
    control.label = in_words("_".join(one.names[-1:] if in_list else one.names), game)
    if control.kind != "kept":
        control.value = control.stored or _shown(value)
        _choose_kind(control, rolled, _table_rows(one, game))
    declared = finding.source_of(one.stage, one.field.address, game).declared
    is_given = (declared or aid.get(one.field.name) == rolled) and not in_list
    group = one.group or (_MORE if is_given or rolled in (None, "") or is_flag(rolled) else "")
    return ItemField(control, group, _shown(rolled) if is_edited else None)


def _choose_kind(control: FormControl, rolled: Value, rows: list[str]) -> None:
    """Choose the kind of control by the rolled value, so that it does not change during typing."""
    length = len(_shown(rolled))
    if choices := _YES_NO if is_flag(rolled) else dict(zip(rows, rows, strict=True)):
        control.kind = "choice"
        control.choices = choices | {control.value: choices.get(control.value, control.value)}
    elif length > ONE_LINE:
        control.kind = "long-text"
    control.short = length <= _HALF_A_LINE


def _shown(value: Value) -> str:
    """Return a value as a control shows it. A table's row is shown by its first cell."""
    if isinstance(value, Record):
        value = next((cell for name, cell in value.items() if name != "key"), None)
    return str(bool(value)).lower() if is_flag(value) else plain(show(value))


@dataclass
class ListedRow:
    """The row of a list that a card is made from, with a control for each cell."""

    at: str  # the list's address in the pack, as JSON
    rows: Rows
    number: int | None  # from 0; None if it cannot be told
    cells: list[FormControl]


@dataclass
class ItemForm:
    id: str  # the id of its aid
    number: int
    label: str  # means the same item even if its number changes
    name: str
    rolls: bool
    kept: bool
    groups: dict[str, list[ItemField]]  # by their headings; the first has none
    row: ListedRow | None

    @property
    def edited(self) -> bool:
        return any(one.rolled is not None for some in self.groups.values() for one in some)


def present_number(opened: OpenPack, aid_id: str, number: str, printed: str) -> int | None:
    """Return the number that an item has now, given its `number` in the preview stamped `printed`.

    Return None if the item has gone, or cannot be told from the others.
    """
    state, good = opened.state(), opened.last_rolled(aid_id)
    now = item_names(good.composed, good.requested) if good else {}
    earlier = dict(opened.printed_names.copy()).get(printed, {}).get(aid_id, {})
    then = now if printed == state.stamp else earlier
    old, new = _unnumbered(then), _unnumbered(now)
    # One item under a new name is the same item. With a new seed, they all have new names.
    is_all_new = len(old) > 1 and {one.name for one in old}.isdisjoint(one.name for one in new)
    position = next((n for n, each in enumerate(then) if str(each) == number), -1)
    found = None if is_all_new else match(old, new, typed=True).get(position)
    return None if found is None else [*now][found]


def _unnumbered(names: dict[int, str]) -> list[Identity]:
    return counted_off(Identity(name.partition(" · ")[2]) for name in names.values())


def item_form(draft: PackDraft, controls: FormControls, aid_id: str, text: str) -> ItemForm | None:
    """Return the form for the item whose number is `text`, or None if no such item prints.

    It shows the item as it last rolled without a problem, so that a wrong edit can be mended.
    """
    number = int(text) if text.isdecimal() and len(text) < 9 else 0
    if not (number and (good := draft.opened.last_rolled(aid_id))):
        return None
    if not (name := item_names(good.composed, good.requested).get(number)):
        return None
    who, item = good.rolled.who, good.rolled.items.get(number)
    cells: dict[str, str] = {}  # of a card whose list cannot be written, which is edited instead
    if cards := good.requested.aid.card_list:
        rows = Rows(draft, ["aids", aid_id, cards])
        key, cells = (
            (key_of_card(rows, number), {}) if rows.editable else cells_of_card(rows, number)
        )
    else:
        # The pack may have a wrong edit that was typed after the aid was last rolled.
        edits = get(draft.data, "aids", aid_id, "edit")
        keys = (
            k
            for k in (edits if isinstance(edits, dict) else ())
            if who.find(item_key(k)) == [number]
        )
        key = next(keys, str(who.key_among(who.edited, number)))
    address = ["aids", aid_id, "edit", key]
    groups: dict[str, list[ItemField]] = {"": []}
    typed = get(draft.data, *address)
    fields = [
        _cell(controls, [*address, name], cell, get(typed, name)) for name, cell in cells.items()
    ]
    if isinstance(typed, dict):
        typed = {name: value for name, value in typed.items() if not find_name(name, cells)}
    fields += _item_fields(item, good.rolled.whole.own.value, address, typed, controls)
    for one in sorted(fields, key=lambda one: one.group == _MORE):
        if one.control.address[-1] == "name" and find_name(CAST, good.requested.aid.next):
            controls.offer_cast(one.control)
        groups.setdefault(one.group, []).append(one)
    row = _row(draft, controls, good.requested, number) if good.requested.aid.card_list else None
    rolls = good.rolled.has_dice and item is not None
    label, is_kept = who.label(number) if item else "", number in good.rolled.changes.kept
    return ItemForm(aid_id, number, label, name, rolls, is_kept, groups, row)


def _cell(controls: FormControls, address: Address, cell: str, edit: Any) -> ItemField:
    control = controls.of(address, address[-1], TEXT, edit)
    control.value = control.value or cell
    _choose_kind(control, cell, [])
    control.kind = "long-text" if "\n" in control.value else control.kind
    return ItemField(control, "", cell if edit else None)


def _row(draft: PackDraft, controls: FormControls, requested: AidRequest, card: int) -> ListedRow:
    address = ["aids", requested.id, requested.aid.card_list]
    rows = Rows(draft, address)
    row = ListedRow(json.dumps(address), rows, _row_number(rows, requested, card), [])
    if row.number is not None and rows.editable:
        for name, declared in rows.columns().items():
            value = as_displayed(rows.cell(row.number, name))
            row.cells.append(cell := controls.of([row.number, name], name, declared, value))
            cell.short = rows.job_of(name) not in ("title", "text", "back")
            cell.kind = "long-text" if rows.job_of(name) == "text" else cell.kind
    return row


def _row_number(rows: Rows, requested: AidRequest, number: int) -> int | None:
    """Return the position of the row that card `number` is made from, or None if that is unclear.

    The row is found by its title, since the aid may leave rows out or print several copies of one.
    """
    key = requested.aid.card_list
    cards = requested.inputs[requested.aid.inputs[key].name_in_formulas(key)]
    card, distinct = cards[number - 1], [*{id(each): each for each in cards}.values()]
    column, title = rows.title_column(), plain(card["title"])
    titled = [n for n in range(len(rows.rows)) if as_displayed(rows.cell(n, column)) == title]
    namesakes = [each for each in distinct if each["title"] == card["title"]]
    if len(titled) == 1:
        return titled[0]
    if not titled and not rows.draft.state.outline:
        # These cards are the last good ones, so the rows may have moved. A renamed row has not.
        others = {plain(each["title"]) for each in distinct}
        held = as_displayed(rows.cell([*map(id, distinct)].index(id(card)), column))
        if held in others:
            return None
    for same, numbers in ((namesakes, titled), (distinct, [*range(len(rows.rows))])):
        if len(same) == len(numbers):
            return numbers[[*map(id, same)].index(id(card))]
    return None
