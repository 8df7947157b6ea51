"""Builds a pack: rolls it, hands it to an export target, and writes the files that come back."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from playaid.compose.assembly import Assembled, assemble
from playaid.compose.chosen_cards import with_chosen_cards
from playaid.compose.designed_faces import mark_as_proof
from playaid.compose.unprinted_edits import refuse_unprinted_edits
from playaid.errors import PlayaidError, fault
from playaid.export.home.printing import Printed, print_pack
from playaid.export.interface import Export, ExportRequest
from playaid.export.targets import DEFAULT_TARGET, TARGETS, exporter
from playaid.export.targets.home import with_checksums
from playaid.layout.jobs.cache import Cache
from playaid.layout.jobs.runner import JobRunner
from playaid.layout.jobs.runner import Progress as Progress
from playaid.layout.layout_errors import MissingCharactersError
from playaid.messages import counted, shown
from playaid.model.game import Store
from playaid.model.pack import Pack
from playaid.model.paper import PAPERS
from playaid.model.values import find_name
from playaid.positions import NOWHERE
from playaid.services.finding_packs import output_name
from playaid.services.loading import open_pack
from playaid.services.missing_characters import unprintable
from playaid.services.only import chosen_aids
from playaid.services.outputs import OutputFolder


@dataclass(frozen=True)
class BuildOptions:
    """The choices of `playaid build`. An unknown paper or purpose raises a PlayaidError."""

    out: Path = Path("output")
    seed: str | None = None  # in place of the pack's
    paper: str | None = None  # one of PAPERS, in place of the pack's
    only: tuple[str, ...] = ()  # the aids to build, if not all: `deck` or `deck:3,7-9`
    purpose: str = DEFAULT_TARGET  # one of TARGETS
    cache: bool = True
    proof: bool = False  # designed cards get guides, and the files are named PACK-proof
    language: str = ""  # of the edition that `build` reads, if not the pack's own

    def __post_init__(self) -> None:
        object.__setattr__(self, "purpose", _choice("purpose", self.purpose, TARGETS))
        if self.paper is not None:
            object.__setattr__(self, "paper", _choice("paper", self.paper, PAPERS))
        if self.proof and self.purpose not in (DEFAULT_TARGET, "images"):
            raise fault(NOWHERE, f"a proof's guides must not go to {self.purpose}; drop `--proof`")


@dataclass
class Built:
    """What a build wrote, and what the user should be told."""

    # The report: each file and what it is, or for a great many files their folder and their number.
    written: dict[Path, str] = field(default_factory=dict)
    advice: list[str] = field(default_factory=list)  # how to print or upload them
    images: list[Path] = field(default_factory=list)  # the pictures that went into them
    notes: list[str] = field(default_factory=list)  # what was passed over, assumed or moved aside
    files: list[Path] = field(default_factory=list)  # every file


def build(path: Path, options: BuildOptions, progress: Progress | None = None) -> Built:
    """Reads the pack file and builds it."""
    return build_pack(open_pack(path, language=options.language), options, progress)


def build_pack(pack: Pack, options: BuildOptions, progress: Progress | None = None) -> Built:
    """Rolls a loaded pack, lays it out and writes its files: all of them, or none."""
    assembled = roll_pack(pack, options)
    if options.proof and not mark_as_proof(assembled.document):
        raise fault(NOWHERE, f"a proof shows cards' boxes, and {pack.path} has none; add a `front`")
    edition = f"-{pack.game.language.code}" * pack.game.translation.is_second
    request = ExportRequest(
        target=options.purpose,
        assembled=assembled,
        pack_name=output_name(pack.path, edition + "-proof" * options.proof),
        aid_ids=[str(requested.id) for requested in pack.requested_aids],
        partial=bool(options.only),
        out=options.out,
        runner=JobRunner(Cache(options.cache), progress),
    )
    with _locating_missing_characters(pack):
        export = exporter(options.purpose)(request)
    inputs = [*pack.files, *assembled.images, *(pack.theme.rglob("*") if pack.theme else ())]
    built = _write(export, inputs, request.partial)
    built.images = assembled.images
    built.notes[:0] = map(str, [*pack.notes, *assembled.notes])
    return built


def roll_pack(pack: Pack, options: BuildOptions) -> Assembled:
    """Rolls the aids that the options ask for, and composes their pages without laying them out."""
    if not options.cache:
        pack = replace(pack, game=replace(pack.game, store=Store()))
    only = chosen_aids(pack, options.only)
    made = assemble(pack, options.seed, options.paper, only)
    refuse_unprinted_edits(pack, made)
    aids = made.document.aids
    aids[:] = [with_chosen_cards(aid, only[aid.id]) if only.get(aid.id) else aid for aid in aids]
    return made


def print_home(
    pack: Pack, made: Assembled, options: BuildOptions, progress: Progress | None = None
) -> Printed:
    """The PDFs for a home printer in memory, with the same bytes as a build would write."""
    with _locating_missing_characters(pack):
        return with_checksums(print_pack(made.document, cache=options.cache, progress=progress))


def _write(export: Export, inputs: list[Path], partial: bool) -> Built:
    """Writes the export's files and clears away stale ones, but never touches one of `inputs`."""
    folder, written = export.folder, {}
    with OutputFolder(folder, inputs) as output:
        for file in export.files:
            output.add(file.name, file.content, file.role)
            written[folder / file.name] = file.what
        for stale in export.stale:
            output.remove(stale.name, stale.role)
        if export.owns_folder and not partial:
            output.remove_the_rest()
    notes = [*(stale.note for stale in export.stale if stale.note), *output.notes]
    built = Built(written, list(export.advice), notes=notes, files=list(written))
    if export.counted_as:
        built.written = {folder: counted(len(written), export.counted_as)}
    if export.owns_folder and partial and len(list(folder.glob("*"))) > len(written):
        built.advice.append("The folder's other files are as they were, and may be out of date.")
    return built


def _choice(option: str, given: str, choices: Collection[str]) -> str:
    """The choice that was given, in any letter case."""
    if (found := find_name(given, choices)) is None:
        raise fault(NOWHERE, f"{shown(given)} is not a {option}; choose from {', '.join(choices)}")
    return found


@contextmanager
def _locating_missing_characters(pack: Pack) -> Iterator[None]:
    """Reports a character that no font has where it was typed, along with any other fault."""
    try:
        yield
    except MissingCharactersError as error:
        raise PlayaidError(*unprintable(error.characters, pack).problems, *error.others) from None
