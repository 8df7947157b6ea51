"""Builds the controls for a pack's `print`, `language` and `words`."""

import re
from dataclasses import dataclass

from playaid.files.read.pack_loader import built_in_themes
from playaid.model.aids import CARD_SIZES
from playaid.model.inputs import Input
from playaid.model.pack_file import Print
from playaid.model.paper import DEFAULT_PAPER, PAPERS
from playaid.model.text.language import PLACEHOLDER, SHIPPED, Language, locale_of, shipped_words
from playaid.model.values import find_name, titled
from playaid.workbench.drops.dropping import PROFILES
from playaid.workbench.editing.edit_request import text_to_save
from playaid.workbench.editing.pack_draft import as_list, get
from playaid.workbench.forms.bound_form import BoundForm, FormPart, Section, Slot, plain_choice
from playaid.workbench.forms.form_controls import FormControl
from playaid.workbench.forms.model_fields import ModelFields

_input = Input.model_construct
_SIZES = {name: f"{titled(name)}, {size}" for name, size in CARD_SIZES.items()}
_SIDES = {
    "one": "One side",
    "long-edge": "Both sides, flip on the long edge",
    "short-edge": "Both sides, flip on the short edge",
    "fold": "One side, cards fold and glue",
}
_SHIFTS = ("Move the backs right, in mm (x)", "Move the backs down, in mm (y)")
EXPORT_KEYS = ("profile", "pictures_at")  # of `print`; their fields are under “Export”
_FLAG = re.compile(r"\**--[a-z-]+\**")  # of the command line, which the page never shows
_SHOWN_LETTERS = 50  # of a wording, in the list to choose from


@dataclass
class PrintForm:
    """The controls for printing, in the groups that the page shows."""

    paper: list[FormControl]
    cards: list[FormControl]
    offset: list[FormControl]
    words: list[FormPart]
    profile: FormControl
    pictures_at: FormControl

    @property
    def every(self) -> list[FormControl]:
        return [*self.paper, *self.cards, self.profile, self.pictures_at]


def print_form(form: BoundForm) -> PrintForm:
    printing = print_controls(form, Slot.of(form.draft, "print"))
    printing.paper.append(language_control(form, Slot.of(form.draft, "language")))
    printing.words = _words(form)
    return printing


def print_controls(form: BoundForm, slot: Slot) -> PrintForm:
    """Return the controls for the keys of `print`, which an output has too."""
    fields = ModelFields(form)
    booklet = form.draft.state.pack and form.draft.state.pack.spec.print.booklet
    sides = _input(choices=_SIDES, default=Print(booklet=bool(booklet)).sides_in_use)
    own = {
        "sides": form.control(slot.at("sides"), sides),
        "theme": _theme(form, slot.at("theme")),
    }
    cards = [
        *card_size(form, slot.at("card")),
        *(fields.of(Print, k, slot) for k in ("gap", "bleed")),
    ]
    apart = ("card", "gap", "bleed", "offset", *EXPORT_KEYS)
    keys = (key for key in Print.key_names() if key not in ("paper", *apart))
    paper = [
        *_paper(form, slot.at("paper")),
        *(own.get(k) or fields.of(Print, k, slot) for k in keys),
    ]
    profiles = {name: name for name in form.controls.files(PROFILES)}
    return PrintForm(
        paper=paper,
        cards=cards,
        offset=[_shift(form, slot.at("offset"), axis) for axis in (0, 1)],
        words=[],
        profile=plain_choice(
            form, slot.at("profile"), "Your printer’s profile", {"": "None"} | profiles
        ),
        pictures_at=fields.of(Print, "pictures_at", slot),
    )


def card_size(form: BoundForm, slot: Slot) -> list[FormControl]:
    """Return a list of the named card sizes, and a field for a size of the user's own."""
    return _named_or_own(form, slot, _input(title="Card size", choices=_SIZES), "size", "60x90mm")


def _paper(form: BoundForm, slot: Slot) -> list[FormControl]:
    names = {key: paper.name for key, paper in PAPERS.items()}
    named = _input(title="Paper", choices=names, default=DEFAULT_PAPER)
    return _named_or_own(form, slot, named, "page size", "210x280mm")


def _named_or_own(
    form: BoundForm, slot: Slot, named: Input, noun: str, example: str
) -> list[FormControl]:
    is_own = isinstance(slot.value, str) and not find_name(slot.value, named.choices)
    declared = _input(type="text", title=f"Or your own {noun}", about=f"Such as {example}")
    own = form.control(
        Slot((*slot.address, "own"), slot.value if is_own else None, slot.put), declared
    )
    own.short = True
    return [form.control(slot, named), own]


def _theme(form: BoundForm, slot: Slot) -> FormControl:
    files = (name.rpartition("/") for name in form.controls.files((".yaml", ".css")))
    own = [folder for folder, _, name in files if name == "theme.yaml" or name.endswith(".css")]
    themes = {name: titled(name) for name in built_in_themes()} | {
        name: name for name in own if name
    }
    return plain_choice(form, slot, "Theme", {"": "The usual look"} | themes)


def language_control(form: BoundForm, slot: Slot, with_english: bool = False) -> FormControl:
    names = {code: str(locale_of(code).languages[code]).capitalize() for code in SHIPPED}
    usual = {} if with_english else {"": names.pop(Language().code)}
    control = plain_choice(form, slot, "Language", usual | names)
    control.about = "Of playaid’s own words"
    return control


def _shift(form: BoundForm, slot: Slot, axis: int) -> FormControl:
    def save(text: str) -> None:
        pair = [get(as_list(slot.value), n) or "0" for n in (0, 1)]
        pair[axis] = text_to_save(text.replace(",", ".").replace("−", "-")) or "0"
        slot.put(None if pair == ["0", "0"] else pair)

    # Not by its position, which the page would take for an item of a list that can move.
    one = Slot((*slot.address, "xy"[axis]), get(slot.value, axis), slot.put)
    control = form.control(one, _input(type="text", title=_SHIFTS[axis], default="0"), save)
    control.short = True
    return control


def _in_short(wording: str) -> str:
    return _FLAG.sub("…", PLACEHOLDER.sub("…", wording))[:_SHOWN_LETTERS]


def _words(form: BoundForm) -> list[FormPart]:
    """Return a field for each word that the pack has changed, and a list of the others."""
    slot = Slot.of(form.draft, "words")
    usual = Language(form.draft.game.language.code).words
    own = slot.value if isinstance(slot.value, dict) else {}
    items: list[FormPart] = []
    for name, word in own.items():
        forms = dict(usual.get(find_name(name, usual) or "", ()))
        places = [slot.at(name).at(k) for k in word] if isinstance(word, dict) else [slot.at(name)]
        for place in places:
            title = forms.get(place.address[-1]) or forms.get("other") or name
            items.append(form.control(place, _input(type="text", title=f"For “{title}”")))

    def add(name: str) -> None:
        forms = dict(usual[name])
        slot.at(name).put(forms if len(forms) > 1 else next(iter(forms.values())))

    rest = {n: _in_short(usual[n][-1][1]) for n in shipped_words() if not find_name(n, own)}
    adder = form.button(slot, "add", "Reword it", "Reword it", add)
    choices = dict(
        sorted(rest.items(), key=lambda item: (not item[1][:1].isalpha(), item[1].lower()))
    )
    about = "Empty a field to go back to playaid’s wording. Keep any $(name), which is filled in."
    adders = [adder._replace(choices=choices)]
    return [Section(slot.address, "list", items=items, adders=adders, about=about if own else "")]
