"""Words read in the order typed: down each column, across the page, and then on the next page."""

import random
import re
from itertools import groupby

import pytest

from playaid.blocks.kinds.breaks import Break
from tests.layout import documents as d
from tests.layout.pdfs import pages, printed
from tests.layout.theme_folders import theme_of


class Numbered:
    """Makes blocks whose words count up: W0, W1, W2."""

    def __init__(self):
        self.count = 0

    def words(self, count):
        self.count += count
        return " ".join(f"W{at}" for at in range(self.count - count, self.count))

    def block(self, kind, items, length):
        if kind == "group":
            return d.group([self.block("steps", items, length), self.block("text", 1, length)])
        texts = [self.words(length) for _ in range(items)]
        return {
            "text": lambda: d.text(*texts),
            "callout": lambda: d.text(*texts, style="callout"),
            "heading": lambda: d.heading(" ".join(texts)),
            "steps": lambda: d.items("steps", *texts),
            "fields": lambda: d.pairs("fields", {"x" * (at % 9 + 1) + str(at): each for at, each in enumerate(texts)}),
            "grid": lambda: d.grid(["Head"], [d.row(each) for each in texts]),
            "tree": lambda: d.tree(*map(d.node, texts)),
            "markdown": lambda: d.markdown("## Section\n\n" + "\n\n".join(texts)),
            "markdown list": lambda: d.markdown("".join(f"1. {each}\n" for each in texts)),
            "markdown quote": lambda: d.markdown(">\n".join(f"> {each}\n" for each in texts)),
            "markdown table": lambda: d.markdown("|Head|\n|-|\n" + "".join(f"|{each}|\n" for each in texts)),
        }[kind]()  # fmt: skip


def as_read(pdf, columns):
    """Each numbered word with its page and column, in the order in which a reader meets them."""
    found = [
        (number, int(word["x0"] / page.width * columns), round(word["bottom"]), word["x0"], int(word["text"][1:]))
        for number, page in enumerate(pages(pdf))
        for word in page.extract_words(extra_attrs=["size"], x_tolerance=1)
        if re.fullmatch(r"W\d+", word["text"])
    ]  # fmt: skip
    return [(page, column, word) for page, column, *_, word in sorted(found)]


def read_back(shapes, columns, paper="a4", theme=None):
    numbered = Numbered()
    blocks = [numbered.block(*shape) for shape in shapes]
    sheet = d.sheet(d.face("Sheet", *blocks), columns=columns)
    pdf = printed(d.document(d.aid("a", sheet), paper=paper, theme=theme)).pdf
    read = as_read(pdf, min(columns, 2) if paper == "a5" else columns)
    assert [word for *_, word in read] == list(range(numbered.count))
    return {(page, column) for page, column, _ in read}


KINDS = ["text", "callout", "steps", "fields", "grid", "tree", "group", "markdown"]
KINDS += ["markdown list", "markdown quote", "markdown table"]
SIZES = [(1, 8), (5, 30), (45, 12), (2, 450)]  # items, and words in each
LOOSE = {"theme.css": "p, li, dd, td { line-height: 2; font-size: 1.1em }"}


@pytest.mark.parametrize("seed", range(len(KINDS)))
def test_any_blocks_read_in_the_order_typed(tmp_path, seed):
    dice = random.Random(seed)
    kinds = [KINDS[seed % len(KINDS)], *dice.sample(KINDS, 2)]
    # WeasyPrint measures a Markdown table letter by letter, so huge cells would be slow.
    shapes = [(kind, *dice.choice(SIZES[: 3 if kind == "markdown table" else 4])) for kind in kinds]
    theme = theme_of(tmp_path, LOOSE) if dice.random() < 0.4 else None
    read_back(shapes, dice.choice([1, 2, 2, 3]), dice.choice(["a4", "a5", "letter"]), theme)


@pytest.mark.parametrize(
    "long", [("markdown list", 30, 30), ("text", 1, 900), ("markdown quote", 30, 30)]
)
def test_what_is_longer_than_a_column_ends_before_the_next_section(long):
    assert {(0, 0), (0, 1)} <= read_back([long, ("markdown", 1, 40)], columns=2)


def test_rows_taller_than_a_column_run_on_in_the_next_column():
    assert {(0, 0), (0, 1), (1, 0), (1, 1)} <= read_back([("grid", 2, 600)], 2, "a5")


def tiers_as_read(pdf, columns, margin, spanning):
    """Return the numbered words as read where some span the columns, with the page of each."""
    read = []
    for number, page in enumerate(pages(pdf)):
        found = page.extract_words(extra_attrs=["size"], x_tolerance=1)
        words = [(round(w["bottom"]), w["x0"], int(w["text"][1:])) for w in found if re.fullmatch(r"W\d+", w["text"])]  # fmt: skip
        pitch = (page.width - (2 * margin - 6) * 72 / 25.4) / columns
        for spans, tier in groupby(sorted(words), lambda word: word[2] in spanning):
            placed = [(0 if spans else int((x - margin * 72 / 25.4 + 6) / pitch), y, x, word) for y, x, word in tier]  # fmt: skip
            read += [(word, number, column) for column, *_, word in sorted(placed)]
    return read


# These are papers, with their margins and numbers of columns that they have room for.
PAGES = [("a4", 12, 6), ("a4", 12, 3), ("a3", 12, 5), ("a6", 9, 1), ("legal", 12, 4)]
PAGES += [("tabloid", 12, 2), ("6x9in", 9, 2), ("280x210mm", 12, 6)]


@pytest.mark.parametrize("seed", range(len(PAGES)))
def test_spans_and_breaks_keep_the_order_typed(tmp_path, seed):
    dice, numbered, (paper, margin, columns) = random.Random(seed), Numbered(), PAGES[seed % len(PAGES)]  # fmt: skip
    blocks, spanning, after = [], set(), {}
    for at in range(7):
        if at and dice.random() < 0.3:
            blocks.append(Break(to=dice.choice(["page", "column"])))
            after[numbered.count] = blocks[-1].to
        start = numbered.count
        blocks.append(numbered.block(dice.choice(KINDS), *dice.choice([(1, 8), (5, 20), (30, 6), (1, 200)])))  # fmt: skip
        if dice.random() < 0.35:
            blocks[-1].spans = True
            spanning |= set(range(start, numbered.count))
    theme = theme_of(tmp_path, LOOSE) if dice.random() < 0.3 else None
    sheet = d.sheet(d.face("Sheet", *blocks), columns=columns)
    pdf = printed(d.document(d.aid("a", sheet), paper=paper, theme=theme)).pdf
    read = tiers_as_read(pdf, columns, margin, spanning)
    assert [word for word, *_ in read] == list(range(numbered.count))
    assert {page for _, page, _ in read} == set(range(len(pages(pdf))))
    for word, kind in after.items():
        if kind == "page":
            assert read[word][1] == read[word - 1][1] + 1
        elif not {word, word - 1} & spanning:
            assert read[word][1:] > read[word - 1][1:]
