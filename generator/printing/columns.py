"""Deals a sheet's blocks into columns of even height, page by page.

The layout engine's own columns are slow to even out, and may never finish with some tables.
"""

from typing import NamedTuple

from generator.printing.jobs import Data

_DIVISIBLE = ("rows", "items", "pairs", "paragraphs")
_FEWEST = 3  # rows or items on each side of a split


class Run(NamedTuple):
    """Blocks that belong together: a heading, what follows it, and the note under that."""

    blocks: list[Data]
    height: float = 0  # mm


Column = list[Run]


def runs(blocks: list[Data]) -> list[list[Data]]:
    found: list[list[Data]] = []
    for block in (piece for whole in blocks for piece in _pieces(whole)):
        if found and (_leads(found[-1][-1]) or block.get("style") == "note"):
            found[-1].append(block)
        else:
            found.append([block])
    return found


def _leads(block: Data) -> bool:
    return block["kind"] == "heading" or bool(block.get("leads"))


def _pieces(block: Data) -> list[Data]:
    """Markdown comes apart into its paragraphs, lists and tables."""
    if block["kind"] != "markdown":
        return [block]
    from markdown_it import MarkdownIt

    lines = block["source"].split("\n")
    tokens = MarkdownIt("commonmark", {"html": False}).enable("table").parse(block["source"])
    starts = [(t.map[0], t.type == "heading_open") for t in tokens if t.level == 0 and t.map]
    edges = [0, *(start for start, _ in starts[1:]), len(lines)]
    return [
        {**block, "source": "\n".join(lines[edges[at] : edges[at + 1]]), "leads": leads}
        for at, (_, leads) in enumerate(starts)
    ] or [block]


def paginate(waiting: Column, count: int, first: float, later: float) -> list[list[Column]]:
    """Each page's columns. `first` and `later` are the heights that pages offer."""
    pages: list[list[Column]] = []
    while waiting:
        room = later if pages else first
        columns, rest = _deal(waiting, count, room)
        if not rest:
            # The last page: the least height that still holds it all.
            for part in range(10, 100, 2):
                even, over = _deal(waiting, count, room * part / 100, room / 2)
                tallest = max(sum(run.height for run in column) for column in even)
                if not over and tallest <= room:
                    columns = even
                    break
        pages.append(columns)
        waiting = rest
    return pages


def _deal(
    waiting: Column, count: int, room: float, whole: float | None = None
) -> tuple[list[Column], Column]:
    """Fills columns, and returns what is left. A run no taller than `whole` is not split."""
    rest, columns = list(waiting), []
    for _ in range(count):
        column: Column = []
        left = room
        while rest:
            run = rest[0]
            if run.height > left:
                if run.height > (whole or room / 3) and (parts := _split(run, left)):
                    column.append(parts[0])
                    rest[0] = parts[1]
                    break
                if column:
                    break
            column.append(rest.pop(0))
            left -= run.height
        columns.append(column)
    return columns, rest


def _split(run: Run, room: float) -> tuple[Run, Run] | None:
    """Cuts a run's table or list where the room ends, taking its rows to be of one height."""
    at = next((at for at, block in enumerate(run.blocks) if not _leads(block)), 0)
    block = run.blocks[at]
    key = next((key for key in _DIVISIBLE if key in block), None)
    if key is None or block["kind"] == "figures":
        return None
    header = 1 if key == "rows" else 0
    each = run.height / (len(block[key]) + header + 2 * at)
    count = min(int(room / each) - header - 2 * at - 1, len(block[key]) - _FEWEST)
    if count < _FEWEST:
        return None
    head = {**block, key: block[key][:count], "id": f"{block['id']}-{len(block[key])}"}
    tail = {**block, key: block[key][count:], "skipped": block.get("skipped", 0) + count}
    return (
        Run([*run.blocks[:at], {**head, "stretches": False}], each * (count + header + 2 * at)),
        Run([tail, *run.blocks[at + 1 :]], run.height - each * (count + 2 * at)),
    )
