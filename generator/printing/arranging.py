"""Adds to each block what its template needs to know about the room it has: widths and sizes."""

import re
from collections.abc import Callable
from itertools import groupby
from math import ceil
from typing import NamedTuple

from generator.printing import grids
from generator.printing.fields import can_be_typed
from generator.printing.jobs import Data
from generator.printing.metrics import PT, SMALLEST, Extent, Type, extent, size_to_fit

_NARROWEST_BRANCH = 27  # mm; below this a tree hangs down the page
_LEGIBLE = 9  # pt, on a counter
_LETTER = 0.45  # em, on average
# Common letters of our typeface. Tabs are lost beside a stand-in font's, and marks need elements.
_TABBABLE = re.compile("[ -~¡-¬®-žƠơƯưЁА-яёẠ-ỹ–−]+")


class Room(NamedTuple):
    width: float  # mm
    height: float
    type: Type
    card: bool = False
    form: bool = False


def arrange(blocks: list[Data], room: Room, name: str) -> list[Data]:
    """Copies of the blocks, each with an id under `name`. Empty ones are left out."""
    arranged = []
    for index, block in enumerate(blocks):
        content = _CONTENT.get(block["kind"])
        if content and not block[content]:
            continue
        block = {**block, "id": f"{name}-{index}", "width": round(room.width, 2)}
        if block["kind"] == "group":
            arranged += _group(block, room)
        elif block["kind"] == "grid" and (halves := grids.halves(block, room.width)):
            arranged += arrange(halves, room, block["id"])
        else:
            arranged.append(_ARRANGERS.get(block["kind"], lambda block, _: block)(block, room))
    for kind, run in groupby(arranged, key=lambda block: block["kind"]):
        if kind == "track":
            _align_tracks([track for track in run if not track["apart"]], room)
    return arranged


def _align_tracks(tracks: list[Data], room: Room) -> None:
    """The boxes of tracks that follow one another start in line, where there is room."""
    widths = [extent(track["text"], room.type.size).most + 0.5 for track in tracks]
    longest = max((grids.boxes_extent(track["boxes"]).most for track in tracks), default=0)
    if len(tracks) > 1 and max(widths) < min(room.width * 0.4, room.width - longest - 2.5):
        for track in tracks:
            track["words"] = round(max(widths), 1)


def arrange_head(face: Data, room: Room, largest: float) -> Data:
    """Sizes for a title and its badge: a long one shrinks before it wraps."""
    label = extent(face["label"], 1, 800).most
    if room.card:
        label_size = size_to_fit(label, room.width * 0.25, min(9, room.type.size + 0.5), SMALLEST)
        label_width = min(label * label_size + 2.6, room.width * 0.45)
    else:
        label_size = size_to_fit(label, room.width * 0.17, largest * 0.56, 9)
        label_width = min(max(label * label_size + 5.5, 11), room.width * 0.35)
    left = room.width - (label_width + (2 if room.card else 4.5) if label else 0.5)
    title = extent(face["title"], 1, 800)
    size = size_to_fit(title.most, left, largest, round(largest * 0.72))
    size = size_to_fit(title.least, left, size, size * 0.8)
    sizes = {"title_size": size, "label_size": label_size, "label_width": round(label_width, 2)}
    return {**face, **sizes}


def _figures(block: Data, room: Room) -> Data:
    pairs = block["pairs"]
    largest = round(room.type.size * _figure_scale(block, room))
    values = [extent(pair["value"], 1, 800) for pair in pairs]
    label = max(extent(pair["label"], room.type.small, 600, 0.02).least for pair in pairs)
    needed = max(label, max(value.least for value in values) * room.type.size) + 1.2
    across = min(block["across"] or len(pairs), len(pairs), max(1, int(room.width / needed)))
    across = ceil(len(pairs) / ceil(len(pairs) / across))
    widest = max(value.most for value in values)
    room_each = room.width / across - 2
    size = size_to_fit(widest, room_each, largest, room.type.size)
    # A figure that overran its tab stop would stand over the wrong label.
    longest = max(extent(pair["label"], room.type.small, 600, 0.03).most for pair in pairs)
    plain = all(_TABBABLE.fullmatch(text) for pair in pairs for text in pair.values())
    tabbed = block["across"] and plain and max(longest, widest * size) * 1.03 < room_each + 0.5
    stop = round(room.width / across, 2) if tabbed else 0
    return {**block, "across": across, "size": size, "stop": stop, "ruled": bool(block["across"])}


def _figure_scale(block: Data, room: Room) -> float:
    if not room.card:
        return 2.1
    if not block["across"]:
        return 1.6
    # Rows of figures give up their size before a card runs on.
    return 2.1 if room.type.size > SMALLEST else 1.3


def _fields(block: Data, room: Room) -> Data:
    pairs = [{**pair, "long": _is_long(pair, room)} for pair in block["pairs"]]
    short = [pair for pair in pairs if not pair["long"]] or [{"label": "", "value": ""}]
    spacing = 0 if room.card else 0.03
    labels = [extent(pair["label"], room.type.small, 600, spacing) for pair in short]
    values = max(extent(pair["value"], room.type.size).most for pair in short)
    gap = 2 if room.card else 3.5
    wanted = max(label.most for label in labels) + gap
    limit = min(room.width * 0.72, max(room.width * 0.36, room.width - values - 1))
    wrapping = wanted > limit or any("\n" in pair["label"] for pair in short)
    if wrapping:
        word = max(label.least for label in labels) + gap
        wanted = min(wanted, max(limit, min(word, room.width * 0.5)))
    # Whole millimetres let most cards of a deck share one style.
    return {**block, "pairs": pairs, "labels": ceil(wanted), "wrapping": wrapping}


def _is_long(pair: Data, room: Room) -> bool:
    """Whether it would take a third of the page beside its label. It then runs on under it."""
    text, size = f"{pair['label']} {pair['value']}", room.type.size
    lines = text.count("\n") + len(text) * size * PT * _LETTER / (room.width * 0.6)
    return bool(lines * size * PT * 1.2 > room.height / 3)


def _entries(block: Data, room: Room) -> Data:
    across = min(block["across"] or 1, len(block["pairs"]), max(1, int(room.width / 17)))
    if not room.form:
        return {**block, "across": across}
    line = (room.width - 4 * (across - 1)) / across - 3

    def fits_a_field(pair: Data) -> bool:
        label = extent(pair["label"], room.type.small, 600, 0.03).most
        value = extent(pair["value"], room.type.size * 1.25, 600).most
        return label + value * 1.03 < line and can_be_typed(pair["value"])

    pairs = [{**pair, "typed": pair["value"] and fits_a_field(pair)} for pair in block["pairs"]]
    return {**block, "across": across, "pairs": pairs}


def _grid(block: Data, room: Room) -> Data:
    grid = grids.arrange_grid(block, room.width, room.type)
    tall = not room.card and any(cell["sub"] for row in block["rows"] for cell in row["cells"])
    return {**grid, "count": 0, "stretches": bool(block["spare"]), "tall": tall}


def _track(block: Data, room: Room) -> Data:
    boxes = grids.size_boxes(block["boxes"])
    words = extent(block["text"], room.type.size).most
    tall = 10.6 if any(box["style"] == "large" for box in boxes) else 4.8
    return {
        **block,
        "boxes": boxes,
        "captions": any(box["caption"] for box in boxes),
        "drop": round(max(0, tall - room.type.size * PT * 1.25) / 2, 2),
        # Boxes that would wrap start on a line of their own, and so stay in columns.
        "apart": words + 2.5 + grids.boxes_extent(boxes).most > room.width,
        "run": grids.run_of_boxes(boxes, room.width),
    }


def _notes(block: Data, _: Room) -> Data:
    return {**block, "count": block["lines"], "stretches": not block["lines"]}


def _tree(block: Data, room: Room) -> Data:
    roots = []
    for root in block["roots"]:
        count = len(root["children"])
        words = max(
            extent(root["text"], room.type.size, 800).most,
            extent(root["sub"], room.type.small).most,
        )
        spread = count > 1 and room.width / count >= _NARROWEST_BRANCH
        roots.append(
            {**root, "spread": spread, "crown": round(min(room.width, max(40, words + 8)))}
        )
    return {**block, "roots": roots}


def _counters(block: Data, room: Room) -> Data:
    side = min(block["size"] or 20, int(room.width), int(room.height))
    squares = []
    for counter in block["counters"]:
        text = extent(counter["text"], 1, 800)
        size = size_to_fit(max(text.least, text.most / 1.8), side - 3.2, side * 0.9, SMALLEST)
        # Words stay on one line while that is easy to read, and so match their neighbours.
        one_line = size_to_fit(text.most, side - 3.2, side * 0.9, SMALLEST)
        size = one_line if one_line >= _LEGIBLE else min(size, _LEGIBLE)
        squares += [{**counter, "size": size}] * counter["count"]
    return {**block, "size": side, "across": int(room.width // side), "squares": squares}


def _image(block: Data, room: Room) -> Data:
    height = min(block["height"], round(room.height - 10))
    return {**block, "height": height, "tallest": round(room.height * (0.4 if room.card else 0.3))}


def _need(blocks: list[Data], room: Room) -> Extent:
    """The width under which a column breaks words, and that over which its grids gain nothing."""
    least, most = 20.0 if room.card else 34.0, 0.0
    for block in blocks:
        if block["kind"] == "grid":
            extents = grids.column_extents(grids.with_boxes_sized(block), room.type, 0.6)
            least = max(least, sum(each.least for each in extents))
            most = max(most, sum(min(each.most, 40) for each in extents))
    return Extent(least, max(least, most))


def _group(block: Data, room: Room) -> list[Data]:
    columns = [column for column in block["columns"] if column]
    if not columns:
        return []
    gutter = 2.5 if room.card else 6
    inside = room.width - gutter * (len(columns) - 1)
    needs = [_need(column, room) for column in columns]
    if len(columns) > 1 and sum(need.least for need in needs) > inside:
        # No room to stand side by side.
        return arrange([{**block, "columns": [column]} for column in columns], room, block["id"])
    even = inside / len(columns)
    widths = [even] * len(columns)
    if any(need.least > even for need in needs):
        widths = grids.share_out(
            [Extent(need.least, max(need.least, even)) for need in needs], inside
        )
    arranged = [
        arrange(column, room._replace(width=width), f"{block['id']}-{index}")
        for index, (column, width) in enumerate(zip(columns, widths, strict=True))
    ]
    return [side_by_side(block, arranged, widths, gutter)]


def side_by_side(
    group: Data, columns: list[list[Data]], widths: list[float], gutter: float
) -> Data:
    """A group of columns whose blocks are already arranged."""
    firsts = [column[0] for column in columns if column]
    for first in firsts:
        first["first"] = True
    return {
        **group,
        "columns": columns,
        "gutter": gutter,
        "widths": [round(width, 2) for width in widths],
        "headed": any(first["kind"] == "heading" or first.get("heading") for first in firsts),
        "stretches": any(block.get("stretches") for column in columns for block in column),
    }


_CONTENT = {
    **dict.fromkeys(("figures", "fields", "entries"), "pairs"),
    **dict.fromkeys(("steps", "list"), "items"),
    "grid": "columns",
    "text": "paragraphs",
}
_ARRANGERS: dict[str, Callable[[Data, Room], Data]] = {
    "figures": _figures,
    "fields": _fields,
    "entries": _entries,
    "grid": _grid,
    "track": _track,
    "notes": _notes,
    "tree": _tree,
    "counters": _counters,
    "image": _image,
}
