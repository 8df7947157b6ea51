"""Merges small PDFs into one: pages copied or placed on new ones, numbered, and bookmarked."""

import io
import json
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pikepdf
from pikepdf import Dictionary, Name

from playaid.digest import digest
from playaid.pdf import drawing
from playaid.pdf.acroform import AcroForm
from playaid.pdf.drawing import MM
from playaid.pdf.form_field import FormField
from playaid.pdf.imposition import (
    SHEET_FOOTER,
    STAMP_HEIGHT,
    PaperArea,
    Placement,
    Size,
    sheet_margin,
)
from playaid.pdf.shared_resources import share_resources

_FLIPS = {"long-edge": Name.DuplexFlipLongEdge, "short-edge": Name.DuplexFlipShortEdge}
_NUMBERED_RESOURCE = re.compile(rb"/[xps]\d+(?= (?:Do|scn|SCN|sh|gs)\b)")


class Bookmark(NamedTuple):
    """An entry in the outline that a viewer shows beside the pages."""

    title: str
    page: int  # from 0
    children: list["Bookmark"]
    top: float | None = None  # in pt from the page's foot; None for the whole page


class FormXObject(NamedTuple):
    """A page turned into a drawing that can be placed on other pages, any number of times."""

    stream: pikepdf.Object
    size: Size  # without its bleed
    hash: str


class Placed(NamedTuple):
    """A drawing, where it goes, and its name among the page's resources."""

    name: str
    form: FormXObject
    placement: Placement
    clip: PaperArea | None = None


class Merger:
    """Builds one PDF, a page at a time.

    Page numbers are made of the pages of `digits`, a PDF that shows 0 to 9 in turn, whose ink is
    `digit_widths` mm wide. `hashes` has a hash of each page's content, leaving out its number.
    """

    def __init__(self, digits: bytes, digit_widths: list[float]) -> None:
        self.pdf = pikepdf.new()
        self.hashes: list[str] = []
        self._digits, self._digit_widths = digits, digit_widths
        # Few are kept open, as the parsed fonts of many sheets take much memory.
        self._source = lru_cache(maxsize=4)(lambda content: pikepdf.open(io.BytesIO(content)))
        self._forms: dict[bytes, list[FormXObject]] = {}
        self._acroform: AcroForm | None = None

    def add_pages(self, content: bytes) -> None:
        """Copies every page of a PDF, with a page number at the end of each footer."""
        for nth in range(len(self._source(content).pages)):
            self.add_page(content, nth)

    def add_page(
        self, content: bytes, nth: int, fields: Sequence[FormField] = (), margin: float | None = 0
    ) -> None:
        """Copies one page of a PDF, counting from 0, and gives it a number and its form fields.

        The number stands `margin` mm from the edge. 0 is the usual margin, and None is no number.
        """
        source = self._source(content).pages[nth]
        self.pdf.pages.append(source)
        page = self.pdf.pages[-1]
        self.hashes.append(page_hash(source))
        size = float(page.trimbox[2]) / MM, float(page.trimbox[3]) / MM
        end = self._end_of_number(size, margin or sheet_margin(size))
        stamps = []
        for name, form, placement, _ in () if margin is None else self._page_number(end):
            page.add_resource(form.stream, Name.XObject, Name(name), replace_existing=True)
            stamps.append(drawing.place(name, form.size, placement, size))
        if fields:
            # A name says which week the page is of, and changes nothing that it shows.
            shown = [field._replace(name="", feed=0) for field in fields]
            listed = json.dumps(shown, separators=(",", ":"), ensure_ascii=False)
            self.hashes[-1] = digest(self.hashes[-1], listed)[:16]
            self._acroform = self._acroform or AcroForm(self.pdf)
            stamps.append(self._acroform.add(page, list(fields)))
        # A new array: identical sheets share their content, but not their number.
        before, after = (
            self.pdf.make_stream(each.encode()) for each in ("q\n", "\n".join(["\nQ", *stamps]))
        )
        page.obj.Contents = pikepdf.Array(
            [before, self.pdf.copy_foreign(source.obj.Contents), after]
        )

    def add_new_page(
        self, paper: Size, placed: list[Placed], lines: str = "", number: Placement | None = None
    ) -> None:
        """Add a page of placed drawings, and over them `lines`, which are PDF instructions.

        `number` is where its page number ends. Without that it has none.
        """
        facts = (f"{form.hash} {tuple(placement)}" for _, form, placement, _ in placed)
        self.hashes.append(digest(str(paper), lines, *facts)[:16])
        placed = [*placed, *(self._page_number(number) if number else [])]
        steps = [
            drawing.clipped(drawing.place(name, form.size, at, paper), clip, paper)
            for name, form, at, clip in placed
        ]
        page = Dictionary(
            Type=Name.Page,
            MediaBox=[0, 0, round(paper[0] * MM, 4), round(paper[1] * MM, 4)],
            Resources=Dictionary(
                XObject=Dictionary({each.name: each.form.stream for each in placed})
            ),
            Contents=self.pdf.make_stream("\n".join([*steps, lines, ""]).encode()),
        )
        self.pdf.pages.append(pikepdf.Page(self.pdf.make_indirect(page)))

    def forms_of(self, content: bytes) -> list[FormXObject]:
        """Return each page of a PDF as a drawing. Its content is copied still compressed."""
        if content not in self._forms:
            forms = self._forms[content] = []
            # Not kept open: qpdf holds on to the bytes alone, and the parsed pages of a large deck
            # would take a third of the build's memory.
            source = pikepdf.open(io.BytesIO(content))
            for page in source.pages:
                size = float(page.trimbox[2]) / MM, float(page.trimbox[3]) / MM
                forms.append(FormXObject(as_form(self.pdf, page), size, page_hash(page)))
        return self._forms[content]

    def finish(
        self, title: str, bookmarks: list[Bookmark], sides: str = "one", language: str = "en"
    ) -> bytes:
        """Return the finished file, which asks the print dialog for true size and these `sides`."""
        pdf = self.pdf
        share_resources(pdf)
        with pdf.open_outline() as outline:
            outline.root.extend(map(_outline_item, bookmarks))
        pdf.docinfo[Name.Title], pdf.docinfo[Name.Creator] = title, "playaid"
        pdf.Root.Lang, pdf.Root.PageMode = pikepdf.String(language), Name.UseOutlines
        pdf.Root.ViewerPreferences = Dictionary(
            PrintScaling=Name("/None"),
            Duplex=_FLIPS.get(sides, Name.Simplex),
            DisplayDocTitle=True,
        )
        output = io.BytesIO()
        pdf.save(
            output,
            min_version="1.7",
            deterministic_id=True,
            object_stream_mode=pikepdf.ObjectStreamMode.generate,
        )
        return output.getvalue()

    def _end_of_number(self, size: Size, margin: float) -> Placement:
        """Return where the number of the newest page ends, if that is a sheet."""
        return Placement(size[0] - margin, size[1] - SHEET_FOOTER - STAMP_HEIGHT / 2, 0)

    def _page_number(self, end: Placement) -> list[Placed]:
        """Return the digits of the newest page's number, in a line that ends at `end`."""
        forms, widths = self.forms_of(self._digits), self._digit_widths
        digits = [int(digit) for digit in str(len(self.hashes))]
        placed = []
        for at, digit in enumerate(digits):
            shift = forms[digit].size[0] / 2 - sum(widths[later] for later in digits[at:])
            placement = end._replace(y=end.y - shift) if end.turn else end._replace(x=end.x + shift)
            placed.append(Placed(f"/Digit{digit}", forms[digit], placement))
        return placed


def as_form(pdf: pikepdf.Pdf, page: pikepdf.Page) -> pikepdf.Object:
    """Copy a page of another PDF into `pdf` as a form XObject."""
    box = [float(edge) for edge in page.obj.MediaBox.as_list()]
    form = pdf.copy_foreign(page.obj.Contents)
    form.Type, form.Subtype, form.BBox = Name.XObject, Name.Form, pikepdf.Array(box)
    form.Resources = pdf.copy_foreign(page.obj.Resources)
    return form


def page_hash(page: pikepdf.Page) -> str:
    """Return a hash of what the page shows, which does not depend on the job's other pages.

    Glyphs keep their numbers in any subset, and images are named by their content. Other resources
    are numbered through the job, so their content is hashed in place of their names.
    """

    def content(match: re.Match[bytes]) -> bytes:
        form = page.obj.Resources.XObject.get(match[0].decode())
        return _NUMBERED_RESOURCE.sub(content, form.read_bytes()) if form is not None else b""

    return digest(_NUMBERED_RESOURCE.sub(content, page.obj.Contents.read_bytes()))[:16]


def _outline_item(bookmark: Bookmark) -> pikepdf.OutlineItem:
    view = None if bookmark.top is None else "XYZ"  # This keeps the viewer's zoom.
    item = pikepdf.OutlineItem(bookmark.title, bookmark.page, view, top=bookmark.top)
    item.children.extend(map(_outline_item, bookmark.children))
    return item
