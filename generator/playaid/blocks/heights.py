"""How tall arranged blocks will be, in mm, near enough to choose the size of their type.

A wrong guess costs another layout and nothing else. A face with a block whose height cannot be
told is laid out to learn it.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, singledispatch
from math import ceil

from playaid.blocks.boxes import Box, boxes_height
from playaid.blocks.column_widths import text_size, text_weight
from playaid.blocks.entries_block import Entries
from playaid.blocks.fields_block import Fields
from playaid.blocks.figures_block import Figures
from playaid.blocks.filled import Block, Room
from playaid.blocks.grid_block import Grid
from playaid.blocks.grid_cells import Cell, Row
from playaid.blocks.group_block import Group
from playaid.blocks.heading import Heading
from playaid.blocks.image_block import Image
from playaid.blocks.list_block import PlainList
from playaid.blocks.map_block import MapBlock
from playaid.blocks.markdown_block import Markdown
from playaid.blocks.metrics import PT, extent, line_count
from playaid.blocks.notes_block import Notes
from playaid.blocks.steps_block import NumberedList
from playaid.blocks.stylesheet import css_number
from playaid.blocks.text_block import Paragraphs
from playaid.blocks.track_block import Track
from playaid.blocks.tree_block import Node, Tree

_RULE = 0.5 * PT  # under a row


class UnknownHeightError(Exception):
    """Only a layout can tell how tall the block is."""


def spacing(name: str, room: Room) -> float:
    """A measurement that differs with the spacing of type, such as `--pad`, in its CSS's unit."""
    return _spacing(name, room.card, room.type.spacing)


@cache
def _spacing(name: str, card: bool, kind: str) -> float:
    """From the last of the rules that apply to set it."""
    on_card = [f".card.{kind}", ".card"] if card else [f".sheet.{kind}"]
    for selector in [*on_card, f".{kind}"]:
        with suppress(KeyError):
            return css_number(selector, name)
    return css_number(":root", name)


def stack_height(blocks: Sequence[Block], room: Room, first_margin: bool = True) -> float:
    """Of blocks one under another, with the margins above them."""
    total, previous = 0.0, None
    for block in blocks:
        if own := height(block, room):
            total += own + (margin(block, previous, room) if previous or first_margin else 0)
            previous = block
    return total


def margin(block: Block, previous: Block | None, room: Room) -> float:
    """The space above a block."""
    if isinstance(block, Figures) and block.ruled:
        return 0
    if room.card and isinstance(block, Fields | PlainList) and _rule_above(previous):
        return css_number(".card header + .fields", "margin-top") * _em(room)
    if block.is_heading:
        return spacing("--section", room) * _em(room) * css_number("h2", "font-size")
    if isinstance(block, Group) and block.headed:
        return spacing("--section", room) * _em(room)
    if isinstance(block, Markdown):
        above = (".markdown h2", "margin") if block.leads else (".markdown > * + *", "margin-top")
        return css_number(*above) * _em(room)
    if isinstance(previous, Heading) or block.keeps_with_previous:
        return css_number("h2 + .block", "margin-top") * _em(room)
    return spacing("--gap", room) * _em(room)


def _rule_above(previous: Block | None) -> bool:
    return previous is None or (isinstance(previous, Figures) and not previous.ruled)


def _em(room: Room) -> float:
    return room.type.size * PT


def _text(text: str, size: float, width: float, leading: float | Room, weight: int = 400) -> float:
    """With a Room for its `leading`, it has that room's."""
    leading = spacing("line-height", leading) if isinstance(leading, Room) else leading
    return line_count(text, size, width, weight) * size * PT * leading


def _ruled_row(text: str, width: float, room: Room) -> float:
    padding = 2 * spacing("--pad", room) * _em(room)
    return _text(text or " ", room.type.size, width, room) + padding + _RULE


@singledispatch
def height(block: Block, room: Room) -> float:
    """Without the margin above it. A block that stretches counts only what it has so far."""
    raise UnknownHeightError


@height.register
def _heading(block: Heading, room: Room) -> float:
    size = room.type.size * css_number("h2", "font-size")
    lines = line_count(f"{block.label} {block.text}", size, block.width, 800, capitals=0.04)
    return (lines * spacing("line-height", room) + 0.27) * size * PT


@height.register
def _paragraphs(block: Paragraphs, room: Room) -> float:
    sizes = {"lead": room.type.size * css_number(".lead", "font-size"), "note": room.type.small}
    size, width, total = sizes.get(block.style, room.type.size), block.width, 0.0
    if block.style == "callout":
        total = 2 * css_number(".callout", "padding") * _em(room)
        width -= 2 * css_number(".callout", "padding", 1) * _em(room)
    between = css_number(".text + .text.more", "margin-top") * size * PT
    return (
        total + sum(_text(each, size, width, room) + between for each in block.paragraphs) - between
    )


@height.register
def _map(block: MapBlock, room: Room) -> float:
    return block.picture.height


@height.register
def _markdown(block: Markdown, room: Room) -> float:
    if len(pieces := block.pieces()) > 1:
        return stack_height(pieces, room, first_margin=False)
    # The lines of a paragraph run together, unlike those of a list or a table.
    source = block.source.strip()
    text = source if source[:1] in "-*+|0123456789" else source.replace("\n", " ")
    return _text(text, room.type.size, block.width, room)


@height.register
def _list(block: PlainList, room: Room) -> float:
    indent = css_number(".steps li", "padding-left") * isinstance(block, NumberedList)
    return sum(_ruled_row(item, block.width - indent * _em(room), room) for item in block.items)


@height.register
def _fields(block: Fields, room: Room) -> float:
    return sum(_ruled_row(pair.value, block.width - block.labels, room) for pair in block.pairs)


@height.register
def _figures(block: Figures, room: Room) -> float:
    width, padding = block.width / block.across - 1, spacing("--pad", room) * _em(room)
    if block.ruled:
        padding = 2 * spacing("--figure", room) + _RULE
    tallest = max(
        _text(pair.value, block.size, width, css_number(".figures .value", "line-height"), 800)
        + _text(pair.label.upper(), room.type.small, width, room, 600)
        for pair in block.pairs
    )
    return ceil(len(block.pairs) / block.across) * (tallest + padding * (2 if block.band else 1))


@height.register
def _entries(block: Entries, room: Room) -> float:
    line = css_number(".card " * room.card + ".entries td.entry", "height") + _RULE
    return ceil(len(block.pairs) / block.across) * line


@height.register
def _notes(block: Notes, room: Room) -> float:
    if not block.count:
        return 0
    heading = height(Heading(text=block.heading, width=block.width), room) if block.heading else 0
    return heading + block.count * (spacing("--line", room) + _RULE)


@height.register
def _track(block: Track, room: Room) -> float:
    if not block.apart:
        return boxes_height(block.boxes, block.width)
    return _text(block.text, room.type.size, block.width, room) + boxes_height(
        block.boxes, block.run
    )


@height.register
def _image(block: Image, room: Room) -> float:
    if not (block.height or block.natural_height):
        raise UnknownHeightError  # it depends on the picture
    return block.height or min(block.natural_height, block.tallest)


@height.register
def _tree(block: Tree, room: Room) -> float:
    def box(node: Node, width: float) -> float:
        words = _text(node.text, room.type.size, width - 4, room, 600)
        return words + _text(node.sub, room.type.small, width - 4, room) + 0.7 * _em(room)

    def hanging(node: Node, width: float) -> float:
        drop = css_number(".twig", "padding")
        return box(node, width) + sum(drop + hanging(twig, width - 6) for twig in node.children)

    def whole(root: Node) -> float:
        if not root.spread:
            return hanging(root, block.width)
        branches = (hanging(each, block.width / len(root.children) - 2) for each in root.children)
        return box(root, root.crown) + 2 * css_number(".stem", "height") + max(branches)

    gap = spacing("--gap", room) * _em(room)
    return sum(whole(root) + gap for root in block.roots) - gap


@height.register
def _group(block: Group, room: Room) -> float:
    return max(stack_height(column, room, first_margin=False) for column in block.columns)


@height.register
def _grid(block: Grid, room: Room) -> float:
    small = block.small or room.type.small
    heads = (
        line_count(column.head, small, width, 600, room.label_spacing)
        for column, width in zip(block.columns, _cell_widths(block), strict=True)
    )
    head = (lines := max(heads)) and (lines * css_number(".grid th", "line-height") + 0.6)
    rows = sum(row_height(block, row, room) for row in block.rows)
    return head * small * PT + rows + (block.count and block.count * spare_row_height(block, room))


def spare_row_height(grid: Grid, room: Room) -> float:
    """Of each row that a grid adds to fill its page."""
    least = css_number(".grid.tall .spare td", "height") if grid.tall else 0
    own = row_height(grid, grid.spare, room) if grid.spare else 0
    return max(least, own, spacing("--line", room))


def row_height(grid: Grid, row: Row, room: Room) -> float:
    room = room._replace(type=room.type._replace(size=grid.size))
    widths = _cell_widths(grid)
    return max(_cell(cell, width, room) for cell, width in zip(row.cells, widths, strict=False))


def _cell_widths(grid: Grid) -> list[float]:
    return [grid.width * column.share / 100 - 2 * grid.side for column in grid.columns]


def _cell(cell: Cell, width: float, room: Room) -> float:
    type_ = room.type
    size, leading = text_size(cell, type_), css_number(".grid td", "line-height")
    text = _text(cell.text, size, width, leading, text_weight(cell))
    padding = 0 if cell.style == "big" else spacing("--pad", room) * size * PT
    if cell.boxes:
        padding = spacing("--box-pad", room)
        text = _with_boxes(text, extent(cell.text, size).most, cell.boxes, cell.run or width)
    sub = _text(cell.sub, type_.small, width, css_number(".sub", "line-height"))
    return max(text + sub + 2 * padding + _RULE, spacing("--line", room) * cell.write)


def _with_boxes(text_height: float, text_width: float, boxes: list[Box], width: float) -> float:
    """Of a cell's text and the boxes that follow it, on its line if there is room."""
    alone = boxes_height(boxes, width)
    beside = text_width < width and boxes_height(boxes, width - text_width) == alone
    return max(alone, text_height) if beside else alone + text_height
