"""The controls for a list of cards: its sheet, what each column is for, its layout and pictures."""

from contextlib import suppress
from typing import Any

from playaid.errors import PlayaidError, Problems, WrongCallError
from playaid.files.read.layout_loader import ready_layouts
from playaid.files.read.lists.card_lists import CardList
from playaid.files.read.lists.selection import Selection, headers_of, listed, squeezed
from playaid.model.input_types import PICTURES
from playaid.model.values import titled
from playaid.workbench.editing.card_pictures import CardPictures
from playaid.workbench.editing.pack_draft import get
from playaid.workbench.editing.rows import Rows
from playaid.workbench.forms.bound_form import BoundForm, Item, Section, Slot
from playaid.workbench.forms.form_controls import FormControl
from playaid.workbench.forms.print_form import plain_choice

_FIGURE, _LEFT_OUT = "figure", "omit"
_JOBS = {
    "title": "The title",
    "text": "The text",
    "image": "The picture",
    "copies": "How many",
    "back": "The back",
    _FIGURE: "Printed by name",
    _LEFT_OUT: "Left out",
}
_MOST_PICTURES = 150  # each has a list of all the folder's


def card_sections(form: BoundForm, rows: Rows) -> list[Item]:
    aid = rows.draft.aid(rows.address[1])
    items: list[Item] = []
    if sheet := sheet_control(form, rows):
        items.append(sheet)
    if aid and any(part.layout == "card" for part in aid.parts):
        items.append(_layout(form, Slot.of(form.draft, *rows.address[:2], "front")))
    if rows.rows and rows.declared.type == "cards":
        columns = ColumnJobs(rows)
        jobs = [columns.control(form, header) for header in columns.jobs]
        items += [Section(tuple(rows.address), "list", "What each column is", [*jobs])]
        items += [_pictures(form, rows)]
    return items


def sheet_control(form: BoundForm, rows: Rows) -> FormControl | None:
    """For a workbook that has several."""
    sheets, source = rows.sheets(), rows.source
    if "sheet" not in source.names or (len(sheets) < 2 and not source.keys.get("sheet")):
        return None

    def put(sheet: str | None) -> None:
        """What the aid said of the old sheet's columns and cards goes, unless the new has them."""
        earlier = CardPictures(rows)
        source.become(source.data, source.without_sheet() | ({"sheet": sheet} if sheet else {}))
        if not rows.declared.columns:
            carry_over(earlier)
            CardPictures(Rows(rows.draft, rows.address)).find_the_rest()

    slot = Slot((*rows.address, "sheet"), source.keys.get("sheet"), put)
    choices = {"": "Whichever holds a list"} | {sheet: sheet for sheet in sheets}
    return plain_choice(form, slot, "Sheet", choices)


def carry_over(earlier: CardPictures) -> None:
    """Fits what the aid says of its columns and cards to another file or sheet."""
    draft, address = earlier.draft, earlier.rows.address
    _fit_columns(Rows(draft, address))
    if (now := CardPictures(Rows(draft, address))).titles:
        now.forget_outdated(earlier)
        _renumber_edits(Slot.of(draft, *address[:2], "edit"), earlier, now.titles)


def _renumber_edits(slot: Slot, earlier: CardPictures, titles: list[str]) -> None:
    """An `edit` goes by a card's number, which another row may have now."""
    if not (isinstance(slot.value, dict) and earlier.titles):
        return
    edits, lost = {}, []
    for number, fields in slot.value.items():
        before = earlier.titles[: int(number)] if number.isdecimal() else []
        places = [n for n, title in enumerate(titles, 1) if [title] == before[-1:]]
        if before and (place := get(places, before.count(before[-1]) - 1)):
            edits[str(place)] = fields
        else:
            lost += before[-1:]
    slot.put(edits or None)
    if lost:
        earlier.draft.tell(f"These cards have gone, and so have your changes to {listed(lost)}.")


def _fit_columns(rows: Rows) -> None:
    """Forgets columns that have gone, and finds one of pictures."""
    if not rows.rows:
        return
    columns = ColumnJobs(rows)
    known = set(map(squeezed, columns.jobs))
    if gone := [name for name in rows.selection.headers if squeezed(name) not in known]:
        rows.draft.tell(f"This list has no column {', '.join(f'“{name}”' for name in gone)}.")
    pictures = [h for h in columns.jobs if columns.holds_pictures(h) and h not in columns.omitted]
    if pictures and "image" not in columns.jobs.values() and not rows.selection.picked:
        columns.renamed[pictures[0]] = "image"
    columns.store()


def _layout(form: BoundForm, slot: Slot) -> FormControl:
    choices = {"": "Plain"} | {name: titled(name) for name in ready_layouts()}
    return plain_choice(form, slot, "Layout", choices)


def _pictures(form: BoundForm, rows: Rows) -> Section:
    pictures = CardPictures(rows)
    files = {"": "None"} | {name: name for name in form.controls.files(PICTURES)}
    items: list[Item] = []
    for title in list(pictures.cells)[:_MOST_PICTURES]:

        def put(file: str | None, title: str = title) -> None:
            pictures.choose(title, file or "")
            pictures.store()

        slot = Slot((*rows.address, "pictures", title), pictures.of(title), put)
        items.append(plain_choice(form, slot, title, files))
    having = sum(bool(pictures.of(title)) for title in pictures.cells)
    title = f"Each card’s picture ({having} of {len(pictures.cells)})"
    return Section((*rows.address, "pictures"), "more", title, items)


class ColumnJobs:
    """What each of the list's columns is for, and the `columns` and `omit` that say so."""

    def __init__(self, rows: Rows) -> None:
        self.rows, self.headers = rows, [str(header) for header in headers_of(rows.rows)]
        names = {header: rows.name_of(header) for header in self.headers}
        self.renamed = {h: name for h, name in names.items() if name and name != h}
        self.omitted = [header for header, name in names.items() if not name]
        self.jobs = self._jobs()

    def _jobs(self) -> dict[str, str]:
        kept = {h: self.renamed.get(h, h) for h in self.headers if h not in self.omitted}
        order = [squeezed(name) for name in self.rows.selection.picked]
        kept = dict(sorted(kept.items(), key=lambda item: _place(item[0], order)))
        cards = [{name: row.get(h) for h, name in kept.items()} for row in self.rows.rows]
        roles: dict[str, str] = {}
        with suppress(PlayaidError):
            found = CardList(cards, Selection(renamed=self.renamed), Problems(), True)
            roles = {name: job for job, name in found.roles(cards[0])._asdict().items()}
        return {h: roles.get(kept[h], _FIGURE) if h in kept else _LEFT_OUT for h in self.headers}

    def holds_pictures(self, header: str) -> bool:
        cells = [str(row[header]).lower() for row in self.rows.rows if row.get(header)]
        return bool(cells) and all(cell.endswith(PICTURES) for cell in cells)

    def control(self, form: BoundForm, header: str) -> FormControl:
        address = (*self.rows.address, "columns", header)
        slot = Slot(address, self.jobs[header], lambda job: self._give(header, job))
        return plain_choice(form, slot, header, _JOBS)

    def _give(self, header: str, job: str) -> None:
        """The column that had the job is printed by name from then on."""
        holders = [
            h for h, its in self.jobs.items() if its == job and job not in (_FIGURE, _LEFT_OUT)
        ]
        self.omitted = [h for h in self.omitted if h != header] + [header] * (job == _LEFT_OUT)
        for one in (header, *holders):
            self.renamed.pop(one, None)
        if job not in (_FIGURE, _LEFT_OUT) and self._jobs()[header] != job:
            self.renamed[header] = job
        for one in [h for h in holders if h != header] + [header] * (job == _FIGURE):
            if self._jobs()[one] != _FIGURE or squeezed(one) == job:
                self.renamed[one] = f"{one}:"  # by its own header it would have a job
        if self._jobs()[header] != job:
            raise WrongCallError("Choose another column as the title first.")
        self.store()
        CardPictures(Rows(self.rows.draft, self.rows.address)).find_the_rest()

    def store(self) -> None:
        source, order = self.rows.source, [squeezed(n) for n in self.rows.selection.picked]
        keys: dict[str, Any] = {"columns": self.renamed, "omit": self.omitted}
        if order:
            kept = sorted(
                set(self.headers) - set(self.omitted), key=lambda h: (_place(h, order), h)
            )
            columns = [{h: self.renamed[h]} if h in self.renamed else h for h in kept]
            keys = {
                "columns": columns,
                "omit": [h for h in self.omitted if source.keys.get("omit")],
            }
        source.become(source.data, {k: v for k, v in (source.keys | keys).items() if v})


def _place(header: str, order: list[str]) -> int:
    return order.index(squeezed(header)) if squeezed(header) in order else len(order)
