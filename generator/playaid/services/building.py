"""Builds a pack: rolls it, hands it to an export target, and writes the files that come back."""

import os
import unicodedata
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from playaid.blocks.block import of_kind
from playaid.blocks.design.boxes import Design
from playaid.compose.assembly import Assembled, assemble
from playaid.compose.document import ComposedAid, Document
from playaid.compose.provenance import faces_in
from playaid.compose.unchanged_pages import without_unchanged
from playaid.compose.unprinted_edits import refuse_unprinted_edits
from playaid.errors import PlayaidError, Problem, Problems, WrongCallError, fault
from playaid.export.home.printing import Printed, print_pack
from playaid.export.interface import Export, ExportRequest
from playaid.export.record import RECORD, record
from playaid.export.targets import DEFAULT_TARGET, TARGETS, exporter
from playaid.export.targets.home import with_checksums
from playaid.layout.jobs.cache import Cache
from playaid.layout.jobs.runner import JobRunner, MissingCharactersError
from playaid.layout.jobs.runner import Progress as Progress
from playaid.messages import counted, shown
from playaid.model.game import Store
from playaid.model.pack import Pack
from playaid.model.paper import paper_name
from playaid.model.rolls.ranges import OPEN, RollRange, parse_spans, runs
from playaid.model.source_text import texts_within
from playaid.model.values import find_name
from playaid.parts.card_part import Deck
from playaid.parts.part_kind import ComposedPart
from playaid.positions import NOWHERE, Place, place_of
from playaid.services.diffs.records import FoundBuild, outputs_in
from playaid.services.finding_packs import output_name
from playaid.services.loading import open_pack, requested_aid
from playaid.services.outputs import OutputFolder
from playaid.services.translating import outdated_translations, remember_originals

T = TypeVar("T")


@dataclass(frozen=True)
class BuildOptions:
    """The choices of `playaid build`. An unknown paper or purpose raises a PlayaidError."""

    out: Path = Path("output")
    seed: str | None = None  # in place of the pack's
    paper: str | None = None  # a name or a size, in place of the pack's
    only: tuple[str, ...] = ()  # the aids to build, if not all: `deck` or `deck:3,7-9`
    purpose: str = DEFAULT_TARGET  # one of TARGETS
    cache: bool = True
    proof: bool = False  # designed cards get guides, and the files are named PACK-proof
    reprint: bool = False  # pages that the table has from the last session print too
    language: str = ""  # of the edition that `build` reads, if not the pack's own

    def __post_init__(self) -> None:
        object.__setattr__(self, "purpose", _choice("purpose", self.purpose, TARGETS))
        if self.paper is not None:
            try:
                object.__setattr__(self, "paper", paper_name(self.paper))
            except ValueError as error:
                raise fault(NOWHERE, str(error)) from None
        if self.proof and self.purpose not in (DEFAULT_TARGET, "images"):
            raise fault(NOWHERE, f"a proof's guides must not go to {self.purpose}; drop `--proof`")


@dataclass
class Built:
    """What a build wrote, and what the user should be told."""

    # The report: each file and what it is, or for a great many files their folder and their number.
    written: dict[Path, str] = field(default_factory=dict)
    advice: list[str] = field(default_factory=list)  # how to print or upload them
    inputs: list[Path] = field(default_factory=list)  # the files that went into them
    notes: list[str] = field(default_factory=list)  # what was passed over, assumed or moved aside
    files: list[Path] = field(default_factory=list)  # every file
    tidied: bool = False  # whether a note tells of old files, and so holds for this build alone


def build(path: Path, options: BuildOptions, progress: Progress | None = None) -> Built:
    """Reads the pack file and builds it."""
    pack = open_pack(path, language=options.language, trust_shipped=True)
    return _build_and_remember(pack, options, progress)


def build_outputs(
    path: Path,
    options: BuildOptions,
    problems: Problems,
    progress: Progress | None = None,
    within: Path | None = None,
) -> list[Built]:
    """Build each of the pack's `outputs` into its own folder, or the pack alone if it has none.

    An output that fails adds to `problems`, and the others are still built. `within` is as for
    `open_pack`.
    """
    pack, earlier = open_pack(path, within), [*outputs_in(options.out)]
    work = partial(_build_and_remember, progress=progress)
    outputs = pack.spec.outputs
    builds = _for_each_output(pack, options, work, problems, within)
    builds += [] if outputs else [work(pack, options)]
    if len(builds) >= len(outputs):  # The last files of one that failed are still wanted.
        written = {file for built in builds for file in built.files}
        for old in earlier:
            is_replaced = any(options.out / name in written for name in old.files)
            if old.pack_name == pack.name and not is_replaced:
                builds[-1].notes += _forget_output(old, options.out)
                builds[-1].tidied = True
    return builds


def _forget_output(old: FoundBuild, out: Path) -> list[str]:
    """Remove the record of an output that is no longer made, so that `diff` reports it as removed.

    Its files are left, as they may be what went on sale. The notes that are returned name them.
    """
    with OutputFolder(old.path.parent) as folder:
        if old in outputs_in(out):  # Otherwise a new record has taken its name.
            folder.remove(old.path.name, RECORD)
    left = out / os.path.commonpath(old.files)
    return [*folder.notes, f"No output makes {left} any more, so it is out of date; delete it."]


def check_outputs(pack: Pack, problems: Problems) -> None:
    """Make every file of the pack's `outputs`, a press's preflight included, but write none."""

    def try_out(one: Pack, options: BuildOptions) -> None:
        deque(_exported(one, options)[1].files, maxlen=0)
        problems.notes += one.notes

    with TemporaryDirectory() as empty:
        _for_each_output(pack, BuildOptions(Path(empty)), try_out, problems)


def _for_each_output(
    pack: Pack,
    options: BuildOptions,
    work: Callable[[Pack, BuildOptions], T],
    problems: Problems,
    within: Path | None = None,
) -> list[T]:
    """Return what `work` gives for each output. A problem is added once, naming its outputs."""
    done: list[T] = []
    failed: dict[Problem, list[str]] = {}
    for name, output in pack.spec.outputs.items():
        try:
            own = replace(options, out=options.out / name, purpose=output.for_ or DEFAULT_TARGET)
            done.append(work(open_pack(pack.path, within, output=name), own))
        except PlayaidError as error:
            for problem in error.problems:
                failed.setdefault(problem, []).append(name)
    for problem, names in failed.items():
        problems.append(problem.framed(after=f" (output {', '.join(map(shown, names))})"))
    return done


def _build_and_remember(pack: Pack, options: BuildOptions, progress: Progress | None) -> Built:
    """Build a pack that has a file, beside which the originals of its translations are kept."""
    built = build_pack(pack, options, progress)
    built.notes += map(str, outdated_translations(pack))
    remember_originals(pack)
    return built


def build_pack(pack: Pack, options: BuildOptions, progress: Progress | None = None) -> Built:
    """Roll a loaded pack, lay it out and write its files. Either all are written, or none."""
    if options.reprint:
        chosen = pack.spec.print.model_copy(update={"reprint": True})
        pack = replace(pack, spec=pack.spec.model_copy(update={"print": chosen}))
    request, export = _exported(pack, options, progress)
    assembled = request.assembled
    inputs = [*pack.files, *assembled.images, *(pack.theme.rglob("*") if pack.theme else ())]
    built = _write(export, inputs, request.partial)
    if pack.output and options.purpose != DEFAULT_TARGET:
        _write_record_beside(request, built, inputs)
    built.inputs = inputs
    built.notes[:0] = map(str, [*pack.notes, *assembled.notes])
    return built


def _exported(
    pack: Pack, options: BuildOptions, progress: Progress | None = None
) -> tuple[ExportRequest, Export]:
    """Roll the pack and hand it to its target, whose files may be made only as they are read."""
    assembled = roll_pack(pack, options)
    if options.proof and not _add_proof_guides(assembled.document):
        raise fault(NOWHERE, f"a proof shows cards' boxes, and {pack.path} has none; add a `front`")
    edition = f"-{pack.game.language.code}" * pack.game.translation.is_second
    request = ExportRequest(
        target=options.purpose,
        pack=pack,
        assembled=assembled,
        pack_name=output_name(pack.path, edition + "-proof" * options.proof),
        aid_ids=[str(requested.id) for requested in pack.requested_aids],
        partial=bool(options.only),
        out=options.out,
        runner=JobRunner(Cache(options.cache), progress),
    )
    with _locating_missing_characters(pack):
        return request, exporter(options.purpose)(request)


def _write_record_beside(request: ExportRequest, built: Built, inputs: list[Path]) -> None:
    """Write an output's record outside its folder, which goes to others, and add it to `built`."""
    above = request.out.parent
    names = [file.relative_to(above).as_posix() for file in built.files]
    with OutputFolder(above, inputs) as output:
        name = f"{request.pack_name}.{request.pack.output}.json"
        output.add(name, record(request, files=names), RECORD)
    built.files.append(above / name)
    built.notes += output.notes
    built.tidied |= bool(output.notes)


def roll_pack(pack: Pack, options: BuildOptions) -> Assembled:
    """Rolls the aids that the options ask for, and composes their pages without laying them out."""
    if not options.cache:
        pack = replace(pack, game=replace(pack.game, store=Store()))
    only = _chosen_aids(pack, options.only)
    made = assemble(pack, options.seed, options.paper, only)
    refuse_unprinted_edits(pack, made)
    aids = made.document.aids
    aids[:] = [_with_chosen_cards(aid, only[aid.id]) if only.get(aid.id) else aid for aid in aids]
    if only:
        made.document = replace(
            made.document, whole=lambda: assemble(pack, options.seed, options.paper).document
        )
    return made


def print_home(
    pack: Pack, made: Assembled, options: BuildOptions, progress: Progress | None = None
) -> Printed:
    """Return the PDFs for a home printer in memory, with the same bytes that a build writes."""
    with _locating_missing_characters(pack):
        document = without_unchanged(pack, made).document
        return with_checksums(print_pack(document, cache=options.cache, progress=progress))


def _write(export: Export, inputs: list[Path], is_partial: bool) -> Built:
    """Writes the export's files and clears away stale ones, but never touches one of `inputs`."""
    folder, written = export.folder, {}
    with OutputFolder(folder, inputs) as output:
        for file in export.files:
            output.add(file.name, file.content, file.role)
            written[folder / file.name] = file.what
        for stale in export.stale:
            output.remove(stale.name, stale.role)
        if export.owns_folder and not is_partial:
            output.remove_the_rest()
    notes = [*(stale.note for stale in export.stale if stale.note), *output.notes]
    built = Built(
        written, list(export.advice), notes=notes, files=list(written), tidied=bool(notes)
    )
    if export.counted_as:
        built.written = {folder: counted(len(written), export.counted_as)}
    if export.owns_folder and is_partial and len(list(folder.glob("*"))) > len(written):
        built.advice.append("The folder's other files are as they were, and may be out of date.")
    return built


def _choice(option: str, given: str, choices: Collection[str]) -> str:
    """Return the choice that `given` names, in any letter case. Raise if there is none."""
    if (found := find_name(given, choices)) is None:
        raise fault(NOWHERE, f"{shown(given)} is not a {option}; choose from {', '.join(choices)}")
    return found


@contextmanager
def _locating_missing_characters(pack: Pack) -> Iterator[None]:
    """Reports a character that no font has where it was typed, along with any other fault."""
    try:
        yield
    except MissingCharactersError as error:
        raise PlayaidError(*_unprintable(error.characters, pack).problems, *error.others) from None


def _chosen_aids(pack: Pack, only: Iterable[str]) -> dict[str, list[RollRange]]:
    """Read `--only`, and return the cards chosen from each aid. No cards means the whole aid."""
    asked = [_parse_only(pack, words) for words in only]
    whole = {aid for aid, cards in asked if not cards}
    chosen: dict[str, list[RollRange]] = {}
    for aid, cards in asked:
        chosen.setdefault(aid, []).extend([] if aid in whole else cards)
    return chosen


def _parse_only(pack: Pack, words: str) -> tuple[str, list[RollRange]]:
    """Split words such as `deck:3,7-9` into an aid's id and ranges of cards."""
    # An id may itself have a colon in it.
    if ":" not in words or find_name(words, [each.id for each in pack.requested_aids]):
        return requested_aid(pack, words).id, []
    name, _, numbers = words.rpartition(":")
    aid = requested_aid(pack, name.strip()).id
    cards = parse_spans(numbers)
    if not cards or not all(1 <= low <= high for low, high in cards):
        raise WrongCallError(f"{shown(numbers)} does not number cards; write `{aid}:3,7-9`")
    return aid, cards


def _unprintable(characters: Mapping[str, Place], pack: Pack) -> PlayaidError:
    """Return an error at each place in the user's files that has one of the characters.

    Each character comes with the place of an aid that holds it, which is used if no other is found.
    """
    texts = [text for text in texts_within(_typed_content(pack)) if place_of(text).file]
    problems = []
    for character, fallback in characters.items():
        name = unicodedata.name(character, "unnamed").lower()
        message = (
            f"no font has the character {character} (U+{ord(character):04X}, {name}); "
            "remove it, or give the pack a theme with a font that has it"
        )
        places = [place_of(text) for text in texts if character in text]
        problems += [Problem(place, message) for place in places or [fallback]]
    return PlayaidError(*problems)


def _typed_content(pack: Pack) -> list[Any]:
    game = pack.game
    tables = [table.spec for table in game.tables.values()]
    inputs = [requested.inputs for requested in pack.requested_aids]
    return [pack.spec, inputs, tables, game.info, game.aids, game.blocks, game.rulings, game.values]


def _with_chosen_cards(aid: ComposedAid, chosen: Sequence[RollRange]) -> ComposedAid:
    """Return the aid with only these cards, numbered as for `edit`. Raise if it lacks one."""
    decks = _numbered(aid.decks)
    _refuse_missing_cards(aid.id, decks, chosen)
    parts: list[ComposedPart] = []
    left_out: list[ComposedPart] = [part for part in aid.parts if not isinstance(part, Deck)]
    for deck in decks:
        kept = [at for at, n in enumerate(deck.numbers) if any(a <= n <= b for a, b in chosen)]
        cards, numbers = [deck.cards[at] for at in kept], [deck.numbers[at] for at in kept]
        (parts if kept else left_out).append(replace(deck, cards=cards, numbers=numbers))
    return replace(aid, parts=parts, left_out=left_out)


def _numbered(decks: list[Deck]) -> list[Deck]:
    """Give a number to each card that shows no item, counting on from the last that does."""
    numbers = count(1 + max((number for deck in decks for number in deck.numbers), default=0))
    return [replace(deck, numbers=[n or next(numbers) for n in deck.numbers]) for deck in decks]


def _refuse_missing_cards(aid: str, decks: list[Deck], chosen: Sequence[RollRange]) -> None:
    numbers = sorted({number for deck in decks for number in deck.numbers} - {0})
    if not numbers:
        raise WrongCallError(f"{shown(aid)} has no cards; leave the numbers out")
    for end in (end for span in chosen for end in span):
        if end != OPEN and end not in numbers:
            has = ", ".join(map(str, runs(numbers)))
            raise WrongCallError(f"{shown(aid)} has no card {end}; choose from {has}")


def _add_proof_guides(document: Document) -> bool:
    """Turn on the guides of every designed side, and return whether there is any such side."""
    faces = (face for aid in document.aids for part in aid.parts for face in faces_in(part))
    designs = [design for face in faces for design in of_kind(Design, face.blocks)]
    for design in designs:
        design.proof = True
    return bool(designs)
