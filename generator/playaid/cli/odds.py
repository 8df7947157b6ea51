"""`playaid odds`."""

import json
import sys
from typing import TYPE_CHECKING, Any

import click

from playaid.cli.query_arguments import query_arguments, query_from

if TYPE_CHECKING:
    from fractions import Fraction


_BAR_CELLS = 30
_EIGHTHS = " ▏▎▍▌▋▊▉"


@click.command()
@query_arguments
def odds(as_json: bool, **named: Any) -> None:
    """Show the exact odds of a table or rule.

    NAME is GAME/NAME, or a bare name from --tables. Each KEY is an input or one of the game's
    options.
    """
    from playaid.rules.plain_values import key_text

    results: dict[str, dict[str, Fraction]] = {}
    for name, values in query_from(**named).odds().items():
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
