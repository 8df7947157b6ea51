"""Builds the controls for what is published: the digital edition's details, and the `outputs`."""

from typing import NamedTuple

from playaid.export.targets import DEFAULT_TARGET, TARGETS
from playaid.files.importers.common.drafts import slug
from playaid.model.input_types import YES_NO
from playaid.model.inputs import Input
from playaid.model.pack_file import CoverArt, Output, PackFile
from playaid.workbench.editing.pack_draft import free_name, get
from playaid.workbench.forms.block_forms import BlockForms, long_form
from playaid.workbench.forms.bound_form import BoundForm, FormPart, Section, Slot, plain_choice
from playaid.workbench.forms.form_controls import FormControl
from playaid.workbench.forms.print_form import language_control, print_controls

_DIGITAL_KEYS = ("author", "subject", "keywords")
PRODUCT_KEYS = (*_DIGITAL_KEYS, "cover_art", "outputs")  # their fields are under “Export”
_TARGETS = {name: what[:1].upper() + what[1:] for name, what in TARGETS.items()}
_AS_THE_PACK = "As the pack"
_LONGEST_NAME = 50


class ProductForm(NamedTuple):
    digital: list[FormPart]
    outputs: Section


def product_form(form: BoundForm) -> ProductForm:
    blocks, art = BlockForms(form), Slot.of(form.draft, "cover_art")
    digital = blocks.keys(PackFile, _DIGITAL_KEYS, Slot.of(form.draft))[0]
    long = long_form(CoverArt, art)
    # Its description goes when its picture does.
    both = Slot(art.address, long.value, lambda new: long.put(new if get(new, "image") else None))
    digital += blocks.keys(CoverArt, CoverArt.key_names() if art.value else ["image"], both)[0]
    return ProductForm(digital, _outputs(blocks, Slot.of(form.draft, "outputs")))


def _outputs(blocks: BlockForms, slot: Slot) -> Section:
    form = blocks.form
    typed = slot.value if isinstance(slot.value, dict) else {}
    pairs = [(name, output or DEFAULT_TARGET) for name, output in typed.items()]
    listed = Slot(slot.address, pairs, lambda new: slot.put(dict(new or ()) or None))

    def item(one: Slot, title: str) -> Section:
        name, output = one.value

        def rename(text: str) -> None:
            others = [other for other in typed if other != name]
            one.put((free_name(slug(text)[:_LONGEST_NAME] or name, others), output))

        label = Input.model_construct(type="text", title="Name of its folder")
        folder = form.control(Slot((*one.address, "name"), name, one.put), label, rename)
        own = Slot(
            (*slot.address, name), output, lambda new: one.put((name, new or DEFAULT_TARGET))
        )
        return Section(
            one.address, "block", title, [folder, *_output(form, long_form(Output, own))]
        )

    def add(target: str) -> None:
        listed.put([*pairs, (free_name(target, typed), target)])

    section = blocks.items(listed, "Output", item)
    adder = form.button(listed, "add", "Add the output", "Add the output", add)
    section.adders = [adder._replace(choices=_TARGETS)]
    return section


def _output(form: BoundForm, slot: Slot) -> list[FormPart]:
    """Return the controls of one output, each of which is as the pack has it until it is set."""
    target = slot.at("for")
    target = target.holding(target.value or DEFAULT_TARGET)
    paper, *others = print_controls(form, slot).every
    first = [paper, language_control(form, slot.at("language"), with_english=True)]
    more = Section(slot.address, "more", "More", [*map(_inheriting, others)])
    return [plain_choice(form, target, "For", _TARGETS), *map(_inheriting, first), more]


def _inheriting(control: FormControl) -> FormControl:
    """Make a control's blank stand for the pack's own setting, and not for the default."""
    if control.kind == "flag":
        control.kind, control.choices = "choice", dict(YES_NO)
    if control.choices:
        control.choices = {"": ""} | control.choices | {"": _AS_THE_PACK}
    control.value, control.hint = control.stored and control.value, _AS_THE_PACK
    return control
