"""Turns a map's keys into a finished map, rolling whatever they leave open."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from playaid.errors import Problems, fault
from playaid.maps.model.grid import MapCell, Position
from playaid.maps.model.spec import (
    ROLL,
    UNKNOWN,
    AreaSpec,
    LineSpec,
    MapSpec,
    PlaceSpec,
    PointSpec,
    ZoneSpec,
)
from playaid.maps.model.terrain_map import (
    BARRIERS,
    WATERCOURSES,
    WAYS,
    LineKind,
    MapArea,
    MapLine,
    MapPoint,
    TerrainMap,
)
from playaid.maps.rolling import features
from playaid.maps.rolling.ground import read_frame, read_ground
from playaid.maps.rolling.patches import share_out
from playaid.maps.rolling.positions import (
    area,
    area_words,
    cells_within,
    names_hidden_place,
    position,
    waypoints,
)
from playaid.maps.rolling.stops import with_route
from playaid.maps.rolling.surroundings import house_plots, patch_round, with_terrain
from playaid.maps.rolling.symbols import OPEN, Symbols, terrain_weights
from playaid.mends import Advice, Example, RemoveKey, SetKey
from playaid.messages import shown
from playaid.model import limits
from playaid.model.game import Game
from playaid.model.values import fold
from playaid.positions import place_of

Seed = Callable[[], str]  # asked for only if there is something to roll
_ROLLED_REGIONS = 75  # percent of the map, among those that give no share


def read_map(spec: MapSpec, game: Game, seed: Seed | None = None) -> TerrainMap:
    """Return the finished map. Without a `seed`, a map that leaves anything to roll is refused."""
    return _Reader(_with_secrets_kept(spec), game, seed).read()


def _with_secrets_kept(spec: MapSpec) -> MapSpec:
    """Hide each label, region and zone that uses the name of a hidden place."""

    def kept(feature: PointSpec | AreaSpec) -> PointSpec | AreaSpec:
        words = [feature.name]
        if isinstance(feature, PointSpec):
            words.append(feature.at)
        if isinstance(feature, AreaSpec):
            words += [word for span in area_words(feature.cells, spec.places) for word in span]
        tells = any(names_hidden_place(word, spec.places) for word in words)
        return feature.model_copy(update={"hidden": True}) if tells else feature

    if not any(place.hidden for place in spec.places):
        return spec
    keys = "labels", "regions", "zones"
    return spec.model_copy(update={key: list(map(kept, getattr(spec, key))) for key in keys})


def _is_rolled(line: LineSpec) -> bool:
    return [fold(word) for word in line.through] == [ROLL]


def _refuse_too_many_places(spec: MapSpec) -> None:
    all_rolled = any(map(_is_rolled, spec.roads))
    rolled = [place for place in spec.places if all_rolled or not place.at]
    if len(rolled) > (most := limits.ROLLED_PLACES):
        problem = f"this map rolls the cell or the road of {len(rolled):,} places"
        raise fault(rolled[most], f"{problem}, which is over {most:,}; split it into several maps")


class _Reader:
    """Adds the parts of a map to `land` one by one, so that each may refer to those before it."""

    def __init__(self, spec: MapSpec, game: Game, seed: Seed | None) -> None:
        self.spec, self.game, self.seed = spec, game, seed
        self.symbols, self.problems = Symbols(spec, game), Problems()
        self.land = self._ground()
        self._placed: dict[int, MapPoint] = {}  # by their order as typed

    def read(self) -> TerrainMap:
        spec = self.spec
        _refuse_too_many_places(spec)
        self._places(lambda one: bool(one.at))
        self._set(regions=self._regions())
        self._lines(WATERCOURSES)
        self._places(lambda one: not one.hidden)
        self._places(self._is_on_a_line)
        self._lines((*WAYS, *BARRIERS))
        # Hidden places come after the roads, so as to keep off them.
        self._places(lambda one: True)
        if any(map(_is_rolled, spec.roads)):
            self._join_places(self._dice("the hidden tracks", spec))
        elif joined := next((place for place in spec.places if place.by), None):
            mends = (
                RemoveKey("by", place_of(joined.by)),
                Advice("roll the roads"),
                Example("roads: roll"),
            )
            raise fault(joined, f"`by` says what is rolled to reach {shown(joined.name)}", *mends)
        self._surroundings()
        self._set(
            labels=tuple(self._label(one.name, one.at, one.hidden) for one in spec.labels),
            zones=tuple(map(self._zone, spec.zones)),
            marks=tuple(
                replace(self._area(one), icon=self.symbols.icon(one.icon)) for one in spec.marks
            ),
        )
        land = replace(self.land, terrains=tuple(self.symbols.terrains))
        land = with_route(land, spec, self._dice)
        self.problems.stop_if_any()
        return land

    def _set(self, **parts: tuple[object, ...]) -> None:
        self.land = replace(self.land, **parts)  # type: ignore[arg-type]

    def _dice(self, what: str, where: object) -> Random:
        """Return the dice for one thing.

        Each has its own, so that adding one thing moves no other.
        """
        if self.seed is None:
            mends = Advice("name a step that makes the map"), Example("land: {map: ...}")
            raise fault(place_of(where, self.spec.place), f"{what} must be rolled", *mends)
        return Random(f"{self.seed()}/{what}")

    def _ground(self) -> TerrainMap:
        spec, symbols = self.spec, self.symbols
        weights = spec.roll and terrain_weights(spec.roll, symbols, self.game, spec.place)
        typed = read_ground(spec.ground, symbols, spec.place) if spec.ground else None
        if spec.sheet:
            raise fault(spec.sheet, "`sheet` goes with a workbook; name one as the `ground`")
        grid, scale, is_table = read_frame(spec, typed)
        blank = UNKNOWN if weights else OPEN
        names = {(x, y): typed.rows[y][x] if typed else blank for x, y in grid.cells}
        if unknown := [cell for cell, name in names.items() if name == UNKNOWN]:
            if not weights:
                mend = "add `roll`, with a table of terrains"
                raise fault(place_of(spec.ground, spec.place), f"`?` is a cell to roll; {mend}")
            names |= share_out(grid, unknown, weights, self._dice("the ground", spec.roll))
        elif weights and place_of(spec.roll).file == place_of(spec.ground).file:
            # A game may offer its table for whatever ground a pack gives it.
            mend = "type `?` in the cells to roll, or remove `roll`"
            raise fault(place_of(spec.roll, spec.place), f"there is nothing to roll; {mend}")
        ground = tuple(map(symbols.index, names.values()))
        terrains = tuple(symbols.terrains)
        return TerrainMap(
            grid=grid, scale=scale, is_table=is_table, terrains=terrains, ground=ground
        )

    def _places(self, is_due: Callable[[PlaceSpec], bool]) -> None:
        """Add the places for which `is_due` holds, keeping all of them in the order typed."""
        for n, spec in enumerate(self.spec.places):
            if n not in self._placed and is_due(spec):
                self._placed[n] = self._place(spec)
                self._set(places=tuple(self._placed[n] for n in sorted(self._placed)))

    def _is_on_a_line(self, place: PlaceSpec) -> bool:
        lines = [line for kind in (*WAYS, *BARRIERS) for line in getattr(self.spec, kind)]
        return any(fold(place.name) in fold(text) for line in lines for text in line.through)

    def _place(self, spec: PlaceSpec) -> MapPoint:
        at: Position
        if spec.at and (spec.terrain or spec.region):
            mend = "`terrain` and `region` say where to roll a place; remove them, or the `at`"
            raise fault(spec, f"{shown(spec.name)} has an `at`, but {mend}")
        if spec.looks and not spec.hidden:
            beside = place_of(spec.looks)
            mends = RemoveKey("looks", beside), SetKey(("hidden",), "true", beside)
            raise fault(spec, f"the players see {shown(spec.name)} as it is", *mends, key="looks")
        if spec.at:
            at = position(spec.at, self.land)
        else:
            wanted = [w if w == features.RIVER else self.symbols.need(w) for w in spec.terrain]
            dice = self._dice(f"the place {shown(spec.name)}", spec)
            at = features.roll_place(self.land, spec, wanted, dice)
        looks = spec.looks and self.symbols.need(spec.looks)
        if looks:
            self.symbols.index(looks)
        icon = self.symbols.icon(spec.icon)
        return MapPoint(
            name=spec.name, hidden=spec.hidden, at=at, icon=icon, badge=spec.badge, looks=looks
        )

    def _surroundings(self) -> None:
        """Roll the patches that places stand `amid`, and then their `houses`."""
        places = [(self.spec.places[n], one) for n, one in sorted(self._placed.items())]
        cells = [(spec, self.land.grid.cell_at(one.at)) for spec, one in places]
        for spec, cell in cells:
            if spec.hidden and (spec.amid or spec.houses):
                wrong = f"the ground round {shown(spec.name)} would give it away to the players"
                raise fault(spec, wrong, Advice("remove `amid` and `houses`, or `hidden`"))
            if spec.amid:
                dice = self._dice(f"the ground round {shown(spec.name)}", spec)
                self._lay(patch_round(self.land, cell, dice), spec.amid)
        for spec, cell in (pair for pair in cells if pair[0].houses):
            dice = self._dice(f"the houses of {shown(spec.name)}", spec)
            if len(plots := house_plots(self.land, cell, spec.houses, dice)) < spec.houses:
                wrong = f"the roads have room for {len(plots)} of the houses of {shown(spec.name)}"
                raise fault(spec, wrong, Advice("add a road, or lower `houses`"), key="houses")
            self._lay(plots, "building")

    def _lay(self, cells: list[MapCell], word: str) -> None:
        terrain = self.symbols.index(self.symbols.need(word))
        self._set(terrains=tuple(self.symbols.terrains))
        self.land = with_terrain(self.land, cells, terrain)

    def _label(self, name: str, at: str, hidden: bool) -> MapPoint:
        if not (name and at):
            where = place_of(name or at, self.spec.place)
            raise fault(where, "a label needs words and a cell", Example("Black Forest: 0202"))
        return MapPoint(name=name, hidden=hidden, at=position(at, self.land))

    def _area(self, spec: AreaSpec) -> MapArea:
        cells, box = area(spec.cells, self.land)
        return MapArea(name=spec.name, hidden=spec.hidden, cells=cells, box=box)

    def _regions(self) -> tuple[MapArea, ...]:
        specs = self.spec.regions
        for spec in (spec for spec in specs if spec.cells and (spec.share or spec.at)):
            mend = "`share` and `at` say how to roll a region; remove them, or the `cells`"
            raise fault(spec, f"{shown(spec.name)} has `cells`, but {mend}")
        regions = [self._area(spec) for spec in specs]
        free = set(self.land.grid.cells)
        for hidden in (False, True):
            alike = [n for n, spec in enumerate(specs) if spec.hidden == hidden]
            free -= {cell for n in alike for cell in regions[n].cells}
            for n, spec in ((n, specs[n]) for n in alike if not specs[n].cells):
                if not free:
                    raise fault(spec, f"no cell is left for {shown(spec.name)}; shrink the others")
                share = spec.share or _ROLLED_REGIONS // max(
                    3, len(specs) if hidden else len(alike)
                )
                centre = position(spec.at, self.land) if spec.at else None
                dice = self._dice(f"the region {shown(spec.name)}", spec)
                cells = features.roll_region(self.land, centre, share, free, dice)
                regions[n] = replace(regions[n], cells=tuple(sorted(cells)))
        return tuple(regions)

    def _zone(self, spec: ZoneSpec) -> MapArea:
        if bool(spec.cells) == bool(spec.edge) or bool(spec.edge) != bool(spec.depth):
            raise fault(spec, "a zone needs either `cells`, or an `edge` and a `depth`")
        zone, land = replace(self._area(spec), side=spec.side), self.land
        if not spec.edge:
            return zone
        depth = spec.depth / (land.scale.amount if land.is_table else 1)
        east, south = land.grid.columns - 0.5, land.grid.rows - 0.5
        box = {
            "north": ((-0.5, -0.5), (east, depth - 0.5)),
            "south": ((-0.5, south - depth), (east, south)),
            "west": ((-0.5, -0.5), (depth - 0.5, south)),
            "east": ((east - depth, -0.5), (east, south)),
        }[spec.edge]
        if min(box[0]) < -0.5 or box[1][0] > east or box[1][1] > south:
            raise fault(spec, f"a depth of {spec.depth:g} is more than the whole map; lessen it")
        cells = tuple(sorted(cells_within(*box, land)))
        return replace(zone, cells=cells, box=box if land.is_table else ())

    def _lines(self, kinds: tuple[LineKind, ...]) -> None:
        specs = [(kind, one) for kind in kinds for one in getattr(self.spec, kind)]
        for kind, spec in (pair for pair in specs if not _is_rolled(pair[1])):
            with self.problems.gather():
                if len(set(through := waypoints(spec.through, self.land))) < 2:
                    wrong = f"each of the {kind} needs two cells; write each line's cells together"
                    where = place_of(spec.through[0] if spec.through else spec)
                    raise fault(where, wrong, Example("[0104 0304 0704, 0304 0306]"))
                line = MapLine(kind=kind, through=through, name=spec.name, hidden=spec.hidden)
                self._set(lines=(*self.land.lines, line))
        rolled = sorted((pair for pair in specs if _is_rolled(pair[1])), key=lambda p: p[1].hidden)
        for n, (kind, spec) in enumerate(rolled):
            self._roll_line(
                kind, spec, self._dice(f"the {kind} ({n})" if n else f"the {kind}", spec)
            )

    def _roll_line(self, kind: LineKind, spec: LineSpec, dice: Random) -> None:
        if kind in WATERCOURSES:
            line = features.roll_river(self.land, kind, dice)
            self._set(lines=(*self.land.lines, replace(line, name=spec.name, hidden=spec.hidden)))
        elif kind == "roads" and not (spec.name or spec.hidden):
            self._join_places(dice)
        else:
            mend = "rolled roads join the places, and a track leads to each whose `by` is `track`"
            raise fault(spec, f"these {kind} cannot be rolled; {mend}")

    def _join_places(self, dice: Random) -> None:
        wanted: list[tuple[MapPoint, LineKind]] = []
        for n, place in sorted(self._placed.items()):
            by = self.spec.places[n].by or ("track" if place.hidden else "road")
            if by != "none":
                wanted.append((place, "roads" if by == "road" else "tracks"))
        self.land = features.roll_roads(self.land, wanted, dice)
