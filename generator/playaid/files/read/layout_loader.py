"""Gives a pack's cards their boxes, by resolving the `extends` of each layout and box."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from playaid.errors import Problems, fault
from playaid.files.read.designed_sheets import with_sides
from playaid.files.read.lists.card_columns import CardColumns
from playaid.files.read.text.yaml_files import read_yaml
from playaid.mends import Example
from playaid.messages import shown, suggestion
from playaid.model.card_layouts import CONTENT_KEYS, Boxes, BoxSpec, CardLayout
from playaid.model.game import Game
from playaid.model.pack import COMPOSED, AidRequest
from playaid.model.pack_file import AidEntry
from playaid.model.validation import validate
from playaid.model.values import Record, find_name, fold
from playaid.positions import Place, place_of
from playaid.shipped import shipped

Side = Literal["front", "back"]
_NEEDS = {  # keys that mean something only with some kinds of content
    "fit": ("image",),
    "font": ("text", "blocks", "field"),
    "style": ("text", "blocks"),
    "size": ("text", "blocks", "icon", "field"),
    "colour": ("text", "blocks", "icon", "field"),
    "padding": ("text", "blocks", "icon", "field"),
    **dict.fromkeys(("label", "marks", "value", "feeds", "boxes", "choices"), ("field",)),
    "align": CONTENT_KEYS,
    "valign": ("text", "image", "icon", "blocks"),
}
_FIELD_NEEDS = {"boxes": ("track", "clock"), "choices": ("choice",)}
_SIDES: tuple[Side, ...] = ("front", "back")


def ready_layouts() -> dict[str, Path]:
    """Return the file of each layout that comes with playaid, by its name."""
    return {path.stem: path for path in sorted(shipped("templates").glob("layouts/*.yaml"))}


@dataclass
class LayoutLoader:
    """Resolves the layouts of a pack's aids. `locate` finds a file in a folder, or refuses it."""

    entries: Mapping[str, AidEntry]
    locate: Callable[[str, Path], Path]
    problems: Problems

    def boxes(self, layout: CardLayout, side: Side) -> Boxes:
        """Return the boxes to draw, each with the keys that it inherits."""
        written = self._inherited(layout, side, [])
        extended = {fold(box.extends) for box in written.values()}
        boxes = {}
        for name, own in written.items():
            box = _with_its_base(name, written, [])
            if box.when == "false" or (not box.box and fold(name) in extended):
                continue
            if not box.box:
                raise fault(
                    name,
                    f"the box {shown(name)} has no place; give it a `box`",
                    Example("box: [5, 5, 40, 10]"),
                )
            if fold(name) not in extended:
                _refuse_idle_keys(own, box.content)
            if box.field:
                _check_field(name, own, box)
            boxes[name] = box
        return boxes

    def sides(self, entry: AidEntry) -> dict[str, Boxes]:
        """Return the boxes of each side that the pack designs for this aid."""
        return {side: self.boxes(found, side) for side in _SIDES if (found := entry.layout(side))}

    def _inherited(self, layout: CardLayout, side: Side, chain: list[Place]) -> Boxes:
        """Return a layout's boxes together with those of the layouts that it extends.

        A box with the name of an earlier one changes that one's keys, and keeps its place in the
        order. `chain` has the `extends` that led here, to detect a loop.
        """
        layers = []
        for name in layout.extends:
            if place_of(name) in chain:
                raise fault(name, f"{shown(name)} extends itself in the end; remove the loop")
            layers.append(self._inherited(self._named(name, side), side, [*chain, place_of(name)]))
        boxes: Boxes = {}
        for name, box in (item for layer in [*layers, layout.boxes] for item in layer.items()):
            earlier = find_name(name, boxes)
            boxes[earlier or name] = _merged(boxes[earlier], box) if earlier else box
        return boxes

    def _named(self, name: str, side: Side) -> CardLayout:
        """Return the layout that `name` means: a file, a ready layout or another aid's."""
        ready = ready_layouts()
        others = [key for key, entry in self.entries.items() if side in entry.designed]
        if name.lower().endswith((".yaml", ".yml")):
            path = self.locate(name, Path(place_of(name).file).parent)
        elif found := find_name(name, ready):
            path = ready[found]
        elif (found := find_name(name, others)) and (layout := self.entries[found].layout(side)):
            return layout
        else:
            mend = suggestion(name, [*ready, *others])
            raise fault(
                name, f"no layout, .yaml file or aid with a {side} is called {shown(name)}", mend
            )
        data = read_yaml(path, self.problems, place_of(name))
        return validate(CardLayout, data, Place(str(path)))


def _with_its_base(name: str, boxes: Boxes, chain: list[str]) -> BoxSpec:
    """Return a box with the keys of the box that it extends."""
    box = boxes[name]
    if not box.extends:
        return box
    if (base := find_name(box.extends, boxes)) is None:
        mend = suggestion(box.extends, boxes)
        raise fault(box.extends, f"no box called {shown(box.extends)}", mend)
    if base in chain:
        raise fault(
            box.extends, f"the box {shown(base)} extends itself in the end; remove the loop"
        )
    return _merged(_with_its_base(base, boxes, [*chain, name]), box)


def _merged(base: BoxSpec, box: BoxSpec) -> BoxSpec:
    """Return `base` with the keys of `box`. New content replaces the base's, and its `when` too."""
    dropped = {*CONTENT_KEYS, "when"} if box.content and base.content else set()
    keys = {key: getattr(base, key) for key in base.model_fields_set - dropped}
    return BoxSpec.model_construct(**keys | {k: getattr(box, k) for k in box.model_fields_set})


def _refuse_idle_keys(own: BoxSpec, content: str) -> None:
    """Refuse a key that would do nothing for this kind of content, such as `fit` for text."""
    for key, kinds in _NEEDS.items():
        if key in own.model_fields_set and content not in kinds:
            mend = "for the box's own colour, write `fill`" if key == "colour" else "remove it"
            where = place_of(getattr(own, key), own.place)
            raise fault(where, f"`{key}` goes with {' or '.join(kinds)}; {mend}")


def _check_field(name: str, own: BoxSpec, box: BoxSpec) -> None:
    """Refuse a field that lacks a key of its kind, or that has a key of another kind."""
    for key, kinds in _FIELD_NEEDS.items():
        if box.field in kinds and not getattr(box, key):
            raise fault(name, f"the {box.field} {shown(name)} needs `{key}`")
        if box.field not in kinds and key in own.model_fields_set:
            raise fault(name, f"`{key}` goes with a {' or a '.join(kinds)}; remove it")
    if box.rotate:
        raise fault(box.rotate, "a field cannot be turned; remove `rotate`")
    if len({*map(fold, box.choices)}) < len(box.choices):
        raise fault(name, f"{shown(name)} has one of its `choices` twice; remove one")
    if box.feeds and "." not in box.feeds:
        raise fault(box.feeds, "`feeds` names a row and one of its columns, such as `pc.wounds`")


def with_designs(request: AidRequest, layouts: LayoutLoader, game: Game) -> AidRequest:
    """Return the request with its cards' boxes: the pack's own, or else the game's.

    Boxes on a list of cards can read its columns.
    """
    aid, entry = request.aid, request.entry
    if fold(entry.make) == COMPOSED and entry.front and aid.inputs:
        return with_sides(request, layouts.sides(entry), game, layouts.problems)
    has_cards = any("card" in part.entry_keys for part in aid.parts)
    designs: dict[tuple[int, str], Boxes] = {}
    for at, part in enumerate(aid.parts):
        for side in _SIDES if "front" in part.entry_keys else ():
            # The pack's words on the backs go before the game's boxes there.
            has_words = side == "back" and entry.back
            packs = entry.layout(side)
            if has_cards and part.layout == "designed-sheet":
                packs, has_words = None, False  # The pack's `front` and `back` mean the cards.
            if layout := packs or (not has_words and getattr(part, side)):
                designs[at, side] = layouts.boxes(layout, side)
    if not designs or not entry.designed or not aid.card_list:
        return replace(request, designs=designs)
    name = aid.inputs[aid.card_list].name_in_formulas(aid.card_list)
    if not request.inputs[name]:
        return request  # its rows are at fault, which has been reported
    columns = CardColumns(request.inputs[name], game, layouts.problems)
    designs = {key: columns.bound(boxes) for key, boxes in designs.items()}
    cards = columns.cards(entry.designed)
    return replace(request, designs=designs, inputs=Record(request.inputs | {name: cards}))
