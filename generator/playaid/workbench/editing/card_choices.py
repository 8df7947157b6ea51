"""What an aid has chosen for its list of cards, and how that follows when the list changes.

The choices are each column's job, each card's picture (by title) and the `edit` of single cards
(by either). Titles, numbers and columns all change as rows are typed in or another list is used.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from playaid.errors import PlayaidError, Problems, WrongCallError
from playaid.files.read.lists.card_lists import CardList
from playaid.files.read.lists.row_changes import cells_of
from playaid.files.read.lists.row_files import rows_in_file
from playaid.files.read.lists.selection import Selection, headers_of, listed, squeezed
from playaid.model.identities import Directory, card_identities, find_cards
from playaid.model.input_types import PICTURES, whole_number
from playaid.model.rolls.dice import is_dice
from playaid.model.values import find_name
from playaid.positions import NOWHERE
from playaid.workbench.editing.card_pictures import CardPictures, find_pictures
from playaid.workbench.editing.pack_draft import PackDraft, get
from playaid.workbench.editing.rows import Rows
from playaid.workbench.editing.titled_rows import TitledRow, match_rows
from playaid.workbench.folder import StoredValue, file_key

FIGURE, LEFT_OUT = "figure", "omit"  # the jobs of a column that is printed by name, or not at all


@dataclass
class CardChoices:
    """An aid's choices, and the cards as they were when those were made."""

    keys: dict[str, Any]  # its `columns`, `omit` and `pictures`
    edits: dict[str, Any]  # its `edit`
    rows: list[TitledRow]  # empty if no choice is about single cards
    copies: list[int]  # of each row
    named_pictures: dict[str, str]  # by title: the picture that the card's own row names


def choices_of(rows: Rows) -> CardChoices:
    keys, edits = rows.source.without_sheet(), get(rows.draft.data, *rows.address[:2], "edit")
    edits = edits if isinstance(edits, dict) and _is_deck(rows) else {}
    if not (edits or keys.get("pictures")):
        return CardChoices(keys, {}, [], [], {})
    cards = CardPictures(rows)
    return CardChoices(keys, edits, _titled(cards), cards.copies, cards.cells)


def _titled(cards: CardPictures) -> list[TitledRow]:
    return [*map(TitledRow, cards.titles, map(cells_of, cards.rows.rows))]


def _is_deck(rows: Rows) -> bool:
    aid = rows.draft.aid(rows.address[1])
    return bool(aid and not rows.outer and aid.card_list == rows.address[2])


def decks_in(draft: PackDraft, but: str = "") -> list[Rows]:
    """Return the list of each aid that is made from a list of cards, except the aid `but`."""
    aids = {aid_id: draft.aid(aid_id) for aid_id in draft.aids if aid_id != but}
    return [
        Rows(draft, ["aids", aid_id, aid.card_list])
        for aid_id, aid in aids.items()
        if aid and aid.card_list
    ]


@contextmanager
def changing_list(rows: Rows) -> Iterator[None]:
    """Fit the aid's choices to the file or sheet that it is given within this block.

    The choices for the old list are set aside, and come back when that list is used again.
    """
    if rows.declared.columns:
        yield
        return
    draft = rows.draft
    earlier, old_name = choices_of(rows), _list_name(rows)
    yield
    rows = rows.read_again()
    stored = _set_aside(draft)
    aside, new_name = draft.read_stored(stored), _list_name(rows)
    is_another = bool(old_name and new_name and old_name != new_name)
    if is_another and (earlier.keys or earlier.edits):
        aside[old_name] = earlier
    if new_name != old_name and new_name in aside:
        earlier = aside.pop(new_name)
        sheet = {"sheet": rows.selection.sheet} if rows.selection.sheet else {}
        rows.source.become(rows.source.data, sheet | earlier.keys)
        if _is_deck(rows):
            draft.put([*rows.address[:2], "edit"], earlier.edits or None)
    draft.write_stored(stored, aside)
    _fit_columns(rows.read_again(), quietly=is_another)
    follow_cards(rows, earlier, typed=False, quietly=is_another)


def _set_aside(draft: PackDraft) -> StoredValue[dict[str, CardChoices]]:
    folder = draft.opened.folder
    name = f"choices/{folder.identity(draft.opened.path)}"
    return folder.stored(name, dict[str, CardChoices], {})


def _list_name(rows: Rows) -> str:
    """Name the aid's list in a way that is the same for each version of its file."""
    if not rows.file:
        return ""
    return f"{rows.address[1]}/{file_key(PurePosixPath(rows.file).stem)}/{_sheet_in_use(rows)}"


def _sheet_in_use(rows: Rows) -> str:
    """Return the sheet that the rows come from, even if the aid names none."""
    for sheet in [] if rows.selection.sheet else rows.sheets():
        with suppress(PlayaidError):
            if (
                rows_in_file(rows.path, NOWHERE, (), None, Selection(sheet), Problems())
                == rows.rows
            ):
                return sheet
    return rows.selection.sheet


def _fit_columns(rows: Rows, quietly: bool) -> None:
    """Drop the choices for columns that have gone, and give a column of pictures that job."""
    if not rows.rows:
        return
    columns = ColumnJobs(rows)
    known = set(map(squeezed, columns.jobs))
    gone = [f"“{name}”" for name in rows.selection.headers if squeezed(name) not in known]
    if gone and not quietly:
        rows.draft.tell(f"This list has no column {', '.join(gone)}.")
    pictures = [h for h in columns.jobs if columns.holds_pictures(h) and h not in columns.omitted]
    if pictures and "image" not in columns.jobs.values() and not rows.selection.picked:
        columns.renamed[pictures[0]] = "image"
    columns.store()


def follow_cards(rows: Rows, earlier: CardChoices, typed: bool, quietly: bool = False) -> None:
    """Keep each picture and edit with its card, now that the rows have changed since `earlier`.

    `typed` is as for `match_rows`. With `quietly`, nothing is said of edits whose cards have gone.
    """
    if not earlier.rows:
        return
    rows.draft.save_new_files()
    cards = CardPictures(rows.read_again())
    if not cards.titles:
        return
    matches = match_rows(earlier.rows, _titled(cards), typed)
    if (pictures := _moved_pictures(earlier, cards, matches)) != cards.rows.selection.pictures:
        source = cards.rows.source
        source.become(
            source.data, {k: v for k, v in (source.keys | {"pictures": pictures}).items() if v}
        )
    if earlier.edits:
        edits, lost = _moved_edits(earlier, cards, matches)
        rows.draft.put([*rows.address[:2], "edit"], edits or None)
        if lost and not quietly:
            rows.draft.tell(f"These cards have gone, and so have your changes to {listed(lost)}.")


def _moved_pictures(
    earlier: CardChoices, cards: CardPictures, matches: dict[int, int]
) -> dict[str, str]:
    """Return the aid's `pictures` by the cards' present titles."""
    given = earlier.keys.get("pictures")
    given = given if isinstance(given, dict) else {}
    # A card whose title is emptied leaves its picture under the old title, until it has a new one.
    waiting = [key for key in given if not find_name(key, earlier.named_pictures)]
    pictures: dict[str, str] = {}
    for old, new in matches.items():
        was, title = earlier.rows[old].title, cards.titles[new]
        key = find_name(was, given) if was else waiting[0] if len(waiting) == 1 else None
        named = cards.cells.get(title)
        # A row that names another picture than it did has that one.
        if key and not (named and named != earlier.named_pictures.get(was, named)):
            pictures.setdefault(key if title in ("", was) else title, given[key])
    return {key: pictures[key] for key in given if key in pictures} | pictures


def _moved_edits(
    earlier: CardChoices, cards: CardPictures, matches: dict[int, int]
) -> tuple[dict[str, Any], list[str]]:
    """Return the aid's `edit` by the cards' present numbers and titles, and the lost cards."""
    before, now = (
        _numbered(earlier.copies),
        {card: n for n, card in _numbered(cards.copies).items()},
    )
    old, new = _directory(earlier.rows, earlier.copies), _directory(_titled(cards), cards.copies)
    edits: dict[str, Any] = {}
    lost = []
    for key, fields in earlier.edits.items():
        numbers = [key] if key in before else [str(at + 1) for at in find_cards(old, key)]
        places = [before[number] for number in numbers]
        moved = [n for row, copy in places if (n := now.get((matches.get(row, -1), copy)))]
        if moved:
            edits[moved[0] if key in before else _title_for(key, moved, new)] = fields
        elif places and (key in before or new.find(key)):
            lost.append(earlier.rows[places[0][0]].title)
        else:
            edits.setdefault(key, fields)  # it fits no card, which the pack's notes say
    return edits, lost


def _title_for(key: str, numbers: list[str], directory: Directory) -> str:
    """Return a key of `edit` that means these cards: `key` if it still does."""
    first = int(numbers[0]) - 1
    if first in find_cards(directory, key):
        return key
    label = directory.label(first) or numbers[0]
    return label.rpartition(" (")[0] if len(numbers) > 1 and " (" in label else label


def _directory(rows: list[TitledRow], copies: list[int]) -> Directory:
    return Directory(card_identities((*row, n) for row, n in zip(rows, copies, strict=True)))


def key_of_card(rows: Rows, number: int) -> str:
    """Return the key of `edit` that means a list's card: any typed title, or else its number."""
    choices = choices_of(rows)
    directory = _directory(choices.rows, choices.copies)
    return next((k for k in choices.edits if number - 1 in find_cards(directory, k)), str(number))


def cells_of_card(rows: Rows, number: int) -> tuple[str, dict[str, str]]:
    """Return the key of `edit` for a card and its copies, and the cells that it can replace."""
    cards = CardPictures(rows)
    places = _numbered(cards.copies)
    if str(number) not in places:
        return str(number), {}
    row, picked = places[str(number)][0], rows.selection.apply(rows.rows, Problems())
    cells = dict.fromkeys(map(str, headers_of(picked)), "") | cells_of(picked[row])
    cells.pop(CardList(picked, rows.selection, Problems(), True).roles(picked[row]).copies, "")
    key = key_of_card(rows, number)
    if not get(rows.draft.data, *rows.address[:2], "edit", key):
        copies = [card for card, (its, _) in places.items() if its == row]
        titled = [*map(TitledRow, cards.titles, map(cells_of, picked))]
        key = _title_for("", copies, _directory(titled, cards.copies))
    return key, cells


def _numbered(copies: list[int]) -> dict[str, tuple[int, int]]:
    """Return the row of each card and which copy of that row it is, by the card's number."""
    cards = ((row, copy) for row, count in enumerate(copies) for copy in range(count))
    return {str(number): card for number, card in enumerate(cards, 1)}


class ColumnJobs:
    """Reads and changes the job of each column of a list, through `columns` and `omit`."""

    def __init__(self, rows: Rows) -> None:
        self.rows, self.headers = rows, [str(header) for header in headers_of(rows.rows)]
        names = {header: rows.name_of(header) for header in self.headers}
        self.renamed = {h: name for h, name in names.items() if name and name != h}
        self.omitted = [header for header, name in names.items() if not name]
        self.jobs = self._jobs()

    def _jobs(self) -> dict[str, str]:
        kept = {h: self.renamed.get(h, h) for h in self.headers if h not in self.omitted}
        order = [squeezed(name) for name in self.rows.selection.picked]
        kept = dict(sorted(kept.items(), key=lambda item: _place(item[0], order)))
        cards = [{name: row.get(h) for h, name in kept.items()} for row in self.rows.rows]
        roles: dict[str, str] = {}
        with suppress(PlayaidError):
            found = CardList(cards, Selection(renamed=self.renamed), Problems(), True)
            roles = {name: job for job, name in found.roles(cards[0])._asdict().items()}
        return {h: roles.get(kept[h], FIGURE) if h in kept else LEFT_OUT for h in self.headers}

    def holds_pictures(self, header: str) -> bool:
        cells = [str(row[header]).lower() for row in self.rows.rows if row.get(header)]
        return bool(cells) and all(cell.endswith(PICTURES) for cell in cells)

    def can_do(self, header: str, job: str) -> bool:
        """Tell whether a column's cells suit a job. The title stays so until another is chosen."""
        cells = [str(row[header]).lower() for row in self.rows.rows if row.get(header)]
        if job == self.jobs[header]:
            return True
        if job == "copies":
            return all(is_dice(cell) or (whole_number(cell) or "").isdecimal() for cell in cells)
        if job == "image":
            names = self.rows.draft.opened.folder.files(self.rows.draft.home, PICTURES)
            stems = {PurePosixPath(name).stem.lower() for name in names}
            return not cells or any(cell.endswith(PICTURES) or cell in stems for cell in cells)
        return job != FIGURE or self.jobs[header] != "title"

    def give(self, header: str, job: str) -> None:
        """Give `job` to a column. The column that had it is then printed under its own name."""
        holders = [
            h for h, its in self.jobs.items() if its == job and job not in (FIGURE, LEFT_OUT)
        ]
        self.omitted = [h for h in self.omitted if h != header] + [header] * (job == LEFT_OUT)
        for one in (header, *holders):
            self.renamed.pop(one, None)
        if job not in (FIGURE, LEFT_OUT) and self._jobs()[header] != job:
            self.renamed[header] = job
        for one in [h for h in holders if h != header] + [header] * (job == FIGURE):
            if self._jobs()[one] != FIGURE or squeezed(one) == job:
                self.renamed[one] = f"{one}:"  # by its own header it would have a job
        if self._jobs()[header] != job:
            raise WrongCallError("Choose another column as the title first.")
        earlier = choices_of(self.rows)
        self.store()
        follow_cards(self.rows, earlier, typed=True)
        find_pictures(self.rows)

    def store(self) -> None:
        source, order = self.rows.source, [squeezed(n) for n in self.rows.selection.picked]
        keys: dict[str, Any] = {"columns": self.renamed, "omit": self.omitted}
        if order:
            kept = sorted(
                set(self.headers) - set(self.omitted), key=lambda h: (_place(h, order), h)
            )
            columns = [{h: self.renamed[h]} if h in self.renamed else h for h in kept]
            keys = {
                "columns": columns,
                "omit": [h for h in self.omitted if source.keys.get("omit")],
            }
        source.become(source.data, {k: v for k, v in (source.keys | keys).items() if v})


def _place(header: str, order: list[str]) -> int:
    return order.index(squeezed(header)) if squeezed(header) in order else len(order)
