"""Packs and games, read and checked as far as can be without rolling."""

import threading
from collections.abc import Iterable
from pathlib import Path

from generator.packs.checking import check_game
from generator.reading.game import Game
from generator.reading.games import find_game, load_game
from generator.reading.pack import Pack, load_pack
from generator.reading.problems import ProblemError, Problems, WrongCallError

# The models are built on first use, which two threads must not do together.
_ONE_AT_A_TIME = threading.Lock()


def open_pack(path: Path, within: Path | None = None) -> Pack:
    """Raises every problem at once. With `within`, reads no user's file outside that folder."""
    problems = Problems()
    with _ONE_AT_A_TIME, problems.gather():
        pack = load_pack(path, problems, within)
        composed = [o.aid for o in pack.orders if not pack.game.aids.find(o.entry.make)]
        check_game(pack.game, problems, composed)
    problems.stop_if_any()
    return pack


def open_game(folder: Path | None, table_files: Iterable[Path] = ()) -> Game:
    problems = Problems()
    with _ONE_AT_A_TIME:
        game = load_game(folder, [(path, None) for path in table_files], problems)
        check_game(game, problems)
    problems.stop_if_any()
    return game


def named_game(name: str) -> Path:
    try:
        return find_game(name, Path())
    except ProblemError as error:
        raise WrongCallError(str(error)) from None
