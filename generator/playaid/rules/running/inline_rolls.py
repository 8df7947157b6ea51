"""Placeholders in a table's cells: `$(1d4)`, `$(table)`, `$(table.column)`, `$(values.name)`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from playaid.messages import shown
from playaid.model.game import Game
from playaid.model.rolls.dice import Dice, why_not_dice
from playaid.model.tables import Table
from playaid.model.text import inline
from playaid.model.text.markup import on_page
from playaid.model.values import Record, Value, find_name
from playaid.rules.context import Context
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.formulas.compiler import compiled
from playaid.rules.formulas.game_functions import dice_in
from playaid.rules.formulas.localised import in_language
from playaid.rules.formulas.templates import split

_DIFFERENT = re.compile(r"([2-9]|10) different (.+)")


class Reference(NamedTuple):
    """A table, or one of its columns, that a placeholder rolls on."""

    table: Table
    column: str | None = None
    rolls: int = 1  # several are rolled again until they give different rows


def meaning(placeholder: str, game: Game) -> Dice | Reference | str:
    """Return what a placeholder stands for: dice, a table to roll on, or a formula."""
    if table := game.tables.find(placeholder):
        return Reference(table)
    several = _DIFFERENT.fullmatch(placeholder)
    if several and isinstance(each := meaning(several[2], game), Reference):
        return each._replace(rolls=int(several[1]))
    if dice := dice_in(placeholder):
        return dice
    if "values." in placeholder or "options." in placeholder:
        return placeholder
    name, _, column = placeholder.rpartition(".")
    if not (table := game.tables.find(name)):
        if not placeholder:
            raise FormulaError("`$()` is empty; put dice or a table's name in it")
        unknown = game.tables.unknown(placeholder)
        if unknown == why_not_dice(placeholder):
            raise FormulaError(unknown)
        raise FormulaError(f"`$({placeholder})` is not dice, and {unknown}")
    if not (found := find_name(column, table.spec.columns)):
        raise FormulaError(
            f"table {shown(name)} has no column {shown(column)}; check its `columns`"
        )
    return Reference(table, found)


def texts_in(value: Value) -> Iterator[str]:
    """Yield the texts in a row that may hold placeholders."""
    if isinstance(value, str):
        if "$(" in value:
            yield value
    elif isinstance(value, tuple | Record):
        for part in value.values() if isinstance(value, Record) else value:
            yield from texts_in(part)


def has_rolls(value: Value) -> bool:
    """Return whether a row or a cell may hold placeholders. Every draw asks, so a row caches it."""
    if isinstance(value, str):
        return "$(" in value
    if not isinstance(value, Record):
        return any(texts_in(value))
    if value.has_rolls is None:
        value.has_rolls = any(texts_in(value))
    return value.has_rolls


def unexpanded(value: Value) -> Value:
    """Return a row as `odds` reports it, with its placeholders not rolled."""
    if isinstance(value, Record):
        return Record({name: unexpanded(cell) for name, cell in value.items()})
    return value.replace("$$(", "$(") if isinstance(value, str) else value


def in_print(value: Value, context: Context) -> str:
    """Return a cell as a printed table shows it, with its rolls left for the reader to make."""
    if isinstance(value, Record):
        return ", ".join(
            f"{on_page(name)}: {in_print(cell, context)}" for name, cell in value.items()
        )
    if isinstance(value, tuple):
        return ", ".join(in_print(part, context) for part in value)
    if not isinstance(value, str):
        return on_page(in_language(value, context.game))
    try:
        pieces = split(on_page(value))
        return pieces.fill([_instruction(part, context) for part in pieces.placeholders])
    except FormulaError as error:
        raise placed(error, value) from None


def _instruction(placeholder: str, context: Context) -> str:
    """Return what prints for a placeholder: its dice, "roll on" a table, or a formula's value."""
    game = context.game
    meant = meaning(placeholder, game)
    if isinstance(meant, Dice):
        return game.language.dice(meant.text)
    if isinstance(meant, Reference):
        names = filter(None, [in_language(meant.table, game), meant.column])
        word = "roll_on" if meant.rolls == 1 else "roll_different"
        words = game.language.say(word, table=", ".join(map(on_page, names)), rolls=meant.rolls)
        return f"{inline.ITALIC}[{words}]{inline.ITALIC}"
    return on_page(in_language(compiled(meant).run({}, context), game))
