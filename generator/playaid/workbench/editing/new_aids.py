"""Adds an aid or a block, with whatever it needs in order to print at once."""

import copy
from typing import Any

from playaid.errors import WrongCallError
from playaid.model.aids import Aid
from playaid.model.inputs import Input
from playaid.model.pack import COMPOSED
from playaid.model.values import fold
from playaid.workbench.editing.own_tables import add_table_file
from playaid.workbench.editing.pack_draft import Address, PackDraft, free_name, get
from playaid.workbench.editing.rows import FIRST_CARDS, Rows, takes_players
from playaid.workbench.forms.key_labels import STARTERS

NEW_SHEET = {"blocks": [{"text": "Write your briefing here."}, {"notes": "Notes"}]}
_SCREEN = "screen"  # the make, its layout, and the name of a game's own blocks for it
_FIRST_TABLE = """\
tables:
  my-table:
    roll: d6
    rows:
      1-2: One thing
      3-5: Another
      6: Something rare
"""


def append(draft: PackDraft, name: str, entry: dict[str, Any]) -> str:
    aid_id = free_name(name, draft.aids)
    draft.put(["aids", aid_id], entry)
    return aid_id


def add(draft: PackDraft, make: str) -> str:
    """Gives the new aid's id."""
    if make == COMPOSED:
        return append(draft, "briefing", {"make": COMPOSED, **NEW_SHEET})
    aid, layouts = draft.game.aids.need(make), _layouts(draft.game.aids.need(make))
    prints_tables = _SCREEN in layouts or any(one.type == "table" for one in aid.inputs.values())
    if prints_tables and make not in draft.game.own_aids() and not _tables(draft):
        some_table(draft)
    keys = {key: _first_value(draft, aid, declared) for key, declared in aid.inputs.items()}
    aid_id = append(draft, make, {"make": make} | {k: value for k, value in keys.items() if value})
    for key, declared in aid.inputs.items():
        if takes_players(declared):
            _take_players(Rows(draft, ["aids", aid_id, key]))
    return aid_id


def _layouts(aid: Aid | None) -> set[str]:
    return {part.layout for part in aid.parts} if aid else set()


def _first_value(draft: PackDraft, aid: Aid, declared: Input) -> Any:
    if declared.type == "cards":
        return copy.deepcopy(FIRST_CARDS)
    if declared.type == "aid-id" and "box" in _layouts(aid):
        decks = [other for other in draft.aids if _is_deck(draft.aid(other))]
        return decks[-1] if decks else _needed(draft, "cards")
    if declared.aid and (declared.required or _is_team(draft, declared.aid)):
        fitting = [o for o in draft.aids if fold(draft.make_of(o)) == fold(declared.aid)]
        if declared.required and not fitting:
            return _needed(draft, declared.aid)
        return next(iter(fitting), None)
    return next(iter(declared.kind.choices(draft.game)), None) if declared.required else None


def _is_deck(aid: Aid | None) -> bool:
    """Not one whose cards are all optional."""
    return bool(aid and any(part.layout == "card" and not part.when for part in aid.parts))


def _needed(draft: PackDraft, make: str) -> str:
    title = draft.game.aids.need(make).title or make
    draft.tell(f"“{title}” was added too, as this aid needs it.")
    return add(draft, make)


def _take_players(rows: Rows) -> None:
    """From the file that another aid reads them from, with its sheet and its columns' names."""
    for source in map(rows.source_of, rows.alike()):
        if isinstance(source.data, str):
            rows.become(source.data, source.keys)
            return


def _is_team(draft: PackDraft, make: str) -> bool:
    aid = draft.game.aids.find(make)
    return bool(aid and any(map(takes_players, aid.inputs.values())))


def _tables(draft: PackDraft) -> list[str]:
    rolled = [name for name, table in draft.game.tables.items() if table.dice and name[0] != "_"]
    return [*draft.game.own_tables, *rolled]


def some_table(draft: PackDraft) -> str:
    """The name of a table to print. A pack that has none is given one to change."""
    if tables := _tables(draft):
        return str(tables[0])
    add_table_file(draft, draft.add_file("my-table", ".yaml", _FIRST_TABLE.encode()))
    draft.tell("The pack had no table, so it has one now. Change it under “Tables”.")
    return "my-table"


def new_block(draft: PackDraft, starter: str) -> dict[str, Any]:
    block = copy.deepcopy(STARTERS[starter].block)
    return block | {"table": some_table(draft)} if "table" in block else block


def usual_blocks(draft: PackDraft, address: Address) -> list[dict[str, Any]]:
    """What a screen prints while it has no blocks of its own, so that adding one loses none."""
    entry = get(draft.data, *address[:2])
    if list(address[2:]) != ["blocks"] or _SCREEN not in _layouts(draft.aid(address[1])):
        return []
    if get(entry, "tables"):
        return []
    if draft.game.blocks.find(_SCREEN):
        return [{"include": _SCREEN}]
    return [{"table": name, "chances": "false"} for name in draft.game.own_tables]


def emptied(draft: PackDraft, address: Address) -> list[Any] | None:
    """What is left of a list whose last item is removed. A screen goes back to its usual blocks."""
    if len(address) > 3:
        return []
    if fold(draft.make_of(address[1])) == COMPOSED:
        raise WrongCallError("A sheet needs one block at least; add another first.")
    return None
