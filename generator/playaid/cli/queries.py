"""The commands that ask about one table or rule: `roll`, `odds` and `forecast`."""

import json
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from playaid.starting import starting_up

if TYPE_CHECKING:
    from fractions import Fraction

    from playaid.model.values import Value
    from playaid.rules.odds_summary import OddsLine, OddsSummary
    from playaid.services.queries import Query, ResultForecast


_BAR_CELLS = 30
_EIGHTHS = " ▏▎▍▌▋▊▉"
_WIDEST_LABEL = 40
_MOST_LINES = 20  # a forecast with more values lists only the likeliest


def _query_arguments(command: Callable[..., None]) -> Callable[..., None]:
    """Give `command` the arguments that all three share: a name, inputs and files of tables."""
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


def key_values(pairs: Iterable[str]) -> dict[str, str]:
    """Return the keys and values of arguments that are written as KEY=VALUE."""
    given = {}
    for key, equals, value in (pair.partition("=") for pair in pairs):
        if not equals:
            raise click.UsageError(f"write {key!r} as KEY=VALUE")
        if key in given:
            raise click.UsageError(f"{key} is given twice; for a list, write {key}=1,2")
        given[key] = value
    return given


def _query_from(name: str, pairs: tuple[str, ...], tables: tuple[Path, ...]) -> "Query":
    """Return the query that the shared arguments describe, and print the notes on its files."""
    with starting_up():
        from playaid.services.queries import find_query

        query = find_query(name, key_values(pairs), list(tables))
    for note in query.engine.game.notes:
        click.echo(f"Note: {note}", err=True)
    return query


@click.command()
@_query_arguments
@click.option("--seed", metavar="S", help="The same seed gives the same rolls.")
@click.option(
    "-n", "times", type=click.IntRange(1, 1_000_000), default=1, metavar="N", help="How many rolls."
)
def roll(seed: str | None, times: int, as_json: bool, **named: Any) -> None:
    """Roll a table, rule or record.

    NAME is GAME/NAME, or a bare name from --tables. Each KEY is an input or one of the game's
    options. A table takes `column` and `modifier`.
    """
    import secrets

    from playaid.files.write.yaml_text import block, if_short, keeping_types
    from playaid.rules.plain_values import key_text, to_plain

    query = _query_from(**named)
    seed = secrets.token_hex(8) if seed is None else seed
    rolls = [to_plain(query.roll(seed, number)) for number in range(times)]
    if as_json:
        click.echo(json.dumps(rolls, indent=1))
        return
    for results in rolls:
        if list(results) == ["result"]:
            click.echo(key_text(results["result"]))
        elif any(isinstance(value, dict | list) for value in results.values()):
            click.echo(block(keeping_types(results), if_short) + "\n")
        else:
            click.echo(", ".join(f"{name}: {key_text(value)}" for name, value in results.items()))


@click.command()
@_query_arguments
@click.option("--all", "whole", is_flag=True, help="List even the rarest numbers one by one.")
def odds(as_json: bool, whole: bool, **named: Any) -> None:
    """Show the exact odds of a table, a rule or dice.

    NAME is GAME/NAME, a bare name from --tables, or dice such as 4d6kh3. Each KEY is an input or
    one of the game's options. A table takes `column` and `modifier`.
    """
    from playaid.rules.odds_summary import all_blank, summarise
    from playaid.rules.plain_values import key_text

    results = _query_from(**named).odds()
    if as_json:
        click.echo(json.dumps({name: _fractions(c) for name, c in results.items()}, indent=1))
        return
    for name in [name for name in results if not all_blank(results[name])] or results:
        _print_summary(name, summarise(results[name], key_text, fold_tails=not whole))


def _fractions(chances: dict["Value", "Fraction"]) -> dict[str, str]:
    """Return each value's chance as text, adding up those of values that print alike."""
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
    """Return a bar that fills `share` of the full width, or nothing outside a terminal."""
    if not sys.stdout.isatty():
        return ""
    whole, part = divmod(round(share * _BAR_CELLS * 8), 8)
    return click.style("█" * whole + _EIGHTHS[part], fg="green")


@click.command()
@_query_arguments
@click.option("--plays", type=int, metavar="N", help="Play this often, for a narrower margin.")
def forecast(as_json: bool, plays: int | None, **named: Any) -> None:
    """Say how a rule or record is likely to go: exactly, or else from many plays.

    NAME is GAME/NAME, or a bare name from --tables. Each KEY is an input or one of the game's
    options.
    """
    from playaid.services.queries import forecast_results

    results, played = forecast_results(_query_from(**named), plays)
    if as_json:
        plain = {name: _forecast_as_json(result) for name, result in results.items()}
        click.echo(json.dumps({"exact": not played, "plays": played, "results": plain}, indent=1))
        return
    for name, result in results.items():
        click.secho(name, bold=True)
        _print_forecast(result)
    estimated = f"Estimated from {played:,} plays. Each ± holds 19 times in 20."
    click.echo(estimated if played else "These figures are exact.")


def _forecast_as_json(result: "ResultForecast") -> dict[str, Any]:
    from playaid.rules.plain_values import to_plain

    def figure(value: "Fraction") -> dict[str, float]:
        return {"value": float(value), "margin": float(getattr(value, "margin", 0))}

    return {
        "chances": {value: figure(chance) for value, chance in result.chances.items()},
        "mean": None if result.mean is None else figure(result.mean),
        "usual": to_plain(result.usual),
    }


def _print_forecast(result: "ResultForecast") -> None:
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
