"""Reads the markup in a pack's cells: those of its tables and of its lists of cards.

Nothing else passes through here, so a roster's names and a pack's inputs print as typed.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from playaid.errors import Problems, fault
from playaid.files.read.grids.html_text import inline_html
from playaid.mends import Advice, Example
from playaid.messages import shown
from playaid.model.game import Game
from playaid.model.pack import AidRequest, Kept
from playaid.model.pack_file import ItemKey, PackFile
from playaid.model.text.icon_font import icon_name
from playaid.model.text.markup import ICON_NAME, Markup, marked, on_page
from playaid.model.values import Record, Value, fold
from playaid.positions import MarkedText, Text, place_of
from playaid.rules.formulas.templates import read_cell

_PICTURES = (".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp", ".tif", ".tiff")
_MAY_BE_MARKUP = re.compile("[*:<&]")
_EDITED_AS_CELLS = ("result", "text")
_Edits = dict[ItemKey, dict[str, Value]]


def pack_markup(
    spec: PackFile, folder: Path, locate: Callable[[str], Path], problems: Problems
) -> Markup:
    """The pack's `markup` and `icons`. `locate` finds a file that the pack in `folder` names."""
    pictures: dict[str, Path] = {}
    with problems.gather():
        for word, file in _named_pictures(spec.icons, folder):
            path, name, where = _within(folder, file), icon_name(word), place_of(file)
            locate(file)
            if not re.fullmatch(ICON_NAME, name):
                mend = "start it with a letter, and go on with letters, digits and hyphens"
                problems.add(where, f"{shown(word)} cannot name an icon; {mend}")
            elif not path.is_file() or path.suffix.lower() not in _PICTURES:
                problems.add(where, f"{shown(file)} is not a picture; give a PNG, JPEG or SVG")
            elif pictures.setdefault(name, path) != path:
                problems.add(where, f"there are two icons called {shown(name)}; rename one")
    return Markup(spec.markup, tuple(pictures.items()))


def _named_pictures(icons: str | dict[str, str], folder: Path) -> Iterator[tuple[str, str]]:
    """Each icon's name and file. In a folder, the files give the names."""
    if isinstance(icons, dict):
        yield from icons.items()
        return
    found = sorted(_within(folder, icons).glob("[!.]*"))
    if not (files := [file for file in found if file.suffix.lower() in _PICTURES]):
        mends = Advice("name one, or name each picture"), Example("icons: {mana: art/mana.png}")
        raise fault(icons, f"{shown(icons)} is not a folder with pictures in it", *mends)
    yield from ((file.stem, Text(f"{icons}/{file.name}", place_of(icons))) for file in files)


def _within(folder: Path, name: str) -> Path:
    path = (folder / name.replace("\\", "/")).resolve()
    if not path.is_relative_to(folder.resolve()):
        raise fault(name, f"{shown(name)} lies outside the pack's folder; copy it in")
    return path


def mark_tables(game: Game) -> None:
    """Gives the cells of the game's tables their page text."""
    reader = _CellReader(lambda text: read_cell(on_page(text), game.markup))
    for table in game.tables.values() if game.markup.enabled else ():
        for at, row in enumerate(table.rows):
            if (value := reader.value(row.value)) is not row.value:
                table.rows[at] = replace(row, value=value)


def with_marked_cards(requested: AidRequest, edits: _Edits, game: Game) -> AidRequest:
    """The aid, with page text for its lists of cards and for the results that `edits` set."""
    markup, translation = game.markup, game.translation
    if not (markup.enabled or translation.wanted):
        return requested
    typed = [field for fields in edits.values() for field in fields.items()]
    names = [value for key, value in typed if fold(key) == "name"]

    def page_text(text: str) -> str:
        page = on_page(text) if isinstance(text, MarkedText) else translation.page(text)
        if text in names or not markup.enabled:
            return page
        return inline_html(markup.read(page)) if _may_hold_html(text) else markup.read(page)

    reader = _CellReader(page_text, translation.wanted)
    lists = [
        one.name_in_formulas(name)
        for name, one in requested.aid.inputs.items()
        if one.takes_rows and not one.columns
    ]
    inputs = Record(requested.inputs | {key: reader.value(requested.inputs[key]) for key in lists})
    for fields in requested.entry.edit.values():
        fields.update(
            {k: reader.value(v) for k, v in fields.items() if fold(k) in _EDITED_AS_CELLS}
        )
    return replace(requested, inputs=inputs)


def _may_hold_html(text: str) -> bool:
    """Tell whether the text is from a list that another program may have saved.

    People type YAML themselves, so HTML in a pack or any other YAML file prints as typed.
    """
    file = place_of(text).file
    return bool(file) and not file.lower().endswith((".yaml", ".yml"))


def translated_kept(kept: tuple[Kept, ...], game: Game) -> tuple[Kept, ...]:
    """Kept items, whose texts print as their translations."""

    def page_text(text: str) -> str:
        page = game.translation.of_rolled(text)
        return on_page(text) if page is None else game.markup.read(page)

    read = _CellReader(page_text, every_text=True).value

    def translated(item: Kept) -> Kept:
        later = {name: read(value) for name, value in item.later.items()}
        rolls = {address: read(value) for address, value in item.rolls.items()}
        return replace(item, fields=read(item.fields), later=later, row=read(item.row), rolls=rolls)

    return tuple(map(translated, kept)) if game.translation.wanted else kept


class _CellReader:
    """Walks values. One with no markup in it comes back as the same object."""

    def __init__(self, page_text: Callable[[str], str], every_text: bool = False) -> None:
        self._page_text, self._every_text = page_text, every_text
        self._records: dict[int, Record] = {}  # a card's copies are one record, and stay so

    def value(self, value: Value) -> Value:
        if isinstance(value, str):
            may_change = self._every_text or _MAY_BE_MARKUP.search(on_page(value))
            return marked(value, self._page_text(value)) if may_change else value
        if type(value) is tuple:
            parts = tuple(map(self.value, value))
            return value if all(a is b for a, b in zip(parts, value, strict=True)) else parts
        if type(value) is Record:
            if id(value) not in self._records:
                self._records[id(value)] = self._record(value)
            return self._records[id(value)]
        return value

    def _record(self, record: Record) -> Record:
        fields = tuple(record.items())
        return record if (read := self.value(fields)) is fields else Record(read)
