"""Builds the form for a flowchart, in which steps are chosen by their words and not by name."""

from collections.abc import Callable
from typing import Any

from playaid.blocks.kinds.flow import SHAPES, FlowStep
from playaid.errors import WrongCallError
from playaid.model.values import find_name
from playaid.workbench.editing.pack_draft import free_name
from playaid.workbench.forms.bound_form import FormPart, Section, Slot, plain_choice
from playaid.workbench.forms.model_fields import ModelFields, TypedWords
from playaid.workbench.key_labels import Label

Pairs = list[tuple[str, Any]]
# This makes a list's section from its slot, the noun for an item, and the maker of an item's.
ListMaker = Callable[[Slot, str, Callable[[Slot, str], Section]], Section]
_KINDS = {"do": "A step", "ask": "A question", "end": "An end"}
_LONGEST_CHOICE = 40  # characters


class FlowForm:
    """Shows the steps in `slot`, and keeps the ways between them whole as they are changed."""

    def __init__(self, fields: ModelFields, make_list: ListMaker, slot: Slot) -> None:
        self.fields, self.form, self.make_list, self.slot = fields, fields.form, make_list, slot
        self.typed: dict[str, Any] = slot.value if isinstance(slot.value, dict) else {}
        self.choices = {name: self._choice(at, name) for at, name in enumerate(self.typed, 1)}

    def section(self) -> Section:
        """Return the list of steps, with a button that adds one."""
        steps = Slot(self.slot.address, [*self.typed.items()], self._put_steps)

        def add(_: str) -> None:
            # It goes on the way into the last box, so that something reaches it.
            names, new = [*self.typed], free_name("step", [*self.typed])
            instead = dict.fromkeys(names[-1:], new)
            earlier = {name: self._led_on(name, instead) for name in names[:-1]}
            self.slot.put(earlier | {new: "Write here."} | {n: self.typed[n] for n in instead})

        section = self.make_list(steps, "Box", self._box)
        section.adders = [self.form.button(steps, "add", "+ Box", "Add a box", add)]
        return section

    def _long(self, name: str) -> dict[str, Any]:
        """Return a step as a mapping, with its keys spelt as the model spells them."""
        step, keys = FlowStep.from_shorthand(self.typed[name]), FlowStep.key_names()
        pairs = step.items() if isinstance(step, dict) else ()
        return {find_name(key, keys) or key: value for key, value in pairs}

    def _shape(self, name: str) -> str:
        return next((shape for shape in SHAPES if shape in self._long(name)), "do")

    def _choice(self, number: int, name: str) -> str:
        words = TypedWords(str(self._long(name).get(self._shape(name)) or ""), self.fields.scope)
        return f"{number}. {words.shown[:_LONGEST_CHOICE]}"

    def _after(self, name: str) -> str:
        """Return the name of the step that this one leads to, or else of the next, or ""."""
        names = [*self.typed, ""]
        return str(self._long(name).get("then") or names[names.index(name) + 1])

    def _put_steps(self, steps: Pairs | None) -> None:
        """Store the steps. Whatever led to one that is removed leads to the step after it."""
        kept = dict(steps or ())
        instead = {name: self._after(name) for name in self.typed if name not in kept}
        self.slot.put({name: self._led_on(name, instead) for name in kept})

    def _led_on(self, name: str, instead: dict[str, str]) -> Any:
        """Return a step whose ways to the keys of `instead` lead to their values."""

        def target(typed: Any) -> Any:
            return instead.get(find_name(typed, self.typed) or "", typed)

        step = self._long(name)
        if isinstance(answers := step.get("answers"), dict):
            return step | {"answers": {words: target(to) for words, to in answers.items()}}
        if then := step.pop("then", None):
            return _short(step | ({"then": target(then)} if target(then) else {}))
        return self.typed[name]

    def _box(self, one: Slot, title: str) -> Section:
        name = one.value[0]
        own, shape = self.slot.at(name), self._shape(name)
        step = Slot(own.address, self._long(name), lambda new: own.put(_short(new)))
        kind = Slot((*own.address, "kind"), shape, lambda new: step.put(self._reshaped(name, new)))
        items: list[FormPart] = [
            self.fields.words(step.at(shape), Label("Words")),
            self.fields.of(FlowStep, "sub", step),
            plain_choice(self.form, kind, "Kind", _KINDS),
        ]
        if shape == "do":
            others = {key: words for key, words in self.choices.items() if key != name}
            then = {"": "The next box"} | others
            items.append(plain_choice(self.form, step.at("then"), "Then", then))
        elif shape == "ask":
            items.append(self._answers(step.at("answers"), name))
        more = Section(own.address, "more", "More", [self.fields.of(FlowStep, "icon", step)])
        return Section(one.address, "block", title, [*items, more])

    def _reshaped(self, name: str, shape: str) -> dict[str, Any]:
        """Return the step as another kind of box, with the same words."""
        step, was = self._long(name), self._shape(name)
        if shape == was or shape not in SHAPES:
            return step
        new: dict[str, Any] = {shape: step.get(was) or ""}
        new |= {key: step[key] for key in ("sub", "icon", "let") if key in step}
        if shape == "ask":
            say = self.form.draft.game.language.say
            answers = (str(say(word)).capitalize() for word in ("yes", "no"))
            new["answers"] = dict.fromkeys(answers, self._after(name) or name)
        return new

    def _answers(self, slot: Slot, name: str) -> Section:
        pairs: Pairs = [*slot.value.items()] if isinstance(slot.value, dict) else []

        def put(new: Pairs | None) -> None:
            if len(answers := dict(new or ())) < len(new or ()):
                raise WrongCallError("Two answers would have the same words; change one.")
            slot.put({words: target or "" for words, target in answers.items()})

        def answer(one: Slot, title: str) -> Section:
            words, target = one.value
            label = Slot((*one.address, "key"), words, lambda new: one.put((new, target)))
            leads = Slot((*one.address, "value"), target, lambda new: one.put((words, new)))
            choices = ({} if target else {"": "Leads to…"}) | self.choices
            items: list[FormPart] = [
                self.fields.words(label, Label(f"{title}, words")),
                plain_choice(self.form, leads, f"{title}, leads to", choices),
            ]
            return Section(one.address, "line", items=items)

        def add(_: str) -> None:
            put([*pairs, (free_name("Answer", [*dict(pairs)]), self._after(name) or name)])

        section = self.make_list(Slot(slot.address, pairs, put), "Answer", answer)
        section.title = "Answers"
        section.adders = [self.form.button(slot, "add", "+ Answer", "Add an answer", add)]
        return section


def _short(step: dict[str, Any]) -> Any:
    """Return a plain step as its bare words."""
    return step["do"] if step.keys() == {"do"} else step
