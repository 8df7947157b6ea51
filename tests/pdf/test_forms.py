import io
import os
import shutil
import subprocess

import pikepdf
import pypdfium2
import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops

from playaid.export.home.printing import plan_parts
from playaid.layout.jobs.cache import Cache
from playaid.layout.jobs.planner import Planner
from playaid.layout.jobs.runner import JobRunner
from playaid.typography.fonts import FONTS
from tests.layout import documents as d
from tests.layout.pdfs import MM, pages, printed, texts, word

VIETNAMESE, POLISH = "Nguyễn Thị Hương", "Żółć Łęcka"
SCALE = 4


def record(title="Record", ticked=2, **changes):
    blocks = [
        d.pairs("entries", {"Name": VIETNAMESE, "Home": POLISH, "Score": 17, "Player": ""}, 2),
        d.track("Wounds", [d.box(ticked=at < ticked) for at in range(4)]),
        d.grid(["Who", "Deed"], [d.row("Zofia", d.cell(write=True))]),
        d.notes(lines=3),
    ]
    return d.sheet(d.face(title, *blocks), **{"fillable": True, "audience": "players", **changes})


def pack(**settings):
    first = d.aid("secret", d.sheet(d.face("Plot")))
    return d.document(first, d.aid("a", record()), d.aid("b", record(landscape=True)), **settings)


def widgets(pdf, number):
    """Each field's kind, value and place, in pt from the top left corner."""
    with pikepdf.open(io.BytesIO(pdf)) as document:
        page, found = document.pages[number - 1], []
        for each in page.obj.get("/Annots", ()):
            left, bottom, right, top = map(float, each.Rect)
            height = float(page.mediabox[3])
            place = left, height - top, right, height - bottom
            found.append((str(each.FT), str(each.get("/V", "")), place))
        return found


def pdfium(pdf, number):
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    if document.formenv:
        pypdfium2.raw.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
    return document[number - 1].render(scale=SCALE).to_pil().convert("L")


def poppler(pdf, number):
    if not shutil.which("pdftoppm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Poppler is not installed")
    command = ["pdftoppm", "-gray", "-r", str(72 * SCALE), "-f", str(number), "-l", str(number)]
    done = subprocess.run([*command, "-"], input=pdf, capture_output=True, check=True)
    assert done.stderr == b""
    return Image.open(io.BytesIO(done.stdout))


def ink(picture, place, inset=0.0):
    left, top, right, bottom = (edge * SCALE for edge in place)
    inset *= SCALE
    dark = picture.crop((left + inset, top + inset, right - inset, bottom - 1.5 * SCALE))
    dark = dark.point(lambda level: 255 * (level < 128))
    return dark.crop(dark.getbbox() or (0, 0, 0, 0))


@pytest.mark.parametrize("render", [pdfium, poppler])
@pytest.mark.parametrize(("file", "number"), [("pdf", 3), ("pdf", 5), ("players_pdf", 3)])
def test_values_and_ticks_show_as_they_would_on_the_page(render, file, number):
    pdf = getattr(printed(pack(sides="long-edge")), file)
    picture, fields = render(pdf, number), widgets(pdf, number)
    flat = printed(d.document(d.aid("a", record(fillable=False)))).pdf
    page = render(flat, 1)
    values = {value: place for kind, value, place in fields if kind == "/Tx" and value}
    assert list(values) == [VIETNAMESE, POLISH, "17"]
    for value in (VIETNAMESE, POLISH):
        first, last = (word(pages(flat)[0], value.split()[at]) for at in (0, -1))
        wanted = ink(page, (first["x0"] - 1, first["top"] - 4, last["x1"] + 1, last["bottom"] + 1))
        shown = ink(picture, values[value])
        # Kerning aside, the same glyphs: as wide, as tall, and with as much ink.
        assert shown.size == pytest.approx(wanted.size, rel=0.05, abs=3)
        assert shown.histogram()[255] == pytest.approx(wanted.histogram()[255], rel=0.1)
    boxes = [place for kind, _, place in fields if kind == "/Btn"]
    assert [ink(picture, place, 1.5).width > 0 for place in boxes] == [True, True, False, False]


def test_typing_in_one_of_two_identical_sheets_shows_there_alone():
    pdf = printed(d.document(d.aid("a", record(), record()))).pdf
    place = widgets(pdf, 1)[3][2]
    document, raw = pypdfium2.PdfDocument(pdf), pypdfium2.raw
    document.init_forms()
    form, page = document.formenv, document[0]
    raw.FPDF_SetFormFieldHighlightAlpha(form, 0)
    for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
        event(form, page, 0, place[0] + 9, page.get_height() - place[1] - 6)
    for letter in VIETNAMESE:
        raw.FORM_OnChar(form, page, ord(letter), 0)
    raw.FORM_ForceToKillFocus(form)
    document.save(saved := io.BytesIO())
    assert [widgets(saved.getvalue(), number)[3][1] for number in (1, 2)] == [VIETNAMESE, ""]
    first, second = (pdfium(saved.getvalue(), number) for number in (1, 2))
    prefilled = ink(first, widgets(pdf, 1)[0][2])
    assert ink(first, place).width == pytest.approx(prefilled.width, abs=2)
    assert ink(second, place).width == 0


def test_what_fields_show_is_not_also_printed_on_the_page():
    pdf = printed(d.document(d.aid("a", record()))).pdf
    bare = pypdfium2.PdfDocument(pdf)[0].render(scale=SCALE, draw_annots=False)
    picture = bare.to_pil().convert("L")
    assert not any(ink(picture, place, 1.5).width for _, _, place in widgets(pdf, 1))


def test_a_name_is_found_by_search_just_once():
    [alone] = texts(printed(d.document(d.aid("a", record()))).pdf)
    [titled] = texts(printed(d.document(d.aid("a", record(VIETNAMESE)))).pdf)
    assert [page.count(VIETNAMESE) for page in (alone, titled)] == [1, 1]
    assert "Zofia" in alone


def test_a_value_too_long_for_a_field_stays_on_the_page():
    long = " ".join(f"word{at}" for at in range(40))
    pdf = printed(d.one_sheet(d.pairs("entries", {"Kit": long}), fillable=True)).pdf
    assert long in texts(pdf)[0]
    assert not any(value for _, value, _ in widgets(pdf, 1))


def test_every_place_to_write_has_a_field_on_it():
    log = d.grid(["Day", "Deed"], [d.row("first", "x")], d.row(*[d.cell(write=True)] * 2))
    pdf = printed(d.one_sheet(log, fillable=True)).pdf
    places = [place for _, _, place in widgets(pdf, 1)]
    assert len(places) > 50
    assert places[0][1] > word(pages(pdf)[0], "first")["bottom"]
    for left, right, below in zip(places[::2], places[1::2], places[2::2], strict=False):
        assert (left[0] / MM, right[2] / MM) == pytest.approx((12, 198), abs=0.1)
        assert (left[2], left[3]) == pytest.approx((right[0], below[1]), abs=0.05)
    kinds = [kind for kind, _, _ in widgets(printed(pack()).pdf, 2)]
    assert kinds == ["/Tx"] * 4 + ["/Btn"] * 4 + ["/Tx"] * (1 + 3)


def test_identical_sheets_share_no_field_and_one_whole_font():
    pdf = printed(d.document(d.aid("a", record(), record()))).pdf
    with pikepdf.open(io.BytesIO(pdf)) as document:
        assert document.check_pdf_syntax() == []
        form = document.Root.AcroForm
        assert form.NeedAppearances is False
        assert len({str(field.T) for field in form.Fields}) == len(form.Fields) == 24
        for page in document.pages:
            assert [(each.P.objgen, each.F) for each in page.Annots] == [(page.objgen, 4)] * 12
        streams = [each for each in document.objects if isinstance(each, pikepdf.Stream)]
        whole = (FONTS / "FiraSansCondensed-SemiBold.ttf").read_bytes()
        assert [each.read_bytes() for each in streams].count(whole) == 1
        [font] = form.DR.Font.values()
        program = TTFont(io.BytesIO(whole))
        glyph = program.getGlyphID(program.getBestCmap()[ord("Ж")])
        assert b"<%04x> <0416>" % glyph in font.ToUnicode.read_bytes()


def test_forms_are_the_same_cold_or_cached_and_a_tick_changes_the_hash():
    one = printed(d.document(d.aid("a", record())))
    other = printed(d.document(d.aid("a", record(ticked=3))))
    assert one.page_hashes != other.page_hashes
    retitled = d.document(d.aid("a", record(), title="Only the binding is redone"))
    assert printed(retitled).pdf == printed(retitled, cache=False).pdf


def test_without_forms_values_and_ticks_are_page_content():
    document = d.document(d.aid("a", record()))
    runner, [part] = JobRunner(Cache()), plan_parts(Planner(document, forms=False))
    runner.do([(part.faces[0], document.place)])
    pdf = runner.results[part.faces[0]].pdf
    plain = printed(d.document(d.aid("a", record(fillable=False)))).pdf
    above_footer = (0, 0, 595 * SCALE, 780 * SCALE)
    pictures = (pdfium(each, 1).crop(above_footer) for each in (pdf, plain))
    assert ImageChops.difference(*pictures).getbbox() is None
    assert widgets(pdf, 1) == []
    with pikepdf.open(io.BytesIO(plain)) as unfillable:
        assert "/AcroForm" not in unfillable.Root


def test_a_cell_that_the_roster_left_empty_can_be_filled_in():
    grid = d.grid(["Who", "Player"], [d.row("Zofia", ""), d.row("Jan", "Ann")])
    pdf = printed(d.one_sheet(grid, fillable=True)).pdf
    [(kind, _, (left, top, right, bottom))] = widgets(pdf, 1)
    assert kind == "/Tx"
    assert left < word(pages(pdf)[0], "Ann")["x0"] < right
    assert top < word(pages(pdf)[0], "Zofia")["top"] + 3 < bottom
