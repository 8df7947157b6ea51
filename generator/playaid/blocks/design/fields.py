"""Turns a box that is a form field into plain boxes: its label, its marks and what is filled in.

So a field prints, shrinks and is checked as any box is, and a pencil fills it where a viewer would.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil, cos, sin, tau

from playaid.blocks.design.box_values import BoxBounds
from playaid.blocks.design.boxes import BoxField, DesignBox
from playaid.blocks.feeds import FeedSpec, text_feed
from playaid.blocks.page_scope import PageScope
from playaid.blocks.tick_boxes import TickBox, with_feeds
from playaid.errors import PlayaidError, fault
from playaid.messages import shown, suggestion
from playaid.model.card_layouts import BoxSpec
from playaid.model.input_types import whole_number
from playaid.model.source_text import Template
from playaid.model.text.inline import plain
from playaid.model.values import find_name, titled
from playaid.positions import place_of
from playaid.typography import measures
from playaid.typography.measures import SMALLEST, TICK_GAP, TICK_SIZE
from playaid.typography.metrics import extent

# All lengths are in mm.
_LABEL_HEIGHT = 3.4
_BESIDE = 1.5  # between a label or a choice's words and their mark
_BETWEEN_CHOICES = 3
_LINE_PITCH = 7
_LARGEST_TICK = 6
_SMALLEST_SEGMENT = 2  # A click must be able to hit this much of a clock's segment.
_CORNERS = 0.7


@dataclass
class FieldFiller:
    """Fills one field. `frame` has its place and styles, and `count` its boxes or segments."""

    spec: BoxSpec
    scope: PageScope
    frame: DesignBox
    count: int

    def __post_init__(self) -> None:
        self._label = self.scope.text(self.spec.label)
        self._tooltip = plain(self._label) or titled(self.frame.name)
        self._source = self.spec.value or self.spec.feeds
        self._feeds = FeedSpec.model_construct(to=self.spec.feeds) if self.spec.feeds else None
        self._area = self.frame.inside

    def boxes(self) -> list[DesignBox]:
        """Return the field as boxes, from the bottom up."""
        makers = {
            "line": self._line,
            "lines": self._lines,
            "tick": self._tick,
            "track": self._track,
            "clock": self._clock,
            "choice": self._choice,
        }
        return [self.frame, *makers[self.spec.field or "line"]()]

    def _line(self) -> Iterator[DesignBox]:
        yield from self._label_before(_LINE_PITCH * 0.8)
        yield self._writing(BoxField("line", self._tooltip), valign=0.5)
        if not self.frame.border:
            x, y, width, height = self._area
            yield self._mark(self._area, rules=f"M{x:g} {y + height:g}h{width:g}")

    def _lines(self) -> Iterator[DesignBox]:
        yield from self._label_before(0)
        count = max(1, int(self._area.height / _LINE_PITCH + 0.01))
        field = BoxField("lines", self._tooltip, lines=count * self.spec.marks)
        yield self._writing(field, valign=0)

    def _writing(self, field: BoxField, valign: float) -> DesignBox:
        text = self._text()
        field.feed = text_feed(self._feeds, text, self.scope)
        box = self._words(text, self._area, self.frame.size, valign)
        return replace(box, field=field, weight=600, align=self.frame.align)

    def _tick(self) -> Iterator[DesignBox]:
        x, y, width, height = self._area
        side = min(width, height, _LARGEST_TICK)
        [field] = self._ticks([bool(self.scope.value(self._source))])
        yield self._square(BoxBounds(x, y + (height - side) / 2, side, side), field)
        if self._label:
            beside = BoxBounds(x + side + _BESIDE, y, max(0.1, width - side - _BESIDE), height)
            yield self._option(self._label, beside)

    def _track(self) -> Iterator[DesignBox]:
        yield from self._label_before(TICK_SIZE)
        x, y, width, height = self._area
        side, across = max((self._side(across), across) for across in _row_lengths(self.count))
        if side < TICK_SIZE * 0.9 and self.spec.marks:
            raise self._too_small(f"its {self.count} boxes would be {max(side, 0):.1f} mm wide")
        pitch, spare = side + TICK_GAP, width - across * (side + TICK_GAP) + TICK_GAP
        if self.frame.align == "justify" and across > 1:
            pitch += spare / (across - 1)
        x += spare * {"center": 0.5, "right": 1}.get(self.frame.align, 0)
        row_height = height / ceil(self.count / across)
        for at, field in enumerate(self._counted()):
            row, column = divmod(at, across)
            top = y + row * row_height + (row_height - side) / 2
            yield self._square(BoxBounds(x + column * pitch, top, side, side), field)

    def _side(self, across: int) -> float:
        """Return the size of a track's boxes if each row has this many."""
        rows = ceil(self.count / across)
        width, height = (length + TICK_GAP for length in self._area[2:])
        return min(width / across - TICK_GAP, height / rows - TICK_GAP, _LARGEST_TICK)

    def _clock(self) -> Iterator[DesignBox]:
        x, y, width, height = self._area
        if self._label:
            height -= _LABEL_HEIGHT + _CORNERS
            under = BoxBounds(x, y + height + _CORNERS, width, _LABEL_HEIGHT)
            yield replace(self._small_label(under), align="center")
        radius = min(width, height) / 2
        face = BoxBounds(x + width / 2 - radius, y + height / 2 - radius, 2 * radius, 2 * radius)

        def point(segments: float, reach: float) -> tuple[float, float]:
            angle, out = tau * segments / self.count, radius * reach
            return x + width / 2 + out * sin(angle), y + height / 2 - out * cos(angle)

        # Each segment's field is a square in its middle, which overlaps none of the others.
        side = radius * min(0.5, 0.9 * sin(tau / 2 / max(2, self.count)))
        if side < _SMALLEST_SEGMENT:
            raise self._too_small(f"its {self.count} segments would be too small to tick")
        spokes = "".join(
            "M{:.2f} {:.2f}L{:.2f} {:.2f}".format(*point(at, 0), *point(at, 1))
            for at in range(self.count)
        )
        yield self._mark(face, shape=_rounded(face, radius) + spokes)
        for at, field in enumerate(self._counted()):
            left, top = (middle - side / 2 for middle in point(at + 0.5, 0.64))
            yield replace(self._mark(BoxBounds(left, top, side, side)), field=field)

    def _choice(self) -> Iterator[DesignBox]:
        yield from self._label_before(TICK_SIZE)
        printed = [self.scope.text(choice) for choice in self.spec.choices]
        # A roster keeps the author's words, whatever the language of the edition.
        pairs = zip(self.spec.choices, printed, strict=True)
        options = [plain(words) if "$(" in own else str(own) for own, words in pairs]
        typed = plain(self._text())
        chosen = (typed and find_name(typed, options)) or ""
        if typed and not chosen:
            where = place_of(self.scope.value(self._source), self.spec.box.place)
            raise fault(where, f"{shown(typed)} is not a choice here", suggestion(typed, options))
        feed = text_feed(self._feeds, chosen, self.scope)
        for words, option, cell in zip(printed, options, self._cells(printed), strict=True):
            x, y, width, height = cell
            ring = BoxBounds(x, y + (height - TICK_SIZE) / 2, TICK_SIZE, TICK_SIZE)
            field = BoxField(
                "choice", self._tooltip, bool(typed) and option == chosen, feed, option
            )
            yield replace(self._mark(ring, shape=_rounded(ring, TICK_SIZE / 2)), field=field)
            if self.spec.marks:
                inset = TICK_SIZE + _BESIDE
                beside = BoxBounds(x + inset, y, max(0.1, width - inset), height)
                yield self._option(words, beside)

    def _cells(self, choices: list[str]) -> list[BoxBounds]:
        """Return the place of each choice: in one row if they fit, or else in even columns."""
        x, y, width, height = self._area
        mark = TICK_SIZE + _BESIDE + _BETWEEN_CHOICES
        widths = [mark + extent(words, self.frame.size).most for words in choices]
        if (spare := width + _BETWEEN_CHOICES - sum(widths)) >= 0:
            widths = [each + spare / len(widths) for each in widths]
            return [
                BoxBounds(x + sum(widths[:at]), y, each - _BESIDE, height)
                for at, each in enumerate(widths)
            ]
        if not (most_rows := int((height + TICK_GAP) / (TICK_SIZE + TICK_GAP))):
            raise self._too_small(f"its choices need {-spare:.1f} mm more width")
        rows = min(most_rows, ceil(len(choices) / max(1, int(width / max(widths)))))
        across = ceil(len(choices) / rows)
        width, height = width / across, height / ceil(len(choices) / across)
        return [
            BoxBounds(x + at % across * width, y + at // across * height, width, height)
            for at in range(len(choices))
        ]

    def _label_before(self, least: float) -> Iterator[DesignBox]:
        """Yield any label, above the field if that leaves it `least` mm, or else on its left."""
        if not self._label:
            return
        x, y, width, height = self._area
        if height - _LABEL_HEIGHT >= least:
            self._area = BoxBounds(x, y + _LABEL_HEIGHT, width, height - _LABEL_HEIGHT)
            label = self._small_label(BoxBounds(x, y, width, _LABEL_HEIGHT))
            yield replace(label, valign=0, align="center" * (self.frame.align == "center"))
        else:
            taken = extent(self._label, SMALLEST, 600, measures.DESIGN_TRACKING).most + _BESIDE
            self._area = BoxBounds(x + taken, y, width - taken, height)
            yield self._small_label(BoxBounds(x, y, taken, height))
        if min(self._area[2:]) < TICK_SIZE / 2:
            raise self._too_small("its label leaves no room")

    def _counted(self) -> list[BoxField]:
        """Return a field for each box of a track or a clock, with as many ticked as its value."""
        ticked = whole_number(typed := plain(self._text()) or "0")
        if ticked is None or not 0 <= int(ticked) <= self.count:
            raise fault(self.spec.box, f"its value is from 0 to {self.count}, not {shown(typed)}")
        fields = self._ticks([at < int(ticked) for at in range(self.count)])
        return [replace(each, label=f"{each.label} {n}") for n, each in enumerate(fields, 1)]

    def _ticks(self, states: list[bool]) -> list[BoxField]:
        boxes = [TickBox("plain", ticked) for ticked in states]
        if self._feeds:
            boxes = with_feeds(boxes, self._feeds.target(self.scope), self.scope, self._feeds)
        return [BoxField("tick", self._tooltip, box.ticked, box.feed) for box in boxes]

    def _text(self) -> str:
        source = self._source
        return self.scope.text(Template(f"$({source})", source.place)) if source else ""

    def _square(self, area: BoxBounds, field: BoxField) -> DesignBox:
        corners = min(area.width / 2, self.frame.corners or _CORNERS)
        return replace(self._mark(area, shape=_rounded(area, corners)), field=field)

    def _mark(self, area: BoxBounds, shape: str = "", rules: str = "") -> DesignBox:
        box = DesignBox(name=self.frame.name, outline=area, inside=area, centre=self.frame.centre)
        drawn = replace(box, shape=shape, rules=rules, colour=self.frame.colour)
        return drawn if self.spec.marks else box

    def _words(self, text: str, area: BoxBounds, size: float, valign: float = 0.5) -> DesignBox:
        return replace(self._mark(area), text=text, size=size, valign=valign, colour="")

    def _option(self, words: str, area: BoxBounds) -> DesignBox:
        """Return the words beside a tick or a choice. On a fill they take the field's colour."""
        box = self._words(words, area, self.frame.size)
        return replace(
            box, colour=self.frame.colour if self.frame.fill else "", font=self.frame.font
        )

    def _small_label(self, area: BoxBounds) -> DesignBox:
        label = self._words(self._label, area, SMALLEST)
        return replace(
            label, weight=600, capitals=True, colour=self.frame.colour, font=self.frame.font
        )

    def _too_small(self, why: str) -> PlayaidError:
        return fault(self.spec.box, f"this field is too small: {why}; make its `box` larger")


def _row_lengths(count: int) -> list[int]:
    """Return how many of a track's boxes may share a row: all, or as many as make even rows."""
    return [ceil(count / rows) for rows in range(1, count + 1)]


def _rounded(area: BoxBounds, radius: float) -> str:
    """Return the SVG path of a rectangle with round corners."""
    x, y, width, height = area
    across, down, r = width - 2 * radius, height - 2 * radius, round(radius, 2)
    arc = f"a{r} {r} 0 0 1"
    return (
        f"M{x + r:.2f} {y:.2f}h{across:.2f}{arc} {r} {r}v{down:.2f}{arc} -{r} {r}"
        f"h{-across:.2f}{arc} -{r} -{r}v{-down:.2f}{arc} {r} -{r}z"
    )
