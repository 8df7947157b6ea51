"""Screen colours as press inks, by formula: black ink does all the darkening."""

from collections.abc import Sequence

_MOST_INK = 2.4
_NEARLY_GREY = 0.07  # between the strongest and weakest of red, green and blue
_PALE = 0.7  # a lighter colour keeps even a faint hue: it is a tint, not text
_NEARLY_BLACK = 0.16  # a screen's soft black prints as solid black, not as a screen of dots
_XYZ_D50_TO_SRGB = (
    (3.1339, -1.6169, -0.4906),
    (-0.9788, 1.9161, 0.0335),
    (0.0719, -0.2290, 1.4052),
)


def from_rgb(rgb: Sequence[float]) -> list[float]:
    channels = [min(1.0, max(0.0, each)) for each in rgb]
    light = max(channels)
    if light < _PALE and light - min(channels) <= _NEARLY_GREY:
        grey = sum(channels) / 3
        return [0, 0, 0, 1 if grey < _NEARLY_BLACK else round(1 - grey, 3)]
    black = round(1 - light, 3)
    colours = [1 - each / light for each in channels]
    # Rounding must not carry the total over the limit.
    scale = min(1, (_MOST_INK - 0.002 - black) / (sum(colours) or 1))
    return [*(round(each * scale, 3) for each in colours), black]


def from_lab(lab: Sequence[float]) -> list[float]:
    """CSS's lab(), lch(), oklab() and oklch() all reach a page as Lab under D50."""
    middle = (lab[0] + 16) / 116
    roots = middle + lab[1] / 500, middle, middle - lab[2] / 200
    xyz = [
        white * (root**3 if root > 6 / 29 else (root - 4 / 29) * 108 / 841)
        for root, white in zip(roots, (0.9642, 1, 0.8252), strict=True)
    ]
    linear = [sum(a * b for a, b in zip(row, xyz, strict=True)) for row in _XYZ_D50_TO_SRGB]
    rgb = [12.92 * c if c <= 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in linear]
    return from_rgb([round(each, 2) for each in rgb])
