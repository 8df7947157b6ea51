"""`playaid forecast`."""

import json
from typing import TYPE_CHECKING, Any

import click

from playaid.cli.query_arguments import query_arguments, query_from

if TYPE_CHECKING:
    from fractions import Fraction

    from playaid.services.forecasts import ResultForecast

_MOST_LINES = 20  # of one result's values; past this, the likeliest


@click.command()
@query_arguments
@click.option("--plays", type=int, metavar="N", help="Play this often, for a narrower margin.")
def forecast(as_json: bool, plays: int | None, **named: Any) -> None:
    """Say how a rule or record is likely to go: exactly, or else from many plays.

    NAME is GAME/NAME, or a bare name from --tables. Each KEY is an input or one of the game's
    options.
    """
    from playaid.services.forecasts import forecast_results

    results, played = forecast_results(query_from(**named), plays)
    if as_json:
        plain = {name: _plain(result) for name, result in results.items()}
        click.echo(json.dumps({"exact": not played, "plays": played, "results": plain}, indent=1))
        return
    for name, result in results.items():
        click.secho(name, bold=True)
        _print(result)
    estimated = f"Estimated from {played:,} plays. Each ± holds 19 times in 20."
    click.echo(estimated if played else "These figures are exact.")


def _plain(result: "ResultForecast") -> dict[str, Any]:
    from playaid.rules.plain_values import to_plain

    def figure(value: "Fraction") -> dict[str, float]:
        return {"value": float(value), "margin": float(getattr(value, "margin", 0))}

    return {
        "chances": {value: figure(chance) for value, chance in result.chances.items()},
        "mean": None if result.mean is None else figure(result.mean),
        "usual": to_plain(result.usual),
    }


def _print(result: "ResultForecast") -> None:
    from playaid.rules.formulas.operations import show

    if result.mean is not None:
        click.echo(f"  usually {result.usual}; mean {result.mean}")
    likeliest = sorted(result.chances, key=result.chances.__getitem__, reverse=True)[:_MOST_LINES]
    width = min(max(map(len, likeliest)), 40)
    for value, chance in result.chances.items():
        if value in likeliest:
            click.echo(f"  {value:<{width}}  {show(chance)}")
    if others := len(result.chances) - len(likeliest):
        click.echo(f"  and {others:,} less likely")
