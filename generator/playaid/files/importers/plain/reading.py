"""Reads spreadsheets, notes and pasted text, in which only its look shows where a table is."""

import re
from pathlib import Path

from playaid.errors import PlayaidError, fault
from playaid.files.importers.common.dice_choice import settle_dice
from playaid.files.importers.common.drafts import ImportJob, ParsedHeading, TableDraft
from playaid.files.importers.common.headings import read_heading
from playaid.files.importers.common.placeholders import (
    add_placeholders,
    linked_anchors,
    protect_rolls,
)
from playaid.files.importers.common.table_data import join_continued, table_file
from playaid.files.importers.plain.column_roles import drafts_of
from playaid.files.importers.plain.labels import DESCRIPTION, is_description, is_key
from playaid.files.importers.plain.lines import starts_with_roll
from playaid.files.importers.plain.pasted import read_pasted
from playaid.files.importers.plain.regions import find_regions
from playaid.files.importers.programs.inspiration_pad import (
    from_inspiration_pad,
    is_inspiration_pad,
)
from playaid.files.importers.programs.named_lists import from_perchance, is_perchance
from playaid.files.importers.programs.unread import refuse_other_programs
from playaid.files.read.grids.cell_grid import CellGrid, check_values, filled
from playaid.files.read.grids.csv_text import read_separated
from playaid.files.read.grids.word_files import read_word_tables
from playaid.files.read.lists.listings import is_markdown
from playaid.mends import Advice, Example, GiveOption, Mend
from playaid.messages import shown
from playaid.model.text.inline import clean
from playaid.positions import Map, Place, Text

_DEFAULT_SHEET = re.compile(r"(sheet|tabelle|feuil|feuille|hoja|foglio|blad|лист) ?\d*")
_EXTEND = re.compile(r"extend:? *true", re.IGNORECASE)  # as a sheet's first row, in one cell or two
# `roll: none` or `roll: each` as the first row. A CSV file may name its separator above it.
_ROLL_LINE = re.compile(r'\A(\s*(?:sep=.\n)?)"?roll[":,;\t ]+(none|each)[",;\t ]*$', re.I | re.M)
_INSTRUCTION = re.compile(
    r"roll (?:at|on|once|twice|each|every|when\w*|if|after|before|per|daily)\b.*(?<!\.)", re.I
)


def from_workbook(path: Path, job: ImportJob) -> Map:
    """Return the tables on a workbook's visible sheets as the data of a table file."""
    from playaid.files.read.grids.workbooks import read_sheets

    sheets = read_sheets(path, None)
    grids = [grid for grid in sheets if not grid.hidden]
    if hidden := [shown(grid.title) for grid in sheets if grid.hidden]:
        job.note(Place(job.file), f"skipped what is hidden: the sheet {', '.join(hidden)}")
    job.check_rows(sum(len(grid.rows) for grid in grids))
    job.several = len(grids) > 1
    drafts, given = [], job.given
    for grid in grids:
        job.sheet = grid.title if len(grids) > 1 else ""
        title = "" if _DEFAULT_SHEET.fullmatch(grid.title.lower()) else str(grid.title)
        said = _ROLL_LINE.fullmatch(" ".join(grid.rows[0]).strip()) if grid.rows else None
        job.given = ParsedHeading("", said[2].lower()) if said and not given.dice else given
        rows = grid.rows[1:] if said else grid.rows
        drafts += _settled(_from_grid(CellGrid(title, rows), job), job)
    job.sheet, job.given = "", given
    return _finish(drafts, job)


def from_word(path: Path, named_at: Place | None, job: ImportJob) -> Map:
    """Return the tables of a Word document as the data of a table file."""
    grids = read_word_tables(path, named_at)
    job.check_rows(sum(len(grid.rows) for grid in grids))
    drafts = [draft for grid in grids for draft in _from_grid(grid, job)]
    return _finish(_settled(join_continued(drafts), job), job)


def from_plain_text(text: str, suffix: str, job: ImportJob) -> Map:
    """Return the tables in CSV, Markdown or pasted text as the data of a table file."""
    text = clean(text)
    if not text.strip():
        raise fault(Place(job.file), "there is nothing to read here; write a table's rows")
    if is_inspiration_pad(text, suffix, job):
        return from_inspiration_pad(text, job)
    if suffix != ".csv" and not is_markdown(text):
        refuse_other_programs(text, job.file)
        if is_perchance(text):
            return from_perchance(text, job)
    if said := _ROLL_LINE.match(text):
        job.given = job.given if job.roll else ParsedHeading("", said[2].lower())
        text = _ROLL_LINE.sub(r"\1", text)
    html = text.lstrip().lower().startswith("<table") and "</t" in text.lower()
    if is_markdown(text) or suffix in (".md", ".markdown") or html:
        drafts = _from_markdown(protect_rolls(_with_subtitles_labelled(text)), job)
    elif grid := _as_grid(text, suffix, job):
        drafts = _from_grid(grid, job)
    else:
        drafts = read_pasted(_with_subtitles_labelled(text), job)
    return _finish(_settled(drafts, job), job)


def _with_subtitles_labelled(text: str) -> str:
    """Label a line as a description where it would otherwise replace the title directly above it.

    That is an instruction such as `Roll at each dawn`, or a heading under a line such as
    `d6 Weather`.
    """
    lines = ["", *text.split("\n")]
    for n in range(1, len(lines) - 1):
        above, below = lines[n].strip(), lines[n + 1].strip()
        words, is_heading = below.lstrip("# "), above.startswith("#")
        instructs = _INSTRUCTION.fullmatch(words)
        if not (instructs or (below.startswith("#") and not is_heading)):
            continue
        title = read_heading(above)
        stands_alone = is_heading or not lines[n - 1].strip()
        is_title = stands_alone and _could_be_title(above, title) and (instructs or title.dice)
        if is_title and not read_heading(words).dice:
            lines[n], lines[n + 1] = above if is_heading else f"# {above}", f"description: {words}"
    return "\n".join(lines[1:])


def _could_be_title(line: str, heading: ParsedHeading) -> bool:
    is_sentence = line.lower().startswith("roll ") or line.endswith((".", ":")) or len(line) > 80
    return bool(heading.words) and not (is_sentence or "|" in line or starts_with_roll(line))


def _from_grid(grid: CellGrid, job: ImportJob) -> list[TableDraft]:
    job.separator = grid.separator
    if grid.rows and _EXTEND.fullmatch(" ".join(filled(grid.rows[0]))):
        return [_added_rows(grid)]
    regions = find_regions(grid, job, headed=False)
    return join_continued([draft for region in regions for draft in drafts_of(region, job)])


def _added_rows(grid: CellGrid) -> TableDraft:
    """Return a draft of rows to add to a game's table. Several columns need a header."""
    columns = [column for column in zip(*grid.rows[1:], strict=True) if any(column)]
    rows = [list(row) for row in zip(*columns, strict=True)]
    header = rows.pop(0) if len(columns) > 1 else []
    place = grid.rows[0][0].place
    if any(cell.endswith((".", "!", "?")) for cell in header):
        mend = "put text that holds a comma in quotes, or add a header that names the columns"
        raise fault(header[0], f"this row has several cells; {mend}")
    if not rows:
        raise fault(place, "there are no rows to add; write them below this line")
    return TableDraft(place, names=[grid.title], columns=header, rows=rows, extends=True)


def _from_markdown(text: str, job: ImportJob) -> list[TableDraft]:
    """Return drafts of a document's tables and numbered lists, in the order in which they stand."""
    from playaid.files.read.grids.markdown_tables import find_tables, plain_line

    tables = find_tables(text, job.file)
    job.check_rows(sum(len(table.grid.rows) for table in tables))
    linked = linked_anchors(text)
    drafts = []
    for table in tables:
        job.separator = table.grid.separator
        if isinstance(table.grid.title, Text):
            job.tracker.enter([table.grid.title])
        for region in find_regions(table.grid, job, headed=True):
            region = region._replace(
                context=(*table.above, *region.context),
                anchor=table.anchor,
                linked=table.anchor in linked,
            )
            drafts += drafts_of(region, job)
    taken = {number for table in tables for number in table.lines}
    lines = ["#" if n in taken else line for n, line in enumerate(text.split("\n"), 1)]
    lists = read_pasted("\n".join(lines), job, plain_line, need_dice=bool(tables))
    return sorted(join_continued(drafts) + lists, key=lambda draft: draft.place)


def _settled(drafts: list[TableDraft], job: ImportJob) -> list[TableDraft]:
    """Give the drafts of one sheet or text their dice and descriptions, and note unused cells."""
    job.several |= len(drafts) > 1
    for draft in drafts:
        settle_dice(draft, job)
        lines = list(filter(is_description, draft.context))
        draft.about = " ".join(
            [draft.about, *(DESCRIPTION.sub("", line) for line in lines)]
        ).strip()
        job.tracker.use(lines)
    job.note_unused_cells()
    return drafts


def _as_grid(text: str, suffix: str, job: ImportJob) -> CellGrid | None:
    """Return the text as a grid, or None if it is prose whose commas separate nothing."""
    spreadsheet = suffix in (".csv", ".tsv")
    try:
        grid = read_separated(text, job.file)
    except PlayaidError:
        if spreadsheet:
            raise
        return None
    job.check_rows(len(grid.rows))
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


def _finish(drafts: list[TableDraft], job: ImportJob) -> Map:
    """Name the drafts, turn their inline rolls into placeholders, and return the file's data."""
    if not drafts:
        job.problems.stop_if_any()
        raise _no_table(job)
    for draft in drafts:
        check_values(draft.rows, job.problems)
    choices = [[*draft.names, draft.anchor, job.stem] for draft in drafts]
    if len(drafts) == 1:
        choices = [[job.stem, *drafts[0].names]]
    names = job.name_tables(choices)
    add_placeholders(drafts, names, job)
    return table_file(drafts, names, job)


def _no_table(job: ImportJob) -> PlayaidError:
    """Return the error for a file with no table, with only the advice that can work for it."""
    mends: list[Mend] = [
        Advice(
            "give the rows a column of rolls such as `1-3`, headed by the dice, or a column headed "
            "`Weight`"
        )
    ]
    if job.could_look_up and not job.looked_up:
        mends += [
            GiveOption("import", "roll", "none", when="if the table is only looked up"),
            Advice("say so on its first line"),
            Example("roll: none"),
        ]
    where = job.unrolled[0] if job.unrolled else Place(job.file)
    return fault(where, "found no table to roll on", *mends)
