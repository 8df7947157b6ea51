"""A large picture is scaled to its place, and is otherwise the same picture."""

import io
import os
import random
import struct
import subprocess
import sys
import zlib

import pikepdf
import pytest
from PIL import ExifTags, Image, ImageChops

from playaid.errors import PlayaidError
from playaid.layout.pictures import scaling
from tests.export.exported import cards, exported
from tests.layout import documents as d
from tests.layout.pdfs import everything_in, pages, printed
from tests.layout.theme_folders import theme_of
from tests.tools import write_pack

SIZE = 2600, 1800


def halves(mode, left, right, size=SIZE):
    picture = Image.new(mode, size, right)
    picture.paste(left, (0, 0, size[0] // 2, size[1]))
    return picture


def noise(mode, size):
    return Image.frombytes(mode, size, random.Random(1).randbytes(size[0] * size[1] * len(mode)))


def on_a_card(path, **options):
    deck = d.deck([d.face("Photo", d.image(path))])
    return printed(d.document(d.aid("a", deck), folders=[path.parent]), **options).pdf


def embedded(pdf):
    """The one picture of a PDF, as a viewer decodes it."""
    with pikepdf.open(io.BytesIO(pdf)) as document:
        streams = [each for each in document.objects if isinstance(each, pikepdf.Stream)]
        images = [each for each in streams if "/Width" in each]
        masks = [each.SMask.objgen for each in images if "/SMask" in each]
        [image] = [each for each in images if each.objgen not in masks]
        return pikepdf.PdfImage(image).as_pil_image().copy()


def resolutions(pdf):
    images = [image for page in pages(pdf) for image in page.images]
    return [image["srcsize"][0] * 72 / image["width"] for image in images]


def plain_png(path, side, depth=8, rows=None):
    """Written a row at a time, as it may be too large to hold."""

    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    packer = zlib.compressobj(1)
    rows = [b"\0" + b"\x80" * (side * 3 * depth // 8)] * side if rows is None else rows
    data = b"".join([*map(packer.compress, rows), packer.flush()])
    head = struct.pack(">IIBBBBB", side, side, depth, 2, 0, 0, 0)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", head) + chunk(b"IDAT", data) + chunk(b"IEND", b""))  # fmt: skip
    return path


@pytest.mark.parametrize(
    ("name", "mode", "left", "right"),
    [
        ("a.jpg", "RGB", (200, 30, 30), (20, 60, 180)),
        ("a.jpg", "L", 40, 220),
        ("a.jpg", "CMYK", (200, 100, 0, 20), (0, 0, 0, 0)),
        ("a.png", "RGB", (200, 30, 30), (255, 255, 255)),
        ("a.png", "RGBA", (200, 30, 30, 255), (0, 0, 0, 0)),
        ("a.png", "LA", (40, 255), (0, 0)),
        ("a.png", "L", 40, 220),
    ],
)
def test_it_keeps_its_colours_at_300_dpi(tmp_path, name, mode, left, right):
    halves(mode, left, right).save(tmp_path / name)
    pdf = on_a_card(tmp_path / name)
    small = embedded(pdf)
    assert small.mode == mode
    assert small.getpixel((9, 9)) == pytest.approx(left, abs=3)
    assert small.getpixel((small.width - 1, small.height - 1)) == pytest.approx(right, abs=3)
    assert 300 <= resolutions(pdf)[0] < 400
    assert on_a_card(tmp_path / name, cache=False) == pdf


@pytest.mark.parametrize("size", [SIZE, (260, 180)])
@pytest.mark.parametrize(("turn", "top"), [(6, 0), (8, 255)])
def test_a_photo_taken_sideways_stands_upright(tmp_path, size, turn, top):
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = turn
    halves("L", 0, 255, size).save(tmp_path / "a.jpg", exif=tags)
    pdf = on_a_card(tmp_path / "a.jpg")
    small, [place] = embedded(pdf), pages(pdf)[0].images
    assert place["width"] / place["height"] == pytest.approx(18 / 26, abs=0.01)
    assert small.getpixel((5, 5)) == small.getpixel((small.width - 5, 5)) == top


def test_a_small_photo_is_embedded_as_it_is_but_for_its_captions(tmp_path):
    tags, photo = Image.Exif(), noise("RGB", (1650, 1000))
    tags[ExifTags.Base.ImageDescription] = "The traitor"
    photo.save(tmp_path / "plain.jpg", quality=95)
    photo.save(tmp_path / "traitor.jpg", quality=95, exif=tags, comment="The traitor")
    for name in ("plain.jpg", "traitor.jpg"):
        stored = everything_in(on_a_card(tmp_path / name))
        assert (tmp_path / "plain.jpg").read_bytes() in stored
        assert b"traitor" not in stored


@pytest.mark.parametrize("mode", ["L", "LA", "RGB", "RGBA"])
def test_a_png_read_in_strips_is_the_whole_picture(monkeypatch, mode):
    monkeypatch.setattr(scaling, "_SLICE_PIXELS", 700)
    whole = noise(mode, (9, 11)).resize((101, 83), Image.Resampling.BICUBIC)
    whole.save(file := io.BytesIO(), "PNG")
    assert scaling.scaled_down(file, 3).tobytes() == whole.reduce(3).tobytes()


def test_so_is_one_of_16_bits(monkeypatch, tmp_path):
    monkeypatch.setattr(scaling, "_SLICE_PIXELS", 100)
    dice = random.Random(1)
    path = plain_png(tmp_path / "a.png", 40, 16, [bytes([at % 5]) + dice.randbytes(240) for at in range(40)])  # fmt: skip
    with path.open("rb") as file, Image.open(path) as whole:
        assert scaling.scaled_down(file, 2).tobytes() == whole.reduce(2).tobytes()


def test_a_themes_pictures_are_scaled_to_where_it_puts_them(tmp_path):
    css = ".picture { transform: scale(1.5); max-height: 12mm !important; margin-top: 9mm }"
    theme = theme_of(tmp_path, {"theme.yaml": "logo: a.jpg\nback: a.jpg", "a.css": css})
    halves("RGB", "red", "blue", (4000, 3000)).save(theme / "a.jpg")
    aid = d.aid("a", d.sheet(d.face("S")), d.deck([d.face("C", d.image(theme / "a.jpg"))]))
    found = resolutions(
        printed(d.document(aid, theme=theme, sides="long-edge", folders=[theme])).pdf
    )
    assert len(found) == 3
    assert all(300 <= dpi < 450 for dpi in found)


def at_the_ink_limit():
    """Exactly 240% in every pixel, with edges at which a JPEG would add more."""
    edges = noise("L", (163, 113)).point(lambda level: 255 * (level > 127))
    edges = edges.resize((163 * 16, 113 * 16), Image.Resampling.NEAREST)
    rest = Image.new("L", edges.size, 178), Image.new("L", edges.size, 179)
    return Image.merge("CMYK", [edges, ImageChops.invert(edges), *rest])


@pytest.mark.parametrize(
    ("name", "make", "mode"),
    [
        ("a.jpg", at_the_ink_limit, "CMYK"),
        ("a.png", lambda: halves("1", 0, 1), "L"),
        ("a.png", lambda: halves("L", 0, 99).convert("P"), "L"),
        ("a.png", lambda: halves("LA", (0, 255), (99, 255)), "L"),
        ("a.jpg", lambda: halves("CMYK", (255,) * 4, 0), "CMYK"),
        ("a.jpg", lambda: halves("RGB", "red", "blue"), "CMYK"),
    ],
)
def test_it_goes_to_press(tmp_path, name, make, mode):
    make().save(tmp_path / name, quality=100)
    folder = exported(tmp_path, "press", {"loot": cards(1, image=name)})
    assert embedded((folder / "loot.pdf").read_bytes()).mode == mode


@pytest.mark.parametrize("name", ["a.png", "a.jpg"])
def test_one_that_is_cut_short_is_an_error(tmp_path, name):
    halves("RGB", "red", "blue").save(path := tmp_path / name)
    path.write_bytes(path.read_bytes()[:-4000])
    with pytest.raises(PlayaidError, match=f"cannot read the image `{name}`"):
        on_a_card(path)


def png_of(rows):
    """A grey PNG of 9 by 9 pixels with these stored rows, and with every checksum right."""
    head = struct.pack(">IIBBBBB", 9, 9, 8, 0, 0, 0, 0)
    chunks = b"IHDR" + head, b"IDAT" + zlib.compress(b"".join(rows)), b"IEND"
    framed = ((len(each) - 4).to_bytes(4) + each + zlib.crc32(each).to_bytes(4) for each in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def jpeg_of(**options):
    noise("RGB", (90, 90)).save(file := io.BytesIO(), "JPEG", **options)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        pytest.param("a.png", png_of([bytes(10)] * 8), id="a row too few"),
        pytest.param("a.png", png_of([bytes(10)] * 8 + [b"\5" * 10]), id="no such filter"),
        pytest.param("a.jpg", jpeg_of()[:-900], id="cut short"),
        pytest.param("a.jpg", jpeg_of(progressive=True)[:-900], id="cut in a later scan"),
        pytest.param("a.jpg", jpeg_of()[:-900] + b"\xff\x77" + jpeg_of()[-900:], id="stray marker"),
        pytest.param("a.jpg", jpeg_of().replace(b"\xc4\0\x1f\0\0", b"\xc4\0\x1f\0\x63"), id="bad table"),
    ],
)  # fmt: skip
def test_a_small_one_is_embedded_undecoded_but_its_damage_is_still_found(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(PlayaidError, match=f"cannot read the image `{name}`"):
        on_a_card(tmp_path / name)


def test_one_that_is_too_large_to_read_is_called_so(tmp_path):
    with pytest.raises(PlayaidError, match=r"`a.png` has over 178 million pixels.*scale it down"):
        on_a_card(plain_png(tmp_path / "a.png", 20_000, rows=[b"\0"]))


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
def test_81_megapixels_take_under_300_mb(tmp_path, pytestconfig):
    plain_png(tmp_path / "a.png", 9000)
    Image.new("L", (9000, 9000), 99).save(tmp_path / "a.jpg")
    deck = {"make": "cards", "from": [{"name": name, "image": name} for name in ("a.png", "a.jpg")]}
    build = (
        "import sys; from playaid.cli.main import main; main(sys.argv[1:], standalone_mode=False);"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    said = subprocess.check_output(
        [sys.executable, "-c", build, "build", write_pack(tmp_path, aids={"a": deck})],
        cwd=tmp_path,
        env={
            **os.environ,
            "PYTHONPATH": str(pytestconfig.rootpath / "generator"),
            "PLAYAID_WORKERS": "1",
        },
    )
    assert int(said.split()[-1]) < 300_000
    assert (tmp_path / "output/test.pdf").stat().st_size < 200_000
