"""Lays strips out, a page for each, and records their heights."""

from dataclasses import dataclass

from playaid.blocks.kinds.entries import value_size
from playaid.layout.jobs.job_content import Strip, StripsContent
from playaid.layout.layout_engine import LayoutEngine, lost_text
from playaid.layout.page_data import PageBox, PageData, TypeData

_OVERHANG = 3  # mm: outlines and icons may reach beyond their strip


@dataclass
class _StripsData(PageData):
    """What strips.html is given."""

    type: TypeData
    form: bool
    bound: bool
    strips: list[Strip]


def print_strips(engine: LayoutEngine, content: StripsContent) -> None:
    """Writes nothing if a strip is too tall or loses words. Its sheet is then laid out whole."""
    style, strips = content.style, content.strips
    page = PageBox(style.page.inner_width, style.page.inner_height, bleed=_OVERHANG)
    data = _StripsData(page, style.type, style.form, style.bound, strips)
    pages = engine.lay_out("strips.html", data, value_size(style.type.size) if style.form else 0)
    if len(pages) == len(strips) and not lost_text(pages):
        engine.result.heights = [page.areas[f"end-{at}"].top for at, page in enumerate(pages)]
        engine.write(pages)
