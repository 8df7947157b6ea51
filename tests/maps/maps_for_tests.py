"""Reads a map from YAML, without a pack."""

import textwrap
from functools import cache

from playaid.errors import Problems
from playaid.files.read.game_loader import load_game
from playaid.files.read.text.yaml_files import parse_yaml
from playaid.maps.model.spec import MapSpec
from playaid.maps.rolling.reading import read_map
from playaid.model.validation import validate
from playaid.positions import Place


@cache
def no_game():
    return load_game(None, [], Problems(), None)


def land_of(text, seed="s"):
    data = parse_yaml(textwrap.dedent(text).lstrip("\n"), "map.yaml", Problems())
    return read_map(validate(MapSpec, data, Place("map.yaml")), no_game(), lambda: str(seed))


def terrains(land):
    """Row by row."""
    grid = land.grid
    return [[land.terrain((x, y)).name for x in range(grid.columns)] for y in range(grid.rows)]


def courses(land, kind):
    """Each line of this kind, as the names of its cells."""
    grid = land.grid
    return [
        " ".join(map(grid.name, grid.cells_along(line.through))) for line in land.lines_of(kind)
    ]
