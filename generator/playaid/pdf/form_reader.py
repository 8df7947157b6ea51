"""Reads the form fields of a PDF, as any viewer may have saved it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pikepdf
from pikepdf import Dictionary, Name

from playaid.errors import fault
from playaid.model.marks import clean
from playaid.pdf.pdfium import PdfiumFile
from playaid.positions import Place

_DEEPEST = 20  # a field's ancestors may go round in a circle
_WRITING = {"/FreeText", "/Ink", "/Text", "/Stamp"}  # annotations that people write with


@dataclass(frozen=True)
class SavedField:
    """For a box, `value` and `default` are `x` or empty."""

    name: str
    tooltip: str
    page: int  # from 1
    is_box: bool
    value: str
    default: str | None  # None if the PDF has none


@dataclass(frozen=True)
class SavedForm:
    path: Path
    fields: list[SavedField]
    annotated: list[int]  # the pages with writing that is in no field

    def page_texts(self) -> Iterator[str]:
        with PdfiumFile(self.path) as document:
            yield from map(document.text, range(len(document.page_sizes())))


def read_form(path: Path) -> SavedForm:
    """Fields are found from the pages, as a tool that extracts pages may drop the form's list."""
    fields, annotated = [], []
    try:
        with pikepdf.open(path) as pdf:
            for number, page in enumerate(pdf.pages, 1):
                listed = page.obj.get(Name.Annots)
                found = list(listed.as_list()) if isinstance(listed, pikepdf.Array) else []
                annotations = [each for each in found if isinstance(each, Dictionary)]
                kinds = [str(each.get(Name.Subtype)) for each in annotations]
                pairs = zip(annotations, kinds, strict=True)
                fields += [_field(each, number) for each, kind in pairs if kind == "/Widget"]
                annotated += [number] * any(kind in _WRITING for kind in kinds)
    except pikepdf.PasswordError:
        raise fault(Place(str(path)), "this PDF needs a password; save it without one") from None
    except pikepdf.PdfError:
        mend = "give the PDF that was filled in and saved"
        raise fault(Place(str(path)), f"this is not a PDF, or it is damaged; {mend}") from None
    except OSError as error:
        reason = error.strerror or error
        raise fault(Place(str(path)), f"cannot read this file: {reason}; check the path") from None
    return SavedForm(path, fields, annotated)


def _field(widget: pikepdf.Object, page: int) -> SavedField:
    name, tooltip, kind, value, default = (
        _inherited(widget, key) for key in ("/T", "/TU", "/FT", "/V", "/DV")
    )
    is_box = kind == Name.Btn
    read = _tick if is_box else _text
    if is_box and value is None:
        value = widget.get(Name.AS)
    printed = None if default is None else read(default)
    return SavedField(_text(name), _text(tooltip), page, is_box, read(value), printed)


def _inherited(field: pikepdf.Object | None, key: str) -> pikepdf.Object | None:
    """Some viewers split a field from its widget, and leave its keys with the parent."""
    for _ in range(_DEEPEST):
        if not isinstance(field, Dictionary):
            break
        if (found := field.get(key)) is not None:
            return found
        field = field.get("/Parent")
    return None


def _tick(state: pikepdf.Object | None) -> str:
    return "" if state is None or str(state).lstrip("/") in ("Off", "") else "x"


def _text(text: pikepdf.Object | None) -> str:
    if isinstance(text, pikepdf.Stream):
        text = pikepdf.String(text.read_bytes())
    return "" if text is None else clean(" ".join(str(text).split()))
