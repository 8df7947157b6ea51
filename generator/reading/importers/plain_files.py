"""Spreadsheets, notes and pasted text: files in which nothing marks a table but its look."""

import re
from pathlib import Path

from generator.reading.dice import is_dice
from generator.reading.files import clean
from generator.reading.grids import Grid, check_values, filled
from generator.reading.importers.blocks import find_blocks
from generator.reading.importers.columns import drafts_of
from generator.reading.importers.labels import is_key
from generator.reading.importers.pasted import read_pasted, starts_with_roll
from generator.reading.importers.reading import Draft, Reading, unique_names
from generator.reading.importers.shaping import join_continued, table_file
from generator.reading.problems import Place, ProblemError, Text, fault
from generator.reading.separated import read_separated
from generator.reading.sheets import is_markdown
from generator.reading.yaml_files import Map

_OPENING = re.compile(r"(?<!\$)\$\((?:([^()]{1,100})\))?")
_NAME = re.compile(r"[^\W\d][\w ./-]*")
_NOTE_TAKERS_ROLL = re.compile(r"\bdice: ?(\d*d\d+(?:[+-]\d+)?)|\[\[(?:/r )?([^\[\]]{2,20})\]\]")
_DEFAULT_SHEET = re.compile(r"(sheet|tabelle|feuil|feuille|hoja|foglio|blad|лист) ?\d*")


def from_workbook(path: Path, reading: Reading) -> Map:
    from generator.reading.workbooks import read_workbook

    grids = read_workbook(path, None)
    untitled = [Grid("", g.rows) if _DEFAULT_SHEET.fullmatch(g.title.lower()) else g for g in grids]
    return _finish(_from_grids(untitled, reading), reading)


def from_plain_text(text: str, suffix: str, reading: Reading) -> Map:
    text = clean(text)
    if not text.strip():
        raise fault(Place(reading.file), "there is nothing to read here; write a table's rows")
    if is_markdown(text) or suffix in (".md", ".markdown"):
        drafts = _from_markdown(text, reading)
    elif grid := _as_grid(text, suffix, reading):
        drafts = _from_grids([grid], reading)
    else:
        drafts = read_pasted(text, reading)
    return _finish(drafts, reading)


def _from_grids(grids: list[Grid], reading: Reading, headed: bool = False) -> list[Draft]:
    reading.check_rows(sum(len(grid.rows) for grid in grids))
    drafts = []
    for grid in grids:
        blocks = find_blocks(grid, reading, headed)
        drafts += join_continued([d for block in blocks for d in drafts_of(block, reading)])
    return drafts


def _from_markdown(text: str, reading: Reading) -> list[Draft]:
    from generator.reading.markdown import plain, read_markdown

    grids = read_markdown(text, reading.file)
    in_tables = {row[0].place.line for grid in grids for row in grid.rows}
    lines = ["#" if n in in_tables else line for n, line in enumerate(text.split("\n"), 1)]
    lists = read_pasted("\n".join(lines), reading, plain, need_dice=bool(grids))
    return sorted(_from_grids(grids, reading, headed=True) + lists, key=lambda draft: draft.place)


def _as_grid(text: str, suffix: str, reading: Reading) -> Grid | None:
    """None for running text, whose commas and quotes separate nothing."""
    spreadsheet = suffix in (".csv", ".tsv")
    try:
        grid = read_separated(text, reading.file)
    except ProblemError:
        if spreadsheet:
            raise
        return None
    reading.check_rows(len(grid.rows))
    keyed = [n for n, row in enumerate(grid.rows) if len(filled(row)) > 1 and any(map(is_key, row))]
    running = sum(starts_with_roll(row[0]) and not is_key(row[0]) for row in grid.rows)
    if not keyed:
        apart = any(is_key(row[0]) for row in grid.rows)
        bulleted = any(row[0].startswith(("- ", "* ", "• ")) for row in grid.rows)
        listed = spreadsheet and running * 2 <= len(grid.rows) and not apart
        return grid if listed or not (running or apart or bulleted) else None
    wrapped = any(len(filled(row)) == 1 for row in grid.rows[keyed[0] :])
    tabbed = "\t" in text and len(grid.rows[0]) == 2
    return grid if spreadsheet or not (running > len(keyed) or (wrapped and tabbed)) else None


def _finish(drafts: list[Draft], reading: Reading) -> Map:
    if not drafts:
        reading.problems.stop_if_any()
        raise fault(
            reading.unrolled[0] if reading.unrolled else Place(reading.file),
            "found no table to roll on; give the rows a column of rolls such as `1-3`, headed by "
            "the dice, or a column headed `Weight`; import a table that is only looked up with "
            "`--roll none`",
        )
    for draft in drafts:
        check_values(draft.rows, reading.problems)
        draft.rows = [[_with_rolls(cell) for cell in row] for row in draft.rows]
    choices = [[*draft.names, reading.stem] for draft in drafts]
    if len(drafts) == 1:
        choices = [[reading.stem, *drafts[0].names]]
    return table_file(drafts, unique_names(choices), reading)


def _with_rolls(cell: Text) -> Text:
    """`$(...)` is ours where it holds dice or a name; in `$(5)` it is only a price."""

    def escaped(found: re.Match[str]) -> str:
        ours = found[1] and (is_dice(found[1]) or _NAME.fullmatch(found[1].strip()))
        return found[0] if ours else "$" + found[0]

    def rolled(found: re.Match[str]) -> str:
        dice = found[1] or found[2]
        return f"$({dice})" if is_dice(dice) else found[0]

    text = _NOTE_TAKERS_ROLL.sub(rolled, _OPENING.sub(escaped, cell))
    return cell if text == cell else Text(text, cell.place)
