"""Defines the YAML of the `columns` of a roster or a typed grid."""

from collections.abc import Set
from dataclasses import replace
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from playaid.blocks.feed_register import Target
from playaid.blocks.feeds import AddsSpec, FeedSpec
from playaid.blocks.grids.cells import Alignment, Cell, CellStyle, Column
from playaid.blocks.grids.chart_keys import ChartKeys
from playaid.blocks.page_scope import PageScope
from playaid.blocks.tick_boxes import TrackSpec, fill_boxes, with_feeds
from playaid.model.block_spec import Line
from playaid.model.source_text import NO_FORMULA, NO_TEXT, Formula, Template
from playaid.model.validation import Words, one_of


class ColumnSpec(Line):
    """With no text, track or chance, a column is for writing in."""

    head: Template | None = None
    """Its head, in place of the column's key."""
    sub: Template = NO_TEXT
    """A quiet second line in each cell."""
    track: TrackSpec | None = None
    """Boxes to tick in each cell. A column with no text, track or chance is for writing in."""
    blank: TrackSpec | None = None
    """The track in blank rows."""
    chance: Formula = NO_FORMULA
    """A chance, which prints as a bar and a percentage."""
    shade: Formula = NO_FORMULA
    """Shades the cells for which this holds."""
    style: Annotated[CellStyle, one_of(CellStyle)] = "plain"
    """How its text is set."""
    align: Annotated[Alignment, one_of(Alignment)] = "left"
    """Where its text stands in each cell."""
    width: int = Field(0, ge=0, le=100)
    """Its width, as a percentage of the table's."""
    feeds: FeedSpec | None = None
    """The cell of next week's roster that is filled by typing in this column. Beside a track
    that feeds, it is for the cells that have no boxes."""
    adds: Words = ""
    """The column of the list that it fills, in a blank row that is added."""

    @model_validator(mode="after")
    def _tracks_have_no_label(self) -> Self:
        if any(track and track.label for track in (self.track, self.blank)):
            raise ValueError("a track in a column has no `label`; give the column `text` instead")
        return self

    @model_validator(mode="after")
    def _feeds_from_one_place(self) -> Self:
        if self.feeds and (self.chance or (self.track and not self.track.feeds)):
            raise ValueError("this `feeds` is for a column to type in; a track takes its own")
        if self.blank and self.blank.feeds:
            raise ValueError("a blank row has no name, so it feeds nothing; use `adds`")
        return self

    def column(self, head: str, name: str) -> Column:
        aligned = "align" in self.model_fields_set
        return Column(head, self.align, self.width, str(name), aligned)


class FilledColumn(NamedTuple):
    """Holds one printed column, with its YAML and the names that its cells see."""

    column: Column
    spec: ColumnSpec
    scope: PageScope

    def blank_cell(self, row_names: Set[str] = frozenset()) -> Cell:
        """Return this column's cell for a blank row.

        It keeps the column's track unless that reads one of `row_names`, which a blank row lacks.
        """
        track = self.spec.blank or self.spec.track
        if track and not self.spec.blank and track.names_read() & row_names:
            track = None
        return Cell(style=self.spec.style, boxes=fill_boxes(track, self.scope), write=track is None)

    def adding(self, cell: Cell, row: Target) -> Cell:
        """Return the blank cell, connected to this column of the new row that it can add."""
        if not (self.spec.adds and (feeds := self.scope.feeds)):
            return cell
        target = feeds.in_column(row, self.spec.adds)
        if cell.boxes:
            return replace(cell, boxes=with_feeds(cell.boxes, target, self.scope))
        return replace(cell, feed=feeds.add_text(target, ""))


class WithColumns(ChartKeys):
    """The keys that a roster and a typed grid share."""

    columns: dict[Template, ColumnSpec] = {}
    """Each column under its head. For short, write the column's text alone."""
    blank: Formula = Formula("0")
    """How many blank rows follow the others."""
    fill: bool = False
    """Whether blank rows run to the foot of the page."""
    adds: AddsSpec | None = None
    """The list to which next week's pack adds each blank row that is filled in."""

    @model_validator(mode="after")
    def _adds_has_both_halves(self) -> Self:
        if bool(self.adds) != any(column.adds for column in self.columns.values()):
            raise ValueError("the block's `adds` names a list, and each column's a column of it")
        return self

    def filled_columns(self, scope: PageScope) -> list[FilledColumn]:
        return [
            FilledColumn(spec.column(at.text(head), "" if "$(" in key else key), spec, at)
            for key, spec in self.columns.items()
            for head in [key if spec.head is None else spec.head]
            for at in scope.turns(spec)
        ]
