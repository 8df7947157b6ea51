"""Adjusts WeasyPrint for one layout where it has no setting, by patching it or its input."""

import contextlib
import itertools
import logging
import os
import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from playaid.layout.engine.lost_words import ExpectedText
from playaid.layout.engine.tagging import Mark, content_key, icons_as_words

# A style of only these characters means the same in a CSS rule.
_SIMPLE = re.compile(r"(?:[\w\s:;.%#-]|\(--[\w-]+\))+")
_CARD = re.compile(r"card-\d+(-foot)?")


class EndlessLayoutError(Exception):
    """The layout engine went on making pages without getting through their content."""


@contextlib.contextmanager
def at_most_pages(limit: int) -> Iterator[None]:
    """Raises EndlessLayoutError after `limit` pages, which it counts in WeasyPrint's log.

    WeasyPrint can start the same table cell afresh on page after page, for ever.
    """
    pages = itertools.count()

    def count(record: logging.LogRecord) -> bool:
        if " - Page " in str(record.msg) and next(pages) > limit:
            raise EndlessLayoutError
        return False

    logger = logging.getLogger("weasyprint.progress")
    logger.setLevel(logging.INFO)
    logger.addFilter(count)
    try:
        yield
    finally:
        logger.removeFilter(count)


@contextlib.contextmanager
def recording_text(weasyprint: Any, expected_text: ExpectedText | None) -> Iterator[None]:
    """Records the document's text just before layout, by patching a function of WeasyPrint's.

    It offers no other way to see its boxes between styling and layout, and so to tell words that a
    theme hides on purpose from those that are dropped.
    """
    if expected_text is None:
        yield
        return
    module = weasyprint.document
    lay_out = module.layout_document

    def record_and_lay_out(html: Any, root_box: Any, context: Any) -> Any:
        expected_text.record(root_box)
        return lay_out(html, root_box, context)

    with _replacing(module, "layout_document", record_and_lay_out):
        yield


@contextlib.contextmanager
def backgrounds_to_the_edge(weasyprint: Any) -> Iterator[None]:
    """Make a page's background span the whole paper and its bleed.

    CSS sizes a background to the area inside the margins and repeats it outside, which leaves
    seams. So the margins are moved out to the bleed while WeasyPrint places backgrounds.
    """
    place = weasyprint.layout.layout_backgrounds

    def place_without_margins(page: Any, get_image: Any) -> None:
        sides = {f"margin_{side}": -length for side, length in page.bleed.items()}
        kept = {name: getattr(page, name) for name in ("width", "height", *sides)}
        *_, width, height = page.bleed_area
        page.width += width - page.border_width()
        page.height += height - page.border_height()
        vars(page).update(sides)
        place(page, get_image)
        vars(page).update(kept)

    with _replacing(weasyprint.layout, "layout_backgrounds", place_without_margins):
        yield


@contextlib.contextmanager
def drawings_in_css_colours(weasyprint: Any) -> Iterator[None]:
    """Give each inline SVG that has `color="inherit"` the colour that the style sheets give it.

    WeasyPrint draws an SVG without them, so it could not follow a theme's or a block's accent.
    """
    tag, handlers = "{http://www.w3.org/2000/svg}svg", weasyprint.html.HTML_HANDLERS

    def draw_in_colour(element: Element, box: Any, *others: Any) -> Any:
        if element.get("color") == "inherit":
            channels = box.style["color"].to("srgb").coordinates
            element.set(
                "color", "#" + bytes(round(255 * min(1, max(0, n))) for n in channels).hex()
            )
        return handlers[tag](element, box, *others)

    with _replacing(weasyprint.html, "HTML_HANDLERS", handlers | {tag: draw_in_colour}):
        yield


@contextlib.contextmanager
def marking_content(weasyprint: Any, marks: dict[Hashable, Mark]) -> Iterator[None]:
    """Make WeasyPrint number text and pictures as `marks` says, and call the rest decoration.

    It then writes no tags of its own. Its fonts say that each icon is the words of its name.
    """
    draw, write_fonts = weasyprint.draw.draw_stacking_context, weasyprint.pdf.build_fonts_dictionary

    def write_fonts_with_words(pdf: Any, fonts: dict[str, Any], *options: Any) -> Any:
        with contextlib.ExitStack() as stack:
            for font in fonts.values():
                words = {glyph: icons_as_words(text) for glyph, text in font.to_unicode.items()}
                stack.enter_context(_replacing(font, "to_unicode", words))
            return write_fonts(pdf, fonts, *options)

    @contextlib.contextmanager
    def marked(stream: Any, box: Any, kind: str) -> Iterator[None]:
        if (tags := stream._tags) is None:
            yield
            return
        if mark := marks.get(content_key(box)):
            keys = weasyprint.pdf.pydyf.Dictionary({"MCID": mark.number})
            if mark.stands_for:
                keys["ActualText"] = weasyprint.pdf.pydyf.String(mark.stands_for)
            stream.begin_marked_content(kind, keys)
        else:
            stream.begin_marked_content("Artifact")
        stream._tags = None  # Marks may not lie within one another.
        yield
        stream._tags = tags
        stream.end_marked_content()

    def draw_marked(stream: Any, layer: Any) -> None:
        is_one_drawing = layer.box.style["opacity"] < 1
        with marked(stream, layer.box, "Span") if is_one_drawing else contextlib.nullcontext():
            draw(stream, layer)

    with (
        _replacing(weasyprint.pdf.stream.Stream, "marked", marked),
        _replacing(weasyprint.draw, "draw_stacking_context", draw_marked),
        _replacing(weasyprint.pdf, "build_fonts_dictionary", write_fonts_with_words),
        _replacing(weasyprint.pdf, "add_tags", lambda *_: None),
    ):
        yield


@contextlib.contextmanager
def _replacing(module: Any, name: str, function: object) -> Iterator[None]:
    original = getattr(module, name)
    setattr(module, name, function)
    try:
        yield
    finally:
        setattr(module, name, original)


@contextlib.contextmanager
def fixed_clock() -> Iterator[None]:
    """Fixes the date that fontTools writes into font subsets, so that builds are repeatable."""
    before = os.environ.get("SOURCE_DATE_EPOCH")
    os.environ["SOURCE_DATE_EPOCH"] = "0"
    try:
        yield
    finally:
        if before is None:
            del os.environ["SOURCE_DATE_EPOCH"]
        else:
            os.environ["SOURCE_DATE_EPOCH"] = before


def take_card_ids(root: Element) -> dict[Element, str]:
    """Remove the ids of cards and their feet, and return them by element.

    WeasyPrint works out a style once for all elements that match the same rules, but afresh for one
    with an `id` or a `style`, and for everything inside it.
    """
    found = [each for each in root.iterfind(".//*[@id]") if _CARD.fullmatch(each.attrib["id"])]
    return {each: each.attrib.pop("id") for each in found if each.tag in ("section", "div")}


def unwrap_panels(root: Element) -> None:
    """Replace each `data-panel` with its children, which take its class and style.

    A wrapper would part a block from its neighbours, by which the style sheets space it.
    """
    for parent in root.findall(".//*[@data-panel]/..")[::-1]:
        children: list[Element] = []
        for child in parent:
            if "data-panel" not in child.attrib:
                children.append(child)
                continue
            for inner in child:
                for name, joint in ("class", " "), ("style", "; "):
                    inner.set(name, joint.join(filter(None, (child.get(name), inner.get(name)))))
                children.append(inner)
        parent[:] = children


def share_styles(root: Element) -> None:
    """Turn each repeated `style` attribute into a class, which WeasyPrint works out only once.

    The class's rule outranks our style sheets, as the attribute did.
    """
    users: dict[str, list[Element]] = defaultdict(list)
    for element in root.iterfind(".//*[@style]"):
        # Elements of an SVG are skipped, as it has styles of its own.
        if not element.tag.startswith("{"):
            users[element.attrib["style"]].append(element)
    shared = [style for style, found in users.items() if found[1:] and _SIMPLE.fullmatch(style)]
    for at, style in enumerate(shared):
        for element in users[style]:
            del element.attrib["style"]
            element.set("class", f"{element.get('class', '')} style-{at}")
    rules = (f".style-{at} {{ {style} }}" for at, style in enumerate(shared))
    SubElement(root[0], "style").text = "\n".join(rules)
