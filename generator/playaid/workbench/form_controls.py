"""A form's control for each kind of input that a game can declare."""

import json
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from playaid.errors import PlayaidError, Problem
from playaid.model.domains import choices_of, read_scalar, span_of
from playaid.model.game import Game
from playaid.model.inputs import Input, Option
from playaid.model.marks import plain
from playaid.model.ranges import OPEN
from playaid.model.values import Record, find_name, fold, titled, to_value
from playaid.positions import place_of
from playaid.rules.formulas.templates import render
from playaid.rules.plain_values import key_text
from playaid.rules.rule_engine import RuleEngine
from playaid.workbench.pack_draft import Address, listed

PICTURES = (".png", ".jpg", ".jpeg", ".svg")
_YES_NO = {"true": "Yes", "false": "No"}


@dataclass
class FormControl:
    address: list[Any]
    label: str
    about: str = ""
    # text, long-text, number, flag, choice, image, many, rows; or kept, which no control can show
    kind: str = "text"
    value: str = ""
    stored: str = ""  # the file's own text, where `value` may be a default or a tidied choice
    hint: str = ""  # what an empty control stands for
    choices: dict[str, str] = field(default_factory=dict)
    limits: dict[str, int] = field(default_factory=dict)
    items: list["FormControl"] = field(default_factory=list)
    problem: str = ""
    short: bool = False  # half a line is room enough

    @property
    def at(self) -> str:
        return json.dumps(self.address, ensure_ascii=False, separators=(",", ":"))

    @property
    def id(self) -> str:
        return "field-" + self.at.encode().hex()


@dataclass
class FormControls:
    """Makes fields, from what a game and a pack have to offer."""

    game: Game
    options: Record
    problems: Collection[Problem] = ()
    aids: dict[str, tuple[str, str]] = field(default_factory=dict)  # id: its make and its title
    files: Callable[[Collection[str]], list[str]] = lambda suffixes: []

    def of(self, address: Address, name: str, declared: Input, value: Any) -> FormControl:
        made = FormControl(list(address), self.label(name, declared), declared.about)
        place = place_of(value)
        made.problem = next(
            (p.message for p in self.problems if place.file and p.place == place), ""
        )
        if declared.takes_rows:
            made.kind = "rows"
        elif declared.many and not isinstance(value, dict):
            one = declared.model_copy(update={"many": False, "default": None, "required": False})
            items = [*listed(value), None]
            made.kind = "many"
            made.items = [self.of([*address, n], name, one, item) for n, item in enumerate(items)]
            usual = ", ".join(map(str, listed(declared.default)))
            for item in made.items:
                item.hint = "Remove this one" if item.choices else ""
            made.items[-1].hint = "Add another…" if value else usual or "Choose…"
        elif isinstance(value, list | dict):
            made.kind, made.value = "kept", key_text(to_value(value))
        else:
            made.value = made.stored = value or ""
            made.hint = declared.default if isinstance(declared.default, str) else ""
            with suppress(PlayaidError):  # a mistake in the game's own declaration
                self._single(made, name, declared)
        return made

    def label(self, name: str, declared: Input) -> str:
        """`from` says less than the name that formulas know it by."""
        name = declared.as_ if declared.as_ and declared.takes_rows else name
        return declared.title or in_words(name, self.game)

    def _single(self, made: FormControl, name: str, declared: Input) -> None:
        if declared.range:
            low, high = span_of(declared, self.game)
            made.limits = {k: n for k, n in (("min", low), ("max", high)) if abs(n) != OPEN}
        if declared.range or declared.type == "number":
            digits = made.value.removeprefix("-")
            made.kind = (
                "number" if not digits or (digits.isascii() and digits.isdecimal()) else "text"
            )
        elif declared.type == "long-text" or "\n" in made.value:
            made.kind = "long-text"
        elif (choices := self._choices(name, declared)) is not None:
            self._choose(made, name, declared, choices)

    def _choose(
        self, made: FormControl, name: str, declared: Input, choices: dict[str, str]
    ) -> None:
        value = made.value or made.hint
        value = value or (next(iter(choices)) if isinstance(declared, Option) else "")
        if declared.type == "flag":
            value = (
                "false" if isinstance(declared, Option) and not (made.value or made.hint) else value
            )
            with suppress(PlayaidError):
                value = key_text(read_scalar(name, declared, value, self.game, None))
        made.value = find_name(value, choices) or value
        blank = not made.value or not (
            made.hint or declared.required or isinstance(declared, Option)
        )
        made.hint = "None" if declared.aid or declared.type == "image" else ""
        # What the file says is always among the choices, even if it is wrong.
        made.choices = ({"": ""} if blank else {}) | choices
        made.choices.setdefault(made.value, made.value)
        is_flag = declared.type == "flag" and list(made.choices) == list(_YES_NO)
        made.kind = "flag" if is_flag else "image" if declared.type == "image" else "choice"

    def _choices(self, name: str, declared: Input) -> dict[str, str] | None:
        if declared.type == "flag":
            return _YES_NO
        if declared.type == "image":
            return {file: file for file in self.files(PICTURES)}
        if declared.aid:
            wanted = fold(declared.aid)
            return {id_: title for id_, (make, title) in self.aids.items() if fold(make) == wanted}
        if declared.type == "table":
            names = [*self.game.own_tables, *(n for n in self.game.tables if n[0] != "_")]
            return _distinct({name: self.game.tables.need(name).title for name in names})
        if declared.keys_of:
            rows = self.game.tables.need(declared.keys_of).rows
            return _distinct({row.key: _row_name(row.value) for row in rows})
        if isinstance(declared.choices, dict):
            return _distinct({c: self._phrase(name, c, p) for c, p in declared.choices.items()})
        return _distinct(dict.fromkeys(choices_of(declared, self.game), "")) or None

    def _phrase(self, name: str, choice: str, phrase: Any) -> str:
        with suppress(PlayaidError):
            engine = RuleEngine(self.game, self.options | {fold(name): to_value(choice)})
            return plain(render(phrase, {}, engine)) if isinstance(phrase, str) else ""
        return ""


def in_words(name: str, game: Game) -> str:
    """A name as a label, with capitals for the abbreviations that the game writes that way."""
    prose = " ".join([game.info.about, *(option.title for option in game.options.values())])
    short = set(re.findall(r"\b[A-Z]{2,}", prose))
    return " ".join(w.upper() if w.upper() in short else w for w in titled(name).split())


def _row_name(row: Any) -> str:
    name = row.get("name") or row.get("title") if isinstance(row, Record) else ""
    return name if isinstance(name, str) and "$(" not in name else ""


def _distinct(labels: dict[str, str]) -> dict[str, str]:
    """A choice with no words of its own, or the same as another's, goes by its name."""
    all_words = list(labels.values())
    names = {key: titled(key) if key[:1].isalpha() else key for key in labels}
    return {
        key: words
        if words and all_words.count(words) == 1
        else f"{names[key]}: {words}".strip(": ")
        for key, words in labels.items()
    }
