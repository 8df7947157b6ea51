"""Makes the draft of a table whose columns are known: its rows, its title and its dice."""

from itertools import pairwise

from playaid.files.importers.common.dice_choice import take_dice
from playaid.files.importers.common.drafts import ImportJob, TableDraft
from playaid.files.importers.common.headings import read_heading
from playaid.files.importers.plain import labels
from playaid.files.importers.plain.regions import Region, SheetRow
from playaid.files.importers.plain.spanning_heads import SpannedName
from playaid.files.read.grids.cell_grid import TOTAL, filled, how_to_rejoin
from playaid.mends import Advice, GiveOption
from playaid.messages import shown
from playaid.model.text.cell_text import (
    JOINS_ABOVE,
    JOINS_LEFT,
    JoinedLeft,
    as_displayed,
    join_sign,
    with_ratios,
)
from playaid.model.values import fold, to_value
from playaid.positions import Text, place_of

_UNPRINTED = "which heads a column but is not the table's title"


def listed_draft(region: Region, job: ImportJob) -> TableDraft:
    """Return a draft of rows without rolls, each as likely or with one total of the dice."""
    first = region.header[0]
    heading = read_heading(first)
    if len(region.header) == 1:
        region = region._replace(header=[Text(heading.words, first.place)])
        job.tracker.use([first])
    draft = keyed_draft(region, None, list(range(len(region.header))), job)
    if heading.dice:
        _take_headings(draft, region.title, first, job)
    return draft


def keyed_draft(
    region: Region, key: int | None, results: list[int], job: ImportJob, shared: bool = False
) -> TableDraft:
    """Return a draft with its rolls in the column `key`, if any, and these columns of `results`.

    With `shared`, other columns of rolls have the same results.
    """
    rows = region.body if key is None else _keyed_rows(region, key, results, shared, job)
    job.tracker.use(row[n] for row in rows for n in results if join_sign(row[n]))
    rows = _with_merges_filled(rows, region.header, results)
    results = [n for n in results if any(row[n] for row in rows)] or results[:1]
    _check_named(region, results, rows, job)
    label = region.header[key] if key is not None else Text("", region.header[0].place)
    headers = [region.header[n] for n in results]
    draft = TableDraft(label.place, context=list(region.context), anchor=region.anchor)
    _name(draft, region, label, headers, shared, job.stem)
    _take_headings(draft, region.title, label, job)
    if len(results) > 1:
        draft.columns = [
            name or Text(f"column {name.place.column}", name.place) for name in headers
        ]
        draft.columns = [Text(name, place_of(name)) for name in with_ratios(draft.columns)]
        draft.heads = {h: h.heads for h in headers if isinstance(h, SpannedName) and h.heads[1:]}
    for name in headers:
        _track_header(name, "" if draft.columns else name, draft, job)
    draft.keys = [] if key is None else [row[key] for row in rows]
    draft.rows = [[row[n] for n in results] or [Text("", row[0].place)] for row in rows]
    job.tracker.use([*draft.keys, *(cell for row in draft.rows for cell in row)])
    for column in range(len(results)):
        _format_numbers(draft.rows, column, job)
    return draft


def _with_merges_filled(
    rows: list[SheetRow], header: SheetRow, results: list[int]
) -> list[SheetRow]:
    """Give a merged result to each cell that it covers, where the columns are alike."""
    pairs = [pair for pair in pairwise(results) if _are_alike(rows, header, *pair)]
    alike = sorted({n for pair in pairs for n in pair})
    rows = [list(row) for row in rows]
    for r, row in enumerate(rows):
        for n in alike:
            if (sign := join_sign(row[n])) == JOINS_LEFT and (n - 1, n) in pairs:
                row[n] = JoinedLeft(row[n - 1], row[n].place)
            elif sign == JOINS_ABOVE and r:
                row[n] = Text(rows[r - 1][n], row[n].place)
    return rows


def _are_alike(rows: list[SheetRow], header: SheetRow, *columns: int) -> bool:
    """Return whether the columns hold the same kind of result.

    They do if their heads hold numbers, as odds do, or recur in each group, or if they have a
    result in common. Under `Name` and `Number`, a merged cell is no value of the later column.
    """
    held = [{row[n] for row in rows if not join_sign(row[n])} for n in columns]
    numbered = all(any(map(str.isdigit, header[n])) for n in columns)
    heads = [header[n] for n in columns]
    recur = all(isinstance(head, SpannedName) and head != head.heads[-1] for head in heads)
    return numbered or recur or not all(map(labels.is_blank_or_dash, set.intersection(*held)))


def _format_numbers(rows: list[SheetRow], column: int, job: ImportJob) -> None:
    """Write a column's numbers as the sheet shows them, unless rules could count with them all."""
    cells = filled(row[column] for row in rows)
    if not all(isinstance(to_value(cell), int) for cell in cells):
        for row in rows:
            if (displayed := as_displayed(row[column])) != row[column]:
                row[column] = Text(displayed, row[column].place)
    elif first := next((cell for cell in cells if as_displayed(cell) != cell), None):
        job.note(
            first,
            f"read this column as plain numbers, such as {first} for {shown(as_displayed(first))}; "
            "to print them as shown, type them as text",
        )


def _name(
    draft: TableDraft, region: Region, label: Text, headers: SheetRow, shared: bool, stem: str
) -> None:
    """Give the draft its title and possible names. `label` is the header over its rolls."""
    above, over = read_heading(region.title).words, read_heading(label)
    column = "" if not headers or labels.heads_results(headers[0]) else headers[0]
    if shared or region.group:
        own = f"{region.group} {(over.words or label) if shared else ''}".strip()
        draft.title = ": ".join(filter(None, (above, own)))
        draft.names = [own, f"{above or column or stem} {own}"]
        return
    own = over.words if over.dice else ""
    draft.title = above or own or (column if len(headers) == 1 else "")
    draft.names = [draft.title, f"{draft.title} {column}", column, *headers[:1]]


def _take_headings(draft: TableDraft, title: Text, label: Text, job: ImportJob) -> None:
    """Give the draft its dice from `label`, the header over its rolls, or else from its `title`."""
    above, over = read_heading(title), read_heading(label)
    draft.modifier = over.modifier or above.modifier
    draft.upper_bounds = over.upper_bounds or above.upper_bounds
    if over.dice or above.dice:
        take_dice(draft, label if over.dice else title)
    dice = {said.dice.removeprefix("1") for said in (over, above)} - {""}
    if len(dice) > 1 or above.modifier not in ("", "true", draft.modifier):
        job.note(label, f"took the dice from {shown(label)}, not from {shown(title)}")
    job.tracker.use([title])
    guessed = over.words and not (over.dice or above.dice or job.roll)
    if guessed and fold(over.words) not in fold(draft.title):
        job.note(
            label,
            f"took the numbers under {shown(label)} for rolls",
            Advice("head the right column `Roll`", when="if they are not"),
            GiveOption("import", "roll", "none"),
        )
        job.tracker.use([label])
    _track_header(label, over.words, draft, job)


def _track_header(header: Text, words: str, draft: TableDraft, job: ImportJob) -> None:
    """Record a header as used if its words print or only announce results, or else as skipped."""
    if labels.heads_results(words) or fold(words) in fold(draft.title):
        job.tracker.use([header])
    else:
        job.tracker.skip([Text(words, header.place)], _UNPRINTED)
        if words != header:
            job.tracker.use([header])


def _keyed_rows(
    region: Region, key: int, results: list[int], shared: bool, job: ImportJob
) -> list[SheetRow]:
    """Return the rows that have a roll in the column `key`. Report a result that lacks one."""
    rows = []
    for row in region.body:
        cells = filled(row[n] for n in results)
        if row is region.body[-1] and TOTAL.fullmatch(row[key]):
            continue
        if not labels.is_blank_or_dash(row[key]):
            rows.append(row)
            continue
        job.tracker.use([row[key]])
        job.tracker.skip(cells, "which has no roll")
        if not (shared or row[key] or all(map(labels.is_blank_or_dash, cells))):
            mend = "give it one, or join it to the row above"
            job.problems.add(row[key], f"{shown(cells[0])} has no roll; {mend}")
    return rows


def _check_named(region: Region, results: list[int], rows: list[SheetRow], job: ImportJob) -> None:
    """Report the cells of a column that has no header, which is most often text that was split."""
    for n in results[1:]:
        cells = filled(row[n] for row in rows)
        if not region.header[n] and (len(cells) < len(rows) or region.header[results[0]]):
            for cell in cells[:10]:
                job.problems.add(
                    cell,
                    f"{shown(cell)} is in column {cell.place.column}, which has no name; name the "
                    f"column in a header{how_to_rejoin(job.separator)}",
                )
