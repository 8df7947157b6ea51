"""Takes in the lists and pictures that are dropped on the page, or chosen there."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from playaid.errors import PlayaidError, Problems, WrongCallError
from playaid.files.importers import import_file
from playaid.files.importers.common.drafts import slug
from playaid.files.read.lists.row_changes import cells_of
from playaid.files.read.lists.row_files import rows_in_file
from playaid.files.read.lists.selection import ListRow, Selection, headers_of, listed
from playaid.mends import framed
from playaid.messages import counted
from playaid.model import limits
from playaid.model.input_types import PICTURES
from playaid.model.pack import pack_name
from playaid.model.rolls.dice import is_dice
from playaid.model.rolls.ranges import parse_spans
from playaid.model.values import fold
from playaid.positions import NOWHERE
from playaid.workbench.editing import card_pictures
from playaid.workbench.editing.aid_edits import append_aid
from playaid.workbench.editing.card_choices import changing_list, decks_in
from playaid.workbench.editing.card_pictures import CardPictures, find_pictures
from playaid.workbench.editing.edit_request import Edit, Upload
from playaid.workbench.editing.mending import use_for_missing
from playaid.workbench.editing.pack_draft import PackDraft
from playaid.workbench.editing.row_edits import move_to_new_file
from playaid.workbench.editing.rows import SPREADSHEETS, Rows, sheets_in
from playaid.workbench.editing.typed_changes import apply_merge, plan_merge, tell_overridden
from playaid.workbench.folder import file_key

PROFILES = (".icc", ".icm")
LISTS = (*SPREADSHEETS, ".json", ".md")
_ROLL_HEADERS = ("roll", "die", "dice", "range", "chance", "odds")
_MOST_NAMED = 8


def is_card_list(file: Upload) -> bool:
    """Tell whether a file is a list of cards, as opposed to a table to roll on."""
    if file.ending not in LISTS:
        return False
    with _on_disk(file) as path:
        if file.ending not in SPREADSHEETS and not import_file(path).problems:
            return False
        lists = _lists_in(path)
    return bool(lists) and not _has_rolls(max(lists.values(), key=len))


@contextmanager
def _on_disk(file: Upload) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / f"list{file.ending}"
        path.write_bytes(file.content)
        yield path


def _check_is_list(file: Upload) -> None:
    """Refuse a file that holds no list, in the reader's own words, before anything is copied."""
    with _on_disk(file) as path:
        try:
            if not _lists_in(path):
                rows_in_file(path, NOWHERE, (), None, Selection(), Problems())
        except PlayaidError as error:
            raise WrongCallError(framed(f"“{file.name}”: ", error.problems[0].message)) from None


def _lists_in(path: Path, every_sheet: bool = False) -> dict[str, list[ListRow]]:
    """Return the lists in a file by the names of their sheets.

    If the file needs no sheet to be named, return that one list under "", unless `every_sheet`.
    """
    found = {}
    for sheet in sheets_in(path) if every_sheet else ["", *sheets_in(path)]:
        with suppress(PlayaidError):
            found[sheet] = rows_in_file(path, NOWHERE, (), None, Selection(sheet), Problems())
            if not sheet:
                break
    return found


def _has_rolls(rows: list[ListRow]) -> bool:
    headers = headers_of(rows) or [""]
    if is_dice(headers[0]) or fold(headers[0]) in _ROLL_HEADERS:
        return True
    spans = [parse_spans(str(row.get(headers[0]) or "")) for row in rows]
    ranges = [span for found in spans for span in found or [] if span.low < span.high]
    return bool(parse_spans(headers[0])) or (all(spans) and bool(ranges))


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


def _drop(draft: PackDraft, edit: Edit) -> str | None:
    """Take files that were dropped on the rows `edit.at`, on the aid `edit.aid`, or on the pack.

    Return the id of the aid that the page should show next, if it should change.
    """
    check_kinds(edit.files)
    lists = [file for file in edit.files if file.ending in LISTS]
    pictures = [file for file in edit.files if file.ending in PICTURES]
    for file in [] if edit.at else lists:
        _check_is_list(file)
    if edit.at:
        rows = Rows(draft, edit.at)
        if pictures and rows.declared.columns:
            raise WrongCallError("These rows take no pictures. Drop a spreadsheet to replace them.")
        if len(lists) > 1 or (lists and rows.outer):
            raise WrongCallError("Drop one spreadsheet at a time, on the rows that it replaces.")
        decks = _refill([rows], lists[0]) if lists else [rows]
    else:
        decks = [] if lists else _decks(draft, edit.aid)
        for file in lists:
            decks += _decks_for(draft, file, edit.aid, decks)
    if pictures:
        _place_pictures(draft, [deck.address for deck in decks], pictures)
    for deck in decks if lists else []:
        find_pictures(deck)
    return str(decks[-1].address[1]) if lists and not edit.at else None


def _decks(draft: PackDraft, first: str) -> list[Rows]:
    """Return the pack's lists of cards, with that of the aid `first` before the others."""
    return sorted(decks_in(draft), key=lambda deck: deck.address[1] != first)


def _decks_for(draft: PackDraft, file: Upload, open_aid: str, taken: list[Rows]) -> list[Rows]:
    """Give `file` to the decks that read an earlier version of it, or else to a new deck.

    `taken` has the decks that were filled from the other files of the same drop.
    """
    filled = [deck.address for deck in taken]
    decks = [deck for deck in _decks(draft, open_aid) if deck.address not in filled]
    if decks and decks[0].address[1] == open_aid and decks[0].is_untouched:
        return _refill(decks[:1], file)
    if fitting := [deck for deck in decks if _is_version_of(file, deck)]:
        best = max(fitting, key=lambda deck: slug(PurePosixPath(deck.file).stem) == slug(file.stem))
        return _refill([deck for deck in fitting if deck.file == best.file], file)
    aid_id = append_aid(draft, file_key(file.stem)[:30], {"make": "cards"})
    aid = draft.game.aids.need("cards")
    decks = _refill([Rows(draft, ["aids", aid_id, aid.card_list])], file)
    draft.tell("To roll on it instead, choose Undo and drop it under “Paste a table”.")
    return decks


def _is_version_of(file: Upload, rows: Rows) -> bool:
    """Tell by their names whether `file` is another version of the file that `rows` are in."""
    name, theirs = file_key(file.stem), file_key(PurePosixPath(rows.file).stem)
    own_copy = file_key(f"{pack_name(rows.draft.opened.path)} {file.stem}")
    # `foes-2` could be another list, unless its aid is called plain `foes`.
    numbered = re.fullmatch(rf"{re.escape(name)}-\d+", theirs) and rows.address[1] == name
    return bool(rows.file and (theirs in (name, own_copy) or numbered))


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
            _choose_sheet(earlier.read_again(), earlier)
            # A pack's own copy of a list has the name of that pack, or of an earlier one, in front.
            is_copy = file_key(PurePosixPath(earlier.file).stem).endswith(f"-{file_key(file.stem)}")
            if earlier.file != name and (is_copy or _is_version_of(file, earlier)):
                _repeat_typing(earlier, earlier.read_again())
    return [rows.read_again() for rows in lists]


def _choose_sheet(rows: Rows, earlier: Rows) -> None:
    """Choose the sheet that is most like the earlier rows, where the aid's own will not do.

    That is so if it holds no list, or if the earlier rows were a CSV copy of one sheet.
    """
    was_copy = bool(earlier.csv) and len(rows.sheets()) > 1
    if not was_copy and (rows.rows or rows.declared.columns):
        return
    headers = set(headers_of(earlier.rows))
    cells = {cell for row in earlier.rows for cell in cells_of(row).items()}

    def likeness(sheet: str) -> tuple[int, int, int]:
        same = sum(cell in cells for row in lists[sheet] for cell in cells_of(row).items())
        return same, len(headers.intersection(headers_of(lists[sheet]))), len(lists[sheet])

    if lists := _lists_in(rows.path, every_sheet=was_copy):
        sheet = max(lists, key=likeness)
        if sheet or rows.selection.sheet:
            rows.draft.tell("Check under “Sheet” that the rows come from the right one.")
        keys = rows.source.without_sheet() | ({"sheet": sheet} if sheet else {})
        rows.source.become(rows.file, keys)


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
