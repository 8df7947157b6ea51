"""Builds the controls for a list of cards: its sheet, layout, columns and pictures."""

from playaid.files.read.layout_loader import ready_layouts
from playaid.model.input_types import PICTURES
from playaid.model.values import titled
from playaid.workbench.drops.dropped_lists import headers_in
from playaid.workbench.editing.card_choices import FIGURE, LEFT_OUT, ColumnJobs, changing_list
from playaid.workbench.editing.card_pictures import CardPictures, find_pictures
from playaid.workbench.editing.rows import Rows
from playaid.workbench.forms.bound_form import BoundForm, FormPart, Section, Slot, plain_choice
from playaid.workbench.forms.form_controls import FormControl

_JOBS = {
    "title": "The title",
    "text": "The text",
    "image": "The picture",
    "alt_text": "What the picture shows",
    "copies": "How many",
    "back": "The back",
    FIGURE: "Printed by name",
    LEFT_OUT: "Left out",
}
_MOST_PICTURES = 150  # each has a list of all the folder's


def card_sections(form: BoundForm, rows: Rows) -> list[FormPart]:
    aid = rows.draft.aid(rows.address[1])
    items: list[FormPart] = []
    if sheet := sheet_control(form, rows):
        items.append(sheet)
    if aid and any(part.layout == "card" for part in aid.parts):
        items.append(_layout(form, Slot.of(form.draft, *rows.address[:2], "front")))
    if rows.rows and rows.declared.type == "cards":
        columns = ColumnJobs(rows)
        jobs = [_job(form, columns, header) for header in columns.jobs]
        items += [Section(tuple(rows.address), "list", "What each column is", [*jobs])]
        items += [_pictures(form, rows)]
    return items


def sheet_control(form: BoundForm, rows: Rows) -> FormControl | None:
    """Return the control that chooses a workbook's sheet, or None if there is nothing to choose."""
    sheets, source = rows.sheets(), rows.source
    if "sheet" not in source.names or (len(sheets) < 2 and not source.keys.get("sheet")):
        return None

    def put(sheet: str | None) -> None:
        with changing_list(rows):
            keys = source.without_sheet() | ({"sheet": sheet} if sheet else {})
            source.become(source.data, keys)
        find_pictures(rows)

    slot = Slot((*rows.address, "sheet"), source.keys.get("sheet"), put)
    choices = {"": "Whichever holds a list"} | {sheet: sheet for sheet in sheets}
    lists = [slot.value or "", *(headers_in(rows.path) if sheets else [""])]
    return plain_choice(form, slot, "Sheet", {k: v for k, v in choices.items() if k in lists})


def _layout(form: BoundForm, slot: Slot) -> FormControl:
    choices = {"": "Plain"} | {name: titled(name) for name in ready_layouts()}
    return plain_choice(form, slot, "Layout", choices)


def _pictures(form: BoundForm, rows: Rows) -> Section:
    pictures = CardPictures(rows)
    files = {"": "None"} | {name: name for name in form.controls.files(PICTURES)}
    items: list[FormPart] = []
    for title in list(pictures.cells)[:_MOST_PICTURES]:

        def put(file: str | None, title: str = title) -> None:
            pictures.choose(title, file or "")
            pictures.store()

        slot = Slot((*rows.address, "pictures", title), pictures.of(title), put)
        items.append(plain_choice(form, slot, title, files))
    having = sum(bool(pictures.of(title)) for title in pictures.cells)
    title = f"Each card’s picture ({having} of {len(pictures.cells)})"
    return Section((*rows.address, "pictures"), "more", title, items)


def _job(form: BoundForm, columns: ColumnJobs, header: str) -> FormControl:
    address = (*columns.rows.address, "columns", header)
    slot = Slot(address, columns.jobs[header], lambda job: columns.give(header, job))
    jobs = {job: words for job, words in _JOBS.items() if columns.can_do(header, job)}
    return plain_choice(form, slot, header, jobs)
