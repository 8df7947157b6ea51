"""The form for one card or figure: re-roll it, keep it, and edit its fields or its row."""

import json
from dataclasses import dataclass, field

from playaid.model.pack import AidRequest
from playaid.model.text.cell_text import as_displayed
from playaid.model.text.inline import plain
from playaid.workbench.editing.pack_draft import PackDraft, get
from playaid.workbench.editing.row_matching import TitledRow, match_rows
from playaid.workbench.editing.rows import Rows
from playaid.workbench.forms.form_controls import FormControl, FormControls
from playaid.workbench.forms.item_fields import MORE, ItemField, item_fields
from playaid.workbench.open_pack import OpenPack
from playaid.workbench.preview.printed_items import item_names


@dataclass
class ListedRow:
    """The row of a list that a card is made from."""

    at: str  # the list's address in the pack, as JSON
    rows: Rows
    number: int | None = None  # from 0; None if it cannot be told
    cells: list[FormControl] = field(default_factory=list)


@dataclass
class ItemForm:
    id: str  # the aid's
    number: int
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
    is_all_new = len(old) > 1 and {row.title for row in old}.isdisjoint(row.title for row in new)
    position = next((n for n, each in enumerate(then) if str(each) == number), -1)
    found = None if is_all_new else match_rows(old, new, typed=True).get(position)
    return None if found is None else [*now][found]


def _unnumbered(names: dict[int, str]) -> list[TitledRow]:
    words = (name.partition(" · ")[2] for name in names.values())
    return [TitledRow(title, {"title": title}) for title in words]


def item_form(draft: PackDraft, controls: FormControls, aid_id: str, text: str) -> ItemForm | None:
    """As the item last rolled, so that a wrong edit can be mended. None if it does not print."""
    number = int(text) if text.isdecimal() and len(text) < 9 else 0
    if not (number and (good := draft.opened.last_rolled(aid_id))):
        return None
    if not (name := item_names(good.composed, good.requested).get(number)):
        return None
    address, item = ["aids", aid_id, "edit", str(number)], good.rolled.items.get(number)
    groups: dict[str, list[ItemField]] = {"": []}
    typed = get(draft.data, *address)
    fields = item_fields(item, good.rolled.whole.own.value, address, typed, controls)
    for one in sorted(fields, key=lambda one: one.group == MORE):
        groups.setdefault(one.group, []).append(one)
    row = _row(draft, controls, good.requested, number) if good.requested.aid.card_list else None
    rolls = good.rolled.has_dice and item is not None
    return ItemForm(aid_id, number, name, rolls, number in good.requested.kept, groups, row)


def _row(draft: PackDraft, controls: FormControls, requested: AidRequest, card: int) -> ListedRow:
    address = ["aids", requested.id, requested.aid.card_list]
    rows = Rows(draft, address)
    row = ListedRow(json.dumps(address), rows, _row_number(rows, requested, card))
    if row.number is not None:
        for name, declared in rows.columns().items():
            value = as_displayed(rows.cell(row.number, name))
            row.cells.append(cell := controls.of([row.number, name], name, declared, value))
            cell.short = rows.job_of(name) not in ("title", "text", "back")
            cell.kind = "long-text" if rows.job_of(name) == "text" else cell.kind
    return row


def _row_number(rows: Rows, requested: AidRequest, number: int) -> int | None:
    """By its title, as the aid may leave rows out. A card's copies are one record."""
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
