"""The commands that write a pack's own files: `new`, `keep`, `next` and `translate`."""

import re
import shlex
from pathlib import Path
from typing import TYPE_CHECKING

import click

from playaid.cli.queries import key_values

if TYPE_CHECKING:
    from playaid.campaign.next_week import NextWeek


@click.command()
@click.argument("words", nargs=-1, metavar="[GAME] [NAME] [KEY=VALUE]...")
@click.option("--seed", metavar="S", help="Roll with this seed, and not a fresh one.")
@click.option("--blank", is_flag=True, help="Roll no evening: list the game's aids and their keys.")
def new(words: tuple[str, ...], seed: str | None, blank: bool) -> None:
    """Write NAME.pack.yaml: an evening, ready to play.

    GAME is a game's id or folder. Without one, the pack is for any game, and unless you name a
    bestiary it comes with a small one, tables and a party. KEY=VALUE is a choice that the game
    offers, such as theatre=desert, or your own `players`, `tables` or `bestiary`, such as
    players=team.csv. No file is ever overwritten.
    """
    from playaid.services.starter import write_starter

    names = [word for word in words if "=" not in word]
    if len(names) > 2:
        raise click.UsageError(f"write {names[2]!r} as KEY=VALUE")
    game, name, *_ = [*names, None, None]
    given = key_values(word for word in words if "=" in word)
    path, *others = write_starter(game, name, seed, blank, given)
    if others:
        click.echo(f"Wrote {', '.join(map(str, others))}, which are yours to replace.")
    click.echo(f"Wrote {path}. Edit it, then run: playaid build {_as_argument(path)}")


@click.command()
@click.argument("pack")
@click.argument("aid")
@click.argument("items", nargs=-1, metavar="[ITEM]...")
@click.option("--seed", metavar="S", help="Keep what this seed gives, as built with `--seed`.")
def keep(pack: str, aid: str, items: tuple[str, ...], seed: str | None) -> None:
    """Write down what an aid rolled, so that it stays.

    Keeps the cards or figures with these numbers or names, or else the whole AID. They then print
    the same after a re-roll, a new seed or a changed table. NAME.kept.yaml, beside PACK, has them.
    """
    from playaid.messages import counted
    from playaid.services import keeping
    from playaid.services.finding_packs import pack_file
    from playaid.services.loading import open_pack

    as_typed = open_pack(pack_file(pack) or Path(pack), language=None)  # for every edition
    kept = keeping.keep(as_typed, aid, items, seed)
    if items:
        what = (
            f"item{'s' * (len(kept.numbers) > 1)} {', '.join(map(str, kept.numbers))} of {kept.aid}"
        )
    else:
        what = f"all of {kept.aid} ({counted(len(kept.numbers), 'item')})"
    click.echo(f"Kept {what} in {kept.path}")
    click.echo("Change a value there, or delete an entry to let it roll again.")


@click.command("next")
@click.argument("pack")
@click.argument("new")
@click.option(
    "--from",
    "filled",
    metavar="FILLED.pdf",
    multiple=True,
    type=click.Path(path_type=Path),
    help="A PDF of this pack that was filled in on screen. Give it once for each.",
)
@click.option("--seed", metavar="S", help="The seed that was played, if it was not the pack's.")
@click.option("--evening", is_flag=True, help="Roll a new evening, from how this one ended.")
def next_(pack: str, new: str, filled: tuple[Path, ...], seed: str | None, evening: bool) -> None:
    """Write next week's pack, NEW.pack.yaml, and its own rosters.

    They go beside PACK, whose own files are left as they are. No file is ever overwritten.
    """
    from playaid.services.advancing import NeedsChangeError, plan_next, write_next
    from playaid.services.finding_packs import pack_file

    week = plan_next(pack_file(pack) or Path(pack), new, filled, seed, evening=evening)
    try:
        write_next(week)
    except NeedsChangeError:
        _print_changes(week)
        click.echo("The new pack needs a change first:", err=True)
        raise
    _print_changes(week)
    click.echo(f"Edit it, then run: playaid build {_as_argument(week.pack)}")


def _print_changes(week: "NextWeek") -> None:
    for line in [*week.story, *week.changes, *week.notes]:
        click.echo(line)
    click.echo(f"Wrote {', '.join(map(str, reversed(week.files)))}.")


@click.command(short_help="List a pack's own text, to translate.")
@click.argument("pack")
@click.argument("language")
@click.option(
    "--accept", is_flag=True, help="Translations whose originals changed are still right."
)
def translate(pack: str, language: str, accept: bool) -> None:
    """List the text of a pack and its game that has no translation into a LANGUAGE, such as de.

    It is added to translations/LANGUAGE.yaml, for you to fill in; nothing there is changed. Then
    `playaid build PACK --language LANGUAGE` prints that edition, which rolls as the first does.
    """
    from playaid.errors import WrongCallError
    from playaid.messages import counted
    from playaid.services.finding_packs import pack_file
    from playaid.services.loading import open_pack
    from playaid.services.translating import (
        add_missing,
        outdated_translations,
        remember_originals,
        stale_entries,
    )

    edition = open_pack(pack_file(pack) or Path(pack), language=language)
    if not edition.game.translation.wanted:
        mend = "to translate into it, set the pack's `language` to that of its text"
        raise WrongCallError(f"{pack} is in {language} already; {mend}")
    added = add_missing(edition)
    for path, count in added.items():
        click.echo(f"Added {counted(count, 'text')} to {path}, to translate")
    if not added:
        click.echo("Every text is listed already.")
    remember_originals(edition, accept)
    for problem in (*stale_entries(edition), *outdated_translations(edition)):
        click.echo(f"  Note: {problem}")


def _as_argument(path: Path) -> str:
    """Return `path` as the user would type it after a command, in quotes if it needs them.

    Double quotes are the only ones that cmd.exe takes, and every other shell takes them too.
    """
    text = path.as_posix()
    if re.fullmatch(r"[\w./:+-]+", text):
        return text
    return shlex.quote(text) if re.search(r'["$`!\\]', text) else f'"{text}"'
