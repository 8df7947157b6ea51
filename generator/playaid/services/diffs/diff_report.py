"""Writes a diff as Markdown, and as a web page that shows each changed page before and after."""

import io
import re
from pathlib import Path

import jinja2
from PIL import Image, ImageChops, ImageFilter

from playaid.errors import fault
from playaid.pdf.pdfium import PdfiumFile, UnreadablePdfError
from playaid.positions import Place
from playaid.services.diffs.comparing import PackChange, PagePair
from playaid.services.outputs import OutputFolder
from playaid.shipped import shipped

_MOST_LINES = 200  # of one list in Markdown, as job summaries have a size limit
_SCALE = 1.4  # about 100 dpi
_MOST_PAGES = 24  # pictured for one aid in one file
_HIGHLIGHT = (255, 226, 110)
# An underscore within a word is not markup. A number at the start of a line may begin a list.
_MARKUP = re.compile(r"[\\`*\[\]<&|~#$@]|(?<![^\W_])_|_(?![^\W_])|^[>+-]")
_LIST_NUMBER = re.compile(r"^\d+(?=[.)] )")


def markdown(changed: list[PackChange], same: list[str]) -> str:
    """Return the changes as a report in Markdown."""
    lines = [] if changed else ["No changes.", ""]
    for pack in changed:
        lines += [f"## {_escaped(pack.name)}: {pack.what}", "", *_bullets(pack.cells)]
        for each in (*pack.aids, *pack.files[:_MOST_LINES]):
            lines.append(f"- **{_escaped(each.name)}**: {_escaped(each.summary)}")
            lines += [f"  {line}" for line in _bullets(each.details)]
        lines += [*_rest(len(pack.files)), ""]
        lines += [f"> {_escaped(warning)}\n" for warning in pack.warnings]
    if changed and same:
        lines += [f"Unchanged: {_escaped(', '.join(same))}", ""]
    return "\n".join(lines)


def _bullets(texts: list[str]) -> list[str]:
    return [f"- {_escaped(text)}" for text in texts[:_MOST_LINES]] + _rest(len(texts))


def _rest(count: int) -> list[str]:
    return [f"- and {count - _MOST_LINES} more, which `-o DIR` lists"] * (count > _MOST_LINES)


def _escaped(text: str) -> str:
    return _LIST_NUMBER.sub(r"\g<0>\\", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))


def write_report(
    changed: list[PackChange], same: list[str], old: Path, new: Path, out: OutputFolder
) -> Path:
    """Add the web page and its pictures to `out`, and return the page's path."""
    pictures = {}
    numbers: dict[str, int] = {}
    for each in (each for pack in changed for each in (*pack.aids, *pack.files)):
        for pdf, _, pairs in each.pages:
            prefix = f"file{numbers.setdefault(pdf, len(numbers) + 1)}"
            for pair in pairs[:_MOST_PAGES]:
                pictures[pdf, pair] = _save_pair([old / pdf, new / pdf], pair, out, prefix)
    source = (shipped("templates") / "diff" / "report.html").read_text(encoding="utf-8")
    template = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined).from_string(
        source
    )
    page = template.render(changed=changed, same=same, pictures=pictures, most=_MOST_PAGES)
    out.add("index.html", page.encode(errors="replace"))
    return out.folder / "index.html"


def _save_pair(
    pdfs: list[Path], pair: PagePair, out: OutputFolder, prefix: str
) -> list[str | None]:
    """Add pictures of the old page and the new to `out`, and return their names."""
    before, after = (
        _picture(pdf, page) if page else None for pdf, page in zip(pdfs, pair, strict=True)
    )
    if before and after and before.size == after.size:
        before, after = _highlighted(before, after), _highlighted(after, before)
    names: list[str | None] = []
    for side, picture, page in zip(("old", "new"), (before, after), pair, strict=True):
        names.append(f"{prefix}-{side}-{page}.png" if picture else None)
        if picture:
            content = io.BytesIO()
            picture.save(content, "PNG")
            out.add(f"{prefix}-{side}-{page}.png", content.getvalue())
    return names


def _picture(pdf: Path, page: int) -> Image.Image:
    try:
        with PdfiumFile(pdf, forms=True) as document:
            return document.picture(page - 1, _SCALE).convert("RGB")
    except UnreadablePdfError:
        raise fault(Place(str(pdf)), f"cannot draw page {page}; build the pack again") from None


def _highlighted(picture: Image.Image, other: Image.Image) -> Image.Image:
    """Return the picture with a yellow tint wherever it differs from `other`."""
    differs = ImageChops.difference(picture, other).convert("L").point(lambda v: 255 * (v > 24))
    near = differs.filter(ImageFilter.BoxBlur(5)).point(lambda v: 255 * (v > 0))
    tinted = ImageChops.multiply(picture, Image.new("RGB", picture.size, _HIGHLIGHT))
    return Image.composite(tinted, picture, near)
