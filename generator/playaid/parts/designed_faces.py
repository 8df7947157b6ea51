"""The sides of an aid's cards that are designed as boxes."""

from dataclasses import dataclass, field, replace

from playaid.blocks.box_filling import Size, fill_design
from playaid.blocks.card_design import Design
from playaid.blocks.filling import Filler
from playaid.blocks.page_scope import PageScope
from playaid.model.aids import Part
from playaid.model.card_layouts import Boxes
from playaid.model.pack import AidRequest
from playaid.model.values import Record
from playaid.parts.face import Face


@dataclass
class DesignedFaces:
    """Fills the boxes of one aid's cards."""

    requested: AidRequest
    filler: Filler
    _backs: dict[str, Face] = field(default_factory=dict)

    def has_front(self, part: Part) -> bool:
        return self._boxes(part, "front") is not None

    def _boxes(self, part: Part, side: str) -> Boxes | None:
        at = next(at for at, each in enumerate(self.requested.aid.parts) if each is part)
        return self.requested.designs.get((at, side))

    def apply(self, face: Face, part: Part, scope: PageScope, size: Size, noun: str) -> Face:
        """The card with the boxes that its part has. A designed front keeps its title as a name."""
        if self.requested.entry.designed:
            scope = _with_columns(scope)
        if (front := self._boxes(part, "front")) is not None:
            design = fill_design(front, scope, self.filler, size, noun, face.name_in_messages())
            face = replace(face, blocks=[design], foot="")
        if (back := self._boxes(part, "back")) is not None:
            design = fill_design(back, scope, self.filler, size, noun, face.name_in_messages())
            face = replace(face, back=self._back(design, face))
        return face

    def _back(self, design: Design, front: Face) -> Face:
        """Backs that are alike are one face, which messages name by the first card that has it."""
        back = Face(front.kicker, front.title, front.label, [replace(design, reverse=True)], "")
        return self._backs.setdefault(repr(design), back)


def _with_columns(scope: PageScope) -> PageScope:
    """If the card is a list's row, its columns become names, and its record is `card`."""
    for value in scope.names.values():
        if isinstance(value, Record) and "_names" in value:
            return replace(scope, names={**scope.names, **value["_names"]})
    return scope
