"""The `press` target: decks and sheets as PDF/X-1a:2003, written only if they pass preflight."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from playaid.compose.document import Document
from playaid.errors import PlayaidError, Problem
from playaid.export.finding_sources import FindingSources
from playaid.export.interface import Export, ExportFile, ExportRequest
from playaid.export.pieces import Piece, folder_export, lay_out
from playaid.layout.jobs import temp_folder
from playaid.messages import counted
from playaid.press.findings import Finding
from playaid.press.preflight import preflight
from playaid.press.press_file import PressFile
from playaid.press.separation import Separation


def export(request: ExportRequest) -> Export:
    """A PDF for each deck, and one for each aid's sheets."""
    pieces, document, folder = lay_out(request), request.assembled.document, request.own_folder
    for result in request.runner.results.values():
        result.pdf = b""  # so that each piece can let go of its pages
    earlier = f"; {folder} still holds the earlier export" if folder.is_dir() else ""
    verdict = Problem(document.place, f"not ready for a press, so nothing was written{earlier}")
    files = _files(pieces, document, verdict)
    return folder_export(request, pieces, files, _advice(pieces))


def _files(pieces: list[Piece], document: Document, verdict: Problem) -> Iterator[ExportFile]:
    """Each file in turn. After the last, raises all that the preflight found, with the verdict."""
    faults: dict[Problem, str] = {}  # with where each first shows: a theme's shows in every file
    separation = Separation(document.settings.profile)
    for piece in pieces:
        sources = FindingSources(piece, document.settings.theme)
        cards = f"{counted(piece.pages, 'card')} on {2 * piece.pages:,} pages"
        what = cards if piece.cards else counted(piece.pages, "page")
        with TemporaryDirectory(dir=temp_folder.folder()) as folder:
            path = Path(folder, "press.pdf")
            hidden = _write(piece, separation, path, document.language.code)
            for finding in (*hidden, *preflight(path, piece.has_page_bleed)):
                for problem in sources.problems(finding):
                    faults.setdefault(problem, sources.where(finding))
            yield ExportFile(f"{piece.name}.pdf", path, what)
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


def _write(piece: Piece, separation: Separation, path: Path, language: str) -> list[Finding]:
    """Saves the piece as one CMYK file, in which a back comes before each front.

    Returns the faults that the saved file hides.
    """
    sources = _moved_to_disk(piece.pdfs, path.parent)
    with PressFile(separation, path.parent) as file:
        backs = [page for content in piece.backs for page in file.converted(content)]
        fronts = (page for source in sources for page in file.converted(source.read_bytes()))
        for nth, front in enumerate(fronts):
            for page in (backs[piece.cards[nth].back], front) if piece.cards else (front,):
                file.add(page)
        file.save(piece.title, path, language)
    return file.findings


def _moved_to_disk(pdfs: list[bytes], folder: Path) -> list[Path]:
    """Empties the list into files, as a large deck's art takes the memory that converting needs."""
    paths = [folder / f"{nth}.pdf" for nth in range(len(pdfs))]
    for path in paths:
        path.write_bytes(pdfs.pop(0))
    return paths
