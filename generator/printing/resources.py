"""The only files that a page may read.

Pages name them by addresses on a site that does not exist, so no path of this machine reaches a
PDF, and a pack prints the same bytes from any folder.
"""

from pathlib import Path
from urllib.parse import unquote, urlsplit

from generator.printing.metrics import FONTS
from generator.reading.files import shipped

SITE = "https://playaid.invalid/"
STYLES = ("fonts", "base", "blocks", "sheet", "card")


def inside(path: Path, folders: list[Path]) -> Path | None:
    """The real file, if it lies in one of the folders once links are followed."""
    try:
        real = path.resolve()
        allowed = any(real.is_relative_to(folder.resolve()) for folder in folders)
        return real if allowed and real.is_file() else None
    except (OSError, ValueError, RuntimeError):
        return None


def locate(url: str, theme: Path | None, images: dict[str, Path]) -> Path | None:
    if not url.startswith(SITE):
        return None
    top, _, name = unquote(urlsplit(url).path).lstrip("/").partition("/")
    if top == "images":
        return images.get(name)
    folder = {"templates": shipped("templates"), "fonts": FONTS, "theme": theme}.get(top)
    return inside(folder / name, [folder]) if folder else None


def template_source(name: str) -> str | None:
    path = inside(shipped("templates") / name, [shipped("templates")])
    return path.read_text(encoding="utf-8") if path else None


def colours(accent: str) -> str:
    """The game's colour and a pale tint of it, mixed here as a press allows no transparency."""
    channels = bytes.fromhex(accent.removeprefix("#"))
    tint = bytes(round(255 - (255 - channel) * 0.11) for channel in channels)
    return f":root {{ --accent: #{channels.hex()}; --tint: #{tint.hex()} }}"
