"""Puts the laid-out parts of a pack on paper."""

from playaid.compose.document import Document
from playaid.export.home_parts import PlannedPart
from playaid.export.paging import Side
from playaid.layout.jobs.job import Job, Rendered
from playaid.model.paper import PAPERS
from playaid.pdf.form_field import FormField
from playaid.pdf.merging import FormXObject, Merger


class HomeMerger(Merger):
    """A merger that takes the sides that `paginate` lists. `results` has every finished job."""

    def __init__(self, results: dict[Job, Rendered], digits: Job, document: Document) -> None:
        super().__init__(results[digits].pdf, results[digits].widths)
        self.results, self.settings = results, document.settings
        self.paper, self._namer = PAPERS[document.settings.paper].size, document.field_namer

    def add_side(self, side: Side) -> None:
        if side.part is None:
            self.add_new_page(self.paper, [])
        else:
            side.part.add_side(self, side.nth, side.back)

    def add_laid_out_page(self, part: PlannedPart, nth: int) -> None:
        """Copies the nth of all the pages of the part's jobs, with its form fields."""
        results = (self.results[job] for job in part.faces)
        result, page = [(each, page) for each in results for page in range(each.pages)][nth]
        fields = result.fields[page] if result.fields else []
        self.add_page(result.pdf, page, self._named(fields, part, nth))

    def _named(self, fields: list[FormField], part: PlannedPart, nth: int) -> list[FormField]:
        """A field has the same name in every PDF that holds it, and a tooltip if it feeds."""
        prefix, page = self._namer.prefix(), self._namer.of_page(part.aid.id, part.number, nth)
        return [
            field._replace(name=prefix + self._namer.of_feed(field.feed), label=feed.tooltip)
            if (feed := part.aid.feeds.get(field.feed))
            else field._replace(name=f"{prefix}{page}{index}")
            for index, field in enumerate(fields, 1)
        ]

    def forms(self, jobs: list[Job]) -> list[FormXObject]:
        """Every page of the jobs, as a drawing to place."""
        return [form for job in jobs for form in self.forms_of(self.results[job].pdf)]
