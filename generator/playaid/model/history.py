"""A campaign's history: what its earlier sessions drew, and which pages the table has."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from playaid.model.game import Game
from playaid.model.tables import FIRST_REVISION, Revision, Table
from playaid.model.validation import Model, Several, Versioned, Words
from playaid.model.values import Record

HISTORY_ENDING = ".history.yaml"
# In place of a table's name, for what the rolls within drawn rows came to, such as whole names.
RESULTS = "(results)"


class Session(Model):
    """One session that has been played."""

    pack: Words = ""
    """The name of its pack."""
    seeds: Several = []
    """The seeds that were first used in it. An aid with one of them rolls as it did then."""
    revision: Revision = FIRST_REVISION
    """The revision of the tables that it rolled on."""
    drawn: dict[Words, Several] = {}
    """The rows that it drew from each table, each by its name or its longest cell."""


@dataclass(frozen=True)
class UsedRows:
    """The session, counted from 1, in which each row and each result was last drawn."""

    rows: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # by table, then by words

    def of_rows(self, table: Table) -> list[int]:
        """Return the session of each row, or 0. The list is empty if none was ever drawn."""
        used = self.rows.get(table.name)
        return [used.get(words, 0) for words in words_of_rows(table)] if used else []

    def has_result(self, result: object) -> bool:
        return isinstance(result, str) and result in self.rows.get(RESULTS, ())


class History(Versioned):
    sessions: list[Session] = []
    """The sessions so far, oldest first."""
    printed: dict[Words, Several] = {}
    """For each aid, a checksum of each sheet or card that the table has from the last session."""

    def with_session(self, session: Session) -> "History":
        return self.model_copy(update={"sessions": [*self.sessions, session]})

    def session_of(self, seed: str) -> Session | None:
        """Return the session in which this seed was first used, if it has been."""
        return next((session for session in self.sessions if seed in session.seeds), None)

    def used(self, game: Game, before: Session | None = None) -> UsedRows:
        """Return what has been drawn from the game's tables: ever, or `before` a session."""
        rows: dict[str, dict[str, int]] = {}
        for number, session in enumerate(self.sessions, 1):
            if session is before:
                break
            for name, words in session.drawn.items():
                table = rows.setdefault(game.tables.name_of(name) or name, {})
                table.update(dict.fromkeys(words, number))
        return UsedRows(rows)


@lru_cache(maxsize=256)
def words_of_rows(table: Table) -> list[str]:
    """Return the words by which a history knows each row, wherever in its table it moves to.

    They are its name or its longest cell, or all its cells if another row has that one too.
    """
    if table.names:
        return [str(row.key) for row in table.rows]
    values = (row.value for row in table.rows)
    rows = [[*map(str, one.values() if isinstance(one, Record) else [one])] for one in values]
    longest = [max(cells, key=len) for cells in rows]
    counts = Counter(longest)
    pairs = zip(longest, rows, strict=True)
    return [words if counts[words] == 1 else " | ".join(cells) for words, cells in pairs]


def rows_drawn(game: Game, draws: Iterable[Hashable]) -> dict[str, list[str]]:
    """Return the words of these draws, by table. Each draw is a key of a `DrawHistory`.

    A bag is refilled for every session, and a table within a cell only adds detail to a row, so
    neither is listed.
    """
    drawn: dict[str, dict[str, None]] = {}
    for draw in draws:
        match draw:
            case ("result", str(result)):
                drawn.setdefault(RESULTS, {})[str(result)] = None
            case (("", str(name), _), int(index)) if not (table := game.tables[name]).spec.bag:
                drawn.setdefault(str(name), {})[words_of_rows(table)[index]] = None
    return {name: list(words) for name, words in drawn.items()}
