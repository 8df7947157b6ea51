"""Puts the laid-out parts of a pack on paper: sheets as they are, and cards several to a page."""

from playaid.compose.document import Settings
from playaid.export.home_parts import PlannedPart
from playaid.export.paging import Side
from playaid.layout.jobs.job import Job, Rendered
from playaid.model.paper import PAPERS
from playaid.pdf.drawing import cut_marks
from playaid.pdf.imposition import margin_placements
from playaid.pdf.merging import FormXObject, Merger, Placed


class HomeMerger(Merger):
    """A merger that takes the sides that `paginate` lists. `results` has every finished job."""

    def __init__(self, results: dict[Job, Rendered], digits: Job, settings: Settings) -> None:
        super().__init__(results[digits].pdf, results[digits].widths)
        self._results, self._settings = results, settings
        self._paper = PAPERS[settings.paper].size
        self._fronts: dict[int, list[FormXObject]] = {}  # by the id of each deck's part

    def add_side(self, side: Side) -> None:
        """Adds a blank page, a page of cards or of their backs, or a page of a sheet."""
        if side.part is None:
            self.add_new_page(self._paper, [])
        elif side.part.imposition:
            self._add_cards(side.part, side.nth, side.back)
        else:
            sheet = self._results[side.part.faces[0]]
            self.add_page(sheet.pdf, side.nth, sheet.fields[side.nth] if sheet.fields else ())

    def _add_cards(self, part: PlannedPart, nth: int, back: bool) -> None:
        """Adds the deck's nth page of fronts, or with `back` the page that goes behind it."""
        sheet, settings = part.imposition, self._settings
        assert sheet and part.margins
        if id(part) not in self._fronts:
            self._fronts[id(part)] = [form for job in part.faces for form in self._pages(job)]
        cards = self._fronts[id(part)][nth * sheet.capacity : (nth + 1) * sheet.capacity]
        placed = [
            Placed(f"/Card{at}", card, sheet.front(at)) for at, card in enumerate(cards) if not back
        ]
        if part.back and (back or sheet.fold):
            [form] = self._pages(part.back)
            spots = [sheet.back(at, settings.sides, settings.offset) for at in range(len(cards))]
            placed += [Placed("/Back", form, spot) for spot in spots]
        if back:
            self.add_new_page(self._paper, placed)
            return
        footer, legend = self._pages(part.margins)
        margins = margin_placements(sheet, footer.size[0])
        placed.append(Placed("/Footer", footer, margins.footer))
        placed.append(Placed("/Legend", legend, margins.legend))
        self.add_new_page(self._paper, placed, cut_marks(sheet, len(cards)), margins.number)

    def _pages(self, job: Job) -> list[FormXObject]:
        return self.forms_of(self._results[job].pdf)
