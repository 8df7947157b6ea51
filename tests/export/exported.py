"""Builds exports, and reads them back with other libraries than the ones that check them."""

import pdfplumber
import pypdfium2
from PIL import Image

from tests.tools import run, write, write_pack


def cards(count, **columns):
    rows = [{"name": f"Item{n:03}", "text": "Kept dry.", **columns} for n in range(1, count + 1)]
    return {"make": "cards", "from": rows, "back": "Loot"}


def sheet(*blocks, **keys):
    return {
        "make": "sheet",
        "title": "Orders",
        "blocks": list(blocks or [{"text": "Hold."}]),
        **keys,
    }


def export(folder, purpose, aids, *arguments, css=None, **keys):
    if css:
        write(folder / "look/theme.css", css)
        keys["print"] = {"theme": "look"}
    pack = write_pack(folder, aids=aids, **keys)
    return run("build", pack, "--for", purpose, "-o", folder / "out", *arguments)


def exported(folder, purpose, aids, *arguments, **keys):
    """The folder of an export that must succeed."""
    result = export(folder, purpose, aids, *arguments, **keys)
    assert result.exit_code == 0, result.stderr
    return folder / f"out/test-{purpose}"


def contents(folder):
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}


def inks_of(pdf, word, page=0):
    with pdfplumber.open(pdf) as document:
        words = document.pages[page].extract_words(extra_attrs=["non_stroking_color"])
    return next(tuple(each["non_stroking_color"]) for each in words if each["text"] == word)


def drawn(pdf, page=0, dpi=300):
    with pypdfium2.PdfDocument(pdf.read_bytes()) as document:
        return document[page].render(scale=dpi / 72).to_pil().convert("RGB")


def picture(path, mode, colour, size=(900, 600)):
    path.parent.mkdir(exist_ok=True)
    Image.new(mode, size, colour).save(path, **({"quality": 100} if path.suffix == ".jpg" else {}))
    return path.name
