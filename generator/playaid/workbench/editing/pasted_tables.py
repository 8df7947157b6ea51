"""Checks a table that was pasted or dropped on the page, before it is added to a pack."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from playaid.compose.game_check import check_game
from playaid.errors import Problem, Problems, WrongCallError
from playaid.files.importers import import_file, import_text
from playaid.files.importers.common.drafts import slug
from playaid.files.read.lists.listings import is_workbook
from playaid.files.read.text.text_files import read_text
from playaid.files.write.rewriting import read
from playaid.messages import shown
from playaid.model.game import Game
from playaid.model.tables import Table
from playaid.model.text.inline import plain
from playaid.model.values import find_name
from playaid.positions import place_of
from playaid.rules.rule_engine import RuleEngine
from playaid.services.loading import read_game
from playaid.workbench.editing.pack_draft import free_name, get
from playaid.workbench.open_pack import PackState
from playaid.workbench.page_messages import page_wording


class PastedTables:
    """Imports pasted text and tries it with the pack's game, collecting notes and mistakes."""

    def __init__(self, text: str, name: str, roll: str, state: PackState) -> None:
        self.lines = text.replace("\r\n", "\n").split("\n")
        self.tables: list[Table] = []
        self.mistakes: dict[int, list[str]] = {}  # by line; 0 for those that have none
        self.yaml, self.notes = "", list[str]()
        if not text.strip():
            return
        meant = _tables_called(name, state.game)
        if len(meant) > 1:
            mend = "choose “Use my own” beside the one that you mean, under “Tables”"
            self.mistakes[0] = [f"{len(meant)} tables are called {shown(name)}; {mend}"]
            return
        ours = any(line.rstrip() == "tables:" for line in self.lines)
        if ours:
            self.yaml = "\n".join(self.lines).rstrip() + "\n"
        else:
            stem = meant[0] if meant else slug(name) or _unused_name(text, state.game)
            imported = import_text(text, stem, roll.strip())
            self.yaml = imported.yaml
            self.notes = list(imported.notes)
            for problem in imported.problems:
                self._add_mistake(problem.place.line, problem)
        if self.yaml and not self.mistakes:
            self._try_in_pack(state, ours)
        if meant and self.ready and not find_name(meant[0], (t.name for t in self.tables)):
            cause = "these tables have names of their own, so none would replace"
            self.mistakes[0] = [f"{cause} {shown(name)}; paste one table alone, or empty “Name”"]

    @property
    def ready(self) -> bool:
        return bool(self.tables) and not self.mistakes

    def _add_mistake(self, line: int, problem: Problem) -> None:
        line = line if line <= len(self.lines) else 0
        self.mistakes.setdefault(line, []).append(problem.message)

    def _try_in_pack(self, state: PackState, same_lines: bool) -> None:
        """Load the tables beside the pack's own, since they may roll on those or replace the
        game's.

        `same_lines` says that the text is a table file already, so its line numbers hold.
        """
        game, problems = state.game, Problems()
        files = dict.fromkeys(Path(place_of(name).file) for name in game.own_tables)
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch) / "pasted.yaml"
            path.write_text(self.yaml, encoding="utf-8")
            joined = read_game(game.folder, [(file, None) for file in [*files, path]], problems)
        check_game(joined, problems)
        self.engine = RuleEngine(joined, state.options)
        names = [name for name in joined.own_tables if place_of(name).file == str(path)]
        self.tables = [joined.tables.need(name) for name in names]
        for name in names:
            if find_name(name, game.own_tables):
                mend = "open it under “Tables” to change it, or type another name"
                self.mistakes[0] = [f"the pack already has a table called {shown(name)}; {mend}"]
                return
            if original := game.tables.find(name):
                self.notes.append(
                    f"this will take the place of the game's “{plain(original.title)}”"
                )
            elif _tables_called(title := plain(joined.tables.need(name).title), game):
                self.notes.append(f"“{title}” is there already; to replace it, type that as “Name”")
        for problem in problems:
            if problem.place.file == str(path):
                self._add_mistake(
                    problem.place.line if same_lines else self._line_of(problem), problem
                )

    def _line_of(self, problem: Problem) -> int:
        """Return the number of the pasted line that holds what the message quotes, or 0."""
        quoted = problem.message.split("`")[1:2]
        holding = (n for n, line in enumerate(self.lines, 1) for words in quoted if words in line)
        return next(holding, 0)


def _unused_name(text: str, game: Game) -> str:
    """Return a name made from the table's title that no table, rule or record has yet."""
    tables = get(read(import_text(text, "table").yaml), "tables") or {}
    stem = slug(get(next(iter(tables.values()), None), "title") or "") or "my-table"
    return free_name(stem, [*game.tables, *game.rules, *game.records])


def _tables_called(name: str, game: Game) -> list[str]:
    """Return the tables that a typed name stands for: those with that title, or else that name."""
    titled = [key for key, table in game.tables.items() if slug(plain(table.title)) == slug(name)]
    named = game.tables.name_of(slug(name))
    if not slug(name):
        return []
    return [named] if named and (named in titled or not titled) else titled


class DroppedFile(NamedTuple):
    """A dropped file, turned into text for the box that tables are pasted into."""

    text: str
    notes: list[str]  # what was passed over or assumed, and so cannot be seen in the text


def read_dropped(content: bytes, name: str) -> DroppedFile:
    """Return a dropped file as text to be mended on the page. A workbook is imported first."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / (slug(Path(name).stem) or "my-table")
        path.write_bytes(content)
        if not is_workbook(path, None):
            found = Problems()
            return DroppedFile(
                read_text(path, None, found), [page_wording(note.message) for note in found.notes]
            )
        imported = import_file(path)
    mistakes = [page_wording(problem.message) for problem in imported.problems]
    if not imported.yaml:
        raise WrongCallError(" ".join(mistakes))
    return DroppedFile(imported.yaml, [*map(page_wording, imported.notes), *mistakes])
