"""`playaid import`."""

from pathlib import Path

import click

from playaid.errors import PlayaidError, Problems, fault
from playaid.model.rolls.dice import DiceError, require_dice
from playaid.positions import Place


def _dice(context: click.Context, option: click.Parameter, text: str) -> str:
    from playaid.files.importers.common.headings import read_given_roll

    dice = read_given_roll(text).dice
    try:
        if dice and dice.lower() != "none":
            require_dice(dice)
    except DiceError as error:
        raise click.BadParameter(str(error)) from None
    return text.strip()


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, dir_okay=False),
    metavar="OUT.yaml",
    help="The file to write. By default, FILE's name with .yaml, in the current folder.",
)
@click.option(
    "--roll",
    default="",
    metavar="DICE",
    callback=_dice,
    help="The dice, whatever the file says: such as 2d6 or `2d6 + modifier`; "
    "`up to` or `up to 3d6` if each row gives only its highest roll; "
    "`each` if every row has a chance of its own; `none` for a table that is only looked up.",
)
def import_(file: Path, output: Path | None, roll: str) -> None:
    """Turn a spreadsheet, notes or an export into a table file.

    Reads CSV, TSV, xlsx, xls, ods, Word, Markdown, text pasted from a book, Tracery, Perchance,
    Foundry VTT roll tables, Datasworn oracles and Inspiration Pad tables. Never overwrites a file.
    """
    from playaid.files.importers import import_file

    imported = import_file(file, roll)
    if imported.yaml:
        output = output or _default_output(file)
        _write_new(output, imported.yaml, PlayaidError(*imported.problems))
        if "$(" in imported.yaml and not imported.problems and not imported.needs:
            # Dice given here are only in the written file.
            imported.problems.extend(_check_references(output if roll else file))
    for note in imported.notes:
        click.echo(note)
    if imported.yaml:
        click.echo(f"Wrote {output}" + (", with mistakes to mend" if imported.problems else ""))
    if imported.problems:
        raise PlayaidError(*imported.problems)


def _check_references(path: Path) -> Problems:
    from playaid.rules.checks.reference_check import check_references
    from playaid.services.loading import read_game

    problems = Problems()
    check_references(read_game(None, [(path, None)], problems), problems)
    return problems


def _default_output(file: Path) -> Path:
    output = Path(f"{file.stem}.yaml")
    is_source = output.exists() and output.samefile(file)
    return Path(f"{file.stem}-tables.yaml") if is_source else output


def _write_new(path: Path, text: str, found: PlayaidError) -> None:
    try:
        if not path.parent.exists():
            path.parent.mkdir(parents=True)
        with path.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
    except OSError as error:
        cause = (
            "this file already exists, and import never overwrites"
            if isinstance(error, FileExistsError)
            else f"cannot write this file: {error.strerror}"
        )
        refusal = fault(Place(str(path)), f"{cause}; name another with -o")
        raise PlayaidError(*refusal.problems, *found.problems) from None
