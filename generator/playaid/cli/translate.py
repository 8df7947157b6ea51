"""`playaid translate`."""

from pathlib import Path

import click


@click.command(short_help="List a pack's own text, to translate.")
@click.argument("pack")
@click.argument("language")
def translate(pack: str, language: str) -> None:
    """List the text of a pack and its game that has no translation into a LANGUAGE, such as de.

    It is added to translations/LANGUAGE.yaml, for you to fill in; nothing there is changed. Then
    `playaid build PACK --language LANGUAGE` prints that edition, which rolls as the first does.
    """
    from playaid.errors import WrongCallError
    from playaid.messages import counted
    from playaid.services.finding_packs import pack_file
    from playaid.services.loading import open_pack
    from playaid.services.translating import add_missing, stale_entries

    edition = open_pack(pack_file(pack) or Path(pack), language=language)
    if not edition.game.translation.wanted:
        mend = "to translate into it, set the pack's `language` to that of its text"
        raise WrongCallError(f"{pack} is in {language} already; {mend}")
    added = add_missing(edition)
    for path, count in added.items():
        click.echo(f"Added {counted(count, 'text')} to {path}, to translate")
    if not added:
        click.echo("Every text is listed already.")
    for problem in stale_entries(edition):
        click.echo(f"  Note: {problem}")
