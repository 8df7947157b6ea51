"""A pack's `outputs`, and the translations and files that go with a product."""

import json
import shutil
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from playaid.export.targets import press
from playaid.layout.jobs import pool
from tests.tools import page_texts, run, write, write_pack

CARDS = {"make": "cards", "from": "u.csv"}
UNITS = "Name,Name (de)\nGuard,Garde\nGun,Kanone\n"
OUTPUTS = {
    "letter": {"paper": "letter", "greyscale": True},
    "shop": {"for": "press", "language": "de"},
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "u.csv", UNITS)


def pack(**keys):
    return write_pack(Path(), **{"aids": {"u": CARDS}, "print": {"cover": False}} | keys)


def built(*arguments):
    result = run("build", *arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_each_output_has_its_own_keys_and_the_packs_others():
    built(pack(outputs=OUTPUTS, seed="hush", print={"cover": False, "card": "tarot"}), "--all")
    with pikepdf.open("output/letter/test.pdf") as pdf:
        assert [[round(side) for side in page.mediabox[2:]] for page in pdf.pages] == [[612, 792]]
    [sold] = Path("output/shop").rglob("*.*")
    assert "Kanone" in " ".join(page_texts(sold)).title()
    with pikepdf.open(sold) as pdf:
        assert float(pdf.pages[0].trimbox[2] - pdf.pages[0].trimbox[0]) == pytest.approx(198, abs=1)
    assert b"hush" not in Path("output/test-de.shop.json").read_bytes()


def test_a_warm_build_redoes_only_what_changed(monkeypatch):
    rules = {"make": "sheet", "blocks": [{"text": "Roll high."}]}
    built(pack(outputs=OUTPUTS, aids={"u": CARDS, "r": rules}), "--all", "-o", "old")
    jobs, converted, lay_out, convert = [], [], pool.run, press._write
    monkeypatch.setattr(pool, "run", lambda made: lay_out(jobs.extend(b) or b for b in made))
    monkeypatch.setattr(press, "_write", lambda *a: converted.append(a[0].name) or convert(*a))
    built("--all")
    assert (jobs, converted) == ([], [])
    rules["blocks"] = [{"text": "Roll anything at all but high."}]
    built(pack(outputs=OUTPUTS, aids={"u": CARDS, "r": rules}), "--all")
    assert (len(jobs), converted) == (2, ["r"])
    assert run("diff", "old", "output").stdout.splitlines()[2:] == [
        "- **r**: changed (letter: page 2)",
        '  - Sheet: "Roll high." -> "Roll anything at all but high."',
        "- **shop/test-de-press/r.pdf**: changed (page 1)",
    ]


def test_a_broken_press_file_fails_the_check_and_spares_the_other_outputs():
    Image.new("RGB", (20, 20), "red").save("tiny.png")
    sheet = {"make": "sheet", "blocks": [{"image": "tiny.png"}]}
    path = pack(outputs=OUTPUTS, aids={"s": sheet})
    checked = run("check", path)
    assert checked.exit_code == 1 and "tiny.png" in checked.stderr
    assert "(output `shop`)" in checked.stderr and not Path("output").exists()
    assert run("build", path, "--all").exit_code == 1
    assert [each.name for each in Path("output").iterdir()] == ["letter"]


def test_new_outputs_are_compared_with_a_plain_build():
    built(pack(), "--all", "-o", "old")
    write(Path("u.csv"), UNITS + "Scout,Späher\n")
    built(pack(outputs={"home": None}), "--all")
    assert run("diff", "old", "output").stdout.splitlines()[2:] == [
        "- **u**: changed",
        "  - Scout: added",
        "- **home/test.pdf**: added",
        "- **test.pdf**: removed",
    ]


def test_an_output_that_is_no_longer_made_is_named_and_compared_as_removed():
    outputs = {"home": {}, "sale": {"for": "digital"}, "web": {"for": "digital"}}
    assert "No output makes" not in built(pack(outputs=outputs), "--all")
    assert [each.name for each in Path("output/sale").iterdir()] == ["test-digital.pdf"]
    shutil.copytree("output", "old")
    other = write(Path("other.pack.yaml"), pack(outputs={"home": {}}).read_text())
    assert "No output makes" not in built(other, "--all")
    notes = built(pack(outputs={"home": {}, "web": {"for": "images"}}), "--all")
    for name in ("sale", "web"):
        left = Path("output", name, "test-digital.pdf")
        assert f"No output makes {left} any more" in notes and left.is_file()
    report = run("diff", "old", "output").stdout
    assert "- **sale/test-digital.pdf**: removed" in report
    assert "- **web/test-digital.pdf**: removed" in report and "**web/test-images/" in report


@pytest.mark.parametrize(
    ("outputs", "message"),
    [
        ({"../up": {}}, "cannot name an output's folder"),
        ({"Shop": {}, "shop": {}}, "two outputs called"),
        ({"shop": {"for": "pres"}}, "did you mean `press`"),
        ({"shop": {"papr": "a4"}}, "did you mean `paper`"),
        ({"shop": {"language": "Elvish"}}, "no language called `Elvish`"),
        (["shop"], "give each output a name"),
    ],
)
def test_wrong_outputs(outputs, message):
    result = run("check", pack(outputs=outputs))
    assert result.exit_code == 1 and message in result.stderr


def test_all_refuses_what_the_outputs_decide():
    result = run("build", pack(outputs=OUTPUTS), "--all", "--for", "home")
    assert result.exit_code == 2 and "`--for`" in result.stderr


def out_of_date():
    return [line for line in run("check").stdout.splitlines() if "out of date" in line]


def test_a_translation_is_out_of_date_until_it_is_revised_or_accepted():
    write(Path("rules.md"), "Roll high.")
    write(Path("regeln.md"), "Würfle hoch.")
    write(Path("translations/de.yaml"), "rules.md: regeln.md")
    path = pack(aids={"u": CARDS, "r": {"make": "sheet", "blocks": [{"markdown": "rules.md"}]}})
    built("--language", "de")
    write(Path("rules.md"), "Roll\nhigh.\n")
    write(Path("u.csv"), "Name,Name (de)\nGun,Kanone\nCannon,Kanone\nGuard,Garde\n")
    assert out_of_date() == []
    write(Path("rules.md"), "Roll low.")
    write(Path("u.csv"), UNITS.replace("Guard", "Old Guard"))
    assert built("--language", "de").count("out of date") == 2
    assert [line.split()[1] for line in out_of_date()] == ["u.csv:2:2:", "regeln.md:1:1:"]
    write(Path("u.csv"), UNITS.replace("Guard,Garde", "Old Guard,Alte Garde"))
    assert len(out_of_date()) == 1
    assert run("translate", path, "de", "--accept").exit_code == 0 and out_of_date() == []


def test_a_booklets_advice_counts_the_pages_of_the_pdf():
    sheets = {name: {"make": "sheet", "blocks": [{"text": name}]} for name in "abcde"}
    advice = built(pack(aids=sheets | {"u": CARDS}, print={"booklet": True, "sides": "one"}))
    assert "Gun" in page_texts("output/test.pdf")[4].title()
    assert "Cut the cards on page 5 " in advice and "pages 1, 3, then pages 2, 4." in advice


@pytest.mark.parametrize(
    ("keys", "deck", "title"),
    [
        ({"title": "Retreat"}, {}, "Retreat"),
        ({"title": "Retreat"}, {"audience": "players"}, "Retreat"),
        ({"title": "Retreat"}, {"audience": "players", "title": "Units"}, "Units"),
        ({"title": "Retreat", "seed": "retreat"}, {"audience": "players"}, "Cards"),
    ],
)
def test_a_saved_object_has_the_products_title_and_web_address(keys, deck, title):
    outputs = {"table": {"for": "tts", "pictures_at": "https://example.com/a%20b"}}
    built(pack(aids={"ü": CARDS | deck}, outputs=outputs, **keys), "--all")
    saved = json.loads(Path("output/table/test-tts/ü.json").read_bytes())
    pictures = saved["ObjectStates"][0]["CustomDeck"]["1"]
    assert saved["SaveName"] == title
    assert pictures["FaceURL"] == "https://example.com/a%20b/%C3%BC-1.png"
