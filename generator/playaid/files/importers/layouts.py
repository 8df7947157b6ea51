"""Ways to lay a table out, each turned into the plain one: a row for each roll or weight."""

from itertools import pairwise

from playaid.files.importers import labels
from playaid.files.importers.cell_tracker import CellTracker
from playaid.files.importers.headings import faces, read_heading
from playaid.files.importers.regions import Region, Row
from playaid.model.rolls import coverage
from playaid.model.values import fold
from playaid.positions import Text


def straightened(region: Region, tracker: CellTracker, looked_up: bool) -> Region:
    """The region rearranged so that each row has one roll or weight."""
    for rewrite in (_with_ends_joined, _with_digits_joined, _square_as_list):
        region = rewrite(region, tracker)
    # A table that is only looked up may have more columns of numbers than its first.
    return region if looked_up and not region.header[0] else _unfolded(region, tracker)


def _with_column(
    region: Region, first: int, header: str, keys: list[Text], tracker: CellTracker
) -> Region:
    """One column of rolls in the place of two."""
    rows = [region.header, *region.body]
    tracker.use(cell for row in rows for cell in row[first : first + 2])
    cells = [Text(header, region.header[first].place), *keys]
    top, *body = [[*r[:first], cell, *r[first + 2 :]] for r, cell in zip(rows, cells, strict=True)]
    return region._replace(header=top, body=body)


def _with_ends_joined(region: Region, tracker: CellTracker) -> Region:
    """Columns headed `Min` and `Max` are one column of rolls."""
    for n, pair in enumerate(pairwise(name.lower() for name in region.header)):
        if pair in labels.ENDS and not any(map(labels.heads_rolls, region.header)):
            keys = [_between(row[n], row[n + 1]) for row in region.body]
            return _with_column(region, n, "Roll", keys, tracker)
    return region


def _between(low: Text, high: Text) -> Text:
    return low if high in ("", low) else Text(f"{low} to {high}" if low else high, low.place)


def _with_digits_joined(region: Region, tracker: CellTracker) -> Region:
    """Under `d6, d6, Result`, the second die runs through its faces for each of the first's."""
    dice = [read_heading(name).dice for name in region.header[:3]]
    if len(dice) < 3 or not all(dice[:2]) or dice[2] or not region.body:
        return region
    firsts, seconds = filled_down(region.body, 0), [row[1] for row in region.body]
    pairs = list(zip(firsts, seconds, strict=True))
    repeats = len(set(firsts)) < len(set(pairs)) == len(pairs) > len(set(seconds))
    if not repeats or not all(map(labels.is_key, firsts + seconds)):
        return region
    keys = [Text(f"{first};{second}", second.place) for first, second in pairs]
    words = " ".join(dict.fromkeys(read_heading(name).words for name in region.header[:2]))
    return _with_column(region, 0, f"{dice[0]};{dice[1]} {words}".strip(), keys, tracker)


def _square_as_list(region: Region, tracker: CellTracker) -> Region:
    """A d66 table may have the first die down its side and the second along its top."""
    corner, *units = region.header
    digits = [*units, *(row[0] for row in region.body)]
    two_dice = list(faces(corner or region.title)[:1]) == [11]
    if not two_dice or not units or not all(len(d) == 1 and d.isdigit() for d in digits):
        return region
    tracker.use(digits)
    rows = [
        [Text(row[0] + unit, cell.place), cell]
        for row in region.body
        for unit, cell in zip(units, row[1:], strict=True)
    ]
    return region._replace(header=[corner, Text("", corner.place)], body=rows)


def _unfolded(region: Region, tracker: CellTracker) -> Region:
    """A long table may be set in parts side by side, which share out its rolls."""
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


def filled_down(rows: list[Row], column: int) -> list[Text]:
    """A cell that holds for several rows is often typed in the first alone."""
    cells: list[Text] = []
    for row in rows:
        cells.append(row[column] or (cells[-1] if cells else row[column]))
    return cells


def grouped(region: Region, column: int) -> list[Region]:
    """A block for each name in the column, without that column. None unless names repeat."""
    groups: dict[str, tuple[Text, list[Row]]] = {}
    for name, row in zip(filled_down(region.body, column), region.body, strict=True):
        groups.setdefault(fold(name), (name, []))[1].append(row[:column] + row[column + 1 :])
    if "" in groups or not 1 < len(groups) < len(region.body):
        return []
    header = region.header[:column] + region.header[column + 1 :]
    return [region._replace(header=header, body=rows, group=name) for name, rows in groups.values()]
