"""`playaid calibrate`."""

from pathlib import Path
from typing import Literal

import click

from playaid.model.paper import DEFAULT_PAPER, PAPERS


@click.command(short_help="Make a test leaf to measure your printer.")
@click.option(
    "-o",
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    default="calibrate.pdf",
    show_default=True,
    metavar="FILE",
    help="Where to write it.",
)
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default=DEFAULT_PAPER,
    show_default=True,
    help="The paper that your cards will print on.",
)
@click.option(
    "--sides",
    type=click.Choice(["long-edge", "short-edge"], case_sensitive=False),
    default="long-edge",
    show_default=True,
    help="The edge that your printer flips on.",
)
@click.option(
    "--language", default="en", metavar="CODE", help="Of its steps: en, de, fr, es or pl."
)
def calibrate(
    out: Path, paper: str, sides: Literal["long-edge", "short-edge"], language: str
) -> None:
    """Make a test leaf that shows your printer's scale, and how far its backs miss their fronts.

    Print it on both sides and follow its steps. They end in the `offset` to put in your packs.
    """
    from playaid.compose.document import Settings
    from playaid.export.calibration import calibration_leaf
    from playaid.export.print_advice import printer_settings
    from playaid.files.read.language_loader import shipped_language
    from playaid.layout.jobs import pool
    from playaid.services.outputs import OutputFolder

    pool.use_this_process()
    settings = Settings(paper, sides)
    with OutputFolder(out.parent) as output:
        output.add(out.name, calibration_leaf(settings, shipped_language(language)))
    click.echo(f"Wrote {out}")
    for line in [printer_settings(settings), *output.notes]:
        click.echo(f"  {line}")
