"""`playaid next`: plans next week's pack from this week's, and writes it."""

import os
from collections.abc import Sequence
from pathlib import Path

from playaid.campaign.next_week import NextWeek, next_week
from playaid.compose.assembly import assemble
from playaid.errors import PlayaidError, Problem, Problems, WrongCallError
from playaid.messages import shown
from playaid.model.pack import PACK_ENDINGS
from playaid.positions import NOWHERE
from playaid.services.loading import open_pack


def plan_next(
    pack: Path, name: str, filled: Sequence[Path] = (), seed: str | None = None
) -> NextWeek:
    """The files that `write_next` would write, and what they change. Writes nothing."""
    week = next_week(open_pack(pack), _new_path(pack, name), filled, seed)
    problems = Problems()
    for path in filter(os.path.lexists, week.files):
        problems.add(NOWHERE, f"{path} exists already; remove it, or choose another name")
    problems.stop_if_any()
    return week


def _new_path(pack: Path, name: str) -> Path:
    """Beside the pack, so that every path in that holds for the new one too."""
    given = Path(name if name.endswith(PACK_ENDINGS) else name + PACK_ENDINGS[0])
    beside = given.parent == Path() or given.parent.resolve() == pack.parent.resolve()
    if not beside or given.name.startswith(".") or "\\" in given.name:
        mend = "the new pack is written beside the old, so give a name alone, such as week2"
        raise WrongCallError(f"{shown(name)} will not do as a name: {mend}")
    return pack.with_name(given.name)


def write_next(week: NextWeek) -> None:
    """Writes all of the files or none, and replaces no file."""
    written = []
    try:
        for path, content in week.files.items():
            with path.open("xb") as file:
                written.append(path)
                file.write(content)
    except BaseException:
        for path in written:
            path.unlink(missing_ok=True)
        raise


def faults_of(week: NextWeek) -> list[Problem]:
    """What the referee must change in the written pack before it builds, if anything."""
    try:
        assemble(open_pack(week.pack))
    except PlayaidError as error:
        return error.problems
    return []
