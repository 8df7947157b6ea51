"""Rosters, typed grids and tracks as plain data."""

from fractions import Fraction
from typing import Any

from generator.packs import document
from generator.packs.page_scope import View
from generator.reading.problems import fault
from generator.reading.specs.blocks import Block, Column, Track
from generator.reading.values import Value
from generator.rules import marks
from generator.rules.errors import FormulaError, placed
from generator.rules.kinds import number, percent
from generator.rules.reads import formulas_in
from generator.rules.templates import parse_loop
from generator.rules.text_functions import one_of

_MOST_BOXES = 400


def cell(text: str = "", **more: Any) -> document.Cell:
    empty: Any = {"sub": "", "style": "plain", "boxes": [], "bar": None, "shaded": False}
    made: document.Cell = empty | {"text": text, "write": False} | more
    return made


def column(head: str, **more: Any) -> document.Column:
    plain: Any = {"head": head, "align": "left", "width": 0}
    made: document.Column = plain | more
    return made


def grid(columns: list[document.Column], rows: list[list[document.Cell]]) -> document.Grid:
    shaped = [document.Row(cells=cells, shaded=False) for cells in rows]
    return document.Grid(kind="grid", columns=columns, rows=shaped, spare=None)


def boxes(track: Track | None, view: View) -> list[document.Box]:
    if track is None:
        return []
    count, ticked = view.count(track.boxes), view.checked(track.ticked, lambda n: number(n or 0))
    if count > _MOST_BOXES:
        raise fault(track.boxes, f"a track holds {_MOST_BOXES} boxes at most, not {count}")
    return [_box(track, view.plus(box=n), n <= ticked) for n in range(1, count + 1)]


def _box(track: Track, view: View, ticked: bool) -> document.Box:
    try:
        style = one_of(view.text(track.style), marks.BOX_STYLES)
    except FormulaError as error:
        raise placed(error, track.style) from None
    text, caption = view.text(track.text), view.text(track.caption)
    return document.Box(style=style, ticked=ticked, text=text, caption=caption)


def roster(block: Block, view: View) -> document.Grid:
    columns = _columns(block, view)
    rows = []
    own = parse_loop(block.roster)[0]
    for row in view.loop(block.roster):
        names = {name: row.names[name] for name in ("number", "tag", own)}
        cells = [_cell(spec, seen.plus(**names)) for _, spec, seen in columns]
        rows.append(document.Row(cells=cells, shaded=bool(row.value(block.shade))))
    blank = [_blank_cell(spec, seen, own) for _, spec, seen in columns]
    return _finished(block, view, [head for head, _, _ in columns], rows, blank)


def typed_grid(block: Block, view: View) -> document.Grid:
    """Its columns give heads and styles; its rows give the words."""
    columns = _columns(block, view)
    typed = view.each(block.grid)
    width = len(columns) or max((len(row.cells) for row, _ in typed), default=1)
    specs = [(spec, seen) for _, spec, seen in columns] or [
        (Column.model_construct(), view)
    ] * width
    rows = []
    for row, seen in typed:
        if len(row.cells) > width:
            mend = "put text that holds a comma in quotes"
            raise fault(row, f"this row has {len(row.cells)} cells for {width} columns; {mend}")
        texts = [*map(seen.text, row.cells), *[""] * (width - len(row.cells))]
        cells = [
            cell(text, style=spec.style, boxes=[] if text else boxes(spec.track, at))
            for text, (spec, at) in zip(texts, specs, strict=True)
        ]
        rows.append(document.Row(cells=cells, shaded=False))
    heads = [head for head, _, _ in columns] or [column("")] * width
    return _finished(block, view, heads, rows, [_blank_cell(*spec, "") for spec in specs])


def _columns(block: Block, view: View) -> list[tuple[document.Column, Column, View]]:
    found = []
    for key, spec in block.columns.items():
        for seen in view.turns(spec):
            head = seen.text(key if spec.head is None else spec.head)
            found.append((column(head, align=spec.align, width=spec.width), spec, seen))
    return found


def _finished(
    block: Block,
    view: View,
    columns: list[document.Column],
    rows: list[document.Row],
    blank_cells: list[document.Cell],
) -> document.Grid:
    blank = document.Row(cells=blank_cells, shaded=False)
    rows += [blank] * view.count(block.blank)
    return document.Grid(
        kind="grid", columns=columns, rows=rows, spare=blank if block.fill else None
    )


def _cell(spec: Column, view: View) -> document.Cell:
    chance = view.checked(spec.chance, _chance)
    return cell(
        view.text(spec.text) if spec.text or chance is None else percent(chance),
        sub=view.text(spec.sub),
        style=spec.style,
        boxes=boxes(spec.track, view),
        bar=None if chance is None else float(chance),
        shaded=bool(view.value(spec.shade)),
        write=not (spec.text or spec.track or spec.chance),
    )


def _chance(value: Value) -> Fraction | None:
    if value is not None and not 0 <= number(value) <= 1:
        raise FormulaError(f"a chance lies between 0 and 1, not {value}")
    return None if value is None else Fraction(value)


def _blank_cell(spec: Column, view: View, row_name: str) -> document.Cell:
    """A track that is the same in every row is in blank rows too."""
    track = spec.blank or spec.track
    if track and not spec.blank and _names_in(track) & {row_name, "number", "tag"}:
        track = None
    return cell(style=spec.style, boxes=boxes(track, view), write=track is None)


def _names_in(track: Track) -> set[str]:
    formulas = [*formulas_in(track.boxes), *formulas_in(track.ticked)]
    for template in (track.style, track.text, track.caption):
        formulas += formulas_in(template, template=True)
    return {name for formula in formulas for name in formula.names | formula.maybe_names}
