"""Our style sheets, and the measurements in them.

Layout estimates how much room things take before the layout engine sees them. It reads each
measurement from the CSS that draws it, so that the two cannot disagree.
"""

from functools import cache

from playaid.shipped import shipped


def style_names() -> list[str]:
    """Our CSS files, as paths from the templates' folder, in the order in which they apply."""
    kinds = sorted(f"blocks/{path.name}" for path in shipped("templates").glob("blocks/*.css"))
    before, after = (
        ("fonts", "base", "blocks"),
        ("sheet", "screen", "cover", "card", "emblem", "symbols"),
    )
    return [*(f"styles/{name}.css" for name in before), *kinds, *(f"styles/{n}.css" for n in after)]


@cache
def css_number(selector: str, name: str, nth: int = 0) -> float:
    """The number in a declaration, in the unit written there; of a shorthand, the nth from 0."""
    return _declarations()[selector, name][nth]


@cache
def _declarations() -> dict[tuple[str, str], list[float]]:
    """The numbers in every declaration, by selector and property."""
    import tinycss2

    found: dict[tuple[str, str], list[float]] = {}
    for name in style_names():
        source = (shipped("templates") / name).read_text(encoding="utf-8")
        for rule in tinycss2.parse_stylesheet(source, skip_comments=True, skip_whitespace=True):
            selectors = [each.strip() for each in tinycss2.serialize(rule.prelude).split(",")]
            for declared in tinycss2.parse_blocks_contents(rule.content, True, True):
                numbers = [t.value for t in declared.value if t.type in ("number", "dimension")]
                found |= {(selector, declared.name): numbers for selector in selectors}
    return found
