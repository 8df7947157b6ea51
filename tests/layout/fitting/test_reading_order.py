"""Words read in the order typed: down each column, across the page, and then on the next page."""

import random
import re

import pytest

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
