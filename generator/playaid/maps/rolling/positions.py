"""Reads and writes positions on a map: cells, places' names, and measurements on a table."""

import re
from collections.abc import Iterator, Sequence

from playaid.errors import fault
from playaid.maps.model.grid import MapCell, Position, cell_named
from playaid.maps.model.spec import PlaceSpec
from playaid.maps.model.terrain_map import MapPoint, TerrainMap
from playaid.mends import Advice, UseName
from playaid.messages import nearest, shown
from playaid.model.text.inline import plain
from playaid.model.values import fold
from playaid.positions import Text, place_of

NUMBER = r"([0-9]{1,6}(?:\.[0-9]{1,6})?)"
UNKNOWN_PLACE = "no cell or place called"  # the workbench knows this problem by these words
_MEASURED = re.compile(f"{NUMBER}/{NUMBER}")
_BETWEEN = re.compile(r"\s*(?:->|[,;>→])\s*|\s+[-–]\s+|\s+|(?<=[0-9])[-–](?=\w)")
_RECTANGLE = re.compile(r"\s*[-–:]\s*")


def position(word: str, land: TerrainMap) -> Position:
    """Return the position of a place's name, a cell, or on a table a measurement like `24/18`."""
    grid = land.grid
    if named := _places_called(word, land):
        if len(named) > 1:
            raise fault(word, f"{len(named)} places are called {shown(word)}; give a cell instead")
        return named.pop()
    if (found := _MEASURED.fullmatch(word)) and land.is_table:
        x, y = (round(float(part) / land.scale.amount, 4) for part in found.groups())
        if x <= grid.columns and y <= grid.rows:
            return x - 0.5, y - 0.5
        corner = position_name((grid.columns - 0.5, grid.rows - 0.5), land)
        raise fault(word, f"{shown(word)} is off the table, which runs from 0/0 to {corner}")
    first, last = grid.name((0, 0)), grid.name((grid.columns - 1, grid.rows - 1))
    if (cell := cell_named(word)) is None:
        likely = nearest(word, [place.name for place in land.places])
        measure = ", or a measurement such as 12/6" if land.is_table else ""
        how = UseName(word, likely) if likely else Advice(f"write a cell such as {last}{measure}")
        raise fault(word, f"{UNKNOWN_PLACE} {shown(word)}", how)
    if not grid.holds(cell):
        mend = f"which runs from {first} to {last}; the column comes first"
        raise fault(word, f"{shown(word)} is off the map, {mend}")
    return cell


def position_name(at: Position, land: TerrainMap) -> str:
    """Return the word that `position` would read as this position."""
    if at == (cell := land.grid.cell_at(at)) or not land.is_table:
        return land.grid.name(cell)
    return measurement(at, land)


def measurement(at: Position, land: TerrainMap) -> str:
    """Return a position on a table as its distances from the west and north edges, like `24/18`."""
    return "/".join(f"{round((part + 0.5) * land.scale.amount, 3):g}" for part in at)


def waypoints(texts: list[str], land: TerrainMap) -> tuple[Position, ...]:
    """Return the positions in `texts`. Each may hold several, between spaces, commas or dashes."""
    return tuple(position(word, land) for word in waypoint_words(texts, land))


def waypoint_words(texts: list[str], land: TerrainMap) -> list[str]:
    """Return the cell, measurement or place's name of each waypoint in `texts`."""
    return [word for text in texts for word in _words(text, land)]


def names_hidden_place(word: str, places: Sequence[PlaceSpec | MapPoint]) -> bool:
    """Return whether `word` is the name of a hidden place, and of no known one."""
    called = [place for place in places if _is_called(place.name, word)]
    return bool(called) and all(place.hidden for place in called)


def _is_called(name: str, word: str) -> bool:
    return bool(name) and fold(plain(name)) == fold(plain(word))


def _places_called(word: str, land: TerrainMap) -> set[Position]:
    return {place.at for place in land.places if _is_called(place.name, word)}


def _words(text: str, land: TerrainMap) -> Iterator[str]:
    """Split `text` into its waypoints, keeping the words of a place's name together."""
    if _places_called(text, land):
        yield text
        return
    words = [word for word in _BETWEEN.split(text) if word]
    longest = max((len(_BETWEEN.split(place.name)) for place in land.places), default=1)
    while words:
        runs = (n for n in range(longest, 1, -1) if _places_called(" ".join(words[:n]), land))
        count = next(runs, 1)
        yield Text(" ".join(words[:count]), place_of(text))
        del words[:count]


def area(texts: list[str], land: TerrainMap) -> tuple[tuple[MapCell, ...], tuple[Position, ...]]:
    """Return an area's cells, and also its two corners if it is one measured rectangle."""
    spans = [[position(end, land) for end in span] for span in area_words(texts, land.places)]
    cells = {cell for span in spans for cell in cells_within(span[0], span[-1], land)}
    measured = len(spans) == 1 and len(spans[0]) == 2 and "/" in texts[0]
    return tuple(sorted(cells)), tuple(spans[0]) if measured else ()


def area_words(texts: list[str], places: Sequence[PlaceSpec | MapPoint]) -> Iterator[list[str]]:
    """Yield each piece of an area: one word for a cell or a place, and two for a rectangle."""
    for text in texts:
        if any(_is_called(place.name, text) for place in places):
            yield [text]
            continue
        for span in re.findall(r"[^\s,;]+", _RECTANGLE.sub("-", text)):
            yield [Text(end, place_of(text)) for end in span.split("-", 1)]


def cells_within(one: Position, other: Position, land: TerrainMap) -> list[MapCell]:
    """Return the cells whose centres lie in the rectangle, or the first corner's if none does."""
    if one == other:
        return [land.grid.cell_at(one)]
    (west, east), (north, south) = (sorted(pair) for pair in zip(one, other, strict=True))
    inside = [(x, y) for x, y in land.grid.cells if west <= x <= east and north <= y <= south]
    return inside or [land.grid.cell_at(one)]
