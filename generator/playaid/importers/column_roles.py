"""Which of a table's columns hold rolls or weights, and which hold results.

A header that says so comes first. Only without one are the columns judged by their numbers.
"""

from itertools import pairwise, repeat

from playaid.importers import labels, layouts
from playaid.importers.drafting import keyed_draft, listed_draft
from playaid.importers.drafts import Reading, TableDraft
from playaid.importers.headings import faces, read_heading
from playaid.importers.labels import heads_rolls, is_key, not_here
from playaid.importers.regions import UNROLLED, Region
from playaid.importers.weights import is_whole, weigh
from playaid.loaders.grids.cell_grid import TOTAL, filled
from playaid.messages import shown
from playaid.model import coverage
from playaid.model.ranges import RollRange, parse_spans
from playaid.positions import Text


def drafts_of(block: Region, reading: Reading) -> list[TableDraft]:
    looked_up = reading.roll.lower() == "none"
    block = layouts.straightened(block, reading.ledger, looked_up)
    every = range(len(block.header))
    if not block.body:
        reading.problems.add(block.header[0], "there are no rows below this header; add them")
        return []
    if len(every) == 1 and not _holds_keys(block, 0):
        return [listed_draft(block, reading)]
    if looked_up and len(every) > 1 and not heads_rolls(block.header[0]):
        return [keyed_draft(block, 0, list(every[1:]), reading)]
    weights = [n for n in every if _holds_weights(block, n)]
    rolls = [n for n in every if n not in weights and _holds_rolls(block, n)]
    if weights and len(every) > 1 and not any(_surely_rolls(block, n, reading) for n in rolls):
        return _weighted(block, weights, rolls, reading)
    if rolls:
        return _rolled(block, rolls, reading)
    if block.linked or len(faces(reading.roll or block.title)) == len(block.body):
        return [listed_draft(block, reading)]
    reading.unrolled.append(filled([*block.header, *block.body[0]])[0])
    cells = [block.title, *block.header, *(cell for row in block.body for cell in row)]
    said = next((name for name in block.header if _says_rolls_alone(name)), "")
    why = f"whose column {shown(said)} does not hold rolls such as `1-3`"
    reading.ledger.skip(cells, why if said else UNROLLED)
    return []


def _says_rolls_alone(name: Text) -> bool:
    return bool(name) and not read_heading(name).words


def _cells(block: Region, column: int) -> list[Text]:
    return [row[column] for row in block.body if not not_here(row[column])]


def _spans(block: Region, column: int) -> list[RollRange]:
    return [claim.span for claim in coverage.claims_of(_cells(block, column))]


def _has_range(block: Region, column: int) -> bool:
    return any(span.low != span.high for span in _spans(block, column))


def _holds_keys(block: Region, column: int) -> bool:
    cells = _cells(block, column)
    return bool(cells) and sum(map(is_key, cells)) * 2 >= len(cells)


def _holds_weights(block: Region, column: int) -> bool:
    """`01-60` under `Chance` is a roll all the same."""
    if not labels.heads_weights(block.header[column]) or not _holds_keys(block, column):
        return False
    amounts = all(labels.AMOUNT.fullmatch(cell) for cell in _cells(block, column))
    return amounts or not (_has_range(block, column) and _holds_rolls(block, column))


def _holds_rolls(block: Region, column: int) -> bool:
    """Prices and weapon ranges are numbers too, but they neither climb nor fill a die."""
    if not _holds_keys(block, column):
        return False
    cells, spans = _cells(block, column), _spans(block, column)
    if heads_rolls(block.header[column]) or (column == 0 and _starts_like_a_die(block, cells)):
        return True
    if column > 1 and not any(block.header) and _fills_on(block, 0, column):
        return True
    if len(spans) < 2 or (len(spans) < len(cells) and not any(block.header)):
        return False
    ordered = sorted(spans)
    ranged = _has_range(block, column)
    if not all(a.high < b.low for a, b in pairwise(ordered)) and not (ranged and spans == ordered):
        return False
    if ranged:
        return ordered[0].low <= 3 or ordered[0].low == 11
    claims = [coverage.Claim(span, "", 0) for span in ordered]
    fills = any(len(dice.totals()) == len(spans) for dice in coverage.ordinary_dice(claims))
    return fills and spans == ordered and len(spans) > 3


def _starts_like_a_die(block: Region, cells: list[Text]) -> bool:
    if not block.header[0] or read_heading(block.title).dice:
        return True
    lows = [spans[0].low for cell in cells if (spans := parse_spans(cell))]
    return len(cells) > 1 and (len(lows) < len(cells) or min(lows) <= 3 or min(lows) == 11)


def _says_rolls(block: Region, column: int) -> bool:
    name = block.header[column]
    return heads_rolls(name) and not labels.heads_numbering(name)


def _surely_rolls(block: Region, column: int, reading: Reading) -> bool:
    """Rather than a level or a row's number."""
    dice_named = reading.roll or read_heading(block.title).dice
    return bool(_says_rolls(block, column) or dice_named or _has_range(block, column))


def _weighted(
    block: Region, weights: list[int], rolls: list[int], reading: Reading
) -> list[TableDraft]:
    # Beside `Chance`, a column headed `Weight` says how heavy a thing is.
    column = min(weights, key=lambda n: block.header[n].lower().startswith("weight"))
    name = block.header[column]
    for other in (block.header[n] for n in [*weights, *rolls] if n != column):
        reading.note(
            name,
            f"took the chances from {shown(name)}, not from {shown(other or 'the first column')}; "
            f"for the other reading, rename {shown(name)}",
        )
    drafts = []
    for part in _weighted_groups(block, column, reading) or [block]:
        at = part.header.index(name)
        draft = keyed_draft(part, None, [n for n in range(len(part.header)) if n != at], reading)
        drafts.append(weigh(draft, [row[at] for row in part.body], reading))
    reading.ledger.use([name])
    return drafts


def _weighted_groups(block: Region, weights: int, reading: Reading) -> list[Region]:
    """A column that sorts the rows into groups, each with chances that add up, names tables."""
    block = block._replace(body=[r for r in block.body if not any(map(TOTAL.fullmatch, r))])
    for column, groups in _groupings(block, weights):
        at, name = weights - (column < weights), block.header[column]
        if all(is_whole([row[at] for row in group.body]) for group in groups):
            return _split(block, column, groups, reading)
        likely = column == 0 or all(len(group.body) > 1 for group in groups)
        if likely and not is_whole([row[weights] for row in block.body]):
            reading.note(
                name,
                f"read this as one table; for a table for each {shown(name)}, make the weights of "
                "each add up to 100, or give each its own header",
            )
    return []


def _rolled_groups(block: Region, rolls: int, reading: Reading) -> list[Region]:
    """The same where the rolls start again in each group."""

    def overlap(spans: list[RollRange]) -> bool:
        return any(a.high >= b.low for a, b in pairwise(sorted(spans)))

    for column, groups in _groupings(block, rolls) if overlap(_spans(block, rolls)) else []:
        spans = [_spans(group, rolls - (column < rolls)) for group in groups]
        if column < rolls and all(len(own) > 1 and not overlap(own) for own in spans):
            return _split(block, column, groups, reading)
    return []


def _groupings(block: Region, chances: int) -> list[tuple[int, list[Region]]]:
    columns = [n for n in range(len(block.header)) if n != chances and len(block.header) > 2]
    return [(n, groups) for n in columns[:3] if (groups := layouts.grouped(block, n))]


def _split(block: Region, column: int, groups: list[Region], reading: Reading) -> list[Region]:
    name = block.header[column]
    reading.ledger.use([name, *(row[column] for row in block.body)])
    reading.note(name, f"made a table for each {shown(name or 'name in this column')}")
    return groups


def _rolled(block: Region, rolls: list[int], reading: Reading) -> list[TableDraft]:
    every = range(len(block.header))
    said = [n for n in rolls if _says_rolls(block, n)]
    labelled = said or [n for n in rolls if heads_rolls(block.header[n])]
    only = labelled or rolls
    if len(only) == 1 and not block.group and (groups := _rolled_groups(block, only[0], reading)):
        return [draft for group in groups for draft in drafts_of(group, reading)]
    dashed = any(row[0] and not_here(row[0]) for row in block.body)
    paired = len(every) > 2 and (1 in rolls or (dashed and _holds_keys(block, 1)))
    # `1-3, Wolf, 4` under `Range, Beast, Number (2d4)`: those dice are part of the result.
    leads = rolls[0] == 0 and (only[0] == 0 or not _fills_its_dice(block, only[0]))
    if leads and not (paired and (_alike(block, 0, 1) or _share_results(block, dashed))):
        return _side_by_side(block, rolls, reading)
    # One list of results, with a column of rolls for each place or season.
    keys = labelled or [n for n in every if n in rolls or _has_ranges(block, n, rolls)]
    results = [n for n in every if n not in keys]
    if not results:
        keys, results = keys[:1], keys[1:]
    return [keyed_draft(block, n, results, reading, shared=len(keys) > 1) for n in keys]


def _share_results(block: Region, dashed: bool) -> bool:
    """Without a header: whether the second column is another place's rolls, and not a number."""
    first, second = _spans(block, 0), _spans(block, 1)
    if block.header[0] or not (first and second and _has_range(block, 1)):
        return False
    return dashed or (min(first).low, max(first).high) == (min(second).low, max(second).high)


def _fills_its_dice(block: Region, column: int) -> bool:
    """Whether the rolls could be all that the header's dice give, but for a mistake or two."""
    heading, spans = read_heading(block.header[column]), _spans(block, column)
    if not heading.words:
        return True
    totals = faces(block.header[column])
    return bool(spans and totals) and min(spans).low <= totals[0] and max(spans).high >= totals[-1]


def _side_by_side(block: Region, rolls: list[int], reading: Reading) -> list[TableDraft]:
    """Each further column of rolls starts a table that stands beside the first."""
    width = len(block.header)
    starts = [0]
    for n in rolls[1:]:
        if starts[-1] + 1 < n < width - 1 and _alike(block, starts[-1], n):
            starts.append(n)
    titles = block.captions if len(block.captions) == len(starts) else repeat(block.title)
    return [
        keyed_draft(block._replace(title=title), a, list(range(a + 1, b)), reading)
        for (a, b), title in zip(pairwise([*starts, width]), titles, strict=False)
    ]


def _alike(block: Region, first: int, other: int) -> bool:
    if not block.header[first]:
        return other > 1 and _fills_on(block, first, other)
    return heads_rolls(block.header[first]) == heads_rolls(block.header[other])


def _fills_on(block: Region, first: int, other: int) -> bool:
    before, after = _spans(block, first), _spans(block, other)
    return bool(before and after and before[-1].high + 1 == after[0].low)


def _has_ranges(block: Region, column: int, rolls: list[int]) -> bool:
    """Beside a column of rolls, a like column with a mistake in it is still one."""
    if not _holds_keys(block, column) or labels.heads_weights(block.header[column]):
        return False
    cells = _cells(block, column)
    between = rolls[0] < column < rolls[-1]
    # A dash says "not here"; so does a blank, where the row comes up in this column alone.
    dashed = any(
        bool(row[column]) if not_here(row[column]) else all(not_here(row[n]) for n in rolls)
        for row in block.body
    )
    return (
        between or dashed or any(not cell.rstrip("%").replace(".", "").isdigit() for cell in cells)
    )
