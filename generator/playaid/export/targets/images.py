"""The `images` target, which draws every face and page as a 300 dpi PNG with its bleed."""

from collections.abc import Iterator
from dataclasses import replace

from playaid.export.file_names import numbered
from playaid.export.interface import Export, ExportFile, ExportRequest, PictureFolder
from playaid.export.pictures import DPI, pictures, png
from playaid.export.plans.piece_plan import Piece
from playaid.export.targets.pieces import folder_export, lay_out
from playaid.messages import counted
from playaid.model.units import BLEED, INCH


def export(request: ExportRequest) -> Export:
    """Return a PNG for each card, back and page."""
    pieces = lay_out(request)
    files = piece_files(pieces, PictureFolder(request.own_folder))
    made = folder_export(request, pieces, files, _advice(pieces))
    listed = any(len(_back_names(piece)) > 1 or piece.advice for piece in pieces)
    return replace(made, counted_as="file" if listed else "image")  # there may be hundreds


def piece_files(pieces: list[Piece], folder: PictureFolder) -> Iterator[ExportFile]:
    """Yield a picture of each page and back, and any text files that list them."""
    for piece in pieces:
        for name, picture in zip(_names(piece), pictures(piece.pdfs), strict=True):
            yield ExportFile(name, png(picture, DPI))
        yield from piece.index_files(folder, _names(piece))
        backs = _back_names(piece)
        for page, picture in enumerate(pictures(piece.backs)):
            yield ExportFile(backs[page], png(picture, DPI))
        if len(backs) > 1:
            pairs = zip(_names(piece), piece.cards, strict=True)
            lines = "".join(f"{name}\t{backs[card.back]}\n" for name, card in pairs)
            yield ExportFile(f"{piece.name}-backs.txt", lines.encode())


def _names(piece: Piece) -> list[str]:
    """Return the file name of each front or page."""
    numbers = [card.number for card in piece.cards] or range(1, piece.pages + 1)
    last = max(numbers)
    return [f"{numbered(piece.name, number, last)}.png" for number in numbers]


def _back_names(piece: Piece) -> dict[int, str]:
    """Return the file name of each distinct back. Several are numbered by their first cards."""
    first = {card.back: card.number for card in reversed(piece.cards)}
    stem, last = f"{piece.name}-back", max((card.number for card in piece.cards), default=0)
    return {
        back: f"{numbered(stem, number, last) if len(first) > 1 else stem}.png"
        for back, number in first.items()
    }


def _advice(pieces: list[Piece]) -> list[str]:
    lines = []
    for piece in pieces:
        files, backs = _names(piece), _back_names(piece)
        names = files[0] if piece.pages == 1 else f"{files[0]} to {files[-1]}"
        if piece.cards:
            size = " x ".join(str(round((side + 2 * BLEED) / INCH * DPI)) for side in piece.size)
            several = f"{piece.name}-backs.txt says which of {len(backs):,} backs each has."
            back = several if len(backs) > 1 else f"Their back is {backs[0]}."
            lines.append(f"{names}: {counted(piece.pages, 'card')}, {size} px. {back}")
        else:
            lines.append(f"{names}: {counted(piece.pages, 'page')}.")
    return [*lines, f"All are RGB at {DPI} dpi, with 1/8 in of bleed: upload them uncropped."]
