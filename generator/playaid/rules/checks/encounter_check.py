"""Checks the words that name monsters, in a pack's encounter tables and in its aids' inputs."""

import re
from collections.abc import Iterator

from playaid.errors import Problems, fault
from playaid.mends import Advice, Example
from playaid.messages import nearest, shown, suggestion
from playaid.model.aids import Aid
from playaid.model.bestiary import Bestiary, column_key, vocabulary
from playaid.model.game import Game
from playaid.model.input_types import GroupInput, InitiativeInput
from playaid.model.inputs import Input
from playaid.model.pack import AidRequest, Pack
from playaid.model.rolls.dice import is_dice
from playaid.model.tables import Table
from playaid.model.values import Record, Value
from playaid.positions import Text
from playaid.rules.formula_errors import FormulaError, placed
from playaid.rules.running.groups import Group, near_name, read_group, words_of_row
from playaid.rules.steps.initiative_step import column_keys, terms_of

_PLACEHOLDER = re.compile(r"(?<!\$)\$\(([^()]*)\)")
_SUM = Example("initiative: d20 + Init")
_LEAST_SHARE = 1 / 3  # of its rows name monsters, in a table of encounters that no aid names


def check_encounters(pack: Pack, problems: Problems) -> None:
    """Note the doubtful rows of each table that an aid rolls on, or that is about monsters."""
    game = pack.game
    for requested in pack.requested_aids:
        with problems.gather():
            _check_inputs(requested, game.bestiary, problems)
    if not game.bestiary.monsters:
        return
    named = [_table_of(requested, game) for requested in pack.requested_aids]
    for table in filter(None, map(game.tables.find, game.own_tables)):
        rows = list(_read_rows(table, game, problems))
        share = sum(bool(group.members) for _, _, group in rows) / max(len(rows), 1)
        if table in named or share >= _LEAST_SHARE:
            for where, words, group in rows:
                note_doubts(where, words, group, game.bestiary, problems)


def _table_of(requested: AidRequest, game: Game) -> Table | None:
    return game.tables.find(str(requested.inputs.get("table")))


def _check_inputs(requested: AidRequest, bestiary: Bestiary, problems: Problems) -> None:
    """Check an aid's typed enemies, those of its rows, and its initiative."""
    for key, declared in requested.aid.inputs.items():
        value = requested.inputs[declared.name_in_formulas(key)]
        try:
            if value and isinstance(declared.kind, GroupInput):
                _check_enemies(value, bestiary, problems)
            elif value and isinstance(declared.kind, InitiativeInput):
                _check_initiative(value, requested.aid, bestiary)
            elif value:
                _check_rows(value, declared, bestiary, problems)
        except FormulaError as error:
            raise placed(error, value) from None


def _check_enemies(words: str, bestiary: Bestiary, problems: Problems) -> None:
    if not bestiary.monsters:
        wrong = f"this pack has no bestiary in which to find {shown(words)}; add one"
        raise fault(words, wrong, Example("bestiary: monsters.csv"))
    if not (group := read_group(words, bestiary)).members:
        near = near_name(words, bestiary)
        names = [monster.name for monster in bestiary.monsters]
        mend = f"did you mean {shown(near)}?" if near else suggestion(words, names)
        wrong = "; ".join([f"{shown(words)} names no monster of the bestiary", *group.doubts])
        raise fault(words, wrong, Advice(mend) if isinstance(mend, str) else mend)
    if group.missed:
        raise fault(words, "; ".join(group.missed))
    note_doubts(words, words, group, bestiary, problems)


def _check_rows(rows: Value, declared: Input, bestiary: Bestiary, problems: Problems) -> None:
    """Note each row whose enemies are in doubt. Refuse a list in which no row has any."""
    for name, column in declared.columns.items():
        if isinstance(column.kind, GroupInput):
            cells = [cell for row in rows if (cell := row[column.name_in_formulas(name)])]
            if not cells:
                where = next((cell for cell in rows[0].values() if isinstance(cell, Text)), None)
                wrong = f"no row has `{name}`"
                raise fault(where, wrong, Example(f"[{{name: Hall, {name}: 2d4 imps}}]"))
            for words in cells if bestiary.monsters else ():
                note_doubts(words, words, read_group(words, bestiary), bestiary, problems)


def _check_initiative(words: str, aid: Aid, bestiary: Bestiary) -> None:
    """Refuse a sum that names a column which neither the bestiary nor the party has."""
    if words.rstrip().endswith(("+", "-")):
        raise fault(words, f"{shown(words)} ends in a sign; finish the sum", _SUM)
    party = aid.inputs[aid.party_input].columns if aid.party_input else {}
    columns = [*bestiary.columns, *party, *vocabulary().d20.scores * bestiary.is_d20]
    for name in (term.amount for term in terms_of(words) if isinstance(term.amount, str)):
        if {*map(column_key, columns)}.isdisjoint(column_keys(name, bestiary)):
            wrong = f"{shown(name)} is not dice, nor a column of the bestiary or the party"
            near = nearest(name, columns)
            raise fault(words, wrong, Advice(f"did you mean {shown(near)}?") if near else _SUM)


def note_doubts(
    where: object, words: str, group: Group, bestiary: Bestiary, problems: Problems
) -> None:
    """Note that `words` name no monster, or whatever is doubtful in the `group` that they name."""
    if group.members:
        for doubt in group.doubts:
            problems.note(where, f"in {shown(words)}, {doubt}")
        return
    near = None if group.doubts else near_name(words, bestiary)
    why = [*group.doubts, *([f"did you mean {shown(near)}?"] if near else [])]
    problems.note(where, "; ".join([f"{shown(words)} names no monster, so it is an event", *why]))


def _read_rows(table: Table, game: Game, problems: Problems) -> Iterator[tuple[object, str, Group]]:
    """Yield each row's place, words and group. Rows that roll on another table are left to it."""
    for row in table.rows:
        try:
            words = words_of_row(_with_bare_dice(row.value), game.bestiary)
            group = read_group(words, game.bestiary)
        except FormulaError as error:
            problems.add(row.place, str(error))
        else:
            if group.members or not _PLACEHOLDER.search(words):
                yield row.place, words, group


def _with_bare_dice(value: Value) -> Value:
    if isinstance(value, Record):
        return Record((name, _with_bare_dice(cell)) for name, cell in value.items())
    if not isinstance(value, str):
        return value
    return _PLACEHOLDER.sub(lambda found: found[1] if is_dice(found[1]) else found[0], value)
