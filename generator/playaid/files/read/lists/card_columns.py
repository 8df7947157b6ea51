"""Gives the boxes of a designed card its list's columns by name, and notes the unused columns."""

import keyword
import re
from collections.abc import Set
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from playaid.blocks.design import box_values
from playaid.blocks.page_check import PageCheck
from playaid.errors import Problems
from playaid.files.read.lists.card_faces import FacePlan, Figures
from playaid.files.read.lists.card_lists import SOURCE, CardSource, cell_words
from playaid.files.read.lists.selection import headers_of, note_columns, squeezed
from playaid.mends import EditorAdvice
from playaid.model.card_layouts import Boxes
from playaid.model.game import Game
from playaid.model.input_types import PICTURES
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
    """The 0 of a cell. It counts as true, so that `when: cost` prints a cost of 0."""

    def __bool__(self) -> bool:
        return True


def name_in_formulas(header: str) -> str:
    """Return a header as formulas spell it: `hit_points`, or `class_` for a reserved word."""
    name = re.sub(r"[\W_]+", "_", fold(header)).strip("_")
    name = name if name.isidentifier() else f"_{name}"
    return f"{name}_" if name in _TAKEN else name


@dataclass
class _Reading(PageCheck):
    """Checks the names that boxes read, and records which columns and fields of `card` they use."""

    columns: Set[str] = frozenset()
    used: set[str] = field(default_factory=set)
    of_card: set[str] = field(default_factory=set)

    def formula(self, formula: CompiledFormula, where: str, known: Set[str]) -> None:
        """Check a formula and record its columns. A name in `known` hides a column of that name."""
        super().formula(formula, where, known | self.columns)
        self.used |= {n for n in formula.names | formula.maybe_names if n in self.columns} - known
        fields = formula.fields_read("card")
        self.of_card |= {"figures"} if fields is None else fields


class CardColumns:
    """Connects a list's columns to boxes. Pass each side's boxes to `bound`, then call `cards`."""

    def __init__(self, cards: tuple[Record, ...], game: Game, problems: Problems) -> None:
        self._cards, self._problems = cards, problems
        self._usual = {role: self._usual_column(role) for role in _USUAL}
        self._headers: dict[str, str] = {}  # by each of their names in formulas
        self._names: dict[str, str] = {}  # each header's name in formulas
        for header in dict.fromkeys(header for card in cards for header in card[SOURCE].cells):
            name = name_in_formulas(header)
            while fold(self._headers.get(name, header)) != fold(header):
                name += "_"
            self._names[header] = name
            spelt = header.isidentifier() and header not in _TAKEN
            self._headers |= dict.fromkeys([name, header] if spelt else [name], header)
        self._reading = _Reading(game, problems, columns=self._headers.keys())

    def bound(self, boxes: Boxes) -> Boxes:
        """Check the boxes, and return them with headers like `$(Hit points)` spelled as names."""
        respelt: Boxes = self._respelt(boxes)
        for box in respelt.values():
            self._reading.spec(box, _GIVEN - self._headers.keys())
        return respelt

    def cards(self, sides: tuple[str, ...]) -> tuple[Record, ...]:
        """Return the cards, each with the names that its boxes see under `_names`.

        `sides` are the sides that have boxes.
        """
        distinct = {id(card): card for card in self._cards}  # a card's copies are one record
        others, lost = [], []
        for source in (card[SOURCE] for card in distinct.values()):
            unnamed = self._unnamed(source)
            apart = [source.roles.back, *source.links]
            others.append({h: cell for h, cell in unnamed.items() if h not in apart})
            lost.append({h: cell for h, cell in unnamed.items() if self._is_lost(h, source, sides)})
        omit = EditorAdvice("use `omit`", when="to say that this is meant")
        note_columns(lost, headers_of(lost), "which no box uses", self._problems, omit)
        plan = FacePlan(others)
        made = {
            key: self._card(card, rest, plan.face(rest))
            for (key, card), rest in zip(distinct.items(), others, strict=True)
        }
        return tuple(made[id(card)] for card in self._cards)

    def _is_lost(self, header: str, source: CardSource, sides: tuple[str, ...]) -> bool:
        """Tell whether a column that no box names is printed nowhere."""
        if header == source.roles.back:
            return "back" in sides
        among_others = self._reading.of_card & {"others", "figures"} and header not in source.links
        return "front" in sides and not among_others

    def _card(self, card: Record, others: Figures, face: Record) -> Record:
        """Return a card with its `_names`: each column, and `card` with its further fields."""
        plain = Record((key, value) for key, value in card.items() if key != SOURCE)
        cells = {fold(h): _value(cell_words(cell)) for h, cell in card[SOURCE].cells.items()}
        roles = self._roles(card[SOURCE])
        usual = {name: card.get(name) or cells.get(roles[name], "") for name in _USUAL}
        rest = Record((header, cell_words(cell)) for header, cell in others.items())
        letters = sum(len(str(text)) for text in (usual["text"], usual["flavour"], *rest.values()))
        seen = Record(plain | usual, others=rest, letters=letters, _face=face)
        columns = {name: cells.get(fold(header), "") for name, header in self._headers.items()}
        return Record(plain, _names=Record(columns, card=seen))

    def _unnamed(self, source: CardSource) -> Figures:
        """Return the filled cells that no box names, except the count of copies."""
        roles, read = self._roles(source), self._reading
        used = {fold(self._headers[name]) for name in read.used}
        used |= {roles[name] for name in roles if name in read.of_card or name == "copies"}
        return {h: cell for h, cell in source.cells.items() if cell and fold(h) not in used}

    def _roles(self, source: CardSource) -> dict[str, str]:
        """Return the folded header of the column behind each field of `card`."""
        roles = source.roles._asdict().items()
        return self._usual | {role: fold(h) for role, h in roles if h and h not in source.links}

    def _usual_column(self, role: str) -> str:
        """Return the header for a field of `card`. Colours and pictures must really be such."""
        for header in _USUAL[role]:
            rows = (card[SOURCE].cells for card in self._cards)
            cells = [
                cell_words(row[h]) for row in rows for h in row if fold(h) == header and row[h]
            ]
            if cells and all(_suits(role, cell) for cell in cells):
                return header
        return ""

    def _respelt(self, value: Any) -> Any:
        """Return part of a box with each header in its formulas spelled as a name."""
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
        return type(template)(pieces._replace(words=words).fill(formulas), template.place)

    def _name(self, formula: str) -> str:
        if formula in self._headers or formula in CONSTANTS or formula.isdecimal():
            return formula
        named = (name for h, name in self._names.items() if squeezed(h) == squeezed(formula))
        return next(named, formula)


def _suits(role: str, cell: str) -> bool:
    if role == "colour":
        with suppress(ValueError):
            return bool(box_values.colour(cell))
        return False
    return role != "image" or cell.lower().endswith(PICTURES)


def _value(cell: str) -> Value:
    """Return a cell as a value: a whole number becomes an int if that prints as it was typed."""
    value = to_cell(cell)
    return _Zero() if cell == "0" else value
