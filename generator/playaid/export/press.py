"""The `press` target: decks and sheets as PDF/X-1a:2003, written only if they pass preflight."""

import io
from collections.abc import Iterator
from pathlib import Path

import pikepdf
from pikepdf import Dictionary, Name

from playaid.errors import PlayaidError, Problem
from playaid.export.finding_sources import FindingSources
from playaid.export.interface import Export, ExportFile, ExportRequest
from playaid.export.pieces import Piece, folder_export, lay_out
from playaid.messages import counted
from playaid.pdf.cmyk import CmykConverter
from playaid.pdf.preflight import preflight

# The standard demands dates, and the same pack must give the same bytes.
_DATE = "D:20000101000000Z"


def export(request: ExportRequest) -> Export:
    """A PDF for each deck, and one for each aid's sheets."""
    pieces, document, folder = lay_out(request), request.assembled.document, request.own_folder
    earlier = f"; {folder} still holds the earlier export" if folder.is_dir() else ""
    verdict = Problem(document.place, f"not ready for a press, so nothing was written{earlier}")
    files = _files(pieces, document.settings.theme, verdict)
    return folder_export(request, pieces, files, _advice(pieces))


def _files(pieces: list[Piece], theme: Path | None, verdict: Problem) -> Iterator[ExportFile]:
    """Each file in turn. After the last, raises all that the preflight found, with the verdict."""
    faults: dict[Problem, str] = {}  # with where each first shows: a theme's shows in every file
    for piece in pieces:
        sources = FindingSources(piece, theme)
        content = _press_pdf(piece, sources.grey_images())
        for finding in preflight(content):
            for problem in sources.problems(finding):
                faults.setdefault(problem, sources.where(finding))
        cards = f"{counted(piece.pages, 'card')} on {2 * piece.pages:,} pages"
        what = cards if piece.cards else counted(piece.pages, "page")
        yield ExportFile(f"{piece.name}.pdf", content, what)
    if faults:
        found = (Problem(at, f"{why} ({on})") for (at, why), on in faults.items())
        raise PlayaidError(*found, verdict)


def _advice(pieces: list[Piece]) -> list[str]:
    lines = [
        "Ready for the press by playaid's own preflight: PDF/X-1a:2003, CMYK, at most 240% ink, "
        "1/8 in bleed, no marks."
    ]
    for width, height in dict.fromkeys(piece.size for piece in pieces if piece.cards):
        size = f"{round(width / 25.4, 2):g} x {round(height / 25.4, 2):g} in"
        lines.append(f"Upload each deck as it is, back then front, and order cards of {size}.")
    return [*lines, "No certified validator has seen these files: order a proof before you sell."]


def _press_pdf(piece: Piece, grey: set[str]) -> bytes:
    """The piece as one CMYK file. In a deck, the back comes before each front."""
    pdf = pikepdf.new()
    converter = CmykConverter(pdf, grey)
    # Copied streams are read from their sources when the file is saved.
    sources = [pikepdf.open(io.BytesIO(content)) for content in (*piece.backs, *piece.pdfs)]
    pages = [converter.page(source, page) for source in sources for page in source.pages]
    backs, fronts = pages[: -piece.pages], pages[-piece.pages :]
    for nth, front in enumerate(fronts):
        for entries in (backs[piece.cards[nth].back], front) if piece.cards else (front,):
            pdf.pages.append(pikepdf.Page(pdf.make_indirect(Dictionary(entries))))
    _declare_pdfx(pdf, piece.title)
    output = io.BytesIO()
    pdf.save(
        output,
        force_version="1.4",
        deterministic_id=True,
        object_stream_mode=pikepdf.ObjectStreamMode.disable,
    )
    return output.getvalue()


def _declare_pdfx(pdf: pikepdf.Pdf, title: str) -> None:
    """Adds the properties and the output intent that PDF/X-1a requires."""
    info = Dictionary(
        Title=title,
        Creator="playaid",
        Producer="playaid",
        CreationDate=_DATE,
        ModDate=_DATE,
        Trapped=Name("/False"),
        GTS_PDFXVersion="PDF/X-1a:2003",
        GTS_PDFXConformance="PDF/X-1a:2003",
    )
    pdf.docinfo = pdf.make_indirect(info)
    intent = Dictionary(
        Type=Name.OutputIntent,
        S=Name.GTS_PDFX,
        OutputConditionIdentifier="CGATS TR 001",
        OutputCondition="SWOP: web offset on coated paper",
        Info="CGATS TR 001 (SWOP)",
        RegistryName="http://www.color.org",
    )
    pdf.Root.OutputIntents = pikepdf.Array([intent])
