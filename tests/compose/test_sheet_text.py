"""A page holds what was asked for and no more, with each number beside its icon."""

import pdfplumber
import pytest
from PIL import Image

from tests.tools import printed, rolled, run, write_pack


def test_an_empty_label_prints_no_badge(tmp_path):
    sheet = {"make": "sheet", "title": "Marsh", "blocks": [{"text": "Mud"}]}
    pages, _ = printed(tmp_path, aids={"fen": sheet | {"label": ""}, "bog": sheet})
    assert "FEN" not in " ".join(pages) and all("BOG" in page for page in (pages[0], pages[2]))


def test_an_empty_label_takes_the_tags_off_cards_unless_a_page_cites_them(tmp_path):
    def deck(**keys):
        return {"make": "sheet", "layout": "card", "for": "n in [1, 2]", **keys}

    aids = {
        "ants": deck(label="", blocks=[{"text": "Dig"}]),
        "asps": deck(label="", blocks=[{"text": "See $(tag)"}]),
        "apes": deck(blocks=[{"text": "Climb"}]),
    }
    decks = [aid.parts[0] for aid in rolled(tmp_path, aids=aids).document.aids]
    labels = [[card["label"] for card in each["cards"]] for each in decks]
    assert labels == [["", ""], ["01", "02"], ["A01", "A02"]]


def test_a_nearly_empty_last_page_gets_no_writing_lines(tmp_path):
    # The ruled lines do not shrink with the type, so the last words cannot be pulled back.
    blocks = [{"notes": "Log", "lines": 26}, {"markdown": "The *end*."}]
    sheet = {"make": "sheet", "blocks": blocks}
    pages, _ = printed(tmp_path, aids={"a": sheet}, print={"cover": False, "paper": "a5"})
    assert len(pages) > 1 and "NOTES" not in " ".join(pages)


@pytest.mark.parametrize(
    "typed", ["7 :sword:", ":sword: 7", "**7** :coin:", "7:coin:", ":coin:7", ":sword: +7"]
)
def test_a_number_stays_on_the_line_of_its_icon(tmp_path, typed):
    Image.new("RGB", (20, 20), "navy").save(tmp_path / "coin.png")
    # Each paragraph is a little longer, so that one of them ends its line within the pair.
    blocks = [{"text": f"{'mm ' * 8}{'i' * n} {typed} on"} for n in range(1, 24)]
    sheet = {"make": "sheet", "columns": 2, "blocks": blocks}
    keys = {"icons": {"coin": "coin.png"}, "print": {"cover": False, "paper": "a5"}}
    result = run("build", write_pack(tmp_path, aids={"a": sheet}, **keys), "-o", tmp_path)
    assert result.exit_code == 0 and "typeface lacks" not in result.output, result.output
    with pdfplumber.open(tmp_path / "test.pdf") as pdf:
        page = pdf.pages[0]
        icons = page.images or [c for c in page.chars if "Icons" in c["fontname"]]
        numbers = [c for c in page.chars if c["text"] == "7"]
        assert len(icons) == len(numbers) == 23
        for number in numbers:
            gaps = (abs(i["x0"] - number["x0"]) + abs(i["top"] - number["top"]) for i in icons)
            assert min(gaps) < 24
