"""`playaid roll` and `playaid odds`."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from fractions import Fraction

    from playaid.services.queries import Query

_NESTED: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "default_flow_style": None}
_BAR_CELLS = 30
_EIGHTHS = " ▏▎▍▌▋▊▉"


def _named_thing(command: Callable[..., None]) -> Callable[..., None]:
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


def _query(name: str, pairs: tuple[str, ...], tables: tuple[Path, ...]) -> "Query":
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


@click.command()
@_named_thing
@click.option("--seed", metavar="S", help="The same seed gives the same rolls.")
@click.option(
    "-n", "times", type=click.IntRange(1, 1_000_000), default=1, metavar="N", help="How many rolls."
)
def roll(seed: str | None, times: int, as_json: bool, **named: Any) -> None:
    """Roll a table, rule or record.

    NAME is GAME/NAME, or a bare name from --tables. Each KEY is an input or one of the game's
    options.
    """
    import secrets

    import yaml

    from playaid.rules.plain_values import key_text, to_plain

    query = _query(**named)
    seed = secrets.token_hex(8) if seed is None else seed
    rolls = [to_plain(query.roll(seed, number)) for number in range(times)]
    if as_json:
        click.echo(json.dumps(rolls, indent=1))
        return
    for results in rolls:
        if list(results) == ["result"]:
            click.echo(key_text(results["result"]))
        elif any(isinstance(value, dict | list) for value in results.values()):
            click.echo(yaml.safe_dump(results, **_NESTED))
        else:
            click.echo(", ".join(f"{name}: {key_text(value)}" for name, value in results.items()))


@click.command()
@_named_thing
def odds(as_json: bool, **named: Any) -> None:
    """Show the exact odds of a table or rule.

    NAME is GAME/NAME, or a bare name from --tables. Each KEY is an input or one of the game's
    options.
    """
    from playaid.rules.plain_values import key_text

    results: dict[str, dict[str, Fraction]] = {}
    for name, values in _query(**named).odds().items():
        chances = results[name] = {}
        for value, chance in values.items():
            chances[key_text(value)] = chances.get(key_text(value), 0) + chance
    if as_json:
        fractions = {n: {k: str(c) for k, c in chances.items()} for n, chances in results.items()}
        click.echo(json.dumps(fractions, indent=1))
        return
    for name, chances in results.items():
        click.secho(name, bold=True)
        _print_chances(chances)


def _print_chances(chances: dict[str, "Fraction"]) -> None:
    from playaid.rules.formulas.operations import percent

    width = min(max(map(len, chances)), 40)
    fraction_width = max(len(str(chance)) for chance in chances.values())
    most = max(chances.values())
    for value, chance in chances.items():
        line = f"  {value:<{width}}  {percent(chance, 1):>6}  {chance!s:<{fraction_width}}"
        if sys.stdout.isatty():
            whole, part = divmod(round(chance / most * _BAR_CELLS * 8), 8)
            line += "  " + click.style("█" * whole + _EIGHTHS[part], fg="green")
        click.echo(line.rstrip())
