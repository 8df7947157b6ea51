"""`playaid check`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from playaid.errors import Problem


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
    """The problem as a GitHub workflow command, which marks its line."""

    def escaped(text: str, more: str = "") -> str:
        return "".join(f"%{ord(c):02X}" if c in f"%\r\n{more}" else c for c in text)

    file, line, column = problem.place
    path = Path(file)
    if path.is_absolute() and path.is_relative_to(Path.cwd()):
        path = path.relative_to(Path.cwd())
    where = f" file={escaped(path.as_posix(), ':,')},line={line},col={column}" if file else ""
    return f"::error{where}::{escaped(problem.message)}"
