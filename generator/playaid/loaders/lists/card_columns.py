"""Lets the boxes of a list's cards see its columns by name, and finds those that none uses."""

import keyword
import re
from collections.abc import Set
from dataclasses import dataclass, field
from typing import Any

from playaid.blocks.page_check import PageCheck
from playaid.errors import Problems
from playaid.loaders.lists.selection import note_columns, squeezed
from playaid.model.card_layouts import Boxes
from playaid.model.game import Game
from playaid.model.source_text import Formula, Template
from playaid.model.validation import Model
from playaid.model.values import Record, Value, fold, to_cell
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.compiler import CompiledFormula
from playaid.rules.formulas.grammar import CONSTANTS, NAMESPACES
from playaid.rules.formulas.templates import split

_GIVEN = frozenset({"card", "cut", "aid", "pack", "number", "tag"})  # what every box sees
_TAKEN = frozenset({"card", "cut", *NAMESPACES, *CONSTANTS, *keyword.kwlist})
# Fields of `card` by which one layout suits many lists, and the headers that each may have.
_USUAL = {
    "image": ("art", "picture"),
    "text": ("rules", "effect", "description"),
    "type": ("type", "kind"),
    "cost": ("cost",),
    "icon": ("icon",),
    "flavour": ("flavour", "flavor"),
    "colour": ("colour", "color"),
}


class _Zero(int):
    """A cell's 0. It is there to be printed, so `when: cost` holds for it."""

    def __bool__(self) -> bool:
        return True


def name_in_formulas(header: str) -> str:
    """`Hit points` is `hit_points`, and `class`, which formulas keep for themselves, `class_`."""
    name = re.sub(r"\W+", "_", fold(header)).strip("_")
    name = name if name.isidentifier() else f"_{name}"
    return f"{name}_" if name in _TAKEN else name


@dataclass
class _Reading(PageCheck):
    """Checks the names that boxes read, and keeps them."""

    names: set[str] = field(default_factory=set)
    of_card: set[str] = field(default_factory=set)  # the fields of `card` among them

    def formula(self, formula: CompiledFormula, where: str, known: Set[str]) -> None:
        super().formula(formula, where, known)
        self.names |= formula.names | formula.maybe_names
        fields = formula.fields_read("card")
        self.of_card |= {"figures"} if fields is None else fields


class CardColumns:
    """A list's columns. Pass each side's boxes through `bound`, then take `cards`."""

    def __init__(self, cards: tuple[Record, ...], game: Game, problems: Problems) -> None:
        self._cards, self._problems = cards, problems
        self._rows = [card["_row"] for card in cards]
        self._reading = _Reading(game, problems)
        self._headers: dict[str, str] = {}  # by each of their names in formulas
        self._names: dict[str, str] = {}  # the other way
        for header in dict.fromkeys(header for card in cards for header in card["_headers"]):
            name = name_in_formulas(header)
            while fold(self._headers.get(name, header)) != fold(header):
                name += "_"
            self._names[header] = name
            spelt = header.isidentifier() and header not in _TAKEN
            self._headers |= dict.fromkeys([name, header] if spelt else [name], header)

    def bound(self, boxes: Boxes) -> Boxes:
        """The boxes, with each formula that is just a header put as formulas can spell it."""
        respelt: Boxes = self._respelt(boxes)
        for box in respelt.values():
            self._reading.spec(box, _GIVEN | self._headers.keys())
        return respelt

    def cards(self, front_is_designed: bool) -> tuple[Record, ...]:
        """Each card with its cells as `_columns`, the usual fields, and `others`."""
        used = {self._headers[name] for name in self._reading.names & self._headers.keys()}
        made = {id(card): card for card in self._cards}  # the copies of a card are one record
        unused: dict[str, None] = {}
        for key, card in made.items():
            roles = self._roles(card)
            shown = {
                *map(fold, used),
                *(fold(roles[n]) for n in self._reading.of_card & roles.keys()),
            }
            shown |= {fold(card["_roles"]["copies"]), "back"}
            others = Record((h, cell) for h, cell in card["_row"].items() if fold(h) not in shown)
            if not self._reading.of_card & {"others", "figures"}:
                unused |= dict.fromkeys(others)
            usual = {name: _value(card["_row"].get(roles[name], "")) for name in _USUAL}
            made[key] = Record(card | usual, others=others, _columns=self._columns(card["_row"]))
        if front_is_designed:
            why = "which no box uses; to say that this is meant, use `omit`"
            note_columns(self._rows, unused, why, self._problems)
        return tuple(made[id(card)] for card in self._cards)

    def _roles(self, card: Record) -> dict[str, str]:
        """The header of the column behind each field of `card`."""
        headers = {fold(header): header for header in self._names}
        usual = {
            role: next((headers[name] for name in names if name in headers), "")
            for role, names in _USUAL.items()
        }
        return usual | {role: header for role, header in card["_roles"].items() if header}

    def _columns(self, row: Record) -> Record:
        cells = {fold(header): _value(cell) for header, cell in row.items()}
        return Record((name, cells.get(fold(header), "")) for name, header in self._headers.items())

    def _respelt(self, value: Any) -> Any:
        if isinstance(value, Formula):
            return Formula(self._name(value), value.place)
        if isinstance(value, Template):
            return self._template(value)
        if isinstance(value, Model):
            keys = value.model_fields_set - {"place"}
            return value.model_copy(update={k: self._respelt(getattr(value, k)) for k in keys})
        if isinstance(value, dict):
            return {self._respelt(key): self._respelt(part) for key, part in value.items()}
        return [*map(self._respelt, value)] if isinstance(value, list) else value

    def _template(self, template: Template) -> Template:
        try:
            pieces = split(template)
        except FormulaError as error:
            raise placed(error, template) from None
        words = [each.replace("$(", "$$(") for each in pieces.words]
        formulas = [f"$({self._name(formula)})" for formula in pieces.placeholders]
        return Template(pieces._replace(words=words).fill(formulas), template.place)

    def _name(self, formula: str) -> str:
        if formula in self._headers or formula in CONSTANTS or formula.isdecimal():
            return formula
        named = (name for h, name in self._names.items() if squeezed(h) == squeezed(formula))
        return next(named, formula)


def _value(cell: str) -> Value:
    """A whole number can be reckoned with, and still prints as it was typed."""
    value = to_cell(cell)
    return _Zero() if cell == "0" else value
