"""Press files, measured: boxes, order, positions, inks and what PDF/X-1a demands."""

import re

import pdfplumber
import pikepdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops

from playaid.press.separation import from_rgb
from tests.export.exported import cards, drawn, export, exported, inks_of, picture, sheet
from tests.layout.pdfs import everything_in
from tests.tools import page_texts, write

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20">\n{}</svg>'


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    form = sheet(
        {"entries": {"Name": "Wójcik"}},
        {"markdown": "[A link](https://example.com)"},
        fillable=True,
    )
    long = sheet({"list": [f"Line {n}" for n in range(90)]}, landscape=True)
    aids = {"loot": cards(11), "form": form, "long": long}
    return exported(
        tmp_path_factory.mktemp("press"), "press", aids, seed="kestrel-41", title="Dusk"
    )


def test_a_deck_runs_back_then_front(folder):
    texts = page_texts(folder / "loot.pdf")
    assert texts[0::2] == ["LOOT"] * 11
    assert [re.search(r"Item\d+", text)[0] for text in texts[1::2]] == [
        f"Item{n:03}" for n in range(1, 12)
    ]


@pytest.mark.parametrize(
    ("name", "width", "height"),
    [("loot", 180, 252), ("form", 595.28, 841.89), ("long", 841.89, 595.28)],
)
def test_boxes_and_safe_zone(folder, name, width, height):
    with pikepdf.open(folder / f"{name}.pdf") as pdf:
        for page in pdf.pages:
            for box in (page.obj.MediaBox, page.obj.BleedBox):
                assert list(map(float, box)) == pytest.approx(
                    [0, 0, width + 18, height + 18], abs=0.01
                )
            assert list(map(float, page.obj.TrimBox)) == pytest.approx(
                [9, 9, width + 9, height + 9], abs=0.01
            )
    with pdfplumber.open(folder / f"{name}.pdf") as pdf:
        for page in pdf.pages:
            marks = [*page.chars, *page.lines, *page.curves]
            assert min(each["x0"] for each in marks) >= 18
            assert max(each["x1"] for each in marks) <= width
            assert min(each["top"] for each in marks) >= 18
            assert max(each["bottom"] for each in marks) <= height


def test_the_back_is_centred_on_the_cut_card(folder):
    with pdfplumber.open(folder / "loot.pdf") as pdf:
        [word] = pdf.pages[0].extract_words(x_tolerance=5)
    assert (word["x0"] + word["x1"]) / 2 == pytest.approx(99, abs=1)


@pytest.mark.parametrize("name", ["loot", "form", "long"])
def test_it_is_pdf_x_1a(folder, name):
    content = (folder / f"{name}.pdf").read_bytes()
    assert content.startswith(b"%PDF-1.4") and b"/ObjStm" not in content
    with pikepdf.open(folder / f"{name}.pdf") as pdf:
        assert pdf.check_pdf_syntax() == []
        assert pdf.docinfo.GTS_PDFXVersion == "PDF/X-1a:2003"
        assert pdf.docinfo.Trapped == pikepdf.Name("/False") and len(pdf.trailer.ID) == 2
        assert pdf.Root.OutputIntents[0].OutputConditionIdentifier == "CGATS TR 001"
        operators = {
            str(step.operator) for page in pdf.pages for step in pikepdf.parse_content_stream(page)
        }
        fonts = {
            (str(each.FontName), each.FontFile2.read_bytes())
            for each in pdf.objects
            if isinstance(each, pikepdf.Dictionary) and "/FontName" in each
        }
    assert operators & {"rg", "RG", "g", "G", "cs", "scn", "gs", "k"} == {"k"}
    assert len(dict(fonts)) == len(fonts) > 1  # no two subsets share a name
    assert not re.search(
        rb"/(DeviceRGB|Lab|ICCBased|Annots|AcroForm|Group|SMask)\b", everything_in(content)
    )


def test_sheets_keep_their_values_and_numbers_but_not_the_seed(folder):
    [text] = page_texts(folder / "form.pdf")
    assert "Wójcik" in text and "Dusk" in text and "kestrel" not in text
    texts = page_texts(folder / "long.pdf")
    assert len(texts) > 1 and [text.split()[-1] for text in texts] == [
        str(n + 1) for n in range(len(texts))
    ]


def test_black_and_grey_text_take_black_ink_alone(folder):
    assert inks_of(folder / "form.pdf", "Orders") == (0, 0, 0, 1)
    assert inks_of(folder / "form.pdf", "Dusk") == pytest.approx(
        (0, 0, 0, 1 - 0x50 / 255), abs=0.001
    )


@pytest.mark.parametrize(
    ("colour", "expected"),
    [
        ("device-cmyk(10% 90% 0 5%)", (0.1, 0.9, 0, 0.05)),
        # Solid magenta over solid yellow, as SWOP separations usually show it.
        ("#ed1c24", (0, 1, 1, 0)),
        ("lab(52.0 74.2 54.3)", (0, 1, 1, 0)),
        ("oklch(0.604 0.234 27.1)", (0, 1, 1, 0)),
        ("#00aeef", (1, 0, 0, 0)),
        ("#2b2118", (0, 0, 0, 1)),
    ],
)
def test_a_themes_colours_become_inks(tmp_path, colour, expected):
    folder = exported(tmp_path, "press", {"a": sheet()}, css=f"h1 {{ color: {colour} }}")
    assert inks_of(folder / "a.pdf", "Orders") == pytest.approx(expected, abs=0.045)


@pytest.mark.parametrize("colour", ["#14505c", "#e0a030", "#7a1f1f", "#fbf0d9"])
def test_a_printable_colour_keeps_its_look(tmp_path, colour):
    folder = exported(tmp_path, "press", {"a": cards(1)}, css=f"@page {{ background: {colour} }}")
    corner = drawn(folder / "a.pdf", dpi=72).getpixel((1, 1))
    assert corner == pytest.approx(tuple(bytes.fromhex(colour[1:])), abs=10)


@given(st.tuples(*[st.integers(0, 255)] * 3), st.booleans())
def test_no_colour_takes_too_much_ink(rgb, text):
    cmyk = from_rgb([each / 255 for each in rgb], text)
    assert round(sum(cmyk), 6) <= 2.4 and all(0 <= ink <= 1 for ink in cmyk)


def test_gradients_and_patterns_stay_in_place_and_clear_things_stay_unseen(tmp_path):
    write(
        tmp_path / "art.svg",
        SVG.format(
            '<linearGradient id="g"><stop stop-color="#000040"/><stop offset="1" stop-color="#fff"/></linearGradient><rect width="40" height="20" fill="url(#g)"/>'
        ),
    )
    css = """
        @page { background: linear-gradient(90deg, #000 50%, #fff 50%) 0 0 / 10mm 10mm }
        h1 { opacity: 0; background: #777 } p { color: transparent; border: 2mm solid transparent }
    """
    aids = {"a": cards(1, image="art.svg")}
    press = drawn(exported(tmp_path, "press", aids, css=css) / "a.pdf", 1).convert("L")
    screen = Image.open(exported(tmp_path, "images", aids, css=css) / "a-001.png").convert("L")
    differs = ImageChops.difference(press.resize(screen.size), screen).point(
        lambda v: 255 * (v > 80)
    )
    assert differs.histogram()[255] < 0.03 * 825 * 1125
    assert sum(screen.crop((0, 0, 825, 30)).histogram()[:40]) > 0.3 * 825 * 30  # into the bleed
    assert "Item001" not in page_texts(tmp_path / "out/test-press/a.pdf")[1]


def test_good_images_pass(tmp_path):
    names = [
        picture(tmp_path / "cmyk.jpg", "CMYK", (150, 150, 150, 150)),  # 235%
        picture(tmp_path / "grey.png", "L", 90),
        picture(tmp_path / "opaque.png", "LA", (90, 255)),
        picture(tmp_path / "lines.png", "1", 0),
    ]
    folder = exported(
        tmp_path, "press", {"a": sheet(*({"image": name, "height": 30} for name in names))}
    )
    with pikepdf.open(folder / "a.pdf") as pdf:
        spaces = sorted(str(image.ColorSpace) for image in pdf.pages[0].Resources.XObject.values())
    assert spaces == ["/DeviceCMYK", *["/DeviceGray"] * 3]


def test_only_the_image_with_too_few_pixels_is_refused(tmp_path):
    names = [
        picture(tmp_path / "photo.png", "RGB", "red"),
        picture(tmp_path / "clear.png", "LA", (90, 128)),
        picture(tmp_path / "my small é.png", "L", 90, (200, 200)),
        picture(tmp_path / "heavy.jpg", "CMYK", (153, 153, 153, 204)),
    ]
    aids = {"a": sheet(*({"image": name, "height": 25} for name in names))}
    result = export(tmp_path, "press", aids, css=".picture { height: 1in !important }")
    assert result.exit_code == 1 and "Ready" not in result.stdout
    [line] = [line for line in result.stderr.splitlines() if "the image" in line]
    assert "my small é.png:1:1" in line and "200 dpi" in line and "page 1 of a.pdf" in line
    assert not list(tmp_path.glob("out/*"))


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("h1 { background: device-cmyk(1 1 1 0) }", "300% ink"),
        ("h1 { color: device-cmyk(40% 30% 30% 100%) }", "black ink alone"),
    ],
)
def test_a_themes_fault_is_reported_once_at_its_line(tmp_path, rule, cause):
    css = f"p {{ color: device-cmyk(0 0 0 1) }} /* device-cmyk(1 1 1 0) */\n{rule}"
    result = export(tmp_path, "press", {"a": sheet(), "b": cards(1)}, css=css)
    [line] = [line for line in result.stderr.splitlines() if "theme.css" in line]
    assert result.exit_code == 1 and "theme.css:2:" in line and cause in line


def test_faults_in_a_themes_pictures_name_their_files(tmp_path):
    picture(tmp_path / "look/back.png", "RGB", "red", (275, 375))
    picture(tmp_path / "look/paper.png", "RGBA", "#f008", (90, 90))
    write(tmp_path / "look/theme.yaml", "back: back.png")
    css = "header { background: url(paper.png) 0 0 / 1in }"
    result = export(tmp_path, "press", {"a": cards(1)}, css=css)
    assert re.search(r"`back.png` has too low a resolution.*back of .*a.pdf", result.stderr)
    assert "`paper.png` has too low a resolution, 90 dpi" in result.stderr


def test_text_pushed_towards_the_cut_is_refused(tmp_path):
    result = export(tmp_path, "press", {"a": cards(1)}, css=".card h1 { margin-left: -2mm }")
    assert result.exit_code == 1 and "`Item001` is within 1/8 in" in result.stderr


def test_an_opentype_font_is_embedded_as_pdf_1_4_has_it(tmp_path):
    builder, pen = FontBuilder(1000, isTTF=False), T2CharStringPen(800, None)
    pen.moveTo((50, 0))
    for point in ((750, 0), (750, 700), (50, 700)):
        pen.lineTo(point)
    pen.closePath()
    glyphs = {".notdef": T2CharStringPen(800, None).getCharString(), "Z": pen.getCharString()}
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord("Z"): "Z"})
    builder.setupCFF("Slab", {}, glyphs, {})
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (800, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Slab", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    write(tmp_path / "look/theme.yaml", "fonts: slab.otf")
    builder.save(tmp_path / "look/slab.otf")
    pdf = exported(tmp_path, "press", {"a": sheet(title="ZZ")}, print={"theme": "look"}) / "a.pdf"
    assert b"/CIDFontType0C" in pdf.read_bytes() and b"/OpenType" not in pdf.read_bytes()
    with pdfplumber.open(pdf) as document:
        letter = next(each for each in document.pages[0].chars if each["text"] == "Z")
    middle = (letter["x0"] + letter["x1"]) / 2, (letter["top"] + letter["bottom"]) / 2
    assert max(drawn(pdf, dpi=72).getpixel(middle)) < 60
