"""The product in examples/themed, built as docs/themes.md says."""

import json
import shutil

import pypdfium2
import pytest
from click.testing import CliRunner

from playaid.cli.main import main
from tests.layout.pdfs import pages, texts

TEAL, LAMP = (0x14, 0x50, 0x5C), (0xE0, 0xA0, 0x30)


def build(folder, out, *options):
    return CliRunner().invoke(main, ["build", str(folder), "-o", str(out), *options])


def colours(pdf, number):
    picture = pypdfium2.PdfDocument(pdf)[number - 1].render().to_pil().convert("RGB")
    return {colour: count for count, colour in picture.getcolors(10**6)}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_it_builds_in_its_own_theme(pytestconfig, tmp_path, paper):
    done = build(pytestconfig.rootpath / "examples/themed", tmp_path, "--paper", paper)
    assert done.exit_code == 0, done.output
    assert "warns" not in done.output
    pdf = (tmp_path / "low-water.pdf").read_bytes()
    assert json.loads((tmp_path / "low-water.json").read_text())["pages"] == {
        "rules": [3, 3],
        "finds": [5, 6],
    }
    _, _, rules, _, fronts, backs = texts(pdf)
    assert pages(pdf)[2].width > pages(pdf)[2].height
    for wanted in ("Lay eight coins", "Roll the weather", "Quicksand", "ODDS OF A SEARCH"):
        assert wanted in rules
    # Two dice: 1 - (3/6)^2 for a find, and 1 - (5/6)^2 for a choice.
    assert "2 75% 31%" in rules
    assert fronts.count("Low Water · Lantern & Tide") == backs.count("FINDS") == 9
    assert colours(pdf, 5)[LAMP] > 5_000
    assert colours(pdf, 6)[TEAL] > 200_000


@pytest.mark.parametrize("guess", ["grayscale", "grey", "ink-saver"])
def test_a_guess_at_the_grey_theme_is_put_right(pytestconfig, tmp_path, guess):
    folder = shutil.copytree(pytestconfig.rootpath / "examples/themed", tmp_path / "product")
    pack = folder / "low-water.pack.yaml"
    pack.write_text(pack.read_text("utf-8").replace("theme: theme", f"theme: {guess}"), "utf-8")
    done = build(folder, tmp_path / "out")
    assert done.exit_code == 1
    assert "greyscale" in done.output
