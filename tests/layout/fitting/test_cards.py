import io
import re
from functools import partial
from types import SimpleNamespace

import pikepdf
import pypdfium2
import pytest

from playaid.blocks.block import Room
from playaid.errors import PlayaidError
from playaid.layout.jobs.cache import Cache
from playaid.layout.jobs.planner import Planner, back_jobs
from playaid.layout.jobs.runner import JobRunner
from playaid.layout.page_data import ThemeData
from playaid.layout.themes.html_templates import Templates
from playaid.layout.themes.resources import template_source
from playaid.model.paper import PAPERS
from playaid.pdf.imposition import impose
from playaid.typography.metrics import TypeSize
from tests.layout import documents as d
from tests.layout.pdfs import MM, pages, placed, printed, rules_across, texts, word

TAROT, MINI, INDEX = (70, 120), (44, 63), (76.2, 127)


def simple(count, size=d.POKER, **settings):
    cards = [d.face(f"Card{at}") for at in range(count)]
    return d.document(d.aid("deck", d.deck(cards, size=size)), **settings)


def words(count):
    return d.text(" ".join(f"w{at}" for at in range(count)))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_upright_poker_cards_in_row_order_with_crop_marks(paper):
    pdf = printed(simple(10, paper=paper)).pdf
    left, top = (PAPERS[paper].size[0] - 3 * 63.5) / 2, (PAPERS[paper].size[1] - 3 * 88.9) / 2
    first, _ = pages(pdf)
    cards = placed(pdf, 1, "/Card")
    assert len(cards) == 9
    for at, card in enumerate(cards):
        x, y = left + 63.5 * (at % 3 + 0.5), top + 88.9 * (at // 3 + 0.5)
        assert card[:4] == pytest.approx((x, y, 63.5, 88.9), abs=0.01)
        assert card.up == (0, -1)
        title = word(first, f"Card{at}")
        assert abs(title["x0"] / MM - x) < 63.5 / 2
        assert abs(title["top"] / MM - y) < 88.9 / 2
    above = sorted(line["x0"] / MM for line in first.lines if line["bottom"] / MM < top - 0.1)
    assert above == pytest.approx([left + 63.5 * at for at in range(4)], abs=0.02)
    assert min(line["top"] for line in first.lines) >= 5 * MM


@pytest.mark.parametrize(
    ("paper", "size", "fold", "count"),
    [
        ("a4", TAROT, False, 4),
        ("a4", MINI, False, 18),
        ("letter", INDEX, False, 4),
        ("a5", d.POKER, False, 4),
        ("a4", (90, 60), False, 9),
        ("a4", d.POKER, True, 4),
    ],
)
def test_as_many_cards_as_fit(paper, size, fold, count):
    assert impose(PAPERS[paper].size, size, fold).capacity == count


@pytest.mark.parametrize("size", [d.POKER, (90, 60)])
@pytest.mark.parametrize("sides", ["long-edge", "short-edge"])
def test_each_back_lies_behind_its_front_on_a_part_filled_sheet(sides, size):
    pdf = printed(simple(5, size, sides=sides, offset=(1.5, -0.5))).pdf
    fronts, backs = placed(pdf, 1, "/Card"), placed(pdf, 2, "/Back")
    assert len(fronts) == 5
    for front, back in zip(fronts, backs, strict=True):
        x, y = back.x - 1.5, back.y + 0.5
        # Seen through the paper, from the front.
        if sides == "long-edge":
            seen, up = (210 - x, y), (-back.up[0], back.up[1])
        else:
            seen, up = (x, 297 - y), (back.up[0], -back.up[1])
        assert seen == pytest.approx(front[:2], abs=0.01)
        assert up == front.up


@pytest.mark.parametrize(("paper", "size"), [("a4", d.POKER), ("a5", d.POKER), ("a4", (90, 45))])
def test_a_folded_back_meets_its_front(paper, size):
    pdf = printed(simple(2, size, sides="fold", paper=paper)).pdf
    assert len(texts(pdf)) == 1
    for front, back in zip(placed(pdf, 1, "/Card"), placed(pdf, 1, "/Back"), strict=True):
        across, down = back.x - front.x, back.y - front.y
        assert min(abs(across), abs(down)) < 0.01
        head_to_foot = abs(across * front.up[0] + down * front.up[1]) > 1
        assert abs(across + down) == pytest.approx(size[head_to_foot], abs=0.01)
        assert back.up == ((-front.up[0], -front.up[1]) if head_to_foot else front.up)


def test_backs_say_only_the_decks_title():
    assert set(texts(printed(simple(3, sides="long-edge")).pdf)[1].split()) == {"CONTACT"}


def test_only_the_full_card_shrinks():
    cards = [d.face("Light", d.text("few")), d.face("Full", words(225))]
    pdf = printed(d.document(d.aid("deck", d.deck(cards)))).pdf
    [page] = pages(pdf)
    assert len(placed(pdf, 1, "/Card")) == 2
    assert word(page, "few")["size"] == pytest.approx(8, abs=0.02)
    assert 6.95 < word(page, "w224")["size"] < 7.9


def test_what_does_not_fit_continues_on_cards_with_backs():
    cards = [d.face("Saga", words(550), foot="Fin"), d.face("Next")]
    pdf = printed(d.document(d.aid("deck", d.deck(cards)), sides="long-edge")).pdf
    front = texts(pdf)[0]
    assert re.findall(r"w\d+", front) == [f"w{at}" for at in range(550)]
    assert front.count("Continued: Saga") == 2
    assert "Fin" in front
    assert len(placed(pdf, 1, "/Card")) == len(placed(pdf, 2, "/Back")) == 4


def test_notes_fill_a_card_down_to_its_foot():
    card = d.face("Log", d.text("Top"), d.notes(""), foot="Foot")
    [page] = pages(printed(d.document(d.aid("deck", d.deck([card])))).pdf)
    foot = word(page, "Foot")
    assert foot["bottom"] / MM == pytest.approx(15.15 + 88.9 - 3.4, abs=1)
    assert 0 < foot["top"] / MM - rules_across(page, 50)[-1] < 9.5


def test_cards_that_fit_no_sheet_are_refused():
    with pytest.raises(
        PlayaidError, match=r"pack.yaml:1:3: cards of 150 x 220 mm do not fit on A5"
    ):
        printed(simple(1, (150, 220), paper="a5"))


def test_faces_and_back_come_as_separate_pages_with_bleed():
    document = simple(2)
    [aid], planner, runner = (
        document.aids,
        Planner(document, card_bleed=3.175),
        JobRunner(Cache(False)),
    )
    jobs = [*planner.card_jobs(aid, aid.parts[0]), *back_jobs(planner, aid, aid.parts[0]).jobs]
    runner.do([(job, aid.place) for job in jobs])
    for job, count in zip(jobs, (2, 1), strict=True):
        with pikepdf.open(io.BytesIO(runner.results[job].pdf)) as pdf:
            assert len(pdf.pages) == count
            media, trim = (
                pikepdf.Rectangle(pdf.pages[0][box]) for box in ("/MediaBox", "/TrimBox")
            )
            assert (media.width, media.height) == pytest.approx((2.75 * 72, 3.75 * 72))
            assert (trim.width, trim.height) == pytest.approx((2.5 * 72, 3.5 * 72))


def figures(*values):
    return d.pairs("figures", {f"Z{at}": value for at, value in enumerate(values)}, across=3)


@pytest.mark.parametrize("size", [d.POKER, MINI, TAROT, (127, 76), (35, 60)])
def test_each_figure_stands_over_its_own_label(size):
    odd = ["1", "WWWWWWW", "★★★", "6″", "Щит", "ễ", "e\u0331", "אב", "1 - 3", "$1,200.5"]
    cards = [d.face("T", figures(f"Q{value}", f"Q{value}", "Q2")) for value in odd]
    deck = d.deck(cards, size=size)
    aid = d.aid("deck", deck)
    jobs, runner = Planner(d.document(aid)).card_jobs(aid, deck), JobRunner(Cache())
    runner.do([(job, aid.place) for job in jobs])
    faces = [page for job in jobs for page in pypdfium2.PdfDocument(runner.results[job].pdf)]
    assert len(faces) == len(odd)
    for face in faces:
        text = face.get_textpage()
        letters = [(text.get_text_range(at, 1), at) for at in range(text.count_chars())]
        values, labels = (
            sorted(text.get_charbox(at)[0] / MM for letter, at in letters if letter == first)
            for first in "QZ"
        )
        assert len(values) == 3
        assert values == pytest.approx(labels, abs=1.5)


def test_large_figures_shrink_before_their_card_runs_on():
    card = d.face("Orc", figures(*range(6)), d.text("Lives in the hills."))
    pdf = printed(d.document(d.aid("deck", d.deck([card], size=(35, 45))))).pdf
    assert len(placed(pdf, 1, "/Card")) == 1


@pytest.mark.parametrize("label", ["Story", " ".join(f"L{at}" for at in range(150))])
def test_a_long_value_starts_on_the_first_card_and_keeps_every_word(label):
    story = [f"w{at}" for at in range(400)]
    card = d.face("Orc", d.pairs("fields", {label: " ".join(story), "Cost": 3}))
    pdf = printed(d.document(d.aid("deck", d.deck([card])))).pdf
    [text] = texts(pdf)
    assert re.findall(r"w\d+", text) == story
    assert re.findall(r"L\d+", text) == re.findall(r"L\d+", label)
    assert text.index("w0") < text.index("Continued")
    assert len(placed(pdf, 1, "/Card")) <= 3


def test_short_figures_are_set_on_tab_stops_unless_a_theme_may_move_them():
    """A table takes twice as long to lay out."""

    def html(theme):
        figures = d.pairs("figures", {"Move": 4, "Cost": 2}, across=2)
        [block] = figures.arranged(Room(56, 80, TypeSize(8), card=True))
        templates = Templates(partial(template_source, theme=None), theme)
        return templates.html("blocks/figures.html", SimpleNamespace(block=block))

    assert "<table" not in html(None)
    assert "<table" in html(ThemeData("", "", back_title=True, restyled=False))
    assert "<table" not in html(ThemeData("", "", True, restyled=False, only_colours=True))


def test_rows_of_figures_shrink_before_the_text_does():
    """The card is too full for figures of twice the text's size, however tightly it is set."""
    figures = d.pairs("figures", {f"Stat{at}": str(10 + at) for at in range(18)}, across=3)
    card = d.face("Full", figures, d.text("Last words"))
    [page] = pages(printed(d.document(d.aid("deck", d.deck([card])))).pdf)
    assert word(page, "Last")["size"] == pytest.approx(8, abs=0.05)
    assert 12 < word(page, "10")["size"] < 16
