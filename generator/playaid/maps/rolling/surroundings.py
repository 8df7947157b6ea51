"""Rolls the ground round a place: the patch that it stands amid, and the houses along its road."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from playaid.maps.model.grid import MapCell
from playaid.maps.model.terrain_map import BARRIERS, WATERCOURSES, WAYS, TerrainMap
from playaid.maps.rolling.patches import nearest_distance

_PATCH_RADIUS = 1.9  # in cells, to which up to one more is rolled for each cell


def with_terrain(land: TerrainMap, cells: Iterable[MapCell], terrain: int) -> TerrainMap:
    """Return the map with these cells changed to the terrain that has this index."""
    ground = dict(zip(land.grid.cells, land.ground, strict=True)) | dict.fromkeys(cells, terrain)
    return replace(land, ground=tuple(ground.values()))


def patch_round(land: TerrainMap, centre: MapCell, dice: Random) -> list[MapCell]:
    """Return the cells of a ragged patch round `centre`."""
    cells = land.grid.cells
    return [c for c in cells if _apart(land, c, centre) < _PATCH_RADIUS + dice.random()]


def house_plots(land: TerrainMap, centre: MapCell, count: int, dice: Random) -> list[MapCell]:
    """Return up to `count` dry cells beside a road or track, as near to `centre` as may be.

    No two touch, so that each is drawn as a house of its own.
    """
    grid = land.grid
    street = land.without_hidden_lines().cells_with("roads", "tracks")
    taken = land.without_hidden_lines().cells_with(*WAYS, *WATERCOURSES, *BARRIERS)
    taken |= land.cells_of(tuple(place for place in land.places if not place.hidden))
    beside = sorted({other for cell in street for other in grid.neighbours(cell)})
    taken.update(c for c in beside if land.terrain(c).is_water or land.terrain(c).solid)
    plots: list[MapCell] = []
    for cell in sorted(beside, key=lambda one: _apart(land, one, centre) + dice.random()):
        if len(plots) < count and cell not in taken:
            plots.append(cell)
            taken.update(grid.neighbours(cell, diagonal=True))
    return plots


def _apart(land: TerrainMap, one: MapCell, other: MapCell) -> float:
    return nearest_distance(land.grid.centre(one), [land.grid.centre(other)], 0)
