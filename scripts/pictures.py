"""Redraws the manual's pictures of printed pages. Usage: pictures.py OUTPUT_FOLDER"""

import json
import sys
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

# Picture: the pack and aid of each page in it, and which of the aid's pages if not the first.
PICTURES = {
    "playaid": ["t2k map", "t2k trip 2", "recon ford"],
    "any-game": ["starter fen", "starter weir", "starter party"],
    "barrows": ["barrows guard", "barrows chambers", "barrows rules"],
    "charts": ["chart-card card", "chart-card card 2", "captains captains"],
    "recon": ["recon sketch", "recon ford", "recon contacts"],
    "rapid-fire": ["rapid-fire brief", "rapid-fire british", "rapid-fire rules"],
    "fimp": ["fimp brief", "fimp us", "fimp leaders"],
    "corps": ["corps sketch", "corps mast", "corps cards"],
    "t2k": ["t2k map", "t2k trip", "t2k trip 2"],
}
WIDTH, GAP = 1500, 16


def page_of(folder: Path, width: int, pack: str, aid: str, nth: str = "1") -> Image.Image:
    first = json.loads((folder / f"{pack}.json").read_bytes())["pages"][aid][0]
    document = pypdfium2.PdfDocument(folder / f"{pack}.pdf")
    document.init_forms()
    page = document[first + int(nth) - 2]
    large = page.render(scale=3).to_pil().convert("RGB")
    return ImageOps.expand(ImageOps.contain(large, (width, 2 * width)), 1, "#999")


def main(folder: Path) -> None:
    for name, sources in PICTURES.items():
        width = WIDTH // len(sources) - GAP
        pages = [page_of(folder, width, *source.split()) for source in sources]
        picture = Image.new("RGB", (WIDTH - GAP + 2, max(page.height for page in pages)), "white")
        for index, page in enumerate(pages):
            picture.paste(page, (index * (width + GAP), 0))
        small = picture.quantize(256, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
        small.save(Path(__file__).parent.parent / f"docs/pictures/{name}.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
