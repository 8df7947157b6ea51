"""`playaid diff`."""

from pathlib import Path

import click

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.argument("old", type=_FOLDER, metavar="OLD_DIR")
@click.argument("new", type=_FOLDER, metavar="NEW_DIR")
@click.option(
    "-o",
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="REPORT_DIR",
    help="Also write a web page with pictures of the pages before and after.",
)
def diff(old: Path, new: Path, out: Path | None) -> None:
    """Say which aids, pages, cards and odds differ between two builds.

    Compares two output folders, and prints Markdown.
    """
    from playaid.services.comparing import compare, markdown

    changed, same = compare(old, new)
    if not changed and not same:
        raise click.UsageError("neither folder holds a build; give folders that `build -o` wrote")
    click.echo(markdown(changed, same), nl=False)
    if out:
        from playaid.services.diff_report import write_report
        from playaid.services.outputs import OutputFolder

        with OutputFolder(out) as output:
            page = write_report(changed, same, old, new, output)
        click.echo("\n".join([f"Wrote {page}", *output.notes]), err=True)
