"""The uses to which a pack can put a list or a table that lies in its folder."""

from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from playaid.errors import WrongCallError
from playaid.files.read.bestiary.stat_blocks import roles_of
from playaid.files.read.chart_files import chart_titles
from playaid.files.read.lists.selection import headers_of
from playaid.model.pack import COMPOSED
from playaid.model.text.cell_text import as_displayed
from playaid.model.values import find_name, titled
from playaid.rules.running.groups import read_group
from playaid.services.pack_files import named_file
from playaid.services.starter import ANY_GAME
from playaid.workbench.drops import dropped_lists, dropping
from playaid.workbench.drops.dropped_lists import BESTIARY, CARDS, CHART, ENCOUNTERS, PLAYERS, TABLE
from playaid.workbench.editing.aid_edits import add_aid, append_aid, remove_aid
from playaid.workbench.editing.card_choices import decks_in
from playaid.workbench.editing.card_pictures import find_pictures
from playaid.workbench.editing.edit_request import Edit, Upload
from playaid.workbench.editing.own_tables import add_table_file, own_tables
from playaid.workbench.editing.pack_draft import PackDraft, as_list, get
from playaid.workbench.editing.rows import lists_in, party_lists
from playaid.workbench.folder import content_of, file_key

MORE_MONSTERS = "more-monsters"


class FileUse(NamedTuple):
    """A use as its button words it. `apply` returns the id of an aid to show next, if any."""

    title: str
    about: str
    apply: Callable[[PackDraft, str], str | None]


def uses_of(draft: PackDraft, name: str, wanted: str = "") -> dict[str, FileUse]:
    """Return the uses that can work for the file `name`, with the `wanted` or likeliest first."""
    path = named_file(draft.opened.path, name)
    if not (draft.opened.folder.holds(path) and path.is_file()):
        return {}
    likeliest = wanted if wanted in _USES else dropped_lists.likely_use(path, draft.game)
    is_list = likeliest != TABLE and bool(lists_in(path))
    takes_monsters = is_list and dropped_lists.takes_a_bestiary(draft.game)
    can_work = {
        PLAYERS: is_list and draft.game.party_aid,
        BESTIARY: takes_monsters,
        MORE_MONSTERS: takes_monsters and bestiary_files(draft),
        CARDS: lists_in(path),
        CHART: chart_titles(path) or _new_tables(draft, path),
        ENCOUNTERS: not is_list and _new_encounter_tables(draft, path),
    }
    by_kind = {TABLE: [ENCOUNTERS, CHART], BESTIARY: [BESTIARY, MORE_MONSTERS]}
    first = by_kind.get(likeliest, [likeliest])
    return {use: _USES[use] for use in [*first, *_USES] if can_work[use]}


def _use_file(draft: PackDraft, edit: Edit) -> str | None:
    """Put the file `edit.name` to the use `edit.make`, in place of any deck `edit.aid`."""
    if not (use := uses_of(draft, edit.name).get(edit.make)):
        raise WrongCallError("That file has gone, or has changed; drop it again.")
    deck = _deck_giving_way(draft, edit.aid, edit.name)
    if edit.make == CARDS:
        return _as_cards(draft, edit.name, deck)
    # The deck goes first, so that a new aid can have its name and its badge.
    if deck and len(draft.aids) > 1:
        remove_aid(draft, deck, edit)
    elif deck:
        draft.put(["aids", deck], None)
    shown = use.apply(draft, edit.name)
    if not draft.aids:
        add_aid(draft, COMPOSED)
    return shown


def _deck_giving_way(draft: PackDraft, aid_id: str, name: str) -> str:
    """Return `aid_id` if that deck is made from the file `name` or is still empty, or else ""."""
    decks = (deck for deck in decks_in(draft) if deck.file == name or deck.is_untouched)
    return aid_id if any(deck.address[1] == aid_id for deck in decks) else ""


def _as_cards(draft: PackDraft, name: str, aid_id: str = "") -> str:
    file = Upload.named(name, named_file(draft.opened.path, name).read_bytes())
    find_pictures(deck := dropping.fill_deck(draft, file, aid_id))
    return str(deck.address[1])


def _as_players(draft: PackDraft, name: str) -> None:
    """Make the file the party of every aid. Players that were typed in are saved to a file."""
    for rows in party_lists(draft):
        if (rows := rows.read_again()).value:
            rows.give_way_to(None, {})
    draft.put(["players"], name)
    if not party_lists(draft):
        add_aid(draft, next(k for k, aid in draft.game.aids.items() if aid is draft.game.party_aid))
    rows = party_lists(draft)[-1]
    draft.tell(f"The players come from “{name}” now, in every aid that takes them.")
    draft.next_view = rows.view


def bestiary_files(draft: PackDraft) -> list[Any]:
    bestiary = get(draft.data, "bestiary")
    return as_list(get(bestiary, "file") if isinstance(bestiary, dict) else bestiary)


def _as_bestiary(draft: PackDraft, name: str) -> None:
    """Make the file the whole bestiary. The user's first one is shown in a fight."""
    lists = lists_in(named_file(draft.opened.path, name))
    sheet = max(lists, key=lambda sheet: len(lists[sheet]))
    first = lists[sheet][0]
    monster = first.get(roles_of(tuple(headers_of([first])), ()).name)
    if isinstance(monster, str) and not _has_own_monsters(draft):
        _first_fight(draft, str(as_displayed(monster)))
    draft.put(["bestiary"], {"file": name, "sheet": sheet} if sheet else name)
    draft.next_view = {"view": "bestiary"}


def _has_own_monsters(draft: PackDraft) -> bool:
    """Tell whether the pack has a bestiary other than that of the starter for any game."""
    starters = {path.read_bytes() for path in ANY_GAME.glob("*.csv")}
    paths = (named_file(draft.opened.path, str(name)) for name in bestiary_files(draft))
    return any(
        content_of(path) not in starters for path in paths if draft.opened.folder.holds(path)
    )


def _first_fight(draft: PackDraft, monster: str) -> None:
    """Put `monster` in the place of the starter's monsters, or else into a first fight."""
    for make, aid in draft.game.aids.items():
        keys = {declared.type: key for key, declared in aid.inputs.items()}
        if "group" not in keys:
            continue
        fights = [aid_id for aid_id in draft.aids if draft.aid(aid_id) is aid]
        for aid_id in fights or [append_aid(draft, "fight", {"make": make})]:
            enemies = str(get(draft.data, "aids", aid_id, keys["group"]) or "")
            if not fights or read_group(enemies, draft.game.bestiary).members:
                draft.put(["aids", aid_id, keys["group"]], monster)
                # It may add up a column that only the earlier monsters had.
                draft.put(["aids", aid_id, keys.get("initiative", "initiative")], None)
                draft.tell(f"A fight has “{monster}” now; type who is met under its “Enemies”.")
    draft.tell("For an encounter deck, drop a table that names your monsters.")


def _as_more_monsters(draft: PackDraft, name: str) -> None:
    at = ["bestiary", *["file"] * isinstance(get(draft.data, "bestiary"), dict)]
    draft.put(at, [*dict.fromkeys([*bestiary_files(draft), name])])
    draft.next_view = {"view": "bestiary"}


def _new_tables(draft: PackDraft, path: Path) -> list[str]:
    """Return the names of the tables with dice in a file, if the pack can take them all."""
    tables = dropped_lists.table_names(path)
    is_taken = any(find_name(name, [*draft.game.tables, *own_tables(draft)]) for name in tables)
    return [] if is_taken else tables


def _new_encounter_tables(draft: PackDraft, path: Path) -> list[str]:
    return dropped_lists.encounter_tables(path, draft.game) if _new_tables(draft, path) else []


def _as_encounters(draft: PackDraft, name: str) -> str:
    """Add a deck for each of the file's tables of encounters."""
    tables = _new_encounter_tables(draft, named_file(draft.opened.path, name))
    add_table_file(draft, name)
    decks = [append_aid(draft, table, {"make": ENCOUNTERS, "table": table}) for table in tables]
    return decks[0]


def _as_chart(draft: PackDraft, name: str) -> str:
    """Print the file on a sheet: as tables if it has dice, so that they have their chances."""
    path = named_file(draft.opened.path, name)
    rows = dropped_lists.longest_list(path)
    blocks: list[dict[str, str]] = []
    if not rows or dropped_lists.has_rolls(rows):
        blocks = [{"table": table} for table in _new_tables(draft, path)]
    if blocks:
        add_table_file(draft, name)
    elif len(titles := chart_titles(path)) > 1:
        blocks = [{"heading": title, "grid": name, "sheet": title} for title in titles]
    stem = file_key(PurePosixPath(name).stem)
    entry = {"make": COMPOSED, "title": titled(stem), "blocks": blocks or [{"grid": name}]}
    return append_aid(draft, stem[:30], entry)


_USES = {
    PLAYERS: FileUse(
        "The players", "For the records and the fights, in place of any so far.", _as_players
    ),
    BESTIARY: FileUse(
        "The bestiary",
        "The monsters of fights and encounters, in place of any so far.",
        _as_bestiary,
    ),
    MORE_MONSTERS: FileUse(
        "More monsters", "They join the bestiary, and replace their namesakes.", _as_more_monsters
    ),
    ENCOUNTERS: FileUse(
        "An encounter deck",
        "A card for each roll, with its monsters from the bestiary.",
        _as_encounters,
    ),
    CHART: FileUse(
        "A chart", "On a sheet, with its merged cells. One with dice can be rolled on.", _as_chart
    ),
    CARDS: FileUse("Cards", "A card for each row.", _as_cards),
}
ACTIONS = {"use-file": _use_file}
