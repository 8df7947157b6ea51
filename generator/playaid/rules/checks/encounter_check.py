"""Notes the rows of a pack's encounter tables that find no monster, or find one in doubt."""

import re
from collections.abc import Iterator

from playaid.errors import Problems
from playaid.messages import shown
from playaid.model.bestiary import Bestiary
from playaid.model.game import Game
from playaid.model.pack import Pack
from playaid.model.rolls.dice import is_dice
from playaid.model.tables import Table
from playaid.model.values import Record, Value
from playaid.rules.formula_errors import FormulaError
from playaid.rules.running.groups import Group, near_name, read_group, words_of_row

_PLACEHOLDER = re.compile(r"(?<!\$)\$\(([^()]*)\)")
_LEAST_SHARE = 1 / 3  # of its rows name monsters, in a table of encounters that no aid names


def check_encounters(pack: Pack, problems: Problems) -> None:
    """Note the doubtful rows of each table that an aid rolls on, or that is about monsters."""
    game = pack.game
    if not game.bestiary.monsters:
        return
    named = [game.tables.find(str(aid.inputs.get("table"))) for aid in pack.requested_aids]
    for table in filter(None, map(game.tables.find, game.own_tables)):
        rows = list(_read_rows(table, game, problems))
        share = sum(bool(group.members) for _, _, group in rows) / max(len(rows), 1)
        if table in named or share >= _LEAST_SHARE:
            for where, words, group in rows:
                note_doubts(where, words, group, game.bestiary, problems)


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
