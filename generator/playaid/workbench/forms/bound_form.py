"""A form in which each control and button is bound to the function that changes the pack.

The page sends only a control's address, and the form is built again for each change. So the code
that shows a value and the code that saves it stand side by side, and a control that has gone cannot
be saved to.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal, NamedTuple

from playaid.errors import WrongCallError
from playaid.model.inputs import Input
from playaid.model.text.inline import clean
from playaid.model.values import find_name
from playaid.workbench.editing.edit_request import (
    Edit,
    Seen,
    check_unchanged,
    seen_from,
    text_to_save,
)
from playaid.workbench.editing.pack_draft import PackDraft, get, with_value
from playaid.workbench.editing.problem_places import PackPlaces, PlacedProblem
from playaid.workbench.forms.form_controls import FormControl, FormControls

_MOVED = "The list that this is in was rearranged elsewhere."
_MOST_MARKED = 300  # problems


@dataclass(frozen=True)
class Slot:
    """A value in the pack, with a function that replaces it. Putting None removes the value."""

    address: tuple[Any, ...]
    value: Any
    put: Callable[[Any], None]

    @classmethod
    def of(cls, draft: PackDraft, *address: Any) -> "Slot":
        return cls(address, get(draft.data, *address), partial(draft.put, address))

    def at(self, step: str | int) -> "Slot":
        """Return the slot of one key or position within this value."""
        return Slot(
            (*self.address, step),
            get(self.value, step),
            lambda new: self.put(with_value(self.value, [step], new)),
        )

    def holding(self, value: Any) -> "Slot":
        """Return this slot with the value in another notation. Nothing is written until `put`."""
        return replace(self, value=value)


class Button(NamedTuple):
    """A button of a bound form, with the edit that the page sends when it is pressed."""

    words: str
    label: str
    edit: dict[str, Any]
    choices: dict[str, str] | None = None  # of what it adds


@dataclass
class Section:
    """A group of controls and further sections. A `line` has them side by side, without labels."""

    address: tuple[Any, ...]
    style: Literal["part", "block", "list", "line", "more"]
    title: str = ""
    items: list["FormControl | Section"] = field(default_factory=list)
    tools: list[Button] = field(default_factory=list)  # move or remove it
    adders: list[Button] = field(default_factory=list)
    about: str = ""
    problem: str = ""  # one that lies in it, and in none of its controls

    @property
    def id(self) -> str:
        return f"{self.style}-{json.dumps(self.address).encode().hex()}"


FormPart = FormControl | Section


def every_part(parts: Iterable[FormPart]) -> Iterator[FormPart]:
    """Yield the controls and sections, each before those within it."""
    for part in parts:
        yield part
        yield from every_part(part.items)


def mark_sections(parts: list[FormPart], problems: Iterable[PlacedProblem]) -> list[str]:
    """Give each problem that no control shows to the innermost section that it lies in.

    Return those that lie in none.
    """
    every, left = [*every_part(parts)], []
    sections = [p for p in every if isinstance(p, Section) and p.style in ("block", "list")]
    for one in problems:
        if one.words not in (part.problem for part in every):
            if around := [section for section in sections if one.lies_in(section.address)]:
                around[-1].problem = around[-1].problem or one.words
            else:
                left.append(one.words)
    return left


class BoundForm:
    """Makes controls and buttons, and remembers by address the function that each one calls."""

    def __init__(self, draft: PackDraft) -> None:
        self.draft = draft
        aids = {aid_id: (draft.make_of(aid_id), draft.title_of(aid_id)) for aid_id in draft.aids}
        files = partial(draft.opened.folder.files, draft.home)
        problems = draft.state.all_problems[:_MOST_MARKED]
        placed = PackPlaces(draft).placed(problems) if problems else []
        self.controls = FormControls(draft.game, draft.state.options, placed, aids, files)
        self._saves: dict[tuple[Any, ...], tuple[FormControl, Callable[[str], None]]] = {}
        self._presses: dict[tuple[tuple[Any, ...], str], tuple[str, Callable[[str], None]]] = {}

    def control(
        self, slot: Slot, declared: Input, save: Callable[[str], None] | None = None
    ) -> FormControl:
        """Return a control for `slot`.

        `save` is given the typed text; by default that goes in the slot.
        """
        name = str(slot.address[-1])
        control = self.controls.of(slot.address, name, declared, slot.value)
        self._saves[slot.address] = control, save or (lambda text: slot.put(text_to_save(text)))
        return control

    def button(
        self, slot: Slot, verb: str, words: str, label: str, press: Callable[[str], None]
    ) -> Button:
        """Return a button that calls `press` with whatever was chosen in the list beside it."""
        shape = _first_key(slot.value)
        self._presses[slot.address, verb] = shape, press
        edit = {"do": "press", "at": slot.address, "make": verb, "text": shape}
        return Button(words, label, edit)

    def on_paste(self, control: FormControl, paste: Callable[[str], None]) -> None:
        """Have `paste` called with any cells of a spreadsheet that are pasted into `control`."""
        control.takes_cells = True
        self._presses[tuple(control.address), "paste"] = "", paste

    def has(self, address: list[Any]) -> bool:
        return tuple(address) in self._saves

    def save(self, address: list[Any], text: str, edit: Edit) -> None:
        """Save a control's text, unless its value or the lists around it have changed meanwhile."""
        seen = seen_from(edit.seen)
        if not self.has(address) or self._has_moved(address, seen):
            raise WrongCallError(_MOVED)
        control, save = self._saves[tuple(address)]
        if not edit.insist:
            check_unchanged(control.stored, seen.get(tuple(address)), text)
        save(text)

    def _has_moved(self, address: list[Any], seen: Seen) -> bool:
        """Tell whether a text that the page showed near `address` has gone or lies elsewhere."""
        near = {place: was for place, was in seen.items() if list(place[:3]) == address[:3]}
        now = {place: clean(control.stored).strip() for place, (control, _) in self._saves.items()}
        texts = set(near.values()) - {"", "true", "false"}
        moved = (p not in now or (now[p] != was and now[p] in texts) for p, was in near.items())
        return len(near) > 1 and any(moved)

    def press(self, edit: Edit) -> None:
        """Do what a button does, unless the item that the page showed there has moved."""
        shape, press = self._presses.get((tuple(edit.at), edit.make), (None, None))
        is_another = shape != edit.text and not edit.make.startswith("add")
        if not press or is_another or self._has_moved(edit.at, seen_from(edit.seen)):
            raise WrongCallError(_MOVED)
        press(edit.name)


def _first_key(value: Any) -> str:
    """Return a mapping's first key, which tells its kind whatever words are typed into it."""
    return str(next(iter(value), "")) if isinstance(value, dict) else ""


def plain_choice(form: BoundForm, slot: Slot, title: str, choices: dict[str, str]) -> FormControl:
    """Return a drop-down list of `choices`. The pack's value is among them, even if wrong."""
    control = form.control(slot, Input.model_construct(type="text", title=title))
    if control.kind == "text":
        control.value = find_name(control.value, choices) or control.value
        control.kind, control.choices = (
            "choice",
            choices | {control.value: choices.get(control.value, control.value)},
        )
    return control
