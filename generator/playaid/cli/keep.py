"""`playaid keep`."""

from pathlib import Path

import click


@click.command()
@click.argument("pack")
@click.argument("aid")
@click.argument("numbers", nargs=-1, type=click.IntRange(1), metavar="[N]...")
@click.option("--seed", metavar="S", help="Keep what this seed gives, as built with `--seed`.")
def keep(pack: str, aid: str, numbers: tuple[int, ...], seed: str | None) -> None:
    """Write down what an aid rolled, so that it stays.

    Keeps the cards or figures numbered N, or with no number the whole AID. They then print the
    same after a re-roll, a new seed or a changed table. The file is NAME.kept.yaml, beside PACK.
    """
    from playaid.messages import counted
    from playaid.services import keeping
    from playaid.services.finding_packs import pack_file
    from playaid.services.loading import open_pack

    as_typed = open_pack(pack_file(pack) or Path(pack), language=None)  # for every edition
    kept = keeping.keep(as_typed, aid, numbers, seed)
    if numbers:
        what = (
            f"item{'s' * (len(kept.numbers) > 1)} {', '.join(map(str, kept.numbers))} of {kept.aid}"
        )
    else:
        what = f"all of {kept.aid} ({counted(len(kept.numbers), 'item')})"
    click.echo(f"Kept {what} in {kept.path}")
    click.echo("Change a value there, or delete an entry to let it roll again.")
