"""`playaid odds`."""

import json
import sys
from typing import TYPE_CHECKING, Any

import click

from playaid.cli.query_arguments import query_arguments, query_from

if TYPE_CHECKING:
    from fractions import Fraction

    from playaid.model.values import Value
    from playaid.rules.odds_summary import OddsLine, OddsSummary


_BAR_CELLS = 30
_EIGHTHS = " ▏▎▍▌▋▊▉"
_WIDEST_LABEL = 40


@click.command()
@query_arguments
@click.option("--all", "whole", is_flag=True, help="List even the rarest numbers one by one.")
def odds(as_json: bool, whole: bool, **named: Any) -> None:
    """Show the exact odds of a table, a rule or dice.

    NAME is GAME/NAME, a bare name from --tables, or dice such as 4d6kh3. Each KEY is an input or
    one of the game's options.
    """
    from playaid.rules.odds_summary import all_blank, summarise
    from playaid.rules.plain_values import key_text

    results = query_from(**named).odds()
    if as_json:
        click.echo(json.dumps({name: _fractions(c) for name, c in results.items()}, indent=1))
        return
    for name in [name for name in results if not all_blank(results[name])] or results:
        _print_summary(name, summarise(results[name], key_text, fold_tails=not whole))


def _fractions(chances: dict["Value", "Fraction"]) -> dict[str, str]:
    from playaid.rules.plain_values import fraction_text, key_text

    by_text: dict[str, Fraction] = {}
    for value, chance in chances.items():
        by_text[key_text(value)] = chance + by_text.get(key_text(value), 0)
    return {text: fraction_text(chance) for text, chance in by_text.items()}


def _print_summary(name: str, summary: "OddsSummary") -> None:
    from playaid.rules.odds_summary import mean_text, short_fractions

    lines, mean = summary
    width = min(max(len(line.label) for line in lines), _WIDEST_LABEL)
    fractions = short_fractions(line.chance for line in lines) or [""] * len(lines)
    fraction_width, most = max(map(len, fractions)), max(line.chance for line in lines)
    running = mean is not None and len(lines) > 1
    click.secho(name, bold=True)
    if running:
        click.secho(f"  {'':<{width}}  chance  at least  at most", dim=True)
    for line, fraction in zip(lines, fractions, strict=True):
        text = f"  {line.label:<{width}}  {_percents(line, running)}  {fraction:<{fraction_width}}"
        click.echo(f"{text}  {_bar(line.chance / most)}".rstrip())
    if running and mean is not None:
        click.echo(f"  mean {mean_text(mean)}")


def _percents(line: "OddsLine", running: bool) -> str:
    from playaid.rules.formulas.operations import percent

    chance, at_least, at_most = (
        "" if one is None else percent(one, 1) for one in (line.chance, line.at_least, line.at_most)
    )
    return f"{chance:>6}  {at_least:>8}  {at_most:>7}" if running else f"{chance:>6}"


def _bar(share: "Fraction") -> str:
    if not sys.stdout.isatty():
        return ""
    whole, part = divmod(round(share * _BAR_CELLS * 8), 8)
    return click.style("█" * whole + _EIGHTHS[part], fg="green")
