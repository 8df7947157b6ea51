"""Saves a click or a drag on a map among the map's `changes`, in the words that a referee types."""

from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

from playaid.errors import WrongCallError
from playaid.maps.model.grid import MapCell
from playaid.maps.model.spec import NO_ROUTE, named_entries
from playaid.maps.model.terrain_map import LINE_KINDS, LineKind, MapLine, MapPoint
from playaid.maps.rolling.changes import (
    AnyFeature,
    cells_under,
    changed_things,
    things_on,
    without_cells,
)
from playaid.maps.rolling.positions import area, position, waypoints
from playaid.maps.rolling.routes import course
from playaid.model.values import fold, titled
from playaid.workbench.editing.edit_request import Edit, Stroke, text_to_save
from playaid.workbench.editing.pack_draft import PackDraft, as_list, get, with_value
from playaid.workbench.maps.pack_maps import ROUTE, PackMap, changes_in, map_at
from playaid.workbench.maps.short_forms import area_text, bends, line_text


class _Found(NamedTuple):
    """A thing on the map, with its name if it was rolled or typed, or else where it was added."""

    feature: AnyFeature
    name: str = ""
    address: tuple[Any, ...] = ()  # within the changes


def save_stroke(draft: PackDraft, edit: Edit) -> None:
    if not (found := map_at(draft, edit.at)):
        raise WrongCallError("The map has gone, or the pack has a problem; mend that first.")
    addresses, editor = found.copies(), _Editor(found, edit.stroke)
    _TOOLS[edit.stroke.tool](editor)
    for address in addresses:
        draft.put(address, editor.changes)
    now = {place.name for place in found.with_changes(editor.changes).places}
    draft.only_redraws = now >= {place.name for place in found.changed.places}


def clear_changes(draft: PackDraft, edit: Edit) -> None:
    found = map_at(draft, edit.at)
    for address in found.copies() if found else [edit.at]:
        draft.put(address, None)


class _Editor:
    """Makes one stroke in a copy of the map's `changes`."""

    def __init__(self, found: PackMap, stroke: Stroke) -> None:
        self.map, self.stroke, self.land, self.grid = found, stroke, found.rolled, found.rolled.grid
        self.changes = get(found.draft.data, *found.address)
        self.spec = changes_in(self.changes)
        self.touched = [self.grid.cell_at(position(cell, self.land)) for cell in stroke.cells]
        # A quick hand skips cells.
        self.cells = self.grid.cells_along(tuple(self.touched))

    def _put(self, address: tuple[Any, ...], value: Any) -> None:
        self.changes = with_value(self.changes, address, value or None)

    def _append(self, address: tuple[str, ...], entry: Any) -> None:
        self._put(address, [*self._entries(*address), entry])

    def _entries(self, *address: str) -> list[Any]:
        """Return a list within the changes, however it was typed."""
        typed = get(self.changes, *address)
        is_named = typed and address[0] in ("places", "labels")
        return list(named_entries(typed, "at") if is_named else as_list(typed))

    def _without(self, key: str, name: str) -> None:
        self._put((key,), [one for one in getattr(self.spec, key) if fold(one) != fold(name)])

    def _replace(self, address: tuple[Any, ...], *new: Any) -> None:
        """Put these entries in place of the one that was added at `address`."""
        entries = self._entries(*address[:-1])
        entries[address[-1] : address[-1] + 1] = new
        self._put(address[:-1], entries)

    def _changed(self, address: tuple[Any, ...], **keys: str | None) -> Any:
        """Return the entry that was added at `address`, with other keys. A line may be bare."""
        entry = self._entries(*address[:-1])[address[-1]]
        entry = entry if isinstance(entry, dict) else {"through": entry}
        for key, value in keys.items():
            entry = with_value(entry, [key], value)
        return entry["through"] if [*entry] == ["through"] else entry

    def _added_lines(self) -> list[_Found]:
        found = []
        for kind, lines in self.spec.draw.items():
            for n, one in enumerate(lines):
                through = waypoints(one.through, self.map.changed)
                line = MapLine(kind=kind, through=through, hidden=one.hidden)
                found.append(_Found(line, address=("draw", kind, n)))
        return found

    def _at(self, cell: MapCell) -> list[_Found]:
        """Return what lies in a cell: places, stops and labels, then lines, then areas."""
        added = [
            _Found(MapPoint(at=position(one.at, self.map.changed), hidden=one.hidden), "", (key, n))
            for key in ("places", "labels")
            for n, one in enumerate(getattr(self.spec, key))
        ]
        things = [_Found(one.feature, one.name) for one in changed_things(self.land, self.spec)]
        every = [*added, *self._added_lines(), *things]
        there = [one for one in every if cell in cells_under(one.feature, self.grid)]
        return sorted(there, key=lambda one: not isinstance(one.feature, MapPoint))

    def _point_at(self, cell: MapCell) -> _Found | None:
        return next((one for one in self._at(cell) if isinstance(one.feature, MapPoint)), None)

    def paint(self) -> None:
        self._paint(self.map.symbols.need(self.stroke.terrain))

    def _paint(self, terrain: str | None) -> None:
        """Give the stroke's cells this terrain, or with None the one that they had at first."""
        words = {self.map.symbols.need(word): word for word in self.spec.paint}
        for name in {*words, terrain or ""} - {""}:
            word = words.get(name, name)
            before = set(area(self.spec.paint.get(word, []), self.land)[0])
            new = {c for c in self.cells if name == terrain != self.land.terrain(c).name}
            if (after := before.difference(self.cells) | new) != before:
                self._put(("paint", word), area_text(after, self.grid))

    def add_place(self) -> None:
        icon = text_to_save(self.stroke.icon) or ""
        self.map.symbols.icon(icon)
        self._add_point("places", titled(icon or "place"), icon=icon)

    def add_label(self) -> None:
        self._add_point("labels", "Label")

    def _add_point(self, key: str, usual_name: str, **keys: str) -> None:
        """Add a place or a label. It replaces one that was added in that cell before."""
        cell = self.touched[-1]
        old = next((one.address for one in self._at(cell) if one.address[:1] == (key,)), None)
        name = text_to_save(self.stroke.name) or usual_name
        taken = {fold(place.name) for place in self.map.changed.places if key == "places"}
        taken -= {fold(getattr(self.spec, key)[old[1]].name)} if old else set()
        names = (name if n == 1 else f"{name} {n}" for n in count(1))
        entry = {"name": next(n for n in names if fold(n) not in taken), "at": self.grid.name(cell)}
        entry |= {k: v for k, v in (keys | self._secrecy).items() if v}
        if old:
            self._replace(old, entry)
        else:
            self._append((key,), entry)

    @property
    def _secrecy(self) -> dict[str, str]:
        return {"hidden": "true"} if self.stroke.hidden else {}

    def move(self) -> None:
        start, to = self.touched[0], self.grid.name(self.touched[-1])
        if not (found := self._point_at(start)):
            raise WrongCallError(f"There is no place, stop or label in {self.grid.name(start)}.")
        if found.address:
            self._replace(found.address, self._changed(found.address, at=to))
        elif start != self.touched[-1]:
            is_back = cells_under(self._as_rolled(found), self.grid) == self.touched[-1:]
            self._put(("move", found.name), None if is_back else to)

    def _as_rolled(self, found: _Found) -> AnyFeature:
        return next(one.feature for one in things_on(self.land) if one.name == found.name)

    def hide_or_show(self) -> None:
        cell = self.touched[-1]
        # Among squares, a slanting line is also drawn over cells that it is not counted in.
        near = [cell] if self.grid.is_hexes else [cell, *self.grid.neighbours(cell)]
        if not (there := next(filter(None, map(self._at, near)), None)):
            raise WrongCallError(f"There is nothing to hide in {self.stroke.cells[-1]}.")
        found, hidden = there[0], not there[0].feature.hidden
        if found.address:
            secrecy = "true" if hidden else None
            self._replace(found.address, self._changed(found.address, hidden=secrecy))
            return
        self._without("show" if hidden else "hide", found.name)
        if hidden != self._as_rolled(found).hidden:
            self._append(("hide" if hidden else "show",), found.name)

    def draw(self) -> None:
        if len(set(self.touched)) < 2:
            raise WrongCallError("A line needs two cells at least.")
        through = bends(self.touched, self.grid)
        if self.stroke.line == ROUTE:
            # On hexes it lists every cell, or else painting beside it could send it another way.
            cells = course(self.map.changed, tuple(self.touched)) if self.grid.is_hexes else through
            self._set_route(line_text(cells, self.land))
            return
        text = line_text(through, self.land)
        self._append(
            ("draw", self.stroke.line),
            {"through": text, **self._secrecy} if self._secrecy else text,
        )

    def _set_route(self, text: str) -> None:
        if journey := self.map.journey_route:
            self.map.draft.put(journey, text)
            self.map.draft.tell(f"“{self.map.draft.title_of(journey[1])}” now takes this route.")
        else:
            self._put((ROUTE,), text)

    def erase(self) -> None:
        """Erase the topmost: a thing that was clicked, a kind of line, the route, or the paint."""
        land, cells = self.map.changed, set(self.cells)
        kinds = [kind for kind in LINE_KINDS if cells & land.cells_with(kind)]
        if len(cells) == 1 and (found := self._point_at(self.cells[0])):
            self._remove(found)
        elif cells.intersection(self.grid.cells_along(land.route)) and len(cells) == 1:
            self._put((ROUTE,), NO_ROUTE if self.land.route or self.land.stops else None)
        elif kinds:
            self._erase_lines(kinds[-1], cells)
        else:
            self._paint(None)

    def _remove(self, found: _Found) -> None:
        if found.address:
            self._replace(found.address)
            return
        self._put(("move", found.name), None)
        self._without("hide", found.name)
        self._without("show", found.name)
        self._append(("remove",), found.name)

    def _erase_lines(self, kind: LineKind, cells: set[MapCell]) -> None:
        if rolled := cells & self.land.cells_with(kind):
            erased, _ = area(self.spec.erase.get(kind, []), self.land)
            self._put(("erase", kind), area_text({*erased, *rolled}, self.grid))
        for line, _, address in reversed(self._added_lines()):
            assert isinstance(line, MapLine)
            if line.kind == kind and cells.intersection(cells_under(line, self.grid)):
                pieces = without_cells(line, cells, self.grid)
                texts = (line_text(piece.through, self.land) for piece in pieces)
                self._replace(address, *[self._changed(address, through=text) for text in texts])


_TOOLS: dict[str, Callable[[_Editor], None]] = {
    "paint": _Editor.paint,
    "place": _Editor.add_place,
    "label": _Editor.add_label,
    "move": _Editor.move,
    "hide": _Editor.hide_or_show,
    "draw": _Editor.draw,
    "erase": _Editor.erase,
}
ACTIONS = {"stroke": save_stroke, "clear-changes": clear_changes}
