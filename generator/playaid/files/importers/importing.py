"""Picks the importer for a file, and checks and describes the tables that it gives.

Each importer is imported only when a file needs it, so that a pack of YAML tables starts quickly.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playaid.errors import PlayaidError, Problem, fault
from playaid.files.importers.common.drafts import ImportJob
from playaid.files.importers.programs.documents import get
from playaid.files.importers.programs.unread import unread_document
from playaid.files.read.grids.word_files import WORD_ENDING
from playaid.files.read.lists.listings import is_workbook
from playaid.files.read.text.text_files import plain_lines, read_text
from playaid.files.read.text.yaml_files import json_as_yaml, parse_yaml
from playaid.files.write.yaml_text import table_file_text
from playaid.mends import framed
from playaid.messages import shown
from playaid.model import limits
from playaid.model.game_file import TableEntry
from playaid.model.rolls.dice import is_dice
from playaid.model.tables import Table, make_table
from playaid.model.validation import validate
from playaid.model.values import fold
from playaid.positions import Place, Text

_ANCHOR = re.compile(r"(?<=[\s\[,])([&*])([^\s,\[\]{}]+)")
_DATASWORN = re.compile(r"^(datasworn_version|oracles):", re.MULTILINE)
_OUR_KEYS = {"format", "game", "options", "rulings", "values", "rules", "records", "blocks", "aids"}
_DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json", ".jsonl", ".db")
_DOCUMENT = re.compile(
    r'\A\s*+(\[\s*+)?\{\s*+"|^(tables|results|oracles): *+$|^datasworn_version:', re.MULTILINE
)
_FENCED = re.compile(r"```\w*(\n(?:(?!```).*\n)*+)```")  # as copied from a chat or a forum
_UNREAD_SUFFIXES = (".pdf", ".doc", ".odt", ".rtf", ".html", ".htm", ".png", ".jpg")
_KEYS = (
    *("title", "about", "extend", "roll", "modifier", "columns", "heads", "weight"),
    *("rows", "weights", "chances"),
)
_REFERENCE = re.compile(r"(?<!\$)\$\((?:\d+ different )?((?:[^()]|\([^()]*\))+)\)", re.IGNORECASE)


def from_file(path: Path, named_at: Place | None, job: ImportJob) -> Any:
    """Return the data of a table file, from a file of any kind that can be imported."""
    if path.suffix.lower() in _UNREAD_SUFFIXES:
        mend = "copy the table into a text file or a spreadsheet"
        raise fault(Place(job.file), f"tables are not read from {path.suffix} files; {mend}")
    if path.suffix.lower() == WORD_ENDING:
        from playaid.files.importers.plain.reading import from_word

        return from_word(path, named_at, job)
    if not is_workbook(path, named_at):
        return from_text(read_text(path, named_at, job.problems), job)
    from playaid.files.importers.plain.reading import from_workbook

    return from_workbook(path, job)


def from_text(text: str, job: ImportJob) -> Any:
    """Return the data of a table file from `text`, whose kind its content and file ending tell."""
    if len(text) > limits.FILE_BYTES:
        megabytes = limits.FILE_BYTES // 10**6
        raise fault(Place(job.file), f"the text is over {megabytes} MB; split it")
    text = plain_lines(text)
    if fenced := _FENCED.fullmatch(text.rstrip()):
        text = fenced[1]
    suffix = Path(job.file).suffix.lower()
    if suffix in _DOCUMENT_SUFFIXES or _DOCUMENT.search(text):
        return from_document(text, job)
    from playaid.files.importers.plain.reading import from_plain_text

    return from_plain_text(text, suffix, job)


def from_document(text: str, job: ImportJob) -> Any:
    """Return the data of a table file from YAML or JSON: ours, or another program's."""
    if is_json := text.lstrip().startswith(("{", "[")):
        text = json_as_yaml(text)
    elif _DATASWORN.search(text):
        text = _with_plain_anchors(text)
    data = parse_yaml(text, job.file, job.problems)
    ours = isinstance(get(data, "tables"), dict) or (
        isinstance(data, dict) and bool(_OUR_KEYS & set(data))
    )
    # A Datasworn package has `rules` too.
    oracles = get(data, "oracles") or get(data, "oracle_type")
    if get(data, "datasworn_version") or (oracles and (not ours or get(data, "_id"))):
        from playaid.files.importers.programs.datasworn import from_datasworn

        return from_datasworn(data, job)
    if not ours and (entries := _foundry_entries(data)):
        from playaid.files.importers.programs.foundry import from_foundry

        return from_foundry(entries, job)
    if not is_table_file(data):
        from playaid.files.importers.programs.named_lists import from_named_lists, is_named_lists

        # In YAML, a list called `rows` is one of our tables that lacks its heading.
        if is_named_lists(data) and (is_json or not {*_KEYS} & {*data}):
            return from_named_lists(data, job)
    # YAML is more likely one of ours with a mistake, which the checks of table files will name.
    if is_json and data and not is_table_file(data):
        raise unread_document(job.file)
    return data


def is_table_file(data: Any) -> bool:
    """Return whether `data` has any of the keys that playaid's own files have at their top."""
    return isinstance(data, dict) and any(fold(key) in {"tables", *_OUR_KEYS} for key in data)


def _with_plain_anchors(text: str) -> str:
    """Rename anchors such as Datasworn's `&Row.0`, which YAML 1.2 allows and PyYAML refuses."""
    anchors = set(re.findall(r"[:-] +&([^\s,\[\]{}]+)", text))

    def plain(found: re.Match[str]) -> str:
        return found[1] + re.sub(r"[^A-Za-z0-9-]", "_", found[2])

    return _ANCHOR.sub(lambda found: plain(found) if found[2] in anchors else found[0], text)


def _foundry_entries(data: Any) -> list[Any]:
    """Return the tables of a Foundry export of one table, a list of them or a compendium."""
    lists = [[data], data, *(get(data, key) for key in ("items", "entries", "tables"))]
    for found in lists:
        if isinstance(found, list) and any(isinstance(get(e, "results"), list) for e in found):
            return found
    return []


def checked_yaml(read: Callable[[], Any], job: ImportJob) -> tuple[str, list[str], list[Problem]]:
    """Call `read`, check the tables that it gives, and return their YAML, notes and problems."""
    problems = job.problems
    text = ""
    notes = []
    with problems.gather():
        data = read()
        if not job.converted and not is_table_file(data):
            raise unread_document(job.file)
        if not job.converted:
            problems.add(Place(job.file), "this is a playaid file, which needs no import")
    if job.converted:
        for name, spec in data["tables"].items():
            with problems.gather():
                table = make_table(name, validate(TableEntry, spec, name.place), problems)
                notes.append(f"{name}: {_summary(table)}")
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


def _summary(table: Table) -> str:
    """Describe how a table's rows come up, as in "3 rows on 2d6"."""
    rows = f"{len(table.rows):,} row{'' if len(table.rows) == 1 else 's'}"
    if table.dice:
        fitted = "" if table.spec.roll else ", the one ordinary die that fits"
        modified = " with a modifier" if table.spec.modifier else ""
        return f"{rows} on {table.dice.text}{modified}{fitted}"
    if table.spec.chances:
        return f"{rows}, each tested alone"
    if table.spec.weighted or table.spec.weight:
        return f"{rows} by weight"
    if isinstance(table.spec.rows, list):
        return f"{rows} with even chances"
    return f"{rows}, only looked up" if fold(table.spec.roll) == "none" else f"{rows}, dice unknown"


def _missing(text: str, tables: dict[str, Any]) -> tuple[str, ...]:
    """Return the names that the YAML `text` rolls on and that are not among `tables`."""
    known = set(map(fold, tables))
    absent = [n for n in _REFERENCE.findall(text) if fold(n.partition(".")[0]) not in known]
    absent = [name for name in absent if not is_dice(name)]
    return tuple(dict.fromkeys(absent))
