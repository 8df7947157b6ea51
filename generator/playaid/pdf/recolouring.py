"""Finds each colour that a PDF's pages set, for turning them grey or CMYK."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import pikepdf
from pikepdf import ContentStreamInstruction, Operator

# The operators that choose a colour space and a colour at once. In capitals they are for strokes.
DEVICE_SPACES = {"rg": "/DeviceRGB", "g": "/DeviceGray", "k": "/DeviceCMYK"}
_COLOUR_OPERATORS = {*DEVICE_SPACES, "cs", "sc", "scn"}


class ColourChange(NamedTuple):
    """What an instruction does to the colour of fills or of strokes."""

    stroke: bool
    space: str  # the colour space's name
    values: list[Any]  # its channels or its pattern's name; none if it only chooses the space


def instructions(content: Any) -> Iterator[tuple[Any, ColourChange | None]]:
    """Yield each instruction of a page, form or pattern, with any change of colour it makes."""
    spaces, saved = {False: "/DeviceGray", True: "/DeviceGray"}, []
    for step in pikepdf.parse_content_stream(content):
        operator, change = str(step.operator), None
        if operator == "q":
            saved.append(dict(spaces))
        elif operator == "Q":
            spaces = saved.pop()
        elif (setting := operator.lower()) in _COLOUR_OPERATORS:
            stroke, values = operator.isupper(), list(step.operands)
            if setting == "cs":
                spaces[stroke] = str(values.pop())
            elif setting in DEVICE_SPACES:
                spaces[stroke] = DEVICE_SPACES[setting]
            change = ColourChange(stroke, spaces[stroke], values)
        yield step, change


def instruction(operands: list[Any], operator: str) -> ContentStreamInstruction:
    return ContentStreamInstruction(operands, Operator(operator))


def recolour_gradient(function: Any, convert: Callable[[list[float]], list[float]]) -> None:
    """Converts the colour at each stop of a gradient's function, in place."""
    for part in function.get("/Functions", ()):
        recolour_gradient(part, convert)
    for end in ("/C0", "/C1"):
        if end in function:
            function[end] = convert([float(each) for each in function[end]])
