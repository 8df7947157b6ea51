"""The `tts` target: decks for Tabletop Simulator, as grids of faces with a back."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from PIL import Image

from playaid.export.file_names import numbered
from playaid.export.images import DPI, pictures, png
from playaid.export.interface import Export, ExportFile, ExportRequest
from playaid.export.pieces import Piece, folder_export, lay_out
from playaid.messages import counted

_ACROSS, _DOWN = range(2, 11), range(2, 8)
_LONGEST = 4096  # px
_HOW = (
    "In Tabletop Simulator choose Objects > Components > Custom > Deck, once for each Face. "
    "Leave Unique Backs, Sideways and Back is Hidden off."
)


class FaceSheet(NamedTuple):
    """One image that holds a grid of card faces."""

    name: str
    across: int
    down: int
    cards: int
    card: tuple[int, int]  # px


def export(request: ExportRequest) -> Export:
    """For each deck: its grids of faces, its back, and a text file of the numbers to enter."""
    pieces = lay_out(request, bleed=0, sheets=False)
    advice = [_HOW, *(line for piece in pieces for line in _numbers(piece))]
    if any(aid.sheets for aid in request.assembled.document.aids):
        advice.append("Sheets are left out: `--for images` makes pictures of them.")
    return folder_export(request, pieces, _files(pieces), advice)


def grids(piece: Piece) -> list[FaceSheet]:
    """Plans the fewest grids that hold the deck, in the shape that gives a card most pixels."""
    total = ceil(piece.pages / (_ACROSS[-1] * _DOWN[-1] - 1))
    counts = [len(range(nth, piece.pages, total)) for nth in range(total)]
    width, height = piece.size

    def scale(shape: tuple[int, int]) -> float:
        return min(DPI / 25.4, _LONGEST // shape[0] / width, _LONGEST // shape[1] / height)

    shapes = [(across, down) for across in _ACROSS for down in _DOWN if across * down > counts[0]]
    shape = max(shapes, key=lambda shape: (scale(shape), -shape[0] * shape[1], shape[0]))
    card = round(width * scale(shape)), round(height * scale(shape))
    return [
        FaceSheet(f"{numbered(piece.name, number, total, 1)}.png", *shape, count, card)
        for number, count in enumerate(counts, 1)
    ]


def _files(pieces: list[Piece]) -> Iterator[ExportFile]:
    for piece in pieces:
        assert piece.back
        planned = grids(piece)
        faces, [back] = (
            pictures(piece.pdfs, planned[0].card),
            pictures([piece.back], planned[0].card),
        )
        for grid in planned:
            yield ExportFile(grid.name, _sheet(grid, faces, back), counted(grid.cards, "card"))
        yield ExportFile(f"{piece.name}-back.png", png(back), "their back")
        text = "\n".join([piece.title, "", _HOW, "", *_numbers(piece), ""])
        yield ExportFile(f"{piece.name}.txt", text.encode(errors="replace"), "the numbers to enter")


def _sheet(grid: FaceSheet, faces: Iterator[Image.Image], back: Image.Image) -> bytes:
    """The PNG of one grid, filled with the next of `faces`."""
    width, height = grid.card
    sheet = Image.new("RGB", (grid.across * width, grid.down * height), "white")
    for slot in range(grid.cards):
        row, column = divmod(slot, grid.across)
        sheet.paste(next(faces), (column * width, row * height))
    # The last slot is what others see of a card in a hand; the back gives nothing away.
    sheet.paste(back, (sheet.width - width, sheet.height - height))
    return png(sheet)


def _numbers(piece: Piece) -> list[str]:
    """What to type into the game's Custom Deck dialog, a line for each grid."""
    lines = [
        f"Face {grid.name}, Back {piece.name}-back.png, "
        f"Width {grid.across}, Height {grid.down}, Number {grid.cards}"
        for grid in grids(piece)
    ]
    stack = f"Drop these {len(lines)} on one another to make one deck of {piece.pages:,}."
    return [*lines, stack] if len(lines) > 1 else lines
