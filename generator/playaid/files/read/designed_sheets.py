"""Makes the aid for a pack's `make: sheet` that has a `front` of named boxes.

Its fields declare the columns of its roster, so it is read, fed and carried over as a game's is.
"""

from dataclasses import replace
from typing import Any

from playaid.blocks.page_check import PageCheck, names_read_by
from playaid.errors import Problems, fault
from playaid.files.read.lists.card_columns import name_in_formulas
from playaid.mends import RemoveKey
from playaid.messages import shown
from playaid.model.aids import Aid, name_column
from playaid.model.card_layouts import Boxes, BoxSpec
from playaid.model.game import Game
from playaid.model.input_types import BLANKS
from playaid.model.pack import AidRequest
from playaid.model.pack_file import AidEntry
from playaid.model.people import WHO
from playaid.model.source_text import Formula
from playaid.model.validation import validate
from playaid.model.values import find_name
from playaid.positions import place_of

_ROSTER, _ROWS, _ROW = "from", "roster_rows", "roster_row"
_SHEETS = "roster_sheets"
_BLANK_SHEETS = {
    "range": "0-200",
    "as": "blank_sheets",
    "about": "Blank sheets besides the party's; 1 if it has nobody",
}
_GIVEN = frozenset({"cut", "aid", "pack", "number", "tag"})  # what every box sees
_READ = "Read by a box"  # marks a column that is no field's
_COUNT = {"type": "number", "default": "0"}
_COLUMNS = {
    "line": {"type": "text"},
    "lines": {"type": "long-text"},
    "choice": {"type": "text"},
    "tick": {"type": "flag", "default": "false"},
    "track": _COUNT,
    "clock": _COUNT,
}

Sides = dict[str, Boxes]  # by "front" or "back"


def designed_sheet(entry: AidEntry, sides: Sides, title: str, game: Game) -> Aid:
    """Return the aid: a sheet for each row of its roster, or else one blank sheet."""
    if key := find_name("blocks", entry.given):
        raise fault(key, "`front` is the whole page; move `blocks` into one of its boxes")
    if entry.back:
        raise fault(
            entry.back, "a sheet's `back` is named boxes, as its `front` is", RemoveKey("back")
        )
    columns = _columns(sides, game)
    listed = entry.given.get(find_name(_ROSTER, entry.given) or "")
    is_party = "name" in columns
    part: dict[str, Any] = {"layout": "designed-sheet"}
    aid: dict[str, Any] = {"title": title, "parts": [part]}
    aid["inputs"] = {_ROSTER: {"as": _ROWS, "columns": columns or {"name": _COLUMNS["line"]}}}
    if is_party or (listed and listed not in BLANKS):
        names = [column["as"] for column in columns.values()]
        rows = _SHEETS if is_party else _ROWS
        part |= {"for": f"{_ROW} in {rows}", "let": {n: f"{_ROW}.{n}" for n in names}}
        part["title"] = f"$({columns[name_column(columns)]['as']})" if columns else ""  # type: ignore[arg-type]
        aid["next"] = {_ROSTER: {"rows": rows} if is_party else {}}
    else:
        part["let"] = {column["as"]: "none" for column in columns.values()}
    if is_party:
        aid["inputs"][_ROSTER]["people"] = "party"
        aid["inputs"]["count"] = _BLANK_SHEETS
        aid["steps"] = {_SHEETS: f"{_ROWS} + {_newcomers(columns)}"}
    return validate(Aid, aid, entry.place)


def _newcomers(columns: dict[str, dict[str, Any]]) -> str:
    """Return the formula of the blank rows, which join the roster if their sheets are filled in."""
    cells = ", ".join(f"{one['as']}={one.get('default', 'none')}" for one in columns.values())
    count = f"either(blank_sheets, 0 if {_ROWS} else 1)"
    return f"[record({cells}, {WHO}=f'(new {{n}})') for n in range(1, {count})]"


def _columns(sides: Sides, game: Game) -> dict[str, dict[str, Any]]:
    """Return a column for each field, and one of text for each other name that the boxes read."""
    columns: dict[str, dict[str, Any]] = {}
    for name, box in (item for boxes in sides.values() for item in boxes.items()):
        if _shows_its_column(box):
            column = _COLUMNS[box.field or ""] | {"as": name_in_formulas(name)}
            key = "name" if column["as"] == "name" else str(name)
            if columns.setdefault(find_name(key, columns) or key, column) != column:
                raise fault(name, f"the front's field {shown(name)} is of another kind; rename one")
    boxes = [box for side in sides.values() for box in side.values()]
    own = {column["as"] for column in columns.values()} | _GIVEN
    own |= {name for box in boxes for name in (*box.let, box.for_.partition(" ")[0])}
    others = sorted(names_read_by(boxes, game) - own)
    return columns | {name: {"type": "text", "as": name, "about": _READ} for name in others}


def _shows_its_column(box: BoxSpec) -> bool:
    return bool(box.field and not (box.value or box.feeds or box.for_))


def with_sides(request: AidRequest, sides: Sides, game: Game, problems: Problems) -> AidRequest:
    """Return the request with its boxes, each field joined to the column of its own name."""
    [part], roster = request.aid.parts, request.aid.inputs[_ROSTER]
    known = _GIVEN | set(part.let)
    rows = request.inputs[_ROWS] or ()
    for name, column in roster.columns.items() if part.for_ else ():
        if column.about == _READ and rows and not any(row[name] for row in rows):
            known -= {name}  # No row has it, so it is mistyped.
    for box in (box for boxes in sides.values() for box in boxes.values()):
        PageCheck(game, problems).spec(box, known)

    def joined(name: str, box: BoxSpec) -> BoxSpec:
        cell = Formula(f"{_ROW}.{name_in_formulas(name)}", place_of(name))
        return (
            box.model_copy(update={"feeds": cell}) if part.for_ and _shows_its_column(box) else box
        )

    designs = {
        (0, side): {name: joined(name, box) for name, box in boxes.items()}
        for side, boxes in sides.items()
    }
    return replace(request, designs=designs)
