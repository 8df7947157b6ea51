"""Gives a finished map the short form in which a person would type it into a pack."""

from string import ascii_lowercase, digits

from playaid.maps.model.terrain_map import TerrainMap
from playaid.maps.rolling.records import map_record, spec_of
from playaid.maps.rolling.symbols import Symbols
from playaid.model.game import Game
from playaid.model.values import Record, Value
from playaid.positions import NOWHERE


def typed_record(land: TerrainMap, game: Game) -> Record:
    """Return the map's record with its ground in letters, and nothing marked as not hidden."""
    whole, grid = map_record(land), land.grid
    symbols = Symbols(spec_of(whole, NOWHERE), game)
    spare = (letter for letter in ascii_lowercase + digits if not symbols.find(letter))
    names = dict.fromkeys(land.terrain(cell).name for cell in grid.cells)
    own = {name: next(spare) for name in names if not symbols.letter_of(name)}
    letters = {name: symbols.letter_of(name) or own[name] for name in names}
    ground = "\n".join(
        "".join(letters[land.terrain((x, y)).name] for x in range(grid.columns))
        for y in range(grid.rows)
    )
    typed = Record({key: _without_defaults(part) for key, part in whole.items()})
    return Record(typed, ground=ground, letters=Record((v, name) for name, v in own.items()))


def _without_defaults(part: Value) -> Value:
    if not isinstance(part, tuple):
        return part
    return tuple(
        Record((key, cell) for key, cell in entry.items() if cell is not False)
        if isinstance(entry, Record)
        else entry
        for entry in part
    )
