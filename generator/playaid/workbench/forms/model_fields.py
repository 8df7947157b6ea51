"""Chooses the control for one key of a model, such as a block or `print`, by its annotation."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from playaid.blocks.page_scope import PageScope
from playaid.errors import PlayaidError, WrongCallError
from playaid.model.inputs import Input
from playaid.model.source_text import Template
from playaid.model.text import inline
from playaid.model.text.inline import clean, plain
from playaid.model.text.markup import ICON_NAME
from playaid.model.validation import Model, docstring_of_each_field
from playaid.model.values import titled
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.templates import split
from playaid.rules.rule_engine import RuleEngine
from playaid.workbench.editing.edit_request import text_to_save
from playaid.workbench.editing.pack_draft import as_list, get
from playaid.workbench.forms.bound_form import BoundForm, Slot
from playaid.workbench.forms.form_controls import ONE_LINE, FormControl
from playaid.workbench.key_labels import LABELS, Label

_ICON = re.compile(rf"(?<![A-Za-z])(\\?)(:{ICON_NAME}:)(?![A-Za-z])")
_MARK = re.compile(r"\[\^[\w-]+\]")
_LITERAL = re.compile(r"'([$\[])'")  # a placeholder that only keeps a sign from being read
_LINE_BREAK = re.compile(r"(?<=\S) *\n(?=[^\n])")
_MARKDOWN_LINK = re.compile(r"(?<=!)\[|^\[(?=[^\n]*\]:)", re.MULTILINE)  # these would not print
_input = Input.model_construct
_help = cache(docstring_of_each_field)
_BY_KEY = {"image": "image", "art": "image", "table": "table"}  # text keys with their own control
_LISTED_CHOICES = re.compile(r"(?:^|: )((?:\w+, )+\w+ or \w+)\.$")  # as a docstring gives them
_WEIGHT = re.compile(r"(.+?)[\s:=]+(\d+)")
_MOST_BOXES = 200


class TypedWords:
    """Converts one text between the pack's template and the words that a form shows.

    What is typed prints as typed, except for emphasis. A formula or symbol, such as a die's face,
    is shown as its result in ⟦brackets⟧, and is kept for as long as those are left in the text.
    `shown` is the text for the form, and `stored` turns such a text back into a template.
    """

    def __init__(self, template: str, scope: PageScope, is_markdown: bool = False) -> None:
        self._scope, self._is_markdown = scope, is_markdown
        self._sources: dict[str, str] = {}  # each formula or symbol, by its ⟦stand-in⟧
        try:
            words, placeholders = split(template)
        except FormulaError:  # a broken formula is shown as words, and saving it so mends it
            words, placeholders = [template], []
        self.shown = self._shown_words(words[0])
        for formula, following in zip(placeholders, words[1:], strict=True):
            literal = _LITERAL.fullmatch(formula)
            self.shown += literal[1] if literal else self._stand_in(f"$({formula})")
            self.shown += self._shown_words(following)

    def _shown_words(self, words: str) -> str:
        words = _MARK.sub(lambda mark: self._stand_in(mark[0]), words)
        if self._is_markdown:
            return re.sub(r"(?:(?<=!)|^)\\\[", "[", _LINE_BREAK.sub("\n", words), flags=re.M)
        return _ICON.sub(self._shown_icon, words)

    def _shown_icon(self, found: re.Match[str]) -> str:
        if not self._is_icon(found[2]):
            return found[0]
        return found[2] if found[1] else self._stand_in(found[2])

    def _is_icon(self, word: str) -> bool:
        return self._scope.engine.game.markup.with_icons(word) != word

    def _stand_in(self, source: str) -> str:
        result = "…"
        with suppress(PlayaidError):
            spans = inline.spans(self._scope.text(Template(source)))
            result = " ".join(span.text.strip() for span in spans) or result
        while self._sources.setdefault(f"⟦{result}⟧", source) != source:
            result += "′"
        return f"⟦{result}⟧"

    def stored(self, text: str) -> str:
        pieces = re.split("(⟦[^⟦⟧]*⟧)", inline.clean(text).strip())
        stored = [self._sources.get(piece) or self._as_words(piece) for piece in pieces]
        for n in range(len(pieces) - 1):
            if stored[n].endswith("$") and stored[n + 1].startswith("$("):
                stored[n] = self._as_words(pieces[n].rstrip("$")) + "$('$')" * _dollars(pieces[n])
        whole = "".join(stored)
        return _LINE_BREAK.sub("  \n", whole) if self._is_markdown else whole

    def _as_words(self, text: str) -> str:
        if self._is_markdown:
            text = _MARKDOWN_LINK.sub(r"\\[", text)
        else:
            text = _ICON.sub(lambda at: f"\\{at[2]}" if self._is_icon(at[2]) else at[0], text)
        text = text.replace("$(", "$$(")
        return re.sub(
            r"(\$*)\[(?=\^[\w-]+\])", lambda at: "".join(f"$('{c}')" for c in at[0]), text
        )


def _dollars(text: str) -> int:
    return len(text) - len(text.rstrip("$"))


def keys_of(model: type[Model]) -> dict[str, FieldInfo]:
    keys = {one.alias or name: one for name, one in model.model_fields.items()}
    return {key: keys[key] for key in model.key_names()}


def label_of(model: type[Model], key: str) -> Label:
    given = LABELS.get(f"{model.__name__}.{key}") or LABELS.get(key)
    return given or Label(titled(key), _help(model).get(key, "").removesuffix("."))


def plain_type(annotation: Any) -> Any:
    """Return an annotation's type without validators. Of a union, return the first type."""
    while get_origin(annotation) in (Annotated, Union, UnionType):
        annotation = next(one for one in get_args(annotation) if one is not NoneType)
    return annotation


class ModelFields:
    """Makes the bound control for each key that holds a single value."""

    def __init__(self, form: BoundForm) -> None:
        self.form = form
        self.scope = PageScope(RuleEngine(form.draft.game, form.controls.options), {})

    def of(self, model: type[Model], key: str, holder: Slot) -> FormControl:
        slot, label, field = holder.at(key), label_of(model, key), keys_of(model)[key]
        kind = plain_type(field.annotation)
        special: dict[str, Callable[[], FormControl]] = {
            "MapSpec.ground": lambda: self._ground(slot, label),
            "MapSpec.roll": lambda: self._weights(slot, label),
            "TrackSpec.text": lambda: self._box_numbers(slot, label),
            "TrackSpec.caption": lambda: self._captions(slot, label, get(holder.value, "boxes")),
        }
        if make := special.get(f"{model.__name__}.{key}"):
            return make()
        if kind is Template:
            stays = field.is_required() or (key == "heading" and len(holder.value or ()) == 1)
            control = self.words(slot, label, stays, key == "markdown")
            if key in ("text", "markdown") and field.is_required():
                control.kind = "long-text"
            return control
        if get_origin(kind) is list:
            return self.several(slot, label, " " if key in ("through", "cells", "route") else ", ")

        def save(text: str) -> None:
            value = text_to_save(text.replace(",", ".") if kind is float else text)
            slot.put(value or ("" if field.is_required() else None))

        declared = _declared(key, field, label, _help(model).get(key, ""))
        control = self.form.control(slot, declared, save)
        control.short = control.kind == "text"
        return control

    def words(
        self, slot: Slot, label: Label, stays: bool = True, is_markdown: bool = False
    ) -> FormControl:
        """Return the control for a text that prints.

        With `stays`, emptying it stores empty text, so that the next item does not take its place.
        """
        if not isinstance(slot.value, str | None):
            return self._text(slot, label, None)
        words = TypedWords(slot.value or "", self.scope, is_markdown)
        control = self._text(
            slot, label, lambda text: slot.put(words.stored(text) or ("" if stays else None))
        )
        control.value = control.stored = words.shown
        control.kind = "long-text" if len(control.value) > ONE_LINE else control.kind
        return control

    def line(self, slot: Slot, name: str) -> FormControl:
        """Return the control for a cell, or for a line of a list."""
        slot = slot.at("text") if isinstance(slot.value, dict) else slot
        made = self.words(slot, Label(name))
        made.kind = "long-text" if made.kind == "text" else made.kind
        return made

    def _text(self, slot: Slot, label: Label, save: Callable[[str], None] | None) -> FormControl:
        return self.form.control(slot, _input(type="text", **label._asdict()), save)

    def several(self, slot: Slot, label: Label, between: str) -> FormControl:
        """Return one field for a list of words, which are typed with `between` them."""

        def save(text: str) -> None:
            parts = [*filter(None, map(text_to_save, text.split(",")))]
            slot.put(" ".join(parts) or None if between == " " else parts or None)

        joined = between.join(map(str, as_list(slot.value)))
        return self._text(slot.holding(joined), label, save)

    def _ground(self, slot: Slot, label: Label) -> FormControl:
        """Return the control for a map's letters.

        The first line's indent says which hexes are shifted.
        """

        def save(text: str) -> None:
            lines = clean(text).rstrip().lstrip("\n")
            slot.put(lines + "\n" * ("\n" in lines) or None)

        if isinstance(slot.value, list):
            slot = slot.holding("\n".join(" ".join(map(str, as_list(row))) for row in slot.value))
        return self.form.control(slot, _input(type="long-text", **label._asdict()), save)

    def _weights(self, slot: Slot, label: Label) -> FormControl:
        """Return the control for rolled ground, typed as `open 8, woods 5` or as a table's name."""

        def save(text: str) -> None:
            parts = [*filter(None, map(text_to_save, text.split(",")))]
            if len(parts) == 1 and self.form.draft.game.tables.find(parts[0]):
                slot.put(parts[0])
                return
            pairs = ((part, _WEIGHT.fullmatch(part)) for part in parts)
            slot.put(
                {(at[1] if at else part): (at[2] if at else "1") for part, at in pairs} or None
            )

        if isinstance(slot.value, dict):
            slot = slot.holding(", ".join(f"{name} {n}" for name, n in slot.value.items()))
        return self._text(slot, label, save)

    def handout(self, slot: Slot, label: Label) -> list[FormControl]:
        """Return the tick box for a map's handout, and once that is ticked a field for its title.

        Both are one key, which is `true` or the title.
        """
        word = str(slot.value or "false").lower()
        ticked = word not in ("false", "no")
        box = self.form.control(
            slot.holding(str(ticked).lower()),
            _input(type="flag", default="false", **label._asdict()),
            lambda text: slot.put("true" if text == "true" else None),
        )
        if not ticked:
            return [box]
        typed = None if word in ("true", "yes") else slot.value
        title = Slot((*slot.address, "title"), typed, lambda new: slot.put(new or "true"))
        return [box, self.words(title, Label("Title of the players’ copy"))]

    def _box_numbers(self, slot: Slot, label: Label) -> FormControl:
        texts = {"": None, "numbers": "$(box)", "own": slot.value}
        now = next(key for key, text in texts.items() if text == (slot.value or None))
        control = self._text(slot.holding(now), label, lambda key: slot.put(texts.get(key)))
        control.kind, control.choices = "choice", {"": "Nothing", "numbers": "Their numbers"}
        control.choices.setdefault(now, "As the pack has it")
        return control

    def _captions(self, slot: Slot, label: Label, boxes: Any) -> FormControl:
        """Return a control that shows the words under each box, and saves them as a formula."""

        def save(text: str) -> None:
            words = [word.strip().replace("'", "’") for word in clean(text).split(",")]
            if "\\" in text:
                raise WrongCallError("The words under boxes cannot have a backslash.")
            captions = ", ".join(f"'{word}'" for word in words)
            formula = f"$([{captions}][box] if box <= {len(words)} else '')"
            slot.put(formula if any(words) else None)

        captions: list[str] = []
        with suppress(PlayaidError, ValueError, TypeError):
            for box in range(1, min(int(boxes), _MOST_BOXES) + 1):
                captions.append(plain(self.scope.plus(box=box).text(Template(slot.value or ""))))
        return self._text(replace(slot, value=", ".join(captions).rstrip(", ")), label, save)


def _declared(key: str, field: FieldInfo, label: Label, docstring: str) -> Input:
    """Return the input that a game would declare for this field, to get the same control."""
    kind, default = plain_type(field.annotation), field.default
    has_default = not field.is_required() and default not in (None, "")
    keys: dict[str, Any] = label._asdict() | {"required": field.is_required()}
    keys["default"] = str(default).lower() if has_default else None
    if kind is bool:
        return _input(type="flag", **keys)
    if kind is int:
        low, high = (
            next((getattr(rule, end) for rule in field.metadata if hasattr(rule, end)), None)
            for end in ("ge", "le")
        )
        return _input(range=f"{low}-{high}", **keys) if high else _input(type="number", **keys)
    if get_origin(kind) is Literal:
        return _input(choices=list(get_args(kind)), **keys)
    if named := _LISTED_CHOICES.search(docstring):
        keys["about"] = ""
        return _input(choices=re.split(", | or ", named[1]), **keys)
    return _input(type=_BY_KEY.get(key, "text"), **keys)
