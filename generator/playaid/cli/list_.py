"""`playaid list`."""

import shutil
import textwrap

import click


@click.command("list")
@click.argument("game", required=False)
def list_(game: str | None) -> None:
    """List the games, or what one game offers.

    For a GAME: its aids and their keys, units, options, tables and rules.
    """
    from playaid.services.listing import contents_of, games_on_offer

    for heading, entries in (contents_of(game) if game else games_on_offer()).items():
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
