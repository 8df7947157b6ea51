"""The YAML keys of a map. A map that a formula holds is a record with the same keys."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema

from playaid.maps.model.grid import GridShape, Shift
from playaid.maps.model.terrain_map import LineKind
from playaid.messages import shown
from playaid.model.source_text import NO_TEXT, Formula, Template
from playaid.model.validation import SCALAR_SCHEMA, Data, Model, Several, Words, one_of, validate
from playaid.positions import Map, Seq, place_of

ROLL = "roll"  # stands for a line that is to be rolled
UNKNOWN = "?"  # a cell to be rolled
NO_ROUTE = "none"  # stands for no route, as `players_route` or among the changes
GROUND_FILE = re.compile(r"[^\n]+\.(csv|tsv|txt|xlsx|xlsm|xls|ods)", re.IGNORECASE)
# Pictures, and the files of other map programs. They are known so that they can be refused by name.
OTHER_MAP_FILE = re.compile(
    r"[^\n]+\.(json|xml|hxm|wxx|tmx|dd2vtt|uvtt|png|jpe?g|svg|webp|pdf)", re.IGNORECASE
)
_LIST_OR_WORDS = {"type": ["array", "string", "number"]}


def _colour(typed: object) -> str:
    if not (isinstance(typed, str) and re.fullmatch("#([0-9a-fA-F]{3}){1,2}", typed)):
        raise ValueError(f'{shown(typed)} is not a colour; write it like "#d9e8d0", in quotes')
    return typed


def _listed(data: Any) -> Any:
    return data if isinstance(data, list) else [data]


def named_entries(data: Any, key: str) -> Any:
    """Return a list of entries, which may also be written as a mapping by name.

    In `{Camp: 0705}`, the bare value is that of the entry's `key`.
    """
    if not isinstance(data, dict) or isinstance(data.get("name"), str):
        return _listed(data)
    entries = Seq()
    for name, keys in data.items():
        entries.append(Map({"name": name} | (keys if isinstance(keys, dict) else {key: keys})))
        entries[-1].place = place_of(name)
    return entries


def _named(key: str) -> BeforeValidator:
    either = list[Any] | dict[str, Any]
    return BeforeValidator(lambda data: named_entries(data, key), json_schema_input_type=either)


Colour = Annotated[str, PlainValidator(_colour), WithJsonSchema({"type": "string"})]
Positions = Annotated[list[Words], BeforeValidator(_listed), WithJsonSchema(_LIST_OR_WORDS)]
_Way = Literal["road", "track", "none"]
_Edge = Literal["north", "east", "south", "west"]


class SymbolSpec(Model):
    """How a terrain, or a kind of place, is drawn."""

    shorthand = SCALAR_SCHEMA

    title: Template = NO_TEXT
    """Its words in the key."""
    letter: Words = ""
    """The letter that stands for it in the ground."""
    also: Several = []
    """Other words for it."""
    icon: Words = ""
    """The name of its icon."""
    tint: Colour = "#ffffff"
    """The colour of its ground."""
    ink: Colour = "#555555"
    """The colour of its icon."""
    cost: int = Field(2, ge=1, le=1000)
    """How hard it is to cross, for roads and routes. A road is 1, a track 1.5, open ground 2, woods
    4 and swamp 8. A river adds 4."""
    height: int = Field(2, ge=0, le=9)
    """Its height. Rolled rivers keep to low ground, and end in water, which is 0."""
    solid: bool = False
    """Whether each cell of it is a building, on a table or a sketch."""
    settled: bool = False
    """Whether a lone cell of it would give away a hidden place."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"icon": data} if isinstance(data, str) else data or {}


class FeatureSpec(Model):
    """Anything that is drawn over the ground."""

    name: Words = ""
    """Its name."""
    hidden: bool = False
    """Whether it is left off the players' copy."""


class LineSpec(FeatureSpec):
    shorthand = _LIST_OR_WORDS

    through: Positions
    """The cells and places that it runs through, or `roll`."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"through": data} if isinstance(data, str | list) else data


class PointSpec(FeatureSpec):
    shorthand = SCALAR_SCHEMA

    at: Words = ""
    """Its position, such as 0304 or C4."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str) else data


class PlaceSpec(PointSpec):
    icon: Words = ""
    """Its symbol: a terrain, camp, cave, farm, objective, or the name of any icon."""
    badge: Words = ""
    """A badge, such as the tag of its card. The players do not see it."""
    looks: Words = ""
    """The terrain that the players see where it is hidden."""
    terrain: Several = []
    """The terrains on which it may be rolled. `river` is one."""
    region: Words = ""
    """The region in which it is rolled."""
    by: Annotated[_Way, one_of(_Way)] | None = None
    """What joins it to the others, where roads are rolled."""
    amid: Words = ""
    """A terrain, of which a patch is rolled round it."""
    houses: int = Field(0, ge=0, le=99)
    """How many buildings to roll along the road or track that is nearest to it."""


class StopSpec(PointSpec):
    label: Words = ""
    """The words in its disc. By default it has its number."""
    known: bool = False
    """The players see it even if its cell holds a hidden place."""


class AreaSpec(FeatureSpec):
    cells: Positions = []
    """Its cells, and rectangles of them such as 0101-0304."""


class RegionSpec(AreaSpec, PointSpec):
    share: int = Field(0, ge=0, le=100)
    """If it is rolled, the percentage of the map that it covers."""


class ZoneSpec(AreaSpec):
    edge: Annotated[_Edge, one_of(_Edge)] | None = None
    """The edge of the map along which it lies, in place of its cells."""
    depth: float = Field(0, ge=0, le=10_000)
    """How far it reaches from its edge: in a table's units, or else in cells."""
    side: Words = ""
    """Whose it is. The zones of one side are hatched alike."""


class MarkSpec(AreaSpec):
    icon: Words = "circle"
    """The name of the icon in each cell."""


Lines = Annotated[list[LineSpec], BeforeValidator(_listed, json_schema_input_type=Any)]


class MapSpec(Model):
    shorthand = {"type": "string"}

    grid: Annotated[GridShape, one_of(GridShape)] | None = None
    """The shape of the cells, by default hexes. A sketch has none: its squares do not print."""
    shifted: Annotated[Shift, one_of(Shift)] | None = None
    """The hexes that lie half a cell further south or east, by default the even columns."""
    size: Words = ""
    """Columns and rows, by default 12x8 and up to 99x99; or a table, such as 48x36 in."""
    scale: Words = ""
    """The length of one cell, such as 10 km."""
    ground: Data = None
    """A line of letters or words for each row, or a spreadsheet."""
    sheet: Words = ""
    """Which sheet of the workbook holds the ground."""
    letters: dict[Words, Words] = {}
    """The terrain that each letter of your own stands for."""
    roll: Data = None
    """What open ground is rolled from: a table of terrains, or each terrain with its weight."""
    symbols: dict[Words, SymbolSpec] = {}
    """New terrains and kinds of place, or changes to the built-in ones."""
    rivers: Lines = []
    """Each river, by the positions that it runs through."""
    streams: Lines = []
    """Each stream, by the positions that it runs through."""
    roads: Lines = []
    """Each road, by the positions that it runs through."""
    tracks: Lines = []
    """Each track, by the positions that it runs through."""
    railways: Lines = []
    """Each railway, by the positions that it runs through."""
    hedges: Lines = []
    """Each hedge, by the positions that it runs through."""
    walls: Lines = []
    """Each wall, by the positions that it runs through."""
    places: Annotated[list[PlaceSpec], _named("at")] = []
    """Named places, each with a symbol."""
    labels: Annotated[list[PointSpec], _named("at")] = []
    """Words that are written on the map."""
    regions: Annotated[list[RegionSpec], _named("cells")] = []
    """Named areas, each with a border."""
    zones: Annotated[list[ZoneSpec], _named("cells")] = []
    """Hatched areas, such as those where a side sets up."""
    marks: Annotated[list[MarkSpec], _named("cells")] = []
    """Cells that each get a small icon, whose name is in the key."""
    route: Positions = []
    """The positions of one dashed route. By default it runs through the stops."""
    players_route: Positions = []
    """The route on the players' copy, or `none`. By default, `route` without hidden places."""
    stops: Annotated[list[StopSpec], _named("at")] = []
    """Numbered discs. Those with no position are spaced along the route."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"ground": data} if isinstance(data, str | list) else data


class NewPlaceSpec(FeatureSpec):
    at: Words
    """Its position, such as 0304 or C4."""
    icon: Words = ""
    """Its symbol, as for any place."""


_LineKind = Annotated[LineKind, one_of(LineKind)]


class ChangesSpec(Model):
    """What is changed by hand once a map is rolled."""

    paint: dict[Words, Positions] = {}
    """For each terrain, the cells and rectangles that become it."""
    move: dict[Words, Words] = {}
    """The new position of each place, stop or label. Roads and routes stay where they are."""
    hide: Several = []
    """The places, stops, labels, lines and areas to leave off the players' copy."""
    show: Several = []
    """Those to put on the players' copy after all."""
    remove: Several = []
    """Those to take off the map."""
    erase: dict[_LineKind, Positions] = {}
    """For each kind of line, such as `roads`, the cells to take it out of."""
    draw: dict[_LineKind, Lines] = {}
    """For each kind of line, further lines."""
    places: Annotated[list[NewPlaceSpec], _named("at")] = []
    """Further places."""
    labels: Annotated[list[PointSpec], _named("at")] = []
    """Further labels."""
    route: Positions = []
    """Another route, or `none`."""


def is_typed_map(data: object) -> bool:
    """Return whether `data` is a map's keys, its ground or a file's name, and not a formula."""
    if isinstance(data, str):
        lines = "\n" in data.strip() and not re.search(r"[(\[]", data)
        return lines or bool(GROUND_FILE.fullmatch(data) or OTHER_MAP_FILE.fullmatch(data))
    return True


def _map_or_formula(data: Any) -> MapSpec | Formula:
    return validate(MapSpec, data, place_of(data)) if is_typed_map(data) else Formula.read(data)


MapSource = Annotated[MapSpec | Formula, PlainValidator(_map_or_formula, MapSpec)]


def _changes_or_formula(data: Any) -> ChangesSpec | Formula:
    is_typed = not isinstance(data, str)
    return validate(ChangesSpec, data, place_of(data)) if is_typed else Formula.read(data)


ChangesSource = Annotated[
    ChangesSpec | Formula, PlainValidator(_changes_or_formula, ChangesSpec | str)
]
