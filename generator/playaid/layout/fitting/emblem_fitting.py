"""Lays out emblems of one shape, a page each, and checks that their words keep inside it."""

from dataclasses import dataclass, replace
from math import ceil
from typing import cast

from playaid.blocks.block import of_kind
from playaid.blocks.design.box_values import is_dark
from playaid.blocks.kinds.image import Image
from playaid.layout.engine.layout_engine import LayoutEngine, Page
from playaid.layout.fitting.emblem_lines import EmblemLine, fitted_lines
from playaid.layout.job_content import EmblemsContent
from playaid.layout.page_data import PageData, PageFrame
from playaid.mends import Advice, Example, Mend, Message
from playaid.parts.emblem import Emblem
from playaid.parts.shapes import Shape
from playaid.typography.hyphenation import hyphenated
from playaid.typography.measures import SMALLEST

_RIMLESS = ("solid", "tint")
_TRIES = 4
_SMALL_COUNTER = 15  # mm. Below this, even usual words may need a hyphen.
_OFF_CENTRE = 0.9  # A line beside the middle of a round piece has about this share of its width.


@dataclass
class _Ring:
    """Describes a border round the centre. A hexagon's takes three, which draw two sides each."""

    width: float
    height: float
    line: float
    turn: int = 0


@dataclass
class _SetEmblem:
    """Holds an emblem as emblems.html is given it. Heights are from the page's top."""

    id: str
    style: str
    fill: str  # The colours are CSS values. An empty one leaves the style's own.
    ink: str
    ring_colour: str
    picture: str
    rings: list[_Ring]
    lines: list[EmblemLine]
    band: float  # On a picture, the band of colour behind the words starts here.


@dataclass
class _EmblemsData(PageData):
    """Holds the data for emblems.html."""

    form: str
    emblems: list[_SetEmblem]


class EmblemFitter:
    def __init__(self, engine: LayoutEngine, run: EmblemsContent) -> None:
        self.engine, self.run, self.shape = engine, run, run.shape
        self.page = PageFrame(*run.shape.size, bleed=run.bleed)

    def print(self) -> None:
        """Lay the emblems out and write their pages.

        An emblem is laid out again if its words turn out wider than estimated, as they may in a
        theme's font.
        """
        stretches = dict.fromkeys(range(len(self.run.emblems)), 1.0)
        done: dict[int, Page] = {}
        for _ in range(_TRIES):
            emblems = [self._set(at, stretch) for at, stretch in stretches.items()]
            pages = self.engine.lay_out(
                "emblems.html", _EmblemsData(self.page, self.shape.form, emblems)
            )
            done |= zip(stretches, pages, strict=False)
            pairs = zip(stretches, emblems, strict=True)
            excess = {at: _excess(emblem, done[at]) for at, emblem in pairs}
            stretches = {at: stretches[at] * by * 1.02 for at, by in excess.items() if by > 1}
            if not stretches:
                break
        for at, page in done.items():
            emblem = self.run.emblems[at]
            if at in stretches:
                self._report(emblem)
            else:
                what = f"the {self.run.noun} {emblem.name_in_messages()}"
                self.engine.report_lost_words([page], what, f"card-{at}")
        self.engine.write([*done.values()])

    def _set(self, at: int, stretch: float) -> _SetEmblem:
        emblem, middle = self.run.emblems[at], self.shape.height / 2
        inside = _inside(emblem, self.shape)
        lines = fitted_lines(emblem, inside, stretch)
        if lines is None and self.shape.width < _SMALL_COUNTER and not emblem.optional:
            room = inside.width * _OFF_CENTRE / stretch
            title = hyphenated(emblem.title, room, 600, self.engine.language.code)
            lines = fitted_lines(replace(emblem, title=title), inside, stretch)
        if lines is None and not emblem.optional:
            self._report(emblem)
        lines = [replace(line, top=round(line.top + middle, 3)) for line in lines or []]
        pictures = [picture.path for picture in of_kind(Image, emblem.blocks)]
        return _SetEmblem(
            f"card-{at}",
            emblem.style,
            *_colours(emblem),
            "".join(pictures),
            _rings(emblem.style, self.shape, self.run.bleed),
            lines,
            lines[0].top - _unit(self.shape) / 2 if pictures and lines else 0,
        )

    def _report(self, emblem: Emblem) -> None:
        shape = self.shape
        mends: list[Mend] = [Advice("shorten them")]
        if self.run.noun == "token":
            sizes = (shape.grown(step / 2) for step in range(1, 200))
            enough = next(
                (s for s in sizes if fitted_lines(emblem, _inside(emblem, s), 1.02)), None
            )
            if enough:
                mends += [Advice("give it a larger `size`"), Example(f"size: {ceil(enough.width)}")]
            if emblem.label and emblem.title:
                mends += [Advice("turn a squad's `names` off"), Example("names: false")]
        wrong = (
            f"the words of the {self.run.noun} {emblem.name_in_messages()} do not fit in "
            f"{shape.width:g} mm even at {SMALLEST:g} pt"
        )
        self.engine.result.problems.append(Message(wrong, *mends))


def _excess(emblem: _SetEmblem, page: Page) -> float:
    """Return the greatest ratio of a line's real width to the room that it has."""
    areas = (page.areas.get(f"{emblem.id}-{at}") for at in range(len(emblem.lines)))
    pairs = zip(areas, emblem.lines, strict=True)
    return max(((a.right - a.left) / (line.room + 0.1) for a, line in pairs if a), default=0)


def _unit(shape: Shape) -> float:
    """Return the width of a rim, in mm."""
    return min(max(0.7, min(shape.size) * 0.045), 1.6)


def _inside(emblem: Emblem, shape: Shape) -> Shape:
    """Return the shape that the emblem's words may fill."""
    unit = _unit(shape)
    margin = unit * {"ringed": 1.7, "double": 1.7}.get(emblem.style, 1.5)
    margin = 1.1 * unit if emblem.style in _RIMLESS else margin
    # A large face gets wider margins, which also keep its words clear of a box's thumb notch.
    across, down = (shape.grown(-margin - min(4.5, max(0, side - 30) / 8)) for side in shape.size)
    return across._replace(height=down.height) if shape.form == "rectangle" else across


def _rings(style: str, shape: Shape, bleed: float) -> list[_Ring]:
    """Return a style's rings. A rim runs into the bleed, so a stray cut leaves no white edge."""
    unit = _unit(shape)
    rim = -bleed - 0.1
    spans = {
        "outline": [(rim, unit)],
        "ringed": [(unit * 0.8, unit * 1.25)],
        "dotted": [(unit * 0.4, unit * 1.3)],
        "double": [(rim, unit * 0.5), (unit * 0.95, unit * 1.25)],
    }
    rings = []
    for outer, inner in spans.get(style, []):
        form, width, height = shape.grown(-outer)
        turns, height = ((0, 60, 120), height / 2) if form == "hex" else ((0,), height)
        rings += [_Ring(width, height, round(inner - outer, 3), turn) for turn in turns]
    return rings


def _colours(emblem: Emblem) -> tuple[str, str, str]:
    """Return the CSS colours of the emblem's background, words and rings."""
    if not (colour := emblem.colour):
        return "", "", ""
    if emblem.style in ("solid", "ringed"):
        ink = "var(--paper)" if is_dark(colour) else "var(--ink)"
        return colour, ink, ink
    return _tint(colour) if emblem.style == "tint" else "", "var(--ink)", colour


def _tint(colour: str) -> str:
    from PIL.ImageColor import getrgb

    if colour.startswith("var("):
        return ""
    channels = cast(tuple[int, ...], getrgb(colour))[:3]
    return "#" + bytes(round(255 - (255 - each) * 0.3) for each in channels).hex()
