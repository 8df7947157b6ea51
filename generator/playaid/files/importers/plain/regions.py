"""Finds the tables in a grid, with their titles and headers, and puts each in the plain layout.

In the plain layout, every row of the table has one roll or weight.
"""

from itertools import pairwise
from typing import NamedTuple

from playaid.errors import fault
from playaid.files.importers.common.drafts import CellTracker, ImportJob
from playaid.files.importers.common.headings import read_heading, totals_in
from playaid.files.importers.plain.labels import (
    ENDS,
    heads_results,
    heads_rolls,
    heads_weights,
    is_blank_or_dash,
    is_description,
    is_key,
)
from playaid.files.importers.plain.spanning_heads import with_one_row_headers
from playaid.files.read.grids.cell_grid import CellGrid, apart, filled, without_empty_columns
from playaid.messages import shown
from playaid.model.rolls import coverage
from playaid.model.rolls.ranges import parse_spans
from playaid.model.values import fold
from playaid.positions import Text, place_of

SheetRow = list[Text]
UNROLLED = "which has no column of rolls or weights"


class Region(NamedTuple):
    """The cells of one table, with rolls that run downwards. A missing header has empty cells."""

    title: Text
    header: SheetRow
    body: list[SheetRow]
    captions: tuple[Text, ...] = ()  # the titles of tables that stand side by side
    context: tuple[Text, ...] = ()  # other text above it
    group: str = ""  # its name, where it is one of several that shared a header
    anchor: str = ""  # what links call it
    linked: bool = False  # whether a row rolls on it


def find_regions(grid: CellGrid, job: ImportJob, headed: bool) -> list[Region]:
    """Return the tables in a grid. With `headed`, its first row is known to be a header."""
    job.tracker.enter(cell for row in grid.rows for cell in row)
    rows = [row for row in without_empty_columns(grid.rows) if not _is_comment(row)]
    if not rows:
        return []
    title = Text(grid.title, place_of(grid.title, rows[0][0].place))
    if len(rows[0]) == 1:
        return _single_column(title, rows, job, headed)
    rows = with_one_row_headers(rows, job.tracker)
    starts = [n for n in range(len(rows)) if _is_header(rows, n)]
    if headed and not _is_data(rows[0]) and starts[:1] != [1]:
        starts = sorted({0, *starts})
    if job.looked_up and not starts and not any(map(_is_data, rows)):
        starts = [n for n, row in enumerate(rows[:-1]) if len(filled(row)) > 1][:1]
    regions = []
    above: list[SheetRow] = []
    for index, (start, end) in enumerate(pairwise([0, *starts, len(rows)])):
        has_header = index > 0
        own, below = _split_off_titles(rows[start:end], has_header)
        if not has_header:
            above, own = _split_off_preamble(own, bool(starts))
        if own:
            captions = _captions(above, own[0])
            named, context = _title(above[:-1] if captions else above, title)
            region = _region(named, own, has_header)
            regions.append(region._replace(captions=captions, context=context))
            above = []
        above += below
    if above and not regions:
        _skip(above, job)
    return regions


def record_unrolled(rows: list[SheetRow], job: ImportJob) -> None:
    """Record a table that has no rolls, for the message that no table was found."""
    job.unrolled.append(filled(rows[0])[0])
    top, *others = [row for row in rows if len(filled(row)) > 1] or [[]]
    is_prose = any(cell.endswith((".", "!", "?")) and " " in cell for cell in top)
    job.could_look_up |= bool(others) and all(top) and not is_prose


def _skip(rows: list[SheetRow], job: ImportJob) -> None:
    record_unrolled(rows, job)
    job.tracker.skip((cell for row in rows for cell in row), UNROLLED)


def _is_comment(row: SheetRow) -> bool:
    return row[0].startswith(("# ", "//")) and not any(map(is_key, row)) and len(row) > 1


def _is_data(row: SheetRow) -> bool:
    """Return whether this is a row of a table, with a roll or a weight in it."""
    return any(map(is_key, row)) and not _is_sideways(row, None)


def _is_sideways(row: SheetRow, below: SheetRow | None) -> bool:
    """Return whether the rolls run along this row, as in `2d6 | 2-5 | 6-8 | 9+`."""
    rest = filled(row[1:])
    if len(rest) < 2 or not all(map(is_key, rest)):
        return False
    if not row[0] or (heads_rolls(row[0]) and len(row[0].split()) < 4):
        return below is None or _rolls_ascend(rest)
    if below is None or sum(is_key(cell) or is_blank_or_dash(cell) for cell in below) * 2 > len(
        below
    ):
        return False
    return _rolls_ascend(rest) and not is_key(below[0]) and (len(rest) > 2 or is_key(row[0]))


def _rolls_ascend(cells: SheetRow) -> bool:
    """Return whether each roll in `cells` starts higher than the one before."""
    lows = [spans[0].low for cell in cells if (spans := parse_spans(cell))]
    return lows == sorted(set(lows))


def _is_header(rows: list[SheetRow], n: int) -> bool:
    """Return whether `rows[n]` is the header of a table that starts below it."""
    row, below = rows[n], rows[n + 1 : n + 4]
    if not below:
        return False
    alone = n == 0 or apart(rows[n - 1], row) or len(filled(rows[n - 1])) < len(filled(row))
    if any(map(is_key, row)):
        labelled = heads_rolls(row[0]) and not _is_data(rows[n - 1])
        first = n == 0 or not _is_data(rows[n - 1]) or heads_rolls(row[0])
        # The heads of a combat table, such as `1-2, 1-1, 2-1`, look like rolls in no order.
        over_rolls = heads_rolls(row[0]) and len(row) > 3 and all(is_key(r[0]) for r in below)
        over_rolls = over_rolls and not is_key(row[0]) and all(map(is_key, row[1:3]))
        return (alone or labelled) and first and (over_rolls or _is_sideways(row, below[0]))
    if _is_sideways(below[0], below[1] if below[1:] else None):
        return False
    if len(filled(row)) == 1:
        return _has_label(row) and _is_data(below[0])
    if _has_label(row):
        return _is_data(below[0]) or (alone and not _has_label(below[0]))
    before = rows[n - 1]
    under_header = n > 0 and len(filled(before)) > 1 and _has_label(before) and not _is_data(before)
    named = not any(map(is_blank_or_dash, filled(row)))
    return named and _is_data(below[0]) and not under_header and (alone or not _is_data(before))


def _has_label(row: SheetRow) -> bool:
    """Return whether the row has a header for rolls or weights."""
    return any(heads_rolls(cell) or heads_weights(cell) for cell in row)


def _split_off_titles(
    rows: list[SheetRow], has_header: bool
) -> tuple[list[SheetRow], list[SheetRow]]:
    """Return a table's rows, and the lone cells after them: a footnote or the next title."""
    end = len(rows)
    while end > has_header and len(cells := filled(rows[end - 1])) == 1:
        in_text_column = end > 1 and rows[end - 1][0] and not is_key(rows[end - 2][0])
        in_the_run = end > 1 and not apart(rows[end - 2], rows[end - 1])
        if cells[0][0].isdigit() and not heads_rolls(cells[0]):
            break
        if in_the_run and (in_text_column or not rows[end - 1][0]) and _is_data(rows[end - 2]):
            break
        end -= 1
    return rows[:end], rows[end:]


def _split_off_preamble(
    rows: list[SheetRow], more_follow: bool
) -> tuple[list[SheetRow], list[SheetRow]]:
    """Split the rows above the first header into plain text and a table that has no header."""
    keyed = [n for n, row in enumerate(rows) if _is_data(row) and len(filled(row)) > 1]
    if not keyed or (more_follow and sum(is_key(filled(row)[0]) for row in rows) < 2):
        return rows, []
    first = next((n for n in keyed if is_key(filled(rows[n])[0])), keyed[0])
    return rows[:first], rows[first:]


def _captions(above: list[SheetRow], header: SheetRow) -> tuple[Text, ...]:
    """Return the titles of tables that stand side by side, if there is one for each."""
    cells = filled(above[-1]) if above else []
    return tuple(cells) if 1 < len(cells) == sum(map(heads_rolls, header)) else ()


def _title(above: list[SheetRow], fallback: Text) -> tuple[Text, tuple[Text, ...]]:
    """Return the table's title, and the other cells that stand alone above it."""
    lone = [cells[0] for cells in map(filled, above) if len(cells) == 1]
    title = next(filter(_could_be_title, lone), fallback)
    return title, tuple(cell for cell in lone if cell is not title)


def _could_be_title(text: str) -> bool:
    sentence = text.endswith(".") and len(text.split()) > 3 and not heads_rolls(text)
    return len(text) <= 80 and not sentence and not is_description(text)


def _region(title: Text, rows: list[SheetRow], has_header: bool) -> Region:
    """Return the region for these rows, turned upright if its rolls run sideways."""
    rows = without_empty_columns(rows)
    if has_header and any(map(is_key, rows[0])) and not all(is_key(r[0]) for r in rows[1:]):
        rows = [list(column) for column in zip(*rows, strict=True)]
        has_header = not is_key(rows[0][0])
    elif has_header and len(rows) == 2 and any(map(is_key, rows[0])):
        rows = [list(column) for column in zip(*rows, strict=True)]
    if has_header:
        return Region(title, rows[0], rows[1:])
    return Region(title, [Text("", cell.place) for cell in rows[0]], rows)


def _single_column(title: Text, rows: list[SheetRow], job: ImportJob, headed: bool) -> list[Region]:
    """Return the lists in a grid of one column.

    Raise an error if nothing shows whether the first line is a title or a result.
    """
    if lists := _headed_lists(title, rows):
        return lists
    if len(rows) > 2 and (heads_results(rows[1][0]) or _is_bare_label(rows[1][0])):
        return [Region(rows[0][0], rows[1], rows[2:])]
    first = rows[0][0]
    named = heads_results(first) or fold(first) == fold(job.stem)
    stands_apart = len(rows) > 2 and apart(rows[0], rows[1]) and not apart(rows[1], rows[2])
    counted = len(totals_in(job.roll or title))
    if counted == len(rows) and not headed:
        return [Region(title, [Text("", first.place)], rows)]
    labelled = named or _is_bare_label(first) or len(rows) - 1 in (counted, len(totals_in(first)))
    # In a workbook, a titled column of prose is more likely a sheet of notes.
    likely = not title and (stands_apart or heads_rolls(first))
    if len(rows) > 1 and (headed or labelled or likely):
        return [Region(title, rows[0], rows[1:])]
    if title or len(rows) == 1:
        _skip(rows, job)
        return []
    raise fault(
        first,
        f"these lines have no rolls, so {shown(first)} could be a title or a result; put a line "
        "that says `Result` above the first result of each list for even chances, or give each "
        "line its roll",
    )


def _headed_lists(title: Text, rows: list[SheetRow]) -> list[Region]:
    """Return the lists of a column in which `Result` heads several, each perhaps under a title."""
    headers = [n for n, (cell,) in enumerate(rows) if fold(cell) in ("result", "results")]
    if len(headers) < 2 or headers[0] > 1:
        return []
    titled = [
        n > 0
        and not apart(rows[n - 1], rows[n])
        and (headers[0] or apart(rows[n - 2], rows[n - 1]))
        for n in headers
    ]
    starts = [n - 1 if has_title else n for n, has_title in zip(headers, titled, strict=True)]
    return [
        Region(rows[start][0] if start < n else title, rows[n], rows[n + 1 : end])
        for n, (start, end) in zip(headers, pairwise([*starts, len(rows)]), strict=True)
    ]


def _is_bare_label(text: str) -> bool:
    return heads_rolls(text) and len(text.split()) == 1


def in_plain_layout(region: Region, tracker: CellTracker, looked_up: bool) -> Region:
    """Return the region rearranged so that each row has one roll or weight."""
    for rewrite in (_with_ends_joined, _with_digits_joined, _square_as_list):
        region = rewrite(region, tracker)
    # A table that is only looked up may have more columns of numbers than its first.
    return region if looked_up and not region.header[0] else _with_parts_stacked(region, tracker)


def _with_column(
    region: Region, first: int, header: str, keys: list[Text], tracker: CellTracker
) -> Region:
    """Return the region with one column of `keys` in place of the two that start at `first`."""
    rows = [region.header, *region.body]
    tracker.use(cell for row in rows for cell in row[first : first + 2])
    cells = [Text(header, region.header[first].place), *keys]
    top, *body = [[*r[:first], cell, *r[first + 2 :]] for r, cell in zip(rows, cells, strict=True)]
    return region._replace(header=top, body=body)


def _with_ends_joined(region: Region, tracker: CellTracker) -> Region:
    """Join two columns with headers such as `Min` and `Max` into one column of rolls."""
    for n, pair in enumerate(pairwise(name.lower() for name in region.header)):
        if pair in ENDS and not any(map(heads_rolls, region.header)):
            keys = [_between(row[n], row[n + 1]) for row in region.body]
            return _with_column(region, n, "Roll", keys, tracker)
    return region


def _between(low: Text, high: Text) -> Text:
    return low if high in ("", low) else Text(f"{low} to {high}" if low else high, low.place)


def _with_digits_joined(region: Region, tracker: CellTracker) -> Region:
    """Join the columns of `d6, d6, Result`, where each die gives one digit of the roll."""
    dice = [read_heading(name).dice for name in region.header[:3]]
    if len(dice) < 3 or not all(dice[:2]) or dice[2] or not region.body:
        return region
    firsts, seconds = filled_down(region.body, 0), [row[1] for row in region.body]
    pairs = list(zip(firsts, seconds, strict=True))
    repeats = len(set(firsts)) < len(set(pairs)) == len(pairs) > len(set(seconds))
    if not repeats or not all(map(is_key, firsts + seconds)):
        return region
    keys = [Text(f"{first};{second}", second.place) for first, second in pairs]
    words = " ".join(dict.fromkeys(read_heading(name).words for name in region.header[:2]))
    return _with_column(region, 0, f"{dice[0]};{dice[1]} {words}".strip(), keys, tracker)


def _square_as_list(region: Region, tracker: CellTracker) -> Region:
    """Give a row to each cell of a d66 square, whose first die runs down its side."""
    corner, *units = region.header
    digits = [*units, *(row[0] for row in region.body)]
    two_dice = list(totals_in(corner or region.title)[:1]) == [11]
    if not two_dice or not units or not all(len(d) == 1 and d.isdigit() for d in digits):
        return region
    tracker.use(digits)
    rows = [
        [Text(row[0] + unit, cell.place), cell]
        for row in region.body
        for unit, cell in zip(units, row[1:], strict=True)
    ]
    return region._replace(header=[corner, Text("", corner.place)], body=rows)


def _with_parts_stacked(region: Region, tracker: CellTracker) -> Region:
    """Put the parts of a long table that are set side by side below one another."""
    header, width = region.header, len(region.header)
    for step in range(2, min(width // 2, 10) + 1):
        if width % step or region.captions or any(map(str.__ne__, header, header[step:])):
            continue
        rows = [row[n : n + step] for n in range(0, width, step) for row in region.body]
        rows = [row for row in rows if any(row)]
        row_ranges = sorted(coverage.row_ranges_of([row[0] for row in rows]))
        order = list(dict.fromkeys(row_range.row for row_range in row_ranges))
        steps = [after.span.low - before.span.high for before, after in pairwise(row_ranges)]
        # The rolls of a d66 leap by 5.
        runs_on = steps and min(steps) > 0 and (header[0] or set(steps) <= {1, 5})
        if runs_on and len(order) == len(rows):
            tracker.use(header[step:])
            return region._replace(header=header[:step], body=[rows[n] for n in order])
    return region


def filled_down(rows: list[SheetRow], column: int) -> list[Text]:
    """Return a column's cells, with each empty one replaced by the nearest one above."""
    cells: list[Text] = []
    for row in rows:
        cells.append(row[column] or (cells[-1] if cells else row[column]))
    return cells


def grouped(region: Region, column: int) -> list[Region]:
    """Return a region for each name in `column`, without it, or none if no name repeats."""
    groups: dict[str, tuple[Text, list[SheetRow]]] = {}
    for name, row in zip(filled_down(region.body, column), region.body, strict=True):
        groups.setdefault(fold(name), (name, []))[1].append(row[:column] + row[column + 1 :])
    if "" in groups or not 1 < len(groups) < len(region.body):
        return []
    header = region.header[:column] + region.header[column + 1 :]
    return [region._replace(header=header, body=rows, group=name) for name, rows in groups.values()]
