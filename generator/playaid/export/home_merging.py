"""Puts the laid-out parts of a pack on paper: sheets as they are, and cards several to a page."""

from typing import NamedTuple

from playaid.compose.document import Document
from playaid.export.home_parts import PlannedPart
from playaid.export.paging import Side
from playaid.layout.jobs.job import Job, Rendered
from playaid.model.paper import PAPERS
from playaid.pdf.drawing import cut_marks
from playaid.pdf.form_field import FormField
from playaid.pdf.imposition import DUPLEX, margin_placements
from playaid.pdf.merging import FormXObject, Merger, Placed


class _PlacedCard(NamedTuple):
    front: FormXObject
    back: FormXObject | None


class HomeMerger(Merger):
    """A merger that takes the sides that `paginate` lists. `results` has every finished job."""

    def __init__(self, results: dict[Job, Rendered], digits: Job, document: Document) -> None:
        super().__init__(results[digits].pdf, results[digits].widths)
        self._results, self._settings = results, document.settings
        self._paper, self._namer = PAPERS[document.settings.paper].size, document.field_namer
        self._decks: dict[int, list[_PlacedCard]] = {}  # by the id of each deck's part

    def add_side(self, side: Side) -> None:
        """Adds a blank page, a page of cards or of their backs, or a page of a sheet."""
        if side.part is None:
            self.add_new_page(self._paper, [])
        elif side.part.imposition:
            self._add_cards(side.part, side.nth, side.back)
        else:
            sheet = self._results[side.part.faces[0]]
            fields = sheet.fields[side.nth] if sheet.fields else []
            self.add_page(sheet.pdf, side.nth, self._named(fields, side.part, side.nth))

    def _named(self, fields: list[FormField], part: PlannedPart, nth: int) -> list[FormField]:
        """A field has the same name in every PDF that holds it, and a tooltip if it feeds."""
        prefix, page = self._namer.prefix(), self._namer.of_page(part.aid.id, part.number, nth)
        return [
            field._replace(name=prefix + self._namer.of_feed(field.feed), label=feed.tooltip)
            if (feed := part.aid.feeds.get(field.feed))
            else field._replace(name=f"{prefix}{page}{index}")
            for index, field in enumerate(fields, 1)
        ]

    def _add_cards(self, part: PlannedPart, nth: int, back: bool) -> None:
        """Adds the deck's nth page of fronts, or with `back` the page of their backs."""
        sheet, settings = part.imposition, self._settings
        assert sheet and part.margins
        cards = self._cards(part)[nth * sheet.capacity : (nth + 1) * sheet.capacity]
        placed = []
        for at, card in enumerate(cards):
            if not back:
                spot = sheet.front(at)
                placed.append(Placed(f"/Card{at}", card.front, spot, sheet.up_to_crease(at, spot)))
            if card.back and (back or sheet.fold):
                spot = sheet.back(at, settings.sides, settings.offset)
                placed.append(Placed(f"/Back{at}", card.back, spot, sheet.up_to_crease(at, spot)))
        if back and settings.sides in DUPLEX:
            self.add_new_page(self._paper, placed)
            return
        footer, legend = self._pages(part.margins)
        margins = margin_placements(sheet, footer.size[0])
        placed.append(Placed("/Footer", footer, margins.footer))
        placed.append(Placed("/Legend", legend, margins.legend))
        self.add_new_page(self._paper, placed, cut_marks(sheet, len(cards)), margins.number)

    def _cards(self, part: PlannedPart) -> list[_PlacedCard]:
        """The cards to cut out. Those to which one runs on have the same back as it."""
        if id(part) not in self._decks:
            fronts = [form for job in part.faces for form in self._pages(job)]
            backs: list[FormXObject | None] = [None] * len(fronts)
            if part.backs:
                forms = [form for job in part.backs.jobs for form in self._pages(job)]
                counts = [count for job in part.faces for count in self._results[job].card_pages]
                pairs = zip(part.backs.of_card, counts, strict=True)
                backs = [forms[page] for page, count in pairs for _ in range(count)]
            self._decks[id(part)] = [*map(_PlacedCard, fronts, backs)]
        return self._decks[id(part)]

    def _pages(self, job: Job) -> list[FormXObject]:
        return self.forms_of(self._results[job].pdf)
