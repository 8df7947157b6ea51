"""`playaid next`."""

from pathlib import Path

import click

from playaid.cli.quoting import as_argument


@click.command("next")
@click.argument("pack")
@click.argument("new")
@click.option(
    "--from",
    "filled",
    metavar="FILLED.pdf",
    multiple=True,
    type=click.Path(path_type=Path),
    help="A PDF of this pack that was filled in on screen. Give it once for each.",
)
@click.option("--seed", metavar="S", help="The seed that was played, if it was not the pack's.")
def next_(pack: str, new: str, filled: tuple[Path, ...], seed: str | None) -> None:
    """Write next week's pack, NEW.pack.yaml, and its own rosters.

    They go beside PACK, whose own files are left as they are. No file is ever overwritten.
    """
    from playaid.services.advancing import faults_of, plan_next, write_next
    from playaid.services.finding_packs import pack_file

    week = plan_next(pack_file(pack) or Path(pack), new, filled, seed)
    write_next(week)
    for line in [*week.changes, *week.notes]:
        click.echo(line)
    click.echo(f"Wrote {', '.join(map(str, reversed(week.files)))}.")
    if faults := faults_of(week):
        click.echo("\n".join(["The new pack needs a change first:", *map(str, faults)]), err=True)
    click.echo(f"Edit it, then run: playaid build {as_argument(week.pack)}")
