"""Ways to lay a table out, each turned into the plain one: a row for each roll or weight."""

from itertools import pairwise

from playaid.importers import labels
from playaid.importers.headings import faces, read_heading
from playaid.importers.ledger import Ledger
from playaid.importers.regions import Region, Row
from playaid.model import coverage
from playaid.model.values import fold
from playaid.positions import Text


def straightened(block: Region, ledger: Ledger, looked_up: bool) -> Region:
    for rewrite in (_with_ends_joined, _with_digits_joined, _square_as_list):
        block = rewrite(block, ledger)
    # A table that is only looked up may have more columns of numbers than its first.
    return block if looked_up and not block.header[0] else _unfolded(block, ledger)


def _with_column(
    block: Region, first: int, header: str, keys: list[Text], ledger: Ledger
) -> Region:
    """One column of rolls in the place of two."""
    rows = [block.header, *block.body]
    ledger.use(cell for row in rows for cell in row[first : first + 2])
    cells = [Text(header, block.header[first].place), *keys]
    top, *body = [[*r[:first], cell, *r[first + 2 :]] for r, cell in zip(rows, cells, strict=True)]
    return block._replace(header=top, body=body)


def _with_ends_joined(block: Region, ledger: Ledger) -> Region:
    """Columns headed `Min` and `Max` are one column of rolls."""
    for n, pair in enumerate(pairwise(name.lower() for name in block.header)):
        if pair in labels.ENDS and not any(map(labels.heads_rolls, block.header)):
            keys = [_between(row[n], row[n + 1]) for row in block.body]
            return _with_column(block, n, "Roll", keys, ledger)
    return block


def _between(low: Text, high: Text) -> Text:
    return low if high in ("", low) else Text(f"{low} to {high}" if low else high, low.place)


def _with_digits_joined(block: Region, ledger: Ledger) -> Region:
    """Under `d6, d6, Result`, the second die runs through its faces for each of the first's."""
    dice = [read_heading(name).dice for name in block.header[:3]]
    if len(dice) < 3 or not all(dice[:2]) or dice[2] or not block.body:
        return block
    firsts, seconds = filled_down(block.body, 0), [row[1] for row in block.body]
    pairs = list(zip(firsts, seconds, strict=True))
    repeats = len(set(firsts)) < len(set(pairs)) == len(pairs) > len(set(seconds))
    if not repeats or not all(map(labels.is_key, firsts + seconds)):
        return block
    keys = [Text(f"{first};{second}", second.place) for first, second in pairs]
    words = " ".join(dict.fromkeys(read_heading(name).words for name in block.header[:2]))
    return _with_column(block, 0, f"{dice[0]};{dice[1]} {words}".strip(), keys, ledger)


def _square_as_list(block: Region, ledger: Ledger) -> Region:
    """A d66 table may have the first die down its side and the second along its top."""
    corner, *units = block.header
    digits = [*units, *(row[0] for row in block.body)]
    two_dice = list(faces(corner or block.title)[:1]) == [11]
    if not two_dice or not units or not all(len(d) == 1 and d.isdigit() for d in digits):
        return block
    ledger.use(digits)
    rows = [
        [Text(row[0] + unit, cell.place), cell]
        for row in block.body
        for unit, cell in zip(units, row[1:], strict=True)
    ]
    return block._replace(header=[corner, Text("", corner.place)], body=rows)


def _unfolded(block: Region, ledger: Ledger) -> Region:
    """A long table may be set in parts side by side, which share out its rolls."""
    header, width = block.header, len(block.header)
    for step in range(2, min(width // 2, 10) + 1):
        if width % step or block.captions or any(map(str.__ne__, header, header[step:])):
            continue
        rows = [row[n : n + step] for n in range(0, width, step) for row in block.body]
        rows = [row for row in rows if any(row)]
        claims = sorted(coverage.claims_of([row[0] for row in rows]))
        order = list(dict.fromkeys(claim.row for claim in claims))
        steps = [after.span.low - before.span.high for before, after in pairwise(claims)]
        # The rolls of a d66 leap by 5.
        runs_on = steps and min(steps) > 0 and (header[0] or set(steps) <= {1, 5})
        if runs_on and len(order) == len(rows):
            ledger.use(header[step:])
            return block._replace(header=header[:step], body=[rows[n] for n in order])
    return block


def filled_down(rows: list[Row], column: int) -> list[Text]:
    """A cell that holds for several rows is often typed in the first alone."""
    cells: list[Text] = []
    for row in rows:
        cells.append(row[column] or (cells[-1] if cells else row[column]))
    return cells


def grouped(block: Region, column: int) -> list[Region]:
    """A block for each name in the column, without that column. None unless names repeat."""
    groups: dict[str, tuple[Text, list[Row]]] = {}
    for name, row in zip(filled_down(block.body, column), block.body, strict=True):
        groups.setdefault(fold(name), (name, []))[1].append(row[:column] + row[column + 1 :])
    if "" in groups or not 1 < len(groups) < len(block.body):
        return []
    header = block.header[:column] + block.header[column + 1 :]
    return [block._replace(header=header, body=rows, group=name) for name, rows in groups.values()]
