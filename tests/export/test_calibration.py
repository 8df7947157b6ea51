import io

import pikepdf
import pytest
from click.testing import CliRunner

from playaid.cli.main import main
from playaid.compose.document import Settings
from playaid.export.calibration import calibration_leaf
from tests.layout import documents as d
from tests.layout.pdfs import MM, pages, placed, printed, texts


def lines(page, axis, length=8):
    """The centres of the lines that measure along an axis."""
    long, thin = ("height", "width") if axis == "x" else ("width", "height")
    return [
        ((each["x0"] + each["x1"]) / 2 / MM, (each["top"] + each["bottom"]) / 2 / MM)
        for each in page.rects
        if abs(each[long] / MM - length) < 0.01 and each[thin] / MM < 0.3
    ]


def through(point, page, sides):
    """Where a point of the front shows when the back faces the reader, upright."""
    x, y = point
    return (page.width / MM - x, y) if sides == "long-edge" else (x, page.height / MM - y)


def read(leaf, sides, shift, axis):
    """As a person does: the number by the line that runs straight on from one behind it."""
    front, back = leaf
    across, along = (0, 1) if axis == "x" else (1, 0)
    behind = [through(point, front, sides) for point in lines(front, axis)]
    straight = [
        point
        for point in lines(back, axis)
        for other in behind
        if abs(point[across] + shift[across] - other[across]) < 0.125
        and abs(point[along] + shift[along] - other[along]) < 8
    ]
    numbers = [each for each in back.extract_words() if each["text"][-1].isdigit()]

    def distance(label, point):
        x, y = (label["x0"] + label["x1"]) / 2 / MM, (label["top"] + label["bottom"]) / 2 / MM
        gaps = x - point[0], y - point[1]
        return abs(gaps[across]) * 10 + abs(gaps[along] - 6)

    [value] = {min(numbers, key=lambda each: distance(each, at))["text"] for at in straight}
    return float(value)


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
@pytest.mark.parametrize("sides", ["long-edge", "short-edge"])
def test_the_offset_read_from_the_leaf_cancels_a_printers_shift(paper, sides):
    leaf = pages(calibration_leaf(Settings(paper, sides)))
    for shift in ((1.5, -0.75), (-2.95, 2.2), (0, 0.3)):
        offset = tuple(read(leaf, sides, shift, axis) for axis in "xy")
        deck = d.aid("deck", d.deck([d.face("One"), d.face("Two")]))
        pdf = printed(d.document(deck, paper=paper, sides=sides, offset=offset)).pdf
        for front, back in zip(placed(pdf, 1, "/Card"), placed(pdf, 2, "/Back"), strict=True):
            landed = back.x + shift[0], back.y + shift[1]
            assert landed == pytest.approx(through(front[:2], leaf[0], sides), abs=0.1)


def test_the_command_writes_true_rulers_and_what_to_type(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = CliRunner().invoke(main, ["calibrate", "--paper", "Letter", "--sides", "short-edge"])
    assert done.exit_code == 0
    pdf = (tmp_path / "calibrate.pdf").read_bytes()
    front, _ = pages(pdf)
    marks = [x for x, _ in lines(front, "x", length=5)]
    wanted = [*range(0, 101, 10), 0, 25.4, 50.8, 76.2, 101.6]
    assert [x - marks[0] for x in marks] == pytest.approx(wanted, abs=0.01)
    assert front.width / MM == pytest.approx(215.9, abs=0.01)
    assert "print: {offset: [x, y]}" in texts(pdf)[1]
    with pikepdf.open(io.BytesIO(pdf)) as document:
        wishes = document.Root.ViewerPreferences
        assert (wishes.PrintScaling, wishes.Duplex) == ("/None", "/DuplexFlipShortEdge")
