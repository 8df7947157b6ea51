"""Turns rows into cards, by finding the columns for the title, text, count, picture and back."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from playaid.errors import Problems, fault
from playaid.files.read.grids.cell_grid import summarised
from playaid.files.read.lists.card_faces import FacePlan
from playaid.files.read.lists.headers import is_amount
from playaid.files.read.lists.nested_cells import (
    ID_COLUMNS,
    Flattener,
    Paragraph,
    is_link,
    is_prose,
    is_slug,
)
from playaid.files.read.lists.selection import ListRow, Selection, headers_of, listed, note_columns
from playaid.mends import Advice, EditorAdvice
from playaid.messages import shown
from playaid.model import limits
from playaid.model.game import Game
from playaid.model.input_types import BLANKS, PICTURES, whole_number
from playaid.model.inputs import Input
from playaid.model.rolls.dice import is_dice
from playaid.model.text.cell_text import as_displayed
from playaid.model.values import Record, fold
from playaid.positions import place_of

# Card makers' templates put a sign before the word, as in `@count`.
COUNT_HEADERS = tuple(
    spelling
    for word in ("copies", "qty", "quantity", "count")
    for spelling in (word, f"@{word}", f"#{word}", f"_{word}", f"{word}.")
)
CARD_COLUMNS = ("text", "copies", "image")
SOURCE = "_source"
_COPIES = Input.model_construct(range=f"0-{limits.ITEMS}")
_NUMBERING = re.compile(r"(card_)?(id|#|no\.?|nr\.?|num|number|index|key|slug|code)")
_LIKE_A_TITLE = re.compile(r"card|item|.*name|.*title")
_LIKE_A_COUNT = re.compile(r"\W?(num|amount|(.*_)?(copies|copy|count|qty|quantity)(_.*)?)\W?")
_NOTHING = (*BLANKS, None, "null", "~")


class ColumnRoles(NamedTuple):
    """The header of the column that has each role, or "" if none has it."""

    title: str
    text: str
    copies: str
    image: str
    back: str
    alt_text: str


class CardSource(NamedTuple):
    """The row behind a card that has boxes. It stays in the card until `CardColumns` takes it."""

    roles: ColumnRoles
    cells: dict[str, list[Paragraph]]  # by header, the empty ones too
    links: list[str]  # the headers of web addresses and ids, which print only if a box names them


@dataclass
class CardList:
    """Turns rows into cards, and notes each guess about what a column is for."""

    rows: list[ListRow]
    selection: Selection
    problems: Problems
    typed: bool  # the rows are in the pack itself, so every cell is meant to print
    designed: tuple[str, ...] = ()  # the sides that are boxes, which pick their own columns
    own_columns: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # see CardsInput
    unedited: list[ListRow] | None = None  # the rows before `edit`; they decide the title

    def __post_init__(self) -> None:
        self._headers = headers_of(self.rows)
        self._own = {way: name for name, ways in self.own_columns.items() for way in (name, *ways)}
        self._count = self._count_column()
        self._columns: dict[str, list[object]] = {}
        self._known_roles: dict[tuple[str, ...], ColumnRoles] = {}

    def cards(self) -> tuple[Record, ...]:
        """Return a record for each copy, with a field for each role and the rest as `figures`."""
        unprinted = self._links()
        flattener = Flattener(cell for row in self.rows for cell in row.values())
        cells = [dict(self._cells(row, unprinted, flattener)) for row in self.rows]
        self._note_choices(flattener)
        roles = [self.roles(row) for row in self.rows]
        figures = [{h: c[h] for h in c if h not in r} for c, r in zip(cells, roles, strict=True)]
        lifted = [self._take_own_columns(rest) for rest in figures]
        plan = FacePlan(figures)
        cards: list[Record] = []
        miscounted = Problems()
        for row, role, own, rest, more in zip(
            self.rows, roles, cells, figures, lifted, strict=True
        ):
            card = Record(
                title=cell_words(own.get(role.title, [])),
                text=cell_words(own.get(role.text, [])),
                image=self._image(row, role, unprinted),
                alt_text=cell_words(own.get(role.alt_text, [])),
                figures=Record((header, cell_words(cell)) for header, cell in rest.items()),
                _face=plan.face(rest),
            )
            card.update(more)
            if role.back in own:
                card["back"] = cell_words(own[role.back])
            if self.designed:
                links = dict(self._cells({h: row.get(h) for h in unprinted}, [], flattener))
                whole = {header: own.get(header) or links.get(header, []) for header in row}
                card[SOURCE] = CardSource(role, whole, unprinted)
            with miscounted.gather():
                cards += [card] * _copies(row, role)
            if len(cards) > limits.ITEMS:
                raise fault(row, f"this makes over {limits.ITEMS:,} cards; split them over packs")
        counts = self._called(tuple(self._headers), self._count)
        as_figure = self.selection.renaming(counts, "Amount", when="to print it instead")
        self.problems += summarised(miscounted, len(self.rows), as_figure)
        return tuple(cards)

    def _take_own_columns(self, figures: dict[str, list[Paragraph]]) -> dict[str, str]:
        """Remove the `own_columns` from a row's figures and return them. Any it lacks is ""."""
        fields = dict.fromkeys([*self.own_columns, "back"] if self._own else [], "")
        for header in [header for header in figures if fold(header) in self._own]:
            if fields[name := self._own[fold(header)]]:
                raise fault(header, f"{shown(header)} gives a second `{name}`; keep one of them")
            fields[name] = cell_words(figures.pop(header))
        return fields

    def _cells(
        self, row: ListRow, unprinted: list[str], flattener: Flattener
    ) -> Iterator[tuple[str, list[Paragraph]]]:
        """Yield the header and paragraphs of each cell of the row that has something to print."""
        for header, cell in row.items():
            if cell and header not in unprinted:
                paragraphs = flattener.paragraphs(header, as_displayed(cell))
                if any(map(any, paragraphs)):
                    yield header, paragraphs

    def copies(self, row: ListRow) -> int:
        """Return how many cards the row makes."""
        return _copies(row, self.roles(row))

    def roles(self, row: ListRow) -> ColumnRoles:
        """Return the column that has each role in this row. In YAML, rows may differ."""
        headers = tuple(row)
        if headers not in self._known_roles:
            text, image, back = (self._called(headers, name) for name in ("text", "image", "back"))
            copies = self._called(headers, self._count)
            others = text, copies, image, back, self._called(headers, "alt_text")
            rest = tuple(
                header
                for header in headers
                if header not in others and fold(header) not in self._own
            )
            self._known_roles[headers] = ColumnRoles(self._title(rest), *others)
        return self._known_roles[headers]

    def _called(self, headers: tuple[str, ...], *names: str) -> str:
        """Return the first header with one of these names, preferring one that the pack renamed."""
        found = [header for header in headers if fold(header) in names]
        given = [header for header in found if self.selection.gave_name(header)]
        return next(iter(given or found), "")

    def _title(self, headers: tuple[str, ...]) -> str:
        """Return the header of the title: `name`, `title`, or else the first column of names."""
        if "title" in map(fold, self.selection.renamed.values()):
            return self._called(headers, "title")
        if title := self._called(headers, "name", "title"):
            return title
        if not headers:
            return ""
        first = headers[0]
        is_numeric = self._holds(first, _is_figure) and not self.selection.picked
        if is_numeric or _NUMBERING.fullmatch(fold(first)):
            likely = [h for h in headers if _LIKE_A_TITLE.fullmatch(fold(h))]
            names = [h for h in headers if is_numeric and self._holds(h, _is_name)]
            return next(iter(likely or sorted(names, key=self._has_repeats)), first)
        return first

    def _filled(self, header: str) -> list[object]:
        if header not in self._columns:
            rows = self.unedited or self.rows
            self._columns[header] = [cell for row in rows if (cell := row.get(header))]
        return self._columns[header]

    def _holds(self, header: str, test: Callable[[str], bool]) -> bool:
        """Tell whether the column has cells, and all of them are text that passes `test`."""
        cells = self._filled(header)
        return bool(cells) and all(isinstance(cell, str) and test(cell) for cell in cells)

    def _has_repeats(self, header: str) -> bool:
        cells = self._filled(header)
        return len(set(cells)) < len(cells)

    def _count_column(self) -> str:
        """Return the folded name of the column that counts copies. `Quantity: 50 ft` does not."""
        likely = [h for name in COUNT_HEADERS for h in self._headers if fold(h) == name]
        if likely and fold(likely[0]) == "copies":
            return "copies"
        counting = []
        for header in likely:
            cells = [row[header] for row in self.rows if row.get(header) not in _NOTHING]
            odd = [cell for cell in cells if not isinstance(cell, str) or not whole_number(cell)]
            if not odd:
                counting.append(header)
            elif not counting:
                why = f"{shown(header)} prints as a figure, as {shown(odd[0])} is no count"
                when = "to roll the copies"
                rolled = [self.selection.renaming(header, "copies", when)] * is_dice(str(odd[0]))
                self.problems.note(odd[0], f"{why}; to count copies, use whole numbers", *rolled)
        if len({*map(fold, counting)}) > 1:
            mend = self.selection.renaming(counting[-1], "copies", when="to count by another")
            self.problems.note(counting[0], f"{shown(counting[0])} counts the copies", mend)
        return fold(counting[0]) if counting else "copies"

    def _links(self) -> list[str]:
        """Return and note the columns of web addresses and ids, which are no use on paper."""

        def is_address_or_id(header: str, row: ListRow) -> bool:
            cell, roles = row[header], self.roles(row)
            if header in (roles.image, roles.back):
                return is_link(cell) and not (cell[0] == "/" and Path(cell).parent.is_dir())
            if header in roles or self.selection.asks_for(header):
                return False
            return is_link(cell) or (
                fold(header) in ID_COLUMNS and is_slug(cell, row.get(roles[0]))
            )

        tally: dict[str, list[bool]] = {header: [] for header in self._headers}
        for row in [] if self.typed else self.rows:
            for header in filter(row.get, row):
                tally[header].append(is_address_or_id(header, row))
        # An id may be spelled otherwise now and then.
        least = {header: 0.8 if fold(header) in ID_COLUMNS else 1 for header in tally}
        links = [h for h, found in tally.items() if found and sum(found) >= least[h] * len(found)]
        if links and "front" not in self.designed:
            # A column that the pack names is printed, but not under the name `image` or `back`.
            name = "Link" if fold(links[0]) in ("image", "back") else links[0]
            mend = self.selection.renaming(links[0], name, when="to print one")
            note_columns(self.rows, links, "of web addresses or ids", self.problems, mend)
        return links

    def _image(self, row: ListRow, roles: ColumnRoles, unprinted: list[str]) -> str:
        image = row.get(roles.image)
        if not image or image in ("null", "~") or roles.image in unprinted:
            return ""
        if not isinstance(image, str):
            mends = Advice("give one picture's path"), EditorAdvice("list the column under `omit`")
            raise fault(image, f"{shown(roles.image)} holds several values here", *mends)
        return image

    def _note_choices(self, flattener: Flattener) -> None:
        """Note what was left off the cards, and each column whose role is in doubt."""
        inner = [
            f"{listed(fields)}, {why}"
            for fields, why in (
                (flattener.links, "of web addresses or ids"),
                (flattener.repeats, "where the text beside them says the same"),
            )
            if fields
        ]
        if inner:
            self.problems.note(self.rows[0], f"passed over the inner fields {'; and '.join(inner)}")
        none = [row for row in self.rows if _is_zero(row.get(self.roles(row).copies))]
        if none:
            titles = listed(row.get(self.roles(row).title) or "untitled" for row in none)
            self.problems.note(none[0], f"passed over {titles}, with a count of 0")
        if not self.designed:
            self._note_back()
        if self.rows and not self.typed and "front" not in self.designed:
            self._note_title()
            self._note_count()

    def _note_back(self) -> None:
        """Note a `back` column that looks like a figure, such as a tank's rear armour."""
        header = self._called(tuple(self._headers), "back")
        cells = [str(row[header]) for row in self.rows if row.get(header) not in _NOTHING]
        if cells and all(map(whole_number, cells)):
            mend = self.selection.renaming(header, "Rear", when="to print it as a figure")
            self.problems.note(header, f"{shown(header)} goes on the cards' backs", mend)

    def _note_count(self) -> None:
        """Note a column that looks as if it counts copies, if no column does."""
        if self._count in map(fold, self._headers):
            return
        for header in self._headers:
            alike = _LIKE_A_COUNT.fullmatch(fold(header)) and not self.selection.asks_for(header)
            if alike and all(whole_number(str(row.get(header) or 1)) for row in self.rows):
                mend = self.selection.renaming(header, "copies", when="if it counts copies")
                self.problems.note(header, f"{shown(header)} prints as a figure", mend)

    def _note_title(self) -> None:
        """Note another column that could as well be the title."""
        roles = self.roles(self.rows[0])
        others = [
            header
            for header in self.rows[0]
            if header not in roles and fold(header) not in self._own
        ]
        if not roles.title or not others or self.selection.asks_for(roles.title):
            return
        rivals = [header for header in others if fold(header) in ("name", "title")]
        if self._holds(roles.title, _is_figure):
            rivals += [header for header in others if not self._holds(header, _is_figure)]
        if rivals:
            mend = self.selection.renaming(rivals[0], "title", when="to choose another")
            self.problems.note(roles.title, f"{shown(roles.title)} is the cards' title", mend)


def cell_words(cell: list[Paragraph]) -> str:
    """Return a cell's paragraphs as one text. A plain cell keeps its position in the file."""
    if len(cell) == 1 and not cell[0].name:
        return cell[0].text
    return "\n\n".join(" ".join(filter(None, paragraph)) for paragraph in cell)


def _is_figure(cell: str) -> bool:
    return is_amount(cell) or not any(map(str.isalpha, cell))


def _is_name(cell: str) -> bool:
    is_address = is_link(cell) or cell.lower().endswith(PICTURES) or cell.startswith("#")
    return not (_is_figure(cell) or is_prose(cell) or is_address or cell in ("true", "false"))


def _is_zero(cell: object) -> bool:
    return isinstance(cell, str) and int(whole_number(cell) or 1) == 0


def _copies(row: ListRow, roles: ColumnRoles) -> int:
    cell = row.get(roles.copies)
    if cell in _NOTHING:
        return 1
    return int(_COPIES.kind.read(roles.copies, cell, Game(), place_of(cell, place_of(row))))
