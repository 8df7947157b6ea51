"""The designed deck in examples/publisher, as it goes to a press."""

import csv
import re
from pathlib import Path

from tests.tools import page_texts, run

EXAMPLE = Path(__file__).parents[2] / "examples/publisher"


def letters(text):
    return re.sub(r"[^A-Za-z0-9]", "", text)


def test_every_card_has_its_words_and_the_back_of_its_type(tmp_path):
    result = run("build", EXAMPLE, "--for", "press", "-o", tmp_path)
    assert result.exit_code == 0, result.stderr
    assert "passed over" not in result.stdout
    with (EXAMPLE / "cards.csv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) for _ in range(int(row["Copies"]))]
    pages = page_texts(tmp_path / "spring-tide-press/deck.pdf")
    assert len(rows) == 54
    for row, back, front in zip(rows, pages[::2], pages[1::2], strict=True):
        assert row["Type"].upper() in letters(back)
        for cell in (row["Name"] + row["Cost"], row["Text"], row["Flavour"]):
            assert letters(re.sub(r":[\w-]+:", "", cell)) in letters(front)
