"""Redraws the manual's pictures of printed pages. Usage: pictures.py OUTPUT_FOLDER"""

import json
import sys
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

# Picture: the pack and aid of each page in it.
PICTURES = {
    "playaid": ["recon ford", "t2k map", "rapid-fire rules"],
    "barrows": ["barrows guard", "barrows chambers", "barrows rules"],
    "recon": ["recon ford", "recon contacts"],
    "rapid-fire": ["rapid-fire rules", "rapid-fire british"],
    "fimp": ["fimp us", "fimp turns"],
    "corps": ["corps mast", "corps cards"],
    "t2k": ["t2k map", "t2k trip"],
}
WIDTH, GAP = 1500, 16


def first_page(folder: Path, pack: str, aid: str, width: int) -> Image.Image:
    number = json.loads((folder / f"{pack}.json").read_bytes())["pages"][aid][0]
    document = pypdfium2.PdfDocument(folder / f"{pack}.pdf")
    document.init_forms()
    page = document[number - 1]
    large = page.render(scale=3).to_pil().convert("RGB")
    return ImageOps.expand(ImageOps.contain(large, (width, 2 * width)), 1, "#999")


def main(folder: Path) -> None:
    for name, sources in PICTURES.items():
        width = WIDTH // len(sources) - GAP
        pages = [first_page(folder, *source.split(), width) for source in sources]
        picture = Image.new("RGB", (WIDTH - GAP + 2, max(page.height for page in pages)), "white")
        for index, page in enumerate(pages):
            picture.paste(page, (index * (width + GAP), 0))
        small = picture.quantize(128, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
        small.save(Path(__file__).parent.parent / f"docs/pictures/{name}.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
