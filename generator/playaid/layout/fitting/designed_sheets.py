"""Lays out a sheet that is designed as boxes, and gives it the form fields that its boxes are."""

from dataclasses import replace
from math import dist

from playaid.blocks.block import of_kind
from playaid.blocks.design.box_values import BoxBounds
from playaid.blocks.design.boxes import Design, DesignBox
from playaid.layout.engine.layout_engine import LayoutEngine
from playaid.layout.fitting.box_fitting import BoxFitter, DesignedCard
from playaid.layout.job_content import DesignedSheetContent
from playaid.model.text.inline import plain
from playaid.model.units import BLEED
from playaid.pdf.form_field import FormField, holds
from playaid.typography.measures import PT

_SAME_SHAPE = 0.002  # Two ratios of width to height that differ by less are the same.
_NO_BLEED = f"A sheet's background has no bleed. For a press, add {BLEED:.1f} mm all round it."


def print_designed_sheet(engine: LayoutEngine, sheet: DesignedSheetContent) -> None:
    """Print each side on a page, scaled if it was drawn for another paper."""
    sides, fields = [], []
    for at, design in enumerate(of_kind(Design, sheet.face.blocks)):
        boxes = [_on_the_cut(box, design, engine, sheet.bleed) for box in design.boxes]
        design = replace(design, boxes=boxes).fitted_to(sheet.size)
        found = [_field(box, sheet.size[1]) if sheet.fillable else None for box in design.boxes]
        design.boxes = [*map(_under_field, design.boxes, found)]
        sides.append(DesignedCard(f"side-{at}", sheet.face.name_in_messages(), design))
        fields.append([field for field in found if field])
    pages = BoxFitter(engine, sheet.size, sheet.bleed).pages(sides)
    engine.write([pages[side.id] for side in sides])
    engine.result.fields = fields


def _on_the_cut(box: DesignBox, design: Design, engine: LayoutEngine, bleed: float) -> DesignBox:
    """Keep a background of just the page's shape from growing into the bleed, off its boxes."""
    page = BoxBounds(0, 0, *design.size)
    if not (box.picture and dist(box.outline, page.inset(-BLEED, -BLEED)) < BLEED / 10):
        return box
    if abs(engine.picture_shape(box.picture.path) - page.width / page.height) > _SAME_SHAPE:
        return box
    engine.result.remarks += [_NO_BLEED] if bleed else []
    return replace(box, outline=page)


def _field(box: DesignBox, page_height: float) -> FormField | None:
    """Return the box's form field, or None if it is none or its text must be printed instead."""
    if not (own := box.field):
        return None
    x, y, width, height = box.inside
    sides = x, page_height - y - height, x + width, page_height - y
    left, bottom, right, top = (round(mm / PT, 2) for mm in sides)
    field = FormField(own.kind, left, bottom, right, top, label=own.label, feed=own.feed)
    if own.kind in ("tick", "choice"):
        return field._replace(value="Yes" * own.ticked, option=own.option)
    if own.kind == "line":
        field = field._replace(kind={"center": "centre", "right": "right"}.get(box.align, "left"))
    value = plain(box.text)
    field = field._replace(size=box.size, value=value, rules=own.lines, unique=bool(value))
    return field if holds(field) else None


def _under_field(box: DesignBox, field: FormField | None) -> DesignBox:
    """Return the box without the value that its field shows."""
    return replace(box, text="", field=None, tag="Form") if field else box
