"""`playaid build` and `playaid check`."""

import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from playaid.errors import Problem, Problems
    from playaid.services.building import BuildOptions, Built


@click.command()
@click.argument("targets", nargs=-1, metavar="[TARGET]...")
@click.option(
    "-o",
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="output",
    metavar="DIR",
    help="Where to write.  [default: output]",
)
@click.option("--seed", metavar="S", help="In place of the pack's seed.")
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter", "a5"], case_sensitive=False),
    help="In place of the pack's paper.",
)
@click.option("--only", multiple=True, metavar="AID", help="Just this aid, to PACK-only.pdf.")
@click.option(
    "--for",
    "purpose",
    type=click.Choice(["home", "press", "images", "tts"], case_sensitive=False),
    default="home",
    help="A home printer, a press (PDF/X-1a), PNG faces, or Tabletop Simulator.  [default: home]",
)
@click.option("--no-cache", is_flag=True, help="Lay out every page afresh.")
@click.option("--watch", is_flag=True, help="Build again whenever a file is saved.")
def build(targets: tuple[str, ...], no_cache: bool, watch: bool, **choices: Any) -> None:
    """Roll packs and write their PDFs.

    A TARGET is a pack file, a folder of packs, or a game's id for its sample pack. With none, the
    packs in this folder.
    """
    from playaid.layout.jobs.pool import warm_up

    warm_up(cache=not no_cache)
    from playaid.errors import PlayaidError
    from playaid.services.building import BuildOptions
    from playaid.services.targets import find_packs

    packs, request = find_packs(targets), BuildOptions(cache=not no_cache, **choices)
    if watch:
        _keep_building(packs, request)
    elif problems := _build_all(packs, request)[1]:
        raise PlayaidError(*problems)


def _build_all(
    packs: list[Path], request: "BuildOptions"
) -> tuple[dict[Path, "Built"], "Problems"]:
    """A broken pack does not stop the others."""
    from multiprocessing.pool import ThreadPool

    from playaid.cli.progress import Bars
    from playaid.errors import Problems
    from playaid.services.building import build as build_pack

    built, problems, bars = {}, Problems(), Bars()

    def build_one(pack: Path) -> None:
        with problems.gather(), bars.bar(pack.name) as progress:
            built[pack] = build_pack(pack, request, progress)

    with bars.shown():
        # While one pack is read or bound, the next keeps the cores busy. The exports draw with
        # pdfium, which is not safe in threads.
        if len(packs) > 1 and request.purpose == "home":
            with ThreadPool(2) as pool:
                pool.map(build_one, packs, chunksize=1)
        else:
            for pack in packs:
                build_one(pack)
    for pack in filter(built.__contains__, packs):
        _announce(built[pack])
    return built, problems


def _keep_building(packs: list[Path], request: "BuildOptions") -> None:
    from playaid.errors import PlayaidError, WrongCallError
    from playaid.services.watching import Watcher

    watcher = Watcher(packs)
    with suppress(KeyboardInterrupt):
        for due in watcher.rounds():
            try:
                built, problems = _build_all(due, request)
                for pack, made in built.items():
                    watcher.also_watch(pack, made.images)
                problems.stop_if_any()
            except (PlayaidError, WrongCallError, OSError) as error:
                click.echo(str(error), err=True)
            click.echo("Watching for changes. Ctrl+C stops.")


def _announce(built: "Built") -> None:
    for path, what in built.written.items():
        click.echo(f"Wrote {click.style(str(path), bold=True)} ({what})")
    for sentence in built.advice:
        click.echo(f"  {sentence}")
    for note in built.notes:
        click.echo(f"  Note: {note}")


@click.command()
@click.argument("targets", nargs=-1, metavar="[TARGET]...")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "github", "json"], case_sensitive=False),
    default="text",
    help="github annotates the lines in a workflow run.  [default: text]",
)
def check(targets: tuple[str, ...], form: str) -> None:
    """Find mistakes in packs, tables and games, without printing.

    A TARGET is a pack, a table file, a game's folder or id, or a folder that holds any of them.
    """
    from playaid.errors import PlayaidError
    from playaid.services.checking import check as check_targets

    report = check_targets(targets)
    problems = PlayaidError(*report.problems).problems
    if form == "json":
        found = [{**problem.place._asdict(), "message": problem.message} for problem in problems]
        click.echo(json.dumps(found, indent=1))
    else:
        for line in report.passed:
            click.echo(f"ok  {line}")
    for note in dict.fromkeys(report.problems.notes):
        click.echo(f"Note: {note}", err=form == "json")
    for problem in problems if form == "github" else []:
        click.echo(_annotation(problem))
    report.problems.stop_if_any()


def _annotation(problem: "Problem") -> str:
    def escaped(text: str, more: str = "") -> str:
        return "".join(f"%{ord(c):02X}" if c in f"%\r\n{more}" else c for c in text)

    file, line, column = problem.place
    path = Path(file)
    if path.is_absolute() and path.is_relative_to(Path.cwd()):
        path = path.relative_to(Path.cwd())
    where = f" file={escaped(path.as_posix(), ':,')},line={line},col={column}" if file else ""
    return f"::error{where}::{escaped(problem.message)}"
