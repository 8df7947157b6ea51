"""The terrains that a map is rolled from, with their weights."""

from collections import Counter
from typing import Any

from playaid.errors import fault
from playaid.messages import shown
from playaid.model.game import Game
from playaid.model.marks import plain
from playaid.model.tables import Table, TableRow
from playaid.model.values import Record, find_name
from playaid.positions import Place, Text, place_of
from playaid.rules.distributions import row_weights
from playaid.rules.formulas.operations import show
from playaid.rules.maps.symbols import Symbols

_FORMS = "name a table, or give weights such as `{open: 5, woods: 3}`"


def terrain_weights(data: Any, symbols: Symbols, game: Game, where: Place) -> dict[str, int]:
    """By symbol. `data` is a table's name, or terrains with their weights."""
    pairs: list[tuple[str, int]]
    if isinstance(data, str):
        table = game.tables.need(data)
        pairs = list(zip((_terrain(table, r) for r in table.rows), row_weights(table), strict=True))
    elif isinstance(data, dict):
        pairs = [(word, _weight(word, typed)) for word, typed in data.items()]
    else:
        raise fault(place_of(data, where), f"this is nothing to roll on; {_FORMS}")
    weights: Counter[str] = Counter()
    for word, weight in pairs:
        weights[symbols.declare(word)] += weight
    if not +weights:
        raise fault(place_of(data, where), "one terrain at least needs a weight above 0")
    return dict(+weights)


def _weight(word: str, typed: object) -> int:
    digits = str(typed).rstrip("% ")
    if not (digits.isascii() and digits.isdecimal() and len(digits) < 10):
        raise fault(word, f"{shown(word)} needs a whole number for its weight")
    return int(digits)


def _terrain(table: Table, row: TableRow) -> str:
    """Its `terrain` column; else its name, if rows have names; else its first value."""
    cells = row.value if isinstance(row.value, Record) else Record({"": row.value})
    if column := find_name("terrain", cells):
        word = show(cells[column])
    else:
        word = row.key if table.names else show(next(iter(cells.values())))
    if "$(" in word or not word:
        mend = "give the table a `terrain` column of plain words"
        raise fault(row.place, f"{shown(word)} cannot be a map's terrain; {mend}")
    return Text(plain(word), row.place)
