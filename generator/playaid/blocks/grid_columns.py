"""The `columns` of a roster or a typed grid, as authors write them."""

from collections.abc import Set
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from playaid.blocks.boxes import TrackSpec, fill_boxes
from playaid.blocks.filling import BlockKind
from playaid.blocks.grid_cells import Alignment, Cell, CellStyle, Column
from playaid.blocks.page_scope import PageScope
from playaid.model.block_spec import Line
from playaid.model.source_text import NO_FORMULA, NO_TEXT, Formula, Template
from playaid.model.validation import one_of


class ColumnSpec(Line):
    """With no text, track or chance, a column is for writing in."""

    head: Template | None = None
    """In place of the column's key."""
    sub: Template = NO_TEXT
    track: TrackSpec | None = None
    blank: TrackSpec | None = None
    """The track in blank rows."""
    chance: Formula = NO_FORMULA
    """Printed as a bar and a percentage."""
    shade: Formula = NO_FORMULA
    style: Annotated[CellStyle, one_of(CellStyle)] = "plain"
    align: Annotated[Alignment, one_of(Alignment)] = "left"
    width: int = Field(0, ge=0, le=100)
    """Percent of the table."""

    @model_validator(mode="after")
    def _tracks_have_no_label(self) -> Self:
        if any(track and track.label for track in (self.track, self.blank)):
            raise ValueError("a track in a column has no `label`; give the column `text` instead")
        return self


class FilledColumn(NamedTuple):
    """One column as it prints, with the names that its cells see."""

    column: Column
    spec: ColumnSpec
    scope: PageScope

    def blank_cell(self, row_names: Set[str] = frozenset()) -> Cell:
        """A track that reads none of a row's names is the same in blank rows too."""
        track = self.spec.blank or self.spec.track
        if track and not self.spec.blank and track.names_read() & row_names:
            track = None
        return Cell(style=self.spec.style, boxes=fill_boxes(track, self.scope), write=track is None)


class WithColumns(BlockKind):
    """The keys that a roster and a typed grid share."""

    columns: dict[Template, ColumnSpec] = {}
    blank: Formula = Formula("0")
    """Blank rows after the others."""
    fill: bool = False
    """Blank rows to the foot of the page."""

    def filled_columns(self, scope: PageScope) -> list[FilledColumn]:
        return [
            FilledColumn(Column(at.text(head), spec.align, spec.width), spec, at)
            for key, spec in self.columns.items()
            for head in [key if spec.head is None else spec.head]
            for at in scope.turns(spec)
        ]
