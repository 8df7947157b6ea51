"""A `markdown` block prints everything that was typed, by CommonMark's rules."""

import random
import re

import pdfplumber
import pytest
from PIL import Image

from playaid.blocks.commonmark import first_omission
from tests.tools import page_texts, run, straight, write, write_pack

TWO_COLUMNS, THREE_COLUMNS = "| d | E |\n|-|-|\n", "| d | E | F |\n|-|-|-|\n"
CASES = {
    "2. Dragon\n3. Wolves": "2. Dragon 3. Wolves",
    "2. Dragon\n3. Wolves\n7. Rain": "2. Dragon 3. Wolves 7. Rain",
    "1. Ant\n1. Bee\n1. Cat": "1. Ant 2. Bee 3. Cat",
    "4. Ant\n4. Bee": "4. Ant 5. Bee",
    "3. Ant\n2. Bee\n0. Cat": "3. Ant 2. Bee 0. Cat",
    "01. Ant\n99. Bee\n00. Cat": "01. Ant 99. Bee 00. Cat",
    "1) Ant\n2) Bee": "1) Ant 2) Bee",
    "5. Ant\n   1. Bee\n   1. Cat\n9. Dog": "5. Ant 1. Bee 2. Cat 9. Dog",
    "1. Ant\n\nThen\n\n2. Bee": "1. Ant Then 2. Bee",
    "1914. War\n1918. Peace": "1914. War 1918. Peace",
    TWO_COLUMNS + "| 1 | Damage 1d6|2d6 if large |": "D E 1 Damage 1d6|2d6 if large",
    TWO_COLUMNS + "|1|Ant|Bee \\| Cat|": "D E 1 Ant|Bee | Cat",
    TWO_COLUMNS + "| 1 | Ant | | |": "D E 1 Ant",
    THREE_COLUMNS + "| 1 | 1d6|2d6 | Rare |": "D E F 1 1d6|2d6 Rare",
    "> | d | E |\n> |-|-|\n> | 1 | Ant|Bee |": "D E 1 Ant|Bee",
    "``` Goblin chief\nHP 7\n```": "Goblin chief HP 7",
    "[*Map*](a/_b_/c*d*.html) <ftp://x/_y_>": "[Map](a/_b_/c*d*.html) <ftp://x/_y_>",
    "See [the *big* war](#4-war), [loot](a/loot.md#x) [b](#)": "See the big war, loot [b](#)",
    "See [it][1].\n\n[1]: rules.html 'Rules'": "See [it][1]. [1]: rules.html 'Rules'",
    "Caf&eacute; \\*a\\* `&amp;`": "Café *a* &amp;",
    "`$('1d6+1')` $('*a*')\n\n    $(bold('2-3'))": "1d6+1 *a* 2-3",
    TWO_COLUMNS + "| | $(join(['Ant', 'Bee'], '\\n')) |\n| $('a|b') | 2 |": "D E Ant Bee a|b 2",
    "Pay $(icon('my-coin')) now": "Pay now",
}


def sheet(*texts):
    return {"a": {"make": "sheet", "blocks": [{"markdown": text} for text in texts]}}


@pytest.fixture(scope="module")
def pdf(tmp_path_factory):
    folder = tmp_path_factory.mktemp("markdown")
    Image.new("RGB", (20, 20), "navy").save(folder / "coin.png")
    texts = [f"CASE{at}:\n\n{typed}\n\nEND" for at, typed in enumerate(CASES)]
    keys = {"aids": sheet(*texts), "icons": {"my-coin": "coin.png"}, "print": {"cover": False}}
    result = run("build", write_pack(folder, **keys), "-o", folder)
    assert result.exit_code == 0 and "layout engine" not in result.output, result.output
    return folder / "test.pdf"


@pytest.fixture(scope="module")
def words(pdf):
    """The words as they lie on the pages, without the running heads and footers."""
    with pdfplumber.open(pdf) as document:
        bodies = (page.crop((0, 45, page.width, page.height - 45)) for page in document.pages)
        return straight(
            " ".join(" ".join(body.extract_text(x_tolerance=1) for body in bodies).split())
        )


@pytest.mark.parametrize(("at", "typed"), list(enumerate(CASES)))
def test_what_is_typed_prints(words, at, typed):
    assert re.search(f"CASE{at}: (.*?) END", words)[1] == CASES[typed]


def test_long_numbers_stay_within_the_margin(pdf):
    with pdfplumber.open(pdf) as document:
        left = {w["text"]: w["x0"] for page in document.pages for w in page.extract_words()}
    assert left["1914."] >= left["END"] - 0.5


def test_a_row_whose_cells_are_unclear_is_refused_until_it_is_mended(tmp_path):
    pack = write_pack(tmp_path, aids=sheet("rules.md"), print={"cover": False})
    write(tmp_path / "rules.md", THREE_COLUMNS + "| 1 | Ant | Bee | — |")
    message = run("check", pack).stderr
    assert "rules.md:3" in message and "more cells than its table has columns" in message
    write(tmp_path / "rules.md", THREE_COLUMNS + "| 1 | Ant \\| Bee | — |")
    assert run("build", pack, "-o", tmp_path).exit_code == 0
    assert "1 Ant | Bee —" in page_texts(tmp_path / "test.pdf")[0]


@pytest.mark.parametrize("on_cover", [False, True])
def test_words_that_the_parser_drops_are_refused(tmp_path, on_cover):
    deep = "> " * 30 + "Treasure"
    keys = {"aids": sheet("Fine"), "about": deep} if on_cover else {"aids": sheet(deep)}
    assert "lose words near `Treasure`" in run("check", write_pack(tmp_path, **keys)).stderr


def test_no_mixture_of_signs_loses_a_word():
    dice = random.Random(1)
    signs = [*"*_`[]()<>|\\#-&;!\n\n\t ", "\n\n", "1. ", "```", "](", "\n|-|-|\n", "&amp;", "]: "]
    for _ in range(400):
        source = "".join(dice.choice([*signs, f"w{at}", f" w{at} "]) for at in range(30))
        assert first_omission(source) is None, source
