"""Merges finished jobs into one PDF: cards imposed, pages numbered, bookmarks added."""

import io
import re
from typing import NamedTuple

import pikepdf
from pikepdf import Dictionary, Name

from playaid.compose.document import Settings
from playaid.export.paging import Side
from playaid.layout.field_finder import FormField
from playaid.layout.jobs.job import Job, Rendered, digest
from playaid.layout.jobs.planner import PlannedPart
from playaid.layout.page_data import to_json
from playaid.pdf import drawing
from playaid.pdf.acroform import Form
from playaid.pdf.drawing import MM
from playaid.pdf.imposition import (
    EDGE,
    PAPERS,
    SHEET_FOOTER,
    STAMP_HEIGHT,
    Placement,
    Size,
    sheet_margin,
)

_FLIPS = {"long-edge": Name.DuplexFlipLongEdge, "short-edge": Name.DuplexFlipShortEdge}
_NUMBERED_RESOURCE = re.compile(rb"/[xps]\d+(?= (?:Do|scn|SCN|sh|gs)\b)")


class Bookmark(NamedTuple):
    title: str
    page: int  # from 0
    children: list["Bookmark"]


class _Form(NamedTuple):
    stream: pikepdf.Object
    size: Size
    hash: str


class Merger:
    def __init__(self, results: dict[Job, Rendered], digits: Job, settings: Settings) -> None:
        self.results, self.digits, self.settings = results, digits, settings
        self.paper = PAPERS[settings.paper]
        self.pdf = pikepdf.new()
        self.hashes: list[str] = []
        self._sources: dict[Job, pikepdf.Pdf] = {}
        self._forms: dict[Job, list[_Form]] = {}
        self._fillable: Form | None = None
        self._fronts: dict[int, list[_Form]] = {}

    def add_pages(self, job: Job) -> None:
        for nth in range(self.results[job].pages):
            self._add_page(job, nth)

    def add(self, side: Side) -> None:
        if side.part is None:
            self._add_drawing([], "", numbered=None)
        elif side.part.imposition:
            self._add_cards(side.part, side.nth, side.back)
        else:
            self._add_page(side.part.faces[0], side.nth)

    def finish(self, title: str, bookmarks: list[Bookmark]) -> bytes:
        pdf = self.pdf
        with pdf.open_outline() as outline:
            outline.root.extend(map(_outline_item, bookmarks))
        pdf.docinfo[Name.Title], pdf.docinfo[Name.Creator] = title, "playaid"
        pdf.Root.Lang, pdf.Root.PageMode = pikepdf.String("en"), Name.UseOutlines
        pdf.Root.ViewerPreferences = Dictionary(
            PrintScaling=Name("/None"),
            Duplex=_FLIPS.get(self.settings.sides, Name.Simplex),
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

    def _source(self, job: Job) -> pikepdf.Pdf:
        if job not in self._sources:
            self._sources[job] = pikepdf.open(io.BytesIO(self.results[job].pdf))
        return self._sources[job]

    def _forms_of(self, job: Job) -> list[_Form]:
        """Each page as a form XObject. Its content is carried over still compressed."""
        if job not in self._forms:
            self._forms[job] = []
            # Not kept open: qpdf holds on to the bytes alone, and the parsed pages of a large deck
            # would take a third of the build's memory.
            source = pikepdf.open(io.BytesIO(self.results[job].pdf))
            for page in source.pages:
                box = [float(edge) for edge in page.obj.MediaBox.as_list()]
                form = self.pdf.copy_foreign(page.obj.Contents)
                form.Type, form.Subtype, form.BBox = Name.XObject, Name.Form, pikepdf.Array(box)
                form.Resources = self.pdf.copy_foreign(page.obj.Resources)
                self._forms[job].append(_Form(form, (box[2] / MM, box[3] / MM), _hash(page)))
        return self._forms[job]

    def _add_page(self, job: Job, nth: int) -> None:
        source = self._source(job).pages[nth]
        self.pdf.pages.append(source)
        page = self.pdf.pages[-1]
        self.hashes.append(_hash(source))
        size = float(page.mediabox[2]) / MM, float(page.mediabox[3]) / MM
        end = Placement(size[0] - sheet_margin(size), size[1] - SHEET_FOOTER - STAMP_HEIGHT / 2, 0)
        stamps = []
        for name, form, placement in self._number(end):
            page.add_resource(form.stream, Name.XObject, Name(name), replace_existing=True)
            stamps.append(drawing.place(name, form.size, placement, size))
        if (fields := self.results[job].fields) and fields[nth]:
            self.hashes[-1] = digest(self.hashes[-1], to_json(fields[nth]))[:16]
            self._fillable = self._fillable or Form(self.pdf)
            stamps.append(
                self._fillable.add(
                    page, len(self.hashes), [FormField(*each) for each in fields[nth]]
                )
            )
        # A new array: identical sheets share their content, but not their number.
        before, after = (
            self.pdf.make_stream(each.encode()) for each in ("q\n", "\n".join(["\nQ", *stamps]))
        )
        page.obj.Contents = pikepdf.Array(
            [before, self.pdf.copy_foreign(source.obj.Contents), after]
        )

    def _add_cards(self, part: PlannedPart, nth: int, back: bool) -> None:
        sheet, sides = part.imposition, self.settings.sides
        assert sheet and part.margins
        if id(part) not in self._fronts:
            self._fronts[id(part)] = [form for job in part.faces for form in self._forms_of(job)]
        cards = self._fronts[id(part)][nth * sheet.capacity : (nth + 1) * sheet.capacity]
        placed = [
            (f"/Card{at}", card, sheet.front(at)) for at, card in enumerate(cards) if not back
        ]
        if part.back and (back or sheet.fold):
            [form] = self._forms_of(part.back)
            spots = [sheet.back(at, sides, self.settings.offset) for at in range(len(cards))]
            placed += [("/Back", form, placement) for placement in spots]
        if back:
            self._add_drawing(placed, "", numbered=None)
            return
        footer, legend = self._forms_of(part.margins)
        (width, height), margin = self.paper, sheet_margin(self.paper)
        inset = EDGE + STAMP_HEIGHT / 2 + 0.2
        if sheet.footer_up_the_side:
            middle = height - margin - footer.size[0] / 2
            spots = [Placement(width - inset, middle, 90), Placement(inset, middle, 90)]
            end = Placement(width - inset, margin, 90)
        else:
            inset = min(SHEET_FOOTER + STAMP_HEIGHT / 2, max(inset, sheet.top - 6))
            middle = margin + footer.size[0] / 2
            spots = [Placement(middle, height - inset, 0), Placement(middle, inset, 0)]
            end = Placement(width - margin, height - inset, 0)
        placed += [("/Footer", footer, spots[0]), ("/Legend", legend, spots[1])]
        self._add_drawing(placed, drawing.cut_marks(sheet, len(cards)), numbered=end)

    def _add_drawing(
        self, placed: list[tuple[str, _Form, Placement]], marks: str, numbered: Placement | None
    ) -> None:
        facts = (f"{form.hash} {tuple(placement)}" for _, form, placement in placed)
        self.hashes.append(digest(str(self.paper), marks, *facts)[:16])
        placed = [*placed, *(self._number(numbered) if numbered else [])]
        steps = [
            drawing.place(name, form.size, placement, self.paper)
            for name, form, placement in placed
        ]
        page = Dictionary(
            Type=Name.Page,
            MediaBox=[0, 0, round(self.paper[0] * MM, 4), round(self.paper[1] * MM, 4)],
            Resources=Dictionary(
                XObject=Dictionary({name: form.stream for name, form, _ in placed})
            ),
            Contents=self.pdf.make_stream("\n".join([*steps, marks, ""]).encode()),
        )
        self.pdf.pages.append(pikepdf.Page(self.pdf.make_indirect(page)))

    def _number(self, end: Placement) -> list[tuple[str, _Form, Placement]]:
        """The digits of the newest page's number, in a line that ends at the spot."""
        forms, widths = self._forms_of(self.digits), self.results[self.digits].widths
        digits = [int(digit) for digit in str(len(self.hashes))]
        placed = []
        for at, digit in enumerate(digits):
            shift = forms[digit].size[0] / 2 - sum(widths[later] for later in digits[at:])
            placement = end._replace(y=end.y - shift) if end.turn else end._replace(x=end.x + shift)
            placed.append((f"/Digit{digit}", forms[digit], placement))
        return placed


def _hash(page: pikepdf.Page) -> str:
    """Of what the page shows. Glyphs keep their numbers in any subset, and images are named by
    their content; other resources are numbered through the job, so their content stands in."""

    def content(match: re.Match[bytes]) -> bytes:
        form = page.obj.Resources.XObject.get(match[0].decode())
        return _NUMBERED_RESOURCE.sub(content, form.read_bytes()) if form is not None else b""

    return digest(_NUMBERED_RESOURCE.sub(content, page.obj.Contents.read_bytes()))[:16]


def _outline_item(bookmark: Bookmark) -> pikepdf.OutlineItem:
    item = pikepdf.OutlineItem(bookmark.title, bookmark.page)
    item.children.extend(map(_outline_item, bookmark.children))
    return item
