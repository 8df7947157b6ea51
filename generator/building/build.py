"""From a pack file to its finished files."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from generator.building.characters import unprintable
from generator.building.loading import open_pack
from generator.packs.assembly import Assembled, assemble
from generator.printing.atomic import write_atomically
from generator.printing.errors import MissingCharactersError
from generator.printing.home import Printed, print_pack
from generator.reading import limits
from generator.reading.pack import Pack
from generator.reading.problems import (
    NOWHERE,
    ProblemError,
    WrongCallError,
    counted,
    fault,
    shown,
    suggestion,
)
from generator.reading.specs.pack_file import Paper
from generator.reading.values import find_name

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Request:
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


def build(path: Path, request: Request, progress: Progress | None = None) -> Built:
    pack = open_pack(path)
    made = roll_pack(pack, request)
    if request.purpose != "home":
        from generator.building.exports import export

        return export(pack, made, request, progress)
    name = pack.name + ("-only" if request.only else "")
    printed = print_home(pack, made, request, progress)
    built = Built(advice=printed.advice, images=made.images)
    files = {
        f"{name}.pdf": (printed.pdf, counted(len(printed.page_hashes), "page")),
        f"{name}-players.pdf": (printed.players_pdf, "the players' pages alone"),
        f"{name}.json": (_record(made, printed), "what was rolled"),
    }
    for file, (content, what) in files.items():
        save(request.out / file, content)
        if content is not None:
            built.written[request.out / file] = what
    return built


def roll_pack(pack: Pack, request: Request) -> Assembled:
    ids = [order.id for order in pack.orders]
    for aid in request.only:
        if not find_name(aid, ids):
            raise WrongCallError(f"{pack.path} has no aid {shown(aid)}; {suggestion(aid, ids)}")
    only = [find_name(aid, ids) or aid for aid in request.only]
    return assemble(pack, request.seed, request.paper, only)


def print_home(
    pack: Pack, made: Assembled, request: Request, progress: Progress | None = None
) -> Printed:
    with placing_characters(pack):
        return print_pack(made.document, cache=request.cache, progress=progress)


@contextmanager
def placing_characters(pack: Pack) -> Iterator[None]:
    """Reports a character that no font has where it was typed, along with any other fault."""
    try:
        yield
    except MissingCharactersError as error:
        raise ProblemError(*unprintable(error.characters, pack).problems, *error.others) from None


def save(path: Path, content: bytes | None) -> None:
    """With no content, removes an earlier build's file, which would now be out of date."""
    try:
        if content is None:
            path.unlink(missing_ok=True)
        else:
            write_atomically(path, content)
    except OSError as error:
        raise cannot_write(path, error) from None


def cannot_write(path: Path, error: OSError) -> ProblemError:
    mend = "close any program that has it open, or choose another folder with -o"
    return fault(NOWHERE, f"cannot write {path}: {error.strerror}; {mend}")


def _record(made: Assembled, printed: Printed) -> bytes:
    odds = {aid: {k: str(v) for k, v in found.items()} for aid, found in made.chances.items()}
    record = {
        "format": limits.FORMAT,
        "title": made.document.title,
        "seed": made.document.seed,
        "aids": made.rolled,
        "pages": printed.pages,
        "odds": odds,
        "page_hashes": printed.page_hashes,
    }
    return json.dumps(record, ensure_ascii=False, indent=1).encode(errors="replace") + b"\n"
