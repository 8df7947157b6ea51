"""Shares out the room that a first layout left over, as blank rows and writing lines."""

from dataclasses import replace

from playaid.blocks.block import Block, Room, Stretching, every_block
from playaid.digest import digest
from playaid.layout.engine.geometry import Area, Areas
from playaid.layout.page_data import to_json

# This is the id of a sheet's last lines, which fill their share without being counted.
CLOSING = "closing"
# These mm hold a heading with one line, and a heading with five.
_FEW_LINES, _ENOUGH_LINES = 18, 50
_SLACK = 0.3  # mm kept back against rounding
_SHARE_BESIDE_NOTES = 0.4  # Blank rows get this share of the room when there are writing lines too.


def probes(blocks: list[Block]) -> list[Block]:
    """Return a probe for each block that stretches.

    A probe is a copy with just one row or line. It is laid out only to measure that row.
    """
    found = (_probe(block) for block in every_block(blocks) if _has_rows_to_add(block))
    return list({probe.id: probe for probe in found}.values())


def _has_rows_to_add(block: Block) -> bool:
    return block.stretches and block.stretching() is not Stretching.INSIDE


def adds_lines(block: Block) -> bool:
    return block.stretching() is Stretching.LINES


def ends_with_lines(blocks: list[Block]) -> bool:
    """Return whether the last block is writing lines that take whatever room is left."""
    return bool(blocks) and adds_lines(blocks[-1])


def _probe(block: Block) -> Block:
    """Return one block's probe. Blocks that would measure the same get the same id."""
    probe = replace(block.sliced(slice(0)), id="", count=1)
    return replace(probe, id=f"probe-{digest(to_json(probe))[:12]}")


def probe_areas(block: Block, head: float, row: float) -> Areas:
    """Return the areas that a layout of the block's probe would give, from known heights."""
    name = _probe(block).id
    return {
        f"{name}-top": Area(0, 0, block.width, head + row),
        f"{name}-unit": Area(0, head, block.width, head + row),
    }


def stretch(blocks: list[Block], room: float, areas: Areas) -> float:
    """Sets the counts of the blocks that stretch, and returns the height that this adds.

    `areas` holds the probes and the elements of the last page.
    """
    # A block on an earlier page cannot grow, as it would push the rest along.
    growing = [
        block for block in blocks if block.stretches and (adds_lines(block) or block.id in areas)
    ]
    # Lines come last, and take up what the taller rows leave.
    growing.sort(key=adds_lines)
    used = 0.0
    for index, block in enumerate(growing):
        share = (room - used) / (len(growing) - index)
        if block.stretching() is Stretching.ROWS and adds_lines(growing[-1]):
            share = _beside_notes(room - used) / (len(growing) - index - 1)
        used += (_rows if _has_rows_to_add(block) else _columns)(block, share, areas)
    return used


def _rows(block: Block, room: float, areas: Areas) -> float:
    """Gives the block as many rows or lines as fit in the room, and returns their height."""
    if block.id == CLOSING:
        return room
    name = _probe(block).id
    unit = areas[f"{name}-unit"]
    head = unit.top - areas[f"{name}-top"].top if adds_lines(block) else 0
    count = max(0, int((room - head - _SLACK) / unit.height))
    block.count = count
    return head + count * unit.height if count else 0


def _columns(block: Block, room: float, areas: Areas) -> float:
    """Stretches each column of the group, and returns how much taller the group gets."""
    added = 0.0
    for index, column in enumerate(block.inner_columns()):
        if area := areas.get(f"{block.id}-column-{index}"):
            below = areas[block.id].bottom - area.bottom
            added = max(added, stretch(column.blocks, room + below, areas) - below)
    return added


def with_spare_rows(blocks: list[Block], spare: float, room: Room) -> list[Block] | None:
    """Return the blocks with blank rows added to their grid by estimate, which saves a layout.

    The grid shares `spare` mm with closing lines, which absorb any error. Return None unless
    exactly one block stretches, and it is a grid.
    """
    growing = [block for block in blocks if block.stretches]
    if (
        len(growing) != 1
        or (grid := growing[0]).stretching() is not Stretching.ROWS
        or spare < _FEW_LINES
    ):
        return None
    filled = replace(grid, count=int(_beside_notes(spare) / grid.spare_row_height(room)))
    return [filled if block is grid else block for block in blocks]


def _beside_notes(room: float) -> float:
    """Return how much of the room goes to blank rows when there are writing lines too."""
    return max(room * _SHARE_BESIDE_NOTES, room - _ENOUGH_LINES)


def is_stretched(blocks: list[Block]) -> bool:
    """Return whether any block has been given spare rows or lines."""
    return any(block.stretches and block.count for block in every_block(blocks))
