"""Builds the form for a pack's bestiary: its files, and which column holds what."""

from typing import Any, NamedTuple

from playaid.files.read.bestiary.stat_blocks import roles_of
from playaid.model.bestiary import vocabulary
from playaid.model.pack_file import NO_COLUMN, BestiarySpec
from playaid.workbench.drops.dropped_lists import headers_in, lists_in_folder
from playaid.workbench.drops.file_uses import bestiary_files
from playaid.workbench.forms.block_forms import BlockForms, long_form
from playaid.workbench.forms.bound_form import (
    BoundForm,
    FormPart,
    Section,
    Slot,
    mark_sections,
    plain_choice,
)
from playaid.workbench.forms.model_fields import label_of

_FURTHER_KEYS = ("sheet", "hit_die", "attacks", "stat_line", "omit")


class BestiaryForm(NamedTuple):
    parts: list[FormPart]
    monsters: list[str]
    problems: list[str]  # those that none of its parts shows


def bestiary_form(form: BoundForm) -> BestiaryForm:
    blocks, whole = BlockForms(form), Slot.of(form.draft, "bestiary")
    slot, files = long_form(BestiarySpec, whole), bestiary_files(form.draft)
    others = (name for name in lists_in_folder(form.draft) if name not in files)
    offered = {name: name for name in others if "" in headers_in(form.draft.home / name)}

    def put(names: list[Any] | None) -> None:
        if names:
            slot.at("file").put(names if names[1:] else names[0])
        else:
            whole.put(None)

    def line(one: Slot, title: str) -> Section:
        return Section(one.address, "line", items=[plain_choice(form, one, title, offered)])

    listed = Slot(slot.at("file").address, files, put)
    section = blocks.items(listed, "File", line)
    if offered:
        add = form.button(listed, "add", "Add the file", "Add the file", lambda n: put([*files, n]))
        section.adders = [add._replace(choices=offered)]
    parts: list[FormPart] = [section]
    if files:
        more = blocks.keys(BestiarySpec, _FURTHER_KEYS, slot)[0]
        parts += [_columns(form, slot), Section(slot.address, "more", "More", more)]
    own = (one for one in form.controls.problems if one.lies_in(slot.address))
    names = [monster.name for monster in form.draft.game.bestiary.monsters]
    return BestiaryForm(parts, names, mark_sections(parts, own))


def _columns(form: BoundForm, slot: Slot) -> Section:
    """Return a list of the columns for each role, which says what is taken if none is chosen."""
    headers = [*map(str, form.draft.game.bestiary.columns)]
    usual = roles_of(tuple(headers), ())
    names = slot.at("name").value or usual.name
    items: list[FormPart] = []
    for role in vocabulary().columns:
        choices = {"": f"As usual: {getattr(usual, role) or 'none'}"}
        choices |= {header: header for header in headers if role == "name" or header != names}
        choices |= {} if role == "name" else {NO_COLUMN: "None"}
        title = label_of(BestiarySpec, role).title
        items.append(plain_choice(form, slot.at(role), title, choices))
    return Section((*slot.address, "roles"), "list", "Which column holds what", items)
