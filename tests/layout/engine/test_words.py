"""No word is lost, changed or printed off its page."""

import functools
import itertools
import random
import re
import unicodedata

import pytest

from playaid.errors import PlayaidError
from playaid.layout.jobs.runner import MissingCharactersError
from playaid.model.text.inline import BOLD
from playaid.positions import Place
from tests.layout import documents as d
from tests.layout.pdfs import MM, pages, placed, printed, texts


class Writer:
    """Makes random blocks in which every word is different."""

    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.count = 0

    def words(self, most=6):
        # Now and then, far more than any designer would expect.
        length = self.dice.randint(1, most * (30 if self.dice.random() < 0.03 else 1))
        self.count += length
        return " ".join(f"Q{at}Z" for at in range(self.count - length, self.count))

    def some(self, make, most=5):
        return [make() for _ in range(self.dice.randint(1, most))]

    def node(self, depth=2):
        children = self.some(lambda: self.node(depth - 1), 3) if depth else []
        return d.node(self.words(2), self.words(3), *children)

    def grid(self):
        heads = self.some(lambda: "Head", 4)
        rows = self.some(
            lambda: d.row(*[d.cell(self.words(), sub=self.words(2)) for _ in heads]), 9
        )
        return d.grid(
            heads, rows, self.dice.choice([None, d.row(*[d.cell(write=True)] * len(heads))])
        )

    def block(self, nested=False):
        def pairs(kind):
            return d.pairs(kind, dict(self.some(lambda: (self.words(2), self.words()))), 3)

        makers = [
            lambda: d.heading(self.words(3)),
            lambda: d.text(self.words(40), style=self.dice.choice(["plain", "note", "callout"])),
            lambda: d.markdown(f"# {self.words()}\n\n- {self.words(20)}\n\n> {self.words(20)}"),
            lambda: pairs("fields"),
            lambda: pairs(self.dice.choice(["figures", "entries"])),
            lambda: d.items(
                self.dice.choice(["steps", "list"]), *self.some(lambda: self.words(20))
            ),
            lambda: d.track(self.words(), [d.box()] * 12),
            lambda: d.tree(self.node()),
            lambda: d.notes(""),
            self.grid,
        ]
        if not nested:
            makers.append(
                lambda: d.group(*self.some(lambda: self.some(lambda: self.block(True), 3), 3))
            )
        return self.dice.choice(makers)()

    def face(self, most):
        return d.face("Title", *self.some(self.block, most), foot=self.words(), label="L1")


def lost_words(seed, layout, theme=None):
    writer = Writer(seed)
    if layout == "cards":
        part = d.deck([writer.face(4) for _ in range(2)])
    else:
        part = d.sheet(writer.face(12), columns=seed % 3 + 1)
    pdf = printed(d.document(d.aid("any", part), paper=("a4", "a5")[seed % 2], theme=theme)).pdf
    seen = []
    for number, page in enumerate(pages(pdf), 1):
        frames = [
            (card.x - 31, card.y - 44, card.x + 31, card.y + 44)
            for card in placed(pdf, number, "/Card")
        ] or [(5, 5, page.width / MM - 5, page.height / MM - 5)]
        seen += [
            char["text"]
            for char in page.chars
            if any(
                left < char["x0"] / MM < right and top < char["bottom"] / MM < bottom
                for left, top, right, bottom in frames
            )
        ]
    found = set(re.findall(r"Q(\d+)Z", "".join(seen)))
    return [at for at in range(writer.count) if str(at) not in found]


# With seed 6 the layout engine never finishes a card until its groups are stacked.
@pytest.mark.parametrize(("seed", "layout"), list(itertools.product(range(7), ["cards", "sheet"])))
def test_no_word_is_lost(seed, layout):
    assert lost_words(seed, layout) == []


@pytest.mark.parametrize("name", ["Nguyễn Xuân Bình", "Józef Wróbel z Łodzi", "Павел Зорин"])
def test_other_alphabets_print_in_our_typeface(name):
    result = printed(d.one_sheet(d.text(unicodedata.normalize("NFD", name))))
    assert name in texts(result.pdf)[0]
    assert not [line for line in result.advice if "typeface" in line]


def test_a_line_that_ends_before_bold_words_is_full():
    words = f"Covering the spring where both sides draw water. {BOLD}Fire when seen.{BOLD}"
    [page] = pages(printed(d.document(d.aid("a", d.deck([d.face("x", d.text(words))])))).pdf)
    assert "Covering the spring where both sides draw" in page.extract_text()


def test_markup_prints_as_typed():
    typed = "<b>{{ 7*7 }}</b> &amp; {% x %} <!--"
    blocks = [d.text(typed), d.pairs("fields", {"a": typed}), d.grid(["h"], [d.row(typed)])]
    blocks += [d.items("steps", typed), d.tree(d.node(typed)), d.track(typed, [d.box()])]
    [page] = texts(printed(d.document(d.aid("a", d.sheet(d.face(typed, *blocks))))).pdf)
    assert page.count(typed) == 7


def test_markdown_prints_html_and_addresses_as_typed():
    typed = "<img src=a.png> ![map](map.png) [rules](rules.html)"
    assert f"Bold {typed}" in texts(printed(d.one_sheet(d.markdown(f"**Bold** {typed}"))).pdf)[0]


def test_an_overlong_word_wraps_inside_its_card():
    card = d.face(
        "Ж" * 60, d.pairs("fields", {"Ж" * 40: "Ж" * 90}), d.text("Ж" * 200), label="Ж" * 30
    )
    [page] = pages(printed(d.document(d.aid("a", d.deck([card])))).pdf)
    letters = [char for char in page.chars if char["text"] == "Ж"]
    assert len(letters) == 420
    assert max(char["x1"] for char in letters) / MM < 9.75 + 63.5 - 3


@pytest.mark.parametrize(
    "block",
    [
        d.markdown("\n".join("|" + f"{cell}|" * 16 for cell in ("Head", "-", "Wordiness"))),
        d.tree(functools.reduce(lambda child, _: d.node("Unit", "", child), range(14), d.node("Man"))),
    ],
)  # fmt: skip
def test_what_is_wider_than_its_card_is_refused(block):
    with pytest.raises(PlayaidError, match=r"the card `Wide` loses words .* is cut off"):
        printed(d.document(d.aid("a", d.deck([d.face("Wide", block)]))))


def test_a_credit_is_never_cut_short_in_silence():
    def built(credit):
        aid = d.aid("a", d.sheet(d.face("S")), d.deck([d.face("C")]))
        return printed(d.document(aid, paper="a5", credit=credit, title="The long road " * 5))

    credit = "Rules by A. Writer, used under the terms of their licence, version 4"
    assert all(credit in page for page in texts(built(credit).pdf))
    result = built(credit * 3)
    assert credit * 3 in texts(result.pdf)[0]
    assert credit * 3 in " ".join(result.advice)


def test_characters_that_no_font_has_are_all_reported_with_their_aids():
    first = d.aid("a", d.sheet(d.face("x\u0378")), line=4)
    second = d.aid("b", d.deck([d.face("y", d.text("\U00050000"))]), line=9)
    with pytest.raises(MissingCharactersError, match=r"U\+0378") as caught:
        printed(d.document(first, second))
    places = {"\u0378": Place("pack.yaml", 4, 3), "\U00050000": Place("pack.yaml", 9, 3)}
    assert caught.value.characters == places
