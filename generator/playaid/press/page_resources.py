"""Examines what the pages of one PDF draw with: their images, fonts and transparency."""

import re
from collections.abc import Iterator
from typing import Any

import pikepdf
from pikepdf import Matrix, Name

from playaid.pdf.shared_resources import Fingerprints
from playaid.press.rasterising import Resources

_USE = re.compile(rb"(/[^\s/]+)\s+(Do|gs|scn|SCN)\b")
_KINDS = {b"Do": "/XObject", b"gs": "/ExtGState", b"scn": "/Pattern", b"SCN": "/Pattern"}


def resources_used(owner: Any) -> Iterator[tuple[str, Any]]:
    """Yield the name and object of each image, form, pattern and graphics state in use.

    `owner` is a page, a form or a pattern. Its list of resources may serve other pages too.
    """
    content = owner.get("/Contents", owner)
    streams = content if isinstance(content, pikepdf.Array) else [content]
    steps = b"\n".join(stream.read_bytes() for stream in streams)
    for name, operator in dict.fromkeys(_USE.findall(steps)):
        thing = owner.Resources[_KINDS[operator]][name.decode()]
        yield name.decode(), thing
        if "/Resources" in thing:
            yield from resources_used(thing)


class PageResources:
    """Answers questions about the resources of `pdf`, and adds new ones to it."""

    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self.pdf, self._fingerprints = pdf, Fingerprints()
        self._holes: dict[str, bool] = {}
        self._fonts: dict[str, list[tuple[int, int]]] = {}
        self._widths: dict[tuple[int, int], dict[int, float]] = {}

    def has_transparency(self, owner: Any) -> bool:
        """Whether a page, a form or a pattern paints anything that is partly clear."""
        return any(
            self.has_holes(name, thing)
            if thing.get("/Subtype") == Name.Image
            else "/SMask" in thing
            or "/BM" in thing
            or any(0 < thing.get(opacity, 1) < 1 for opacity in ("/ca", "/CA"))
            for name, thing in resources_used(owner)
        )

    def has_holes(self, name: str, image: Any) -> bool:
        """Whether an image has a mask that hides any of it."""
        if name not in self._holes:
            mask = image.get("/SMask")
            self._holes[name] = mask is not None and bool(mask.read_bytes().strip(b"\xff"))
        return self._holes[name]

    def named(self, kind: str, thing: Any) -> tuple[bytes, Resources]:
        """Name a resource by its content, and return that name and its entry under it."""
        name = f"/r{self._fingerprints.of(thing)[:24]}"
        return name.encode(), {(kind, name): self.indirect(thing)}

    def font_name(self, name: Name, font: Any) -> Name:
        """Return the font's name, with a number added if another subset has it already."""
        namesakes = self._fonts.setdefault(str(name), [])
        if font.objgen not in namesakes:
            namesakes.append(font.objgen)
        nth = namesakes.index(font.objgen)
        return Name(f"{name}-{nth}") if nth else name

    def indirect(self, thing: Any) -> Any:
        """Return the object as an indirect one, which can be copied to another PDF."""
        return thing if thing.is_indirect else self.pdf.make_indirect(thing.copy())

    def moved(self, pattern: Any, matrix: Matrix) -> Any:
        """Copy a form's pattern for use on the page itself. `matrix` places the form."""
        keys = set(pattern.keys()) - {"/Filter", "/Length"}
        copy = self.pdf.make_stream(pattern.read_bytes(), {key: pattern[key] for key in keys})
        copy.Matrix = (Matrix(*map(float, pattern.Matrix)) @ matrix).as_array()
        # PDFium rounds up to whole pixels the step of tiles that fit exactly, so that they drift.
        copy.BBox = pikepdf.Array([float(pattern.BBox[0]) - 0.001, *list(pattern.BBox)[1:]])
        return copy

    def text_width(self, font: Any, shown: Any) -> float:
        """Return the width in ems of what a text instruction shows, with its gaps."""
        if font.objgen not in self._widths:
            runs = list(font.get("/DescendantFonts", [font])[0].get("/W", ()))
            self._widths[font.objgen] = {
                glyph: float(width)
                for first, widths in zip(runs[0::2], runs[1::2], strict=True)
                for glyph, width in enumerate(widths, int(first))
            }
        widths, total = self._widths[font.objgen], 0.0
        for part in shown if isinstance(shown, pikepdf.Array) else [shown]:
            if isinstance(part, pikepdf.String):
                codes = bytes(part)
                glyphs = (int.from_bytes(codes[at : at + 2]) for at in range(0, len(codes), 2))
                total += sum(widths.get(glyph, 1000) for glyph in glyphs)
            else:
                total -= float(part)
        return total / 1000
