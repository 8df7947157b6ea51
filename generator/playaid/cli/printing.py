"""The commands that write PDFs: `build` and `calibrate`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click
from click.core import ParameterSource

from playaid.export.targets import DEFAULT_TARGET, TARGETS
from playaid.model.paper import DEFAULT_PAPER, PAPER_CHOICES, paper_name
from playaid.starting import starting_up

if TYPE_CHECKING:
    from playaid.errors import Problems
    from playaid.services.building import BuildOptions, Built

_SET_BY_OUTPUTS = {"purpose": "--for"} | {
    name: f"--{name}" for name in ("paper", "language", "only", "proof")
}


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
    type=paper_name,
    metavar="PAPER",
    help=f"In place of the pack's paper: {PAPER_CHOICES}.",
)
@click.option(
    "--only",
    multiple=True,
    metavar="AID",
    help="Just this aid, or some of its cards (deck:3,7-9), to PACK-only.pdf.",
)
@click.option(
    "--for",
    "purpose",
    type=click.Choice(list(TARGETS), case_sensitive=False),
    default=DEFAULT_TARGET,
    show_default=True,
    help="; ".join(f"{name}: {what}" for name, what in TARGETS.items()) + ".",
)
@click.option(
    "--language", default="", metavar="CODE", help="That edition, such as de, to PACK-de.pdf."
)
@click.option("--all", "every", is_flag=True, help="Each of the pack's `outputs`, to DIR/NAME/.")
@click.option("--proof", is_flag=True, help="Draw guides over designed cards, to PACK-proof.pdf.")
@click.option("--reprint", is_flag=True, help="Also print what is unchanged since last week.")
@click.option("--no-cache", is_flag=True, help="Lay out every page afresh.")
@click.option("--watch", is_flag=True, help="Build again whenever a file is saved.")
def build(
    targets: tuple[str, ...], every: bool, no_cache: bool, watch: bool, **choices: Any
) -> None:
    """Roll packs and write their PDFs.

    A TARGET is a pack file, a folder of packs, or a game's id for its sample pack. With none, the
    packs in this folder.
    """
    source = click.get_current_context().get_parameter_source
    for name, flag in _SET_BY_OUTPUTS.items() if every else ():
        if source(name) is not ParameterSource.DEFAULT:
            raise click.UsageError(f"`--all` builds what `outputs` lists; leave out it or `{flag}`")
    from playaid.layout.jobs.cache import Cache
    from playaid.services.last_build import LastBuild

    last = LastBuild(targets, (every, choices), Cache(not (no_cache or watch)))
    if report := last.report():
        click.echo("\n".join(report))
        return
    from playaid.layout.jobs import pool

    pool.use_this_process()
    pool.warm_up()  # before the slow imports, so that a worker's run beside ours
    with starting_up():
        from playaid.errors import PlayaidError
        from playaid.services.building import BuildOptions
        from playaid.services.finding_packs import find_packs

    options = BuildOptions(cache=not no_cache, **choices)
    packs = find_packs(targets, options.language)
    if watch:
        _keep_building(packs, options, every)
        return
    built, problems = _build_all(packs, options, every)
    if problems:
        raise PlayaidError(*problems)
    builds = [one for pack in packs for one in built[pack]]
    if not any(one.tidied for one in builds):
        read = [file for one in builds for file in one.inputs]
        written = [file for one in builds for file in one.files]
        report = [line for pack in packs for line in _report(built[pack])]
        last.remember(report, read, written, options.out)


def _build_all(
    packs: list[Path], options: "BuildOptions", every: bool
) -> tuple[dict[Path, list["Built"]], "Problems"]:
    """Build and report each pack, and return the builds and all problems. One may fail alone.

    With `every`, a pack has a build for each of its outputs.
    """
    from playaid.errors import Problems
    from playaid.services.building import build as build_file
    from playaid.services.building import build_outputs

    built, problems, bars = {}, Problems(), _ProgressBars()

    def build_one(pack: Path) -> None:
        with problems.gather(), bars.bar(pack.name) as progress:
            if every:
                built[pack] = build_outputs(pack, options, problems, progress)
            else:
                built[pack] = [build_file(pack, options, progress)]

    with bars.shown():
        # While one pack is read or merged, the next keeps the cores busy. The other targets draw
        # with PDFium, for which threads take turns.
        if len(packs) > 1 and options.purpose == DEFAULT_TARGET:
            from multiprocessing.pool import ThreadPool

            with ThreadPool(2) as pool:
                pool.map(build_one, packs, chunksize=1)
        else:
            for pack in packs:
                build_one(pack)
    for pack in filter(built.__contains__, packs):
        click.echo("\n".join(_report(built[pack])))
    return built, problems


def _keep_building(packs: list[Path], options: "BuildOptions", every: bool) -> None:
    """Build the packs, and then each one again whenever its files change, until Ctrl+C."""
    from playaid.errors import PlayaidError, WrongCallError
    from playaid.services.watching import Watcher

    watcher = Watcher(packs)
    with suppress(KeyboardInterrupt):
        for due in watcher.rounds():
            try:
                built, problems = _build_all(due, options, every)
                for pack, made in built.items():
                    watcher.also_watch(pack, [file for one in made for file in one.inputs])
                problems.stop_if_any()
            except (PlayaidError, WrongCallError, OSError) as error:
                click.echo(str(error), err=True)
            click.echo("Watching for changes. Ctrl+C stops.")


def _report(builds: list["Built"]) -> Iterator[str]:
    """Yield the report of one pack's builds. A note that several have is given once, at the end."""
    for built in builds:
        for path, what in built.written.items():
            yield f"Wrote {click.style(str(path), bold=True)} ({what})"
        yield from (f"  {sentence}" for sentence in built.advice)
    notes = dict.fromkeys(note for built in builds for note in built.notes)
    yield from (f"  Note: {note}" for note in notes)


class _ProgressBars:
    """Shows a progress bar for each pack that is being built, if the output is a terminal."""

    def __init__(self) -> None:
        self._display = None
        if sys.stdout.isatty():
            from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

            name = TextColumn("{task.description}", markup=False)
            self._display = Progress(name, BarColumn(), TaskProgressColumn(), transient=True)

    @contextmanager
    def shown(self) -> Iterator[None]:
        """Keep the bars on screen for the length of a `with` block."""
        if self._display:
            self._display.start()
        try:
            yield
        finally:
            if self._display:
                self._display.stop()

    @contextmanager
    def bar(self, label: str) -> Iterator[Callable[[int, int], None] | None]:
        """Add a bar, and yield the function that moves it, or None if none is shown."""
        if not (display := self._display):
            yield None
            return
        task = display.add_task(label, total=None)
        try:
            yield lambda done, total: display.update(task, completed=done, total=total)
        finally:
            display.remove_task(task)


@click.command(short_help="Make a test leaf to measure your printer.")
@click.option(
    "-o",
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    default="calibrate.pdf",
    show_default=True,
    metavar="FILE",
    help="Where to write it.",
)
@click.option(
    "--paper",
    type=paper_name,
    metavar="PAPER",
    default=DEFAULT_PAPER,
    show_default=True,
    help="The paper that your cards will print on.",
)
@click.option(
    "--sides",
    type=click.Choice(["long-edge", "short-edge"], case_sensitive=False),
    default="long-edge",
    show_default=True,
    help="The edge that your printer flips on.",
)
@click.option(
    "--language", default="en", metavar="CODE", help="Of its steps: en, de, fr, es or pl."
)
def calibrate(
    out: Path, paper: str, sides: Literal["long-edge", "short-edge"], language: str
) -> None:
    """Make a test leaf that shows your printer's scale, and how far its backs miss their fronts.

    Print it on both sides and follow its steps. They end in the `offset` to put in your packs.
    """
    from playaid.compose.document import Settings
    from playaid.export.calibration import calibration_leaf
    from playaid.export.home.print_advice import printer_settings
    from playaid.files.read.language_loader import shipped_language
    from playaid.layout.jobs import pool
    from playaid.services.outputs import OutputFolder

    pool.use_this_process()
    settings = Settings(paper, sides)
    with OutputFolder(out.parent) as output:
        output.add(out.name, calibration_leaf(settings, shipped_language(language)))
    click.echo(f"Wrote {out}")
    for line in [printer_settings(settings), *output.notes]:
        click.echo(f"  {line}")
