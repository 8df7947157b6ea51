"""Gives each block the widths and type sizes that its template needs."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from playaid.blocks.filled import Block, Room


def arrange(blocks: Iterable[Block], room: Room, name: str) -> list[Block]:
    """Copies of the blocks, each with an id that starts with `name`."""
    arranged = [
        part
        for index, block in enumerate(blocks)
        for part in replace(block, id=f"{name}-{index}", width=round(room.width, 2)).arranged(room)
    ]
    for _, run in groupby(arranged, key=type):
        alike = list(run)
        alike[0].align(alike, room)
    return arranged
