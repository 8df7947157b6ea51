"""Reads a file both ways, directly and through the YAML that import writes, and counts its odds."""

from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

from playaid.errors import Problems
from playaid.files.importers import import_file, read_table_file
from playaid.files.read.text.yaml_files import parse_yaml
from playaid.model.tables import TableSpec, make_table
from playaid.model.validation import validate
from playaid.positions import Place

FILES = Path(__file__).parent / "files"


def tables_in(data, problems):
    return {
        name: make_table(name, validate(TableSpec, spec, Place()), problems)
        for name, spec in data["tables"].items()
    }


def chances(table):
    """By throwing every combination of faces. Cells of one row are joined with ` | `."""
    counts = Counter()
    if table.dice:
        for sums in product(*map(_sums, table.dice.terms)):
            counts[_words(table.rows[table.row_at(sum(sums) + table.dice.bonus)])] += 1
    else:
        for row in table.rows:
            counts[_words(row)] += row.weight
    return {result: str(Fraction(n, counts.total())) for result, n in counts.items()}


def _sums(term):
    throws = map(sorted, product(range(1, term.sides + 1), repeat=term.number))
    return [term.factor * sum(t[-term.kept :] if term.highest else t[: term.kept]) for t in throws]


def _words(row):
    cells = row.value.values() if isinstance(row.value, dict) else [row.value]
    return " | ".join(map(str, cells))


def odds(path):
    """Table name -> result -> chance, for a file without mistakes."""
    problems = Problems()
    direct = tables_in(read_table_file(path, problems), problems)
    imported = import_file(path)
    assert [*problems, *imported.problems] == []
    again = tables_in(parse_yaml(imported.yaml, "out.yaml", problems), problems)
    assert problems == []
    assert list(map(contents, again.values())) == list(map(contents, direct.values()))
    return {name: chances(table) for name, table in direct.items()}


def contents(table):
    rows = [(str(row.key), row.value, row.weight) for row in table.rows]
    return table.name, table.title, table.dice, table.spec.modifier, rows


def write(folder, name, text):
    path = folder / name
    path.write_text(text, encoding="utf-8", newline="")
    return path


def messages(path, roll=""):
    return [f"{p.place.line}: {p.message}" for p in import_file(path, roll).problems]
