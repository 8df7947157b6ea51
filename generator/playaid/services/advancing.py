"""`playaid next`: plans next week's pack from this week's, and writes it."""

import os
from collections.abc import Sequence
from pathlib import Path

from playaid.campaign.evenings.following import carried_aids, following_evening
from playaid.campaign.filled_sheets import read_forms
from playaid.campaign.next_week import NextWeek, next_week
from playaid.compose.assembly import assemble
from playaid.errors import PlayaidError, Problems, WrongCallError
from playaid.files.read.text.text_files import decoded
from playaid.files.read.text.yaml_files import read_yaml
from playaid.files.write.rewriting import read
from playaid.mends import Advice, Message
from playaid.messages import shown
from playaid.model.pack import PACK_ENDINGS, Pack, kept_path
from playaid.model.source_text import texts_within
from playaid.model.values import fold
from playaid.pdf.form_reader import SavedForm
from playaid.positions import NOWHERE
from playaid.services.evenings import OWN_FILES, evening_text, game_with_evening
from playaid.services.loading import open_pack
from playaid.services.pack_files import create_files


class NeedsChangeError(PlayaidError):
    """Next week's pack was written, and does not build until these problems are mended in it."""


def plan_next(
    pack: Path,
    name: str,
    filled: Sequence[Path] = (),
    seed: str | None = None,
    typed: Sequence[SavedForm] = (),
    evening: bool = False,
) -> NextWeek:
    """Return the files that `write_next` would write, and what they change. Writes nothing.

    `typed` has sheets that were filled in elsewhere than in a PDF. With `evening`, next week is a
    new evening, which follows from how this one ended.
    """
    plan = _next_evening if evening else next_week
    week = plan(open_pack(pack), _new_path(pack, name), [*read_forms(filled), *typed], seed)
    problems = Problems()
    for path in filter(os.path.lexists, week.files):
        problems.add(NOWHERE, f"{path} exists already; remove it, or choose another name")
    problems.stop_if_any()
    return week


def _next_evening(pack: Pack, new: Path, forms: list[SavedForm], seed: str | None) -> NextWeek:
    """Plan the pack at the path `new`, as `next_week` does, but with the following evening."""
    typed = read_yaml(pack.path, Problems())
    files = {key: value for key, value in typed.items() if fold(key) in OWN_FILES}
    game = game_with_evening(pack.game.folder, files, pack.path.parent)
    if not (evening := game.evening):
        whose = game.title or "a pack with no game"
        raise WrongCallError(f"{whose} has no evenings to roll; leave out --evening")
    staying = carried_aids(pack, evening).values()
    week = next_week(pack, new, forms, seed, [aid for aid in pack.spec.aids if aid not in staying])
    keys = following_evening(pack, game, evening, week)
    text = evening_text(game, keys, keys["seed"])
    # The lists and kept items of the aids that have ended are not needed.
    named = set(texts_within(keys))
    unread = {one.path for one in week.rosters.values() if one.path and one.path.name not in named}
    if (kept := week.files.get(kept_path(new))) and not (read(decoded(kept)) or {}).get("kept"):
        unread.add(kept_path(new))
    week.files = {path: content for path, content in week.files.items() if path not in unread}
    week.files[new] = text.encode()
    return week


def _new_path(pack: Path, name: str) -> Path:
    """Return the new pack's path. It is beside the old, so that the paths inside it still hold."""
    if name.lower().endswith(".pdf"):
        wrong = f"{shown(name)} stands where the new pack's name should, such as week2"
        raise WrongCallError(Message(wrong, Advice(f"put that first, and then `--from {name}`")))
    given = Path(name if name.endswith(PACK_ENDINGS) else name + PACK_ENDINGS[0])
    beside = given.parent == Path() or given.parent.resolve() == pack.parent.resolve()
    if not beside or given.name.startswith(".") or "\\" in given.name:
        mend = "the new pack is written beside the old, so give a name alone, such as week2"
        raise WrongCallError(f"{shown(name)} will not do as a name: {mend}")
    return pack.with_name(given.name)


def write_next(week: NextWeek) -> None:
    """Writes all of the files or none, replaces no file, and raises unless the pack builds.

    One that does not is still written: it holds the week's results, and the mend belongs in it.
    """
    create_files(week.files)
    try:
        assemble(open_pack(week.pack))
    except PlayaidError as error:
        raise NeedsChangeError(*error.problems) from None
