"""From a rolled pack to a publisher's folder of files."""

from collections.abc import Iterator

from generator.building.build import (
    Built,
    Progress,
    Request,
    inputs_of,
    notes_of,
    placing_characters,
)
from generator.building.outputs import OutputFolder
from generator.packs.assembly import Assembled
from generator.packs.document import Document
from generator.printing.cache import Cache
from generator.printing.exports import images, press, tts
from generator.printing.exports.folder import File
from generator.printing.exports.naming import Names
from generator.printing.exports.pieces import Piece, lay_out
from generator.printing.paper import BLEED
from generator.printing.shop import Shop
from generator.reading.pack import Pack
from generator.reading.problems import Problem, ProblemError, counted, fault
from generator.rules.marks import plain

_ADVICE = {"press": press.advice, "images": images.advice, "tts": tts.advice}


def export(
    pack: Pack, made: Assembled, request: Request, progress: Progress | None = None
) -> Built:
    document, purpose, on_paper = made.document, request.purpose, request.purpose != "tts"
    shop = Shop(Cache(request.cache), progress)
    names = Names([str(order.id) for order in pack.orders])
    with placing_characters(pack):
        pieces = lay_out(document, names, shop, BLEED * on_paper, sheets=on_paper)
    shop.cache.trim()
    if not pieces:
        mend = "add an aid with cards, or use `--for images` to get sheets as pictures"
        raise fault(document.place, f"there are no cards to export; {mend}")
    folder = request.out / f"{pack.name}-{purpose}"
    with OutputFolder(folder, inputs_of(pack, made)) as output:
        written = _add(output, _files(purpose, pieces, document), document)
        if not request.only:
            output.remove_the_rest()
    files = {folder / name: what for name, what in written.items()}
    built = Built(files, images=made.images, notes=notes_of(pack, made, output))
    if purpose == "images":  # hundreds, perhaps
        built.written = {folder: counted(len(written), "image")}
    if not on_paper and any(aid.sheets for aid in document.aids):
        built.advice.append("Sheets are left out: `--for images` makes pictures of them.")
    if request.only and folder.exists() and len(list(folder.iterdir())) > len(written):
        built.advice.append("The folder's other files are as they were, and may be out of date.")
    built.advice = [*_ADVICE[purpose](pieces), *built.advice, *_small_print(pieces, document)]
    built.advice += shop.remarks
    return built


def _files(purpose: str, pieces: list[Piece], document: Document) -> Iterator[File]:
    if purpose == "press":
        return press.files(pieces, document.settings.theme)
    return images.files(pieces) if purpose == "images" else tts.files(pieces)


def _add(output: OutputFolder, files: Iterator[File], document: Document) -> dict[str, str]:
    """Returns each file's name, and what it is. One file is held in memory at a time."""
    written, folder = {}, output.folder
    earlier = f"; {folder} still holds the earlier export" if folder.is_dir() else ""
    try:
        for file in files:
            output.add(file.name, file.content)
            written[file.name] = file.what
    except press.NotReadyError as error:
        verdict = Problem(document.place, f"not ready for a press, so nothing was written{earlier}")
        raise ProblemError(*error.problems, verdict) from None
    return written


def _small_print(pieces: list[Piece], document: Document) -> list[str]:
    """At home it stands in the margins round the cards, and here there are none."""
    decks = [piece for piece in pieces if piece.back]
    notes = dict.fromkeys([document.credit, *(note for deck in decks for note in deck.legend)])
    words = plain(" · ".join(filter(None, notes)))
    return [f"Cards have no footer, so publish this with them: {words}"] if decks and words else []
