"""The job: rows of a title, six figures and three lines of text."""

import csv
import random
from pathlib import Path

FIGURES = ("Move", "Attack", "Defence", "Range", "Morale", "Cost")
_WORDS = """hold the ridge until dawn then fall back across river under smoke and cover flank with
two guns while scouts mark every crossing for supply column that follows behind"""


def write_rows(path: Path, count: int, edit: str = "") -> None:
    """No two cards are alike. `edit` is added to the title of the one in the middle."""
    dice = random.Random(1)
    with path.open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["title", *FIGURES, "text"])
        for number in range(1, count + 1):
            title = f"Company {number}" + (edit if number == count // 2 else "")
            text = " ".join(dice.choices(_WORDS.split(), k=20)).capitalize() + "."
            rows.writerow([title, *(dice.randint(1, 20) for _ in FIGURES), text])
