"""Decides which of a table's columns hold rolls or weights, and which hold results.

A header that says so comes first. Only without one are the columns judged by their numbers.
"""

from itertools import pairwise, repeat

from playaid.files.importers.common.drafts import ImportJob, TableDraft
from playaid.files.importers.common.headings import read_heading, totals_in
from playaid.files.importers.common.weights import AMOUNT, is_whole, weigh
from playaid.files.importers.plain import labels
from playaid.files.importers.plain.labels import heads_rolls, is_blank_or_dash, is_key
from playaid.files.importers.plain.region_drafts import keyed_draft, listed_draft
from playaid.files.importers.plain.regions import (
    UNROLLED,
    Region,
    grouped,
    in_plain_layout,
    record_unrolled,
)
from playaid.files.read.grids.cell_grid import TOTAL
from playaid.messages import shown
from playaid.model.rolls import coverage
from playaid.model.rolls.ranges import RollRange, parse_spans
from playaid.positions import Text


def drafts_of(region: Region, job: ImportJob) -> list[TableDraft]:
    """Return a draft for each table that one region of a sheet holds."""
    region = in_plain_layout(region, job.tracker, job.looked_up)
    every = range(len(region.header))
    if not region.body:
        job.problems.add(region.header[0], "there are no rows below this header; add them")
        return []
    if len(every) == 1 and not _holds_keys(region, 0):
        return [listed_draft(region, job)]
    if job.looked_up and len(every) > 1 and not heads_rolls(region.header[0]):
        return [keyed_draft(region, 0, list(every[1:]), job)]
    weights = [n for n in every if _holds_weights(region, n)]
    rolls = [n for n in every if n not in weights and _holds_rolls(region, n)]
    if weights and len(every) > 1 and not any(_surely_rolls(region, n, job) for n in rolls):
        return _weighted(region, weights, rolls, job)
    if rolls:
        return _rolled(region, rolls, job)
    if region.linked or len(totals_in(job.roll or region.title)) == len(region.body):
        return [listed_draft(region, job)]
    record_unrolled([row for row in (region.header, *region.body) if any(row)], job)
    cells = [region.title, *region.header, *(cell for row in region.body for cell in row)]
    said = next((name for name in region.header if _says_rolls_alone(name)), "")
    why = f"whose column {shown(said)} does not hold rolls such as `1-3`"
    job.tracker.skip(cells, why if said else UNROLLED)
    return []


def _says_rolls_alone(name: Text) -> bool:
    """Return whether a header names dice or rolls, and has no other words."""
    return bool(name) and not read_heading(name).words


def _cells(region: Region, column: int) -> list[Text]:
    """Return a column's cells, less the empty ones and the dashes."""
    return [row[column] for row in region.body if not is_blank_or_dash(row[column])]


def _spans(region: Region, column: int) -> list[RollRange]:
    return [row_range.span for row_range in coverage.row_ranges_of(_cells(region, column))]


def _has_range(region: Region, column: int) -> bool:
    return any(span.low != span.high for span in _spans(region, column))


def _holds_keys(region: Region, column: int) -> bool:
    """Return whether at least half of a column's cells could be rolls or weights."""
    cells = _cells(region, column)
    return bool(cells) and sum(map(is_key, cells)) * 2 >= len(cells)


def _holds_weights(region: Region, column: int) -> bool:
    """Return whether a column holds weights. `01-60` under `Chance` is a roll, and no weight."""
    if not labels.heads_weights(region.header[column]) or not _holds_keys(region, column):
        return False
    amounts = all(AMOUNT.fullmatch(cell) for cell in _cells(region, column))
    return amounts or not (_has_range(region, column) and _holds_rolls(region, column))


def _holds_rolls(region: Region, column: int) -> bool:
    """Return whether a column holds rolls.

    Prices and weapon ranges are numbers too, but they neither climb nor cover the totals of a die.
    """
    if not _holds_keys(region, column):
        return False
    cells, spans = _cells(region, column), _spans(region, column)
    if heads_rolls(region.header[column]) or (column == 0 and _starts_like_a_die(region, cells)):
        return True
    if column > 1 and not any(region.header) and _rolls_run_on(region, 0, column):
        return True
    if len(spans) < 2 or (len(spans) < len(cells) and not any(region.header)):
        return False
    ordered = sorted(spans)
    ranged = _has_range(region, column)
    if not all(a.high < b.low for a, b in pairwise(ordered)) and not (ranged and spans == ordered):
        return False
    if ranged:
        return ordered[0].low <= 3 or ordered[0].low == 11
    row_ranges = [coverage.RowRange(span, "", 0) for span in ordered]
    fills = any(len(dice.totals()) == len(spans) for dice in coverage.ordinary_dice(row_ranges))
    return fills and spans == ordered and len(spans) > 3


def _starts_like_a_die(region: Region, cells: list[Text]) -> bool:
    """Return whether the numbers in the first column start low enough to be rolls."""
    if not region.header[0] or read_heading(region.title).dice:
        return True
    lows = [spans[0].low for cell in cells if (spans := parse_spans(cell))]
    return len(cells) > 1 and (len(lows) < len(cells) or min(lows) <= 3 or min(lows) == 11)


def _says_rolls(region: Region, column: int) -> bool:
    name = region.header[column]
    return heads_rolls(name) and not labels.heads_numbering(name)


def _surely_rolls(region: Region, column: int, job: ImportJob) -> bool:
    """Return whether a column must hold rolls, and cannot be a level or the rows' numbers."""
    dice_named = job.roll or read_heading(region.title).dice
    return bool(_says_rolls(region, column) or dice_named or _has_range(region, column))


def _weighted(
    region: Region, weights: list[int], rolls: list[int], job: ImportJob
) -> list[TableDraft]:
    """Return the drafts for a region that has columns of `weights`, noting other readings."""
    # Beside `Chance`, a column headed `Weight` says how heavy a thing is.
    column = min(weights, key=lambda n: region.header[n].lower().startswith("weight"))
    name = region.header[column]
    for other in (region.header[n] for n in [*weights, *rolls] if n != column):
        job.note(
            name,
            f"took the chances from {shown(name)}, not from {shown(other or 'the first column')}; "
            f"for the other reading, rename {shown(name)}",
        )
    drafts = []
    for part in _weighted_groups(region, column, job) or [region]:
        at = part.header.index(name)
        draft = keyed_draft(part, None, [n for n in range(len(part.header)) if n != at], job)
        drafts.append(weigh(draft, [row[at] for row in part.body], job))
    job.tracker.use([name])
    return drafts


def _weighted_groups(region: Region, weights: int, job: ImportJob) -> list[Region]:
    """Split the region by a column of names, if the chances under each name add up to a whole."""
    region = region._replace(body=[r for r in region.body if not any(map(TOTAL.fullmatch, r))])
    for column, groups in _groupings(region, weights):
        at, name = weights - (column < weights), region.header[column]
        if all(is_whole([row[at] for row in group.body]) for group in groups):
            return _split(region, column, groups, job)
        likely = column == 0 or all(len(group.body) > 1 for group in groups)
        if likely and not is_whole([row[weights] for row in region.body]):
            job.note(
                name,
                f"read this as one table; for a table for each {shown(name)}, make the weights of "
                "each add up to 100, or give each its own header",
            )
    return []


def _rolled_groups(region: Region, rolls: int, job: ImportJob) -> list[Region]:
    """Split the region by a column of names, if the rolls start again under each name."""

    def overlap(spans: list[RollRange]) -> bool:
        return any(a.high >= b.low for a, b in pairwise(sorted(spans)))

    for column, groups in _groupings(region, rolls) if overlap(_spans(region, rolls)) else []:
        spans = [_spans(group, rolls - (column < rolls)) for group in groups]
        if column < rolls and all(len(own) > 1 and not overlap(own) for own in spans):
            return _split(region, column, groups, job)
    return []


def _groupings(region: Region, chances: int) -> list[tuple[int, list[Region]]]:
    """Return each of the first columns whose names repeat, with the regions that it would make."""
    columns = [n for n in range(len(region.header)) if n != chances and len(region.header) > 2]
    return [(n, groups) for n in columns[:3] if (groups := grouped(region, n))]


def _split(region: Region, column: int, groups: list[Region], job: ImportJob) -> list[Region]:
    """Note that the region is split into `groups` by `column`, and return them."""
    name = region.header[column]
    job.tracker.use([name, *(row[column] for row in region.body)])
    job.note(name, f"made a table for each {shown(name or 'name in this column')}")
    return groups


def _rolled(region: Region, rolls: list[int], job: ImportJob) -> list[TableDraft]:
    """Return the drafts for a region whose columns `rolls` hold rolls."""
    every = range(len(region.header))
    said = [n for n in rolls if _says_rolls(region, n)]
    labelled = said or [n for n in rolls if heads_rolls(region.header[n])]
    only = labelled or rolls
    if len(only) == 1 and not region.group and (groups := _rolled_groups(region, only[0], job)):
        return [draft for group in groups for draft in drafts_of(group, job)]
    dashed = any(row[0] and is_blank_or_dash(row[0]) for row in region.body)
    paired = len(every) > 2 and (1 in rolls or (dashed and _holds_keys(region, 1)))
    # `1-3, Wolf, 4` under `Range, Beast, Number (2d4)`: those dice are part of the result.
    leads = rolls[0] == 0 and (only[0] == 0 or not _fills_its_dice(region, only[0]))
    if leads and not (paired and (_alike_columns(region, 0, 1) or _share_results(region, dashed))):
        return _side_by_side(region, rolls, job)
    # One list of results, with a column of rolls for each place or season.
    keys = labelled or [n for n in every if n in rolls or _has_ranges(region, n, rolls)]
    results = [n for n in every if n not in keys]
    if not results:
        keys, results = keys[:1], keys[1:]
    return [keyed_draft(region, n, results, job, shared=len(keys) > 1) for n in keys]


def _share_results(region: Region, dashed: bool) -> bool:
    """Return whether, with no header, the second column holds rolls for the same results."""
    first, second = _spans(region, 0), _spans(region, 1)
    if region.header[0] or not (first and second and _has_range(region, 1)):
        return False
    return dashed or (min(first).low, max(first).high) == (min(second).low, max(second).high)


def _fills_its_dice(region: Region, column: int) -> bool:
    """Return whether a column's rolls reach both ends of the dice in its header."""
    heading, spans = read_heading(region.header[column]), _spans(region, column)
    if not heading.words:
        return True
    totals = totals_in(region.header[column])
    return bool(spans and totals) and min(spans).low <= totals[0] and max(spans).high >= totals[-1]


def _side_by_side(region: Region, rolls: list[int], job: ImportJob) -> list[TableDraft]:
    """Return a draft for each table of a region in which several may stand side by side."""
    width = len(region.header)
    starts = [0]
    for n in rolls[1:]:
        if starts[-1] + 1 < n < width - 1 and _alike_columns(region, starts[-1], n):
            starts.append(n)
    titles = region.captions if len(region.captions) == len(starts) else repeat(region.title)
    return [
        keyed_draft(region._replace(title=title), a, list(range(a + 1, b)), job)
        for (a, b), title in zip(pairwise([*starts, width]), titles, strict=False)
    ]


def _alike_columns(region: Region, first: int, other: int) -> bool:
    """Return whether two columns of rolls have the same kind of header, or run on without one."""
    if not region.header[first]:
        return other > 1 and _rolls_run_on(region, first, other)
    return heads_rolls(region.header[first]) == heads_rolls(region.header[other])


def _rolls_run_on(region: Region, first: int, other: int) -> bool:
    """Return whether the rolls of the column `other` start just after those of `first` end."""
    before, after = _spans(region, first), _spans(region, other)
    return bool(before and after and before[-1].high + 1 == after[0].low)


def _has_ranges(region: Region, column: int, rolls: list[int]) -> bool:
    """Return whether a column beside the `rolls` holds rolls too, though it has a mistake in it."""
    if not _holds_keys(region, column) or labels.heads_weights(region.header[column]):
        return False
    cells = _cells(region, column)
    between = rolls[0] < column < rolls[-1]
    # A dash says "not here"; so does a blank, where the row comes up in this column alone.
    dashed = any(
        bool(row[column])
        if is_blank_or_dash(row[column])
        else all(is_blank_or_dash(row[n]) for n in rolls)
        for row in region.body
    )
    return (
        between or dashed or any(not cell.rstrip("%").replace(".", "").isdigit() for cell in cells)
    )
