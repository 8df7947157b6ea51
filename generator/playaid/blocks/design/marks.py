"""Gathers what a design's fields draw on the page into few paths, as each picture is slow."""

from dataclasses import dataclass

from playaid.blocks.design.boxes import Design, DesignBox


@dataclass
class FieldMarks:
    """Holds the SVG paths of the fields of one colour."""

    colour: str
    shapes: str = ""  # These are boxes, rings and clocks.
    rules: str = ""
    ticks: str = ""  # These are the values of a side that is no form.


def marks_of(design: Design) -> list[FieldMarks]:
    """Return the marks of each colour, in mm on the side as it was drawn."""
    found: dict[str, FieldMarks] = {}
    scale, right, down = design.placing
    for box in design.boxes:
        if box.shape or box.rules or box.field:
            marks = found.setdefault(box.colour, FieldMarks(box.colour))
            marks.shapes += box.shape
            marks.rules += box.rules
            _add_value(marks, box.scaled(1 / scale, -right / scale, -down / scale))
    return list(found.values())


def _add_value(marks: FieldMarks, box: DesignBox) -> None:
    """Draw a tick, or the writing lines of an empty field."""
    x, y, width, height = box.inside
    if box.field and box.field.ticked:
        marks.ticks += (
            f"M{x + width * 0.25:.2f} {y + height / 2:.2f}l{width * 0.18:.2f} {height * 0.22:.2f}"
            f"l{width * 0.34:.2f} {height * -0.48:.2f}"
        )
    if box.field and box.field.lines and not box.text:
        pitch = height / box.field.lines
        rules = (f"M{x:.2f} {y + pitch * (n + 1):.2f}h{width:.2f}" for n in range(box.field.lines))
        marks.rules += "".join(rules)
