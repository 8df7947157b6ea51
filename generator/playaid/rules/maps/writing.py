"""A whole map as a record in the form in which maps are typed, for formulas to pass on and keep."""

from playaid.model.map_grid import Position
from playaid.model.maps import LINE_KINDS, Feature, MapArea, TerrainMap
from playaid.model.values import Record, Value
from playaid.rules.maps.positions import measurement, position_name


def map_record(land: TerrainMap) -> Record:
    grid, (amount, unit) = land.grid, land.scale

    def words(positions: tuple[Position, ...]) -> str:
        return " ".join(position_name(at, land) for at in positions)

    def cells(one: MapArea) -> str:
        return "-".join(measurement(at, land) for at in one.box) or words(one.cells)

    table = f"{grid.columns * amount:g}x{grid.rows * amount:g} {unit}"
    lines = {
        kind: tuple(_entry(line, through=words(line.through)) for line in land.lines_of(kind))
        for kind in LINE_KINDS
    }
    return Record(
        grid=grid.shape,
        shifted=grid.shifted if grid.is_hexes else "",
        size=table if land.is_table else f"{grid.columns}x{grid.rows}",
        scale=f"{amount:g} {unit}" if amount and not land.is_table else "",
        ground=tuple(
            ", ".join(land.terrain((x, y)).name for x in range(grid.columns))
            for y in range(grid.rows)
        ),
        symbols=_own_symbols(land),
        **lines,
        places=tuple(
            _entry(p, at=words((p.at,)), icon=p.icon, badge=p.badge, looks=p.looks)
            for p in land.places
        ),
        labels=tuple(_entry(one, at=words((one.at,))) for one in land.labels),
        regions=tuple(_entry(one, cells=cells(one)) for one in land.regions),
        zones=tuple(_entry(one, cells=cells(one), side=one.side) for one in land.zones),
        marks=tuple(_entry(one, cells=cells(one), icon=one.icon) for one in land.marks),
        route=words(land.route),
        stops=tuple(_entry(one, at=words((one.at,)), label=one.badge) for one in land.stops),
    )


def _entry(feature: Feature, **fields: Value) -> Record:
    return Record(name=feature.name, **fields, hidden=feature.hidden)


def _own_symbols(land: TerrainMap) -> Record:
    used = {land.terrains[n].name for n in land.ground} | {place.looks for place in land.places}
    keys = ("title", "icon", "tint", "ink", "cost", "height", "solid", "settled")
    return Record(
        (terrain.name, Record((key, getattr(terrain, key)) for key in keys))
        for terrain in land.terrains
        if terrain.name in used and not terrain.is_common
    )
