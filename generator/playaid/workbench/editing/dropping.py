"""Files that are dropped on the page, or chosen there: lists of rows, and pictures."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from flask import request

from playaid.errors import PlayaidError, Problems, WrongCallError
from playaid.files.importers import import_file
from playaid.files.importers.drafts import slug
from playaid.files.read.lists.row_files import rows_in_file
from playaid.files.read.lists.selection import Row, Selection, headers_of, listed
from playaid.messages import counted
from playaid.model import limits
from playaid.model.input_types import PICTURES
from playaid.model.rolls.dice import is_dice
from playaid.model.rolls.ranges import parse_spans
from playaid.model.values import fold
from playaid.positions import NOWHERE
from playaid.workbench.editing import card_pictures, new_aids
from playaid.workbench.editing.card_pictures import CardPictures, without_copy_number
from playaid.workbench.editing.edit_request import Edit, Upload
from playaid.workbench.editing.pack_draft import PackDraft
from playaid.workbench.editing.rows import SPREADSHEETS, Rows, sheets_in
from playaid.workbench.forms.card_form import carry_over
from playaid.workbench.forms.print_form import PROFILES

LISTS = (*SPREADSHEETS, ".json", ".md")
_ROLL_HEADERS = ("roll", "die", "dice", "range", "chance", "odds")
_MOST_NAMED = 8
_MOST_BYTES = 200 * 10**6  # of one drop, which may be a whole deck's art


def is_card_list(file: Upload) -> bool:
    """Whether a file is rows for cards, and not a table to roll on."""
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
    """Refuses it in the reader's own words, before anything is copied."""
    with _on_disk(file) as path:
        try:
            if not _lists_in(path):
                rows_in_file(path, NOWHERE, (), None, Selection(), Problems())
        except PlayaidError as error:
            raise WrongCallError(f"“{file.name}”: {error.problems[0].message}") from None


def _lists_in(path: Path) -> dict[str, list[Row]]:
    """By sheet. If one sheet is plainly the list, or there are none, that has no name."""
    found = {}
    for sheet in ["", *sheets_in(path)]:
        with suppress(PlayaidError):
            found[sheet] = rows_in_file(path, NOWHERE, (), None, Selection(sheet), Problems())
            if not sheet:
                break
    return found


def _has_rolls(rows: list[Row]) -> bool:
    headers = headers_of(rows) or [""]
    if is_dice(headers[0]) or fold(headers[0]) in _ROLL_HEADERS:
        return True
    spans = [parse_spans(str(row.get(headers[0]) or "")) for row in rows]
    ranges = [span for found in spans for span in found or [] if span.low < span.high]
    return bool(parse_spans(headers[0])) or (all(spans) and bool(ranges))


def uploads() -> list[Upload]:
    """The files of this request."""
    request.max_content_length = _MOST_BYTES
    return [Upload.named(one.filename, one.read()) for one in request.files.getlist("upload")]


def upload(draft: PackDraft, edit: Edit) -> None:
    """A picture or a colour profile, for the one value that names it."""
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


def drop(draft: PackDraft, edit: Edit) -> str | None:
    """On the rows at `edit.at`, on the aid `edit.aid`, or on the pack. Gives the aid to show."""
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
        decks = [_refill(rows, lists[0]) if lists else rows]
    else:
        decks = [_deck_of(draft, file, edit.aid) for file in lists] or _decks(draft, edit.aid)
    if pictures:
        _place_pictures(draft, [deck.address for deck in decks], pictures)
    for deck in decks if lists else []:
        if not deck.declared.columns:
            CardPictures(Rows(draft, deck.address)).find_the_rest()
    return str(decks[-1].address[1]) if lists and not edit.at else None


def _decks(draft: PackDraft, first: str) -> list[Rows]:
    """The pack's lists of cards, that of the aid `first` before the others."""
    aids = {aid_id: draft.aid(aid_id) for aid_id in sorted(draft.aids, key=first.__ne__)}
    return [
        Rows(draft, ["aids", aid_id, aid.card_list])
        for aid_id, aid in aids.items()
        if aid and aid.card_list
    ]


def _deck_of(draft: PackDraft, file: Upload, open_aid: str) -> Rows:
    """The cards that were made of an earlier file of this name, or else new ones."""
    name = slug(without_copy_number(file.stem))
    for deck in _decks(draft, open_aid):
        stem = PurePosixPath(deck.file).stem
        is_new = deck.address[1] == open_aid and deck.is_untouched
        if is_new or (deck.file and name in (slug(stem), slug(without_copy_number(stem)))):
            return _refill(deck, file)
    aid_id = new_aids.append(draft, name[:30] or "cards", {"make": "cards"})
    aid = draft.game.aids.need("cards")
    deck = _refill(Rows(draft, ["aids", aid_id, aid.card_list]), file)
    draft.tell("To roll on it instead, choose Undo and drop it under “Paste a table”.")
    return deck


def _refill(rows: Rows, file: Upload) -> Rows:
    name, earlier = _in_folder(rows.draft, file), CardPictures(rows)
    if rows.file and rows.file != name:
        rows.draft.tell(f"It takes the place of “{rows.file}”, which stays in the folder.")
    rows.move_to(name)
    if rows.declared.columns:
        return rows
    rows.draft.save_new_files()
    rows = Rows(rows.draft, rows.address)
    if not rows.rows and (lists := _lists_in(rows.path)):
        sheet = max(lists, key=lambda name: len(lists[name]))
        if sheet or rows.selection.sheet:
            rows.draft.tell("Check under “Sheet” that the cards come from the right one.")
        rows.source.become(name, rows.source.without_sheet() | ({"sheet": sheet} if sheet else {}))
    carry_over(earlier)
    return Rows(rows.draft, rows.address)


def _in_folder(draft: PackDraft, file: Upload, within: PurePosixPath | None = None) -> str:
    """The name of the file if it lies in the folder already, or else of a new copy."""
    for name in draft.opened.folder.files(draft.home, (file.ending,)):
        path = draft.home / name
        alike = slug(file.stem)[:50] in (slug(path.stem), slug(without_copy_number(path.stem)))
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
    """Each goes to the first deck that has a card for it."""
    files = {file.name: _in_folder(draft, file, card_pictures.FOLDER) for file in pictures}
    waiting, copied = dict(files), bool(draft.new.keys() & {draft.home / n for n in files.values()})
    draft.save_new_files()
    for address in decks:
        deck = CardPictures(Rows(draft, address))
        if taken := [name for name in waiting if deck.fitting(name)]:
            for name in sorted(taken, key=len, reverse=True):  # so `imp` wins over `imp (2)`
                deck.give(name, waiting.pop(name))
            deck.store()
    if placed := len(files) - len(waiting):
        draft.tell(f"{counted(placed, 'picture')} went on the cards.")
    if waiting:
        where = "under “Each card’s picture”, or " * bool(decks)
        cause = f"No card is called {listed(waiting, _MOST_NAMED)}" if decks else "They are saved"
        draft.tell(f"{cause}; you can choose them {where}wherever an aid takes a picture.")
    if copied:
        draft.tell(f"Pictures are copied to the folder “{card_pictures.FOLDER}”.")
