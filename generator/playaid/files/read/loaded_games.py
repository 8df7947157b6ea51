"""Gives a pack its game, and reuses a game that was read before while its files stay the same."""

import threading
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path

from playaid.digest import digest
from playaid.errors import PlayaidError, Problems
from playaid.files.read.cell_markup import mark_tables
from playaid.files.read.game_loader import TableReader, files_of_game, load_game
from playaid.files.read.input_binder import bind_defaults
from playaid.files.read.text.text_files import read_bytes
from playaid.model.game import Game
from playaid.model.text.markup import Markup
from playaid.model.text.translation import Translation
from playaid.positions import Place

_MOST_GAMES = 4
_games: dict[object, Game] = {}  # the one used last comes last
_lock = threading.Lock()


def game_for_pack(
    folder: Path | None,
    own_files: Sequence[tuple[Path, Place | None]],
    problems: Problems,
    read_tables: TableReader,
    translation: Translation,
    markup: Markup,
) -> Game:
    """Return the game as `load_game` does, with the pack's markup applied to its tables.

    Packs share the objects that the game's fields hold, so those must not be changed.
    """
    paths = [path for path, _ in own_files]
    files = _contents(folder, paths)
    edition = translation.fingerprint, translation.english_game
    key = files, folder, folder and folder.resolve(), edition, markup, read_tables
    with _lock:
        if (game := _games.pop(key, None)) is None:
            found = Problems()
            try:
                game = load_game(folder, own_files, found, read_tables, translation)
            finally:
                problems += found
            game.markup = markup
            mark_tables(game)
            is_sound = not found and files is not None and files == _contents(folder, paths)
        else:
            is_sound = True
        if is_sound:
            _games[key] = game
        for old in list(_games)[:-_MOST_GAMES]:
            del _games[old]
    problems.notes += game.notes
    return replace(game, translation=translation)


def _contents(folder: Path | None, own_files: list[Path]) -> str | None:
    """Return a digest of the files' names and bytes, or None if one cannot be read."""
    problems = Problems()
    try:
        paths = [*files_of_game(folder, problems), *own_files]
        contents = digest(*map(str, paths), *map(read_bytes, paths))
    except PlayaidError:
        return None
    return None if problems else contents


def take_option_defaults(game: Game, makes: Iterable[str], problems: Problems) -> None:
    """Make the `options` of these aids the game's defaults. Of two aids, the first decides."""
    aids = [aid for aid in map(game.aids.find, makes) if aid and aid.options]
    if not (aids and game.whole):
        return
    game.options, game.defaults = copy(game.options), copy(game.defaults)
    for aid in reversed(aids):
        for name, default in aid.options.items():
            if option := game.options.find(name):
                game.options.put(name, option.model_copy(update={"default": default}))
    bind_defaults(game, problems)
