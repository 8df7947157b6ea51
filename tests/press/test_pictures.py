"""Ordinary art on a press page: it looks as it does at home, in CMYK, with nothing transparent."""

import re
import subprocess

import pdfplumber
import pikepdf
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageStat

from tests.export.exported import cards, drawn, export, exported, inks_of
from tests.layout.pdfs import everything_in
from tests.tools import page_texts, write

CARD = 825, 1125
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20">
<linearGradient id="g"><stop stop-color="#7a1f1f"/><stop offset="1" stop-color="#e0a030" stop-opacity="0"/></linearGradient>
<rect width="40" height="9" fill="url(#g)"/><circle cx="9" cy="12" r="7" fill="#14505c" fill-opacity=".5" stroke="#7a1f1f"/>
<g opacity=".6"><rect x="20" y="6" width="12" height="12" fill="#e0a030"/><rect x="26" y="9" width="12" height="9" fill="#14505c"/></g></svg>"""
# The card's own picture fills it to the edge of the bleed, under all else.
FULL = """.picture { position: absolute; z-index: -3; top: -6.575mm; left: -6.575mm; margin: 0;
    width: 69.85mm !important; height: 95.25mm !important; max-height: none !important; max-width: none !important }"""


def art(turn=0, size=CARD):
    """Colours that a press can print, changing smoothly, with a sharp disc that shows any shift."""
    ramp = Image.linear_gradient("L")
    channels = (ramp.rotate(90 * n).resize(size).point(lambda v: 90 + v // 3) for n in range(3))
    picture = Image.merge("RGB", list(channels))
    x = size[0] // 4 + 9 * turn
    ImageDraw.Draw(picture).ellipse((x, x, x + size[0] // 3, x + size[0] // 3), "#14505c")
    return picture


def frame():
    """An opaque border with a soft edge, round a clear window."""
    opacity = Image.new("L", CARD, 255)
    ImageDraw.Draw(opacity).rounded_rectangle((50, 50, 775, 1075), 40, 0)
    picture = Image.new("RGB", CARD, "#7a1f1f")
    picture.putalpha(opacity.filter(ImageFilter.BoxBlur(5)))
    return picture


def layer(selector, style, z=-2):
    return f"{selector} {{ content: ''; position: absolute; z-index: {z}; {style} }}"


FRAME = layer(".card::before", "top: -6.575mm; left: -6.575mm; width: 69.85mm; height: 95.25mm; background: url(frame.png) 0 0 / 100% 100% no-repeat")  # fmt: skip
PANEL = layer(".card::after", "top: 3mm; left: 3mm; width: 50mm; height: 40mm; border-radius: 3mm; background: #fbf0d9b0", -1)  # fmt: skip


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "look").mkdir()
    frame().save(tmp_path / "look/frame.png")
    icon = Image.new("RGBA", (128, 128))
    ImageDraw.Draw(icon).ellipse((9, 9, 119, 119), "#7a1f1f")
    icon.save(tmp_path / "look/icon.png")
    write(tmp_path / "look/mist.svg", SVG)
    art().save(tmp_path / "art.jpg", quality=95)
    return tmp_path


def images_of(path):
    """Each picture that the file stores, but for their masks."""
    pdf = pikepdf.open(path)
    found = [each for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/Width" in each]
    masks = {each[key].objgen for each in found for key in ("/Mask", "/SMask") if key in each}
    return [(int(each.Width), str(each.ColorSpace)) for each in found if each.objgen not in masks]


def assert_alike(press, home, mean=5):
    """On average, and in every square millimetre. Black ink alone is 35 lighter than a screen's."""
    difference = ImageChops.difference(press.resize(home.size).reduce(12), home.reduce(12))
    assert max(ImageStat.Stat(difference).mean) < mean
    assert max(most for _, most in ImageStat.Stat(difference).extrema) < 40


def pressed(folder, aids, css, **keys):
    """The press file, once its first card is found to be opaque and to look as on a screen."""
    path = exported(folder, "press", aids, css=css, **keys) / "a.pdf"
    assert not re.search(rb"/(DeviceRGB|ICCBased|Group|SMask|ca|CA)\b", everything_in(path.read_bytes()))  # fmt: skip
    with Image.open(exported(folder, "images", aids, css=css, **keys) / "a-001.png") as screen:
        assert_alike(drawn(path, 1), screen)
    return path


def test_art_under_a_frame_and_a_panel_is_one_picture_under_black_text(folder):
    path = pressed(folder, {"a": cards(1, image="art.jpg")}, FULL + FRAME + PANEL)
    assert images_of(path) == [(825, "/DeviceCMYK")]
    assert inks_of(path, "Kept", 1) == (0, 0, 0, 1)


def test_it_looks_as_the_card_does_in_the_pdf_for_printing_at_home(folder):
    aids, css = {"a": cards(1, image="art.jpg")}, FULL + FRAME + PANEL
    press = drawn(exported(folder, "press", aids, css=css) / "a.pdf", 1)
    assert export(folder, "home", aids, css=css).exit_code == 0
    corners = []
    for path in (folder / "out/test-press/a.pdf", folder / "out/test.pdf"):
        with pdfplumber.open(path) as pdf:
            [word] = [each for each in pdf.pages[-1].extract_words() if each["text"] == "Kept"]
        corners.append((word["x0"] * 300 / 72, word["top"] * 300 / 72))
    x, y = (round(home - press) for press, home in zip(*corners, strict=True))
    cut = 42, 42, 783, 1083
    home = drawn(folder / "out/test.pdf", -1 % len(page_texts(folder / "out/test.pdf")))
    assert_alike(press.crop(cut), home.crop((x, y, x + 825, y + 1125)).crop(cut))


@pytest.mark.parametrize(
    "css",
    [
        FULL + ".picture { border-radius: 9mm; transform: rotate(20deg) scale(.7); opacity: .7 }" + PANEL,
        FULL + FRAME + "p::after { content: url(icon.png); image-resolution: 600dpi }",
        FULL + layer(".card::after", "top: 30mm; width: 60mm; height: 30mm; background: url(mist.svg) 0 0 / 100% no-repeat"),
        FULL + layer(".card::after", "top: 30mm; width: 60mm; height: 50mm; background: linear-gradient(transparent, #14505c)"),
        "@page { background: #e0a030 } p { padding-top: 10mm } h1 { width: 25mm; background: url(icon.png) 0 0 / .4in }",
        FULL + "p { opacity: .8; background: #fbf0d9; padding: 1mm; border: 1mm solid #7a1f1f }",
        FULL + PANEL.replace("z-index: -1", "z-index: 9").replace("d9b0", "d960").replace("top: 3mm; left: 3mm", "top: -2mm; left: -2mm"),
    ],
    ids=["turned", "icon", "svg", "gradient", "tiles", "faded box", "veil over text"],
)  # fmt: skip
def test_clear_things_keep_their_look_and_text_stays_text(folder, css):
    path = pressed(folder, {"a": cards(1, image="art.jpg")}, css)
    with pdfplumber.open(path) as pdf:
        page = pdf.pages[1]
        [word] = page.search("Kept dry")
    # With the text taken out of the file, no trace of it is left in any picture.
    with pikepdf.open(path) as pdf:
        steps = pikepdf.parse_content_stream(pdf.pages[1])
        bare = [step for step in steps if str(step.operator) not in ("Tj", "TJ")]
        pdf.pages[1].Contents = pdf.make_stream(pikepdf.unparse_content_stream(bare))
        pdf.save(folder / "bare.pdf")
    box = [round(word[edge] * 300 / 72) for edge in ("x0", "top", "x1", "bottom")]
    areas = (drawn(each, 1).filter(ImageFilter.FIND_EDGES).crop(box) for each in (path, folder / "bare.pdf"))  # fmt: skip
    with_text, without = (ImageStat.Stat(area.convert("L")).mean[0] for area in areas)
    assert with_text > 8 and without < 5


def test_a_rule_in_a_frames_window_stays_vector_in_poppler_too(folder):
    css = FULL + FRAME.replace("z-index: -2", "z-index: 9") + "p { border-bottom: 1mm solid #000 }"
    path = pressed(folder, {"a": cards(1, image="art.jpg")}, css)
    subprocess.run(["pdftoppm", "-r", "300", "-f", "2", "-singlefile", path, folder / "seen"], check=True)  # fmt: skip
    # Poppler has its own idea of what inks look like.
    assert_alike(Image.open(folder / "seen.ppm").convert("L"), drawn(path, 1).convert("L"), 8)
    with pikepdf.open(path) as pdf:
        [patch] = [each for each in pdf.pages[1].Resources.XObject.values() if "/Mask" in each]
        stencil = Image.frombytes("1", CARD, patch.Mask.read_bytes())
    assert stencil.crop((90, 90, 735, 1035)).getextrema() == (255, 255)


def test_half_clear_text_and_fills_on_a_plain_colour_need_no_picture(folder):
    path = pressed(folder, {"a": cards(1)}, "p { color: #00000099 } h1 { background: #14505c80 }")
    assert images_of(path) == []
    assert inks_of(path, "Kept", 1) == pytest.approx((0, 0, 0, 0.6), abs=0.01)


@pytest.mark.parametrize(
    ("name", "make", "space"),
    [
        ("a.png", art, "/DeviceCMYK"),
        ("a.webp", art, "/DeviceCMYK"),
        ("a.webp", frame, "/DeviceCMYK"),
        ("a.png", lambda: art().quantize(64), "/DeviceCMYK"),
        ("a.png", lambda: frame().quantize(64), "/DeviceCMYK"),
        ("a.gif", art, "/DeviceCMYK"),
        ("a.jpg", lambda: art().convert("L").point(lambda v: 150 + v // 2), "/DeviceGray"),
        ("a.png", lambda: art().convert("L").convert("I").point(lambda v: 38000 + v * 128).convert("I;16"), "/DeviceGray"),
        ("a.png", lambda: Image.merge("LA", [Image.new("L", CARD, 190), frame().getchannel("A")]), "/DeviceGray"),
    ],
)  # fmt: skip
def test_every_kind_of_picture_prints(folder, name, make, space):
    make().save(folder / name)
    path = exported(folder, "press", {"a": cards(1, image=name)}, css=FULL) / "a.pdf"
    assert images_of(path) == [(825, space)]
    with Image.open(folder / name) as given:
        own = given.point(lambda v: v / 257).convert("L") if given.mode == "I;16" else given
        wanted = Image.alpha_composite(Image.new("RGBA", CARD, "white"), own.convert("RGBA"))
    below_the_text = 0, 400, 825, 1000
    assert_alike(drawn(path, 1).crop(below_the_text), wanted.convert("RGB").crop(below_the_text))


def most_ink(path):
    with pikepdf.open(path) as pdf:
        [image] = pdf.pages[1].Resources.XObject.values()
        pdf.pages[1].Contents = pdf.make_stream(b"")
        levels = image.read_bytes(pikepdf.StreamDecodeLevel.all)
        totals = set(map(sum, zip(*(levels[ink::4] for ink in range(4)), strict=True)))
        return (1020 - min(totals) if "/Decode" in image else max(totals)) / 2.55


def harsh():
    """Noise in the darkest colours, where a JPEG overshoots most."""
    return Image.merge("RGB", [Image.effect_noise(CARD, 60).point(lambda v: v - 90) for _ in "rgb"])


@pytest.mark.parametrize(
    ("name", "make"), [("a.png", harsh), ("a.jpg", lambda: Image.new("CMYK", CARD, (230,) * 4))]
)
def test_no_pixel_is_over_the_ink_limit(folder, name, make):
    make().save(folder / name)
    path = exported(folder, "press", {"a": cards(1, image=name)}, css=FULL) / "a.pdf"
    assert 200 < most_ink(path) <= 240.5


def test_too_few_pixels_are_refused_though_a_frame_would_hide_that(folder):
    art(size=(550, 750)).save(folder / "small.png")
    deck = cards(3, image="art.jpg")
    deck["from"][1]["image"] = deck["from"][2]["image"] = "small.png"
    result = export(folder, "press", {"a": deck}, css=FULL + FRAME)
    [line] = [line for line in result.stderr.splitlines() if "small.png" in line]
    assert result.exit_code == 1 and "200 dpi" in line and "card 2, `Item002`," in line


def test_a_picture_is_stored_once_however_many_cards_and_jobs_show_it(folder):
    art(1).save(folder / "other.png")
    deck = cards(60, image="art.jpg")
    for row in deck["from"][::7]:
        row["image"] = "other.png"
    path = exported(folder, "press", {"a": deck}, css=FULL + FRAME + PANEL) / "a.pdf"
    assert len(images_of(path)) == 2
    first = path.read_bytes()
    assert exported(folder, "press", {"a": deck}, css=FULL + FRAME + PANEL) and path.read_bytes() == first  # fmt: skip
    aids = {"a": {**deck, "audience": "players"}, "b": cards(1, image="art.jpg")}
    assert export(folder, "home", aids, css=FULL + FRAME + PANEL).exit_code == 0
    files = list(folder.glob("out/*.pdf"))
    assert [len(images_of(each)) for each in files] == [3, 3]


def test_a_line_in_two_fonts_keeps_its_letters_in_place(folder):
    deck, places = cards(1, image="art.jpg", text="Kept **dry** :sword: and 2 ★ safe."), []
    for css in (FULL, FULL + FRAME):
        with pdfplumber.open(exported(folder, "press", {"a": deck}, css=css) / "a.pdf") as pdf:
            places.append(
                [edge for each in pdf.pages[1].chars for edge in (each["x0"], each["top"])]
            )
    assert places[1] == pytest.approx(places[0], abs=0.01)


def test_a_designed_card_with_an_icon_in_its_text(folder):
    front = {
        "art": {"image": "$(art)", "box": "full"},
        "frame": {"image": "look/frame.png", "box": "full"},
        "badge": {"image": "$(art)", "box": [40, 8, 14, 14], "corners": "round", "rotate": 20},
        "rules": {"text": "$(text)", "box": [6, 58, 51, 24], "fill": "#fbf0d9cc", "corners": 2},
    }
    deck = {**cards(2, art="art.jpg", text="Kept :gem: dry."), "front": front}
    path = pressed(folder, {"a": deck}, None, icons={"gem": "look/icon.png"})
    assert inks_of(path, "dry.", 3) == (0, 0, 0, 1)
    assert len(images_of(path)) == 3  # the art in its frame, the badge and the icon


def test_a_dashed_line_is_not_filled_between_its_dashes(folder):
    line = '<path d="M2 2L38 18" stroke="#14505c" stroke-opacity=".5" stroke-dasharray="2 2"/>'
    write(folder / "line.svg", f"{SVG.splitlines()[0]}{line}</svg>")
    with pdfplumber.open(pressed(folder, {"a": cards(1, image="line.svg")}, None)) as pdf:
        slanted = [each for each in pdf.pages[1].lines if min(each["width"], each["height"]) > 20]
    assert [(each["stroke"], each["fill"]) for each in slanted] == [(True, False)]
