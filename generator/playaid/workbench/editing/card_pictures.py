"""Finds each listed card's picture by a file's name, and keeps that in the aid's `pictures`."""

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
    """`art\\Dire Wolf.PNG` and `dire_wolf.jpg` are the same picture's names."""
    path = PurePosixPath(name.replace("\\", "/"))
    return slug(path.stem if path.suffix.lower() in PICTURES else path.name).replace("-", "")


class CardPictures:
    """The pictures of one list. `cells` has each card's title, and what its row names."""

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
        """Its picture as the pack would name it; empty if it has none."""
        chosen = self.chosen.get(title)
        return self._own(title) if chosen is None else "" if chosen == NO_PICTURE else chosen

    def _own(self, title: str) -> str:
        """The file that its row names, if that is there."""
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

    def fitting(self, name: str) -> list[str]:
        """The cards whose rows name this picture; or else those that have it as their title."""
        stems = [_stem(name), _stem(without_copy_number(PurePosixPath(name).stem))]
        for stem in filter(None, stems):
            named = [title for title, cell in self.cells.items() if _stem(cell) == stem]
            if found := named or [title for title in self.cells if _stem(title) == stem]:
                return found
        return []

    def give(self, name: str, file: str) -> None:
        """Puts a file of the folder, which was dropped under `name`, on the cards that it fits."""
        for title in self.fitting(name):
            self.choose(title, file)

    def find_the_rest(self) -> None:
        """A card with no picture takes one that was dropped earlier, or that its row names."""
        if not self.cells:
            return
        lacking = [title for title in self.cells if title not in self.chosen and not self.of(title)]
        files = self.draft.opened.folder.files(self.draft.home, PICTURES) if lacking else []
        # The newest comes last, and so stays.
        for file in sorted(files, key=lambda name: (self.draft.home / name).lstat().st_mtime_ns):
            for title in self.fitting(file):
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
        CardPictures(rows.read_again()).find_the_rest()
