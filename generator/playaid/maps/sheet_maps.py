"""Turns the maps that are typed in a pack's own sheet into steps, which can roll."""

from collections.abc import Callable
from itertools import count
from typing import Any

from playaid.errors import fault
from playaid.maps.model.spec import is_typed_map
from playaid.mends import Example
from playaid.model.values import find_name, fold
from playaid.positions import Map, Place, Seq, Text, place_of

_HOLD_BLOCKS = ("blocks", "group", "side_by_side")
_NO = ("false", "no", "off")


def changed_copy(keys: dict[Any, Any], place: Place, changes: dict[Any, Any]) -> Map:
    """Return a copy of `keys` with `changes` made. A key that is changed to None is removed."""
    copy = Map((k, v) for k, v in (keys | changes).items() if k not in changes or v is not None)
    copy.place = place
    return copy


def _has_places_to_visit(typed: Any) -> bool:
    """Whether a typed map has places, and no size with a unit, which makes a wargame table."""
    keys = {fold(key): data for key, data in typed.items()} if isinstance(typed, dict) else {}
    return bool(keys.get("places")) and not str(keys.get("size", "")).strip()[-1:].isalpha()


class SheetMaps:
    """Takes the typed maps out of a composed sheet's blocks, because a block cannot roll.

    Each map becomes one of `steps`, and its `changes` another. One that asks for a `handout` also
    gets a sheet in `handouts`. `read_file` replaces the name of a ground's file with its rows.
    """

    def __init__(self, read_file: Callable[[Any], Any]) -> None:
        self.read_file = read_file
        self.steps: dict[str, Map] = {}
        self.handouts: list[Map] = []
        self._has_checklist = False
        self._numbers = count(1)

    def sheet(self, data: Map) -> Map:
        """Return a sheet's keys with its maps taken out. One with a checklist becomes a form."""
        keys: Map = self.taken_from(data)
        is_form = self._has_checklist and not any(
            find_name(k, keys) for k in ("fillable", "layout")
        )
        return changed_copy(keys, place_of(keys), {"fillable": "true"}) if is_form else keys

    def taken_from(self, data: Any) -> Any:
        """Return a part, block or list of blocks with each typed map replaced by a step's name."""
        if isinstance(data, list):
            blocks = Seq(self._block(self.taken_from(one)) for one in data)
            blocks.place = place_of(data)
            return blocks
        if not isinstance(data, dict):
            return data
        inner = {k: self.taken_from(v) for k, v in data.items() if fold(k) in _HOLD_BLOCKS}
        return changed_copy(data, place_of(data), inner) if inner else data

    def _block(self, block: Any) -> Any:
        key = find_name("map", block) if isinstance(block, dict) else None
        if key is None or not block[key] or not is_typed_map(block[key]):
            return block
        place, typed = place_of(block), self.read_file(block[key])
        with_, handout, changes = (find_name(k, block) for k in ("with", "handout", "changes"))
        name = Text(f"map_{next(self._numbers)}", place)
        self.steps[name] = changed_copy({"map": typed}, place, {"with": block.get(with_)})
        if block.get(changes):
            rolled, name = name, Text(f"changed_{name}", place)
            self.steps[name] = changed_copy({"map": rolled}, place, {"changes": block[changes]})
        if not isinstance(title := block.get(handout) or "", str):
            raise fault(
                handout, "`handout` takes `true`, or a title", Example("handout: The valley")
            )
        is_handed_out = bool(title) and fold(title) not in _NO
        asked = block.get(find_name("checklist", block))
        by_default = is_handed_out and _has_places_to_visit(typed)
        self._has_checklist |= by_default if asked is None else fold(str(asked)) not in _NO
        if is_handed_out:
            plain = fold(title) in ("true", "yes")
            keys = {
                "audience": "players",
                "title": Text("$(say('map_title'))", place) if plain else title,
                "handout": "true",
                "blocks": [{"map": name}],
            }
            self.handouts.append(changed_copy(keys, place, {}))
        return changed_copy(block, place, {key: name, with_: None, handout: None, changes: None})
