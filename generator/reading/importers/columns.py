"""Which of a table's columns hold rolls or weights, and which hold results."""

from itertools import pairwise, repeat

from generator.reading import coverage
from generator.reading.grids import TOTAL, filled
from generator.reading.importers import labels
from generator.reading.importers.blocks import Block
from generator.reading.importers.labels import heads_rolls, is_key, not_here, read_heading
from generator.reading.importers.reading import Draft, Reading
from generator.reading.importers.weights import weigh
from generator.reading.problems import Text, shown
from generator.reading.ranges import parse_spans


def drafts_of(block: Block, reading: Reading) -> list[Draft]:
    block = _square_as_list(_with_ends_joined(block))
    every = range(len(block.header))
    if not block.body:
        reading.problems.add(block.header[0], "there are no rows below this header; add them")
        return []
    if len(every) == 1 and not _holds_keys(block, 0):
        return [_listed(block, reading)]
    if reading.roll.lower() == "none" and len(every) > 1 and not heads_rolls(block.header[0]):
        return [_draft(block, 0, list(every[1:]), reading)]
    weights = [n for n in every if labels.heads_weights(block.header[n]) and _holds_keys(block, n)]
    rolls = [n for n in every if n not in weights and _holds_rolls(block, n)]
    if rolls:
        return _rolled(block, rolls, reading)
    if weights and len(every) > 1:
        draft = _draft(block, None, [n for n in every if n != weights[0]], reading)
        return [weigh(draft, [row[weights[0]] for row in block.body], reading)]
    if len(labels.faces(reading.roll or block.title)) == len(block.body):
        return [_listed(block, reading)]
    first = filled([*block.header, *block.body[0]])[0]
    reading.unrolled.append(first)
    name = Text(", ".join(filled(block.header)) or first, first.place)
    reading.note(name, f"skipped the table {shown(name)}, which has no column of rolls or weights")
    return []


def _with_ends_joined(block: Block) -> Block:
    """Columns headed `Min` and `Max` are one column of rolls."""
    for n, pair in enumerate(pairwise(name.lower() for name in block.header)):
        if pair in labels.ENDS and not any(map(heads_rolls, block.header)):
            rows = [[*r[:n], _joined(r[n], r[n + 1]), *r[n + 2 :]] for r in block.body]
            header = [*block.header[:n], Text("Roll", block.header[n].place)]
            return Block(block.title, header + block.header[n + 2 :], rows)
    return block


def _joined(low: Text, high: Text) -> Text:
    return low if high in ("", low) else Text(f"{low} to {high}" if low else high, low.place)


def _square_as_list(block: Block) -> Block:
    """A d66 table may have the first die down its side and the second along its top."""
    corner, *units = block.header
    digits = [*units, *(row[0] for row in block.body)]
    two_dice = labels.faces(corner or block.title)[:1] == [11]
    if not two_dice or not units or not all(len(d) == 1 and d.isdigit() for d in digits):
        return block
    rows = [
        [Text(row[0] + unit, cell.place), cell]
        for row in block.body
        for unit, cell in zip(units, row[1:], strict=True)
    ]
    return Block(block.title, [corner, Text("", corner.place)], rows)


def _cells(block: Block, column: int) -> list[Text]:
    return [row[column] for row in block.body if not not_here(row[column])]


def _holds_keys(block: Block, column: int) -> bool:
    cells = _cells(block, column)
    return bool(cells) and sum(map(is_key, cells)) * 2 >= len(cells)


def _holds_rolls(block: Block, column: int) -> bool:
    """Prices and weapon ranges are numbers too, but they neither climb nor fill a die."""
    if not _holds_keys(block, column):
        return False
    cells = _cells(block, column)
    spans = [span for cell in cells for span in parse_spans(cell) or []]
    if heads_rolls(block.header[column]) or (column == 0 and _starts_like_a_die(block, cells)):
        return True
    if column > 1 and not any(block.header) and _fills_on(block, 0, column):
        return True
    if len(spans) < 2 or (len(spans) < len(cells) and not any(block.header)):
        return False
    ordered = sorted(spans)
    ranged = any(span.low != span.high for span in spans)
    if not all(a.high < b.low for a, b in pairwise(ordered)) and not (ranged and spans == ordered):
        return False
    if ranged:
        return ordered[0].low <= 3 or ordered[0].low == 11
    claims = [coverage.Claim(span, "", 0) for span in ordered]
    fills = any(len(dice.totals()) == len(spans) for dice in coverage.ordinary_dice(claims))
    return fills and spans == ordered and len(spans) > 3


def _starts_like_a_die(block: Block, cells: list[Text]) -> bool:
    if not block.header[0] or read_heading(block.title).dice:
        return True
    lows = [spans[0].low for cell in cells if (spans := parse_spans(cell))]
    return len(cells) > 1 and (len(lows) < len(cells) or min(lows) <= 3 or min(lows) == 11)


def _rolled(block: Block, rolls: list[int], reading: Reading) -> list[Draft]:
    every, header = range(len(block.header)), block.header
    labelled = [n for n in rolls if heads_rolls(header[n])]
    dashed = any(row[0] and not_here(row[0]) for row in block.body)
    paired = len(every) > 2 and (1 in rolls or (dashed and _holds_keys(block, 1)))
    if rolls[0] == 0 and not (paired and _alike(block, 0, 1)):
        # Each further column of rolls starts a table that stands beside the first.
        starts = [0, *(n for n in rolls[1:] if 1 < n < len(every) - 1 and _alike(block, 0, n))]
        titles = block.captions if len(block.captions) == len(starts) else repeat(block.title)
        parts = zip(pairwise([*starts, len(every)]), titles, strict=False)
        return [
            _draft(block._replace(title=title), a, list(range(a + 1, b)), reading)
            for (a, b), title in parts
        ]
    # One list of results, with a column of rolls for each place or season.
    keys = labelled or [n for n in every if n in rolls or _has_ranges(block, n, rolls)]
    results = [n for n in every if n not in keys]
    if not results:
        keys, results = keys[:1], keys[1:]
    return [_draft(block, n, results, reading, shared=len(keys) > 1) for n in keys]


def _alike(block: Block, first: int, other: int) -> bool:
    if not block.header[first]:
        return other > 1 and _fills_on(block, first, other)
    return heads_rolls(block.header[first]) == heads_rolls(block.header[other])


def _fills_on(block: Block, first: int, other: int) -> bool:
    before = parse_spans("".join(_cells(block, first)[-1:]))
    after = parse_spans("".join(_cells(block, other)[:1]))
    return bool(before and after and before[-1].high + 1 == after[0].low)


def _has_ranges(block: Block, column: int, rolls: list[int]) -> bool:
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


def _listed(block: Block, reading: Reading) -> Draft:
    draft = _draft(block, None, list(range(len(block.header))), reading)
    heading = read_heading(block.header[0])
    if heading.dice:
        draft.roll = Text(heading.dice, block.header[0].place)
    if not labels.heads_results(heading.words) and len(block.header) == 1:
        draft.title = draft.title or heading.words
    return draft


def _draft(
    block: Block, key: int | None, results: list[int], reading: Reading, shared: bool = False
) -> Draft:
    rows = block.body if key is None else _keyed_rows(block, key, results, shared, reading)
    results = [n for n in results if any(row[n] for row in rows)] or results[:1]
    _check_named(block, results, rows, reading)
    label = block.header[key] if key is not None else Text("", block.header[0].place)
    above, over = read_heading(block.title), read_heading(label)
    headers = [block.header[n] for n in results]
    own = over.words if shared or over.dice else ""
    column = "" if not headers or labels.heads_results(headers[0]) else headers[0]
    draft = Draft(label.place, above.words or own or (column if len(headers) == 1 else ""))
    draft.names = [draft.title, f"{draft.title} {column}", column, *headers[:1]]
    if shared:
        own = own or label
        draft.title = f"{above.words}: {own}" if above.words else own
        draft.names = [own, f"{above.words or column or reading.stem} {own}"]
    if dice := over.dice or above.dice:
        draft.roll = Text(dice, label.place if over.dice else block.title.place)
    draft.modifier = over.modifier or above.modifier
    if len(results) > 1:
        draft.columns = [
            name or Text(f"column {name.place.column}", name.place) for name in headers
        ]
    draft.keys = [] if key is None else [row[key] for row in rows]
    draft.rows = [[row[n] for n in results] or [Text("", row[0].place)] for row in rows]
    return draft


def _keyed_rows(
    block: Block, key: int, results: list[int], shared: bool, reading: Reading
) -> list[list[Text]]:
    rows = []
    for row in block.body:
        cells = filled(row[n] for n in results)
        if row is block.body[-1] and TOTAL.fullmatch(row[key]):
            reading.skip(row[key])
        elif not not_here(row[key]):
            rows.append(row)
        elif cells and not shared:
            reading.skip(cells[0], "which has no roll")
            if not row[key]:
                mend = "give it one, or join it to the row above"
                reading.problems.add(row[key], f"{shown(cells[0])} has no roll; {mend}")
    return rows


def _check_named(
    block: Block, results: list[int], rows: list[list[Text]], reading: Reading
) -> None:
    """Reports a column that only some rows reach: most often a comma has split their text."""
    for n in results[1:]:
        cells = filled(row[n] for row in rows)
        if not block.header[n] and (len(cells) < len(rows) or block.header[results[0]]):
            for cell in cells[:10]:
                reading.problems.add(
                    cell,
                    f"{shown(cell)} is in column {cell.place.column}, which has no name; name the "
                    "column in a header or, if a comma split this text, put it in quotes",
                )
