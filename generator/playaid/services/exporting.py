"""From a rolled pack to a publisher's folder of files."""

from collections.abc import Iterator

from playaid.compose.assembly import Assembled
from playaid.compose.document import Document
from playaid.errors import PlayaidError, Problem, fault
from playaid.export import images, press, tts
from playaid.export.export_file import File
from playaid.export.file_names import Names
from playaid.export.pieces import Piece, lay_out
from playaid.layout.jobs.cache import Cache
from playaid.layout.jobs.runner import JobRunner
from playaid.messages import counted
from playaid.model.marks import plain
from playaid.model.pack import Pack
from playaid.pdf.imposition import BLEED
from playaid.services.building import (
    BuildOptions,
    Built,
    Progress,
    inputs_of,
    notes_of,
    placing_characters,
)
from playaid.services.outputs import OutputFolder

_ADVICE = {"press": press.advice, "images": images.advice, "tts": tts.advice}


def export(
    pack: Pack, made: Assembled, request: BuildOptions, progress: Progress | None = None
) -> Built:
    document, purpose, on_paper = made.document, request.purpose, request.purpose != "tts"
    runner = JobRunner(Cache(request.cache), progress)
    names = Names([str(requested.id) for requested in pack.requested_aids])
    with placing_characters(pack):
        pieces = lay_out(document, names, runner, BLEED * on_paper, sheets=on_paper)
    runner.cache.trim()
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
    built.advice += runner.remarks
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
        raise PlayaidError(*error.problems, verdict) from None
    return written


def _small_print(pieces: list[Piece], document: Document) -> list[str]:
    """At home it stands in the margins round the cards, and here there are none."""
    decks = [piece for piece in pieces if piece.back]
    notes = dict.fromkeys([document.credit, *(note for deck in decks for note in deck.legend)])
    words = plain(" · ".join(filter(None, notes)))
    return [f"Cards have no footer, so publish this with them: {words}"] if decks and words else []
