"""The YAML keys of a map. A map that a formula holds is a record with the same keys."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema

from playaid.maps.model.grid import GridShape, Shift
from playaid.messages import shown
from playaid.model.source_text import NO_TEXT, Formula, Template
from playaid.model.validation import SCALAR_SCHEMA, Data, Model, Several, Words, one_of, validate
from playaid.positions import Map, Seq, place_of

ROLL = "roll"  # stands for a line that is to be rolled
NO_ROUTE = "none"  # as `players_route`, it leaves the route off the players' copy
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


def _named(key: str) -> BeforeValidator:
    """Return a validator for a list whose entries may also be written as a mapping by name.

    In `{Camp: 0705}`, the bare value is that of the entry's `key`.
    """

    def as_list(data: Any) -> Any:
        if not isinstance(data, dict) or isinstance(data.get("name"), str):
            return _listed(data)
        entries = Seq()
        for name, keys in data.items():
            entries.append(Map({"name": name} | (keys if isinstance(keys, dict) else {key: keys})))
            entries[-1].place = place_of(name)
        return entries

    return BeforeValidator(as_list, json_schema_input_type=list[Any] | dict[str, Any])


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
    also: Several = []
    """Other words for it."""
    icon: Words = ""
    tint: Colour = "#ffffff"
    ink: Colour = "#555555"
    """The colour of its icon."""
    cost: int = Field(2, ge=1, le=1000)
    """How hard it is to cross, where a road is 1 and open ground 2."""
    height: int = Field(2, ge=0, le=9)
    """Rolled rivers keep to low ground. At 0 it is water, in which they end."""
    solid: bool = False
    """On a table or a sketch, each cell of it is a building."""
    settled: bool = False
    """One cell of it would give away a hidden place."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"icon": data} if isinstance(data, str) else data or {}


class FeatureSpec(Model):
    """Anything that is drawn over the ground."""

    name: Words = ""
    hidden: bool = False
    """It is left off the players' copy."""


class LineSpec(FeatureSpec):
    shorthand = _LIST_OR_WORDS

    through: Positions
    """Cells and places, or `roll`."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"through": data} if isinstance(data, str | list) else data


class PointSpec(FeatureSpec):
    shorthand = SCALAR_SCHEMA

    at: Words = ""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str) else data


class PlaceSpec(PointSpec):
    icon: Words = ""
    badge: Words = ""
    """Such as the tag of its card. The players do not see it."""
    looks: Words = ""
    """The terrain that the players see where it is hidden."""
    terrain: Several = []
    """Where it is rolled: in one of these, or on a `river`."""
    region: Words = ""
    """Where it is rolled: in this region."""
    by: Annotated[_Way, one_of(_Way)] | None = None
    """What joins it to the others, where roads are rolled."""


class StopSpec(PointSpec):
    label: Words = ""
    """In its disc. By default, its number."""
    known: bool = False
    """The players see it even if its cell holds a hidden place."""


class AreaSpec(FeatureSpec):
    cells: Positions = []
    """Cells, and rectangles such as 0101-0304."""


class RegionSpec(AreaSpec, PointSpec):
    share: int = Field(0, ge=0, le=100)
    """Where it is rolled: its part of the map, in percent."""


class ZoneSpec(AreaSpec):
    edge: Annotated[_Edge, one_of(_Edge)] | None = None
    depth: float = Field(0, ge=0, le=10_000)
    """From its edge: in a table's units, or else in cells."""
    side: Words = ""
    """The zones of one side are hatched alike."""


class MarkSpec(AreaSpec):
    icon: Words = "circle"


Lines = Annotated[list[LineSpec], BeforeValidator(_listed, json_schema_input_type=Any)]


class MapSpec(Model):
    shorthand = {"type": "string"}

    grid: Annotated[GridShape, one_of(GridShape)] | None = None
    shifted: Annotated[Shift, one_of(Shift)] | None = None
    """The hexes that lie half a cell further south, or east."""
    size: Words = ""
    """Columns and rows, such as 12x8; or a table, such as 48x36 in."""
    scale: Words = ""
    """Of one cell, such as 10 km."""
    ground: Data = None
    """A line of letters or words for each row, or a spreadsheet."""
    sheet: Words = ""
    """Which sheet of the workbook holds the ground."""
    letters: dict[Words, Words] = {}
    """The terrain that each letter stands for."""
    roll: Data = None
    """A table of terrains, or each terrain with its weight."""
    symbols: dict[Words, SymbolSpec] = {}
    rivers: Lines = []
    streams: Lines = []
    roads: Lines = []
    tracks: Lines = []
    railways: Lines = []
    hedges: Lines = []
    walls: Lines = []
    places: Annotated[list[PlaceSpec], _named("at")] = []
    labels: Annotated[list[PointSpec], _named("at")] = []
    regions: Annotated[list[RegionSpec], _named("cells")] = []
    zones: Annotated[list[ZoneSpec], _named("cells")] = []
    marks: Annotated[list[MarkSpec], _named("cells")] = []
    route: Positions = []
    players_route: Positions = []
    """The route on the players' copy, or `none`. By default, `route` without hidden places."""
    stops: Annotated[list[StopSpec], _named("at")] = []

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"ground": data} if isinstance(data, str | list) else data


def is_typed_map(data: object) -> bool:
    """Return whether `data` is a map's keys, its ground or a file's name, and not a formula."""
    if isinstance(data, str):
        lines = "\n" in data.strip() and not re.search(r"[(\[]", data)
        return lines or bool(GROUND_FILE.fullmatch(data) or OTHER_MAP_FILE.fullmatch(data))
    return True


def _map_or_formula(data: Any) -> MapSpec | Formula:
    return validate(MapSpec, data, place_of(data)) if is_typed_map(data) else Formula.read(data)


MapSource = Annotated[MapSpec | Formula, PlainValidator(_map_or_formula, MapSpec)]
