"""Rewrites images and fonts in the forms that PDF 1.4 allows, without changing how they look."""

import hashlib
import io
from string import ascii_uppercase
from typing import Any

from fontTools.ttLib import TTFont
from pikepdf import Name


def plain_image(image: Any, grey: bool) -> Any:
    """Drops the image's smoothing and any mask that hides nothing. With `grey`, makes it grey."""
    if "/Interpolate" in image:
        del image.Interpolate
    if "/SMask" in image and not image.SMask.read_bytes().strip(b"\xff"):
        del image.SMask
    if grey and image.ColorSpace == Name.DeviceRGB:
        image.write(image.read_bytes()[::3])
        image.ColorSpace = Name.DeviceGray
    return image


def plain_font(font: Any) -> None:
    """Drops what PDF 1.4 lacks from a font, and names its subset after its content."""
    for part in font.get("/DescendantFonts", ()):
        descriptor = part.FontDescriptor
        if "/FontFamily" in descriptor:
            del descriptor.FontFamily
        if "/FontFile3" in descriptor:
            _unwrap(descriptor.FontFile3)
            if "/CIDToGIDMap" in part:
                del part.CIDToGIDMap
        # Each run of cards has its own subset. A press may take two of one name for the same,
        # and lose the letters that the first lacks.
        program = descriptor.get("/FontFile2", descriptor.get("/FontFile3"))
        digest = hashlib.sha256(program.read_bytes()).digest()
        tag = "".join(ascii_uppercase[byte % 26] for byte in digest[:6])
        name = Name(f"/{tag}+{str(font.BaseFont)[1:].rpartition('+')[2]}")
        font.BaseFont = part.BaseFont = descriptor.FontName = name


def _unwrap(program: Any) -> None:
    """Replaces an OpenType file, which PDF 1.4 cannot embed, with the outlines inside it."""
    if program.Subtype == Name.OpenType:
        tables = TTFont(io.BytesIO(program.read_bytes())).reader
        if "CFF " in tables:
            program.write(tables["CFF "])
            program.Subtype = Name.CIDFontType0C
