"""Cards that share a page in layout, and type sizes by estimate, print as plain layout would."""

import random
from dataclasses import replace

import pypdfium2
import pytest
from PIL import ImageChops

from playaid.layout.engine.layout_engine import LayoutEngine
from playaid.layout.fitting import card_fitting
from playaid.layout.jobs.planner import Planner
from playaid.layout.jobs.rendering import render
from playaid.model.text.inline import symbol
from playaid.model.text.language import ENGLISH
from tests.layout import documents as d

LENGTHS = [0, 20, 100, 125, 150, 175, 400]


def card(at, words):
    dice = random.Random(at)
    text = " ".join(dice.choices(["ford", "Wave", "the", "crossing", "at", "smoke"], k=words))
    figures = d.pairs("figures", {"Move": at, "Cost": 2}, across=3)
    blocks = [figures, d.text(f"{text} end{at}")] if words else []
    return d.face(f"Card{at}" * bool(words), *blocks, foot=f"Foot{at}" * (at % 2))


def faces(cards, language=ENGLISH):
    deck = d.deck(cards)
    aid = d.aid("deck", deck)
    jobs = Planner(replace(d.document(aid), language=language), card_bleed=3).card_jobs(aid, deck)
    return [page for job in jobs for page in pypdfium2.PdfDocument(render(job).pdf)]


@pytest.fixture(scope="module")
def deck():
    return [card(at, words) for at, words in enumerate(LENGTHS)]


@pytest.mark.parametrize("code", ["en", "de"])
def test_cards_look_as_they_do_on_a_page_each_with_every_size_tried(deck, monkeypatch, code):
    language = replace(ENGLISH, code=code, hyphenates=code == "de")
    if language.hyphenates:
        words = "Die Aufklärungsabteilung überquert Flussübergänge unter Nebelvorhängen. "
        deck = [d.face("Lang", d.text(words * count)) for count in (12, 13, 14, 25)]
    quick = faces(deck, language)
    monkeypatch.setattr(LayoutEngine, "trusts_estimates", False)
    assert len(quick) > len(deck)
    for one, other in zip(quick, faces(deck, language), strict=True):
        assert one.get_mediabox() == pytest.approx(other.get_mediabox())
        assert one.get_textpage().get_text_range() == other.get_textpage().get_text_range()
        pictures = (page.render(2).to_pil().convert("L") for page in (one, other))
        assert ImageChops.difference(*pictures).getextrema()[1] < 40


def test_long_cards_are_not_laid_out_in_each_size_in_turn(deck, monkeypatch):
    laid_out, lay_out = [], LayoutEngine.lay_out

    def counting(self, template, data):
        laid_out.extend(data.faces)
        return lay_out(self, template, data)

    monkeypatch.setattr(LayoutEngine, "lay_out", counting)
    # An icon and the marks that travel in text are no letters of another script.
    faces(
        [replace(each, title=f"\ufeff{each.title}", icon=symbol("icon", "sword")) for each in deck]
    )
    assert len(laid_out) <= len(deck) + 2


def test_an_estimate_that_is_too_high_costs_no_further_card(monkeypatch):
    monkeypatch.setattr(card_fitting, "least_height", lambda *_: 999)
    # The 82 mm of a poker card hold a title of 7 mm and 26 lines of 2.84 mm.
    [only] = faces([d.face("Full", d.text("\n".join(f"line{at}" for at in range(26))))])
    assert "line25" in only.get_textpage().get_text_range()


@pytest.mark.parametrize("count", [54, 540])
def test_a_row_that_is_added_or_removed_leaves_later_runs_as_they_are(count):
    def jobs(cards):
        aid = d.aid("deck", d.deck(cards))
        return set(Planner(d.document(aid)).card_jobs(aid, aid.parts[0]))

    cards = [d.face(f"Card {at}") for at in range(count)]
    before = jobs(cards)
    assert len(before) >= 4
    for changed in (cards[1:], [d.face("New"), *cards]):
        assert len(jobs(changed) - before) <= 2
