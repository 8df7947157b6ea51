"""Puts together an aid's bound controls, and routes the page's changes to the right bound form."""

from typing import Any

from playaid.files.read.aid_requests import part_keys
from playaid.model.aids import Part
from playaid.model.pack import COMPOSED
from playaid.model.values import fold
from playaid.workbench.editing.edit_request import Edit
from playaid.workbench.editing.pack_draft import Address, PackDraft, get
from playaid.workbench.editing.rows import Rows
from playaid.workbench.forms.bestiary_form import bestiary_form
from playaid.workbench.forms.block_forms import BlockForms
from playaid.workbench.forms.bound_form import BoundForm, FormPart, Section, Slot
from playaid.workbench.forms.card_form import card_sections, sheet_control
from playaid.workbench.forms.print_form import card_size, print_form
from playaid.workbench.forms.product_form import PRODUCT_KEYS, product_form

_SHEET_KEYS = ("kicker", "foot", "icon", "columns", "pages", "landscape", "fillable", "handout")


def sections_of(form: BoundForm, aid_id: str) -> tuple[list[FormPart], list[FormPart]]:
    """Return the parts of an aid's form besides its inputs: its content, and its paper settings."""
    slot, aid, blocks = (
        Slot.of(form.draft, "aids", aid_id),
        form.draft.aid(aid_id),
        BlockForms(form),
    )
    content: list[FormPart] = []
    paper: list[FormPart] = []
    if fold(form.draft.make_of(aid_id)) == COMPOSED:
        if get(form.draft.data, *slot.address, "front"):
            return content, paper  # Its boxes are edited in the pack's text.
        sheet = Part.kinds["sheet"]
        return blocks.keys(sheet, ["blocks"], slot)[0], blocks.keys(sheet, _SHEET_KEYS, slot)[0]
    if not aid:
        return content, paper
    if aid.card_list:
        content += card_sections(form, Rows(form.draft, [*slot.address, aid.card_list]))
    if any(part.layout == "card" for part in aid.parts):
        paper += card_size(form, slot.at("card"))
    for key in part_keys(aid):
        model = next(type(part) for part in aid.parts if key in part.pack_keys)
        for item in blocks.keys(model, [key], slot)[0]:
            (content if isinstance(item, Section) else paper).append(item)
    return content, paper


def _form_for(draft: PackDraft, address: Address) -> BoundForm:
    """Build the bound form again that has the control or button at `address`."""
    form = BoundForm(draft)
    if address[0] in ("print", "language", "words"):
        print_form(form)
    elif address[0] in PRODUCT_KEYS:
        product_form(form)
    elif address[0] == "bestiary":
        bestiary_form(form)
    elif address[0] == "aids":
        sections_of(form, address[1])
    rows_at = address[: {"aids": 3, "options": 2}.get(address[0], 0)]
    if rows_at and [*address] == [*rows_at, "sheet"] and not form.has(list(address)):
        sheet_control(form, Rows(draft, rows_at))
    return form


def save(draft: PackDraft, address: list[Any], text: str, edit: Edit) -> bool:
    """Save `text` through the bound control at `address`. Return False if there is none."""
    if address[2:3] == ["edit"]:
        return False
    form = _form_for(draft, address)
    inside = address[0] == "aids" and len(address) > 3 and not _is_input(draft, address)
    if bound := form.has(address) or inside or address[0] in ("outputs", "bestiary"):
        form.save(address, text, edit)
    return bound


def _is_input(draft: PackDraft, address: Address) -> bool:
    """Tell whether `address` lies in a plain input of an aid. Rows have bound controls in them."""
    aid = draft.aid(address[1])
    return bool(aid and address[2] in aid.inputs and not aid.inputs[address[2]].takes_rows)


def press(draft: PackDraft, edit: Edit) -> None:
    _form_for(draft, edit.at).press(edit)
