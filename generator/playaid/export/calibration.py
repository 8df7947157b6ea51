"""Makes the calibration leaf, from which a person reads their printer's scale and duplex offset.

Each line on the back is drawn behind a line on the front, moved by the offset printed beside it.
So the pair that meets against the light names the offset that cancels the printer's own shift.
"""

from dataclasses import dataclass
from operator import lt
from typing import NamedTuple

from playaid.compose.document import Settings
from playaid.errors import fault
from playaid.layout.job import Job, Styling
from playaid.layout.job_content import DIGITS, TemplateContent
from playaid.layout.jobs import pool
from playaid.layout.jobs.fingerprint import fingerprint
from playaid.layout.page_data import PageData, PageFrame
from playaid.model.paper import PAPERS, paper_size
from playaid.model.text import inline
from playaid.model.text.language import ENGLISH, Language
from playaid.pdf.imposition import Placement, Size, behind, sheet_margin
from playaid.pdf.merging import Merger
from playaid.positions import NOWHERE

_STEP, _STEPS = 0.25, 12  # mm, and how many each way from 0
# Over twice the greatest offset, so that no line can meet its neighbour's partner.
_PITCH = 6.5
_LENGTH, _THICKNESS = 8.0, 0.2
_STAGGER = 4.0  # along their length, between the lines of a pair
_BAND = 96  # the height of the scales; words on either side stay clear of it
_ACCENT = "#333333"


class _Pair(NamedTuple):
    """A line on the front and its partner on the back, which meet at an offset of `value` mm."""

    axis: str
    value: float
    x: float  # of the front's line, as it shows through to the back
    y: float


@dataclass
class _Line:
    """A line for the template to draw, in mm."""

    left: float
    top: float
    width: float
    height: float
    axis: str
    label: str


@dataclass
class _LeafData(PageData):
    """The data that calibration.html is given."""

    margin: float
    front: list[_Line]
    back: list[_Line]
    target: Size  # of the cross that shows a wrong flip
    paper: str
    paper_name: str
    sides: str
    band: float = _BAND
    reach: float = _STEP * _STEPS
    blank: str = inline.symbol("line", 16)


def calibration_leaf(settings: Settings, language: Language = ENGLISH) -> bytes:
    """Return the two-page calibration PDF for the paper and flip in `settings`."""
    paper, least = paper_size(settings.paper), PAPERS["a5"]
    if any(map(lt, paper.size, least.size)):
        raise fault(
            NOWHERE, f"the scales do not fit on {paper.name}; calibrate on {least.name} or larger"
        )
    styling = Styling(_ACCENT, None, fingerprint(None), language)
    leaf = Job.of(TemplateContent("calibration.html", _leaf(settings)), styling)
    digits = Job.of(DIGITS, styling)
    results = dict(pool.run([[leaf, digits]]))
    merger = Merger(results[digits].pdf, results[digits].widths)
    merger.add_pages(results[leaf].pdf)
    return merger.finish(language.say("calibration_title"), [], settings.sides, language.code)


def _pairs(paper: Size) -> list[_Pair]:
    """Place the pairs of lines: two rows for x in mid-page, between two columns for y."""
    x, y = paper[0] / 2, paper[1] / 2
    pairs = []
    for sign in (-1, 1):
        for step in range(_STEPS + 1):
            value, along = sign * step * _STEP + 0.0, sign * (step - _STEPS / 2) * _PITCH
            pairs.append(_Pair("x", value, x + along, y - 22 + sign * 12))
            pairs.append(_Pair("y", value, x - 4.5 + sign * 57, y + along + 3))
    return pairs


def _line(axis: str, x: float, y: float, length: float = _LENGTH, label: str = "") -> _Line:
    width, height = (_THICKNESS, length) if axis == "x" else (length, _THICKNESS)
    return _Line(x - width / 2, y - height / 2, width, height, axis, label)


def _leaf(settings: Settings) -> _LeafData:
    """Return the template's data, with the lines of both sides placed."""
    paper = width, height = paper_size(settings.paper).size

    def on_front(x: float, y: float) -> Size:
        return behind(Placement(x, y, 0), paper, settings.sides)[:2]

    front, back = [], []
    for axis, value, x, y in _pairs(paper):
        front.append(_line(axis, *on_front(x, y)))
        moved = (x + value, y + _STAGGER) if axis == "x" else (x + _STAGGER, y + value)
        back.append(_line(axis, *moved, label=f"{value:g}"))
    # Off centre, so that the wrong flip puts the cross far from its square.
    target = width / 2 - 30, height / 2 + 24
    front += [_line(axis, *on_front(*target), 4) for axis in "xy"]
    names = settings.paper, paper_size(settings.paper).name, settings.sides
    return _LeafData(PageFrame(*paper), sheet_margin(paper), front, back, target, *names)
