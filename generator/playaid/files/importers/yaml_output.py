"""Imported tables, checked and written as the YAML that a person would type."""

import re
from collections.abc import Callable
from typing import Any

from playaid.errors import PlayaidError, Problem
from playaid.files.importers.drafts import ImportJob
from playaid.files.importers.structured_files import is_table_file
from playaid.files.importers.unread_kinds import unread_document
from playaid.files.write.yaml_text import table_file_text
from playaid.mends import framed
from playaid.messages import shown
from playaid.model.game_file import TableEntry
from playaid.model.rolls.dice import is_dice
from playaid.model.tables import Table, make_table
from playaid.model.validation import validate
from playaid.model.values import fold
from playaid.positions import Place, Text

_KEYS = ("title", "about", "extend", "roll", "modifier", "columns", "weight", "rows", "weights")
_REFERENCE = re.compile(r"(?<!\$)\$\((?:\d+ different )?((?:[^()]|\([^()]*\))+)\)", re.IGNORECASE)


def tidy(read: Callable[[], Any], job: ImportJob) -> tuple[str, list[str], list[Problem]]:
    """The YAML, the notes and the problems."""
    problems = job.problems
    text = ""
    notes = []
    with problems.gather():
        data = read()
        if not job.converted and not is_table_file(data):
            raise unread_document(data, job.file)
        if not job.converted:
            problems.add(Place(job.file), "this is a playaid file, which needs no import")
    if job.converted:
        for name, spec in data["tables"].items():
            with problems.gather():
                table = make_table(name, validate(TableEntry, spec, name.place), problems)
                notes.append(f"{name}: {_chances(table)}")
                if table.dice and "roll" not in spec:
                    spec["roll"] = Text(table.dice.text)
        text = table_file_text({name: _in_order(spec) for name, spec in data["tables"].items()})
        job.needs = _missing(text, data["tables"])
        notes += [
            f"a row rolls on {shown(name)}, which is not in this file; use its file with this one"
            for name in job.needs
        ]
    notes += [
        framed(f"line {note.place.line}: ", note.message) for note in dict.fromkeys(problems.notes)
    ]
    return text, notes, PlayaidError(*problems).problems


def _in_order(spec: dict[str, Any]) -> dict[str, Any]:
    """Return a table with its rows last, and its dice in their usual place if they were added."""
    return {key: spec[key] for key in _KEYS if key in spec}


def _chances(table: Table) -> str:
    rows = f"{len(table.rows):,} row{'' if len(table.rows) == 1 else 's'}"
    if table.dice:
        fitted = "" if table.spec.roll else ", the one ordinary die that fits"
        modified = " with a modifier" if table.spec.modifier else ""
        return f"{rows} on {table.dice.text}{modified}{fitted}"
    if table.spec.weighted or table.spec.weight:
        return f"{rows} by weight"
    if isinstance(table.spec.rows, list):
        return f"{rows} with even chances"
    return f"{rows}, only looked up" if fold(table.spec.roll) == "none" else f"{rows}, dice unknown"


def _missing(text: str, tables: dict[str, Any]) -> tuple[str, ...]:
    known = set(map(fold, tables))
    absent = [n for n in _REFERENCE.findall(text) if fold(n.partition(".")[0]) not in known]
    absent = [name for name in absent if not is_dice(name)]
    return tuple(dict.fromkeys(absent))
