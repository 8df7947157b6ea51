"""Reads the form fields of a PDF, as any viewer may have saved it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pikepdf
from pikepdf import Dictionary, Name

from playaid.errors import fault
from playaid.model.text.inline import clean
from playaid.pdf.form_field import MULTILINE, RADIO
from playaid.pdf.pdfium import PdfiumFile
from playaid.positions import Place

_DEEPEST = 20  # a field's ancestors may go round in a circle
# Any other annotation is something that a reader drew or wrote. A Popup shows another's text.
_NOT_MARKINGS = {"/Widget", "/Link", "/Popup"}
_FILL_AND_SIGN = "/ADBE_FillSign"  # the tag on what Acrobat's Fill & Sign adds to a page's content


@dataclass(frozen=True)
class SavedField:
    """One form field. For a box, `value` and `default` are `x` or empty."""

    name: str
    tooltip: str
    page: int  # from 1
    is_box: bool
    value: str
    default: str | None  # None if the PDF has none


@dataclass(frozen=True)
class Marking:
    """Something that a reader drew or wrote on a page, and that is in no field."""

    page: int  # from 1
    text: str = ""
    covers: tuple[str, ...] = ()  # the tooltips of the fields that it lies on


@dataclass(frozen=True)
class SavedForm:
    """What a filled-in PDF holds."""

    path: Path
    fields: list[SavedField]
    markings: list[Marking]

    def page_texts(self) -> Iterator[str]:
        """Yield the text of each page."""
        with PdfiumFile(self.path) as document:
            yield from map(document.text, range(len(document.page_sizes())))


def read_form(path: Path) -> SavedForm:
    """Read a PDF's fields, and find whatever else was written on it.

    Fields are found from the pages, as a tool that extracts pages may drop the form's list.
    """
    fields, markings = [], []
    try:
        with pikepdf.open(path) as pdf:
            for number, page in enumerate(pdf.pages, 1):
                listed = page.obj.get(Name.Annots)
                found = list(listed.as_list()) if isinstance(listed, pikepdf.Array) else []
                annotations = [each for each in found if isinstance(each, Dictionary)]
                widgets = [each for each in annotations if each.get(Name.Subtype) == Name.Widget]
                fields += _fields(widgets, number)
                markings += [
                    Marking(number, _text(each.get(Name.Contents)), _covered(each, widgets))
                    for each in annotations
                    if str(each.get(Name.Subtype)) not in _NOT_MARKINGS
                ]
                if _has_fill_and_sign(page):
                    markings.append(Marking(number))
    except pikepdf.PasswordError:
        raise fault(Place(str(path)), "this PDF needs a password; save it without one") from None
    except pikepdf.PdfError:
        mend = "give the PDF that was filled in and saved"
        raise fault(Place(str(path)), f"this is not a PDF, or it is damaged; {mend}") from None
    except OSError as error:
        reason = error.strerror or error
        raise fault(Place(str(path)), f"cannot read this file: {reason}; check the path") from None
    return SavedForm(path, fields, markings)


def _fields(widgets: list[Dictionary], page: int) -> list[SavedField]:
    """Return a page's fields. The buttons of a choice are one, whose value is the option chosen."""
    fields, choices = [], dict[str, list[Dictionary]]()
    for widget in widgets:
        if _has_flag(widget, RADIO):
            choices.setdefault(_text(_inherited(widget, "/T")), []).append(widget)
        else:
            fields.append(_field(widget, page))
    for name, buttons in choices.items():
        group = buttons[0].get("/Parent", buttons[0])
        listed = _inherited(group, "/Opt")
        options = list(listed.as_list()) if isinstance(listed, pikepdf.Array) else []
        by_state = {f"/{at}": _text(option) for at, option in enumerate(options)}
        chosen = [by_state[state] for one in buttons if (state := str(one.get("/AS"))) in by_state]
        # A viewer may leave the old button on, and then the field's own value decides.
        value = by_state.get(str(_inherited(group, "/V")), "") if chosen[1:] else "".join(chosen)
        default = by_state.get(str(_inherited(group, "/DV")), "")
        fields.append(
            SavedField(name, _text(_inherited(group, "/TU")), page, False, value, default)
        )
    return fields


def _has_flag(widget: pikepdf.Object, flag: int) -> bool:
    flags: object = _inherited(widget, "/Ff")
    return isinstance(flags, int) and bool(flags & flag)


def _field(widget: pikepdf.Object, page: int) -> SavedField:
    name, tooltip, kind, value, default = (
        _inherited(widget, key) for key in ("/T", "/TU", "/FT", "/V", "/DV")
    )
    is_box = kind == Name.Btn
    read = _tick if is_box else _lines if _has_flag(widget, MULTILINE) else _text
    if is_box:  # a viewer draws the appearance state, whatever the value says
        value = widget.get(Name.AS, value)
    printed = None if default is None else read(default)
    return SavedField(_text(name), _text(tooltip), page, is_box, read(value), printed)


def _covered(marking: pikepdf.Object, widgets: list[Dictionary]) -> tuple[str, ...]:
    """Return the tooltips of the fields that hold the marking's middle, or the reverse."""
    if (drawn := _rectangle(marking)) is None:
        return ()
    tooltips = (
        _text(_inherited(widget, "/TU"))
        for widget in widgets
        if (box := _rectangle(widget)) and (_holds_middle(box, drawn) or _holds_middle(drawn, box))
    )
    return tuple(filter(None, tooltips))


def _rectangle(annotation: pikepdf.Object) -> pikepdf.Rectangle | None:
    corners = annotation.get(Name.Rect)
    try:
        return pikepdf.Rectangle(corners) if isinstance(corners, pikepdf.Array) else None
    except TypeError:  # not four numbers
        return None


def _holds_middle(outer: pikepdf.Rectangle, inner: pikepdf.Rectangle) -> bool:
    x, y = (inner.llx + inner.urx) / 2, (inner.lly + inner.ury) / 2
    return outer.llx <= x <= outer.urx and outer.lly <= y <= outer.ury


def _has_fill_and_sign(page: pikepdf.Page) -> bool:
    """Return whether the page's content has the tag, or draws an XObject that has it."""
    contents = page.obj.get(Name.Contents)
    streams = contents.as_list() if isinstance(contents, pikepdf.Array) else [contents]
    content = b" ".join(each.read_bytes() for each in streams if isinstance(each, pikepdf.Stream))
    if _FILL_AND_SIGN.encode() in content:
        return True
    # Pages may share their resources, so only those that this one names count.
    waiting = [each for name, each in _xobjects(page.obj).items() if name.encode() in content]
    seen = set()
    while waiting:
        if (xobject := waiting.pop()).objgen not in seen:
            if _FILL_AND_SIGN in xobject:
                return True
            seen.add(xobject.objgen)
            waiting += _xobjects(xobject).values()
    return False


def _xobjects(owner: pikepdf.Object) -> dict[str, pikepdf.Stream]:
    resources = owner.get(Name.Resources)
    listed = resources.get(Name.XObject) if isinstance(resources, Dictionary) else None
    named = listed.items() if isinstance(listed, Dictionary) else ()
    return {name: each for name, each in named if isinstance(each, pikepdf.Stream)}


def _inherited(field: pikepdf.Object | None, key: str) -> pikepdf.Object | None:
    """Return a key of the field or an ancestor, as some viewers move keys to a parent."""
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
    return " ".join(_lines(text).split())


def _lines(text: pikepdf.Object | None) -> str:
    if isinstance(text, pikepdf.Stream):
        text = pikepdf.String(text.read_bytes())
    lines = [] if text is None else str(text).strip().splitlines()
    return "\n".join(clean(" ".join(line.split())) for line in lines)
