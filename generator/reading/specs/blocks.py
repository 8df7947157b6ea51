"""The blocks that pages are made of, as authors write them."""

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from generator.reading.models import SCALAR_SCHEMA, Model, Words, one_of
from generator.reading.specs.steps import Formula, Template

_TextStyle = Literal["plain", "lead", "note", "callout"]
_CellStyle = Literal["plain", "strong", "big", "quiet"]
_Align = Literal["left", "centre", "right"]
_CounterStyle = Literal["solid", "outline", "tint"]


class Repeated(Model):
    """Printed once for each item of `for`, if `when` holds."""

    for_: Words = Field("", alias="for")
    """Such as `figure in figures`. Also sets `number` and `tag`."""
    let: dict[Words, Formula] = {}
    """Names for this part of the page."""
    when: Formula = ""


class Line(Repeated):
    shorthand = SCALAR_SCHEMA

    text: Template = ""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"text": data} if isinstance(data, str) else data or {}


class Track(Model):
    """Boxes to tick. In `style`, `text` and `caption`, `box` counts from 1."""

    shorthand = SCALAR_SCHEMA

    boxes: Formula
    label: Template = ""
    style: Template = "plain"
    """plain, heavy, dotted, round or large."""
    ticked: Formula = "0"
    text: Template = ""
    caption: Template = ""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"boxes": data} if isinstance(data, str) else data


class Column(Line):
    """With no text, track or chance, a column is for writing in."""

    head: Template | None = None
    """In place of the column's key."""
    sub: Template = ""
    track: Track | None = None
    blank: Track | None = None
    """The track in blank rows."""
    chance: Formula = ""
    """Printed as a bar and a percentage."""
    shade: Formula = ""
    style: Annotated[_CellStyle, one_of(_CellStyle)] = "plain"
    align: Annotated[_Align, one_of(_Align)] = "left"
    width: int = Field(0, ge=0, le=100)
    """Percent of the table."""

    def check_place(self, kind: str) -> None:
        """Refuses what a column of this kind of block would not print."""
        for key in ("text", "sub", "chance", "shade") if kind == "grid" else ():
            if getattr(self, key):
                raise ValueError(f"a grid's rows give its words, so its columns take no `{key}`")
        if any(track and track.label for track in (self.track, self.blank)):
            raise ValueError("a track in a column has no `label`; give the column `text` instead")


class GridRow(Repeated):
    shorthand = {"type": "array"}

    cells: list[Template]

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"cells": data} if isinstance(data, list) else data


class Counter(Line):
    sub: Template = ""
    count: Formula = "1"
    style: Annotated[_CounterStyle, one_of(_CounterStyle)] = "outline"


_Entries = dict[Template, Line | None] | list[Template]


def _blank_entries(data: Any) -> Any:
    labels = isinstance(data, list) and all(isinstance(label, str) for label in data)
    return dict.fromkeys(data) if labels else data


_KINDS = (
    *("text", "markdown", "figures", "fields", "entries", "values", "steps", "list_", "table"),
    *("odds", "roster", "grid", "track", "notes", "tree", "counters", "image"),
    *("blocks", "group", "side_by_side", "include"),
)
_COMPANIONS = {
    "style": ("text",),
    "across": ("entries", "values"),
    "show": ("table", "odds"),
    "chances": ("table",),
    "columns": ("roster", "grid"),
    "shade": ("roster",),
    "blank": ("roster", "grid"),
    "fill": ("roster", "grid"),
    "lines": ("notes",),
    "size": ("counters",),
    "height": ("image",),
}


class Block(Repeated):
    """One kind of content, under an optional heading."""

    heading: Template = ""
    label: Template = ""
    """A badge beside the heading."""

    text: Template = ""
    markdown: Words = ""
    figures: dict[Template, Line] = {}
    """Label: value, as big numbers side by side."""
    fields: dict[Template, Line] = {}
    """Label: value, as ruled rows. Empty ones are left out."""
    entries: Annotated[
        dict[Template, Line], BeforeValidator(_blank_entries, json_schema_input_type=_Entries)
    ] = {}
    """Labels of lines to write on; or label: value, to fill them in."""
    values: Formula = ""
    """A record, printed as fields; or with `across`, as big figures."""
    steps: list[Line] = []
    list_: list[Line] = Field([], alias="list")
    table: Template = ""
    odds: Formula = ""
    """A rule with its inputs, a table or dice: every result and its chance."""
    roster: Words = ""
    """Such as `figure in figures`: a row for each."""
    grid: list[GridRow] = []
    track: Track | None = None
    notes: Template = ""
    """A heading over writing lines."""
    tree: Formula = ""
    """Records with text, and perhaps sub, strong and children."""
    counters: list[Counter] = []
    image: Template = ""
    blocks: list["Block"] = []
    group: list["Block"] = []
    """Blocks kept on one page."""
    side_by_side: list[list["Block"]] = []
    include: Words = ""
    """The name of a list under the game's `blocks`."""

    style: Annotated[_TextStyle, one_of(_TextStyle)] = "plain"
    across: int = Field(2, ge=1, le=8)
    show: list[Words] = []
    """Which of the table's columns, or the rule's results."""
    chances: bool = True
    columns: dict[Template, Column] = {}
    shade: Formula = ""
    blank: Formula = "0"
    """Blank rows after the others."""
    fill: bool = False
    """Blank rows to the foot of the page."""
    lines: int = Field(0, ge=0, le=100)
    size: int = Field(20, ge=12, le=60)
    """In mm."""
    height: int = Field(0, ge=0, le=280)
    """In mm."""

    @cached_property
    def kind(self) -> str:
        if self.heading and not self.model_fields_set.intersection(_KINDS):
            return "blocks"
        return self.only_one(_KINDS, "a block").removesuffix("_")

    @model_validator(mode="after")
    def _check(self) -> "Block":
        self.check_companions(self.kind, _COMPANIONS)
        if self.kind == "roster" and not self.columns:
            raise ValueError("a roster needs `columns`, such as `Name: $(figure.name)`")
        if self.label and not self.heading and self.kind != "table":
            raise ValueError("`label` is a badge beside a `heading`; add one, or remove it")
        for column in self.columns.values():
            column.check_place(self.kind)
        return self
