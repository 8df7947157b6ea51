"""Tables as referees keep them, read into the shape of a table file.

Every word keeps its place in the original, so the usual checks report there.
"""

from pathlib import Path
from typing import Any, NamedTuple

from playaid.errors import Problem, Problems
from playaid.positions import Place


class Imported(NamedTuple):
    """A file's tables as YAML, with what the user should know about them."""

    yaml: str  # empty when no table was found
    notes: list[str]  # which die each table took, and what was skipped
    problems: list[Problem]
    needs: tuple[str, ...] = ()  # tables that its rows roll on, and that it does not hold


def read_table_file(path: Path, problems: Problems, named_at: Place | None = None) -> Any:
    """The data of a table file: ours as it stands, any other kind converted."""
    from playaid.files.importers.common.drafts import ImportJob
    from playaid.files.importers.importing import from_file

    return from_file(path, named_at, ImportJob(str(path), path.stem, problems))


def import_file(path: Path, roll: str = "") -> Imported:
    """Tidy YAML for a file's tables. `roll` gives the dice, whatever the file says."""
    from playaid.files.importers.common.drafts import ImportJob
    from playaid.files.importers.common.headings import read_given_roll
    from playaid.files.importers.importing import from_file, tidy

    job = ImportJob(str(path), path.stem, Problems(), read_given_roll(roll))
    return Imported(*tidy(lambda: from_file(path, None, job), job), job.needs)


def import_text(text: str, name: str, roll: str = "") -> Imported:
    """The same for pasted text, with `name` for a file's. Neither raises for a fault in it."""
    from playaid.files.importers.common.drafts import ImportJob
    from playaid.files.importers.common.headings import read_given_roll
    from playaid.files.importers.importing import from_text, tidy

    job = ImportJob(name, Path(name).stem, Problems(), read_given_roll(roll))
    return Imported(*tidy(lambda: from_text(text, job), job), job.needs)
