"""Takes in the lists and pictures that are dropped on the page, or chosen there."""

import re
from pathlib import PurePosixPath

from playaid.errors import WrongCallError
from playaid.files.importers.common.drafts import slug
from playaid.files.read.lists.selection import listed
from playaid.messages import counted
from playaid.model import limits
from playaid.model.input_types import PICTURES
from playaid.model.pack import pack_name
from playaid.services.pack_files import with_texts
from playaid.workbench.drops.dropped_lists import (
    CARDS,
    LISTS,
    can_be_replaced_by,
    check_is_readable,
    has_name_of,
    has_rolls,
    has_tables_of,
    likely_use,
    longest_list,
    on_disk,
)
from playaid.workbench.editing import card_pictures
from playaid.workbench.editing.aid_edits import append_aid
from playaid.workbench.editing.card_choices import changing_list, decks_in
from playaid.workbench.editing.card_pictures import CardPictures, find_pictures
from playaid.workbench.editing.edit_request import Edit, Upload
from playaid.workbench.editing.mending import use_for_missing
from playaid.workbench.editing.own_tables import own_tables, use_copy
from playaid.workbench.editing.pack_draft import PackDraft
from playaid.workbench.editing.row_edits import choose_sheet, move_to_new_file
from playaid.workbench.editing.rows import Rows, lists_of, party_lists, takes_players
from playaid.workbench.editing.typed_changes import apply_merge, plan_merge, tell_overridden
from playaid.workbench.folder import file_key, named_files

PROFILES = (".icc", ".icm")
_MOST_NAMED = 8


def _upload(draft: PackDraft, edit: Edit) -> None:
    """Copy a picture or a colour profile into the folder, and name it at `edit.at`."""
    endings = PROFILES if edit.at == ["print", "profile"] else PICTURES
    for file in edit.files[:1]:
        if file.ending not in endings:
            raise WrongCallError(f"Choose a file ending in {', '.join(endings)}.")
        draft.put(edit.at, _in_folder(draft, file))


def check_kinds(files: list[Upload]) -> None:
    if others := [file.name for file in files if file.ending not in (*LISTS, *PICTURES)]:
        wanted = f"a spreadsheet, or pictures ending in {', '.join(PICTURES)}"
        raise WrongCallError(f"{listed(others, _MOST_NAMED)} cannot be used here; drop {wanted}.")
    for file in files:
        if file.ending in LISTS and len(file.content) > limits.FILE_BYTES:
            raise WrongCallError(
                f"“{file.name}” is over {limits.FILE_BYTES // 10**6} MB; split it."
            )


def _drop(draft: PackDraft, edit: Edit) -> None:
    """Take files that were dropped on the rows `edit.at`, on the aid `edit.aid`, or on the pack."""
    check_kinds(edit.files)
    lists = [file for file in edit.files if file.ending in LISTS]
    pictures = [file for file in edit.files if file.ending in PICTURES]
    is_for_rows = edit.at and not any(_belongs_elsewhere(Rows(draft, edit.at), f) for f in lists)
    for file in [] if is_for_rows else lists:
        check_is_readable(file)
    if is_for_rows:
        rows = Rows(draft, edit.at)
        if pictures and rows.declared.columns:
            raise WrongCallError("These rows take no pictures. Drop a spreadsheet to replace them.")
        if len(lists) > 1 or (lists and rows.outer):
            raise WrongCallError("Drop one spreadsheet at a time, on the rows that it replaces.")
        decks = _refill([rows], lists[0]) if lists else [rows]
    else:
        decks = [] if lists else _decks(draft, edit.aid)
        for file in lists:
            decks += _take_list(draft, file, edit, decks)
    if pictures:
        _place_pictures(draft, [deck.address for deck in decks], pictures)
    for deck in decks if lists else []:
        find_pictures(deck)


def _belongs_elsewhere(rows: Rows, file: Upload) -> bool:
    """Tell whether a file is plainly not the players, on whose open rows it was dropped."""
    if not takes_players(rows.declared):
        return False
    earlier = earlier_version(rows.draft, file)
    if earlier and earlier not in (other.file for other in party_lists(rows.draft)):
        return True
    with on_disk(file) as path:
        return bool(found := longest_list(path)) and has_rolls(found)


def _decks(draft: PackDraft, first: str) -> list[Rows]:
    """Return the pack's lists of cards, with that of the aid `first` before the others."""
    return sorted(decks_in(draft), key=lambda deck: deck.address[1] != first)


def _take_list(draft: PackDraft, file: Upload, edit: Edit, taken: list[Rows]) -> list[Rows]:
    """Put `file` in the place of an earlier version, or make cards of it, or ask what it is for.

    Return the decks that it fills. `taken` has those that the same drop has filled already.
    `edit.make` is the use that the open form has for a plain list, if any.
    """
    filled, open_aid = [deck.address for deck in taken], edit.aid
    decks = [deck for deck in _decks(draft, open_aid) if deck.address not in filled]
    empty = open_aid if decks and decks[0].address[1] == open_aid and decks[0].is_untouched else ""
    if not empty and (renewed := _renew(draft, file, filled)) is not None:
        return renewed
    with on_disk(file) as path:
        use = likely_use(path, draft.game)
    if use != CARDS or edit.make:
        name = _in_folder(draft, file)
        if "use" in draft.next_view:
            draft.tell(f"Then choose what “{name}” is for, under “Add an aid”.")
        else:
            draft.next_view = {"use": name, "deck": empty, "as": edit.make * (use == CARDS)}
        return []
    return [fill_deck(draft, file, empty)]


def fill_deck(draft: PackDraft, file: Upload, aid_id: str) -> Rows:
    """Make the cards of a deck, or else of a new one, from `file`. Return its rows."""
    aid_id = aid_id or append_aid(draft, file_key(file.stem)[:30], {"make": "cards"})
    [deck] = _refill([deck for deck in decks_in(draft) if deck.address[1] == aid_id], file)
    draft.next_view = draft.next_view if "use" in draft.next_view else {"aid": aid_id}
    return deck


def earlier_version(draft: PackDraft, file: Upload) -> str:
    """Return the pack's name for a file of which `file` is another version, or ""."""
    named = named_files(draft.opened.path, draft.data)
    names = [name for at in named if can_be_replaced_by(file, at) for name in sorted(named[at])]
    aids = {rows.file: rows.address[1] for rows in lists_of(draft)}
    fitting = [name for name in names if _is_version_of(file, draft, name, aids.get(name, ""))]
    fitting += [
        table.file
        for table in own_tables(draft).values()
        if _is_version_of(file, draft, table.file, "") and has_tables_of(file, table.path)
    ]
    same = [name for name in fitting if slug(PurePosixPath(name).stem) == slug(file.stem)]
    return next(iter(same or fitting), "")


def _renew(draft: PackDraft, file: Upload, filled: list[list[str]]) -> list[Rows] | None:
    """Read `file` wherever the pack reads an earlier version. Return those decks, or else None."""
    old = earlier_version(draft, file)
    lists = [rows for rows in lists_of(draft) if rows.file == old]
    if not old or any(rows.address in filled for rows in lists):
        return None
    tables = [table for table in own_tables(draft).values() if table.file == old]
    if tables and tables[0].path.read_bytes() == file.content:
        draft.tell(f"The pack has this “{old}” already.")
    elif tables:  # A table may be named after its file, so the copy keeps that name.
        use_copy(draft, tables[0], file.ending, file.content)
        draft.tell(f"It takes the place of “{old}”, which stays in the folder.")
    elif lists:
        decks = [rows for rows in _refill(lists, file) if not rows.declared.columns]
        draft.next_view = {"aid": decks[-1].address[1]} if decks else lists[0].view
        return decks
    elif (new := _in_folder(draft, file)) != old:
        draft.data = with_texts(draft.data, lambda text: new if text == old else text)
        draft.tell(f"It takes the place of “{old}”, which stays in the folder.")
    return []


def _is_version_of(file: Upload, draft: PackDraft, name: str, aid_id: str) -> bool:
    """Tell by their names whether `file` is another version of the file `name`."""
    ours, stem = file_key(file.stem), PurePosixPath(name).stem
    # `foes-2` could be another list, unless its aid is called plain `foes`.
    numbered = re.fullmatch(rf"{re.escape(ours)}-\d+", file_key(stem)) and aid_id == ours
    return bool(name and (has_name_of(file, stem, pack_name(draft.opened.path)) or numbered))


def _refill(lists: list[Rows], file: Upload) -> list[Rows]:
    """Make each of `lists` read `file`, keeping what was chosen for it and typed into it."""
    draft = lists[0].draft
    name = _in_folder(draft, file)
    for earlier in map(Rows.read_again, lists):
        if earlier.file and earlier.file != name:
            draft.tell(f"It takes the place of “{earlier.file}”, which stays in the folder.")
        with changing_list(earlier):
            earlier.move_to(name)
            draft.save_new_files()
            choose_sheet(earlier.read_again(), earlier)
            # A pack's own copy of a list has the name of that pack, or of an earlier one, in front.
            is_copy = file_key(PurePosixPath(earlier.file).stem).endswith(f"-{file_key(file.stem)}")
            is_version = _is_version_of(file, draft, earlier.file, earlier.address[1])
            if earlier.file != name and (is_copy or is_version):
                _repeat_typing(earlier, earlier.read_again())
    return [rows.read_again() for rows in lists]


def _repeat_typing(earlier: Rows, rows: Rows) -> None:
    """Make the changes that were typed into `earlier` in `rows` too, or in a plain copy of them."""
    merge, draft = plan_merge(earlier, rows), rows.draft
    if merge.carried and rows.rows and rows.fit_a_file():
        if not (rows.editable and rows.path in draft.created):
            copy = move_to_new_file(rows, rows.others_with())
            draft.tell(f"The pack reads “{copy}”, a plain copy of it.")
            draft.save_new_files()
            merge = plan_merge(earlier, rows := rows.read_again())
        apply_merge(merge, rows)
        draft.save_new_files()
    else:
        merge.overridden += merge.carried
    tell_overridden(earlier, merge.overridden)


def _in_folder(draft: PackDraft, file: Upload, within: PurePosixPath | None = None) -> str:
    """Return the pack's name for `file`, copying it into the folder unless it is there already."""
    for name in draft.opened.folder.files(draft.home, (file.ending,)):
        path = draft.home / name
        alike = file_key(file.stem) == file_key(path.stem)
        if alike and path.is_file() and path.read_bytes() == file.content:
            if not within:
                draft.tell(f"“{name}” is in the folder already, so the pack reads it there.")
            return name
    name = draft.add_file(file.stem, file.ending, file.content, within)
    if not within:
        copied = f"“{file.name}” was copied into the folder" + f" as “{name}”" * (name != file.name)
        draft.tell(f"{copied}. If you change your original, drop it here again.")
    return name


def _place_pictures(draft: PackDraft, decks: list[list[str]], pictures: list[Upload]) -> None:
    """Copy the pictures into the folder, and give each to the first deck with a card for it."""
    files = {file.name: _in_folder(draft, file, card_pictures.FOLDER) for file in pictures}
    waiting, copied = dict(files), bool(draft.new.keys() & {draft.home / n for n in files.values()})
    draft.save_new_files()
    for address in decks:
        deck = CardPictures(Rows(draft, address))
        if taken := [name for name in waiting if deck.cards_for(name)]:
            for name in sorted(taken, key=len, reverse=True):  # so `imp` wins over `imp (2)`
                deck.give(name, waiting.pop(name))
            deck.store()
    if placed := len(files) - len(waiting):
        draft.tell(f"{counted(placed, 'picture')} went on the cards.")
    waiting = {name: at for name, at in waiting.items() if not use_for_missing(draft, name, at)}
    if waiting:
        where = "under “Each card’s picture”, or " * bool(decks)
        cause = f"No card is called {listed(waiting, _MOST_NAMED)}" if decks else "They are saved"
        draft.tell(f"{cause}; you can choose them {where}wherever an aid takes a picture.")
    if copied:
        draft.tell(f"Pictures are copied to the folder “{card_pictures.FOLDER}”.")


ACTIONS = {"upload": _upload, "drop": _drop}
