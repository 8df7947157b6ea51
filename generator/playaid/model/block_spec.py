"""The YAML keys that all blocks and lines share. Each kind of block has a module in `blocks`."""

from typing import Any, ClassVar, Self

from pydantic import Field, model_validator

from playaid.model.kind_registry import OneOfKinds
from playaid.model.source_text import NO_FORMULA, NO_KEYWORD, NO_TEXT, Formula, Keyword, Template
from playaid.model.validation import SCALAR_SCHEMA, Model, Words


class Repeated(Model):
    """Printed once for each item of `for`, if `when` holds."""

    for_: Words = Field("", alias="for")
    """Repeats it for each item of a list, as in `figure in figures`, with `number` and `tag`."""
    let: dict[Words, Formula] = {}
    """Names that it and everything inside it can read."""
    when: Formula = NO_FORMULA
    """Leaves it out unless this holds."""


class Line(Repeated):
    """A piece of text, which may be repeated or left out."""

    shorthand = SCALAR_SCHEMA

    text: Template = NO_TEXT
    """Its words."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        return {"text": data} if isinstance(data, str) else data or {}


class IconLine(Line):
    """A piece of text that may have an icon."""

    icon: Keyword = NO_KEYWORD
    """An icon's name."""


class BlockSpec(Repeated, OneOfKinds):
    """One kind of content, under an optional heading."""

    family = "a block"
    kinds: ClassVar[dict[str, type[Any]]] = {}
    has_own_heading: ClassVar[bool] = False  # when none is given

    heading: Template = NO_TEXT
    """A heading over the block. A block that comes to nothing is left out with its heading."""
    label: Template = NO_TEXT
    """A badge beside the heading."""
    icon: Keyword = NO_KEYWORD
    """The name of an icon beside the heading."""
    aside: Template = NO_TEXT
    """A quiet note at the right of the heading."""
    colour: Keyword = NO_KEYWORD
    """The accent of all in the block, such as "#1f3a5f", navy or accent. Its heading is a bar."""
    class_: Keyword = Field(NO_KEYWORD, alias="class")
    """CSS classes for the block and all in it, which a theme can style."""
    span: bool = False
    """Whether it takes the width of all a sheet's columns."""

    @classmethod
    def default_kind(cls, given: list[str]) -> str | None:
        """Treat a heading that stands alone as the heading of an empty list of blocks."""
        return "blocks" if "heading" in given else None

    @model_validator(mode="after")
    def _has_its_heading(self) -> Self:
        if self.label and not (self.heading or self.has_own_heading):
            raise ValueError("`label` is a badge beside a `heading`; add one, or remove it")
        if self.icon and not (self.heading or self.has_own_heading):
            raise ValueError("`icon` stands beside a `heading`; add one, or remove it")
        if self.aside and not (self.heading or self.has_own_heading):
            raise ValueError("`aside` stands beside a `heading`; add one, or remove it")
        if "colour" in self.model_fields_set and not self.colour:
            raise ValueError('`colour` is empty; put a colour in quotes, as in "#14505c"')
        return self
