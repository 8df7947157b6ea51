"""Fills the boxes that an author wrote with the values of one card."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeVar

from playaid.blocks.design import box_values
from playaid.blocks.design.box_values import BoxBounds, TypeStyle
from playaid.blocks.design.boxes import Design, DesignBox
from playaid.blocks.design.fields import FieldFiller
from playaid.blocks.filling import Filler
from playaid.blocks.kinds.image import Image
from playaid.blocks.page_scope import PageScope
from playaid.errors import PlayaidError, fault
from playaid.mends import Advice, framed
from playaid.messages import shown
from playaid.model.card_layouts import Boxes, BoxSpec
from playaid.model.source_text import Formula, Template
from playaid.model.text.inline import plain
from playaid.model.units import BLEED
from playaid.model.values import Record, Value, fold
from playaid.positions import Text, place_of
from playaid.rules.formulas.operations import show
from playaid.rules.formulas.templates import split
from playaid.typography.measures import PT

T = TypeVar("T")
Size = tuple[float, float]

_OTHER_PAPER = Advice("name that under `drawn_for`", when="if it was designed for another paper")
_USUAL_SIZE = 9.0  # pt
_USUAL_PADDING = 1.0  # mm, inside a fill or a border
# mm. Cards are often given as 63 x 88 mm, and a box of that size is meant to reach the edge.
_NEAR_EDGE = 1.0
_NO = ("no", "false")  # A spreadsheet may say "false" in these ways.
_FONT = re.compile(r".*\.(ttf|otf|woff2?)", re.IGNORECASE)


def fill_design(
    boxes: Boxes, scope: PageScope, filler: Filler, card: Size, noun: str, name: str
) -> Design:
    """Fill the boxes for one card. Formulas see the card's size as `cut`.

    Messages call the card by `noun` and `name`.
    """
    width, height = (Fraction(str(side)) for side in card)
    scope = scope.plus(cut=Record(width=width, height=height, short=min(width, height)))
    filled: list[DesignBox] = []
    for key, spec in boxes.items():
        try:
            for seen in _turns(spec, scope):
                filled += _BoxFiller(spec, seen, filler, card, noun).boxes(key)
        except PlayaidError as error:
            where = f"(the box {shown(key)} of the {noun} {name})"
            problems = (problem.framed(after=f" {where}") for problem in error.problems)
            raise PlayaidError(*problems) from None
    _mark_heading(filled, {name for name, spec in boxes.items() if not spec.field})
    marks_in_art = any(spec.field and not spec.marks for spec in boxes.values())
    return Design(boxes=filled, size=card, noun=noun, marks_in_art=marks_in_art)


def _mark_heading(boxes: list[DesignBox], names: set[str]) -> None:
    """Of the boxes with these names, mark the one called `name` or `title`, or else the largest."""
    worded = [box for box in boxes if box.name in names and any(map(str.isalpha, plain(box.text)))]
    if worded:
        max(worded, key=lambda box: (fold(box.name) in ("name", "title"), box.size)).tag = "H1"


def _turns(spec: BoxSpec, scope: PageScope) -> Iterator[PageScope]:
    for seen in scope.turns(spec):
        if not (isinstance(holds := seen.value(spec.when), str) and fold(holds) in _NO):
            yield seen


def plain_text(template: Template, scope: PageScope) -> Text:
    """Fill in a key's template and return it without markup.

    If the template is a single placeholder, the result keeps the position of the cell that it came
    from.
    """
    if "$(" not in template:
        return template
    pieces, place = split(template), template.place
    values: list[Value] = [scope.value(Formula(f, place)) for f in pieces.placeholders]
    if pieces.words == ["", ""]:
        place = place_of(values[0], place)
    return Text(plain(pieces.fill([*map(show, values)])).strip(), place)


def named_icon(template: Template, scope: PageScope) -> str:
    """Return the page text of the named icon. Report an unknown name at its source cell."""
    name, markup = plain_text(template, scope), scope.engine.game.markup
    word = name.strip(":")
    if (icon := markup.icon(word) if word else "") is None:
        raise fault(name, markup.unknown(word))
    return icon


@lru_cache(maxsize=4096)
def _read_once(read: Callable[..., Any], text: str, *more: object) -> Any:
    """Call a parser and cache the result, as most values are the same on every card."""
    return read(text, *more)


@dataclass
class _BoxFiller:
    spec: BoxSpec
    scope: PageScope
    filler: Filler
    card: Size
    noun: str

    def boxes(self, name: str) -> list[DesignBox]:
        """Return the filled box with its shape, type style and content, or the boxes of a field."""
        box = self._with_content(self._with_type(self._shape(str(name))))
        if not self.spec.field:
            return [box]
        return FieldFiller(
            self.spec, self.scope, box, self._value("boxes", 1, box_values.count)
        ).boxes()

    def _shape(self, name: str) -> DesignBox:
        area = self._value("box", None, box_values.bounds, self.card)
        if area is None:
            raise fault(self.spec.box, "`box` comes to nothing; give it x, y, width and height")
        rotate = self._value("rotate", 0.0, box_values.number, "°") % 360
        centre = area.x + area.width / 2, area.y + area.height / 2
        self._check_on_card(area, centre, slanted=bool(rotate % 90))
        border, border_colour = self._value("border", (0.0, ""), box_values.border)
        fill = self._value("fill", "", box_values.colour)
        usual = _USUAL_PADDING if fill or border else 0
        down, across = self._value("padding", (usual, usual), box_values.padding)
        outline = area if rotate % 90 or border else _with_bleed(area, self.card)
        if rotate % 90 == 0:
            area, outline = (_before_turning(each, centre, rotate) for each in (area, outline))
        rounded = fold(self._text("corners")) == "round"
        return DesignBox(
            name=name,
            outline=outline,
            inside=area.inset(across + border, down + border),
            centre=centre,
            rotate=rotate,
            fill=fill,
            border=border,
            border_colour=border_colour,
            corners=min(area[2:]) / 2
            if rounded
            else self._value("corners", 0.0, box_values.length),
        )

    def _check_on_card(self, area: BoxBounds, centre: Size, slanted: bool) -> None:
        """Refuse a box that runs off the card.

        Shapes and pictures may run into the bleed. A slanted box may hang over a corner.
        """
        spare = _NEAR_EDGE + (0 if self.spec.content in ("text", "blocks", "field") else BLEED)
        allowed = BoxBounds(0, 0, *self.card).inset(-spare, -spare)
        x, y, width, height = BoxBounds(*centre, 0, 0) if slanted else area
        over = {
            "left": allowed.x - x,
            "top": allowed.y - y,
            "right": x + width - allowed.x - allowed.width,
            "bottom": y + height - allowed.y - allowed.height,
        }
        if over[side := max(over, key=over.__getitem__)] > 0:
            raise fault(
                self.spec.box,
                f"this runs {over[side] + spare:.1f} mm off the {side} of the {self.noun}, "
                f"which is {self.card[0]:g} x {self.card[1]:g} mm; `box` is x, y, width and height",
                *[_OTHER_PAPER] * (self.noun == "sheet"),
            )

    def _with_type(self, box: DesignBox) -> DesignBox:
        centred = self.spec.content in ("image", "icon")
        largest = min(box.inside[2:]) / PT if self.spec.content == "icon" else _USUAL_SIZE
        box.size = self._value("size", round(largest, 2), box_values.type_size)
        box.weight, box.italic, box.capitals = self._value(
            "style", TypeStyle(), box_values.type_style
        )
        on_dark = box.fill and _read_once(box_values.is_dark, box.fill)
        box.colour = self._value("colour", "var(--paper)" if on_dark else "", box_values.colour)
        box.align = self._choice("align", "center" if centred else "", box_values.ALIGNS)
        box.valign = self._choice("valign", 0.5 if centred else 0.0, box_values.VALIGNS)
        box.fit = self._choice("fit", "cover", box_values.FITS)
        if (font := self._text("font")) and not _FONT.fullmatch(font):
            raise fault(
                font, f"`font` takes a font file, such as fonts/title.ttf, not {shown(font)}"
            )
        box.font = self._file(font, "font")
        return box

    def _with_content(self, box: DesignBox) -> DesignBox:
        box.text = self.scope.text(self.spec.text)
        box.blocks = self.filler.blocks(self.spec.blocks, self.scope)
        box.icon = named_icon(self.spec.icon, self.scope)
        box.picture = self._file(self._text("image"), "picture")
        if box.picture:
            box.picture.alt = self.scope.text(self.spec.alt)
        if (box.text or box.blocks or box.icon or self.spec.field) and min(box.inside[2:]) <= 0:
            raise fault(self.spec.box, "the padding and the border leave no room inside")
        return box

    def _file(self, name: Text, what: str) -> Image | None:
        """Return a picture or font file as an Image block, which is how jobs carry files."""
        return Image(path=str(self.filler.file(name, name.place, what))) if name else None

    def _text(self, key: str) -> Text:
        return plain_text(getattr(self.spec, key), self.scope)

    def _value(self, key: str, default: T, read: Callable[..., T], *more: object) -> T:
        """Fill in a key and parse it with `read`. Return `default` if it is empty."""
        if not (text := self._text(key)):
            return default
        try:
            return _read_once(read, str(text), *more)  # type: ignore[no-any-return]
        except ValueError as error:
            raise fault(text, framed(f"`{key}`: ", str(error)), key=key) from None

    def _choice(self, key: str, default: T, choices: dict[str, T]) -> T:
        return self._value(key, default, box_values.choice, tuple(choices.items()))


def _with_bleed(area: BoxBounds, card: Size) -> BoxBounds:
    """Return the area, with each side that reaches the cut extended through the bleed."""
    sides = []
    for start, length, whole in ((area.x, area.width, card[0]), (area.y, area.height, card[1])):
        first = -BLEED if start <= 0 else start
        last = whole + BLEED if start + length > whole - _NEAR_EDGE else start + length
        sides.append((first, last - first))
    (x, width), (y, height) = sides
    return BoxBounds(x, y, width, height)


def _before_turning(area: BoxBounds, centre: Size, degrees: float) -> BoxBounds:
    """Return the rectangle that covers `area` after it is rotated by these quarter turns."""
    for _ in range(int(degrees // 90)):
        right = area.x + area.width - centre[0]
        area = BoxBounds(centre[0] + area.y - centre[1], centre[1] - right, area.height, area.width)
    return area
