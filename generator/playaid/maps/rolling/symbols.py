"""Finds the symbols of a map's terrains, and reads the weights that its ground is rolled with.

Symbols come from those common to all games, then from the game, then from the map itself.
"""

from collections import Counter
from typing import Any

from playaid.errors import fault
from playaid.maps.model.spec import MapSpec, SymbolSpec
from playaid.maps.model.terrain_map import Terrain
from playaid.maps.rolling.records import as_typed
from playaid.mends import Advice, Example, RunCommand
from playaid.messages import shown, suggestion
from playaid.model.game import Game
from playaid.model.tables import Table, TableRow
from playaid.model.text import icon_font
from playaid.model.text.inline import plain
from playaid.model.validation import validate
from playaid.model.values import Record, find_name, fold, titled
from playaid.positions import Place, Text, place_of
from playaid.rules.distributions import row_weights
from playaid.rules.formulas.operations import show

OPEN = "open"  # the terrain of a cell that is left blank
# The game's values that hold symbols. A later one changes the keys that it gives.
_SOURCES = ("_common_map_symbols", "map_symbols")
_SPARE = "_spare_map_symbols"

_FORMS = Advice("name a table, or give weights"), Example("{open: 5, woods: 3}")


class Symbols:
    """Finds terrains by letter or by word. `terrains` lists those that the map uses."""

    def __init__(self, spec: MapSpec, game: Game) -> None:
        self.game = game
        self._specs: dict[str, SymbolSpec] = {}
        self._words: dict[str, str] = {}  # by each folded spelling, the symbol's name
        self._letters: dict[str, str] = {}
        for source in filter(None, map(game.values.name_of, _SOURCES)):
            data = {"symbols": as_typed(game.values[source], place_of(source))}
            self._add(validate(MapSpec, data, place_of(source)).symbols)
        self._add(spec.symbols)
        self.common = {name for name in self._specs if fold(name) not in map(fold, spec.symbols)}
        self.terrains: list[Terrain] = []
        self._asked: set[str] = set()
        self._indexes: dict[str, int] = {}
        self.index(OPEN)
        for letter, word in spec.letters.items():
            self._letters[letter] = self.declare(word)

    def _add(self, specs: dict[str, SymbolSpec]) -> None:
        for typed, spec in specs.items():
            name = next((n for n in self._specs if fold(n) == fold(typed)), typed.lower())
            given = {key: getattr(spec, key) for key in spec.model_fields_set}
            self._specs[name] = self._specs.get(name, spec).model_copy(update=given)
            self._words |= dict.fromkeys(map(fold, [name, *spec.also]), name)
            if spec.letter:
                self._letters[spec.letter] = name

    def find(self, word: str) -> str | None:
        """Return the name of the symbol that has this letter or word, singular or plural."""
        if name := self._letters.get(word) or self._letters.get(word.swapcase()):
            return name
        spellings = fold(word), f"{fold(word)}s", fold(word).removesuffix("s")
        return next(filter(None, map(self._words.get, spellings)), None)

    def letter_of(self, name: str) -> str | None:
        """Return the letter that stands for the symbol called `name`, if it has one."""
        return next((letter for letter, one in self._letters.items() if one == name), None)

    def palette(self) -> list[Terrain]:
        """Return every terrain that can be painted."""
        return [self._terrain(name) for name in self._specs if self._is_ground(name)]

    def kinds_of_place(self) -> list[str]:
        """Return the names of the symbols that suit a place."""
        specs = self._specs.items()
        return [name for name, spec in specs if spec.settled or not self._is_ground(name)]

    def _is_ground(self, name: str) -> bool:
        return "tint" in self._specs[name].model_fields_set

    def need(self, word: str, where: object = None, at: str = "") -> str:
        """Like `find`, but raise if there is none. `at` tells the user where the word stands."""
        if name := self.find(word):
            self._asked.add(name)
            return name
        letters = (f"{letter} {name}" for letter, name in self._letters.items())
        known = Advice(f"the letters are {', '.join(letters)}")
        mend = known if len(word) == 1 else suggestion(word, self._specs)
        how = "`letters`" if len(word) == 1 else "`symbols`"
        wrong = f"no terrain called {shown(word)}{at}"
        raise fault(where or word, wrong, mend, Advice(f"add it under {how}"))

    def declare(self, word: str) -> str:
        """Like `need`, but a word that is not known becomes a terrain of its own."""
        if not self.find(word):
            self._add({word: validate(SymbolSpec, {}, place_of(word))})
        return self.need(word)

    def index(self, name: str) -> int:
        """Return the index of this terrain in `terrains`, adding it if it is new."""
        if name not in self._indexes:
            self._indexes[name] = len(self.terrains)
            self.terrains.append(self._terrain(name))
        return self._indexes[name]

    def _terrain(self, name: str) -> Terrain:
        spec = self._specs[name]
        if not spec.model_fields_set & {"icon", "tint"}:
            spec = self._stand_in(name, spec)
        icon = icon_font.icon_name(spec.icon)
        if icon and icon not in icon_font.glyphs():
            mend = self.game.markup.nearest(icon) or RunCommand("list icons WORD", "finds one")
            raise fault(spec.icon, f"the icon font has no {shown(spec.icon)} for a terrain", mend)
        keys = spec.tint, spec.ink, spec.cost, spec.height, spec.solid, spec.settled
        return Terrain(name, spec.title or titled(name), icon, *keys, name in self.common)

    def _stand_in(self, name: str, spec: SymbolSpec) -> SymbolSpec:
        """Return a symbol for a terrain that has no icon or tint of its own.

        `Dense forest` is drawn like forest, and a name that is like no other takes a spare symbol.
        Either way it gets an icon that no other terrain of the map has.
        """
        words = [word for word in reversed(fold(name).split("_")) if len(word) > 2]
        like = next((found for word in words if (found := self.find(word)) in self.common), None)
        taken = {terrain.icon for terrain in self.terrains}
        taken |= {self._specs[other].icon for other in self._asked}
        spares = [SymbolSpec(**spare) for spare in self.game.values.need(_SPARE)]
        if not (spare := next((one for one in spares if one.icon not in taken), None)):
            mend = "give it an `icon` under the map's `symbols`"
            raise fault(spec, f"the spare symbols run out at {shown(name)}; {mend}")
        base = self._specs[like] if like and like != name else spare
        icon = spare.icon if base.icon in taken else base.icon
        own = {key: getattr(spec, key) for key in spec.model_fields_set}
        return base.model_copy(update={"icon": icon, "title": ""} | own)

    def icon(self, word: str) -> str:
        """Return the icon of the symbol called `word`, or else the icon called `word`."""
        name = self.find(word) if len(word) > 1 else None
        icon = self._specs[name].icon if name and self._specs[name].icon else word
        if icon and self.game.markup.icon(icon) is None:
            raise fault(word, self.game.markup.unknown(icon))
        return icon_font.icon_name(icon)


def terrain_weights(data: Any, symbols: Symbols, game: Game, where: Place) -> dict[str, int]:
    """Return each symbol's weight. `data` names a table, or gives terrains with weights."""
    pairs: list[tuple[str, int]]
    if isinstance(data, str):
        table = game.tables.need(data)
        pairs = list(zip((_terrain(table, r) for r in table.rows), row_weights(table), strict=True))
    elif isinstance(data, dict):
        pairs = [(word, _weight(word, typed)) for word, typed in data.items()]
    else:
        raise fault(place_of(data, where), "this is nothing to roll on", *_FORMS)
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
    """Return a row's terrain: its `terrain` column, or else its name, or else its first value."""
    cells = row.value if isinstance(row.value, Record) else Record({"": row.value})
    if column := find_name("terrain", cells):
        word = show(cells[column])
    else:
        word = row.key if table.names else show(next(iter(cells.values())))
    if "$(" in word or not word:
        mend = "give the table a `terrain` column of plain words"
        raise fault(row.place, f"{shown(word)} cannot be a map's terrain; {mend}")
    return Text(plain(word), row.place)
