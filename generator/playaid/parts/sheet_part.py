"""`layout: sheet`: blocks on whole pages."""

from dataclasses import dataclass, replace

from pydantic import Field

from playaid.blocks.page_scope import PageScope
from playaid.model.text.inline import plain, without_provenance
from playaid.model.text.markup import on_page
from playaid.parts.face import Face
from playaid.parts.part_kind import AidContext, BlocksPart, ComposedPart


@dataclass
class Sheet(ComposedPart):
    """A filled sheet, which starts a new page and runs on over as many as it needs."""

    face: Face
    columns: int = 1  # up to 3
    landscape: bool = False
    pages: int = 0  # shrink the type to fit this many; 0 for no limit
    fillable: bool = False  # its entries, boxes, notes and empty cells are form fields
    handout: bool = False  # cut up or handed over, so it shares no leaf with another sheet
    item: int = 0  # of its aid, if all of it is about one


class SheetPart(BlocksPart, kind="sheet"):
    columns: int = Field(1, ge=1, le=3)
    """How many columns the blocks run in."""
    pages: int = Field(0, ge=0)
    """Shrinks the type, to no less than 7 pt, until the sheet fits this many pages."""
    fillable: bool = False
    """Whether it is a form that can be filled in on screen."""
    handout: bool = False
    """Whether it is cut up or handed over, so that nothing else prints on its back."""

    def add_to(self, aid: AidContext, scope: PageScope) -> None:
        audience, item = aid.audience(self), scope.item
        if item:  # its rows need not name the item, and equal rows are then laid out once
            scope = replace(scope, item=0, item_of=None)
        readers = scope.say("players" if audience == "players" else "referee")
        kicker = " · ".join(filter(None, [on_page(aid.pack.game.title), aid.kind, readers]))
        default = Face(kicker, aid.default_title(self), aid.badge(self), [], "")
        face = self.face(aid, replace(scope, feeds=aid.feeds) if self.fillable else scope, default)
        if self._bears_the_title(aid):
            face.title = str(on_page(aid.given_title(self))) or face.title
            aid.title = aid.title or (plain(without_provenance(face.title)) if self.title else "")
        aid.parts.append(
            Sheet(
                audience,
                face,
                columns=self.columns,
                landscape=self.landscape,
                pages=self.pages,
                fillable=self.fillable,
                handout=self.handout,
                item=item,
            )
        )

    def _bears_the_title(self, aid: AidContext) -> bool:
        """Whether the pack's title for the aid heads this sheet: the first, unless it repeats."""
        sheets = [part for part in aid.requested.aid.parts if isinstance(part, SheetPart)]
        first = next(filter(aid.given_title, sheets), sheets[0])
        return first is self and not self.for_
