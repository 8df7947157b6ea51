"""`playaid next`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from playaid.cli.quoting import as_argument

if TYPE_CHECKING:
    from playaid.campaign.next_week import NextWeek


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
    from playaid.services.advancing import NeedsChangeError, plan_next, write_next
    from playaid.services.finding_packs import pack_file

    week = plan_next(pack_file(pack) or Path(pack), new, filled, seed)
    try:
        write_next(week)
    except NeedsChangeError:
        _report(week)
        click.echo("The new pack needs a change first:", err=True)
        raise
    _report(week)
    click.echo(f"Edit it, then run: playaid build {as_argument(week.pack)}")


def _report(week: "NextWeek") -> None:
    for line in [*week.changes, *week.notes]:
        click.echo(line)
    click.echo(f"Wrote {', '.join(map(str, reversed(week.files)))}.")
