"""ICC profiles: the printer's, and those that pictures carry. The tests make their own."""

import struct
from itertools import product

import pikepdf
import pytest
from PIL import Image, ImageCms

from tests.export.exported import cards, drawn, export, exported, inks_of, sheet

D50 = struct.pack(">3i", 63190, 65536, 54061)


def profile(kind, space, tags, version=2):
    """An ICC file of this class of device and colour space."""
    name = b"Test press\0"
    tags = {
        b"desc": b"desc\0\0\0\0" + struct.pack(">I", len(name)) + name + bytes(78),
        b"wtpt": b"XYZ \0\0\0\0" + D50,
        **tags,
    }
    table, data, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for tag, content in tags.items():
        table += tag + struct.pack(">II", start + len(data), len(content))
        data += content + bytes(-len(content) % 4)
    link = b"Lab " if space == b"CMYK" else b"XYZ "
    head = struct.pack(">I4xB3x4s4s4s12x4s28x", start + len(data), version, kind, space, link, b"acsp")  # fmt: skip
    return (head + D50).ljust(128, b"\0") + table + data


def lookup(inputs, outputs, function):
    """A table of two points a side, between which the function is taken to be straight."""
    identity = struct.pack(">9i", *(65536 * (n % 4 == 0) for n in range(9)))
    grid = bytes(level for corner in product((0, 1), repeat=inputs) for level in function(*corner))
    ramp = bytes(range(256))
    return b"mft1\0\0\0\0" + bytes([inputs, outputs, 2, 0]) + identity + ramp * inputs + grid + ramp * outputs  # fmt: skip


def press_profile(**keys):
    """An odd press: whatever the hue, it prints darkness in cyan, half as much magenta, and yellow."""
    to_inks = lookup(3, 4, lambda light, *_: (0, 0, 0, 0) if light else (255, 128, 255, 0))
    to_lab = lookup(4, 3, lambda cyan, *_: (0 if cyan else 255, 128, 128))
    tables = {b"%b%d" % (way, n): table for way, table in ((b"B2A", to_inks), (b"A2B", to_lab)) for n in range(3)}  # fmt: skip
    return profile(b"prtr", b"CMYK", tables, **keys)


def swapped_profile():
    """sRGB, but for red and blue having changed places."""
    srgb = ImageCms.createProfile("sRGB")
    primaries = {b"bXYZ": srgb.red_colorant, b"gXYZ": srgb.green_colorant, b"rXYZ": srgb.blue_colorant}  # fmt: skip
    tags = {tag: b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(n * 65536) for n in xyz)) for tag, (xyz, _) in primaries.items()}  # fmt: skip
    gamma = b"curv\0\0\0\0" + struct.pack(">IH", 1, round(2.2 * 256))
    return profile(b"mntr", b"RGB ", tags | dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), gamma))


def test_the_printers_profile_serves_pictures_and_colours_and_is_the_output_intent(tmp_path):
    (tmp_path / "press.icc").write_bytes(press_profile())
    (tmp_path / "look").mkdir()
    (tmp_path / "look/theme.css").write_text("h1 { color: #f00 }")
    art = Image.new("RGB", (900, 600), "#f00")
    art.paste("#000", (0, 0, 450, 600))
    art.save(tmp_path / "a.png")
    aids = {"a": sheet({"image": "a.png", "height": 30}, {"text": "Hold"})}
    path = exported(tmp_path, "press", aids, print={"profile": "press.icc", "theme": "look"}) / "a.pdf"  # fmt: skip
    darkness = 1 - 0.543  # the Lab lightness of sRGB's red is 54.3
    red = darkness, darkness / 2, darkness, 0
    assert inks_of(path, "Orders") == pytest.approx(red, abs=0.02)
    assert inks_of(path, "Hold") == (0, 0, 0, 1)
    with pikepdf.open(path) as pdf:
        [intent], [image] = pdf.Root.OutputIntents, pdf.pages[0].Resources.XObject.values()
        assert intent.DestOutputProfile.read_bytes() == press_profile()
        assert (intent.DestOutputProfile.N, intent.Info) == (4, "Test press")
        levels = image.read_bytes()
    assert [level / 255 for level in levels[-4:]] == pytest.approx(red, abs=0.02)
    assert 2 < sum(levels[:4]) / 255 <= 2.4  # the profile asks for 250%


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"not a profile", "cannot read `press.icc` as an ICC profile"),
        (press_profile()[:900], "cannot read `press.icc` as an ICC profile"),
        (swapped_profile(), "is a profile for RGB"),
        (press_profile(version=4), "of version 4"),
        (None, "no file called `press.icc`"),
    ],
    ids=["text", "cut short", "screen", "too new", "missing"],
)
def test_a_profile_that_will_not_do_is_refused_in_the_pack(tmp_path, content, cause):
    if content:
        (tmp_path / "press.icc").write_bytes(content)
    result = export(tmp_path, "press", {"a": sheet()}, print={"profile": "press.icc"})
    assert result.exit_code == 1 and cause in result.stderr and "test.pack.yaml:" in result.stderr


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp"])
@pytest.mark.parametrize(
    ("embedded", "seen"),
    [(swapped_profile(), (90, 120, 190)), (b"damaged", (190, 120, 90))],
    ids=["swapped", "damaged"],
)
def test_a_pictures_own_profile_says_what_its_colours_are(tmp_path, name, embedded, seen):
    Image.new("RGB", (700, 700), (190, 120, 90)).save(tmp_path / name, icc_profile=embedded)
    aids, middle = {"a": cards(1, image=name)}, (412, 350)
    press = drawn(exported(tmp_path, "press", aids) / "a.pdf", 1)
    screen = Image.open(exported(tmp_path, "images", aids) / "a-001.png")
    assert screen.getpixel(middle) == pytest.approx(seen, abs=5)
    assert press.getpixel(middle) == pytest.approx(seen, abs=10)
