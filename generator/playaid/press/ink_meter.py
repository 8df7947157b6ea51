"""Measures the ink of images as a PDF stores them, which takes decoding each one."""

from playaid.digest import digest
from playaid.press.embedded import StoredImage
from playaid.press.ink_limit import is_over_limit, most_ink


class InkMeter:
    """Decodes the same bytes only once, though both their maker and the preflight ask.

    It knows an image by all that decides its pixels, so one that was saved wrongly is new to it.
    """

    def __init__(self) -> None:
        self._known: dict[StoredImage, int] = {}

    def ink_if_over(self, image: StoredImage) -> int:
        """Return a CMYK image's highest total ink in percent if that is over the limit, or 0."""
        key = image._replace(data=digest(image.data).encode())
        if key not in self._known:
            pixels = image.pixels()
            self._known[key] = most_ink(pixels) if is_over_limit(pixels) else 0
        return self._known[key]
