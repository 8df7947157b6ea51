"""The job: rows of a title, six figures and three lines of text."""

import csv
import random
import shutil
from pathlib import Path

FIGURES = ("Move", "Attack", "Defence", "Range", "Morale", "Cost")
_WORDS = """hold the ridge until dawn then fall back across river under smoke and cover flank with
two guns while scouts mark every crossing for supply column that follows behind"""
EXAMPLE = Path(__file__).parent.parent / "examples/publisher"
TYPES = ("Find", "Peril", "Guide")
DESIGN = """
    front:
      art: {image: $(image), box: full}
      frame: {image: "frames/$(type).png", box: full}
      title: {text: $(title), box: [6, 4.6, 40, 8], size: 13, style: heavy, colour: white}
      cost: {text: $(cost), box: [49, 4, 10, 10], size: 16, fill: white, corners: round}
      figures: {text: "$(move) $(attack) $(defence) $(range) $(morale)", box: [7, 61, 50, 5]}
      text: {text: $(text), box: [7, 67, 50, 15]}
    back:
      art: {image: "backs/$(type).jpg", box: full}
"""


def write_illustrated(folder: Path, count: int, designed: bool) -> None:
    """A pack of the same rows, each with a type and one of the example's pictures."""
    shutil.copytree(EXAMPLE, folder, ignore=shutil.ignore_patterns("*.yaml"), dirs_exist_ok=True)
    pictures = sorted(f"art/{path.name}" for path in (folder / "art").iterdir())
    write_rows(path := folder / "cards.csv", count)
    header, *rows = path.read_text(encoding="utf-8").splitlines()
    rows = [f"{row},{TYPES[n % 3]},{pictures[n % len(pictures)]}" for n, row in enumerate(rows)]
    path.write_text("\n".join([f"{header},type,image", *rows]), encoding="utf-8")
    pack = "aids:\n  cards:\n    make: cards\n    from: cards.csv" + DESIGN * designed
    (folder / "cards.pack.yaml").write_text(pack, encoding="utf-8")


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
