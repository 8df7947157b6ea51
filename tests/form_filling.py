"""Fills in a PDF's form as a player does in Chrome: by clicks and keys, through pdfium."""

import ctypes
import re
from collections import Counter

import pypdfium2
from pypdfium2 import raw


def tooltips(pdf):
    """Of every field, in page order. A field with none has an empty one."""
    with pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        return [tooltip for _, _, tooltip in _fields(document)]


def fill(pdf, saved_as, values):
    """`values` has text, or True or False for a box, by tooltip or by (tooltip, nth from 1)."""
    wanted = {key if isinstance(key, tuple) else (key, 1): value for key, value in values.items()}
    seen = Counter()
    with pypdfium2.PdfDocument(pdf.read_bytes()) as document:
        document.init_forms()
        for page, field, tooltip in _fields(document):
            # On one sheet, the later fields of one name are numbered.
            for name in {tooltip, re.sub(r" \(\d+\)$", "", tooltip)}:
                seen[name] += 1
                if (name, seen[name]) in wanted:
                    _enter(document.formenv, page, field, wanted.pop((name, seen[name])))
        assert not wanted, f"no such fields: {list(wanted)}"
        document.save(saved_as)
    return saved_as


def _fields(document):
    for page in document:
        for index in range(raw.FPDFPage_GetAnnotCount(page)):
            field, text = raw.FPDFPage_GetAnnot(page, index), (ctypes.c_ushort * 1000)()
            size = raw.FPDFAnnot_GetFormFieldAlternateName(document.formenv, field, text, 2000)
            yield page, field, bytes(text)[: max(0, size - 2)].decode("utf-16-le")
            raw.FPDFPage_CloseAnnot(field)


def _enter(form, page, field, value):
    assert raw.FORM_SetFocusedAnnot(form, field)
    if not isinstance(value, bool):
        text = f"{value}\0".encode("utf-16-le")
        raw.FORM_SelectAllText(form, page)
        raw.FORM_ReplaceSelection(
            form, page, (ctypes.c_ushort * (len(text) // 2)).from_buffer_copy(text)
        )
    elif bool(raw.FPDFAnnot_IsChecked(form, field)) != value:
        raw.FORM_OnChar(form, page, ord(" "), 0)
    raw.FORM_ForceToKillFocus(form)
