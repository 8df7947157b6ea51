"""Works out the colours and classes that a block hands down to everything inside it."""

import re
from dataclasses import dataclass, replace
from functools import cache

from playaid.messages import shown
from playaid.shipped import shipped
from playaid.typography.colours import darkened, is_pale, parsed_colour, tint_of

_CLASS = re.compile(r"[^\W\d][\w-]*")


@dataclass(frozen=True)
class Panel:
    """Holds what is added to the `style` and the `class` of a block's outermost elements."""

    style: str = ""
    classes: str = ""

    def within(self, outer: "Panel") -> "Panel":
        """Return this panel inside another. Its own colour wins, and it has the classes of both."""
        classes = f"{outer.classes} {self.classes}".strip()
        return replace(self, style=self.style or outer.style, classes=classes)


def panel_style(typed: str) -> str:
    """Return the CSS variables for a colour. Raise a ValueError if it is not one.

    A pale colour fills a heading's bar as it is, but is darkened for words and rules.
    """
    if typed.strip().lower() == "accent":
        return "--accent: var(--pack-accent); --tint: var(--pack-tint); " + _banner("var(--accent)")
    colour = parsed_colour(typed)
    banner = _banner(colour, "ink" if is_pale(colour) else "paper")
    return f"--accent: {darkened(colour)}; --tint: {tint_of(colour)}; {banner}"


def _banner(fill: str, words: str = "paper") -> str:
    return f"--banner: {fill}; --on-banner: var(--{words})"


def panel_classes(typed: str) -> str:
    """Return the names in `typed` as CSS classes. Raise a ValueError if one cannot be a class."""
    for name in typed.split():
        if not _CLASS.fullmatch(name):
            raise ValueError(f"{shown(name)} cannot be a class; use letters, digits and hyphens")
        if name in _own_classes():
            raise ValueError(f"playaid's own styles use the class {shown(name)}; choose another")
    return " ".join(typed.split())


@cache
def _own_classes() -> set[str]:
    """Return the classes in our style sheets, any of which could move or hide a block."""
    css = "".join(path.read_text(encoding="utf-8") for path in shipped("templates").glob("*/*.css"))
    return set(re.findall(r"\.([a-z][\w-]*)(?=[^{}]*\{)", re.sub(r"(?s)/\*.*?\*/", "", css)))
