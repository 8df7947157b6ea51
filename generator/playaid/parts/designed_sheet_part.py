"""`layout: designed-sheet`: a whole page of named boxes, such as a character sheet."""

from dataclasses import replace

from playaid.blocks.block import Block
from playaid.blocks.design.filling import fill_design
from playaid.blocks.page_scope import PageScope
from playaid.errors import fault
from playaid.mends import Example
from playaid.model.card_layouts import CardLayout
from playaid.model.pack_file import Paper
from playaid.model.paper import paper_size
from playaid.parts.face import Face
from playaid.parts.part_kind import AidContext, PartKind
from playaid.parts.sheet_part import Sheet


class DesignedSheetPart(PartKind, kind="designed-sheet"):
    entry_keys = ("front", "back")
    pack_keys = ("landscape", "drawn_for", "fillable")

    front: CardLayout | None = None
    """Its page as named boxes, any of which may be a form field."""
    back: CardLayout | None = None
    """The boxes on the other side of its leaf."""
    drawn_for: Paper | None = None
    """The paper that its boxes were placed on, by default the pack's. On another it is scaled."""
    landscape: bool = False
    """Whether it is wider than tall."""
    fillable: bool = True
    """Whether its fields can be filled in on screen too."""

    def add_to(self, aid: AidContext, scope: PageScope) -> None:
        paper = paper_size(self.drawn_for or aid.pack.own_paper)
        size = paper.size[::-1] if self.landscape or paper.wide else paper.size
        face = Face("", scope.text(self.title) or aid.title or aid.plain_title, "", [], "")
        item = scope.item
        scope = replace(scope, item=0, item_of=None, feeds=aid.feeds if self.fillable else None)
        sides: list[Block] = []
        for side in ("front", "back"):
            if (boxes := aid.designs.boxes(self, side)) is not None:
                design = fill_design(
                    boxes, scope, aid.filler, size, "sheet", face.name_in_messages()
                )
                sides.append(replace(design, reverse=side == "back"))
            elif not sides:
                example = Example("front: {name: {field: line, box: [10, 10, 80, 10]}}")
                raise fault(self, "a designed sheet needs a `front`", example)
        aid.parts.append(
            Sheet(
                aid.audience(self),
                replace(face, blocks=sides),
                landscape=size[0] > size[1],
                fillable=self.fillable,
                handout=True,
                two_sided=len(sides) > 1,
                item=item,
            )
        )
