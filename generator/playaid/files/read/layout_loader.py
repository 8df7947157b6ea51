"""Works out the `extends` of a card's layout and of its boxes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from playaid.errors import Problems, fault
from playaid.files.read.yaml_files import read_yaml
from playaid.mends import Example
from playaid.messages import shown, suggestion
from playaid.model.card_layouts import CONTENT_KEYS, Boxes, BoxSpec, CardLayout
from playaid.model.pack_file import AidEntry
from playaid.model.validation import validate
from playaid.model.values import find_name, fold
from playaid.positions import Place, place_of
from playaid.shipped import shipped

Side = Literal["front", "back"]
_NEEDS = {  # keys that mean something only with some kinds of content
    "fit": ("image",),
    "font": ("text", "blocks"),
    "style": ("text", "blocks"),
    "size": ("text", "blocks", "icon"),
    "colour": ("text", "blocks", "icon"),
    "padding": ("text", "blocks", "icon"),
    "align": CONTENT_KEYS,
    "valign": CONTENT_KEYS,
}


def ready_layouts() -> dict[str, Path]:
    return {path.stem: path for path in sorted(shipped("templates").glob("layouts/*.yaml"))}


@dataclass
class LayoutLoader:
    """`locate` finds a file that is named in a folder, or refuses it."""

    entries: Mapping[str, AidEntry]
    locate: Callable[[str, Path], Path]
    problems: Problems

    def boxes(self, layout: CardLayout, side: Side) -> Boxes:
        """Those to draw, each with all its keys."""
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
            boxes[name] = box
        return boxes

    def _inherited(self, layout: CardLayout, side: Side, chain: list[Place]) -> Boxes:
        """A box with the name of an earlier one changes its keys, and keeps its place in order."""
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
    """Content of its own replaces the base's, and with it the base's condition for printing."""
    dropped = {*CONTENT_KEYS, "when"} if box.content and base.content else set()
    keys = {key: getattr(base, key) for key in base.model_fields_set - dropped}
    return BoxSpec.model_construct(**keys | {k: getattr(box, k) for k in box.model_fields_set})


def _refuse_idle_keys(own: BoxSpec, content: str) -> None:
    for key, kinds in _NEEDS.items():
        if key in own.model_fields_set and content not in kinds:
            mend = "for the box's own colour, write `fill`" if key == "colour" else "remove it"
            raise fault(getattr(own, key), f"`{key}` goes with {' or '.join(kinds)}; {mend}")
