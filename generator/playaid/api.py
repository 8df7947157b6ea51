"""Offers playaid to Python programs, as thin wrappers round the services that the commands use."""

import secrets
from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from playaid.errors import PlayaidError, Problem, WrongCallError
from playaid.files.read.text.python_data import PythonData
from playaid.model.game import Game
from playaid.model.pack import PACK_ENDINGS, Pack
from playaid.model.values import Value
from playaid.positions import NOWHERE
from playaid.rules.plain_values import key_text, to_plain
from playaid.services.building import BuildOptions, build_pack, roll_pack
from playaid.services.finding_packs import named_game, pack_file
from playaid.services.loading import open_game, open_pack
from playaid.services.queries import Query, make_query

FilePath = str | PathLike[str]


@dataclass(frozen=True)
class BuildResult:
    """What a build wrote, and what the command would have said of it."""

    files: list[Path]
    advice: list[str]
    """How to print or upload the files."""
    notes: list[str]
    """What was passed over, assumed or moved aside."""


class LoadedPack:
    """A pack that has been read and checked. `load_pack` gives one."""

    def __init__(self, pack: Pack, data: PythonData | None) -> None:
        self._pack, self._data = pack, data

    def build(
        self,
        out: FilePath = "output",
        purpose: str = "home",
        *,
        seed: str | int | None = None,
        paper: str | None = None,
        only: str | Iterable[str] = (),
        cache: bool = True,
    ) -> BuildResult:
        """Writes the pack's files into the folder `out`, as `playaid build` does.

        `purpose` is "home", "press", "digital", "images" or "tts". `seed` and `paper` stand in for
        the pack's own. `only` names the aids to print alone, or some cards, as in "deck:3,7-9".
        """
        options = BuildOptions(
            out=Path(out),
            seed=_seed(seed),
            paper=paper,
            only=(only,) if isinstance(only, str) else tuple(only),
            purpose=purpose,
            cache=cache,
        )
        with _users_faults(self._data):
            built = build_pack(self._pack, options)
        return BuildResult(built.files, built.advice, built.notes)

    def roll(self, seed: str | int | None = None) -> dict[str, Any]:
        """Return what each aid rolls, by its id, as in a build's JSON. No file is written."""
        with _users_faults(self._data):
            rolled = roll_pack(self._pack, BuildOptions(seed=_seed(seed))).rolled
        return {str(aid): values for aid, values in rolled.items()}


class LoadedGame:
    """A game that has been read and checked. `load_game` gives one."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def odds(self, name: str, /, **inputs: object) -> dict[str, dict[Any, Fraction]]:
        """Return the exact chance of each value of each result of a table or a rule.

        Each keyword is one of the rule's inputs or one of the game's options. A table takes
        `column` and `modifier`.
        """
        with _users_faults():
            results = self._query(name, inputs).odds()
        odds: dict[str, dict[Any, Fraction]] = {str(result): {} for result in results}
        for result, chances in results.items():
            for value, chance in chances.items():
                key = _key(value)
                odds[result][key] = odds[result].get(key, 0) + chance
        return odds

    def roll(self, name: str, /, seed: str | int | None = None, **inputs: object) -> dict[str, Any]:
        """Roll a table, a rule or a record once, and return its results by name.

        The same `seed` gives the same roll, which is that of `playaid roll`. Without one, each call
        rolls afresh. The other keywords are as for `odds`.
        """
        with _users_faults():
            chosen = secrets.token_hex(8) if seed is None else str(seed)
            return dict(to_plain(self._query(name, inputs).roll(chosen, 0)))

    def _query(self, name: str, inputs: Mapping[str, object]) -> Query:
        given = PythonData("").typed(inputs)
        assert isinstance(given, dict)
        return make_query(self._game, name, given)


def load_pack(
    source: FilePath | Mapping[str, object],
    *,
    name: str = "pack",
    folder: FilePath = ".",
    language: str = "",
) -> LoadedPack:
    """Reads a pack file, or a dict of the same shape, and raises all of its problems at once.

    A dict is read as if it were the file NAME.pack.yaml in `folder`: its files are called after
    `name`, and its paths start from `folder`. `language` chooses an edition, as `--language` does.
    """
    if not isinstance(source, Mapping):
        with _users_faults():
            path = pack_file(fspath(source)) or Path(source)
            return LoadedPack(open_pack(path, language=language, trust_shipped=True), None)
    path = Path(folder, name + PACK_ENDINGS[0])
    data = PythonData(str(path))
    with _users_faults(data):
        pack = open_pack(path, data=data.typed(source), language=language, trust_shipped=True)
        return LoadedPack(pack, data)


def load_game(game: FilePath | None = None, *, tables: Iterable[FilePath] = ()) -> LoadedGame:
    """Reads a built-in game by its id, or a game's folder, with any table files of your own."""
    files = [tables] if isinstance(tables, str | PathLike) else tables
    with _users_faults():
        folder = None if game is None else named_game(fspath(game))
        return LoadedGame(open_game(folder, map(Path, files)))


def _key(value: Value) -> Hashable:
    """Return the value as a dict's key. A list or a record becomes its JSON text."""
    if isinstance(value, Fraction):
        return Fraction(value)
    plain: Hashable = to_plain(value)
    return key_text(value) if isinstance(plain, list | dict) else plain


def _seed(seed: str | int | None) -> str | None:
    return None if seed is None else str(seed)


@contextmanager
def _users_faults(data: PythonData | None = None) -> Iterator[None]:
    """Raise any mistake of the user's as a PlayaidError, including a wrong call.

    If the pack came from Python `data`, each problem is reworded to point into that.
    """
    try:
        yield
    except WrongCallError as error:
        raise PlayaidError(*(Problem(NOWHERE, line) for line in str(error).split("\n"))) from None
    except PlayaidError as error:
        problems = map(data.explained, error.problems) if data else error.problems
        raise PlayaidError(*problems) from None
