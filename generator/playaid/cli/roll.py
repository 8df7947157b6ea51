"""`playaid roll`."""

import json
from typing import Any

import click

from playaid.cli.query_arguments import query_arguments, query_from

_NESTED: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "default_flow_style": None}


@click.command()
@query_arguments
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

    query = query_from(**named)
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
