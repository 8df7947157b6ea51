"""Whatever the theme, a word is on its face, or the build fails and says where it is not."""

import re

import pytest

from playaid.errors import PlayaidError
from tests.export.exported import cards, export, picture
from tests.layout import documents as d
from tests.layout.engine.test_words import lost_words
from tests.layout.pdfs import MM, pages, placed, printed, texts
from tests.layout.theme_folders import theme_of

LOW = "position: absolute; top: 55mm; left: 0; right: 0"
LOSING = [
    "position: absolute; top: 400mm; width: 100%",
    "position: fixed; top: 400mm; width: 100%",
    "position: relative; left: 300mm",
    "height: 5mm; overflow: hidden",
    "max-height: 5mm; overflow: hidden",
    "height: 5mm",
    "transform: translate(0, -200mm)",
    "transform: scale(4)",
    "transform: scale(0)",
    "font-size: 0",
    "margin-left: -40mm",
    "margin-top: -40mm",
    "white-space: nowrap",
    "white-space: nowrap; overflow: hidden; text-overflow: ellipsis",
    "line-clamp: 2",
    "max-lines: 2",
    "position: absolute; top: 30mm; width: 100%; clip: rect(0, 20mm, 5mm, 0)",
]


def words(count):
    return " ".join(f"Q{at}Z" for at in range(count))


def built(tmp_path, files, part, **keys):
    files = files if isinstance(files, dict) else {"theme.css": files}
    return printed(
        d.document(d.aid("a", part, line=7), theme=theme_of(tmp_path, files), **keys)
    ).pdf


def refusal(*arguments, **keys):
    with pytest.raises(PlayaidError) as caught:
        built(*arguments, **keys)
    return str(caught.value)


def face(title, count):
    return d.face(title, d.text(words(count)), d.items("list", *["The end of the matter"] * 2))


def on_first_card(pdf):
    card, page = placed(pdf, 1, "/Card")[0], pages(pdf)[0]
    edges = card.x - 31.75, card.y - 44.45, card.x + 31.75, card.y + 44.45
    return page.within_bbox([edge * MM for edge in edges])


@pytest.mark.parametrize("css", LOSING)
def test_a_card_that_loses_words_is_named(tmp_path, css):
    deck = d.deck([d.face("Bare"), face("Wordy", 90), d.face("Plain")])
    found = refusal(tmp_path, f".text.block {{ {css} }}", deck)
    assert re.fullmatch(r"pack.yaml:7:3: the card `Wordy` loses words .* in the theme.*", found)


@pytest.mark.parametrize("css", LOSING)
def test_so_is_a_sheet(tmp_path, css):
    sheet = d.sheet(face("Wordy", 300))
    assert "the sheet `Wordy` loses words" in refusal(tmp_path, f".text.block {{ {css} }}", sheet)


@pytest.mark.parametrize(
    ("css", "wanted"),
    [
        (".about { height: 2mm; overflow: hidden }", "the cover loses"),
        (".back h1 { position: relative; left: 50mm }", "the cards' back loses"),
        (".foot { margin-left: -9mm }", "`Last words` is cut off"),
        (".card h1::after { content: 'Imprint'; position: absolute; top: -9mm }", "`Imprint` is cut off"),
        (".card::after { content: ''; position: absolute; inset: 0; background: tan }", "`Rope` is covered up"),
    ],
)  # fmt: skip
def test_so_is_any_other_place(tmp_path, css, wanted):
    deck = d.deck([d.face("Rope", foot="Last words")])
    assert wanted in refusal(tmp_path, css, deck, sides="fold", cover=d.cover(words(99)))


def test_a_picture_over_words_is_refused_unless_it_is_clear(tmp_path):
    art = '<img src="/theme/a.png" style="position: absolute; top: 0; width: 100%">'
    files = {"parts/card.html": '{% include "playaid/parts/card.html" %}' + art}
    picture(tmp_path / "theme/a.png", "RGB", "tan")
    assert "`Rope` is covered up" in refusal(tmp_path, files, d.deck([d.face("Rope")]))
    picture(tmp_path / "theme/a.png", "RGBA", (0, 0, 0, 0))
    assert "Rope" in texts(built(tmp_path, files, d.deck([d.face("Rope")])))[0]


def test_a_templates_words_after_the_last_writing_line_are_not_dropped(tmp_path):
    sheet = '{% extends "playaid/sheet.html" %}{% block body %}{{ super() }}<p>Imprint</p>{% endblock %}'
    part = d.sheet(d.face("S", d.text(words(900)), d.notes()))
    assert "`Imprint` is left out" in refusal(tmp_path, {"sheet.html": sheet}, part)


def test_a_card_shrinks_to_keep_its_words(tmp_path):
    def sizes(count):
        pdf = built(tmp_path, f".text {{ {LOW} }}", d.deck([d.face("C", d.text(words(count)))]))
        card = on_first_card(pdf)
        assert " ".join(card.extract_text().split()) == f"C {words(count)}"
        return {round(char["size"], 1) for char in card.chars if char["text"] == "Q"}

    assert sizes(10) == {8}
    assert max(sizes(80)) < 8


def test_a_card_that_fits_as_a_last_resort_is_not_numbered(tmp_path):
    pdf = built(tmp_path, ".foot { bottom: -9mm }", d.deck([d.face("Rope", foot="Last words")]))
    assert on_first_card(pdf).extract_text().split() == ["Rope", "Last", "words"]


def test_a_press_is_not_told_that_half_a_card_is_ready(tmp_path):
    deck = cards(1, text="The tide comes in over the sands and takes two banks. " * 14)
    result = export(tmp_path, "press", {"loot": deck}, css=f".card .text {{ {LOW} }}")
    assert result.exit_code == 1
    assert "`Item001`" in result.stderr


def test_a_fixed_box_shows_on_its_own_card_alone(tmp_path):
    deck = d.deck([d.face("C", d.text(name)) for name in ("Rope", "Lamp", "Flint")])
    pdf = built(tmp_path, ".text { position: fixed; bottom: 0 }", deck)
    assert re.findall("Rope|Lamp|Flint", texts(pdf)[0]) == ["Rope", "Lamp", "Flint"]


@pytest.mark.parametrize(
    "css",
    [
        ".text { text-transform: uppercase; hyphens: auto; text-align: justify }",
        ".text { font-variant: small-caps; font-variant-ligatures: discretionary-ligatures }",
        ".text::first-letter { float: left; font-size: 3em; line-height: 1 }",
        "h1::before { content: '« ' } h1::after { content: ' » ' counter(page) }",
        ".list { display: none } h1 { visibility: hidden }",
        "h1 { transform: rotate(-3deg) } .text { overflow: hidden; line-height: 1 }",
        "h1 { position: absolute; right: -20mm; top: 40mm; width: 44mm; transform: rotate(90deg) } .block { margin-right: 8mm }",
        "header::before { content: 'PROOF'; position: absolute; top: 0; font-size: 40pt; color: #eee; z-index: -1 }",
        "header::before { content: ''; position: absolute; inset: 0; background: tan; z-index: -1 }",
        ".text { columns: 2 } .list { display: flex; gap: 2mm } header { display: grid }",
        ".list { list-style: decimal; padding-left: 5mm } .text { white-space: pre-wrap }",
    ],
)
def test_a_good_theme_is_left_alone(tmp_path, css):
    text = d.text("Straße officially ﬁnds extra\u00adordinarily incomprehensible affluence. " * 3)
    front = d.face("Title", text, d.items("list", "One", "Two"), d.notes())
    for part in (d.deck([front] * 2), d.sheet(front)):
        [page] = texts(built(tmp_path, css, part))
        assert "card 1 of" not in page
        assert "finds" in page.casefold()


@pytest.mark.parametrize("layout", ["cards", "sheet"])
@pytest.mark.parametrize("seed", [0, 1, 6])
def test_our_own_styles_pass_the_same_check(tmp_path, seed, layout):
    assert lost_words(seed, layout, theme_of(tmp_path, {"theme.yaml": "about: Nothing."})) == []
