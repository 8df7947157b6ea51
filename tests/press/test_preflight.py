"""Each rule of the preflight catches a good file that was changed to break it, and no other does."""

import re

import pikepdf
import pytest
from pikepdf import Dictionary, Name

from playaid.press.preflight import preflight
from tests.export.exported import cards, exported

RGB_BLEND = {"/ShadingType": 2, "/ColorSpace": Name.DeviceRGB, "/Coords": [0, 0, 1, 1]}
RGB_BLEND["/Function"] = {
    "/FunctionType": 2,
    "/Domain": [0, 1],
    "/N": 1,
    "/C0": [0, 0, 0],
    "/C1": [1, 1, 1],
}
HEAVY_BLEND = {**RGB_BLEND, "/ColorSpace": Name.DeviceCMYK}
HEAVY_BLEND["/Function"] = {**RGB_BLEND["/Function"], "/C0": [0, 0, 0, 0], "/C1": [1, 1, 1, 0]}
HELVETICA = {"/Type": Name.Font, "/Subtype": Name.Type1, "/BaseFont": Name.Helvetica}


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    return exported(tmp_path_factory.mktemp("good"), "press", {"a": cards(2)}) / "a.pdf"


def found(good, change, **saving):
    output = good.with_name("changed.pdf")
    with pikepdf.open(good) as pdf:
        change(pdf)
        pdf.save(output, **saving)
    return preflight(output)


def letter_k(page):
    """The font and the code of a letter that the card already has."""
    for name, font in page.Resources.Font.items():
        if code := "/ToUnicode" in font and re.search(
            rb"(<\w+>) <004b>", font.ToUnicode.read_bytes()
        ):
            return f"{name} 9 Tf {code[1].decode()}"
    raise LookupError


def paint(steps, kind=None, make=None):
    """Adds to the last page, with a resource /X."""

    def change(pdf):
        page = pdf.pages[-1]
        if kind:
            thing = make(pdf) if callable(make) else Dictionary(make)
            page.add_resource(pdf.make_indirect(thing), Name(kind), Name.X)
        page.contents_add(f"\nq {steps.replace('LETTER', letter_k(page))} Q".encode())

    return change


def image(space, pixel, side=300, **keys):
    keys |= {"Width": side, "Height": side, "BitsPerComponent": 8, "ColorSpace": Name(space)}
    return lambda pdf: pdf.make_stream(bytes(pixel) * side * side, Subtype=Name.Image, **keys)


def form(steps, **keys):
    return lambda pdf: pdf.make_stream(steps, Subtype=Name.Form, BBox=[0, 0, 9, 9], **keys)


def tile(pdf):
    keys = {"PatternType": 1, "PaintType": 1, "TilingType": 1, "XStep": 9, "YStep": 9}
    return pdf.make_stream(b"1 0 0 rg 0 0 4 4 re f", BBox=[0, 0, 9, 9], **keys)


def doubled(pdf):
    inner = Dictionary(XObject=Dictionary(I=image("/DeviceGray", [9])(pdf)))
    return form(b"/I Do", Matrix=[2, 0, 0, 2, 0, 0], Resources=inner)(pdf)


def on_page(key, value):
    return lambda pdf: pdf.pages[-1].obj.__setitem__(key, value)


INCH = "72 0 0 72 30 30 cm /X Do"
TEXT = "BT 50 50 Td LETTER Tj ET"
BROKEN = {
    "rgb fill": ("colour", paint("1 0 0 rg")),
    "rgb stroke": ("colour", paint("/DeviceRGB CS 1 0 0 SC")),
    "rgb in a form": ("colour", paint("/X Do", "/XObject", form(b"0 1 0 RG"))),
    "rgb in a pattern": ("colour", paint("/Pattern cs /X scn", "/Pattern", tile)),
    "rgb blend": ("colour", paint("/X sh", "/Shading", RGB_BLEND)),
    "rgb image": ("colour", paint(INCH, "/XObject", image("/DeviceRGB", [9, 9, 9]))),
    "heavy fill": ("ink", paint(".6 .6 .6 .61 k")),
    "heavy stroke": ("ink", paint("/DeviceCMYK CS 1 1 1 0 SCN")),
    "heavy blend": ("ink", paint("/X sh", "/Shading", HEAVY_BLEND)),
    "heavy image": ("ink", paint(INCH, "/XObject", image("/DeviceCMYK", [155] * 4))),
    "heavy once inverted": (
        "ink",
        paint(INCH, "/XObject", image("/DeviceCMYK", [0] * 4, Decode=[1, 0] * 4)),
    ),
    "rich black text": ("black", paint(f".4 0 0 1 k {TEXT}")),
    "grey text of three inks": ("black", paint(f".5 .4 .4 0 k {TEXT}")),
    "alpha": ("transparency", paint("/X gs", "/ExtGState", {"/CA": 0.9})),
    "blending": ("transparency", paint("/X gs", "/ExtGState", {"/BM": Name.Multiply})),
    "soft mask": ("transparency", paint("/X gs", "/ExtGState", {"/SMask": {"/S": Name.Alpha}})),
    "group": (
        "transparency",
        paint("/X Do", "/XObject", form(b"", Group={"/S": Name.Transparency})),
    ),
    "299 dpi": ("resolution", paint(INCH, "/XObject", image("/DeviceGray", [9], 299))),
    "enlarged by a form": ("resolution", paint(INCH, "/XObject", doubled)),
    "font left out": ("font", paint("BT /X 9 Tf 50 50 Td (A) Tj ET", "/Font", HELVETICA)),
    "text near the cut": ("safe zone", paint(TEXT.replace("50 50", "50 17"))),
    "narrow bleed": ("boxes", on_page("/TrimBox", [5, 9, 189, 261])),
    "cropped bleed": ("boxes", on_page("/CropBox", [5, 5, 193, 265])),
    "no trim box": ("boxes", lambda pdf: pdf.pages[-1].obj.__delitem__("/TrimBox")),
    "annotation": (
        "standard",
        on_page("/Annots", [Dictionary(Subtype=Name.Link, Rect=[0, 0, 9, 9])]),
    ),
    "form": ("standard", lambda pdf: pdf.Root.__setitem__("/AcroForm", Dictionary(Fields=[]))),
    "script": ("standard", lambda pdf: pdf.Root.__setitem__("/Names", Dictionary(JavaScript={}))),
    "transfer curve": ("standard", paint("/X gs", "/ExtGState", {"/TR": Name.Identity})),
    "inline image": ("standard", paint("BI /W 1 /H 1 /BPC 8 /CS /RGB ID abc EI")),
    "no intent": ("standard", lambda pdf: pdf.Root.__delitem__("/OutputIntents")),
    **{
        f"no {key}": ("standard", lambda pdf, key=key: pdf.docinfo.__delitem__(f"/{key}"))
        for key in ("Title", "Trapped", "CreationDate", "ModDate", "GTS_PDFXVersion")
    },
}
FINE = {
    "unchanged": paint(""),
    "240% ink": paint(".6 .6 .6 .6 k"),
    "240% in an image": paint(INCH, "/XObject", image("/DeviceCMYK", [153] * 4)),
    "300 dpi, turned": paint("0 72 -72 0 99 30 cm /X Do", "/XObject", image("/DeviceGray", [9])),
    "coloured text": paint(f".3 0 .6 .6 k {TEXT}"),
    "text at the safe zone's edge": paint(TEXT.replace("50 50", "50 18.5")),
}


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_rule_is_caught(good, name):
    rule, change = BROKEN[name]
    findings = found(good, change)
    assert {finding.rule for finding in findings} == {rule}
    assert rule == "standard" or findings[0].page == 4


@pytest.mark.parametrize("name", FINE)
def test_a_file_within_the_limits_passes(good, name):
    assert found(good, FINE[name]) == []


@pytest.mark.parametrize(
    ("saving", "cause"),
    [
        ({"min_version": "1.7"}, "PDF 1.7"),
        ({"object_stream_mode": pikepdf.ObjectStreamMode.generate}, "object streams"),
        (
            {"encryption": pikepdf.Encryption(owner="x", R=3, aes=False, metadata=False)},
            "encrypted",
        ),
    ],
)
def test_a_file_saved_wrongly_is_caught(good, saving, cause):
    assert any(cause in finding.message for finding in found(good, paint(""), **saving))
