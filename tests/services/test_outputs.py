"""A build destroys nothing but its own untouched output."""

import io
import json
import shutil
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from tests.tools import page_texts, run, write, write_pack

FORM = {
    "make": "sheet",
    "title": "Log",
    "audience": "players",
    "fillable": True,
    "blocks": [{"entries": ["Name"]}],
}
LETTER = {"make": "sheet", "title": "Letter", "blocks": [{"text": "The butler did it."}]}
FOR_PLAYERS = {"audience": "players"}


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def build(*arguments, name="x", **aids):
    write_pack(Path(), name, aids=aids)
    result = run("build", name, *arguments)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def cards(*titles):
    return {"make": "cards", "from": list(titles)}


def names(folder="output"):
    return sorted(path.name for path in Path(folder).iterdir())


def fill_in(path, words):
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        pdf.Root.AcroForm.Fields[0].V = words
        pdf.save()


def typed_in(path):
    with pikepdf.open(path) as pdf:
        return str(pdf.Root.AcroForm.Fields[0].get("/V", ""))


def test_each_filled_in_form_is_kept():
    build(log=FORM)
    for words in ("Ray", "Ann"):
        fill_in("output/x-players.pdf", words)
        assert "x-players.kept" in build(log=FORM)
    assert typed_in("output/x-players.kept.pdf") == "Ray"
    assert typed_in("output/x-players.kept-2.pdf") == "Ann"
    assert typed_in("output/x-players.pdf") == ""
    assert "kept" not in build(log=FORM)


def test_a_viewer_that_saves_by_appending_has_changed_the_file():
    build(c=cards("Rope"))
    edited = Path("output/x.pdf").read_bytes() + b"% an incremental update\n"
    Path("output/x.pdf").write_bytes(edited)
    build(c=cards("Rope"))
    assert Path("output/x.kept.pdf").read_bytes() == edited


@pytest.mark.parametrize("purpose", ["home", "press", "images", "tts"])
def test_output_that_came_from_git_is_replaced_without_copies(purpose):
    build("--for", purpose, "-o", "committed", c=cards("Rope"))
    shutil.copytree("committed", "output", ignore=shutil.ignore_patterns(".*"))
    for text in [*Path("output").rglob("*.json"), *Path("output").rglob("*.txt")]:
        text.write_bytes(text.read_bytes().replace(b"\n", b"\r\n"))
    assert "kept" not in build("--for", purpose, c=cards("Lantern"))
    listed = [sorted(p.relative_to(f) for p in Path(f).rglob("*")) for f in ("committed", "output")]
    assert listed[0] == listed[1]


def test_the_same_foreign_file_is_kept_once():
    for _ in range(3):
        write(Path("output/x.json"), "[1]")
        build(c=cards("Rope"))
    assert names() == ["x.json", "x.kept.json", "x.pdf"]
    assert json.loads(Path("output/x.json").read_bytes())["seed"] == "x"


def test_a_build_refuses_to_write_over_its_input():
    write(Path("loot.json"), '[{"title": "Rope"}]')
    write_pack(Path(), "loot", aids={"c": {"make": "cards", "from": "loot.json"}})
    result = run("build", "loot", "-o", ".")
    assert result.exit_code == 1 and "would be written over" in result.stderr
    assert names(".") == ["loot.json", "loot.pack.yaml"]
    assert Path("loot.json").read_text() == '[{"title": "Rope"}]'


def test_an_export_refuses_to_write_over_its_own_art():
    Path("x-images").mkdir()
    Image.new("L", (900, 900), 99).save("x-images/c-001.png")
    row = {"title": "Rope", "image": "x-images/c-001.png"}
    write_pack(Path(), "x", aids={"c": cards(row)})
    result = run("build", "x", "-o", ".", "--for", "images")
    assert result.exit_code == 1 and "would be written over" in result.stderr
    assert names("x-images") == ["c-001.png"]


def test_a_file_that_only_has_the_name_of_a_players_pdf_is_left():
    build(name="x-players", c=cards("Rope"))
    write(Path("output/y-players.pdf"), "not ours")
    before = [Path(f"output/{pack}-players.pdf").read_bytes() for pack in "xy"]
    for pack in "xy":
        build(name=pack, c=cards("Rope"))
    assert [Path(f"output/{pack}-players.pdf").read_bytes() for pack in "xy"] == before


def test_a_filled_in_form_that_is_no_longer_made_is_kept():
    build(log=FORM)
    fill_in("output/x-players.pdf", "Ray")
    build(c=cards("Rope"))
    assert names() == ["x-players.kept.pdf", "x.json", "x.pdf"]
    assert typed_in("output/x-players.kept.pdf") == "Ray"


def test_retouched_and_renamed_images_are_kept():
    build("--for", "images", c=cards("Rope", "Axe"))
    folder = Path("output/x-images")
    shutil.copyfile(folder / "c-002.png", folder / "best.png")
    with Image.open(folder / "c-001.png") as face:
        face.rotate(180).save(retouched := io.BytesIO(), "PNG")
    (folder / "c-001.png").write_bytes(retouched.getvalue())
    assert "c-001.kept.png" in build("--for", "images", c=cards("Rope"))
    assert names(folder) == ["best.png", "c-001.kept.png", "c-001.png", "c-back.png"]
    assert (folder / "c-001.kept.png").read_bytes() == retouched.getvalue()
    with Image.open(folder / "c-001.png") as face:
        face.verify()


def test_calibrate_and_diff_keep_other_files():
    write(Path("calibrate.pdf"), "my notes")
    assert "calibrate.kept.pdf" in run("calibrate").stdout
    assert "kept" not in run("calibrate", "--paper", "letter").stdout
    assert Path("calibrate.kept.pdf").read_text() == "my notes"
    build("-o", "old", c=cards("Rope"))
    build(c=cards("Axe"))
    write(Path("site/index.html"), "my site")
    for _ in range(2):
        assert run("diff", "old", "output", "-o", "site").exit_code == 0
    assert [name for name in names("site") if "kept" in name] == ["index.kept.html"]


@pytest.mark.parametrize(
    ("first", "second", "stale"),
    [(["--only", "h"], [], "x-only-players.pdf"), ([], ["--only", "h"], "x-players.pdf")],
)
def test_an_aid_made_secret_stays_in_no_players_pdf(first, second, stale):
    build(*first, h=LETTER | FOR_PLAYERS, log=FORM)
    build(*second, h=LETTER | FOR_PLAYERS, log=FORM)
    assert "butler" in " ".join(page_texts(f"output/{stale}"))
    assert f"{stale} is withdrawn" in build(*second, h=LETTER, log=FORM)
    for path in Path("output").glob("*players*"):
        assert "butler" not in " ".join(page_texts(path))
