"""From a pack file to its finished files."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from playaid.compose.assembly import Assembled, assemble
from playaid.errors import PlayaidError, WrongCallError
from playaid.export.home import Printed, print_pack
from playaid.layout.layout_errors import MissingCharactersError
from playaid.messages import shown, suggestion
from playaid.model.pack import Pack
from playaid.model.pack_file import Paper
from playaid.model.values import find_name
from playaid.services.home_files import HomeFiles, add_files, with_checksums, withdraw_secrets
from playaid.services.loading import open_pack
from playaid.services.missing_characters import unprintable
from playaid.services.outputs import OutputFolder

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class BuildOptions:
    out: Path = Path("output")
    seed: str | None = None
    paper: Paper | None = None
    only: tuple[str, ...] = ()
    purpose: str = "home"  # or "press", "images" or "tts"
    cache: bool = True


@dataclass
class Built:
    written: dict[Path, str] = field(default_factory=dict)  # each file, and what it is
    advice: list[str] = field(default_factory=list)
    images: list[Path] = field(default_factory=list)  # the pictures that went into it
    notes: list[str] = field(default_factory=list)  # what was passed over, assumed or moved aside


def build(path: Path, options: BuildOptions, progress: Progress | None = None) -> Built:
    """Reads the pack file and builds it."""
    return build_pack(open_pack(path), options, progress)


def build_pack(pack: Pack, options: BuildOptions, progress: Progress | None = None) -> Built:
    """Rolls a loaded pack, lays it out and writes its files."""
    made, alone = roll_pack(pack, options), bool(options.only)
    if options.purpose != "home":
        from playaid.services.exporting import export

        return export(pack, made, options, progress)
    names, others = (HomeFiles.of(pack.name, only) for only in (alone, not alone))
    with OutputFolder(options.out, inputs_of(pack, made)) as output:
        output.refuse_inputs([names.pdf, names.record])
        printed = print_home(pack, made, options, progress)
        written = add_files(output, names, made, printed)
        withdraw_secrets(
            output, others, made.document, [requested.id for requested in pack.requested_aids]
        )
    files = {options.out / name: what for name, what in written.items()}
    return Built(files, printed.advice, made.images, notes_of(pack, made, output))


def inputs_of(pack: Pack, made: Assembled) -> list[Path]:
    return [*pack.files, *made.images, *(pack.theme.rglob("*") if pack.theme else ())]


def notes_of(pack: Pack, made: Assembled, output: OutputFolder) -> list[str]:
    return [*map(str, [*pack.notes, *made.notes]), *output.notes]


def roll_pack(pack: Pack, options: BuildOptions) -> Assembled:
    ids = [requested.id for requested in pack.requested_aids]
    for aid in options.only:
        if not find_name(aid, ids):
            raise WrongCallError(f"{pack.path} has no aid {shown(aid)}; {suggestion(aid, ids)}")
    only = [find_name(aid, ids) or aid for aid in options.only]
    return assemble(pack, options.seed, options.paper, only)


def print_home(
    pack: Pack, made: Assembled, options: BuildOptions, progress: Progress | None = None
) -> Printed:
    with placing_characters(pack):
        return with_checksums(print_pack(made.document, cache=options.cache, progress=progress))


@contextmanager
def placing_characters(pack: Pack) -> Iterator[None]:
    """Reports a character that no font has where it was typed, along with any other fault."""
    try:
        yield
    except MissingCharactersError as error:
        raise PlayaidError(*unprintable(error.characters, pack).problems, *error.others) from None
