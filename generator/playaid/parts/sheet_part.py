"""`layout: sheet`: blocks on whole pages."""

from dataclasses import dataclass, replace
from itertools import groupby
from typing import Self

from pydantic import Field, model_validator

from playaid.blocks.kinds.breaks import without_idle_breaks
from playaid.blocks.page_scope import PageScope
from playaid.model.pack_file import Margin
from playaid.model.source_text import NO_TEXT, Template
from playaid.model.text.inline import plain, without_provenance
from playaid.model.text.markup import on_page
from playaid.parts.face import Face
from playaid.parts.part_kind import AidContext, BlocksPart, ComposedPart

_MOST_COLUMNS = 6
_SIDES = 2


@dataclass
class Sheet(ComposedPart):
    """A filled sheet, which starts a new page and runs on over as many as it needs."""

    face: Face
    columns: int = 1  # up to 6
    landscape: bool = False
    pages: int = 0  # shrink the type to fit this many; 0 for no limit
    fillable: bool = False  # its entries, boxes, notes and empty cells are form fields
    handout: bool = False  # cut up or handed over, so it shares no leaf with another sheet
    two_sided: bool = False  # its pages are the front and back of one leaf
    margin: float = 0  # mm; 0 for the pack's
    footer: str = ""  # in place of the pack's
    item: int = 0  # of its aid, if all of it is about one


class SheetPart(BlocksPart, kind="sheet"):
    columns: int = Field(1, ge=1, le=_MOST_COLUMNS)
    """How many columns the blocks run in. By default 1, or as many as its column breaks make."""
    pages: int = Field(0, ge=0)
    """Shrinks the type, to no less than 7 pt, until the sheet fits this many pages."""
    fillable: bool = False
    """Whether it is a form that can be filled in on screen."""
    handout: bool = False
    """Whether it is cut up or handed over, so that nothing else prints on its back."""
    two_sided: bool = False
    """Fits it to the front and back of a leaf of its own, whose footers say which side is which."""
    margin: Margin | None = None
    """Millimetres of blank paper round it, in place of the `margin` under `print`."""
    footer: Template = NO_TEXT
    """Your own line for the foot of each page, in place of the pack's footer."""

    @model_validator(mode="after")
    def _fits_a_leaf(self) -> Self:
        if self.two_sided and self.pages not in (0, _SIDES):
            raise ValueError("a `two_sided` sheet has two pages; remove `pages`")
        return self

    def add_to(self, aid: AidContext, scope: PageScope) -> None:
        audience, item = aid.audience(self), scope.item
        if item:  # its rows need not name the item, and equal rows are then laid out once
            scope = replace(scope, item=0, item_of=None)
        readers = scope.say("players" if audience == "players" else "referee")
        kicker = " · ".join(filter(None, [on_page(aid.pack.game.title), aid.kind, readers]))
        default = Face(kicker, aid.default_title(self), aid.badge(self), [], "")
        scope = replace(scope, in_flow=True)
        face = self.face(aid, replace(scope, feeds=aid.feeds) if self.fillable else scope, default)
        face.blocks = without_idle_breaks(face.blocks)
        if self._bears_the_title(aid):
            face.title = str(on_page(aid.given_title(self))) or face.title
            aid.title = aid.title or (plain(without_provenance(face.title)) if self.title else "")
        aid.parts.append(
            Sheet(
                audience,
                face,
                columns=self._columns(face),
                landscape=self.landscape,
                pages=_SIDES if self.two_sided else self.pages,
                fillable=self.fillable,
                handout=self.handout,
                two_sided=self.two_sided,
                margin=self.margin or 0,
                footer=scope.text(self.footer),
                item=item,
            )
        )

    def _columns(self, face: Face) -> int:
        if "columns" in self.model_fields_set:
            return self.columns
        between = groupby(face.blocks, lambda block: block.spans or block.ends == "page")
        breaks = (sum(block.ends == "column" for block in blocks) for _, blocks in between)
        return min(1 + max(breaks, default=0), _MOST_COLUMNS)

    def _bears_the_title(self, aid: AidContext) -> bool:
        """Whether the pack's title for the aid heads this sheet: the first, unless it repeats."""
        sheets = [part for part in aid.requested.aid.parts if isinstance(part, SheetPart)]
        first = next(filter(aid.given_title, sheets), sheets[0])
        return first is self and not self.for_
