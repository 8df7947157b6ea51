"""Turns a `style` attribute that occurs several times into a class.

WeasyPrint works a style out once for all the elements that match the same rules, but afresh for one
with a `style` or an `id`, and for everything within that.
"""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element, SubElement

_SIMPLE = re.compile(r"[\w\s:;.%#-]+")  # so it means the same in a rule


def share_styles(root: Element) -> None:
    """Changes the document. Its own rules outrank our style sheets, just as the attributes did."""
    users: dict[str, list[Element]] = defaultdict(list)
    for element in root.iterfind(".//*[@style]"):
        if not element.tag.startswith("{"):  # an SVG has styles of its own
            users[element.attrib["style"]].append(element)
    shared = [style for style, found in users.items() if found[1:] and _SIMPLE.fullmatch(style)]
    for at, style in enumerate(shared):
        for element in users[style]:
            del element.attrib["style"]
            element.set("class", f"{element.get('class', '')} style-{at}")
    rules = (f".style-{at} {{ {style} }}" for at, style in enumerate(shared))
    SubElement(root[0], "style").text = "\n".join(rules)
