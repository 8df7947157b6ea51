"""The YAML of one side of a card that is designed as named boxes.

Nearly every value is a template, so that it can come from a column.
"""

from typing import Annotated, Any

from pydantic import ConfigDict, PlainValidator, WithJsonSchema, model_validator

from playaid.mends import Example, Message
from playaid.model.block_spec import BlockSpec, Repeated
from playaid.model.source_text import NO_KEYWORD, NO_TEXT, Keyword, Template
from playaid.model.validation import SCALAR_SCHEMA, Model, Several, Words
from playaid.model.values import fold
from playaid.positions import place_of

CONTENT_KEYS = ("text", "image", "icon", "blocks")
_COLOURED = ("colour", "fill", "border")


def _listed(data: object) -> Keyword:
    """Read a list of values as one text with commas between them."""
    if isinstance(data, list) and all(isinstance(part, str) for part in data):
        return Keyword(", ".join(data), place_of(data))
    return Keyword.read(data)


_Several = Annotated[
    Keyword,
    PlainValidator(_listed),
    WithJsonSchema({"anyOf": [SCALAR_SCHEMA, {"type": "array", "items": SCALAR_SCHEMA}]}),
]


class BoxSpec(Repeated):
    """A box of text, a picture, an icon or blocks; or with none of these, a plain shape."""

    extends: Words = ""
    """Another box, whose keys this one starts from."""
    text: Template = NO_TEXT
    image: Keyword = NO_KEYWORD
    """A picture's path."""
    icon: Keyword = NO_KEYWORD
    """An icon's name."""
    blocks: list[BlockSpec] = []
    box: _Several = NO_KEYWORD
    """[x, y, width, height] in mm from the cut's top left, or such as 100% - 10; full; or safe."""
    size: Keyword = NO_KEYWORD
    """Of the type, in pt, before any shrinking. By default 9."""
    font: Keyword = NO_KEYWORD
    """A font file's path."""
    style: _Several = NO_KEYWORD
    """Any of: regular, bold, heavy, italic, capitals."""
    colour: Keyword = NO_KEYWORD
    """Of the text or the icon, such as "#14505c", white or accent."""
    fill: Keyword = NO_KEYWORD
    """The colour behind it."""
    border: _Several = NO_KEYWORD
    """A width in mm, a colour, or both, such as 0.4 gold."""
    corners: Keyword = NO_KEYWORD
    """Their radius in mm, or round."""
    padding: _Several = NO_KEYWORD
    """In mm: all round, or [above and below, at the sides]."""
    rotate: Keyword = NO_KEYWORD
    """Degrees clockwise."""
    align: Keyword = NO_KEYWORD
    """left, centre, right or justify."""
    valign: Keyword = NO_KEYWORD
    """top, middle or bottom."""
    fit: Keyword = NO_KEYWORD
    """cover crops a picture to fill the box; contain shows all of it."""

    @classmethod
    def from_shorthand(cls, data: Any) -> Any:
        for key in data if isinstance(data, dict) else ():
            if fold(key) in _COLOURED and data[key] is None:
                raise ValueError(f'`{key}` is empty; put a colour in quotes, as in "#14505c"')
        return data

    @model_validator(mode="after")
    def _holds_one_thing(self) -> "BoxSpec":
        if self.content:
            self.only_one(CONTENT_KEYS, "a box")
        return self

    @property
    def content(self) -> str:
        """The key that gives the box's content, or an empty string for a plain shape."""
        return next((key for key in CONTENT_KEYS if key in self.model_fields_set), "")


Boxes = dict[str, BoxSpec]  # by name, from the bottom up


class CardLayout(Model):
    """Named boxes, drawn in order. A name alone is a layout to extend."""

    model_config = ConfigDict(extra="allow")
    shorthand = SCALAR_SCHEMA

    __pydantic_extra__: dict[Words, BoxSpec]
    extends: Several = []
    """A ready layout, a file of boxes, or another aid's id."""

    @model_validator(mode="before")
    @classmethod
    def _prepare(cls, data: Any) -> Any:
        """Replace the check of keys in `Model`, because here any unknown key is a box's name."""
        if isinstance(data, str):
            return {"extends": data, "\0place": place_of(data)}
        if isinstance(data, list):
            raise ValueError(
                Message("give each box a name, and no dash", Example("title: {text: $(name)}"))
            )
        return {**data, "\0place": place_of(data)} if isinstance(data, dict) else data

    @property
    def boxes(self) -> Boxes:
        """The layout's own boxes, without those of the layouts that it extends."""
        return self.__pydantic_extra__
