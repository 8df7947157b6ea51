"""Reads a panel's colour, and derives the shades that go with a colour. All are #rrggbb."""

import colorsys
import re
from collections.abc import Sequence

from playaid.messages import shown

# White words on a colour with more luminance than this have a contrast under 4 to 1.
_PALE = 0.2125
_DARK_GREY = 0.4  # Bright red prints darker than this, though it is pale.
_HEX = re.compile(r"#[0-9a-f]{3}|#?[0-9a-f]{6}")


def parsed_colour(typed: str) -> str:
    """Return the colour of a CSS name or of hex digits. Raise a ValueError for anything else."""
    from PIL.ImageColor import colormap, getrgb

    name = "".join(typed.lower().split())
    if name not in colormap and not _HEX.fullmatch(name):
        raise ValueError(f'{shown(typed)} is not a colour; write it like "#14505c", navy or accent')
    return "#" + bytes(getrgb(name if name in colormap else "#" + name.lstrip("#"))).hex()


def tint_of(colour: str) -> str:
    """Return a pale tint of a colour. It is mixed here so that it needs no transparency."""
    hue, _, saturation = colorsys.rgb_to_hls(*_channels(colour))
    return _as_hex(*colorsys.hls_to_rgb(hue, 0.925, saturation * 0.85))


def is_pale(colour: str) -> bool:
    """Return whether the colour is too light for words on white paper, by WCAG's luminance."""
    red, green, blue = (((each + 0.055) / 1.055) ** 2.4 for each in _channels(colour))
    return bool(0.2126 * red + 0.7152 * green + 0.0722 * blue > _PALE)


def needs_white(colour: str) -> bool:
    """Return whether words on it should be white, in colour or on a printer that has only black."""
    return not is_pale(colour) or colorsys.rgb_to_yiq(*_channels(colour))[0] < _DARK_GREY


def darkened(colour: str) -> str:
    """Return the colour, or a darker one of its hue if it is pale."""
    while is_pale(colour):
        colour = _as_hex(*(each * 0.95 for each in _channels(colour)))
    return colour


def lightness(channels: Sequence[float]) -> float:
    """Return the lightness of a grey, RGB or CMYK colour, from 0 to 1."""
    if len(channels) < 3:
        return channels[0]
    if len(channels) == 4:
        channels = [(1 - ink) * (1 - channels[3]) for ink in channels[:3]]
    return round(0.299 * channels[0] + 0.587 * channels[1] + 0.114 * channels[2], 4)


def _channels(colour: str) -> list[float]:
    return [channel / 255 for channel in bytes.fromhex(colour.removeprefix("#"))]


def _as_hex(*channels: float) -> str:
    return "#" + bytes(round(255 * each) for each in channels).hex()


def with_accent(accent: str, themed: dict[str, str]) -> dict[str, str]:
    """Return a theme's colours, with a game's accent and the accent's tint if it sets none."""
    accent = themed.get("accent", accent)
    return {"accent": accent, "tint": tint_of(accent)} | themed
