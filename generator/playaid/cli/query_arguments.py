"""The arguments that `roll` and `odds` share: a name, its inputs and files of tables."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from playaid.services.queries import Query


def query_arguments(command: Callable[..., None]) -> Callable[..., None]:
    for decorate in (
        click.option("--json", "as_json", is_flag=True, help="Print JSON."),
        click.option(
            "--tables",
            multiple=True,
            type=click.Path(path_type=Path),
            metavar="FILE",
            help="A file of your own tables.",
        ),
        click.argument("pairs", nargs=-1, metavar="[KEY=VALUE]..."),
        click.argument("name"),
    ):
        command = decorate(command)
    return command


def query_from(name: str, pairs: tuple[str, ...], tables: tuple[Path, ...]) -> "Query":
    from playaid.services.queries import find_query

    given = {}
    for key, equals, value in (pair.partition("=") for pair in pairs):
        if not equals:
            raise click.UsageError(f"write {key!r} as KEY=VALUE")
        if key in given:
            raise click.UsageError(f"{key} is given twice; for a list, write {key}=1,2")
        given[key] = value
    query = find_query(name, given, list(tables))
    for note in query.engine.game.notes:
        click.echo(f"Note: {note}", err=True)
    return query
