"""`playaid list`."""

import shutil
import textwrap

import click


@click.command("list")
@click.argument("game", required=False)
@click.argument("aid", required=False)
def list_(game: str | None, aid: str | None) -> None:
    """List the games, or what one game offers.

    For a GAME: its aids and their keys, units, options, tables and rules. With an AID: the fields
    that `edit` can set. With a pack in place of the GAME: that aid's items, by number.

    `playaid list icons WORD` finds icons by name. `playaid list words de` prints the words that
    playaid itself prints, in that language, to paste into a pack.
    """
    if game == "icons":
        from playaid.services.icon_listing import icons_called

        click.echo("\n".join(f":{name}:" for name in icons_called(aid or "")))
        return
    if game == "words":
        from playaid.services.translating import words_as_yaml

        click.echo(words_as_yaml(aid or "en"))
        return
    for heading, entries in _sections(game, aid).items():
        click.secho(heading, bold=True)
        width = max(len(name) for name, _ in entries) + 4
        columns = max(min(shutil.get_terminal_size().columns, 110), width + 30)
        for name, about in entries:
            start = f"  {name}".ljust(width)
            lines = textwrap.wrap(about, columns - width, break_on_hyphens=False)
            click.echo((start + f"\n{'':{width}}".join(lines)).rstrip())
        click.echo()
    if not game:
        click.echo("`playaid list GAME` shows what a game offers; `playaid build GAME` its sample.")


def _sections(game: str | None, aid: str | None) -> dict[str, list[tuple[str, str]]]:
    from playaid.services.field_listing import fields_in_game, items_in_pack
    from playaid.services.finding_packs import pack_file
    from playaid.services.listing import contents_of, games_on_offer

    if not (game and aid):
        return contents_of(game) if game else games_on_offer()
    return items_in_pack(pack, aid) if (pack := pack_file(game)) else fields_in_game(game, aid)
