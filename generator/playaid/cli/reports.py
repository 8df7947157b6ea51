"""The commands that report on games, packs and builds: `list`, `check` and `diff`."""

import json
import shutil
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from playaid.errors import Problem

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command("list")
@click.argument("game", required=False)
@click.argument("aid", required=False)
def list_(game: str | None, aid: str | None) -> None:
    """List the games, or what one game offers.

    For a GAME: its aids and their keys, units, options, tables and rules. With an AID: the fields
    that `edit` can set. With a pack in place of the GAME: that aid's items, by number.

    `playaid list icons WORD` finds icons by name. `playaid list words de` prints the words that
    playaid itself prints, in that language, to paste into a pack.
    """
    if game == "icons":
        from playaid.services.listing import icons_called

        click.echo("\n".join(f":{name}:" for name in icons_called(aid or "")))
        return
    if game == "words":
        from playaid.services.translating import words_as_yaml

        click.echo(words_as_yaml(aid or "en"))
        return
    for heading, entries in _sections(game, aid).items():
        click.secho(heading, bold=True)
        width = max(len(name) for name, _ in entries) + 4
        columns = max(min(shutil.get_terminal_size().columns, 110), width + 30)
        for name, about in entries:
            start = f"  {name}".ljust(width)
            lines = textwrap.wrap(about, columns - width, break_on_hyphens=False)
            click.echo((start + f"\n{'':{width}}".join(lines)).rstrip())
        click.echo()
    if not game:
        click.echo("`playaid list GAME` shows what a game offers; `playaid build GAME` its sample.")


def _sections(game: str | None, aid: str | None) -> dict[str, list[tuple[str, str]]]:
    """Return what `list` prints under each heading, as names with their descriptions."""
    from playaid.services.field_listing import fields_in_game, items_in_pack
    from playaid.services.finding_packs import pack_file
    from playaid.services.listing import contents_of, games_on_offer

    if not (game and aid):
        return contents_of(game) if game else games_on_offer()
    return items_in_pack(pack, aid) if (pack := pack_file(game)) else fields_in_game(game, aid)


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
    A pack's `outputs` are laid out too, and those for a press go through its preflight.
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
    if form == "github":
        for level, listed in (("warning", report.problems.notes), ("error", problems)):
            for problem in dict.fromkeys(listed):
                click.echo(_annotation(level, problem))
    report.problems.stop_if_any()


def _annotation(level: str, problem: "Problem") -> str:
    """Return the GitHub workflow command that shows `problem` at its line."""

    def escaped(text: str, more: str = "") -> str:
        return "".join(f"%{ord(c):02X}" if c in f"%\r\n{more}" else c for c in text)

    file, line, column = problem.place
    path = Path(file)
    if path.is_absolute() and path.is_relative_to(Path.cwd()):
        path = path.relative_to(Path.cwd())
    where = f" file={escaped(path.as_posix(), ':,')},line={line},col={column}" if file else ""
    return f"::{level}{where}::{escaped(problem.message)}"


@click.command()
@click.argument("old", type=_FOLDER, metavar="OLD_DIR")
@click.argument("new", type=_FOLDER, metavar="NEW_DIR")
@click.option(
    "-o",
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="REPORT_DIR",
    help="Also write a web page with pictures of the pages before and after.",
)
def diff(old: Path, new: Path, out: Path | None) -> None:
    """Say which cells, sentences, cards, odds and pages differ between two builds.

    Compares two output folders, and prints Markdown.
    """
    from playaid.services.diffs.comparing import compare
    from playaid.services.diffs.diff_report import markdown, write_report

    changed, same = compare(old, new)
    if not changed and not same:
        raise click.UsageError("neither folder holds a build; give folders that `build -o` wrote")
    click.echo(markdown(changed, same), nl=False)
    if out:
        from playaid.services.outputs import OutputFolder

        with OutputFolder(out) as output:
            page = write_report(changed, same, old, new, output)
        click.echo("\n".join([f"Wrote {page}", *output.notes]), err=True)
