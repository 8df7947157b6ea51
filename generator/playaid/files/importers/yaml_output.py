"""Imported tables, checked and written as the YAML that a person would type."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

import yaml

from playaid.errors import PlayaidError, Problem
from playaid.files.importers.drafts import ImportJob
from playaid.files.importers.structured_files import is_table_file
from playaid.files.importers.unread_kinds import unread_document
from playaid.mends import framed
from playaid.messages import shown
from playaid.model.game_file import TableEntry
from playaid.model.rolls.dice import is_dice
from playaid.model.tables import Table, make_table
from playaid.model.validation import validate
from playaid.model.values import fold, to_value
from playaid.positions import Place, Text

_PLAIN = re.compile(r"(?:[^\W_]|[$(+]|-\w)(?:[^\s:#]| (?=\S)|:(?=\S))*")
_RESOLVER = yaml.resolver.Resolver()
_REFERENCE = re.compile(r"(?<!\$)\$\((?:\d+ different )?((?:[^()]|\([^()]*\))+)\)", re.IGNORECASE)
_LONGEST_KEY = 200  # YAML wants a `?` before a long key


def tidy(read: Callable[[], Any], job: ImportJob) -> tuple[str, list[str], list[Problem]]:
    """The YAML, the notes and the problems."""
    problems = job.problems
    lines: list[str] = []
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
            lines += _table(name, spec)
        job.needs = _missing("\n".join(lines), data["tables"])
        notes += [
            f"a row rolls on {shown(name)}, which is not in this file; use its file with this one"
            for name in job.needs
        ]
    notes += [
        framed(f"line {note.place.line}: ", note.message) for note in dict.fromkeys(problems.notes)
    ]
    text = "\n".join(["tables:", *lines[1:], ""]) if lines else ""
    return text, notes, PlayaidError(*problems).problems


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


def _table(name: str, spec: dict[str, Any]) -> Iterator[str]:
    yield ""
    yield f"  {_scalar(name)}:"
    for key in ("title", "about", "extend", "roll", "modifier", "columns", "weight"):
        if key in spec:
            yield f"    {key}: {_value(spec[key])}"
    kind = "weights" if "weights" in spec else "rows"
    yield f"    {kind}:"
    rows = spec.get(kind, [])
    if isinstance(rows, list):
        yield from (f"      - {_value(row)}" for row in rows)
        return
    for key, row in rows.items():
        long = len(key) > _LONGEST_KEY
        yield (
            f"      ? {_scalar(key)}\n      : {_value(row)}"
            if long
            else f"      {_scalar(key)}: {_value(row)}"
        )


def _value(value: Text | list[Text]) -> str:
    if isinstance(value, list):
        return f"[{', '.join(_scalar(cell, in_list=True) for cell in value)}]"
    return _scalar(value)


def _scalar(text: str, in_list: bool = False) -> str:
    """Quoted wherever we, or any other reader of YAML, would take it for something else."""
    if not isinstance(to_value(text), str):
        return text
    balanced = text.count("(") == text.count(")") and text.rfind("(") <= text.rfind(")")
    plain = balanced and text.isprintable() and _PLAIN.fullmatch(text)
    if plain and not (in_list and re.search(r"[,:?\[\]{}]", text)):
        tag = _RESOLVER.resolve(yaml.ScalarNode, str(text), (True, False))  # type: ignore[no-untyped-call]
        if tag == _RESOLVER.DEFAULT_SCALAR_TAG:
            return text
    quoted = json.dumps(text, ensure_ascii=False)
    return re.sub("[\u2028\u2029\ufffe\uffff]", lambda found: f"\\u{ord(found[0]):04x}", quoted)
