import io
import re
from itertools import combinations

import pikepdf
import pypdfium2
import pytest
from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops, ImageStat

from playaid.layout.jobs.cache import Cache
from playaid.layout.jobs.planner import Planner, back_jobs
from playaid.layout.jobs.runner import JobRunner
from playaid.shipped import shipped
from playaid.typography.fonts import FONTS
from tests.layout import documents as d
from tests.layout import showcase
from tests.layout.pdfs import MM, pages, printed, texts
from tests.layout.theme_folders import RED, svg, theme_of

GREYSCALE = shipped("templates") / "themes" / "greyscale"


def pictures(pdf, scale=1):
    return [page.render(scale=scale).to_pil().convert("RGB") for page in pypdfium2.PdfDocument(pdf)]


def has(picture, colour):
    return colour in {each for _, each in picture.getcolors(10**6)}


def test_colours_css_templates_and_logo_apply_and_edits_reach_the_cache(tmp_path):
    files = {
        "theme.yaml": 'colours: {accent: "#00f"}\nlogo: logo.svg',
        "logo.svg": svg(RED),
        "theme.css": ":root { --tint: #0f0 }",
        "blocks/list.html": '<p>Ours:</p>{% include "playaid/blocks/list.html" %}',
    }
    sheet = d.sheet(d.face("S", d.items("list", "one"), d.text("Hi", style="callout"), label="A"))
    document = d.document(d.aid("a", sheet), theme=theme_of(tmp_path, files), cover=d.cover())
    pdf = printed(document).pdf
    cover, page = pictures(pdf)
    assert has(cover, (255, 0, 0))
    assert all(has(page, colour) for colour in ((255, 0, 0), (0, 0, 255), (0, 255, 0)))
    assert "Ours: one" in texts(pdf)[1]
    assert pdf == printed(document, cache=False).pdf
    theme_of(tmp_path, {"logo.svg": svg(RED.replace("red", "#ff0"))})
    assert has(pictures(printed(document).pdf)[0], (255, 255, 0))


@pytest.mark.parametrize("bleed", [0, 3.175])
@pytest.mark.parametrize("size", [d.POKER, (127, 76.2)])
def test_a_back_image_fills_the_card_and_its_bleed(tmp_path, bleed, size):
    files = {"theme.yaml": "back: {image: back.svg, title: false}", "back.svg": svg(RED)}
    document = d.document(theme=theme_of(tmp_path, files))
    deck, runner = d.deck([d.face("T")], size=size), JobRunner(Cache())
    [job] = back_jobs(Planner(document, card_bleed=bleed), d.aid("deck", deck), deck).jobs
    runner.do([(job, document.place)])
    runner.stop_if_faulty()
    [back] = pictures(runner.results[job].pdf, scale=2)
    assert back.width / 2 / MM == pytest.approx(size[0] + 2 * bleed, abs=0.3)
    inner = back.crop((1, 1, back.width - 1, back.height - 1))
    assert [colour for _, colour in inner.getcolors()] == [(255, 0, 0)]


def test_greyscale_is_truly_grey_and_keeps_its_pictures(tmp_path):
    Image.new("RGB", (40, 40), "red").save(tmp_path / "a.jpg")
    Image.new("CMYK", (40, 40), (0, 255, 255, 0)).save(tmp_path / "b.jpg")
    Image.new("RGBA", (40, 40), "red").save(tmp_path / "c.png")
    Image.new("RGB", (40, 40), "red").convert("P").save(tmp_path / "d.png")
    stops = '<stop stop-color="red"/><stop offset="1" stop-color="#fe0001"/>'
    fade = f'<linearGradient id="g">{stops}</linearGradient>{RED.replace("red", "url(#g)")}'
    (tmp_path / "e.svg").write_text(svg(fade))
    (tmp_path / "f.svg").write_text(svg(f'<g opacity=".999">{RED}</g>'))
    cards = [d.face("", d.image(path, 80)) for path in sorted(tmp_path.iterdir())]
    document = d.document(d.aid("a", d.deck(cards)), folders=[tmp_path], theme=GREYSCALE)
    [page] = pictures(printed(document).pdf)
    for at in range(6):
        x, y = 105 + 63.5 * (at % 3 - 1), 148.5 + 88.9 * (at // 3 - 1)
        # The luma of pure red is 30%.
        assert page.getpixel((int(x * MM), int(y * MM))) == pytest.approx((76, 76, 76), abs=4)


def test_greyscale_has_no_colour_the_same_words_and_less_ink():
    colour, grey = (printed(showcase.showcase(theme=each)).pdf for each in (None, GREYSCALE))
    assert [sorted(each.split()) for each in texts(grey)] == [
        sorted(each.split()) for each in texts(colour)
    ]
    for page in pictures(grey):
        red, green, blue = page.split()
        assert not ImageChops.difference(red, green).getbbox()
        assert not ImageChops.difference(red, blue).getbbox()
    solid = [d.counters(20, ("Smoke", "", 40, "solid"))]
    ink = [
        255 - ImageStat.Stat(pictures(printed(document).pdf)[0].convert("L")).mean[0]
        for theme in (None, GREYSCALE)
        for document in [d.document(d.aid("a", d.sheet(d.face("S", *solid))), theme=theme)]
    ]
    assert ink[1] < ink[0] / 2


def font(name, stretch=1.0, extra=None):
    """ASCII from our typeface, spaced out. `extra` is a further character, drawn as a Z."""
    made = TTFont(FONTS / "FiraSansCondensed-Regular.ttf")
    cutter = subset.Subsetter(subset.Options(layout_features=[]))
    cutter.populate(unicodes=range(32, 127))
    cutter.subset(made)
    for glyph, (width, bearing) in made["hmtx"].metrics.items():
        made["hmtx"][glyph] = round(width * stretch), bearing
    for record in made["name"].names:
        record.string = name if record.nameID in (1, 4, 6, 16) else record.toUnicode()
    for table in made["cmap"].tables if extra else ():
        table.cmap[ord(extra)] = "Z"
    made.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize(
    "files",
    [
        {"theme.yaml": "fonts: wide.ttf"},
        {
            "my.css": "@font-face { font-family: W; src: url(wide.ttf) } :root { --typeface: W, Playaid }"
        },
    ],
)
def test_a_wide_font_loses_and_overprints_nothing(tmp_path, files):
    theme = theme_of(tmp_path, {**files, "wide.ttf": font("Wide", 1.45)})
    grid = d.grid(["Quartermaster", "Kit"], [d.row("Grenadier", "rope " * 20)])
    labels = d.pairs("fields", {"Ammunition carried": "plenty", "Morale": "steady"})
    parts = d.sheet(d.face("Sheet", labels, grid)), d.deck(map(d.data_card, range(3)))
    ours, theirs = (printed(d.document(d.aid("a", *parts), theme=t)) for t in (None, theme))
    letters = [sorted(re.sub(r"\s", "", "".join(texts(each.pdf)))) for each in (ours, theirs)]
    assert letters[0] == letters[1]
    for page in pages(theirs.pdf):
        assert any(re.search(r"Theme|\+W", char["fontname"]) for char in page.chars)
        for a, b in combinations(page.chars, 2):
            if abs(a["top"] - b["top"]) < 3 and a["upright"]:
                assert min(a["x1"], b["x1"]) - max(a["x0"], b["x0"]) < 1
    if "theme.yaml" in files:
        assert theirs.advice == ours.advice
        assert "AMMUNITION CARRIED" in texts(theirs.pdf)[0]


def test_a_theme_supplies_a_character_that_we_lack(tmp_path):
    rare = "\ue123"
    files = {"theme.yaml": "fonts: {fallback: rare.ttf}", "rare.ttf": font("Rare", extra=rare)}
    sheet = d.sheet(
        d.face("S", d.text(f"a {rare}"), d.pairs("entries", {"N": rare})), fillable=True
    )
    result = printed(d.document(d.aid("a", sheet), theme=theme_of(tmp_path, files)))
    assert texts(result.pdf)[0].count(rare) == 2
    assert not [line for line in result.advice if "stands in" in line]


def test_a_theme_adds_no_links_or_attachments(tmp_path):
    (tmp_path / "private.txt").write_text("the secret")
    address = (tmp_path / "private.txt").as_uri()
    links = f'<link rel="attachment" href="{address}"><a rel="attachment" href="{address}">a</a>'
    theme = theme_of(tmp_path, {"parts/masthead.html": links + '<a href="/theme/x">b</a>'})
    result = printed(d.document(d.aid("a", d.sheet(d.face("S"))), theme=theme))
    assert "attachments are left out" in " ".join(result.advice)
    with pikepdf.open(io.BytesIO(result.pdf)) as document:
        assert not document.attachments
        assert not document.pages[0].obj.get("/Annots")


def test_a_back_without_a_picture_can_leave_its_title_out(tmp_path):
    theme = theme_of(tmp_path, {"theme.yaml": "back: {title: false}"})
    deck = d.aid("a", d.deck([d.face("Rope")]))
    assert texts(printed(d.document(deck, theme=theme, sides="long-edge")).pdf)[1] == ""


@pytest.mark.parametrize("selector", ["@page", "html", "body"])
def test_a_page_background_spans_the_paper_once(tmp_path, selector):
    css = f"{selector} {{ background: linear-gradient(#fff, #00f) }}"
    aid = d.aid("a", d.sheet(d.face("S")), d.deck([d.face("C")]))
    pdf = printed(d.document(aid, theme=theme_of(tmp_path, {"theme.css": css}))).pdf
    sheet, cards = (page.render().to_pil().convert("RGB") for page in pypdfium2.PdfDocument(pdf))
    # Red falls evenly from the top of the paper to its foot. Only the ink is not pure blue.
    for y in range(2, sheet.height - 2):
        row = (sheet.getpixel((x, y)) for x in range(2, sheet.width - 2, 3))
        reds = [red for red, _, blue in row if blue == 255]
        assert reds == pytest.approx([255 * (1 - y / sheet.height)] * len(reds), abs=6)
    assert sheet.getpixel((2, sheet.height // 2)) == pytest.approx((128, 128, 255), abs=3)
    foot = cards.crop((0, cards.height // 2, cards.width, cards.height))
    assert all(blue - red < 20 for _, (red, _, blue) in foot.getcolors(9999))


@pytest.mark.parametrize("colours", [None, '{tint: "#0f0"}'])
def test_packs_that_share_a_process_each_keep_their_accent(tmp_path, colours):
    theme = colours and theme_of(tmp_path, {"theme.yaml": f"colours: {colours}"})
    sheet = d.sheet(d.face("S", d.text("Hi", style="callout"), label="A"))
    red, blue = (255, 0, 0), (0, 0, 255)
    for accent, own, other in ("#ff0000", red, blue), ("#0000ff", blue, red):
        document = d.document(d.aid("a", sheet), theme=theme, accent=accent)
        [page] = pictures(printed(document, cache=False).pdf)
        assert has(page, own)
        assert not has(page, other)
        assert has(page, (0, 255, 0)) == bool(colours)
