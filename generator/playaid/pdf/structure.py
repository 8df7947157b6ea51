"""Writes what makes a merged PDF accessible: its tree of tags, links, page labels and metadata."""

from collections.abc import Callable
from typing import NamedTuple

import pikepdf
from pikepdf import Array, Dictionary, Name, String

from playaid.pdf.tags import Tag

_PRINTS = 4  # This is an annotation's flag.
_MARKING = {"BDC", "BMC", "EMC"}


class Destination(NamedTuple):
    """A place in the PDF that a link leads to."""

    page: int  # from 0
    top: float | None = None  # in pt from the page's foot; None for the whole page


# This returns the place or the web address that a link's target names, on the page with this index.
Resolver = Callable[[str, int], Destination | str | None]


def add_structure(pdf: pikepdf.Pdf, pages: list[Tag], resolve: Resolver) -> None:
    """Give the PDF the tags of its pages, and an annotation for each link."""
    _TreeWriter(pdf, resolve).write(pages)


class _TreeWriter:
    """Writes the tree of tags, and the index that leads from content back to its tag."""

    def __init__(self, pdf: pikepdf.Pdf, resolve: Resolver) -> None:
        self._pdf, self._resolve = pdf, resolve
        self._pages = [page.obj for page in pdf.pages]
        self._at = 0  # This is the index of the page being written.
        self._owners: dict[int, pikepdf.Object] = {}  # These are that page's, by mark.
        self._of_annotations: list[pikepdf.Object] = []
        self._open_levels: list[int] = []

    def write(self, pages: list[Tag]) -> None:
        pdf = self._pdf
        root = pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        document = pdf.make_indirect(Dictionary(S=Name.Document, P=root, K=Array()))
        owners: list[pikepdf.Object] = []
        for at, (page, tag) in enumerate(zip(self._pages, pages, strict=True)):
            self._at, self._owners = at, {}
            page.StructParents, page.Tabs = at, Name.S
            document.K.append(self._element(tag, document))
            marks = range(max(self._owners, default=-1) + 1)
            owners.append(pdf.make_indirect(Array([self._owners.get(mark) for mark in marks])))
        owners += self._of_annotations
        root.K, root.ParentTreeNextKey = document, len(owners)
        root.ParentTree = Dictionary(Nums=[each for pair in enumerate(owners) for each in pair])
        pdf.Root.StructTreeRoot, pdf.Root.MarkInfo = root, Dictionary(Marked=True)

    def _element(self, tag: Tag, parent: pikepdf.Object) -> pikepdf.Object:
        page = self._pages[self._at]
        link = self._link(tag) if tag.kind == "Link" else None
        kind = "Span" if tag.kind == "Link" and link is None else tag.kind
        kind = f"H{self._next_level(tag.level)}" if tag.level else kind
        # Parsing is much quicker than setting each key.
        source = f"<< /Type /StructElem /S /{kind} {_cell_attributes(tag)} >>"
        element = self._pdf.make_indirect(pikepdf.Object.parse(source.encode()))
        element.P, element.Pg = parent, page
        kids: list[pikepdf.Object | int] = []
        for kid in tag.kids:
            if isinstance(kid, int):
                self._owners[kid] = element
            kids.append(kid if isinstance(kid, int) else self._element(kid, element))
        if kind == "Figure":
            element.Alt = String(tag.words)
        annotation = page.Annots[tag.nth_field] if kind == "Form" else link
        if annotation is not None:
            annotation.StructParent = len(self._pages) + len(self._of_annotations)
            self._of_annotations.append(element)
            kids.append(Dictionary(Type=Name.OBJR, Obj=annotation, Pg=page))
        element.K = Array(kids)
        return element

    def _next_level(self, level: int) -> int:
        """Return a heading's depth under those before it, so that no level is skipped."""
        self._open_levels = [*(each for each in self._open_levels if each < level), level]
        return len(self._open_levels)

    def _link(self, tag: Tag) -> pikepdf.Object | None:
        """Add the link's annotation to its page and return it, unless it leads nowhere."""
        if (found := self._resolve(tag.target, self._at)) is None:
            return None
        link = Dictionary(Type=Name.Annot, Subtype=Name.Link, Rect=tag.area, Border=[0, 0, 0])
        link.F, link.Contents = _PRINTS, String(tag.words or tag.target)
        if isinstance(found, str):
            link.A = Dictionary(S=Name.URI, URI=String(found))
        else:
            link.Dest = Array([self._pages[found.page], Name.XYZ, None, found.top, None])
        page, annotation = self._pages[self._at], self._pdf.make_indirect(link)
        if Name.Annots not in page:
            page.Annots = Array()
        page.Annots.append(annotation)
        return annotation


def _cell_attributes(tag: Tag) -> str:
    if not tag.scope and tag.columns == tag.rows == 1:
        return ""
    scope = f"/Scope /{tag.scope}" if tag.scope else ""
    return f"/A << /O /Table /ColSpan {tag.columns} /RowSpan {tag.rows} {scope} >>"


def mark_whole(stream: pikepdf.Object, as_figure: bool) -> None:
    """Mark all that the stream draws as decoration, or as the figure that has the mark 0."""
    opening = b"/Figure <</MCID 0>> BDC" if as_figure else b"/Artifact BMC"
    stream.write(b"\n".join([opening, stream.read_bytes(), b"EMC"]))


def unmark(form: pikepdf.Object) -> None:
    """Take the marks out of a page that is placed on another, which is tagged as a whole."""
    steps = pikepdf.parse_content_stream(form)
    kept = [step for step in steps if str(step.operator) not in _MARKING]
    form.write(pikepdf.unparse_content_stream(kept))


def label_pages(pdf: pikepdf.Pdf, cover: str) -> None:
    """Label the pages by their printed numbers, after any unnumbered page called `cover`."""
    first = [0, Dictionary(P=String(cover))] if cover else []
    pdf.Root.PageLabels = Dictionary(Nums=[*first, int(bool(cover)), Dictionary(S=Name.D)])


def describe(pdf: pikepdf.Pdf, title: str, author: str, subject: str, keywords: str) -> None:
    """Write the facts that shops and libraries read, and declare the file to be PDF/UA-1."""
    facts = {"dc:title": title, "dc:description": subject, "pdf:Keywords": keywords}
    with pdf.open_metadata(set_pikepdf_as_editor=False) as metadata:
        metadata.update({key: value for key, value in facts.items() if value})
        if author:
            metadata["dc:creator"] = [author]
        metadata["pdfuaid:part"] = "1"
