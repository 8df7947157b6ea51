"""The meter's memory never stands in for an image that differs."""

from PIL import Image

from playaid.press.embedded import StoredImage
from playaid.press.ink_meter import InkMeter


def stored(picture):
    return StoredImage("CMYK", picture.size, picture.tobytes(), "none", inverted=False)


def test_one_heavy_pixel_is_found_in_a_picture_that_had_passed():
    meter, picture = InkMeter(), Image.new("CMYK", (9, 131), (153,) * 4)  # exactly 240%
    assert meter.ink_if_over(stored(picture)) == 0
    picture.putpixel((8, 130), (255, 255, 153, 0))
    assert meter.ink_if_over(stored(picture)) == 260


def test_the_same_bytes_are_measured_again_if_they_are_stored_inverted():
    meter, light = InkMeter(), stored(Image.new("CMYK", (9, 9), (51,) * 4))
    assert meter.ink_if_over(light) == 0
    assert meter.ink_if_over(light._replace(inverted=True)) == 320
