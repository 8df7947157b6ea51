"""Looks into a dropped file, to tell what it is most likely for."""

import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from playaid.errors import PlayaidError, Problems, WrongCallError
from playaid.files.importers import import_file
from playaid.files.read.bestiary.stat_blocks import roles_of
from playaid.files.read.chart_files import chart_titles, read_chart
from playaid.files.read.lists.row_files import rows_in_file
from playaid.files.read.lists.selection import ListRow, Selection, headers_of, squeezed
from playaid.files.read.text.text_files import read_text
from playaid.files.read.text.yaml_files import read_yaml
from playaid.files.write.rewriting import read
from playaid.mends import framed
from playaid.model.bestiary import vocabulary
from playaid.model.game import Game
from playaid.model.pack import OWN_ENDINGS
from playaid.model.rolls.dice import is_dice
from playaid.model.rolls.ranges import parse_spans
from playaid.model.source_text import texts_within
from playaid.model.text.cell_text import JOINS_ABOVE, JOINS_LEFT
from playaid.model.values import fold
from playaid.positions import NOWHERE
from playaid.rules.running.groups import read_group
from playaid.workbench.editing.edit_request import Upload
from playaid.workbench.editing.pack_draft import PackDraft, as_list, get
from playaid.workbench.editing.rows import SPREADSHEETS, lists_in
from playaid.workbench.folder import file_key, statuses

YAML = (".yaml", ".yml")
LISTS = (*SPREADSHEETS, ".json", ".md", ".docx", *YAML)
CARDS, PLAYERS, BESTIARY, CHART, TABLE = "cards", "players", "bestiary", "chart", "table"
ENCOUNTERS = "deck"  # the use, and the make that any game has unless it has its own
_ROLL_HEADERS = ("roll", "die", "dice", "range", "chance", "odds")
_Found = TypeVar("_Found")
_OUR_KEYS = re.compile(r"^(?:tables|aids):", re.MULTILINE)


@contextmanager
def on_disk(file: Upload) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / f"{file_key(file.stem)}{file.ending}"
        path.write_bytes(file.content)
        yield path


def likely_use(path: Path, game: Game) -> str:
    """Return what a file seems to hold. Whatever is no list is taken for a table to roll on."""
    if path.suffix.lower() not in LISTS or _is_our_yaml(path):
        return TABLE
    is_spreadsheet = path.suffix.lower() in SPREADSHEETS
    rows = longest_list(path)
    headers = [*map(str, headers_of(rows))]
    if rows and not has_rolls(rows):
        if _are_players(path, headers, game):
            return PLAYERS
        if _are_monsters(headers, game):
            return BESTIARY
    if is_spreadsheet and _has_merged_cells(path):
        return CHART
    is_list = rows and not has_rolls(rows) and (is_spreadsheet or import_file(path).problems)
    return CARDS if is_list else TABLE


def _is_our_yaml(path: Path) -> bool:
    """Tell whether a file is a pack, a game or a file of tables, even one with mistakes."""
    with suppress(PlayaidError):
        return path.suffix.lower() in YAML and bool(_OUR_KEYS.search(read_text(path)))
    return False


def can_be_replaced_by(file: Upload, other: Path) -> bool:
    """Tell by their kinds whether `file` can take the place of a file that a pack names.

    YAML may be a design or tables that share a list's name, so only YAML replaces that.
    """
    return other.suffix.lower() in LISTS and (
        file.ending in YAML or other.suffix.lower() not in YAML
    )


def check_is_readable(file: Upload) -> None:
    """Refuse a file that holds no rows, in the reader's own words, before anything is copied."""
    with on_disk(file) as path:
        try:
            if not (lists_in(path) or _has_merged_cells(path)) and import_file(path).problems:
                rows_in_file(path, NOWHERE, (), None, Selection(), Problems())
        except PlayaidError as error:
            raise WrongCallError(framed(f"“{file.name}”: ", error.problems[0].message)) from None


def _until_changed(read: Callable[[Path], _Found]) -> Callable[[Path], _Found]:
    """Cache what is found in a file, as a form asks about each of the folder's at every change."""
    cached = lru_cache(maxsize=256)(lambda path, status: read(path))
    return lambda path: cached(path, statuses([path]))


@_until_changed
def headers_in(path: Path) -> dict[str, list[str]]:
    """Return the headers of each list in a file by its sheet, and under "" if it needs none."""
    lists = lists_in(path, every_sheet=True) | lists_in(path)
    return {sheet: [*map(str, headers_of(rows))] for sheet, rows in lists.items() if rows}


@_until_changed
def has_chart(path: Path) -> bool:
    return bool(chart_titles(path))


def lists_in_folder(draft: PackDraft) -> list[str]:
    """Return the lists and tables near the pack. YAML in a subfolder is a game's or a theme's."""
    found = draft.opened.folder.files(draft.home, LISTS)
    names = (name for name in found if not ("/" in name and name.lower().endswith(YAML)))
    return [name for name in names if not name.endswith(OWN_ENDINGS)]


def longest_list(path: Path) -> list[ListRow]:
    return max(lists_in(path).values(), key=len, default=[])


def _tables_in(path: Path) -> dict[str, Any]:
    """Return the YAML of each table in a file, or of none if it has a mistake."""
    with suppress(PlayaidError):
        if not (imported := import_file(path)).problems:
            return dict(read(imported.yaml).get("tables") or {})
    return {}


def table_names(path: Path) -> list[str]:
    return [*map(str, _tables_in(path))]


def takes_encounters(game: Game) -> bool:
    """Tell whether the pack has monsters, and the deck that finds them in any table."""
    return bool(game.bestiary.monsters) and ENCOUNTERS in game.aids.keys() - game.own_aids()


def encounter_tables(path: Path, game: Game) -> list[str]:
    """Return the tables in a file that name the pack's monsters in at least one row in three."""

    def names_monsters(table: Any) -> bool:
        rows = get(table, "rows") or [*(get(table, "weights") or ())]
        results = [*rows.values()] if isinstance(rows, dict) else as_list(rows)
        texts = (", ".join(texts_within(result, keys=False)) for result in results)
        met = sum(bool(read_group(text, game.bestiary).members) for text in texts)
        return 3 * met >= len(results) > 0

    tables = _tables_in(path) if takes_encounters(game) else {}
    return [str(name) for name, table in tables.items() if names_monsters(table)]


def has_name_of(file: Upload, stem: str, pack: str) -> bool:
    """Tell whether `stem` names a version of `file`, or the own copy that `pack` has of one."""
    return file_key(stem) in (file_key(file.stem), file_key(f"{pack} {file.stem}"))


def is_like(file: Upload, other: Path, pack: str) -> bool:
    """Tell whether a pack's file has the name of `file`, and at least half of its columns."""
    if not has_name_of(file, other.stem, pack):
        return False
    if not can_be_replaced_by(file, other):
        return has_tables_of(file, other)
    with on_disk(file) as path:
        ours, theirs = ({*map(squeezed, headers_of(longest_list(p)))} for p in (path, other))
    return 2 * len(ours & theirs) >= len(ours)


def has_tables_of(file: Upload, other: Path) -> bool:
    """Tell whether `file` has just the tables that were once imported into the file `other`."""
    with on_disk(file) as path, suppress(PlayaidError):
        theirs = get(read_yaml(other, Problems()), "tables")
        return isinstance(theirs, dict) and [*theirs] == table_names(path)
    return False


def takes_a_bestiary(game: Game) -> bool:
    """Tell whether the pack has a bestiary, or can make an aid that finds its enemies in one."""
    inputs = (one for aid in game.aids.values() for one in aid.inputs.values())
    return bool(game.bestiary.monsters) or any(one.type == "group" for one in inputs)


def has_rolls(rows: list[ListRow]) -> bool:
    headers = headers_of(rows) or [""]
    if is_dice(headers[0]) or fold(headers[0]) in _ROLL_HEADERS:
        return True
    spans = [parse_spans(str(row.get(headers[0]) or "")) for row in rows]
    ranges = [span for found in spans for span in found or [] if span.low < span.high]
    return bool(parse_spans(headers[0])) or (all(spans) and bool(ranges))


def _are_players(path: Path, headers: list[str], game: Game) -> bool:
    """Tell by the file's name, by a header such as `Player`, or by the game's ratings."""
    if not (aid := game.party_aid):
        return False
    words = {*map(squeezed, [*headers, *file_key(path.stem).split("-")])}
    ratings = [
        name
        for name, column in aid.inputs[aid.party_input].columns.items()
        if column.kind.is_rating and words & {*map(squeezed, [name, *column.also])}
    ]
    has_a_class = words & {*vocabulary().callings} and roles_of(tuple(headers), ()).hit_points
    return bool(words & {*map(squeezed, vocabulary().party)} or has_a_class or ratings)


def _are_monsters(headers: list[str], game: Game) -> bool:
    """Tell by a column of hit points. A pack with no bestiary yet takes more convincing."""
    roles = roles_of(tuple(headers), ())
    signs = sum(map(bool, (roles.armour, roles.hit_dice, game.bestiary.monsters)))
    return bool(takes_a_bestiary(game) and (roles.hit_points or roles.hit_dice) and signs)


def _has_merged_cells(path: Path) -> bool:
    """Tell whether any sheet has merged cells, other than a title that spans a whole row."""
    with suppress(PlayaidError):
        for title in chart_titles(path):
            rows = [row for row in read_chart(path, NOWHERE, title) if {*row[1:]} != {JOINS_LEFT}]
            if any(cell in (JOINS_LEFT, JOINS_ABOVE) for row in rows for cell in row):
                return True
    return False
