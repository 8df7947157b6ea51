"""Reads the lines to cut and fold, and the words between them, from a PDF's page.

Lengths are in mm from the top left corner.
"""

from dataclasses import dataclass

import pdfplumber

MM = 25.4 / 72


@dataclass
class Stroke:
    points: list  # the ends of its straight and curved pieces
    dashed: bool

    @property
    def box(self):
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def size(self):
        left, top, right, bottom = self.box
        return right - left, bottom - top

    @property
    def centre(self):
        left, top, right, bottom = self.box
        return (left + right) / 2, (top + bottom) / 2


@dataclass
class Page:
    size: tuple
    cuts: list
    folds: list
    letters: list

    def middle_of(self, letter):
        """The centre of each place where the letter is printed."""
        return [
            ((c["x0"] + c["x1"]) / 2 * MM, (c["top"] + c["bottom"]) / 2 * MM)
            for c in self.letters
            if c["text"] == letter
        ]

    def text_in(self, left, top, right, bottom):
        return "".join(
            c["text"]
            for c in self.letters
            if left <= c["x0"] * MM <= c["x1"] * MM <= right
            and top <= (c["top"] + c["bottom"]) / 2 * MM <= bottom
        )


def read_pages(pdf):
    with pdfplumber.open(pdf) as document:
        return [_page(page) for page in document.pages]


def _page(page):
    drawn = [*page.curves, *page.rects, *page.lines]
    strokes = [
        Stroke([(x * MM, y * MM) for x, y in each["pts"]], bool(each["dash"] and each["dash"][0]))
        for each in drawn
        if each["stroke"] and each["stroking_color"] not in (1, (1,), (0, 0, 0, 0))
    ]
    return Page(
        (page.width * MM, page.height * MM),
        [stroke for stroke in strokes if not stroke.dashed],
        [stroke for stroke in strokes if stroke.dashed],
        page.chars,
    )
