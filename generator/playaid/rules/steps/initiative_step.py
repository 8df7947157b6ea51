"""`initiative: WORDS`: a sum such as `d20 + Init`, for one monster or player."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from playaid.messages import shown
from playaid.model.bestiary import Bestiary, column_key, d20_modifier, leading_number, vocabulary
from playaid.model.rolls.dice import Dice
from playaid.model.source_text import Formula
from playaid.model.values import Record
from playaid.rules.context import Scope
from playaid.rules.formula_errors import FormulaError
from playaid.rules.formulas.game_functions import dice_in
from playaid.rules.formulas.operations import member, show
from playaid.rules.outcomes import Outcomes, sure
from playaid.rules.rollers import RollPath
from playaid.rules.running.interpreter import Interpreter, StepKind

_TERM = re.compile(r"([+−–-]?)\s*((?:[^+−–-]|(?<=[^\W\d])-(?=[^\W\d]{2}))+)")
_MODIFIER = re.compile(r"[ _-]mod(?:ifier)?$", re.IGNORECASE)


class Term(NamedTuple):
    """One part of a sum. Its `amount` is dice, a number, or the name of a column."""

    sign: int
    amount: Dice | int | str


def terms_of(words: str) -> Iterator[Term]:
    """Yield the parts of a sum such as `2d6 + Speed - 1`."""
    for sign, typed in _TERM.findall(words):
        if typed := typed.strip():
            amount = int(typed) if typed.isdecimal() else dice_in(typed) or typed
            yield Term(1 if sign in "+" else -1, amount)


def column_keys(name: str, bestiary: Bestiary) -> list[str]:
    """Return the keys of the columns that a name in a sum may mean, with the likeliest first."""
    keys = [column_key(name), column_key(_MODIFIER.sub("", name))]
    usual = [*map(column_key, bestiary.names_for("initiative"))]
    agility = [column_key(vocabulary().d20.agility)] * bestiary.is_d20
    return [*keys, *usual, *agility] if keys[0] in usual else keys


class InitiativeStep(StepKind, kind="initiative"):
    """Rolls a monster's or a player's initiative. It gives `none` if there is no way to."""

    initiative: Formula
    """Words such as "d20 + Init". If they are blank, a d20 game's bestiary supplies them."""
    of: Formula
    """Whose it is: a record with a `name` and `columns`, as `monster` and `player` give."""

    def run(self, interpreter: Interpreter, scope: Scope, path: RollPath) -> Outcomes:
        if interpreter.roller.exact:
            raise FormulaError("initiative has no exact odds; roll it in a record or an aid")
        bestiary, who = interpreter.context.game.bestiary, interpreter.value(self.of, scope)
        usual = vocabulary().d20.initiative if bestiary.is_d20 else ""
        words, total = show(interpreter.value(self.initiative, scope)) or usual, 0
        for n, (sign, amount) in enumerate(terms_of(words)):
            if isinstance(amount, str):
                name, rating = amount, _rating(amount, member(who, "columns"), bestiary)
                if rating is None:
                    interpreter.notes[f"{shown(name)} counts as 0 for those who have none"] = None
                amount = rating or 0
            if isinstance(amount, Dice):
                amount = interpreter.roller.roll(amount, path.below(n))[0][0]
            total += sign * int(amount)
        return sure(total if words else None)


def _rating(name: str, columns: Record, bestiary: Bestiary) -> Dice | int | None:
    """Return the number or dice in a column. For a d20 game's ability, that is its modifier."""
    cells = {column_key(label): show(cell) for label, cell in columns.items()}
    key = next((key for key in column_keys(name, bestiary) if cells.get(key)), None)
    if key is None:
        return None
    if bestiary.is_d20 and key in map(column_key, vocabulary().d20.scores):
        return d20_modifier(cells[key])
    number = leading_number(cells[key])
    return dice_in(cells[key]) if number is None else number
