"""Reads a PDF's images, and rewrites its fonts in the forms that PDF 1.4 allows."""

import hashlib
import io
from string import ascii_uppercase
from typing import Any, Literal, NamedTuple

from fontTools.ttLib import TTFont
from pikepdf import Name
from PIL import Image, ImageChops

_MODES = {"/DeviceGray": "L", "/DeviceRGB": "RGB", "/DeviceCMYK": "CMYK"}
_PNG_ROWS = 10  # predictors from this one up store rows as a PNG does


class StoredImage(NamedTuple):
    """A grey, RGB or CMYK image of 8 bits without its mask, in a form that any thread may read."""

    mode: str
    size: tuple[int, int]
    data: bytes
    packing: Literal["jpeg", "png", "none"]
    inverted: bool

    @classmethod
    def of(cls, image: Any) -> "StoredImage":
        mode, size = _MODES[str(image.ColorSpace)], (int(image.Width), int(image.Height))
        inverted = list(image.get("/Decode", [0]))[0] == 1  # noqa: RUF015
        if image.get("/Filter") == Name.DCTDecode:
            return cls(mode, size, image.read_raw_bytes(), "jpeg", inverted)
        if image.get("/DecodeParms", {}).get("/Predictor", 1) >= _PNG_ROWS:
            return cls(mode, size, image.read_raw_bytes(), "png", inverted)
        return cls(mode, size, image.read_bytes(), "none", inverted)

    def pixels(self) -> Image.Image:
        """Decode the image."""
        pixels: Image.Image
        inverted = self.inverted
        if self.packing == "jpeg":
            pixels = Image.open(io.BytesIO(self.data))
            inverted ^= self.mode == "CMYK"  # Pillow inverts every CMYK JPEG as it reads it
        else:
            decoder = "zip" if self.packing == "png" else "raw"
            pixels = Image.frombytes(self.mode, self.size, self.data, decoder, self.mode)
        return ImageChops.invert(pixels) if inverted else pixels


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
