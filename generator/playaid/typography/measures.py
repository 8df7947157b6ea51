"""Lists every size and spacing that both the style sheets and the estimates need.

`as_css` writes each constant as a CSS variable, so `CELL_LEADING` is `var(--cell-leading)`. Python
reads nothing back from a style sheet. A length that no estimate needs may be typed in the CSS, and
one that no style needs is a plain number here.

"Leading" is the height of a line as a multiple of its type's size, and "tracking" is the space
between letters.
"""

from dataclasses import dataclass, fields, replace
from typing import ClassVar, Literal

from playaid.model.units import INCH

PT = INCH / 72  # mm
PX = INCH / 96  # mm


class Measure(float):
    """Is a number that knows its CSS unit."""

    unit: ClassVar[str]

    @property
    def css(self) -> str:
        return f"{self:g}{self.unit}"


class Mm(Measure):
    unit = "mm"


class Ratio(Measure):
    unit = ""


class Pt(Measure):
    unit = "pt"

    @property
    def mm(self) -> float:
        return self * PT


class Em(Measure):
    unit = "em"

    def mm(self, size: float) -> float:
        """Return the length in mm, in type of `size` pt."""
        return self * (size * PT)


@dataclass(frozen=True)
class Spacing:
    """Holds the spaces that widen where a page has room to spare, and narrow where it is full."""

    gap: Em  # between blocks
    section: Em  # above a heading
    pad: Em  # above and below the text of a row, in a table or a list
    box_pad: Mm  # above and below the tick boxes in a cell
    figure: Mm  # above and below a row of figures
    line: Mm  # between writing lines
    leading: Ratio


SpacingName = Literal["airy", "usual", "tight"]

_SHEET = Spacing(Em(0.75), Em(1.5), Em(0.36), Mm(0.5), Mm(2), Mm(7.3), Ratio(1.25))
_CARD = replace(_SHEET, gap=Em(0.6), section=Em(0.9), pad=Em(0.3), line=Mm(7), leading=Ratio(1.2))
SHEET_SPACING: dict[SpacingName, Spacing] = {
    "usual": _SHEET,
    "airy": Spacing(Em(0.9), Em(1.6), Em(0.5), Mm(1.4), Mm(2.6), Mm(8.2), Ratio(1.25)),
    "tight": Spacing(Em(0.5), Em(0.95), Em(0.17), Mm(0.5), Mm(0.8), Mm(7), Ratio(1.25)),
}
CARD_SPACING: dict[SpacingName, Spacing] = {
    "usual": _CARD,
    "airy": Spacing(Em(0.9), Em(1.2), Em(0.55), Mm(0.5), Mm(3.4), Mm(7), Ratio(1.3)),
    "tight": Spacing(Em(0.35), Em(0.55), Em(0.12), Mm(0.5), Mm(0.8), Mm(7), Ratio(1.15)),
}

# Text
SMALLEST = Pt(7)
SMALLEST_ON_PURPOSE = 4  # pt. A designer may ask for this, but nothing shrinks to it.
TITLE_LEADING = Ratio(1.08)
SHEET_TEXT = 9.5  # pt
SHEET_TITLE_SIZE = 25 / SHEET_TEXT  # em
LABEL_TRACKING = Em(0.03)
LEAD_SIZE = Em(1.12)
LEGAL_SIZE = Pt(5.5)
PARAGRAPH_GAP = Em(0.4)
CALLOUT_PADDING = Em(0.55)  # above and below
CALLOUT_INSET = Em(0.8)  # at each side
MARKDOWN_GAP = Em(0.5)
MARKDOWN_SECTION = Em(1)  # above one of its headings
ICON_SIZE = Em(1.15)
BADGE_INSET = Em(0.35)  # at each side of a badge within a sentence

# Headings
HEADING_SIZE = Em(1.05)
HEADING_TRACKING = Em(0.04)
HEADING_PADDING = Em(0.2)
HEADING_RULE = Pt(0.7)
UNDER_HEADING = Em(0.4)
BANNER_PADDING = Em(0.3)  # above and below the words of a heading that is a bar
BANNER_INSET = Em(0.6)  # at each side of them
ASIDE_SHARE = Ratio(0.55)  # the most of a heading's width that its note may take

# Lists, fields, figures and entries
ROW_RULE = Pt(0.5)
STEP_INDENT = Em(2)
MODIFIER_INDENT = Em(3)
TILE_ICON_SIZE = Em(2.2)
TILE_ICON_ROOM = Em(2.9)
TILE_PADDING = Em(0.45)  # above and below, and at the left
FIELD_ICON_SIZE = Em(1.25)
FIGURE_LEADING = Ratio(1.12)
ENTRY_HEIGHT = Mm(9)
ENTRY_SIZE = Em(1.25)

# Tables. The padding above and below a cell is a spacing's `pad`.
CELL_LEADING = Ratio(1.2)
BIG_CELL_SIZE = Em(1.55)
SUB_LEADING = Ratio(1.15)  # of a cell's quieter second line
HEAD_LEADING = Ratio(1.15)
HEAD_PADDING = Em(0.25)
HEAD_RULE = Pt(0.7)
CHART_HEAD_PADDING = Em(0.4)
CHART_HEAD_RULE = Pt(1.2)
GROUP_RULE = Pt(0.9)  # between groups of columns
TALL_ROW = Mm(9)  # a blank row among rows of two lines
BAR_GAP = Mm(1.2)  # between a bar and its percentage

# Tick boxes. A gap is the space to the right of one.
TICK_SIZE = Mm(4.2)
TICK_GAP = Mm(0.6)
TICK_MARGIN = Mm(0.3)  # above and below
GROWN_TICK_SIZE = Mm(5.4)
GROWN_TICK_GAP = Mm(0.7)
GROWN_TICK_TYPE = Pt(8)
LARGE_TICK_SIZE = Mm(10)
LARGE_TICK_GAP = Mm(1)
LARGE_TICK_TYPE = Pt(10)
TICK_GROUP_GAP = Mm(1.6)
TOTAL_BOX_WIDTH = Mm(10)
TOTAL_BOX_HEIGHT = Mm(5.5)
INLINE_TICK_GAP = Mm(0.2)  # at each side, within a sentence
INLINE_LARGE_TICK_SIZE = Mm(7)
INLINE_LARGE_TICK_GAP = Mm(0.3)
HEAVY_TICK_INSIDE = Mm(2.95)
CAPTION_HEIGHT = Mm(3.1)
TRACK_LABEL_GAP = Mm(2)

# Counters, trees, flowcharts and maps
COUNTER_INSET = Mm(1.2)
COUNTER_LEADING = Ratio(1.05)
NODE_PADDING = Em(0.3)
STEM_HEIGHT = Mm(2.5)
TWIG_DROP = Mm(1.3)
FLOW_LEADING = Ratio(1.15)
FLOW_PADDING = Mm(0.8)  # above the drawing
REGION_TRACKING = Em(0.09)

# Sheets and screens
UNDER_MASTHEAD = Em(1.1)
ENTRIES_UNDER_MASTHEAD = Em(0.3)
MASTHEAD_ICON_WIDTH = Mm(15)
LOGO_WIDTH = Mm(24)
LOGO_GAP = Mm(4)
COVER_LOGO_ROOM = Mm(46)
PAGE_NUMBER_ROOM = Mm(10)
SIDE_NAME_ROOM = Mm(22)  # at the end of a two-sided sheet's footer
PANEL_HEAD_HEIGHT = Mm(9)

# Cards
CARD_LABEL_TRACKING = Em(0)
CARD_KICKER_TRACKING = Em(0.06)
CARD_HEAD_PADDING = Em(0.4)
CARD_HEAD_RULE = Pt(1.4)
CARD_BADGE_INSET = Mm(1.3)
CARD_UNDER_RULE = Em(0.15)  # above ruled rows that follow the head or a row of figures
CARD_ENTRY_HEIGHT = Mm(7)
BAND_HEIGHT = Em(3.1)
BAND_ICON_ROOM = Em(3.9)
SPLIT_BAND_INSET = Em(0.6)
BACK_TRACKING = Em(0.06)
DESIGN_LEADING = Ratio(1.15)
DESIGN_TRACKING = Em(0.05)


def as_css() -> str:
    """Return the table as CSS, to go before all our other styles."""
    variables = "; ".join(
        f"--{name.lower().replace('_', '-')}: {value.css}"
        for name, value in globals().items()
        if isinstance(value, Measure)
    )
    rules = {
        ":root": f"{variables}; {_declarations(_SHEET)}",
        ".tight": _declarations(SHEET_SPACING["tight"], _SHEET),
        ".sheet.airy": _declarations(SHEET_SPACING["airy"], _SHEET),
        ".card": _declarations(_CARD, _SHEET),
        ".card.airy": _declarations(CARD_SPACING["airy"], _CARD),
        ".card.tight": _declarations(CARD_SPACING["tight"], _CARD),
    }
    return "\n".join(f"{selector} {{ {body} }}" for selector, body in rules.items())


def _declarations(spacing: Spacing, inherited: Spacing | None = None) -> str:
    """Leave out what is inherited, so that a theme's value on `:root` reaches everything."""
    return "; ".join(
        f"{'line-height' if name == 'leading' else '--' + name.replace('_', '-')}: {value.css}"
        for name in (field.name for field in fields(spacing))
        if (value := getattr(spacing, name)) != getattr(inherited, name, None)
    )
