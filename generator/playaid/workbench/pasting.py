"""A table that was pasted or dropped on the page, before it joins a pack."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from playaid.compose.game_check import check_game
from playaid.errors import Problem, Problems, WrongCallError
from playaid.importers import import_file, import_text
from playaid.importers.drafts import slug
from playaid.loaders.lists.listings import is_workbook
from playaid.loaders.text_files import read_text
from playaid.messages import shown
from playaid.model.dice import DiceError, require_dice
from playaid.model.game import Game
from playaid.model.tables import Table
from playaid.model.values import find_name
from playaid.positions import place_of
from playaid.services.loading import read_game
from playaid.workbench.open_pack import PackState
from playaid.workbench.pack_draft import free_name, get
from playaid.writers.rewriting import read


class PastedTables:
    """Pasted text, imported and tried with the pack's game: its tables, notes and mistakes."""

    def __init__(self, text: str, name: str, roll: str, state: PackState) -> None:
        self.lines = text.replace("\r\n", "\n").split("\n")
        self.tables: list[Table] = []
        self.mistakes: dict[int, list[str]] = {}  # by line; 0 for those that have none
        self.yaml, self.notes = "", list[str]()
        if not text.strip():
            return
        if refusal := _not_dice(roll.strip()):
            self.mistakes[0] = [refusal]
            return
        ours = any(line.rstrip() == "tables:" for line in self.lines)
        if ours:
            self.yaml = "\n".join(self.lines).rstrip() + "\n"
        else:
            imported = import_text(text, slug(name) or _own_name(text, state.game), roll.strip())
            self.yaml = imported.yaml
            self.notes = list(imported.notes)
            for problem in imported.problems:
                self._blame(problem.place.line, problem)
        if self.yaml and not self.mistakes:
            self._try_in_pack(state, ours)

    @property
    def ready(self) -> bool:
        return bool(self.tables) and not self.mistakes

    def _blame(self, line: int, problem: Problem) -> None:
        line = line if line <= len(self.lines) else 0
        self.mistakes.setdefault(line, []).append(problem.message)

    def _try_in_pack(self, state: PackState, same_lines: bool) -> None:
        """It may roll on the pack's other tables, or take the place of one of the game's."""
        game, problems = state.game, Problems()
        files = dict.fromkeys(Path(place_of(name).file) for name in game.own_tables)
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch) / "pasted.yaml"
            path.write_text(self.yaml, encoding="utf-8")
            joined = read_game(game.folder, [(file, None) for file in [*files, path]], problems)
        check_game(joined, problems)
        names = [name for name in joined.own_tables if place_of(name).file == str(path)]
        self.tables = [joined.tables.need(name) for name in names]
        for name in names:
            if find_name(name, game.own_tables):
                self.mistakes[0] = [f"the pack already has a table called {shown(name)}; rename it"]
                return
            if game.tables.find(name):
                self.notes.append(f"{shown(name)} will take the place of the game's own table")
        for problem in problems:
            if problem.place.file == str(path):
                self._blame(problem.place.line if same_lines else self._line_of(problem), problem)

    def _line_of(self, problem: Problem) -> int:
        """The pasted line that holds what the message quotes."""
        quoted = problem.message.split("`")[1:2]
        holding = (n for n, line in enumerate(self.lines, 1) for words in quoted if words in line)
        return next(holding, 0)


def _own_name(text: str, game: Game) -> str:
    """From the table's title, and never such that it replaces another table unasked."""
    tables = get(read(import_text(text, "table").yaml), "tables") or {}
    stem = slug(get(next(iter(tables.values()), None), "title") or "") or "my-table"
    return free_name(stem, [*game.tables, *game.rules, *game.records])


def _not_dice(roll: str) -> str:
    try:
        if roll.lower() not in ("", "none"):
            require_dice(roll)
    except DiceError as error:
        return str(error)
    return ""


class DroppedFile(NamedTuple):
    """A dropped file, as text for the box that tables are pasted into."""

    text: str
    notes: list[str]  # what was passed over or assumed, and so cannot be seen in the text


def read_dropped(content: bytes, name: str) -> DroppedFile:
    """A dropped file as text that can be mended on the page: a workbook as a table file."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / (slug(Path(name).stem) or "my-table")
        path.write_bytes(content)
        if not is_workbook(path, None):
            found = Problems()
            return DroppedFile(read_text(path, None, found), [note.message for note in found.notes])
        imported = import_file(path)
    mistakes = [problem.message for problem in imported.problems]
    if not imported.yaml:
        raise WrongCallError(" ".join(mistakes))
    return DroppedFile(imported.yaml, [*imported.notes, *mistakes])
