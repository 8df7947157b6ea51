"""Lays a sheet out: chooses its type size, then fills what is left of its last page."""

from dataclasses import dataclass
from itertools import chain
from math import ceil

from generator.printing import columns, stretching
from generator.printing.arranging import Room, arrange, arrange_head, side_by_side
from generator.printing.engine import Engine, Page, loss_from
from generator.printing.jobs import Data
from generator.printing.metrics import SMALLEST, Type, extent
from generator.printing.paper import sheet_margin
from generator.reading.problems import shown

_THIN = 0.33  # of a page: less than this on the last one is worth pulling back
_FOOTER_CLEARANCE = 9.0  # mm of bottom margin that is not the footer's text
_GUTTER = 6  # mm between columns
_FEW_LINES = 18  # mm: a heading and a line
_LOGO = {"sheet.html": 28, "cover.html": 46}  # mm beside the title, as in sheet.css
_LINE = 7  # mm between writing lines, at the least
_USUAL_LINES = 16  # a page with room for more is a light one, and quick to lay out again
_NOTES = {"kind": "notes", "heading": "Notes", "stretches": True}


@dataclass
class _Layout:
    data: Data
    pages: list[Page]  # without those that hold only probes or surplus lines
    areas: stretching.Areas  # of the last page, and the probes

    @property
    def room(self) -> float:
        page = self.data["page"]
        return float(page["height"] - page["bottom"] - self.areas["body"].bottom)

    @property
    def length(self) -> float:
        """In pages, counting only the part used of the last."""
        page = self.data["page"]
        return float(len(self.pages) - self.room / (page["height"] - page["top"] - page["bottom"]))


class SheetFitter:
    def __init__(self, engine: Engine, sheet: Data) -> None:
        self.engine, self.sheet = engine, sheet
        self.form = bool(sheet.get("fillable"))
        self.template = "cover.html" if "cover" in sheet else "sheet.html"
        width, height = sheet["size"]
        self.small_paper = min(width, height) < 180
        margin = sheet_margin(sheet["size"])
        self.page = {"width": width, "height": height, "bleed": sheet["bleed"]}
        self.page |= {"top": margin, "side": margin, "bottom": _FOOTER_CLEARANCE + 3}
        lines = ceil(extent(sheet["footer"], SMALLEST).most * 1.03 / (width - 2 * margin - 10))
        self.page["bottom"] = _FOOTER_CLEARANCE + 3 * max(1, lines)
        largest = 8.5 if self.small_paper else 9.5
        halves = range(int(largest * 2), int(SMALLEST * 2) - 1, -1)
        self.steps = [Type(largest), *(Type(half / 2, "tight") for half in halves)]

    def print(self) -> None:
        natural = self._try(self.steps[0], guess=True)
        if stretching.is_stretched(natural.data["face"]["blocks"]):
            # A few spare rows above closing lines are nearly always right, and save a layout.
            if (
                len(natural.pages) == 1
                and _FEW_LINES < natural.room < natural.data["page"]["height"] * 0.4
                and not loss_from(natural.pages)
            ):
                self.engine.write(natural.pages)
                return
            natural = self._try(self.steps[0])
        layout = self._fit(natural)
        if len(layout.pages) > 1 and layout.length % 1 < _THIN and not self._stretches(layout):
            # What cannot be pulled back at least leaves a useful page.
            layout = self._lay_out({**layout.data, "closing": self._closing(_NOTES)})
        self.engine.write(self._with_every_word(layout).pages)

    def _with_every_word(self, layout: _Layout) -> _Layout:
        """Filled if that loses none, or else in the largest type that does not."""
        filled = self._fill(layout)
        if not (loss := loss_from(filled.pages)):
            return filled
        smaller = (step for step in self.steps[1:] if step.size <= layout.data["type"]["size"])
        for other in chain([layout], map(self._try, smaller)):
            if not loss_from(other.pages) and len(other.pages) <= len(layout.pages):
                return other
        name = "the cover" if "cover" in self.sheet else f"the sheet {shown(self.sheet['name'])}"
        self.engine.report(loss, name)
        return filled

    def _fit(self, natural: _Layout) -> _Layout:
        limit = self.sheet["pages"]
        if limit and len(natural.pages) > limit:
            return self._fit_limit(natural, limit)
        full = len(natural.pages) - 1
        if full and self.template == "cover.html":
            return self._first_within(natural, full, self.steps[1:5]) or natural
        if full and natural.length - full < _THIN:
            return self._first_within(natural, full, self.steps[1:4]) or natural
        return natural

    def _fit_limit(self, natural: _Layout, limit: int) -> _Layout:
        fitted = self._first_within(natural, limit, self.steps[1:-1]) or self._try(self.steps[-1])
        if len(fitted.pages) <= limit:
            return fitted
        title = shown(self.sheet["name"])
        if self.small_paper and len(fitted.pages) <= 2 * limit:
            # Half the paper may take twice the pages.
            count = len(fitted.pages)
            self.engine.result.remarks.append(f"On this small paper {title} takes {count} pages.")
            roomier = self._first_within(natural, count, self.steps[1:-1])
            return natural if len(natural.pages) <= count else roomier or fitted
        height = self.page["height"] - self.page["top"] - self.page["bottom"]
        over = fitted.length - limit
        self.engine.result.problems.append(
            f"{title} does not fit on {limit} page{'s' * (limit > 1)} even at {SMALLEST:g} pt: "
            f"it is {ceil(over * height)} mm ({ceil(over * 100)}% of a page) over; "
            f"cut something, or allow {len(fitted.pages)} pages"
        )
        return fitted

    def _first_within(self, natural: _Layout, pages: int, steps: list[Type]) -> _Layout | None:
        for step in steps:
            # Tight spacing saves a third at the very most, and text shrinks with its area.
            if natural.length * 0.66 * (step.size / self.steps[0].size) ** 2 > pages:
                continue
            if len((layout := self._try(step)).pages) <= pages:
                return layout
        return None

    def _try(self, type_: Type, guess: bool = False) -> _Layout:
        page, face = self.page, self.sheet["face"]
        height = page["height"] - page["top"] - page["bottom"]
        room = Room(page["width"] - 2 * page["side"], height, type_, form=self.form)
        count = max(1, min(self.sheet["columns"], int(room.width / 55)))
        inside = room._replace(width=(room.width - _GUTTER * (count - 1)) / count)
        blocks = arrange(face["blocks"], inside, "block")
        title = (36 if "cover" in self.sheet else 25) * type_.size / 9.5
        logo = _LOGO[self.template] if self.engine.theme.get("logo") else 0
        head = arrange_head(face, room._replace(width=room.width - logo), round(title))
        data: Data = {
            "page": page,
            "form": self.form,
            "type": type_data(type_, 1.25, 0.17 if type_.spacing == "tight" else 0.36),
            "face": {**head, "blocks": blocks},
            "footer": self.sheet["footer"],
            "closing": [],
        }
        if "cover" in self.sheet:
            data["cover"] = _arrange_cover(self.sheet["cover"], room)
        if blocks and blocks[-1]["kind"] == "notes" and blocks[-1]["stretches"]:
            data["closing"] = self._closing(blocks.pop())
        if count > 1:
            blocks = data["face"]["blocks"] = self._in_columns(data, inside, count)
        if guess and data["closing"]:
            stretching.guess(blocks)
        return self._lay_out({**data, "probes": stretching.probes(blocks)})

    def _in_columns(self, data: Data, room: Room, count: int) -> list[Data]:
        """A group of columns for each page."""
        parts = columns.runs(data["face"]["blocks"])
        measuring = {"runs": parts, "width": room.width, "closing": [], "probes": []}
        measuring["page"] = {**self.page, "height": 100 * room.height}
        pages = self.engine.lay_out("measure.html", {**data, **measuring})
        areas = {name: area for page in reversed(pages) for name, area in page.areas.items()}
        runs = [columns.Run(part, areas[f"run-{at}"].height) for at, part in enumerate(parts)]
        first, later = room.height - areas["masthead"].height - 4, room.height - 10
        return [
            side_by_side(
                {"kind": "group", "id": f"page-{at}", "loose": True, "turns": at > 0},
                [[block for run in column for block in run.blocks] for column in page],
                [room.width] * count,
                _GUTTER,
            )
            for at, page in enumerate(columns.paginate(runs, count, first, later))
        ]

    def _closing(self, notes: Data) -> list[Data]:
        """Last lines need no measuring: we set too many, and drop the page that they spill onto."""
        return [{**notes, "id": stretching.CLOSING, "count": _USUAL_LINES}]

    def _lay_out(self, data: Data) -> _Layout:
        pages = self.engine.lay_out(self.template, data)
        last = max(index for index, page in enumerate(pages) if "body" in page.areas)
        areas = {name: area for page in pages[last:] for name, area in page.areas.items()}
        layout = _Layout(data, pages[: last + 1], areas)
        for notes in data["closing"]:
            if notes["count"] < (enough := int(layout.room / _LINE)):
                return self._lay_out({**data, "closing": [{**notes, "count": enough}]})
        return layout

    def _stretches(self, layout: _Layout) -> bool:
        return bool(layout.data["closing"] or layout.data["probes"])

    def _fill(self, layout: _Layout) -> _Layout:
        if not layout.data["probes"]:
            return layout
        blocks = layout.data["face"]["blocks"]
        for part in (1, 0.85, 0.5):
            stretching.stretch([*blocks, *layout.data["closing"]], layout.room * part, layout.areas)
            if not stretching.is_stretched(blocks):
                break
            filled = self._lay_out({**layout.data, "probes": []})
            if len(filled.pages) == len(layout.pages):
                return filled
        return layout


def type_data(type_: Type, leading: float, padding: float) -> Data:
    """`row` is the height of a ruled row of one line, in which a label is centred."""
    row = round(type_.size * (leading + 2 * padding), 2)
    return {"size": type_.size, "small": type_.small, "spacing": type_.spacing, "row": row}


def _arrange_cover(cover: Data, room: Room) -> Data:
    labels = [extent(entry["label"], room.type.small, 800).most for entry in cover["contents"]]
    small = room._replace(type=Type(room.type.small))
    sections = [
        {**section, "blocks": arrange(section["blocks"], small, f"section-{index}")}
        for index, section in enumerate(cover["sections"])
    ]
    width = min(max([6, *labels]) + 5.5, room.width * 0.22)
    return {**cover, "label_width": round(width, 1), "sections": sections}
