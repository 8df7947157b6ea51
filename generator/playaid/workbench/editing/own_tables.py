"""Finds a pack's own tables in their files, and saves changes to those files."""

import csv
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playaid.errors import PlayaidError, Problems, WrongCallError
from playaid.files.importers import import_file, read_table_file
from playaid.files.importers.common.drafts import slug
from playaid.files.read.lists.listings import is_workbook
from playaid.files.read.text.text_files import read_bytes, read_text
from playaid.files.read.text.yaml_files import read_yaml
from playaid.files.write.rewriting import read
from playaid.model.values import find_name, titled
from playaid.positions import Place, place_of
from playaid.services.pack_files import named_file, place_for_tables
from playaid.workbench.editing.pack_draft import PackDraft, as_list, get
from playaid.workbench.editing.table_grids import CsvGrid, TableGrid, YamlGrid


@dataclass(frozen=True)
class OwnTable:
    """A table in one of the files that the pack lists under `tables`."""

    name: str
    number: int  # the position of its file in that list
    file: str  # as the pack names it
    path: Path
    data: Any  # the whole file's data, imported if it is another program's

    @property
    def title(self) -> str:
        title = get(self.data, "tables", self.name, "title")
        return title if title and isinstance(title, str) else titled(self.name)

    @property
    def is_alone(self) -> bool:
        """Whether the table is all that its file holds."""
        others = [key for key in self.data if not find_name(key, ("format", "tables"))]
        return len(get(self.data, "tables")) == 1 and not others

    @property
    def is_csv(self) -> bool:
        return is_csv(self.path)

    @property
    def is_yaml(self) -> bool:
        """Whether the file is in playaid's own format, and not another program's YAML."""
        is_named_so = self.path.suffix.lower() in (".yaml", ".yml")
        return is_named_so and read_yaml(self.path, Problems()) == self.data

    def grid(self) -> TableGrid:
        content = read_bytes(self.path)
        return CsvGrid(content) if self.is_csv else YamlGrid(content, self.data, self.name)


def own_tables(draft: PackDraft) -> dict[str, OwnTable]:
    """Return the pack's own tables by name.

    They are read from their files and not from the game, so that one with mistakes can be mended.
    """
    found = {}
    for number, file in enumerate(as_list(get(draft.data, "tables"))):
        path = named_file(draft.opened.path, str(file))
        if draft.opened.folder.holds(path):
            data = _data_of(path)
            tables = get(data, "tables")
            for name in tables if isinstance(tables, dict) else ():
                found[name] = OwnTable(name, number, file, path, data)
    return found


def _data_of(path: Path) -> Any:
    with suppress(PlayaidError):
        return read_table_file(path, Problems())
    # If typing has made a CSV file unreadable as a table, it must still open, to be mended.
    with suppress(PlayaidError, csv.Error):
        if is_csv(path) and read_text(path) and CsvGrid(read_bytes(path)):
            return {"tables": {slug(path.stem): {}}}
    return None


def is_csv(path: Path) -> bool:
    return path.suffix.lower() in (".csv", ".tsv") and not is_workbook(path, None)


def table_at(draft: PackDraft, place: Place) -> OwnTable | None:
    """Return the pack's own table that has this position, or else the first in the same file."""
    tables = [table for table in own_tables(draft).values() if table.path == Path(place.file)]
    above = [table for table in tables if place_of(table.name, place) <= place]
    return next(iter(above[-1:] or tables), None)


def need_table(draft: PackDraft, name: object) -> OwnTable:
    tables = own_tables(draft)
    if not (found := find_name(name, tables)):
        raise WrongCallError("That table is no longer one of the pack's own.")
    return tables[found]


def save_file(draft: PackDraft, table: OwnTable, content: bytes) -> None:
    """Give the table's file new content. If another pack reads it too, change a copy instead."""
    if content == (old := read_bytes(table.path)):
        return
    if not draft.opened.folder.other_readers(table.path, draft.opened.path):
        draft.old[table.path], draft.new[table.path] = old, content
        return
    use_copy(draft, table, table.path.suffix, content)
    draft.tell(f"Other packs read {table.file}, so this pack has been given a copy of its own.")


def use_copy(draft: PackDraft, table: OwnTable, ending: str, content: bytes) -> None:
    """Write `content` as this pack's own version of the table's file, and read that instead."""
    path = place_for_tables(table.path.with_suffix(ending), draft.opened.path)
    draft.old[path], draft.new[path] = None, content
    draft.put(["tables", table.number], path.relative_to(draft.home).as_posix())


def as_table_file(table: OwnTable) -> tuple[str, Any]:
    """Import another program's file, and return the text and the data of the table file made."""
    imported = import_file(table.path)
    if not imported.yaml:
        raise WrongCallError(f"{table.file} cannot be copied; change it in its own program.")
    return imported.yaml, read(imported.yaml)


def default_tables(draft: PackDraft) -> list[str]:
    """Return the tables that an aid prints if it names none, as the formula of that name does."""
    rolled = (name for name, table in draft.game.tables.items() if table.dice)
    return [*own_tables(draft)] or [*rolled]


def aids_on_default(draft: PackDraft) -> dict[str, tuple[str, bool]]:
    """Find the aids that name no table, and so print the default ones.

    Return for each the key that would name its tables, and whether that takes several.
    """
    return {
        aid_id: (key, many)
        for aid_id, entry in draft.aids.items()
        if not find_name(draft.make_of(aid_id), draft.game.own_aids())
        for key, many in table_keys(draft, aid_id).items()
        if not get(entry, key)
    }


def table_keys(draft: PackDraft, aid_id: str) -> dict[str, bool]:
    """Return the keys that name all the tables of an aid, with whether each takes several."""
    if not (aid := draft.aid(aid_id)):
        return {}
    keys = {key: one.many for key, one in aid.inputs.items() if one.type == "table"}
    is_screen = any(part.layout == "screen" for part in aid.parts)
    if is_screen and not get(draft.data, "aids", aid_id, "blocks"):
        keys["tables"] = True
    return keys


def add_table_file(draft: PackDraft, name: str) -> None:
    """Make the pack read another file of tables. An aid that rolls on a table keeps that one."""
    if not own_tables(draft) and (defaults := default_tables(draft)):
        for aid_id, (key, many) in aids_on_default(draft).items():
            if not many:
                draft.put(["aids", aid_id, key], defaults[0])
    draft.put(["tables"], [*as_list(get(draft.data, "tables")), name])
