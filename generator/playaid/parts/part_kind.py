"""Defines what every kind of part has: its YAML, its filled data, and the aid being filled."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

from playaid.blocks.design.boxes import Design
from playaid.blocks.design.filling import Size, fill_design
from playaid.blocks.feed_register import FeedRegister
from playaid.blocks.filling import Filler
from playaid.blocks.page_check import names_read_by
from playaid.blocks.page_scope import PageScope
from playaid.model.aids import Audience, Part
from playaid.model.block_spec import BlockSpec
from playaid.model.card_layouts import Boxes
from playaid.model.pack import AidRequest, Pack
from playaid.model.source_text import NO_KEYWORD, NO_TEXT, Keyword, Template
from playaid.model.text.language import Language
from playaid.model.text.markup import on_page
from playaid.model.text.translation import derived_title
from playaid.model.values import Record, fold, titled
from playaid.parts.face import Face


@dataclass
class ComposedPart:
    """A part with its placeholders filled."""

    audience: Audience

    @property
    def face_count(self) -> int:
        """How many cards, tokens or sheets it counts as, towards the limit for a pack."""
        return 1

    @classmethod
    def counted(cls, faces: int, language: Language) -> str:
        """Return words such as "9 cards" for the cover, or "" if this kind is not counted there."""
        return ""

    def printed(self) -> list[dict[str, str]]:
        """Return the fields of each thing in it, for `playaid diff`. Cards use `printed_cards`."""
        return []


def audience_of(part: Part, requested: AidRequest) -> Audience:
    """Return who sees the part. A pack can hide any part, but not reveal a hidden one."""
    asked = requested.entry.audience
    return asked if asked == "referee" else part.audience or asked or requested.aid.audience


def label_of(requested: AidRequest) -> str:
    """Return the aid's `label`, or else its id in capitals. `label: ""` asks for no label."""
    entry = requested.entry
    return str(entry.label if "label" in entry.model_fields_set else requested.id.upper())


class AidContext:
    """Holds one aid while its parts are filled, and collects them in `parts`.

    `parts_of` returns the filled parts of another aid of the pack.
    """

    def __init__(
        self,
        pack: Pack,
        requested: AidRequest,
        filler: Filler,
        feeds: FeedRegister,
        parts_of: Callable[[AidRequest], list[ComposedPart]],
    ) -> None:
        self.pack, self.requested, self.filler = pack, requested, filler
        self.feeds, self.parts_of = feeds, parts_of
        self.parts: list[ComposedPart] = []
        translation = pack.game.translation
        make = pack.game.aids.name_of(requested.entry.make) or requested.entry.make
        self.kind = str(on_page(requested.aid.title) or translation.page(derived_title(make)))
        own_name = translation.of(derived_title(requested.id))
        label = on_page(requested.entry.label) or (own_name or requested.id).upper()
        self.label = str(label) if label_of(requested) else ""
        self.designs = DesignedFaces(requested, filler)
        named = fold(requested.id) != fold(requested.entry.make) and len(requested.id) > 2
        self.plain_title = (own_name or titled(requested.id)) if named else self.kind
        # A part may give it one, if the pack does not.
        self.title = str(on_page(requested.entry.title))

    def audience(self, part: Part) -> Audience:
        return audience_of(part, self.requested)

    def badge(self, part: Part) -> str:
        """Return the part's default badge. The players see a `label`, but never the aid's id."""
        return self.label if self.audience(part) == "referee" or self.requested.entry.label else ""

    @cached_property
    def cards_have_tags(self) -> bool:
        """Whether a card's badge is its tag. With `label: ""` it is only if pages cite the tags."""
        return bool(self.label) or "tag" in names_read_by(self.requested.aid.parts, self.pack.game)

    def given_title(self, part: Part) -> str:
        """Return the pack's title for the aid, as typed, if this part may show it.

        The title of an aid that has any part for the referee is the referee's own.
        """
        is_secret = any(self.audience(one) == "referee" for one in self.requested.aid.parts)
        return "" if is_secret and self.audience(part) == "players" else self.requested.entry.title

    def default_title(self, part: Part) -> str:
        """Return the title for a part that has none. Only the referee's is made from the id."""
        return self.plain_title if self.audience(part) == "referee" else self.kind


class PartKind(Part):
    """The YAML of one kind of part. Its keys are its fields."""

    def add_to(self, aid: AidContext, scope: PageScope) -> None:
        """Fill the part for one turn of its `for`, and add the result to the aid's parts."""
        raise NotImplementedError


class BlocksPart(PartKind):
    """A part that is blocks under a title."""

    kicker: Template | None = None
    """The small line over the title."""
    label: Template | None = None
    """Its badge. By default a sheet has the aid's label, and a card has its tag."""
    icon: Keyword = NO_KEYWORD
    """The name of an icon beside the title."""
    foot: Template = NO_TEXT
    """A quiet last line."""
    blocks: list[BlockSpec] = []
    """What it prints under its title."""
    landscape: bool = False
    """Whether it is wider than tall."""
    reusable: bool = False
    """Whether last week's copy will do although it has boxes or blanks, as they are examples or
    are filled in only once."""

    def face(self, aid: AidContext, scope: PageScope, default: Face) -> Face:
        """Fill the part's face. `default` supplies the kicker, title and label if it has none."""
        return Face(
            kicker=default.kicker if self.kicker is None else scope.text(self.kicker),
            title=scope.text(self.title) or default.title,
            label=default.label if self.label is None else scope.text(self.label),
            blocks=[] if aid.designs.has_front(self) else aid.filler.blocks(self.blocks, scope),
            foot=scope.text(self.foot),
            icon=scope.icon(self.icon),
            reusable=self.reusable,
        )


@dataclass
class DesignedFaces:
    """Fills those sides of an aid's cards that are designed as named boxes."""

    requested: AidRequest
    filler: Filler
    _backs: dict[str, Face] = field(default_factory=dict)

    def has_front(self, part: Part) -> bool:
        return self.boxes(part, "front") is not None

    def boxes(self, part: Part, side: str) -> Boxes | None:
        """Return the boxes of the part's "front" or "back", or None if that is not designed."""
        at = next(at for at, each in enumerate(self.requested.aid.parts) if each is part)
        return self.requested.designs.get((at, side))

    def apply(self, face: Face, part: Part, scope: PageScope, size: Size, noun: str) -> Face:
        """Return the face with any designed front and back in place.

        A designed front does not print the title, but keeps it as the card's name.
        """
        if self.requested.entry.designed:
            scope = _with_columns(scope)
        if (front := self.boxes(part, "front")) is not None:
            design = fill_design(front, scope, self.filler, size, noun, face.name_in_messages())
            face = replace(face, blocks=[design], foot="")
        if (back := self.boxes(part, "back")) is not None:
            design = fill_design(back, scope, self.filler, size, noun, face.name_in_messages())
            face = replace(face, back=self._back(design, face))
        return face

    def _back(self, design: Design, front: Face) -> Face:
        """Return the face of a designed back. Equal backs share one, named after its first card."""
        back = Face(front.kicker, front.title, front.label, [replace(design, reverse=True)], "")
        return self._backs.setdefault(repr(design), back)


def _with_columns(scope: PageScope) -> PageScope:
    """If the card is a row of a list, return the scope with its columns added as names."""
    for value in scope.names.values():
        if isinstance(value, Record) and "_names" in value:
            return replace(scope, names={**scope.names, **value["_names"]})
    return scope
