"""Matches picture files to a list's cards by name, and records that in the aid's `pictures`."""

from contextlib import suppress
from pathlib import PurePosixPath

from playaid.errors import PlayaidError, Problems
from playaid.files.importers.common.drafts import slug
from playaid.files.read.lists.card_lists import CardList
from playaid.files.read.lists.nested_cells import is_link
from playaid.files.read.lists.row_changes import NO_PICTURE
from playaid.files.read.lists.selection import listed
from playaid.model.input_types import PICTURES
from playaid.model.text.cell_text import as_displayed
from playaid.model.values import find_name
from playaid.workbench.editing.rows import Rows
from playaid.workbench.folder import without_copy_number

FOLDER = PurePosixPath("pictures")  # where dropped ones are copied to
_MOST_NAMED = 8


def _stem(name: str) -> str:
    """Return a picture's name such that it is equal for `art/Dire Wolf.PNG` and `dire_wolf.jpg`."""
    path = PurePosixPath(name.replace("\\", "/"))
    return slug(path.stem if path.suffix.lower() in PICTURES else path.name).replace("-", "")


class CardPictures:
    """Reads and changes which picture each card of one list has.

    `cells` has the picture that each card's own row names, and `chosen` has the one that the aid
    gives it instead. Both go by the card's title.
    """

    def __init__(self, rows: Rows) -> None:
        self.rows, self.draft = rows, rows.draft
        self.cells: dict[str, str] = {}
        self.titles: list[str] = []  # of each row
        self.copies: list[int] = []  # of each row
        with suppress(PlayaidError):
            picked = rows.selection.apply(rows.rows, Problems())
            cards = CardList(picked, rows.selection, Problems(), True)
            for row in picked:
                title, cell = (row.get(getattr(cards.roles(row), k)) for k in ("title", "image"))
                self.titles.append(str(as_displayed(title or "")))
                self.copies.append(1)
                with suppress(PlayaidError):
                    self.copies[-1] = cards.copies(row)
                if title and isinstance(title, str):
                    named = cell if isinstance(cell, str) and not is_link(cell) else ""
                    self.cells.setdefault(str(as_displayed(title)), str(named))
        given = rows.selection.pictures
        self.chosen = {t: str(given[key]) for t in self.cells if (key := find_name(t, given))}

    def of(self, title: str) -> str:
        """Return the path of the card's picture from the pack's folder, or "" if it has none."""
        chosen = self.chosen.get(title)
        return self._own(title) if chosen is None else "" if chosen == NO_PICTURE else chosen

    def _own(self, title: str) -> str:
        """Return the path of the picture that the card's row names, or "" if it is missing."""
        name = self.cells[title].replace("\\", "/")
        for home in (PurePosixPath(self.rows.file).parent, PurePosixPath()) if name else ():
            path = self.draft.home / home / name
            with suppress(OSError, ValueError):
                if self.draft.opened.folder.holds(path) and path.is_file():
                    return str(home / name)
        return ""

    def choose(self, title: str, file: str) -> None:
        if file == self._own(title) and (file or not self.cells[title]):
            self.chosen.pop(title, None)
        else:
            self.chosen[title] = file or NO_PICTURE

    def cards_for(self, name: str) -> list[str]:
        """Return the cards whose rows name this picture, or else whose title is its name."""
        stems = [_stem(name), _stem(without_copy_number(PurePosixPath(name).stem))]
        for stem in filter(None, stems):
            named = [title for title, cell in self.cells.items() if _stem(cell) == stem]
            if found := named or [title for title in self.cells if _stem(title) == stem]:
                return found
        return []

    def give(self, name: str, file: str) -> None:
        """Put `file`, which was dropped under `name`, on each card that the name fits."""
        for title in self.cards_for(name):
            self.choose(title, file)

    def find_missing(self) -> None:
        """Give each card without a picture one that its row names or that was dropped earlier.

        The user is told of named pictures that are nowhere in the folder.
        """
        if not self.cells:
            return
        lacking = [title for title in self.cells if title not in self.chosen and not self.of(title)]
        files = self.draft.opened.folder.files(self.draft.home, PICTURES) if lacking else []
        # The newest comes last, and so stays.
        for file in sorted(files, key=lambda name: (self.draft.home / name).lstat().st_mtime_ns):
            for title in self.cards_for(file):
                if title in lacking and (self.cells[title] or file.startswith(f"{FOLDER}/")):
                    self.choose(title, file)
        missing = [title for title in lacking if self.cells[title] and not self.of(title)]
        for title in missing:
            self.choose(title, "")
        if missing:
            names = listed(missing, _MOST_NAMED)
            self.draft.tell(f"The list names pictures for {names}: drop those on this page too.")
        self.store()

    def store(self) -> None:
        source = self.rows.source
        keys = source.keys | {"pictures": self.chosen}
        if "pictures" in source.names and self.chosen != source.keys.get("pictures", {}):
            source.become(source.data, {key: value for key, value in keys.items() if value})


def find_pictures(rows: Rows) -> None:
    """Give the cards of a list that has just changed any pictures that they lack."""
    if not rows.declared.columns:
        CardPictures(rows.read_again()).find_missing()
