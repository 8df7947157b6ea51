"""Reads tables as referees keep them into the data of a table file.

Every word keeps its position in the original, so the usual checks of tables report there.
"""

from pathlib import Path
from typing import Any, NamedTuple

from playaid.errors import Problem, Problems
from playaid.positions import Place


class Imported(NamedTuple):
    """The result of an import: the file's tables as YAML, and what the user should know."""

    yaml: str  # empty when no table was found
    notes: list[str]  # which die each table took, and what was skipped
    problems: list[Problem]
    needs: tuple[str, ...] = ()  # tables that its rows roll on, and that it does not hold


def read_table_file(path: Path, problems: Problems, named_at: Place | None = None) -> Any:
    """Return the data of a table file. A file of any other kind is converted to that data."""
    from playaid.files.importers.common.drafts import ImportJob
    from playaid.files.importers.importing import from_file

    return from_file(path, named_at, ImportJob(str(path), path.stem, problems))


def import_file(path: Path, roll: str = "") -> Imported:
    """Import the tables of a file. `roll` is the value of `--roll`, which overrides the file.

    A mistake in the file is returned among the problems, and is never raised.
    """
    from playaid.files.importers.common.drafts import ImportJob
    from playaid.files.importers.common.headings import read_given_roll
    from playaid.files.importers.importing import checked_yaml, from_file

    job = ImportJob(str(path), path.stem, Problems(), read_given_roll(roll))
    return Imported(*checked_yaml(lambda: from_file(path, None, job), job), job.needs)


def import_text(text: str, name: str, roll: str = "") -> Imported:
    """Import pasted text as `import_file` would a file called `name`."""
    from playaid.files.importers.common.drafts import ImportJob
    from playaid.files.importers.common.headings import read_given_roll
    from playaid.files.importers.importing import checked_yaml, from_text

    job = ImportJob(name, Path(name).stem, Problems(), read_given_roll(roll))
    return Imported(*checked_yaml(lambda: from_text(text, job), job), job.needs)
