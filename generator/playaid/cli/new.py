"""`playaid new`."""

import click

from playaid.cli.quoting import as_argument


@click.command()
@click.argument("game")
@click.argument("name", required=False)
def new(game: str, name: str | None) -> None:
    """Write NAME.pack.yaml, a commented pack with a fresh seed.

    GAME is a game's id or folder. No file is ever overwritten.
    """
    from playaid.services.starter import write_starter

    path = write_starter(game, name)
    click.echo(f"Wrote {path}. Edit it, then run: playaid build {as_argument(path)}")
