"""Takes off elements the attributes that keep them from sharing their styles.

WeasyPrint works a style out once for all the elements that match the same rules, but afresh for one
with a `style` or an `id`, and for everything within that.
"""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element, SubElement

_SIMPLE = re.compile(r"[\w\s:;.%#-]+")  # so it means the same in a rule
_CARD = re.compile(r"card-\d+(-foot)?")


def take_card_ids(root: Element) -> dict[Element, str]:
    """Removes the ids of cards and their feet, and returns them."""
    found = [each for each in root.iterfind(".//*[@id]") if _CARD.fullmatch(each.attrib["id"])]
    return {each: each.attrib.pop("id") for each in found if each.tag in ("section", "div")}


def share_styles(root: Element) -> None:
    """Turns each repeated `style` into a class, whose rule outranks our style sheets as it did."""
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
