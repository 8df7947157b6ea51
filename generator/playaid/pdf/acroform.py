"""Adds form fields to a merged PDF.

We draw each value and tick ourselves: left to do it, viewers garble accents and drop ticks.
"""

import zlib
from functools import cache, cached_property
from itertools import groupby

import pikepdf
from pikepdf import Array, Dictionary, Name, String

from playaid.pdf.form_field import INSET, LEADING, MULTILINE, RADIO, FormField, ems, setting
from playaid.typography.fonts import TYPING_FONT, typing_font

# Only the key under which fields find our font. pdfium types with a field's own font beyond Western
# letters only if the key is a symbol font's name; otherwise it borrows a font, or drops the letter.
_FONT = "/Wingdings3"
_FONT_NAME = Name("/FiraSansCondensed-SemiBold")
_ALIGN = {"left": 0, "centre": 1, "right": 2, "lines": 0}
_PRINTS = 4  # annotation flag
_ASCENT, _DESCENT = 935, -265
_DOT = "q .07 G {0:.2f} w 1 J {1:.2f} {2:.2f} m {1:.2f} {2:.2f} l S Q"
_TICK = "q .07 G {0:.2f} w 1 J 1 j {1:.2f} {2:.2f} m {3:.2f} {4:.2f} l {5:.2f} {6:.2f} l S Q"


class AcroForm:
    """The one interactive form of a PDF, to which each fillable page adds its fields."""

    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self.pdf = pdf
        self._ticks: dict[tuple[float, float], Dictionary] = {}
        self._fields = pdf.make_indirect(Array())
        pdf.Root.AcroForm = Dictionary(
            Fields=self._fields,
            NeedAppearances=False,
            DA=String(f"{_FONT} 10 Tf 0 g"),
            DR=self._resources,
        )

    def add(self, page: pikepdf.Page, fields: list[FormField]) -> str:
        """Gives the page its fields, and returns instructions to add to its content."""
        widgets: list[pikepdf.Object] = []
        parent = page.obj
        for choice, run in groupby(fields, lambda field: field.option and field.label):
            if choice:
                widgets += self._choice(list(run))
            else:
                made = [self._tick(one) if one.kind == "tick" else self._text(one) for one in run]
                widgets += (made := [*map(self.pdf.make_indirect, made)])
                self._fields.extend(made)
        for widget in widgets:
            widget.P = parent
        parent.Annots = Array(widgets)
        # A search does not look in fields, so a name also lies unseen on the page.
        searchable = [
            f"q 1 0 0 1 {field.left} {field.bottom} cm 3 Tr {_writing(field)} Q"
            for field in fields
            if field.unique
        ]
        if searchable:
            font = self._resources.Font[_FONT]
            page.add_resource(font, Name.Font, Name(_FONT), replace_existing=True)
        return "\n".join(searchable)

    def _tick(self, field: FormField) -> pikepdf.Object:
        """Return the widget of a check box."""
        width, height = size = field.area
        if size not in self._ticks:
            side, x, y = min(size), width / 2, height / 2
            points = (x - side * 0.25, y, x - side * 0.07, y - side * 0.22)
            tick = _TICK.format(side / 8, *points, x + side * 0.27, y + side * 0.26)
            states = Dictionary(Yes=self._drawing(size, tick), Off=self._drawing(size, "q Q"))
            self._ticks[size] = self.pdf.make_indirect(Dictionary(N=states))
        state = "/Yes" if field.value else "/Off"
        widget = _widget(field, f"/FT /Btn /V {state} /DV {state} /AS {state}")
        widget.AP = self._ticks[size]
        return widget

    def _choice(self, options: list[FormField]) -> list[pikepdf.Object]:
        """Add a field of radio buttons, and return its widgets. Their states are their indexes."""
        first = options[0]
        chosen = next((f"/{at}" for at, option in enumerate(options) if option.value), "/Off")
        keys = f"/FT /Btn /Ff {RADIO} /T ({first.name}) /TU {_hex(first.label)}"
        keys += f" /V {chosen} /DV {chosen} /Opt [{' '.join(_hex(one.option) for one in options)}]"
        group = self.pdf.make_indirect(pikepdf.Object.parse(f"<< {keys} >>".encode()))
        widgets = []
        for at, option in enumerate(options):
            width, height = size = option.area
            named = option._replace(name="", label=f"{option.label} {option.option}")
            widget = _widget(
                named, f"/FT /Btn /AS {chosen if option.value else '/Off'} /MK << /CA (l) >>"
            )
            dot = self._drawing(size, _DOT.format(min(size) * 0.55, width / 2, height / 2))
            states = Dictionary({f"/{at}": dot, "/Off": self._drawing(size, "q Q")})
            widget.AP, widget.Parent = Dictionary(N=states), group
            widgets.append(self.pdf.make_indirect(widget))
        group.Kids = Array(widgets)
        self._fields.append(group)
        return widgets

    def _text(self, field: FormField) -> pikepdf.Object:
        """Return the widget of a text field."""
        style = f"/DA ({_FONT} {setting(field).size:g} Tf 0 g) /Q {_ALIGN[field.kind]}"
        widget = _widget(field, f"/FT /Tx {style}" + f" /Ff {MULTILINE}" * (field.kind == "lines"))
        if field.value or field.rules:
            content = f"/Tx BMC {_rules(field)} q .07 g {_writing(field)} Q EMC"
            drawing = self._drawing(field.area, content)
            drawing.Resources = self._resources
            widget.V, widget.DV, widget.AP = field.value, field.value, Dictionary(N=drawing)
        return widget

    def _drawing(self, size: tuple[float, float], content: str) -> pikepdf.Stream:
        return self.pdf.make_stream(
            content.encode(), Type=Name.XObject, Subtype=Name.Form, BBox=[0, 0, *size]
        )

    @cached_property
    def _resources(self) -> Dictionary:
        """The form's font, embedded whole so that any of its letters can be typed."""
        pdf = self.pdf
        program, length, letters, widths = _font_parts()
        descriptor = Dictionary(
            Type=Name.FontDescriptor,
            FontName=_FONT_NAME,
            Flags=32,
            FontBBox=[-800, -360, 1400, 1110],
            ItalicAngle=0,
            Ascent=_ASCENT,
            Descent=_DESCENT,
            CapHeight=690,
            StemV=130,
            FontFile2=pdf.make_stream(program, Filter=Name.FlateDecode, Length1=length),
        )
        glyphs = Dictionary(
            Type=Name.Font,
            Subtype=Name.CIDFontType2,
            BaseFont=_FONT_NAME,
            CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
            CIDToGIDMap=Name.Identity,
            FontDescriptor=pdf.make_indirect(descriptor),
            W=pikepdf.Object.parse(widths),
        )
        font = Dictionary(
            Type=Name.Font,
            Subtype=Name.Type0,
            BaseFont=_FONT_NAME,
            Encoding=Name("/Identity-H"),
            DescendantFonts=[pdf.make_indirect(glyphs)],
            ToUnicode=pdf.make_stream(letters, Filter=Name.FlateDecode),
        )
        return pdf.make_indirect(Dictionary(Font=Dictionary({_FONT: pdf.make_indirect(font)})))


def _widget(field: FormField, keys: str) -> pikepdf.Object:
    """Return a widget with these further keys. Parsing is much quicker than setting each key."""
    place = f"[{field.left} {field.bottom} {field.right} {field.top}]"
    name = f"/T ({field.name})" if field.name else ""
    keys = f"/F {_PRINTS} /Rect {place} {name} /TU {_hex(field.label)} {keys}"
    source = f"<< /Type /Annot /Subtype /Widget {keys} >>"
    return pikepdf.Object.parse(source.encode())


def _hex(text: str) -> str:
    return f"<feff{text.encode('utf-16-be').hex()}>"


def _rules(field: FormField) -> str:
    """Return the PDF instructions that draw writing lines, unless the value needs more lines.

    They belong to the field's drawing, so they go once a viewer sets typed text at its own spacing.
    """
    width, height = field.area
    count = field.rules if len(setting(field).lines) <= field.rules else 0
    rules = (
        f"0 {y:.2f} m {width} {y:.2f} l" for y in (height * n / count + 0.25 for n in range(count))
    )
    return f"q .6 G .5 w {' '.join(rules)} S Q" if count else ""


def _writing(field: FormField) -> str:
    """Return the PDF instructions that draw the field's value."""
    (size, lines, _), glyphs = setting(field), typing_font().glyphs
    width, height = field.area
    pitch = height if field.kind != "lines" else size * LEADING
    if len(lines) <= field.rules:
        pitch = height / field.rules
    written = []
    for at, line in enumerate(lines, 1):
        baseline = height - at * pitch + (pitch - size * (_ASCENT + _DESCENT) / 1000) / 2
        start = INSET + (width - 2 * INSET - ems(line) * size) * _ALIGN[field.kind] / 2
        codes = "".join(f"{glyphs[letter]:04x}" for letter in line)
        written.append(f"BT {_FONT} {size:g} Tf {start:.2f} {baseline:.2f} Td <{codes}> Tj ET")
    return " ".join(written)


@cache
def _font_parts() -> tuple[bytes, int, bytes, bytes]:
    """Return the compressed font, its full length, its compressed ToUnicode map and its widths."""
    font, program = typing_font(), TYPING_FONT.read_bytes()
    # PDF/UA allows no glyph to stand for a byte order mark.
    typed = (each for each in reversed(font.glyphs.items()) if " " <= each[0] != "\ufeff")
    letters = {glyph: letter for letter, glyph in typed}
    pairs = [f"<{at:04x}> <{letters[at].encode('utf-16-be').hex()}>" for at in sorted(letters)]
    runs = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
        *("\n".join([f"{len(run)} beginbfchar", *run, "endbfchar"]) for run in runs),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    widths = f"[0 [{' '.join(map(str, font.widths))}]]".encode()
    return zlib.compress(program, 1), len(program), zlib.compress("\n".join(lines).encode()), widths
