"""Adds, moves and removes aids, together with the other aids and tables that they depend on."""

import copy
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

from playaid.errors import PlayaidError, WrongCallError
from playaid.model.aids import Aid
from playaid.model.inputs import Input
from playaid.model.pack import COMPOSED
from playaid.model.text.language import ENGLISH
from playaid.model.values import find_name, fold
from playaid.services.building import BuildOptions, roll_pack
from playaid.services.loading import open_pack
from playaid.workbench.editing.edit_request import Edit
from playaid.workbench.editing.item_edits import release
from playaid.workbench.editing.own_tables import add_table_file
from playaid.workbench.editing.pack_draft import PackDraft, as_list, free_name, get
from playaid.workbench.editing.rows import FIRST_CARDS, Rows, takes_players

NEW_SHEET = {"blocks": [{"text": "Write your briefing here."}, {"notes": "Notes"}]}
SCREEN = "screen"  # the make, its layout, and the name of a game's own blocks for it
_FIRST_TABLE = """\
tables:
  my-table:
    roll: d6
    rows:
      1-2: One thing
      3-5: Another
      6: Something rare
"""


def append_aid(draft: PackDraft, name: str, entry: dict[str, Any]) -> str:
    """Put `entry` at the end of the pack under `name`, numbered if need be, and return its id."""
    aid_id = free_name(name, draft.aids)
    draft.put(["aids", aid_id], entry)
    return aid_id


def add_aid(draft: PackDraft, make: str) -> str:
    """Add an aid with whatever it needs in order to print at once, and return its id."""
    if make == COMPOSED:
        return append_aid(draft, "briefing", {"make": COMPOSED, **NEW_SHEET})
    aid, layouts = draft.game.aids.need(make), layouts_of(draft.game.aids.need(make))
    prints_tables = SCREEN in layouts or any(one.type == "table" for one in aid.inputs.values())
    if prints_tables and make not in draft.game.own_aids() and not _tables(draft):
        table_to_print(draft)
    keys = {key: _first_value(draft, aid, declared) for key, declared in aid.inputs.items()}
    aid_id = append_aid(
        draft, make, {"make": make} | {k: value for k, value in keys.items() if value}
    )
    for key, declared in (draft.aid(aid_id) or aid).inputs.items():
        if takes_players(declared) and not get(draft.data, "players"):
            _take_players(Rows(draft, ["aids", aid_id, key]))
    return aid_id


def layouts_of(aid: Aid | None) -> set[str]:
    return {part.layout for part in aid.parts} if aid else set()


def _first_value(draft: PackDraft, aid: Aid, declared: Input) -> Any:
    """Return the value that a new aid's input starts with, or None to leave it out."""
    if declared.type == "cards":
        return copy.deepcopy(FIRST_CARDS)
    if declared.type == "aid-id" and "box" in layouts_of(aid):
        decks = [other for other in draft.aids if _is_deck(draft.aid(other))]
        return decks[-1] if decks else _add_needed(draft, "cards")
    if declared.aid and (declared.required or _is_shared(draft, declared.aid)):
        fitting = [o for o in draft.aids if fold(draft.make_of(o)) == fold(declared.aid)]
        if declared.required and not fitting:
            return _add_needed(draft, declared.aid)
        return next(iter(fitting), None)
    if not declared.required:
        return None
    return (
        "Write here."
        if declared.kind.is_prose
        else next(iter(declared.kind.choices(draft.game)), None)
    )


def _is_deck(aid: Aid | None) -> bool:
    """Tell whether the aid always prints cards, and not only under some condition."""
    return bool(aid and any(part.layout == "card" and not part.when for part in aid.parts))


def _add_needed(draft: PackDraft, make: str) -> str:
    title = draft.game.aids.need(make).title or make
    draft.tell(f"“{title}” was added too, as this aid needs it.")
    return add_aid(draft, make)


def _take_players(rows: Rows) -> None:
    """Give `rows` the file that another aid reads the players from, with its sheet and columns."""
    for source in map(rows.source_of, rows.alike()):
        if isinstance(source.data, str):
            rows.become(source.data, source.keys)
            return


def _is_shared(draft: PackDraft, make: str) -> bool:
    """Whether a pack's aids all use one aid of this make, as they do its team and its map."""
    inputs = aid.inputs.values() if (aid := draft.game.aids.find(make)) else ()
    return any(takes_players(one) or one.type == "map" for one in inputs)


def _tables(draft: PackDraft, needs_dice: bool = True) -> list[str]:
    """Return the pack's own tables, and then the game's, with the shortest first."""
    tables = {name: table for name, table in draft.game.tables.items() if name[0] != "_"}
    names = [name for name, table in tables.items() if table.dice or not needs_dice]
    names.sort(key=lambda name: sum(len(str(row.value)) for row in tables[name].rows))
    return [*draft.game.own_tables, *names]


def table_to_print(draft: PackDraft, needs_dice: bool = True) -> str:
    """Return the name of a table for a new aid or block. A pack with no table is given one."""
    if tables := _tables(draft, needs_dice):
        return str(tables[0])
    add_table_file(draft, draft.add_file("my-table", ".yaml", _FIRST_TABLE.encode()))
    draft.tell("The pack had no table, so it has one now. Change it under “Tables”.")
    return "my-table"


class OfferError(WrongCallError):
    """A refusal that comes with a button, which sends `edit` instead."""

    def __init__(self, message: str, button: str, edit: dict[str, object]) -> None:
        super().__init__(message)
        self.button, self.edit = button, edit


def _remove(draft: PackDraft, edit: Edit) -> None:
    remove_aid(draft, edit.aid, edit)


def remove_aid(draft: PackDraft, unwanted: str, edit: Edit) -> None:
    """Remove an aid and its kept items, and take its name out of the aids that use it.

    If other aids cannot be made without it, refuse unless `edit` insists, and then remove them too.
    """
    if len(draft.aids) == 1:
        raise WrongCallError("A pack needs one aid at least; add another first.")
    gone, linked, lost = [], [], [unwanted]
    while lost:
        gone += lost
        for aid_id in lost:
            draft.put(["aids", aid_id], None)
        links = [*_unlink(draft, lost)]
        linked += [aid_id for aid_id, _ in links]
        lost = [*dict.fromkeys(aid_id for aid_id, needed in links if needed)] or _first_broken(
            draft
        )
    if len(gone) > 1 and not (edit.insist and draft.aids):
        raise _refusal(draft, gone, edit)
    had_kept = [aid_id for aid_id in gone if release(draft, aid_id)]
    draft.tell(f"Removed {_titles(draft, gone)}{', with what was kept' * bool(had_kept)}.")
    if linked := [aid_id for aid_id in dict.fromkeys(linked) if aid_id not in gone]:
        draft.tell(f"{_titles(draft, linked)} no longer use{'s' * (len(linked) == 1)} it.")


def users_of(draft: PackDraft, aid_id: str) -> list[str]:
    """Return the ids of the aids that use this one."""
    return [*dict.fromkeys(user for user, _, _ in _links(draft, [aid_id]))]


def _links(draft: PackDraft, ids: Collection[str]) -> Iterator[tuple[str, str, Input]]:
    """Yield the aid id, key and declaration of each input that names one of `ids`."""
    for user in draft.aids:
        for key, declared in aid.inputs.items() if (aid := draft.aid(user)) else ():
            if declared.names_aids and any(find_name(n, ids) for n in _named(draft, user, key)):
                yield user, key, declared


def _named(draft: PackDraft, user: str, key: str) -> list[str]:
    """Return the aids that an input names. Tokens with no rows and no names use every squad."""
    given = [*map(str, as_list(get(draft.data, "aids", user, key)))]
    make = aid.inputs[key].figures_of if (aid := draft.aid(user)) else ""
    if given or not make or _has_rows(draft, user):
        return given
    every = draft.state.pack.requested_aids if draft.state.pack else []
    return [other.id for other in every if fold(other.entry.make) == fold(make)]


def nameable_aids(draft: PackDraft, user: str, declared: Input) -> list[str]:
    """Return the ids of the aids that the input `declared` of the aid `user` can work with."""

    def fits(aid_id: str) -> bool:
        aid, good = draft.aid(aid_id), draft.opened.last_rolled(aid_id)
        if declared.figures_of:
            return bool(aid and (aid.figures or not good or good.rolled.items))
        if declared.aid or "box" not in layouts_of(draft.aid(user)):
            return True
        has_cards = good.composed.decks if good else _is_deck(aid)
        return bool(has_cards and "box" not in layouts_of(aid))

    return [aid_id for aid_id in draft.aids if aid_id != user and fits(aid_id)]


def _unlink(draft: PackDraft, ids: Collection[str]) -> Iterator[tuple[str, bool]]:
    """Take `ids` out of the inputs that name them.

    Yield each aid that named one, and whether it must now be removed too. That includes tokens and
    boxes that are left naming nothing, which would otherwise switch to some other aid.
    """
    for user, key, declared in [*_links(draft, ids)]:
        rest = [name for name in _named(draft, user, key) if find_name(name, draft.aids)]
        if get(draft.data, "aids", user, key):
            draft.put(["aids", user, key], rest or None)
        yield user, not rest and (declared.required or not (declared.aid or _has_rows(draft, user)))


def _has_rows(draft: PackDraft, aid_id: str) -> bool:
    inputs = aid.inputs.items() if (aid := draft.aid(aid_id)) else ()
    return any(get(draft.data, "aids", aid_id, key) for key, one in inputs if one.takes_rows)


def _first_broken(draft: PackDraft) -> list[str]:
    """Return a list of the first aid that the draft's changes have broken, or an empty list."""
    if not (draft.state.outline and draft.aids):
        return []
    with suppress(PlayaidError):
        pack = open_pack(draft.opened.path, draft.opened.folder.path, draft.as_read())
        for requested in pack.requested_aids:
            try:
                if any(one.names_aids for one in requested.aid.inputs.values()):
                    roll_pack(pack, BuildOptions(only=(requested.id,)))
            except PlayaidError:
                return [requested.id]
    return []


def _refusal(draft: PackDraft, gone: list[str], edit: Edit) -> WrongCallError:
    why = f"{_titles(draft, gone[1:])} cannot be made without {_titles(draft, gone[:1])}"
    if not draft.aids:
        return WrongCallError(f"{why}, and a pack needs one aid at least; add another first.")
    button = "Remove both" if len(gone) == 2 else f"Remove all {len(gone)}"
    again = edit.model_dump(include={"do", "aid", "at"}, exclude_defaults=True) | {"insist": True}
    return OfferError(f"{why}, so nothing was removed.", button, again)


def _titles(draft: PackDraft, ids: list[str]) -> str:
    return ENGLISH.listed([f"“{draft.title_of(each)}”" for each in ids])


def print_new_backs(draft: PackDraft) -> None:
    """Print on both sides if an aid has just been given backs, which one side would leave out."""
    pack, before = draft.state.pack, get(draft.state.data, "aids")
    has_new = any(
        get(new, "back") and not get(before, id_, "back") for id_, new in draft.aids.items()
    )
    if has_new and pack and pack.spec.print.sides_in_use == "one":
        draft.put(["print", "sides"], "long-edge")
        draft.tell(
            "The pack now prints on both sides, so that the cards have their backs. For a printer "
            "that does one side, choose “One side, cards fold and glue” under “Sides”."
        )


def _move(draft: PackDraft, edit: Edit) -> None:
    aids = list(draft.aids.items())
    place = list(draft.aids).index(edit.aid)
    aids.insert(max(0, place + edit.number), aids.pop(place))
    draft.put(["aids"], dict(aids))


def _add(draft: PackDraft, edit: Edit) -> str:
    return add_aid(draft, edit.make)


ACTIONS = {"add": _add, "remove": _remove, "move": _move}
