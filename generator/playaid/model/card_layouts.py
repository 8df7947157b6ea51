"""The YAML of one side of a card or a sheet that is designed as named boxes.

Nearly every value is a template, so that it can come from a column.
"""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, PlainValidator, WithJsonSchema, model_validator

from playaid.mends import Example, Message
from playaid.model.block_spec import BlockSpec, Repeated
from playaid.model.source_text import NO_FORMULA, NO_KEYWORD, NO_TEXT, Formula, Keyword, Template
from playaid.model.validation import SCALAR_SCHEMA, Model, Several, Words, one_of
from playaid.model.values import fold
from playaid.positions import place_of

CONTENT_KEYS = ("text", "image", "icon", "blocks", "field")
_FieldKind = Literal["line", "lines", "tick", "track", "clock", "choice"]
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
    """A box of text, a picture, an icon, blocks or a field; or with none of these, a shape."""

    extends: Words = ""
    """Another box, whose keys this one starts from."""
    text: Template = NO_TEXT
    """Words, which may have emphasis and icons. A blank line parts paragraphs."""
    image: Keyword = NO_KEYWORD
    """A picture's path."""
    alt: Template = NO_TEXT
    """What the picture shows, for screen readers. One with none counts as decoration."""
    icon: Keyword = NO_KEYWORD
    """An icon's name."""
    blocks: list[BlockSpec] = []
    """Blocks such as figures, tracks or a table."""
    field: Annotated[_FieldKind, one_of(_FieldKind)] | None = None
    """A place to fill in, with a pencil or on a sheet's form. With `from`, it shows the column that
    has the box's name."""
    label: Template = NO_TEXT
    """The words printed on a field, which are also its tooltip. By default that is the box's name,
    and nothing prints."""
    boxes: Keyword = NO_KEYWORD
    """How many boxes a track has, or how many segments a clock has."""
    choices: list[Template] = []
    """The options of a choice, of which one is picked."""
    marks: bool = True
    """Whether a field draws its own lines, boxes and options. Turn it off if the art has them."""
    value: Formula = NO_FORMULA
    """What a field holds. By default it is the cell that it feeds."""
    feeds: Formula = NO_FORMULA
    """In a game, the cell of next week's roster that a field fills, such as `pc.wounds`."""
    box: _Several = NO_KEYWORD
    """`[x, y, width, height]` in mm from the cut's top left; `full`; or `safe`, which is 1/8 in
    inside the cut. A length may be a share of the card, such as `100% - 10`."""
    size: Keyword = NO_KEYWORD
    """The size of the type in pt, before any shrinking. By default 9; an icon fills its box."""
    font: Keyword = NO_KEYWORD
    """The path of a .ttf or .otf file. By default the box has the pack's typeface."""
    style: _Several = NO_KEYWORD
    """Any of: regular, bold, heavy, italic, capitals."""
    colour: Keyword = NO_KEYWORD
    """The colour of the text, icon or marks. By default it is black, or white on a dark fill."""
    fill: Keyword = NO_KEYWORD
    """The colour behind the content. By default there is none."""
    border: _Several = NO_KEYWORD
    """A width in mm, a colour, or both, such as 0.4 gold."""
    corners: Keyword = NO_KEYWORD
    """The radius of the corners in mm, or `round`."""
    padding: _Several = NO_KEYWORD
    """The mm of space inside: all round, or `[above and below, at the sides]`. By default it is 1
    inside a fill or border."""
    rotate: Keyword = NO_KEYWORD
    """Degrees clockwise. At 90 or 270 the box stays where it is, and its content turns."""
    align: Keyword = NO_KEYWORD
    """left, centre, right or justify. By default, pictures and icons are centred."""
    valign: Keyword = NO_KEYWORD
    """top, middle or bottom. By default text is at the top, and pictures and icons in the
    middle."""
    fit: Keyword = NO_KEYWORD
    """`cover`, the default, crops a picture to fill the box. `contain` shows all of it."""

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
    """What to start from: a ready layout, a file of boxes, another aid's id, or several."""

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
