"""Lays HTML out as pages, and writes them as a PDF."""

import contextlib
import copy
import logging
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial
from math import dist
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import quote
from xml.etree.ElementTree import Element

from playaid.errors import Problem
from playaid.layout import temp_folder
from playaid.layout.engine.field_finder import FieldFinder, item_rows
from playaid.layout.engine.geometry import Area, Areas, element_areas
from playaid.layout.engine.hooks import (
    at_most_pages,
    backgrounds_to_the_edge,
    drawings_in_css_colours,
    fixed_clock,
    marking_content,
    recording_text,
    share_styles,
    take_card_ids,
    unwrap_panels,
)
from playaid.layout.engine.ink_saving import save_ink
from playaid.layout.engine.loading import load_weasyprint
from playaid.layout.engine.lost_words import ExpectedText, LostText, may_widen
from playaid.layout.engine.overlaid_cards import overlaid_cards
from playaid.layout.engine.quotes import set_quotes
from playaid.layout.engine.tagging import Tagger
from playaid.layout.engine.text_direction import has_right_to_left, pango_levels, set_directions
from playaid.layout.job import Job, Rendered, Styling
from playaid.layout.page_data import PageData
from playaid.layout.pictures.large_pictures import ImageCache, LargePicture
from playaid.layout.themes import resources
from playaid.layout.themes.html_templates import Templates
from playaid.layout.themes.ink import has_icons, icon_glyphs
from playaid.layout.themes.url_fetcher import REFUSED, FileAccess
from playaid.pdf.form_field import FormField
from playaid.shipped import shipped
from playaid.typography import metrics
from playaid.typography.fonts import can_be_typed
from playaid.typography.measures import PX

if TYPE_CHECKING:
    from playaid.layout.themes.loaded_theme import LoadedTheme

_FEWEST_CHARACTERS_A_PAGE = 60  # A page takes at least this much HTML, which bounds the page count.
_NO_GLYPH = re.compile(r"\.notdef glyph .*\(U\+([0-9A-F]+)\)", re.DOTALL)
_ESCAPED_QUOTE = re.compile("&#3[49];")
_ICON_FAMILY = "PlayaidIcons"  # This must match styles/icons.css.
_NO_LINKS = "The theme's links print as plain words, and its attachments are left out."
_NO_ALT = "A picture with no `alt` is described only by the heading above it."
_RESIZED = "the theme changes the size of the page; remove `size` from its `@page` rule"
_SLOW_FONTS = "Install the harfbuzz-subset library to build faster."


class Page(NamedTuple):
    """Holds one laid-out page. `laid_out` is WeasyPrint's own object for it."""

    areas: Areas  # This has the elements that have an id.
    laid_out: Any
    field_finder: FieldFinder | None  # This is set if the page is to be filled in on screen.
    expected_text: ExpectedText | None  # This is set if the page's document could have lost words.
    has_items: bool = False  # Some rows of the page's document show an item of an aid.


def areas_on(pages: Iterable[Page]) -> Areas:
    """Return the areas of all the pages. Where an id is on several, the last page's area wins."""
    return {name: area for page in pages for name, area in page.areas.items()}


def lost_text(pages: list[Page], card: str | None = None) -> LostText | None:
    """Return the first words that the pages should show and do not, or None.

    With `card`, look only for the words of the card with that id.
    """
    expected_text = pages[0].expected_text
    return expected_text.loss([page.laid_out for page in pages], card) if expected_text else None


class _LogHandler(logging.Handler):
    """Turns what WeasyPrint logs into the job's problems and remarks."""

    def __init__(self, file_access: FileAccess, place: Callable[[str], Problem] | None) -> None:
        super().__init__(logging.WARNING)
        self.file_access, self.result, self.place = file_access, file_access.result, place

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if glyph := _NO_GLYPH.match(message):
            self.result.missing.append(chr(int(glyph[1], 16)))
        elif "harfbuzz-subset" in message.lower():
            self.result.remarks.append(_SLOW_FONTS)
        elif REFUSED in message:
            pass  # FileAccess has reported it.
        elif image := re.match(r"Failed to (?:load|render) .*?(https://[^'\"\s]*)", message):
            self.file_access.unreadable(image[1])
        elif self.place:
            self.result.placed.append(self.place(message))
        else:
            self.result.remarks.append(f"The layout engine warns: {message}")


class LayoutEngine:
    """Lays out one job at a time, with fonts, styles and templates that are parsed once."""

    def __init__(self, theme: Path | None) -> None:
        weasyprint = load_weasyprint()
        self.loaded_theme = loaded_theme = _load_theme(theme) if theme else None
        self.theme = loaded_theme.for_templates() if loaded_theme else None
        self._widths = loaded_theme.widths() if loaded_theme else metrics.OUR_WIDTHS
        self._families = {"Fira Sans Condensed", *(loaded_theme.families if loaded_theme else ())}
        self.templates = Templates(
            partial(resources.template_source, theme=theme),
            self.theme,
            loaded_theme.template_length if loaded_theme else 0,
        )
        self._fonts = weasyprint.text.fonts.FontConfiguration()
        self._fonts._folder = temp_folder.new_folder()
        self._start = self.result = Rendered()
        self._file_access = FileAccess(weasyprint, loaded_theme, self.result)
        self._styles = self._parse_styles()
        self._parse_once = cache(partial(self._parse, url="templates/styles/"))

    def _parse(self, css: str, url: str, load_fonts: bool = True) -> Any:
        return load_weasyprint().CSS(
            string=css,
            base_url=resources.SITE + url,
            url_fetcher=self._file_access.fetcher,
            font_config=self._fonts if load_fonts else None,
        )

    def _styles_for(self, html: str) -> list[Any]:
        """Return the style sheets for this HTML.

        Those for icons and right-to-left text are added only when needed, as they slow layout down.
        """
        ours, *theirs = self._styles
        icons = [self._extra_styles("styles/icons")] if has_icons(html) else []
        mirrored = [self._extra_styles("styles/right-to-left")] if has_right_to_left(html) else []
        outlined = [self._extra_styles("themes/greyscale/theme")] if self._saves_ink else []
        return [*icons, ours, self._colours, *mirrored, *theirs, *outlined]

    def _extra_styles(self, name: str) -> Any:
        return self._parse_once((shipped("templates") / f"{name}.css").read_text(encoding="utf-8"))

    def _parse_styles(self) -> list[Any]:
        """Parse our style sheets and then the theme's, and report any mistake at its line."""
        loaded_theme = self.loaded_theme
        if loaded_theme is None:
            with self._capturing_logs():
                return [self._parse(resources.style_sheet(), "templates/styles/")]
        # Each file is first parsed alone, without its imports, so that a mistake is traced to it.
        self._file_access.imports = False
        for name, css in loaded_theme.css.items():
            with self._capturing_logs(partial(loaded_theme.css_problem, name)):
                self._parse(css, f"theme/{quote(name)}", load_fonts=False)
            self.result.placed += loaded_theme.unclosed(name)
        self._file_access.imports = True
        later = "".join(loaded_theme.css.values())
        ours = resources.style_sheet(loaded_theme.theme.folder, loaded_theme.style(), later)
        with self._capturing_logs():
            own = [(css, f"theme/{quote(name)}") for name, css in loaded_theme.css.items()]
            on_top = [each for each in own if each[1].count("/") == 1]
            return [self._parse(*each) for each in [(ours, "templates/styles/"), *on_top]]

    @contextlib.contextmanager
    def working_on(self, job: Job) -> Iterator[Rendered]:
        """Starts a job, and yields the result that `write` and any warnings go into."""
        metrics.measure_with(self._widths)
        self._image_cache = ImageCache(self._file_access.large_picture)
        self._file_access.result = self.result = copy.deepcopy(self._start)
        self._file_access.images, self.templates.icons = job.images, job.icons
        self._use(job.styling)
        self._icon_glyphs: set[str] = set()
        with self._capturing_logs():
            yield self.result
        self._document = None
        for found in (self.result.missing, self.result.problems, self.result.remarks):
            found[:] = dict.fromkeys(found)

    def _use(self, styling: Styling) -> None:
        """Take up the language, colours and switches of a job's pack."""
        self.language = self.templates.language = styling.language
        self._digital = self.templates.digital = styling.digital
        self._quotes, loaded_theme = styling.quotes, self.loaded_theme
        grey_theme = loaded_theme and loaded_theme.theme.greyscale and loaded_theme
        self._in_grey = bool(styling.greyscale or grey_theme)
        self._saves_ink = bool(styling.greyscale or (grey_theme and grey_theme.is_shipped))
        themed = loaded_theme.theme.colours if loaded_theme else {}
        self._colours = self._parse_once(resources.accent_css(styling.accent, themed))

    def lay_out(self, template: str, data: PageData, entry_size: float = 0) -> list[Page]:
        """Fills in a template and breaks it into pages.

        With `entry_size`, the size of type in a form's entries, the pages also find their form
        fields.
        """
        source = self.templates.html(template, data)
        html = load_weasyprint().HTML(
            string=source,
            base_url=f"{resources.SITE}templates/",
            url_fetcher=self._file_access.fetcher,
        )
        if " data-panel " in source:
            unwrap_panels(html.etree_element)
        if self._quotes and _ESCAPED_QUOTE.search(source):
            set_quotes(html.etree_element, self.language)
        if has_right_to_left(source):
            levels = partial(pango_levels, load_weasyprint().text.ffi, self._fonts.font_map)
            set_directions(html.etree_element, levels)
        field_finder = FieldFinder(html.etree_element, entry_size) if entry_size else None
        root = html.etree_element
        styles = self._styles_for(source)
        self._icon_glyphs |= icon_glyphs(source)
        theirs = self.loaded_theme and not self.loaded_theme.is_shipped
        expected_text = ExpectedText(root) if theirs or may_widen(root) else None
        ids = take_card_ids(root)
        if not (self.loaded_theme and self.loaded_theme.theme.templates):
            share_styles(root)
        with (
            at_most_pages(20 + len(source) // _FEWEST_CHARACTERS_A_PAGE),
            recording_text(load_weasyprint(), expected_text),
            backgrounds_to_the_edge(load_weasyprint()),
            drawings_in_css_colours(load_weasyprint()),
        ):
            document = html.render(self._fonts, stylesheets=styles, cache=self._image_cache)
        self._document = document.copy([])
        size, laid_out = (data.page.width, data.page.height), document.pages
        if root.find("body[@class='layers']") is not None:
            laid_out = overlaid_cards(laid_out[0], data.page.height / PX)
        if any(dist(size, (page.width * PX, page.height * PX)) > 0.1 for page in laid_out):
            self.result.problems.append(_RESIZED)
        finders = field_finder, expected_text, " data-item=" in source
        pages = [Page(_areas(page, ids), page, *finders) for page in laid_out]
        for page in laid_out:
            page.anchors = {}  # Otherwise each anchor would be written to the PDF as a destination.
        return pages

    def picture_size(self, name: str) -> tuple[float, float] | None:
        """Return the size in mm of one of the job's images, or None if WeasyPrint reads it."""
        url = f"{resources.SITE}images/{quote(name)}"
        picture = self._image_cache[url] if url in self._image_cache else None  # noqa: SIM401
        if not isinstance(picture, LargePicture):
            return None
        width, height, _ = picture.get_intrinsic_size(1, 0)
        return width * PX, height * PX

    def picture_shape(self, name: str) -> float:
        """Return the ratio of width to height of one of the job's images, or 0 if it has none."""
        weasyprint = load_weasyprint()
        # An SVG that is read outside a layout cannot be drawn, so it stays out of the job's cache.
        picture = weasyprint.images.get_image_from_uri(
            ImageCache(self._file_access.large_picture),
            self._file_access.fetcher,
            weasyprint.DEFAULT_OPTIONS,
            f"{resources.SITE}images/{quote(name)}",
        )
        return float((picture and picture.get_intrinsic_size(1, 1)[2]) or 0)

    @property
    def trusts_estimates(self) -> bool:
        """Return whether estimated sizes hold. A theme's own CSS or templates can move anything."""
        return not (self.loaded_theme and self.loaded_theme.may_move_things)

    def report_lost_words(self, pages: list[Page], what: str, card: str | None = None) -> None:
        """Add a problem to the job if the pages lose words. `what` names the card or sheet."""
        if loss := lost_text(pages, card):
            self.result.problems.append(loss.explained(what, themed=bool(self.loaded_theme)))

    def write(self, pages: list[Page]) -> None:
        """Paints pages of any of this job's layouts into its result."""
        assert self._document is not None
        document = self._document.copy([page.laid_out for page in pages])
        if self.loaded_theme:
            # A theme only changes what is printed. It may add no links, attachments or fields.
            if document.metadata.attachments or any(page.links for page in document.pages):
                self.result.remarks.append(_NO_LINKS)
            document.metadata.attachments = []
            for page in document.pages:
                page.links, page.forms = [], {}
        for page in document.pages if self._saves_ink else ():
            save_ink(page)
        fields = [p.field_finder.on_page(p.laid_out) if p.field_finder else {} for p in pages]
        with fixed_clock(), self._tagging(pages, fields):
            self.result.pdf = document.write_pdf(pdf_tags=self._digital)
        if self._in_grey:
            from playaid.pdf.greyscale import in_grey

            self.result.pdf = in_grey(self.result.pdf)
        self.result.fields = [
            [*found.values()]
            for page, found in zip(pages, fields, strict=True)
            if page.field_finder
        ]
        self.result.rows = [
            row
            for at, page in enumerate(pages)
            if page.has_items
            for row in item_rows(page.laid_out, at)
        ]
        self.result.pages = len(pages)
        self.result.headings = [
            (level, text, at)
            for at, page in enumerate(pages)
            for level, text, *_ in page.laid_out.bookmarks
        ]
        for font in document.fonts.values():
            if font.family == _ICON_FAMILY:
                # Once the icon font is loaded, it also supplies characters that users typed. That
                # depends on the order of the jobs, so those characters are reported as missing.
                self.result.missing += sorted({*font.to_unicode.values()} - self._icon_glyphs)
            elif font.family not in self._families and not font.family.startswith("Playaid"):
                used = "".join(font.to_unicode.values())
                self.result.remarks.append(_fallback_remark(font.family, used))

    def _tagging(
        self, pages: list[Page], fields: list[dict[Element, FormField]]
    ) -> contextlib.AbstractContextManager[None]:
        """Put the tags of digital pages in the result, and return a context for painting them."""
        if not self._digital:
            return contextlib.nullcontext()
        taggers = [
            Tagger(page.laid_out, [*found], self.language)
            for page, found in zip(pages, fields, strict=True)
        ]
        self.result.tags = [tagger.root.as_json() for tagger in taggers]
        self.result.remarks += [_NO_ALT] * any(tagger.undescribed for tagger in taggers)
        marks = {key: mark for tagger in taggers for key, mark in tagger.marks.items()}
        return marking_content(load_weasyprint(), marks)

    @contextlib.contextmanager
    def _capturing_logs(self, place: Callable[[str], Problem] | None = None) -> Iterator[None]:
        """Collects WeasyPrint's warnings. `place` turns one into a problem in a theme's file."""
        logger, handler = logging.getLogger("weasyprint"), _LogHandler(self._file_access, place)
        logger.addHandler(handler)
        try:
            yield
        finally:
            logger.removeHandler(handler)


def _fallback_remark(family: str, used: str) -> str:
    """Return a remark that one of the computer's own fonts printed these characters."""
    lacking = sorted(letter for letter in set(used) if not can_be_typed(letter))
    if not lacking:
        return f"A picture or a theme asks for a font of this computer's: {family} is used."
    listed = " ".join(lacking[:8]) + " ..." * bool(lacking[8:])
    return f"The typeface lacks {listed}, so this computer's {family} stands in."


def _areas(page: Any, taken_ids: dict[Element, str]) -> Areas:
    areas = {name: Area(*(px * PX for px in at)) for name, at in page.anchors.items()}
    found = element_areas(page, taken_ids) if taken_ids else {}
    return areas | {taken_ids[element]: area for element, area in found.items()}


def _load_theme(folder: Path) -> "LoadedTheme":
    from playaid.layout.themes.loaded_theme import LoadedTheme

    return LoadedTheme(folder)


@lru_cache(maxsize=6)
def engine_for(theme: Path | None, fingerprint: str) -> LayoutEngine:
    """Return the engine for this theme. It is slow to make, so is kept until a file changes."""
    return LayoutEngine(theme)
