"""Reads real PDFs back. Lengths are in mm from a page's top left corner."""

import io
from typing import NamedTuple

import pdfplumber
import pikepdf
import pypdfium2

from playaid.export.home.printing import print_pack
from tests.tools import page_texts

MM = 72 / 25.4


class Placed(NamedTuple):
    """A form XObject on a page. `up` is the way that its top points: (0, -1) is up the page."""

    x: float
    y: float
    width: float
    height: float
    up: tuple[int, int]


def printed(document, **options):
    result = print_pack(document, **options)
    assert not [line for line in result.advice if "layout engine" in line]
    return result


def pages(pdf):
    return pdfplumber.open(io.BytesIO(pdf)).pages


def texts(pdf):
    """Each page's text in the order drawn, with single spaces."""
    return page_texts(pdf)


def word(page, text):
    return next(each for each in page.extract_words(extra_attrs=["size"]) if each["text"] == text)


def placed(pdf, number, prefix):
    """The forms whose names start with the prefix, with their centres."""
    found = []
    with pikepdf.open(io.BytesIO(pdf)) as document:
        page = document.pages[number - 1]
        for operands, operator in pikepdf.parse_content_stream(page):
            if str(operator) == "cm":
                a, b, c, d, e, f = map(float, operands)
            elif str(operator) == "Do" and str(operands[0]).startswith(prefix):
                left, _, width, height = map(float, page.Resources.XObject[operands[0]].BBox)
                width, height = width + left, height + left  # a bleed starts below zero
                x, y = (a * width + c * height) / 2 + e, (b * width + d * height) / 2 + f
                top = float(page.mediabox[3]) - y
                size = width * abs(a + b) / MM, height * abs(c + d) / MM
                found.append(Placed(x / MM, top / MM, *size, (round(c), -round(d))))
    return found


def rules_across(page, at_least=100):
    """How far down the page each long horizontal rule lies."""
    wide = [each for each in page.rects if each["width"] > at_least * MM]
    levels = sorted(each["bottom"] / MM for each in wide)
    return [low for low, lower in zip(levels, [*levels[1:], 999], strict=True) if lower - low > 1]


def bookmarks(pdf):
    document = pypdfium2.PdfDocument(pdf)
    return [(mark.get_title(), mark.get_dest().get_index() + 1) for mark in document.get_toc()]


def everything_in(pdf):
    """The whole file with nothing compressed."""
    output = io.BytesIO()
    with pikepdf.open(io.BytesIO(pdf)) as document:
        document.save(
            output,
            compress_streams=False,
            stream_decode_level=pikepdf.StreamDecodeLevel.generalized,
            object_stream_mode=pikepdf.ObjectStreamMode.disable,
        )
    return output.getvalue()
