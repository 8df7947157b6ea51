"""Chooses the form control for each kind of input that a game can declare."""

import json
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from playaid.errors import PlayaidError
from playaid.model.game import Game
from playaid.model.input_type_base import Control
from playaid.model.input_types import YES_NO
from playaid.model.inputs import Input, Option
from playaid.model.people import CAST, text_in
from playaid.model.rolls.ranges import OPEN
from playaid.model.text.inline import plain
from playaid.model.values import Record, find_name, fold, to_value
from playaid.positions import place_of
from playaid.rules.formulas.templates import render
from playaid.rules.plain_values import key_text
from playaid.rules.rule_engine import RuleEngine
from playaid.workbench.editing.pack_draft import Address, as_list
from playaid.workbench.editing.problem_places import PlacedProblem
from playaid.workbench.key_labels import GROUND_LETTERS, input_label

ONE_LINE = 55  # letters that a field shows
MOST_ROWS = 300  # that a grid of cells shows, as more would make typing slow


@dataclass
class FormControl:
    """One field of a form, with the address in the pack of the value that it shows."""

    address: list[Any]
    label: str
    about: str = ""
    kind: Control | Literal["many", "map", "kept"] = "text"  # kept: what no control can show
    value: str = ""
    stored: str = ""  # the file's own text, where `value` may be a default or a tidied choice
    hint: str = ""  # what an empty control stands for
    choices: dict[str, str] = field(default_factory=dict)
    limits: dict[str, int] = field(default_factory=dict)
    items: list["FormControl"] = field(default_factory=list)
    problem: str = ""
    takes_upload: bool = False  # a picture may be added for it, though it takes words too
    takes_cells: bool = False  # what is pasted from a spreadsheet spreads from it
    short: bool = False  # half a line is room enough
    cast: dict[str, str] = field(default_factory=dict)  # whom it may name, with its text for each

    @property
    def at(self) -> str:
        return json.dumps(self.address, ensure_ascii=False, separators=(",", ":"))

    @property
    def id(self) -> str:
        return "field-" + self.at.encode().hex()


@dataclass
class FormControls:
    """Makes controls for declared inputs. The input types ask it for the pack's files and aids."""

    game: Game
    options: Record
    problems: Collection[PlacedProblem] = ()
    aids: dict[str, tuple[str, str]] = field(default_factory=dict)  # id: its make and its title
    files: Callable[[Collection[str]], list[str]] = lambda suffixes: []

    def of(self, address: Address, name: str, declared: Input, value: Any) -> FormControl:
        """Return the control for the input `name`, which has `value` at `address` in the pack."""
        control = FormControl(list(address), input_label(name, declared, self.game), declared.about)
        if declared.type == "map":
            control.about = ". ".join(filter(None, [control.about, GROUND_LETTERS]))
        control.problem = self.problem_in(address, value)
        if declared.kind.control == "map":
            control.kind, control.label, control.about = "map", "The map", ""
            control.value = "Changed by hand" if value else ""
        elif declared.takes_rows:
            control.kind = "rows"
        elif declared.many and not isinstance(value, dict):
            one = declared.model_copy(update={"many": False, "default": None, "required": False})
            items = [*as_list(value), None]
            control.kind = "many"
            control.items = [
                self.of([*address, n], name, one, item) for n, item in enumerate(items)
            ]
            usual = ", ".join(map(str, as_list(declared.default)))
            for item in control.items:
                item.hint = "Remove this one" if item.choices else ""
            if declared.required and len(items) == 2:  # the only one cannot be removed
                control.items[0].choices.pop("", None)
            first = "Choose…" if control.items[-1].choices else ""
            control.items[-1].hint = "Add another…" if value else usual or first
        elif isinstance(value, list | dict):
            line = declared.kind.as_line(value)
            control.kind, control.value = (
                "text" if line else "kept",
                line or key_text(to_value(value)),
            )
        else:
            control.value = control.stored = value or ""
            control.hint = declared.default if isinstance(declared.default, str) else ""
            with suppress(PlayaidError):  # a mistake in the game's own declaration
                self._single(control, name, declared)
            if declared.from_cast:
                self.offer_cast(control, adding=declared.type == "group")
        return control

    @cached_property
    def cast(self) -> list[str]:
        """The names of the living members of the cast."""
        members = rows if isinstance(rows := self.options.get(CAST), tuple) else ()
        return [*dict.fromkeys(text_in(one, "name") for one in members if not one.get("dead"))]

    def offer_cast(self, control: FormControl, adding: bool = False) -> None:
        """Offer the cast for a name. With `adding`, a member joins those whom the text names."""
        before = f"{control.value}, " if adding and control.value else ""
        control.cast = {name: before + name for name in self.cast if name not in control.value}

    def problem_in(self, address: Address, value: Any = None) -> str:
        """Return the first problem that lies in a field. A form may address it in its own way."""
        place = place_of(value)
        for one in self.problems:
            if one.lies_in(address) or (place.file and one.problem.place == place):
                return one.words
        return ""

    def _single(self, control: FormControl, name: str, declared: Input) -> None:
        """Set up the control for one value.

        A value that would not fit it gets a text field instead.
        """
        kind = declared.kind
        if kind.control == "number":
            low, high = kind.limits(self.game)
            control.limits = {k: n for k, n in (("min", low), ("max", high)) if abs(n) != OPEN}
            digits = control.value.removeprefix("-")
            fits = not digits or (digits.isascii() and digits.isdecimal())
            control.kind = "number" if fits else "text"
        elif kind.control == "long-text" or "\n" in control.value:
            control.kind = "long-text"
        elif (choices := kind.labels(name, self.game, self)) is not None:
            self._choose(control, name, declared, choices)
        else:
            control.kind = kind.control

    def _choose(
        self, control: FormControl, name: str, declared: Input, choices: dict[str, str]
    ) -> None:
        """Set up a drop-down list or a tick box, showing the value in use."""
        value = control.value or control.hint
        value = value or (next(iter(choices)) if isinstance(declared, Option) else "")
        if declared.kind.control == "flag":
            value = (
                "false"
                if isinstance(declared, Option) and not (control.value or control.hint)
                else value
            )
            with suppress(PlayaidError):
                value = key_text(declared.kind.read(name, value, self.game, None))
        control.value = find_name(value, choices) or value
        usual = choices.get(find_name(control.hint, choices) or "", "")
        blank = not control.value or not (
            control.hint or declared.required or isinstance(declared, Option)
        )
        control.hint = "None" if declared.kind.is_reference else ""
        # An aid may tell a default that is written out from one that is left to it.
        if usual and control.address[0] == "aids" and declared.kind.control == "choice":
            blank, control.hint = True, f"As usual: {usual}"
            control.value = control.stored and control.value
        # What the file says is always among the choices, even if it is wrong.
        control.choices = ({"": ""} if blank else {}) | choices
        control.choices.setdefault(control.value, control.value)
        # A tick box cannot show a blank, or a wrong value.
        beyond_a_box = declared.kind.control == "flag" and list(control.choices) != list(YES_NO)
        control.kind = "choice" if beyond_a_box else declared.kind.control

    def file_names(self, suffixes: Collection[str]) -> list[str]:
        return self.files(suffixes)

    def aid_titles(self, make: str) -> dict[str, str]:
        aids = self.aids.items()
        return {id_: title for id_, (its, title) in aids if fold(make) in ("", fold(its))}

    def phrase(self, name: str, choice: str, template: Any) -> str:
        with suppress(PlayaidError):
            engine = RuleEngine(self.game, self.options | {fold(name): to_value(choice)})
            return plain(render(template, {}, engine)) if isinstance(template, str) else ""
        return ""
