"""The `tts` target, which writes Tabletop Simulator's grids of faces and saved objects."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from math import ceil

from PIL import Image

from playaid.export.file_names import numbered
from playaid.export.interface import Export, ExportFile, ExportRequest, PictureFolder
from playaid.export.kinds import kind_of
from playaid.export.pictures import DPI, pictures, png
from playaid.export.plans.piece_plan import Piece
from playaid.export.saved_object import FaceSheet, saved_object
from playaid.export.targets.images import piece_files
from playaid.export.targets.pieces import folder_export, lay_out
from playaid.messages import counted
from playaid.model.text.language import ENGLISH, Language
from playaid.model.units import INCH

_ACROSS, _DOWN = range(2, 11), range(2, 8)
_LONGEST = 4096  # px


def export(request: ExportRequest) -> Export:
    """Return each deck's grids of faces, its backs, its saved object and how to load it."""
    pieces = lay_out(request, bleed=0, for_tts=True)
    decks = [piece for piece in pieces if piece.cards]
    folder = PictureFolder(request.own_folder, request.assembled.document.settings.pictures_at)
    advice = [_how_to_load(folder, ENGLISH), *[ENGLISH.say("tts_by_hand")] * bool(decks)]
    advice += [line for piece in decks for line in _numbers(piece, ENGLISH)]
    kinds = (kind_of(part) for aid in request.assembled.document.aids for part in aid.parts)
    advice += dict.fromkeys(kind.not_in_tts for kind in kinds if kind.not_in_tts)
    language = request.assembled.document.language
    others = piece_files([piece for piece in pieces if not piece.cards], folder)
    made = folder_export(request, pieces, chain(_files(decks, folder, language), others), advice)
    return made if decks == pieces else replace(made, counted_as="file")  # there may be hundreds


def grids(piece: Piece) -> list[FaceSheet]:
    """Plans the fewest grids that hold the deck, in the shape that gives a card most pixels."""
    total = ceil(piece.pages / (_ACROSS[-1] * _DOWN[-1] - 1))
    counts = [len(range(nth, piece.pages, total)) for nth in range(total)]
    width, height = piece.size

    def scale(shape: tuple[int, int]) -> float:
        return min(DPI / INCH, _LONGEST // shape[0] / width, _LONGEST // shape[1] / height)

    shapes = [(across, down) for across in _ACROSS for down in _DOWN if across * down > counts[0]]
    shape = max(shapes, key=lambda shape: (scale(shape), -shape[0] * shape[1], shape[0]))
    card = round(width * scale(shape)), round(height * scale(shape))
    unique = len({each.back for each in piece.cards}) > 1
    sheets, cards = [], iter(piece.cards)
    for number, count in enumerate(counts, 1):
        stem = numbered(piece.name, number, total, 1)
        back = f"{stem}-backs.png" if unique else f"{piece.name}-back.png"
        sheets.append(FaceSheet(f"{stem}.png", back, unique, *shape, [*islice(cards, count)], card))
    return sheets


def _files(pieces: list[Piece], folder: PictureFolder, language: Language) -> Iterator[ExportFile]:
    for piece in pieces:
        planned = grids(piece)
        faces = pictures(piece.pdfs, planned[0].pixels)
        # Compressed, as a large deck may have hundreds.
        backs = [png(back) for back in pictures(piece.backs, planned[0].pixels)]
        for grid in planned:
            # The last slot is what others may see of a card in a hand: a back gives nothing away.
            hidden, count = _opened(backs[grid.cards[0].back]), len(grid.cards)
            content = _sheet(grid, islice(faces, count), hidden)
            yield ExportFile(grid.name, content, counted(count, "card"))
            if grid.unique_backs:
                own = (_opened(backs[card.back]) for card in grid.cards)
                yield ExportFile(grid.back, _sheet(grid, own, hidden), "their backs")
        if not planned[0].unique_backs:
            yield ExportFile(planned[0].back, backs[0], "their back")
        content = saved_object(piece.title, planned, folder)
        yield ExportFile(f"{piece.name}.json", content, "the deck as a saved object")
        steps = _how_to_load(folder, language), "", language.say("tts_by_hand")
        text = "\n".join([piece.title, "", *steps, *_numbers(piece, language), ""])
        yield ExportFile(f"{piece.name}.txt", text.encode(errors="replace"), "how to load it")


def _how_to_load(folder: PictureFolder, language: Language) -> str:
    if folder.web:
        return language.say("tts_load_from_web", address=folder.web)
    return language.say("tts_load")


def _opened(content: bytes) -> Image.Image:
    return Image.open(io.BytesIO(content))


def _sheet(grid: FaceSheet, faces: Iterable[Image.Image], last: Image.Image) -> bytes:
    """Return the PNG of one grid, with `last` in its last slot."""
    width, height = grid.pixels
    sheet = Image.new("RGB", (grid.across * width, grid.down * height), "white")
    for slot, face in enumerate(faces):
        row, column = divmod(slot, grid.across)
        sheet.paste(face, (column * width, row * height))
    sheet.paste(last, (sheet.width - width, sheet.height - height))
    return png(sheet)


def _numbers(piece: Piece, language: Language) -> list[str]:
    """Return what to type into the game's Custom Deck dialog, a line for each grid."""
    switches = (language.say("tts_switch_on", option=o) for o in ("Unique Backs", "Back is Hidden"))
    own_backs = "".join(f", {switch}" for switch in switches)
    lines = [
        f"Face {grid.name}, Back {grid.back}, "
        f"Width {grid.across}, Height {grid.down}, Number {len(grid.cards)}"
        + own_backs
        * grid.unique_backs
        for grid in grids(piece)
    ]
    stack = language.say("tts_stack", decks=len(lines), cards=language.number(f"{piece.pages:,}"))
    return [*lines, stack] if len(lines) > 1 else lines
