"""Fits a map to its room, and draws it layer by layer."""

from playaid.errors import fault
from playaid.maps.drawing import areas, coordinates, ground, labels, lines, markers
from playaid.maps.drawing.canvas import Canvas, Picture
from playaid.maps.drawing.key import Key
from playaid.maps.drawing.key_words import KeyWords
from playaid.maps.drawing.view import NoRoomError, View
from playaid.maps.model.terrain_map import TerrainMap
from playaid.mends import Advice, Example
from playaid.positions import Place

_SMALLEST_CELL, _LARGEST_CELL = 3.0, 30.0  # mm across; the smallest holds an icon of 7 pt
_MORE_ROOM = (
    Advice("give it a whole page or more `height`"),
    Advice("turn the sheet on its side"),
    Example("landscape: true"),
)


def draw(land: TerrainMap, words: KeyWords, room: complex, where: Place) -> Picture:
    """Draw the map as large as fits `room`, with its key below.

    If it cannot fit, raise a problem at `where`.
    """
    view, key, foot = _fitted(land, words, room)
    if view.pitch < _SMALLEST_CELL:
        size = (
            f"{land.grid.columns}x{land.grid.rows} cells in {room.real:.0f} by {room.imag:.0f} mm"
        )
        too_small = f"{size} would each be under {_SMALLEST_CELL:g} mm across"
        raise fault(where, too_small, Advice("split the map"), *_MORE_ROOM)
    try:
        try:
            _draw_layers(view, icons_first=False)
        except NoRoomError:
            view = View(land, Canvas(), view.origin, view.pitch)
            _draw_layers(view, icons_first=True)
        key.draw(view.canvas, foot)
    except NoRoomError as error:
        raise fault(
            where, str(error), Advice("shorten or thin out its words"), *_MORE_ROOM
        ) from None
    picture = view.canvas.picture(complex(room.real, foot.imag + key.height))
    picture.origin, picture.pitch = (view.origin.real, view.origin.imag), view.pitch
    return picture


def _draw_layers(view: View, icons_first: bool) -> None:
    """Draw everything but the key. What is placed earlier gets the better positions.

    Labels come before the icons of `marks`, unless `icons_first`.
    """
    view.canvas.space.bounds = view.bounds.grown(-0.3)
    ground.draw_ground(view)
    areas.draw_areas(view)
    drawn = lines.draw_lines(view)
    discs = markers.draw_markers(view, lines.draw_route(view))
    if icons_first:
        markers.draw_cell_icons(view, may_stray=True)
    labels.draw_labels(view, drawn, discs)
    if not icons_first:
        markers.draw_cell_icons(view, may_stray=False)
    view.canvas.space.bounds = view.bounds
    coordinates.draw_coordinates(view)
    ground.draw_terrain_icons(view)


def _fitted(land: TerrainMap, words: KeyWords, room: complex) -> tuple[View, Key, complex]:
    """Return the largest view that fits `room`, its key, and the key's top left corner.

    The margins and the key depend on the map's size and the size on them, so the map shrinks until
    they agree.
    """
    extent, pitch = land.grid.extent, _LARGEST_CELL
    while True:
        before = coordinates.margin(land, pitch)
        after = before if land.is_table else 0.3 + 0.3j
        size = before + extent * pitch + after
        view = View(land, Canvas(), (room.real - size.real) / 2 + before, pitch)
        width = min(room.real, max(size.real, room.real * 0.7))
        key = Key(view, words, width)
        free = room - before - after - key.height * 1j
        fitting = min(free.real / extent.real, free.imag / extent.imag)
        if pitch <= fitting + 1e-9 or pitch < _SMALLEST_CELL:
            return view, key, complex((room.real - width) / 2, size.imag)
        pitch = max(fitting, 1)
