"""Each pixel gets the inks of its own colour, and white gets none."""

import random
from itertools import product

from PIL import Image, ImageChops

from playaid.press.colour_table import ColourTable


def test_a_table_of_opposites_inverts_every_colour_to_within_one_level():
    corners = [(1 - r, 1 - g, 1 - b, 0) for b, g, r in product((0, 1), repeat=3)]
    picture = Image.frombytes("RGB", (301, 203), random.Random(1).randbytes(301 * 203 * 3))
    inks = ColourTable(2, corners).in_inks(picture)
    *colours, black = inks.split()
    missed = ImageChops.difference(Image.merge("RGB", colours), ImageChops.invert(picture))
    assert max(missed.tobytes()) <= 1
    assert not black.getbbox()


def test_white_is_bare_paper():
    table = ColourTable(2, [(0.5, 0.5, 0.5, 0.5)] * 8)
    assert table.in_inks(Image.new("RGB", (1, 1), "white")).tobytes() == bytes(4)
