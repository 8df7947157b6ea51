"""Builds the form on which a map is changed by hand: its drawing, its cells and its tools."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from playaid.blocks.page_scope import PageScope
from playaid.errors import PlayaidError, WrongCallError
from playaid.maps.drawing.canvas import Picture
from playaid.maps.drawing.key_words import key_words, with_page_text
from playaid.maps.drawing.picture import draw
from playaid.maps.model.grid import MapCell
from playaid.maps.model.terrain_map import BARRIERS, WATERCOURSES, WAYS, TerrainMap
from playaid.maps.rolling.positions import waypoints
from playaid.maps.rolling.routes import course
from playaid.model.source_text import Template
from playaid.model.text import icon_font
from playaid.model.text.inline import plain, spans
from playaid.positions import NOWHERE
from playaid.rules.rule_engine import RuleEngine
from playaid.workbench.editing.pack_draft import Address, as_list, get
from playaid.workbench.forms.bound_form import BoundForm
from playaid.workbench.maps.pack_maps import ROUTE, PackMap, map_at

_WIDTH, _LEAST_CELL = 160, 6  # mm; a map with many columns is drawn wider
_ANY_HEIGHT = 10_000


class Cell(NamedTuple):
    name: str
    centre: complex  # in the picture
    about: str  # what is there, to be read aloud


class Brush(NamedTuple):
    terrain: str
    title: str
    tint: str
    ink: str
    glyph: str


@dataclass
class MapForm:
    id: str  # of its aid
    address: list[Any]
    problems: list[str]
    has_changes: bool
    picture: Picture | None = None  # None while there is no map to show
    rows: list[list[Cell]] = field(default_factory=list)
    corners: list[complex] = field(default_factory=list)  # of any cell, from its centre
    brushes: list[Brush] = field(default_factory=list)
    icons: list[str] = field(default_factory=list)  # that are offered for a place
    lines: tuple[str, ...] = (*WAYS[:2], ROUTE, *WATERCOURSES, *WAYS[2:], *BARRIERS)


def map_form(bound: BoundForm, address: Address) -> MapForm:
    draft = bound.draft
    if address[1] not in draft.aids:
        raise WrongCallError("That aid has been removed or renamed.")
    problems = [one.words for one in bound.controls.problems if one.lies_in(address)]
    form = MapForm(address[1], [*address], problems, bool(get(draft.data, *address)))
    if not (found := map_at(draft, address)):
        return form
    scope = PageScope(RuleEngine(draft.game, draft.state.options), {})
    land = with_page_text(_as_printed(found))
    room = complex(max(_WIDTH, land.grid.extent.real * _LEAST_CELL), _ANY_HEIGHT)
    words = key_words(land, draft.game.language, scope.text)
    try:
        form.picture = draw(land, words, room, NOWHERE)
    except PlayaidError:  # its words have no room, and with more they can be moved or erased
        form.picture = draw(land, words, room * 3, NOWHERE)
    form.picture.words = [replace(one, text=_characters(one.text)) for one in form.picture.words]
    _add_cells(form, form.picture, land)
    for terrain in found.symbols.palette():
        title = plain(scope.text(Template.read(terrain.title)))
        glyph = icon_font.glyphs().get(terrain.icon, "")
        form.brushes.append(Brush(terrain.name, title, terrain.tint, terrain.ink, glyph))
    form.icons = found.symbols.kinds_of_place()
    return form


def _as_printed(found: PackMap) -> TerrainMap:
    """Return the map with its aid's icons, and the route of any aid that travels on it."""
    land, address = found.changed, found.journey_route
    places = (replace(one, icon=one.icon or found.icons.get(one.name, "")) for one in land.places)
    land = replace(land, places=tuple(places))
    if typed := address and as_list(get(found.draft.data, *address)):
        with suppress(PlayaidError):
            return replace(land, route=course(land, waypoints(typed, land)))
    return land


def _characters(text: str) -> str:
    """Return page text without its emphasis, and with each icon as the font's character."""
    glyphs = icon_font.glyphs()
    return "".join(glyphs.get(s.text, "") if s.symbol == "icon" else s.text for s in spans(text))


def _add_cells(form: MapForm, picture: Picture, land: TerrainMap) -> None:
    grid, origin = land.grid, complex(*picture.origin)
    points: dict[MapCell, list[str]] = {}
    for point in (*land.places, *land.stops, *land.labels):
        name = plain(point.name or point.badge) + " (hidden)" * point.hidden
        points.setdefault(grid.cell_at(point.at), []).append(name)

    def cell(at: MapCell) -> Cell:
        about = ", ".join([grid.name(at), land.terrain(at).name, *points.get(at, [])])
        return Cell(grid.name(at), origin + grid.centre(at) * picture.pitch, about)

    form.rows = [[cell((x, y)) for x in range(grid.columns)] for y in range(grid.rows)]
    form.corners = [(at - grid.centre((0, 0))) * picture.pitch for at in grid.corners((0, 0))]
