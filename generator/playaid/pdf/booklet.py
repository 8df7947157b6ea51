"""Imposes finished half-size pages as a booklet, whose leaves are nested, folded and stapled."""

import pikepdf
from pikepdf import Array, Dictionary, Matrix, Name, Rectangle

from playaid.pdf.drawing import MM
from playaid.pdf.imposition import Placement, Size


def spreads(pages: int) -> list[tuple[int, int]]:
    """Return the left and right page, from 0, of each side of paper, the outermost leaf first."""
    last = pages - 1
    return [(at, last - at) if at % 2 else (last - at, at) for at in range(pages // 2)]


def pdf_pages(bound: int, pages: int) -> list[int]:
    """Return the page of the imposed PDF, from 1, on which each numbered page lies.

    There are `pages` numbered pages, of which the first `bound` are in the booklet.
    """
    sides = {page: side for side, pair in enumerate(spreads(bound), 1) for page in pair}
    return [sides.get(page, page + 1 - bound // 2) for page in range(pages)]


def page_placement(number: int, side: int, size: Size, paper: Size, sides: str) -> Placement:
    """Return where page `number` appears on its `side` of paper. Both count from 1."""
    (height, width), across = paper, min(size) / 2
    x, y = width / 2 + (across if number % 2 else -across), height - max(size) / 2
    turn = 90 * (size[0] > size[1])
    if sides == "long-edge" and side % 2 == 0:
        return Placement(width - x, height - y, turn + 180)
    return Placement(x, y, turn)


def impose_booklet(pdf: pikepdf.Pdf, bound: int, paper: Size, sides: str) -> None:
    """Replaces the PDF's first `bound` pages with sides of landscape paper, two pages on each.

    Backs are upright for a flip on the short edge, which is parallel to the fold.
    """
    pages = list(pdf.pages[:bound])
    imposed = [_spread(pdf, pages[left], pages[right], paper) for left, right in spreads(bound)]
    if sides == "long-edge":
        for back in imposed[1::2]:
            back.obj.Rotate = 180
    del pdf.pages[:bound]
    for at, side in enumerate(imposed):
        pdf.pages.insert(at, side)


def make_pages_alike(pdf: pikepdf.Pdf, size: Size, bleed: float) -> None:
    """Gives blank and landscape pages the size and the bleed of the rest, for a press."""
    width, height, out = (round(length * MM, 4) for length in (*size, bleed))
    for at, page in enumerate(pdf.pages):
        if Name.TrimBox not in page.obj or _is_landscape(page):
            made = pdf.pages[at] = _page_of(
                pdf, [(page, 0)], [-out, -out, width + out, height + out]
            )
            made.obj.TrimBox, made.obj.BleedBox = Array([0, 0, width, height]), made.obj.MediaBox


def _is_landscape(page: pikepdf.Page) -> bool:
    return float(page.trimbox[2]) > float(page.trimbox[3])


def _spread(pdf: pikepdf.Pdf, left: pikepdf.Page, right: pikepdf.Page, paper: Size) -> pikepdf.Page:
    """Return one side of paper with both pages, which meet at the fold."""
    height, width = (round(side * MM, 4) for side in paper)
    start = width / 2 - min(float(left.trimbox[2]), float(left.trimbox[3]))
    return _page_of(pdf, [(left, start), (right, width / 2)], [0, 0, width, height])


def _page_of(
    pdf: pikepdf.Pdf, pages: list[tuple[pikepdf.Page, float]], box: list[float]
) -> pikepdf.Page:
    """Return a new page that shows each page and its fields, so many pt from the left."""
    side = pdf.make_indirect(Dictionary(Type=Name.Page, MediaBox=box))
    forms, steps, widgets = Dictionary(), [], []
    for at, (page, start) in enumerate(pages):
        # A landscape page lies on its side, with its head to the left.
        turned = Matrix(0, 1, -1, 0, start + float(page.trimbox[3]), 0)
        matrix = turned if _is_landscape(page) else Matrix(1, 0, 0, 1, start, 0)
        form = forms[f"/Page{at}"] = page.as_form_xobject()
        form.BBox = page.mediabox  # with any bleed
        steps.append(b"q %s cm /Page%d Do Q" % (matrix.encode(), at))
        widgets += [_moved(pdf, each, matrix, side) for each in page.obj.get(Name.Annots, Array())]
    side.Resources, side.Contents = Dictionary(XObject=forms), pdf.make_stream(b"\n".join(steps))
    if widgets:
        side.Annots = Array(widgets)
    return pikepdf.Page(side)


def _moved(
    pdf: pikepdf.Pdf, widget: pikepdf.Object, matrix: Matrix, side: pikepdf.Object
) -> pikepdf.Object:
    """Move a form field with its page on to a side of paper, and return it."""
    widget.Rect, widget.P = matrix.transform(Rectangle(Array(widget.Rect))).as_array(), side
    if matrix.b:
        widget.MK = Dictionary(R=90)
        if Name.AP in widget:
            widget.AP = Dictionary(N=_turned(pdf, widget.AP.N))
    return widget


def _turned(pdf: pikepdf.Pdf, look: pikepdf.Object) -> pikepdf.Object:
    """Return a copy of a field's appearance, turned on its side. Boxes share the original."""
    if not isinstance(look, pikepdf.Stream):
        return Dictionary({state: _turned(pdf, each) for state, each in look.items()})
    keys = {key[1:]: value for key, value in look.items() if key != "/Length"}
    return pdf.make_stream(look.read_raw_bytes(), **keys, Matrix=[0, 1, -1, 0, 0, 0])
