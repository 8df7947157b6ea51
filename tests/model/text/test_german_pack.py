"""A German pack of everything that playaid can print, in whose PDFs no word of ours is English."""

import re
from pathlib import Path

import pikepdf
import pytest
import yaml

from playaid.model.aids import Part
from playaid.model.block_spec import BlockSpec
from playaid.model.text.language import ENGLISH, PLACEHOLDER, Language
from playaid.services.loading import open_game
from tests.form_filling import tooltips
from tests.tools import page_texts, run

GAME = Path(__file__).parent / "everything"
NO_LANGUAGE = {"mm", "km", "playaid"}


@pytest.fixture(scope="module")
def pdfs(tmp_path_factory):
    out = tmp_path_factory.mktemp("german")
    for_press = [GAME / "qalles", "--for", "press", "--only", "qkarten", "--only", "qbogen"]
    for arguments in ([GAME], for_press):
        result = run("build", *arguments, "-o", out)
        assert result.exit_code == 0, result.stderr
    run("calibrate", "--language", "de", "-o", out / "calibrate.pdf")
    return sorted(out.rglob("*.pdf"))


def words_in(*texts):
    joined = " ".join(texts).replace("\ufffe", "")  # a hyphen at the end of a line
    return set(re.findall(r"[^\W\d_]{2,}", joined.casefold()))


def vocabulary(language):
    texts = (text for forms in language.words.values() for _, text in forms)
    return words_in(*(PLACEHOLDER.sub(" ", text) for text in texts))


def bookmarks(items):
    return [title for item in items for title in (item.title, *bookmarks(item.children))]


def all_words(path):
    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        texts = [str(pdf.docinfo.Title), *bookmarks(outline.root)]
    texts += [*page_texts(path), *tooltips(path)]
    # Keys and columns are printed as they are to be typed.
    settings = r"print: \{.*?\}|paper: \w+|sides: [\w-]+|calibrate|: (hp-lost|conditions|dead|ticked|closed)"
    return words_in(*(re.sub(settings, "", text, flags=re.IGNORECASE) for text in texts))


def test_the_pack_has_every_kind_of_block_part_and_aid():
    source = (GAME / "game.yaml").read_text(encoding="utf-8")
    packs = [yaml.safe_load(path.read_bytes()) for path in GAME.glob("*.pack.yaml")]
    made = {aid["make"] for pack in packs for aid in pack["aids"].values()}
    common = open_game(None).aids
    assert set(common) <= made
    assert [kind for kind in BlockSpec.kinds if not re.search(rf"[ {{]{kind}:\s", source)] == []
    aids = [*common.values(), *open_game(GAME).own_aids().values()]
    assert {part.layout for aid in aids for part in aid.parts} == set(Part.kinds)


def test_no_word_of_the_english_list_is_printed(pdfs):
    english = vocabulary(ENGLISH) - vocabulary(Language("de"))
    assert {"contents", "continued", "less", "seed"} <= english
    assert {pdf.name: found for pdf in pdfs if (found := all_words(pdf) & english)} == {}


def test_every_word_is_the_packs_own_or_from_the_german_list(pdfs):
    """This also finds a word that is in the code and in no list."""
    german = vocabulary(Language("de")) | NO_LANGUAGE
    printed = set().union(*map(all_words, pdfs))
    assert {"inhalt", "startwert", "weniger", "qkapitel"} <= printed
    assert {word for word in printed - german if not word.startswith("q")} == set()


def test_every_pdf_says_that_it_is_german(pdfs):
    assert {"qalles.pdf", "qalles-players.pdf", "qkarten.pdf"} <= {pdf.name for pdf in pdfs}
    for path in pdfs:
        with pikepdf.open(path) as pdf:
            assert pdf.Root.Lang == "de", path.name
